//! Validation that names the setting at fault.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::Display;

use crate::limits::{
    MAX_COORDINATE, MAX_FACTOR, MAX_LENGTH, MAX_NAME_BYTES, MAX_ROWS, MAX_SECONDS, MAX_SPEED,
};
use crate::{InvalidSetting, Scalar, Vec3};

/// The outcome of a check.
pub type Checked = Result<(), InvalidSetting>;

/// Settings that can be out of range.
pub trait Validate {
    /// Makes each check, on the keys under `check`.
    fn check(&self, check: Check<'_>) -> Checked;
}

/// A place among the settings, and the checks that can be made on its keys.
#[derive(Clone, Copy, Default)]
pub struct Check<'a>(Option<(&'a Check<'a>, &'a dyn Display)>);

impl<'a> Check<'a> {
    /// The table or list item under `key`.
    pub fn at(&'a self, key: &'a impl Display) -> Self {
        Self(Some((self, key)))
    }

    /// The error for `key`.
    pub fn fault(&self, key: impl Display, problem: impl Display) -> InvalidSetting {
        let outwards = core::iter::successors(self.0, |(outer, _)| outer.0);
        let mut path: Vec<_> = outwards.map(|(_, key)| key.to_string()).collect();
        path.reverse();
        path.push(key.to_string());
        InvalidSetting { path, problem: problem.to_string() }
    }

    /// Fails with `problem` unless the condition holds.
    pub fn that(&self, key: impl Display, holds: bool, problem: impl Display) -> Checked {
        if holds { Ok(()) } else { Err(self.fault(key, problem)) }
    }

    /// A number from `least` to `most`.
    pub fn between(&self, key: &str, value: Scalar, least: Scalar, most: Scalar) -> Checked {
        let holds = (least..=most).contains(&value);
        self.that(key, holds, format_args!("must be from {least} to {most}, not {value}"))
    }

    /// A whole number from `least` to `most`.
    pub fn count(&self, key: &str, value: u64, least: u64, most: u64) -> Checked {
        let holds = (least..=most).contains(&value);
        self.that(key, holds, format_args!("must be from {least} to {most}, not {value}"))
    }

    /// A list of no more than `most` entries.
    pub fn entries(&self, key: &str, count: usize, most: usize) -> Checked {
        self.that(key, count <= most, format_args!("has {count} entries; the limit is {most}"))
    }

    /// A number above zero.
    pub fn positive(&self, key: &str, value: Scalar, most: Scalar) -> Checked {
        let holds = value > Scalar::ZERO && value <= most;
        self.that(key, holds, format_args!("must be above 0 and at most {most}, not {value}"))
    }

    /// Metres.
    pub fn length(&self, key: &str, value: Scalar) -> Checked {
        self.between(key, value, Scalar::ZERO, MAX_LENGTH)
    }

    /// A loudness, multiplier or threshold.
    pub fn factor(&self, key: &str, value: Scalar) -> Checked {
        self.between(key, value, Scalar::ZERO, MAX_FACTOR)
    }

    /// From 0 to 1.
    pub fn fraction(&self, key: &str, value: Scalar) -> Checked {
        self.between(key, value, Scalar::ZERO, Scalar::ONE)
    }

    /// A duration.
    pub fn seconds(&self, key: &str, value: Scalar) -> Checked {
        self.between(key, value, Scalar::ZERO, MAX_SECONDS)
    }

    /// Metres or degrees a second.
    pub fn speed(&self, key: &str, value: Scalar) -> Checked {
        self.between(key, value, Scalar::ZERO, MAX_SPEED)
    }

    /// A point or a direction.
    pub fn point(&self, key: &str, value: Vec3) -> Checked {
        let problem = format_args!("is {value}; the limit is {MAX_COORDINATE} either way");
        self.that(key, value.is_in_bounds(), problem)
    }

    /// The rows of the table `key`: not too many, each with a name and an id of its own.
    pub fn names<'n, Id: Ord>(
        &self,
        key: &str,
        rows: impl Iterator<Item = (Id, &'n str)>,
    ) -> Checked {
        let mut rows: Vec<_> = rows.collect();
        self.entries(key, rows.len(), MAX_ROWS)?;
        let table = self.at(&key);
        for (_, name) in &rows {
            let fits = (1..=MAX_NAME_BYTES).contains(&name.len());
            table.that(name, fits, format_args!("needs a name of 1 to {MAX_NAME_BYTES} bytes"))?;
        }
        rows.sort_by(|a, b| a.0.cmp(&b.0));
        if let Some([(_, first), (_, second)]) = rows.windows(2).find(|two| two[0].0 == two[1].0) {
            return Err(table.fault(second, format!("has the same id as `{first}`")));
        }
        rows.sort_by_key(|row| row.1);
        match rows.windows(2).find(|two| two[0].1 == two[1].1) {
            Some(two) => Err(table.fault(two[0].1, "is defined twice")),
            None => Ok(()),
        }
    }
}
