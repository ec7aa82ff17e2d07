//! The actors as they are stored and compared, which hides where each part is kept.

use earwitness_behaviour::internal::Hunt;
use earwitness_core::internal::store::{
    Allowance, Label, Malformed, Sections, Sink, Stored, write_field,
};
use earwitness_core::{Alert, SoundId, Tick, sections};
use earwitness_perception::internal::Mind;

use super::hunts::Duty;
use super::{Actors, Npc};
use crate::limits::MAX_ACTORS;
use crate::rules::Rulebook;
use crate::state::body::{Body, NpcSlot};

/// An [`Npc`] with its hunt in full, and without what follows from the rest of the state.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct NpcRecord {
    mind: Mind,
    hunt: Hunt,
    is_alarmed: bool,
    next_report: Tick,
    reported: Alert,
}

sections!(NpcRecord { 1 mind, 2 hunt, 3 is_alarmed, 4 next_report, 5 reported });

/// One actor as it is stored. [`Actors`] writes the same sections without copying the body.
#[derive(Default)]
struct Entry {
    body: Body,
    npc: NpcRecord,
}

sections!(Entry { 1 body, 2 npc });

impl Npc {
    /// Writes all of its record but the hunt, without copying it.
    #[inline]
    pub(super) fn write_mind(&self, sink: &mut impl Sink) {
        let Self { mind, is_alarmed, next_report, reported, id: _, delayed: _, duty: _ } = self;
        sink.section(1, Label::Name("mind"), |sink| mind.write(sink));
        write_field(sink, 3, "is_alarmed", is_alarmed, &false);
        write_field(sink, 4, "next_report", next_report, &0);
        write_field(sink, 5, "reported", reported, &Alert::Free);
    }
}

impl Actors {
    pub(crate) fn record_of(&self, npc: &Npc) -> NpcRecord {
        let Npc { mind, is_alarmed, next_report, reported, id: _, delayed: _, duty: _ } = *npc;
        NpcRecord { mind, hunt: self.whole_hunt(npc), is_alarmed, next_report, reported }
    }

    pub(crate) fn record(&self, index: usize) -> Option<NpcRecord> {
        self.npc(index).map(|npc| self.record_of(npc))
    }

    /// Adds an actor whose id is above all the rest.
    fn push_entry(&mut self, body: Body, record: NpcRecord) {
        let index = self.bodies.len();
        self.ids.push(body.id);
        self.bodies.push(body);
        if body.profile.is_none() {
            return;
        }
        let NpcRecord { mind, hunt, is_alarmed, next_report, reported } = record;
        let post = hunt.as_post();
        let duty = Duty::Post(post.unwrap_or_default());
        let npc = Npc { id: body.id, is_alarmed, next_report, reported, delayed: 0, mind, duty };
        self.bodies[index].npc = Some(NpcSlot { profile: 0, mind: self.push_npc(npc) });
        if post.is_none() {
            *self.hunt_and_mind(index).0 = hunt;
        }
    }

    /// Looks up the profiles of a table that has just been read. The rules must have them all.
    pub(in crate::state) fn link_profiles(&mut self, rules: &Rulebook) {
        for body in &mut self.bodies {
            if let (Some(slot), Some(profile)) = (&mut body.npc, body.profile) {
                slot.profile = rules.profile_index(profile).expect("the loader has checked");
            }
        }
    }

    /// Follows a change of sound ids, in a table that has just been read.
    pub(in crate::state) fn rename_sounds(&mut self, rename: &impl Fn(SoundId) -> SoundId) {
        for footsteps in self.bodies.iter_mut().filter_map(|body| body.footsteps.as_mut()) {
            footsteps.sound = rename(footsteps.sound);
        }
        self.npcs.iter_mut().for_each(|npc| npc.mind.rename_sounds(rename));
    }
}

impl PartialEq for Actors {
    fn eq(&self, other: &Self) -> bool {
        let entry =
            |actors: &Self, index: usize| (actors.bodies[index].as_stored(), actors.record(index));
        self.ids == other.ids
            && (0..self.ids.len()).all(|index| entry(self, index) == entry(other, index))
    }
}

impl Stored for Actors {
    fn write(&self, sink: &mut impl Sink) {
        let blank = Body::default();
        for (index, body) in self.bodies.iter().enumerate() {
            sink.section(0, Label::Index(index), |sink| {
                write_field(sink, 1, "body", body, &blank);
                if let Some(npc) = self.npc(index) {
                    sink.section(2, Label::Name("npc"), |sink| self.record_of(npc).write(sink));
                }
            });
        }
    }

    /// Leaves every NPC with profile 0, until [`Actors::link_profiles`].
    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        let mut actors = Self::default();
        let count = Sections(bytes).count();
        if count > MAX_ACTORS {
            return Err(Malformed::TooLarge);
        }
        allowance.spend::<Entry>(count)?;
        actors.reserve(count, count);
        for section in Sections(bytes) {
            let Entry { body, npc } = Entry::read(section?.1, allowance)?;
            if actors.ids.last().is_some_and(|&last| last >= body.id) {
                return Err(Malformed::Invalid);
            }
            actors.push_entry(body, npc);
        }
        actors.npcs.shrink_to_fit();
        actors.hunts.shrink_to_fit();
        Ok(actors)
    }
}
