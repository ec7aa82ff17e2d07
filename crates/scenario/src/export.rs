//! A scenario written back as one text.

use std::fs;
use std::path::{Path, PathBuf};

use earwitness::{Cell, LevelPlan, MeshPlan, Scalar, Vec3};
use toml::{Table, Value};

use crate::Scenario;
use crate::document::Document;
use crate::drawing::spare_marks;
use crate::limits::MAX_FILE_BYTES;
use crate::read::FILE_KEYS;
use crate::tree::{Data, Node};
use crate::write::level::stored_parts;

/// A larger mesh is left in its file, with its stored bake, and the scenario stays easy to edit.
const MOST_STORED_TRIANGLES: usize = 20_000;

/// The scenario as one text that needs no other file: includes and overrides are merged in, and
/// a level file is drawn as a map, or stored as triangles. Comments are lost. `[[timeline]]` and `[[expect]]` entries
/// can be appended to it. The top-level keys in `without`, such as `expect`, are left out.
pub fn to_toml(scenario: &Scenario, without: &[&str]) -> String {
    let mut top = table(&scenario.document.root);
    top.retain(|key, _| !without.contains(&key));
    if has_level_files(scenario) {
        let plan = scenario.level().plan();
        define_materials(&mut top, plan);
        let level = inner(&mut top, "level");
        let of_its_file = [&["map", "file"], &FILE_KEYS.concat()[..]].concat();
        level.retain(|key, _| !of_its_file.contains(&key));
        match &plan.mesh {
            Some(mesh) => store_mesh(level, mesh),
            None => draw_level(level, plan),
        }
        place_objects(&mut top, scenario);
    }
    top.get_mut("level").and_then(Value::as_table_mut).map(|level| level.remove("bake"));
    text_of(top, scenario)
}

/// A scenario as a file.
pub struct Export {
    /// What the file holds.
    pub text: String,
    /// Whether it still names level files, because it would be too large with what they hold.
    pub needs_level_files: bool,
}

/// A heading and then [`to_toml`], for a file in `folder`.
pub fn to_file(scenario: &Scenario, heading: &str, folder: &Path) -> Export {
    let has_level_files = has_level_files(scenario);
    let plan = scenario.level().plan();
    let cells: usize = plan.floors.iter().map(|floor| floor.cells.len()).sum();
    let parts = plan.mesh.iter().flat_map(|mesh| &mesh.parts);
    let triangles: usize = parts.map(|part| part.triangles.len()).sum();
    if (cells < MAX_FILE_BYTES && triangles <= MOST_STORED_TRIANGLES) || !has_level_files {
        let text = heading.to_owned() + &to_toml(scenario, &[]);
        if text.len() <= MAX_FILE_BYTES || !has_level_files {
            return Export { text, needs_level_files: false };
        }
    }
    let mut top = table(&scenario.document.root);
    name_level_files(inner(&mut top, "level"), &scenario.document, folder);
    Export { text: heading.to_owned() + &text_of(top, scenario), needs_level_files: true }
}

fn has_level_files(scenario: &Scenario) -> bool {
    let is_not_bake = |file: &&PathBuf| scenario.tuning.bake_file.as_ref() != Some(file);
    scenario.files().iter().filter(is_not_bake).count() > scenario.document.files().count()
}

fn text_of(mut top: Table, scenario: &Scenario) -> String {
    // TOML's own whole numbers stop at 63 bits, so the seed is written by hand.
    top.remove("seed");
    // An empty list would stop entries from being appended.
    top.retain(|_, value| value.as_array().is_none_or(|list| !list.is_empty()));
    top.insert("name".to_owned(), scenario.name().into());
    format!("seed = {}\n{top}", scenario.seed())
}

/// What is in the table `game`.
pub(crate) fn game(document: &Document) -> String {
    document.root.get("game").map(table).unwrap_or_default().to_string()
}

fn table(node: &Node) -> Table {
    node.entries().map(|(key, node)| (key.to_owned(), value(node))).collect()
}

pub(crate) fn value(node: &Node) -> Value {
    match &node.data {
        Data::Text(text) => text.as_str().into(),
        Data::Whole(whole) => {
            i64::try_from(*whole).map_or(Value::Float(*whole as f64), Value::Integer)
        }
        Data::Decimal(decimal) => (*decimal).into(),
        Data::Flag(flag) => (*flag).into(),
        Data::Date(date, _) => (*date).into(),
        Data::List(items) => Value::Array(items.iter().map(value).collect()),
        Data::Table(_) => table(node).into(),
    }
}

/// The table under a key, made if need be.
fn inner<'a>(table: &'a mut Table, key: &str) -> &'a mut Table {
    match table.entry(key).or_insert_with(|| Table::new().into()) {
        Value::Table(inner) => inner,
        _ => unreachable!("the reader has checked that `{key}` is a table"),
    }
}

fn number(number: Scalar) -> Value {
    number.to_f64().into()
}

fn point(point: Vec3) -> Value {
    point.to_f64().to_vec().into()
}

/// Gives each level file's and project's path from `folder`, and not from the file that named it.
fn name_level_files(level: &mut Table, document: &Document, folder: &Path) {
    let paths_in = |floor: &Node| {
        let path = |key: &str| {
            let file = floor.get(key)?;
            let path = path_from(folder, &document.beside(file.span, file.text()?));
            Some((key.to_owned(), Value::from(path)))
        };
        ["file", "project", "bake"].map(path).into_iter().flatten()
    };
    let written = document.root.get("level").expect("a level file is named in `level`");
    level.extend(paths_in(written));
    let floors = level.get_mut("floors").and_then(Value::as_array_mut).into_iter().flatten();
    for (floor, written) in floors.zip(written.get("floors").map_or(&[][..], Node::items)) {
        for (key, path) in paths_in(written) {
            floor[key] = path;
        }
    }
}

