//! A way through space and time that nobody notices.
//!
//! Until the actor is noticed, NPCs act the same wherever it walks. So one run without it is recorded,
//! the search is made against that, and the engine then plays the result to prove it. Entries that
//! depend on the actor are not in that run, so with any of those, finding no route proves nothing.

mod bans;
mod barriers;
mod diagnosis;
mod diversions;
pub(crate) mod doors;
mod finder;
mod frontier;
mod graph;
mod heat;
mod lattice;
mod meters;
mod plan;
mod proof;
mod record;
mod refine;
mod report;
mod request;
pub(crate) mod script;
mod search;
mod senses;
mod sneak;
mod survey;
mod track;
mod verdict;
mod walk;
mod walls;

use earwitness::{Level, Scalar, Vec3};
use earwitness_scenario::internal::{Conduct, dependent_entries};
use earwitness_scenario::{Place, Scenario};

use self::bans::Bans;
use self::doors::{Access, with_all_doors};
use self::finder::{Finder, Job};
use self::frontier::Start;
use self::graph::Graph;
pub use self::heat::{Exposure, Frame, Heat};
use self::lattice::{Resolution, lattice};
use self::meters::Meters;
use self::plan::Plan;
use self::proof::Prover;
use self::record::Record;
use self::refine::Best;
pub use self::report::{Deed, Limit, Quiet, Remedy, Report, Route, Shut, ShutDoor};
pub use self::request::Request;
use self::script::Script;
use self::senses::{Senses, Workspace};
use self::sneak::Sneak;
use crate::Error;
use crate::limits::{MAX_HORIZON_SECONDS, MAX_PROOFS};

/// The waiting that the default horizon allows for, in seconds.
const SPARE: Scalar = Scalar::from_int(120);
/// The horizon that is tried first, in seconds, beyond the time that the walk takes.
const FIRST_SPARE: Scalar = Scalar::from_int(8);

/// The length of a hunter's walk towards a point, and whether it gets there.
pub(crate) fn walk_length(level: &Level, from: Vec3, to: Vec3) -> (Scalar, bool) {
    let route = level.route(from, to);
    let add = |(length, at): (Scalar, Vec3), &next: &Vec3| (length + at.distance(next), next);
    (route.waypoints.iter().fold((Scalar::ZERO, from), add).0, route.reaches_goal)
}

/// Looks for the earliest way that nobody notices, and for the fastest way of all.
///
/// The actor's own timeline entries are dropped, and so is its profile. All else goes on as written.
pub fn find(scenario: &Scenario, request: &Request) -> Result<Report, Error> {
    request.validate(scenario)?;
    let request = &request.on_the_ground(scenario.level());
    let script = Script::new(scenario, &request.actor)?;
    let rules = scenario.rules();
    let (job, horizon_seconds) = job(&script, request)?;
    let mut stances = request.gaits.stances(rules)?;
    if stances.is_empty() {
        stances.extend(&rules.stances);
    }
    let sneak = Sneak::new(rules, script.spawn).in_stances(stances, scenario.level());
    let absent = script.without_actor(job.horizon)?;
    let mut workspace = Workspace::new(scenario, request.budget);
    let mut senses = Senses::new(Record::new(&absent, script.spawn), &sneak, &mut workspace);
    if request.opens_doors(rules) {
        senses.access = Access::Keys(&script.spawn.keys);
    }

    // What NPCs react to is tried at the default spacing alone, so that must be reached.
    let disturbs = request.lamps || request.lures || request.awareness > Scalar::HALF;
    let spacing = request.spacing_metres.min(if disturbs { Scalar::ONE } else { Scalar::MAX });
    let resolutions = Resolution::down_to(scenario.level(), spacing);
    let start = Start { tick: script.start.0, at: script.start.1, meters: Meters::default() };
    let graph_at = |it| Graph::new(lattice(scenario, it, [script.start.1, request.to]));
    let mut finder = Finder {
        job: &job,
        senses,
        graph: &mut graph_at(resolutions[0]),
        done: Plan::at(&start),
        start,
        bans: Bans::default(),
        proofs: MAX_PROOFS,
        is_race: false,
    };
    let mut best = Best::new(request.budget);
    for &resolution in &resolutions {
        *finder.graph = graph_at(resolution);
        best.improve(&mut finder, resolution)?;
    }
    let spacing_metres = best.finest.unwrap_or(resolutions[0]).metres();
    let limit = best.limit;
    let unforeseen = unforeseen(&job);
    let (quiet, fastest) = best.conclude(&finder, unforeseen.is_empty())?;
    let actor = script.spawn.actor;
    let to = request.to;
    Ok(Report { actor, to, quiet, fastest, spacing_metres, horizon_seconds, unforeseen, limit })
}

fn unforeseen(job: &Job<'_>) -> Vec<Place> {
    let Prover { script: &Script { scenario, spawn, .. }, request } = job.prover;
    let conduct = Conduct {
        name: &request.actor,
        spawn,
        doors: request.opens_doors(scenario.rules()),
        lamps: request.lamps,
        lure: job.lure.filter(|_| spawn.charges > 0),
        awareness: request.awareness,
    };
    dependent_entries(scenario, conduct)
}

/// Also the horizon, in seconds.
fn job<'a>(script: &'a Script<'a>, request: &'a Request) -> Result<(Job<'a>, Scalar), Error> {
    let scenario = script.scenario;
    let rules = scenario.rules();
    let rate = rules.tick_rate;
    let speeds = match script.spawn.disguise {
        Some(_) => request.gaits.speeds_in_disguise(rules)?,
        None => request.gaits.speeds(rules)?,
    };
    let level = match request.opens_doors(rules) {
        true => with_all_doors(scenario.level(), true),
        false => scenario.level().clone(),
    };
    let length = walk_length(&level, script.start.1, request.to).0;
    let ample = rate.seconds(scenario.last_tick()) + length / speeds[speeds.len() - 1] + SPARE;
    let horizon_seconds = request.horizon_seconds.unwrap_or(ample.min(MAX_HORIZON_SECONDS.into()));
    let job = Job {
        prover: Prover { script, request },
        lure: request.lure(scenario)?,
        retry: rate.ticks(request.retry_seconds).max(1),
        first_span: rate.tick_at((length / speeds[0] + FIRST_SPARE).min(horizon_seconds)),
        horizon: rate.tick_at(horizon_seconds),
        speeds,
    };
    Ok((job, horizon_seconds))
}
