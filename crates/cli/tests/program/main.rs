//! The program, driven as a user or a script would.

mod asking_why;
mod manual;
mod mesh_plans;
mod meshes;
mod outputs;
#[cfg(unix)]
mod outputs_on_unix;
mod playtests;
mod released;
mod unprintable;
mod watching;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use earwitness::{Recorder, Replay};
use serde_json::{Value, json};
use tempfile::TempDir;

const KERN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios/kern-tavi.toml");
const WALLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios/rules/walls.toml");

/// A folder to run the program in.
struct Desk(TempDir);

struct Said {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text.as_bytes()));
        desk
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    /// All that is in the folder itself, hidden files too.
    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_earwitness"));
        command.current_dir(&self.0).args(arguments).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn feed(&self, arguments: &[&str], input: &str) -> Said {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Said { status: output.status.code().unwrap(), out, err }
    }

    fn run(&self, arguments: &[&str]) -> Said {
        self.feed(arguments, "")
    }
}

impl Said {
    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The times of the event lines that have these fields.
    fn times(&self, fields: Value) -> Vec<f64> {
        let has_all = |line: &Value| {
            fields.as_object().unwrap().iter().all(|(key, value)| line[key] == *value)
        };
        self.lines()
            .into_iter()
            .filter(has_all)
            .map(|line| line["time"].as_f64().unwrap())
            .collect()
    }
}

#[track_caller]
fn expect(desk: &Desk, line: &str, status: i32) -> Said {
    let said = desk.run(&line.split(' ').collect::<Vec<_>>());
    assert_eq!(said.status, status, "{line}\n{}{}", said.out, said.err);
    said
}

fn kern(settings: &[&str]) -> Said {
    let settings = settings.iter().flat_map(|setting| ["--set", setting]);
    Desk::with(&[]).run(&["run", KERN, "--json"].into_iter().chain(settings).collect::<Vec<_>>())
}

#[test]
fn on_loud_mats_kern_hears_the_footsteps() {
    let steps = || json!({ "event": "heard", "sound": "footstep" });
    assert!(kern(&[]).times(steps()).iter().all(|&time| time > 3.72));
    let loud = kern(&["materials.mat.loudness=1"]);
    // The first stride of 0.7 m is done after 10 steps of 3/42 m, from tick 26.
    assert_eq!((loud.times(steps())[0], loud.status), (0.72, 1));
}

#[test]
fn a_slower_kern_locks_later() {
    let locked = |said: Said| said.times(json!({ "state": "locked" }))[0];
    // He sets off at 1.68 s, and has 7.5 - 1.25 m to go.
    assert_eq!(locked(kern(&[])), 2.58);
    assert_eq!(locked(kern(&["profiles.elemental.hunter.speed=3.125"])), 3.68);
}

#[test]
fn a_tavi_who_stays_put_is_hit() {
    let hits =
        |said: Said| said.times(json!({ "event": "hit", "actor": "kern", "target": "tavi" }));
    assert!(hits(kern(&[])).is_empty());
    assert_eq!(hits(kern(&["timeline.2.to=[8.5, 9.5]"])), [2.92]);
}

#[test]
fn a_failure_leaves_the_event_lines_whole_and_shows_its_line() {
    let said = kern(&["profiles.elemental.hunter.lock=0.5"]);
    assert_eq!(said.status, 1);
    assert_eq!(said.lines().last().unwrap()["event"], "end");
    let line =
        fs::read_to_string(KERN).unwrap().lines().position(|line| line == "at = 2.92").unwrap();
    assert!(
        said.err.contains(&format!("kern-tavi.toml:{line}:1: expected the event `attack`")),
        "{}",
        said.err
    );
    assert!(said.err.contains("nearest: at 3.08 s"), "{}", said.err);
}

#[test]
fn a_replay_prints_the_same_lines_as_its_run() {
    let desk = Desk::with(&[]);
    let run = desk.run(&[
        "run",
        KERN,
        "--json",
        "--seed",
        "18446744073709551615",
        "--record",
        "a.replay",
    ]);
    let replay = desk.run(&["replay", "a.replay", "--json"]);
    assert_eq!((run.status, replay.status, &run.out), (0, 0, &replay.out));
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 1, "a temporary file was left behind");
}

