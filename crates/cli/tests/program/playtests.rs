//! `replay` under new numbers, on a folder, and into a scenario.

use earwitness::{
    ActorId, Command, Edition, Emit, Footsteps, Geometry, Level, Names, Pose, ProfileId, Recorder,
    Scalar, SoundId, Spawn, Vec3, World,
};
use serde_json::json;

use super::{Desk, KERN, Said, expect};

fn desk_with_kern() -> Desk {
    let desk = Desk::with(&[("kern.toml", &std::fs::read_to_string(KERN).unwrap())]);
    expect(&desk, "run kern.toml -q --record kern.replay", 0);
    desk
}

/// The lines of a text, with one space between their words.
fn squeezed(text: &str) -> Vec<String> {
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[track_caller]
fn assert_has(said: &Said, lines: &[&str]) {
    let printed = squeezed(&said.out);
    assert!(lines.iter().all(|line| printed.iter().any(|it| it == line)), "{}", said.out);
}

struct OpenAir;

impl Geometry for OpenAir {
    fn distance(&mut self, from: Vec3, to: Vec3) -> Option<Scalar> {
        Some(from.distance(to))
    }

    fn line_of_sight(&mut self, _: Vec3, _: Vec3) -> bool {
        true
    }
}

/// Ten seconds of a game, in which a player with a stick curves past a guard's back.
fn playtest(is_hosted: bool) -> Vec<u8> {
    let (guard, player) = (ActorId::new(1), ActorId::new(2));
    let mut world = World::new(Edition::Two.rules(), Level::default(), 5).unwrap();
    let mut names = Names::default();
    names.insert(guard, "guard");
    let (mut recorder, mut bytes) = Recorder::start(&world, &names, "Playtest");
    for tick in 0..600 {
        let angle = f64::from(tick) / 400.0;
        let feet = Vec3::from_f64([-20.0 * angle.cos(), 0.0, 30.0 - 20.0 * angle.sin()]).unwrap();
        let mut commands: Vec<Command> = vec![Pose::new(player, feet).into()];
        if tick == 0 {
            let post = Spawn::new(guard, Vec3::ZERO).facing(Vec3::ground(0, -1));
            commands[0] = Spawn::new(player, feet).with_footsteps(Footsteps::default()).into();
            commands.push(post.with_profile(ProfileId::named("guard")).into());
        } else if tick == 420 {
            commands.push(Emit::new(SoundId::named("collision")).by(player).into());
        }
        match is_hosted {
            true => world.step_with(&commands, &mut OpenAir),
            false => world.step(&commands),
        };
        bytes.extend(recorder.record(&world, &commands).unwrap());
    }
    [bytes, recorder.finish()].concat()
}

#[test]
fn new_numbers_give_the_run_that_the_scenario_would_and_say_what_changed() {
    let desk = desk_with_kern();
    let loud_mats = "--set materials.mat.loudness=1";
    let replayed = expect(&desk, &format!("replay kern.replay {loud_mats} --json"), 1);
    assert_eq!(replayed.out, expect(&desk, &format!("run kern.toml {loud_mats} --json"), 1).out);
    let first_heard = replayed.times(json!({ "event": "heard" }));
    assert_eq!(first_heard[0], 0.72);
    let said = expect(&desk, &format!("replay kern.replay {loud_mats}"), 1);
    assert_has(
        &said,
        &[
            &format!("kern hears tavi 1.36 s (x 2) 0.72 s (x {}) 0.64 s sooner", first_heard.len()),
            "first cause, at 0.72 s (tick 36)",
            "recorded kern misses footstep: out of reach, at 7.34 m against 5.4 m",
        ],
    );
    assert!(said.err.contains("do not react"), "{}", said.err);
    let unchanged = expect(&desk, "replay kern.replay --set materials.mat.loudness=0.3", 0);
    assert!(unchanged.out.contains("no difference") && unchanged.err.is_empty());
}

#[test]
fn a_setting_adjusts_a_built_in_profile_and_leaves_the_rest_of_it() {
    let desk = Desk::with(&[]);
    desk.write("game.replay", &playtest(false));
    expect(&desk, "replay game.replay --set profiles.guard.sight.far=0.19", 1);
    expect(&desk, "replay game.replay --set profiles.dog.hearing.reaction=3", 0);
    let deaf = expect(&desk, "replay game.replay --set profiles.guard.hearing=false", 1);
    assert!(
        squeezed(&deaf.out)
            .iter()
            .any(|it| it.starts_with("guard hears #2 7 s") && it.ends_with("never gone")),
        "{}",
        deaf.out
    );
}

#[test]
fn a_tuning_file_replaces_the_rules_and_keeps_the_recorded_level_unless_it_has_a_map() {
    let desk = desk_with_kern();
    expect(&desk, "replay kern.replay --tuning kern.toml", 0);
    let kern = String::from_utf8(desk.read("kern.toml")).unwrap().parse::<toml::Table>().unwrap();
    let rules = |extra: &str| {
        let rules =
            kern.clone().into_iter().filter(|(key, _)| ["sounds", "profiles"].contains(&&**key));
        format!("{extra}\n{}", rules.collect::<toml::Table>())
    };
    desk.write("same.toml", rules("").as_bytes());
    expect(&desk, "replay kern.replay --tuning same.toml", 0);
    desk.write("bare.toml", rules("materials.mat = {}").as_bytes());
    let by_file = expect(&desk, "replay kern.replay --tuning bare.toml --json", 1);
    assert_eq!(
        by_file.out,
        expect(&desk, "replay kern.replay --set materials.mat.loudness=1 --json", 1).out
    );
    desk.write("empty.toml", b"");
    assert!(expect(&desk, "replay kern.replay --tuning empty.toml", 1).out.contains("now refuses"));
}

#[test]
fn a_tuning_file_with_a_map_keeps_the_recorded_patrols_that_it_lacks() {
    let hall = "edition = 2\nlevel.map = '......'";
    let round = "include = 'hall.toml'\nduration = 2\nactors.g = { profile = 'guard', patrol = [[0.5, 0.5], [5.5, 0.5]] }";
    let desk = Desk::with(&[("hall.toml", hall), ("round.toml", round), ("first.toml", "")]);
    expect(&desk, "run round.toml --record round.replay", 0);
    expect(&desk, "replay round.replay --tuning hall.toml", 0);
    expect(&desk, "replay round.replay --tuning round.toml", 0);
    assert!(
        desk.run(&["replay", "round.replay", "--tuning", "first.toml"])
            .err
            .contains("nearest to edition 2")
    );
    desk.write("torn.replay", b"EWREP");
    assert!(
        expect(&desk, "replay round.replay torn.replay --tuning lost.toml", 2)
            .err
            .contains("lost.toml")
    );
}

#[test]
fn a_tuning_file_with_no_map_changes_an_actors_own_patrol() {
    let round = |to| {
        format!(
            "edition = 2\nduration = 3\nactors.g = {{ profile = 'guard', patrol = [[0, 0], {to}] }}"
        )
    };
    // The thief is in sight only of the way north.
    let thief = "\nactors.thief.at = [0, -6]";
    let [east, north] = ["[9, 0]", "[0, -9]"].map(|to| round(to) + thief);
    let desk = Desk::with(&[("east.toml", &east), ("north.toml", &north)]);
    expect(&desk, "run east.toml --record east.replay", 0);
    expect(&desk, "replay east.replay --tuning east.toml", 0);
    assert!(expect(&desk, "replay east.replay --tuning north.toml", 1).out.contains("spot"));
}

#[test]
fn what_the_recording_fixes_is_refused_with_the_reason() {
    let desk = desk_with_kern();
    for (setting, words) in [
        ("tick_rate=60", "recorded at 50"),
        ("actors.tavi.radius=1", "turn the replay into a scenario"),
        ("level.map='..'", "recorded on 14 by 14 by 1 cells"),
        ("sounds.swrod.range=1", "did you mean `sword`?"),
        ("profiles.elemental.hearing.reacton=1", "did you mean `reaction`?"),
    ] {
        let said = expect(&desk, &format!("replay kern.replay --set {setting}"), 2);
        assert!(said.err.contains(words), "{}", said.err);
    }
}

#[test]
fn a_hosts_answers_serve_until_they_run_out() {
    let desk = Desk::with(&[]);
    desk.write("game.replay", &playtest(true));
    expect(&desk, "replay game.replay --set profiles.dog.hearing.reaction=3", 0);
    // The first footstep is 0.75 m along, at 0.05 m a tick, and now carries as far as the guard.
    let said = expect(&desk, "replay game.replay --set sounds.footstep.range=200", 2);
    assert!(said.err.contains("recorded answers run out at 0.2"), "{}", said.err);
    let said = expect(&desk, "replay game.replay --scenario game.toml", 2);
    assert!(
        said.err.contains("cannot hold the game's geometry") && !desk.path("game.toml").exists()
    );
}

#[test]
fn a_folder_gives_one_row_for_each_replay() {
    let desk = desk_with_kern();
    let kern = desk.read("kern.replay");
    desk.write("tests/a/kern.replay", &kern);
    desk.write("tests/game.replay", &playtest(false));
    assert!(expect(&desk, "replay tests", 0).out.contains("the same: 2 of 2 replays"));
    let said = expect(&desk, "replay tests --set materials.mat.loudness=1", 1);
    let rows = squeezed(&said.out);
    assert!(
        rows[1].contains("kern.replay differs 1 0 1 0 0.72 s kern hears footstep"),
        "{}",
        said.out
    );
    assert!(rows[2].ends_with("game.replay same"), "{}", said.out);
    desk.write("tests/cut.replay", &kern[..kern.len() / 2]);
    desk.write("tests/text.replay", b"these are not the bytes of a replay");
    let lines = expect(&desk, "replay tests --json", 2).lines();
    let results: Vec<_> = lines.iter().map(|line| line["result"].as_str().unwrap()).collect();
    assert_eq!(results, ["same", "faulty", "same", "refused"]);
    expect(&desk, "replay tests --scenario all.toml", 2);
}

#[test]
fn a_replay_becomes_a_short_scenario_with_the_same_events() {
    let desk = desk_with_kern();
    expect(&desk, "replay kern.replay --scenario again.toml", 0);
    let recorded = expect(&desk, "replay kern.replay --json", 0).out;
    assert_eq!(expect(&desk, "run again.toml --json", 0).out, recorded);
    let text = String::from_utf8(desk.read("again.toml")).unwrap();
    assert_eq!(text.matches("do = \"move\"").count(), 3, "{text}");
    assert!(!text.contains("\"pose\""), "{text}");
    expect(&desk, "run again.toml --set materials.mat.loudness=1", 1);
    expect(&desk, "replay kern.replay --scenario again.toml", 0);
    desk.write("again.toml", text.replace("seed = 0", "seed = 1").as_bytes());
    expect(&desk, "replay kern.replay --scenario again.toml", 2);
    expect(&desk, "replay kern.replay --scenario kern.toml", 2);
}

#[test]
fn a_window_starts_from_a_saved_game_that_takes_new_numbers() {
    let desk = desk_with_kern();
    expect(&desk, "replay kern.replay --scenario part.toml --from 2 --to 5", 0);
    let is_within = |line: &serde_json::Value| {
        line["event"] != "end" && (100..=250).contains(&line["tick"].as_u64().unwrap())
    };
    let [whole, part] = ["replay kern.replay --json", "run part.toml --json"]
        .map(|line| expect(&desk, line, 0).lines());
    assert_eq!(whole.into_iter().filter(is_within).collect::<Vec<_>>(), part[..part.len() - 1]);
    let slow =
        desk.run(&["run", "part.toml", "--json", "--set", "profiles.elemental.hunter.lock=1"]);
    let locked = slow.times(json!({ "state": "locked" }))[0];
    assert_eq!(slow.times(json!({ "state": "attacking" }))[0], locked + 1.0);
    for tool in [
        "timing part.toml",
        "explain part.toml --actor kern --at 3",
        "run part.toml --html part.html",
    ] {
        expect(&desk, tool, 0);
    }
}

#[test]
fn a_curved_path_is_listed_exactly_or_smoothed_into_a_few_moves() {
    let desk = Desk::with(&[]);
    desk.write("game.replay", &playtest(false));
    let exact = expect(&desk, "replay game.replay --scenario exact.toml", 0);
    assert!(exact.err.contains("--smooth"), "{}", exact.err);
    assert_eq!(
        expect(&desk, "run exact.toml --json", 0).out,
        expect(&desk, "replay game.replay --json", 0).out
    );
    expect(&desk, "replay game.replay --scenario smooth.toml --smooth 0.2", 0);
    // A chord of 5.6 m strays 0.2 m from a circle of radius 20 m, and the path is 30 m long.
    let moves = String::from_utf8(desk.read("smooth.toml")).unwrap().matches("\"move\"").count();
    assert!((6..=11).contains(&moves), "{moves}");
    let noise = expect(&desk, "run smooth.toml --json", 0)
        .lines()
        .into_iter()
        .find(|it| it["sound"] == "collision")
        .unwrap();
    let [x, z] = [0, 2].map(|axis| noise["origin"][axis].as_f64().unwrap());
    assert!((x + 20.0 * 1.05_f64.cos()).hypot(z - 30.0 + 20.0 * 1.05_f64.sin()) < 0.22);
}
