//! Torches and pans in saves and differences, and under a game's own geometry.

use earwitness::{ActorId, Command, Difference, Geometry, LampId, Load, Scalar, Vec3, World};

use crate::{actor, load, play};

const TORCH: LampId = LampId::named("torch");
const YARD: &str = "level = { light = 0, lamps.torch = { at = [0, 0], cone = 40 } }
    actors.camera = { profile = 'camera', at = [50, 0], facing = [1, 0] }
    actors.thief = { at = [9, 9], facing = [0, 1], lamp = 'torch' }";

fn retuned(from: &World, text: &str) -> World {
    let mut world = load(1, text).world().clone();
    world.load_retuned(&from.save()).unwrap();
    world.step(&[]);
    world
}

#[test]
fn a_retuned_load_keeps_what_is_still_there() {
    let saved = play(1, YARD);
    let world = retuned(&saved, &YARD.replace("cone = 40", "cone = 60"));
    assert_eq!(world.carrier_of(Load::Lamp(TORCH)), Some(ActorId::named("thief")));
    assert_eq!(world.level().lamp_pose(TORCH), saved.level().lamp_pose(TORCH));
    assert!(actor(&world, "camera").facing().z > actor(&saved, "camera").facing().z);

    let fixed = retuned(&saved, "profiles.camera = { base = 'camera', sight.pan = false }");
    assert_eq!(fixed.carrier_of(Load::Lamp(TORCH)), None);
    assert_eq!(actor(&fixed, "camera").facing(), actor(&saved, "camera").facing());
    assert!(actor(&retuned(&fixed, YARD), "camera").facing() != actor(&fixed, "camera").facing());
}

#[test]
fn a_difference_names_a_lamp_that_has_moved() {
    let [left, right] = [1, 2].map(|x| {
        let mut world = play(1, YARD);
        world.step(&[Command::move_lamp(TORCH, Some(Vec3::ground(x, 0)), None)]);
        world
    });
    let field = Difference::between(&left, &right).unwrap().field;
    assert!(field.starts_with("level.lamps.torch.at"), "{field}");
}

/// A wall along x = 5, for all z below 0.
struct HalfWall;

impl Geometry for HalfWall {
    fn distance(&mut self, _: Vec3, _: Vec3) -> Option<Scalar> {
        None
    }

    fn line_of_sight(&mut self, from: Vec3, to: Vec3) -> bool {
        let [[x, _, z], [far_x, _, far_z]] = [from, to].map(Vec3::to_f64);
        (x < 5.0) == (far_x < 5.0) || z + (far_z - z) * (5.0 - x) / (far_x - x) >= 0.0
    }
}

#[test]
fn a_games_own_walls_hide_part_of_a_body_and_stop_a_beam() {
    let senses = |thief: &str| {
        let scenario = load(
            1,
            &format!(
                "level = {{ light = 0.5, lamps.torch = {{ at = [0, 90], cone = 20 }} }}
                actors.w = {{ profile = 'eyes', at = [0, 0], facing = [1, 0] }}
                actors.thief = {{ {thief} }}"
            ),
        );
        let mut world = scenario.world().clone();
        let spawns: Vec<Command> =
            scenario.actors().iter().map(|it| it.spawn.clone().into()).collect();
        world.step_with(&spawns, &mut HalfWall);
        (0..200).for_each(|_| _ = world.step_with(&[], &mut HalfWall));
        actor(&world, "w").mind().unwrap().belief().map(|belief| belief.sense.name())
    };
    assert_eq!(senses("at = [5.5, -0.05]"), Some("sight"));
    assert_eq!(senses("at = [5.5, -0.5]"), None);
    assert_eq!(senses("at = [7, -3], facing = [0, 1], lamp = 'torch'"), Some("beam"));
    assert_eq!(senses("at = [6, -3], facing = [-1, 0], lamp = 'torch'"), None);
}
