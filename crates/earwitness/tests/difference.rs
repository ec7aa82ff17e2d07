//! A difference names the tick, the actor, the field and both values, in words that a person knows.

mod replay_support;

use earwitness::*;
use earwitness_core::internal::store::encode;
use replay_support::*;

fn told(difference: Option<Difference>) -> String {
    difference.map_or("the same".into(), |difference| difference.to_string())
}

/// The script, with one more command on one tick.
fn with_extra(at: Tick, extra: Command) -> impl Fn(Tick) -> Vec<Command> {
    move |tick| script(tick).into_iter().chain((tick == at).then(|| extra.clone())).collect()
}

fn between(left: Vec<u8>, right: Vec<u8>) -> String {
    let [left, right] = [left, right].map(|file| Replay::open(file).unwrap());
    told(Difference::between_replays(&left, &right))
}

#[test]
fn snapshots_differ_in_a_named_field() {
    let boots = vec![EquipmentId::named("soft_boots")];
    let cases: [(Command, &str); 13] = [
        (Command::set_charges(THIEF, 0), "the same"),
        (
            Command::teleport(THIEF, Vec3::ground(2, 1)),
            "1's `position` is [1, 0, 1] in one and [2, 0, 1]",
        ),
        (Command::set_stance(THIEF, StanceId::PRONE), "1's `stance` is standing in one and prone"),
        (
            Command::set_equipment(THIEF, boots),
            "1's `equipment[0]` is absent in one and soft_boots",
        ),
        (Command::set_faction(THIEF, FactionId::NPC), "1's `faction` is player in one and npc"),
        (Command::remove(HOUND), "3's `exists` is true in one and false"),
        (Command::set_profile(HOUND, None), "3's `profile` is blind_hunter in one and absent"),
        (Command::set_alert(HOUND, Alert::Danger), "3's `mind.alert` is Free in one and Danger"),
        (Command::set_door(GATE, true), "`level.doors.gate.open` is false in one and true"),
        (Command::set_lamp(TORCH, false), "`level.lamps.torch.on` is true in one and false"),
        (
            Command::set_cell(BROKEN, RUBBLE),
            "`level.floors[0].cells[6, 0]` is wall in one and rubble",
        ),
        (Emit::new(BELL).by(HOUND).into(), "3's `live.noise.sound` is absent in one and bell"),
        (
            Command::out_of_place(ObjectId::new(4), Vec3::ground(1, 4)),
            "`objects[0].id` is absent in one and ObjectId(4)",
        ),
    ];
    for (command, expected) in cases {
        let mut other = world_at(1);
        other.step(&[command]);
        let found = told(Difference::between(&world_at(2), &other));
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn the_smallest_difference_shows_in_the_values() {
    let [left, right] = [0, 1].map(|bits| {
        let mut world = world_at(1);
        let point = Vec3::ground(Scalar::ONE + Scalar::from_bits(bits), 4);
        world.step(&[Trigger::new(HOUND, point).into()]);
        world
    });
    assert_eq!(
        told(Difference::between(&left, &right)),
        "tick 1: actor 3's `mind.pieces[0].point` is [1, 0, 4] in one and [1.0000000002, 0, 4] in the other"
    );
}

#[test]
fn a_noise_is_told_by_its_place_and_not_by_its_id() {
    let [left, right] = [1, 2].map(|x| {
        let mut world = world();
        world.step(&[Emit::new(BELL).at(Vec3::ground(x, 1)).into()]);
        world
    });
    let expected = "tick 0: `live.noise.origin` is [1, 0, 1] in one and [2, 0, 1] in the other";
    assert_eq!(told(Difference::between(&left, &right)), expected);
}

#[test]
fn set_ups_differ_in_a_named_setting() {
    let differs = |patch: fn(&mut Rules, &mut LevelPlan), expected| {
        let (mut rules, mut plan) = (rules(), plan());
        patch(&mut rules, &mut plan);
        let found = told(Difference::between(&world(), &world_of(rules, plan)));
        assert!(found.contains(expected), "{found}");
    };
    differs(
        |rules, _| rules.sounds[0].range = 9.into(),
        "`rules.sounds.footstep.range` is 20 in one and 9",
    );
    differs(
        |_, plan| plan.lamps[0].radius = 3.into(),
        "`level.lamps.torch.radius` is 8 in one and 3",
    );
    differs(|_, plan| plan.floors[0].cells[15] = 1, "cells[1, 1]` is floor in one and wall");
    let reseeded = World::new(rules(), Level::new(plan()).unwrap(), 8).unwrap();
    assert!(told(Difference::between(&world(), &reseeded)).contains("`seed` is 7 in one and 8"));
}

#[test]
fn replays_differ_first_where_their_runs_part() {
    let whole = || record(world(), 40, script);
    assert_eq!(between(whole(), whole()), "the same");
    let crouch = with_extra(23, Command::set_stance(THIEF, StanceId::CROUCHING));
    let expected = "tick 23: actor 1's `stance` is standing in one and crouching in the other";
    assert_eq!(between(whole(), record(world(), 40, &crouch)), expected);
    assert_eq!(between(whole(), record(world_at(14), 30, &crouch)), expected);
    assert_eq!(
        between(whole(), record(world(), 40, with_extra(9, Command::remove(ActorId::new(8))))),
        "tick 9: actor 8's `event.Rejected.reason` is absent in one and UnknownActor in the other"
    );
    assert_eq!(
        between(whole(), record(world(), 40, with_extra(9, Command::set_door(GATE, true)))),
        "tick 9: `command.SetDoor.door` is absent in one and gate in the other"
    );
    assert_eq!(
        between(whole(), record(world(), 30, script)),
        "tick 30: `ticks` is 0..40 in one and 0..30 in the other"
    );
}

#[test]
fn a_fault_outside_the_commands_is_found_at_the_next_keyframe() {
    // One machine changed its world, and did not record the command that did it.
    let unrecorded = with_extra(16, Command::set_charges(THIEF, 5));
    let mut faulty = Unsealed::new(&record(world(), 40, unrecorded));
    let frame = faulty.frame(TICK_FRAME, 16);
    *frame = with_section(frame, &[2], &encode(&script(16)));
    assert_eq!(
        between(record(world(), 40, script), faulty.seal()),
        "tick 16: actor 1's `charges (at the keyframe of tick 19)` is 0 in one and 5 in the other"
    );
    faulty.frames.retain(|frame| frame.0 != KEYFRAME);
    let found = between(record(world(), 40, script), faulty.seal());
    assert!(found.starts_with("tick 16: `recorded hash` is "), "{found}");
}
