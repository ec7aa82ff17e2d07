//! Who hears a noise, by an eight-way search that cuts no corners.

use bracket_pathfinding::prelude::{BaseMap, DijkstraMap};
use pathfinding::prelude::{astar, dijkstra_reach};
use smallvec::SmallVec;

use super::Line;
use crate::map::{Map, Point, cell};

const STEPS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
const AXIS: u32 = 128;
const DIAGONAL: u32 = 181;
/// With more hidden listeners than this, one flood is quicker than a search for each.
const MOST_SEARCHES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Strategy {
    /// `pathfinding`'s Dijkstra, stopped once it has found everyone.
    Flood,
    /// `bracket-pathfinding`'s Dijkstra map, on a window the size of the reach.
    Bracket,
    /// A ray to each listener, then `pathfinding`'s A* or its flood for the hidden.
    RayThenSearch,
    /// A ray to each listener, then the Dijkstra map if any is hidden.
    RayThenBracket,
}

impl Strategy {
    pub(crate) const ALL: [Self; 4] =
        [Self::Flood, Self::Bracket, Self::RayThenSearch, Self::RayThenBracket];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Flood => "`pathfinding` flood",
            Self::Bracket => "`bracket-pathfinding`",
            Self::RayThenSearch => "ray, then A* or flood",
            Self::RayThenBracket => "ray, then `bracket`",
        }
    }
}

/// For each cell, a bit for each of the [`STEPS`] that can be taken from it.
struct Exits<'a> {
    map: &'a Map,
    masks: Vec<u8>,
}

impl Exits<'_> {
    #[inline]
    fn steps(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let mut mask = self.masks[index];
        std::iter::from_fn(move || {
            let step = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(step)
        })
    }

    #[inline]
    fn neighbours(&self, index: u32) -> impl Iterator<Item = (u32, u32)> + use<> {
        let columns = self.map.columns;
        self.steps(index as usize).map(move |step| {
            let (x, z) = STEPS[step];
            (index.wrapping_add_signed(z * columns + x), if step < 4 { AXIS } else { DIAGONAL })
        })
    }
}

/// The part of a map that a Dijkstra map covers.
struct Window<'a> {
    exits: &'a Exits<'a>,
    first: (i32, i32),
    columns: i32,
}

impl Window<'_> {
    fn index(&self, (x, z): (i32, i32)) -> usize {
        ((z - self.first.1) * self.columns + x - self.first.0) as usize
    }
}

impl BaseMap for Window<'_> {
    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let x = index as u32 % self.columns as u32;
        let z = index as u32 / self.columns as u32;
        let on_map = self.exits.map.index((self.first.0 + x as i32, self.first.1 + z as i32));
        let mut exits = SmallVec::new();
        for step in self.exits.steps(on_map) {
            let (x, z) = STEPS[step];
            let length = if step < 4 { 1.0 } else { std::f32::consts::SQRT_2 };
            exits.push((index.wrapping_add_signed((z * self.columns + x) as isize), length));
        }
        exits
    }
}

pub(crate) struct Ears<'a> {
    exits: Exits<'a>,
    hidden: Vec<(i32, i32)>,
    /// The listeners in each cell that a flood is looking for.
    wanted: Vec<u16>,
}

impl<'a> Ears<'a> {
    pub(crate) fn new(map: &'a Map) -> Self {
        let mask = |index: i32| {
            let x = index % map.columns;
            let z = index / map.columns;
            STEPS.iter().rev().fold(0, |mask, (along, down)| {
                let cells = [(x + along, z + down), (x + along, z), (x, z + down)];
                mask << 1 | u8::from(cells.into_iter().all(|cell| map.is_open(cell)))
            })
        };
        let masks = (0..map.columns * map.rows).map(mask).collect();
        Self { exits: Exits { map, masks }, hidden: Vec::new(), wanted: vec![0; map.open.len()] }
    }

