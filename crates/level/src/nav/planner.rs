//! Walking routes, planned with a bounded amount of work at a time.

use alloc::vec::Vec;
use core::fmt;

use earwitness_core::Vec3;

use crate::Level;
use crate::grid::{Cached, RouteSearch, WaySearch};

/// The most unfinished searches that a planner keeps. Past this they cost time, never correctness.
const MOST_SEARCHES: usize = 4_096;
/// The most large searches whose memory is kept for the next. A rush of plans gives back the rest.
const MOST_SPARE_SEARCHES: usize = 64;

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

/// Plans routes a little at a time, for any number of walkers.
///
/// It is scratch space: it remembers unfinished searches to save repeating them, and gives the same
/// answers without them.
#[derive(Clone, Default)]
pub struct Planner {
    /// Whose each search is. `None` once its route has been handed over, unless it is kept.
    owners: Vec<Option<u64>>,
    searches: Vec<Cached<RouteSearch>>,
    pub(super) ways: WaySearch,
}

impl fmt::Debug for Planner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unfinished = self.owners.iter().flatten().count();
        f.debug_struct("Planner").field("unfinished", &unfinished).finish_non_exhaustive()
    }
}

impl Planner {
    /// [`Level::route`], or `None` if finding it takes more than `work` units, each about one step
    /// of the search.
    ///
    /// The answer depends only on the level, the points and `work`. Ask again each tick with the
    /// same `key`, such as the walker's id, and more work: only the new work is done.
    pub fn plan(
        &mut self,
        level: &Level,
        key: u64,
        from: Vec3,
        to: Vec3,
        work: u32,
    ) -> Option<&Route> {
        self.run(level, key, [from, to], work, false)
    }

    /// The same for a question that is asked on every tick. The finished search is kept too, so it
    /// costs nothing more until the level or an end changes.
    pub fn keep_planning(
        &mut self,
        level: &Level,
        key: u64,
        ends: [Vec3; 2],
        work: u32,
    ) -> Option<&Route> {
        self.run(level, key, ends, work, true)
    }

    fn run(
        &mut self,
        level: &Level,
        key: u64,
        ends: [Vec3; 2],
        work: u32,
        is_kept: bool,
    ) -> Option<&Route> {
        let slot = self.slot(key);
        let search = self.searches[slot].get(&level.grid, ends);
        let route = search.run(&level.grid, work, slot < MOST_SPARE_SEARCHES);
        self.owners[slot] = (is_kept || route.is_none()).then_some(key);
        route
    }

    fn slot(&mut self, key: u64) -> usize {
        let owned_by = |owner| self.owners.iter().position(|&it| it == owner);
        owned_by(Some(key)).or_else(|| owned_by(None)).unwrap_or_else(|| {
            if self.owners.len() == MOST_SEARCHES {
                return (key % MOST_SEARCHES as u64) as usize;
            }
            self.owners.push(None);
            self.searches.push(Default::default());
            self.owners.len() - 1
        })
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
        Planner::default().plan(self, 0, from, to, u32::MAX).cloned().unwrap_or_default()
    }
}
