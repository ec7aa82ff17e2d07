//! Acoustic distance against true shortest lengths, between the top-left corners of cells.

use earwitness_core::Vec3;

use crate::Checked;
use crate::published::{Lengths, Row};

/// Allows for the rounding of a published length.
const SLACK_CELLS: f64 = 0.001;
const MOST_FACTOR: f64 = 1.03;
const MOST_EXTRA_CELLS: f64 = 0.8;
const MOST_MEAN_EXCESS_PERCENT: f64 = 2.0;

pub(crate) fn check(Lengths { level, rows, .. }: &Lengths) -> Checked {
    let corner = |[column, row]: [u16; 2]| Vec3::ground(i32::from(column), i32::from(row));
    let mut total = 0.0;
    let mut worst = 0.0f64;
    for &Row { line, start, goal, length } in rows {
        let distance = level.sound_distance(corner(start), corner(goal));
        let distance = distance.ok_or(format!("line {line}: no route, for {length}"))?.to_f64();
        if !(length - SLACK_CELLS..=length * MOST_FACTOR + MOST_EXTRA_CELLS).contains(&distance) {
            return Err(format!("line {line}: {distance:.3}, for {length}"));
        }
        let excess = if length > 0.0 { 100.0 * (distance / length - 1.0) } else { 0.0 };
        total += excess;
        worst = worst.max(excess);
    }
    let count = rows.len();
    let mean = total / rows.len() as f64;
    let summary = format!("{count} rows, over by {mean:.2}% on average and {worst:.2}% at most");
    if mean <= MOST_MEAN_EXCESS_PERCENT { Ok(summary) } else { Err(summary) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_distance_that_is_too_short_or_too_long_fails() {
        let checked = |length| check(&Lengths::round_a_pillar([0, 0], [3, 0], length));
        assert!(checked(3.0).is_ok());
        assert_eq!(checked(3.01), Err("line 2: 3.000, for 3.01".into()));
        assert_eq!(checked(2.1), Err("line 2: 3.000, for 2.1".into()));
        assert_eq!(checked(2.9), Err("1 rows, over by 3.45% on average and 3.45% at most".into()));
    }
}
