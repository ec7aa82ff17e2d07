//! Whole games, played by keys with no terminal.

use earwitness::{ActorId, DoorId, Recorder, Replay, Scalar, State};

use crate::game::{Game, Phase};
use crate::screen::Screen;
use crate::thief::THIEF;

const TO_THE_KITCHEN_DOOR: &str = "d:2.5 w:0.1 d:0.6";
const TO_THE_TREASURY_DOOR: &str = "e:0.1 1d:6 s:0.1 d:0.6 e:0.1 d:0.6 w:5 d:7 w:3.6 d:1";
const IN_AND_OUT_WHILE_DORA_IS_AWAY: &str = ":14 e:0.1 d:3.1 a:3.2 _:0.4";
const BACK_TO_THE_GATE: &str = "a:0.2 s:3.6 a:8 s:1 a:1.5 w:0.4 a:6 s:0.4 a:6";

struct Player {
    game: Game,
    recorder: Recorder,
    recording: Vec<u8>,
}

impl Player {
    fn new() -> Self {
        let game = Game::new().unwrap();
        let (recorder, recording) = Recorder::start(&game.world, &game.names, &game.title);
        Player { game, recorder, recording }
    }

    /// Each word is some keys and then, after a colon, the seconds to let pass. `_` is the space
    /// bar.
    fn play(&mut self, script: &str) {
        for word in script.split_whitespace() {
            let (keys, seconds) = word.split_once(':').unwrap();
            keys.replace('_', " ").chars().for_each(|key| self.game.press(key));
            let seconds = Scalar::from_f64(seconds.parse().unwrap()).unwrap();
            for _ in 0..self.game.world.tick_rate().ticks(seconds) {
                let Some(commands) = self.game.step() else { break };
                self.recording.extend(self.recorder.record(&self.game.world, &commands).unwrap());
            }
        }
    }

    fn cell(&self) -> (i32, i32) {
        let position = self.game.world.actor(THIEF).unwrap().position();
        (position.x.floor(), position.z.floor())
    }

    fn screen(&self) -> String {
        Screen::of(&self.game)
            .rows
            .iter()
            .flat_map(|row| row.iter().map(|glyph| glyph.0).chain(['\n']))
            .collect()
    }
}

fn careful_run() -> Player {
    let mut player = Player::new();
    for leg in
        [TO_THE_KITCHEN_DOOR, TO_THE_TREASURY_DOOR, IN_AND_OUT_WHILE_DORA_IS_AWAY, BACK_TO_THE_GATE]
    {
        player.play(leg);
    }
    player
}

#[test]
fn a_careful_run_wins_unseen() {
    let player = careful_run();
    assert_eq!(
        (player.game.phase, player.game.times_spotted),
        (Phase::Won, 0),
        "\n{}",
        player.screen()
    );
    assert!(player.screen().contains("YOU ESCAPED"));
}

#[test]
fn the_gate_is_no_way_out_without_the_ruby() {
    let mut player = Player::new();
    player.play("a:2");
    assert_eq!((player.cell(), player.game.phase), ((0, 17), Phase::Stealing));
}

#[test]
fn running_up_the_gravel_gets_you_caught() {
    let mut player = Player::new();
    player.play("3d:0.5 w:1.3 _:10");
    assert_eq!(player.game.phase, Phase::Caught);
    assert!(player.screen().contains("CAUGHT"));
}

#[test]
fn a_coin_draws_a_guard_to_where_it_lands() {
    let mut player = Player::new();
    player.play("1w:0.3 _:0.3");
    let landing = player.game.thief.aim(player.game.world.level());
    let abel = ActorId::named("Abel");
    let is_there = |player: &Player| {
        player.game.world.actor(abel).unwrap().position().is_within(3.into(), landing)
    };
    assert!(!is_there(&player));
    player.play("f:3");
    assert!(is_there(&player), "\n{}", player.screen());
    assert_eq!(player.game.world.mind(abel).unwrap().state(), Some(State::Searching));
}

#[test]
fn coins_run_out() {
    let mut player = Player::new();
    player.play("f:0.1 f:0.1 f:0.1");
    assert!(!player.screen().contains("No coins left"));
    player.play("f:0.1");
    assert!(player.screen().contains("No coins left"));
}

#[test]
fn walls_and_closed_doors_stop_the_thief() {
    let mut player = Player::new();
    player.play("d:3");
    assert_eq!(player.cell(), (10, 17));
    player.play("w:0.1 d:1");
    assert_eq!(player.cell(), (10, 16));
    player.play("e:0.1 d:0.5");
    assert_eq!(player.cell(), (12, 16));
}

#[test]
fn the_meter_tells_a_sneak_from_a_run() {
    let mut player = Player::new();
    player.play("1d:1.1 w:1.5 _:0.5");
    assert!(!player.game.noise.is_heard);
    player.play("3:0.1");
    assert!(player.game.noise.is_heard);
}

#[test]
fn the_recording_verifies() {
    let Player { game, recorder, mut recording } = careful_run();
    recording.extend(recorder.finish());
    assert_eq!(Replay::open(recording).unwrap().verify(), Ok(game.world.checksum()));
}

#[test]
fn guards_open_doors_on_their_rounds_and_shut_them_again() {
    let mut player = Player::new();
    let mut history = vec![false];
    for _ in 0..60 {
        player.play("_:0.5");
        history.extend(player.game.world.level().is_open(DoorId::named("gallery")));
    }
    history.dedup();
    assert_eq!(history[..3], [false, true, false]);
}
