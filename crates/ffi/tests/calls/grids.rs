//! Levels that a game hands over as cells, and questions about a level.

use std::ffi::{c_char, c_void};

use super::*;

const DOOR: EwCell = EwCell { column: 2, row: 2, floor: 0 };

fn rules() -> EwTuning {
    let text = "materials.gravel.loudness = 2\nlevel.light = 0.25";
    get(|out| unsafe { ew_tuning_from_files(&file(c"a.toml", text), 1, null(), 0, out) })
}

fn add_floor(level: EwLevel, elevation: f64, cells: &[EwId]) -> EwStatus {
    let floor = EwFloor { elevation, ..EwFloor::default() };
    unsafe { ew_level_add_floor(level, &floor, size_of_val(&floor), cells.as_ptr(), cells.len()) }
}

/// Cells of 2 m from x = -4. A wall with a door at its far end parts two rooms, and stairs go up.
fn house() -> EwLevel {
    let grid =
        EwGrid { origin: at(-4.0, 0.0), cell: 2.0, columns: 5, rows: 3, ..EwGrid::default() };
    let level = get(|out| unsafe { ew_level_create_grid(rules(), &grid, size_of_val(&grid), out) });
    let material = |cell| match cell {
        '#' => id(c"wall"),
        ':' => id(c"gravel"),
        _ => 0,
    };
    let ground: Vec<_> = ["..#.:", "..#..", "....."].concat().chars().map(material).collect();
    ok(add_floor(level, 0.0, &ground));
    ok(add_floor(level, 3.0, &[0; 15]));
    let door = EwDoor { is_open: 1, is_locked: 1, ..EwDoor::default() };
    ok(unsafe { ew_level_add_door(level, c"gate".as_ptr(), &door, size_of_val(&door), &DOOR, 1) });
    let (from, to) = (EwCell { column: 0, ..DOOR }, EwCell { column: 1, row: 2, floor: 1 });
    let stairs = EwCellLink { from, to, ..EwCellLink::default() };
    ok(unsafe { ew_level_add_cell_link(level, c"stairs".as_ptr(), &stairs, size_of_val(&stairs)) });
    level
}

fn world_in_house() -> EwWorld {
    let tuning = get(|out| unsafe { ew_level_build(house(), null(), 0, out) });
    get(|out| ew_world_create(tuning, 0, out))
}

fn route(world: EwWorld, from: EwVec3, to: EwVec3) -> (Vec<EwVec3>, EwBool) {
    let points = listed(|into, room, count| unsafe {
        ew_world_route(world, from, to, Some(&mut MaybeUninit::uninit()), into, room, count)
    });
    let nowhere = std::ptr::null_mut();
    let count = &mut MaybeUninit::uninit();
    (points, get(|out| unsafe { ew_world_route(world, from, to, out, nowhere, 0, Some(count)) }))
}

#[test]
fn sight_sound_and_feet_go_round_a_wall_of_cells() {
    let world = world_in_house();
    let (west, east) = (at(-1.0, 1.0), at(3.0, 1.0));
    let eye = |feet| EwVec3 { y: 1.5, ..feet };
    let line = filled(|it, size| unsafe { ew_world_line(world, eye(west), eye(east), it, size) });
    assert_eq!((line.has_sight, line.blocker, line.can_walk_straight), (0, id(c"wall"), 0));
    assert!(line.sight_stop.x.abs() < 0.01 && line.stop_short_of_walls.x < 0.0);

    let mut arrival = EwArrival::default();
    let place = &raw mut arrival;
    let sound_route = |into, room, count: Option<&mut _>| unsafe {
        ew_world_sound_route(world, west, east, place, size_of::<EwArrival>(), into, room, count)
    };
    let points = listed(sound_route);
    // Between the way by the wall's two corners, and the way by the middle of the doorway.
    let bounds = 2.0 + 2.0 * 10f64.sqrt()..2.0 * 20f64.sqrt();
    assert!(bounds.contains(&arrival.distance), "{arrival:?}");
    assert_eq!((arrival.straight, points[0], points[points.len() - 1]), (4.0, west, east));
    assert!(arrival.direction.z > 0.8);

    let (waypoints, reaches_goal) = route(world, west, east);
    assert!(reaches_goal == 1 && waypoints.iter().any(|point| point.z > 4.0));
    assert_eq!(route(world, west, EwVec3 { y: 3.0, ..east }).1, 1);

    ok(ew_set_door(world, id(c"gate"), 0));
    ok(ew_world_step(world));
    assert_eq!(get(|out| ew_world_is_locked(world, id(c"gate"), out)), 1);
    assert_eq!(route(world, west, east).1, 0);
}

