//! Games, and what can be made of them.

use std::fs;

use earwitness::{ActorId, Event, Replay, World};
use earwitness_playground::{Files, Session, scenario_for};
use earwitness_scenario::{Overrides, Scenario};
use serde_json::{Value, json};

use crate::{ROOT, START, Texts, gallery, message, open};

const ROOM: &str = "
edition = 2
level.map = ['#########', '#...#...#', '#.......#', '#...#...#', '#########']
level.doors.oak.cells = [[4, 2]]
places.goal.at_cell = [7, 2]
actors.thief = { at_cell = [1, 2], facing = [1, 0], charges = 2 }
";

fn game(text: &str) -> Session {
    let mut session = open(&Texts::from([("a.toml".into(), text.into())]), "a.toml", Some(""));
    hold(&mut session, 1, json!({}));
    session
}

fn hold(session: &mut Session, ticks: u32, input: Value) {
    session.advance(ticks, &input.to_string()).unwrap();
}

/// Shows `look` the world after each tick of the replay so far, which must verify.
fn watch(session: &Session, mut look: impl FnMut(&World)) {
    let replay = Replay::open(session.replay_file()).unwrap();
    let mut playback = replay.play();
    while let Some(step) = playback.step() {
        step.unwrap();
        look(playback.world());
    }
}

fn thief_at(session: &Session) -> [f64; 3] {
    let mut at = [0.0; 3];
    watch(session, |world| at = world.actor(ActorId::named("thief")).unwrap().position().to_f64());
    at
}

#[test]
fn each_gait_has_its_speed() {
    for (gait, metres_a_second) in [("sneak", 1.5), ("walk", 2.5), ("run", 5.0)] {
        let mut session = game("actors.thief.at = [0, 0]");
        hold(&mut session, 60, json!({ "way": [3, -4], "gait": gait }));
        let [x, _, z] = thief_at(&session);
        assert!((x - 0.6 * metres_a_second).hypot(z + 0.8 * metres_a_second) < 1e-3, "{gait}");
    }
}

#[test]
fn a_door_stops_the_player_until_it_is_opened_and_the_goal_ends_the_game() {
    let mut session = game(ROOM);
    hold(&mut session, 120, json!({ "way": [1, 0] }));
    assert!((3.5..4.0).contains(&thief_at(&session)[0]));
    assert_eq!(message(&mut session)["status"]["usable"], "Open door");
    hold(&mut session, 200, json!({ "way": [1, 0], "uses": true }));
    let end = message(&mut session);
    assert_eq!((&end["ending"], &end["isOver"]), (&json!("reached_goal"), &json!(true)));
}

#[test]
fn a_throw_lands_short_of_a_wall_and_uses_a_charge() {
    let mut session = game(ROOM);
    (0..3).for_each(|_| hold(&mut session, 5, json!({ "throws": true, "aim": [1.5, -20] })));
    let mut landings = Vec::new();
    watch(&session, |world| {
        for event in world.events() {
            assert!(!matches!(event, Event::Rejected { .. }), "{event:?}");
            if let Event::Noise { noise, .. } = event {
                landings.push(noise.origin.z.to_f64());
            }
        }
    });
    assert!(landings.len() == 2 && (1.0..1.5).contains(&landings[0]), "{landings:?}");
}

#[test]
fn a_wandering_player_stays_out_of_walls_and_the_game_makes_a_test_that_passes() {
    for path in [START, "scenarios/house.toml", "scenarios/depot/window.toml"] {
        let mut session = open(&gallery(), path, Some(""));
        let name = message(&mut session)["about"]["player"].take();
        hold(&mut session, 1, json!({}));
        for turn in 0..12 {
            let (z, x) = (f64::from(turn) * 2.4).sin_cos();
            let gait = ["run", "sneak", "walk"][turn as usize % 3];
            hold(&mut session, 25, json!({ "way": [x, z], "gait": gait, "throws": turn == 10 }));
        }
        let (mut last, mut walked, mut events) = (None, 0.0, 0);
        watch(&session, |world| {
            let at = world.actor(ActorId::named(name.as_str().unwrap())).unwrap().position();
            let from = last.replace(at).unwrap_or(at);
            assert!(world.level().can_walk_straight(from, at), "{path}: {from} to {at}");
            walked += from.distance(at).to_f64();
            events += world.events().len();
        });
        assert!(walked > 3.0, "{path}: {walked}");

        let text = session.scenario_test().unwrap();
        let test = Scenario::from_source("test", &text, &Overrides::default()).unwrap();
        let outcome = test.check();
        assert!(outcome.expectations > 0 && outcome.failures.is_empty(), "{path}");
        test.play(Default::default(), |run| events -= run.world().events().len());
        assert_eq!(events, 0, "{path}");
    }
}

#[test]
fn the_first_scenario_is_won_by_its_script_and_lost_by_standing_in_the_light() {
    let mut session = open(&gallery(), START, None);
    let findings: Value = session.check().parse().unwrap();
    assert_eq!((&findings["expectations"], &findings["problems"]), (&json!(2), &json!([])));

    session = open(&gallery(), START, Some(""));
    hold(&mut session, 1, json!({}));
    hold(&mut session, 30, json!({ "way": [0, -1], "gait": "run" }));
    hold(&mut session, 120, json!({ "way": [1, 0], "gait": "run" }));
    hold(&mut session, 1200, json!({}));
    assert_eq!(message(&mut session)["ending"], "caught");
}

#[test]
fn a_bare_level_gets_a_thief_and_a_guard_who_can_reach_them() {
    for name in ["fixtures/yard.tmx", "meshes/fixtures/hall.gltf"] {
        let mut files = Files::new();
        let content = fs::read(format!("{ROOT}/crates/import/tests/import/{name}")).unwrap();
        files.add(name.into(), content);
        files.add("a.toml".into(), scenario_for(&files, name).unwrap().unwrap().into_bytes());
        let mut session = Session::open(&files, "a.toml", Some(String::new())).unwrap();
        hold(&mut session, 1, json!({}));
        watch(&session, |world| {
            let [thief, guard] =
                ["thief", "guard"].map(|it| world.actor(ActorId::named(it)).unwrap().position());
            assert!(thief != guard && world.level().route(guard, thief).reaches_goal, "{name}");
        });
    }
    assert_eq!(scenario_for(&Files::new(), "notes.txt"), Ok(None));
}

#[test]
fn a_level_past_the_limit_is_refused() {
    let row = format!("'{}',", ".".repeat(1025));
    let mut files = Files::new();
    files.add("a.toml".into(), format!("level.map = [{}]", row.repeat(1024)).into_bytes());
    let refusal = Session::open(&files, "a.toml", None).err().unwrap();
    assert!(refusal.message.contains("1049600 cells"), "{refusal:?}");
}
