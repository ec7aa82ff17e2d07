//! Things that happen on one tick do not cancel each other.

use earwitness::*;

use crate::*;

const MATE: ActorId = ActorId::new(2);

/// Two listeners of one side, and the thief.
fn cast(profile: Profile) -> Stage {
    let mut stage = Stage::new(rules(profile));
    let thief = with(Spawn::new(THIEF, at(8., 0.)), |spawn| spawn.charges = 1);
    stage.step(all![npc(1, at(0., 0.)), npc(2, at(4., 0.)), thief]);
    stage
}

/// The stage after some commands, which must give the same in reverse.
fn after(profile: Profile, commands: &[Command]) -> Stage {
    let reversed: Vec<_> = commands.iter().rev().cloned().collect();
    let [stage, other] = [commands, &reversed].map(|commands| {
        let mut stage = cast(profile.clone());
        stage.step(commands);
        stage
    });
    assert_eq!(stage.log, other.log);
    stage
}

#[test]
fn a_noise_sounds_from_where_its_removed_owner_stood() {
    let stage = after(listener(), all![Emit::new(KNOCK).by(THIEF), Command::remove(THIEF)]);
    assert_eq!((stage.noises()[0].owner, stage.ticks_of("rejected")), (Some(THIEF), vec![]));
    assert_eq!(stage.belief(1).unwrap().point, at(8., 0.));
}

#[test]
fn a_removed_thrower_has_only_the_charges_that_it_had() {
    let throw = with(Emit::new(KNOCK).by(THIEF).at(at(2., 2.)), |emit| emit.cost = 1);
    let stage = after(listener(), all![throw, throw, Command::remove(THIEF)]);
    assert_eq!((stage.noises().len(), stage.ticks_of("rejected")), (1, vec![1]));
}

#[test]
fn a_noise_stays_behind_a_teleport_that_is_given_after_it() {
    let (knock, away) = (Emit::new(KNOCK).by(THIEF), Command::teleport(THIEF, at(200., 0.)));
    let mut stage = cast(listener());
    stage.step(all![knock, away, knock]);
    let origins: Vec<_> = stage.noises().iter().map(|noise| noise.origin).collect();
    assert_eq!(origins, [at(8., 0.), at(200., 0.)]);
}

#[test]
fn on_the_tick_after_it_is_gone() {
    let mut stage = after(listener(), all![Command::remove(THIEF)]);
    stage.step(all![Emit::new(KNOCK).by(THIEF), Damage::new(THIEF)]);
    assert_eq!(stage.ticks_of("rejected"), [2, 2]);
}

#[test]
fn a_cry_that_is_due_is_heard_although_the_crier_dies() {
    for death in [Command::remove(NPC), Command::set_profile(NPC, None)] {
        let crier = with(listener(), |npc| npc.cues.cry = Some(SoundId::named("shout")));
        let mut stage = after(crier, all![Damage::new(NPC).by(THIEF)]);
        stage.step(&[death]);
        assert_eq!(stage.belief(2).unwrap().point, at(0., 0.));
    }
}

#[test]
fn a_blow_from_somebody_who_dies_giving_it_is_felt() {
    let stage = after(listener(), all![Damage::new(MATE).by(THIEF), Command::remove(THIEF)]);
    assert_eq!(stage.belief(2).unwrap().point, at(8., 0.));
}

#[test]
fn a_killing_blow_is_told_of_and_counts_as_a_counter() {
    let hunter = with(Hunter::default(), |hunter| hunter.cleared_seconds = n(5.));
    for death in [Command::remove(NPC), Command::set_profile(NPC, None)] {
        let mut stage = cast(with(listener(), |npc| npc.hunter = Some(hunter)));
        stage.step(all![Trigger::new(NPC, at(0., 0.))]);
        stage.wait_until(70);
        stage.step(all![Damage::new(NPC).by(THIEF), death]);
        assert_eq!([stage.ticks_of("damaged"), stage.ticks_of("countered")], [[70], [70]]);
    }
}

#[test]
fn what_comes_with_a_stun_is_remembered_and_what_comes_later_is_not() {
    let stun = || Command::set_senses(NPC, false);
    for news in all![Damage::new(NPC).by(THIEF), Trigger::new(NPC, at(8., 0.))] {
        let stage = after(listener(), &[news.clone(), stun()]);
        assert_eq!(stage.belief(1).unwrap().point, at(8., 0.));

        let mut stage = after(listener(), &[stun()]);
        stage.step(&[news.clone(), Command::set_senses(NPC, true), stun()]);
        assert_eq!(stage.belief(1), None);
    }
}

#[test]
fn the_stunned_do_not_cry_out_until_they_wake() {
    let crier = with(listener(), |npc| npc.cues.cry = Some(SoundId::named("shout")));
    let mut stage = after(crier, all![Damage::new(NPC).by(THIEF), Command::set_senses(NPC, false)]);
    stage.wait_until(20);
    stage.step(all![Command::set_senses(NPC, true)]);
    stage.wait_until(22);
    assert_eq!(stage.ticks_of("noise"), [21]);
}
