//! Baking the ground for one size of body.
//!
//! Each surface is sampled at the middle of every cell, and the body is tested there against the
//! triangles themselves. What is left is gathered into tiles. The level is taken a square at a
//! time, so that only the tiles grow with it.

mod floors;
mod obstacles;
mod shape;
mod window;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use self::shape::Obstacle;
use self::window::Window;
use super::cells::{Block, CELL, Cells, Column, SIDES, beside, block_of};
use super::map::{MOST_TILES_IN_BLOCK, Tile};
use super::needs::Conditions;
use super::size::Gauge;
use crate::mesh::BakeError;
use crate::mesh::point::METRE;
use crate::mesh::progress::{BakeStage, Reporter};
use crate::mesh::soup::Soup;
use crate::mesh::surface::Surface;

/// The blocks along the side of a square.
const SQUARE: i32 = 16;

fn obstacles(soup: &Soup) -> impl Iterator<Item = Obstacle> {
    soup.faces.iter().filter_map(|face| {
        let &Surface { stops_walkers, is_ground, gate, .. } = soup.surface(face);
        stops_walkers.then_some(Obstacle { corners: face.corners, is_ground, gate })
    })
}

/// The square metres of ground plan that faces cover, each counted with a cell's width round it.
/// The work of a bake follows this.
pub(super) fn footprint(soup: &Soup) -> u64 {
    let area = |face: Obstacle| {
        let length: i32 =
            [0, 2].map(|axis| face.extent(axis)).map(|[least, most]| most - least).iter().sum();
        (face.plane().shadow() + i64::from(length) * i64::from(CELL)) as u64
    };
    obstacles(soup).map(area).sum::<u64>() / (METRE * METRE) as u64
}

/// The tiles, in order.
pub(super) fn bake(
    soup: &Soup,
    gauge: Gauge,
    conditions: &mut Conditions,
    reporter: &mut Reporter<'_>,
) -> Result<Vec<Tile>, BakeError> {
    let mut faces: Vec<_> = obstacles(soup).collect();
    // Conditions are numbered as they are met, which must not follow the ray tree.
    faces.sort_unstable();
    // Where a window ends, the ground seems to end too. That must not be felt inside the square.
    let border = gauge.radius / CELL + floors::MOST_BRIDGED + 2;
    let squares = by_square(&faces, border * CELL + gauge.radius);
    let mut window = Window::default();
    let mut tiles = Vec::new();
    for (done, (&square, near)) in squares.iter().enumerate() {
        reporter.report(BakeStage::Walking, done, squares.len())?;
        let [first, last] = columns_to_bake(square, border, near);
        window.reset(first, last);
        near.iter().for_each(|face| floors::sample(&mut window, face, gauge));
        floors::settle(&mut window, gauge, conditions);
        near.iter().for_each(|face| obstacles::keep_clear_of(&mut window, face, gauge, conditions));
        obstacles::keep_from_edges(&mut window, gauge, conditions);
        for index in 0..SQUARE * SQUARE {
            let block = [square[0] * SQUARE + index % SQUARE, square[1] * SQUARE + index / SQUARE];
            gather(&mut window, block, gauge, &mut tiles);
        }
    }
    tiles.sort_unstable_by_key(Tile::order);
    Ok(tiles)
}

/// The faces that are within `reach` of each square.
fn by_square(faces: &[Obstacle], reach: i32) -> BTreeMap<[i32; 2], Vec<&Obstacle>> {
    let side = SQUARE * METRE;
    let squares =
        |least: i32, most: i32| (least - reach).div_euclid(side)..=(most + reach).div_euclid(side);
    let mut lists = BTreeMap::<_, Vec<_>>::new();
    for face in faces {
        let [least, most] = face.extent(2);
        for z in squares(least, most) {
            let strip = face.polygon().between(2, [z * side - reach, (z + 1) * side + reach]);
            let Some(cells) = strip.cells_across(CELL) else { continue };
            for x in squares(cells.start() * CELL, (cells.end() + 1) * CELL) {
                lists.entry([x, z]).or_default().push(face);
            }
        }
    }
    lists
}

/// The first and last columns of a square and its border, less those that no face reaches.
fn columns_to_bake(square: [i32; 2], border: i32, faces: &[&Obstacle]) -> [Column; 2] {
    let ends = [0, 1].map(|axis| {
        let cells =
            || faces.iter().flat_map(|face| face.extent(2 * axis)).map(|at| at.div_euclid(CELL));
        let first = (square[axis] * SQUARE * 8 - border).max(cells().min().unwrap_or(0));
        [first, ((square[axis] + 1) * SQUARE * 8 + border).min(cells().max().unwrap_or(0))]
    });
    [0, 1].map(|end| ends.map(|along| along[end]))
}

/// Takes a block's floors out of the window, as tiles.
fn gather(window: &mut Window, block: Block, gauge: Gauge, tiles: &mut Vec<Tile>) {
    let most = tiles.len() + MOST_TILES_IN_BLOCK;
    let mut open = Vec::new();
    for start in Cells(u64::MAX).columns(block) {
        while let Some(seed) = window.at_mut(start).and_then(Vec::pop) {
            let Some(condition) = seed.condition.filter(|_| tiles.len() < most) else { continue };
            let mut tile =
                Tile { block, cells: Cells::only(start), low: seed.y, high: seed.y, condition };
            open.clear();
            open.push((start, seed.y));
            let mut done = 0;
            while let Some(&(from, y)) = open.get(done) {
                done += 1;
                for column in SIDES.map(|side| beside(from, side)) {
                    if block_of(column) != block || tile.cells.has(column) {
                        continue;
                    }
                    let Some(floors) = window.at_mut(column) else { continue };
                    let joining = floors.iter().position(|floor| {
                        floor.condition == seed.condition
                            && (floor.y - y).abs() <= gauge.step
                            && tile.high.max(floor.y) - tile.low.min(floor.y) <= gauge.tile_rise()
                    });
                    let Some(floor) = joining.map(|index| floors.remove(index)) else { continue };
                    tile.add(column, floor.y);
                    open.push((column, floor.y));
                }
            }
            tiles.push(tile);
        }
    }
}