fn path_from(folder: &Path, file: &Path) -> String {
    // Where `..` leads depends on links, so those among the folders are followed.
    let real = |folder: &Path| {
        fs::canonicalize(Path::new(".").join(folder)).unwrap_or_else(|_| folder.to_owned())
    };
    let file = real(file.parent().unwrap_or(file)).join(file.file_name().unwrap_or_default());
    let path = pathdiff::diff_paths(&file, real(folder)).unwrap_or(file);
    path.to_string_lossy().replace('\\', "/")
}

/// Says of each material what a level file said.
fn define_materials(top: &mut Table, plan: &LevelPlan) {
    for material in plan.materials.iter().skip(2) {
        let row = inner(inner(top, "materials"), &material.name);
        if !row.contains_key("base") {
            row.entry("solid").or_insert(material.solid.into());
        }
    }
}

/// Puts all of a mesh's parts, which say whose they are, in place of its file and shapes.
fn store_mesh(level: &mut Table, mesh: &MeshPlan) {
    level.remove("shapes");
    level.insert("mesh".to_owned(), stored_parts(mesh).into());
    for key in ["doors", "pieces"] {
        let rows = level.get_mut(key).and_then(Value::as_table_mut).into_iter().flatten();
        for row in rows.filter_map(|(_, row)| row.as_table_mut()) {
            row.remove("object");
        }
    }
}

/// Puts maps and a legend in place of level files.
fn draw_level(level: &mut Table, plan: &LevelPlan) {
    let marks: Vec<_> =
        ['.', '#'].into_iter().chain(spare_marks()).take(plan.materials.len()).collect();
    let legend = marks
        .iter()
        .zip(&plan.materials)
        .map(|(mark, material)| (mark.to_string(), material.name.as_str().into()));
    let floors = plan.floors.iter().map(|floor| {
        let rows = floor.cells.chunks(plan.columns as usize);
        let map =
            rows.flat_map(|row| row.iter().map(|&cell| marks[usize::from(cell)]).chain(['\n']));
        let keys = [
            ("map", map.collect::<String>().into()),
            ("elevation", number(floor.elevation)),
            ("sound_loss", floor.sound_loss.map_or("opaque".into(), number)),
        ];
        Value::Table(keys.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    });
    level.insert("legend".to_owned(), Value::Table(legend.collect()));
    level.insert("floors".to_owned(), Value::Array(floors.collect()));
}

/// Puts points and cells in place of each `object`.
fn place_objects(top: &mut Table, scenario: &Scenario) {
    let plan = scenario.level().plan();
    let cell = |cell: &Cell| Value::from(vec![cell.column, cell.row, cell.floor]);
    for door in &plan.doors {
        replace(
            inner(inner(inner(top, "level"), "doors"), &door.name),
            "cells",
            door.cells.iter().map(cell).collect::<Vec<_>>().into(),
        );
    }
    for lamp in &plan.lamps {
        let row = inner(inner(inner(top, "level"), "lamps"), &lamp.name);
        if plan.mesh.is_some() && row.contains_key("object") {
            row.insert("radius".to_owned(), number(lamp.radius));
            row.insert("facing".to_owned(), point(lamp.facing));
            row.insert("cone".to_owned(), number(lamp.cone_degrees));
        }
        replace(row, "at", point(lamp.at));
    }
    for place in &plan.hiding_places {
        let row = inner(inner(inner(top, "level"), "hiding_places"), &place.name);
        replace(row, "at", point(place.at));
    }
    for (name, &at) in &scenario.tuning.places {
        replace(inner(inner(top, "places"), name), "at", point(at));
    }
    for patrol in &plan.patrols {
        let Some(row) =
            top.get_mut("patrols").and_then(|all| all.get_mut(&patrol.name)?.as_table_mut())
        else {
            continue;
        };
        let points: Vec<_> = patrol.stops.iter().map(|stop| point(stop.at)).collect();
        replace_stops(row.get_mut("stops"), &points);
        replace(row, "stops", points.into());
    }
    for actor in scenario.actors() {
        let Some(row) =
            top.get_mut("actors").and_then(|all| all.get_mut(&actor.name)?.as_table_mut())
        else {
            continue;
        };
        let patrol = actor.spawn.patrol.and_then(|id| scenario.level().patrol(id));
        let points: Vec<_> =
            patrol.iter().flat_map(|patrol| &patrol.stops).map(|stop| point(stop.at)).collect();
        replace_stops(row.get_mut("patrol"), &points);
        if plan.mesh.is_some() && row.contains_key("object") {
            row.insert("facing".to_owned(), point(actor.spawn.facing));
        }
        replace(row, "at", point(actor.spawn.at));
    }
}

fn replace_stops(stops: Option<&mut Value>, points: &[Value]) {
    for (stop, point) in stops.and_then(Value::as_array_mut).into_iter().flatten().zip(points) {
        if let Value::Table(stop) = stop {
            replace(stop, "at", point.clone());
        }
    }
}

fn replace(row: &mut Table, key: &str, value: Value) {
    if row.remove("object").is_some() {
        row.insert(key.to_owned(), value);
    }
}
