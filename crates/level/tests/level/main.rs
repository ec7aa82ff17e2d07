//! The level through its public API: worked examples, and laws over seeded random levels.

mod changes;
mod extremes;
mod far_routes;
mod lines;
mod long_reach;
mod mesh_walking;
mod meshes;
mod plans;
mod random;
mod routes;
mod shapes;
mod sound;
mod sound_laws;
mod storeys;
mod ways;

use earwitness_core::{Scalar, Vec3};
use earwitness_level::{Floor, Level, LevelPlan, Material};

fn number(value: f64) -> Scalar {
    Scalar::from_bits((value * 2f64.powi(32)).round() as i64)
}

fn float(value: Scalar) -> f64 {
    value.to_bits() as f64 / 2f64.powi(32)
}

fn at(x: f64, z: f64) -> Vec3 {
    at_height(x, 0.0, z)
}

fn at_height(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3::new(number(x), number(y), number(z))
}

#[track_caller]
fn assert_near(actual: impl Into<Option<Scalar>>, expected: f64, within: f64) {
    let actual = actual.into().map(float);
    let is_near = actual.is_some_and(|actual| (actual - expected).abs() <= within);
    assert!(is_near, "{actual:?} is not within {within} of {expected}");
}

/// The characters of [`plan`], in the order of its materials.
const LEGEND: &str = ".#ofgb_H~";

/// Floors 3 m apart, of floor, wall, oak, felt, glass, bush, low wall, ladder and water.
fn plan(floors: &[&[&str]]) -> LevelPlan {
    let mut plan = LevelPlan::from_rows(floors[0]);
    let mut add = |mut material: Material, change: fn(&mut Material)| {
        change(&mut material);
        plan.add_material(material);
    };
    add(Material::solid("oak"), |it| it.sound_loss = Some(number(6.0)));
    add(Material::new("felt"), |it| it.sound_loss = Some(number(4.0)));
    add(Material::solid("glass"), |it| (it.opaque, it.sound_loss) = (false, Some(number(300.0))));
    add(Material::new("bush"), |it| {
        (it.concealment, it.sound_loss) = (number(0.25), Some(number(0.3)))
    });
    add(Material::solid("low"), |it| {
        (it.height, it.sound_loss) = (Some(number(1.0)), Some(Scalar::ZERO))
    });
    add(Material::new("ladder"), |it| it.ladder = true);
    add(Material::new("water"), |it| it.walkable = false);
    plan.floors.clear();
    for (index, rows) in (0..).zip(floors) {
        let cells = rows.concat().chars().map(|cell| LEGEND.find(cell).unwrap() as u8).collect();
        let mut floor = Floor::new(cells);
        floor.elevation = Scalar::from(3 * index);
        plan.floors.push(floor);
    }
    plan
}

fn level(rows: &[&str]) -> Level {
    Level::new(plan(&[rows])).unwrap()
}
