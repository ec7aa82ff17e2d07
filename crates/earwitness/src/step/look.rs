//! Phase 3: sight and proximity.
//!
//! The search runs from each target to the watchers near it, so a watcher with nobody about costs
//! nothing.

use alloc::vec::Vec;

use earwitness_core::{ActorId, Scalar, Tick, Vec3};
use earwitness_perception::{Appearance, Gate, Visibility};

use super::Step;
use super::grouped::Grouped;
use super::measure::Space;
use super::watch::Sighting;
use crate::body::Body;
use crate::index::{Index, Sentry};
use crate::rules::Rulebook;
use crate::state::Watch;
use crate::{Relation, SightVerdict, Tracing, Verdict};

#[derive(Debug, Default)]
pub(super) struct Eyes {
    /// The foes, with those near each other together.
    route: Vec<(u64, u16)>,
    /// Ranked by the target's body.
    pub(super) findings: Grouped<Finding>,
    /// The watches that begin on this tick.
    pub(super) new_watches: Vec<Watch>,
    /// The targets that somebody found.
    pub(super) targets: Vec<Target>,
    /// What each memory is to be told, in order of watcher.
    pub(super) sightings: Vec<Sighting>,
}

/// What one watcher found of one target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    /// The share of the target that the line shows. Zero if it did not look, or did not see.
    pub(super) visible: Scalar,
    /// Whether the view is sure to leave a full meter as it is.
    pub(super) is_plain: bool,
    pub(super) is_near: bool,
    /// An index into the targets.
    pub(super) target: u16,
}

/// What all the watchers of one target see alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub(super) id: ActorId,
    pub(super) heading: Vec3,
    pub(super) appearance: Appearance,
}

impl Target {
    fn of(body: &Body, rules: &Rulebook, space: &Space<'_, '_>, now: Tick) -> Self {
        let appearance = body.appearance(rules, space.level, now);
        let heading = (body.position - body.came_from(now)).flat().normalized();
        Self { id: body.id, heading, appearance }
    }

    /// What it shows along a line that leaves a share of it visible.
    #[inline]
    pub(super) fn appearance_through(&self, visible: Scalar) -> Appearance {
        let mut seen = self.appearance;
        seen.exposure = seen.exposure * visible;
        seen
    }
}

impl Step<'_, '_> {
    pub(super) fn look(&mut self, eyes: &mut Eyes) {
        let (roster, bodies) = (&self.scratch.roster, &self.state.actors.bodies);
        eyes.route.clear();
        eyes.findings.clear();
        eyes.targets.clear();
        eyes.sightings.clear();
        if let Some(range) = roster.sight_range.max(roster.proximity_range) {
            let locality = |&foe: &u16| (Index::locality(bodies[usize::from(foe)].position), foe);
            eyes.route.extend(roster.foes.iter().map(locality));
            eyes.route.sort_unstable();
            for stop in 0..eyes.route.len() {
                self.find_watchers(eyes, eyes.route[stop].1, range);
            }
        }
        eyes.findings.sort();
        self.update_watches(eyes);
        if self.tracing != Tracing::Off {
            self.finish_sight_verdicts();
        }
    }

    fn find_watchers(&mut self, eyes: &mut Eyes, foe: u16, range: Scalar) {
        let (rules, now, tracing, bodies) =
            (self.rules, self.now, self.tracing, &self.state.actors.bodies);
        let body = &bodies[usize::from(foe)];
        let height = rules.stance(body.stance).map_or(Scalar::ZERO, |stance| stance.height);
        let mut space = Space { level: self.level, host: &mut self.host };
        // Made when first needed, as light can cost a ray for each lamp, and a height can cost one.
        let (mut target, mut top) = (None, None);
        let close = self.scratch.roster.proximity_range.unwrap_or_default();
        let [range, close] =
            if tracing == Tracing::Off { [range, close] } else { [Scalar::MAX; 2] };
        let is_watching = |watcher: &&Sentry| {
            let is_hostile = rules.relation(watcher.faction, body.faction) == Relation::Hostile;
            is_hostile && !watcher.is_senseless && watcher.id != body.id
        };
        let index = self.scratch.roster.index(bodies, rules);
        for watcher in index.facing(body.position, range, close).filter(is_watching) {
            let kind = &rules.kinds[usize::from(watcher.kind)];
            let (mut visible, mut is_plain) = (Scalar::ZERO, false);
            if let (Some(sight), Some(eye)) = (&kind.profile.sight, &kind.eye)
                && kind.looks(watcher.id, now)
            {
                let eye = eye.placed(watcher.position, watcher.facing());
                let view = eye.sees(body.position, |from, to| {
                    let top = *top.get_or_insert_with(|| space.level.raised(to, height));
                    space
                        .sight_to((from, sight.eye_height), top)
                        .map(|share| visible = share)
                        .is_some()
                });
                let seen = view.map(|()| {
                    let target = target.get_or_insert_with(|| Target::of(body, rules, &space, now));
                    target.appearance_through(visible)
                });
                is_plain = seen.is_ok_and(|seen| sight.is_plain_view(watcher.position, &seen));
                if tracing.covers(watcher.id) {
                    let view = seen.map(|seen| sight.visibility(&eye, &seen));
                    self.output.verdicts.push(sight_verdict(watcher, body, view));
                }
            }
            let is_near = kind.profile.proximity.is_some_and(|near| {
                watcher.position.is_within(near.radius, body.position)
                    && space.is_unobstructed(watcher.position, body.position)
            });
            if is_near || visible > Scalar::ZERO {
                target.get_or_insert_with(|| Target::of(body, rules, &space, now));
                let finding =
                    Finding { visible, is_plain, is_near, target: eyes.targets.len() as u16 };
                eyes.findings.push(watcher.body.into(), foe, finding);
            }
        }
        eyes.targets.extend(target);
    }

    /// Adds the meters, which have moved since the looks were written down, and sorts by watcher.
    fn finish_sight_verdicts(&mut self) {
        let (watches, verdicts) = (&self.state.watches, &mut self.output.verdicts);
        let first = verdicts.partition_point(|verdict| !matches!(verdict, Verdict::Sight(_)));
        for verdict in &mut verdicts[first..] {
            let Verdict::Sight(look) = verdict else { continue };
            let found = watches.binary_search_by_key(&(look.watcher, look.target), Watch::pair);
            look.awareness = found.map(|index| watches[index].awareness).unwrap_or_default();
        }
        verdicts[first..].sort_by_key(|verdict| match verdict {
            Verdict::Sight(look) => Some((look.watcher, look.target)),
            _ => None,
        });
    }
}

/// A look, written down before its meter has moved.
fn sight_verdict(watcher: &Sentry, target: &Body, view: Result<Visibility, Gate>) -> Verdict {
    Verdict::Sight(SightVerdict {
        watcher: watcher.id,
        target: target.id,
        position: watcher.position,
        facing: watcher.facing(),
        point: target.position,
        distance: watcher.position.distance(target.position),
        view,
        awareness: Default::default(),
    })
}
