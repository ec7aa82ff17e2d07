//! One request for a route, worked on a step at a time.

use alloc::vec::Vec;

use earwitness_core::Vec3;

use super::ends::Ends;
use super::far::FarSearch;
use super::jump::{Jumps, Progress};
use super::vicinity::Vicinity;
use crate::grid::Grid;
use crate::{Cell, Route};

/// The units of work in one look at the vicinity of a goal.
const VICINITY_WORK: u32 = 16;
/// The most closed rooms round a goal that are ruled out before the map is searched.
const MOST_ROOMS: u32 = 8;

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    New,
    Searching,
    Pulling,
    Done,
}

#[derive(Clone, Default)]
pub(crate) struct RouteSearch {
    from: Vec3,
    to: Vec3,
    stage: Stage,
    spent: u32,
    ends: Ends,
    jumps: Jumps,
    /// The points still to be kept or skipped, the next one last.
    slack: Vec<Vec3>,
    route: Route,
}

impl RouteSearch {
    pub(crate) fn restart(&mut self, from: Vec3, to: Vec3) {
        self.from = from;
        self.to = to;
        self.stage = Stage::New;
        self.spent = 0;
        self.route.waypoints.clear();
        self.slack.clear();
    }

    /// The route, if all the steps to it since the restart come to no more than `work`.
    pub(crate) fn run(&mut self, grid: &Grid, work: u32) -> Option<&Route> {
        while self.stage != Stage::Done && self.spent < work {
            let units = match self.stage {
                Stage::New => self.begin(grid),
                Stage::Searching => self.search(grid),
                Stage::Pulling | Stage::Done => self.pull(grid),
            };
            self.spent = self.spent.saturating_add(units);
        }
        (self.stage == Stage::Done && self.spent <= work).then_some(&self.route)
    }

    /// If the search is for a cell that cannot be reached, turns it to the one that it would settle
    /// for once it had been everywhere.
    pub(crate) fn skip_vain_search(&mut self, grid: &Grid, far: &mut FarSearch) {
        let Ends { starts: [start, _], aim, .. } = self.ends;
        let goal = self.jumps.goal;
        // An aim on the edge of a cell is as near to two, and which is taken depends on the search.
        if self.stage == Stage::Searching
            && !aim.1.is_on_grid_line()
            && !(grid.is_walkable(goal) && far.reach.joins(grid, start, goal))
        {
            self.head_for(grid, far.reach.nearest(grid, start, aim));
        }
    }

    fn finish(&mut self) {
        self.route.reaches_goal = self.route.waypoints.last() == Some(&self.to);
        self.stage = Stage::Done;
    }

    fn begin(&mut self, grid: &Grid) -> u32 {
        let work = line_work(grid, self.from, self.to);
        if let Some(to) = grid.straight_walk(self.from, self.to) {
            self.route.waypoints.push(to);
            self.finish();
            return work;
        }
        let Some(ends) = Ends::new(grid, self.from, self.to) else {
            self.finish();
            return work + VICINITY_WORK;
        };
        self.ends = ends;
        let start = ends.starts[0];
        let (floor, spot) = ends.aim;
        let wanted = ends.goal_cell().unwrap_or(spot.square().on(floor));
        let mut vicinity = Vicinity::new(grid, floor, spot);
        let mut target = ends.goal_cell().or_else(|| vicinity.nearest());
        let mut rooms = 0;
        while rooms < MOST_ROOMS && target.is_some_and(|cell| vicinity.rule_out(cell, start)) {
            target = vicinity.nearest();
            rooms += 1;
        }
        self.head_for(grid, target.unwrap_or(wanted));
        self.stage = Stage::Searching;
        work + VICINITY_WORK * (1 + rooms)
    }

    fn head_for(&mut self, grid: &Grid, cell: Cell) {
        self.jumps.restart(cell, self.ends.aim);
        for (start, cost) in self.ends.seeds(grid) {
            self.jumps.seed(start, cost);
        }
    }

    fn search(&mut self, grid: &Grid) -> u32 {
        let (progress, work) = self.jumps.step(grid);
        match progress {
            Progress::Searching => {}
            Progress::Exhausted(nearest) => self.head_for(grid, nearest),
            Progress::Found(node) => {
                let last = self.jumps.trail(node).next();
                self.slack
                    .extend(self.ends.goal.filter(|goal| Some(goal.0) == last).map(|goal| goal.1));
                self.slack.extend(self.jumps.trail(node).map(|cell| grid.centre(cell)));
                self.slack.dedup();
                self.ends.stairs_goal.take_if(|_| self.ends.goal.map(|goal| goal.0) != last);
                let before_last = self.jumps.trail(node).nth(1);
                if self.ends.stairs_goal.is_some_and(|(far_end, _)| Some(far_end) == before_last) {
                    self.slack.remove(0);
                }
                // Nobody steps off the side of the stairs.
                if self.ends.starts[0] != self.ends.starts[1] {
                    self.route.waypoints.extend(self.slack.pop());
                }
                self.stage = Stage::Pulling;
            }
        }
        work
    }

    /// Keeps the next point, unless the one after it can be walked to straight.
    fn pull(&mut self, grid: &Grid) -> u32 {
        let anchor = self.route.waypoints.last().copied().unwrap_or(self.from);
        let point = self.slack.pop();
        let next = self.slack.last().copied();
        let Some(next) = next else {
            self.route.waypoints.extend(point);
            self.route.waypoints.extend(self.ends.stairs_goal.map(|(_, point)| point));
            self.finish();
            return 1;
        };
        if !grid.can_walk_straight(anchor, next) {
            self.route.waypoints.extend(point.filter(|&point| point != anchor));
        }
        line_work(grid, anchor, next)
    }
}

/// The units of work in testing a straight line. No line costs a hunter more than a moment.
fn line_work(grid: &Grid, from: Vec3, to: Vec3) -> u32 {
    let [from, to] = [from, to].map(|point| grid.placement().nearest_place(point).spot.square());
    1 + from.x.abs_diff(to.x).min(from.z.abs_diff(to.z)) / 32
}
