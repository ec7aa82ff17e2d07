//! A walk, with the stances that it is taken in and what is done on the way.

use std::ops::RangeInclusive;

use earwitness::{DoorId, Stance, Tick};

use super::Deed;
use super::doors::Doorways;
use super::frontier::Start;
use super::meters::Meters;
use super::senses::Senses;
use super::sneak::{Motion, Sneaking};
use super::walk::Walk;

#[derive(Clone)]
pub(super) struct Plan {
    pub(super) walk: Walk,
    pub(super) stances: Vec<(Tick, String)>,
    pub(super) deeds: Vec<(Tick, Deed)>,
}

impl Plan {
    /// Nothing yet.
    pub(super) fn at(start: &Start) -> Self {
        let walk = Walk { first: (start.tick, start.at), steps: Vec::new() };
        Self { walk, stances: Vec::new(), deeds: Vec::new() }
    }

    /// Leaves open each door that one part of the plan shuts on the tick that the next part opens it.
    pub(super) fn joined(&self) -> Self {
        let is_undone = |(tick, deed): &(Tick, Deed)| match deed.clone() {
            Deed::Open { door } => self.deeds.contains(&(*tick, Deed::Close { door })),
            Deed::Close { door } => self.deeds.contains(&(*tick, Deed::Open { door })),
            _ => false,
        };
        let mut deeds: Vec<_> = self.deeds.iter().filter(|it| !is_undone(it)).cloned().collect();
        deeds.sort_by_key(|deed| deed.0);
        Self { deeds, ..self.clone() }
    }

    /// A walk that minds nobody.
    pub(super) fn heedless(walk: &Walk, senses: &Senses<'_>) -> Self {
        let stances = vec![(walk.start(), senses.sneak.usual_stance().name.clone())];
        Self { walk: walk.clone(), stances, deeds: door_deeds(walk, senses) }
    }

    /// This plan, and then a quiet walk from where it ends up to the tick `last`. Also the meters then.
    pub(super) fn then(
        &self,
        walk: &Walk,
        (meters, last): (&Meters, Tick),
        senses: &mut Senses<'_>,
    ) -> (Self, Meters) {
        let mut plan = self.clone();
        let (stances, meters) = StanceChoice { walk, senses }.choose(meters, walk.start()..=last);
        plan.walk.steps.extend(&walk.steps);
        plan.stances.retain(|stance| stance.0 < walk.start());
        plan.stances.extend(stances.into_iter().map(|(tick, it)| (tick, it.name.clone())));
        plan.stances.dedup_by(|later, earlier| later.1 == earlier.1);
        plan.deeds.extend(door_deeds(walk, senses));
        (plan, meters)
    }
}

/// Opens each door that the walk needs and the recording has shut, and leaves it as the recording has it.
fn door_deeds(walk: &Walk, senses: &Senses<'_>) -> Vec<(Tick, Deed)> {
    let mut deeds = Vec::new();
    let mut held: Vec<DoorId> = Vec::new();
    for tick in walk.start()..=walk.arrival() + 1 {
        let level = senses.level_at(tick, Doorways::default()).0;
        let name = |door| level.door(door).expect("the level has it").name.clone();
        let needed = walk.doorways(tick, &level);
        // Once somebody else has opened it, it is theirs to shut.
        held.retain(|&door| level.is_open(door) == Some(false));
        for door in held.extract_if(.., |door| !needed.contains(*door)) {
            deeds.push((tick, Deed::Close { door: name(door) }));
        }
        for door in needed.iter().filter(|&door| senses.access.opens(&level, door)) {
            if !held.contains(&door) {
                held.push(door);
                deeds.push((tick, Deed::Open { door: name(door) }));
            }
        }
    }
    deeds
}

struct StanceChoice<'a, 'b> {
    walk: &'a Walk,
    senses: &'a mut Senses<'b>,
}

impl<'b> StanceChoice<'_, 'b> {
    /// The fewest changes that keep the walk quiet, with the actor's own stance wherever it will do.
    fn choose(
        &mut self,
        meters: &Meters,
        ticks: RangeInclusive<Tick>,
    ) -> (Vec<(Tick, &'b Stance)>, Meters) {
        let [first, last] = [*ticks.start(), *ticks.end()];
        let mut stances = self.senses.sneak.stances.clone();
        stances.sort_by_key(|stance| !self.senses.sneak.is_own(stance));
        for &stance in &stances {
            let judge = |meters: Meters, tick| self.judge(stance, tick, &meters);
            if let Some(after) = ticks.clone().try_fold(meters.clone(), judge) {
                return (vec![(first, stance)], after);
            }
        }
        // The search went by the best stance on each tick, so none may fill a meter faster than that.
        let mut least = vec![meters.clone()];
        for tick in ticks {
            let before = &least[least.len() - 1];
            let best = self.senses.judge_best(self.motion(tick), tick, before);
            least.push(best.unwrap_or_else(|_| before.clone()));
        }
        let mut from = first;
        let mut chosen = Vec::new();
        while from <= last {
            let lasting = stances.iter().rev().map(|&stance| {
                let failure = (from..=last).find(|&tick| {
                    let index = (tick - first) as usize;
                    let after = self.judge(stance, tick, &least[index]);
                    after.is_none_or(|after| after.total() > least[index + 1].total())
                });
                (failure.unwrap_or(Tick::MAX), stance)
            });
            let (until, stance) = lasting.max_by_key(|it| it.0).expect("a stance is on offer");
            chosen.push((from, stance));
            from = until.max(from + 1);
        }
        (chosen, least.pop().unwrap_or_default())
    }

    fn motion(&self, tick: Tick) -> Motion {
        let record = &self.senses.record;
        let level = &record.levels[0].1;
        let step = self.walk.step_during(tick);
        let speed = step.map(|step| step.speed(record.rules().tick_rate, level.view()));
        let doorways = self.walk.doorways(tick, level);
        let feet = step.map(|step| step.feet(tick, &self.senses.level_at(tick, doorways).0));
        let at = feet.unwrap_or_else(|| self.walk.at(tick));
        Motion { at, speed: speed.unwrap_or_default(), doorways, ticks: 1 }
    }

    fn judge(&mut self, stance: &Stance, tick: Tick, meters: &Meters) -> Option<Meters> {
        let motion = self.motion(tick);
        self.senses.judge(&Sneaking { motion, stance }, tick, meters).ok()
    }
}
