//! The belief as it was when the hunter arrived, to tell fresh evidence from old.

use earwitness_core::{Alert, Category, Scalar, Tick, Vec3, sections};
use earwitness_perception::{Contact, Evidence};

use crate::turn::Turn;

/// A belief that has moved this far, in metres, is somewhere else.
const ELSEWHERE: Scalar = Scalar::ONE;
/// While it is within this many metres of what it came for, more of the same is no news.
const STILL_THERE: Scalar = Scalar::from_int(6);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BeliefAtArrival {
    point: Vec3,
    tick: Tick,
    alert: Alert,
    contact: Contact,
    was_attacked: bool,
    /// Whether any evidence has registered since.
    pub(crate) has_news: bool,
}

sections!(BeliefAtArrival { 1 point, 2 tick, 3 was_attacked, 4 has_news, 5 alert, 6 contact });

impl BeliefAtArrival {
    pub(crate) fn new(belief: &Evidence, was_attacked: bool) -> Self {
        let Evidence { point, tick, alert, contact, .. } = *belief;
        Self { point, tick, alert, contact, was_attacked, has_news: false }
    }

    /// Its point, unless it was attacked.
    pub(crate) fn unattacked_point(&self) -> Option<Vec3> {
        (!self.was_attacked).then_some(self.point)
    }

    /// Whether the belief is only more of the noise or the report that it came for, from the same spot.
    pub(crate) fn is_repeated_by(&self, belief: &Evidence, turn: &Turn<'_>) -> bool {
        let is_there = turn.position.is_within(STILL_THERE, belief.point);
        let is_noise = belief.category.is_some_and(|category| category != Category::Footstep);
        (is_noise && belief.tick != turn.now || is_there && (is_noise || belief.second_hand))
            && belief.contact == Contact::None
            && belief.alert <= self.alert
            && belief.point.is_within(ELSEWHERE + belief.uncertainty, self.point)
    }

    /// Whether the belief is now worth another approach. More looks at a target that it would not
    /// or could not attack are not, and a slide is followed only once it has ended.
    pub(crate) fn is_outdated_by(&self, belief: &Evidence, is_sliding: bool) -> bool {
        let is_renewed = belief.tick != self.tick;
        !(is_sliding || belief.point.is_within(ELSEWHERE, self.point))
            || belief.alert > self.alert
            || belief.contact > self.contact
            || (is_renewed && (belief.contact == Contact::None || self.was_attacked))
    }
}
