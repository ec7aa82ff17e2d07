//! Telling of each noise that was heard, and starting its evidence on its way.

use earwitness_core::{Alert, Noise, Sound};
use earwitness_perception::internal::StoredEvidence;

use super::Judging;
use super::judge::{ForMemory, Heard, Judgements};
use crate::rules::CompiledProfile;
use crate::state::{DelayedEvidence, Mark, Occasion};
use crate::{Event, EventKind};

impl<'a> Judging<'a, '_> {
    /// Leaves `judgements` empty.
    pub(super) fn commit_judgements(&mut self, judgements: &mut Judgements) {
        let Judgements { noises, heard, results, stored, verdicts } = judgements;
        self.output.verdicts.append(verdicts);
        let mut hearings = &heard[..];
        let mut next_results = results.iter();
        let mut next_stored = stored.iter();
        for (noise, count) in noises.drain(..) {
            let noise = &self.tables.noises[noise].noise;
            let sound = self.context.rules.sound_of(noise);
            let allowance = self.inbox.allowance();
            let has_room_for_marks = self.held.marks.has_room(self.tables.ledger);
            for Heard { evidence, body, for_memory } in
                hearings.split_off(..count).expect("they were counted")
            {
                let body = usize::from(*body);
                if let Some(result) = next_results.next() {
                    self.output.push_with(EventKind::Heard, || Event::Heard {
                        actor: self.tables.actors.id(body),
                        noise: noise.id,
                        sound: sound.id,
                        result: *result,
                    });
                }
                if sound.allies && self.profile(body).settings.cues.cry == Some(sound.id) {
                    self.inbox.heard_own_cry.grow_and_insert(body);
                }
                match for_memory {
                    ForMemory::Nothing => {}
                    ForMemory::Heard => self.inbox.offer_heard(allowance, body, evidence),
                    ForMemory::Stored => {
                        self.send(allowance, body, next_stored.next().expect("each has its own"));
                    }
                }
                if noise.lifetime_ticks > 1 {
                    let mark = self.mark(body, (noise, sound), evidence.alert());
                    self.held.marks.offer_given(has_room_for_marks, mark);
                }
            }
        }
        heard.clear();
        results.clear();
        stored.clear();
    }

    #[inline]
    fn profile(&self, body: usize) -> &'a CompiledProfile {
        self.tables.actors.roster().profile(body, self.context.rules).expect("only NPCs hear")
    }

    #[inline]
    fn send(&mut self, allowance: u32, body: usize, &evidence: &StoredEvidence) {
        let delay = self.profile(body).reaction_ticks;
        if delay == 0 {
            self.inbox.offer(allowance, body, evidence);
            return;
        }
        let refused = &mut self.held.refused;
        // Nothing leaves the queues in this phase, so a second try would fail too.
        if refused.contains(body) {
            return;
        }
        let actor = self.tables.actors.id(body);
        let item =
            DelayedEvidence { actor, informant: None, sent: self.context.now, delay, evidence };
        if let Err(reason) = self.tables.delayed.send(self.tables.actors, body, item) {
            refused.grow_and_insert(body);
            self.output.reject(reason, Some(actor));
        }
    }

    /// The mark of a lasting noise that has been heard at a level.
    fn mark(&self, body: usize, (noise, sound): (&Noise, &Sound), alert: Alert) -> Mark {
        let ears = self.profile(body).settings.hearing.as_ref();
        let may_grow = Some(alert) < sound.alert && ears.is_some_and(|ears| ears.keeps_listening);
        let occasion = match may_grow {
            true => Occasion::NoiseAt { noise: noise.id, alert },
            false => Occasion::Noise(noise.id),
        };
        Mark { occasion, actor: self.tables.actors.id(body) }
    }
}
