//! Snapshots, saves and retuning, and what becomes of waiting commands.

use super::*;

#[test]
fn waiting_commands_are_not_lost_from_a_snapshot_or_a_save() {
    let mut other = game();
    let mut game = game();
    game.queue(Command::remove(THIEF));
    assert!(game.snapshot().is_err());
    assert!(game.save().is_err());
    assert!(other.restore(&game).is_err());
    game.step(None);
    other.restore(&game).unwrap();
    assert_eq!(other.save(), game.save());
}

#[test]
fn going_back_drops_the_waiting_commands_and_keeps_the_names() {
    let ways: [fn(&mut Game, &Game); 3] = [
        |game, old| game.restore(old).unwrap(),
        |game, old| game.load(&old.save().unwrap()).unwrap(),
        |game, old| game.load_retuned(&old.save().unwrap()).unwrap(),
    ];
    for go_back in ways {
        let mut game = game();
        let old = game.snapshot().unwrap();
        step_with_charges(&mut game, 5);
        game.name_actor(THIEF, "Zoë");
        game.queue(Command::set_charges(THIEF, 6));
        go_back(&mut game, &old);
        game.step(None);
        assert_eq!(charges(&game), 0);
        assert_eq!([game.names().of(THIEF), old.names().of(THIEF)], ["Zoë", "thief"]);
    }
}

#[test]
fn a_refused_load_and_a_retune_keep_the_waiting_commands() {
    let retuned = |setting| yard(&Overrides::default().set(setting)).world().unwrap();
    let mut game = game();
    let setup = game.world().setup_checksum();
    game.queue(Command::set_charges(THIEF, 6));
    assert!(game.load(b"rubbish").is_err());
    assert!(game.retune(retuned("tick_rate=20")).is_err());
    assert_eq!(game.world().setup_checksum(), setup);

    game.retune(retuned("sounds.collision.range=9")).unwrap();
    game.step(None);
    assert_ne!(game.world().setup_checksum(), setup);
    assert_eq!(charges(&game), 6);
}
