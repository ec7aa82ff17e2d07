//! Transforms in fixed point, so that every platform places a vertex at the same bits.

use earwitness_core::limits::MAX_COORDINATE;
use earwitness_core::{Scalar, Vec3};
use fixed::types::I64F64;

use crate::Cause;

/// Twice as wide as a [`Scalar`] on each side of the point. A scale of 0.001 then loses nothing of
/// a coordinate in the millions.
type Wide = I64F64;

const TOO_FAR: Cause =
    Cause::Limit { what: "metres from the origin", limit: MAX_COORDINATE.floor() as u64 };

/// Three rows of a matrix whose last column is the translation.
#[derive(Clone, Copy)]
pub(super) struct Transform([[Wide; 4]; 3]);

impl Transform {
    pub(super) fn to_metres(scale: f64, z_up: bool) -> Result<Self, Cause> {
        if !(1e-6..=1e6).contains(&scale) {
            let problem = format!("the scale is {scale}; it must be from 0.000001 to 1000000");
            return Err(Cause::Malformed(problem));
        }
        let turn = if z_up { [-1.0, 0.0, 0.0, 1.0] } else { [0.0, 0.0, 0.0, 1.0] };
        Self::from_parts([0.0; 3], turn, [scale; 3])
    }

    /// From a 4 x 4 matrix, column by column.
    pub(super) fn from_matrix(columns: [f64; 16]) -> Result<Self, Cause> {
        let columns = widened(columns)?;
        Ok(Self([0, 1, 2].map(|row| [0, 4, 8, 12].map(|first| columns[first + row]))))
    }

    /// Scales, then turns by a quaternion `[x, y, z, w]`, then moves.
    pub(super) fn from_parts(
        translation: [f64; 3],
        rotation: [f64; 4],
        scale: [f64; 3],
    ) -> Result<Self, Cause> {
        let translation = widened(translation)?;
        let scale = widened(scale)?;
        let turn = rotation_matrix(widened(rotation)?);
        let mut rows = [[Wide::ZERO; 4]; 3];
        for (index, row) in rows.iter_mut().enumerate() {
            for column in 0..3 {
                row[column] = turn[index][column].checked_mul(scale[column]).ok_or(TOO_FAR)?;
            }
            row[3] = translation[index];
        }
        Ok(Self(rows))
    }

    /// Applies `inner`, and then itself.
    pub(super) fn after(&self, inner: &Self) -> Result<Self, Cause> {
        let mut rows = [[Wide::ZERO; 4]; 3];
        for (row, outer) in rows.iter_mut().zip(&self.0) {
            for (column, entry) in row.iter_mut().enumerate() {
                let start = if column == 3 { outer[3] } else { Wide::ZERO };
                *entry = add_products(start, outer, inner.0.map(|row| row[column]))?;
            }
        }
        Ok(Self(rows))
    }

    pub(super) fn place(&self, point: [f64; 3]) -> Result<Vec3, Cause> {
        let point = widened(point)?;
        let along = |row: &[Wide; 4]| match add_products(row[3], row, point)? {
            sum if sum.unsigned_abs() > MAX_COORDINATE.floor() => Err(TOO_FAR),
            sum => Ok(narrowed(sum)),
        };
        Ok(Vec3::new(along(&self.0[0])?, along(&self.0[1])?, along(&self.0[2])?))
    }

    /// Where a model's front points, 1 long; or zero if the transform flattens it. The front is the
    /// model's +z, or its -y if it has z up.
    pub(super) fn forward(&self, is_z_up: bool) -> Vec3 {
        let front = self.0.map(|row| if is_z_up { row[1].saturating_neg() } else { row[2] });
        let [x, y, z] = within_one(front).unwrap_or_default().map(narrowed);
        Vec3::new(x, y, z).normalized()
    }
}

fn widened<const N: usize>(numbers: [f64; N]) -> Result<[Wide; N], Cause> {
    let mut wide = [Wide::ZERO; N];
    for (wide, number) in wide.iter_mut().zip(numbers) {
        *wide = Wide::checked_from_num(finite(number)?).ok_or(TOO_FAR)?;
    }
    Ok(wide)
}

pub(super) fn finite(number: f64) -> Result<f64, Cause> {
    match number.is_finite() {
        true => Ok(number),
        false => Err(Cause::Malformed(format!("{number} is not a finite number"))),
    }
}

/// The nearest scalar to a number that is within its range.
fn narrowed(number: Wide) -> Scalar {
    Scalar::from_bits(((number.to_bits() + (1 << 31)) >> 32) as i64)
}

fn add_products(start: Wide, row: &[Wide; 4], column: [Wide; 3]) -> Result<Wide, Cause> {
    let mut pairs = row.iter().zip(column);
    pairs.try_fold(start, |sum, (a, b)| sum.checked_add_prod(*a, b)).ok_or(TOO_FAR)
}

/// In the same proportions, with the largest at 1 or -1. None if all are zero.
fn within_one<const N: usize>(numbers: [Wide; N]) -> Option<[Wide; N]> {
    let largest = numbers.iter().map(|number| number.saturating_abs()).max()?;
    (largest != 0).then(|| numbers.map(|number| number / largest))
}

/// Files round their quaternions, so this divides by the squared length in place of trusting it.
fn rotation_matrix(quaternion: [Wide; 4]) -> [[Wide; 3]; 3] {
    let no_turn = [Wide::ZERO, Wide::ZERO, Wide::ZERO, Wide::ONE];
    let [x, y, z, w] = within_one(quaternion).unwrap_or(no_turn);
    let factor = Wide::from_num(2) / (x * x + y * y + z * z + w * w);
    let one = Wide::ONE;
    [
        [one - factor * (y * y + z * z), factor * (x * y - z * w), factor * (x * z + y * w)],
        [factor * (x * y + z * w), one - factor * (x * x + z * z), factor * (y * z - x * w)],
        [factor * (x * z - y * w), factor * (y * z + x * w), one - factor * (x * x + y * y)],
    ]
}
