//! Recording under rollback.

use super::*;

#[test]
fn a_replay_has_the_last_run_of_each_confirmed_tick_and_the_late_names() {
    let mut game = game();
    let snapshot = game.snapshot().unwrap();
    let (mut recording, mut file) = Recording::start(&mut game, "");
    for charges in [1, 2, 3] {
        step_with_charges(&mut game, charges);
        recording.capture(&mut game).unwrap();
    }
    game.restore(&snapshot).unwrap();
    game.name_actor(THIEF, "Zoë");
    let checksums = [7, 8, 9].map(|charges| {
        step_with_charges(&mut game, charges);
        recording.capture(&mut game).unwrap();
        game.world().checksum()
    });
    file.extend(recording.confirm(2).unwrap());
    file.extend(recording.finish());

    let replay = Replay::open(file).unwrap();
    assert_eq!(replay.verify(), Ok(checksums[1]));
    assert_eq!(replay.names().find("Zoë"), Some(THIEF));
}

#[test]
fn ticks_out_of_turn_are_refused() {
    let mut game = game();
    let mut snapshot = game.snapshot().unwrap();
    let (mut recording, _) = Recording::start(&mut game, "");
    assert_eq!(recording.capture(&mut game), Err(RecordingError::AlreadyRecorded(0)));
    assert_eq!(recording.capture(&mut snapshot), Err(RecordingError::NotStepped));
    assert_eq!(recording.confirm(1), Err(RecordingError::NotCaptured(1)));
    game.step(None);
    game.step(None);
    assert_eq!(recording.capture(&mut game), Err(RecordingError::Skipped { skipped: 1, ran: 2 }));
}

#[test]
fn a_tick_must_follow_from_the_one_captured_before_it() {
    let mut game = game();
    let snapshot = game.snapshot().unwrap();
    let (mut recording, _) = Recording::start(&mut game, "");
    let mut run_from_snapshot = |charges, ticks| {
        game.restore(&snapshot).unwrap();
        (0..ticks).for_each(|_| step_with_charges(&mut game, charges));
        recording.capture(&mut game)
    };
    assert_eq!(run_from_snapshot(5, 1), Ok(1));
    assert_eq!(run_from_snapshot(5, 2), Ok(2));
    assert_eq!(run_from_snapshot(6, 3), Err(RecordingError::DoesNotFollow(3)));
}
