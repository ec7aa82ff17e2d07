//! Work that is kept from call to call, and can never be stale.
//!
//! Work starts from a grid and a question, and has nothing else to read. It is kept under all of
//! both, so nobody has to judge which parts of a cell matter to it.

use super::Grid;

/// Stands for everything in a grid. Grids with one revision answer every question alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GridRevision {
    plan: u64,
    cells: u64,
}

impl Grid {
    #[inline]
    pub(crate) fn revision(&self) -> GridRevision {
        // Named in full, so that a new field must be accounted for. The last two follow from the cells.
        let Self { layout, cells, regions: _, walk_version: _ } = self;
        GridRevision { plan: layout.checksum, cells: cells.hash() }
    }
}

/// Work on a question about a grid, which may be done a little at a time.
pub(crate) trait Work {
    type Question: Copy + PartialEq;

    /// Forgets all that it has found, though it may keep its memory.
    fn restart(&mut self, grid: &Grid, question: Self::Question);
}

/// Work that can be reached only by naming what it is for.
#[derive(Clone)]
pub(crate) struct Cached<W: Work> {
    key: Option<(GridRevision, W::Question)>,
    work: W,
}

impl<W: Work + Default> Default for Cached<W> {
    fn default() -> Self {
        Self::new(W::default())
    }
}

impl<W: Work> Cached<W> {
    pub(crate) fn new(work: W) -> Self {
        Self { key: None, work }
    }

    /// The work as it was left, or restarted if it was for anything else.
    #[inline]
    pub(crate) fn get(&mut self, grid: &Grid, question: W::Question) -> &mut W {
        let key = Some((grid.revision(), question));
        if self.key != key {
            self.key = key;
            self.work.restart(grid, question);
        }
        &mut self.work
    }
}
