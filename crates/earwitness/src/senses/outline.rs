//! How much of a body shows past cover.
//!
//! A body is three upright strips, side by side across the line of sight, and each has a point at its
//! top and one at its waist. Two rules make sight between equal bodies mutual. A strip shows only if
//! its top does, and the top is where the eyes are. And whoever shows a shoulder can look from there.

use earwitness_core::{Scalar, Vec3};
use earwitness_level::View;

use crate::space::Space;

/// The lower point of a strip, as a share of its height.
const WAIST: Scalar = Scalar::ratio(55, 100);
/// The middle of an outer strip, as a share of the body's width.
const SHOULDER: Scalar = Scalar::ratio(1, 3);

/// The mean of what the lines to a body's points show. `None` if all are blocked.
#[inline(never)]
pub(super) fn shown(
    space: Space<'_>,
    eyes: Vec3,
    [feet, top]: [Vec3; 2],
    width: Scalar,
) -> Option<Scalar> {
    let waist = feet.lerp(top, WAIST);
    let strip = |from: Vec3, shift: Vec3| {
        let upper = space.sight(from, top + shift)?;
        Some((upper + space.sight(from, waist + shift).unwrap_or_default()) * Scalar::HALF)
    };
    let middle = strip(eyes, Vec3::ZERO);
    if space.level().view() == View::Side {
        return middle;
    }

    // From the lesser end, so that both parties round alike.
    let shoulder =
        (eyes.max(top) - eyes.min(top)).flat().normalized().across() * (width * SHOULDER);
    let shifts = [shoulder, -shoulder];
    // Somebody who stands against a wall has no shoulder in it, or beyond it.
    let has_room = |at: Vec3, shift: Vec3| space.sight(at, at + shift).is_some();
    let lean = |shift| strip(eyes + shift, Vec3::ZERO).filter(|_| has_room(eyes, shift));
    let mut sum = middle.or_else(|| lean(shoulder).max(lean(-shoulder)));
    let mut strips = 1;
    for shift in shifts {
        let side = strip(eyes, shift);
        if side.is_some() != middle.is_some() && !has_room(top, shift) {
            continue;
        }
        strips += 1;
        if let Some(side) = side {
            *sum.get_or_insert_default() += side;
        }
    }
    sum.map(|sum| sum / Scalar::from_int(strips))
}
