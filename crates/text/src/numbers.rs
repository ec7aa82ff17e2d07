//! Numbers in a message.

use earwitness_core::{Scalar, Vec3};

fn trimmed(decimal: &str) -> String {
    decimal.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A number to three places at most, which is all that a person reads.
pub fn brief(number: Scalar) -> String {
    trimmed(&format!("{number:.3}"))
}

/// A length to the centimetre, with no unit.
pub fn metres(length: Scalar) -> String {
    trimmed(&format!("{length:.2}"))
}

/// A point as a designer would type it, to the centimetre.
pub fn brief_point(point: Vec3) -> String {
    match [point.x, point.y, point.z].map(metres) {
        [x, y, z] if y == "0" => format!("[{x}, {z}]"),
        [x, y, z] => format!("[{x}, {y}, {z}]"),
    }
}

/// "[1, 0, 2.5]", with its height even if that is 0.
pub fn full_point(point: Vec3) -> String {
    format!("[{}]", [point.x, point.y, point.z].map(metres).join(", "))
}

/// "1 step", "2 steps".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