#[test]
fn any_number_of_threads_prints_the_same_lines_and_none_is_refused() {
    // Enough guards and noises that every phase is worth sharing.
    let guard =
        |n| format!("actors.g{n} = {{ profile = 'guard', at = [{}, {}] }}\n", n % 30, n / 30);
    let shot = |n| format!("{{ at = 0, do = 'emit', sound = 'gunshot', origin = [{n}, 5] }},");
    let guards: String = (0..600).map(guard).collect();
    let shots: String = (0..4).map(shot).collect();
    let crowd = format!("duration = 0.3\ntimeline = [{shots}]\n{guards}");
    let desk = Desk::with(&[("crowd.toml", &crowd)]);
    let alone = expect(&desk, "run crowd.toml --json", 0).out;
    assert!(alone.matches("registered").count() >= 2_400);
    assert_eq!(expect(&desk, "run crowd.toml --json --threads 3", 0).out, alone);
    assert!(expect(&desk, "run crowd.toml --threads 0", 2).err.contains("--threads"));
}

#[test]
fn a_replay_with_altered_commands_is_caught_at_that_tick() {
    let desk = Desk::with(&[]);
    desk.run(&["run", KERN, "--record", "a.replay"]);
    let replay = Replay::open(desk.read("a.replay")).unwrap();
    let (mut recorder, mut bytes) = Recorder::start(replay.start(), replay.names(), "forged");
    for tick in replay.ticks() {
        let mut frame = replay.frame(tick).unwrap();
        frame.commands.retain(|command| !matches!(command, earwitness::Command::Emit(_)));
        bytes.extend(recorder.append(&frame).unwrap());
    }
    bytes.extend(recorder.finish());
    desk.write("b.replay", &bytes);
    let said = desk.run(&["replay", "b.replay"]);
    assert!(said.status == 1 && said.err.contains("at tick 68 (1.36 s)"), "{}", said.err);
}

#[test]
fn a_cut_replay_gives_its_whole_ticks_and_something_else_is_bad_input() {
    let desk = Desk::with(&[]);
    let whole = desk.run(&["run", KERN, "--json", "--record", "a.replay"]);
    let bytes = desk.read("a.replay");
    desk.write("cut.replay", &bytes[..bytes.len() / 2]);
    let cut = desk.run(&["replay", "cut.replay", "--json"]);
    assert!(cut.status == 1 && cut.err.contains("cut short"));
    let lines = cut.lines();
    let (end, lines) = lines.split_last().unwrap();
    assert!(end["event"] == "end" && lines.len() > 5 && whole.lines().starts_with(lines));
    assert_eq!(desk.run(&["diff", "a.replay", "cut.replay"]).status, 1);
    assert_eq!(desk.run(&["replay", KERN]).status, 2);
    assert_eq!(desk.run(&["run", "a.replay"]).status, 2);
}

#[test]
fn diff_names_the_tick_and_the_actor() {
    let desk = Desk::with(&[]);
    desk.run(&["run", KERN, "--record", "a.replay"]);
    desk.run(&["run", KERN, "--record", "b.replay", "--set", "timeline.2.to=[11, 10]"]);
    assert_eq!(desk.run(&["diff", "a.replay", "a.replay"]).status, 0);
    let said = desk.run(&["diff", "a.replay", "b.replay"]);
    assert!(said.status == 1 && said.out.contains("tick 76 (1.52 s), actor tavi"), "{}", said.out);
}

#[test]
fn a_recording_never_replaces_an_input_or_outlives_bad_input() {
    let desk = Desk::with(&[("a.toml", "duration = 1"), ("old.replay", "precious")]);
    assert_eq!(desk.run(&["run", "a.toml", "--record", "./a.toml"]).status, 2);
    assert_eq!(desk.run(&["run", "--html", "a.toml", KERN]).status, 2);
    assert_eq!(
        desk.run(&["run", "a.toml", "--set", "duration=-1", "--record", "old.replay"]).status,
        2
    );
    assert_eq!(desk.run(&["run", "a.toml", "--record", "nowhere/a.replay"]).status, 2);
    assert_eq!(
        (desk.read("a.toml"), desk.read("old.replay")),
        (b"duration = 1".into(), b"precious".into())
    );
}

