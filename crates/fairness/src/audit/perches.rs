//! Places where an intruder is seen, but can never be reached.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::internal::Nav;
use earwitness::{ActorId, Event, Hunter, Scalar, Tick, Vec3, World};
use earwitness_text::{brief_point, metres};
use rayon::prelude::*;

use super::calm::rough;
use super::coverage::Coverage;
use super::stage::{Npc, Stage};
use super::{Fault, Finding, MAX_FINDINGS, Request};
use crate::Error;

/// Seconds for which the hunters may try, once the intruder is spotted.
const SIEGE_SECONDS: i32 = 45;
/// Seconds between the noises of an intruder whom nobody would otherwise look at.
const NOISE_SECONDS: i32 = 2;
/// Metres beyond its `stop_short` within which a hunter has come to somebody.
const ARM: Scalar = Scalar::HALF;
/// Metres above the ground from which a walk does not get to somebody.
const OVERHEAD: Scalar = Scalar::from_int(2);
/// The spots of an area whose view is weighed, and those of them that are then stood on.
const WEIGHED: usize = 48;
const TRIED: usize = 5;
/// The most areas that are tried, largest first.
const MAX_AREAS: usize = 8 * MAX_FINDINGS;

/// Ground that no hunter can walk to.
struct Suspect {
    /// Empty for a spot that is not on walkable ground.
    cells: Vec<usize>,
    /// Where to stand, and whether to make a noise there.
    spots: Vec<(Vec3, bool)>,
}

pub(super) fn find(coverage: &Coverage<'_>, request: &Request) -> Result<Vec<Finding>, Error> {
    let Coverage { stage, ground, .. } = *coverage;
    if pursuers(stage).next().is_none() {
        return Ok(Vec::new());
    }
    let is_reached = reach(coverage);
    let beyond = (0..ground.len()).map(|index| !is_reached[index] && ground.is_open(index));
    let areas = ground.areas(beyond.collect()).into_iter();
    let areas = areas.filter(|area| area.iter().any(|&index| coverage.is_watched(index)));
    let areas: Vec<_> = areas.take(MAX_AREAS).collect();
    let mut suspects: Vec<_> = areas
        .into_par_iter()
        .map(|cells| Suspect { spots: spots(coverage, &cells), cells })
        .collect();
    // A player may stand where a hunter cannot, but only the file can say where.
    let starts = stage.intruder.starts.iter().filter(|&&at| is_off_the_ground(coverage, at));
    suspects.extend(
        starts.take(MAX_AREAS).map(|&at| Suspect { cells: Vec::new(), spots: vec![(at, false)] }),
    );

    let tried: Vec<_> =
        suspects.par_iter().map(|suspect| prove(coverage, suspect, request)).collect();
    let mut findings: Vec<_> =
        tried.into_iter().filter_map(Result::transpose).collect::<Result<_, _>>()?;
    findings.sort_by_key(|finding| finding.accepted.is_some());
    findings.truncate(MAX_FINDINGS);
    Ok(findings)
}

/// The hunters who would go for an intruder, each with its place among the NPCs.
fn pursuers<'s, 'a>(stage: &'s Stage<'a>) -> impl Iterator<Item = (usize, &'s Npc<'a>, Hunter)> {
    stage.npcs.iter().enumerate().filter_map(|(index, npc)| {
        let hunter =
            npc.profile.hunter.filter(|it| it.investigate_from.is_some() && it.flight.is_none())?;
        npc.is_guard.then_some((index, npc, hunter))
    })
}

