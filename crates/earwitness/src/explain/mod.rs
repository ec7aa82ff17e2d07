//! Why an NPC did or did not perceive each thing, and why it acted as it did.
//!
//! Nothing here decides anything. It arranges the [`Verdict`](crate::Verdict)s that a traced step
//! writes down, and adds the route that each sound took.
//!
//! ```
//! use earwitness::explain::{Explainer, Wording};
//! use earwitness::*;
//!
//! let mut world = World::new(Rules::default(), Level::default(), 0)?;
//! let guard = ActorId::new(1);
//! world.set_tracing(Tracing::Only(guard));
//! world.step(&[
//!     Spawn::new(guard, Vec3::ZERO).with_profile(ProfileId::named("guard")).into(),
//!     Emit::new(SoundId::named("footstep")).at(Vec3::ground(10, 0)).into(),
//! ]);
//! let mut explainer = Explainer::default();
//! explainer.observe(&world); // after each step
//!
//! let account = Wording::new(&world, &Names::default()).account(&explainer.reasons()[0]);
//! assert_eq!(account.headline, "Did not hear footstep: too quiet");
//! assert!(account.to_string().contains("unheard beyond 8.0 m"));
//! # Ok::<(), InvalidSetting>(())
//! ```
//!
//! For a moment in a replay, see [`Explanation::of`].

mod action;
mod action_words;
mod cue_words;
mod explainer;
mod explanation;
mod hearing_words;
mod reason;
mod sight_words;
#[cfg(test)]
mod tests;
pub(crate) mod verdict;
mod wording;

pub use action::{Action, ActionReason};
pub use explainer::Explainer;
pub use explanation::{ExplainError, Explanation};
pub use reason::{Cause, HearingReason, Reason, SightReason};
pub use wording::{Account, Wording};
