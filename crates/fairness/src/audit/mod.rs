//! Faults in a level, found with no script. `docs/audit.md` says what counts as one.
//!
//! ```
//! use earwitness_fairness::audit::{self, Fault, Request};
//! use earwitness_scenario::{Overrides, Scenario};
//!
//! let text = r#"
//!     duration = 1
//!     level.map = ["...#."]
//!     actors.guard = { profile = "guard", patrol = [[0.5, 0.5], [4.5, 0.5]], facing = [1, 0] }
//! "#;
//! let scenario = Scenario::from_source("yard.toml", text, &Overrides::default())?;
//! let report = audit::inspect(&scenario, &Request::default())?;
//! assert_eq!(report.findings[0].fault, Fault::UnreachableStop);
//! assert!(report.findings[0].scenario.check().passed());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod calm;
mod changes;
mod conduct;
mod coverage;
mod file;
mod ground;
mod intruders;
mod obstacles;
mod perches;
mod reach;
mod report;
mod script;
mod stage;
mod stops;
mod trials;
mod unwatched;

use std::path::Path;

use earwitness::limits::MAX_LENGTH;
use earwitness::{Scalar, Vec3};
use earwitness_scenario::internal::fair_entries;
use earwitness_scenario::{Fairness, Overrides, Scenario};
use earwitness_text::brief_point;

use self::calm::Calm;
use self::coverage::Coverage;
pub use self::file::is_finding_file;
use self::ground::{Cells, Ground, Surfaces};
pub use self::report::{Fault, Finding, Report};
use self::stage::Stage;
use crate::Error;
use crate::error::require;

/// The most intruders that one audit sends.
pub const MAX_INTRUDERS: u32 = 10_000;
/// The most findings of one kind that are shown. The worst come first.
pub const MAX_FINDINGS: usize = 32;
/// The fewest seconds for which a file's own timeline is played.
const OWN_RUN_SECONDS: u32 = 120;
/// How near to an accepted place a finding with no area must be, in metres.
const NEAR: Scalar = Scalar::from_int(2);

/// How hard to look, and what is no fault in this level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// How many intruders to send, each in a run of its own. Default 24.
    pub intruders: u32,
    /// Ground is watched if an intruder who runs over it and makes this sound would be seen or heard.
    /// Default `weapon`.
    pub sound: String,
    /// Unwatched ground is a fault if some of it is more than this walk from any that is watched.
    /// Default 7.
    pub depth_metres: Scalar,
    /// Places that are as they were meant to be. A finding is accepted if its area holds one, or, if
    /// it is about a guard, if it is within 2 m of one.
    pub accept: Vec<Vec3>,
    /// Kinds of fault not to look for.
    pub skip: Vec<Fault>,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            intruders: 24,
            sound: "weapon".to_owned(),
            depth_metres: 7.into(),
            accept: Vec::new(),
            skip: Vec::new(),
        }
    }
}

impl Request {
    /// What the scenario's first `[[fair]]` entry for an audit asks for, or else the defaults.
    pub fn of(scenario: &Scenario) -> Self {
        fair_entries(scenario).find_map(Self::of_entry).unwrap_or_default()
    }

    pub(crate) fn of_entry(entry: &Fairness) -> Option<Self> {
        let Fairness::Audit { intruders, sound, depth_metres, accept, skip, .. } = entry else {
            return None;
        };
        let usual = Self::default();
        Some(Self {
            intruders: intruders.unwrap_or(usual.intruders),
            sound: sound.clone().unwrap_or(usual.sound),
            depth_metres: depth_metres.unwrap_or(usual.depth_metres),
            accept: accept.clone(),
            skip: Fault::ALL.iter().copied().filter(|it| skip.contains(&it.name())).collect(),
        })
    }

    fn validate(&self, scenario: &Scenario) -> Result<(), Error> {
        let Self { intruders, depth_metres: depth, .. } = *self;
        require(scenario.first_tick() == 0, || {
            "an audit starts from the level's beginning, and this file starts from a `saved_game`: audit the file that the game loads".to_owned()
        })?;
        require(intruders <= MAX_INTRUDERS, || {
            format!("the limit is {MAX_INTRUDERS} intruders, not {intruders}")
        })?;
        require((Scalar::ZERO..=MAX_LENGTH).contains(&depth), || {
            format!("the depth must be from 0 to {MAX_LENGTH} m, not {depth}")
        })?;
        self.accept.iter().try_for_each(|&place| {
            require(place.is_in_bounds() && scenario.level().contains(place), || {
                format!("the accepted place {} is off the map", brief_point(place))
            })
        })
    }

    fn accepts_near(&self, point: Vec3) -> Option<Vec3> {
        self.accept.iter().copied().find(|place| place.is_within(NEAR, point))
    }

    fn wants(&self, fault: Fault) -> bool {
        !self.skip.contains(&fault)
    }
}

/// Loads a scenario or a tuning file, to be audited.
pub fn load(path: impl AsRef<Path>, overrides: &Overrides) -> Result<Scenario, Error> {
    Ok(Scenario::load_or_run_for(path, overrides, OWN_RUN_SECONDS)?)
}

/// Looks for faults, on all cores. The report depends only on the scenario and the request.
pub fn inspect(scenario: &Scenario, request: &Request) -> Result<Report, Error> {
    request.validate(scenario)?;
    let stage = Stage::new(scenario, &request.sound)?;
    let calm = Calm::record(&stage)?;
    let mut all = match stage.level.is_mesh() {
        true => findings(&stage, &calm, &Surfaces::new(&stage), request)?,
        false => findings(&stage, &calm, &Cells::new(&stage, &calm)?, request)?,
    };
    all.sort_by_key(|finding| finding.fault);
    let (accepted, findings) = all.into_iter().partition(|finding| finding.accepted.is_some());
    Ok(Report {
        findings,
        accepted,
        npcs: stage.npcs.len(),
        intruders: if stage.hunters().next().is_some() { request.intruders } else { 0 },
        calm_seconds: stage.seconds(calm.last),
    })
}

fn findings(
    stage: &Stage<'_>,
    calm: &Calm,
    ground: &impl Ground,
    request: &Request,
) -> Result<Vec<Finding>, Error> {
    let mut all = trials::find(stage, calm, ground, request)?;
    if request.wants(Fault::UnreachableStop) {
        all.extend(stops::find(stage, calm, request)?);
    }
    if request.wants(Fault::Perch) || request.wants(Fault::Unwatched) {
        let coverage = Coverage::new(stage, calm, ground);
        if request.wants(Fault::Perch) {
            all.extend(perches::find(&coverage, request)?);
        }
        if request.wants(Fault::Unwatched) {
            all.extend(unwatched::find(&coverage, request)?);
        }
    }
    Ok(all)
}

/// Checks that an audit finds nothing, for a `[[fair]]` entry. The error has a line for each finding.
pub fn judge(scenario: &Scenario, request: &Request) -> Result<(), Vec<String>> {
    let report = inspect(scenario, request).map_err(|error| vec![error.to_string()])?;
    let lines: Vec<_> = report.findings.iter().map(ToString::to_string).collect();
    if lines.is_empty() { Ok(()) } else { Err(lines) }
}