    /// How many of the listeners near a noise it reaches.
    pub(crate) fn hear(
        &mut self,
        strategy: Strategy,
        (origin, reach): (Point, u16),
        near: &[(Point, u32)],
    ) -> usize {
        let map = self.exits.map;
        let origin = cell(origin);
        let casts_rays = matches!(strategy, Strategy::RayThenSearch | Strategy::RayThenBracket);
        let is_hidden = |&to: &_| !(casts_rays && Line::WalkGrid.is_clear(map, origin, to));
        self.hidden.clear();
        self.hidden.extend(near.iter().map(|listener| cell(listener.0)).filter(is_hidden));
        let found = match strategy {
            _ if self.hidden.is_empty() => 0,
            Strategy::RayThenSearch if self.hidden.len() <= MOST_SEARCHES => {
                self.hidden.iter().filter(|&&to| self.search(origin, to, reach)).count()
            }
            Strategy::Flood | Strategy::RayThenSearch => self.flood(origin, reach),
            Strategy::Bracket | Strategy::RayThenBracket => self.bracket(origin, reach.into()),
        };
        near.len() - self.hidden.len() + found
    }

    fn flood(&mut self, origin: (i32, i32), reach: u16) -> usize {
        let map = self.exits.map;
        self.hidden.iter().for_each(|&cell| self.wanted[map.index(cell)] += 1);
        let mut found = 0;
        for item in dijkstra_reach(&(map.index(origin) as u32), |&it| self.exits.neighbours(it)) {
            if item.total_cost > u32::from(reach) * AXIS || found == self.hidden.len() {
                break;
            }
            found += usize::from(self.wanted[item.node as usize]);
        }
        self.hidden.iter().for_each(|&cell| self.wanted[map.index(cell)] = 0);
        found
    }

    fn search(&self, from: (i32, i32), to: (i32, i32), reach: u16) -> bool {
        let map = self.exits.map;
        let most = u32::from(reach) * AXIS;
        let left = |index: u32| {
            let x = (index % map.columns as u32).abs_diff(to.0 as u32);
            let z = (index / map.columns as u32).abs_diff(to.1 as u32);
            x.max(z) * AXIS + x.min(z) * (DIAGONAL - AXIS)
        };
        // A direct step to the goal that is just too long makes A* give up at the reach.
        let start = map.index(from) as u32;
        let goal = map.index(to) as u32;
        let give_up = |index| (index == start).then_some((goal, most + 1));
        let neighbours = |&index: &u32| self.exits.neighbours(index).chain(give_up(index));
        astar(&start, neighbours, |&it| left(it), |&it| it == goal).is_some_and(|way| way.1 <= most)
    }

    fn bracket(&self, origin: (i32, i32), reach: i32) -> usize {
        let map = self.exits.map;
        let radius = reach + 1;
        let first = ((origin.0 - radius).max(0), (origin.1 - radius).max(0));
        let columns = (origin.0 + radius + 1).min(map.columns) - first.0;
        let rows = (origin.1 + radius + 1).min(map.rows) - first.1;
        let window = Window { exits: &self.exits, first, columns };
        let start = window.index(origin);
        let depth = reach as f32 + 0.001;
        let mut field = DijkstraMap::new_empty(columns, rows, depth);
        field.map[start] = 0.0;
        DijkstraMap::build(&mut field, &[start], &window);
        self.hidden.iter().filter(|&&cell| field.map[window.index(cell)] < depth).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_strategy_goes_round_a_wall_and_no_farther_than_the_reach() {
        // Down three cells, across two and up three.
        let map = Map::new("", [3, 4], |(x, z)| x != 1 || z == 3);
        let mut ears = Ears::new(&map);
        let near = [([2.5, 0.5], 0), ([0.5, 2.5], 1)];
        for strategy in Strategy::ALL {
            let reached = [7, 8].map(|reach| ears.hear(strategy, ([0.5, 0.5], reach), &near));
            assert_eq!(reached, [1, 2], "{strategy:?}");
        }
    }
}
