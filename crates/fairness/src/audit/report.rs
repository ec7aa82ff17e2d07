//! What an audit finds.

use std::fmt;
use std::str::FromStr;

use earwitness::{ActorId, Scalar, Vec3};
use earwitness_scenario::Scenario;
use earwitness_text::printable;

use super::Request;
use crate::Error;

/// What came of an audit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The faults, in order of kind.
    pub findings: Vec<Finding>,
    /// What would be faults, had they not been meant.
    pub accepted: Vec<Finding>,
    /// How many NPCs took part.
    pub npcs: usize,
    /// How many intruders were sent. With no hunter to meet them, none is.
    pub intruders: u32,
    /// For how long the level was watched with no intruder in it.
    pub calm_seconds: Scalar,
}

/// The kinds of [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Fault {
    /// A patroller never gets to one of its stops.
    UnreachableStop,
    /// A hunter stands where it should move, or never goes back to its duty.
    Stuck,
    /// A hunter goes back and forth, and gets nowhere.
    Dithering,
    /// An intruder is seen there, but can never be reached.
    Perch,
    /// Nobody ever sees or hears an area.
    Unwatched,
}

impl Fault {
    /// Every kind.
    pub const ALL: &[Self] =
        &[Self::UnreachableStop, Self::Stuck, Self::Dithering, Self::Perch, Self::Unwatched];

    /// What JSON and files call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::UnreachableStop => "unreachable_stop",
            Self::Stuck => "stuck",
            Self::Dithering => "dithering",
            Self::Perch => "perch",
            Self::Unwatched => "unwatched",
        }
    }
}

impl FromStr for Fault {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::ALL.iter().find(|fault| fault.name() == name).copied();
        known.ok_or_else(|| Error::unknown("fault", name, Self::ALL.iter().map(|it| it.name())))
    }
}

/// One fault, with a run that shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind.
    pub fault: Fault,
    /// The guard that it is about, or the first to spot an intruder on a perch.
    pub actor: Option<ActorId>,
    /// Where.
    pub at: Vec3,
    /// What is wrong, with the numbers. Fit for a terminal.
    pub message: String,
    /// The place of the request's that makes it no fault, if one does.
    pub accepted: Option<Vec3>,
    /// A run whose expectations hold because of the fault.
    pub scenario: Scenario,
}

impl Finding {
    pub(super) fn new(fault: Fault, at: Vec3, message: &str, scenario: Scenario) -> Self {
        Self { fault, actor: None, at, message: printable(message), accepted: None, scenario }
    }

    /// The finding as one about a guard.
    pub(super) fn about(self, actor: ActorId, request: &Request) -> Self {
        let accepted = request.accepts_near(self.at);
        Self { actor: Some(actor), accepted, ..self }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.fault.name().replace('_', " "), self.message)
    }
}
