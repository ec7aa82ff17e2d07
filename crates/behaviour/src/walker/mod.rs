//! Getting a body from where it is to where it wants to be.

mod corners;
mod far;

use earwitness_core::{Scalar, Tick, Vec3, sections};
use earwitness_level::internal::Nav;

use self::corners::Corners;
use self::far::FarRoute;
use crate::turn::Turn;

/// The work in a try for a whole route. One that takes more is a far route.
const NEAR_WORK: u32 = 512;
/// The metres that a goal can move, however far off it is, before its route is planned again.
const MOST_DRIFT: Scalar = Scalar::from_int(8);
/// A body that goes nowhere for this many seconds has come as near as it can.
pub(crate) const PATIENCE_SECONDS: Scalar = Scalar::from_int(5);
/// A host's character controller seldom stops on the exact spot.
const HOST_TOLERANCE: Scalar = Scalar::ratio(1, 4);

/// How a walk stands after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Underway,
    Arrived,
    /// It is at the nearest place that it can reach.
    Stopped,
}

/// A walk to be made this tick.
#[derive(Clone, Copy)]
pub(crate) struct Errand {
    pub(crate) goal: Vec3,
    pub(crate) speed: Scalar,
    /// How near is near enough, with no wall between.
    pub(crate) within: Scalar,
    /// Whether the rest of the way must also be walkable, as for a charge.
    pub(crate) needs_run_up: bool,
    /// Whether it is only a point on the way, so that a spot behind allies will not do.
    pub(crate) is_on_the_way: bool,
}

impl Errand {
    pub(crate) fn to(goal: Vec3, speed: Scalar) -> Self {
        Self { goal, speed, within: Scalar::ZERO, needs_run_up: false, is_on_the_way: false }
    }

    /// The same, to where the hunter would stand to be at its goal.
    pub(crate) fn on_ground(self, turn: &Turn<'_>) -> Self {
        Self { goal: turn.ground_under(self.goal), ..self }
    }

    /// The metres that it covers in a tick.
    pub(crate) fn step(&self, turn: &Turn<'_>) -> Scalar {
        turn.rate.each_tick(self.speed)
    }

    fn is_left_to_host(&self, turn: &Turn<'_>) -> bool {
        turn.hunter.moved_by_host || self.step(turn) == Scalar::ZERO
    }

    pub(crate) fn is_done(&self, turn: &Turn<'_>) -> bool {
        self.is_done_at(turn, turn.position)
    }

    pub(crate) fn is_done_at(&self, turn: &Turn<'_>, position: Vec3) -> bool {
        let least = if self.is_left_to_host(turn) { HOST_TOLERANCE } else { Scalar::ZERO };
        let is_open = || match self.needs_run_up {
            true => turn.can_walk_straight(position, self.goal),
            false => turn.senses.is_unobstructed(position, self.goal),
        };
        position == self.goal
            || (position.is_within(self.within.max(least), self.goal) && is_open())
    }
}

/// A route in progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Walker {
    /// What the route is for, or is being planned for.
    goal: Option<Vec3>,
    /// Ticks spent waiting for its turn to plan a far route.
    planning_ticks: Tick,
    corners: Corners,
    /// Where the route ends, after the corners. `None` if it was too long to keep whole.
    end: Option<Vec3>,
    /// The level's walk version when the route was last known to be open.
    version: u64,
    /// A leg along a link is finished whatever happens, unless the goal is on that link.
    is_on_link: bool,
    /// Where a body that the hunter cannot move was last seen to be, and for how long.
    stalled_at: Vec3,
    stalled_ticks: Tick,
    /// For a far route, of which `corners` are only the first stretch.
    far: Option<FarRoute>,
}

sections!(Walker {
    1 goal, 2 planning_ticks, 3 corners, 4 end, 5 version, 6 is_on_link, 7 stalled_at,
    8 stalled_ticks, 9 far,
});

impl Walker {
    /// Drops the route, unless the body is between floors.
    pub(crate) fn halt(&mut self) {
        if !self.is_on_link {
            *self = self.shut_out().unwrap_or_default();
        }
    }

    pub(crate) fn is_on_link(&self) -> bool {
        self.is_on_link
    }

