//! All that memories have to take in on this tick. The earlier phases fill it.

use alloc::vec::Vec;

use earwitness_core::internal::prefetch;
use earwitness_core::{ActorId, Alert, Scalar, Vec3};
use earwitness_perception::internal::{HeardEvidence, StoredEvidence};
use earwitness_perception::{Appearance, Contact, Sense};
use fixedbitset::FixedBitSet;

use super::buffer::Buffer;
use super::grouped::{ForNpc, Grouped};
use super::incidents::Incidents;

#[derive(Debug, Default)]
pub(super) struct Inbox {
    pub(super) sightings: Grouped<Sighting>,
    /// The targets that somebody found.
    pub(super) targets: Vec<Target>,
    /// The NPCs that have just heard somebody else give their cry.
    pub(super) heard_own_cry: FixedBitSet,
    /// These are evidence only once sight has found who saw them.
    pub(super) incidents: Incidents,
    /// The rest of the evidence, and whom each piece is for.
    pub(super) refs: Grouped<EvidenceRef>,
    /// The NPCs that some was refused for.
    pub(super) refused: FixedBitSet,
    heard: Buffer<HeardEvidence>,
    /// Each with the NPC that began it, if it is a report.
    stored: Buffer<(StoredEvidence, Option<ActorId>)>,
}

/// Where in the inbox a piece of evidence is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct EvidenceRef {
    npc: u16,
    pub(super) kind: RefKind,
    pub(super) index: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum RefKind {
    #[default]
    Heard,
    Stored,
    /// A stored piece that its NPC takes in although it has just lost its senses.
    BeforeStun,
}

/// What all the watchers of one target see alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub(super) id: ActorId,
    pub(super) heading: Vec3,
    pub(super) appearance: Appearance,
}

/// What one meter has to tell its watcher's memory. A watcher is given by its body.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sighting {
    Seen(Seen),
    Lost { watcher: u16, target: ActorId },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Seen {
    pub(super) confidence: Scalar,
    pub(super) watcher: u16,
    /// An index into the targets.
    pub(super) target: u16,
    pub(super) sense: Sense,
    pub(super) contact: Contact,
    pub(super) alert: Alert,
    /// False for one more look at a target that was already in view.
    pub(super) is_news: bool,
}

const _: () = assert!(size_of::<EvidenceRef>() == 8 && size_of::<Sighting>() <= 24);

impl Default for Sighting {
    fn default() -> Self {
        Self::Lost { watcher: 0, target: ActorId::default() }
    }
}

impl ForNpc for EvidenceRef {
    #[inline]
    fn npc(&self) -> usize {
        self.npc.into()
    }
}

impl ForNpc for Sighting {
    #[inline]
    fn npc(&self) -> usize {
        let (Self::Seen(Seen { watcher, .. }) | Self::Lost { watcher, .. }) = *self;
        watcher.into()
    }
}

impl Inbox {
    pub(super) fn clear(&mut self) {
        self.sightings.clear();
        self.targets.clear();
        self.heard_own_cry.clear();
        self.incidents.clear();
        self.refs.clear();
        self.refused.clear();
        self.heard.clear();
        self.stored.clear();
    }

    /// The most evidence that an NPC may have, with all that there is now. Take it once for each
    /// source, so that the order in which that finds its NPCs decides nothing.
    #[inline]
    pub(super) fn allowance(&self) -> u32 {
        self.refs.allowance()
    }

    /// Evidence that is never refused, for the NPC whose body has this index.
    #[inline]
    pub(super) fn add(&mut self, npc: usize, evidence: StoredEvidence) {
        self.offer(u32::MAX, npc, evidence);
    }

    /// The same for an NPC that has lost its senses on this tick.
    pub(super) fn add_before_stun(&mut self, npc: usize, evidence: StoredEvidence) {
        self.refer(u32::MAX, npc, RefKind::BeforeStun, self.stored.len());
        self.stored.push((evidence, None));
    }

    /// Evidence for an NPC that may have its `allowance` already. False if so.
    #[inline]
    pub(super) fn offer(&mut self, allowance: u32, npc: usize, evidence: StoredEvidence) -> bool {
        let is_taken = self.refer(allowance, npc, RefKind::Stored, self.stored.len());
        if is_taken {
            self.stored.push((evidence, None));
        }
        is_taken
    }

    /// The same for a plain noise, in less room.
    #[inline(always)]
    pub(super) fn offer_heard(&mut self, allowance: u32, npc: usize, heard: &HeardEvidence) {
        if self.refer(allowance, npc, RefKind::Heard, self.heard.len()) {
            self.heard.push(*heard);
        }
    }

    /// Offers some NPCs a report, which `informant` began.
    pub(super) fn offer_report(
        &mut self,
        npcs: impl Iterator<Item = usize>,
        evidence: &StoredEvidence,
        informant: ActorId,
    ) {
        let allowance = self.allowance();
        npcs.for_each(|npc| _ = self.refer(allowance, npc, RefKind::Stored, self.stored.len()));
        self.stored.push((*evidence, Some(informant)));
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

    /// Starts to bring a piece into the cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, EvidenceRef { kind, index, .. }: EvidenceRef) {
        match kind {
            RefKind::Heard => self.heard[index as usize].prefetch(),
            RefKind::Stored | RefKind::BeforeStun => self.stored[index as usize].0.prefetch(),
        }
    }

    /// The same for the target of a sighting.
    #[inline(always)]
    pub(super) fn prefetch_target(&self, sighting: &Sighting) {
        if let Sighting::Seen(seen) = sighting {
            let target = &self.targets[usize::from(seen.target)];
            prefetch(&target.id);
            prefetch(&target.appearance.position);
        }
    }

    #[inline(always)]
    fn refer(&mut self, allowance: u32, npc: usize, kind: RefKind, index: usize) -> bool {
        let piece = EvidenceRef { npc: npc as u16, kind, index: index as u32 };
        let is_taken = self.refs.push_within(allowance, piece);
        if !is_taken {
            self.refused.grow_and_insert(npc);
        }
        is_taken
    }
}
