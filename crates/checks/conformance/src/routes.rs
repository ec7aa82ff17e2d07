//! Walking routes against the shortest eight-direction walks, between the centres of cells.
//!
//! Legality is judged here from the imported cells, with none of the level's own geometry.

use earwitness_core::{Scalar, Vec3};
use earwitness_import::Map;
use earwitness_level::Cell;

use crate::Checked;
use crate::published::{Lengths, Row};

/// Some lengths are published to two decimal places.
const SLACK_CELLS: f64 = 0.005;

pub(crate) fn check(Lengths { map, level, rows }: &Lengths) -> Checked {
    let centre = |[column, row]: [u16; 2]| level.centre(Cell::new(column.into(), row.into()));
    let mut walked = 0.0;
    let mut published = 0.0;
    for &Row { line, start, goal, length } in rows {
        let mut at = centre(start);
        let mut walk = 0.0;
        for next in level.route(at, centre(goal)).waypoints {
            if !cell(at).zip(cell(next)).is_some_and(|(from, to)| is_legal(map, from, to)) {
                return Err(format!("line {line}: cannot walk from {at} to {next}"));
            }
            walk += at.distance(next).to_f64();
            at = next;
        }
        if at != centre(goal) || walk > length + SLACK_CELLS {
            return Err(format!(
                "line {line}: {walk:.3} to {at}, for {length} to {}",
                centre(goal)
            ));
        }
        walked += walk;
        published += length;
    }
    let saving = 100.0 * (1.0 - walked / published);
    Ok(format!("{} rows, all legal, none longer, {saving:.1}% shorter in all", rows.len()))
}

/// The cell that a point is the centre of.
fn cell(point: Vec3) -> Option<[i32; 2]> {
    let whole =
        |part: Scalar| Some(part.floor()).filter(|&it| Scalar::from(it) + Scalar::HALF == part);
    Some([whole(point.x)?, whole(point.z)?])
}

/// Whether the line between two centres misses every wall, even its corners.
fn is_legal(map: &Map, [x, z]: [i32; 2], [to_x, to_z]: [i32; 2]) -> bool {
    let is_open = |column: i32, row: i32| {
        let is_on_map = (column as u32) < map.columns && (row as u32) < map.rows;
        is_on_map
            && !map.is_wall_material(map.cells[(row * map.columns as i32 + column) as usize].into())
    };
    let across = to_x - x;
    let down = to_z - z;
    // The line touches a cell of its bounding box unless all four corners are on one side of it.
    let touches = |column: i32, row: i32| {
        2 * ((column - x) * down - (row - z) * across).abs() <= across.abs() + down.abs()
    };
    (z.min(to_z)..=z.max(to_z)).all(|row| {
        (x.min(to_x)..=x.max(to_x)).all(|column| !touches(column, row) || is_open(column, row))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_leg_may_not_cross_a_wall_or_touch_its_corner() {
        let map = Lengths::round_a_pillar([0, 0], [0, 0], 0.0).map;
        assert!(is_legal(&map, [0, 0], [2, 0]));
        assert!(!is_legal(&map, [0, 1], [2, 1]));
        assert!(!is_legal(&map, [0, 1], [1, 0]));
        assert!(!is_legal(&map, [0, 0], [3, 0]));
    }

    #[test]
    fn a_route_that_is_too_long_or_stops_short_fails() {
        assert!(check(&Lengths::round_a_pillar([0, 0], [2, 2], 4.0)).is_ok());
        assert!(check(&Lengths::round_a_pillar([0, 0], [2, 2], 3.9)).is_err());
        assert!(check(&Lengths::round_a_pillar([0, 0], [1, 1], 9.0)).is_err());
    }
}
