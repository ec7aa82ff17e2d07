//! A way through space and time that nobody notices.
//!
//! Until the actor is noticed, the world runs the same whatever it does. So one run without it is
//! recorded, the search is made against that, and the engine then plays the result to prove it.

mod heat;
mod lattice;
mod record;
mod report;
pub(crate) mod script;
mod search;
mod senses;
mod walk;

use std::path::PathBuf;

use earwitness::{Command, Level, Scalar, Stance, Tick, TickRate, Tracing, Vec3};
use earwitness_scenario::Scenario;
use earwitness_scenario::internal::{Action, Export, timeline};
use earwitness_text::brief_point;

pub use self::heat::{Exposure, Frame, Heat};
use self::lattice::Lattice;
use self::record::Record;
pub use self::report::{Quiet, Report, Route, Shut};
use self::script::Script;
use self::search::{Ending, RouteSearch};
use self::senses::{Senses, Sneak};
use self::walk::Walk;
use crate::error::require;
use crate::limits::{MAX_HORIZON_SECONDS, MAX_PROOFS};
use crate::notice::Witnesses;
use crate::{Error, Gaits, Notice};

/// The waiting that the default horizon allows for, in seconds.
const SPARE: Scalar = Scalar::from_int(120);
/// The horizon that is tried first, in seconds, beyond the time that the walk takes.
const FIRST_SPARE: Scalar = Scalar::from_int(8);
/// How far above its floor a goal may be, in metres.
const STEP_UP: Scalar = Scalar::ONE;

/// Who is to go where, and how hard to look.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The actor's name.
    pub actor: String,
    /// Where it is to go.
    pub to: Vec3,
    /// How it may move.
    pub gaits: Gaits,
    /// The widest gap between places, from 0.05 to 100 metres. Default 1. A map's cells are divided
    /// in an odd number of parts to meet it, and never joined.
    pub spacing_metres: Scalar,
    /// The time between tries at a step that was not quiet. Default 0.1; at least a tick.
    pub retry_seconds: Scalar,
    /// The latest time of arrival. By default the scenario's duration, plus the walk at the slowest
    /// speed, plus two minutes.
    pub horizon_seconds: Option<Scalar>,
    /// The most work, in checks of one place against one NPC. Default 200 million.
    pub budget: u64,
    /// Where a route's [`text`](Route::text) will be saved, in case it must name level files. By
    /// default the current folder.
    pub folder: PathBuf,
}

impl Request {
    /// A request with the default resolution and budget.
    pub fn new(actor: &str, to: Vec3) -> Self {
        Self {
            actor: actor.to_owned(),
            to,
            gaits: Gaits::default(),
            spacing_metres: Scalar::ONE,
            retry_seconds: Scalar::ratio(1, 10),
            horizon_seconds: None,
            budget: 200_000_000,
            folder: PathBuf::new(),
        }
    }

    fn validate(&self, scenario: &Scenario) -> Result<(), Error> {
        let spacing = self.spacing_metres;
        let limit = Scalar::from(MAX_HORIZON_SECONDS);
        require(spacing.meets(Scalar::ratio(5, 100)) && spacing <= 100.into(), || {
            format!("the spacing must be from 0.05 to 100 m, not {spacing}")
        })?;
        let times = [("horizon", self.horizon_seconds), ("retry", Some(self.retry_seconds))];
        for (name, seconds) in times.map(|(name, seconds)| (name, seconds.unwrap_or_default())) {
            require((Scalar::ZERO..=limit).contains(&seconds), || {
                format!("the {name} must be from 0 to the limit of {limit} s, not {seconds}")
            })?;
        }
        let level = scenario.level();
        let goal = brief_point(self.to);
        require(self.to.is_in_bounds() && level.contains(self.to), || {
            format!("the goal {goal} is off the map")
        })?;
        let floor = level.cell_at(self.to).map_or(self.to.y, |cell| level.centre(cell).y);
        require(self.to.y - floor <= STEP_UP && is_ever_open(scenario, self.to), || {
            format!("nobody can stand at the goal {goal}: it is in a wall, or in mid-air")
        })
    }
}

fn is_ever_open(scenario: &Scenario, point: Vec3) -> bool {
    let mut level = scenario.level().clone();
    let mut commands = timeline(scenario).flat_map(|(_, entry)| match entry.action() {
        Action::Commands(commands) => &commands[..],
        _ => &[],
    });
    level.can_walk_straight(point, point)
        || commands.any(|command| {
            let has_changed = match *command {
                Command::SetDoor { door, open, .. } => level.set_door(door, open),
                Command::SetCell { cell, material, .. } => level.set_cell(cell, material),
                _ => false,
            };
            has_changed && level.can_walk_straight(point, point)
        })
}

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
    let script = Script::new(scenario, &request.actor)?;
    request.validate(scenario)?;
    let rules = scenario.rules();
    let rate = scenario.rules().tick_rate;
    let speeds = request.gaits.speeds(rules)?;
    let mut stances = request.gaits.stances(rules)?;
    if stances.is_empty() {
        stances.extend(&rules.stances);
    }
    // The likeliest to pass is tried first.
    stances.sort_by_key(|stance| (stance.loudness, stance.height));
    let length = walk_length(scenario.level(), script.start.1, request.to).0;
    let slowest = speeds[speeds.len() - 1];
    let ample = rate.seconds(scenario.last_tick()) + length / slowest + SPARE;
    let horizon_seconds = request.horizon_seconds.unwrap_or(ample.min(MAX_HORIZON_SECONDS.into()));
    let horizon = rate.tick_at(horizon_seconds);
    let first = rate.tick_at((length / speeds[0] + FIRST_SPARE).min(horizon_seconds));

    let absent = script.without_actor(horizon)?;
    let sneak = Sneak::new(rules, script.spawn);
    let mut finder = Finder {
        senses: Senses::new(Record::new(&absent, script.spawn), sneak, request.budget),
        lattice: Lattice::new(scenario, request.spacing_metres, [script.start.1, request.to]),
        script: &script,
        request,
        rate,
        speeds,
        stances,
        horizons: [(first + script.start.0).min(horizon), horizon],
    };
    let (quiet, fastest) = finder.both()?;
    let spacing_metres = finder.lattice.spacing();
    let actor = script.spawn.actor;
    let to = request.to;
    Ok(Report { actor, to, quiet, fastest, spacing_metres, horizon_seconds })
}

