//! Ladders, lifts and the like: straight legs that leave the ground.

use alloc::vec::Vec;

use earwitness_core::Vec3;

use super::cells::column_at;
use super::ground::{Ground, Spot, raised_ray};
use super::map::Link;
use super::needs::{ALWAYS, Conditions, Need};
use crate::mesh::point::{Bounds, METRE, Point, metres};

/// How far from the ground a link can end.
const FARTHEST_END: u32 = 2 * METRE as u32;
/// A point this near to a link's line is on it.
const ON_LINE: i32 = METRE / 64;

impl Ground<'_> {
    /// Joins a link to the ground, if there is any at both its ends.
    pub(super) fn attach(self, ends: [Vec3; 2], conditions: &mut Conditions) -> Option<Link> {
        let [from, to] = ends.map(|end| self.local(end));
        let knee = self.map.gauge.core()[0];
        let mut gates = Vec::new();
        self.scene.each_hit(&raised_ray([from, to], [knee; 2]), |_, surface, _| {
            gates.extend(surface.gate.filter(|_| surface.stops_walkers));
        });
        gates.sort_unstable();
        let condition = gates
            .iter()
            .try_fold(ALWAYS, |so_far, &gate| conditions.with(so_far, Need::gone(gate)))?;
        let open = self.also_open(&gates);
        let ground = Ground { is_lenient: true, ..self.with(&open) };
        let spots = [ground.beside_end(ends[0])?, ground.beside_end(ends[1])?];
        let [start, end] = spots.map(|spot| ground.feet(spot));
        let is_near = start.distance(from).max(end.distance(to)) <= FARTHEST_END;
        is_near.then_some(Link {
            points: [start, from, to, end],
            tiles: spots.map(|spot| spot.tile),
            condition,
        })
    }

    /// The cell for a link's end, which may hang in the air next to a ledge.
    fn beside_end(self, end: Vec3) -> Option<Spot> {
        let point = self.local(end);
        match self.tile_at(point) {
            Some(tile) => Some(Spot::in_cell(tile, column_at(point))),
            None => self.nearest_in_view(point),
        }
    }

    /// Each link that a point is on, as its node, with the part of it, from 0 to 2.
    fn parts_at(self, point: Vec3) -> impl Iterator<Item = (u32, usize)> {
        let local = self.local(point);
        let is_on = move |[start, end]: [Point; 2]| {
            let nearest = || point.nearest_on(self.world(start), self.world(end));
            Bounds::of([start, end]).grown(ON_LINE).holds(local)
                && point.is_within(metres(ON_LINE), nearest())
        };
        (self.map.tiles.len() as u32..).zip(&self.map.links).flat_map(move |(node, link)| {
            let parts =
                (0..3).filter(move |&part| is_on([link.points[part], link.points[part + 1]]));
            parts.map(move |part| (node, part))
        })
    }

    /// The link and its part that a point is on, if there is no ground there to stand on.
    pub(super) fn link_at(self, point: Vec3) -> Option<(u32, usize)> {
        let part = self.parts_at(point).next()?;
        self.tile_at(self.local(point)).is_none().then_some(part)
    }

    /// The nodes of the links that a leg runs along.
    pub(super) fn links_along(self, from: Vec3, to: Vec3) -> Vec<u32> {
        let shared = self
            .parts_at(to)
            .filter(|&part| from != to && self.parts_at(from).any(|it| it == part));
        shared.map(|(node, _)| node).collect()
    }

    pub(crate) fn link_legs(self) -> Vec<[Vec3; 2]> {
        let legs = self.map.links.iter().flat_map(|link| link.points.windows(2));
        legs.map(|leg| [self.world(leg[0]), self.world(leg[1])]).collect()
    }

    pub(crate) fn takes_link(self, from: Vec3, to: Vec3) -> bool {
        !self.links_along(from, to).is_empty()
    }

    pub(crate) fn is_on_link(self, point: Vec3) -> bool {
        self.link_at(point).is_some()
    }

    pub(crate) fn can_follow(self, from: Vec3, to: Vec3) -> bool {
        let is_way_out = || {
            self.footing(from).is_none()
                && self.way_out(from).is_some_and(|it| self.point(it) == to)
        };
        self.can_walk_straight(from, to)
            || self
                .links_along(from, to)
                .into_iter()
                .any(|node| self.allows(self.map.condition(node)))
            || !self.is_on_link(from) && is_way_out()
    }
}
