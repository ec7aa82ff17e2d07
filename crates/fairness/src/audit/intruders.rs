//! Seeded intruders. Each comes in near one hunter, walks, runs and lingers, makes noises, and goes.

use earwitness::internal::Nav;
use earwitness::{DoorId, Level, Random, Scalar, Tick, Vec3};

use super::calm::Calm;
use super::ground::Ground;
use super::script::Script;
use super::stage::Stage;

/// The purpose of the audit's random streams: "audit" in ASCII.
const PURPOSE: u64 = 0x61_75_64_69_74;
/// The walks that each makes, and the seconds after which it starts no more.
const WALKS: u32 = 4;
const STAY_SECONDS: i32 = 60;
/// The seconds for which one in three then stays to make a nuisance of itself.
const PESTER_SECONDS: i32 = 30;
/// The latest that one comes in, in seconds.
const LATEST_SECONDS: i32 = 20;
/// How far from a hunter's round a walk ends, in metres.
const NEAR: Scalar = Scalar::from_int(12);
const WALKING: Scalar = Scalar::ratio(3, 2);
/// Places that are drawn before one gives up looking for open ground.
const DRAWS: u32 = 64;

struct Visit<'a, 's> {
    stage: &'s Stage<'a>,
    /// With every door open that it can open.
    level: Level,
    script: Script<'a>,
    random: Random,
    now: Tick,
    at: Vec3,
}

/// The run of one intruder, and the tick on which it leaves.
pub(super) fn script<'a>(
    stage: &Stage<'a>,
    calm: &Calm,
    ground: &impl Ground,
    number: u32,
) -> (Script<'a>, Tick) {
    let mut random = Random::new(stage.file.seed(), [PURPOSE, number.into()]);
    let rounds = stage.npcs.iter().zip(&calm.poses);
    let rounds: Vec<_> =
        rounds.filter(|(npc, _)| npc.profile.hunter.is_some()).map(|it| it.1).collect();
    let round = rounds[number as usize % rounds.len()];
    let near_round = |random: &mut Random| {
        (0..DRAWS).find_map(|_| {
            let pose = round.get(random.below(round.len() as u32) as usize)?;
            let [x, z] = [(); 2].map(|()| (random.fraction() * 2.into() - Scalar::ONE) * NEAR);
            ground.stand_at(pose.at + Vec3::ground(x, z))
        })
    };
    let Some(at) = near_round(&mut random) else { return (stage.script.clone(), 0) };
    let now = random.below(stage.ticks(LATEST_SECONDS) + 1);
    let level = stage.opened(|door| stage.level.can_open(door, &[]));
    let mut visit = Visit { stage, level, script: stage.with_intruder(now, at), random, now, at };
    let end = now + stage.ticks(STAY_SECONDS);
    for _ in 0..WALKS {
        visit.make_noise();
        let goal = near_round(&mut visit.random).unwrap_or(visit.at);
        visit.walk(goal, end);
        visit.now += visit.random.below(stage.ticks(8)) + 1;
    }
    if visit.random.below(3) == 0 {
        visit.pester();
    }
    stage.order(&mut visit.script, visit.now, "remove", Vec::new());
    (visit.script, visit.now)
}

impl Visit<'_, '_> {
    fn pick<'t, T>(&mut self, choices: &'t [T]) -> Option<&'t T> {
        choices.get(self.random.below(choices.len() as u32) as usize)
    }

    /// As often as not, any sound of the rules that is over at once.
    fn make_noise(&mut self) {
        let sounds = self.stage.file.rules().sounds.iter();
        let sounds: Vec<_> =
            sounds.filter(|it| it.alert.is_some() && it.lifetime_seconds == Scalar::ZERO).collect();
        if let Some(sound) = self.pick(&sounds).filter(|_| self.random.below(2) == 0) {
            self.stage.order(
                &mut self.script,
                self.now,
                "emit",
                vec![("sound", sound.name.as_str().into())],
            );
        }
    }

    /// Stays where it is, and makes its noise again and again.
    fn pester(&mut self) {
        let Self { stage, .. } = *self;
        let every = 1 + self.random.below(6);
        let keys = vec![
            ("sound", stage.intruder.noise.name.as_str().into()),
            ("every", every.into()),
            ("times", (PESTER_SECONDS as u32 / every).into()),
        ];
        stage.order(&mut self.script, self.now, "emit", keys);
        self.now += stage.ticks(PESTER_SECONDS);
    }

    /// Goes as near to a goal as it can, but starts no leg after `end`.
    fn walk(&mut self, goal: Vec3, end: Tick) {
        let Self { stage, .. } = *self;
        if let Some(stance) = self.pick(&stage.file.rules().stances) {
            stage.order(
                &mut self.script,
                self.now,
                "stance",
                vec![("stance", stance.name.as_str().into())],
            );
        }
        let speed = *self.pick(&[WALKING, stage.intruder.speeds[0]]).unwrap_or(&WALKING);
        for corner in self.level.route(self.at, goal).waypoints {
            if self.now > end {
                break;
            }
            let ticks = stage.ticks(self.at.distance(corner) / speed).max(1);
            self.open_doors(corner, ticks);
            let mut keys = vec![
                ("to", self.script.point(corner)),
                ("until", self.script.time(self.now + ticks)),
            ];
            let is_link = self.level.is_mesh() && Nav::of(&self.level).takes_link(self.at, corner);
            keys.extend(is_link.then(|| ("straight", true.into())));
            stage.order(&mut self.script, self.now, "move", keys);
            self.now += ticks;
            self.at = corner;
        }
    }

    /// Opens each door of a leg on the tick before it is in the way.
    fn open_doors(&mut self, to: Vec3, ticks: Tick) {
        let place = |step: Tick| self.at.lerp(to, Scalar::ratio(step as i32, ticks));
        let mut last: Option<DoorId> = None;
        for step in 0..ticks {
            let next = Nav::of(&self.level).door_across(place(step), place(step + 1));
            let door = next.filter(|_| next != last).and_then(|id| self.level.door(id));
            if let Some(door) = door.filter(|door| self.level.is_open(door.id()) == Some(true)) {
                let keys = vec![("door", door.name.as_str().into())];
                self.stage.order(&mut self.script, self.now + step, "open", keys);
            }
            last = next;
        }
    }
}
