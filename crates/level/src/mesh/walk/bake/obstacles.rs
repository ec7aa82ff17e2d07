//! Ruling out the floors where a body would touch a wall or a ceiling, or overhang an edge.

use alloc::vec::Vec;

use super::shape::{Obstacle, Polygon};
use super::window::{Floor, Window};
use crate::mesh::gates::GateIndex;
use crate::mesh::walk::cells::{CELL, Column, SIDES, beside};
use crate::mesh::walk::needs::{Conditions, Need};
use crate::mesh::walk::size::{CORE, Gauge};

/// The floors, of a sorted list, whose heights are in a range.
fn between(floors: &mut [Floor], least: i32, most: i32) -> impl Iterator<Item = &mut Floor> {
    let first = floors.partition_point(|floor| floor.y < least);
    floors[first..].iter_mut().take_while(move |floor| floor.y <= most)
}

/// Tests the body against a triangle, on every floor that is near it.
pub(super) fn keep_clear_of(
    window: &mut Window,
    face: &Obstacle,
    gauge: Gauge,
    conditions: &mut Conditions,
) {
    let [bottom, top] = face.extent(1);
    let [knee, head] = gauge.core();
    let plane = face.plane();
    let rise = (!plane.is_upright()).then(|| plane.rise_within(gauge.radius));
    // The parts of the triangle beside the trunk and the core, for the last height of floor.
    let mut slices: Option<(i32, [Polygon; 2])> = None;
    window.near(face, gauge.radius, |x, z, floors| {
        for floor in between(floors, bottom - head, top - knee).filter(|it| it.condition.is_some())
        {
            let y = floor.y;
            let is_clear = rise.is_some_and(|rise| {
                let above = plane.height_at(x, z) - i64::from(y);
                above + rise < i64::from(knee) || above - rise > i64::from(head)
            });
            if is_clear {
                continue;
            }
            slices.take_if(|slices| slices.0 != y);
            let (_, [trunk, core]) = slices.get_or_insert_with(|| {
                let slice = |heights: [i32; 2]| face.polygon().between(1, heights.map(|it| y + it));
                (y, [gauge.trunk(), gauge.core()].map(slice))
            });
            let is_at_trunk = trunk.is_near(x, z, gauge.radius);
            match face.gate {
                _ if !is_at_trunk && !core.is_near(x, z, CORE) => {}
                Some(gate) => floor.require(Need::gone(gate), conditions),
                None if is_at_trunk => floor.condition = None,
                None => floor.is_at_low_obstacle = true,
            }
        }
    });
}

/// A column that bodies on some floor keep away from.
struct Edge {
    column: Column,
    floor: Floor,
    cause: Cause,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    /// Something low is within a core's radius of it.
    LowObstacle,
    /// The floor does not go on into it.
    Gap,
    /// The floor goes on only while a door or a piece is there.
    Gate(GateIndex),
}

/// Whether one of a column's floors is always a step from another.
fn goes_on(floors: &[Floor], from: &Floor, gauge: Gauge) -> bool {
    floors.iter().any(|it| {
        (it.y - from.y).abs() <= gauge.step && it.gate.is_none_or(|_| it.gate == from.gate)
    })
}

/// Keeps bodies their radius from where the ground ends, and from low obstacles.
pub(super) fn keep_from_edges(window: &mut Window, gauge: Gauge, conditions: &mut Conditions) {
    let [rise, _] = gauge.trunk();
    let mut beyond = Vec::new();
    for Edge { column, floor, cause } in find_edges(window, gauge) {
        let reach = if cause == Cause::LowObstacle { gauge.radius - CORE } else { gauge.radius };
        beyond.clear();
        beyond.extend(window.at(column).iter().filter(|_| cause != Cause::LowObstacle));
        let cells = reach / CELL;
        let square = (-cells..=cells).flat_map(|z| (-cells..=cells).map(move |x| [x, z]));
        for offset in square.filter(|[x, z]| (x * x + z * z) * CELL * CELL <= reach * reach) {
            let Some(floors) = window.at_mut(beside(column, offset)) else { continue };
            // The side of a stair is no edge to somebody on the stairs, nor on a trapdoor over them.
            let is_cut_off = |near: &&mut Floor| {
                near.gate.is_some() == floor.gate.is_some() && !goes_on(&beyond, near, gauge)
            };
            for near in between(floors, floor.y - rise, floor.y + rise).filter(is_cut_off) {
                match cause {
                    Cause::Gate(gate) => near.require(Need::there(gate), conditions),
                    _ => near.condition = None,
                }
            }
        }
    }
}

fn find_edges(window: &Window, gauge: Gauge) -> Vec<Edge> {
    let mut edges = Vec::new();
    for column in window.columns() {
        for &floor in window.at(column) {
            if floor.is_at_low_obstacle && floor.condition.is_some() {
                edges.push(Edge { column, floor, cause: Cause::LowObstacle });
            }
            for column in SIDES.map(|side| beside(column, side)) {
                let beyond = window.at(column);
                if !goes_on(beyond, &floor, gauge) {
                    let onward = beyond.iter().find(|it| (it.y - floor.y).abs() <= gauge.step);
                    let cause = onward.and_then(|it| it.gate).map_or(Cause::Gap, Cause::Gate);
                    edges.push(Edge { column, floor, cause });
                }
            }
        }
    }
    edges
}
