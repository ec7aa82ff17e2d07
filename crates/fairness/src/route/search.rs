//! A* over places and the spans of time in which each is safe.
//!
//! An actor can wait, so only its earliest arrival in each safe span matters.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use earwitness::internal::Nav;
use earwitness::{Scalar, Stance, Tick, TickRate, Vec3};

use super::Shut;
use super::lattice::Lattice;
use super::record::span_at;
use super::senses::{Refusal, Senses, Sneaking};
use super::walk::{Step, Walk};
use crate::Notice;

/// What queueing a try costs, in checks. This is what bounds the search's memory.
const TRY_COST: u64 = 24;
/// Rounding in a step's length must not cost it a whole tick.
const TICK_SLACK: f64 = 1e-3;

pub(super) struct RouteSearch<'a, 'b> {
    pub(super) senses: &'a mut Senses<'b>,
    pub(super) lattice: &'a Lattice<'b>,
    /// Fastest first.
    pub(super) speeds: &'a [Scalar],
    /// `None` to pay no heed to who notices.
    pub(super) stances: Option<&'a [&'b Stance]>,
    pub(super) rate: TickRate,
    pub(super) retry: Tick,
    pub(super) horizon: Tick,
}

pub(super) enum Ending {
    Arrived(Walk),
    Shut(Frontier),
    OutOfBudget,
}

/// All that a search has reached.
#[derive(Default)]
pub(super) struct Frontier {
    numbers: HashMap<Vec3, u32>,
    places: Vec<LatticePoint>,
    stays: Vec<Stay>,
    tries: BinaryHeap<Reverse<Try>>,
}

struct LatticePoint {
    at: Vec3,
    /// A lower bound on the ticks from here to the goal.
    remaining: Tick,
    /// The first tick after its latest stay. 0 if it has not been reached.
    held_until: Tick,
    /// Who has noticed a step to it.
    notices: Vec<Notice>,
}

/// A span of time in which the actor can be in a place.
struct Stay {
    place: u32,
    last: Tick,
    /// The stay before it, and the step from there.
    came: Option<(u32, Step)>,
    turns: u32,
}

/// A step that has yet to be judged. Of two that promise the same arrival, the straighter is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Try {
    estimate: Tick,
    turns: u32,
    stay: u32,
    to: u32,
    departure: Tick,
    ticks: Tick,
}

impl RouteSearch<'_, '_> {
    pub(super) fn run(mut self, (tick, start): (Tick, Vec3), goal: Vec3) -> Ending {
        let mut frontier = Frontier::default();
        let first = self.number(&mut frontier, start, goal);
        if let Err(refusal) = self.judge(start, Scalar::ZERO, tick) {
            frontier.places[0].notices.push(refusal.notice);
            return Ending::Shut(frontier);
        } else if tick > self.horizon {
            return Ending::Shut(frontier);
        }
        let mut reached = Some(Stay { place: first, last: tick, came: None, turns: 0 });
        while !self.senses.is_spent() {
            if let Some(stay) = reached {
                if frontier.places[stay.place as usize].at == goal {
                    return Ending::Arrived(frontier.walk_to(&stay, (tick, start)));
                }
                self.settle(&mut frontier, stay, goal);
            }
            let Some(Reverse(next)) = frontier.tries.pop() else { return Ending::Shut(frontier) };
            reached = self.attempt(&mut frontier, next);
        }
        Ending::OutOfBudget
    }

    fn number(&self, frontier: &mut Frontier, at: Vec3, goal: Vec3) -> u32 {
        *frontier.numbers.entry(at).or_insert_with(|| {
            let remaining = self.ticks_for(at.distance(goal), self.speeds[0]).floor() as Tick;
            frontier.places.push(LatticePoint {
                at,
                remaining,
                held_until: 0,
                notices: Vec::new(),
            });
            frontier.places.len() as u32 - 1
        })
    }

    fn ticks_for(&self, metres: Scalar, speed: Scalar) -> f64 {
        let ticks = metres.to_f64() / speed.to_f64() * f64::from(self.rate.per_second());
        ticks.min(f64::from(self.horizon) + 2.0)
    }

    /// Finds how long a stay can last, and queues each step from it.
    fn settle(&mut self, frontier: &mut Frontier, mut stay: Stay, goal: Vec3) {
        let at = frontier.places[stay.place as usize].at;
        let arrival = stay.last;
        let levels = &self.senses.record.levels;
        let later = levels[span_at(levels, arrival).0 + 1..].iter();
        let mut closings = later.filter(|(_, level)| !level.can_walk_straight(at, at));
        let mut end = closings.next().map_or(Tick::MAX, |level| level.0).min(self.horizon + 1);
        if let Some(stances) = self.stances {
            end = self.senses.hides_until(at, stances, arrival + 1, end);
        }
        stay.last = end - 1;
        frontier.places[stay.place as usize].held_until = end;
        let index = frontier.stays.len() as u32;
        frontier.stays.push(stay);
        for next in self.lattice.around(at) {
            let levels = &self.senses.record.levels;
            if !levels.iter().any(|(_, level)| Nav::of(level).can_follow(at, next)) {
                continue;
            }
            let to = self.number(frontier, next, goal);
            let metres = at.distance(next);
            let mut durations: Vec<_> = (self.speeds.iter())
                .map(|&speed| ((self.ticks_for(metres, speed) - TICK_SLACK).ceil() as Tick).max(1))
                .collect();
            durations.dedup();
            for ticks in durations {
                let first = Try { estimate: 0, turns: 0, stay: index, to, departure: 0, ticks };
                self.queue(frontier, first, arrival);
            }
        }
    }

