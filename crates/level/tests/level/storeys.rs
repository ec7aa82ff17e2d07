use earwitness_core::{Scalar, Vec3};
use earwitness_level::internal::{Storeys, kept_storeys, unbaked};
use earwitness_level::{Acoustics, Cell, Floor, Level, LevelPlan, MeshPart, MeshPlan, Piece};

/// From tenths of a metre.
fn point([x, y, z]: [i32; 3]) -> Vec3 {
    Vec3::new(Scalar::ratio(x, 10), Scalar::ratio(y, 10), Scalar::ratio(z, 10))
}

/// A rectangle between two corners, which slopes along x if their heights differ.
fn sheet([x, y, z]: [i32; 3], [far_x, far_y, far_z]: [i32; 3]) -> MeshPart {
    let corners = [[x, y, z], [far_x, far_y, z], [far_x, far_y, far_z], [x, y, far_z]];
    MeshPart::new("sheet", corners.map(point).into(), vec![[0, 1, 2], [0, 2, 3]])
}

fn plan_of(parts: Vec<MeshPart>) -> LevelPlan {
    let mut plan = LevelPlan::default();
    plan.mesh.insert(MeshPlan::default()).parts = parts;
    plan
}

fn level_of(parts: Vec<MeshPart>) -> Level {
    unbaked(plan_of(parts)).unwrap()
}

fn heights(storeys: &Storeys) -> Vec<String> {
    storeys.heights().iter().map(|height| format!("{height:.1}")).collect()
}

/// A hall of 20 by 10 metres. A ramp along its first two rows climbs from x = 2 to a mezzanine at x = 14.
fn hall() -> Vec<MeshPart> {
    let floor = sheet([0, 0, 0], [200, 0, 100]);
    vec![floor, sheet([20, 0, 0], [140, 30, 20]), sheet([140, 30, 0], [200, 30, 100])]
}

#[test]
fn a_ramp_is_ground_all_the_way_between_the_storeys_that_it_joins() {
    let storeys = Storeys::of(&level_of(hall()));
    assert_eq!(heights(&storeys), ["0.0", "3.0"]);
    assert_eq!((storeys.origin(), storeys.columns(), storeys.rows()), (Vec3::ZERO, 20, 10));
    for column in 2..14 {
        let on_ramp =
            Vec3 { y: Scalar::ratio(2 * column - 3, 8), ..point([10 * column + 5, 0, 5]) };
        let ground = storeys.ground(storeys.cell_at(on_ramp).unwrap()).unwrap();
        assert!(ground.is_within(Scalar::ratio(1, 100), on_ramp), "{ground} is not {on_ramp}");
    }
    let under = Cell::new(16, 5);
    assert_eq!(storeys.ground(under), Some(point([165, 0, 55])));
    assert_eq!(storeys.ground(under.on_floor(1)), Some(point([165, 30, 55])));
    assert_eq!(storeys.ground(Cell::new(5, 5).on_floor(1)), None, "the hall is open to the roof");
    assert_eq!(storeys.storey_of(point([165, 25, 55])), 0, "a lamp hangs in the lower storey");
    assert_eq!(storeys.cell_at(point([201, 0, 55])), None);
}

#[test]
fn a_hill_is_one_storey_however_high() {
    let hill = vec![sheet([0, 0, 0], [100, 0, 100]), sheet([100, 0, 0], [500, 200, 100])];
    let level = level_of(hill);
    let storeys = Storeys::of(&level);
    assert_eq!(heights(&storeys), ["0.0"]);
    assert!(storeys.cells(0).all(|cell| storeys.ground(cell).is_some()));
    let ground = storeys.ground_at(&level, 0, 30.into(), 5.into()).unwrap();
    assert!(ground.is_within(Scalar::ratio(1, 100), point([300, 100, 50])));
}

#[test]
fn crates_and_the_tops_of_walls_make_no_storey() {
    let mut parts = vec![sheet([0, 0, 0], [400, 0, 100]), sheet([10, 15, 10], [60, 15, 60])];
    parts.extend((7..40).map(|x| sheet([10 * x + 1, 30, 0], [10 * x + 6, 30, 100])).step_by(3));
    let storeys = Storeys::of(&level_of(parts));
    assert_eq!(heights(&storeys), ["0.0"]);
    assert_eq!(storeys.ground(Cell::new(2, 2)), Some(point([25, 15, 25])), "a crate is stood on");
    assert_eq!(
        storeys.ground(Cell::new(7, 2)),
        Some(point([75, 0, 25])),
        "a lintel is passed under"
    );
}

#[test]
fn a_tower_has_each_of_its_floors_though_they_have_undersides() {
    let slab = |y| [sheet([0, y, 0], [60, y, 60]), sheet([0, y - 4, 0], [60, y - 4, 60])];
    let mut parts: Vec<_> = [-35, 0, 35, 65, 100].into_iter().flat_map(slab).collect();
    parts.push(sheet([60, 0, -500], [900, 0, 500]));
    assert_eq!(heights(&Storeys::of(&level_of(parts))), ["-3.5", "0.0", "3.5", "6.5", "10.0"]);
}

#[test]
fn breaking_a_floor_moves_no_storey_and_another_level_is_not_mistaken_for_it() {
    let mut plan = plan_of(hall());
    plan.pieces.push(Piece::new("mezzanine"));
    let piece = plan.pieces[0].id();
    plan.mesh.as_mut().unwrap().parts[2].piece = Some(piece);
    let mut level = unbaked(plan).unwrap();
    level.set_broken(piece, true);
    let acoustics = &mut Acoustics::default();
    assert_eq!(heights(&kept_storeys(&level, acoustics)), ["0.0", "3.0"]);
    let flat = level_of(vec![sheet([0, 5, 0], [50, 5, 50])]);
    assert_eq!(heights(&kept_storeys(&flat, acoustics)), ["0.5"]);
}

#[test]
fn a_wide_mesh_is_sampled_more_coarsely() {
    let storeys = Storeys::of(&level_of(vec![sheet([-3000, 0, -3000], [3000, 0, 3000])]));
    assert_eq!((storeys.spacing(), storeys.columns(), storeys.rows()), (2.into(), 300, 300));
}

#[test]
fn a_grid_s_storeys_are_its_floors_and_the_plain_has_none() {
    let mut plan = LevelPlan::from_rows(&["..#", "..."]);
    plan.floors.push(Floor::new(vec![0; 6]));
    plan.floors[1].elevation = 3.into();
    plan.origin = point([-15, 10, 70]);
    plan.cell = Scalar::ratio(7, 10);
    let level = Level::new(plan).unwrap();
    let storeys = Storeys::of(&level);
    assert_eq!(heights(&storeys), ["1.0", "4.0"]);
    for cell in storeys.cells(0).chain(storeys.cells(1)) {
        assert_eq!(storeys.ground(cell), Some(level.centre(cell)));
        assert_eq!(storeys.cell_at(level.centre(cell)), Some(cell));
    }
    let plain = Storeys::of(&Level::default());
    assert_eq!((plain.count(), plain.cell_at(Vec3::ZERO)), (0, None));
}
