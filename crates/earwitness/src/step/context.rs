//! What is the same throughout a tick.

use earwitness_core::Tick;

use crate::rules::Rulebook;
use crate::workers::Crew;
use crate::{Subscription, Tracing};

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) rules: &'a Rulebook,
    pub(crate) seed: u64,
    pub(crate) tracing: Tracing,
    pub(crate) subscription: Subscription,
    pub(crate) crew: Crew<'a>,
    pub(crate) now: Tick,
}
