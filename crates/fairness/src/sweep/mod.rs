//! One scenario, run over ranges of settings and seeds.

mod axis;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use earwitness_scenario::internal::varied;
use earwitness_scenario::{Overrides, Place, Problem, Scenario};
use rayon::prelude::*;

pub use self::axis::{Axis, Seeds};
use crate::Error;
use crate::error::require;
use crate::limits::MAX_RUNS;

/// Every combination of some settings' values. The last axis changes fastest, and seeds are last.
#[derive(Clone, Debug)]
pub struct Sweep {
    path: PathBuf,
    overrides: Overrides,
    axes: Vec<Axis>,
    runs: usize,
}

/// One part of a sweep, written `K/N`: every Nth run, from the Kth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    first: usize,
    count: usize,
}

impl Default for Shard {
    /// The whole sweep.
    fn default() -> Self {
        Self { first: 0, count: 1 }
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let numbers = |(k, n): (&str, &str)| k.trim().parse().ok().zip(n.trim().parse().ok());
        let shard = text.split_once('/').and_then(numbers).filter(|(k, n)| (1..=*n).contains(k));
        let usage = || Error::request("this must be K/N, with K from 1 to N, such as 2/4");
        shard.map(|(k, count): (usize, usize)| Self { first: k - 1, count }).ok_or_else(usage)
    }
}

/// One run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Its place in the whole sweep, from 0.
    pub run: usize,
    /// What came of it, or why its values do not make a scenario.
    pub result: Result<Ran, Box<Problem>>,
}

/// What came of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ran {
    /// The expectations that did not hold, in the file's order.
    pub failed: Vec<Unmet>,
    /// The world's checksum after the last tick.
    pub checksum: u64,
}

/// An expectation that did not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unmet {
    /// Which of the file's it is, from 0.
    pub index: usize,
    /// Where it is written.
    pub place: Place,
    /// What it expects, fit for a terminal.
    pub expected: String,
}

/// Two neighbouring values of a setting between which an expectation starts or stops holding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flip<'a> {
    /// The expectation.
    pub expectation: &'a Unmet,
    /// The setting.
    pub key: &'a str,
    /// The value at which it holds.
    pub holds_at: &'a str,
    /// The value at which it fails.
    pub fails_at: &'a str,
    /// For how many combinations of the other settings it flips here.
    pub count: usize,
    /// How many such combinations there are.
    pub out_of: usize,
}

impl Sweep {
    /// A sweep of a file. With no `seeds`, each run has the file's.
    pub fn new(
        path: &Path,
        overrides: Overrides,
        mut axes: Vec<Axis>,
        seeds: Option<Seeds>,
    ) -> Result<Self, Error> {
        let values = seeds.map(|seeds| seeds.0.iter().map(u64::to_string).collect());
        axes.extend(values.map(|values| Axis { key: "seed".to_owned(), values }));
        require(!axes.is_empty(), || "there is nothing to sweep: give --vary or --seeds".into())?;
        for (index, axis) in axes.iter().enumerate() {
            let is_first = axes[..index].iter().all(|other| other.path() != axis.path());
            require(is_first, || format!("`{}` is varied twice", axis.key))?;
        }
        let runs = axes.iter().fold(1usize, |runs, axis| runs.saturating_mul(axis.values.len()));
        require(runs <= MAX_RUNS, || format!("{runs} runs are past the limit of {MAX_RUNS}"))?;
        Ok(Self { path: path.to_owned(), overrides, axes, runs })
    }

    /// What is varied, with `seed` last if it is.
    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    /// How many runs a shard has.
    pub fn runs(&self, shard: Shard) -> usize {
        self.runs.saturating_sub(shard.first).div_ceil(shard.count)
    }

    /// A run's value on each axis.
    pub fn values(&self, run: usize) -> impl Iterator<Item = &str> {
        (0..self.axes.len()).map(move |axis| &*self.axes[axis].values[self.position(run, axis)])
    }

    /// How many runs apart neighbours on an axis are.
    fn stride(&self, axis: usize) -> usize {
        self.axes[axis + 1..].iter().map(|later| later.values.len()).product()
    }

    fn position(&self, run: usize, axis: usize) -> usize {
        run / self.stride(axis) % self.axes[axis].values.len()
    }

    /// Makes a shard's runs on all cores, calling `progress` after each. The rows come in order.
    pub fn run(&self, shard: Shard, progress: impl Fn() + Sync) -> Vec<Row> {
        let runs = (0..self.runs(shard)).into_par_iter().map(|nth| shard.first + nth * shard.count);
        runs.map(|run| Row { run, result: self.play(run) }).inspect(|_| progress()).collect()
    }

    /// What the first valid run among these is warned of, such as a varied key that nothing uses.
    pub fn warnings(&self, rows: &[Row]) -> Vec<Problem> {
        let first = rows.iter().find(|row| row.result.is_ok());
        let scenario = first.and_then(|row| self.load(row.run).ok());
        scenario.map(|scenario| scenario.warnings().to_vec()).unwrap_or_default()
    }

    fn load(&self, run: usize) -> Result<Scenario, Box<Problem>> {
        let settings = self.axes.iter().zip(self.values(run));
        let overrides = settings.fold(self.overrides.clone(), |overrides, (axis, value)| {
            varied(overrides, &format!("{}={value}", axis.key))
        });
        Ok(Scenario::load(&self.path, &overrides)?)
    }

    fn play(&self, run: usize) -> Result<Ran, Box<Problem>> {
        let outcome = crate::check(&self.load(run)?);
        let failed = outcome.failures.into_iter();
        let failed =
            failed.map(|it| Unmet { index: it.index, place: it.place, expected: it.expected });
        Ok(Ran { failed: failed.collect(), checksum: outcome.checksum })
    }

    /// Where each expectation flips, by axis and then by value. Seeds have no order, so no flips.
    pub fn flips<'a>(&'a self, rows: &'a [Row]) -> Vec<Flip<'a>> {
        let ran = |row: &'a Row| Some((row.run, &row.result.as_ref().ok()?.failed));
        let (failed, mut flips): (BTreeMap<_, _>, _) =
            (rows.iter().filter_map(ran).collect(), BTreeMap::new());
        let axes = self.axes.iter().enumerate().filter(|(_, axis)| axis.key != "seed");
        for (index, Axis { key, values }) in axes {
            for (&run, &here) in &failed {
                let position = self.position(run, index);
                let next = failed.get(&(run + self.stride(index)));
                let Some(&next) = next.filter(|_| position + 1 < values.len()) else { continue };
                let sides = [(here, position), (next, position + 1)];
                for [(holding, holds), (failing, fails)] in [sides, [sides[1], sides[0]]] {
                    let is_new = |it: &&Unmet| holding.iter().all(|own| own.index != it.index);
                    for expectation in failing.iter().filter(is_new) {
                        let holds_at = &*values[holds];
                        let fails_at = &*values[fails];
                        let out_of = self.runs / values.len();
                        let flip = Flip { expectation, key, holds_at, fails_at, count: 0, out_of };
                        let place = (index, position, fails, expectation.index);
                        flips.entry(place).or_insert(flip).count += 1;
                    }
                }
            }
        }
        flips.into_values().collect()
    }
}
