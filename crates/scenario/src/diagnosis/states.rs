//! What an actor was like, when it was expected to be otherwise.

use std::ops::RangeInclusive;

use earwitness::{Scalar, Tick, World};
use earwitness_text::brief;

use crate::Value;
use crate::claim::{Aspect, StateClaim};
use crate::phrasing::Phrasing;
use crate::table::Wanted;

/// A state that had to hold throughout.
pub(super) struct BrokenState<'a> {
    claim: &'a StateClaim,
    broken: Tick,
    has_come_right: bool,
    found: Vec<String>,
}

impl<'a> BrokenState<'a> {
    pub(super) fn new(claim: &'a StateClaim, broken: Tick) -> Self {
        Self { claim, broken, has_come_right: false, found: Vec::new() }
    }

    pub(super) fn observe(&mut self, world: &World, phrasing: &Phrasing) {
        let now = world.last_tick();
        if now == self.broken {
            let instead = what_is_wrong(self.claim, world, phrasing);
            self.found.push(format!("but {} {instead}", phrasing.moment(now)));
        } else if now > self.broken && !self.has_come_right && self.claim.holds(world) {
            self.has_come_right = true;
            self.found.push(format!("it is next as expected {}", phrasing.moment(now)));
        }
    }

    pub(super) fn finish(self) -> (Tick, Vec<String>) {
        (self.broken, self.found)
    }
}

fn what_is_wrong(claim: &StateClaim, world: &World, phrasing: &Phrasing) -> String {
    let Some(actor) = world.actor(claim.actor) else {
        return format!("{} is not there", phrasing.glossary.text(claim.actor));
    };
    let values = claim.wrong(actor, world).map(|(aspect, value)| as_found(aspect, value, phrasing));
    values.collect::<Vec<_>>().join(", ")
}

fn as_found(aspect: Aspect, value: Value, phrasing: &Phrasing) -> String {
    match (aspect, value) {
        (Aspect::State, Value::None) => "it has no state, not being a hunter".to_owned(),
        (Aspect::Distance(target), Value::None) => {
            format!("{} is not there", phrasing.glossary.text(target))
        }
        (Aspect::Distance(_), Value::Number(metres)) => format!("distance = {}", brief(metres)),
        _ => format!("{} = {}", aspect.key(), phrasing.glossary.text(value)),
    }
}

/// A state that had to hold at some time.
pub(super) struct NeverState<'a> {
    claim: &'a StateClaim,
    ticks: RangeInclusive<Tick>,
    nearest: Option<NearMiss>,
    /// The first tick outside the span on which it held.
    elsewhere: Option<Tick>,
}

struct NearMiss {
    /// How many aspects were wrong, and by how much in all.
    rank: (usize, Scalar),
    tick: Tick,
    wrong: Vec<(Aspect, Value)>,
}

impl<'a> NeverState<'a> {
    pub(super) fn new(claim: &'a StateClaim, ticks: RangeInclusive<Tick>) -> Self {
        Self { claim, ticks, nearest: None, elsewhere: None }
    }

    pub(super) fn observe(&mut self, world: &World) {
        let tick = world.last_tick();
        let Some(actor) = world.actor(self.claim.actor) else { return };
        let wrong: Vec<_> = self.claim.wrong(actor, world).collect();
        if wrong.is_empty() {
            self.elsewhere.get_or_insert(tick);
        } else if self.ticks.contains(&tick) {
            let gap = |&(aspect, wanted): &(Aspect, Wanted)| wanted.gap(aspect.of(actor, world));
            let gaps = self.claim.checks.iter().map(gap);
            let rank = (wrong.len(), gaps.fold(Scalar::ZERO, |sum, gap| sum + gap));
            if self.nearest.as_ref().is_none_or(|nearest| rank < nearest.rank) {
                self.nearest = Some(NearMiss { rank, tick, wrong });
            }
        }
    }

    pub(super) fn finish(self, phrasing: &Phrasing) -> (Tick, Vec<String>) {
        let mut found = vec![match &self.nearest {
            None => format!("but {} is not there", phrasing.glossary.text(self.claim.actor)),
            Some(NearMiss { tick, wrong, .. }) => {
                let values = wrong.iter().map(|&(aspect, value)| as_found(aspect, value, phrasing));
                let values = values.collect::<Vec<_>>().join(", ");
                format!("but it never does; nearest: {} {values}", phrasing.moment(*tick))
            }
        }];
        let outside = |tick| format!("it does {}, outside the span", phrasing.moment(tick));
        found.extend(self.elsewhere.map(outside));
        (self.nearest.map_or(*self.ticks.end(), |nearest| nearest.tick), found)
    }
}
