//! A report in words.

use earwitness::{ActorId, Scalar};
use earwitness_scenario::Scenario;
use earwitness_text::{brief, brief_point, counted, printable};

use super::{Limit, Quiet, Remedy, Report, Route, Shut, ShutDoor};

/// How many unforeseen entries a verdict names.
const LISTED_ENTRIES: usize = 10;

impl Report {
    /// The answer in words: one line, then any that say where the way is shut, by whom or by which
    /// door, and what might help.
    pub fn verdict(&self, scenario: &Scenario) -> Vec<String> {
        self.verdict_by_npc(scenario).into_iter().map(|line| line.0).collect()
    }

    /// The same, with the NPC that each line is about, if there is one.
    pub fn verdict_by_npc(&self, scenario: &Scenario) -> Vec<(String, Option<ActorId>)> {
        let name = printable(&scenario.names().of(self.actor));
        let to = brief_point(self.to);
        match &self.quiet {
            Quiet::Found(route) => {
                let meter = (route.awareness > Scalar::ZERO)
                    .then(|| format!(", with no meter over {:.3}", rounded_up(route.awareness)));
                let summary = route.summary() + &meter.unwrap_or_default();
                vec![(format!("{name} has a quiet route to {to}: it {summary}"), None)]
            }
            Quiet::OutOfBudget => {
                let end = self.limit.unwrap_or(Limit::Budget).describe();
                let doubt = "there may still be a quiet route";
                let answer = format!("the search for {name}'s way to {to} {end}; {doubt}");
                about_nobody([answer].into_iter().chain(self.doubts(&name))).collect()
            }
            Quiet::Shut(shut) | Quiet::Unproven(shut) => {
                let spacing = brief(self.spacing_metres);
                let horizon = self.horizon_seconds;
                let terms = format!("(places {spacing} m apart, arriving by {horizon:.1} s)");
                let answer = match self.unforeseen.is_empty() {
                    true => format!("{name} has no quiet route to {to} at this resolution {terms}"),
                    false => {
                        format!("{name} may have a quiet route to {to}, but none was found {terms}")
                    }
                };
                about_nobody([answer].into_iter().chain(self.doubts(&name)))
                    .chain(self.cause(shut, &name, scenario))
                    .chain(about_nobody(advice(shut, &name)))
                    .collect()
            }
        }
    }

    /// The entries that the search cannot foresee, under a heading.
    fn doubts(&self, name: &str) -> Vec<String> {
        let heading = format!("the search cannot foresee entries that depend on what {name} does:");
        let heading = (!self.unforeseen.is_empty()).then_some(heading);
        let listed = self.unforeseen.iter().take(LISTED_ENTRIES).map(|place| match place.line {
            0 => format!("  {place} {}", place.excerpt()),
            _ => format!("  {place}"),
        });
        let more = self.unforeseen.len().saturating_sub(LISTED_ENTRIES);
        let more = (more > 0).then(|| format!("  and {more} more"));
        heading.into_iter().chain(listed).chain(more).collect()
    }

    fn cause(
        &self,
        shut: &Shut,
        name: &str,
        scenario: &Scenario,
    ) -> Vec<(String, Option<ActorId>)> {
        let no_way = match self.unforeseen.is_empty() {
            true => "there is no way there at all",
            false => "without those, there is no way there",
        };
        let place = match (shut.after.map(brief_point), &self.fastest, &shut.notices[..]) {
            (_, None, _) if shut.doors.is_empty() => {
                format!("{no_way} in that time, noticed or not")
            }
            (_, None, _) => format!("{no_way}, noticed or not, but through"),
            (None, ..) => format!("{name} is noticed before taking a step:"),
            (Some(at), Some(Route { stopped: Some(_), .. }), []) if !self.unforeseen.is_empty() => {
                format!("past {at}, the way is closed when a route is played")
            }
            (Some(at), _, []) => format!("past {at}, the way is closed or the time is up"),
            (Some(at), ..) => format!("the way is shut after {at}, where the next step is"),
        };
        let notices = shut
            .notices
            .iter()
            .map(|notice| (format!("  {}", notice.describe(scenario)), Some(notice.by)));
        let doors = shut.doors.iter().map(|ShutDoor { name: door, at, is_locked }| {
            let state = match is_locked {
                true => format!("is locked, and {name} has no key to it"),
                false => "is shut".to_owned(),
            };
            (format!("  the door {} at {}, which {state}", printable(door), brief_point(*at)), None)
        });
        let sentries = shut.sentries.iter().map(|notice| {
            let watcher = printable(&scenario.names().of(notice.by));
            let place = brief_point(notice.at);
            (
                format!("{place}, on the fastest route, is never safe from {watcher}"),
                Some(notice.by),
            )
        });
        [(place, None)].into_iter().chain(notices).chain(doors).chain(sentries).collect()
    }
}

fn about_nobody(
    lines: impl IntoIterator<Item = String>,
) -> impl Iterator<Item = (String, Option<ActorId>)> {
    lines.into_iter().map(|line| (line, None))
}

fn advice(shut: &Shut, name: &str) -> Vec<String> {
    let words = shut.remedies.iter().map(|remedy| match remedy {
        Remedy::Doors => "--allow doors".to_owned(),
        Remedy::Keys => format!("`keys` for {name}"),
        Remedy::Awareness => "a higher --awareness".to_owned(),
        Remedy::Lamps => "--allow lamps".to_owned(),
        Remedy::Lures => "--allow lures".to_owned(),
        Remedy::Charges => format!("`charges` for {name}"),
        Remedy::Gaits => "another --stance or --speed".to_owned(),
        Remedy::Spacing => "a finer --spacing".to_owned(),
        Remedy::Horizon => "a later --horizon".to_owned(),
    });
    let words: Vec<_> = words.collect();
    let tried = counted(shut.diversions as usize, "attempt");
    let tried = (shut.diversions > 0).then(|| format!("lamps and lures opened no way, in {tried}"));
    let help = (!words.is_empty()).then(|| format!("what might help: {}", words.join("; ")));
    tried.into_iter().chain(help).collect()
}

/// To the thousandth above.
fn rounded_up(meter: Scalar) -> Scalar {
    Scalar::ratio((meter * 1000.into()).ceil(), 1000)
}
