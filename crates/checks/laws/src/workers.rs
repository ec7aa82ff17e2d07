//! Workers that are as awkward as the trait allows, with no threads.

use std::sync::Arc;

use earwitness::{Job, Workers};

use crate::dice::Dice;

/// Takes the smallest of jobs, runs them in a shuffled order, and now and then leaves one out.
pub(crate) struct Shuffler {
    count: usize,
    seed: u64,
}

impl Shuffler {
    pub(crate) fn lend(count: usize, seed: u64) -> Option<Arc<dyn Workers>> {
        Some(Arc::new(Self { count, seed }))
    }
}

impl Workers for Shuffler {
    fn count(&self) -> usize {
        self.count
    }

    fn run(&self, jobs: &mut [Job<'_>]) {
        assert!((2..=self.count).contains(&jobs.len()));
        let dice = &mut Dice::new(self.seed, "jobs");
        dice.shuffle(jobs);
        jobs.iter_mut().skip(dice.one_in(5).into()).for_each(Job::run);
    }

    fn least_job(&self) -> u32 {
        0
    }
}
