//! The awareness meters that watchers have for the actor.

use earwitness::{Scalar, Tick};

/// Into how many grades the search sorts the meters that are above zero.
pub(super) const GRADES: usize = 8;

/// Those that are above zero, in order of track.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Meters(pub(super) Vec<Meter>);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Meter {
    pub(super) track: usize,
    pub(super) level: Scalar,
    /// When it left zero.
    pub(super) since: Tick,
}

impl Meters {
    pub(super) fn of(&self, track: usize) -> Option<&Meter> {
        self.0.iter().find(|meter| meter.track == track)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn total(&self) -> Scalar {
        self.0.iter().fold(Scalar::ZERO, |sum, meter| sum + meter.level)
    }

    /// How near the fullest is to a limit: 0 if all are empty, and otherwise 1 to [`GRADES`].
    pub(super) fn grade(&self, limit: Scalar) -> usize {
        let fullest = self.0.iter().map(|meter| meter.level).max();
        let grade = |level: Scalar| (level / limit * Scalar::from_int(GRADES as i32)).ceil();
        fullest.map_or(0, |level| (grade(level) as usize).clamp(1, GRADES))
    }
}
