use earwitness_core::{MaterialId, Scalar, Vec3};
use earwitness_level::internal::reference_acoustics;
use earwitness_level::{Acoustics, Arrival, Cell, Level, LevelPlan};

use crate::random::Dice;
use crate::{assert_near, float, number, plan};

fn arrival(level: &Level, from: Vec3, to: Vec3, reach: Scalar) -> Option<Arrival> {
    let mut acoustics = Acoustics::default();
    acoustics.set_source(level, from, reach);
    acoustics.arrival(level, to)
}

#[test]
fn distance_is_the_same_both_ways_and_never_below_the_straight_line() {
    let mut detours = 0;
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let level = dice.level(16, 150);
        for _ in 0..8 {
            let (a, b) = (dice.point(&level), dice.point(&level));
            let distance = |from, to| arrival(&level, from, to, Scalar::MAX).map(|it| it.distance);
            let there = distance(a, b);
            assert_eq!(there, distance(b, a), "seed {seed}: {a:?} {b:?}");
            assert!(there.is_none_or(|there| there >= a.distance(b)), "seed {seed}");
            detours += u32::from(there > Some(a.distance(b)));
        }
    }
    assert!(detours > 400, "{detours}");
}

#[test]
fn the_sweep_agrees_with_dijkstra_bit_for_bit() {
    let (mut fast, mut reference) = (Acoustics::default(), reference_acoustics());
    let mut detours = 0;
    for seed in 0..120 {
        let mut dice = Dice::new(seed);
        let level = dice.level(if seed % 8 == 0 { 400 } else { 70 }, 1_200);
        let origin = dice.point(&level);
        let reach = number(dice.pick(&[9.0, 30.0, 100.0, 248.9, 1e6])) * level.plan().cell;
        fast.set_source(&level, origin, reach);
        reference.set_source(&level, origin, reach);
        for _ in 0..60 {
            let listener = dice.point(&level);
            let arrival = fast.arrival(&level, listener);
            assert_eq!(arrival, reference.arrival(&level, listener), "seed {seed}: {listener:?}");
            detours += u32::from(arrival.is_some_and(|it| it.distance > it.straight));
        }
    }
    assert!(detours > 2_000, "{detours}");
}

#[test]
fn a_batch_of_any_size_hears_what_dijkstra_does_one_by_one() {
    let (mut fast, mut reference) = (Acoustics::default(), reference_acoustics());
    let mut detours = 0;
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let level = dice.level(50, 900);
        let origin = dice.point(&level);
        let reach = number(dice.pick(&[4.0, 9.0, 18.0, 30.0, 60.0])) * level.plan().cell;
        fast.set_source(&level, origin, reach);
        reference.set_source(&level, origin, reach);
        // Later batches find a field that was cropped for an earlier one.
        for count in [dice.pick(&[1, 3, 8]), dice.pick(&[2, 150]), 10] {
            let points = std::iter::repeat_with(|| dice.point(&level)).take(1_000);
            let near = points.filter(|&point| origin.is_within(reach, point));
            let listeners: Vec<_> = near.take(count).collect();
            let mut heard = vec![None; listeners.len()];
            fast.arrivals(&level, listeners.iter().copied().enumerate(), |number, arrival| {
                assert_eq!(heard[number].replace(arrival), None, "seed {seed}");
                detours += u32::from(arrival.distance > arrival.straight);
            });
            for (listener, heard) in listeners.into_iter().zip(heard) {
                assert_eq!(heard, reference.arrival(&level, listener), "seed {seed}: {listener:?}");
            }
        }
    }
    assert!(detours > 2_000, "{detours}");
}

#[test]
fn an_arrival_does_not_depend_on_the_reach() {
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let level = dice.level(20, 200);
        for _ in 0..4 {
            let (a, b) = (dice.point(&level), dice.point(&level));
            let unbounded = arrival(&level, a, b, Scalar::MAX);
            let Some(Arrival { distance, direction, .. }) = unbounded else { continue };
            assert_eq!(arrival(&level, a, b, distance), unbounded, "seed {seed}");
            assert_eq!(arrival(&level, a, b, distance - number(0.001)), None, "seed {seed}");
            assert_eq!(level.sound_distance(a, b), Some(distance), "seed {seed}");
            assert_near(direction.length(), f64::from(a != b), 1e-4);
        }
    }
}

