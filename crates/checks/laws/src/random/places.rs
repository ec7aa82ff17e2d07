use earwitness::limits::MAX_COORDINATE;
use earwitness::{Cell, Level, Material, Scalar, Vec3};

use super::mesh::places as mesh;
use crate::dice::{Dice, HAIR};

/// The side of the part of the plain that is used, in metres.
const PLAIN: u32 = 24;

pub(crate) fn cell(dice: &mut Dice, level: &Level) -> Cell {
    let plan = level.plan();
    let (columns, rows) = if level.has_map() { (plan.columns, plan.rows) } else { (PLAIN, PLAIN) };
    Cell::new(dice.below(columns), dice.below(rows)).on_floor(dice.below(plan.floors.len() as u32))
}

/// A point clear of a cell's edges. Half are its centre, so that lines often meet corners exactly.
pub(crate) fn point_in(dice: &mut Dice, level: &Level, cell: Cell) -> Vec3 {
    let offset = dice.maybe(50, |dice| Vec3::ground(dice.tenths(-4, 4), dice.tenths(-4, 4)));
    level.centre(cell) + offset.unwrap_or_default() * level.plan().cell
}

/// Any point of the level, open or not.
pub(super) fn point_within(dice: &mut Dice, level: &Level) -> Vec3 {
    if level.is_mesh() {
        return mesh::point_about(dice, level);
    }
    let cell = cell(dice, level);
    point_in(dice, level, cell)
}

/// A point on the line between two cells, or on a triangle.
pub(crate) fn point_on_face(dice: &mut Dice, level: &Level) -> Vec3 {
    if level.is_mesh() {
        return mesh::point_on_face(dice, level);
    }
    let along = dice.tenths(-5, 5);
    let offset = dice.pick(&[Vec3::ground(along, Scalar::HALF), Vec3::ground(Scalar::HALF, along)]);
    level.centre(cell(dice, level)) + offset * level.plan().cell
}

/// A point in a cell that hinders nothing, or on a mesh's ground, if one is soon found.
pub(crate) fn open_point(dice: &mut Dice, level: &Level) -> Option<Vec3> {
    if level.is_mesh() {
        return mesh::open_point(dice, level);
    }
    let is_open = |it: &Material| {
        it.walkable && !it.solid && !it.opaque && it.sound_loss == Some(Scalar::ZERO)
    };
    let mut tries = (0..20).map(|_| cell(dice, level));
    let cell = tries.find(|&cell| level.material_in(cell).is_none_or(is_open))?;
    Some(point_in(dice, level, cell))
}

/// Mostly an open point; otherwise on stairs, in a wall, on an edge, in the air or off the map.
pub(crate) fn point(dice: &mut Dice, level: &Level) -> Vec3 {
    if let Some(point) = dice.maybe(8, |dice| point_on_link(dice, level)).flatten() {
        return point;
    }
    if let Some(point) = dice.maybe(80, |dice| open_point(dice, level)).flatten() {
        return point;
    }
    if dice.is_wild && dice.one_in(4) {
        return extreme(dice);
    }
    if level.is_mesh() {
        return mesh::odd_point(dice, level);
    }
    let half = level.plan().cell * Scalar::HALF;
    let centre = level.centre(cell(dice, level));
    let mut offset = || dice.pick(&[Scalar::ZERO, half, -half, half - HAIR, half * 5.into()]);
    let point = centre + Vec3::ground(offset(), offset());
    Vec3 { y: point.y + dice.maybe(30, |dice| dice.tenths(-5, 30)).unwrap_or_default(), ..point }
}

/// On a link's line, or a step to the side of it.
fn point_on_link(dice: &mut Dice, level: &Level) -> Option<Vec3> {
    let [from, to] = match &level.plan().mesh {
        Some(mesh) => dice.any(&mesh.links).map(|link| [link.from, link.to])?,
        None => {
            dice.any(&level.plan().links).map(|it| [it.from, it.to].map(|end| level.centre(end)))?
        }
    };
    let aside = dice.maybe(50, |dice| Vec3::ground(dice.tenths(-3, 3), dice.tenths(-3, 3)));
    let along = from.lerp(to, dice.tenths(0, 10));
    Some(along + aside.unwrap_or_default())
}

/// Where a wanderer's step ends. `None` if it would leave the map.
pub(super) fn footfall(level: &Level, ahead: Vec3) -> Option<Vec3> {
    if level.is_mesh() {
        mesh::footfall(level, ahead)
    } else {
        level.contains(ahead).then_some(ahead)
    }
}

/// Any way, no way, or with wild dice a vector of extreme length.
pub(super) fn direction(dice: &mut Dice) -> Vec3 {
    match dice.below(10) {
        0 => Vec3::ZERO,
        1 if dice.is_wild => extreme(dice),
        _ => Vec3::ground(dice.tenths(-10, 10), dice.tenths(-10, 10)),
    }
}

fn extreme(dice: &mut Dice) -> Vec3 {
    let mut part = || dice.pick(&[MAX_COORDINATE, -MAX_COORDINATE, Scalar::ZERO, HAIR]);
    Vec3::new(part(), part(), part())
}
