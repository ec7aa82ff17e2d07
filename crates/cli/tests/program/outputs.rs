//! What an output may replace.

use std::io::Read;
use std::process::{Child, ChildStdout};

use super::*;

pub(super) const YARD: &str = "duration = 1\nactors.thief.at = [0, 0]";

/// Each command that writes a file, up to the file's name, with an earlier output of its kind.
pub(super) const WRITERS: [(&str, &str); 6] = [
    ("run yard.toml --record", "old.replay"),
    ("run yard.toml --html", "old.html"),
    ("replay in.replay --html", "old.html"),
    ("route yard.toml --actor thief --to 2,0 --html", "old.html"),
    ("route yard.toml --actor thief --to 2,0 --out", "old.toml"),
    ("init", ""),
];

/// A scenario, its replay, and one earlier output of each kind.
pub(super) fn desk_with_outputs() -> Desk {
    let desk = Desk::with(&[("yard.toml", YARD)]);
    expect(&desk, "run yard.toml --record in.replay", 0);
    expect(&desk, "run yard.toml --seed 5 --record old.replay --html old.html --set name=old", 0);
    expect(&desk, "route yard.toml --actor thief --to 1,0 --out old.toml", 0);
    desk
}

/// Runs a command that must refuse to write `name`, before it does anything else.
#[track_caller]
pub(super) fn assert_refused(desk: &Desk, line: &str, name: &str, cause: &str) {
    let state = || (desk.names(), fs::read(desk.path(name)).ok());
    let before = state();
    let Said { out, err, .. } = expect(desk, line, 2);
    assert!([name, cause, "--force"].iter().all(|part| err.contains(part)), "{line}: {err}");
    assert!(out.is_empty() && state() == before, "{line}: {out}");
}

/// Runs a writer on a name, which must then hold what it writes to a new file.
#[track_caller]
pub(super) fn assert_replaces(desk: &Desk, writer: &str, name: &str, options: &str) {
    expect(desk, &format!("{writer} fresh"), 0);
    expect(desk, format!("{writer} {name} {options}").trim_end(), 0);
    assert!(desk.read(name) == desk.read("fresh"), "{writer} {name}");
    fs::remove_file(desk.path("fresh")).unwrap();
}

