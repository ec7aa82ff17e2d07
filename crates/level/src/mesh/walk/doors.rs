//! The best way for a walker that can open doors: how far it is, and which door comes first.

use alloc::vec::Vec;

use earwitness_core::{DoorId, Scalar, Vec3};

use super::cells::CELL;
use super::ground::{Ground, Spot};
use super::needs::{Condition, Need};
use super::routes::{Corner, MeshSearch};
use super::search::Aim;
use crate::mesh::gates::GateIndex;
use crate::mesh::point::{METRE, units};
use crate::nav::{Doorstep, Way};

/// The extra metres for passing a shut door, or `None` if the walker cannot open it.
pub(crate) type DoorCosts<'a> = &'a dyn Fn(DoorId) -> Option<Scalar>;

/// What every shut door adds in the search, so that none is opened only to brush past it.
const LEAST_TOLL: u32 = METRE as u32;
/// The cells beyond a doorway at which a walker is well clear of it.
const CLEAR_OF_DOOR: usize = (METRE / 2 / CELL) as usize;

impl MeshSearch {
    pub(crate) fn way(
        &mut self,
        ground: Ground<'_>,
        from: Vec3,
        to: Vec3,
        costs: DoorCosts<'_>,
    ) -> Option<Way> {
        if ground.can_walk_straight(from, to) {
            return Some(Way { metres: from.distance(to), first_door: None });
        }
        let cost = |gate| costs(ground.door(gate)?);
        let tolls = &|gate| cost(gate).map(|metres| units(metres) as u32 + LEAST_TOLL);
        let start = ground.start(from)?;
        let end = ground.end(to)?;
        self.reach.spread(ground, start.node(), tolls);
        if !self.reach.has(ground, end.spot.tile) {
            return None;
        }
        let nodes = self.nodes(ground, start, Aim::Hastily(end.spot.tile), tolls, u32::MAX)?;
        let mut gates: Vec<_> =
            nodes.iter().flat_map(|&node| ground.shut_gates(ground.map.condition(node))).collect();
        gates.sort_unstable();
        gates.dedup();

        let open = ground.also_open(&gates);
        let opened = ground.with(&open);
        let corners = opened.corners(start, &nodes, end.spot);
        let mut metres =
            gates.iter().filter_map(|&gate| cost(gate)).fold(Scalar::ZERO, |sum, it| sum + it);
        let mut here = from;
        for next in corners.iter().map(|&corner| opened.corner_point(corner)).chain([end.point]) {
            metres += here.distance(next);
            here = next;
        }
        let first_door =
            (!gates.is_empty()).then(|| ground.first_doorstep(&opened.steps(&corners))).flatten();
        Some(Way { metres, first_door })
    }
}

impl Ground<'_> {
    /// The gates that are in the way of ground on some condition.
    fn shut_gates(self, condition: Condition) -> impl Iterator<Item = GateIndex> {
        let unmet = self
            .map
            .needs(condition)
            .iter()
            .filter(move |&&need| !need.is_there && !self.meets(need));
        unmet.map(|need| need.gate)
    }

    /// Each cell and link that a walk passes, with its condition.
    fn steps(self, corners: &[Corner]) -> Vec<(Condition, Option<Spot>)> {
        let mut steps = Vec::new();
        let on = |spot: Spot| (self.map.condition(spot.tile), Some(spot.centred()));
        for (index, &corner) in corners.iter().enumerate() {
            match corner {
                Corner::Link(node, _) => steps.push((self.map.condition(node), None)),
                Corner::Ground(spot) => {
                    steps.push(on(spot));
                    if let Some(Corner::Ground(next)) = corners.get(index + 1) {
                        let _ = self.trace(spot, next.at, |cell| steps.push(on(cell)));
                    }
                }
            }
        }
        steps
    }

    fn first_doorstep(self, steps: &[(Condition, Option<Spot>)]) -> Option<Doorstep> {
        let shut = |(index, step): (usize, &(Condition, _))| {
            Some((index, self.shut_gates(step.0).next()?))
        };
        let (index, gate) = steps.iter().enumerate().find_map(shut)?;
        let (before, rest) = steps.split_at(index);
        let near = before.iter().rev().find_map(|step| step.1)?;
        let beyond = rest.iter().skip_while(|step| {
            step.1.is_none() || self.map.needs(step.0).contains(&Need::gone(gate))
        });
        let mut beyond = beyond.map_while(|step| Some((step.0, step.1?)));
        let first = beyond.next().map_or(near, |step| step.1);
        let clear = beyond.take(CLEAR_OF_DOOR).take_while(|step| self.allows(step.0)).last();
        let [near, far] = [near, clear.map_or(first, |step| step.1)].map(|spot| self.point(spot));
        Some(Doorstep { door: self.door(gate)?, near, far })
    }

    /// The first door that, if it were shut, would be in the way of a leg.
    pub(crate) fn door_across(self, from: Vec3, to: Vec3) -> Option<DoorId> {
        let ground = Ground { scene: self.scene.soup.shut(), is_lenient: true, ..self };
        let door_of = |node: u32| {
            let needs = self.map.needs(self.map.condition(node)).iter();
            needs.filter(|need| !need.is_there).find_map(|need| self.door(need.gate))
        };
        if let Some(door) = ground.links_along(from, to).into_iter().find_map(door_of) {
            return Some(door);
        }
        let start = ground.footing(from)?.spot;
        let mut door = door_of(start.tile);
        let _ =
            ground.trace(start, self.fine(to), |cell| door = door.or_else(|| door_of(cell.tile)));
        door
    }
}
