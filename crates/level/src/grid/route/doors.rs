//! The best way for a walker that can open doors: how far it is, and which door comes first.

use earwitness_core::{Scalar, Vec3};

use super::costs::{STRAIGHT, Toll, Tolls, octile};
use super::ends::Ends;
use super::far::FarSearch;
use super::frontier::{Manner, Stage};
use super::vicinity::Vicinity;
use crate::grid::Grid;
use crate::grid::cells::Plane;
use crate::grid::coordinates::Square;
use crate::grid::line::{BLOCKED, Corners, walk};
use crate::nav::{Doorstep, Way};
use crate::{Cell, View};

/// A goal in a shut door is reached from beside any of its cells that is this near.
const DOOR_REACH: u32 = 4;

/// A search that has taken this many portals first makes sure that there is a way.
const HOPEFUL_PORTALS: u32 = 256;
/// A walk this short is worked out again cell by cell, as portals can put it out by a few.
const SHORT_WALK: u64 = 128 * STRAIGHT;
/// The most cells that are searched for that: all of a two-storey house.
const MOST_CELLS: u32 = 4_096;

impl FarSearch {
    /// `doors` has a toll for every shut door, and `tolls` for those that the walker can open.
    pub(crate) fn way(
        &mut self,
        grid: &Grid,
        [from, to]: [Vec3; 2],
        doors: Tolls<'_>,
        tolls: Tolls<'_>,
    ) -> Option<Way> {
        if let Some(to) = grid.straight_walk(from, to) {
            return Some(Way { metres: from.distance(to), first_door: None });
        }
        let ends = Ends::new(grid, from, to)?;
        let in_door = ends.goal.is_none().then(|| grid.door_at_goal(to, doors)).flatten();
        let nearest = || Vicinity::new(grid, ends.aim.0, ends.aim.1).nearest();
        let goal = ends.goal_cell().or(in_door.map(|(cell, _)| cell)).or_else(nearest)?;
        let goal_door = |cell: Cell| {
            let apart = cell.column.abs_diff(goal.column).max(cell.row.abs_diff(goal.row));
            let (_, toll) = in_door.filter(|_| cell.floor == goal.floor && apart <= DOOR_REACH)?;
            doors(cell).filter(|it| it.door == toll.door)
        };
        let tolls = &|cell| goal_door(cell).or_else(|| tolls(cell));

        self.find_trail(grid, ends.seeds(grid), goal, tolls)?;

        let is_goal_door = |it: &Stage| !grid.is_walkable(it.cell) && goal_door(it.cell).is_some();
        let mut trail = self.trail.split(is_goal_door).next()?;
        if let [.., before_last, _] = trail
            && ends.stairs_goal.is_some_and(|(far_end, _)| far_end == before_last.cell)
        {
            trail = &trail[..trail.len() - 1];
        }
        let end = ends.stairs_goal.or(ends.goal).map(|(_, point)| point);
        let metres = grid.taut_length(from, trail, end);
        Some(Way { metres, first_door: grid.first_doorstep(trail, tolls) })
    }

    fn find_trail(
        &mut self,
        grid: &Grid,
        seeds: [(Cell, u64); 2],
        goal: Cell,
        tolls: Tolls<'_>,
    ) -> Option<()> {
        let Self { reach, frontier, trail } = self;
        let mut search =
            |most| grid.search_portals(frontier, seeds, goal, tolls, Manner::Exact, most);
        let last = search(HOPEFUL_PORTALS).or_else(|| {
            reach.joins_with(grid, [seeds[0].0, goal], tolls).then(|| search(u32::MAX))?
        })?;
        frontier.write_trail(last, trail);
        let length: u64 = trail.windows(2).map(|leg| octile(leg[0].cell, leg[1].cell)).sum();
        if length <= SHORT_WALK
            && let Some(last) = grid.search_cells(frontier, seeds, goal, tolls, MOST_CELLS)
        {
            frontier.write_trail(last, trail);
        }
        Some(())
    }
}

impl Grid {
    /// The cell of a shut door that a point is in, or side-on would drop to if the door were open.
    fn door_at_goal(&self, point: Vec3, doors: Tolls<'_>) -> Option<(Cell, Toll)> {
        let top = self.cell_at(point)?;
        let drop = if self.plan().view == View::Side { DOOR_REACH } else { 0 };
        let cells = (top.row..=top.row + drop).map(|row| Cell { row, ..top });
        let mut shut = cells.take_while(|&cell| !self.is_walkable(cell));
        shut.find_map(|cell| Some((cell, doors(cell)?)))
    }

    /// The cost of a trail in metres, with its corners cut wherever there is a straight walk.
    fn taut_length(&self, from: Vec3, trail: &[Stage], end: Option<Vec3>) -> Scalar {
        let mut metres = Scalar::ZERO;
        let mut anchor = from;
        let mut last = (from, 0);
        for stage in trail {
            let point = self.centre(stage.cell);
            if !self.can_walk_straight(anchor, point) {
                metres += anchor.distance(last.0);
                anchor = last.0;
                if !self.can_walk_straight(anchor, point) {
                    metres += self.placement().metres((stage.cost - last.1) as i64);
                    anchor = point;
                }
            }
            last = (point, stage.cost);
        }
        let end = end.unwrap_or(last.0);
        let bend = if self.can_walk_straight(anchor, end) { end } else { last.0 };
        metres + anchor.distance(bend) + bend.distance(end)
    }

    fn first_doorstep(&self, trail: &[Stage], tolls: Tolls<'_>) -> Option<Doorstep> {
        let shut = |it: &Stage| tolls(it.cell).filter(|_| !self.is_walkable(it.cell));
        let (at, door) = (0..).zip(trail).find_map(|(at, it)| Some((at, shut(it)?.door)))?;
        let (before, rest) = trail.split_at(at);
        let beyond = rest.iter().find(|it| shut(it).is_none_or(|toll| toll.door != door));
        let [near, far] = [before.last()?, beyond.or(rest.last())?].map(|it| self.centre(it.cell));
        Some(Doorstep { door, near, far })
    }

    /// Whether a cell would be walkable, given the index of the material in each.
    pub(crate) fn would_be_walkable(&self, cell: Cell, material_in: impl Fn(Cell) -> u8) -> bool {
        self.layout.cell_data(cell, material_in).planes >> Plane::Walk as u8 & 1 == 0
    }

    /// The first cell under a leg that is `wanted`. Between floors, only its ends are on cells.
    pub(crate) fn first_cell_under(
        &self,
        from: Vec3,
        to: Vec3,
        is_wanted: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let [start, end] = [self.cell_at(from)?, self.cell_at(to)?];
        if start.floor != end.floor {
            return [start, end].into_iter().find(|&cell| is_wanted(cell));
        }
        let found = core::cell::Cell::new(None);
        let density = |square: Square, _| {
            let cell = Some(square.on(start.floor)).filter(|&cell| is_wanted(cell));
            found.set(found.get().or(cell));
            if cell.is_some() { BLOCKED } else { Scalar::ZERO }
        };
        let inside = |point, cell| self.placement().spot(point).nudged_into(Square::of(cell));
        walk(inside(from, start), inside(to, end), Corners::Avoid, density).err()?;
        found.get()
    }
}
