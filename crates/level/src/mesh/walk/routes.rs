//! Routes over the ground and along links: whole, in outline, or only where they would end.

use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};

use super::cells::column_at;
use super::ground::{Ground, Spot};
use super::search::{Aim, NO_DOORS, Reach, Search, Tolls};
use crate::mesh::point::{METRE, Point, metres};
use crate::nav::{Outline, Route};

/// How far along a route its next place may be. It bounds the search for the way there.
const STRETCH: u64 = 48 * METRE as u64;
/// Farther than any point of a level is from any other.
const ANY_DISTANCE: i32 = 2_048 * METRE;

/// How many of a walk's first legs may be joined from the side.
const MOST_LEGS_CUT: usize = 3;

/// Where a walk starts.
#[derive(Clone, Copy)]
pub(super) enum Start {
    /// At a spot, or with a step to it.
    Ground { spot: Spot, is_step_away: bool },
    /// On one of the three parts of a link.
    Link { node: u32, part: usize },
}

impl Start {
    pub(super) fn node(self) -> u32 {
        match self {
            Self::Ground { spot, .. } => spot.tile,
            Self::Link { node, .. } => node,
        }
    }
}

/// Where a walk ends.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub(super) spot: Spot,
    /// The last point: at the spot, or a short step from it.
    pub(super) point: Vec3,
    pub(super) is_goal: bool,
}

/// A corner of a walk.
#[derive(Clone, Copy)]
pub(super) enum Corner {
    Ground(Spot),
    /// An end of the link that is this node.
    Link(u32, Point),
}

impl Ground<'_> {
    pub(super) fn start(self, from: Vec3) -> Option<Start> {
        if let Some((node, part)) = self.link_at(from) {
            return Some(Start::Link { node, part });
        }
        if let Some(footing) = self.footing(from) {
            return Some(Start::Ground {
                spot: footing.spot,
                is_step_away: footing.beside.is_some(),
            });
        }
        Some(Start::Ground { spot: self.way_out(from)?, is_step_away: true })
    }

    /// The place for a goal, whether or not there is a way to it.
    pub(super) fn end(self, to: Vec3) -> Option<End> {
        if let Some(footing) = self.footing(to) {
            return Some(End { spot: footing.spot, point: to, is_goal: true });
        }
        match self.dropped(to).and_then(|point| Some((point, self.footing(point)?.spot))) {
            Some((point, spot)) => Some(End { spot, point, is_goal: false }),
            None => self.way_out(to).map(|spot| self.short_of_goal(spot)),
        }
    }

    fn short_of_goal(self, spot: Spot) -> End {
        End { spot, point: self.point(spot), is_goal: false }
    }

    /// Has a walk that starts beside its first corner join one of its first legs farther on. If it
    /// stepped straight out from a wall, a walker that an ally presses against one would go to and fro.
    fn join_at_a_slant(self, from: Vec3, corners: &mut Vec<Corner>) {
        let legs = corners.windows(2).take(MOST_LEGS_CUT).map_while(|leg| match *leg {
            [Corner::Ground(start), Corner::Ground(end)] => {
                Some(self.joining_place(from, start, end))
            }
            _ => None,
        });
        if let Some((leg, place)) =
            legs.enumerate().filter_map(|(leg, place)| Some((leg, place?))).last()
        {
            corners.splice(..=leg, [Corner::Ground(place)]);
        }
    }

    pub(super) fn corner_point(self, corner: Corner) -> Vec3 {
        match corner {
            Corner::Ground(spot) => self.point(spot),
            Corner::Link(_, point) => self.world(point),
        }
    }

    /// The corners of a walk over some nodes, from its first spot to its last.
    pub(super) fn corners(self, start: Start, nodes: &[u32], end: Spot) -> Vec<Corner> {
        let mut corners = Vec::new();
        let mut spot = match start {
            Start::Ground { spot, .. } => Some(spot),
            Start::Link { .. } => None,
        };
        let mut first = 0;
        for (index, &node) in nodes.iter().enumerate() {
            let Some(link) = self.map.link(node) else { continue };
            let mut points = link.points;
            let mut tiles = link.tiles;
            let is_backwards = nodes[index + 1] != tiles[1];
            if is_backwards {
                points.reverse();
                tiles.reverse();
            }
            let passed = match start {
                Start::Link { part, .. } if index == 0 => {
                    if is_backwards {
                        2 - part
                    } else {
                        part
                    }
                }
                _ => 0,
            };
            if let Some(from) = spot {
                let foot = Spot::in_cell(tiles[0], column_at(points[0]));
                corners.extend(
                    self.taut(from, &nodes[first..index], foot).into_iter().map(Corner::Ground),
                );
            }
            corners.extend(points[1 + passed..3].iter().map(|&point| Corner::Link(node, point)));
            spot = Some(Spot::in_cell(tiles[1], column_at(points[3])));
            first = index + 1;
        }
        corners.extend(
            spot.into_iter()
                .flat_map(|from| self.taut(from, &nodes[first..], end))
                .map(Corner::Ground),
        );
        corners
    }
}

