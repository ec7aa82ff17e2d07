//! Who notices an actor, as the engine itself tells it.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::{ActorId, Event, MindView, NoiseId, Scalar, Sense, Tick, Vec3, World};
use earwitness_scenario::Scenario;
use earwitness_text::{brief, brief_point, printable};

/// An NPC heard a noise of an actor's, or had it in view or within touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// The NPC.
    pub by: ActorId,
    /// Hearing, sight or proximity.
    pub sense: Sense,
    /// When.
    pub tick: Tick,
    /// Where the actor was.
    pub at: Vec3,
}

impl Notice {
    /// Such as "heard by kern at [8.5, 9.5], at 1.2 s".
    pub fn describe(&self, scenario: &Scenario) -> String {
        let verb = match self.sense {
            Sense::Hearing => "heard",
            Sense::Sight => "seen",
            _ => "felt",
        };
        let name = printable(&scenario.names().of(self.by));
        let time = brief(scenario.rules().tick_rate.seconds(self.tick));
        format!("{verb} by {name} at {}, at {time} s", brief_point(self.at))
    }
}

/// Follows a run, and keeps the first time that each NPC notices one actor.
pub(crate) struct Witnesses {
    actor: ActorId,
    noises: BTreeSet<NoiseId>,
    first: BTreeMap<ActorId, Notice>,
    /// How full a meter may get, and whether a lure may be heard, without that counting.
    awareness: Scalar,
    lures: bool,
    /// The fullest that a meter has been.
    pub(crate) fullest: Scalar,
}

impl Witnesses {
    pub(crate) fn new(actor: ActorId) -> Self {
        Self {
            actor,
            noises: BTreeSet::new(),
            first: BTreeMap::new(),
            awareness: Scalar::ZERO,
            lures: false,
            fullest: Scalar::ZERO,
        }
    }

    /// Lets meters rise to `awareness`, short of full, and perhaps lets the actor's lures be heard.
    pub(crate) fn allowing(self, awareness: Scalar, lures: bool) -> Self {
        Self { awareness: awareness.min(Scalar::ONE - Scalar::from_bits(1)), lures, ..self }
    }

    pub(crate) fn has_any(&self) -> bool {
        !self.first.is_empty()
    }

    pub(crate) fn observe(&mut self, world: &World) {
        let actor = self.actor;
        let tick = world.last_tick();
        let at = world.actor(actor).map(|body| body.position()).unwrap_or_default();
        let mut note =
            |by, sense| _ = self.first.entry(by).or_insert(Notice { by, sense, tick, at });
        for event in world.events() {
            match *event {
                Event::Noise { noise, .. } if noise.owner == Some(actor) => {
                    self.noises.extend((noise.cost == 0 || !self.lures).then_some(noise.id));
                }
                Event::Heard { actor, noise, .. } if self.noises.contains(&noise) => {
                    note(actor, Sense::Hearing);
                }
                _ => {}
            }
        }
        for (npc, mind) in world.actors().filter_map(|npc| Some((npc.id(), npc.mind()?))) {
            self.fullest = self.fullest.max(mind.awareness_of(actor).meter);
            if let Some(sense) = sense_of(mind, actor, self.awareness) {
                note(npc, sense);
            }
        }
    }

    /// Earliest first.
    pub(crate) fn into_notices(self) -> Vec<Notice> {
        let mut notices: Vec<_> = self.first.into_values().collect();
        notices.sort_by_key(|notice| notice.tick);
        notices
    }
}

fn sense_of(mind: MindView<'_>, actor: ActorId, awareness: Scalar) -> Option<Sense> {
    if mind.awareness_of(actor).meter > awareness {
        return Some(Sense::Sight);
    }
    let allows_glimpses = awareness > Scalar::HALF;
    let first_hand = mind.evidence().filter(|it| !it.second_hand && it.label == Some(actor));
    first_hand.map(|piece| piece.sense).find(|&sense| sense != Sense::Sight || !allows_glimpses)
}
