//! What a step keeps between ticks stays within its limits, and is given back.

mod counting;

use std::sync::Arc;

use counting::{held, peak_of};
use earwitness::limits::MAX_KEPT_FIELD_BYTES;
use earwitness::shapes::Slab;
use earwitness::*;

const NPC: &str = "npc";

fn world_on(level: Level, sound: Sound) -> World {
    let mut npc = Profile::new(NPC);
    npc.hearing = Some(Hearing::default());
    npc.sight.insert(Sight::default()).instant_range = 10.into();
    let mut rules = Rules::default();
    rules.add_profile(npc);
    rules.add_sound(sound);
    World::new(rules, level, 0).unwrap()
}

fn npc(number: u64) -> Command {
    Spawn::new(ActorId::new(number), Vec3::ZERO).with_profile(ProfileId::named(NPC)).into()
}

#[test]
fn lasting_noises_that_move_in_a_mesh_keep_no_more_than_the_limit() {
    let corners = [[-9, -9], [9, -9], [9, 9], [-9, 9]].map(|[x, z]| Vec3::ground(x, z));
    let mut plan = LevelPlan::default();
    plan.mesh = Some(MeshPlan::new(vec![Slab::new(corners.into()).part("floor").unwrap()]));
    let mut hum = Sound::new("hum");
    hum.lifetime_seconds = 10.into();
    hum.masks = true;
    hum.follows_owner = true;
    let mut world = world_on(Level::new(plan).unwrap(), hum);
    let walker = ActorId::new(1);
    let by_walker = |sound| Emit::new(SoundId::named(sound)).by(walker);
    let mut outset = vec![npc(0), Spawn::new(walker, Vec3::ground(1, 0)).into()];
    outset.extend(vec![by_walker("hum").into(); 600]);
    world.step(&outset);
    let (peak, ()) = peak_of(|| {
        for tick in 1..16 {
            let ahead = Vec3 { z: Scalar::ratio(tick, 20), ..Vec3::ground(1, 0) };
            world.step(&[Pose::new(walker, ahead).into(), by_walker("voice").into()]);
        }
    });
    assert!((1 << 20..MAX_KEPT_FIELD_BYTES as isize).contains(&peak), "{peak}");
}

/// Runs the jobs on the thread whose memory is counted.
struct OneAfterAnother;

impl Workers for OneAfterAnother {
    fn count(&self) -> usize {
        4
    }

    fn run(&self, jobs: &mut [Job<'_>]) {
        jobs.iter_mut().for_each(Job::run);
    }
}

#[test]
fn most_of_what_one_busy_tick_took_is_given_back_by_every_worker() {
    let mut world = world_on(Level::default(), Sound::new("shout"));
    world.set_workers(Some(Arc::new(OneAfterAnother)));
    world.step(&(0..120).map(npc).collect::<Vec<_>>());
    let targets = || (1_000..1_120).map(ActorId::new);
    let (peak, ()) = peak_of(|| {
        let spawns = targets().map(|target| Spawn::new(target, Vec3::ground(1, 0)).into());
        world.step(&spawns.collect::<Vec<_>>());
        assert!(world.events().len() > 2 * 120 * 120);
        world.step(&targets().map(Command::remove).collect::<Vec<_>>());
        (0..700).for_each(|_| _ = world.step(&[]));
    });
    assert!(held() < peak / 8, "{} of {peak}", held());
}
