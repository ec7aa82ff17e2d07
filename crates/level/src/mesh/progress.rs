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
    /// Finding the corners that sound bends round.
    Corners,
    /// Joining them.
    Paths,
    /// Joining them through doors and breakable pieces.
    Doors,
}

impl BakeStage {
    /// The hundredths of a typical bake at which it starts and ends.
    fn span(self) -> [i32; 2] {
        match self {
            Self::Walking => [0, 15],
            Self::Corners => [15, 55],
            Self::Paths => [55, 90],
            Self::Doors => [90, 100],
        }
    }
}

impl fmt::Display for BakeStage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Walking => "ground to walk on",
            Self::Corners => "corners for sound",
            Self::Paths => "paths for sound",
            Self::Doors => "doors and pieces",
        })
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
}

impl<'a> Reporter<'a> {
    pub(crate) fn new(tell: &'a mut dyn FnMut(BakeProgress) -> ControlFlow<()>) -> Self {
        Self { tell, share: Scalar::ZERO }
    }

    /// Says that `done` of a stage's `total` steps are over. It fails if the caller stops the bake.
    pub(crate) fn report(
        &mut self,
        stage: BakeStage,
        done: usize,
        total: usize,
    ) -> Result<(), BakeError> {
        let [start, end] = stage.span().map(|hundredths| Scalar::ratio(hundredths, 100));
        let thousandths = done.min(total) as u64 * 1_000 / total.max(1) as u64;
        self.share = self.share.max(start.lerp(end, Scalar::ratio(thousandths as i32, 1_000)));
        match (self.tell)(BakeProgress { stage, share: self.share }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(BakeError::Cancelled),
        }
    }

    pub(crate) fn finish(&mut self) -> Result<(), BakeError> {
        self.share = Scalar::ONE;
        self.report(BakeStage::Doors, 1, 1)
    }
}
