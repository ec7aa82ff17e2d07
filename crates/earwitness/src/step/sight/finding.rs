//! From each target outward, to the watchers that see or feel it.

use alloc::vec::Vec;

use earwitness_core::Scalar;
use earwitness_level::internal::Clearing;
use earwitness_perception::{Gate, Giveaway, Visibility};
use fixedbitset::FixedBitSet;

use super::disguises::Doubt;
use super::{Inputs, Worker};
use crate::senses::{Figure, feels, look_across};
use crate::space::Space;
use crate::state::{Body, Disguised, Found, IndexedNpc};
use crate::step::context::Context;
use crate::step::grouped::{ForNpc, Grouped};
use crate::step::inbox::Target;
use crate::step::sharing::{self, Pass, Slot};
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
    pub(super) bodies: [u16; 2],
}

const _: () = assert!(size_of::<Finding>() == 16);

impl ForNpc for Finding {
    #[inline]
    fn npc(&self) -> usize {
        self.bodies[0].into()
    }
}

/// What one worker has found since its last commit.
#[derive(Debug, Default)]
pub(super) struct Findings {
    findings: Vec<Finding>,
    /// Each with how many of the findings are of it.
    targets: Vec<(Target, usize)>,
    verdicts: Vec<SightVerdict>,
    /// Each after the index of its finding.
    doubts: Vec<(usize, Option<Doubt>)>,
}

/// What all have found on this tick.
#[derive(Debug, Default)]
pub(super) struct AllFindings {
    /// By watcher and then by target, once the pass is over.
    pub(super) findings: Grouped<Finding>,
    pub(super) verdicts: Vec<SightVerdict>,
    /// These wait until the meters have moved.
    pub(super) doubts: Vec<Doubt>,
    /// The watchers that had too many targets in view.
    pub(super) refused: FixedBitSet,
    /// Each target's body, and the range of its findings.
    runs: Vec<(u16, [usize; 2])>,
}

/// A foe's body, after a key that puts those near each other together.
pub(super) type Foe = (u64, u16);

/// Finds what each hostile watcher makes of each foe.
pub(super) fn run(
    inputs: Inputs<'_>,
    space: Space<'_>,
    foes: &mut [Foe],
    workers: &mut Vec<Slot<Worker>>,
    all: &mut AllFindings,
    targets: &mut Vec<Target>,
) {
    all.findings.clear();
    all.refused.clear();
    sharing::run(&mut Looking { inputs, all, targets }, inputs.context.crew, space, foes, workers);
    all.runs.sort_unstable_by_key(|run| run.0);
    all.findings.sort_runs(all.runs.drain(..).map(|run| run.1));
}

struct Looking<'a> {
    inputs: Inputs<'a>,
    all: &'a mut AllFindings,
    targets: &'a mut Vec<Target>,
}

impl Pass for Looking<'_> {
    type Source = Foe;
    type Worker = Worker;

    fn cost(&self, _: usize) -> u64 {
        1_000
    }

    fn gather(&self, space: Space<'_>, _: usize, foe: &mut Foe, own: &mut Worker) -> usize {
        gather(self.inputs, space, foe.1, &mut own.found, &mut own.findings);
        own.findings.findings.len() + own.findings.verdicts.len()
    }

    fn commit(&mut self, worker: &mut Worker) {
        let Findings { findings, targets, verdicts, doubts } = &mut worker.findings;
        let Self { all, .. } = self;
        let mut next = 0;
        for (target, count) in targets.drain(..) {
            let own = &mut findings[next..next + count];
            // Apart from the copying, which would wait for each of these.
            own.iter_mut().for_each(|finding| finding.target = self.targets.len() as u16);
            let first = all.findings.len();
            let allowance = all.findings.allowance();
            for &finding in &*own {
                if !all.findings.push_within(allowance, finding) {
                    // Whoever overlooks a target has no doubt of it.
                    if let Ok(at) = doubts.binary_search_by_key(&next, |doubt| doubt.0) {
                        doubts[at].1 = None;
                    }
                    all.refused.grow_and_insert(finding.npc());
                }
                next += 1;
            }
            all.runs.push((own[0].bodies[1], [first, all.findings.len()]));
            self.targets.push(target);
        }
        findings.clear();
        all.verdicts.append(verdicts);
        all.doubts.extend(doubts.drain(..).filter_map(|doubt| doubt.1));
    }
}

#[inline]
fn gather(
    inputs: Inputs<'_>,
    space: Space<'_>,
    foe: u16,
    found: &mut Found,
    findings: &mut Findings,
) {
    let Context { rules, now, tracing, .. } = inputs.context;
    let roster = inputs.actors.roster();
    let close = roster.proximity_range().unwrap_or_default();
    let range = roster.sight_range().unwrap_or_default().max(close);
    let [range, close] = if tracing == Tracing::Off { [range, close] } else { [Scalar::MAX; 2] };
    let body = inputs.actors.body(foe.into());
    let figure = body.figure(rules, now);
    let disguised = Disguised::of(body, inputs.loads, rules, now);
    let is_watching = |npc: &&IndexedNpc| {
        let is_hostile = rules.relation(npc.faction, body.faction) == Relation::Hostile;
        is_hostile && !npc.is_senseless && npc.id != body.id()
    };
    let before = findings.findings.len();
    let facing = roster.index().facing(found, body.position, range, close);
    let lines = facing.len() / roster.look_ticks() as usize;
    let clearing = space.sight_clearing(|| figure.top(space), range, lines);
    let seen = (&figure, clearing.as_ref());
    for npc in facing.filter(is_watching) {
        let mut finding = find(inputs, space, npc, body, seen, &mut findings.verdicts);
        if let Some(disguised) = &disguised {
            weigh_disguise(inputs, npc, body, disguised, &mut finding, findings);
        }
        if finding.is_near || finding.shown > Scalar::ZERO {
            findings.findings.push(Finding { bodies: [npc.body, foe], ..finding });
        }
    }
    if findings.findings.len() > before {
        let heading = (body.position - body.came_from(now)).flat().normalized();
        let target = Target { id: body.id(), heading, appearance: figure.appearance(space) };
        findings.targets.push((target, findings.findings.len() - before));
    }
}

#[inline(always)]
fn find(
    inputs: Inputs<'_>,
    space: Space<'_>,
    npc: &IndexedNpc,
    target: &Body,
    (figure, clearing): (&Figure, Option<&Clearing<'_>>),
    verdicts: &mut Vec<SightVerdict>,
) -> Finding {
    let context = inputs.context;
    let profile = context.rules.profile(npc.profile);
    let mut finding = Finding::default();
    if profile.looks(npc.id, context.now)
        && let Some(watcher) = inputs.watcher(npc, profile)
    {
        let view = look_across(space, clearing, &watcher, figure);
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
                let doubt = Doubt::new(npc.id, wearer, disguised, giveaway, finding.is_near);
                findings.doubts.push((findings.findings.len(), Some(doubt)));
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