#[test]
fn a_spot_and_a_cell_say_what_is_there() {
    let world = world_in_house();
    let spot = filled(|it, size| unsafe { ew_world_spot(world, at(5.0, 1.0), it, size) });
    let corner = EwCell { column: 4, row: 0, floor: 0 };
    assert_eq!((spot.surface, spot.light, spot.cell), (id(c"gravel"), 0.25, corner));
    let cell = filled(|it, size| unsafe { ew_world_cell(world, DOOR, it, size) });
    assert_eq!((cell.centre, cell.door, cell.is_walkable), (at(1.0, 5.0), id(c"gate"), 1));
    let least = get(|out| ew_world_bounds(world, out, Some(&mut MaybeUninit::uninit())));
    assert_eq!(least, at(-4.0, 0.0));
}

#[test]
fn questions_about_far_points_are_answered_or_refused() {
    let edge = EwVec3 { x: 1e6, y: -1e6, z: 1e6 };
    let opposite = EwVec3 { x: -1e6, y: 1e6, z: -1e6 };
    let plain = get(|out| ew_world_create(rules(), 0, out));
    for world in [world_in_house(), plain] {
        filled(|it, size| unsafe { ew_world_line(world, edge, opposite, it, size) });
        filled(|it, size| unsafe { ew_world_spot(world, edge, it, size) });
        route(world, edge, opposite);
        let (mut line, beyond) = (EwLine::default(), at(2e9, 0.0));
        let status = unsafe { ew_world_line(world, edge, beyond, &mut line, size_of_val(&line)) };
        assert_eq!(status, EW_BAD_ARGUMENT);
    }
}

#[test]
fn a_floor_that_does_not_fit_is_refused_whole() {
    let level = house();
    assert_eq!(add_floor(level, 6.0, &[0; 14]), EW_BAD_ARGUMENT);
    assert_eq!(add_floor(level, 6.0, &[id(c"lava"); 15]), EW_BAD_TUNING);
    assert_eq!(last_error(), "cell 0 is of a material that the tuning does not have");
    get(|out| unsafe { ew_level_build(level, null(), 0, out) });

    let grid = EwGrid::default();
    let out = Some(&mut MaybeUninit::uninit());
    assert_eq!(
        unsafe { ew_level_create_grid(yard(), &grid, size_of_val(&grid), out) },
        EW_BAD_TUNING
    );
}

#[test]
fn a_reader_is_asked_for_each_file_by_its_whole_path() {
    unsafe extern "C" fn read(
        _: *mut c_void,
        path: *const c_char,
        content: *mut EwBytes,
    ) -> EwBool {
        let text = match unsafe { CStr::from_ptr(path) }.to_bytes() {
            b"levels/yard.toml" => "include = ['../rules/all.toml']",
            b"rules/all.toml" => "seed = 12",
            _ => return 0,
        };
        unsafe { content.write(EwBytes { data: text.as_ptr(), length: text.len() }) };
        1
    }
    let reader = EwReader { context: std::ptr::null_mut(), read: Some(read) };
    let load = |path: &CStr, out: Option<&mut _>| unsafe {
        ew_tuning_load_with(path.as_ptr(), &reader, size_of_val(&reader), null(), 0, out)
    };
    let tuning = get(|out| load(c"levels/yard.toml", out));
    assert_eq!(get(|out| ew_tuning_seed(tuning, out)), 12);
    assert_eq!(load(c"yard.toml", Some(&mut MaybeUninit::uninit())), EW_BAD_TUNING);
    assert!(last_error().contains("yard.toml"));
}
