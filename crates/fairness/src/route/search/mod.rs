//! A* over places and the spans of time in which each is safe.
//!
//! An actor can wait, so only its earliest arrival in each safe span matters. Where meters may rise,
//! a later arrival matters too if its fullest meter is a grade lower.

mod stays;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use earwitness::{Scalar, Sense, Tick, Vec3};

use super::bans::Bans;
use super::frontier::{Frontier, Progress, Start, Stay};
use super::graph::{Edge, Graph};
use super::meters::Meters;
use super::senses::{Hindrance, Senses};
use super::walk::{Step, Walk};

/// What queueing a try costs, in checks. This is what bounds the search's memory.
const TRY_COST: u64 = 24;
/// Where meters may rise, a step in view is tried again only after this many times the usual wait.
const RETRIES_IN_VIEW: Tick = 5;
/// Rounding in a step's length must not cost it a whole tick.
const TICK_SLACK: f64 = 1e-3;

/// What one search is to find.
#[derive(Clone, Copy)]
pub(super) struct Aim<'a> {
    pub(super) start: &'a Start,
    pub(super) goal: Vec3,
    /// Fastest first.
    pub(super) speeds: &'a [Scalar],
    /// False to pay no heed to who notices.
    pub(super) is_careful: bool,
    pub(super) retry: Tick,
    pub(super) horizon: Tick,
    /// Whether only arriving matters, and not how far one can get.
    pub(super) is_race: bool,
    /// In place of the start, if there are any: the actor may set out from each of these places at
    /// any time from its tick. That is more than it can do, so finding no way proves there is none.
    pub(super) footholds: &'a [(u32, Tick)],
}

pub(super) enum Ending {
    Arrived(Walk),
    Shut,
    OutOfBudget,
}

struct RouteSearch<'a, 'b> {
    aim: Aim<'a>,
    senses: &'a mut Senses<'b>,
    graph: &'a mut Graph,
    bans: &'a Bans,
    frontier: Frontier,
    tries: BinaryHeap<Reverse<Try>>,
}

/// A step that has yet to be judged. Of two that promise the same arrival, the straighter is first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Try {
    estimate: Tick,
    turns: u32,
    stay: u32,
    /// `None` to wait on past the end of the stay, with other meters.
    edge: Option<u32>,
    departure: Tick,
    ticks: Tick,
    /// The tick of the step on which it last failed, or 0. That one is judged first.
    weak_tick: Tick,
    /// An index into the speeds, and whether the next slower is being tried as well.
    speed: u8,
    has_slower: bool,
}

pub(super) fn search(
    aim: Aim<'_>,
    senses: &mut Senses<'_>,
    graph: &mut Graph,
    bans: &Bans,
) -> (Ending, Frontier) {
    graph.keep_up_with(senses.work.walls.states());
    let frontier = Frontier::default();
    let mut search = RouteSearch { aim, senses, graph, bans, frontier, tries: BinaryHeap::new() };
    (search.run(), search.frontier)
}

impl RouteSearch<'_, '_> {
    fn run(&mut self) -> Ending {
        let start = self.aim.start;
        let place = self.graph.number(start.at);
        self.frontier.places.resize_with(self.graph.len(), Progress::default);
        self.set_out_from(self.aim.footholds);
        let is_from_start = self.aim.footholds.is_empty();
        let first = is_from_start.then(|| self.wait_in(place, start.tick, &start.meters, None));
        let mut reached = first.flatten();
        if start.tick > self.aim.horizon {
            return Ending::Shut;
        }
        while !self.senses.work.is_spent() {
            if let Some(stay) = reached {
                if self.graph.at(stay.place) == self.aim.goal {
                    self.progress(stay.place).reached = Some(stay.arrival);
                    return Ending::Arrived(self.frontier.walk_to(&stay, start));
                }
                self.settle(stay);
            }
            let Some(Reverse(next)) = self.tries.pop() else { return Ending::Shut };
            reached = match next.edge {
                Some(edge) => self.attempt(next, self.graph.edge(edge)),
                None => self.wait_on(next),
            };
        }
        Ending::OutOfBudget
    }

    fn set_out_from(&mut self, footholds: &[(u32, Tick)]) {
        for &(place, tick) in footholds {
            self.progress(place).reached = Some(tick);
            self.progress(place).take(0, Tick::MAX);
        }
        for &(place, tick) in footholds {
            let stay = Stay::new(place, tick, Meters::default(), None);
            self.queue_steps(Stay { last: self.aim.horizon, ..stay });
        }
    }

    fn progress(&mut self, place: u32) -> &mut Progress {
        &mut self.frontier.places[place as usize]
    }

    fn grade(&self, meters: &Meters) -> usize {
        meters.grade(self.senses.awareness)
    }

    fn retry_in_view(&self) -> Tick {
        self.aim.retry * RETRIES_IN_VIEW
    }

    fn ticks_for(&self, metres: f64, speed: Scalar) -> f64 {
        let rate = self.senses.record.rules().tick_rate;
        let ticks = metres / speed.to_f64() * f64::from(rate.per_second());
        ticks.min(f64::from(self.aim.horizon) + 2.0)
    }

    fn whole_ticks(&self, edge: &Edge, speed: u8) -> Option<Tick> {
        let ticks = self.ticks_for(edge.metres, *self.aim.speeds.get(usize::from(speed))?);
        Some(((ticks - TICK_SLACK).ceil() as Tick).max(1))
    }

