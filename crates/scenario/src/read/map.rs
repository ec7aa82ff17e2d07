//! One floor's cells, from rows of characters or from a level file.

use std::collections::BTreeMap;
use std::path::Path;

use earwitness::limits::MAX_SIDE;
use earwitness::{LevelPlan, Material, MaterialId};
use earwitness_import::limits::FILE_BYTES;
use earwitness_import::{ImportError, Map, Options, find_project, import_with, is_mesh_file};
use earwitness_text::quote;
use unicode_segmentation::UnicodeSegmentation;

use super::objects::movable_objects;
use crate::source::{Fault, Files, Span};
use crate::table::Table;
use crate::tree::Node;

pub(super) const FILE: &str = "A Tiled, LDtk or Moving AI file, or for the whole level an OBJ, glTF or GLB mesh, relative to the file that names it.";

/// Cells as the file gives them: each is an index into `materials`.
pub(super) struct FloorCells {
    pub(super) size: [u32; 2],
    pub(super) cells: Vec<u8>,
    pub(super) materials: Vec<String>,
    pub(super) imported: Option<Map>,
}

/// What every floor of a level shares.
pub(super) struct FloorReader<'a> {
    /// The material of each character of a map.
    pub(super) legend: BTreeMap<String, String>,
    pub(super) materials: &'a [Material],
    pub(super) options: Options,
}

impl<'a> FloorReader<'a> {
    pub(super) fn read(level: &mut Table, materials: &'a [Material]) -> Self {
        let legend = [(".", "floor"), ("#", "wall")].map(|(mark, name)| (mark.into(), name.into()));
        let mut reader = Self { legend: legend.into(), materials, options: Options::default() };
        let doc = "The material of each character. `.` is `floor` and `#` is `wall` unless it says otherwise.";
        for (mark, id) in level.pairs("legend", doc) {
            if mark.graphemes(true).count() != 1 {
                let span = level.node.nearest(&["legend", mark]);
                let problem = format!("has the key {}, which is not one character", quote(mark));
                level.reject("legend", Fault::new(span, problem));
            }
            reader.legend.insert(mark.to_owned(), reader.name_of(id));
        }
        reader
    }

    fn name_of(&self, id: MaterialId) -> String {
        let material = self.materials.iter().find(|material| material.id() == id);
        material.map(|material| material.name.clone()).unwrap_or_default()
    }

    /// These options for a level file, with a table's laid over them.
    pub(super) fn options(&self, t: &mut Table) -> Options {
        let mut options = self.options.clone();
        if t.may_be("select", Node::is_text) {
            let doc = "Which level of a file that has several: its name, or its index from 0.";
            options.level = t.get("select", doc).or(options.level);
        }
        if t.may_be("select", |select| !select.is_text()) {
            let index = t.get::<u32>("select", "Its index.");
            options.level = index.map(|index| index.to_string()).or(options.level);
        }
        options.walls = t
            .get(
                "walls",
                "Selectors for all that is wall in the file. By default walls are recognised.",
            )
            .or(options.walls);
        let doc = "The `.tiled-project` file with the defaults of a Tiled map's classes. By default it is looked for on disk.";
        let project = t.get::<String>("project", doc);
        let project = project.map(|file| t.reader.document.beside(t.span("project"), &file));
        options.project = project.or(options.project);
        let tiles = t.pairs("tiles", "Selectors, each with the material that it stands for.");
        options.materials.retain(|(selector, _)| tiles.iter().all(|tile| tile.0 != selector));
        options
            .materials
            .extend(tiles.iter().map(|&(selector, id)| (selector.into(), self.name_of(id))));
        // Only those in `tiles`: any other may turn out to be what the file's walls are made of.
        let is_given = |name: &String| options.materials.iter().any(|tile| tile.1 == *name);
        let open = self.materials.iter().filter(|material| material.walkable && !material.opaque);
        options.surfaces = open.map(|material| material.name.clone()).filter(is_given).collect();
        options
    }

    /// The cells under a table's `map` or `file`.
    pub(super) fn floor_cells(
        &self,
        t: &mut Table,
        options: &Options,
        floor: usize,
        files: &mut Files,
    ) -> Option<FloorCells> {
        let map = t.get::<Vec<String>>(
            "map",
            "Rows of characters, as one text or a list. Space round a row is ignored.",
        );
        let file = t.get::<String>("file", FILE);
        t.at_most_one(&["map", "file"]);
        match (map, file) {
            (Some(map), None) => self.draw(t, &map).map_err(|fault| t.reject("map", fault)).ok(),
            (None, Some(file)) => import(t, &file, options.clone(), floor, files),
            _ => None,
        }
    }

