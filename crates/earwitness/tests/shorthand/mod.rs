//! Short ways to write numbers, points and settings.

use earwitness::{Scalar, Vec3};

pub(crate) fn n(value: f64) -> Scalar {
    Scalar::from_f64(value).unwrap()
}

pub(crate) fn at(x: f64, z: f64) -> Vec3 {
    Vec3::ground(n(x), n(z))
}

pub(crate) fn with<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}
