//! Running from the belief: `fleeing`, and `fetching` a guard.

use earwitness_core::{ActorId, Scalar, Tick, TickRate, Vec3, sections};
use earwitness_perception::Evidence;
use tinyvec::ArrayVec;

use super::Hunt;
use crate::company::GuardPost;
use crate::turn::{Turn, is_time_to_review};
use crate::walker::{Errand, Progress};
use crate::{Decision, Hunter, State};

/// How near it comes to a guard to tell it, in metres.
const EARSHOT: Scalar = Scalar::ratio(5, 2);
/// The nearest guards whose way it works out.
const MOST_GUARDS: usize = 3;
/// The empty posts after which it gives up on finding one.
const MOST_EMPTY_POSTS: u32 = 3;
/// The further metres that it would run to a guard whom it can see.
const IN_VIEW: Scalar = Scalar::from_int(10);
/// The nearest that it will pass to the threat, in metres.
const BERTH: Scalar = Scalar::from_int(3);
const MOST_REFUGES: usize = 32;
/// The metres of distance that a wall between it and the threat is worth.
const SHELTER: Scalar = Scalar::from_int(5);
/// The metres of distance that it would give up, for each that it need not go towards the threat.
const DREAD: Scalar = Scalar::from_int(4);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Escape {
    /// Where it is running to.
    goal: Option<Vec3>,
    /// The tick of the belief that it chose that for.
    chosen_for: Tick,
    /// How many posts it has run to, and found empty.
    empty_posts: u32,
}

sections!(Escape { 1 goal, 2 chosen_for, 3 empty_posts });

impl Hunt {
    /// If this turn needs to know where guards are, how far off they may be.
    pub fn guard_range(
        &self,
        id: ActorId,
        hunter: &Hunter,
        rate: TickRate,
        now: Tick,
    ) -> Option<Scalar> {
        let range = hunter.flight?.fetch;
        let is_needed = match self.state {
            State::Noticed => now >= self.until,
            State::Fetching => is_time_to_review(id, rate, now),
            _ => false,
        };
        (is_needed && range > Scalar::ZERO).then_some(range)
    }

    /// The state in which it leaves `noticed`. Only what it knows at first hand is worth telling.
    pub(super) fn take_flight(&mut self, turn: &mut Turn<'_>, belief: &Evidence) -> State {
        self.escape.goal = (!belief.second_hand).then(|| best_guard(turn, belief.point)).flatten();
        match self.escape.goal {
            Some(_) => State::Fetching,
            None => self.run_from(turn, belief),
        }
    }

    fn run_from(&mut self, turn: &mut Turn<'_>, belief: &Evidence) -> State {
        self.escape =
            Escape { goal: refuge(turn, belief.point), chosen_for: belief.tick, empty_posts: 0 };
        State::Fleeing
    }

    pub(super) fn fetch(&mut self, turn: &mut Turn<'_>, belief: &Evidence) -> Option<State> {
        let mut guards = turn.company.neighbours.iter().filter(|ally| ally.can_be_told);
        if let Some(guard) = guards.find(|guard| guard.position.is_within(EARSHOT, turn.position)) {
            turn.deeds.told = Some(guard.id);
            turn.decide(Decision::TellGuard, belief.point);
            self.escape = Escape { goal: None, chosen_for: belief.tick, empty_posts: 0 };
            return Some(State::Fleeing);
        }
        if turn.is_time_to_review() {
            let guards = turn.company.guards;
            let is_still_hopeful = guards.iter().any(|post| Some(post.at) == self.escape.goal);
            let sees_guard = guards.iter().any(|post| post.is_in_view);
            if sees_guard || !is_still_hopeful {
                self.escape.empty_posts += u32::from(!sees_guard);
                let may_try = self.escape.empty_posts < MOST_EMPTY_POSTS;
                self.escape.goal = may_try.then(|| best_guard(turn, belief.point)).flatten();
            }
        }
        let Some(goal) = self.escape.goal else { return Some(self.run_from(turn, belief)) };
        let errand = Errand { within: Scalar::ONE, ..Errand::to(goal, turn.hunter.speed) };
        (self.gait.go(turn, errand) != Progress::Underway).then(|| self.run_from(turn, belief))
    }

    pub(super) fn flee(&mut self, turn: &mut Turn<'_>, belief: &Evidence) -> Option<State> {
        let Some(flight) = turn.hunter.flight.filter(|flight| belief.alert >= flight.from) else {
            return Some(State::Cleared);
        };
        let goal = self.escape.goal.unwrap_or(turn.position);
        if belief.tick != self.escape.chosen_for
            && goal.is_within(flight.distance * Scalar::HALF, belief.point)
            && turn.is_time_to_review()
        {
            self.run_from(turn, belief);
        }
        match self.escape.goal {
            Some(goal)
                if self.gait.go(turn, Errand::to(goal, turn.hunter.speed))
                    == Progress::Underway => {}
            Some(_) => self.escape.goal = None,
            None => self.gait.aim(turn, belief.point),
        }
        None
    }
}

/// The nearest guard that it can get to without running at the threat.
fn best_guard(turn: &mut Turn<'_>, threat: Vec3) -> Option<Vec3> {
    let here = turn.position;
    let berth = BERTH.min(here.distance(threat) * Scalar::HALF);
    let doubt = |post: &GuardPost| if post.is_in_view { Scalar::ZERO } else { IN_VIEW };
    let mut nearest = ArrayVec::<[(Scalar, usize); MOST_GUARDS + 1]>::new();
    for (index, post) in turn.company.guards.iter().enumerate() {
        if !threat.is_within(berth, threat.nearest_on(here, post.at)) {
            nearest.push((here.distance(post.at) + doubt(post), index));
            nearest.sort_unstable();
            nearest.truncate(MOST_GUARDS);
        }
    }
    let posts = turn.company.guards;
    let walks = nearest.into_iter().filter_map(|(_, index)| {
        Some((turn.way_to(posts[index].at)?.metres + doubt(&posts[index]), index))
    });
    walks.min().map(|(_, index)| posts[index].at)
}

/// The place within its flight that is farthest from the threat, unless it is as well off here.
fn refuge(turn: &mut Turn<'_>, threat: Vec3) -> Option<Vec3> {
    let distance = turn.hunter.flight?.distance;
    let here = turn.position;
    let level = turn.level;
    if !level.has_map() {
        let away = level.view().along_ground(here - threat).normalized();
        let away = if away == Vec3::ZERO { -turn.facing } else { away };
        return Some(here + away * distance).filter(|goal| goal.is_in_bounds());
    }
    let nav = turn.nav();
    let can_open = turn.can_open();
    let places = turn.workspace.surveyor.survey(nav, here, distance, &can_open, MOST_REFUGES);
    let safety = |point: Vec3| {
        let shelter = if level.is_unobstructed(threat, point) { Scalar::ZERO } else { SHELTER };
        point.distance(threat) + shelter
    };
    // For each place, the nearest that the way there comes to the threat.
    let mut closest = ArrayVec::<[Scalar; MOST_REFUGES]>::new();
    let mut best = (safety(here), None);
    for place in places {
        let point = nav.point(place.waypoint);
        let so_far = closest.get(place.parent).copied().unwrap_or(here.distance(threat));
        let passes_at = so_far.min(safety(point));
        closest.push(passes_at);
        let score = safety(point) - (here.distance(threat) - passes_at) * DREAD;
        if score > best.0 {
            best = (score, Some(point));
        }
    }
    best.1
}