    fn draw(&self, t: &Table, map: &[String]) -> Result<FloorCells, Fault> {
        let lines = map.iter().flat_map(|text| text.lines()).map(str::trim);
        let mut rows: Vec<_> = lines.skip_while(|row| row.is_empty()).collect();
        rows.truncate(rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1));
        let whole = |problem: String| Fault::new(t.span("map"), problem);
        let columns = marks(rows.first().ok_or_else(|| whole("has no rows".into()))?).count();
        if columns.max(rows.len()) > MAX_SIDE as usize {
            return Err(whole(format!(
                "is {columns} by {}; the limit is {MAX_SIDE} cells a side",
                rows.len()
            )));
        }
        let mut materials: Vec<_> = self.legend.values().cloned().collect();
        materials.sort_unstable();
        materials.dedup();
        let index_of = |name| materials.binary_search(name).unwrap_or_default() as u8;
        let indices: BTreeMap<_, _> =
            self.legend.iter().map(|(mark, name)| (&**mark, index_of(name))).collect();
        let mut cells = Vec::new();
        let mut last = ("", 0);
        for (number, row) in rows.iter().enumerate() {
            let fault =
                |offset, problem| Fault::new(find_row(t, &rows[..=number], offset), problem);
            for (offset, mark) in marks(row) {
                if mark != last.0 {
                    let unknown = || {
                        format!(
                            "has {} in row {number}, which is not in `level.legend`",
                            quote(mark)
                        )
                    };
                    last = (mark, *indices.get(mark).ok_or_else(|| fault(offset, unknown()))?);
                }
                cells.push(last.1);
            }
            let width = cells.len() - number * columns;
            if width != columns {
                let problem =
                    format!("is ragged: row {number} has {width} cells, but row 0 has {columns}");
                return Err(fault(0, problem));
            }
        }
        Ok(FloorCells {
            size: [columns as u32, rows.len() as u32],
            cells,
            materials,
            imported: None,
        })
    }
}

/// The characters of a row as a person counts them, each with its offset.
fn marks(row: &str) -> Box<dyn Iterator<Item = (usize, &str)> + '_> {
    if row.is_ascii() {
        Box::new((0..row.len()).map(|offset| (offset, &row[offset..=offset])))
    } else {
        Box::new(row.grapheme_indices(true))
    }
}

/// Where the last of `rows` is written, or as near as escapes allow.
fn find_row(t: &Table, rows: &[&str], within: usize) -> Span {
    let map = t.span("map");
    let text = &t.reader.document.sources[map.source].text;
    let start = text.get(map.offset..).and_then(|rest| rest.find('=')).map(|at| map.offset + at);
    let found = rows.iter().try_fold((start, start), |(_, from), row| {
        let begins = from? + text[from?..].find(row)?;
        Some((Some(begins), Some(begins + row.len())))
    });
    found.and_then(|found| found.0).map_or(map, |offset| Span { offset: offset + within, ..map })
}

fn import(
    t: &mut Table,
    file: &str,
    options: Options,
    floor: usize,
    files: &mut Files,
) -> Option<FloorCells> {
    let document = t.reader.document;
    let path = document.beside(t.span("file"), file);
    if is_mesh_file(&path) {
        t.fail("file", "is a mesh, which has all its storeys in it; name it as `level.file`");
        return None;
    }
    let mut options = with_project(options, &path, files);
    options.movable = movable_objects(&document.root, floor);
    let imported = import_with(&path, &options, &mut |path| files.read(path, FILE_BYTES));
    let mut map = report(t, &path, imported, |map| &map.warnings)?;
    let cells = std::mem::take(&mut map.cells);
    let materials = map.materials.clone();
    Some(FloorCells { size: [map.columns, map.rows], cells, materials, imported: Some(map) })
}

pub(super) fn with_project(mut options: Options, path: &Path, files: &Files) -> Options {
    if options.project.is_none() && files.is_disk() {
        options.project = find_project(path);
    }
    options
}

/// Passes on the importer's error or warnings about a table's `file`.
pub(super) fn report<T>(
    t: &mut Table,
    path: &Path,
    imported: Result<T, ImportError>,
    warnings: fn(&T) -> &Vec<String>,
) -> Option<T> {
    let span = t.span("file");
    let document = t.reader.document;
    // A level file that is loaded by itself has no key to blame.
    let is_alone = |file: &Path| file == document.sources[0].path;
    match imported {
        Ok(map) => {
            for warning in warnings(&map) {
                if is_alone(path) {
                    t.reader.warnings.push(Fault::new(span, warning));
                } else {
                    t.warn("file", format_args!("may be misread: {warning}"));
                }
            }
            return Some(map);
        }
        Err(error) if is_alone(&error.file) => {
            let line = error.line.map(|line| format!("line {line}: ")).unwrap_or_default();
            t.reader.fault.get_or_insert(Fault::new(span, format!("{line}{}", error.cause)));
        }
        Err(error) => t.fail("file", format_args!("cannot be imported: {error}")),
    }
    None
}

/// The index of a material that a map or a level file uses, which is added if it is new.
pub(super) fn add_material(t: &mut Table, plan: &mut LevelPlan, fresh: Material) -> u8 {
    let position = |same: fn(&str, &str) -> bool| {
        plan.materials.iter().position(|known| same(&known.name, &fresh.name))
    };
    let known = position(str::eq).or_else(|| position(str::eq_ignore_ascii_case));
    let index = known.map_or_else(|| plan.add_material(fresh), |index| index as u8);
    let name = &plan.materials[usize::from(index)].name;
    t.known().materials.add(name);
    t.known().materials.find(name);
    index
}
