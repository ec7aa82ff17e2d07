//! What must be true of a level's fairness.

use earwitness::limits::MAX_SPEED;
use earwitness::{Scalar, StanceId};

use super::places::Site;
use super::table::Table;
use crate::limits::MAX_FAIRNESS;
use crate::source::Span;
use crate::{Actor, Fairness};

const CLAIMS: &[(&str, &str)] = &[
    ("quiet_route", "An actor has a way to a point that nobody notices."),
    ("no_quiet_route", "It has none."),
    ("unnoticed", "In the run as written, nobody hears, sees or feels an actor."),
    ("counter_window", "A hunter has a counter window in the run, and each lasts long enough."),
    ("no_warnings", "`earwitness timing` warns of nothing."),
];

pub(super) fn read(top: &mut Table, site: &Site, actors: &[Actor]) -> Vec<(Span, Fairness)> {
    let count = top.node.get("fair").map_or(0, |list| list.items().len());
    top.check(|check| check.entries("fair", count, MAX_FAIRNESS));
    let claims = top.list("fair", None, "What must be true of the level's fairness.", |t| {
        t.form("that", CLAIMS, |t, that| claim(t, that, site, actors))
            .map(|claim| (t.node.span, claim))
    });
    claims.into_iter().flatten().flatten().collect()
}

fn claim(t: &mut Table, that: &str, site: &Site, actors: &[Actor]) -> Fairness {
    match that {
        "unnoticed" => Fairness::Unnoticed { actor: t.need("actor", "Who.") },
        "counter_window" => {
            let actor = t.need("actor", "The hunter.");
            let at_least_seconds = t.need("at_least", "Seconds.");
            t.check(|check| check.seconds("at_least", at_least_seconds));
            Fairness::CounterWindow { actor, at_least_seconds }
        }
        "no_warnings" => Fairness::NoWarnings { stances: stances(t), speeds: speeds(t) },
        _ => {
            let actor =
                t.need("actor", "Who. Its own timeline entries are left out of the search.");
            if actors.iter().any(|it| it.spawn.actor == actor && it.spawn.footsteps.is_none()) {
                t.warn("actor", "has no `footsteps`, so it is never heard");
            }
            let to = site.point(t, ["to", "to_cell"], "Where to.").unwrap_or_default();
            t.exactly_one(&["to", "to_cell"]);
            let by_seconds = t.get::<Scalar>("by", "The latest time of arrival, in seconds.");
            t.check(|check| check.seconds("by", by_seconds.unwrap_or_default()));
            let (exists, stances, speeds) = (that == "quiet_route", stances(t), speeds(t));
            Fairness::QuietRoute { actor, to, exists, by_seconds, stances, speeds }
        }
    }
}

fn stances(t: &mut Table) -> Vec<String> {
    const DOC: &str = "The stances on offer.";
    // Read as ids first, so that an unknown name is an error with a hint.
    t.get::<Vec<StanceId>>("stances", DOC);
    t.get("stances", DOC).unwrap_or_default()
}

fn speeds(t: &mut Table) -> Vec<Scalar> {
    let doc = "The speeds on offer. By default 5 metres a second, and the top of each tier.";
    let speeds: Vec<Scalar> = t.get("speeds", doc).unwrap_or_default();
    t.check(|check| speeds.iter().try_for_each(|&it| check.positive("speeds", it, MAX_SPEED)));
    speeds
}
