use earwitness::explain::{Explainer, Wording};
use earwitness::feedback::{DebugDraw, Form, Previewer, Role, SoundField, SurfaceWarning};
use earwitness::shapes::{Ramp, Slab, Wall};

use super::drawing::contains;
use super::*;

fn up(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3::new(n(x), n(y), n(z))
}

/// A hall of 20 by 10 metres. A ramp along z = 1 rises 1 in 4 from x = 2 to a mezzanine at x = 14,
/// and is gravel from x = 8. The mezzanine is of boards that lose 2 metres. A screen stands at
/// x = 6, from z = 4 to 8.
fn hall() -> Level {
    let mut plan = LevelPlan::default();
    plan.add_material(with(Material::new("gravel"), |gravel| gravel.loudness = n(2.)));
    plan.add_material(with(Material::solid("boards"), |boards| boards.sound_loss = Some(n(2.))));
    plan.add_material(Material::solid("screen"));
    let of = |name: &str, part: Result<MeshPart, _>| {
        with(part.unwrap(), |part| part.material = MaterialId::named(name))
    };
    plan.mesh.insert(MeshPlan::default()).parts = vec![
        of("floor", Slab::new(vec![at(0., 0.), at(20., 10.)]).part("hall")),
        of("floor", Ramp::new(at(2., 1.), up(8., 1.5, 1.), n(2.)).part("lower ramp")),
        of("gravel", Ramp::new(up(8., 1.5, 1.), up(14., 3., 1.), n(2.)).part("upper ramp")),
        of("boards", Slab::new(vec![up(14., 3., 0.), up(20., 3., 10.)]).part("mezzanine")),
        of("screen", Wall::new(vec![at(6., 4.), at(6., 8.)]).part("screen")),
    ];
    Level::new(plan).unwrap()
}

fn hall_with(rules: Rules, guard: Vec3, thief: Vec3) -> World {
    let mut world = World::new(rules, hall(), 0).unwrap();
    world.step(&cast(guard, thief));
    world.set_tracing(Tracing::All);
    world
}

fn shapes_of(world: &World, role: Role) -> Vec<Form> {
    let mut shapes = Vec::new();
    DebugDraw::default().world(world, &mut shapes);
    shapes.into_iter().filter(|shape| shape.role == role).map(|shape| shape.form).collect()
}

/// All that is said of a tick on which the thief knocks.
fn told(guard: Vec3, thief: Vec3) -> String {
    let mut world = hall_with(rules(), guard, thief);
    world.step(&[Emit::new(KNOCK).by(THIEF).into()]);
    let mut explainer = Explainer::default();
    explainer.observe(&world);
    let names = Names::default();
    let wording = Wording::new(&world, &names);
    explainer.reasons().iter().map(|reason| format!("{}\n", wording.account(reason))).collect()
}

#[test]
fn a_cone_with_no_range_crosses_the_hall_and_stops_at_the_screen() {
    let rules = with(rules(), |rules| {
        let guard = rules.profiles.iter_mut().find(|profile| profile.name == "guard").unwrap();
        guard.sight.as_mut().unwrap().range = None;
    });
    let world = hall_with(rules, at(2., 7.), at(0., 0.));
    let [Form::Fan { points, .. }] = &shapes_of(&world, Role::Cone)[..] else { panic!("no cone") };
    assert!(contains(points, at(5.8, 7.)) && !contains(points, at(6.3, 7.)));
    assert!(contains(points, at(11., 9.9)), "past the screen's end");
}

#[test]
fn a_sound_field_lies_on_the_ground_of_each_storey() {
    let mut world = hall_with(rules(), at(0., 0.), at(16.5, 5.5));
    let [Event::Noise { noise, .. }, ..] = *world.step(&[Emit::new(KNOCK).by(THIEF).into()]) else {
        panic!("no noise")
    };
    let acoustics = &mut Acoustics::default();
    let [hall, mezzanine, roof] =
        [0, 1, 2].map(|storey| SoundField::of(world.level(), &noise, storey, acoustics));
    let (hall, mezzanine) = (hall.unwrap(), mezzanine.unwrap());
    assert_eq!((hall.first, mezzanine.first, roof), (at(0.5, 0.5), up(0.5, 3., 0.5), None));
    let sample = |field: &SoundField, column, row| field.distances[row * 20_usize + column];
    assert_near(sample(&hall, 10, 5).unwrap(), 6.);
    let on_ramp = world.level().sound_distance(noise.origin, up(10.5, 2.125, 1.5)).unwrap();
    assert_near(sample(&hall, 10, 1).unwrap(), on_ramp.to_f64());
    assert_near(sample(&mezzanine, 16, 5).unwrap(), 3. + 2.);
    assert_eq!(sample(&mezzanine, 10, 5), None, "there is no ground over the hall");
}

