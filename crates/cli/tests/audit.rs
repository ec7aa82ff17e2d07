//! `audit`, and the views of `timing` and `level` for a whole mission, driven as a user would.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

/// A tuning file, with a stop that is locked away in a room that nobody watches.
const VAULT: &str = r#"
    edition = 2
    tick_rate = 5
    level.map = ["oooooooooo", "o....o...o", "o.c......o", "o....o...o", "oooooggooo"]
    level.legend = { o = "wall", g = "glass", c = "crate" }
    level.doors."the\u001bvault" = { cells = [[5, 2]], locked = true }
    materials.glass = { solid = true, sight = "clear" }
    materials.crate = { solid = true, height = 1 }
    places.safe.at_cell = [8, 3]
    actors."night watch" = { profile = "guard", facing = [1, 0], patrol = [[1.5, 1.5], [7.5, 2.5]] }
"#;

struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("vault.toml", VAULT);
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Standard output and standard error, of a command that must end with `status`.
    #[track_caller]
    fn say(&self, line: &str, status: i32) -> [String; 2] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_earwitness"));
        let said = command.current_dir(&self.0).args(shlex::split(line).unwrap()).output().unwrap();
        let both = [said.stdout, said.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(said.status.code(), Some(status), "{line}: {both:?}");
        assert!(!both.concat().contains('\u{1b}'), "{line}: {both:?}");
        both
    }

    #[track_caller]
    fn json(&self, line: &str, status: i32) -> Value {
        serde_json::from_str(&self.say(line, status)[0]).unwrap()
    }
}

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn a_tuning_file_is_audited_and_each_fault_comes_with_a_scenario_that_passes() {
    let desk = Desk::new();
    let report = desk.json("audit vault.toml --intruders 1 --json --out found/here", 1);
    assert_eq!(each(&report["findings"], "kind"), json!(["unreachable_stop", "unwatched"]));
    let stop = &report["findings"][0];
    assert_eq!([&stop["actor"], &stop["point"]], [&json!("night watch"), &json!([7.5, 0.0, 2.5])]);
    assert_eq!(stop["scenario"], desk.read(stop["file"].as_str().unwrap()));
    desk.write("vault.toml", "");
    assert!(desk.say("run found -q", 0)[0].contains("2 of 2 scenarios passed"));
}

