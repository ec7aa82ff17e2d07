//! Threads for a step. The results are the same with any number of them.

use std::ffi::c_void;
use std::sync::{Arc, Mutex};

use earwitness::limits::MAX_WORKERS;
use earwitness::{Job, Workers};
use earwitness_rayon::RayonWorkers;

use crate::memory::{Growable, read_struct};
use crate::{CallError, CallResult, EwStatus, EwWorld, call};

/// The game's own job system. It must last until the world is destroyed or given other workers.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct EwWorkers {
    /// Passed to the callback.
    pub context: *mut c_void,
    /// Calls `ew_job_run` with `jobs` and each index below `count`, on any threads and in any order,
    /// and returns when all those calls have. No job waits for another, and the step runs any that is
    /// left out. It is called on the stepping thread, and must not throw, jump out or use that world.
    pub run: Option<unsafe extern "C" fn(context: *mut c_void, jobs: *mut c_void, count: usize)>,
    /// How many jobs can run at once, with the stepping thread's: 1 to 32.
    pub count: usize,
}

unsafe impl Growable for EwWorkers {
    const FIRST_SIZE: usize = 3 * size_of::<usize>();
}

/// An `EwWorkers` that has its callback.
struct HostWorkers {
    context: *mut c_void,
    run: unsafe extern "C" fn(*mut c_void, *mut c_void, usize),
    count: usize,
}

// The context only goes back to the game, on whichever thread the game steps.
unsafe impl Send for HostWorkers {}
unsafe impl Sync for HostWorkers {}

/// The locks make a repeated index harmless, and carry a panic back to the step.
type Jobs<'a, 'work> = Vec<Mutex<&'a mut Job<'work>>>;

impl Workers for HostWorkers {
    fn count(&self) -> usize {
        self.count
    }

    fn run(&self, jobs: &mut [Job<'_>]) {
        let jobs: Jobs<'_, '_> = jobs.iter_mut().map(Mutex::new).collect();
        unsafe { (self.run)(self.context, (&raw const jobs).cast_mut().cast(), jobs.len()) };
        assert!(!jobs.iter().any(Mutex::is_poisoned), "a job failed on another thread");
    }
}

/// Shares later steps among this many threads, from 1 to 32: the one that steps, and a pool of the
/// world's own. It helps with thousands of listeners, and does little for 50.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_set_threads(world: EwWorld, count: u32) -> EwStatus {
    call(|| {
        let count = checked_count(count as usize)?;
        let pool = (count > 1).then(|| RayonWorkers::new(count)).transpose();
        let pool =
            pool.map_err(|why| CallError::argument("count", format_args!("is too many: {why}")))?;
        world.change(|game| game.set_workers(pool.map(|pool| Arc::new(pool) as _)))
    })
}

/// The same among the game's own threads. `ew_world_set_threads` with 1 takes them back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_set_workers(
    world: EwWorld,
    workers: *const EwWorkers,
    size: usize,
) -> EwStatus {
    call(|| {
        let EwWorkers { context, run, count } = unsafe { read_struct(workers, size, "workers") }?;
        let run = run.ok_or_else(|| CallError::argument("workers", "needs `run`"))?;
        let workers = HostWorkers { context, run, count: checked_count(count)? };
        world.change(|game| game.set_workers(Some(Arc::new(workers))))
    })
}

/// Does one job, while the `run` callback that was given `jobs` has not returned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_job_run(jobs: *mut c_void, index: usize) -> EwStatus {
    call(|| {
        let jobs = unsafe { jobs.cast::<Jobs<'_, '_>>().as_ref() };
        let job = jobs.and_then(|jobs| jobs.get(index));
        let job = job.ok_or_else(|| CallError::argument("index", "is not that of a job"))?;
        if let Ok(mut job) = job.lock() {
            job.run();
        }
        Ok(())
    })
}

fn checked_count(count: usize) -> CallResult<usize> {
    let problem = format_args!("is {count}, but must be from 1 to {MAX_WORKERS}");
    if (1..=MAX_WORKERS).contains(&count) {
        Ok(count)
    } else {
        Err(CallError::argument("count", problem))
    }
}
