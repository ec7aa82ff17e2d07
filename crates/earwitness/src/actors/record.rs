//! The actors as they are stored and compared, which hides where each part is kept.

use earwitness_behaviour::Hunt;
use earwitness_core::store::{Allowance, Label, Malformed, Sections, Sink, Stored, write_field};
use earwitness_core::{Alert, Tick, sections};
use earwitness_perception::Mind;

use super::{Actors, Npc};
use crate::body::Body;
use crate::limits::MAX_ACTORS;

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

impl Actors {
    pub(crate) fn record_of(&self, npc: &Npc) -> NpcRecord {
        let Npc { mind, is_alarmed, next_report, reported, id: _, waiting: _, duty: _ } = *npc;
        NpcRecord { mind, hunt: self.whole_hunt(npc), is_alarmed, next_report, reported }
    }

    pub(crate) fn record(&self, index: usize) -> Option<NpcRecord> {
        self.npc(index).map(|npc| self.record_of(npc))
    }

    fn give_record(&mut self, index: usize, record: NpcRecord) {
        let NpcRecord { mind, hunt, is_alarmed, next_report, reported } = record;
        let post = hunt.as_post();
        let blank = Npc::at(post.unwrap_or_default());
        self.give_mind(index, 0, Npc { mind, is_alarmed, next_report, reported, ..blank });
        if post.is_none()
            && let Some((kept, _)) = self.hunt_mut(index)
        {
            *kept = hunt;
        }
    }
}

impl PartialEq for Actors {
    fn eq(&self, other: &Self) -> bool {
        let entry = |actors: &Self, index| {
            (Body { npc: None, ..actors.bodies[index] }, actors.record(index))
        };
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

    /// Leaves every NPC with kind 0, for the loader to look up in the rules.
    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        let (mut actors, count) = (Self::default(), Sections(bytes).count());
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
            let index = actors.insert(body);
            if body.profile.is_some() {
                actors.give_record(index, npc);
            }
        }
        actors.npcs.shrink_to_fit();
        actors.hunts.shrink_to_fit();
        Ok(actors)
    }
}
