//! The level: its floors, and what is placed on them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use earwitness::limits::{MAX_CELLS, MAX_FLOORS, MAX_MATERIALS};
use earwitness::{
    Cell, Door, Floor, HidingPlace, KeyId, Lamp, Level, LevelPlan, Link, Material, MaterialId,
    Scalar,
};
use earwitness_import::Map;
use earwitness_text::quote;

use super::map::{FloorCells, FloorReader, add_material};
use super::places::LevelDraft;
use super::{materials, mesh, patrols};
use crate::ground::Ground;
use crate::source::Files;
use crate::table::{Direction, Table};
use crate::tree::Node;

/// The height of a floor above the one below, unless it says otherwise.
const STOREY: Scalar = Scalar::from_int(3);

/// What is kept of how a level was written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Provenance {
    /// The material of each character of a map.
    pub(crate) legend: BTreeMap<String, String>,
    /// What the importer took as wall or passed over.
    pub(crate) notes: Vec<String>,
    pub(crate) files: Vec<PathBuf>,
    /// The stored bake that is named, which need not exist.
    pub(crate) bake: Option<PathBuf>,
}

/// Reads all but the patrols that actors have of their own.
pub(super) fn read(top: &mut Table, files: &mut Files) -> (LevelDraft, Provenance) {
    let mut plan = LevelPlan::default();
    plan.materials = materials::read(top, &[]);
    let too_many = plan.materials.len();
    top.check(|check| check.entries("materials", too_many, MAX_MATERIALS));
    let mut draft = LevelDraft::default();
    let mut provenance = Provenance::default();
    let mut walls = Vec::new();
    top.table("level", "The map and what is on it. With none, the world is an open plain.", |t| {
        t.set(
            "view",
            &mut plan.view,
            "`side` is for side-on games, with points as [across, down].",
        );
        t.set("cell", &mut plan.cell, "The side of a cell: 1/64 to 100 metres. On a mesh, how finely tools sample the ground.");
        t.set("origin", &mut plan.origin, "Where the top-left corner of the first cell is. Its height is that of the ground floor.");
        t.set(
            "light",
            &mut plan.ambient_light,
            "The light where no material or lamp says otherwise: 0 to 1.",
        );
        t.known().ground = Ground::level_at(plan.origin.y);
        let materials = plan.materials.clone();
        let mut reader = FloorReader::read(t, &materials);
        reader.options = reader.options(t);
        if mesh::is_mesh(t.node) {
            mesh::read(t, files, &reader.options, &mut plan, &mut draft, &mut provenance);
        } else {
            draft.maps = floors(t, files, &reader, &mut plan);
            mesh::refuse_keys(t);
            draft.sketch(t, &plan);
            let doc = "Stairs, ladders, vents and shafts: up to 4,096.";
            plan.links = t.each("links", doc, |t, name| link(t, name, &draft));
            let doc = "Cells, or parts of a mesh, that open and close.";
            plan.doors = t.each("doors", doc, |t, name| door(t, name, &draft));
        }
        provenance.legend = reader.legend;
        // A mesh file's triangles block whatever covers them, so its materials start as any do.
        if draft.mesh_map.is_none() || mesh::is_raised(t.node) {
            walls = draft.wall_materials();
        }
        plan.lamps =
            t.each("lamps", "Lights that can be switched.", |t, name| lamp(t, name, &draft));
        let doc = "Lockers and the like, each placed where an actor stands to get in.";
        plan.hiding_places = t.each("hiding_places", doc, |t, name| hiding_place(t, name, &draft));
    });
    if !walls.is_empty() {
        // Only now is it known which of the file's materials are walls' and so start as solid.
        let walls: Vec<_> = walls.iter().map(String::as_str).collect();
        for material in materials::read(top, &walls) {
            plan.add_material(material);
        }
    }
    mesh::check_materials(top, &plan);
    plan.patrols = top.each("patrols", "Patrol routes for idle hunters.", |t, name| {
        patrols::named(t, name, &draft)
    });
    for map in draft.maps.iter().flatten() {
        provenance.notes.extend_from_slice(&map.notes);
        provenance.files.extend_from_slice(&map.files);
    }
    draft.plan = plan;
    (draft, provenance)
}

