//! A caller's mistakes.

use super::*;

#[track_caller]
fn assert_refused(status: EwStatus, wanted: EwStatus, message: &str) {
    assert_eq!((status, last_error().contains(message)), (wanted, true), "{}", last_error());
}

fn somewhere<T>() -> Option<&'static mut MaybeUninit<T>> {
    Some(Box::leak(Box::new_uninit()))
}

#[test]
fn null_stale_and_mistaken_handles_are_refused() {
    let gone = world();
    ok(ew_world_destroy(gone));
    let successor = world();
    for (id, problem) in [
        (0, "the world is null"),
        (gone.id, "the world has been destroyed"),
        (yard().id, "the world is a handle of another kind"),
        (u64::MAX, "the world was never created"),
    ] {
        let world = EwWorld { id };
        assert_refused(ew_world_step(world), EW_BAD_HANDLE, problem);
        assert_refused(ew_remove(world, GUARD), EW_BAD_HANDLE, problem);
        assert_refused(ew_world_copy_from(successor, world), EW_BAD_HANDLE, problem);
        assert_refused(ew_world_destroy(world), EW_BAD_HANDLE, problem);
    }
    assert_eq!(get(|out| ew_world_tick(successor, out)), 1);
}

#[test]
fn a_bad_argument_is_named_and_queues_nothing() {
    let twin = world();
    let world = world();
    let pose = EwPose { actor: THIEF, at: at(3.0, 1.0), ..EwPose::default() };
    let size = size_of::<EwPose>();
    let spawn = EwSpawn::default();
    let refused = |status, message| assert_refused(status, EW_BAD_ARGUMENT, message);
    unsafe {
        refused(ew_pose(world, null(), size), "`pose` is null");
        refused(ew_pose(world, &pose, 8), "`pose` has a size of 8");
        refused(ew_pose(world, &EwPose { at: at(f64::NAN, 0.0), ..pose }, size), "`at` is NaN");
        refused(ew_pose(world, &EwPose { speed: 2.0, ..pose }, size), "`has_speed` is not");
        refused(ew_pose(world, &EwPose { reserved: 1, ..pose }, size), "`reserved` must be 0");
        let mut actors = [EwActor::default(); 8];
        let whole = size_of_val(&actors);
        let message = format!("size of {whole}");
        assert_refused(
            ew_world_actors(world, actors.as_mut_ptr(), whole, 8, somewhere()),
            EW_BAD_ARGUMENT,
            &message,
        );
        refused(ew_world_actors(world, actors.as_mut_ptr(), whole / 8, 8, None), "`count` is null");
        assert_eq!(actors[0].id, 0);
        refused(ew_spawn(world, &spawn, size_of_val(&spawn)), "`actor` is 0");
        refused(ew_set_equipment(world, THIEF, null(), 2), "`equipment` is null");
        refused(ew_world_load(world, b"".as_ptr(), usize::MAX), "`data` cannot be");
        refused(ew_world_name_actor(world, THIEF, c"\xff".as_ptr()), "`name` is not UTF-8");
        refused(
            ew_world_events(world, std::ptr::null_mut(), size_of::<EwEvent>(), 1, somewhere()),
            "is null",
        );
        let none =
            EwGeometry { context: std::ptr::null_mut(), distance: None, line_of_sight: None };
        refused(ew_world_step_with(world, &none, size_of_val(&none)), "needs `distance`");
    }
    refused(ew_set_footsteps(world, THIEF, 7, 0.0), "`stride` is 0");
    refused(ew_set_faction(world, GUARD, 0), "`faction` is 0");
    refused(ew_world_copy_from(world, world), "is the world itself");
    refused(ew_set_alert(world, GUARD, 6), "`alert` is 6");
    refused(ew_world_checksum(world, None), "`checksum` is null");
    ok(ew_world_step(world));
    ok(ew_world_step(twin));
    assert_eq!(checksum(world), checksum(twin));
}

#[test]
fn what_is_not_there_is_not_found() {
    let world = world();
    let mut mind = EwMind::default();
    let mut ask = |actor| unsafe { ew_world_mind(world, actor, &mut mind, size_of::<EwMind>()) };
    assert_refused(ask(9), EW_NOT_FOUND, "there is no actor 9");
    assert_refused(ask(THIEF), EW_NOT_FOUND, "actor 2 has no profile");
    let status = unsafe { ew_world_sound_id(world, c"gong".as_ptr(), somewhere()) };
    assert_refused(status, EW_NOT_FOUND, "there is no sound \"gong\"");
}

