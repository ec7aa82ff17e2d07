//! Walking routes: near ones whole, and far ones a stretch at a time.

use alloc::vec::Vec;
use core::fmt;

use earwitness_core::{Scalar, Vec3};

use super::Nav;
use crate::Level;
use crate::grid::{FarSearch, RouteSearch};
use crate::mesh::MeshSearch;

/// The work after which a whole route is worth a check that its goal can be reached.
const HOPEFUL_WORK: u32 = 4_096;

/// A way to walk from one point to another, or as near to it as there is a way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The points to walk to in turn, without the start. Each leg is a clear straight line or a
    /// link. On a grid each point but the last is the centre of a cell, and on a mesh a leg stays
    /// within half a step of the ground. Empty if the start has nowhere to stand within about 30
    /// cells, or on a mesh 30 metres.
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
    pub(super) mesh: MeshSearch,
}

impl fmt::Debug for Planner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner").finish_non_exhaustive()
    }
}

impl Planner {
    /// [`Level::route`], or `None` if finding it takes more than `work` units, each about one step
    /// of the search. On a mesh its legs are straight only on the ground plan.
    pub fn plan<'a>(
        &mut self,
        nav: impl Into<Nav<'a>>,
        from: Vec3,
        to: Vec3,
        work: u32,
    ) -> Option<&Route> {
        let nav = nav.into();
        if let Some(ground) = nav.ground() {
            return self.mesh.plan(ground, from, to, work);
        }
        self.near.restart(from, to);
        self.near.run(nav.grid(), work)
    }

    /// A route in outline, which is near the shortest. `None` if finding it takes more than `work`
    /// units, each about one step of a search over a coarse map.
    pub fn outline<'a>(
        &mut self,
        nav: impl Into<Nav<'a>>,
        from: Vec3,
        to: Vec3,
        work: u32,
    ) -> Option<Outline> {
        let nav = nav.into();
        match nav.ground() {
            Some(ground) => self.mesh.outline(ground, [from, to], false, work),
            None => self.far.outline(nav.grid(), [from, to], work),
        }
    }

    /// The same, with no limit, from the `via` of an outline that had `rest` metres left. A walker
    /// that goes on in this way is sure to come to the end.
    pub fn next_outline<'a>(
        &mut self,
        nav: impl Into<Nav<'a>>,
        via: Vec3,
        to: Vec3,
        rest: Scalar,
    ) -> Option<Outline> {
        let nav = nav.into();
        let Some(ground) = nav.ground() else {
            return self.far.next_outline(nav.grid(), [via, to], rest);
        };
        let mut outline = |is_exact| self.mesh.outline(ground, [via, to], is_exact, u32::MAX);
        outline(false).filter(|it| it.rest < rest || it.via == it.end).or_else(|| outline(true))
    }

    /// Where a route would end, found with no search for the way.
    pub fn end_of_route<'a>(&mut self, nav: impl Into<Nav<'a>>, from: Vec3, to: Vec3) -> Vec3 {
        let nav = nav.into();
        match nav.ground() {
            Some(ground) => self.mesh.end_of_route(ground, from, to),
            None => self.far.end_of_route(nav.grid(), from, to),
        }
    }
}

impl Level {
    /// The way that a hunter would walk from one point to another.
    ///
    /// A goal that cannot be reached gives a route to the nearest cell that can, on its own floor
    /// if possible. A start in a blocked cell first steps to the nearest walkable one, and one
    /// partway along a link takes it to the better end. A goal partway along a link is reached on
    /// the link's line. In a side view, an end in mid-air drops to the ground below it.
    ///
    /// On a mesh it is for a body of the [default size](crate::BodySize). An end in mid-air drops to
    /// the ground below it, and one that is nearer to a wall than the body's radius is a short step
    /// from the rest. A goal counts as reached from no more than the body's height below it.
    pub fn route(&self, from: Vec3, to: Vec3) -> Route {
        Nav::of(self).route(from, to)
    }
}

impl Nav<'_> {
    /// [`Level::route`], for this body.
    pub fn route(self, from: Vec3, to: Vec3) -> Route {
        let mut planner = Planner::default();
        if let Some(ground) = self.ground() {
            let route = planner.mesh.plan(ground, from, to, u32::MAX).cloned().unwrap_or_default();
            return Route { waypoints: ground.draped(from, &route.waypoints), ..route };
        }
        if planner.plan(self, from, to, HOPEFUL_WORK).is_none() {
            planner.near.skip_vain_search(self.grid(), &mut planner.far);
        }
        planner.near.run(self.grid(), u32::MAX).cloned().unwrap_or_default()
    }
}
