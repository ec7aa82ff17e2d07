//! From each target outward, to the watchers that see or feel it.

use alloc::vec::Vec;

use earwitness_core::Scalar;
use earwitness_perception::{Gate, Giveaway, Visibility};

use super::Inputs;
use super::disguises::Doubt;
use crate::senses::{Figure, feels, look};
use crate::space::Space;
use crate::state::{Body, Disguised, Found, IndexedNpc};
use crate::step::context::Context;
use crate::step::grouped::Grouped;
use crate::step::inbox::Target;
use crate::{Relation, SightVerdict, Tracing};

/// What one watcher found of one target. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Finding {
    /// The share of the target that the line shows. Zero if it did not look, or did not see.
    pub(super) shown: Scalar,
    /// Whether the view is sure to leave a full meter as it is.
    pub(super) is_plain: bool,
    pub(super) is_near: bool,
    /// An index into the targets.
    pub(super) target: u16,
    /// The watcher's body, and the target's.
    bodies: [u16; 2],
}

/// What one worker has found since its last commit.
#[derive(Debug, Default)]
pub(super) struct Findings {
    findings: Vec<Finding>,
    targets: Vec<Target>,
    verdicts: Vec<SightVerdict>,
    /// These wait until the meters have moved.
    pub(super) doubts: Vec<Doubt>,
}

impl Findings {
    /// Moves it all to the end of the tick's own lists.
    #[inline]
    pub(super) fn commit(
        &mut self,
        findings: &mut Grouped<Finding>,
        targets: &mut Vec<Target>,
        verdicts: &mut Vec<SightVerdict>,
    ) {
        let earlier = targets.len() as u16;
        for finding in self.findings.drain(..) {
            let [watcher, rank] = finding.bodies;
            findings.push(
                watcher.into(),
                rank,
                Finding { target: earlier + finding.target, ..finding },
            );
        }
        targets.append(&mut self.targets);
        verdicts.append(&mut self.verdicts);
    }
}

/// Adds what each hostile watcher finds of some of the foes.
#[inline]
pub(super) fn gather(
    inputs: Inputs<'_>,
    space: Space<'_>,
    foes: impl Iterator<Item = u16>,
    found: &mut Found,
    findings: &mut Findings,
) {
    let Context { rules, now, tracing, .. } = inputs.context;
    let roster = inputs.actors.roster();
    let close = roster.proximity_range().unwrap_or_default();
    let range = roster.sight_range().unwrap_or_default().max(close);
    let [range, close] = if tracing == Tracing::Off { [range, close] } else { [Scalar::MAX; 2] };
    for foe in foes {
        let body = inputs.actors.body(foe.into());
        let figure = body.figure(rules, now);
        let disguised = Disguised::of(body, inputs.loads, rules, now);
        let is_watching = |npc: &&IndexedNpc| {
            let is_hostile = rules.relation(npc.faction, body.faction) == Relation::Hostile;
            is_hostile && !npc.is_senseless && npc.id != body.id()
        };
        let target = findings.targets.len() as u16;
        let before = findings.findings.len();
        for npc in roster.index().facing(found, body.position, range, close).filter(is_watching) {
            let mut finding = find(inputs, space, npc, body, &figure, &mut findings.verdicts);
            if let Some(disguised) = &disguised {
                weigh_disguise(inputs, npc, body, disguised, &mut finding, findings);
            }
            if finding.is_near || finding.shown > Scalar::ZERO {
                findings.findings.push(Finding { target, bodies: [npc.body, foe], ..finding });
            }
        }
        if findings.findings.len() > before {
            let heading = (body.position - body.came_from(now)).flat().normalized();
            findings.targets.push(Target {
                id: body.id(),
                heading,
                appearance: figure.appearance(space),
            });
        }
    }
}

#[inline(always)]
fn find(
    inputs: Inputs<'_>,
    space: Space<'_>,
    npc: &IndexedNpc,
    target: &Body,
    figure: &Figure,
    verdicts: &mut Vec<SightVerdict>,
) -> Finding {
    let context = inputs.context;
    let profile = context.rules.profile(npc.profile);
    let mut finding = Finding::default();
    if profile.looks(npc.id, context.now)
        && let Some(watcher) = inputs.watcher(npc, profile)
    {
        let view = look(space, &watcher, figure);
        if let Ok(sighted) = &view {
            finding.shown = sighted.shown;
            finding.is_plain = watcher.has_plain_view(&sighted.appearance);
        }
        if context.tracing.covers(npc.id) {
            let view = view.map(|sighted| watcher.visibility(&sighted.appearance));
            verdicts.push(verdict(npc, target, view, finding.shown));
        }
    }
    let proximity = profile.settings.proximity.as_ref();
    finding.is_near =
        proximity.is_some_and(|near| feels(space, near, npc.position, target.position));
    finding
}

/// A disguise that holds leaves the watcher with nothing. Nobody is fooled by somebody whom it feels.
#[cold]
fn weigh_disguise(
    Inputs { context: Context { rules, .. }, ledger, .. }: Inputs<'_>,
    npc: &IndexedNpc,
    wearer: &Body,
    disguised: &Disguised,
    finding: &mut Finding,
    findings: &mut Findings,
) {
    let onlooker = npc.onlooker(rules);
    let outcome = match disguised.fools(onlooker, wearer.position, rules, ledger) {
        Ok(()) if finding.is_near => Err(Giveaway::Close),
        outcome => outcome,
    };
    match outcome {
        Ok(()) => finding.shown = Scalar::ZERO,
        Err(giveaway) if disguised.terms(onlooker, rules, ledger).is_ok() => {
            if finding.is_near || finding.shown > Scalar::ZERO {
                findings.doubts.push(Doubt::new(
                    npc.id,
                    wearer,
                    disguised,
                    giveaway,
                    finding.is_near,
                ));
            }
        }
        Err(_) => {}
    }
    let is_this_look = |it: &&mut SightVerdict| (it.watcher, it.target) == (npc.id, wearer.id());
    if let Some(verdict) = findings.verdicts.last_mut().filter(is_this_look) {
        verdict.disguise = Some(outcome);
    }
}

/// A look, written down before its meter has moved.
fn verdict(
    watcher: &IndexedNpc,
    target: &Body,
    view: Result<Visibility, Gate>,
    shown: Scalar,
) -> SightVerdict {
    SightVerdict {
        watcher: watcher.id,
        target: target.id(),
        position: watcher.position,
        facing: watcher.facing(),
        point: target.position,
        distance: watcher.position.distance(target.position),
        view,
        awareness: Default::default(),
        shown,
        disguise: None,
    }
}
