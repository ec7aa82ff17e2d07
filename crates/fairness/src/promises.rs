//! A scenario's `[[fair]]` entries.

use earwitness::{ActorId, Scalar, Tracing};
use earwitness_scenario::{Fairness, Outcome, Scenario};
use earwitness_text::brief;

use crate::notice::Witnesses;
use crate::route::{self, Quiet, Request};
use crate::timing::{self, Timing};
use crate::{Gaits, audit};

/// What happened instead, a line at a time.
type Finding = Result<(), Vec<String>>;

/// Runs a scenario, and checks its expectations and its `[[fair]]` entries.
pub fn check(scenario: &Scenario) -> Outcome {
    scenario.check().judged(scenario, judge)
}

/// Checks one `[[fair]]` entry, for [`Outcome::judged`] and for `scenario_tests!`.
pub fn judge(scenario: &Scenario, claim: &Fairness) -> Result<(), Vec<String>> {
    let gaits = |stances: &Vec<_>, speeds: &Vec<_>| Gaits {
        stances: stances.clone(),
        speeds: speeds.clone(),
    };
    let measure =
        |gaits| timing::measure(scenario, &gaits).map_err(|error| vec![error.to_string()]);
    match claim {
        Fairness::QuietRoute {
            actor,
            to,
            exists,
            by_seconds,
            stances,
            speeds,
            awareness,
            doors,
            lamps,
            lure,
            ..
        } => {
            let mut request = Request::new(&scenario.names().of(*actor), *to);
            request.gaits = gaits(stances, speeds);
            request.horizon_seconds = *by_seconds;
            request.awareness = *awareness;
            request.doors = *doors;
            request.lamps = *lamps;
            request.lures = lure.is_some();
            request.lure_sound.clone_from(lure);
            quiet_route(scenario, &request, *exists)
        }
        Fairness::Unnoticed { actor, awareness, .. } => unnoticed(scenario, *actor, *awareness),
        Fairness::CounterWindow { actor, at_least_seconds, .. } => {
            counter_window(&timing::lay_out(scenario), *actor, *at_least_seconds)
        }
        Fairness::NoWarnings { stances, speeds, .. } => {
            let warnings = measure(gaits(stances, speeds))?.warnings;
            none_of(warnings.iter().map(ToString::to_string))
        }
        _ => match audit::Request::of_entry(claim) {
            Some(request) => audit::judge(scenario, &request),
            None => Err(vec!["this version cannot check it".to_owned()]),
        },
    }
}

fn none_of(findings: impl Iterator<Item = String>) -> Finding {
    let findings: Vec<_> = findings.collect();
    if findings.is_empty() { Ok(()) } else { Err(findings) }
}

/// A search that gave up, or could not foresee an entry, shows nothing by finding no route.
fn quiet_route(scenario: &Scenario, request: &Request, exists: bool) -> Finding {
    let report = route::find(scenario, request).map_err(|error| vec![error.to_string()])?;
    match (&report.quiet, exists) {
        (Quiet::Found(_), true) | (Quiet::Shut(_), false) => Ok(()),
        _ => Err(report.verdict(scenario)),
    }
}

fn unnoticed(scenario: &Scenario, actor: ActorId, awareness: Scalar) -> Finding {
    let mut witnesses = Witnesses::new(actor).allowing(awareness, false);
    scenario.play(Tracing::Off, |run| witnesses.observe(run.world()));
    none_of(witnesses.into_notices().iter().map(|notice| notice.describe(scenario)))
}

fn counter_window(timing: &Timing, actor: ActorId, least: Scalar) -> Finding {
    let hunts = timing.hunts.iter().filter(|hunt| hunt.hunter == actor);
    let windows: Vec<_> =
        hunts.filter_map(|hunt| Some((hunt.start, hunt.counter_window?))).collect();
    if windows.is_empty() {
        return Err(vec!["no hunt of the run gets as far as a counter window".to_owned()]);
    }
    let short = windows.into_iter().filter(|(_, window)| !window.meets(least));
    none_of(short.map(|(start, window)| {
        format!("it is {} s in the hunt that starts at {} s", brief(window), brief(start))
    }))
}
