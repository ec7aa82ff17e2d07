//! Each call gives the command that a Rust program would, as a recording of it shows.

use earwitness::*;

use super::*;

const ACTOR: ActorId = ActorId::new(5);
const OTHER: ActorId = ActorId::new(6);

fn point(x: i32, z: i32) -> Vec3 {
    Vec3::ground(x, z)
}

fn with<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

#[track_caller]
fn assert_gives(
    call: impl FnOnce(EwWorld) -> EwStatus,
    wanted: impl Into<Command>,
) -> &'static str {
    let world = world();
    let (recorder, mut file) = record(world);
    ok(call(world));
    ok(ew_world_step(world));
    file.extend(bytes(|out| ew_recorder_record(recorder, world, out)));
    let (replay, wanted) = (Replay::open(file).unwrap(), wanted.into());
    let mut playback = replay.play();
    playback.step().unwrap().unwrap();
    assert_eq!(playback.commands(), std::slice::from_ref(&wanted));
    wanted.kind().name()
}

macro_rules! sized {
    ($function:ident, $value:expr) => {
        |world| unsafe { $function(world, &$value, size_of_val(&$value)) }
    };
}

#[test]
fn zero_is_each_fields_default() {
    assert_gives(
        sized!(ew_spawn, EwSpawn { actor: 5, ..Default::default() }),
        Spawn::new(ACTOR, Vec3::ZERO),
    );
    assert_gives(sized!(ew_pose, EwPose::default()), Pose::default());
    assert_gives(sized!(ew_emit, EwEmit::default()), Emit::default());
    assert_gives(sized!(ew_damage, EwDamage::default()), Damage::default());
    assert_gives(sized!(ew_trigger, EwTrigger::default()), Trigger::default());
}

#[test]
fn every_field_of_a_spawn_and_a_pose_gets_through() {
    #[rustfmt::skip]
    let spawn = EwSpawn {
        actor: 5, at: at(1.0, 2.0), facing: at(3.0, 4.0), radius: 0.0, stride: 0.5, footstep: 11,
        profile: 12, faction: 13, squad: 14, stance: 15, patrol: 16, charges: 17, has_radius: 1,
    };
    let wanted = Spawn::new(ACTOR, point(1, 2))
        .facing(point(3, 4))
        .with_footsteps(Footsteps::new(SoundId::new(11), Scalar::HALF))
        .with_profile(ProfileId::new(12))
        .in_faction(FactionId::new(13))
        .on_patrol(PatrolId::new(16))
        .with_charges(17);
    let rest = (Scalar::ZERO, SquadId::new(14), StanceId::new(15));
    assert_gives(
        sized!(ew_spawn, spawn),
        with(wanted, |it| (it.radius, it.squad, it.stance) = rest),
    );

    #[rustfmt::skip]
    let pose = EwPose {
        actor: 5, at: at(1.0, 2.0), facing: at(3.0, 4.0), speed: 6.0, light: 0.0, concealment: 0.5,
        surface: 11, is_airborne: 2, has_facing: 1, has_speed: 1, has_light: 1, reserved: 0,
    };
    let wanted = Pose::new(ACTOR, point(1, 2)).facing(point(3, 4)).with_speed(6.into());
    let wanted = wanted.with_light(Scalar::ZERO).with_concealment(Scalar::HALF);
    assert_gives(sized!(ew_pose, pose), wanted.on_surface(MaterialId::new(11)).in_the_air());
}

#[test]
fn every_field_of_a_noise_and_a_cue_gets_through() {
    #[rustfmt::skip]
    let emit = EwEmit {
        owner: 5, origin: at(1.0, 2.0), end: at(3.0, 4.0), real: at(5.0, 6.0), scale: 0.5, sound: 11,
        surface: 12, cost: 1, has_origin: 1, has_end: 1, has_real: 1, has_scale: 1, reserved: 0,
    };
    let wanted = Emit::distraction(SoundId::new(11), ACTOR, point(1, 2)).along_to(point(3, 4));
    let wanted = wanted.really_from(point(5, 6)).scaled(Scalar::HALF);
    assert_gives(sized!(ew_emit, emit), with(wanted, |it| it.surface = Some(MaterialId::new(12))));

    let damage = EwDamage { target: 5, attacker: 6, from: at(1.0, 2.0), has_from: 1, reserved: 0 };
    assert_gives(sized!(ew_damage, damage), Damage::new(ACTOR).by(OTHER).coming_from(point(1, 2)));

    #[rustfmt::skip]
    let trigger = EwTrigger {
        actor: 5, point: at(1.0, 2.0), confidence: 0.5, uncertainty: 3.0, alert: EW_ALERT_DANGER,
        has_alert: 1, has_confidence: 1, reserved: 0,
    };
    let wanted = Trigger::new(ACTOR, point(1, 2)).with_alert(Alert::Danger);
    let rest = (Scalar::HALF, 3.into());
    assert_gives(
        sized!(ew_trigger, trigger),
        with(wanted, |it| (it.confidence, it.uncertainty) = rest),
    );
}

