//! Typed shapes: their triangles are held to volumes and areas that follow from their measurements.

use std::collections::BTreeMap;

use earwitness_core::{InvalidSetting, Vec3};
use earwitness_level::shapes::{Block, MAX_CORNERS, Opening, Ramp, Slab, Stairs, Wall};
use earwitness_level::{MeshPart, MeshPlan};

use super::{LevelPlan, at, at_height, float, number};

fn points(corners: &[[f64; 2]]) -> Vec<Vec3> {
    corners.iter().map(|&[x, z]| at(x, z)).collect()
}

fn triangles(part: &MeshPart) -> impl Iterator<Item = [[f64; 3]; 3]> {
    let point = |index: u32| part.points[index as usize];
    part.triangles.iter().map(move |it| it.map(point).map(|it| [it.x, it.y, it.z].map(float)))
}

fn normal([a, b, c]: [[f64; 3]; 3]) -> [f64; 3] {
    let [u, v] = [b, c].map(|corner| [0, 1, 2].map(|axis| corner[axis] - a[axis]));
    [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]]
}

#[track_caller]
fn assert_area(part: &MeshPart, wanted: f64) {
    let twice = triangles(part).map(|it| normal(it).iter().map(|n| n * n).sum::<f64>().sqrt());
    let area = twice.sum::<f64>() / 2.0;
    assert!((area - wanted).abs() < 1e-3, "the area is {area}, not {wanted}");
}

/// It is closed if each edge is gone along as often one way as the other.
#[track_caller]
fn assert_solid(part: Result<MeshPart, InvalidSetting>, wanted: f64) {
    let part = part.unwrap();
    let mut edges = BTreeMap::<_, i32>::new();
    for [from, to] in part.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]) {
        *edges.entry([from.min(to), from.max(to)]).or_default() += if from < to { 1 } else { -1 };
    }
    assert!(edges.values().all(|&balance| balance == 0), "it has a crack");
    let cone = |it: [[f64; 3]; 3]| (0..3).map(|axis| normal(it)[axis] * it[0][axis]).sum::<f64>();
    let volume = (triangles(&part).map(cone).sum::<f64>() / 6.0).abs();
    assert!((volume - wanted).abs() < 1e-3, "the volume is {volume}, not {wanted}");
}

#[test]
fn a_wall_is_a_closed_solid_less_its_openings_at_any_angle() {
    for degrees in [0, 17, 90, 225] {
        let turned = |x, z| {
            let along = Vec3::ground(1, 0).turned(degrees.into());
            along * number(x) + along.across() * number(z)
        };
        let mut wall = Wall::new(vec![turned(0.0, 0.0), turned(8.0, 0.0), turned(11.0, 4.0)]);
        wall.openings = vec![Opening::doorway(turned(2.0, 0.1)), Opening::window(turned(9.5, 2.0))];
        let face = 13.0 * 3.0 - 1.2 * 2.2 - 1.2 * 1.2;
        assert_solid(wall.part("wall"), face * 0.2);
        wall.thickness = number(0.0);
        assert_area(&wall.part("wall").unwrap(), face);
    }
}

#[test]
fn a_closed_wall_is_mitred_all_round() {
    let mut wall = Wall::new(points(&[[0.0, 0.0], [6.0, 0.0], [6.0, 4.0], [0.0, 4.0]]));
    wall.closed = true;
    wall.thickness = number(1.0);
    assert_solid(wall.part("wall"), (7.0 * 5.0 - 5.0 * 3.0) * 3.0);
}

#[test]
fn a_filling_overlaps_the_wall_but_not_the_floor() {
    let mut wall = Wall::new(points(&[[0.0, 0.0], [6.0, 0.0]]));
    wall.openings = vec![Opening::doorway(at(3.0, 0.0))];
    let margin = 1.0 / 128.0;
    assert_area(&wall.filling(0, "door").unwrap(), (1.2 + 2.0 * margin) * (2.2 + margin));
}

#[test]
fn a_floors_openings_may_touch_its_edge_cross_it_and_overlap() {
    let ell = [[0.0, 0.0], [10.0, 0.0], [10.0, 4.0], [4.0, 4.0], [4.0, 10.0], [0.0, 10.0]];
    let mut slab = Slab::new(points(&ell));
    slab.openings = vec![
        points(&[[0.0, 1.0], [2.0, 3.0]]),
        points(&[[1.0, 2.0], [3.0, 4.0]]),
        // A diamond, half of which is past the edge.
        points(&[[7.0, -1.0], [8.5, 0.0], [7.0, 1.0], [5.5, 0.0]]),
        // One whose sides cross the edge between their corners.
        points(&[[1.0, 11.0], [3.0, 11.0], [2.0, 9.0]]),
    ];
    let area = 64.0 - 7.0 - 1.5 - 0.5;
    assert_area(&slab.part("floor").unwrap(), area);
    assert_area(&slab.filling(2, "hatch").unwrap(), 3.0);
    slab.thickness = number(0.25);
    assert_solid(slab.part("floor"), area * 0.25);
}

