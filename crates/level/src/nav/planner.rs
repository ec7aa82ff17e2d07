//! Walking routes: near ones whole, and far ones a stretch at a time.

use alloc::vec::Vec;
use core::fmt;

use earwitness_core::{Scalar, Vec3};

use crate::Level;
use crate::grid::{FarSearch, RouteSearch};

/// The work after which a whole route is worth a check that its goal can be reached.
const HOPEFUL_WORK: u32 = 4_096;

/// A way to walk from one point to another, or as near to it as there is a way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The points to walk to in turn, without the start. Each leg is a clear straight line or a
    /// link, and each point but the last is the centre of a cell. Empty if the start has no
    /// walkable cell within about 30.
    pub waypoints: Vec<Vec3>,
    /// Whether the last waypoint is the goal itself.
    pub reaches_goal: bool,
}

/// A far route, of which only the first stretch is worth planning yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// Where that stretch ends: `end`, or else a corner on the way. It is near enough that
    /// [`Planner::plan`] needs no limit on its work, unless [`Nav::can_follow`](super::Nav::can_follow)
    /// says that it is one leg away.
    pub via: Vec3,
    /// The goal, or the nearest place to it that can be reached.
    pub end: Vec3,
    /// About the metres to `via`.
    pub to_via: Scalar,
    /// About the metres from there to `end`.
    pub rest: Scalar,
}

/// Plans routes for any number of walkers.
///
/// It is scratch space. Each answer depends only on the level and the arguments, and no search is
/// kept from one call to the next.
#[derive(Clone, Default)]
pub struct Planner {
    near: RouteSearch,
    pub(super) far: FarSearch,
}

impl fmt::Debug for Planner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner").finish_non_exhaustive()
    }
}

impl Planner {
    /// [`Level::route`], or `None` if finding it takes more than `work` units, each about one step
    /// of the search.
    pub fn plan(&mut self, level: &Level, from: Vec3, to: Vec3, work: u32) -> Option<&Route> {
        self.near.restart(from, to);
        self.near.run(&level.grid, work)
    }

    /// A route in outline, which is near the shortest. `None` if finding it takes more than `work`
    /// units, each about one step of a search over a coarse map.
    pub fn outline(&mut self, level: &Level, from: Vec3, to: Vec3, work: u32) -> Option<Outline> {
        self.far.outline(&level.grid, [from, to], work)
    }

    /// The same, with no limit, from the `via` of an outline that had `rest` metres left. A walker
    /// that goes on in this way is sure to come to the end.
    pub fn next_outline(
        &mut self,
        level: &Level,
        via: Vec3,
        to: Vec3,
        rest: Scalar,
    ) -> Option<Outline> {
        self.far.next_outline(&level.grid, [via, to], rest)
    }

    /// Where a route would end, found with no search for the way.
    pub fn end_of_route(&mut self, level: &Level, from: Vec3, to: Vec3) -> Vec3 {
        self.far.end_of_route(&level.grid, from, to)
    }
}

impl Level {
    /// The way that a hunter would walk from one point to another.
    ///
    /// A goal that cannot be reached gives a route to the nearest cell that can, on its own floor
    /// if possible. A start in a blocked cell first steps to the nearest walkable one, and one
    /// partway along a link takes it to the better end. A goal partway along a link is reached on
    /// the link's line. In a side view, an end in mid-air drops to the ground below it.
    pub fn route(&self, from: Vec3, to: Vec3) -> Route {
        let mut planner = Planner::default();
        if planner.plan(self, from, to, HOPEFUL_WORK).is_none() {
            planner.near.skip_vain_search(&self.grid, &mut planner.far);
        }
        planner.near.run(&self.grid, u32::MAX).cloned().unwrap_or_default()
    }
}