/// Fills in the plan's cells, and gives each floor's level file, if it has one.
fn floors(
    level: &mut Table,
    files: &mut Files,
    reader: &FloorReader,
    plan: &mut LevelPlan,
) -> Vec<Option<Map>> {
    let mut maps = Vec::new();
    if let Some(floor_cells) = reader.floor_cells(level, &reader.options, 0, files) {
        maps.push(add_floor(level, plan, floor_cells, Floor::default()));
    }
    level.at_most_one(&["map", "file", "floors"]);
    if level.has("legend") && level.has("file") {
        level.warn("legend", "is for a `map` and does nothing to a `file`; use `tiles` for that");
    }
    let count = level.node.get("floors").map_or(0, |floors| floors.items().len());
    level.check(|check| check.entries("floors", count, MAX_FLOORS));
    level.list("floors", None, "Up to 64 floors of one size, lowest first, in place of `map` or `file`.", |t| {
        let mut floor = Floor::default();
        let above = plan.floors.last().map_or(Scalar::ZERO, |below| below.elevation + STOREY);
        floor.elevation = t.get("elevation", "Metres above the origin. By default 0 for the first, then 3 above the one below.").unwrap_or(above);
        t.set("sound_loss", &mut floor.sound_loss, "Extra metres for a sound that passes to the floor below, or `opaque`.");
        let options = reader.options(t);
        t.exactly_one(&["map", "file"]);
        if let Some(floor_cells) = reader.floor_cells(t, &options, plan.floors.len(), files) {
            maps.push(add_floor(t, plan, floor_cells, floor));
        }
    });
    for key in ["select", "walls", "project", "tiles"] {
        if level.has(key) && maps.iter().all(Option::is_none) {
            level.fail(key, "is about a level `file`, and there is none");
        }
    }
    maps
}

/// Adds a floor to the plan.
fn add_floor(
    t: &mut Table,
    plan: &mut LevelPlan,
    floor_cells: FloorCells,
    mut floor: Floor,
) -> Option<Map> {
    let FloorCells { size: [columns, rows], cells, materials, imported } = floor_cells;
    let key = if imported.is_some() { "file" } else { "map" };
    let total = cells.len() as u64 * (plan.floors.len() as u64 + 1);
    if !plan.floors.is_empty() && (columns, rows) != (plan.columns, plan.rows) {
        t.fail(
            key,
            format_args!(
                "is {columns} by {rows}, but the floor below is {} by {}",
                plan.columns, plan.rows
            ),
        );
    } else if total > MAX_CELLS {
        t.fail(key, format_args!("brings the level to {total} cells; the limit is {MAX_CELLS}"));
    }
    let mut indices = Vec::new();
    for (index, name) in materials.iter().enumerate() {
        let is_wall = imported.as_ref().is_some_and(|map| map.is_wall_material(index));
        let fresh = if is_wall { Material::solid(name) } else { Material::new(name) };
        indices.push(add_material(t, plan, fresh));
    }
    floor.cells = cells.into_iter().map(|cell| indices[usize::from(cell)]).collect();
    plan.columns = columns;
    plan.rows = rows;
    plan.floors.push(floor);
    imported
}

fn link(t: &mut Table, name: &str, draft: &LevelDraft) -> Link {
    let mut link = Link::new(
        name,
        t.need("from", "The cell at one end, or on a mesh the point."),
        t.need("to", "The cell or point at the other end."),
    );
    if t.is_describing() {
        mesh::declare_link_ends(t);
    }
    t.set("walkable", &mut link.walkable, "Whether a hunter can take it.");
    for (key, cell) in [("from", link.from), ("to", link.to)] {
        if link.walkable && draft.level.material_in(cell).is_some_and(|material| material.solid) {
            t.warn(key, "is in a solid cell, so nobody can take the link");
        }
    }
    t.set(
        "sight",
        &mut link.sight,
        "On a grid, whether lines of sight pass through the floor at its upper cell.",
    );
    t.set(
        "sound_loss",
        &mut link.sound_loss,
        "Extra metres for a sound that takes it, or `opaque`.",
    );
    link
}

