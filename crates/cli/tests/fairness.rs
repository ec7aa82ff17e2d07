//! `timing`, `route` and `sweep`, driven as a user or a script would.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

/// The exit status, and both outputs. `@name` stands for a scenario of the gallery.
fn say(folder: &Path, words: &str) -> (i32, String, String) {
    let gallery = |name| format!("{}/../../scenarios/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    let words = words.split(' ').map(|word| word.strip_prefix('@').map_or(word.into(), gallery));
    let mut command = Command::new(env!("CARGO_BIN_EXE_earwitness"));
    let said = command.current_dir(folder).args(words).env("NO_COLOR", "1").output().unwrap();
    let [out, err] = [said.stdout, said.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (said.status.code().unwrap(), out, err)
}

fn ask(words: &str) -> (i32, String, String) {
    say(Path::new("."), words)
}

#[test]
fn timing_prints_kerns_intervals_and_warns_of_loud_mats() {
    let timing: Value = serde_json::from_str(&ask("timing @kern-tavi --json").1).unwrap();
    let keys = ["latency", "travel", "lock", "attack", "search", "counter_window"];
    assert_eq!(
        json!(keys.map(|key| &timing["hunts"][0][key])),
        json!([0.14, 0.9, 0.34, 0.4, 0.4, 1.4])
    );
    assert_eq!(timing["warnings"], json!([]));
    let (status, out, _) = ask("timing @kern-tavi --set materials.mat.loudness=1");
    assert!(status == 0 && out.contains("cannot be escaped quietly"), "{out}");
}

#[test]
fn a_route_needs_no_other_file_and_takes_negative_points() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    fs::write(file("yard.map"), "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n").unwrap();
    fs::write(file("base.toml"), "level = { file = 'yard.map', origin = [-3, -2] }").unwrap();
    let yard = "include = ['base.toml']\nduration = 1\nactors.thief.at = [-2.5, -1.5]";
    fs::write(file("yard.toml"), yard).unwrap();
    let words = "route yard.toml --actor thief --to -0.5,0,-1.5 --out out.toml --html out.html";
    assert_eq!(say(folder.path(), words).0, 0);
    ["yard.map", "base.toml"].into_iter().for_each(|name| fs::remove_file(file(name)).unwrap());
    let (status, out, err) = say(folder.path(), "run out.toml");
    assert!(status == 0 && err.is_empty() && out.contains("[-0.5, -1.5]"), "{out}{err}");
    assert!(fs::read_to_string(file("out.html")).unwrap().contains("Quiet route"));
}

#[test]
fn a_route_keeps_its_floor_when_the_ground_is_not_at_zero() {
    let folder = tempfile::tempdir().unwrap();
    let house = "duration = 1
        level = { origin = [0, -3, 0], floors = [{ map = '...' }, { map = '...' }] }
        actors = { cellar.at_cell = [0, 0], hall.at_cell = [0, 0, 1] }";
    fs::write(folder.path().join("house.toml"), house).unwrap();
    for goal in ["cellar --to 2.5,0.5", "hall --to 2.5,0,0.5"] {
        let (status, out, err) =
            say(folder.path(), &format!("route house.toml --out out.toml --actor {goal}"));
        assert!(
            status == 0 && out.contains("after 2.0 m") && err.contains("no `footsteps`"),
            "{out}{err}"
        );
        let (status, out, err) = say(folder.path(), "run out.toml --json");
        assert!(status == 0 && err.is_empty(), "{out}{err}");
    }
    assert!(
        fs::read_to_string(folder.path().join("out.toml")).unwrap().contains("[2.5, 0.0, 0.5]")
    );
    let both = "route house.toml --actor hall --to 2.5,0,0.5 --out one --html ./one";
    assert!(say(folder.path(), both).2.contains("the same file"));
}

#[test]
fn a_sweep_warns_of_a_key_that_nothing_uses() {
    let (_, _, err) = ask("sweep @kern-tavi --vary stances.leaning.height=1,2");
    assert!(err.contains("`stances.leaning` is new, and nothing uses it"), "{err}");
}

#[test]
fn with_no_route_the_status_is_one_and_the_old_file_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let old = "# A route for pip to [1, 1], found by `earwitness route`.\nseed = 0\n";
    fs::write(folder.path().join("out.toml"), old).unwrap();
    let route =
        |more| say(folder.path(), &format!("route @caretaker --actor pip --out out.toml {more}"));
    let (status, out, _) = route("--to 29.5,6.5 --horizon 6");
    assert!(status == 1 && out.contains("at this resolution") && out.contains("gudgeon"), "{out}");
    let (status, out, _) = route("--to 29.5,6.5 --budget 9 --json");
    assert!(status == 1 && out.contains(r#""result":"out_of_budget""#), "{out}");
    for bad in
        ["--to 1", "--to 99,1", "--to nan,1", "--to 9,6.5 --speed 0", "--to 9,6.5 --stance x"]
    {
        assert_eq!(route(bad).0, 2, "{bad}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("out.toml")).unwrap(), old);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_broken_fair_entry_fails_run() {
    let (status, _, err) = ask("run @kern-fair --quiet --set fair.1.at_least=2");
    assert!(status == 1 && err.contains("counter window to last at least 2 s"), "{err}");
}

#[test]
fn a_sweeps_status_is_its_worst_runs() {
    let status =
        |values| ask(&format!("sweep @kern-tavi --vary materials.mat.loudness={values}")).0;
    assert_eq!(["0.3", "0.3,1", "0.3,-1"].map(status), [0, 1, 2]);
    let (status, out, err) = ask("sweep @kern-tavi --vary materials.mat.lodness=0..3");
    assert!(status == 2 && out.is_empty() && err.contains("did you mean `loudness`"), "{err}");
}

#[test]
fn csv_keeps_a_formula_as_text() {
    let out = ask("sweep @kern-tavi --csv --vary name='a,b',=SUM(A1),-1").1;
    let starts = ["run,name,result,", "0,\"'a,b'\",pass,", "1,'=SUM(A1),invalid,", "2,-1,invalid,"];
    assert_eq!(
        out.lines().zip(starts).filter(|(line, start)| line.starts_with(start)).count(),
        4,
        "{out}"
    );
}

#[test]
fn a_route_on_the_largest_map_names_its_level_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    let rows = format!(".@{}\n", ".".repeat(4094)) + &(".".repeat(4096) + "\n").repeat(4095);
    ["maps", "routes"].into_iter().for_each(|name| fs::create_dir(file(name)).unwrap());
    fs::write(file("maps/big.map"), format!("type octile\nheight 4096\nwidth 4096\nmap\n{rows}"))
        .unwrap();
    fs::write(file("maps/game.tiled-project"), "{}").unwrap();
    fs::write(
        file("maps/big.toml"),
        "level = { file = 'big.map', project = 'game.tiled-project' }",
    )
    .unwrap();
    let text = "include = 'maps/big.toml'\nduration = 1\nactors.thief.at = [0.5, 0.5]";
    fs::write(file("big.toml"), text).unwrap();
    let words = "route big.toml --actor thief --to 2.5,0.5 --out routes/out.toml";
    let (status, out, err) = say(folder.path(), words);
    assert!(status == 0 && out.contains("after 4.0 m"), "{out}{err}");
    assert!(err.contains("needs the level's files"), "{err}");
    let written = fs::read_to_string(file("routes/out.toml")).unwrap();
    assert!(written.contains(r#"file = "../maps/big.map""#), "{written}");
    assert!(written.contains(r#"project = "../maps/game.tiled-project""#), "{written}");
    let (status, out, err) = say(folder.path(), "run routes/out.toml");
    assert!(status == 0 && out.contains("expectations hold"), "{out}{err}");
}

/// A door, and beyond it a dim corridor with a guard who looks across it from a side room.
const CELLAR: &str = "duration = 1
tick_rate = 10
level.light = 0.1
level.map = ['..........', '###.##.###', '###.##.###', '###....###']
level.doors.oak.cells = [[1, 0]]
profiles.post = { base = 'guard', sight = { fov = 30, instant_range = 0 } }
actors.ash = { profile = 'post', at = [6.5, 2.5], facing = [0, -1] }
actors.thief = { at = [0.5, 0.5], footsteps = {}, charges = 1 }";

fn in_the_cellar(options: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), CELLAR).unwrap();
    say(folder.path(), &format!("route a.toml --actor thief --to 9.5,0.5 {options}"))
}

#[test]
fn a_route_names_what_shuts_the_way_and_each_option_that_it_offers_opens_it() {
    let answer = |options| -> Value { serde_json::from_str(&in_the_cellar(options).1).unwrap() };
    let shut = &answer("--json")["shut"];
    assert_eq!(
        shut["doors"],
        json!([{ "door": "oak", "point": [1.5, 0.0, 0.5], "locked": false }])
    );
    assert_eq!(shut["remedies"], json!(["doors"]));
    let shut = &answer("--json --allow doors")["shut"];
    assert_eq!(
        json!([shut["by"][0]["actor"], shut["sentries"][0]["actor"]]),
        json!(["ash", "ash"])
    );
    assert_eq!(shut["remedies"], json!(["awareness", "lures"]));

    let (status, out, _) = in_the_cellar("--allow doors --awareness 0.2");
    assert!(
        status == 0 && out.contains("opens the door oak") && out.contains("no meter over"),
        "{out}"
    );
    let deeds = &answer("--json --allow doors,lures --lure voice")["quiet"]["deeds"];
    let verbs: Vec<_> = deeds.as_array().unwrap().iter().map(|deed| &deed["do"]).collect();
    assert_eq!(verbs, ["open", "close", "throw"]);
}

#[test]
fn route_options_that_are_out_of_range_or_at_odds_are_refused() {
    for (options, reason) in [
        ("--awareness -0.1", "from 0 to 1"),
        ("--allow windows", "doors, lamps, lures"),
        ("--allow doors --no-doors", "cannot be used with"),
        ("--lure voice", "need --allow lures"),
        ("--allow lamps --reach 101", "limit of 100 m"),
    ] {
        let (status, _, err) = in_the_cellar(options);
        assert!(status == 2 && err.contains(reason), "{options}: {err}");
    }
}

#[test]
fn a_goal_may_be_a_place_or_a_hiding_place() {
    let folder = tempfile::tempdir().unwrap();
    let room = "duration = 1
        level = { map = '.....', hiding_places = { chest.at_cell = [2, 0], safe.at_cell = [3, 0] } }
        places.safe.at_cell = [4, 0]
        actors.thief.at_cell = [0, 0]";
    fs::write(folder.path().join("a.toml"), room).unwrap();
    for (goal, status, words) in [
        ("safe", 0, "route to [4.5, 0.5]"),
        ("chest", 0, "route to [2.5, 0.5]"),
        ("chests", 2, "did you mean `chest`"),
        ("1,2,3,4", 2, "expected X,Z or X,Y,Z"),
    ] {
        let said = say(folder.path(), &format!("route a.toml --actor thief --to {goal}"));
        assert!(said.0 == status && (said.1.clone() + &said.2).contains(words), "{said:?}");
    }
}

#[test]
fn an_entry_that_the_search_cannot_foresee_is_named_and_a_stopped_route_does_not_arrive() {
    let folder = tempfile::tempdir().unwrap();
    let trap = "edition = 2
        duration = 1
        tick_rate = 10
        level = { map = '.......', doors = { a.cells = [[1, 0]], b.cells = [[5, 0]] } }
        actors.thief.at_cell = [0, 0]
        timeline = [{ when = { event = 'door', door = 'a' }, do = 'lock', door = 'b' }]";
    fs::write(folder.path().join("a.toml"), trap).unwrap();
    let route =
        |more| say(folder.path(), &format!("route a.toml --actor thief --to 6.5,0.5 {more}"));
    let (status, out, err) = route("--horizon 5");
    assert!(status == 1 && out.contains("a.toml:6:") && out.contains("is stopped by"), "{out}");
    assert!(
        !["--horizon", "--budget", "nobody notices"]
            .iter()
            .any(|it| (out.clone() + &err).contains(it))
    );
    let answer: Value = serde_json::from_str(&route("--horizon 5 --json").1).unwrap();
    assert_eq!(answer["result"], "unproven");
    assert_eq!(answer["unforeseen"], json!([{ "file": "a.toml", "line": 6, "column": 21 }]));
    assert_eq!(answer["fastest"]["stopped"]["point"], json!([4.5, 0.0, 0.5]));
}
