//! The tiles within a walk of a point, gathered into a few places, and samples of them for a search.

use alloc::vec::Vec;
use core::cmp::Reverse;

use earwitness_core::{Scalar, Vec3};

use super::cells::{Block, beside, block_of, column_at};
use super::doors::DoorCosts;
use super::ground::Ground;
use super::search::{Aim, Search};
use super::waypoint;
use crate::mesh::point::{METRE, Point, metres, units};
use crate::nav::Place;

/// The most tiles in a survey.
const MOST_TILES: usize = 8_192;
/// The least distance from a place's first tile to its last.
const LEAST_REACH: u64 = 22 * METRE as u64 / 10;
/// How often the places are made larger, before the farthest are left out instead.
const MOST_TRIES: u32 = 4;

#[derive(Clone, Default)]
pub(crate) struct TileSurvey {
    search: Search,
    /// The nodes that were reached, nearest first.
    order: Vec<u32>,
    /// The same by number, each with its place.
    reached: Vec<(u32, Option<usize>)>,
    /// Each place's first tile and its last.
    ends: Vec<[u32; 2]>,
    places: Vec<Place>,
}

impl TileSurvey {
    /// Finds the walk to everywhere within a radius.
    pub(crate) fn spread(
        &mut self,
        ground: Ground<'_>,
        origin: Vec3,
        radius: Scalar,
        costs: DoorCosts<'_>,
    ) {
        self.order.clear();
        if let Some(start) = ground.start(origin) {
            let tolls = &|gate| costs(ground.door(gate)?).map(|_| 0);
            self.search.restart(ground, start.node());
            while let Some(node) = self.search.advance(ground, Aim::Everywhere, tolls)
                && self.search.cost(node) <= units(radius) as u64
                && self.order.len() < MOST_TILES
            {
                self.order.push(node);
            }
        }
        self.reached.clear();
        self.reached.extend(self.order.iter().map(|&node| (node, None)));
        self.reached.sort_unstable();
    }

    /// Gathers what the last spread reached.
    pub(crate) fn places(&mut self, ground: Ground<'_>, most: usize) -> &[Place] {
        let mut reach = ((self.order.len() as u64 * (METRE * METRE) as u64) / most.max(1) as u64)
            .isqrt()
            .max(LEAST_REACH);
        for _ in 0..MOST_TRIES {
            if self.gather(ground, reach, most) {
                break;
            }
            reach = reach * 5 / 4;
        }
        // Its farthest tile stands for it, so that a look through a doorway is not enough.
        for (place, &[_, last]) in self.places.iter_mut().zip(&self.ends) {
            place.waypoint = waypoint(ground.feet(ground.centre(last)));
            place.metres = metres(self.search.cost(last) as i64);
        }
        &self.places
    }

    /// The walk to a point, and its place if there are any.
    pub(crate) fn find(&self, ground: Ground<'_>, point: Vec3) -> Option<(Option<usize>, Scalar)> {
        let tile = ground.footing(point)?.spot.tile;
        Some((self.reached[self.rank(tile)?].1, metres(self.search.cost(tile) as i64)))
    }

    fn rank(&self, node: u32) -> Option<usize> {
        self.reached.binary_search_by_key(&node, |it| it.0).ok()
    }

    /// Puts each tile in a place that is near it and in a straight line with it. False if that takes
    /// too many.
    fn gather(&mut self, ground: Ground<'_>, reach: u64, most: usize) -> bool {
        self.ends.clear();
        self.places.clear();
        self.reached.iter_mut().for_each(|it| it.1 = None);
        let map = ground.map;
        for &node in &self.order {
            let place_of = |node| self.reached[self.rank(node)?].1;
            let before = place_of(self.search.parent(node));
            let rank = self.rank(node).expect("it was reached");
            if map.link(node).is_some() || !ground.allows(map.condition(node)) {
                // A link or a shut door is only passed through.
                self.reached[rank].1 = before;
                continue;
            }
            let holds = |&place: &usize| {
                let first = self.ends[place][0];
                u64::from(
                    map.graph.points[first as usize].distance(map.graph.points[node as usize]),
                ) <= reach
                    && ground.joins(ground.centre(first), ground.centre(node))
            };
            let around = || map.graph.edges.of(node).iter().filter_map(|edge| place_of(edge.to));
            let cells = map.tile(node).cells.0.count_ones() as i32;
            let found = before.into_iter().chain(around()).find(holds);
            let place = match found {
                Some(place) => place,
                // A scrap of a tile, as at the side of a doorway, is not worth a look of its own.
                None if cells < 16 && before.is_some() => {
                    self.reached[rank].1 = before;
                    continue;
                }
                None if self.places.len() == most => return false,
                None => {
                    self.ends.push([node; 2]);
                    self.places.push(Place { parent: before.unwrap_or(0), ..Place::default() });
                    self.places.len() - 1
                }
            };
            self.reached[rank].1 = Some(place);
            self.ends[place][1] = node;
            self.places[place].area += Scalar::ratio(cells, 64);
        }
        true
    }
}

/// A sample of the ground in each block round a point, at the height that is nearest to the point's.
pub(crate) struct TilePatch<'a> {
    ground: Ground<'a>,
    block: Block,
    y: i32,
}

impl<'a> TilePatch<'a> {
    pub(crate) fn new(ground: Ground<'a>, centre: Vec3) -> Self {
        let centre = ground.local(centre);
        Self { ground, block: block_of(column_at(centre)), y: centre.y }
    }

    fn tile(&self, (x, z): (i32, i32)) -> Option<u32> {
        let tiles = self
            .ground
            .map
            .tiles_in(beside(self.block, [x, z]))
            .filter(|it| self.ground.allows(it.1.condition));
        let best = tiles.min_by_key(|(_, tile)| {
            (tile.gap_to(self.y, self.y) * 2 / METRE, Reverse(tile.cells.0.count_ones()))
        });
        best.map(|(number, _)| number)
    }

    pub(crate) fn is_open(&self, at: (i32, i32)) -> bool {
        self.tile(at).is_some()
    }

    pub(crate) fn point(&self, at: (i32, i32)) -> Vec3 {
        let [x, z] = beside(self.block, at.into()).map(|number| number * METRE + METRE / 2);
        let on_ground = self.tile(at).map(|tile| self.ground.point(self.ground.centre(tile)));
        on_ground.unwrap_or_else(|| self.ground.world(Point::new(x, self.y, z)))
    }
}
