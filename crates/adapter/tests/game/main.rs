//! The crate, used as a binding would use it.

mod dynamic;
mod recording;
mod states;
mod writer;

use earwitness::*;
use earwitness_adapter::*;
use earwitness_scenario::{Overrides, Tuning};

const THIEF: ActorId = ActorId::named("thief");

fn yard(overrides: &Overrides) -> Tuning {
    let text = "actors = { guard = { profile = 'guard', at = [0, 0] }, thief.at = [6, 0] }";
    Tuning::from_source("yard.toml", text, overrides).unwrap()
}

/// A guard and a thief, after tick 0.
fn game() -> Game {
    let tuning = yard(&Overrides::default());
    let mut game = Game::from_tuning(&tuning, 0).unwrap();
    game.extend(tuning.spawns());
    game.step(None);
    game
}

fn step_with_charges(game: &mut Game, charges: u32) {
    game.queue(Command::set_charges(THIEF, charges));
    game.step(None);
}

fn charges(game: &Game) -> u32 {
    game.world().actor(THIEF).unwrap().charges()
}

#[test]
fn a_command_waits_for_one_step_and_its_event_lines_have_names() {
    let mut game = game();
    game.name_actor(THIEF, "Zoë");
    game.queue(Command::remove(THIEF));
    assert!(game.world().actor(THIEF).is_some());
    game.step(None);
    assert!(game.event_lines().contains(r#""event": "removed", "actor": "Zoë""#));
    game.step(None);
    assert!(!game.event_lines().contains("rejected"));
}

#[test]
fn the_hosts_geometry_answers_in_place_of_the_level() {
    struct Walls;

    impl Geometry for Walls {
        fn distance(&mut self, _: Vec3, _: Vec3) -> Option<Scalar> {
            None
        }

        fn line_of_sight(&mut self, _: Vec3, _: Vec3) -> bool {
            false
        }
    }

    let is_heard = |geometry: Option<&mut dyn Geometry>| {
        let mut game = game();
        game.queue(Emit::new(SoundId::named("collision")).by(THIEF));
        game.step(geometry);
        game.world().events().iter().any(|event| matches!(event, Event::Heard { .. }))
    };
    assert!(is_heard(None));
    assert!(!is_heard(Some(&mut Walls)));
}

#[test]
fn a_tuning_finds_what_it_includes_among_the_files() {
    let files = [
        ("./levels/yard.toml", "include = ['../rules.toml']".as_bytes()),
        ("rules.toml", "tick_rate = 10".as_bytes()),
    ];
    let load = |files| tuning_from_files("./levels/yard.toml", files, &Overrides::default());
    assert_eq!(load(&files).unwrap().world().unwrap().tick_rate().per_second(), 10);
    assert!(load(&files[..1]).unwrap_err().to_string().contains("it is not among the files"));
}
