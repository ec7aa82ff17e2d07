//! Routes too long to plan whole. They are walked a stretch at a time.
//!
//! Whatever could set many hunters planning at once, such as an alarm or a door, is spread over
//! several ticks: each has its turns, which follow from its id alone.

use earwitness_core::{Scalar, Vec3, sections};
use earwitness_level::internal::Outline;

use super::{MOST_DRIFT, NEAR_WORK, Walker};
use crate::turn::{self, Turn};

/// The work in an outline that need not wait for the hunter's turn.
const QUICK_WORK: u32 = 256;
/// The work in a look for a short cut.
const LOOK_WORK: u32 = 128;
/// How near a goal must be, as the crow flies, for that look to be worth taking.
const NEAR_CELLS: Scalar = Scalar::from_int(64);
/// The work in finding the rest of a stretch, which a change of level may have made long.
const STRETCH_WORK: u32 = 4 * NEAR_WORK;
/// The seconds between the turns of a hunter that has no way to follow.
const PAUSE_SECONDS: Scalar = Scalar::HALF;
/// The seconds between the turns of one that is walking on, after a change of level.
const REVIEW_SECONDS: Scalar = Scalar::ONE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct FarRoute {
    /// Where the present stretch ends.
    via: Vec3,
    /// Where the last one will.
    end: Vec3,
    /// About the metres between the two.
    rest: Scalar,
}

sections!(FarRoute { 1 via, 2 end, 3 rest });

fn is_its_turn(turn: &Turn<'_>, seconds: Scalar) -> bool {
    turn::is_its_turn(turn.actor, turn.rate.ticks(seconds), turn.now)
}

fn outline(turn: &mut Turn<'_>, goal: Vec3, work: u32) -> Option<Outline> {
    let nav = turn.nav();
    turn.workspace.planner.outline(nav, turn.position, goal, work)
}

impl Walker {
    /// Takes up a far route: at once if it is easily found, and otherwise on the hunter's turn.
    pub(super) fn begin_far_route(&mut self, turn: &mut Turn<'_>, goal: Vec3) -> bool {
        let is_first_try = self.planning_ticks == 0;
        self.planning_ticks = self.planning_ticks.saturating_add(1);
        match is_its_turn(turn, PAUSE_SECONDS) {
            true => self.plan_far(turn, goal, u32::MAX),
            false => is_first_try && self.plan_far(turn, goal, QUICK_WORK),
        }
    }

    /// Its far route, if that will do for a goal. While the end is still a long walk away, a goal
    /// that has only shifted waits for the hunter's turn, or one just behind a wall would pin it down.
    pub(super) fn far_route_for(&self, turn: &Turn<'_>, goal: Vec3) -> Option<FarRoute> {
        let has_only_shifted = self.goal.is_some_and(|planned| planned.is_within(MOST_DRIFT, goal));
        self.far.filter(|far| {
            self.is_for(turn, goal)
                || far.via != far.end && has_only_shifted && !is_its_turn(turn, PAUSE_SECONDS)
        })
    }

    /// Keeps a far route usable for a `step`. False while it waits to plan again.
    pub(super) fn has_far_route(
        &mut self,
        turn: &mut Turn<'_>,
        far: FarRoute,
        goal: Vec3,
        step: Scalar,
    ) -> bool {
        let is_current = self.version == turn.nav().version();
        let has_leg = self.has_leg(turn);
        if is_current && (has_leg || self.end.is_some()) {
            true
        } else if has_leg && self.is_open_for(turn, step) {
            if is_its_turn(turn, REVIEW_SECONDS) {
                self.review(turn, far, goal);
            }
            true
        } else if !is_current && (has_leg || turn.position == far.end) {
            is_its_turn(turn, PAUSE_SECONDS) && self.plan_far(turn, goal, u32::MAX)
        } else if turn.position == far.via {
            let nav = turn.nav();
            let next = turn.workspace.planner.next_outline(nav, far.via, goal, far.rest);
            next.is_some_and(|next| self.take_outline(turn, goal, next))
        } else {
            self.go_on(turn, far) || self.plan_far(turn, goal, u32::MAX)
        }
    }

    /// What is worth keeping of a far route that has fallen short, once the walk is over. A hunter
    /// that is shut out of its post tries again at every change of level, and this has it wait its turn.
    pub(super) fn shut_out(&self) -> Option<Self> {
        let far = self.far.filter(|far| far.via == far.end && Some(far.end) != self.goal)?;
        Some(Self { goal: self.goal, version: self.version, far: Some(far), ..Self::default() })
    }

    /// Plans the rest of a stretch that had too many corners to keep.
    fn go_on(&mut self, turn: &mut Turn<'_>, far: FarRoute) -> bool {
        let Self { goal, version, .. } = *self;
        let goes_on = goal.is_some_and(|goal| self.take_stretch(turn, goal, far, STRETCH_WORK));
        // What lies beyond the stretch has not been looked at.
        self.version = version;
        goes_on
    }

    /// Allows for a change of level. One that is far from its goal keeps to a stretch that is still
    /// open, since it will plan again at the end of it.
    fn review(&mut self, turn: &mut Turn<'_>, far: FarRoute, goal: Vec3) {
        let nav = turn.nav();
        self.version = nav.version();
        let planned = self.goal.unwrap_or(goal);
        let is_near = turn.position.is_within(turn.nav().resolution() * NEAR_CELLS, planned);
        let ends_elsewhere = (is_near || far.via == far.end)
            && turn.workspace.planner.end_of_route(nav, turn.position, planned) != far.end;
        if ends_elsewhere || !self.is_open_for(turn, Scalar::MAX) {
            self.plan_far(turn, goal, u32::MAX);
        } else if is_near
            && let Some(new) = outline(turn, planned, LOOK_WORK)
            // Only a certain gain counts, or two ways of one length could each win in turn.
            && new.to_via + new.rest < turn.position.distance(far.via) + far.rest
        {
            self.take_outline(turn, planned, new);
        }
    }

    fn plan_far(&mut self, turn: &mut Turn<'_>, goal: Vec3, work: u32) -> bool {
        outline(turn, goal, work).is_some_and(|outline| self.take_outline(turn, goal, outline))
    }

    fn take_outline(&mut self, turn: &mut Turn<'_>, goal: Vec3, outline: Outline) -> bool {
        let Outline { via, end, rest, .. } = outline;
        self.take_stretch(turn, goal, FarRoute { via, end, rest }, u32::MAX)
    }

    /// False, and no change, if that much work finds no way to the end of the stretch.
    fn take_stretch(&mut self, turn: &mut Turn<'_>, goal: Vec3, far: FarRoute, work: u32) -> bool {
        let nav = turn.nav();
        let points = if turn.position == far.via || nav.can_follow(turn.position, far.via) {
            core::slice::from_ref(&far.via)
        } else {
            match turn.workspace.planner.plan(nav, turn.position, far.via, work) {
                Some(route) if route.reaches_goal => &route.waypoints,
                _ => return false,
            }
        };
        let end = Some(far.end).filter(|&end| end == far.via);
        let corners = &points[..points.len() - usize::from(end.is_some())];
        *self = Self { far: Some(far), ..Self::along(nav, goal, corners, end) };
        true
    }
}
