//! Finding the surfaces that could be stood on, if nothing were in the way.

use alloc::vec::Vec;

use super::shape::Obstacle;
use super::window::{Floor, Kind, Window};
use crate::mesh::point::METRE;
use crate::mesh::walk::cells::Column;
use crate::mesh::walk::needs::{Conditions, Need};
use crate::mesh::walk::size::Gauge;

/// A door or piece that lies this little above the floor is not a floor of its own.
const FLUSH: i32 = METRE / 20;
/// The most cells of steep ground that are stepped over, as on a slanted kerb.
pub(super) const MOST_BRIDGED: i32 = 3;

pub(super) fn sample(window: &mut Window, face: &Obstacle, gauge: Gauge) {
    let plane = face.plane();
    if plane.is_upright() {
        return;
    }
    let kind = match face.is_ground {
        true if plane.is_within(gauge.rise) => Kind::Ground,
        true => Kind::Steep,
        false => Kind::Barred,
    };
    let polygon = face.polygon();
    window.near(face, 0, |x, z, floors| {
        if polygon.covers(x, z) {
            floors.push(Floor::new(plane.height_at(x, z) as i32, kind, face.gate));
        }
    });
}

/// Leaves only ground that has headroom, lowest first, with its cracks filled.
pub(super) fn settle(window: &mut Window, gauge: Gauge, conditions: &mut Conditions) {
    let mut sorted = Vec::new();
    for column in window.columns() {
        let Some(floors) = window.at_mut(column).filter(|floors| floors.len() > 1) else {
            continue;
        };
        floors.sort_unstable_by_key(|floor| (floor.y, floor.kind, floor.gate));
        sorted.clone_from(floors);
        floors.clear();
        floors.extend(
            (0..sorted.len()).filter_map(|index| uncovered(&sorted, index, gauge, conditions)),
        );
    }
    bridge(window, [1, 0], gauge);
    bridge(window, [0, 1], gauge);
    for column in window.columns() {
        let Some(floors) = window.at_mut(column) else { continue };
        floors.retain(|floor| floor.kind == Kind::Ground);
        for floor in floors {
            if let Some(gate) = floor.gate {
                floor.require(Need::there(gate), conditions);
            }
        }
    }
}

/// One of a column's floors, unless another always leaves it no room.
fn uncovered(
    floors: &[Floor],
    index: usize,
    gauge: Gauge,
    conditions: &mut Conditions,
) -> Option<Floor> {
    let mut floor = floors[index];
    if floor.kind != Kind::Ground {
        return Some(floor).filter(|it| it.kind == Kind::Steep);
    }
    let mut flush = floors[..index].iter().rev().take_while(|below| floor.y - below.y <= FLUSH);
    if floor.gate.is_some() && flush.any(|below| below.gate.is_none() && below.kind == Kind::Ground)
    {
        return None;
    }
    let Floor { y, gate: own, .. } = floor;
    let over = floors[index + 1..].iter().take_while(|above| above.y - y < gauge.height);
    for above in over.filter(|above| above.kind != Kind::Steep) {
        match above.gate.filter(|&gate| Some(gate) != own) {
            None => return None,
            Some(_) if above.kind == Kind::Ground && above.y - y <= FLUSH => {}
            Some(gate) => floor.require(Need::gone(gate), conditions),
        }
    }
    Some(floor)
}

/// Fills gaps of one cell, such as a crack or the space between planks, and short steep stretches.
fn bridge(window: &mut Window, way: [i32; 2], gauge: Gauge) {
    let mut fillings = Vec::new();
    for column in window.columns() {
        let ahead = |cells: i32| [column[0] + way[0] * cells, column[1] + way[1] * cells];
        for floor in window.at(column).iter().filter(|floor| floor.kind == Kind::Ground) {
            let find = |column: Column, kind: Kind| {
                window
                    .at(column)
                    .iter()
                    .find(|it| it.kind == kind && (it.y - floor.y).abs() <= gauge.step)
            };
            let across = |gap| Some((gap, find(ahead(gap + 1), Kind::Ground)?));
            let Some((gap, other)) = (0..=MOST_BRIDGED).find_map(across) else { continue };
            if gap == 1 || (1..=gap).all(|cells| find(ahead(cells), Kind::Steep).is_some()) {
                let filling =
                    Floor::new(floor.y.midpoint(other.y), Kind::Ground, floor.gate.or(other.gate));
                fillings.extend((1..=gap).map(|cells| (ahead(cells), filling)));
            }
        }
    }
    for (column, filling) in fillings {
        if let Some(floors) = window.at_mut(column) {
            floors.insert(floors.partition_point(|it| it.y < filling.y), filling);
        }
    }
}
