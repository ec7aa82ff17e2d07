//! The triangles of a mesh file, or of a Tiled or LDtk level whose outlines are raised.

use std::path::Path;

use earwitness::LevelPlan;
use earwitness::limits::MAX_LENGTH;
use earwitness_import::limits::{FILE_BYTES, MESH_FILE_BYTES};
use earwitness_import::{
    MeshMap, MeshOptions, Options, RaiseOptions, import_mesh_with, is_mesh_file, raise_with,
};

use super::fixtures::{gate_selector, selects};
use crate::read::map::{FILE, add_material, report, with_project};
use crate::source::Files;
use crate::table::{Factor, Table};
use crate::tree::{Data, Node};

/// The keys of `level` that are about its `file`: any file, a Tiled or LDtk one, and a mesh file.
pub(crate) const FILE_KEYS: [&[&str]; 3] = [&["select", "walls", "tiles"], TILED_KEYS, MESH_KEYS];
const TILED_KEYS: &[&str] = &["project", "raise"];
pub(super) const MESH_KEYS: &[&str] = &["scale", "z_up", "ignore"];

pub(crate) fn is_raised(level: &Node) -> bool {
    level.get("raise").is_some_and(|raise| !matches!(raise.data, Data::Flag(false)))
}

/// The keys that say how a file becomes triangles.
pub(super) struct Keys {
    scale: f64,
    z_up: bool,
    ignore: Vec<String>,
    raise: Option<RaiseOptions>,
}

impl Keys {
    pub(super) fn read(level: &mut Table) -> Self {
        let doc = "What a mesh file's coordinates are multiplied by to give metres. Above 0.";
        let Factor(scale) = level.or("scale", Factor(1.0), doc);
        let z_up = level.or("z_up", false, "Whether a mesh file has z up, in place of y.");
        let doc = "Selectors for what is left out of a mesh file, such as a sky box.";
        let ignore = level.get("ignore", doc).unwrap_or_default();
        let mut raise = None;
        let doc = "Makes a mesh of a Tiled or LDtk `file`, with its outlines as thin walls.";
        level.optional("raise", &mut raise, doc, |t, raise: &mut RaiseOptions| {
            t.set("height", &mut raise.height, "The height of its walls, in metres.");
            t.set("ceiling", &mut raise.ceiling, "Whether it has one, which keeps sound in.");
            t.check(|check| check.positive("height", raise.height, MAX_LENGTH));
        });
        Self { scale, z_up, ignore, raise }
    }
}

/// Reads the level's `file`, if it has one, and adds its materials to the plan.
pub(super) fn import(
    level: &mut Table,
    files: &mut Files,
    options: &Options,
    plan: &mut LevelPlan,
) -> Option<MeshMap> {
    let file = level.get::<String>("file", FILE);
    let keys = Keys::read(level);
    refuse_idle_keys(level, file.as_deref());
    let document = level.reader.document;
    let path = document.beside(level.span("file"), &file.filter(|_| level.is_valid())?);
    let actors = selectors(document.root.get("actors"));
    let [lamps, hiding_places] =
        ["lamps", "hiding_places"].map(|key| selectors(level.node.get(key)));
    let gates = gate_selectors(level.node);
    let imported = match keys.raise {
        Some(mut raise) => {
            let mut options = with_project(options.clone(), &path, files);
            options.movable = [actors, gates.clone()].concat();
            raise.cell = plan.cell;
            raise.origin = plan.origin;
            raise.materials.clone_from(&plan.materials);
            raise.doors = gates;
            raise_with(&path, &options, &raise, &mut |path| files.read(path, FILE_BYTES))
        }
        None => {
            let mut mesh = MeshOptions::default();
            mesh.level.clone_from(&options.level);
            mesh.walls.clone_from(&options.walls);
            mesh.materials.clone_from(&options.materials);
            mesh.scale = keys.scale;
            mesh.z_up = keys.z_up;
            mesh.ignore = keys.ignore;
            mesh.known_materials = plan.materials.iter().map(|it| it.name.clone()).collect();
            mesh.movable = [actors, lamps, hiding_places].concat();
            mesh.doors = gates;
            import_mesh_with(&path, &mesh, &mut |path| files.read(path, MESH_FILE_BYTES))
        }
    };
    let mut map = report(level, &path, imported, |map| &map.warnings)?;
    add_materials(level, plan, &mut map);
    Some(map)
}

fn refuse_idle_keys(level: &mut Table, file: Option<&str>) {
    let is_raised = is_raised(level.node);
    let (keys, problem): (&[_], _) = match file.map(Path::new).map(is_mesh_file) {
        None => (&FILE_KEYS, "is about a level `file`, and there is none"),
        Some(true) => (&[TILED_KEYS], "is for a Tiled or LDtk file, and this is a mesh file"),
        Some(false) => (&[MESH_KEYS], "is for a mesh file; `cell` is the size of a tile"),
    };
    for key in keys.concat() {
        if level.has(key) && (key != "raise" || is_raised) {
            level.fail(key, problem);
        }
    }
}

/// The `object` of each row of a table.
fn selectors(table: Option<&Node>) -> Vec<String> {
    rows(table).filter_map(|(_, row)| Some(row.get("object")?.text()?.to_owned())).collect()
}

/// What each door and piece selects, unless that is a shape or an opening.
fn gate_selectors(level: &Node) -> Vec<String> {
    let mut typed = Vec::new();
    for (name, shape) in rows(level.get("shapes")) {
        typed.push(name);
        typed.extend(rows(shape.get("openings")).map(|opening| opening.0));
    }
    let gates = rows(level.get("doors")).chain(rows(level.get("pieces")));
    let selectors =
        gates.map(|(name, row)| gate_selector(name, row.get("object").and_then(Node::text)));
    selectors.filter(|selector| !typed.iter().any(|name| selects(selector, name))).collect()
}

fn rows(table: Option<&Node>) -> impl Iterator<Item = (&str, &Node)> {
    table.into_iter().flat_map(Node::entries)
}

/// A material of the file may be one of the plan's, spelt in another case.
fn add_materials(level: &mut Table, plan: &mut LevelPlan, map: &mut MeshMap) {
    let mut ids = Vec::new();
    for material in map.to_plan().materials {
        let id = material.id();
        let index = add_material(level, plan, material);
        ids.push((id, plan.materials[usize::from(index)].id()));
    }
    for part in &mut map.parts {
        let known = ids.iter().find(|pair| pair.0 == part.material);
        part.material = known.map_or(part.material, |pair| pair.1);
    }
}
