//! The latest bakes of this process, so that a level which is loaded again is not baked again.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, OnceLock};

use earwitness::{Bake, BakeError, BakeProgress, LevelPlan};
use earwitness_core::internal::store::checksum;

/// Enough for a replay and its retuning, or for the few levels that a sweep has in hand.
const MOST_KEPT: usize = 4;

/// The last to be used is first.
static KEPT: Mutex<VecDeque<Bake>> = Mutex::new(VecDeque::new());
/// Threads that load one mesh share one of these, and so wait for the first one's bake.
static TURNS: [Mutex<()>; 64] = [const { Mutex::new(()) }; 64];
static WATCHER: OnceLock<fn() -> BakeWatcher> = OnceLock::new();

/// Is told how one bake is going, and is dropped when that ends.
pub type BakeWatcher = Box<dyn FnMut(BakeProgress)>;

/// Has `watch` called as each bake for a file begins. Only a process's first call counts.
pub fn watch_bakes(watch: fn() -> BakeWatcher) {
    WATCHER.get_or_init(|| watch);
}

fn kept() -> MutexGuard<'static, VecDeque<Bake>> {
    KEPT.lock().expect("nothing panics while it is locked")
}

pub(crate) fn keep(bake: &Bake) {
    let own = bake.checksum();
    let mut kept = kept();
    kept.retain(|other| other.checksum() != own);
    kept.push_front(bake.clone());
    kept.truncate(MOST_KEPT);
}

/// One that is kept and fits, or else a new one.
pub(crate) fn bake_for(plan: &LevelPlan) -> Result<Bake, BakeError> {
    let mesh = plan.mesh.as_ref().map_or(0, checksum);
    let _turn = TURNS[(mesh % TURNS.len() as u64) as usize].lock();
    let candidates = kept().clone();
    let bake =
        candidates.into_iter().find(|bake| bake.fits(plan)).map_or_else(|| fresh(plan), Ok)?;
    keep(&bake);
    Ok(bake)
}

fn fresh(plan: &LevelPlan) -> Result<Bake, BakeError> {
    let mut watcher = WATCHER.get().map(|watch| watch());
    Bake::new(plan, &mut |progress| {
        watcher.iter_mut().for_each(|watcher| watcher(progress));
        ControlFlow::Continue(())
    })
}
