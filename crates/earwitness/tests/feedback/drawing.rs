use earwitness::feedback::{DebugDraw, Form, Role, SoundField};

use super::*;

/// By the even-odd rule.
pub(super) fn contains(outline: &[Vec3], point: Vec3) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crosses = |(a, b): &(&Vec3, &Vec3)| {
        (a.z > point.z) != (b.z > point.z) && point.x < a.x.lerp(b.x, (point.z - a.z) / (b.z - a.z))
    };
    edges.filter(crosses).count() % 2 == 1
}

#[test]
fn the_drawn_cone_holds_the_places_that_the_guard_sees() {
    let mut world = world(at(0.7, 1.4), at(0.5, 4.5));
    let mut shapes = Vec::new();
    DebugDraw::default().world(&world, &mut shapes);
    let cone = shapes.iter().find(|shape| shape.role == Role::Cone).unwrap();
    let Form::Fan { points, .. } = &cone.form else { panic!("{cone:?}") };
    world.set_tracing(Tracing::All);
    let mut seen = 0;
    for (column, row) in (0..24).flat_map(|column| (0..6).map(move |row| (column, row))) {
        let place = at(0.25 + f64::from(column) / 2., 0.25 + f64::from(row) / 2.);
        world.step(&[Command::teleport(THIEF, place)]);
        let is_seen =
            |verdict: &Verdict| matches!(verdict, Verdict::Sight(look) if look.view.is_ok());
        assert_eq!(contains(points, place), world.verdicts().iter().any(is_seen), "at {place}");
        seen += u32::from(contains(points, place));
    }
    assert!((30..60).contains(&seen), "{seen}");
}

#[test]
fn a_sound_field_goes_round_a_wall_and_not_through_one() {
    let mut world = world(at(0.5, 0.5), at(3.5, 0.5));
    let [Event::Noise { noise, .. }, ..] = *world.step(&[Emit::new(KNOCK).by(THIEF).into()]) else {
        panic!("no noise")
    };
    let field = SoundField::of(world.level(), &noise, 0, &mut Acoustics::default()).unwrap();
    assert_eq!((field.first, field.columns), (at(0.5, 0.5), 12));
    assert_near(field.distances[0].unwrap(), 3.);
    let round_the_wall = 2. * 0.5_f64.hypot(1.5) + 1.;
    assert!((1.0..1.1).contains(&(field.distances[5].unwrap().to_f64() / round_the_wall)));
    assert_eq!([field.distances[4], field.distances[48]], [None, None]);
}

#[test]
fn would_see_agrees_with_a_real_look_at_every_cell() {
    let world = world(at(1.5, 1.5), at(0.5, 4.5));
    let (guard, thief) = (world.actor(GUARD).unwrap(), world.actor(THIEF).unwrap());
    let mut watched = Vec::new();
    for row in 0..3 {
        let marks = (0..12).map(|column| {
            let point = world.level().centre(Cell::new(column, row));
            let mut real = world.clone();
            real.set_tracing(Tracing::Only(GUARD));
            real.step(&[Command::teleport(THIEF, point)]);
            let Verdict::Sight(look) = real.verdicts()[0] else { panic!() };
            assert_eq!(guard.would_see(thief, point), look.view.ok(), "at {point}");
            if look.view.is_ok() { 'x' } else { '.' }
        });
        watched.push(marks.collect::<String>());
    }
    assert_eq!(watched, ["..xx........", ".xxx........", "..xxxxx....."]);
    assert_eq!(guard.would_see(guard, at(3.5, 1.5)), None, "it watches only for foes");
}

#[test]
fn a_mind_has_a_target_only_from_spotting_it_until_losing_sight() {
    let mut world = world(at(0.5, 1.5), at(2.5, 1.5));
    let target = |world: &World| world.mind(GUARD).unwrap().target();
    while !world.events().iter().any(|event| event.name() == "spotted") {
        assert_eq!(target(&world), None);
        world.step(&[]);
    }
    assert_eq!(target(&world), Some(THIEF));
    world.step(&[Command::teleport(THIEF, at(6.5, 0.5))]);
    assert_eq!((target(&world), world.mind(GUARD).unwrap().belief().is_some()), (None, true));
}
