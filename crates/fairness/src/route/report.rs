//! What a search comes to.

use earwitness::{ActorId, Scalar, Tick, Vec3};
use earwitness_scenario::Scenario;
use earwitness_text::{brief, brief_point, printable};

use crate::Notice;

/// The answer to a [`Request`](super::Request).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Who was to go.
    pub actor: ActorId,
    /// Where.
    pub to: Vec3,
    /// The way that nobody notices, or why there is none.
    pub quiet: Quiet,
    /// The earliest way, whoever notices. `None` if there is no way at all, or the budget ran out.
    pub fastest: Option<Route>,
    /// The gap between the places that were tried, in metres.
    pub spacing_metres: Scalar,
    /// The latest time of arrival that was allowed.
    pub horizon_seconds: Scalar,
}

/// Whether there is a way that nobody notices.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Quiet {
    /// There is, and the engine has played it.
    Found(Box<Route>),
    /// There is none at this resolution and within the horizon.
    Shut(Shut),
    /// The search gave up, which shows nothing either way.
    OutOfBudget,
}

/// Where the fastest way stops being quiet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shut {
    /// The last place on it that can be reached unnoticed, by any way. `None` if there is no way at
    /// all, or the actor is noticed where it starts.
    pub after: Option<Vec3>,
    /// Who notices the next step, each with the first try that it noticed.
    pub notices: Vec<Notice>,
}

/// A way to the goal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Route {
    /// The start, each change of course or speed, and the goal. Two in one place are a wait.
    pub waypoints: Vec<(Tick, Vec3)>,
    /// The stance to start in, and each change.
    pub stances: Vec<(Tick, String)>,
    /// The first time that each NPC notices the actor, earliest first.
    pub notices: Vec<Notice>,
    /// The scenario in which the actor takes it.
    pub scenario: Scenario,
    /// That scenario as a file. It needs no other, unless `needs_level_files`.
    pub text: String,
    /// Whether the text names the level's files, because their maps are too large to go in it.
    pub needs_level_files: bool,
}

impl Route {
    /// When it reaches the goal, in seconds.
    pub fn arrival_seconds(&self) -> Scalar {
        self.seconds(self.waypoints.last().map_or(0, |last| last.0))
    }

    /// Its length.
    pub fn metres(&self) -> Scalar {
        self.waypoints.windows(2).fold(Scalar::ZERO, |sum, leg| sum + leg[0].1.distance(leg[1].1))
    }

    /// The time that it spends standing still.
    pub fn waiting_seconds(&self) -> Scalar {
        let waits = self.waypoints.windows(2).filter(|leg| leg[0].1 == leg[1].1);
        self.seconds(waits.map(|leg| leg[1].0 - leg[0].0).sum())
    }

    /// Such as "arrives at 9.2 s, after 27 m and 3.8 s of waiting".
    pub fn summary(&self) -> String {
        let arrival = self.arrival_seconds();
        let metres = self.metres();
        let waiting = Some(self.waiting_seconds()).filter(|&seconds| seconds > Scalar::ZERO);
        let waiting = waiting.map(|seconds| format!(" and {seconds:.2} s of waiting"));
        format!("arrives at {arrival:.2} s, after {metres:.1} m{}", waiting.unwrap_or_default())
    }

    fn seconds(&self, ticks: Tick) -> Scalar {
        self.scenario.rules().tick_rate.seconds(ticks)
    }
}

impl Report {
    /// The answer in words: one line, then any that say where the way is shut and by whom.
    pub fn verdict(&self, scenario: &Scenario) -> Vec<String> {
        let name = printable(&scenario.names().of(self.actor));
        let to = brief_point(self.to);
        let spacing = brief(self.spacing_metres);
        let horizon = self.horizon_seconds;
        let shut = match &self.quiet {
            Quiet::Found(route) => {
                return vec![format!("{name} has a quiet route to {to}: it {}", route.summary())];
            }
            Quiet::OutOfBudget => {
                let doubt = "there may still be a quiet route";
                return vec![format!(
                    "the search for {name}'s way to {to} ran out of budget; {doubt}"
                )];
            }
            Quiet::Shut(shut) => shut,
        };
        let none = format!(
            "{name} has no quiet route to {to} at this resolution \
             (places {spacing} m apart, arriving by {horizon:.1} s)"
        );
        let place = match (shut.after.map(brief_point), &self.fastest, &shut.notices[..]) {
            (_, None, _) => "there is no way there at all in that time, noticed or not".to_owned(),
            (None, ..) => format!("{name} is noticed before taking a step:"),
            (Some(at), _, []) => format!("past {at}, the way is closed or the time is up"),
            (Some(at), ..) => format!("the way is shut after {at}, where the next step is"),
        };
        let notices = shut.notices.iter().map(|notice| format!("  {}", notice.describe(scenario)));
        [none, place].into_iter().chain(notices).collect()
    }
}