#[test]
fn a_mistake_in_a_file_comes_with_its_line() {
    let slip = file(c"slip.toml", "tick_rate = 10\nseeed = 1");
    let status = unsafe { ew_tuning_from_files(&slip, 1, null(), 0, somewhere()) };
    assert_refused(status, EW_BAD_TUNING, "slip.toml:2:1: unknown key `seeed`");
    let status = unsafe { ew_tuning_load(c"nowhere.toml".as_ptr(), null(), 0, somewhere()) };
    assert_refused(status, EW_BAD_TUNING, "nowhere.toml: cannot be read");
}

#[test]
fn a_refused_save_leaves_the_world_alone_and_a_retuned_one_loads() {
    let old = world();
    let saved = bytes(|out| ew_world_save(old, out));
    let yard = file(c"yard.toml", YARD);
    let setting = c"sounds.bell.range=9".as_ptr();
    let patched = get(|out| unsafe { ew_tuning_from_files(&yard, 1, &setting, 1, out) });
    let new = get(|out| ew_world_create(patched, 0, out));
    let before = checksum(new);
    let data = saved.as_ptr();
    let length = saved.len();
    unsafe {
        assert_refused(ew_world_load(new, data, length), EW_OTHER_SETUP, "other rules");
        assert_refused(ew_world_load(new, data, length - 1), EW_BAD_FILE, "cannot be loaded");
        assert_refused(ew_replay_verify(data, length, somewhere()), EW_BAD_FILE, "replay");
        assert_eq!(checksum(new), before);
        ok(ew_world_load_retuned(new, data, length));
    }
    assert_eq!(checksum(new), checksum(old));
}

#[test]
fn a_recorder_refuses_ticks_out_of_turn() {
    let world = world();
    let recorder = record(world).0;
    let snapshot = get(|out| ew_world_clone(world, out));
    let refused = |status, message| assert_refused(status, EW_OUT_OF_ORDER, message);
    refused(ew_recorder_capture(recorder, world), "tick 0 is recorded already");
    refused(ew_recorder_capture(recorder, snapshot), "has not stepped");
    refused(ew_recorder_confirm(recorder, 1, somewhere()), "tick 1 has not been captured");
    ok(ew_world_step(world));
    ok(ew_world_step(world));
    refused(ew_recorder_record(recorder, world, somewhere()), "tick 1 was skipped");
    bytes(|out| ew_recorder_finish(recorder, out));
    refused(ew_recorder_finish(recorder, somewhere()), "is finished");
}

#[test]
fn a_recorder_refuses_a_tick_from_another_past_but_not_from_the_same_one_run_again() {
    let world = world();
    let recorder = record(world).0;
    let snapshot = get(|out| ew_world_clone(world, out));
    let run_from_snapshot = |charges, ticks| {
        ok(ew_world_copy_from(world, snapshot));
        ok(ew_set_charges(world, THIEF, charges));
        (0..ticks).for_each(|_| ok(ew_world_step(world)));
        ew_recorder_record(recorder, world, somewhere())
    };
    ok(run_from_snapshot(5, 1));
    ok(run_from_snapshot(5, 2));
    assert_refused(run_from_snapshot(6, 3), EW_OUT_OF_ORDER, "tick 3 does not follow");
}

#[test]
fn waiting_commands_are_not_lost_from_a_save_or_a_snapshot() {
    let snapshot = world();
    let world = world();
    ok(ew_remove(world, THIEF));
    let refused = |status| assert_refused(status, EW_OUT_OF_ORDER, "has commands waiting");
    refused(ew_world_save(world, somewhere()));
    refused(ew_world_clone(world, somewhere()));
    refused(ew_world_copy_from(snapshot, world));
}

#[test]
fn worlds_step_on_several_threads_and_each_has_its_own_error() {
    assert_refused(ew_world_step(EwWorld::default()), EW_BAD_HANDLE, "is null");
    let play = || {
        let world = world();
        (0..200).for_each(|_| ok(ew_world_step(world)));
        (checksum(world), last_error())
    };
    let threads = [(); 4].map(|()| std::thread::spawn(play));
    let wanted = (play().0, String::new());
    assert!(threads.into_iter().all(|thread| thread.join().unwrap() == wanted));
}
