//! What a user is told of an expectation that did not hold.

use std::fmt;

use earwitness::{ActorId, Tick};

use crate::Place;

/// An expectation that did not hold. Its text is fit for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// Which of the file's expectations it is, from 0.
    pub index: usize,
    /// Where it is written.
    pub place: Place,
    /// The first tick on which it was wrong, or for an event that did not come, the last of its span.
    pub tick: Tick,
    /// Whom it is about, if anybody: the actor that it names, or that of the event most to the point.
    pub actor: Option<ActorId>,
    /// What was expected, and when.
    pub expected: String,
    /// What happened instead, and when: one line, then any that help to explain it.
    pub found: Vec<String>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: expected {}", self.place, self.expected)?;
        write!(f, "\n{:>6} | {}", self.place.line, self.place.excerpt())?;
        self.found.iter().try_for_each(|line| write!(f, "\n{:>6}   {line}", ""))
    }
}
