//! Each example does what it says.

use std::sync::atomic::{AtomicU32, Ordering};

use earwitness::{
    Command, Difference, Event, MaterialId, Replay, Replica, SelfCheck, State, Tick, Vec3, World,
};
use earwitness_examples::mesh::to_physics;
use earwitness_examples::own_behaviour::{Deed, MOTH, WREN};
use earwitness_examples::server::Match;
use earwitness_examples::turn_based::{Cellar, Move};
use earwitness_examples::{heist, host_geometry, own_behaviour, rollback};

/// The heist with no network and no rollback, and the number of attacks in it.
fn played_straight(seed: u64, ticks: Tick) -> (World, usize) {
    let mut world = heist::world(seed).unwrap();
    let mut attacks = 0;
    for _ in 0..ticks {
        let buttons = [0, 1].map(|player| heist::bot(seed, player, world.tick()));
        let events = world.step(&heist::commands(&world, buttons));
        attacks += events.iter().filter(|event| matches!(event, Event::Attack { .. })).count();
    }
    (world, attacks)
}

#[test]
fn two_peers_roll_back_for_ten_thousand_ticks_and_stay_in_step() {
    let [first, second] = rollback::play(1, 10_000, None).unwrap();
    assert_eq!((first.desync, second.desync), (None, None));
    // Each bot changes its buttons about 350 times. Whichever peer is ahead guesses wrong.
    let rollbacks = first.rollbacks + second.rollbacks;
    let steps = first.steps + second.steps;
    assert!(rollbacks > 300, "only {rollbacks} rollbacks");
    assert!(steps > 20_000 + rollbacks, "the rollbacks were not deep");
    assert!(first.replay == second.replay, "the peers recorded different games");
    let (straight, attacks) = played_straight(1, 10_000);
    assert!(attacks > 10, "the guards had too little to do");
    assert_eq!(Replay::open(first.replay).unwrap().verify(), Ok(straight.checksum()));
}

#[test]
fn a_bug_in_one_peer_is_caught_and_named() {
    let [sound, faulty] = rollback::play(2, 900, Some(rollback::nudge)).unwrap();
    let noticed = sound.desync.or(faulty.desync).expect("ggrs notices");
    assert!(noticed >= rollback::NUDGE_TICK);

    let [sound, faulty] = [sound, faulty].map(|report| Replay::open(report.replay).unwrap());
    let found = Difference::between_replays(&sound, &faulty).unwrap();
    assert_eq!((found.tick, found.actor), (rollback::NUDGE_TICK, Some(heist::THIEVES[0])));
    assert_eq!(found.field, "position");
    let position = |replay: &Replay| {
        let mut playback = replay.play();
        playback.seek(rollback::NUDGE_TICK + 1).unwrap();
        format!("{:?}", playback.world().actor(heist::THIEVES[0]).unwrap().position())
    };
    assert_eq!((found.left, found.right), (position(&sound), position(&faulty)));
}

#[test]
fn the_ggrs_sync_test_passes() {
    let report = rollback::sync_test(3, 600, None).unwrap();
    assert!(report.rollbacks > 590);
    let expected = played_straight(3, 600).0.checksum();
    assert_eq!(Replay::open(report.replay).unwrap().verify(), Ok(expected));
}

#[test]
fn the_ggrs_sync_test_catches_state_that_is_not_rolled_back() {
    static CALLS: AtomicU32 = AtomicU32::new(0);
    let leak = |_: &World| {
        Some(Command::set_charges(heist::THIEVES[0], CALLS.fetch_add(1, Ordering::Relaxed)))
    };
    let error = rollback::sync_test(3, 20, Some(leak)).unwrap_err();
    assert!(matches!(error.downcast_ref(), Some(ggrs::GgrsError::MismatchedChecksum { .. })));
}

#[test]
fn the_heist_passes_the_self_check() {
    let mut world = heist::world(4).unwrap();
    let mut check = SelfCheck::new(2);
    for _ in 0..600 {
        let buttons = [0, 1].map(|player| heist::bot(4, player, world.tick()));
        let commands = heist::commands(&world, buttons);
        check.step(&mut world, &commands).unwrap();
    }
    assert_eq!(world.checksum(), played_straight(4, 600).0.checksum());
}

