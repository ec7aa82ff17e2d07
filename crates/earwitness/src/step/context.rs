//! What is the same throughout a tick.

use earwitness_core::Tick;

use crate::Tracing;
use crate::rules::Rulebook;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) rules: &'a Rulebook,
    pub(crate) seed: u64,
    pub(crate) tracing: Tracing,
    pub(crate) now: Tick,
}

/// Compiles only if several workers could share these inputs, each with a worker of its own.
pub(super) const fn assert_parallel<Inputs: Sync, Worker: Send>() {}