    fn queue_steps(&mut self, stay: Stay) {
        let edges = self.graph.edges_from(stay.place, self.senses.work);
        self.frontier.places.resize_with(self.graph.len(), Progress::default);
        let first = Try { stay: self.frontier.stays.len() as u32, ..Try::default() };
        let arrival = stay.arrival;
        self.frontier.stays.push(stay);
        for number in edges {
            let ticks = self.whole_ticks(&self.graph.edge(number), 0).expect("there is a speed");
            self.queue(Try { edge: Some(number), ticks, ..first }, arrival + ticks);
        }
    }

    /// Queues a step for its first arrival, from `earliest`, that could begin a new stay.
    fn queue(&mut self, mut next: Try, earliest: Tick) {
        let edge = self.graph.edge(next.edge.expect("it is a step"));
        let stay = &self.frontier.stays[next.stay as usize];
        let departure = earliest.saturating_sub(next.ticks).max(stay.arrival);
        let grade = self.grade(stay.meters_at(departure));
        let taken_until = self.frontier.places[edge.to as usize].taken_until[grade];
        next.departure = departure.max(taken_until.saturating_sub(next.ticks));
        let arrival = next.departure.saturating_add(next.ticks);
        if arrival > self.aim.horizon {
            return;
        } else if next.departure > stay.last {
            return self.queue_slower(&mut next, arrival);
        }
        let came = stay.came.and_then(|(_, step)| step);
        let is_straight = came.is_some_and(|came| self.step(&next, &edge).continues(&came));
        next.turns = stay.turns + u32::from(!is_straight);
        self.push(next, edge.to);
    }

    /// A slower step is of use only once a faster has failed, or can no longer set out.
    fn queue_slower(&mut self, faster: &mut Try, earliest: Tick) {
        if std::mem::replace(&mut faster.has_slower, true) {
            return;
        }
        let edge = self.graph.edge(faster.edge.expect("it is a step"));
        let gaits = (faster.speed..).map_while(|it| Some((it, self.whole_ticks(&edge, it)?)));
        if let Some((speed, ticks)) = { gaits }.find(|gait| gait.1 > faster.ticks) {
            self.queue(Try { speed, ticks, weak_tick: 0, has_slower: false, ..*faster }, earliest);
        }
    }

    fn push(&mut self, mut next: Try, to: u32) {
        let metres = self.graph.at(to).distance(self.aim.goal).to_f64();
        let remaining = self.ticks_for(metres, self.aim.speeds[0]).floor() as Tick;
        next.estimate = next.departure + next.ticks + remaining;
        if !self.aim.is_race || next.estimate <= self.aim.horizon {
            self.senses.work.spend(TRY_COST);
            self.tries.push(Reverse(next));
        }
    }

    fn step(&self, &Try { stay, departure, ticks, .. }: &Try, edge: &Edge) -> Step {
        let from = self.graph.at(self.frontier.stays[stay as usize].place);
        Step { from, to: self.graph.at(edge.to), departure, ticks, course: edge.course }
    }

    fn attempt(&mut self, mut next: Try, edge: Edge) -> Option<Stay> {
        let step = self.step(&next, &edge);
        let arrival = step.arrival();
        let before = self.frontier.stays[next.stay as usize].meters_at(step.departure).clone();
        let grade = self.grade(&before);
        if arrival < self.progress(edge.to).taken_until[grade] || self.is_exposed(edge.to, arrival)
        {
            self.queue(next, arrival + 1);
            return None;
        }
        let taken = match (self.senses.closure(&step, &edge), self.aim.is_careful) {
            (Some(closure), _) => Err(closure),
            (None, false) => Ok(before),
            (None, true) => (self.bans.on_step(&step, edge.doorways))
                .map_or_else(|| self.senses.take(&step, &edge, before, &mut next.weak_tick), Err),
        };
        match taken {
            Ok(meters) => {
                let grade = self.grade(&meters);
                let taken_until = self.progress(edge.to).taken_until[grade];
                // The same step may lead to a later stay, once this one's length is known.
                let pause = if grade == 0 { 1 } else { self.retry_in_view() };
                self.queue(next, taken_until.max(arrival + pause));
                let stay = Stay::new(edge.to, arrival, meters, Some((next.stay, Some(step))));
                (arrival >= taken_until).then_some(Stay { turns: next.turns, ..stay })
            }
            Err(hindrance) => {
                self.put_off(next, &edge, hindrance);
                None
            }
        }
    }

    /// Queues a step that has failed for its next try.
    fn put_off(&mut self, mut next: Try, edge: &Edge, Hindrance { departure, notice }: Hindrance) {
        let step = self.step(&next, edge);
        notice.into_iter().for_each(|notice| self.progress(edge.to).note(notice));
        let is_seen = notice.is_some_and(|notice| notice.sense == Sense::Sight);
        let is_too_full = is_seen && self.senses.awareness > Scalar::ZERO;
        // The slower a walk in view, the more it fills a meter.
        if !is_too_full || self.senses.sneak.is_disguised {
            self.queue_slower(&mut next, step.arrival());
        }
        let next_try = if is_too_full {
            step.departure + self.retry_in_view()
        } else if notice.is_some_and(|notice| self.senses.record.is_on_the_move(&notice)) {
            self.senses.clearing(&step, edge, next.weak_tick, self.aim.retry)
        } else {
            step.departure + self.aim.retry
        };
        // The last moment of a stay is always worth a try.
        let last = self.frontier.stays[next.stay as usize].last.max(step.departure + 1);
        self.queue(next, departure.max(next_try.min(last)).saturating_add(step.ticks));
    }
}
