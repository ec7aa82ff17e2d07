//! Whether the recorded NPCs would notice the actor, by the engine's own senses.
//!
//! It errs on the safe side in two ways that no player could exploit: a footstep may fall on any
//! tick of a move, and a watcher may look on any tick.

mod hearing;
mod sight;
mod steps;
mod waiting;

use std::rc::Rc;

use earwitness::{Acoustics, Disguises, Level, Profile, Scalar, Sense, Tick, Vec3};
use earwitness_scenario::Scenario;

pub(super) use self::steps::Hindrance;
use super::doors::{Access, Doorways};
use super::meters::Meters;
use super::record::Record;
use super::sneak::{Motion, Sneak, Sneaking};
use super::track::Post;
use super::walls::Walls;
use crate::Notice;

/// What recording one NPC for one tick costs, in checks.
const RECORD_COST: u64 = 8;
const STRIDE_SECONDS: Scalar = Scalar::ratio(1, 10);

/// Why the actor cannot be so, and the first tick on which that might change.
#[derive(Clone, Copy)]
pub(super) struct Refusal {
    pub(super) notice: Notice,
    pub(super) until: Tick,
}

/// What all the recordings of one scenario share.
pub(super) struct Workspace {
    pub(super) walls: Walls,
    /// For each track, a solver that is centred on the NPC, with its origin and reach. Distance is
    /// the same both ways, so one solve serves for every place.
    ears: Vec<(Acoustics, Vec3, Scalar)>,
    /// The checks that are left.
    pub(super) budget: u64,
}

impl Workspace {
    pub(super) fn new(scenario: &Scenario, budget: u64) -> Self {
        let walls = Walls::new(scenario.world().level(), scenario.rules());
        Self { walls, ears: vec![Default::default(); scenario.actors().len()], budget }
    }

    pub(super) fn spend(&mut self, checks: u64) {
        self.budget = self.budget.saturating_sub(checks);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.budget == 0
    }
}

pub(super) struct Senses<'a> {
    pub(super) record: Record<'a>,
    pub(super) sneak: &'a Sneak<'a>,
    pub(super) work: &'a mut Workspace,
    pub(super) access: Access<'a>,
    /// How full a meter may get.
    pub(super) awareness: Scalar,
}

impl<'a> Senses<'a> {
    pub(super) fn new(record: Record<'a>, sneak: &'a Sneak<'a>, work: &'a mut Workspace) -> Self {
        Self { record, sneak, work, access: Access::None, awareness: Scalar::ZERO }
    }

    /// Records up to a tick. False if that would take more than the limit of poses.
    pub(super) fn extend_to(&mut self, last: Tick) -> bool {
        let before = self.record.size();
        let is_recorded = self.record.extend_to(last, &mut self.work.walls);
        self.work.spend((self.record.size() - before) * RECORD_COST);
        is_recorded
    }

    /// The level on a tick with some doors held open, and the tick on which it changes.
    pub(super) fn level_at(&self, tick: Tick, doorways: Doorways) -> (Rc<Level>, Tick) {
        self.record.level_at(tick, doorways, self.access)
    }

    /// Standing still in a place.
    pub(super) fn standing(&self, at: Vec3) -> Motion {
        let doorways = Doorways::at(&self.record.levels[0].1, at);
        Motion { at, speed: Scalar::ZERO, doorways, ticks: 1 }
    }

    /// How many ticks the search judges at once. Where meters may rise it would be too slow to judge
    /// each, and watchers seldom look more often.
    pub(super) fn stride(&self) -> Tick {
        let rate = self.record.rules().tick_rate;
        if self.awareness == Scalar::ZERO { 1 } else { rate.ticks(STRIDE_SECONDS).max(1) }
    }

    /// The meters after a tick, if nobody notices the actor on it. It makes a footstep if it moves.
    pub(super) fn judge(
        &mut self,
        sneaking: &Sneaking<'_>,
        tick: Tick,
        meters: &Meters,
    ) -> Result<Meters, Refusal> {
        let footstep = self.sneak.footstep.filter(|_| sneaking.motion.speed > Scalar::ZERO);
        let meters = self.watch(sneaking, tick, meters)?;
        footstep.and_then(|sound| self.hearer(sneaking, sound, tick)).map_or(Ok(meters), Err)
    }

    /// The same in whichever stance does best.
    pub(super) fn judge_best(
        &mut self,
        motion: Motion,
        tick: Tick,
        meters: &Meters,
    ) -> Result<Meters, Refusal> {
        let stances =
            if motion.speed > Scalar::ZERO { &self.sneak.moving } else { &self.sneak.still };
        // Under a watcher's eye, a low stance matters more than a quiet one.
        let is_watched = !meters.is_empty() && self.sneak.is_lower_better;
        let lowest = stances.iter().min_by_key(|it| (it.height, it.visibility));
        if let Some(&stance) = lowest.filter(|_| is_watched && stances.len() > 1) {
            match self.judge(&Sneaking { motion, stance }, tick, meters) {
                Err(refusal) if refusal.notice.sense == Sense::Hearing => {}
                result => return result,
            }
        }
        let mut best: Option<Result<Meters, Refusal>> = None;
        for &stance in stances {
            let result = self.judge(&Sneaking { motion, stance }, tick, meters);
            best = Some(match (best, result) {
                (_, Ok(after)) if after.is_empty() => return Ok(after),
                (Some(Ok(old)), Ok(new)) => Ok(std::cmp::min_by_key(old, new, Meters::total)),
                (Some(Err(old)), Err(Refusal { until, .. })) => {
                    Err(Refusal { until: until.min(old.until), ..old })
                }
                (Some(Ok(old)), Err(_)) => Ok(old),
                (_, result) => result,
            });
        }
        best.expect("a stance is on offer")
    }
}

/// The terms on which the actor's disguise fools an NPC, if it has one that does.
fn disguise_terms<'a>(post: &Post, profile: &'a Profile) -> Option<&'a Disguises> {
    profile.cues.disguises.as_ref().filter(|_| post.trusts_disguise)
}