#[test]
fn clients_show_the_servers_minds_on_every_tick() {
    let assert_level = |replica: &Replica, server: &World| {
        for guard in heist::GUARDS {
            let shown = replica.mind(guard).unwrap();
            let real = server.mind(guard).unwrap();
            let real = (real.alert(), real.state(), real.belief());
            assert_eq!((shown.alert, shown.state, shown.belief), real, "at {}", server.tick());
        }
    };
    let mut game = Match::new(1).unwrap();
    let mut ticks_level = 0;
    for _ in 0..3_000 {
        game.tick();
        assert_level(&game.steady.replica, &game.server);
        if game.unlucky.replica.tick() == game.server.tick() {
            assert_level(&game.unlucky.replica, &game.server);
            ticks_level += 1;
        }
    }
    let Match { steady, unlucky, .. } = game;
    assert_eq!((steady.gaps, steady.repeats, steady.damaged), (0, 0, 0));
    assert!(unlucky.gaps > 20 && unlucky.repeats > 20 && unlucky.damaged > 20, "{unlucky:?}");
    // It is there for 2,700 ticks, and one message in 25 is lost or damaged.
    assert!((2_500..2_700).contains(&ticks_level), "{ticks_level}");
}

#[test]
fn a_guard_hears_round_a_mesh_and_is_walked_round_it() {
    let report = host_geometry::play().unwrap();
    let heard = |&(tick, event): &(Tick, Event)| match event {
        Event::Heard { noise, result, .. } => Some((tick, noise, result)),
        _ => None,
    };
    let (heard_tick, id, result) = report.events.iter().find_map(heard).unwrap();
    let mut noises = report.events.iter().filter_map(|(_, event)| match event {
        Event::Noise { noise, .. } => Some(noise),
        _ => None,
    });
    assert_eq!(noises.next().unwrap().material, MaterialId::named("carpet"));
    let step = noises.find(|noise| noise.id == id).unwrap();
    assert_eq!(step.material, MaterialId::named("gravel"));
    // By the waypoints on each side of the partition's end, to the guard at (14, 2).
    let way = (9.4 - step.origin.x.to_f64()).hypot(6.4) + 1.2 + 3.4_f64.hypot(6.4);
    assert!((result.distance.to_f64() - way).abs() < 0.01, "{} is not {way}", result.distance);

    let mesh = host_geometry::mesh().unwrap();
    let waist = |at: Vec3| to_physics(at + Vec3::new(0.into(), 1.into(), 0.into()));
    assert!(report.guard_track.windows(2).all(|leg| mesh.is_clear(waist(leg[0]), waist(leg[1]))));
    let spotted = report.events.iter().find(|(_, event)| matches!(event, Event::Spotted { .. }));
    let spotted_tick = spotted.expect("the guard finds the thief").0;
    assert!(spotted_tick > heard_tick);
    assert!(report.events.iter().all(|(_, event)| event.name() != "lost_sight"), "it looked away");
    assert!(report.guard_track[spotted_tick as usize - 1].x < 10.into(), "seen through the wall");
    assert!(Replay::open(report.replay).unwrap().verify().is_ok());
}

#[test]
fn a_warden_with_no_hunter_tells_two_players_apart() {
    let (deeds, world) = own_behaviour::play().unwrap();
    let deeds: Vec<_> = deeds.into_iter().map(|(_, deed)| deed).collect();
    use Deed::{Arrested, Chased, FoundNothing, Warned};
    assert_eq!(deeds, [Warned(WREN), Warned(MOTH), FoundNothing, Chased(WREN), Arrested(WREN)]);
    assert!(world.actor(WREN).is_none() && world.actor(MOTH).is_some());
}

#[test]
fn a_turn_based_ogre_warns_for_whole_turns_and_hits_only_a_rogue_who_stays() {
    let play = |escape: &[Move]| {
        let mut cellar = Cellar::new().unwrap();
        assert!(!cellar.would_be_heard(Move::Sneak(1, 0)));
        assert!(cellar.would_be_heard(Move::Walk(1, 0)));
        let moves = [Move::Walk(1, 0)].into_iter().chain(escape.iter().copied());
        let mut states = Vec::new();
        let mut is_hit = false;
        for choice in moves.chain([Move::Wait; 12]) {
            is_hit |= cellar.turn(choice).iter().any(|event| matches!(event, Event::Hit { .. }));
            states.push(cellar.ogre_state());
        }
        let turns = |state| states.iter().filter(|&&other| other == state).count();
        assert_eq!([State::Noticed, State::Locked, State::Attacking].map(turns), [1, 2, 1]);
        is_hit
    };
    assert!(play(&[]));
    assert!(!play(&[Move::Sneak(-1, 0), Move::Sneak(0, 1), Move::Sneak(0, 1)]));
}