/// For each cell, whether any of them could walk there.
fn reach(coverage: &Coverage<'_>) -> Vec<bool> {
    let Coverage { stage, calm, ground, .. } = *coverage;
    // Those who open the same doors, and have no leash, can be followed together.
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (index, npc, hunter) in pursuers(stage) {
        let doors: Vec<_> =
            stage.level.plan().doors.iter().map(|door| stage.can_open(npc, door)).collect();
        groups.entry((hunter.leash.map(|leash| (leash, index)), doors)).or_default().push(npc);
    }
    let mut is_reached = vec![false; ground.len()];
    let mut is_taken = is_reached.clone();
    for ((leash, _), npcs) in groups {
        let opened = stage.opened(|door| stage.can_open(npcs[0], door));
        let level = if opened.has_map() { &opened } else { &ground.level };
        let footing = |npc: &&Npc<'_>| {
            ground.index_at(
                *level.route(npc.spawn.at, npc.spawn.at).waypoints.last().unwrap_or(&npc.spawn.at),
            )
        };
        let mut known = BTreeSet::new();
        let round = leash.iter().flat_map(|&(_, index)| &calm.poses[index]).map(|pose| pose.at);
        let round: Vec<_> = round.filter(|&at| known.insert(rough(at, Scalar::ONE))).collect();
        let is_allowed = |index| {
            leash.is_none_or(|(leash, _)| {
                round.iter().any(|at| at.is_within(leash + level.plan().cell, ground.centre(index)))
            })
        };
        let take = |index: usize| {
            !is_taken[index] && is_allowed(index) && !std::mem::replace(&mut is_taken[index], true)
        };
        for index in ground.flood(level, npcs.iter().filter_map(footing), take) {
            is_reached[index] = true;
            is_taken[index] = false;
        }
    }
    is_reached
}

fn is_off_the_ground(coverage: &Coverage<'_>, at: Vec3) -> bool {
    let Coverage { stage, ground, .. } = *coverage;
    let is_aloft = |index| {
        !ground.level.is_walkable(ground.cell(index)) || at.y - ground.centre(index).y > OVERHEAD
    };
    ground.index_at(at).is_some_and(is_aloft) && !Nav::of(&stage.level).is_on_stairs(at)
}

/// From the best seen to the worst, since a blow may reach the nearest. Where none is seen while the
/// guards are calm, a noise may turn their heads.
fn spots(coverage: &Coverage<'_>, area: &[usize]) -> Vec<(Vec3, bool)> {
    let ground = coverage.ground;
    let among = |is_wanted: &dyn Fn(usize) -> bool, count| {
        let cells: Vec<_> = area.iter().copied().filter(|&index| is_wanted(index)).collect();
        spread(&cells, count).map(|index| ground.centre(index)).collect::<Vec<_>>()
    };
    let mut seen = among(&|index| coverage.is_seen(index), WEIGHED);
    seen.sort_by_cached_key(|&at| -coverage.best_view(at));
    let mut spots: Vec<_> = spread(&seen, TRIED).map(|at| (at, false)).collect();
    if is_open_to_view(coverage, area) {
        let heard = among(&|index| coverage.is_watched(index), TRIED);
        spots.extend(heard.into_iter().map(|at| (at, true)));
    }
    spots
}

/// Up to `count` items at even gaps, from the first.
fn spread<T: Copy>(items: &[T], count: usize) -> impl Iterator<Item = T> {
    items.iter().copied().step_by(items.len().div_ceil(count).max(1))
}

/// Whether a sight line could come into an area from outside it.
fn is_open_to_view(coverage: &Coverage<'_>, area: &[usize]) -> bool {
    let ground = coverage.ground;
    let inside: BTreeSet<_> = area.iter().copied().collect();
    let lets_sight_in = |index| {
        let material = ground.level.material_in(ground.cell(index));
        !inside.contains(&index) && material.is_some_and(|it| !it.opaque || it.height.is_some())
    };
    let around = |&index: &usize| ground.sides(index).chain(ground.links(index).map(|link| link.0));
    area.iter().flat_map(around).any(lets_sight_in)
}

