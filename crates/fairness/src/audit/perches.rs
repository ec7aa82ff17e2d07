//! Places where an intruder is seen, but can never be reached.

use std::collections::BTreeSet;

use earwitness::{ActorId, Event, Scalar, Tick, Vec3, World};
use earwitness_text::{brief_point, metres};
use rayon::prelude::*;

use super::coverage::Coverage;
use super::ground::Ground;
use super::reach::{self, is_off_the_ground, pursuers};
use super::stage::Stage;
use super::{Fault, Finding, MAX_FINDINGS, Request};
use crate::Error;

/// Seconds for which the hunters may try, once the intruder is spotted.
const SIEGE_SECONDS: i32 = 45;
/// Seconds between the noises of an intruder whom nobody would otherwise look at.
const NOISE_SECONDS: i32 = 2;
/// Metres beyond its `stop_short` within which a hunter has come to somebody.
const ARM: Scalar = Scalar::HALF;
/// The spots of an area whose view is weighed, and those of them that are then stood on.
const WEIGHED: usize = 48;
const TRIED: usize = 5;
/// The most areas that are tried, largest first.
const MAX_AREAS: usize = 8 * MAX_FINDINGS;

/// Ground that no hunter can walk to.
struct Suspect {
    /// Empty for the spot of one of the file's own intruders, off the ground.
    samples: Vec<usize>,
    /// Where to stand, and whether to make a noise there.
    spots: Vec<(Vec3, bool)>,
}

pub(super) fn find(
    coverage: &Coverage<'_, impl Ground>,
    request: &Request,
) -> Result<Vec<Finding>, Error> {
    let Coverage { stage, ground, .. } = *coverage;
    if pursuers(stage).next().is_none() {
        return Ok(Vec::new());
    }
    let is_reached = reach::walkable(coverage);
    let beyond = (0..ground.len()).map(|index| !is_reached[index] && ground.is_open(index));
    let areas = ground.areas(beyond.collect()).into_iter();
    let areas = areas.filter(|area| area.iter().any(|&index| coverage.is_watched(index)));
    let areas: Vec<_> = areas.take(MAX_AREAS).collect();
    let mut suspects: Vec<_> = areas
        .into_par_iter()
        .map(|samples| Suspect { spots: spots(coverage, &samples), samples })
        .collect();
    let lakes = ground.areas(reach::open_water(ground)).into_iter().take(MAX_AREAS);
    suspects
        .extend(lakes.map(|samples| Suspect { spots: spots_afloat(coverage, &samples), samples }));
    let is_new =
        |&&at: &&Vec3| suspects.iter().all(|it| ground.first_in(&it.samples, &[at]).is_none());
    let starts =
        stage.intruder.starts.iter().filter(is_new).filter(|&&at| is_off_the_ground(coverage, at));
    let starts: Vec<_> = starts.collect();
    suspects.extend(
        starts
            .into_iter()
            .take(MAX_AREAS)
            .map(|&at| Suspect { samples: Vec::new(), spots: vec![(at, false)] }),
    );

    let tried: Vec<_> =
        suspects.par_iter().map(|suspect| prove(coverage, suspect, request)).collect();
    let mut findings: Vec<_> =
        tried.into_iter().filter_map(Result::transpose).collect::<Result<_, _>>()?;
    findings.sort_by_key(|finding| finding.accepted.is_some());
    findings.truncate(MAX_FINDINGS);
    Ok(findings)
}

/// From the best seen to the worst, since a blow may reach the nearest. Where none is seen while the
/// guards are calm, a noise may turn their heads.
fn spots(coverage: &Coverage<'_, impl Ground>, area: &[usize]) -> Vec<(Vec3, bool)> {
    let ground = coverage.ground;
    let among = |is_wanted: &dyn Fn(usize) -> bool, count| {
        let samples: Vec<_> = area.iter().copied().filter(|&index| is_wanted(index)).collect();
        spread(&samples, count).map(|index| ground.centre(index)).collect::<Vec<_>>()
    };
    let mut seen = among(&|index| coverage.is_seen(index), WEIGHED);
    seen.sort_by_cached_key(|&at| -coverage.best_view(at));
    let mut spots: Vec<_> = spread(&seen, TRIED).map(|at| (at, false)).collect();
    if ground.is_open_to_view(area) {
        let heard = among(&|index| coverage.is_watched(index), TRIED);
        spots.extend(heard.into_iter().map(|at| (at, true)));
    }
    spots
}

/// The same for a lake, which is best seen near its banks.
fn spots_afloat(coverage: &Coverage<'_, impl Ground>, lake: &[usize]) -> Vec<(Vec3, bool)> {
    let ground = coverage.ground;
    let inside: BTreeSet<_> = lake.iter().copied().collect();
    let is_on_rim = |&index: &usize| ground.sides(index).any(|it| !inside.contains(&it));
    let rim: Vec<_> = lake.iter().copied().filter(is_on_rim).map(|it| ground.centre(it)).collect();
    let views = spread(&rim, WEIGHED).map(|at| (-coverage.best_view(at), at));
    let mut seen: Vec<_> = views.filter(|view| view.0 < Scalar::ZERO).collect();
    seen.sort_unstable();
    spread(&seen, TRIED).map(|(_, at)| (at, false)).collect()
}

/// Up to `count` items at even gaps, from the first.
fn spread<T: Copy>(items: &[T], count: usize) -> impl Iterator<Item = T> {
    items.iter().copied().step_by(items.len().div_ceil(count).max(1))
}

fn prove(
    coverage: &Coverage<'_, impl Ground>,
    suspect: &Suspect,
    request: &Request,
) -> Result<Option<Finding>, Error> {
    let Coverage { ground, .. } = *coverage;
    let mut tries =
        suspect.spots.iter().map(|&(at, is_noisy)| stand(coverage, suspect, at, is_noisy));
    let Some(mut finding) = tries.find_map(Result::transpose).transpose()? else { return Ok(None) };
    let place = ground.first_in(&suspect.samples, &request.accept);
    let near = || request.accepts_near(finding.at).filter(|_| suspect.samples.is_empty());
    finding.accepted = place.or_else(near);
    Ok(Some(finding))
}

/// Has an intruder stand on a spot. `None` if it is never spotted, or is reached.
fn stand(
    coverage: &Coverage<'_, impl Ground>,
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
    let extent = match suspect.samples.as_slice() {
        [] => "nobody can walk there".to_owned(),
        samples => format!("nobody can get to the {}", ground.describe(samples)),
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
