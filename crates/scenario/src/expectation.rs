//! What must be true of a run.

use std::ops::RangeInclusive;

use earwitness::Tick;

use crate::claim::{Condition, EventClaim, StateClaim};
use crate::source::Span;
use crate::table::Wanted;

#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    pub(crate) span: Span,
    pub(crate) ticks: RangeInclusive<Tick>,
    /// Within those ticks, it is about only what follows this, which must come.
    pub(crate) after: Option<Condition>,
    /// And only about what precedes this, which must come too.
    pub(crate) before: Option<Condition>,
    pub(crate) claim: Claim,
}

#[derive(Clone, Debug)]
pub(crate) enum Claim {
    Always(StateClaim),
    Sometime(StateClaim),
    /// With how many there must be. By default, at least one.
    Events(EventClaim, Option<Wanted>),
    InOrder(Vec<Condition>),
}
