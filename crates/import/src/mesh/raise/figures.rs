//! A raised level's objects: walls, doors and coverings at their true outlines.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::RaiseOptions;
use super::cells::Cells;
use super::cut::Outline;
use super::solids::{Owner, Solids, WALL};
use crate::Cause;
use crate::drawing::{Drawing, Figure};
use crate::limits::Budget;
use crate::mesh::tree::Kind;
use crate::mesh::{MeshMap, MeshObject};
use crate::paint::{Coat, Painting, Rank};
use crate::shape::Shape;

/// How far a covering lies above what it covers, in metres: two of a mesh's steps.
const LIFT: f64 = 1.0 / 512.0;
/// How many coverings can lie on one another and still be told apart.
const MOST_LIFTS: u8 = 16;

/// An object that is made of something.
pub(super) struct Body<'a> {
    owner: Owner,
    rank: Rank,
    /// Whether it takes the place of the walls that it is drawn over.
    is_opening: bool,
    outlines: Vec<Outline>,
    cells: &'a [[u32; 2]],
}

/// Gives a map the drawing's objects, and lists those that have triangles.
pub(super) fn list<'a>(
    drawing: &'a Drawing,
    painting: &Painting,
    raising: &RaiseOptions,
    solids: &Solids,
    map: &mut MeshMap,
    budget: &mut Budget,
) -> Result<Vec<Body<'a>>, Cause> {
    let mut figures = Vec::new();
    for (layer, coats) in drawing.layers.iter().zip(&painting.coats) {
        let holder = map.tree.push(None, layer.labels.clone(), Kind::Layer);
        for (figure, coat) in layer.figures.iter().zip(&coats[layer.palette.len()..]) {
            let labels = Arc::new(figure.object.labels.clone());
            let entry = map.tree.push(Some(holder), labels, Kind::Object);
            map.objects.push(object(figure, entry, solids)?);
            figures.push((figure, coat.filter(|_| !figure.shapes.is_empty())));
        }
    }
    map.tree.charge(raising.doors.iter(), budget)?;
    let mut are_doors = vec![false; map.tree.entries.len()];
    for matched in raising.doors.iter().filter_map(|it| map.tree.matching_objects(it)) {
        are_doors.iter_mut().zip(matched).for_each(|(is_door, is_matched)| *is_door |= is_matched);
    }

    let mut bodies = Vec::new();
    for (index, (figure, mut coat)) in figures.into_iter().enumerate() {
        let is_door = are_doors[map.objects[index].entry];
        if is_door && coat.is_none_or(|coat| solids.form(coat.material).height.is_none()) {
            coat = Some(Coat { material: WALL, rank: Rank::Wall });
        }
        let Some(Coat { material, rank }) = coat else { continue };
        bodies.push(Body {
            owner: Owner { object: Some(index as u32), material },
            rank,
            is_opening: is_door || rank == Rank::Given && material != WALL,
            outlines: outlines(figure, painting.area.first.map(f64::from), budget)?,
            cells: &figure.object.cells,
        });
    }
    Ok(bodies)
}

fn object(figure: &Figure, entry: usize, solids: &Solids) -> Result<MeshObject, Cause> {
    let drawn = &figure.object;
    let place = |&[across, down]: &[f64; 2]| solids.to_world([across, 0.0, down]);
    Ok(MeshObject {
        name: drawn.name.clone(),
        class: drawn.class.clone(),
        id: drawn.id.clone(),
        at: place(&drawn.at)?,
        points: drawn.points.iter().map(place).collect::<Result<_, _>>()?,
        closed: drawn.closed,
        properties: drawn.properties.clone(),
        entry,
        ..MeshObject::default()
    })
}

/// Its shapes from the level's corner. A door that is only a point fills its cell, as on a grid.
fn outlines(figure: &Figure, corner: [f64; 2], budget: &mut Budget) -> Result<Vec<Outline>, Cause> {
    let mut outlines = Vec::new();
    for shape in &figure.shapes {
        outlines
            .push(Outline::new(shape.to_cells(budget, |[x, y]| [x - corner[0], y - corner[1]])?));
    }
    let cells = figure.object.cells.iter().filter(|_| figure.shapes.is_empty());
    outlines
        .extend(cells.map(|cell| Outline::new(Shape::rectangle(cell.map(f64::from), [1.0; 2]))));
    Ok(outlines)
}