#[test]
fn closing_a_door_never_shortens_a_distance() {
    let mut lengthened = 0;
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let mut level = dice.level(7, 36);
        let cells: Vec<_> = (0..12).map(|_| dice.cell(&level)).collect();
        let is_open = |cell: &Cell| {
            let is_door = level.plan().doors.iter().any(|door| door.cells.contains(cell));
            !is_door && level.material_in(*cell).unwrap().name == "floor"
        };
        let points: Vec<_> =
            cells.into_iter().filter(is_open).map(|it| dice.point_in(&level, it)).collect();
        let Some((&origin, listeners)) = points.split_first() else { continue };
        let mut acoustics = Acoustics::default();
        let mut measure = |level: &Level| -> Vec<_> {
            acoustics.set_source(level, origin, Scalar::MAX);
            let arrivals = listeners.iter().map(|&listener| acoustics.arrival(level, listener));
            arrivals.map(|it| it.map_or(f64::MAX, |it| float(it.distance))).collect()
        };
        let mut before = measure(&level);
        for door in level.plan().doors.clone() {
            level.set_door(door.id(), false);
            let after = measure(&level);
            for (before, after) in before.iter().zip(&after) {
                assert!(after >= before, "seed {seed}: {before} became {after}");
                lengthened += u32::from(after > before);
            }
            before = after;
        }
    }
    assert!(lengthened > 200, "{lengthened}");
}

/// A wall from top to bottom that wanders by diagonal steps, and the column of it in each row.
fn divided(dice: &mut Dice, material: MaterialId) -> (Level, Vec<u32>) {
    let rows = ["............"; 12];
    let mut plan = plan(&[&rows, &rows]);
    plan.cell = number(dice.pick(&[1.0, 0.1, 0.7]));
    let mut level = Level::new(plan).unwrap();
    let mut wall = vec![5];
    for row in 0..12 {
        let column = wall[row as usize];
        level.set_cell(Cell::new(column, row), material);
        level.set_cell(Cell::new(column, row).on_floor(1), material);
        wall.push((column + dice.pick(&[0, 0, 1, 2, 2]) - 1).clamp(1, 10));
    }
    (level, wall)
}

/// Which side of that wall a point is on. `None` inside it.
fn side(level: &Level, wall: &[u32], point: Vec3) -> Option<bool> {
    let cell = level.cell_at(point).filter(|&cell| level.is_walkable(cell))?;
    Some(cell.column > wall[cell.row as usize])
}

fn opposite_pairs(dice: &mut Dice, level: &Level, wall: &[u32]) -> Vec<[Vec3; 2]> {
    let side = |point| side(level, wall, point);
    let pairs = (0..60).map(|_| [dice.point(level), dice.point(level)]);
    pairs.filter(|&[a, b]| side(a).zip(side(b)).is_some_and(|(a, b)| a != b)).collect()
}

#[test]
fn nothing_leaks_through_a_diagonal_wall() {
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let (level, wall) = divided(&mut dice, MaterialId::WALL);
        for [a, b] in opposite_pairs(&mut dice, &level, &wall) {
            assert_eq!(arrival(&level, a, b, number(24.0)), None, "seed {seed}: {a:?} {b:?}");
            assert_eq!(level.sight(a, b), None, "seed {seed}: {a:?} {b:?}");
            assert!(!level.is_unobstructed(a, b), "seed {seed}: {a:?} {b:?}");
            assert!(!level.route(a, b).reaches_goal, "seed {seed}: {a:?} {b:?}");
            let stop = level.stop_short_of_walls(a, b);
            // A line that skims a face may stop one rounding inside it, which is on neither side.
            let sides = [b, Vec3 { y: a.y, ..stop }].map(|point| side(&level, &wall, point));
            assert_ne!(sides[0], sides[1], "seed {seed}: {a:?} {b:?}");
        }
    }
}

#[test]
fn a_lossy_diagonal_wall_is_never_thinner_than_a_cell() {
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let (level, wall) = divided(&mut dice, MaterialId::named("oak"));
        for [a, b] in opposite_pairs(&mut dice, &level, &wall) {
            let least = a.flat().distance(b.flat()) + number(5.99) * level.plan().cell;
            assert!(level.sound_distance(a, b) >= Some(least), "seed {seed}: {a:?} {b:?}");
        }
    }
}

#[test]
fn a_listener_in_the_same_closet_still_hears_once_the_field_is_solved() {
    let level = Level::new(LevelPlan::from_rows(&["###..", "#.#..", "###.."])).unwrap();
    let point = |x, z| Vec3::ground(number(x), number(z));
    let (source, inside, outside) = (point(1.3, 1.5), point(1.7, 1.5), point(4.5, 1.5));
    let mut acoustics = Acoustics::default();
    acoustics.set_source(&level, source, number(20.0));
    assert_eq!(acoustics.arrival(&level, outside), None);
    let distance = acoustics.arrival(&level, inside).map(|it| it.distance);
    assert_eq!(distance, Some(source.distance(inside)));
}
