//! How far a bake has come.

use core::fmt;
use core::ops::ControlFlow;

use earwitness_core::Scalar;

use super::BakeError;

/// What a bake is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BakeStage {
    /// Finding where walkers can stand and go.
    Walking,
    /// Finding the mesh's edges.
    Edges,
    /// Putting points for sound above its floors.
    Floors,
    /// Choosing the corners that sound bends round.
    Corners,
    /// Looking for narrow passages.
    Passages,
    /// Leaving out the points that are least used, where there are very many.
    Crowds,
    /// Choosing the corners round doors and breakable pieces.
    Doors,
    /// Joining the points.
    Paths,
    /// Joining them through doors and pieces.
    Doorways,
    /// Finding which paths lead on from each other.
    Turns,
}

impl BakeStage {
    /// The hundredths of a typical bake at which it starts and ends, and what to call it.
    fn row(self) -> ([i32; 2], &'static str) {
        match self {
            Self::Walking => ([0, 15], "ground to walk on"),
            Self::Edges => ([15, 20], "edges"),
            Self::Floors => ([20, 22], "floors"),
            Self::Corners => ([22, 48], "corners"),
            Self::Passages => ([48, 60], "narrow passages"),
            Self::Crowds => ([60, 66], "crowded places"),
            Self::Doors => ([66, 68], "doors"),
            Self::Paths => ([68, 88], "paths for sound"),
            Self::Doorways => ([88, 92], "paths through doors"),
            Self::Turns => ([92, 100], "turns between paths"),
        }
    }
}

impl fmt::Display for BakeStage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.row().1)
    }
}

/// How far a bake has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BakeProgress {
    /// What it is doing.
    pub stage: BakeStage,
    /// About how much of the whole is done. It never falls, and ends at 1.
    pub share: Scalar,
}

/// Tells the caller of a bake how far it has come.
pub(crate) struct Reporter<'a> {
    tell: &'a mut dyn FnMut(BakeProgress) -> ControlFlow<()>,
    share: Scalar,
    calls: u32,
}

impl<'a> Reporter<'a> {
    pub(crate) fn new(tell: &'a mut dyn FnMut(BakeProgress) -> ControlFlow<()>) -> Self {
        Self { tell, share: Scalar::ZERO, calls: 0 }
    }

    /// Says that `done` of a stage's `total` steps are over. It fails if the caller stops the bake.
    pub(crate) fn report(
        &mut self,
        stage: BakeStage,
        done: usize,
        total: usize,
    ) -> Result<(), BakeError> {
        let [start, end] = stage.row().0.map(|hundredths| Scalar::ratio(hundredths, 100));
        let thousandths = done.min(total) as u64 * 1_000 / total.max(1) as u64;
        self.share = self.share.max(start.lerp(end, Scalar::ratio(thousandths as i32, 1_000)));
        match (self.tell)(BakeProgress { stage, share: self.share }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(BakeError::Cancelled),
        }
    }

    /// The same from a loop of small steps, most of which go unreported.
    #[inline]
    pub(crate) fn report_often(
        &mut self,
        stage: BakeStage,
        done: usize,
        total: usize,
    ) -> Result<(), BakeError> {
        self.calls = self.calls.wrapping_add(1);
        if self.calls.is_multiple_of(128) { self.report(stage, done, total) } else { Ok(()) }
    }

    pub(crate) fn finish(&mut self) -> Result<(), BakeError> {
        self.share = Scalar::ONE;
        self.report(BakeStage::Turns, 1, 1)
    }
}
