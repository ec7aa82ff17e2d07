//! The evidence that memories have to take in on this tick, besides what is seen.

use alloc::vec::Vec;

use earwitness_core::ActorId;
use earwitness_perception::Trace;

use super::grouped::Grouped;
use crate::Event;
use crate::rules::Rulebook;

#[derive(Debug, Default)]
pub(super) struct Inbox {
    pub(super) letters: Grouped<Letter>,
    /// Each with the NPC that began it, if it is a report.
    traces: Vec<(Trace, Option<ActorId>)>,
}

/// Where a piece of evidence is to be found.
#[derive(Clone, Copy, Debug)]
pub(super) enum Letter {
    /// In the `heard` event with this index, which says all that there is to say of most noises.
    Heard(u32),
    /// In the trace with this index.
    Trace(u32),
}

impl Inbox {
    pub(super) fn clear(&mut self) {
        self.letters.clear();
        self.traces.clear();
    }

    #[inline]
    pub(super) fn add_heard(&mut self, npc: usize, event: usize) {
        self.letters.push(npc, 0, Letter::Heard(event as u32));
    }

    #[inline]
    pub(super) fn add_trace(&mut self, npc: usize, trace: Trace, informant: Option<ActorId>) {
        self.letters.push(npc, 0, Letter::Trace(self.traces.len() as u32));
        self.traces.push((trace, informant));
    }

    #[inline(always)]
    pub(super) fn open(&self, letter: Letter, events: &[Event], rules: &Rulebook) -> Option<Trace> {
        match letter {
            Letter::Trace(index) => Some(self.traces[index as usize].0),
            Letter::Heard(index) => {
                let Event::Heard { sound, result, .. } = &events[index as usize] else {
                    return None;
                };
                Some(Trace::heard(rules.sound(*sound)?, result, result.point, 0))
            }
        }
    }

    /// The NPC that began a report.
    #[inline]
    pub(super) fn informant(&self, letter: Letter) -> Option<ActorId> {
        let Letter::Trace(index) = letter else { return None };
        self.traces[index as usize].1
    }

    /// A word from each part of a letter's evidence, to bring it into the cache.
    #[inline]
    pub(super) fn sample(&self, letter: Letter, events: &[Event]) -> u32 {
        match letter {
            Letter::Trace(index) => self.traces[index as usize].0.sample(),
            Letter::Heard(index) => match &events[index as usize] {
                Event::Heard { sound, result, .. } => {
                    let parts = [result.distance, result.point.x, result.direction.z];
                    parts.iter().fold(sound.number(), |sum, part| sum ^ part.floor() as u32)
                }
                _ => 0,
            },
        }
    }
}