/// Raises the bodies, and the tiles that have outlines of their own.
pub(super) fn raise(
    bodies: &[Body],
    cells: &mut Cells,
    solids: &mut Solids,
    budget: &mut Budget,
) -> Result<(), Cause> {
    let level = Outline::new(Shape::rectangle([0.0; 2], cells.size().map(f64::from)));
    let openings = bodies.iter().filter(|body| body.is_opening).flat_map(|body| &body.outlines);
    let openings: Vec<_> = openings.collect();
    let mut coverings = Vec::new();
    for body in bodies {
        let taken = body.cells.iter().filter(|it| body.is_opening && cells.take(**it, body.owner));
        let is_all_tiles = taken.count() == body.cells.len().max(1);
        let outlines = body.outlines.iter().filter(|outline| outline.may_meet(&level));
        if solids.form(body.owner.material).height.is_none() {
            coverings.push((body, outlines));
        } else if !is_all_tiles {
            let openings = if body.is_opening { &[] } else { &openings[..] };
            for outline in outlines {
                add_wall(body.owner, outline, openings, solids, budget)?;
            }
            fill(body, solids)?;
        }
    }
    for (shape, coat) in std::mem::take(&mut cells.outlines) {
        let outline = Outline::new(shape);
        if outline.may_meet(&level) {
            add_wall(Owner::tiles(coat.material), &outline, &openings, solids, budget)?;
        }
    }

    coverings.sort_by_key(|(body, _)| body.rank);
    let mut piles = BTreeMap::new();
    for (body, outlines) in coverings {
        let height = LIFT * f64::from(lay(body, &mut piles));
        for outline in outlines.filter(|outline| outline.shape.closed) {
            solids.add_polygon(body.owner, &outline.shape.points, height, budget)?;
        }
    }
    Ok(())
}

fn add_wall(
    owner: Owner,
    outline: &Outline,
    openings: &[&Outline],
    solids: &mut Solids,
    budget: &mut Budget,
) -> Result<(), Cause> {
    let (sides, is_cut) = outline.sides_less(openings, budget)?;
    sides.into_iter().try_for_each(|side| solids.add_side(owner, side))?;
    let form = solids.form(owner.material);
    // A whole top would lie across the gate in a low wall.
    match form.height.filter(|_| form.has_top && outline.shape.closed && !is_cut) {
        Some(height) => solids.add_polygon(owner, &outline.shape.points, height, budget),
        None => Ok(()),
    }
}

/// Adds the faces between a body's cells, if it hides by the metre.
fn fill(body: &Body, solids: &mut Solids) -> Result<(), Cause> {
    let is_area = body.outlines.iter().all(|outline| outline.shape.closed);
    if !is_area || !solids.form(body.owner.material).is_filled {
        return Ok(());
    }
    let has = |[column, row]: [u32; 2]| {
        body.cells.binary_search_by_key(&(row, column), |[column, row]| (*row, *column)).is_ok()
    };
    for &[column, row] in body.cells {
        for next in [[column + 1, row], [column, row + 1]].into_iter().filter(|next| has(*next)) {
            let ends = [next, [column + 1, row + 1]];
            solids.add_side(body.owner, ends.map(|end| end.map(f64::from)))?;
        }
    }
    Ok(())
}

/// Puts a covering on top of those in its cells, and returns how many lifts up it is.
fn lay(body: &Body, piles: &mut BTreeMap<[u32; 2], (u8, u8)>) -> u8 {
    let material = body.owner.material;
    let below = body.cells.iter().filter_map(|cell| piles.get(cell));
    let needed = below.map(|(lifts, other)| lifts + u8::from(*other != material));
    let lifts = needed.max().unwrap_or(1).min(MOST_LIFTS);
    piles.extend(body.cells.iter().map(|cell| (*cell, (lifts, material))));
    lifts
}
