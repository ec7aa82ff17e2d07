//! Polygons as the cells of a grid.

use earwitness::limits::{MAX_CELLS, MAX_SIDE};
use earwitness::{Cell, LevelPlan, MaterialId, Scalar, View};
use earwitness_adapter::{GridLayout, LevelBuilder};
use earwitness_scenario::Tuning;
use godot::prelude::*;

use super::fixtures::{DoorShape, Fixture};
use super::polygons::{Outline, Part};
use super::problems::known_material;
use crate::description::{LevelOptions, WorldOptions};
use crate::space::SceneVector;

/// The share of a cell that a shape may graze without filling it, since shapes end on cells' edges.
const GRAZE: f32 = 0.02;

/// A grid in the scene's pixels.
#[derive(Clone, Copy)]
pub(super) struct Raster {
    origin: Vector2,
    cell: f32,
    size: Vector2i,
}

/// With no outlines the level is the open plain.
pub(super) fn grid<'a>(
    tuning: &Tuning,
    options: &WorldOptions,
    outlines: &[Outline],
    tiling: Option<(Vector2, f32)>,
    kept: &mut Option<Raster>,
    fixtures: impl Iterator<Item = &'a Fixture>,
) -> Result<LevelBuilder, String> {
    let LevelOptions::Grid { cell_size, margin, is_side_view } = options.level else {
        unreachable!("outlines are 2D")
    };
    let doors: Vec<_> = fixtures.filter_map(Fixture::flat_door).collect();
    let per_metre = options.units.per_metre() as f32;
    let (anchor, tile) = tiling.unwrap_or((Vector2::ZERO, per_metre / 2.0));
    let all = outlines.iter().chain(doors.iter().flat_map(|door| door.1));
    let Some(bounds) = bounds(all.flat_map(|outline| &outline.points)) else {
        return Ok(LevelBuilder::new(tuning));
    };
    let fresh = Raster::round(
        bounds.grow(margin * per_metre),
        anchor,
        if cell_size > 0.0 { cell_size } else { tile },
    )?;
    let raster = kept.filter(|kept| kept.holds(bounds)).unwrap_or(fresh);
    kept.get_or_insert(raster);

    let layout = GridLayout {
        view: if is_side_view { View::Side } else { View::Top },
        origin: options.units.to_world(raster.origin.widened())?,
        cell: Scalar::from_f64(f64::from(raster.cell) / options.units.per_metre())
            .map_err(|why| format!("`cell_size`: {why}"))?,
        columns: raster.size.x.cast_unsigned(),
        rows: raster.size.y.cast_unsigned(),
    };
    let mut builder = LevelBuilder::grid(tuning, layout).map_err(|why| why.to_string())?;
    let cells = raster.paint(outlines, builder.plan())?;
    builder.add_floor(cells, Scalar::ZERO, None).map_err(|why| why.to_string())?;
    for (door, outlines) in doors {
        let mut door = door.clone();
        door.cells =
            outlines.iter().flat_map(|outline| raster.cells_touched(&outline.points)).collect();
        door.cells.sort_by_key(|cell| (cell.row, cell.column));
        door.cells.dedup();
        // Two leaves that meet within a cell both touch it.
        door.cells.retain(|cell| {
            !builder
                .plan()
                .doors
                .iter()
                .any(|other| other.name != door.name && other.cells.contains(cell))
        });
        builder.add_door(door);
    }
    Ok(builder)
}

impl Fixture {
    fn flat_door(&self) -> Option<(&earwitness::Door, &Vec<Outline>)> {
        if let Self::Door(door, DoorShape::Flat(outlines)) = self {
            Some((door, outlines))
        } else {
            None
        }
    }
}

fn bounds<'a>(points: impl IntoIterator<Item = &'a Vector2>) -> Option<Rect2> {
    let mut points = points.into_iter();
    let first = Rect2::new(*points.next()?, Vector2::ZERO);
    Some(points.fold(first, |bounds, &point| bounds.expand(point)))
}

