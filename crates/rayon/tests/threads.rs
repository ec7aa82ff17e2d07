//! A crowd stepped on real threads.

use std::sync::Arc;

use earwitness::*;
use earwitness_rayon::RayonWorkers;

/// Each tick's events and hash, as 600 guards and civilians among pillars meet 40 noisy intruders.
fn play(workers: Option<RayonWorkers>) -> Vec<(Vec<Event>, u64)> {
    let rows = ["....#".repeat(16), ".".repeat(80)];
    let rows: Vec<_> = (0..80).map(|z| &*rows[usize::from(z % 4 > 0)]).collect();
    let mut rules = Edition::Two.rules();
    rules.tick_rate = TickRate::new(8);
    let mut hum = Sound::new("hum");
    hum.masks = true;
    hum.lifetime_seconds = Scalar::ONE;
    rules.add_sound(hum);
    let mut world = World::new(rules, Level::new(LevelPlan::from_rows(&rows)).unwrap(), 3).unwrap();
    world.set_workers(workers.map(|workers| Arc::new(workers) as _));

    let mut random = Random::new(1, [0, 0]);
    let mut point = || Vec3::ground(random.fraction(), random.fraction()) * 80.into();
    let spawn = |id: u64| {
        let mut spawn = Spawn::new(ActorId::new(id), point()).facing(point() - point());
        spawn.profile =
            (id >= 40).then(|| ProfileId::named(["guard", "civilian"][id as usize % 2]));
        spawn.into()
    };
    world.step(&(0..640).map(spawn).collect::<Vec<_>>());
    let ticks = (0..4).map(|tick| {
        let sound =
            |id: u64| SoundId::named(["hum", "gunshot", "collision"][(id + tick) as usize % 3]);
        let noises: Vec<_> =
            (0..40).map(|id| Emit::new(sound(id)).by(ActorId::new(id)).into()).collect();
        (world.step(&noises).to_vec(), world.hash())
    });
    ticks.collect()
}

#[test]
fn any_number_of_threads_gives_the_same_bits() {
    let alone = play(None);
    assert!(alone.iter().map(|tick| tick.0.len()).sum::<usize>() > 10_000);
    let pools = [1, 2, 3, 8].map(|count| RayonWorkers::new(count).unwrap());
    for workers in pools.into_iter().chain([RayonWorkers::global()]) {
        let count = workers.count();
        assert!(play(Some(workers)) == alone, "{count} workers");
    }
}
