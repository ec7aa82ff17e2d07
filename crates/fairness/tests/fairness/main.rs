//! The fairness tools, driven through scenario files.

mod audit;
mod audit_seeded;
mod promises;
mod random_levels;
mod routes;
mod sweeps;
mod timing;

use std::path::{Path, PathBuf};

use earwitness::{Scalar, Vec3};
use earwitness_scenario::{Overrides, Scenario};

fn path_of(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../scenarios/{name}.toml"))
}

fn overrides(settings: &[&str]) -> Overrides {
    settings.iter().fold(Overrides::default(), |all, setting| all.set(setting))
}

fn gallery(name: &str, settings: &[&str]) -> Scenario {
    Scenario::load(path_of(name), &overrides(settings)).unwrap_or_else(|fault| panic!("{fault}"))
}

fn written(text: &str, settings: &[&str]) -> Scenario {
    let scenario = Scenario::from_source("test.toml", text, &overrides(settings));
    scenario.unwrap_or_else(|fault| panic!("{fault}\n{text}"))
}

/// A mesh of two storeys.
fn hall(settings: &[&str]) -> Scenario {
    written(include_str!("hall.toml"), settings)
}

fn point(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3::from_f64([x, y, z]).unwrap()
}

fn at(x: f64, z: f64) -> Vec3 {
    point(x, 0.0, z)
}

fn hundredths(number: Scalar) -> i64 {
    (number.to_f64() * 100.0).round() as i64
}
