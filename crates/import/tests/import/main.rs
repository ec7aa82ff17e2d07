//! Imports small levels, held in memory, as a user of the crate would.

mod bad_input;
mod cases;
mod classes;
mod ldtk;
mod meshes;
mod pictures;
mod recognition;
mod selectors;
mod shapes;
mod tiled;

use std::io;
use std::path::Path;

use earwitness_import::{ImportError, Map, Options, import_with};

const YARD_TMX: &str = include_str!("fixtures/yard.tmx");
const YARD_JSON: &str = include_str!("fixtures/yard.tmj");
const KEEP: &str = include_str!("fixtures/keep.ldtk");
const MOOR: &str = include_str!("fixtures/moor.map");

/// Imports the first of these files.
fn open_all(files: &[(&str, &str)], options: &Options) -> Result<Map, ImportError> {
    import_with(Path::new(files[0].0), options, &mut |path| {
        let file = files.iter().find(|(name, _)| Path::new(name) == path);
        file.map(|(_, text)| text.as_bytes().to_vec()).ok_or(io::ErrorKind::NotFound.into())
    })
}

fn open_with(text: &str, options: &Options) -> Result<Map, ImportError> {
    open_all(&[("level", text)], options)
}

fn open_bytes(bytes: &[u8]) -> Result<Map, ImportError> {
    import_with(Path::new("level"), &Options::default(), &mut |_| Ok(bytes.to_vec()))
}

fn open(text: &str) -> Map {
    open_bytes(text.as_bytes()).unwrap()
}

fn refusal(text: &str) -> String {
    open_bytes(text.as_bytes()).unwrap_err().to_string()
}

fn walls(selectors: &[&str]) -> Options {
    let mut options = Options::default();
    options.walls = Some(selectors.iter().map(ToString::to_string).collect());
    options
}

/// A TMX map of 16-pixel tiles.
fn tmx(columns: u32, rows: u32, body: &str) -> String {
    format!(r#"<map width="{columns}" height="{rows}" tilewidth="16" tileheight="16">{body}</map>"#)
}

fn csv_layer(name: &str, columns: usize, gids: &str) -> String {
    let rows = gids.split(',').count() / columns;
    let data = format!(r#"<data encoding="csv">{gids}</data>"#);
    format!(r#"<layer name="{name}" width="{columns}" height="{rows}">{data}</layer>"#)
}

/// A `<properties>` element, from `key=value` pairs with spaces between them.
fn properties(pairs: &str) -> String {
    let pairs = pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    let list = pairs.map(|(key, value)| format!("<property name='{key}' value='{value}'/>"));
    format!("<properties>{}</properties>", list.collect::<String>())
}

/// The picture that each `walls =` line of the level's one warning gives. Each must silence it.
#[track_caller]
fn settled(text: &str) -> Vec<String> {
    let [warning] = &open(text).warnings[..] else { panic!("{:?}", open(text).warnings) };
    let lines = warning.split('`').filter_map(|part| part.strip_prefix("walls = "));
    let pictures = lines.map(|list| {
        let mut options = Options::default();
        options.walls = Some(serde_json::from_str(list).unwrap());
        let map = open_with(text, &options).unwrap();
        assert_eq!(map.warnings, [""; 0]);
        picture(&map).join("/")
    });
    pictures.collect()
}

/// The picture of a level that must give no warning, on one line.
#[track_caller]
fn plainly(text: &str) -> String {
    let map = open(text);
    assert_eq!(map.warnings, [""; 0]);
    picture(&map).join("/")
}

/// The rows, with `.` for floor, `#` for wall and the first letter of any other material.
fn picture(map: &Map) -> Vec<String> {
    let character = |cell: &u8| match cell {
        0 => '.',
        1 => '#',
        other => map.materials[usize::from(*other)].chars().next().unwrap(),
    };
    map.cells.chunks(map.columns as usize).map(|row| row.iter().map(character).collect()).collect()
}

#[test]
fn moving_ai_characters_block_as_the_benchmarks_define() {
    assert_eq!(picture(&open(MOOR)), ["...#", "###."]);
    assert_eq!(picture(&open_with(MOOR, &walls(&["char:@", "tree"])).unwrap()), ["...#", ".#.."]);
    assert_eq!(picture(&open("type octile\nheight 1\nwidth 2\nmap\n..")), [".."]);
}

#[test]
fn files_come_from_disk_and_folders_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Keep.LDTK");
    std::fs::write(&path, KEEP).unwrap();
    assert!(earwitness_import::is_level_file(&path));
    assert!(earwitness_import::is_level_file(Path::new("keep/hall.ldtkl")));
    assert!(!earwitness_import::is_level_file(Path::new("keep.toml")));
    assert_eq!(earwitness_import::level_names(&path).unwrap(), ["Hall", "Cellar"]);
    assert_eq!(earwitness_import::import(&path, &Options::default()).unwrap().files, [path]);
    let error = earwitness_import::import(folder.path(), &Options::default()).unwrap_err();
    assert!(error.to_string().ends_with("not a regular file"), "{error}");
}
