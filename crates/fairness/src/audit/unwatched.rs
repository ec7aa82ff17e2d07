//! Areas that nobody ever sees or hears.
//!
//! A stealth level needs shadows to wait in, so ground counts only if it is far from any that is watched.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use earwitness::{ActorId, Event, Level, Scalar, Vec3};
use earwitness_text::{brief_point, metres};
use rayon::prelude::*;

use super::coverage::Coverage;
use super::ground::Ground;
use super::script::rounded;
use super::{Fault, Finding, MAX_FINDINGS, Request};
use crate::Error;
use crate::footing::on_the_ground;
use crate::notice::Witnesses;
use crate::written::table;

/// Less ground than this is a niche or a hollow pillar: square metres, or side-on, metres.
const LEAST_SIZE: Scalar = Scalar::from_int(4);
/// The longest run that the intruder makes, to and fro, in metres.
const RUN: Scalar = Scalar::from_int(3);
/// The depth of ground that no way leads to from any that is watched.
const SEALED: Scalar = Scalar::MAX;

pub(super) fn find(
    coverage: &Coverage<'_, impl Ground>,
    request: &Request,
) -> Result<Vec<Finding>, Error> {
    let Coverage { stage, ground, .. } = *coverage;
    // The open plain has no edge to be watched up to.
    if !stage.level.has_map() {
        return Ok(Vec::new());
    }
    let keys: Vec<_> =
        stage.file.actors().iter().flat_map(|actor| actor.spawn.keys.clone()).collect();
    let level = stage.opened(|door| stage.level.can_open(door, &keys));
    let depths = depths(coverage, &level);
    let is_outside = outside(coverage, &level, &depths);
    let is_unwatched =
        |index| ground.is_open(index) && !coverage.is_watched(index) && !is_outside[index];
    let areas = ground.areas((0..ground.len()).map(is_unwatched).collect()).into_iter();
    let deep = areas.filter(|samples| ground.size(samples) >= LEAST_SIZE).filter_map(|samples| {
        let deepest = samples.iter().map(|&index| depths[index]).max()?;
        let farthest: Vec<_> =
            samples.iter().copied().filter(|&index| depths[index] == deepest).collect();
        let spot = ground.centre(farthest[farthest.len() / 2]);
        let accepted = ground.first_in(&samples, &request.accept);
        (deepest > request.depth_metres).then_some(Area { samples, spot, depth: deepest, accepted })
    });
    let mut areas: Vec<_> = deep.collect();
    areas.sort_by_key(|area| area.accepted.is_some());
    areas.truncate(MAX_FINDINGS);
    let tried: Vec<_> = areas.par_iter().map(|area| prove(coverage, area)).collect();
    tried.into_iter().filter_map(Result::transpose).collect()
}

struct Area {
    samples: Vec<usize>,
    /// The place in it that is farthest from watched ground, and how far that is.
    spot: Vec3,
    depth: Scalar,
    accepted: Option<Vec3>,
}

/// For each sample, the way to the nearest watched ground.
fn depths(coverage: &Coverage<'_, impl Ground>, level: &Level) -> Vec<Scalar> {
    let ground = coverage.ground;
    let at_first = |index| {
        if coverage.is_watched(index) && ground.is_open(index) { Scalar::ZERO } else { SEALED }
    };
    let mut depths: Vec<_> = (0..ground.len()).into_par_iter().map(at_first).collect();
    let is_on_rim = |&index: &usize| {
        let mut around = ground.sides(index).chain(ground.links(index));
        depths[index] == Scalar::ZERO && around.any(|it| depths[it] == SEALED)
    };
    let mut queue: BinaryHeap<_> =
        (0..ground.len()).filter(is_on_rim).map(|it| Reverse((Scalar::ZERO, it))).collect();
    while let Some(Reverse((depth, from))) = queue.pop() {
        if depth > depths[from] {
            continue;
        }
        for (to, length) in ground.steps(level, from) {
            if depth + length < depths[to] {
                depths[to] = depth + length;
                queue.push(Reverse((depths[to], to)));
            }
        }
    }
    depths
}