    /// Drops the route, unless it still leads on from where the body has stepped aside to.
    pub(crate) fn resume_from(&mut self, turn: &Turn<'_>) {
        let is_free = |next: Vec3| {
            let mut allies = turn.company.neighbours.iter();
            !allies
                .any(|ally| ally.position.is_within(turn.hunter.spacing.max(ally.touching), next))
        };
        let next = self.next(turn.nav());
        if !next.is_some_and(|next| is_free(next) && turn.can_walk_straight_to(next)) {
            *self = Self::default();
        }
    }

    /// Where the route ends, if that is not what it was planned for.
    pub(crate) fn end_short_of_goal(&self) -> Option<Vec3> {
        self.end.filter(|_| self.end != self.goal)
    }

    pub(crate) fn is_on_far_route(&self) -> bool {
        self.far.is_some()
    }

    /// Moves the body one tick's worth.
    pub(crate) fn walk(&mut self, turn: &mut Turn<'_>, errand: Errand) -> Progress {
        let nav = turn.nav();
        if self.is_on_link
            && nav.is_on_stairs(errand.goal)
            && nav.can_walk_straight(turn.position, errand.goal)
        {
            *self = Self::default();
        }
        let errand = match self.is_on_link {
            // The goal's height is settled when the leg is over.
            true => {
                Errand { goal: nav.ground_under(errand.goal, turn.position, turn.post), ..errand }
            }
            false => errand.on_ground(turn),
        };
        if errand.is_left_to_host(turn) {
            return self.wait_for_host(turn, errand);
        }
        let step = errand.step(turn);
        if !self.is_on_link && errand.is_done(turn) {
            return Progress::Arrived;
        }
        let mut progress = Progress::Underway;
        if !self.is_on_link && nav.can_walk_straight(turn.position, errand.goal) {
            // On a mesh a line can be open from here and not from farther on, where it ends by a wall.
            *self = match turn.level.is_mesh() {
                true => Self::along(nav, errand.goal, &[], Some(errand.goal)),
                false => Self::default(),
            };
            let left = turn.position.distance(errand.goal) - errand.within;
            // Stop on the edge of `within`, unless a wall can be walked through but not struck through.
            let step = if left > Scalar::LENGTH_SLACK { step.min(left) } else { step };
            turn.advance(errand.goal, step);
        } else if self.is_on_link || self.has_route(turn, errand.goal, step) {
            progress = self.follow(turn, errand.goal, step);
        }
        if !self.is_on_link && errand.is_done(turn) {
            progress = Progress::Arrived;
        }
        progress
    }

    fn wait_for_host(&mut self, turn: &Turn<'_>, errand: Errand) -> Progress {
        if errand.is_done(turn) {
            *self = Self::default();
            return Progress::Arrived;
        }
        if !turn.position.is_within(HOST_TOLERANCE, self.stalled_at) {
            self.stalled_at = turn.position;
            self.stalled_ticks = 0;
        }
        self.stalled_ticks = self.stalled_ticks.saturating_add(1);
        if self.stalled_ticks < turn.rate.ticks(PATIENCE_SECONDS) {
            return Progress::Underway;
        }
        *self = Self::default();
        Progress::Stopped
    }

    /// Makes sure of a route that is usable for a `step`. False while it waits to plan one.
    fn has_route(&mut self, turn: &mut Turn<'_>, goal: Vec3, step: Scalar) -> bool {
        if self.planning_ticks == 0 {
            if let Some(far) = self.far_route_for(turn, goal) {
                return self.has_far_route(turn, far, goal, step);
            }
            if self.can_put_off_review(turn, goal, step) {
                return true;
            }
            if self.is_still_good(turn, goal) {
                // A change may have opened a short cut. That is worth a look, but not a pause.
                if self.version != turn.nav().version() {
                    self.plan_near(turn, goal);
                    self.version = turn.nav().version();
                }
                return true;
            }
            *self = Self { goal: Some(goal), ..Self::default() };
            if self.plan_near(turn, goal) {
                return true;
            }
        }
        self.begin_far_route(turn, goal)
    }

