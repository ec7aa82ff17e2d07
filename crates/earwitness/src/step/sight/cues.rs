//! Objects seen out of place, and allies seen alarmed. Each NPC notices each of them once.

use alloc::vec::Vec;

use earwitness_core::Scalar;
use earwitness_perception::Sense;
use earwitness_perception::internal::StoredEvidence;

use super::Inputs;
use crate::Relation;
use crate::rules::{CompiledProfile, Rulebook};
use crate::senses::{Figure, look};
use crate::space::Space;
use crate::state::{Actors, Found, IndexedNpc, Mark, Object, Objects, Occasion};
use crate::step::context::Context;

/// How high an object stands, in metres: about a body on the ground.
const OBJECT_HEIGHT: Scalar = Scalar::ratio(3, 10);
/// With less than this of light times exposure, a thing is not made out.
const FAINTEST: Scalar = Scalar::ratio(1, 10);

/// Something that is evidence to whoever sees it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cue {
    Object(Object),
    /// The body of an NPC that is alarmed.
    Alarm(usize),
}

#[derive(Debug, PartialEq)]
pub(super) struct Noticed {
    pub(super) mark: Mark,
    pub(super) observer: u16,
    pub(super) evidence: StoredEvidence,
}

/// This tick's cues, in canonical order.
pub(super) fn list(rules: &Rulebook, actors: &Actors, objects: &Objects, cues: &mut Vec<Cue>) {
    let roster = actors.roster();
    cues.clear();
    if roster.sight_range().is_none() {
        return;
    }
    cues.extend(objects.iter().copied().map(Cue::Object));
    if roster.profiles(rules).any(|profile| profile.settings.cues.ally.is_some()) {
        cues.extend(roster.alarmed().map(Cue::Alarm));
    }
}

/// Adds each NPC that sees one of some cues for the first time, by cue and then by NPC.
pub(super) fn gather(
    inputs: Inputs<'_>,
    space: Space<'_>,
    cues: &[Cue],
    found: &mut Found,
    noticed: &mut Vec<Noticed>,
) {
    let Inputs { context: Context { rules, now, .. }, actors, .. } = inputs;
    let mut audience = Audience { inputs, space, found, noticed };
    for &cue in cues {
        match cue {
            Cue::Object(Object { id, at }) => {
                audience.show(
                    Occasion::Object(id),
                    &Figure::still(at, OBJECT_HEIGHT),
                    |_, profile| {
                        Some(StoredEvidence::new(
                            Sense::OutOfPlace,
                            at,
                            profile.settings.cues.out_of_place?,
                        ))
                    },
                );
            }
            Cue::Alarm(ally) => {
                // It may have lost its belief since its alarm was last worked out.
                let Some(cause) = actors.listed_npc(ally).mind.belief() else { continue };
                let body = actors.body(ally);
                let height = body.posture(rules, now).stance.height;
                let figure = Figure::still(body.position, height).lit(body.light);
                audience.show(Occasion::Alarm(body.id()), &figure, |observer, profile| {
                    let alarm = StoredEvidence::new(
                        Sense::Alarm,
                        body.position,
                        profile.settings.cues.ally?,
                    );
                    // One who has a belief of its own learns nothing from another's agitation.
                    let is_moved = rules.relation(observer.faction, body.faction)
                        == Relation::Allied
                        && actors.listed_npc(observer.body.into()).mind.belief().is_none();
                    is_moved.then(|| alarm.as_alarm(cause, now))
                });
            }
        }
    }
}

struct Audience<'a> {
    inputs: Inputs<'a>,
    space: Space<'a>,
    found: &'a mut Found,
    noticed: &'a mut Vec<Noticed>,
}

impl Audience<'_> {
    /// `evidence` says what the figure would mean to an observer, if anything.
    fn show(
        &mut self,
        occasion: Occasion,
        figure: &Figure,
        evidence: impl Fn(&IndexedNpc, &CompiledProfile) -> Option<StoredEvidence>,
    ) {
        let Inputs { context, actors, ledger } = self.inputs;
        let Some(range) = actors.roster().sight_range() else { return };
        for npc in actors.roster().index().near_in_order(self.found, figure.feet(), range) {
            let profile = context.rules.profile(npc.profile);
            if profile.looks(npc.id, context.now)
                && !npc.is_senseless
                && let Some(watcher) = profile.watcher(npc.position, npc.facing())
                && let Some(evidence) = evidence(npc, profile)
                && !ledger.has(occasion, npc.id)
                && let Ok(sighted) = look(self.space, &watcher, figure)
                && (sighted.shown * sighted.appearance.light).meets(FAINTEST)
            {
                let mark = Mark { occasion, actor: npc.id };
                self.noticed.push(Noticed { mark, observer: npc.body, evidence });
            }
        }
    }
}
