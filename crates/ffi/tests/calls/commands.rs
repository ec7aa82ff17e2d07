//! Each call gives the command that a Rust program would, as a recording of it shows.

use earwitness::*;

use super::*;

const ACTOR: ActorId = ActorId::new(5);
const OTHER: ActorId = ActorId::new(6);

fn point(x: i32, z: i32) -> Vec3 {
    Vec3::ground(x, z)
}

#[track_caller]
fn assert_gives(call: impl FnOnce(EwWorld) -> EwStatus, wanted: impl Into<Command>) {
    let world = world();
    let (recorder, mut file) = record(world);
    ok(call(world));
    ok(ew_world_step(world));
    file.extend(bytes(|out| ew_recorder_record(recorder, world, out)));
    let replay = Replay::open(file).unwrap();
    let mut playback = replay.play();
    playback.step().unwrap().unwrap();
    assert_eq!(playback.commands(), [wanted.into()]);
}

macro_rules! sized {
    ($function:ident, $value:expr) => {
        |world| unsafe { $function(world, &$value, size_of_val(&$value)) }
    };
}

#[test]
fn every_field_of_a_spawn_and_a_pose_gets_through() {
    #[rustfmt::skip]
    let spawn = EwSpawn {
        actor: 5, at: at(1.0, 2.0), facing: at(3.0, 4.0), radius: 0.0, stride: 0.5, footstep: 11,
        profile: 12, faction: 13, squad: 14, stance: 15, patrol: 16, charges: 17, has_radius: 1,
    };
    let mut wanted = Spawn::new(ACTOR, point(1, 2))
        .facing(point(3, 4))
        .with_footsteps(Footsteps::new(SoundId::new(11), Scalar::HALF))
        .with_profile(ProfileId::new(12))
        .in_faction(FactionId::new(13))
        .on_patrol(PatrolId::new(16))
        .with_charges(17);
    wanted.radius = Scalar::ZERO;
    wanted.squad = SquadId::new(14);
    wanted.stance = StanceId::new(15);
    assert_gives(sized!(ew_spawn, spawn), wanted);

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
    let mut wanted = wanted.really_from(point(5, 6)).scaled(Scalar::HALF);
    wanted.surface = Some(MaterialId::new(12));
    assert_gives(sized!(ew_emit, emit), wanted);

    let damage = EwDamage { target: 5, attacker: 6, from: at(1.0, 2.0), has_from: 1, reserved: 0 };
    assert_gives(sized!(ew_damage, damage), Damage::new(ACTOR).by(OTHER).coming_from(point(1, 2)));

    #[rustfmt::skip]
    let trigger = EwTrigger {
        actor: 5, point: at(1.0, 2.0), confidence: 0.5, uncertainty: 3.0, alert: EW_ALERT_DANGER,
        has_alert: 1, has_confidence: 1, reserved: 0,
    };
    let mut wanted = Trigger::new(ACTOR, point(1, 2)).with_alert(Alert::Danger);
    wanted.confidence = Scalar::HALF;
    wanted.uncertainty = 3.into();
    assert_gives(sized!(ew_trigger, trigger), wanted);
}

#[test]
fn a_rollback_leaves_only_the_confirmed_ticks_in_the_replay() {
    let world = world();
    let snapshot = get(|out| ew_world_clone(world, out));
    let (recorder, mut file) = record(world);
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
