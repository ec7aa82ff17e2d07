//! All that a search has reached.

use earwitness::{Tick, Vec3};

use super::graph::Graph;
use super::meters::{GRADES, Meters};
use super::track::span_at;
use super::walk::{Step, Walk};
use crate::Notice;

/// Where, when and under what suspicion a search sets out.
#[derive(Clone)]
pub(super) struct Start {
    pub(super) tick: Tick,
    pub(super) at: Vec3,
    pub(super) meters: Meters,
}

#[derive(Default)]
pub(super) struct Frontier {
    /// By the graph's numbers.
    pub(super) places: Vec<Progress>,
    pub(super) stays: Vec<Stay>,
}

/// What is known of one place. A search comes to it in order of time.
#[derive(Default)]
pub(super) struct Progress {
    /// For each grade of meter, the first tick on which it is worth arriving with that grade.
    pub(super) taken_until: [Tick; GRADES + 1],
    /// How many stays have begun in it with a meter above zero.
    pub(super) watched_stays: u32,
    /// When it was first reached.
    pub(super) reached: Option<Tick>,
    /// Who has noticed a step to it.
    pub(super) notices: Vec<Notice>,
}

/// A span of time in which the actor can be in a place.
pub(super) struct Stay {
    pub(super) place: u32,
    pub(super) arrival: Tick,
    pub(super) last: Tick,
    /// The meters from each tick on. Empty if they are all zero throughout.
    pub(super) meters: Vec<(Tick, Meters)>,
    /// The stay before it, and the step from there unless that is in the same place.
    pub(super) came: Option<(u32, Option<Step>)>,
    pub(super) turns: u32,
}

impl Progress {
    /// Rules out arriving before a tick with a grade of meter, or a worse one.
    pub(super) fn take(&mut self, grade: usize, until: Tick) {
        self.taken_until[grade..].iter_mut().for_each(|tick| *tick = until.max(*tick));
    }

    pub(super) fn note(&mut self, notice: Notice) {
        if self.notices.iter().all(|old| old.by != notice.by) {
            self.notices.push(notice);
        }
    }
}

impl Stay {
    /// One that lasts for a tick.
    pub(super) fn new(
        place: u32,
        arrival: Tick,
        meters: Meters,
        came: Option<(u32, Option<Step>)>,
    ) -> Self {
        let meters = if meters.is_empty() { Vec::new() } else { vec![(arrival, meters)] };
        Self { place, arrival, last: arrival, meters, came, turns: 0 }
    }

    pub(super) fn meters_at(&self, tick: Tick) -> &Meters {
        static NONE: Meters = Meters(Vec::new());
        if self.meters.is_empty() { &NONE } else { &self.meters[span_at(&self.meters, tick).0].1 }
    }
}

impl Frontier {
    pub(super) fn walk_to(&self, last: &Stay, start: &Start) -> Walk {
        let back = std::iter::successors(last.came, |&(stay, _)| self.stays[stay as usize].came);
        let mut steps: Vec<_> = back.filter_map(|(_, step)| step).collect();
        steps.reverse();
        Walk { first: (start.tick, start.at), steps }
    }

    pub(super) fn progress(&self, at: Vec3, graph: &Graph) -> Option<&Progress> {
        self.places.get(graph.find(at)? as usize)
    }

    /// Each place that was reached with no meter above zero, and when it first was.
    pub(super) fn footholds(&self) -> Vec<(u32, Tick)> {
        let unwatched = self.stays.iter().filter(|stay| stay.meters.is_empty());
        let mut footholds: Vec<_> = unwatched.map(|stay| (stay.place, stay.arrival)).collect();
        footholds.sort_unstable();
        footholds.dedup_by_key(|foothold| foothold.0);
        footholds
    }

    /// Whether it reached every place that another did.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let is_reached = |stay: &Stay| self.places.get(stay.place as usize)?.reached;
        other.stays.iter().all(|stay| is_reached(stay).is_some())
    }

    /// The index of the last of some places that was reached, and when it first was.
    pub(super) fn last_reached(&self, way: &[Vec3], graph: &Graph) -> Option<(usize, Tick)> {
        let reached = |(index, &at)| Some((index, self.progress(at, graph)?.reached?));
        way.iter().enumerate().rev().find_map(reached)
    }
}