/// Scratch space for routes.
#[derive(Clone, Default)]
pub(crate) struct MeshSearch {
    pub(super) reach: Reach,
    pub(super) search: Search,
    route: Route,
}

impl MeshSearch {
    pub(crate) fn plan(
        &mut self,
        ground: Ground<'_>,
        from: Vec3,
        to: Vec3,
        work: u32,
    ) -> Option<&Route> {
        self.route = Route::default();
        if ground.can_walk_straight(from, to) {
            self.route = Route { waypoints: Vec::from([to]), reaches_goal: true };
        } else if let Some((start, end)) = self.ends(ground, from, to) {
            let nodes = self.nodes(ground, start, Aim::Hastily(end.spot.tile), NO_DOORS, work)?;
            let mut corners = ground.corners(start, &nodes, end.spot);
            if let Start::Ground { is_step_away: true, .. } = start {
                ground.join_at_a_slant(from, &mut corners);
            }
            let skipped = usize::from(matches!(start, Start::Ground { is_step_away: false, .. }));
            let mut waypoints: Vec<_> =
                corners[skipped..].iter().map(|&it| ground.corner_point(it)).collect();
            waypoints.pop_if(|last| last.flat().is_within(Scalar::ZERO, end.point.flat()));
            waypoints.push(end.point);
            waypoints.dedup();
            self.route = Route { waypoints, reaches_goal: end.is_goal };
        }
        Some(&self.route)
    }

    pub(crate) fn end_of_route(&mut self, ground: Ground<'_>, from: Vec3, to: Vec3) -> Vec3 {
        self.ends(ground, from, to).map_or(from, |(_, end)| end.point)
    }

    /// An outline that `is_exact` has less left after every stretch.
    pub(crate) fn outline(
        &mut self,
        ground: Ground<'_>,
        [from, to]: [Vec3; 2],
        is_exact: bool,
        work: u32,
    ) -> Option<Outline> {
        let direct =
            |end| Outline { via: end, end, to_via: from.distance(end), rest: Scalar::ZERO };
        if ground.can_walk_straight(from, to) {
            return Some(direct(to));
        }
        let Some((start, end)) = self.ends(ground, from, to) else { return Some(direct(from)) };
        let goal = end.spot.tile;
        let aim = if is_exact { Aim::Exactly(goal) } else { Aim::Hastily(goal) };
        self.run(ground, start, aim, NO_DOORS, work)?;
        let whole = self.search.cost(goal);
        let ahead = || {
            self.search
                .way_back(goal)
                .filter(|&it| it != start.node() && ground.map.link(it).is_none())
        };
        let via = ahead().find(|&node| self.search.cost(node) <= STRETCH).or(ahead().last());
        let (via, cost) = match via.filter(|&node| node != goal) {
            Some(node) => (ground.point(ground.centre(node)), self.search.cost(node)),
            None => (end.point, whole),
        };
        Some(Outline {
            via,
            end: end.point,
            to_via: metres(cost as i64),
            rest: metres((whole - cost) as i64),
        })
    }

    /// The start, and the goal or else the nearest place to it that can be reached.
    fn ends(&mut self, ground: Ground<'_>, from: Vec3, to: Vec3) -> Option<(Start, End)> {
        let start = ground.start(from)?;
        self.reach.spread(ground, start.node(), NO_DOORS);
        let is_reached = |tile| self.reach.has(ground, tile);
        let end = ground.end(to).filter(|end| is_reached(end.spot.tile)).or_else(|| {
            Some(ground.short_of_goal(ground.nearest(
                ground.local(to),
                ANY_DISTANCE,
                is_reached,
            )?))
        });
        Some((start, end?))
    }

    /// Gives the goal, if that much work comes to it.
    fn run(
        &mut self,
        ground: Ground<'_>,
        start: Start,
        aim: Aim,
        tolls: Tolls<'_>,
        work: u32,
    ) -> Option<u32> {
        let (Aim::Exactly(goal) | Aim::Hastily(goal)) = aim else { return None };
        self.search.restart(ground, start.node());
        (0..work).map_while(|_| self.search.advance(ground, aim, tolls)).find(|&node| node == goal)
    }

    /// The nodes of a way, each of which touches the next.
    pub(super) fn nodes(
        &mut self,
        ground: Ground<'_>,
        start: Start,
        aim: Aim,
        tolls: Tolls<'_>,
        work: u32,
    ) -> Option<Vec<u32>> {
        let goal = self.run(ground, start, aim, tolls, work)?;
        let mut nodes = Vec::new();
        for node in self.search.way_back(goal) {
            nodes.extend(
                nodes
                    .last()
                    .and_then(|&after| ground.map.graph.corner_between(ground.map, node, after)),
            );
            nodes.push(node);
        }
        nodes.reverse();
        Some(nodes)
    }
}