/// For each sample, whether it is only the blank round a drawn level: open to the map's edge, and to
/// nobody in the file.
fn outside(coverage: &Coverage<'_, impl Ground>, level: &Level, depths: &[Scalar]) -> Vec<bool> {
    let Coverage { stage, ground, .. } = *coverage;
    let mut is_outside = vec![false; ground.len()];
    let mut spread = |mut pending: Vec<usize>, value: bool| {
        while let Some(index) = pending.pop() {
            if depths[index] == SEALED
                && is_outside[index] != value
                && ground.is_passable(level, index)
            {
                is_outside[index] = value;
                pending.extend(ground.steps(level, index).map(|step| step.0));
            }
        }
    };
    let is_on_edge = |&index: &usize| !stage.npcs.is_empty() && ground.is_on_edge(index);
    spread((0..ground.len()).filter(is_on_edge).collect(), true);
    let starts = stage.file.actors().iter().map(|actor| actor.spawn.at);
    let named = starts.chain(stage.file.tuning().places.values().copied());
    spread(named.filter_map(|at| ground.index_at(at)).collect(), false);
    is_outside
}

/// Has an intruder run to and fro in an area, making its noise. `None` if anybody notices, as by the light of a torch.
fn prove(coverage: &Coverage<'_, impl Ground>, area: &Area) -> Result<Option<Finding>, Error> {
    let Coverage { stage, calm, ground, .. } = *coverage;
    let name = stage.intruder.name.as_str();
    let speed = stage.intruder.speeds[0];
    let end = end_of_run(coverage, area.spot);
    let leg = stage.ticks((area.spot.distance(end) / speed).max(Scalar::HALF)) + 2;
    let mut script = stage.with_intruder(0, area.spot);
    for (tick, to) in [(0, end), (leg, area.spot)] {
        let keys = vec![
            ("to", script.point(to)),
            ("speed", rounded(speed)),
            ("every", script.time(2 * leg)),
        ];
        stage.order(&mut script, tick, "move", keys);
    }
    let noise = stage.intruder.noise.name.as_str();
    stage.order(&mut script, 0, "emit", vec![("sound", noise.into()), ("every", 1.into())]);
    let scenario = script.load(calm.last)?;
    let mut run = scenario.start();
    let mut witnesses = Witnesses::new(ActorId::named(name));
    let mut is_silent = true;
    while run.step() {
        witnesses.observe(run.world());
        is_silent &= !run.world().events().iter().any(|event| matches!(event, Event::Heard { .. }));
    }
    if !witnesses.into_notices().is_empty() {
        return Ok(None);
    }
    script.expect(vec![
        ("event", "noise".into()),
        ("owner", name.into()),
        ("count", table([("min", 1.into())])),
    ]);
    script.expect(vec![("event", "glimpsed".into()), ("target", name.into()), ("count", 0.into())]);
    script.expect(vec![("event", "spotted".into()), ("target", name.into()), ("count", 0.into())]);
    if is_silent {
        script.expect(vec![("event", "heard".into()), ("count", 0.into())]);
    }
    let spot = brief_point(area.spot);
    let way = match area.depth == SEALED {
        true => format!("no way leads from {spot} to watched ground"),
        false => format!("{spot} is {} m from watched ground", metres(area.depth)),
    };
    let message =
        format!("nobody ever sees or hears the {}: {way}", ground.describe(&area.samples));
    let finding = Finding::new(Fault::Unwatched, area.spot, &message, script.load(calm.last)?);
    Ok(Some(Finding { accepted: area.accepted, ..finding }))
}

/// The far end of the longest short run from a spot that keeps to unwatched ground.
fn end_of_run(coverage: &Coverage<'_, impl Ground>, spot: Vec3) -> Vec3 {
    let ground = coverage.ground;
    let side = ground.spacing();
    let is_clear = |at: &Vec3| {
        ground
            .index_at(*at)
            .is_some_and(|index| ground.is_open(index) && !coverage.is_watched(index))
            && ground.level().can_walk_straight(spot, *at)
    };
    let ends = [[1, 0], [-1, 0], [0, 1], [0, -1]].into_iter().filter_map(|[x, z]| {
        let places =
            (1..=(RUN / side).ceil()).map(|step| spot + Vec3::ground(x * step, z * step) * side);
        let places = places.map(|at| on_the_ground(ground.level(), spot, at));
        places.take_while(is_clear).last()
    });
    // In a mesh, a wall or a drop may be as near as a body's radius.
    let shuffle = if ground.level().is_mesh() { Scalar::ratio(1, 5) } else { Scalar::ratio(2, 5) };
    ends.max_by_key(|end| end.distance(spot)).unwrap_or(spot + Vec3::ground(side * shuffle, 0))
}
