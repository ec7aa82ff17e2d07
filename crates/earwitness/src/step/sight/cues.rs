//! All that is evidence to whoever sees it, besides a target. Each NPC notices each thing once.

use alloc::vec::Vec;

use earwitness_core::{ActorId, LampId, Scalar, Vec3};
use earwitness_perception::internal::StoredEvidence;
use earwitness_perception::{Cues, Sense};

use super::audience::Audience;
use super::{Inputs, Worker};
use crate::senses::Figure;
use crate::space::Space;
use crate::state::{EmptyPost, Object, Objects, Occasion};
use crate::step::inbox::Inbox;
use crate::step::incidents::Incidents;
use crate::step::marks::NewMarks;
use crate::step::output::Output;
use crate::step::sharing::Pass;
use crate::{Load, Verdict};

/// How high an object stands, in metres: about a body on the ground.
const OBJECT_HEIGHT: Scalar = Scalar::ratio(3, 10);

#[derive(Clone, Copy, Debug)]
pub(super) enum Cue {
    Object(Object),
    /// The body of an NPC that is alarmed.
    Alarm(usize),
    /// An index into this tick's fallen.
    Takedown(usize),
    /// A body whose senses are off.
    Body(usize),
    EmptyPost(EmptyPost),
    LampOut(LampId),
    /// A lit lamp, and its carrier.
    Beam(LampId, ActorId),
}

/// This tick's cues, in canonical order. Those that nobody would heed are left out.
pub(super) fn list(
    Inputs { context, actors, loads, empty_posts, .. }: Inputs<'_>,
    space: Space<'_>,
    objects: &Objects,
    incidents: &Incidents,
    cues: &mut Vec<Cue>,
) {
    let roster = actors.roster();
    cues.clear();
    if roster.sight_range().is_none() {
        return;
    }
    let is_heeded = |has: fn(&Cues) -> bool| {
        roster.profiles(context.rules).any(|profile| has(&profile.settings.cues))
    };
    cues.extend(objects.iter().copied().map(Cue::Object));
    // Only those with no belief heed an alarm, and in a fight there may be none.
    let is_any_unaware = || actors.npcs().iter().any(|npc| npc.mind.belief().is_none());
    if is_heeded(|cues| cues.ally.is_some())
        && roster.alarmed().next().is_some()
        && is_any_unaware()
    {
        cues.extend(roster.alarmed().map(Cue::Alarm));
    }
    cues.extend((0..incidents.fallen.len()).map(Cue::Takedown));
    if is_heeded(|cues| cues.body.is_some()) {
        cues.extend(roster.senseless().map(Cue::Body));
    }
    cues.extend(empty_posts.iter().copied().map(Cue::EmptyPost));
    if !incidents.lamps_out.is_empty() && is_heeded(|cues| cues.lamp_out.is_some()) {
        cues.extend(incidents.lamps_out.iter().copied().map(Cue::LampOut));
    }
    if !loads.is_empty() && is_heeded(|cues| cues.beam.is_some()) {
        let lamps = loads.iter().map_while(|row| Some((row.load.lamp()?, row.carrier)));
        let lit = lamps.filter(|&(lamp, _)| space.level().is_lit(lamp) == Some(true));
        cues.extend(lit.map(|(lamp, carrier)| Cue::Beam(lamp, carrier)));
    }
}

/// The pass that finds each NPC that sees a cue for the first time, by cue and then by NPC.
pub(super) struct Showing<'a> {
    pub(super) inputs: Inputs<'a>,
    pub(super) marks: &'a mut NewMarks,
    pub(super) inbox: &'a mut Inbox,
    pub(super) output: &'a mut Output,
}

impl Pass for Showing<'_> {
    type Source = Cue;
    type Worker = Worker;

    fn cost(&self, _: usize) -> u64 {
        1_000
    }

    fn gather(&self, space: Space<'_>, _: usize, cue: &mut Cue, worker: &mut Worker) -> usize {
        let incidents = &self.inbox.incidents;
        let mut audience = Audience { inputs: self.inputs, space, worker };
        match *cue {
            Cue::Object(object) => audience.show_object(object),
            Cue::Alarm(ally) => audience.show_alarm(ally),
            Cue::Takedown(index) => audience.show_takedown(&incidents.fallen[index]),
            Cue::Body(index) => audience.show_body(index, incidents),
            Cue::EmptyPost(post) => audience.show_empty_post(post),
            Cue::LampOut(lamp) => audience.show_lamp_out(lamp),
            Cue::Beam(lamp, carrier) => audience.show_beam(lamp, carrier),
        }
        worker.noticed.len() + worker.cue_verdicts.len()
    }

    /// What is refused is not marked, so it is news on the next look if it is still there.
    fn commit(&mut self, worker: &mut Worker) {
        for noticed in worker.noticed.drain(..) {
            if self.inbox.offer(self.inbox.allowance(), noticed.observer.into(), noticed.evidence) {
                noticed.marks().for_each(|mark| _ = self.marks.offer(self.inputs.ledger, mark));
                noticed.event.into_iter().for_each(|event| self.output.push(event));
            }
        }
        self.output.verdicts.extend(worker.cue_verdicts.drain(..).map(Verdict::Cue));
    }
}

impl Audience<'_> {
    fn show_object(&mut self, Object { id, at, alert }: Object) {
        let Some(figure) = self.figure_of(Load::Object(id), at, None) else { return };
        self.show(Occasion::Object(id), &figure, |observer| {
            let usual = observer.profile.settings.cues.out_of_place?;
            Some(StoredEvidence::new(Sense::OutOfPlace, at, alert.unwrap_or(usual)))
        });
    }

    /// Something on the ground, or as high as its carrier. `None` if it is hidden with its carrier.
    pub(super) fn figure_of(&self, load: Load, at: Vec3, light: Option<Scalar>) -> Option<Figure> {
        let Inputs { context, actors, loads, .. } = self.inputs;
        let Some(carrier) = loads.carrier_of(load).and_then(|carrier| actors.index(carrier)) else {
            return Some(Figure::still(at, OBJECT_HEIGHT).lit(light));
        };
        let carrier = actors.body(carrier);
        let figure = Figure::still(at, context.rules.height_of(carrier.stance)).lit(carrier.light);
        carrier.hiding_in.is_none().then_some(figure)
    }
}
