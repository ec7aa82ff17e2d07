//! Cues, shapes, previews and explanations.

use super::*;

fn cues(world: EwWorld, settings: EwPresentation) -> Vec<EwCue> {
    let sizes = [size_of_val(&settings), size_of::<EwCue>()];
    listed(|into, room, count| unsafe {
        ew_world_cues(world, &settings, sizes[0], into, sizes[1], room, count)
    })
}

fn caption_key(world: EwWorld, cue: &EwCue) -> String {
    text(|key| ew_world_caption(world, cue.caption, key, Some(&mut MaybeUninit::uninit())))
}

#[test]
fn a_noise_has_a_ring_a_caption_and_a_pulse() {
    let world = world();
    ring_bell(world);
    ok(ew_world_step(world));
    let [bell, heard, ..] = cues(world, EwPresentation::default())[..] else { panic!() };
    assert_eq!((bell.icon, bell.actor, bell.point), (EW_ICON_NOISE, THIEF, at(7.5, 1.5)));
    assert_eq!((bell.ring_radius, caption_key(world, &bell)), (40.0, "sound.bell".into()));
    assert_eq!((heard.actor, caption_key(world, &heard)), (GUARD, "heard".into()));
    assert_eq!(kinds_of_last_step(world)[heard.event_index as usize], EW_EVENT_HEARD);
    assert!(bell.haptic_strength > 0.0);

    let quiet = EwPresentation { ring_seconds: 2.0, has_haptic_scale: 1, ..Default::default() };
    let again = cues(world, quiet)[0];
    assert_eq!((again.caption, again.haptic_strength), (bell.caption, 0.0));

    ok(ew_world_step(world));
    let size = size_of::<EwNoise>();
    let noises =
        listed(|into, room, count| unsafe { ew_world_noises(world, into, size, room, count) });
    assert_eq!((noises.len(), noises[0].tick, noises[0].lifetime_ticks), (1, 1, 30));
    let lasting = filled(|cue, size| unsafe {
        ew_world_noise_cue(world, &quiet, size_of_val(&quiet), noises[0].id, cue, size)
    });
    assert_eq!(lasting.caption, bell.caption);
}

#[test]
fn shapes_index_their_points() {
    let world = world();
    let draw = |options: EwDrawOptions| {
        ok(unsafe { ew_world_draw(world, &options, size_of_val(&options)) });
        let size = size_of::<EwShape>();
        listed(|into, room, count| unsafe { ew_world_shapes(world, into, size, room, count) })
    };
    let shapes = draw(EwDrawOptions::default());
    let points =
        listed(|into, room, count| unsafe { ew_world_shape_points(world, into, room, count) });
    let cone = shapes.iter().find(|shape| shape.role == EW_ROLE_CONE).unwrap();
    let eye = points[cone.first_point as usize];
    assert_eq!((cone.form, EwVec3 { y: 0.0, ..eye }), (EW_FORM_FAN, at(1.5, 1.5)));
    let thief = shapes.iter().find(|shape| shape.actor == THIEF).unwrap();
    assert_eq!((thief.form, points[thief.first_point as usize]), (EW_FORM_CIRCLE, at(7.5, 1.5)));
    assert_eq!(shapes.iter().map(|shape| shape.point_count as usize).sum::<usize>(), points.len());

    let guard = draw(EwDrawOptions { actor: GUARD, is_without_cones: 1, ..Default::default() });
    assert!(!guard.is_empty());
    assert!(guard.iter().all(|shape| shape.actor == GUARD && shape.role != EW_ROLE_CONE));
}

#[test]
fn a_preview_is_the_step_that_would_follow_and_leaves_its_source_alone() {
    let world = world();
    let before = checksum(world);
    let preview = get(|out| ew_world_clone(world, out));
    for _ in 0..2 {
        ring_bell(preview);
        ok(ew_world_preview(preview, world));
    }
    let size = size_of::<EwHearer>();
    let hearers = listed(|into, room, count| unsafe {
        ew_world_hearers_of(preview, THIEF, into, size, room, count)
    });
    assert_eq!((hearers.len(), hearers[0].listener, hearers[0].distance), (1, GUARD, 6.0));
    let meter = filled(|it, size| unsafe { ew_world_meter_of(preview, THIEF, it, size) });
    assert_eq!((meter.is_heard, meter.listener, checksum(world)), (1, GUARD, before));

    ring_bell(world);
    ok(ew_world_step(world));
    assert_eq!(text(|out| ew_world_difference(world, preview, out)), "");
    ok(ew_set_charges(world, THIEF, 9));
    [world, preview].into_iter().for_each(|it| ok(ew_world_step(it)));
    assert!(text(|out| ew_world_difference(world, preview, out)).contains("`charges`"));
}

#[test]
fn a_watcher_would_see_what_is_ahead_and_not_what_is_behind() {
    let world = world();
    let view = |x| {
        filled(|it, size| unsafe { ew_world_would_see(world, GUARD, THIEF, at(x, 1.5), it, size) })
    };
    assert!(view(4.5).product > view(10.5).product && view(10.5).product > 0.0);
    assert_eq!(view(0.5).product, 0.0);
}

#[test]
fn a_live_world_and_its_replay_give_the_same_reasons() {
    let world = world();
    let mut text_place = MaybeUninit::uninit();
    assert_eq!(ew_world_explanation(world, GUARD, 1.0, Some(&mut text_place)), EW_OUT_OF_ORDER);
    let (recorder, mut file) = record(world);
    ok(ew_world_explain(world, GUARD, 1));
    ring_bell(world);
    for _ in 0..8 {
        ok(ew_world_step(world));
        file.extend(bytes(|out| ew_recorder_record(recorder, world, out)));
    }
    let live = text(|out| ew_world_explanation(world, GUARD, 1.0, out));
    let replay = get(|out| unsafe { ew_replay_open(file.as_ptr(), file.len(), out) });
    let recorded = text(|out| ew_replay_explain(replay, GUARD, 1, 5, out));
    for account in [&live, &recorded] {
        assert!(
            account.contains("0.10 s  Heard #2's bell") && account.contains("6.0 m"),
            "{account}"
        );
    }
    assert!(!text(|out| ew_world_explanation(world, GUARD, 0.0, out)).contains("Heard"));
    assert_eq!(text(|out| ew_replay_difference(replay, replay, out)), "");
}
