//! `earwitness route --json`.

use earwitness::Tick;
use earwitness_fairness::Notice;
use earwitness_fairness::route::{Deed, Quiet, Report, Route, Shut, ShutDoor};
use earwitness_scenario::{Place, Scenario};
use serde_json::{Value, json};

use super::quiet_route;
use crate::gaits::{decimal, decimals};

pub(super) fn report(report: &Report, scenario: &Scenario) -> Value {
    let writer = Writer(scenario);
    let (result, shut) = match &report.quiet {
        Quiet::Found(_) => ("found", None),
        Quiet::Shut(shut) => ("none", Some(shut)),
        Quiet::Unproven(shut) => ("unproven", Some(shut)),
        _ => ("out_of_budget", None),
    };
    let entry = |it: &Place| json!({ "file": it.file.to_string_lossy(), "line": it.line, "column": it.column });
    json!({
        "result": result,
        "quiet": quiet_route(report).map(|route| writer.route(route)),
        "fastest": report.fastest.as_ref().map(|route| writer.route(route)),
        "shut": shut.map(|shut| writer.shut(shut)),
        "spacing": decimal(report.spacing_metres),
        "horizon": decimal(report.horizon_seconds),
        "unforeseen": report.unforeseen.iter().map(entry).collect::<Value>(),
        "limit": report.limit.map(|limit| limit.name()),
    })
}

struct Writer<'a>(&'a Scenario);

impl Writer<'_> {
    fn time(&self, tick: Tick) -> Value {
        decimal(self.0.rules().tick_rate.seconds(tick))
    }

    fn notices(&self, all: &[Notice]) -> Value {
        let notice = |it: &Notice| {
            let actor = self.0.names().of(it.by);
            let time = self.time(it.tick);
            json!({ "actor": actor, "sense": it.sense.name(), "time": time, "point": decimals(it.at) })
        };
        all.iter().map(notice).collect()
    }

    /// With the keys of its timeline entry.
    fn deed(&self, (tick, deed): &(Tick, Deed)) -> Value {
        let time = self.time(*tick);
        match deed {
            Deed::Open { door, .. } => json!({ "time": time, "do": "open", "door": door }),
            Deed::Close { door, .. } => json!({ "time": time, "do": "close", "door": door }),
            Deed::SwitchOff { lamp, .. } => {
                json!({ "time": time, "do": "lamp", "lamp": lamp, "on": false })
            }
            Deed::Throw { sound, to, .. } => {
                json!({ "time": time, "do": "throw", "sound": sound, "to": decimals(*to) })
            }
            _ => json!({ "time": time }),
        }
    }

    fn route(&self, route: &Route) -> Value {
        let waypoint = |&(tick, at)| json!({ "time": self.time(tick), "point": decimals(at) });
        let stance = |(at, name): &(_, String)| json!({ "time": self.time(*at), "stance": name });
        json!({
            "arrival": decimal(route.arrival_seconds()),
            "length": decimal(route.metres()),
            "waiting": decimal(route.waiting_seconds()),
            "waypoints": route.waypoints.iter().map(waypoint).collect::<Value>(),
            "stances": route.stances.iter().map(stance).collect::<Value>(),
            "deeds": route.deeds.iter().map(|deed| self.deed(deed)).collect::<Value>(),
            "awareness": decimal(route.awareness),
            "noticed": self.notices(&route.notices),
            "stopped": route.stopped.as_ref().map(waypoint),
        })
    }

    fn shut(&self, shut: &Shut) -> Value {
        let door = |it: &ShutDoor| json!({ "door": it.name, "point": decimals(it.at), "locked": it.is_locked });
        json!({
            "after": shut.after.map(decimals),
            "by": self.notices(&shut.notices),
            "sentries": self.notices(&shut.sentries),
            "doors": shut.doors.iter().map(door).collect::<Value>(),
            "diversions": shut.diversions,
            "remedies": shut.remedies.iter().map(|remedy| remedy.name()).collect::<Value>(),
        })
    }
}
