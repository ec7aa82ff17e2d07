//! Levels that a game hands over as triangles.

use std::ffi::{c_char, c_void};

use earwitness::{Door, KeyId, Lamp, MaterialId, Piece, Replay, Scalar, Vec3};

use super::*;

const RULES: &str = "
    tick_rate = 10
    materials.oak.solid = true
    materials.gravel.loudness = 2
    level.lamps.torch = { at = [1, 1], radius = 3 }
    level.lamps.moon.at = [2, 9, 2]";
const QUAD: [u32; 6] = [0, 1, 2, 0, 2, 3];

fn upright(x: f64) -> [EwVec3; 4] {
    [[0.0, 0.0], [3.0, 0.0], [3.0, 3.0], [0.0, 3.0]].map(|[y, z]| EwVec3 { x, y, z })
}

fn add_part(mesh: EwLevel, part: EwPart, points: &[EwVec3], indices: &[u32]) -> EwStatus {
    let name = c"slab".as_ptr();
    let size = size_of_val(&part);
    let (point_count, index_count) = (points.len(), indices.len());
    let (points, indices) = (points.as_ptr(), indices.as_ptr());
    unsafe { ew_level_add_part(mesh, name, &part, size, points, point_count, indices, index_count) }
}

/// A strip of gravel, with a locked gate across it at x = 4.
fn strip() -> EwLevel {
    let rules =
        get(|out| unsafe { ew_tuning_from_files(&file(c"a.toml", RULES), 1, null(), 0, out) });
    let mesh = get(|out| ew_level_create_mesh(rules, out));
    let ground = [at(0.0, 0.0), at(9.0, 0.0), at(9.0, 3.0), at(0.0, 3.0)];
    ok(add_part(mesh, EwPart { material: id(c"gravel"), ..EwPart::default() }, &ground, &QUAD));
    ok(add_part(mesh, EwPart { door: id(c"gate"), ..EwPart::default() }, &upright(4.0), &QUAD));
    let gate = EwDoor { material: id(c"oak"), key: id(c"brass"), is_open: 0, is_locked: 1 };
    ok(unsafe { ew_level_add_door(mesh, c"gate".as_ptr(), &gate, size_of_val(&gate), null(), 0) });
    mesh
}

fn bake(mesh: EwLevel) -> EwTuning {
    get(|out| unsafe { ew_level_build(mesh, null(), 0, out) })
}

#[test]
fn a_door_of_triangles_hides_a_thief_until_it_opens() {
    let tuning = bake(strip());
    let world = get(|out| ew_world_create(tuning, 0, out));
    let (facing, profile) = (at(1.0, 0.0), id(c"guard"));
    let guard = EwSpawn { actor: GUARD, at: at(1.0, 1.5), facing, profile, ..EwSpawn::default() };
    let thief = EwSpawn { actor: THIEF, at: at(6.0, 1.5), ..EwSpawn::default() };
    for spawn in [guard, thief] {
        ok(unsafe { ew_spawn(world, &spawn, size_of_val(&spawn)) });
    }
    let is_spotted = || {
        (0..40).any(|_| {
            ok(ew_world_step(world));
            String::from_utf8(bytes(|out| ew_world_event_lines(world, out)))
                .unwrap()
                .contains("spotted")
        })
    };
    assert!(!is_spotted());
    ok(ew_set_door(world, id(c"gate"), 1));
    assert!(is_spotted());
    let above = EwVec3 { y: 5.0, ..at(2.0, 2.0) };
    assert_eq!(get(|out| ew_world_ground_below(world, above, out)), at(2.0, 2.0));
    let nowhere = ew_world_ground_below(world, at(20.0, 2.0), Some(&mut MaybeUninit::uninit()));
    assert_eq!(nowhere, EW_NOT_FOUND);
}

