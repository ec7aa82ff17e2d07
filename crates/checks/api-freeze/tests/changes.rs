//! A frozen program must stop compiling for each change that breaks a user, and for no other.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

const SAMPLE: &str = include_str!("sample/lib.rs");
const FROZEN: &str = include_str!("sample/frozen.rs");

const BREAKS: &[(&str, &str)] = &[
    ("pub fn version() {}", ""),
    ("pub fn version", "pub unsafe fn version"),
    ("pub const fn new", "pub fn new"),
    ("&[Point]", "&[Side]"),
    ("-> &Vec<u8>", "-> &Box<Vec<u8>>"),
    ("name(&self", "name(&mut self"),
    ("Into<String>", "Into<String> + Copy"),
    ("impl ExactSizeIterator", "impl Iterator"),
    ("LIMIT: u32", "LIMIT: u64"),
    ("Tick = u32", "Tick = u64"),
    ("Clone, Debug", "Debug"),
    ("World(u8)", "World(std::sync::mpsc::Receiver<u8>)"),
    ("World(u8)", "World(std::marker::PhantomPinned)"),
    ("pub name: String", "pub name: Box<String>"),
    ("pub name: String", "name: String"),
    ("pub x: i32,", "pub x: i32, pub y: i32,"),
    ("pub x: i32,", "pub x: i32, y: i32,"),
    ("pub struct Point", "#[non_exhaustive] pub struct Point"),
    ("Left, Right", "Left, Right, Up"),
    ("Left, Right", "Right, Left"),
    ("pub enum Side", "#[non_exhaustive] pub enum Side"),
    ("to: Point", "to: Point, speed: u8"),
    (", Ended", ""),
    (", Ended", ", Ended()"),
    ("-> u8;", "-> u8; fn height(&self);"),
    ("-> bool { true }", "-> bool;"),
    ("-> u8;", "-> u8; fn each<T>(&self) {}"),
    ("trait Geometry", "trait Geometry: Send"),
    ("Workers: Send", "Workers: Send + Sync"),
    ("pub use crate::Point;", ""),
    ("pub use crate::Point;", "pub struct Point { pub x: i32 }"),
    ("#[macro_export]", ""),
];

const HARMLESS: &[(&str, &str)] = &[
    ("private", "elsewhere"),
    ("points: &", "all: &"),
    ("pub fn version() {}", "pub fn version() {} pub fn more() {}"),
    ("pub fn version", "pub const fn version"),
    ("pub name: String,", "pub name: String, pub size: u8,"),
    (", Ended", ", Ended, Began"),
    ("-> u8;", "-> u8; fn height(&self) {}"),
    ("#[doc(hidden)] pub fn secret() {}", ""),
    ("impl Stored for World {}", ""),
];

/// Runs `rustc` or `rustdoc` on a library, with its output in `folder`.
fn run(mut tool: Command, folder: &Path, name: &str, source: &str) -> Output {
    let file = format!("{name}.rs");
    fs::write(folder.join(&file), source).unwrap();
    let arguments = ["--edition=2024", "--crate-type=lib", "--cap-lints=allow", &file];
    tool.current_dir(folder).args(arguments).output().unwrap()
}

/// What the compiler has against the frozen program, once the sample is changed.
fn errors_after(old: &str, new: &str) -> String {
    assert!(SAMPLE.contains(old), "the sample has no `{old}`");
    let folder = tempfile::tempdir().unwrap();
    let check = |name, source: &str, more: &[&str]| {
        let mut rustc = Command::new("rustc");
        rustc.arg("--emit=metadata").args(more);
        String::from_utf8(run(rustc, folder.path(), name, source).stderr).unwrap()
    };
    assert_eq!(check("sample", &SAMPLE.replace(old, new), &[]), "", "`{new}` must compile");
    check("frozen", FROZEN, &["--extern=sample=libsample.rmeta"])
}

#[test]
fn a_break_does_not_compile() {
    for (old, new) in BREAKS {
        assert!(errors_after(old, new).contains("--> frozen.rs"), "`{old}` to `{new}` got through");
    }
}

#[test]
fn a_harmless_change_compiles() {
    for (old, new) in HARMLESS {
        assert_eq!(errors_after(old, new), "", "`{old}` to `{new}`");
    }
}

#[test]
#[ignore = "needs one format of rustdoc's JSON, so only `just freeze-api` runs it"]
fn the_frozen_sample_is_what_the_tool_writes() {
    let folder = tempfile::tempdir().unwrap();
    let mut rustdoc = Command::new("rustdoc");
    rustdoc.env("RUSTC_BOOTSTRAP", "1");
    rustdoc.args(["-Zunstable-options", "--output-format=json", "--document-hidden-items"]);
    assert!(run(rustdoc, folder.path(), "sample", SAMPLE).status.success());
    let mut freeze = Command::new(env!("CARGO_BIN_EXE_api-freeze"));
    assert!(
        freeze.current_dir(&folder).args(["out", "doc/sample.json"]).status().unwrap().success()
    );

    let written = fs::read_to_string(folder.path().join("out/sample.rs")).unwrap();
    let (_heading, program) = written.split_once("\n\n").unwrap();
    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        let kept = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/sample/frozen.rs");
        return fs::write(kept, program).unwrap();
    }
    assert_eq!(program, FROZEN, "if this is meant, run this test with INSTA_UPDATE=always");
}
