//! The level with no intruder in it, for two laps of its longest round.

use std::collections::BTreeSet;

use earwitness::internal::Nav;
use earwitness::{ActorId, Alert, Level, Scalar, StanceId, Tick, Vec3};

use super::conduct::{Conduct, Lapse};
use super::stage::{Npc, Stage};
use crate::Error;

/// The shortest and the longest that the level is watched, in seconds.
const SECONDS: [i32; 2] = [20, 3_600];
/// The seconds that a lap allows for each leg, for turning, doors and giving way.
const LEG_SECONDS: i32 = 10;
/// Poses are one if they agree to this many metres, and in facing to about 15 degrees.
const SAME_PLACE: Scalar = Scalar::HALF;
const SAME_FACING: Scalar = Scalar::ratio(1, 4);

/// How an NPC stood at some time.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub(super) at: Vec3,
    pub(super) facing: Vec3,
    pub(super) stance: StanceId,
    pub(super) alert: Alert,
}

pub(super) struct Calm {
    pub(super) last: Tick,
    /// For each NPC of the stage, all the ways in which it stood.
    pub(super) poses: Vec<Vec<Pose>>,
    pub(super) lapses: Vec<Lapse>,
}

impl Calm {
    pub(super) fn record(stage: &Stage<'_>) -> Result<Self, Error> {
        let longest = stage.npcs.iter().map(|npc| lap_seconds(stage, npc)).max();
        let seconds = (longest.unwrap_or_default() * 2.into()).ceil();
        let last = stage.ticks(seconds.clamp(SECONDS[0], SECONDS[1]));
        let scenario = stage.script.load(last)?;
        let mut conduct = Conduct::default();
        let mut poses = vec![Vec::new(); stage.npcs.len()];
        let mut known = vec![(None, BTreeSet::new()); stage.npcs.len()];
        let mut run = scenario.start();
        while run.step() {
            conduct.observe(&run);
            for ((npc, poses), (latest, all)) in stage.npcs.iter().zip(&mut poses).zip(&mut known) {
                let Some(body) = run.world().actor(npc.spawn.actor) else { continue };
                let pose = Pose {
                    at: body.position(),
                    facing: body.facing(),
                    stance: body.stance(),
                    alert: body.mind().map(|mind| mind.alert()).unwrap_or_default(),
                };
                let key = [rough(pose.at, SAME_PLACE), rough(pose.facing, SAME_FACING)];
                if latest.replace(key) != Some(key) && all.insert(key) {
                    poses.push(pose);
                }
            }
        }
        Ok(Self { last, poses, lapses: conduct.into_lapses() })
    }

    pub(super) fn is_stuck(&self, actor: ActorId) -> bool {
        self.lapses.iter().any(|lapse| lapse.actor == actor && lapse.fault() == super::Fault::Stuck)
    }
}

/// The box of side `step` that holds a point.
pub(super) fn rough(point: Vec3, step: Scalar) -> [i32; 3] {
    [point.x, point.y, point.z].map(|part| (part / step).floor())
}

/// Where a patroller stands to be at each of its stops.
pub(super) fn stands(level: &Level, npc: &Npc<'_>) -> Vec<Vec3> {
    let stops = npc.spawn.patrol.and_then(|id| level.patrol(id)).map_or(&[][..], |it| &it.stops);
    let stand = |at| npc.nav(level).ground_under(at, at, npc.spawn.at);
    stops.iter().map(|stop| stand(stop.at)).collect()
}

/// At least as long as an NPC takes to do all that it does while calm.
pub(super) fn lap_seconds(stage: &Stage<'_>, npc: &Npc<'_>) -> Scalar {
    let Some(hunter) = &npc.profile.hunter else {
        let pan = npc.profile.sight.and_then(|sight| sight.pan);
        let sweep = pan.filter(|pan| pan.speed > Scalar::ZERO);
        return sweep
            .map_or(Scalar::ZERO, |it| (it.arc_degrees / it.speed + it.wait_seconds) * 2.into());
    };
    let speed = hunter.walk_speed.unwrap_or(hunter.speed);
    let patrol = npc.spawn.patrol.and_then(|id| stage.level.patrol(id));
    let Some(patrol) = patrol.filter(|_| speed > Scalar::ZERO) else { return Scalar::ZERO };
    // Doors that it cannot open make its way longer, and those that it can may not be worth opening.
    let levels = [
        stage.opened(|door| stage.can_open(npc, door)),
        stage.opened(|_| true),
        stage.level.clone(),
    ];
    let mut stops = stands(&stage.level, npc);
    stops.extend(stops.first().copied().filter(|_| !patrol.back_and_forth));
    let mut from = npc.spawn.at;
    let mut seconds = Scalar::ZERO;
    for to in stops {
        let metres = levels.iter().map(|level| walk_metres(npc.nav(level), from, to)).max();
        seconds += metres.unwrap_or_default() / speed + LEG_SECONDS.into();
        from = to;
    }
    let lap = patrol.stops.iter().fold(seconds, |sum, stop| sum + stop.wait_seconds);
    if patrol.back_and_forth { lap * 2.into() } else { lap }
}

fn walk_metres(nav: Nav<'_>, from: Vec3, to: Vec3) -> Scalar {
    let corners = nav.route(from, to).waypoints.into_iter();
    corners.fold((Scalar::ZERO, from), |(sum, last), next| (sum + last.distance(next), next)).0
}