#[test]
fn all_that_is_added_is_in_the_level_of_a_replay() {
    let mesh = strip();
    ok(add_part(mesh, EwPart { piece: id(c"pane"), ..EwPart::default() }, &upright(7.0), &QUAD));
    let link = EwLink {
        from: at(1.0, 1.0),
        to: at(8.0, 1.0),
        sound_loss: 2.0,
        is_soundproof: 0,
        is_unwalkable: 1,
    };
    let lamp = EwLamp { at: at(2.0, 2.0), brightness: 0.5, is_off: 1, ..EwLamp::default() };
    let stops = [1.0, 3.0].map(|x| EwStop { at: at(x, 1.0), wait_seconds: x, ..EwStop::default() });
    unsafe {
        ok(ew_level_add_piece(mesh, c"pane".as_ptr(), 1));
        ok(ew_level_add_link(mesh, c"vent".as_ptr(), &link, size_of_val(&link)));
        ok(ew_level_add_lamp(mesh, c"torch".as_ptr(), &lamp, size_of_val(&lamp)));
        ok(ew_level_add_patrol(mesh, c"round".as_ptr(), stops.as_ptr(), size_of::<EwStop>(), 2, 1));
        ok(ew_level_add_hiding_place(mesh, c"locker".as_ptr(), at(3.0, 2.0)));
    }
    let tuning = bake(mesh);
    let world = get(|out| ew_world_create(tuning, 0, out));
    assert_eq!(get(|out| ew_world_is_broken(world, id(c"pane"), out)), 1);
    let (recorder, mut file) = record(world);
    file.extend(bytes(|out| ew_recorder_finish(recorder, out)));
    let replay = Replay::open(file).unwrap();
    let plan = replay.start().level().plan();

    let mut gate = Door::new("gate", Vec::new(), MaterialId::named("oak"));
    gate.key = Some(KeyId::named("brass"));
    gate.locked = true;
    assert_eq!(plan.doors, [gate]);
    let mut pane = Piece::new("pane");
    pane.broken = true;
    assert_eq!(plan.pieces, [pane]);
    let mut torch = Lamp::new("torch", Vec3::ground(2, 2));
    torch.brightness = Scalar::HALF;
    torch.on = false;
    assert!(plan.lamps.len() == 2 && plan.lamps.contains(&torch));
    let vent = &plan.mesh.as_ref().unwrap().links[0];
    assert_eq!(
        (vent.to, vent.walkable, vent.sound_loss),
        (Vec3::ground(8, 1), false, Some(2.into()))
    );
    let round = &plan.patrols[0];
    assert_eq!((round.back_and_forth, round.stops[1].wait_seconds), (true, 3.into()));
    assert_eq!(plan.hiding_places[0].at, Vec3::ground(3, 2));
    assert_eq!(replay.start().level().surface_at(Vec3::ground(1, 1)).name, "gravel");
}

#[test]
fn a_bake_tells_its_progress_and_can_be_stopped() {
    struct Watcher {
        shares: Vec<f64>,
        goes_on: EwBool,
    }
    unsafe extern "C" fn report(context: *mut c_void, share: f64, stage: *const c_char) -> EwBool {
        let watcher = unsafe { &mut *context.cast::<Watcher>() };
        watcher.shares.push(if unsafe { CStr::from_ptr(stage) }.is_empty() { -1.0 } else { share });
        watcher.goes_on
    }
    let watched = |goes_on| {
        let mut watcher = Watcher { shares: vec![0.0], goes_on };
        let progress = EwProgress { context: (&raw mut watcher).cast(), report: Some(report) };
        let tuning = &mut MaybeUninit::uninit();
        let status =
            unsafe { ew_level_build(strip(), &progress, size_of_val(&progress), Some(tuning)) };
        (status, watcher.shares)
    };
    let (status, shares) = watched(1);
    assert!(status == EW_OK && shares.is_sorted() && shares.last() == Some(&1.0), "{shares:?}");
    let (status, shares) = watched(0);
    assert_eq!((status, shares.len()), (EW_CANCELLED, 2));
}

#[test]
fn a_stored_bake_serves_only_its_own_triangles() {
    let mesh = strip();
    let baked = bake(mesh);
    let stored = bytes(|out| ew_tuning_bake(baked, out));
    let load = |stored: &[u8], out: Option<&mut MaybeUninit<EwTuning>>| unsafe {
        ew_level_load_bake(mesh, stored.as_ptr(), stored.len(), out)
    };
    let setup = |tuning| {
        let world = get(|out| ew_world_create(tuning, 0, out));
        get(|out| ew_world_setup_checksum(world, out))
    };
    assert_eq!(setup(get(|out| load(&stored, out))), setup(baked));
    assert_eq!(load(&stored[..20], Some(&mut MaybeUninit::uninit())), EW_BAD_FILE);
    ok(add_part(mesh, EwPart::default(), &upright(8.0), &QUAD));
    assert_eq!(load(&stored, Some(&mut MaybeUninit::uninit())), EW_OTHER_SETUP);
    assert_eq!(ew_tuning_bake(yard(), Some(&mut MaybeUninit::uninit())), EW_NOT_FOUND);
}

#[test]
fn faults_in_triangles_are_named() {
    let plain = EwPart::default();
    let mesh = strip();
    assert_eq!(add_part(mesh, plain, &upright(1.0), &QUAD[..4]), EW_BAD_ARGUMENT);
    assert_eq!(last_error(), "`index_count` is 4, but each triangle has three");
    assert_eq!(add_part(mesh, plain, &upright(f64::NAN), &QUAD), EW_BAD_ARGUMENT);
    assert_eq!(ew_level_destroy(mesh), EW_OK);
    assert_eq!(add_part(mesh, plain, &upright(1.0), &QUAD), EW_BAD_HANDLE);

    let on_a_grid = get(|out| ew_level_create_mesh(yard(), out));
    for (mesh, part, indices, problem) in [
        (strip(), plain, [0, 1, 4], "`slab`, that uses point number 4"),
        (strip(), EwPart { material: id(c"tin"), ..plain }, [0, 1, 2], "`slab`, whose material"),
        (on_a_grid, plain, [0, 1, 2], "cannot go with a mesh"),
    ] {
        ok(add_part(mesh, part, &upright(1.0), &indices));
        let status = unsafe { ew_level_build(mesh, null(), 0, Some(&mut MaybeUninit::uninit())) };
        assert!(status == EW_BAD_TUNING && last_error().contains(problem), "{}", last_error());
    }
}
