use earwitness_core::{LampId, MaterialId, Scalar};
use earwitness_level::internal::reference_sight;
use earwitness_level::{Cell, Lamp, Level, Link, View};

use crate::random::Dice;
use crate::{assert_near, at, at_height, level, number, plan};

#[test]
fn lines_are_symmetric_and_the_glance_agrees_with_the_exact_walk() {
    let mut outcomes = [0; 2];
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let level = dice.level(if seed % 3 == 0 { 150 } else { 10 }, 2_000);
        for _ in 0..200 {
            let (a, b) = (dice.point(&level), dice.point(&level));
            let sight = level.sight(a, b);
            assert_eq!(sight, level.sight(b, a), "seed {seed}: {a:?} {b:?}");
            assert_eq!(sight, reference_sight(&level, a, b), "seed {seed}: {a:?} {b:?}");
            assert_eq!(level.is_unobstructed(a, b), level.is_unobstructed(b, a), "seed {seed}");
            assert_eq!(level.can_walk_straight(a, b), level.can_walk_straight(b, a), "seed {seed}");
            outcomes[usize::from(sight.is_some())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 5_000), "{outcomes:?}");
}

#[test]
fn on_open_ground_a_line_meets_each_pillar_as_it_comes_and_goes() {
    let (mut dice, mut blocked) = (Dice::new(0), 0);
    let mut level = level(&[&".".repeat(192)[..]; 130]);
    for _ in 0..1_500 {
        let pillar = dice.cell(&level);
        let mut near = |by: u32| (by + dice.below(61)).saturating_sub(30);
        let one = Cell::new(near(pillar.column).min(191), near(pillar.row).min(129));
        let from = dice.point_in(&level, one);
        let to = from.lerp(dice.point_in(&level, pillar), number(dice.pick(&[0.9, 1.1, 2.0])));
        for material in [MaterialId::WALL, MaterialId::FLOOR] {
            level.set_cell(pillar, material);
            assert_eq!(level.sight(from, to), reference_sight(&level, from, to), "{from:?} {to:?}");
            blocked += u32::from(level.contains(to) && level.sight(from, to).is_none());
        }
    }
    assert!(blocked > 700, "{blocked}");
}

#[test]
fn a_line_may_graze_a_corner_or_a_face_but_not_pass_between_two_walls() {
    let level = level(&["....", ".#..", "..#.", "...."]);
    assert!(level.sight(at(0.5, 1.5), at(1.5, 0.5)).is_some());
    assert!(level.sight(at(0.0, 1.0), at(4.0, 1.0)).is_some());
    assert!(level.sight(at(1.5, 2.5), at(2.5, 1.5)).is_none());
    assert!(level.sight(at(0.0, 2.0), at(4.0, 2.0)).is_none());
    assert!(level.sight(at(2.0, 0.0), at(2.0, 4.0)).is_none());
    assert!(!level.can_walk_straight(at(0.5, 1.5), at(1.5, 0.5)));
    assert!(level.sight(at(0.5, 0.5), at(4.5, 0.5)).is_none());
}

#[test]
fn a_face_typed_as_a_decimal_belongs_to_the_open_side() {
    let mut plan = plan(&[&["...#..."]]);
    (plan.cell, plan.origin) = (number(0.1), at(0.7, 0.0));
    let level = Level::new(plan).unwrap();
    assert_eq!(level.cell_at(at(1.0, 0.05)), Some(Cell::new(2, 0)));
    assert_eq!(level.cell_at(at(1.1, 0.05)), Some(Cell::new(4, 0)));
    assert_eq!(level.cell_at(at(1.4, 0.1)), Some(Cell::new(6, 0)));
    assert_eq!(level.cell_at(at(1.401, 0.1)), None);
    assert!(level.sight(at(0.7, 0.05), at(1.0, 0.05)).is_some());
    assert!(level.sight(at(1.0, 0.05), at(1.1, 0.05)).is_none());
}

#[test]
fn low_cover_hides_only_what_is_below_the_line_over_it() {
    let level = level(&["....._."]);
    let eye = at_height(0.5, 1.6, 0.5);
    // The line must still be 1 m up at x = 6, which takes a target of 1.6 - 0.6 x 6 / 5.5 = 0.945.
    assert_eq!(level.sight(eye, at_height(6.5, 0.95, 0.5)), Some(Scalar::ONE));
    assert_eq!(level.sight(eye, at_height(6.5, 0.94, 0.5)), None);
}

#[test]
fn foliage_conceals_by_the_metre_and_glass_only_obstructs() {
    let level = level(&[".bbbbb.", "...g..."]);
    assert_near(level.sight(at(0.5, 0.5), at(3.0, 0.5)), 0.5, 1e-6);
    assert_eq!(level.sight(at(0.5, 0.5), at(6.5, 0.5)), Some(Scalar::ZERO));
    assert!(level.is_unobstructed(at(0.5, 0.5), at(6.5, 0.5)));
    assert_eq!(level.sight(at(0.5, 1.5), at(6.5, 1.5)), Some(Scalar::ONE));
    assert!(!level.is_unobstructed(at(0.5, 1.5), at(6.5, 1.5)));
}

