//! A client that only folds the server's broadcasts.

mod replay_support;

use earwitness::*;
use replay_support::*;

type Shown = (ActorId, Alert, Option<State>, Option<Evidence>);

fn shown(replica: &Replica) -> Vec<Shown> {
    replica.minds().map(|mind| (mind.actor, mind.alert, mind.state, mind.belief)).collect()
}

fn real(server: &World) -> Vec<Shown> {
    let minds = server.actors().filter_map(|actor| Some((actor.id(), actor.mind()?)));
    minds.map(|(actor, mind)| (actor, mind.alert(), mind.state(), mind.belief())).collect()
}

/// Any of the commands that can change what a replica shows.
fn meddle(random: &mut Random) -> Command {
    let actor = ActorId::new((1 + random.below(5)).into());
    let at = Vec3::ground(random.below(6) as i32, random.below(6) as i32);
    let kinds = ["guard", "soldier", "civilian", "blind_hunter", "camera"];
    let profile = ProfileId::named(kinds[random.below(5) as usize]);
    match random.below(14) {
        0 => Command::remove(actor),
        1 => Spawn::new(actor, at).into(),
        2 => Spawn::new(actor, at).with_profile(profile).into(),
        3 => Command::set_profile(actor, Some(profile)),
        4 => Command::set_profile(actor, None),
        5 => Command::set_senses(actor, random.below(3) > 0),
        6 => Command::set_alert(actor, Alert::ALL[random.below(6) as usize]),
        7 => Command::forget(actor, random.below(2)),
        8 => Command::forget_all(actor),
        9 => Command::searched(actor),
        10 => Trigger::new(actor, at).into(),
        11 => Damage::new(actor).coming_from(at).into(),
        12 => Emit::new(BELL).at(at).really_from(Vec3::ground(12, 2)).into(),
        _ => Pose::new(actor, at).into(),
    }
}

#[test]
fn a_replica_shows_the_servers_minds_and_events_whenever_it_joined() {
    let (mut rules, mut camera) = (rules(), Profile::guard().renamed("camera"));
    camera.hunter = None;
    rules.add_profile(camera);
    rules.sounds.iter_mut().for_each(|sound| sound.feel_to_real_seconds = Some(2.into()));
    for seed in 0..8 {
        let (mut server, mut random) = (world_of(rules.clone(), plan()), Random::new(seed, [0; 2]));
        let mut clients = vec![Replica::default()];
        for tick in 0..400 {
            let count = if random.below(4) == 0 { random.below(5) } else { 0 };
            let mut commands = script(tick);
            commands.extend((0..count).map(|_| meddle(&mut random)));
            server.step(&commands);
            let message = server.broadcast();
            for client in &mut clients {
                assert_eq!(client.apply(&message).unwrap(), server.events());
            }
            if tick % 150 == 25 {
                clients.push(Replica::default());
                clients.last_mut().unwrap().apply(&server.briefing()).unwrap();
            }
            for client in &clients {
                assert_eq!(shown(client), real(&server), "seed {seed}, tick {tick}");
            }
        }
    }
}

/// A replica that needs tick 8, and the broadcasts of ticks 0 to 11.
fn behind() -> (Replica, Vec<Vec<u8>>) {
    let messages: Vec<_> = (1..=12).map(|tick| world_at(tick).broadcast()).collect();
    let mut client = Replica::default();
    messages[..8].iter().for_each(|message| _ = client.apply(message).unwrap());
    (client, messages)
}

#[test]
fn a_gap_is_reported_and_mended_by_the_missing_ticks_or_a_briefing() {
    let (mut client, messages) = behind();
    let gap = client.apply(&messages[11]).unwrap_err();
    assert!(matches!(gap, ReplicaError::Gap { expected: 8, found: 11, .. }), "{gap}");
    assert_eq!((client.tick(), shown(&client)), (8, real(&world_at(8))));

    let (mut briefed, server) = (client.clone(), world_at(12));
    briefed.apply(&server.briefing()).unwrap();
    messages[8..].iter().for_each(|message| _ = client.apply(message).unwrap());
    for client in [client, briefed] {
        assert_eq!((client.tick(), shown(&client)), (12, real(&server)));
    }
}

#[test]
fn a_repeat_is_stale_and_changes_nothing() {
    let (mut client, messages) = behind();
    for tick in [0, 3, 7] {
        assert_eq!(client.apply(&messages[tick]), Err(ReplicaError::Stale(tick as Tick)));
    }
    assert_eq!(shown(&client), real(&world_at(8)));
}

#[test]
fn a_briefing_follows_a_server_that_has_loaded_an_earlier_game() {
    let (mut client, _) = behind();
    client.apply(&world().briefing()).unwrap();
    assert_eq!((client.tick(), shown(&client)), (0, vec![]));
}

#[test]
fn a_message_cut_or_changed_at_any_byte_is_refused() {
    let ((mut client, _), message) = (behind(), world_at(8).briefing());
    for at in 0..message.len() {
        let mut changed = message.clone();
        changed[at] ^= 1 << (at % 8);
        for bytes in [&message[..at], &changed] {
            assert!(matches!(client.apply(bytes), Err(ReplicaError::File(_))), "byte {at}");
        }
    }
    assert_eq!((client.tick(), shown(&client)), (8, real(&world_at(8))));
}
