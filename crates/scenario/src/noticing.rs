//! What came of a run: who noticed whom, and how alert each became.

use std::collections::{BTreeMap, HashMap};

use earwitness::{ActorId, Alert, Event, NoiseId, Relation, Sense, SoundId, Tick, World};

use crate::{EventLine, Value};

/// What an NPC noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Noticed {
    Actor(ActorId),
    /// A noise with no owner.
    Sound(SoundId),
    /// Something that it cannot put a name to.
    Sense(Sense),
}

impl From<Noticed> for Value {
    fn from(noticed: Noticed) -> Self {
        match noticed {
            Noticed::Actor(actor) => actor.into(),
            Noticed::Sound(sound) => sound.into(),
            Noticed::Sense(sense) => sense.into(),
        }
    }
}

/// An NPC, the kind of event by which it noticed something, and that thing.
pub(crate) type Noticing = (ActorId, &'static str, Noticed);

#[derive(Debug)]
pub(crate) struct Occurrences {
    pub(crate) first: EventLine,
    pub(crate) count: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Noticings {
    pub(crate) all: BTreeMap<Noticing, Occurrences>,
    /// The highest level that each NPC rose to, and when.
    pub(crate) peaks: BTreeMap<ActorId, (Alert, Tick)>,
    /// The commands that the world refused.
    pub(crate) refusals: u32,
    /// The owner of each live noise.
    owners: HashMap<NoiseId, ActorId>,
}

impl Noticings {
    pub(crate) fn starting_from(world: &World) -> Self {
        let mut noticings = Self::default();
        noticings.keep_live_noises(world);
        noticings
    }

    fn keep_live_noises(&mut self, world: &World) {
        self.owners.clear();
        self.owners.extend(world.noises().filter_map(|noise| Some((noise.id, noise.owner?))));
    }

    /// Takes in the world's last tick.
    pub(crate) fn observe(&mut self, world: &World) {
        for event in world.events() {
            match *event {
                Event::Noise { noise, .. } => {
                    self.owners.extend(noise.owner.map(|it| (noise.id, it)))
                }
                Event::Rejected { command: Some(_), .. } => self.refusals += 1,
                Event::Alert { actor, alert, .. } if alert > self.peak_of(actor) => {
                    self.peaks.insert(actor, (alert, world.last_tick()));
                }
                _ => {}
            }
            if let Some((actor, noticed)) = event.actor().zip(self.noticed_by(event, world)) {
                let first = || Occurrences { first: EventLine::new(world, event), count: 0 };
                self.all.entry((actor, event.name(), noticed)).or_insert_with(first).count += 1;
            }
        }
        self.keep_live_noises(world);
    }

    pub(crate) fn peak_of(&self, actor: ActorId) -> Alert {
        self.peaks.get(&actor).map_or(Alert::Free, |peak| peak.0)
    }

    pub(crate) fn owner_of(&self, noise: NoiseId) -> Option<ActorId> {
        self.owners.get(&noise).copied()
    }

    /// Allies hear each other all the time, and that is no news.
    fn noticed_by(&self, event: &Event, world: &World) -> Option<Noticed> {
        match *event {
            Event::Heard { actor, noise, sound, .. } => match self.owner_of(noise) {
                Some(owner) => {
                    let sides = world.actor(actor).zip(world.actor(owner));
                    let relation = sides.map(|(a, b)| world.relation(a.faction(), b.faction()));
                    (relation != Some(Relation::Allied)).then_some(Noticed::Actor(owner))
                }
                None => Some(Noticed::Sound(sound)),
            },
            Event::Glimpsed { target, .. }
            | Event::Spotted { target, .. }
            | Event::Unmasked { target, .. }
            | Event::Found { target, .. }
            | Event::Hit { target, .. } => Some(Noticed::Actor(target)),
            Event::Discovered { sense, .. } => Some(Noticed::Sense(sense)),
            Event::Registered {
                sense: sense @ (Sense::Proximity | Sense::OutOfPlace),
                second_hand: false,
                ..
            } => Some(Noticed::Sense(sense)),
            _ => None,
        }
    }
}