#[test]
fn sight_crosses_a_floor_only_at_a_stairwell() {
    let mut plan = plan(&[&["....."], &["....."]]);
    plan.links.push(Link::new("stairs", Cell::new(0, 0), Cell::new(2, 0).on_floor(1)));
    let level = Level::new(plan).unwrap();
    assert!(level.sight(at_height(0.5, 1.5, 0.5), at_height(4.5, 4.5, 0.5)).is_some());
    assert!(level.sight(at_height(3.5, 1.5, 0.5), at_height(4.5, 4.5, 0.5)).is_none());
    assert_eq!(level.cell_at(level.raised(at(0.5, 0.5), number(5.0))), Some(Cell::new(0, 0)));
    assert_eq!(level.cell_at(at_height(0.5, 2.995, 0.5)), Some(Cell::new(0, 0).on_floor(1)));
}

#[test]
fn lines_stop_at_walls_and_at_the_edge_of_the_map() {
    let level = level(&["....#."]);
    let from = at(1.5, 0.5);
    assert_near(level.sight_stop(from, at(50.0, 0.5)).x, 4.0, 1e-4);
    assert_near(level.sight_stop(from, at(-50.0, 0.5)).x, 0.0, 1e-4);
    assert_eq!(level.sight_stop(from, at(3.0, 0.2)), at(3.0, 0.2));
    assert_near(level.stop_short_of_walls(from, at(5.5, 0.5)).x, 3.96, 0.02);
    assert_near(level.stop_short_of_walls(from, at(1.5, 9.0)).z, 0.96, 0.02);
    assert_eq!(level.stop_short_of_walls(at(4.1, 0.5), from), from);
    assert_near(level.stop_short_of_walls(at(4.1, 0.5), at(5.5, 0.5)).x, 4.0, 1e-4);
}

#[test]
fn a_point_in_the_middle_of_a_door_is_not_moved_to_either_side() {
    let (level, middle) = (level(&[".o."]), at(1.5, 0.5));
    assert_eq!([0.5, 2.5].map(|x| level.stop_short_of_walls(middle, at(x, 0.5))), [middle; 2]);
    assert_eq!(level.stop_short_of_walls(at(1.9, 0.5), at(2.5, 0.5)), at(2.5, 0.5));
}

#[test]
fn a_point_does_not_stop_on_the_far_side_of_a_diagonal_wall() {
    let level = level(&[".#", "#."]);
    let stop = level.stop_short_of_walls(at(0.2, 0.5), at(1.0, 1.0));
    assert_eq!(level.cell_at(stop), Some(Cell::new(0, 0)));
}

#[test]
fn lamps_fade_switch_and_cast_shadows() {
    let mut plan = plan(&[&["._...#."]]);
    plan.ambient_light = number(0.1);
    plan.lamps.push(Lamp::new("torch", at(0.5, 0.5)));
    let mut level = Level::new(plan).unwrap();
    assert_eq!(level.light_at(at(0.5, 0.5)), Scalar::ONE);
    assert_near(level.light_at(at(4.5, 0.5)), 0.1 + 0.5, 1e-6);
    assert_near(level.light_at(at(6.5, 0.5)), 0.1, 1e-6);
    assert!(level.set_lamp(LampId::named("torch"), false));
    assert_near(level.light_at(at(4.5, 0.5)), 0.1, 1e-6);
}

#[test]
fn in_a_side_view_the_surface_is_below_and_up_is_towards_the_top_row() {
    let mut plan = plan(&[&["#..", ".H.", "oH."]]);
    plan.view = View::Side;
    let level = Level::new(plan).unwrap();
    assert_eq!(level.surface_at(at(0.5, 2.0)).name, "oak");
    assert_eq!(level.surface_at(at(1.5, 1.5)).name, "ladder");
    assert_eq!(level.surface_at(at(2.5, 0.5)).name, "floor");
    assert_eq!(level.raised(at(2.5, 3.0), number(1.5)), at(2.5, 1.5));
    assert_near(level.raised(at(0.5, 2.0), number(1.5)).z, 1.03, 0.02);
}

#[test]
fn a_clearing_holds_only_what_a_line_gets_to() {
    use earwitness_level::internal::{Fan, sight_clearing};

    let mut held = [0; 2];
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let level = dice.level(150, 9_000);
        let centre = dice.point(&level);
        let radius = number(dice.pick(&[2.0, 12.0, 1e6])) * level.plan().cell;
        let sight = sight_clearing(&level, || centre, radius, usize::MAX);
        let fan = Fan::new(&level, centre, radius, usize::MAX);
        for _ in 0..200 {
            let point = centre.lerp(dice.point(&level), number(dice.pick(&[1.0, 0.2, 0.04, -0.1])));
            if sight.as_ref().is_some_and(|it| it.holds(point)) {
                assert_eq!(level.sight(point, centre), Some(Scalar::ONE), "seed {seed}: {point}");
                held[0] += 1;
            }
            if let Some(stop) = fan.as_ref().map(|it| it.stop_short_of_walls(point)) {
                assert_eq!(level.stop_short_of_walls(centre, point), stop, "seed {seed}");
                held[1] += usize::from(stop == point);
            }
        }
    }
    assert!(held.iter().all(|&count| count > 500), "{held:?}");
}
