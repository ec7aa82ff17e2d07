//! Showing one cue to the NPCs near it.

use earwitness_core::{ActorId, Alert, LampId, Scalar, Vec3};
use earwitness_perception::internal::StoredEvidence;
use earwitness_perception::{Gate, Sense};

use super::{Inputs, Worker};
use crate::rules::CompiledProfile;
use crate::senses::{Figure, look};
use crate::space::Space;
use crate::state::{IndexedNpc, Mark, Occasion};
use crate::{CueVerdict, Event};

/// With less than this of light times exposure, a thing is not made out.
pub(crate) const FAINTEST: Scalar = Scalar::ratio(1, 10);

/// One NPC's first sight of one cue.
#[derive(Debug, PartialEq)]
pub(super) struct Noticed {
    pub(super) observer: u16,
    pub(super) evidence: StoredEvidence,
    pub(super) event: Option<Event>,
    id: ActorId,
    occasions: Occasions,
}

/// What is no longer news to an NPC once it has seen a cue.
pub(super) type Occasions = [Option<Occasion>; 2];

impl Noticed {
    pub(super) fn marks(&self) -> impl Iterator<Item = Mark> {
        self.occasions.into_iter().flatten().map(|occasion| Mark { occasion, actor: self.id })
    }
}

/// What a cue that has a `discovered` event is about.
#[derive(Clone, Copy, Default)]
pub(super) struct Subject {
    pub(super) sense: Sense,
    pub(super) ally: Option<ActorId>,
    pub(super) lamp: Option<LampId>,
    pub(super) occasions: Occasions,
}

/// Where an observer looked, and the light times the exposure there or else the gate that failed.
pub(super) type Glance = (Vec3, Result<Scalar, Gate>);

/// An NPC that has eyes, and its senses.
pub(super) struct Observer<'a> {
    pub(super) npc: &'a IndexedNpc,
    pub(super) profile: &'a CompiledProfile,
    inputs: &'a Inputs<'a>,
    space: &'a Space<'a>,
}

impl Observer<'_> {
    /// Whether this is one of the ticks on which it looks. What happens in an instant is seen on any.
    #[inline]
    pub(super) fn is_looking(&self) -> bool {
        self.profile.looks(self.npc.id, self.inputs.context.now)
    }

    #[inline]
    pub(super) fn glance_at(&self, figure: &Figure) -> Glance {
        let watcher = self.inputs.watcher(self.npc, self.profile).expect("it has eyes");
        let sighted = look(*self.space, &watcher, figure);
        (figure.feet(), sighted.map(|sighted| sighted.shown * sighted.appearance.light))
    }
}

pub(super) fn is_made_out(glance: &Glance) -> bool {
    glance.1.is_ok_and(|clarity| clarity.meets(FAINTEST))
}

pub(super) struct Audience<'a> {
    pub(super) inputs: Inputs<'a>,
    pub(super) space: Space<'a>,
    pub(super) worker: &'a mut Worker,
}

impl Audience<'_> {
    /// Hands `visit` each observer that could see anything within `radius` of a point. What it notices
    /// and writes down is then put in order of observer.
    #[inline]
    pub(super) fn each_observer(
        &mut self,
        centre: Vec3,
        radius: Scalar,
        mut visit: impl FnMut(&Observer<'_>, &mut Worker),
    ) {
        let Self { inputs, space, .. } = *self;
        let Inputs { context, actors, .. } = inputs;
        let Some(range) = actors.roster().sight_range() else { return };
        let mut found = core::mem::take(&mut self.worker.found);
        let first = [self.worker.noticed.len(), self.worker.cue_verdicts.len()];
        for npc in actors.roster().index().near(&mut found, centre, range + radius) {
            let profile = context.rules.profile(npc.profile);
            if !npc.is_senseless && profile.lens.is_some() {
                visit(&Observer { npc, profile, inputs: &inputs, space: &space }, self.worker);
            }
        }
        self.worker.found = found;
        self.worker.noticed[first[0]..].sort_unstable_by_key(|noticed| noticed.observer);
        self.worker.cue_verdicts[first[1]..].sort_unstable_by_key(|verdict| verdict.observer);
    }

    /// Shows a figure that stays in view. `evidence` says what it would mean to an observer, if anything.
    pub(super) fn show(
        &mut self,
        occasion: Occasion,
        figure: &Figure,
        evidence: impl Fn(&Observer<'_>) -> Option<StoredEvidence>,
    ) {
        let ledger = self.inputs.ledger;
        self.each_observer(figure.feet(), Scalar::ZERO, |observer, worker| {
            let IndexedNpc { id, body, .. } = *observer.npc;
            if let Some(evidence) = evidence(observer)
                && observer.is_looking()
                && !ledger.has(occasion, id)
                && is_made_out(&observer.glance_at(figure))
            {
                let occasions = [Some(occasion), None];
                worker.noticed.push(Noticed {
                    observer: body,
                    evidence,
                    event: None,
                    id,
                    occasions,
                });
            }
        });
    }

    /// Shows something within `radius` of a point. `judge` gives the level that it would cause in an
    /// observer and that observer's best look at it, or nothing if it would mean nothing.
    pub(super) fn reveal(
        &mut self,
        Subject { sense, ally, lamp, occasions }: Subject,
        (centre, radius): (Vec3, Scalar),
        mut judge: impl FnMut(&Observer<'_>) -> Option<(Alert, Glance)>,
    ) {
        let tracing = self.inputs.context.tracing;
        self.each_observer(centre, radius, |observer, worker| {
            let IndexedNpc { id, body, position, .. } = *observer.npc;
            let Some((alert, glance @ (point, view))) = judge(observer) else { return };
            let is_noticed = is_made_out(&glance);
            // One whose own range is less than the farthest is found or not by chance.
            if tracing.covers(id) && view != Err(Gate::Range) {
                let distance = position.distance(point);
                let verdict = CueVerdict {
                    observer: id,
                    sense,
                    ally,
                    lamp,
                    point,
                    distance,
                    view,
                    is_noticed,
                };
                worker.cue_verdicts.push(verdict);
            }
            if is_noticed {
                let evidence = StoredEvidence::new(sense, point, alert);
                let event = Some(Event::Discovered { actor: id, sense, point, ally, lamp });
                worker.noticed.push(Noticed { observer: body, evidence, event, id, occasions });
            }
        });
    }
}
