//! Patrol stops that a patroller never gets to.

use earwitness::{Scalar, Tick, Vec3};
use earwitness_text::{brief, brief_point, metres};
use rayon::prelude::*;

use super::calm::{Calm, lap_seconds, stands};
use super::obstacles::{cause, has_way};
use super::script::{Script, rounded};
use super::stage::{Npc, Stage};
use super::{Fault, Finding, MAX_FINDINGS, Request};
use crate::Error;
use crate::written::table;

/// A patroller that has a way to a stop has made it once it is this near, in metres, and its
/// `spacing` more, since an ally may be standing there.
const NEAR: Scalar = Scalar::from_int(2);
/// One that has no way, but for a door that another opens, must come this near.
const THERE: Scalar = Scalar::ratio(1, 20);
/// The stride that a patroller is given, so that its footsteps show where it has been.
const STRIDE: Scalar = Scalar::ratio(1, 4);

struct Stop<'a> {
    npc: &'a Npc<'a>,
    /// Its place in the patrol, from 1.
    number: usize,
    at: Vec3,
    /// What shuts it off, if anything does.
    cause: Option<String>,
    /// Whether it came near while the level was watched.
    is_neared: bool,
}

pub(super) fn find(
    stage: &Stage<'_>,
    calm: &Calm,
    request: &Request,
) -> Result<Vec<Finding>, Error> {
    let mut suspects = Vec::new();
    for (npc, poses) in stage.npcs.iter().zip(&calm.poses) {
        let Some(hunter) = npc.profile.hunter.filter(|_| npc.spawn.patrol.is_some()) else {
            continue;
        };
        let level = stage.opened(|door| stage.can_open(npc, door));
        let has_excuse = npc.has_rival || calm.is_stuck(npc.spawn.actor);
        for (number, at) in (1..).zip(stands(&stage.level, npc)) {
            let cause =
                (!has_way(npc.nav(&level), npc.spawn.at, at)).then(|| cause(stage, npc, at));
            let is_neared = poses.iter().any(|pose| pose.at.is_within(NEAR + hunter.spacing, at));
            if cause.is_some() || !has_excuse && !is_neared {
                suspects.push(Stop { npc, number, at, cause, is_neared });
            }
        }
    }
    suspects.sort_by_key(|stop| request.accepts_near(stop.at).is_some());
    suspects.truncate(MAX_FINDINGS);
    let tried: Vec<_> = suspects.par_iter().map(|stop| prove(stage, calm, stop)).collect();
    let proved = suspects.iter().zip(tried).filter_map(|(stop, finding)| {
        finding.map(|it| it.map(|it| it.about(stop.npc.spawn.actor, request))).transpose()
    });
    proved.collect()
}

/// `None` if it gets there after all.
fn prove(stage: &Stage<'_>, calm: &Calm, stop: &Stop<'_>) -> Result<Option<Finding>, Error> {
    let Stop { npc, number, at, .. } = *stop;
    let all = stage.script.clone();
    if stop.is_neared && nearest_approach(&all, stop, calm.last)?.1.is_within(THERE, at) {
        return Ok(None);
    }
    let (mut script, last) = match stop.cause {
        Some(_) => {
            let lap = stage.ticks(lap_seconds(stage, npc)).clamp(stage.ticks(10), calm.last);
            (all.with_cast(&[npc.name]), lap)
        }
        None => (all, calm.last),
    };
    let footsteps =
        [("sound", stage.intruder.footstep.name.as_str().into()), ("stride", rounded(STRIDE))];
    script.row(npc.name).insert("footsteps".to_owned(), table(footsteps));
    let (tick, nearest) = nearest_approach(&script, stop, last)?;
    let gap = nearest.distance(at);
    script.expect(vec![
        ("at", script.time(tick)),
        ("actor", npc.name.into()),
        ("position", script.point(nearest)),
    ]);
    script.expect(vec![
        ("event", "noise".into()),
        ("owner", npc.name.into()),
        ("origin", script.point(at)),
        ("within", rounded(gap * Scalar::HALF)),
        ("count", 0.into()),
    ]);
    let cause = stop.cause.clone();
    let cause = cause
        .unwrap_or_else(|| format!("it has not got there in {} s", brief(stage.seconds(last))));
    let message = format!(
        "{} comes no nearer than {} m to stop {number} of its patrol, at {}: {cause}",
        npc.name,
        metres(gap),
        brief_point(at),
    );
    Ok(Some(Finding::new(Fault::UnreachableStop, at, &message, script.load(last)?)))
}

/// When and where a patroller is nearest to a stop.
fn nearest_approach(
    script: &Script<'_>,
    stop: &Stop<'_>,
    last: Tick,
) -> Result<(Tick, Vec3), Error> {
    let scenario = script.load(last)?;
    let mut run = scenario.start();
    let places = std::iter::from_fn(|| {
        let body = run.step().then(|| run.world().actor(stop.npc.spawn.actor))??;
        Some((run.world().last_tick(), body.position()))
    });
    Ok(places.min_by_key(|place| place.1.distance(stop.at)).unwrap_or((0, stop.npc.spawn.at)))
}
