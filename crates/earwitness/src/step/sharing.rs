//! Gathering from many sources at once, with the same result as from one after another.

use alloc::vec::Vec;

use crate::space::Space;
use crate::workers::Crew;

/// A job stops once it holds this many results, and leaves the rest of its share to the calling thread.
const MOST_GATHERED: usize = 1 << 16;

/// One job's scratch space, apart in the cache from the next job's.
#[derive(Debug, Default)]
#[repr(align(128))]
pub(super) struct Slot<W> {
    pub(super) worker: W,
    /// The sources that it has yet to gather from.
    left: [usize; 2],
}

/// The first `count` slots, which are made if need be.
pub(super) fn slots<W: Default>(slots: &mut Vec<Slot<W>>, count: usize) -> &mut [Slot<W>] {
    if slots.len() < count {
        slots.resize_with(count, Slot::default);
    }
    &mut slots[..count]
}

/// A pass over some sources, such as the noises.
pub(super) trait Pass: Sync {
    /// What the pass may change of a source.
    type Source: Send;
    type Worker: Default + Send;

    /// About the nanoseconds that a source will take.
    fn cost(&self, index: usize) -> u64;

    /// Adds a source's results to a worker's, and says how many that now holds.
    fn gather(
        &self,
        space: Space<'_>,
        index: usize,
        source: &mut Self::Source,
        worker: &mut Self::Worker,
    ) -> usize;

    /// Takes all of a worker's results. It must change nothing that `gather` reads.
    fn commit(&mut self, worker: &mut Self::Worker);
}

/// Gathers from each source, and commits in the order of the sources.
pub(super) fn run<P: Pass>(
    pass: &mut P,
    crew: Crew<'_>,
    space: Space<'_>,
    sources: &mut [P::Source],
    workers: &mut Vec<Slot<P::Worker>>,
) {
    let count = sources.len();
    let mut work = 0;
    // A game's own geometry is asked only on the game's own thread.
    let crew = if space.is_hosted() || count < 2 { Crew::default() } else { crew };
    let jobs = crew.jobs_for(|| {
        work = (0..count).map(|index| pass.cost(index)).sum();
        work
    });
    let slots = slots(workers, jobs);
    if jobs == 1 {
        slots[0].left = [0, count];
    } else {
        share_out(pass, work, count, slots);
        let (pass, level) = (&*pass, space.level());
        let mut rest = &mut *sources;
        let shares = slots.iter_mut().map(|slot| {
            let own = rest.split_off_mut(..slot.left[1] - slot.left[0]);
            (slot, own.expect("the shares add up to the sources"))
        });
        crew.run(shares, |(Slot { worker, left }, own)| {
            for source in own {
                let held = pass.gather(Space::of(level), left[0], source, worker);
                left[0] += 1;
                if held >= MOST_GATHERED {
                    return;
                }
            }
        });
    }
    for Slot { worker, left } in slots {
        pass.commit(worker);
        for (index, source) in (left[0]..).zip(&mut sources[left[0]..left[1]]) {
            if pass.gather(space, index, source, worker) > 0 {
                pass.commit(worker);
            }
        }
    }
}

/// Gives each slot a run of sources, with about the same part of the work.
fn share_out<P: Pass>(pass: &P, work: u64, count: usize, slots: &mut [Slot<P::Worker>]) {
    let jobs = slots.len() as u64;
    let mut next = 0;
    let mut done = 0;
    for (slot, job) in slots.iter_mut().zip(1..) {
        let first = next;
        while next < count && (job == jobs || (done + pass.cost(next) / 2) * jobs < work * job) {
            done += pass.cost(next);
            next += 1;
        }
        slot.left = [first, next];
    }
}
