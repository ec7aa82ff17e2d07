//! Bevy's own threads, lent to the world.

use bevy_tasks::{ComputeTaskPool, TaskPool};
use earwitness::{Job, Workers};

/// [`Workers`] on Bevy's `ComputeTaskPool`. There is only one until the app has made that pool, or if
/// Bevy's `multi_threaded` feature is off.
#[derive(Clone, Copy, Debug, Default)]
pub struct TaskPoolWorkers;

impl Workers for TaskPoolWorkers {
    fn count(&self) -> usize {
        ComputeTaskPool::try_get().map_or(1, |pool| TaskPool::thread_num(pool))
    }

    fn run(&self, jobs: &mut [Job<'_>]) {
        let (Some(pool), Some((own, others))) =
            (ComputeTaskPool::try_get(), jobs.split_first_mut())
        else {
            return;
        };
        pool.scope(|scope| {
            others.iter_mut().for_each(|job| scope.spawn(async move { job.run() }));
            own.run();
        });
    }
}
