//! Whole numbers as short text. `web/unpack.js` reads it back.

use std::collections::HashMap;
use std::hash::Hash;

use earwitness::{Scalar, Vec3};
use serde_json::Value;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Writes each value's difference from the one before. A difference of 0 is followed by how many
/// more there are, so a column that seldom changes costs next to nothing.
pub(crate) fn pack(values: impl IntoIterator<Item = i64>) -> String {
    let mut column = Column::default();
    values.into_iter().for_each(|value| column.push(value));
    column.finish()
}

#[derive(Debug, Default)]
struct Column {
    text: String,
    last: i64,
    repeats: u64,
}

impl Column {
    fn push(&mut self, value: i64) {
        let step = value - std::mem::replace(&mut self.last, value);
        if step == 0 {
            self.repeats += 1;
        } else {
            self.end_repeats();
            self.write(((step << 1) ^ (step >> 63)) as u64);
        }
    }

    fn end_repeats(&mut self) {
        if let Some(more) = std::mem::take(&mut self.repeats).checked_sub(1) {
            self.write(0);
            self.write(more);
        }
    }

    /// Five bits a digit, lowest first. The sixth says that more follow.
    fn write(&mut self, mut number: u64) {
        while number >= 32 {
            self.text.push(DIGITS[32 + (number % 32) as usize].into());
            number /= 32;
        }
        self.text.push(DIGITS[number as usize].into());
    }

    fn finish(mut self) -> String {
        self.end_repeats();
        self.text
    }
}

/// Rows of whole numbers, packed by column.
#[derive(Debug)]
pub(crate) struct Table<const N: usize>([Column; N]);

impl<const N: usize> Default for Table<N> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Column::default()))
    }
}

impl<const N: usize> Table<N> {
    pub(crate) fn push(&mut self, row: [i64; N]) {
        self.0.iter_mut().zip(row).for_each(|(column, value)| column.push(value));
    }

    /// The rows since the last call, as an object with a member for each column.
    pub(crate) fn take(&mut self, names: [&str; N]) -> Value {
        names.into_iter().zip(std::mem::take(self).0.map(Column::finish)).collect()
    }
}

/// Numbers things in the order that they first appear.
#[derive(Debug)]
pub(crate) struct Numbering<T> {
    numbers: HashMap<T, i64>,
    pub(crate) items: Vec<T>,
    taken: usize,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { numbers: HashMap::new(), items: Vec::new(), taken: 0 }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    pub(crate) fn of(&mut self, item: T) -> i64 {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() as i64 - 1
        })
    }

    /// The items that are new since the last call.
    pub(crate) fn take_new(&mut self) -> &[T] {
        &self.items[std::mem::replace(&mut self.taken, self.items.len())..]
    }

    /// An item's number, or -1 for none or for one that has no number yet.
    pub(crate) fn find(&self, item: Option<T>) -> i64 {
        item.and_then(|item| self.numbers.get(&item).copied()).unwrap_or(-1)
    }
}

/// Thousandths: millimetres, for a length.
pub(crate) fn milli(value: Scalar) -> i64 {
    as_written(value, 3)
}

/// A number in units of its last place, rounded as it is when it is written to that many places.
pub(crate) fn as_written(value: Scalar, places: i32) -> i64 {
    (value.to_f64() * 10f64.powi(places)).round() as i64
}

pub(crate) fn milli_point(point: Vec3) -> [i64; 3] {
    [point.x, point.y, point.z].map(milli)
}

/// A number for plain JSON, to three places.
pub(crate) fn decimal(value: Scalar) -> f64 {
    milli(value) as f64 / 1000.0
}

pub(crate) fn decimal_point(point: Vec3) -> [f64; 3] {
    [point.x, point.y, point.z].map(decimal)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `tests/browser/unpack.test.js` reads the same text.
    #[test]
    fn differences_and_repeats_are_short() {
        assert_eq!(pack([0, 0, 0, 1, -1, -1, 1000]), "ACCDAAy-B");
        assert_eq!(pack(std::iter::repeat_n(7, 30_000)).len(), 5);
    }
}
