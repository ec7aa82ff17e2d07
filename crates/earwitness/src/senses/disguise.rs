//! Whether a disguise holds at one look.

use earwitness_core::Vec3;
use earwitness_perception::internal::Conduct;
use earwitness_perception::{Disguises, Giveaway};

/// What gives a disguise away to a watcher at `position` who has no earlier cause to doubt it.
pub fn giveaway(
    disguises: &Disguises,
    conduct: &Conduct,
    position: Vec3,
    wearer: Vec3,
) -> Option<Giveaway> {
    let is_close = position.is_within(disguises.close_range, wearer);
    conduct.giveaway(disguises).or(is_close.then_some(Giveaway::Close))
}
