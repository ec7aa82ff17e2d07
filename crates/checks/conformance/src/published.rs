//! Files of published path lengths, and the maps that they are for.

use std::fs;
use std::path::{Path, PathBuf};

use earwitness_import::{Map, Options, import};
use earwitness_level::Level;

/// A map and the lengths published for it.
pub(crate) struct Lengths {
    pub map: Map,
    pub level: Level,
    pub rows: Vec<Row>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Row {
    pub line: usize,
    pub start: [u16; 2],
    pub goal: [u16; 2],
    pub length: f64,
}

/// The `.scen` and `.tsv` files in a folder, by name.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_lengths =
        |path: &PathBuf| path.extension().is_some_and(|it| it == "scen" || it == "tsv");
    let mut files: Vec<_> = paths.filter(is_lengths).collect();
    files.sort();
    files
}

/// Reads `NAME.*.scen` or `NAME.*.tsv`, with the `NAME.map` that is beside it or one folder up.
pub(crate) fn read(file: &Path) -> Result<Lengths, String> {
    let text = fs::read_to_string(file).map_err(|error| error.to_string())?;
    // A scenario starts each row with a bucket, the map's name and its size.
    let skipped = if file.extension().is_some_and(|it| it == "scen") { 4 } else { 0 };
    let rows = rows(&text, skipped)?;
    let name = format!("{}.map", file.file_prefix().unwrap_or_default().display());
    let beside = file.with_file_name(&name);
    let path = if beside.exists() { beside } else { file.with_file_name("..").join(name) };
    let map = import(&path, &Options::default()).map_err(|error| error.to_string())?;
    let level = Level::new(map.to_plan()).map_err(|error| error.to_string())?;
    Ok(Lengths { map, level, rows })
}

/// The rows after the heading. There must be some.
fn rows(text: &str, skipped: usize) -> Result<Vec<Row>, String> {
    let parse = |line, text: &str| {
        let mut fields = text.split_whitespace().skip(skipped);
        let mut cell = || Some([fields.next()?.parse().ok()?, fields.next()?.parse().ok()?]);
        let start = cell()?;
        let goal = cell()?;
        let length = fields.next()?.parse().ok().filter(|length: &f64| length.is_finite())?;
        Some(Row { line, start, goal, length })
    };
    let lines = (1..).zip(text.lines()).skip(1).filter(|(_, text)| !text.trim().is_empty());
    let rows = lines.map(|(line, text)| {
        parse(line, text).ok_or(format!("line {line} is not a start, a goal and a length"))
    });
    let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
    if rows.is_empty() { Err("has no rows".into()) } else { Ok(rows) }
}

#[cfg(test)]
impl Lengths {
    /// One published length on a map of three cells by three, with a wall in the middle.
    pub(crate) fn round_a_pillar(start: [u16; 2], goal: [u16; 2], length: f64) -> Self {
        let text = "type octile\nheight 3\nwidth 3\nmap\n...\n.@.\n...\n";
        let read = &mut |_: &Path| Ok(text.into());
        let map =
            earwitness_import::import_with("a.map".as_ref(), &Options::default(), read).unwrap();
        let level = Level::new(map.to_plan()).unwrap();
        Self { map, level, rows: vec![Row { line: 2, start, goal, length }] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_read_or_refused_but_never_skipped() {
        let row = Row { line: 2, start: [1, 2], goal: [3, 4], length: 2.83 };
        assert_eq!(rows("version 1\r\n0 a.map\t9 9 1 2 3 4 2.83\r\n\r\n", 4), Ok(vec![row]));
        assert_eq!(
            rows("heading\n1 2 3 4 NaN", 0),
            Err("line 2 is not a start, a goal and a length".into())
        );
        assert_eq!(rows("version 1\n", 4), Err("has no rows".into()));
    }
}
