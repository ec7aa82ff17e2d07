use earwitness_core::{DoorId, MaterialId, Scalar, Vec3};
use earwitness_level::{Acoustics, Cell, Door, Level, Link};

use crate::{assert_near, at, at_height, level, number, plan};

const HATCH: DoorId = DoorId::named("hatch");
const CURTAIN: DoorId = DoorId::named("curtain");
const OAK: MaterialId = MaterialId::named("oak");

fn two_rooms() -> Level {
    let mut plan = plan(&[&[
        "##########",
        "#.......##",
        "#...#...##",
        "#...#...##",
        "#...#...##",
        "#.......##",
        "########.#",
        "##########",
    ]]);
    plan.doors.push(Door::new("hatch", vec![Cell::new(4, 1)], OAK));
    plan.doors.push(Door::new("curtain", vec![Cell::new(4, 5)], MaterialId::named("felt")));
    plan.doors[1].open = true;
    Level::new(plan).unwrap()
}

fn sounding(level: &Level, origin: Vec3) -> Acoustics {
    let mut acoustics = Acoustics::default();
    acoustics.set_source(level, origin, number(100.0));
    acoustics
}

#[test]
fn sound_takes_the_least_of_round_and_through() {
    let mut level = two_rooms();
    let (knock, listener) = (at(2.5, 1.5), at(6.5, 1.5));
    // 2 x hypot(1.5, 3.5) + 1 = 8.616, and the lattice may add a little.
    assert_near(level.sound_distance(knock, listener), 8.616 + 0.2, 0.2);
    level.set_door(HATCH, true);
    assert_eq!(level.sound_distance(knock, listener), Some(number(4.0)));
    level.set_door(HATCH, false);
    level.set_door(CURTAIN, false);
    assert_eq!(level.sound_distance(knock, listener), Some(number(10.0)));
    assert_eq!(level.sound_distance(knock, at(8.5, 6.5)), None);
}

#[test]
fn a_route_names_its_corners_and_what_it_crosses() {
    let mut level = two_rooms();
    let (knock, listener) = (at(2.5, 1.5), at(6.5, 1.5));
    let mut acoustics = sounding(&level, knock);
    let round = acoustics.route(&level, listener);
    assert_eq!(round, [knock, at(4.0, 5.0), at(5.0, 5.0), listener]);
    assert_eq!(level.crossed(&round), []);
    // The field that it has solved must not outlive the change.
    level.set_door(CURTAIN, false);
    let through = acoustics.route(&level, listener);
    assert_eq!(through, [knock, listener]);
    assert_eq!(level.crossed(&through), [(OAK, Scalar::ONE)]);
    assert_eq!(acoustics.route(&level, at(8.5, 6.5)), []);
}

#[test]
fn a_hidden_sound_seems_to_come_from_the_doorway() {
    let level = two_rooms();
    let mut acoustics = sounding(&level, at(2.5, 1.5));
    for listener in [at(6.5, 1.5), at(7.5, 3.5), at(5.5, 4.5), at(7.2, 1.1)] {
        let direction = acoustics.arrival(&level, listener).unwrap().direction;
        let to_doorway = (at(5.0, 5.0) - listener).normalized();
        assert!(direction.dot(to_doorway) > number(0.96), "{listener}: {direction}");
    }
    assert_eq!(acoustics.arrival(&level, at(2.5, 4.5)).unwrap().direction, at(0.0, -1.0));
    assert_eq!(acoustics.arrival(&level, at(2.5, 1.5)).unwrap().direction, Vec3::ZERO);
    let hair = Vec3::ground(Scalar::from_bits(1), Scalar::from_bits(1));
    let close = acoustics.arrival(&level, at(2.5, 1.5) + hair).unwrap();
    assert_near(close.direction.length(), 1.0, 1e-6);
}

#[test]
fn loss_is_for_each_metre_whatever_the_cell() {
    let mut plan = plan(&[&[".oo."]]);
    plan.cell = number(0.25);
    let level = Level::new(plan).unwrap();
    assert_near(level.sound_distance(at(0.1, 0.1), at(0.9, 0.1)), 0.8 + 0.5 * 6.0, 1e-3);
}

#[test]
fn a_hidden_pair_adds_its_heights_as_a_hypotenuse() {
    let level = level(&["...", ".#.", ".#.", ".#."]);
    assert_near(level.sound_distance(at(1.0, 2.0), at(2.0, 2.0)), 3.0, 1e-6);
    assert_near(level.sound_distance(at(1.0, 2.0), at_height(2.0, 4.0, 2.0)), 5.0, 1e-6);
}

#[test]
fn a_bullet_in_a_wall_sounds_on_the_side_that_it_struck() {
    let level = level(&["..###..", "..###..", "..###.."]);
    assert_near(level.sound_distance(at(2.1, 1.5), at(0.5, 1.5)), 1.6, 1e-6);
    assert_eq!(level.sound_distance(at(2.1, 1.5), at(6.5, 1.5)), None);
    assert_eq!(level.sound_distance(at(3.5, 1.5), at(0.5, 1.5)), None);
    assert_eq!(level.sound_distance(at(-0.1, 1.5), at(0.5, 1.5)), None);
}

#[test]
fn a_bullet_in_a_door_is_not_muffled_on_its_own_side_but_the_door_itself_is_heard_on_both() {
    let level = level(&["..o.."]);
    let heard = |x| [0.5, 4.5].map(|ear| level.sound_distance(at(x, 0.5), at(ear, 0.5)));
    let ([near, far], [left, right]) = (heard(2.1), heard(2.5));
    assert_near(near, 1.6, 1e-4);
    assert_near(far, 2.5 + 6.0, 0.11);
    assert_near(left, 2.0 + 3.0, 1e-4);
    assert_eq!(left, right);
}

#[test]
fn sound_goes_through_a_floor_or_up_the_stairs() {
    let mut plan = plan(&[&["........"], &["........"]]);
    let (below, above) = (at(0.5, 0.5), at_height(0.5, 3.0, 0.5));
    let distance = |plan: &_| Level::new(Clone::clone(plan)).unwrap().sound_distance(below, above);
    assert_near(distance(&plan), 3.0 + 10.0, 1e-6);
    plan.floors[1].sound_loss = None;
    assert_eq!(distance(&plan), None);
    plan.links.push(Link::new("stairs", Cell::new(6, 0), Cell::new(6, 0).on_floor(1)));
    // 5.5 along, 3 up and 5.5 back, by way of the corners.
    assert_near(distance(&plan), 14.0 + 0.25, 0.25);
    let level = Level::new(plan.clone()).unwrap();
    assert_eq!(sounding(&level, below).arrival(&level, above).unwrap().direction, at(1.0, 0.0));
    plan.doors.push(Door::new("trap", vec![Cell::new(6, 0).on_floor(1)], MaterialId::WALL));
    assert_eq!(distance(&plan), None);
}

#[test]
fn a_route_too_long_for_sixteen_bits_is_still_found() {
    let (open, wall) = (".".repeat(201), "#".repeat(200) + ".");
    let level = level(&[&open, &wall, &open]);
    assert_near(level.sound_distance(at(0.0, 1.0), at(0.0, 2.0)), 401.0, 1e-6);
}

#[test]
fn the_plain_has_only_straight_lines() {
    let plain = Level::default();
    assert_eq!(plain.sound_distance(at(-3e5, 0.0), at(0.0, 4e5)), Some(number(5e5)));
    assert_eq!(sounding(&plain, Vec3::ZERO).arrival(&plain, at(100.001, 0.0)), None);
}
