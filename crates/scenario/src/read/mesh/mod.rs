//! A level of triangles: from a mesh file, from raised outlines, as stored, and from typed shapes.

mod file;
mod fixtures;
mod shapes;
mod stored_bake;

use std::sync::Arc;

use earwitness::{LevelPlan, MeshPart, MeshPlan};
use earwitness_core::internal::store::decode;
use earwitness_import::{Options, is_mesh_file};
use earwitness_level::internal::only_covers;

pub(crate) use self::file::FILE_KEYS;
pub(super) use self::file::is_raised;
pub(super) use self::fixtures::declare_link_ends;
use self::fixtures::{Parts, declare_pieces};
pub(crate) use self::stored_bake::{BAKE_REMEDY, StoredBake};
use super::level::Provenance;
use super::places::LevelDraft;
use crate::source::{Fault, Files};
use crate::table::{Bytes, Table};
use crate::tree::Node;

/// What every message about a key of the other kind of level says of this one.
pub(super) const IS_MESH: &str = "and this level is a mesh";

/// Whether a `level` table is that of a mesh.
pub(crate) fn is_mesh(level: &Node) -> bool {
    let file = level.get("file").and_then(Node::text);
    let has_grid = ["map", "floors"].iter().any(|key| level.get(key).is_some());
    let has_triangles = ["shapes", "mesh"].iter().any(|key| level.get(key).is_some());
    match file {
        Some(file) => is_mesh_file(file.as_ref()) || is_raised(level),
        None => has_triangles && !has_grid,
    }
}

/// Fills in a mesh level's triangles, doors, pieces and links.
pub(super) fn read(
    level: &mut Table,
    files: &mut Files,
    options: &Options,
    plan: &mut LevelPlan,
    draft: &mut LevelDraft,
    provenance: &mut Provenance,
) {
    for key in ["map", "floors"] {
        level.forbid(key, format_args!("is for a grid, {IS_MESH}"));
    }
    // One that was included belongs to a map which the mesh has replaced.
    if level.has("legend") && level.span("legend").source == level.span("file").source {
        level.warn("legend", "is for a `map` and does nothing to a mesh; use `tiles` for a file");
    }
    let mut parts = sources(level, files, options, plan);
    plan.doors = level.each("doors", "", |t, name| parts.door(t, name));
    plan.pieces = level.each("pieces", "", |t, name| parts.piece(t, name));
    let (parts, map) = parts.finish();
    if parts.is_empty() {
        level.fail("", "has no triangles");
    }
    if let Some(map) = &map {
        provenance.notes.extend_from_slice(&map.notes);
        provenance.files.extend_from_slice(&map.files);
    }
    draft.mesh_map = map.map(Arc::new);
    draft.stored_bake = StoredBake::read(level, files, provenance);
    plan.mesh.get_or_insert_default().parts = parts;
    draft.sketch(level, plan);
    plan.mesh.get_or_insert_default().links = level.each("links", "", fixtures::link);
}

/// Warns of a material that is likely to lack `solid = true`.
pub(super) fn check_materials(top: &mut Table, plan: &LevelPlan) {
    let Some(mesh) = &plan.mesh else { return };
    for material in plan.materials.iter().filter(|material| !material.solid) {
        let Some(row) = top.node.get("materials").and_then(|all| all.get(&material.name)) else {
            continue;
        };
        let (key, problem) = if only_covers(material) {
            (
                "sight",
                "is `clear`, but on a mesh what stops nothing is a covering, and blocks as `wall` does; add `solid = true` for glass",
            )
        } else if row.entries().len() == 1 {
            (
                "sound_loss",
                "is all that it has, so people see and walk through it; add `solid = true` for a wall or a door",
            )
        } else {
            continue;
        };
        let is_used = || {
            let ids = mesh.parts.iter().map(|part| part.material);
            ids.chain(plan.doors.iter().map(|door| door.material)).any(|id| id == material.id())
        };
        if let Some(node) = row.get(key).filter(|_| is_used()) {
            top.warn_at(
                &format!("materials.{}.{key}", material.name),
                Fault::new(node.span, problem),
            );
        }
    }
}

/// Declares the keys of a mesh for a level that is none, and refuses any that it has.
pub(super) fn refuse_keys(level: &mut Table) {
    let remedy = match level.has("file") {
        true => "`raise = true` makes one of this file",
        false => "this is a grid or an open plain",
    };
    for key in [&["shapes", "mesh", "pieces"], file::MESH_KEYS, &["bake"]].concat() {
        if level.has(key) {
            level.fail(key, format_args!("is for a mesh level; {remedy}"));
        }
    }
    if is_raised(level.node) {
        level.fail("raise", "is about a Tiled or LDtk `file`, and there is none");
    }
    file::Keys::read(level);
    stored_parts(level);
    shapes::read(level, &LevelPlan::default());
    declare_pieces(level);
    StoredBake::read(level, &mut Files::None, &mut Provenance::default());
}

fn sources(level: &mut Table, files: &mut Files, options: &Options, plan: &mut LevelPlan) -> Parts {
    level.at_most_one(&["file", "mesh"]);
    let map = file::import(level, files, options, plan);
    let imported = map.as_ref().map(|map| map.parts.clone());
    let given = imported.or(stored_parts(level)).unwrap_or_default();
    Parts::new(given, map, shapes::read(level, plan))
}

fn stored_parts(level: &mut Table) -> Option<Vec<MeshPart>> {
    let doc = "Triangles as a replay stores them, in Base64, in place of `file`. `replay --scenario` writes this.";
    let Bytes(bytes) = level.get("mesh", doc)?;
    let mesh = decode::<MeshPlan>(&bytes);
    mesh.map(|mesh| mesh.parts)
        .map_err(|cause| level.fail("mesh", format_args!("is not a stored mesh: {cause}")))
        .ok()
}
