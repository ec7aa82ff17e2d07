//! A bake on a thread of its own. It can take seconds, which is too long to hold one of a pool's.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};

use earwitness::{Bake, BakeError, BakeProgress};
use earwitness_adapter::LevelBuilder;
use earwitness_scenario::Tuning;

type Progress = Mutex<Option<BakeProgress>>;

/// What to bake.
#[derive(Clone, Debug)]
pub(super) struct Order {
    pub(super) builder: LevelBuilder,
    pub(super) stored: Option<Vec<u8>>,
}

/// Dropping it stops the bake.
#[derive(Debug)]
pub(super) struct Job {
    order: Arc<Order>,
    progress: Arc<Progress>,
    /// None where there are no threads, as in a browser.
    thread: Option<JoinHandle<Result<Tuning, BakeError>>>,
}

impl Job {
    pub(super) fn start(order: Order) -> Self {
        let order = Arc::new(order);
        let progress = Arc::default();
        let work = {
            let order = order.clone();
            let progress = Arc::downgrade(&progress);
            move || order.carry_out(&progress)
        };
        let thread = thread::Builder::new().name("earwitness bake".to_owned()).spawn(work).ok();
        Self { order, progress, thread }
    }

    pub(super) fn progress(&self) -> Option<BakeProgress> {
        *lock(&self.progress)
    }

    /// The result, if it is ready. With no thread, this call does all the work.
    pub(super) fn finish(&mut self) -> Option<Result<Tuning, BakeError>> {
        if self.thread.is_none() {
            return Some(self.order.carry_out(&Arc::downgrade(&self.progress)));
        }
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl Order {
    fn carry_out(&self, progress: &Weak<Progress>) -> Result<Tuning, BakeError> {
        if let Some(stored) = &self.stored {
            match Bake::from_bytes(stored).and_then(|bake| self.builder.with_bake(&bake)) {
                Err(why @ (BakeError::Unreadable(_) | BakeError::OtherLevel)) => {
                    log::warn!("the level is baked afresh, since {why}");
                }
                result => return result,
            }
        }
        self.builder.build(&mut |now| {
            let Some(progress) = progress.upgrade() else { return ControlFlow::Break(()) };
            *lock(&progress) = Some(now);
            ControlFlow::Continue(())
        })
    }
}

fn lock(progress: &Progress) -> MutexGuard<'_, Option<BakeProgress>> {
    progress.lock().unwrap_or_else(PoisonError::into_inner)
}
