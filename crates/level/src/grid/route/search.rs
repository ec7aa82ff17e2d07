//! One request for a route, worked on a step at a time.

use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};

use super::jump::{Jumps, Progress};
use super::vicinity::Vicinity;
use crate::grid::Grid;
use crate::grid::cached::Work;
use crate::grid::coordinates::Spot;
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
    /// The cell to start from, twice, or the two ends of the link that the walker is on.
    starts: [Cell; 2],
    /// The cell to end in and the point to end at, if there is a way there.
    goal: Option<(Cell, Vec3)>,
    /// For a goal partway along a link: the end that `goal` is not, and the point on its line.
    stairs_goal: Option<(Cell, Vec3)>,
    jumps: Jumps,
    /// The points still to be kept or skipped, the next one last.
    slack: Vec<Vec3>,
    route: Route,
}

impl Work for RouteSearch {
    /// Where from, and where to.
    type Question = [Vec3; 2];

    fn restart(&mut self, _: &Grid, [from, to]: Self::Question) {
        self.from = from;
        self.to = to;
        self.stage = Stage::New;
        self.spent = 0;
        self.stairs_goal = None;
        self.route.waypoints.clear();
        self.slack.clear();
    }
}

impl RouteSearch {
    /// The route, if all the steps to it come to no more than `work`. Once it is found, the memory
    /// of a large search is kept only if asked for.
    pub(crate) fn run(&mut self, grid: &Grid, work: u32, keeps_memory: bool) -> Option<&Route> {
        while self.stage != Stage::Done && self.spent < work {
            let units = match self.stage {
                Stage::New => self.begin(grid),
                Stage::Searching => self.search(grid),
                Stage::Pulling | Stage::Done => self.pull(grid),
            };
            self.spent = self.spent.saturating_add(units);
        }
        if self.stage == Stage::Done && !keeps_memory {
            self.jumps.shrink();
        }
        (self.stage == Stage::Done && self.spent <= work).then_some(&self.route)
    }

    fn finish(&mut self) {
        self.route.reaches_goal = self.route.waypoints.last() == Some(&self.to);
        self.stage = Stage::Done;
    }

    fn begin(&mut self, grid: &Grid) -> u32 {
        let work = line_work(grid, self.from, self.to);
        let goal_stairs = grid.stairs_below(self.to, Scalar::ZERO);
        let to = goal_stairs.map_or(self.to, |stairs| stairs.point);
        if grid.can_walk_straight(self.from, to) {
            self.route.waypoints.push(to);
            self.finish();
            return work;
        }
        let stairs = grid.stairs_at(self.from).map(|stairs| grid.open_ends(stairs));
        let starts = stairs.or_else(|| grid.start_of_walk(self.from).map(|start| [start; 2]));
        let Some(starts @ [start, _]) = starts else {
            self.finish();
            return work + VICINITY_WORK;
        };
        self.starts = starts;
        self.goal = self.choose_goal(grid, start);
        if let Some(stairs) = goal_stairs {
            // The way to the nearer end either comes along the link, or goes on along it.
            let mut ends = grid.open_ends(stairs);
            ends.sort_by_key(|&end| grid.centre(end).distance(stairs.point));
            self.goal = Some((ends[0], grid.centre(ends[0])));
            self.stairs_goal = Some((ends[1], stairs.point));
        }
        let (floor, spot) = self.aim(grid);
        let wanted = self.goal.map_or(spot.square().on(floor), |(cell, _)| cell);
        let mut vicinity = Vicinity::new(grid, floor, spot);
        let mut target = self.goal.map(|(cell, _)| cell).or_else(|| vicinity.nearest());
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
        self.jumps.restart(cell, self.aim(grid));
        for start in self.starts {
            let metres = self.from.distance(grid.centre(start));
            self.jumps.seed(start, grid.placement().units(metres).unsigned_abs());
        }
    }

    /// `to` if a hunter can be there, or in a side view where it would land from there.
    fn choose_goal(&self, grid: &Grid, start: Cell) -> Option<(Cell, Vec3)> {
        let place = grid.placement().place(self.to)?;
        if let Some(square) = grid.footing(place.floor, place.spot) {
            return Some((square.on(place.floor), self.to));
        }
        let cell = grid.landing(&place)?;
        let is_level = cell.row == start.row && grid.stands(self.from).is_some();
        let z = if is_level { self.from.z } else { grid.centre(cell).z };
        Some((cell, Vec3 { z, ..self.to }))
    }

    /// The floor and spot to get as near to as possible.
    fn aim(&self, grid: &Grid) -> (u32, Spot) {
        let place = grid.placement().nearest_place(self.goal.map_or(self.to, |(_, point)| point));
        (place.floor, place.spot)
    }

    fn search(&mut self, grid: &Grid) -> u32 {
        let (progress, work) = self.jumps.step(grid);
        match progress {
            Progress::Searching => {}
            Progress::Exhausted(nearest) => self.head_for(grid, nearest),
            Progress::Found(node) => {
                let last = self.jumps.trail(node).next();
                self.slack.extend(self.goal.filter(|goal| Some(goal.0) == last).map(|goal| goal.1));
                self.slack.extend(self.jumps.trail(node).map(|cell| grid.centre(cell)));
                self.slack.dedup();
                self.stairs_goal.take_if(|_| self.goal.map(|goal| goal.0) != last);
                let before_last = self.jumps.trail(node).nth(1);
                if self.stairs_goal.is_some_and(|(far_end, _)| Some(far_end) == before_last) {
                    self.slack.remove(0);
                }
                // Nobody steps off the side of the stairs.
                if self.starts[0] != self.starts[1] {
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
            self.route.waypoints.extend(self.stairs_goal.map(|(_, point)| point));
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
