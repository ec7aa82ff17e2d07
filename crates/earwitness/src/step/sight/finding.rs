//! From each target outward, to the watchers that see or feel it.

use alloc::vec::Vec;

use earwitness_core::Scalar;
use earwitness_perception::{Gate, Visibility};

use super::Inputs;
use crate::senses::{Figure, feels, look};
use crate::space::Space;
use crate::state::{Body, Found, IndexedNpc};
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
        let is_watching = |npc: &&IndexedNpc| {
            let is_hostile = rules.relation(npc.faction, body.faction) == Relation::Hostile;
            is_hostile && !npc.is_senseless && npc.id != body.id()
        };
        let target = findings.targets.len() as u16;
        let before = findings.findings.len();
        for npc in roster.index().facing(found, body.position, range, close).filter(is_watching) {
            let finding = find(inputs.context, space, npc, body, &figure, &mut findings.verdicts);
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
    context: Context<'_>,
    space: Space<'_>,
    npc: &IndexedNpc,
    target: &Body,
    figure: &Figure,
    verdicts: &mut Vec<SightVerdict>,
) -> Finding {
    let profile = context.rules.profile(npc.profile);
    let mut finding = Finding::default();
    if profile.looks(npc.id, context.now)
        && let Some(watcher) = profile.watcher(npc.position, npc.facing())
    {
        let view = look(space, &watcher, figure);
        if let Ok(sighted) = &view {
            finding.shown = sighted.shown;
            finding.is_plain = watcher.has_plain_view(&sighted.appearance);
        }
        if context.tracing.covers(npc.id) {
            let view = view.map(|sighted| watcher.visibility(&sighted.appearance));
            verdicts.push(verdict(npc, target, view));
        }
    }
    let proximity = profile.settings.proximity.as_ref();
    finding.is_near =
        proximity.is_some_and(|near| feels(space, near, npc.position, target.position));
    finding
}

/// A look, written down before its meter has moved.
fn verdict(watcher: &IndexedNpc, target: &Body, view: Result<Visibility, Gate>) -> SightVerdict {
    SightVerdict {
        watcher: watcher.id,
        target: target.id(),
        position: watcher.position,
        facing: watcher.facing(),
        point: target.position,
        distance: watcher.position.distance(target.position),
        view,
        awareness: Default::default(),
    }
}
