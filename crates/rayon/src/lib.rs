//! Threads from `rayon` for the steps of an Earwitness world.
//!
//! ```
//! use std::sync::Arc;
//!
//! use earwitness::{Level, Rules, World};
//! use earwitness_rayon::RayonWorkers;
//!
//! let mut world = World::new(Rules::default(), Level::default(), 0)?;
//! world.set_workers(Some(Arc::new(RayonWorkers::new(4)?)));
//! world.step(&[]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::{Duration, Instant};

use earwitness::limits::MAX_WORKERS;
use earwitness::{Job, Workers};
pub use rayon_core::ThreadPoolBuildError;
use rayon_core::{Scope, ThreadPool, ThreadPoolBuilder, Yield};

/// How long a thread looks out for more work before it sleeps. The phases of a step follow each other
/// more closely than that, and waking a thread can take longer than its job.
const PATIENCE: Duration = Duration::from_micros(400);

/// [`Workers`] on a `rayon` pool. The thread that steps takes a share of the work too.
#[derive(Debug)]
pub struct RayonWorkers {
    /// `None` for the global pool.
    pool: Option<ThreadPool>,
    count: usize,
    /// For each thread of its own pool, whether it is looking out for work.
    is_awake: Arc<[AtomicBool]>,
}

impl RayonWorkers {
    /// `count` workers, from 1 to [`MAX_WORKERS`]: the thread that steps, and a new pool for the rest.
    /// They stay awake for 0.4 ms after each job.
    ///
    /// # Errors
    ///
    /// If the system cannot start the threads.
    pub fn new(count: usize) -> Result<Self, ThreadPoolBuildError> {
        let count = count.clamp(1, MAX_WORKERS);
        let named = ThreadPoolBuilder::new().thread_name(|index| format!("earwitness {index}"));
        let pool = (count > 1).then(|| named.num_threads(count - 1).build()).transpose()?;
        Ok(Self { pool, count, is_awake: (1..count).map(|_| AtomicBool::new(false)).collect() })
    }

    /// As many workers as the global pool has, shared with all else that uses it.
    pub fn global() -> Self {
        Self { pool: None, count: rayon_core::current_num_threads(), is_awake: Arc::default() }
    }

    fn run_in<'a>(&'a self, scope: &Scope<'a>, jobs: &'a mut [Job<'_>], left: &'a AtomicUsize) {
        let Some((own, others)) = jobs.split_first_mut() else { return };
        left.store(others.len(), Relaxed);
        for job in others {
            scope.spawn(move |_| {
                job.run();
                left.fetch_sub(1, Release);
                self.stay_awake();
            });
        }
        own.run();
        let start = Instant::now();
        while self.pool.is_some() && left.load(Acquire) > 0 && start.elapsed() < PATIENCE {
            std::thread::yield_now();
        }
    }

    /// Has the calling thread look out for work, once its job in hand is done.
    fn stay_awake(&self) {
        let own = self.pool.as_ref().and_then(ThreadPool::current_thread_index);
        let Some(thread) = own.filter(|&thread| !self.is_awake[thread].swap(true, Relaxed)) else {
            return;
        };
        let is_awake = self.is_awake.clone();
        rayon_core::spawn(move || {
            let mut latest = Instant::now();
            while latest.elapsed() < PATIENCE {
                match rayon_core::yield_now() {
                    Some(Yield::Executed) => latest = Instant::now(),
                    _ => std::thread::yield_now(),
                }
            }
            is_awake[thread].store(false, Relaxed);
        });
    }
}

impl Workers for RayonWorkers {
    fn count(&self) -> usize {
        self.count
    }

    fn run(&self, jobs: &mut [Job<'_>]) {
        let left = AtomicUsize::new(0);
        match &self.pool {
            Some(pool) => pool.in_place_scope(|scope| self.run_in(scope, jobs, &left)),
            None => rayon_core::in_place_scope(|scope| self.run_in(scope, jobs, &left)),
        }
    }
}
