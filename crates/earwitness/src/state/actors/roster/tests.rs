use alloc::vec::Vec;

use crate::internal::validate;
use crate::test_crowd::Crowd;
use crate::*;

const COUNT: u64 = 120;

fn any_change(crowd: &mut Crowd) -> Command {
    let actor = ActorId::new(crowd.below(2 * COUNT as u32).into());
    if crowd.world.actor(actor).is_none() {
        return crowd.spawn(actor);
    }
    match crowd.below(7) {
        0 | 1 => Command::remove(actor),
        2 => Command::teleport(actor, crowd.point()),
        3 => Command::set_profile(actor, crowd.profile()),
        4 => Command::set_faction(actor, FactionId::new(crowd.below(3))),
        5 => Command::set_senses(actor, crowd.below(2) == 0),
        _ => Emit::new(SoundId::named("collision")).by(actor).into(),
    }
}

#[test]
fn a_roster_that_follows_each_change_is_as_good_as_a_new_one() {
    let mut crowd = Crowd::new(1, COUNT);
    crowd.world.hash();
    for tick in 0..60 {
        // Now and then so many that it is made again instead.
        let count = if tick % 20 == 19 { 150 } else { 3 };
        let commands: Vec<_> = (0..count).map(|_| any_change(&mut crowd)).collect();
        let mut cold = crowd.world.clone();
        assert_eq!(crowd.world.step(&commands), cold.step(&commands), "tick {tick}");
        assert!(crowd.world.state == cold.state, "tick {tick}");
        assert_eq!(validate(&crowd.world), Ok(()), "tick {tick}");
    }
}

#[test]
fn one_actor_coming_or_going_rebuilds_nothing() {
    let mut crowd = Crowd::new(2, COUNT);
    let World { state, rules, .. } = &mut crowd.world;
    let mut body = state::Body::new(ActorId::new(COUNT + 1));
    body.position = Vec3::ground(30, 30);
    body.faction = FactionId::NPC;
    let guard = rules.profile_index(ProfileId::named("guard")).unwrap();
    let is_whole = |state: &state::WorldState| {
        state.actors.roster().is_current && state.actors.roster().index.is_current()
    };

    let index = state.actors.insert(body, rules);
    state.actors.set_profile(index, guard, Default::default(), rules);
    assert!(is_whole(state));
    assert_eq!(state.actors.roster().index().npc(index).id, body.id());
    state.remove_actor(3, rules);
    assert!(is_whole(state));
    assert_eq!(state.validate(rules), Ok(()));
}

#[test]
fn the_index_is_fitted_again_once_a_far_off_npc_has_gone() {
    let stray = ActorId::new(1);
    for leaves in [Command::remove(stray), Command::teleport(stray, Vec3::ground(5, 5))] {
        let mut crowd = Crowd::new(6, COUNT);
        let far_off = Spawn::new(stray, Vec3::ground(900_000, 30));
        crowd.world.step(&[far_off.with_profile(ProfileId::named("guard")).into()]);
        let stretched = crowd.world.state.actors.roster().index().square_side();
        crowd.world.step(&[leaves]);
        let fitted = crowd.world.state.actors.roster().index().square_side();
        assert!(stretched > 1000 && fitted == 8, "{stretched} m, and then {fitted} m");
    }
}

#[test]
fn validation_finds_a_list_out_of_step_and_a_change_not_noted() {
    let mut crowd = Crowd::new(3, 12);
    crowd.world.hash();
    crowd.world.step(&[Command::set_charges(ActorId::new(0), 9)]);
    let World { state, rules, .. } = &mut crowd.world;
    assert_eq!(state.validate(rules), Ok(()));
    state.actors.change_body(0, rules, |body| body.charges += 1);
    assert_eq!(state.validate(rules), Err("a change is missing from the hash"));

    let mut roster = super::Roster::default();
    roster.rebuild(&state.actors, rules);
    roster.refresh_index(state.actors.bodies(), rules);
    assert_eq!(roster.validate(&state.actors, rules), Ok(()));
    let npc = (0..12).find(|&index| state.actors.npc(index).is_some()).unwrap();
    state.actors.change_body(npc, rules, |body| body.position.x += Scalar::ONE);
    assert_eq!(roster.validate(&state.actors, rules), Err("the index's copy of a body is stale"));
}