#[test]
fn a_folder_runs_its_scenarios_but_not_its_tuning() {
    let desk = Desk::with(&[
        ("all/tuning.toml", "sounds.bell.range = 5"),
        ("all/deep/a.toml", "include = '../tuning.toml'\nduration = 1"),
        ("all/b.toml", "duration = 1\nexpect = [{ event = 'hit' }]"),
        ("none/notes.txt", ""),
    ]);
    let said = desk.run(&["run", "all"]);
    assert!(said.status == 1 && said.out.contains("1 of 2 scenarios passed"), "{}", said.out);
    assert_eq!(desk.run(&["run", "none"]).status, 2);
    desk.write("all/c.toml", b"inclde = 'b.toml'\nseed = 2");
    assert!(desk.run(&["run", "all"]).err.contains("did you mean `include`"));
    let said = desk.run(&["run", "missing.toml", "all/deep", "--json"]);
    assert_eq!((said.status, said.lines().len()), (2, 1));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let name = r#""a\u001b[2J\u009b\u202e\n""#;
    let text = format!(
        "name = {name}\nduration = 1\nactors.{name}.at = [0, 0]\nexpect = [{{ actor = {name}, position = [1, 1] }}] # \u{9b}"
    );
    let desk = Desk::with(&[("a.toml", &text)]);
    let json = desk.run(&["run", "a.toml", "--json", "--record", "a.replay"]);
    assert_eq!(json.lines()[0]["actor"], "a\u{1b}[2J\u{9b}\u{202e}\n");
    let unknown = format!("{name}=1");
    let others =
        [&["run", "a.toml"][..], &["replay", "a.replay"], &["run", "a.toml", "--set", &unknown]];
    for said in others.map(|arguments| desk.run(arguments)).into_iter().chain([json]) {
        assert!(!(said.out + &said.err).contains(['\u{1b}', '\u{9b}', '\u{202e}']));
    }
}

#[test]
fn a_closed_pipe_changes_nothing() {
    let text = "duration = 60\ntimeline = [{ at = 0, every = 0.02, do = 'emit', sound = 'voice', origin = [0, 0] }]";
    let desk = Desk::with(&[("a.toml", text)]);
    let mut child = desk.command(&["run", "a.toml", "--json"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]));
}

#[test]
fn why_gives_each_miss_its_reason() {
    let said = Desk::with(&[]).run(&["run", WALLS, "--why"]);
    assert!(said.out.contains("sealed   misses knock: blocked"), "{}", said.out);
}

#[test]
fn level_prints_only_rows_with_closed_doors_solid() {
    let tiled = r#"<map width="3" height="1" tilewidth="8" tileheight="8">
        <layer name="Hedges" width="3" height="1"><data encoding="csv">1,0,1</data></layer></map>"#;
    let desk = Desk::with(&[("maps/yard.tmx", tiled)]);
    assert_eq!(desk.run(&["level", WALLS]).out.lines().nth(1), Some("#...#...##"));
    assert_eq!(desk.run(&["level", KERN]).out.lines().nth(9), Some("#....~~~~~~~.#"));
    assert_eq!(desk.run(&["level", "maps/yard.tmx", "--walls", "hedges"]).out, "#.#\n");
    let said = desk.run(&["level", "maps/yard.tmx"]);
    assert!(said.status == 2 && said.out.is_empty() && said.err.contains("Hedges"));
}

#[test]
fn run_and_level_both_find_a_maps_project() {
    let tiled = r#"<map width="3" height="1" tilewidth="8" tileheight="8">
        <objectgroup><object type="Crate" x="8" width="8" height="8"/></objectgroup></map>"#;
    let project = r#"{"folders": ["."],
        "propertyTypes": [{"name": "Crate", "members": [{"name": "solid", "value": true}]}]}"#;
    let text = "duration = 1\nlevel.file = 'yard.tmx'";
    let desk =
        Desk::with(&[("a.toml", text), ("yard.tmx", tiled), ("game.tiled-project", project)]);
    assert_eq!(expect(&desk, "level a.toml", 0).out, ".#.\n");
    expect(&desk, "run a.toml --record a.replay", 0);
    let replay = Replay::open(desk.read("a.replay")).unwrap();
    assert_eq!(replay.start().level().plan().floors[0].cells, [0, 1, 0]);
}

#[test]
fn probe_answers_each_line_and_names_a_bad_one() {
    let input = "1.5 5.5 4.5 5.5\r\n\n1.5 1.5 8.5 6.5\n1.5, 0, 1.5, 1.5, 4, 4.5\n1 2 nan 4\n";
    let said = Desk::with(&[]).feed(&["probe", WALLS], input);
    let answer = |distance: Value, sight: bool| json!({ "distance": distance, "sight": sight });
    assert_eq!(
        said.lines(),
        [answer(3.into(), true), answer(Value::Null, false), answer(5.into(), true)]
    );
    assert!(said.status == 2 && said.err.contains("line 5"));
}