#[test]
fn ramps_and_stairs_are_the_same_from_either_end() {
    let (foot, top) = (at(1.0, 1.0), at_height(4.0, 3.0, 5.0));
    for (from, to) in [(foot, top), (top, foot)] {
        let mut ramp = Ramp::new(from, to, number(2.0));
        assert_solid(ramp.part("ramp"), 5.0 * 3.0);
        ramp.thickness = Some(number(0.3));
        assert_solid(ramp.part("ramp"), 5.0 * 3.0 - 4.5 * 2.7);
        ramp.thickness = Some(number(0.0));
        assert_area(&ramp.part("ramp").unwrap(), 2.0 * 34f64.sqrt());
        // Each of 15 steps adds half of its own box to the wedge.
        assert_solid(Stairs::new(from, to, number(2.0)).part("stairs"), 15.0 + 5.0 * 0.2);
    }
}

#[test]
fn a_box_turns_about_its_base() {
    let mut block = Block::new(at_height(5.0, 1.0, 5.0), at_height(4.0, 2.0, 1.0));
    block.turn_degrees = 90.into();
    let part = block.part("box").unwrap();
    assert!(part.points.contains(&at_height(5.5, 3.0, 7.0)), "{:?}", part.points);
    assert_solid(Ok(part), 8.0);
}

#[test]
fn a_filled_box_hides_by_depth() {
    let mut bush = Block::new(at(3.0, 0.0), at_height(6.0, 2.0, 4.0));
    bush.filled = true;
    let mut leaves = super::Material::new("leaves");
    leaves.concealment = number(0.1);
    let mut part = bush.part("bush").unwrap();
    part.material = leaves.id();
    let mut plan = LevelPlan::default();
    plan.add_material(leaves);
    plan.mesh = Some(MeshPlan::new(vec![part]));
    let level = earwitness_level::internal::unbaked(plan).unwrap();
    let seen = |x| float(level.sight(at_height(-2.0, 1.5, 0.3), at_height(x, 1.5, 0.3)).unwrap());
    for (depth, sheets) in [(0.5, 1.0), (2.5, 3.0), (5.5, 6.0)] {
        assert!((seen(depth) - (1.0 - 0.1 * sheets)).abs() < 0.01, "{depth}: {}", seen(depth));
    }
}

#[test]
fn a_bad_shape_names_the_key_at_fault() {
    let wall = |change: fn(&mut Wall)| {
        let mut wall = Wall::new(points(&[[0.0, 0.0], [6.0, 0.0]]));
        wall.openings.push(Opening::doorway(at(3.0, 0.0)));
        change(&mut wall);
        wall.part("")
    };
    let zigzag = (0..=MAX_CORNERS).map(|it| at(it as f64, (it % 2) as f64));
    let star = (0..300).map(|it| Vec3::ground(50, 0).turned((it * 179).into()));
    for (part, wanted) in [
        (wall(|it| it.points.truncate(1)), "`points` needs two"),
        (wall(|it| it.height = number(0.0)), "`height` must be above 0"),
        (wall(|it| it.openings[0].at.z = 2.into()), "`openings.0.at` is 2.00 m from the wall"),
        (wall(|it| it.openings[0].width = 7.into()), "`openings.0.at` is 3.00 m from an end"),
        (wall(|it| it.openings[0].sill = 3.into()), "`openings.0.sill` must be below"),
        (Slab::new(points(&[[0.0, 0.0], [0.0, 5.0]])).part(""), "`points` enclose no area"),
        (Slab::new(vec![at(0.0, 0.0), at_height(2.0, 1.0, 2.0)]).part(""), "`points` must all be"),
        (Slab::new(zigzag.collect()).part(""), "`points` make 2049 corners"),
        (Slab::new(star.collect()).part(""), "`points` make a shape that is too intricate"),
        (Block::new(Vec3::ZERO, at(1.0, 1.0)).part(""), "`size` must be above 0"),
        (Ramp::new(Vec3::ZERO, at_height(0.0, 3.0, 0.0), 1.into()).part(""), "`to` is straight"),
        (Stairs::new(Vec3::ZERO, at(3.0, 0.0), 1.into()).part(""), "`to` must be above or below"),
    ] {
        let message = part.unwrap_err().to_string();
        assert!(message.starts_with(wanted), "{message}");
    }
}