#[test]
fn loud_ground_is_found_up_a_ramp_and_down_one() {
    let world = hall_with(rules(), at(0., 9.), up(5., 0.75, 1.));
    let warning = SurfaceWarning::ahead(&world, THIEF, up(10., 0.75, 1.)).unwrap();
    assert_eq!(warning.material, MaterialId::named("gravel"));
    assert!(warning.point.is_within(n(0.15), up(8., 1.5, 1.)), "{}", warning.point);
    let world = hall_with(rules(), at(0., 9.), up(15., 3., 1.));
    let warning = SurfaceWarning::ahead(&world, THIEF, up(12., 3., 1.)).unwrap();
    assert!(warning.point.is_within(n(0.15), up(14., 3., 1.)), "{}", warning.point);
}

#[test]
fn a_previewed_step_is_as_loud_as_the_triangle_under_it() {
    let world = hall_with(rules(), at(10., 9.), at(0., 0.));
    let mut previewer = Previewer::default();
    let mut step = |at| previewer.footstep(&world, THIEF, at, n(2.)).unwrap().loudness;
    assert_eq!(step(up(10., 2., 1.)), step(up(6., 1., 1.)) * n(2.));
}

#[test]
fn a_strike_s_ground_runs_up_a_ramp_and_stops_at_a_wall() {
    let rules = with(rules(), |rules| {
        let guard = rules.profiles.iter_mut().find(|profile| profile.name == "guard").unwrap();
        let attack = with(Attack::default(), |attack| attack.radius = n(2.5));
        guard.hunter = Some(with(Hunter::default(), |hunter| hunter.attack = Some(attack)));
        guard.sight = None;
    });
    let ground_of = |target: Vec3| {
        let mut world = hall_with(rules.clone(), target, at(20., 10.));
        world.step(&[Trigger::new(GUARD, target).into()]);
        while world.mind(GUARD).unwrap().strike().is_none() {
            assert!(world.tick() < 100, "it never locks");
            world.step(&[]);
        }
        let forms = shapes_of(&world, Role::WindUp);
        move |feet: Vec3| {
            let is_drawn = forms.iter().any(|form| match form {
                Form::Fan { points, .. } => contains(points, feet),
                Form::Circle { centre, radius, .. } => {
                    centre.flat().is_within(*radius, feet.flat())
                }
                _ => false,
            });
            assert_eq!(is_drawn, world.mind(GUARD).unwrap().would_hit(feet, n(0.)), "at {feet}");
            is_drawn
        }
    };
    let is_hit = ground_of(up(6., 1., 1.));
    assert!(is_hit(up(8.4, 1.6, 1.1)) && is_hit(up(3.6, 0.4, 1.1)) && !is_hit(up(8.8, 1.7, 1.1)));
    let is_hit = ground_of(at(5., 6.));
    assert!(is_hit(at(5.8, 6.1)) && !is_hit(at(6.4, 6.1)));
}

#[test]
fn an_explanation_names_what_cut_the_line_and_how_high() {
    let text = told(at(2., 6.), at(9., 6.));
    assert!(text.contains("line of sight: cut by screen at [5.9, 1.6, 6.0]"), "{text}");
    let text = told(at(15., 5.), up(18., 3., 5.));
    assert!(text.contains("line of sight: cut by boards at [16.4, 3.0, 5.0]"), "{text}");
}

#[test]
fn an_explanation_says_which_storey_a_sound_came_from_and_what_it_crossed() {
    let text = told(at(18., 5.), up(18., 3., 5.));
    let route = "5.0 m from [18.0, 3.0, 5.0] (the storey above), through boards (+2.0 m)";
    assert!(text.contains(route), "{text}");
    assert!(told(up(18., 3., 5.), at(18., 5.)).contains("(the storey below)"));
    let text = told(up(12., 2.5, 1.), up(15., 3., 1.));
    assert!(text.contains("Heard") && !text.contains("storey"), "{text}");
}
