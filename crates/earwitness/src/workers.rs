//! Threads that the host lends to a step.

use core::fmt;

use crate::limits::MAX_WORKERS;

/// A game's own threads, or a pool such as `earwitness-rayon`'s. Give it to
/// [`World::set_workers`](crate::World::set_workers).
///
/// A step gives the same bits with any number of workers, whatever order their jobs run in.
///
/// ```
/// # use earwitness::{Job, Workers};
/// struct Threads(usize);
///
/// impl Workers for Threads {
///     fn count(&self) -> usize {
///         self.0
///     }
///
///     fn run(&self, jobs: &mut [Job<'_>]) {
///         std::thread::scope(|scope| {
///             for job in jobs {
///                 scope.spawn(|| job.run());
///             }
///         });
///     }
/// }
/// ```
pub trait Workers: Send + Sync {
    /// How many jobs can run at once, with the calling thread's. No more than
    /// [`MAX_WORKERS`](crate::limits::MAX_WORKERS) are used.
    fn count(&self) -> usize;

    /// Runs each job, on any thread and in any order, and returns when all have finished. No job
    /// waits for another. The step runs any that is left out.
    fn run(&self, jobs: &mut [Job<'_>]);

    /// The least work that is worth handing to another thread, in about microseconds. A phase with
    /// less than two such jobs stays on the calling thread.
    fn least_job(&self) -> u32 {
        50
    }
}

/// A share of one phase of a step.
pub struct Job<'a>(Option<&'a mut (dyn FnMut() + Send)>);

impl Job<'_> {
    /// Does the work. A second call does nothing.
    pub fn run(&mut self) {
        if let Some(work) = self.0.take() {
            work();
        }
    }
}

impl fmt::Debug for Job<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("is_done", &self.0.is_none()).finish()
    }
}

/// The workers that a step has, if any, and the ways to share work among them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Crew<'a>(pub(crate) Option<&'a dyn Workers>);

impl Crew<'_> {
    /// Into how many jobs to split some work, which is given in about nanoseconds if it matters.
    #[inline]
    pub(crate) fn jobs_for(self, work: impl FnOnce() -> u64) -> usize {
        let Some(workers) = self.0 else { return 1 };
        let most = workers.count().clamp(1, MAX_WORKERS) as u64;
        (work() / (1_000 * u64::from(workers.least_job())).max(1)).clamp(1, most) as usize
    }

    /// Does `work` on each share, of which there are no more than [`jobs_for`](Self::jobs_for) said.
    pub(crate) fn run<Share: Send>(
        self,
        mut shares: impl ExactSizeIterator<Item = Share>,
        work: impl Fn(Share) + Sync,
    ) {
        let count = shares.len();
        let Some(workers) = self.0.filter(|_| count > 1) else { return shares.for_each(work) };
        let work = &work;
        let mut closures: [_; MAX_WORKERS] = core::array::from_fn(|_| {
            let mut share = shares.next();
            move || share.take().into_iter().for_each(work)
        });
        let mut jobs = closures.each_mut().map(|closure| Job(Some(closure)));
        workers.run(&mut jobs[..count]);
        jobs[..count].iter_mut().for_each(Job::run);
    }
}
