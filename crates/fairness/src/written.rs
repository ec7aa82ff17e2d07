//! Pieces of the scenarios that `route` and `audit` write.

use earwitness::{Scalar, Vec3};
use earwitness_scenario::Scenario;
use earwitness_scenario::internal::run_keys;
use toml::{Table, Value};

/// The keys of a file's own run, with nothing expected of it.
pub(crate) fn unchecked_run_keys(file: &Scenario) -> Table {
    let mut top = run_keys(file);
    top.remove("expect");
    top.remove("fair");
    top
}

pub(crate) fn table<'k>(keys: impl IntoIterator<Item = (&'k str, Value)>) -> Value {
    Value::Table(keys.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
}

/// With no height if it is on the ground of a grid or of the plain.
pub(crate) fn coordinates<N: Into<Value>>(
    point: Vec3,
    file: &Scenario,
    number: fn(Scalar) -> N,
) -> Value {
    let [x, y, z] = [point.x, point.y, point.z].map(number);
    let level = file.level();
    (if !level.is_mesh() && point.y == level.plan().origin.y { vec![x, z] } else { vec![x, y, z] })
        .into()
}

/// A point's x and z.
pub(crate) fn plan_of(point: Vec3) -> [f64; 2] {
    [point.x, point.z].map(Scalar::to_f64)
}

/// Rounds x and z to a tenth of a millimetre, so that the written scenario is fit to read.
pub(crate) fn tidy(at: [f64; 2], y: Scalar) -> Option<Vec3> {
    let [x, z] = at.map(|part| Scalar::from_f64((part * 1e4).round() / 1e4).ok());
    Some(Vec3::new(x?, y, z?))
}
