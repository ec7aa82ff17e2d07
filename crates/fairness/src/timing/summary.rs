//! Each NPC's part in a run, at its hardest on the player.

use earwitness::{ActorId, Scalar};

use super::{Hunt, Response, Timing};

/// What one NPC did in a run. Each time is the least that it had, in seconds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The NPC.
    pub actor: ActorId,
    /// When it first had something to react to.
    pub first: Scalar,
    /// The most that it did.
    pub response: Response,
    /// How often it set out. Blows that follow one another are one hunt.
    pub hunts: usize,
    /// How often it attacked.
    pub blows: usize,
    /// From a noise or a first look to its reaction.
    pub latency: Option<Scalar>,
    /// The warning of a blow.
    pub lock: Option<Scalar>,
    /// The metres to spare in the tightest escape from a blow, which are below 0 if there is none.
    pub spare_metres: Option<Scalar>,
    /// The time `cleared`.
    pub counter_window: Option<Scalar>,
    /// How many warnings are about it.
    pub warnings: usize,
}

impl Timing {
    /// One for each NPC that reacted to anything, in the order in which they first did.
    pub fn summaries(&self) -> Vec<Summary> {
        let mut by_actor: Vec<_> = self.hunts.iter().collect();
        by_actor.sort_by_key(|hunt| hunt.hunter);
        let each = by_actor.chunk_by(|one, other| one.hunter == other.hunter);
        let mut summaries: Vec<_> = each.map(|hunts| self.summary(hunts)).collect();
        summaries.sort_by_key(|summary| summary.first);
        summaries
    }

    fn summary(&self, hunts: &[&Hunt]) -> Summary {
        let actor = hunts[0].hunter;
        let least = |of: fn(&Hunt) -> Option<Scalar>| hunts.iter().filter_map(|it| of(it)).min();
        let count = |is: fn(&Hunt) -> bool| hunts.iter().filter(|it| is(it)).count();
        Summary {
            actor,
            first: hunts[0].start,
            response: hunts.iter().map(|hunt| hunt.response).max().unwrap_or_default(),
            hunts: count(|it| it.response == Response::Hunt && !it.is_further_blow()),
            blows: count(|it| it.attack.is_some()),
            // One that is already on a hunt has no time to react.
            latency: least(|it| it.notice.and(it.latency)),
            // A lock that is broken off warns of nothing.
            lock: least(|it| it.attack.and(it.lock)),
            spare_metres: least(|it| it.escape.map(|escape| escape.spare_metres())),
            counter_window: least(|it| it.counter_window),
            warnings: self.warnings.iter().filter(|warning| warning.actor == actor).count(),
        }
    }
}