fn prove(
    coverage: &Coverage<'_>,
    suspect: &Suspect,
    request: &Request,
) -> Result<Option<Finding>, Error> {
    let Coverage { ground, .. } = *coverage;
    let mut tries =
        suspect.spots.iter().map(|&(at, is_noisy)| stand(coverage, suspect, at, is_noisy));
    let Some(mut finding) = tries.find_map(Result::transpose).transpose()? else { return Ok(None) };
    let place = ground.first_in(&suspect.cells, &request.accept);
    let near = || request.accepts_near(finding.at).filter(|_| suspect.cells.is_empty());
    finding.accepted = place.or_else(near);
    Ok(Some(finding))
}

/// Has an intruder stand on a spot. `None` if it is never spotted, or is reached.
fn stand(
    coverage: &Coverage<'_>,
    suspect: &Suspect,
    at: Vec3,
    is_noisy: bool,
) -> Result<Option<Finding>, Error> {
    let Coverage { stage, calm, ground, .. } = *coverage;
    let name = stage.intruder.name.as_str();
    let intruder = ActorId::named(name);
    let mut script = stage.with_intruder(0, at);
    if is_noisy {
        let sound = ("sound", stage.intruder.noise.name.as_str().into());
        let keys = vec![sound, ("every", NOISE_SECONDS.into())];
        stage.order(&mut script, 0, "emit", keys);
    }
    let siege = stage.ticks(SIEGE_SECONDS);
    let scenario = script.load(calm.last + siege)?;
    let mut run = scenario.start();
    let mut first: Option<(Tick, ActorId)> = None;
    let mut gap = Scalar::MAX;
    while run.world().tick() <= first.map_or(calm.last, |(tick, _)| tick + siege) && run.step() {
        let world = run.world();
        for event in world.events() {
            match *event {
                Event::Spotted { actor, target, .. } if target == intruder => {
                    first.get_or_insert((world.last_tick(), actor));
                }
                Event::Hit { target, .. } if target == intruder => return Ok(None),
                _ => {}
            }
        }
        let Some(nearest) = nearest_pursuer(stage, world, at) else { return Ok(None) };
        gap = gap.min(nearest);
    }
    let Some((tick, watcher)) = first else { return Ok(None) };
    let target = ("target", name.into());
    script.expect(vec![
        ("event", "spotted".into()),
        ("actor", script.name(watcher)),
        target.clone(),
    ]);
    script.expect(vec![("event", "hit".into()), target, ("count", 0.into())]);
    // One that has no attack would never hit anyway.
    for (_, npc, _) in pursuers(stage).filter(|(.., hunter)| hunter.attack.is_none()) {
        let Some(body) = run.world().actor(npc.spawn.actor) else { continue };
        let there = ("position", script.point(body.position()));
        script.expect(vec![("at", script.time(tick + siege)), ("actor", npc.name.into()), there]);
    }
    let extent = match suspect.cells.as_slice() {
        [] => "nobody can walk there".to_owned(),
        cells => format!("nobody can get to the {}", ground.describe(cells)),
    };
    let message = format!(
        "{} spots an intruder at {}, who is never reached: the nearest hunter stays {} m off, and {extent}",
        stage.file.names().of(watcher),
        brief_point(at),
        metres(gap),
    );
    let finding = Finding::new(Fault::Perch, at, &message, script.load(tick + siege)?);
    Ok(Some(Finding { actor: Some(watcher), ..finding }))
}

/// The metres to the nearest. `None` if one that has no attack has come to the intruder.
fn nearest_pursuer(stage: &Stage<'_>, world: &World, intruder: Vec3) -> Option<Scalar> {
    pursuers(stage).try_fold(Scalar::MAX, |least, (_, npc, hunter)| {
        let at = world.actor(npc.spawn.actor)?.position();
        let has_come = hunter.attack.is_none()
            && at.is_within(hunter.stop_short + ARM, intruder)
            && world.level().is_unobstructed(at, intruder);
        (!has_come).then(|| least.min(at.distance(intruder)))
    })
}
