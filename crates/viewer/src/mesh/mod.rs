//! A mesh level for the page: its triangles for the orbit view, and a plan of each storey.

mod plan;
mod section;
mod triangles;

use earwitness::internal::Storeys;
use earwitness::{Level, MeshPart, Vec3};
pub use plan::StoreyPlan;
use serde_json::{Value, json};
pub use triangles::material_of;
use triangles::{Triangle, parts_of};

use crate::pack::{Numbering, Table, decimal, milli, milli_point, pack};

/// A material's, a door's and a piece's places in the plan, or -1. Parts of one kind look alike.
type Kind = [i64; 3];

pub(crate) fn describe(level: &Level, storeys: &Storeys) -> Value {
    let mut kinds = Numbering::default();
    let kind_of: Vec<_> = parts_of(level).iter().map(|part| kinds.of(kind(level, part))).collect();
    let triangles = Triangle::all_of(level);
    let mut points = Numbering::default();
    let mut faces = Table::default();
    for triangle in &triangles {
        let [a, b, c] = triangle.corners.map(|corner| points.of(milli_point(corner)));
        faces.push([a, b, c, kind_of[triangle.part], triangle.is_level().into()]);
    }
    let mut places = Table::default();
    points.items.into_iter().for_each(|point| places.push(point));
    let plans = StoreyPlan::from_triangles(level, storeys, &triangles);
    let storey = |(storey, plan)| describe_storey(storeys, storey, plan, &kind_of);
    json!({
        "points": places.take(["x", "y", "z"]),
        "faces": faces.take(["a", "b", "c", "kind", "isLevel"]),
        "kinds": kinds.items,
        "storeys": (0..).zip(&plans).map(storey).collect::<Value>(),
    })
}

fn kind(level: &Level, part: &MeshPart) -> Kind {
    let plan = level.plan();
    let material = level.material(material_of(level, part));
    let door = part.door.and_then(|door| level.door(door));
    let piece = part.piece.and_then(|piece| level.piece(piece));
    [
        material.and_then(|material| plan.materials.element_offset(material)),
        door.and_then(|door| plan.doors.element_offset(door)),
        piece.and_then(|piece| plan.pieces.element_offset(piece)),
    ]
    .map(|index| index.map_or(-1, |index| index as i64))
}

fn describe_storey(storeys: &Storeys, storey: u32, plan: &StoreyPlan, kind_of: &[i64]) -> Value {
    let line = |[from, to]: [Vec3; 2], kind| {
        let [x, _, z] = milli_point(from);
        let [to_x, _, to_z] = milli_point(to);
        [x, z, to_x - x, to_z - z, kind]
    };
    let mut edges = Table::default();
    plan.edges.iter().for_each(|&edge| edges.push(line(edge, 0)));
    let mut walls = Table::default();
    plan.walls.iter().for_each(|wall| walls.push(line(wall.ends, kind_of[wall.part])));
    let mut rings = Table::default();
    let mut corners = Table::default();
    for solid in &plan.solids {
        for (index, ring) in solid.rings.iter().enumerate() {
            let kind = kind_of[solid.part];
            rings.push([ring.len() as i64, kind, (index > 0).into(), solid.is_thin.into()]);
            ring.iter().for_each(|corner| corners.push([corner.x, corner.z].map(milli)));
        }
    }
    let main = storeys.heights()[storey as usize];
    // Centimetres above the main height, doubled. An odd number is no ground.
    let rise = |cell| storeys.ground(cell).map_or(1, |ground| milli(ground.y - main) / 10 * 2);
    let lines = ["x", "z", "dx", "dz", "kind"];
    json!({
        "base": storeys.base(storey).map(decimal),
        "rises": pack(storeys.cells(storey).map(rise)),
        "ground": pack(plan.ground.iter().map(|&index| index as i64)),
        "edges": edges.take(lines),
        "walls": walls.take(lines),
        "rings": rings.take(["points", "kind", "isHole", "isThin"]),
        "corners": corners.take(["x", "z"]),
    })
}
