//! All that memories have to take in on this tick. The earlier phases fill it.

use alloc::vec::Vec;

use earwitness_core::{ActorId, Alert, Scalar, Sound, Vec3};
use earwitness_perception::internal::{HeardEvidence, StoredEvidence};
use earwitness_perception::{Appearance, Contact, HearingResult, Sense};

use super::grouped::Grouped;
use super::incidents::Incidents;

#[derive(Debug, Default)]
pub(super) struct Inbox {
    /// In order of watcher.
    pub(super) sightings: Vec<Sighting>,
    /// The targets that somebody found.
    pub(super) targets: Vec<Target>,
    /// The NPCs that have just heard somebody else give their cry.
    pub(super) heard_own_cry: Vec<usize>,
    /// These are evidence only once sight has found who saw them.
    pub(super) incidents: Incidents,
    /// The rest of the evidence, and whom each piece is for.
    refs: Grouped<EvidenceRef>,
    heard: Vec<HeardEvidence>,
    /// Each with the NPC that began it, if it is a report.
    stored: Vec<(StoredEvidence, Option<ActorId>)>,
}

/// Where in the inbox a piece of evidence is.
#[derive(Clone, Copy, Debug)]
pub(super) enum EvidenceRef {
    Heard(u32),
    Stored(u32),
    /// A stored piece that its NPC takes in although it has just lost its senses.
    BeforeStun(u32),
}

/// What all the watchers of one target see alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub(super) id: ActorId,
    pub(super) heading: Vec3,
    pub(super) appearance: Appearance,
}

/// What one meter has to tell its watcher's memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub(super) watcher: u16,
    pub(super) kind: SightingKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum SightingKind {
    Seen(Seen),
    Lost(ActorId),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Seen {
    /// An index into the targets.
    pub(super) target: u16,
    pub(super) sense: Sense,
    pub(super) contact: Contact,
    pub(super) alert: Alert,
    pub(super) confidence: Scalar,
    /// False for one more look at a target that was already in view.
    pub(super) is_news: bool,
}

impl Inbox {
    pub(super) fn clear(&mut self) {
        self.sightings.clear();
        self.targets.clear();
        self.heard_own_cry.clear();
        self.incidents.clear();
        self.refs.clear();
        self.heard.clear();
        self.stored.clear();
    }

    /// Evidence for the NPC whose body has this index.
    #[inline]
    pub(super) fn add(&mut self, npc: usize, evidence: StoredEvidence) {
        self.add_stored(npc, evidence, None);
    }

    /// The same for an NPC that has lost its senses on this tick.
    pub(super) fn add_before_stun(&mut self, npc: usize, evidence: StoredEvidence) {
        self.refs.push(npc, 0, EvidenceRef::BeforeStun(self.stored.len() as u32));
        self.stored.push((evidence, None));
    }

    /// The same for a report, which `informant` began.
    pub(super) fn add_report(&mut self, npc: usize, evidence: StoredEvidence, informant: ActorId) {
        self.add_stored(npc, evidence, Some(informant));
    }

    /// The same for a plain noise, in less room.
    #[inline]
    pub(super) fn add_heard(&mut self, npc: usize, sound: &Sound, result: &HearingResult) {
        self.refs.push(npc, 0, EvidenceRef::Heard(self.heard.len() as u32));
        self.heard.push(HeardEvidence::new(sound, result));
    }

    /// Puts the evidence in order of NPC. One NPC's stays in the order added.
    pub(super) fn sort(&mut self) {
        self.refs.sort();
    }

    /// Each piece besides the sightings, with its NPC.
    #[inline]
    pub(super) fn refs(&self) -> impl Iterator<Item = (usize, EvidenceRef)> + Clone {
        self.refs.iter().map(|(npc, &piece)| (npc, piece))
    }

    #[inline(always)]
    pub(super) fn heard(&self, index: u32) -> &HeardEvidence {
        &self.heard[index as usize]
    }

    /// A piece, with the NPC that began it if it is a report.
    #[inline(always)]
    pub(super) fn stored(&self, index: u32) -> (StoredEvidence, Option<ActorId>) {
        self.stored[index as usize]
    }

    #[inline(always)]
    pub(super) fn evidence_of_sight(&self, seen: &Seen) -> StoredEvidence {
        let target = &self.targets[usize::from(seen.target)];
        StoredEvidence::new(seen.sense, target.appearance.position, seen.alert)
            .with_confidence(seen.confidence)
            .of_target(target.id, target.heading, seen.contact)
    }

    /// A word from each part of a piece, to bring it into the cache.
    #[inline]
    pub(super) fn prefetch(&self, piece: EvidenceRef) -> u32 {
        match piece {
            EvidenceRef::Heard(index) => self.heard[index as usize].prefetch(),
            EvidenceRef::Stored(index) | EvidenceRef::BeforeStun(index) => {
                self.stored[index as usize].0.prefetch()
            }
        }
    }

    #[inline]
    fn add_stored(&mut self, npc: usize, evidence: StoredEvidence, informant: Option<ActorId>) {
        self.refs.push(npc, 0, EvidenceRef::Stored(self.stored.len() as u32));
        self.stored.push((evidence, informant));
    }
}