struct Finder<'a> {
    senses: Senses<'a>,
    lattice: Lattice<'a>,
    script: &'a Script<'a>,
    request: &'a Request,
    rate: TickRate,
    speeds: Vec<Scalar>,
    stances: Vec<&'a Stance>,
    /// The first to try, and the last.
    horizons: [Tick; 2],
}

impl Finder<'_> {
    fn both(&mut self) -> Result<(Quiet, Option<Route>), Error> {
        let fastest = match self.search(false) {
            Ending::Arrived(walk) => walk,
            Ending::Shut(_) => return Ok((Quiet::Shut(Shut::default()), None)),
            Ending::OutOfBudget => return Ok((Quiet::OutOfBudget, None)),
        };
        let quiet = self.quiet(&fastest)?;
        let own = self.stances.iter().find(|stance| self.senses.sneak.is_own(stance));
        let stances = vec![(fastest.start(), own.unwrap_or(&self.stances[0]).name.clone())];
        let scenario = self.script.write(&fastest, &stances, fastest.arrival(), &[])?;
        let (notices, _) = self.play(&scenario);
        Ok((quiet, Some(Route { notices, ..self.route(&fastest, stances, scenario) })))
    }

    /// A route with nobody noticing it.
    fn route(&self, walk: &Walk, stances: Vec<(Tick, String)>, scenario: Scenario) -> Route {
        let Export { text, needs_level_files } =
            self.script.export(walk, &scenario, &self.request.folder);
        let waypoints = walk.corners();
        Route { waypoints, stances, notices: Vec::new(), scenario, text, needs_level_files }
    }

    fn quiet(&mut self, fastest: &Walk) -> Result<Quiet, Error> {
        for _ in 0..MAX_PROOFS {
            let walk = match self.search(true) {
                Ending::Arrived(walk) => walk,
                Ending::Shut(frontier) => return Ok(Quiet::Shut(frontier.across(fastest))),
                Ending::OutOfBudget => break,
            };
            match self.prove(&walk)? {
                Ok(route) => return Ok(Quiet::Found(Box::new(route))),
                Err(notice) => self.senses.forbid(&walk, notice),
            }
        }
        Ok(Quiet::OutOfBudget)
    }

    /// Most routes need little waiting, so the horizon starts near and is moved out.
    fn search(&mut self, is_careful: bool) -> Ending {
        let [mut horizon, last] = self.horizons;
        loop {
            if !self.senses.record.extend_to(horizon) {
                return Ending::OutOfBudget;
            }
            let search = RouteSearch {
                senses: &mut self.senses,
                lattice: &self.lattice,
                speeds: &self.speeds[..if is_careful { self.speeds.len() } else { 1 }],
                stances: is_careful.then_some(&self.stances[..]),
                rate: self.rate,
                retry: self.rate.ticks(self.request.retry_seconds).max(1),
                horizon,
            };
            match search.run(self.script.start, self.request.to) {
                Ending::Shut(_) if horizon < last => horizon = (horizon * 3 + 1).min(last),
                ending => return ending,
            }
        }
    }

    /// Plays a walk in the engine. One that is noticed only while it lingers at the goal is cut short.
    fn prove(&mut self, walk: &Walk) -> Result<Result<Route, Notice>, Error> {
        let stances = self.senses.choose_stances(walk, &self.stances);
        let mut last = self.script.scenario.last_tick().max(walk.arrival());
        let silent = loop {
            let (notices, silent) = self.play(&self.script.write(walk, &stances, last, &[])?);
            match notices.first() {
                None => break silent,
                Some(&first) if first.tick <= walk.arrival() => return Ok(Err(first)),
                Some(_) => last = walk.arrival(),
            }
        };
        let claims = self.script.claims(walk, last, silent);
        let scenario = self.script.write(walk, &stances, last, &claims)?;
        Ok(Ok(self.route(walk, stances, scenario)))
    }

    /// Who notices the actor, and whether nobody hears anything at all.
    fn play(&self, scenario: &Scenario) -> (Vec<Notice>, bool) {
        let mut witnesses = Witnesses::new(self.script.spawn.actor);
        let mut is_silent = true;
        scenario.play(Tracing::Off, |run| {
            witnesses.observe(run.world());
            is_silent &= run.world().events().iter().all(|event| event.name() != "heard");
        });
        (witnesses.into_notices(), is_silent)
    }
}