#[test]
#[rustfmt::skip]
fn every_plain_command_gets_through() {
    let (worn, steps) = ([8, 9], Footsteps::new(SoundId::new(8), 2.into()));
    let cell = EwCell { column: 1, row: 2, floor: 3 };
    let mut given = vec![
        assert_gives(|w| ew_remove(w, 5), Command::remove(ACTOR)),
        assert_gives(|w| ew_teleport(w, 5, at(1.0, 2.0)), Command::teleport(ACTOR, point(1, 2))),
        assert_gives(|w| ew_set_stance(w, 5, 8), Command::set_stance(ACTOR, StanceId::new(8))),
        assert_gives(|w| unsafe { ew_set_equipment(w, 5, worn.as_ptr(), 2) }, Command::set_equipment(ACTOR, worn.map(EquipmentId::new).into())),
        assert_gives(|w| ew_set_footsteps(w, 5, 8, 2.0), Command::set_footsteps(ACTOR, Some(steps))),
        assert_gives(|w| ew_set_faction(w, 5, 8), Command::set_faction(ACTOR, FactionId::new(8))),
        assert_gives(|w| ew_set_squad(w, 5, 8), Command::set_squad(ACTOR, SquadId::new(8))),
        assert_gives(|w| ew_set_profile(w, 5, 0), Command::set_profile(ACTOR, None)),
        assert_gives(|w| ew_set_senses(w, 5, 0), Command::set_senses(ACTOR, false)),
        assert_gives(|w| ew_set_patrol(w, 5, 8), Command::set_patrol(ACTOR, Some(PatrolId::new(8)))),
        assert_gives(|w| ew_set_charges(w, 5, 8), Command::set_charges(ACTOR, 8)),
        assert_gives(|w| ew_stop_noise(w, 8), Command::stop_noise(NoiseId::new(8))),
        assert_gives(|w| ew_stop_sound(w, 8, 0), Command::stop_sound(SoundId::new(8), None)),
        assert_gives(|w| ew_set_alert(w, 5, EW_ALERT_UBER_ALERT), Command::set_alert(ACTOR, Alert::UberAlert)),
        assert_gives(|w| ew_forget(w, 5, 2), Command::forget(ACTOR, 2)),
        assert_gives(|w| ew_forget_all(w, 5), Command::forget_all(ACTOR)),
        assert_gives(|w| ew_searched(w, 5), Command::searched(ACTOR)),
        assert_gives(|w| ew_out_of_place(w, 8, at(1.0, 2.0)), Command::out_of_place(ObjectId::new(8), point(1, 2))),
        assert_gives(|w| ew_in_place(w, 8), Command::in_place(ObjectId::new(8))),
        assert_gives(|w| ew_set_door(w, 8, 1), Command::set_door(DoorId::new(8), true)),
        assert_gives(|w| ew_set_lamp(w, 8, 0), Command::set_lamp(LampId::new(8), false)),
        assert_gives(|w| ew_set_cell(w, cell, 8), Command::set_cell(Cell::new(1, 2).on_floor(3), MaterialId::new(8))),
    ];
    given.extend(["spawn", "pose", "emit", "damage", "trigger"]);
    assert!(CommandKind::ALL.iter().all(|kind| given.contains(&kind.name())));
}

#[test]
fn a_rollback_leaves_only_the_confirmed_ticks_in_the_replay() {
    let world = world();
    let (snapshot, (recorder, mut file)) = (get(|out| ew_world_clone(world, out)), record(world));
    let step = || [ew_world_step(world), ew_recorder_capture(recorder, world)].map(ok);
    for _ in 0..3 {
        step();
    }
    ok(ew_remove(world, GUARD));
    ok(ew_world_copy_from(world, snapshot));
    ok(ew_set_charges(world, THIEF, 9));
    ok(unsafe { ew_world_name_actor(world, THIEF, c"Zoë".as_ptr()) });
    step();
    step();
    let confirmed = checksum(world);
    step();
    file.extend(bytes(|out| ew_recorder_confirm(recorder, 2, out)));
    file.extend(bytes(|out| ew_recorder_finish(recorder, out)));

    assert_eq!(get(|out| unsafe { ew_replay_verify(file.as_ptr(), file.len(), out) }), confirmed);
    let replay = Replay::open(file).unwrap();
    assert_eq!((replay.ticks(), replay.names().find("Zoë")), (1..3, Some(ActorId::new(THIEF))));
    let mut playback = replay.play();
    playback.step();
    assert_eq!(playback.commands(), [Command::set_charges(ActorId::new(THIEF), 9)]);
}
