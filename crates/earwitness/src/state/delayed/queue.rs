//! A queue of delayed evidence, in pages that snapshots share.
//!
//! Evidence does not change while it waits, and is most of a busy world's state. So a snapshot copies
//! a pointer for each full page, and only the last few pieces themselves.

use alloc::collections::VecDeque;
use alloc::sync::Arc;
use alloc::vec::Vec;

use earwitness_core::internal::store::summand;

use super::DelayedEvidence;

const PAGE: usize = 16;
/// A pool of more pages than this is let go once it is nearly all spare.
const MOST_IDLE_PAGES: usize = 4_096;

pub(super) type Page = [DelayedEvidence; PAGE];

#[derive(Debug, Default)]
pub(super) struct Queue {
    pages: VecDeque<Arc<Page>>,
    /// How much of the first page has left the queue.
    gone: usize,
    /// The newest, which are too few for a page.
    rest: VecDeque<DelayedEvidence>,
    pub(super) hash: Option<QueueHash>,
}

impl Queue {
    pub(super) fn iter(&self) -> impl Iterator<Item = &DelayedEvidence> {
        self.pages.iter().flat_map(|page| page.iter()).skip(self.gone).chain(&self.rest)
    }

    #[inline]
    pub(super) fn front(&self) -> Option<&DelayedEvidence> {
        self.pages.front().map(|page| &page[self.gone]).or(self.rest.front())
    }

    #[inline]
    pub(super) fn push(&mut self, item: DelayedEvidence, pool: &mut Pool) {
        self.hash.iter_mut().for_each(|hash| hash.push(&item));
        self.rest.push_back(item);
        if self.rest.len() == PAGE {
            self.pages.push_back(pool.page_of(self.rest.make_contiguous()));
            self.rest.clear();
        }
    }

    /// Drops the [`front`](Self::front).
    #[inline]
    pub(super) fn pop(&mut self) {
        self.hash = self.hash.and_then(|hash| Some(hash.without_first(self.front()?)));
        if self.pages.is_empty() {
            self.rest.pop_front();
        } else if self.gone + 1 < PAGE {
            self.gone += 1;
        } else {
            self.pages.pop_front();
            self.gone = 0;
        }
    }

    pub(super) fn copy_from(&mut self, source: &Self) {
        self.pages.clear();
        self.pages.extend(source.pages.iter().cloned());
        self.gone = source.gone;
        self.rest.clear();
        // Whatever it holds now, so that no later copy allocates.
        self.rest.reserve(PAGE);
        self.rest.extend(&source.rest);
        self.hash = source.hash;
    }

    pub(super) fn fresh_hash(&self) -> QueueHash {
        let mut hash = QueueHash { sum: 0, weight: 1 };
        self.iter().for_each(|item| hash.push(item));
        hash
    }
}

/// The sum of each item's hash times a power of `BASE` for its place, so that order counts.
#[derive(Clone, Copy, Debug)]
pub(super) struct QueueHash {
    pub(super) sum: u64,
    /// That of the next item to come.
    weight: u64,
}

impl QueueHash {
    const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
    const INVERSE: u64 = 0xF1DE_83E1_9937_733D;

    fn push(&mut self, item: &DelayedEvidence) {
        self.sum = self.sum.wrapping_add(summand(item).wrapping_mul(self.weight));
        self.weight = self.weight.wrapping_mul(Self::BASE);
    }

    fn without_first(self, item: &DelayedEvidence) -> Self {
        let sum = self.sum.wrapping_sub(summand(item)).wrapping_mul(Self::INVERSE);
        Self { sum, weight: self.weight.wrapping_mul(Self::INVERSE) }
    }
}

const _: () = assert!(QueueHash::BASE.wrapping_mul(QueueHash::INVERSE) == 1);

/// Every page that a world has filled. One is used again once no queue or snapshot holds it.
#[derive(Debug, Default)]
pub(super) struct Pool {
    lent: Vec<Arc<Page>>,
    spare: Vec<Arc<Page>>,
}

impl Pool {
    pub(super) fn for_items(count: usize) -> Self {
        Self { lent: Vec::new(), spare: (0..count / PAGE).map(|_| Arc::default()).collect() }
    }

    fn page_of(&mut self, items: &[DelayedEvidence]) -> Arc<Page> {
        if self.spare.is_empty() {
            self.restock();
        }
        let mut page = self.spare.pop().expect("it has just been restocked");
        Arc::make_mut(&mut page).copy_from_slice(items);
        self.lent.push(page.clone());
        page
    }

    /// Leaves enough to spare that looking over every page is rare.
    #[cold]
    fn restock(&mut self) {
        self.spare.extend(self.lent.extract_if(.., |page| Arc::strong_count(page) == 1));
        if self.spare.len() <= self.lent.len() / 16 {
            self.spare.resize_with(self.lent.len() / 4 + 1, Arc::default);
            self.lent.reserve_exact(self.spare.len());
            self.spare.reserve_exact(self.lent.len());
        }
    }

    /// Gives back the memory that a crowd's alarm took, once `waiting` pieces are all that is left.
    pub(super) fn shrink(&mut self, waiting: usize) {
        if self.lent.len() + self.spare.len() > MOST_IDLE_PAGES.max(waiting) {
            *self = Self::default();
        }
    }
}
