//! The noise of a move, whether the game made it or a hunter did.

use earwitness_core::{Scalar, Tick};

use super::output::Output;
use crate::Rejection;
use crate::limits::MAX_FOOTSTEPS;
use crate::state::{Body, DueNoise, DueNoises};

/// Ground that a body has just covered on foot.
pub(super) struct Walk {
    pub(super) metres: Scalar,
    /// The tick that the move counts on.
    pub(super) tick: Tick,
    /// Whether an NPC walked of its own accord.
    pub(super) is_reaction: bool,
}

/// Queues a footstep for each stride that a walk completed.
#[inline]
pub(super) fn take_steps(body: &mut Body, walk: Walk, due: &mut DueNoises, output: &mut Output) {
    let strides = body.stride(walk.metres);
    let Some(footsteps) = body.footsteps else { return };
    if strides > MAX_FOOTSTEPS {
        output.reject(Rejection::FootstepLimit, Some(body.id()));
    }
    // A lone step is where the body is. Several in one long tick are each where its stride ended.
    let count = strides.min(MAX_FOOTSTEPS);
    let overshoot = if count > 1 { body.walked.max(Scalar::ZERO) } else { Scalar::ZERO };
    for later in (0..count).rev() {
        let behind = overshoot + footsteps.stride * Scalar::from_int(later as i32);
        let share = (behind / walk.metres).clamp_unit();
        due.push(DueNoise {
            owner: body.id(),
            sound: footsteps.sound,
            origin: body.position.lerp(body.came_from(walk.tick), share),
            is_reaction: walk.is_reaction,
            surface: body.surface,
        });
    }
}
