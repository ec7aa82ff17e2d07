//! Phase 3, continued: objects seen out of place, and allies seen alarmed.

use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};
use earwitness_perception::{Sense, Trace};

use super::measure::Space;
use super::{Step, kind_of};
use crate::Relation;
use crate::ledger::{Mark, Occasion};
use crate::rules::Kind;
use crate::state::Object;

/// How high an object stands, in metres: about a body on the ground.
const OBJECT_HEIGHT: Scalar = Scalar::ratio(3, 10);
/// With less than this of light times exposure, a thing is not made out.
const FAINTEST: Scalar = Scalar::ratio(1, 10);

impl Step<'_, '_> {
    pub(super) fn notice_cues(&mut self) {
        for index in 0..self.state.objects.len() {
            let Object { id, at } = self.state.objects[index];
            let cue = |_: &Self, _, kind: &Kind| {
                Some(Trace::new(Sense::OutOfPlace, at, kind.profile.cues.out_of_place?))
            };
            self.show(Occasion::Object(id), (at, OBJECT_HEIGHT), None, cue);
        }
        let mut kinds =
            self.scratch.roster.kinds.iter().map(|&kind| &self.rules.kinds[usize::from(kind)]);
        if kinds.any(|kind| kind.profile.cues.ally.is_some()) {
            let mut alarmed = core::mem::take(&mut self.scratch.visiting);
            alarmed.clear();
            alarmed.extend(self.scratch.roster.alarmed.iter());
            alarmed.iter().for_each(|&ally| _ = self.show_alarm(ally));
            self.scratch.visiting = alarmed;
        }
        self.state.ledger.merge(&mut self.scratch.marks);
    }

    fn show_alarm(&mut self, ally: usize) -> Option<()> {
        let cause = *self.state.actors.npc(ally)?.mind.belief()?;
        let body = self.state.actors.bodies[ally];
        let cue = |step: &Self, observer: usize, kind: &Kind| {
            let (alert, actors) = (kind.profile.cues.ally?, &step.state.actors);
            let relation = step.rules.relation(actors.bodies[observer].faction, body.faction);
            // One who has a belief of its own learns nothing from another's agitation.
            let is_moved =
                relation == Relation::Allied && actors.npc(observer)?.mind.belief().is_none();
            is_moved
                .then(|| Trace::new(Sense::Alarm, body.position, alert).as_alarm(&cause, step.now))
        };
        let height = self.rules.stance(body.stance)?.height;
        self.show(Occasion::Alarm(body.id), (body.position, height), body.light, cue);
        Some(())
    }

    /// Gives `cue`'s evidence to each NPC that sees a thing on this tick and has not before.
    fn show(
        &mut self,
        occasion: Occasion,
        thing: (Vec3, Scalar),
        mut light: Option<Scalar>,
        cue: impl Fn(&Self, usize, &Kind) -> Option<Trace>,
    ) {
        let Some(range) = self.scratch.roster.sight_range else { return };
        let found = self.npcs_near(thing.0, range);
        for &observer in &found {
            let body = &self.state.actors.bodies[observer];
            let Some(kind) = kind_of(self.rules, body).filter(|kind| kind.looks(body.id, self.now))
            else {
                continue;
            };
            let (Some(sight), Some(eye)) = (&kind.profile.sight, kind.eye) else { continue };
            let is_open = !body.is_senseless && !self.state.ledger.has(occasion, body.id);
            let Some(trace) = cue(self, observer, kind).filter(|_| is_open) else { continue };
            let mut space = Space { level: self.level, host: &mut self.host };
            let is_made_out = |from, _| {
                let Some(visible) = space.sight((from, sight.eye_height), thing) else {
                    return false;
                };
                (visible * *light.get_or_insert_with(|| space.level.light_at(thing.0)))
                    .meets(FAINTEST)
            };
            if eye.placed(body.position, body.facing).sees(thing.0, is_made_out).is_ok() {
                self.scratch.marks.push(Mark { occasion, actor: body.id });
                self.deliver(observer, trace);
            }
        }
        self.scratch.found = found;
    }

    /// The NPCs within about `range`, in order of id. Put the list back in the scratch afterwards.
    pub(super) fn npcs_near(&mut self, centre: Vec3, range: Scalar) -> Vec<usize> {
        let mut found = core::mem::take(&mut self.scratch.found);
        found.clear();
        let index = self.scratch.roster.index(&self.state.actors.bodies, self.rules);
        found.extend(index.near(centre, range).map(|npc| usize::from(npc.body)));
        found.sort_unstable();
        found
    }
}