    /// Takes up a whole route, if one is quickly found.
    fn plan_near(&mut self, turn: &mut Turn<'_>, goal: Vec3) -> bool {
        let nav = turn.nav();
        let route = turn.workspace.planner.plan(nav, turn.position, goal, NEAR_WORK);
        let Some(route) = route else { return false };
        let (&end, corners) = route.waypoints.split_last().unwrap_or((&turn.position, &[]));
        *self = Self::along(nav, goal, corners, Some(end));
        true
    }

    fn along(nav: Nav<'_>, goal: Vec3, corners: &[Vec3], end: Option<Vec3>) -> Self {
        Self {
            goal: Some(goal),
            corners: Corners::first_of(nav, corners),
            end: end.filter(|_| corners.len() <= Corners::most(nav)),
            version: nav.version(),
            ..Self::default()
        }
    }

    /// Whether the route was planned for a goal, or for one as good.
    fn is_for(&self, turn: &Turn<'_>, goal: Vec3) -> bool {
        if self.corners.is_empty() && self.end == Some(turn.position) {
            return self.goal == Some(goal);
        }
        // A far goal can drift a good way before the first legs would change.
        let drift = (turn.position.distance(goal) * Scalar::ratio(1, 4)).min(MOST_DRIFT);
        self.goal.is_some_and(|planned| planned.is_within(drift, goal))
    }

    /// Doors move all the time round a hunter that uses them, so it looks into each change on its turn.
    fn can_put_off_review(&self, turn: &Turn<'_>, goal: Vec3, step: Scalar) -> bool {
        turn.hunter.doors.is_some()
            && self.version != turn.nav().version()
            && !turn.is_time_to_review()
            && self.has_leg(turn)
            && self.is_for(turn, goal)
            && self.is_open_for(turn, step)
    }

    fn is_still_good(&self, turn: &Turn<'_>, goal: Vec3) -> bool {
        if self.next(turn.nav()).is_none() || !self.is_for(turn, goal) {
            return false;
        }
        // A route that fell short is planned again too: the change may have opened a way.
        let falls_short = self.end_short_of_goal().is_some();
        self.version == turn.nav().version()
            || self.has_leg(turn) && !falls_short && self.is_open_for(turn, Scalar::MAX)
    }

    fn has_leg(&self, turn: &Turn<'_>) -> bool {
        !self.corners.is_empty() || self.end.is_some_and(|end| end != turn.position)
    }

    /// Whether the legs that begin within so many metres can still be followed.
    fn is_open_for(&self, turn: &Turn<'_>, mut metres: Scalar) -> bool {
        let nav = turn.nav();
        let mut from = turn.position;
        for to in self.corners.points(nav).chain(self.end) {
            if !nav.can_follow(from, to) {
                return false;
            }
            let length = from.distance(to);
            if !length.is_within(metres) {
                break;
            }
            metres = (metres - length).max(Scalar::ZERO);
            from = to;
        }
        true
    }

    fn next(&self, nav: Nav<'_>) -> Option<Vec3> {
        self.corners.points(nav).next().or(self.end)
    }

    fn follow(&mut self, turn: &mut Turn<'_>, goal: Vec3, mut step: Scalar) -> Progress {
        while let Some(next) = self.next(turn.nav()) {
            self.is_on_link = self.is_on_link || turn.nav().takes_link(turn.position, next);
            let distance = match self.is_on_link {
                true => turn.position.distance(next),
                false => turn.nav().leg_length(turn.position, next),
            };
            if !distance.is_within(step) {
                match self.is_on_link {
                    true => turn.position = turn.position.towards(next, step),
                    false => turn.advance(next, step),
                }
                return Progress::Underway;
            }
            turn.position = next;
            self.is_on_link = false;
            step = (step - distance).max(Scalar::ZERO);
            if self.corners.is_empty() {
                // A goal that only fidgets is no reason to stay on the way to it for ever.
                let near = turn.nav().resolution();
                let is_for_goal = self.goal.is_some_and(|planned| planned.is_within(near, goal));
                let is_short = self.goal != Some(next);
                return if is_for_goal && is_short {
                    Progress::Stopped
                } else {
                    Progress::Underway
                };
            }
            self.corners.drop_next(turn.nav());
        }
        self.is_on_link = false;
        Progress::Underway
    }
}
