//! A shape's geometry in one layout, for languages with no tagged unions.

use std::borrow::Cow;

use earwitness::feedback::Form;
use earwitness::{Scalar, Vec3};

/// A [`Form`] without its fields. A binding must draw every kind, so a new form takes one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormKind {
    /// A disc round one point.
    Circle,
    /// A disc swept between two points.
    Capsule,
    /// A closed outline, which is also a fan of triangles about its first point.
    Fan,
    /// Separate marks.
    Points,
}

impl FormKind {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["circle", "capsule", "fan", "points"][self as usize]
    }
}

/// A form's kind, its points, and the radius round them.
pub fn form_parts(form: &Form) -> (FormKind, Cow<'_, [Vec3]>, Scalar) {
    match form {
        Form::Circle { centre, radius, .. } => (FormKind::Circle, vec![*centre].into(), *radius),
        Form::Capsule { from, to, radius, .. } => {
            (FormKind::Capsule, vec![*from, *to].into(), *radius)
        }
        Form::Fan { points, .. } => (FormKind::Fan, points.into(), Scalar::ZERO),
        Form::Points { points, .. } => (FormKind::Points, points.into(), Scalar::ZERO),
        _ => unreachable!("{form:?} has no kind, and the crates are of one version"),
    }
}