fn door(t: &mut Table, name: &str, draft: &LevelDraft) -> Door {
    let mut cells: Vec<_> = t
        .get("cells", "The cells that it covers, each [column, row] or [column, row, floor].")
        .unwrap_or_default();
    let doc = "Objects of the level file that cover its cells, in place of `cells`. On a mesh, the shapes, openings or objects that it is: by default, those of its own name.";
    let objects = draft.objects(t, doc);
    if !objects.is_empty() {
        cells = objects.iter().flat_map(|object| object.cells.iter().copied()).collect();
        cells.sort_unstable();
        cells.dedup();
    }
    t.exactly_one(&["cells", "object"]);
    let door = door_of(t, name, cells);
    if let Some(wall) = door.cells.iter().find_map(|&cell| solid_in(&draft.level, cell)) {
        t.warn(
            "",
            format_args!("is drawn on {}, so it is solid even when open", quote(&wall.name)),
        );
    }
    door
}

/// Reads all that a door has on any kind of level.
pub(super) fn door_of(t: &mut Table, name: &str, cells: Vec<Cell>) -> Door {
    let material = t.get(
        "material",
        "Its material when closed; by default `wall`. When it is open, the map's material applies.",
    );
    let mut door = Door::new(name, cells, material.unwrap_or(MaterialId::WALL));
    t.set("open", &mut door.open, "Whether it starts open.");
    t.set("locked", &mut door.locked, "Whether it starts locked. Nobody without its key opens it.");
    let is_text = t.may_be("key", Node::is_text);
    let doc = "The name of its key, or its number. By default, the door's own name.";
    let key = is_text.then(|| t.get::<String>("key", doc)).flatten();
    door.key = key.as_deref().map(KeyId::named);
    if t.may_be("key", |key| !key.is_text()) {
        door.key = t.get("key", "The number of its key.").map(KeyId::new).or(door.key);
    }
    if is_text {
        t.known().keys.add(key.as_deref().unwrap_or(name));
    }
    t.known().doors.add(name);
    door
}

fn solid_in(level: &Level, cell: Cell) -> Option<&Material> {
    level.material_in(cell).filter(|material| material.solid)
}

fn lamp(t: &mut Table, name: &str, draft: &LevelDraft) -> Lamp {
    let placed = draft.placed(t).unwrap_or_default();
    let mut lamp = Lamp::new(name, placed.at);
    if let Some(light) = &placed.light {
        lamp.radius = light.range.unwrap_or(lamp.radius);
        // A beam's width is on the ground plan, so one that points down shines all round.
        if let Some(cone) = light.cone_degrees.filter(|_| placed.is_facing_sideways()) {
            lamp.cone_degrees = cone;
            lamp.facing = placed.facing;
        }
    }
    t.exactly_one(&LevelDraft::POSITION_KEYS);
    t.set("radius", &mut lamp.radius, "Metres over which it fades to nothing. Above 0.");
    t.set(
        "brightness",
        &mut lamp.brightness,
        "The light that it adds at its centre, where 1 is fully lit.",
    );
    t.set("on", &mut lamp.on, "Whether it starts lit.");
    let facing =
        t.get::<Direction>("facing", "The way that it points. With none, it shines all round.");
    lamp.facing = facing.map_or(lamp.facing, |facing| facing.0);
    t.set(
        "cone",
        &mut lamp.cone_degrees,
        "The width of its beam in degrees, while it points: up to 360.",
    );
    t.known().lamps.add(name);
    lamp
}

fn hiding_place(t: &mut Table, name: &str, draft: &LevelDraft) -> HidingPlace {
    let place = HidingPlace::new(name, draft.position(t).unwrap_or_default());
    t.exactly_one(&LevelDraft::POSITION_KEYS);
    t.known().hiding_places.add(name);
    place
}