#[test]
fn the_status_is_zero_once_the_faults_are_mended_accepted_or_skipped() {
    let desk = Desk::new();
    let [out, _] = desk.say("audit vault.toml --intruders 1", 1);
    assert!(out.contains("1. unreachable stop: night watch") && out.contains("2 faults"), "{out}");
    desk.say(r#"audit vault.toml --intruders 1 --seed 9 --set 'level.doors."the\u001bvault".locked=false'"#, 0);
    desk.say("audit vault.toml --intruders 1 --skip unwatched,unreachable_stop", 0);
    let report = desk.json("audit vault.toml --intruders 1 --json --accept safe", 0);
    assert_eq!(each(&report["accepted"], "kind"), json!(["unreachable_stop", "unwatched"]));
    desk.say("audit vault.toml --intruders 1 --accept 1.5,1.5", 1);
}

#[test]
fn bad_options_are_refused_by_name() {
    let desk = Desk::new();
    for (options, words) in [
        ("--accept saef", "did you mean `safe`"),
        ("--accept 90,0", "off the map"),
        ("--skip pearch", "did you mean `perch`"),
        ("--sound wepon", "did you mean `weapon`"),
        ("--intruders 10001", "the limit is 10000"),
        ("--depth=-1", "the depth must be from 0"),
        ("--out vault.toml --force", "not a folder"),
    ] {
        let [out, err] = desk.say(&format!("audit vault.toml {options}"), 2);
        assert!(out.is_empty() && err.contains(words), "{options}: {err}");
    }
}

#[test]
fn a_saved_game_is_refused() {
    let desk = Desk::new();
    desk.say("run vault.toml --set duration=4 --record a.replay", 0);
    desk.say("replay a.replay --scenario late.toml --from 2", 0);
    assert!(desk.say("audit late.toml", 2)[1].contains("starts from a `saved_game`"));
}

#[test]
fn an_earlier_finding_is_replaced_but_no_other_file_is() {
    let desk = Desk::new();
    desk.say("audit vault.toml --intruders 1 --out .", 1);
    let [_, err] = desk.say("audit vault.toml --intruders 1 --out . --skip unreachable_stop", 1);
    assert!(err.contains("fault-2.toml is not from this audit"), "{err}");
    let first = desk.read("fault-1.toml");
    assert!(first.contains("# unwatched:"));

    desk.write("fault-2.toml", "# mine");
    let [_, err] = desk.say("audit vault.toml --intruders 1 --out .", 2);
    assert!(err.contains("is not a scenario that `audit` wrote"), "{err}");
    assert_eq!([desk.read("fault-1.toml"), desk.read("fault-2.toml")], [first, "# mine".into()]);
    desk.say("audit vault.toml --intruders 1 --out . --force", 1);
    assert!(
        desk.say("audit fault-1.toml --intruders 1 --out . --force", 2)[1]
            .contains("this is an input")
    );
}

#[test]
fn a_level_in_detail_tells_doors_glass_and_cover_from_walls() {
    let desk = Desk::new();
    let [plain, _] = desk.say("level vault.toml", 0);
    assert_eq!(plain, "##########\n#....#...#\n#.#..#...#\n#....#...#\n##########\n");
    let doors = "--set level.doors.a.cells=[[1,3]] --set 'level.doors.b={cells=[[3,3]],open=true}'";
    let [rows, key] = desk.say(&format!("level vault.toml --detail {doors}"), 0);
    assert_eq!(rows, "##########\n#....#...#\n#.-..!...#\n#+./.#...#\n#####==###\n");
    for line in [
        "# wall: wall",
        "= glass: glass",
        "- low cover: crate (1 m)",
        "+ shut door: a",
        "/ open door: b",
    ] {
        assert!(key.lines().any(|it| it.trim() == line), "{key}");
    }

    // An open material gives up a character that the key needs.
    desk.write("rug.toml", "level = { map = '+.', legend.'+' = 'rug' }\nmaterials.rug = {}");
    assert_eq!(desk.say("level rug.toml", 0)[0], "+.\n");
    assert_eq!(desk.say("level rug.toml --detail", 0)[0], "a.\n");
}

#[test]
fn timing_opens_with_a_table_folds_blows_and_calls_flight_no_hunt() {
    let desk = Desk::new();
    let brawl = "edition = 2\nduration = 6\ntick_rate = 10
        actors.guard = { profile = 'guard', at = [0, 0], facing = [1, 0] }
        actors.cook = { profile = 'civilian', at = [2, 2], facing = [0, -1] }
        actors.thief.at = [2, 0]";
    desk.write("brawl.toml", brawl);
    let events = desk.say("run brawl.toml --json", 0)[0].clone();
    let blows =
        events.lines().filter(|line| line.parse::<Value>().unwrap()["event"] == "attack").count();
    assert!(blows > 2);

    let timing = desk.json("timing brawl.toml --json", 0);
    let row = |name: &str| {
        timing["summary"].as_array().unwrap().iter().find(|it| it["actor"] == name).unwrap()
    };
    assert_eq!(
        json!(["hunts", "blows", "lock"].map(|key| &row("guard")[key])),
        json!([1, blows, 0.5])
    );
    assert_eq!(json!(["hunts", "response"].map(|key| &row("cook")[key])), json!([0, "flight"]));

    let [out, _] = desk.say("timing brawl.toml", 0);
    assert!(out.lines().nth(2).unwrap().starts_with("npc    response"), "{out}");
    assert_eq!(out.matches(" hunts thief").count(), 1, "{out}");
    assert!(out.contains(&format!("then {} more blows", blows - 1)), "{out}");
    assert!(out.contains("cook runs from thief"), "{out}");
}