    /// Queues a step for the first departure, from `earliest`, that could reach a new stay.
    fn queue(&mut self, frontier: &mut Frontier, mut next: Try, earliest: Tick) {
        let stay = &frontier.stays[next.stay as usize];
        let to = &frontier.places[next.to as usize];
        next.departure = earliest.max(to.held_until.saturating_sub(next.ticks));
        if next.departure > stay.last || next.departure + next.ticks > self.horizon {
            return;
        }
        let is_straight = stay.came.is_some_and(|(_, came)| frontier.step(&next).continues(&came));
        next.turns = stay.turns + u32::from(!is_straight);
        next.estimate = next.departure + next.ticks + to.remaining;
        self.senses.spend(TRY_COST);
        frontier.tries.push(Reverse(next));
    }

    fn attempt(&mut self, frontier: &mut Frontier, next: Try) -> Option<Stay> {
        let step = frontier.step(&next);
        let place = next.to;
        if step.arrival() < frontier.places[place as usize].held_until {
            self.queue(frontier, next, step.departure + 1);
            return None;
        }
        let hindrance = self.hindrance(&step);
        let Some((earliest, notice)) = hindrance else {
            // The same step may lead to a later stay, once this one's length is known.
            self.queue(frontier, next, step.departure + 1);
            let last = step.arrival();
            let came = Some((next.stay, step));
            return Some(Stay { place, last, came, turns: next.turns });
        };
        let notices = &mut frontier.places[place as usize].notices;
        notices.extend(notice.filter(|new| notices.iter().all(|old| old.by != new.by)));
        // The last moment of a stay is always worth a try.
        let last = frontier.stays[next.stay as usize].last.max(step.departure + 1);
        self.queue(frontier, next, earliest.max((step.departure + self.retry).min(last)));
        None
    }

    /// If a step cannot be taken: the earliest departure that might do, and who notices.
    fn hindrance(&mut self, step: &Step) -> Option<(Tick, Option<Notice>)> {
        let levels = &self.senses.record.levels;
        let [first, last] =
            [step.departure + 1, step.arrival()].map(|tick| span_at(levels, tick).0);
        if let Some(shut) =
            (first..=last).rfind(|&it| !Nav::of(&levels[it].1).can_follow(step.from, step.to))
        {
            return Some((levels.get(shut + 1).map_or(Tick::MAX, |next| next.0 - 1), None));
        }
        self.stances?;
        if let Some(notice) = self.senses.objection(step) {
            return Some((step.departure + 1, Some(notice)));
        }
        let speed = step.speed(self.rate, levels[0].1.view());
        // From the far end, which is the part that is least known to be safe.
        (step.departure + 1..=step.arrival()).rev().find_map(|tick| {
            let refusal = self.judge(step.at(tick), speed, tick).err()?;
            Some((refusal.until - (tick - step.departure), Some(refusal.notice)))
        })
    }

    /// Whether any stance is quiet.
    fn judge(&mut self, at: Vec3, speed: Scalar, tick: Tick) -> Result<(), Refusal> {
        let mut soonest: Option<Refusal> = None;
        for stance in self.stances.unwrap_or_default() {
            let Err(refusal) = self.senses.judge(&Sneaking { at, speed, stance }, tick) else {
                return Ok(());
            };
            let first = soonest.get_or_insert(refusal);
            first.until = first.until.min(refusal.until);
        }
        soonest.map_or(Ok(()), Err)
    }
}

impl Frontier {
    fn step(&self, &Try { stay, to, departure, ticks, .. }: &Try) -> Step {
        let [from, to] =
            [self.stays[stay as usize].place, to].map(|it| self.places[it as usize].at);
        Step { from, to, departure, ticks }
    }

    fn walk_to(&self, last: &Stay, first: (Tick, Vec3)) -> Walk {
        let back = std::iter::successors(last.came, |&(stay, _)| self.stays[stay as usize].came);
        let mut steps: Vec<_> = back.map(|(_, step)| step).collect();
        steps.reverse();
        Walk { first, steps }
    }

    /// Where a way last leaves what was reached.
    pub(super) fn across(&self, way: &Walk) -> Shut {
        let place = |at| self.numbers.get(&at).map(|&number| &self.places[number as usize]);
        let last = way.steps.iter().rfind(|it| place(it.from).is_some_and(|it| it.held_until > 0));
        let next = place(last.map_or(way.first.1, |step| step.to));
        let notices = next.map(|place| place.notices.clone()).unwrap_or_default();
        Shut { after: last.map(|step| step.from), notices }
    }
}
