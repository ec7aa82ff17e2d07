//! All that changes as a world runs, besides the level: what a rollback copies and a save stores.

use alloc::vec::Vec;

use earwitness_core::{
    ActorId, Alert, FactionId, MaterialId, Noise, ObjectId, SoundId, Tick, Vec3, sections,
};
use earwitness_perception::{Awareness, Contact};

use crate::actors::Actors;
use crate::ledger::Ledger;
use crate::table::copy_into;
use crate::waiting::Waiting;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct WorldState {
    /// The tick that the next step runs.
    pub(crate) tick: Tick,
    pub(crate) actors: Actors,
    /// In order of emission.
    pub(crate) noises: Vec<LiveNoise>,
    /// Made by NPCs after hearing was judged, to sound on the next tick.
    pub(crate) due: Vec<DueNoise>,
    pub(crate) waiting: Waiting,
    /// By watcher, then by target.
    pub(crate) watches: Vec<Watch>,
    /// By id.
    pub(crate) objects: Vec<Object>,
    pub(crate) ledger: Ledger,
}

sections!(WorldState {
    1 tick, 2 actors, 3 noises, 4 due, 5 waiting, 6 watches, 7 objects, 8 ledger,
});

impl Clone for WorldState {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { tick, actors, noises, due, waiting, watches, objects, ledger } = source;
        self.tick = *tick;
        self.actors.clone_from(actors);
        self.waiting.clone_from(waiting);
        copy_into(&mut self.noises, noises);
        copy_into(&mut self.due, due);
        copy_into(&mut self.watches, watches);
        copy_into(&mut self.objects, objects);
        copy_into(&mut self.ledger.marks, &ledger.marks);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LiveNoise {
    pub(crate) noise: Noise,
    /// The owner's, when it was emitted.
    pub(crate) faction: FactionId,
    /// Whether an NPC made it of its own accord. To friends it is then only a sign of that NPC's
    /// alarm, or a crowd could keep itself excited for ever.
    pub(crate) is_reaction: bool,
}

sections!(LiveNoise { 1 noise, 2 faction, 3 is_reaction });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DueNoise {
    pub(crate) owner: ActorId,
    pub(crate) sound: SoundId,
    pub(crate) origin: Vec3,
    pub(crate) is_reaction: bool,
    /// A footstep keeps the surface of the pose that made it, wherever its owner goes next.
    pub(crate) surface: Option<MaterialId>,
}

sections!(DueNoise { 1 owner, 2 sound, 3 origin, 4 is_reaction, 5 surface });

impl DueNoise {
    pub(crate) fn reaction(owner: ActorId, sound: SoundId, origin: Vec3) -> Self {
        Self { owner, sound, origin, is_reaction: true, surface: None }
    }
}

/// One NPC's attention to one target. It lasts while the meter is above zero or the target is near.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Watch {
    pub(crate) watcher: ActorId,
    pub(crate) target: ActorId,
    pub(crate) awareness: Awareness,
    pub(crate) last_seen: Vec3,
    /// What the watcher's memory was last told. Anything more is news.
    pub(crate) contact: Contact,
    pub(crate) alert: Alert,
}

sections!(Watch { 1 watcher, 2 target, 3 awareness, 4 last_seen, 5 contact, 6 alert });

impl Watch {
    /// What watches are sorted by.
    #[inline]
    pub(crate) fn pair(&self) -> (ActorId, ActorId) {
        (self.watcher, self.target)
    }
}

/// Something out of place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Object {
    pub(crate) id: ObjectId,
    pub(crate) at: Vec3,
}

sections!(Object { 1 id, 2 at });