#[test]
fn a_users_own_file_is_replaced_only_by_force_whatever_its_name() {
    let desk = desk_with_outputs();
    let own = [
        ("keep.ldtk", r#"{ "levels": [] }"#),
        ("mine.toml", "# A route for the cook\nseed = 1\nduration = 1"),
        (
            "notes.toml",
            "duration = 1\n# A route for a to b, found by `earwitness route`.\nseed = 1",
        ),
        ("mine.html", "<!doctype html>\n<title>Notes · Earwitness</title>\n<style></style>"),
        ("mine.replay", "EWREPLAY is how a replay starts"),
        ("short", "E"),
        ("blank", "\n"),
    ];
    for (writer, _) in WRITERS {
        for (name, text) in own {
            desk.write(name, text.as_bytes());
            assert_refused(&desk, &format!("{writer} {name}"), name, "exists");
        }
        assert_replaces(&desk, writer, "keep.ldtk", "--force");
    }
}

#[test]
fn an_output_replaces_an_empty_file_and_its_own_kind_but_no_other() {
    let desk = desk_with_outputs();
    for (writer, own) in WRITERS {
        desk.write("empty.toml", b"");
        assert_replaces(&desk, writer, "empty.toml", "");
        for earlier in ["old.replay", "old.html", "old.toml"] {
            desk.write("out.bin", &desk.read(earlier));
            if earlier == own {
                assert_replaces(&desk, writer, "out.bin", "");
            } else {
                assert_refused(&desk, &format!("{writer} out.bin"), "out.bin", "this ");
            }
        }
    }
    let slip = "replay --html old.replay in.replay";
    assert_refused(&desk, slip, "old.replay", "is an Earwitness replay, not an Earwitness page");
}

#[test]
fn the_first_releases_outputs_count_as_earlier_ones_with_any_line_ends() {
    let page = r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-ub07PnVKPA0A19JFT6UJzTlXkt6q+5wPXbZ7dC9NBeQ='; style-src 'sha256-l0BwJFjQMwTnFZjOwA85jjwE+gCVbmodiCBuh5zUExc='; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Kern and Tavi · Earwitness</title>
<style>"#;
    let route = "# A route for pip to [29.5, 6.5], found by `earwitness route`.\nseed = 0\n";
    for end in ["\n", "\r\n"] {
        let desk = Desk::with(&[("yard.toml", YARD)]);
        desk.write("a", b"EWREPLAY\x01\0\0\0\x01\0\0\0");
        desk.write("b", page.replace('\n', end).as_bytes());
        desk.write("c", route.replace('\n', end).as_bytes());
        for (writer, name) in [(0, "a"), (1, "b"), (4, "c")] {
            assert_replaces(&desk, WRITERS[writer].0, name, "");
        }
    }
}

#[test]
fn a_read_only_file_is_replaced_only_by_force_and_stays_read_only() {
    let desk = desk_with_outputs();
    let permissions = |name: &str| fs::metadata(desk.path(name)).unwrap().permissions();
    for (index, (writer, own)) in WRITERS.into_iter().enumerate() {
        let name = format!("locked-{index}");
        desk.write(&name, &fs::read(desk.path(own)).unwrap_or_default());
        let mut locked = permissions(&name);
        locked.set_readonly(true);
        fs::set_permissions(desk.path(&name), locked.clone()).unwrap();
        assert_refused(&desk, &format!("{writer} {name}"), &name, "read-only");
        assert_replaces(&desk, writer, &name, "--force");
        assert_eq!(permissions(&name), locked);
    }
}

#[test]
fn not_even_force_replaces_an_input_or_a_folder() {
    let desk = desk_with_outputs();
    desk.write("a.toml", b"include = 'old.toml'\nlevel.file = 'maps/a.map'");
    desk.write("maps/a.map", b"type octile\nheight 1\nwidth 3\nmap\n...\n");
    fs::hard_link(desk.path("old.toml"), desk.path("twin.toml")).unwrap();
    for writer in ["run a.toml --record", "route a.toml --actor thief --to 2,0.5 --out"] {
        for name in ["a.toml", "old.toml", "twin.toml", "maps/../maps/a.map"] {
            assert_refused(&desk, &format!("{writer} {name} --force"), name, "an input");
        }
        for name in ["maps", "new/"] {
            assert_refused(&desk, &format!("{writer} {name} --force"), name, "a folder");
        }
    }
    assert_refused(&desk, "replay in.replay --html in.replay --force", "in.replay", "an input");
}

#[test]
fn one_refusal_stops_every_output_and_a_watch() {
    let desk = Desk::with(&[("yard.toml", YARD), ("mine", "mine"), ("sub/empty", "")]);
    let route = "route yard.toml --actor thief --to 2,0 --out";
    for writer in ["run yard.toml --record", "run yard.toml --watch --record", route] {
        assert_refused(&desk, &format!("{writer} new --html mine"), "mine", "exists");
        assert_refused(&desk, &format!("{writer} mine --html new"), "mine", "exists");
        let twice = format!("{writer} new --html sub/../new --force");
        assert_refused(&desk, &twice, "sub/../new", "the same file");
    }
}

#[test]
fn a_file_that_is_saved_during_the_run_is_kept() {
    let desk = Desk::with(&[("long.toml", LONG)]);
    let (child, mut lines) = start_long_run(desk.command(&RECORD_LONG));
    desk.write("out", b"mine");
    std::io::copy(&mut lines, &mut std::io::sink()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), desk.read("out")), (Some(2), b"mine".into()));
}

/// It prints more than a pipe holds, so it cannot end until that is read.
pub(super) const LONG: &str = "duration = 100
    timeline = [{ at = 0, every = 0.02, do = 'emit', sound = 'voice', origin = [0, 0] }]";
pub(super) const RECORD_LONG: [&str; 5] = ["run", "long.toml", "--json", "--record", "out"];

/// Returns once the run is under way.
pub(super) fn start_long_run(mut command: Command) -> (Child, ChildStdout) {
    let mut child = command.spawn().unwrap();
    let mut lines = child.stdout.take().unwrap();
    lines.read_exact(&mut [0]).unwrap();
    (child, lines)
}