impl Raster {
    /// The cells that cover an area, with a corner at `anchor`.
    fn round(area: Rect2, anchor: Vector2, cell: f32) -> Result<Self, String> {
        let graze = Vector2::splat(GRAZE);
        let origin = anchor + ((area.position - anchor) / cell + graze).floor() * cell;
        let size = ((area.end() - origin) / cell - graze).ceil().coord_max(Vector2::ONE);
        let fits = size.x.max(size.y) <= MAX_SIDE as f32 && size.x * size.y <= MAX_CELLS as f32;
        if !(fits && size.is_finite()) {
            let limit = format!("the limit is {MAX_SIDE} each way and {MAX_CELLS} in all");
            return Err(format!(
                "the level would be {} by {} cells; {limit}, so raise `cell_size`",
                size.x, size.y
            ));
        }
        Ok(Self { origin, cell, size: size.to_vector2i() })
    }

    fn holds(&self, area: Rect2) -> bool {
        Rect2::new(self.origin, self.size.to_vector2() * self.cell)
            .grow(GRAZE * self.cell)
            .encloses(area)
    }

    /// Ground first, and then what collides. Later outlines go over earlier ones.
    fn paint(&self, outlines: &[Outline], plan: &LevelPlan) -> Result<Vec<MaterialId>, String> {
        let mut cells = vec![MaterialId::FLOOR; self.size.x as usize * self.size.y as usize];
        for collides in [false, true] {
            for outline in
                outlines.iter().filter(|outline| (outline.part == Part::Collision) == collides)
            {
                let named = outline
                    .material
                    .as_ref()
                    .map(|name| known_material(plan, name, outline.source));
                // A tile's material is that of its collision shape if it blocks, and else that of its ground.
                let material = match (named.transpose()?, outline.part) {
                    (Some(material), Part::Collision) if !material.walkable => material.id(),
                    (_, Part::Collision) => MaterialId::WALL,
                    (Some(material), Part::WholeTile) => material.id(),
                    (Some(material), Part::Ground) if material.walkable => material.id(),
                    _ => continue,
                };
                for cell in self.cells_touched(&outline.points) {
                    cells[cell.row as usize * self.size.x as usize + cell.column as usize] =
                        material;
                }
            }
        }
        Ok(cells)
    }

    /// Any overlap counts, so a thin wall is never lost.
    fn cells_touched(&self, points: &[Vector2]) -> impl Iterator<Item = Cell> + use<> {
        let points: Vec<_> =
            points.iter().map(|&point| (point - self.origin) / self.cell).collect();
        // A line along a cell's edge must fill the cells beside it.
        let graze = if points.len() > 2 { GRAZE } else { -GRAZE };
        let area = bounds(&points).unwrap_or_default().grow(GRAZE);
        let first = area.position.floor().to_vector2i().coord_max(Vector2i::ZERO);
        let end = area.end().ceil().to_vector2i().coord_min(self.size);
        let cells = (first.y..end.y)
            .flat_map(move |row| (first.x..end.x).map(move |column| Vector2i::new(column, row)));
        cells
            .filter(move |cell| {
                overlaps(&points, Rect2::new(cell.to_vector2(), Vector2::ONE).grow(-graze))
            })
            .map(|cell| Cell::new(cell.x.cast_unsigned(), cell.y.cast_unsigned()))
    }
}

fn overlaps(polygon: &[Vector2], square: Rect2) -> bool {
    let edges = polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1));
    let middle = square.center();
    let is_crossed_rightwards = |&(a, b): &(Vector2, Vector2)| {
        (a.y > middle.y) != (b.y > middle.y)
            && a.x + (middle.y - a.y) / (b.y - a.y) * (b.x - a.x) > middle.x
    };
    let touches = |(a, b): (Vector2, Vector2)| {
        let across = (b - a).orthogonal();
        Rect2::new(a, Vector2::ZERO).expand(b).intersects(square)
            && across.dot(middle - a).abs() <= across.abs().dot(square.size / 2.0)
    };
    edges.clone().filter(is_crossed_rightwards).count() % 2 == 1 || edges.into_iter().any(touches)
}
