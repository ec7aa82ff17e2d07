//! What a search comes to.

use earwitness::{ActorId, Scalar, Tick, Vec3};
use earwitness_scenario::{Place, Scenario};
use earwitness_text::{brief_point, printable};

use crate::Notice;
use crate::limits::{MAX_POSES, MAX_PROOFS};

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
    /// The gap between the places that were tried, in metres. It is wider than was asked for if the
    /// budget ran out before a finer search was over.
    pub spacing_metres: Scalar,
    /// The latest time of arrival that was allowed.
    pub horizon_seconds: Scalar,
    /// The entries that depend on what the actor does unnoticed. The search cannot foresee them, so
    /// it may miss a route, or an earlier one.
    pub unforeseen: Vec<Place>,
    /// What cut short the search at the finest spacing, if anything did.
    pub limit: Option<Limit>,
}

/// What a search can run out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The request's budget.
    Budget,
    /// [`MAX_PROOFS`] routes, each of which failed when it was played.
    Proofs,
    /// [`MAX_POSES`] recorded poses.
    Poses,
}

impl Limit {
    /// Its word in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Budget => "budget",
            Self::Proofs => "proofs",
            Self::Poses => "poses",
        }
    }

    /// What the search did, such as "ran out of budget".
    pub fn describe(self) -> String {
        match self {
            Self::Budget => "ran out of budget".to_owned(),
            Self::Proofs => format!("gave up after {MAX_PROOFS} routes that each failed in play"),
            Self::Poses => format!("gave up at the limit of {MAX_POSES} recorded poses of NPCs"),
        }
    }
}

/// Whether there is a way that nobody notices.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Quiet {
    /// There is, and the engine has played it.
    Found(Box<Route>),
    /// There is none at this resolution and within the horizon.
    Shut(Shut),
    /// The search gave up at a [limit](Report::limit), which shows nothing either way.
    OutOfBudget,
    /// None was found, but an [unforeseen](Report::unforeseen) entry may open a way.
    Unproven(Shut),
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
    /// Those who watch over a place on the fastest way that is never safe, in the order of the way.
    pub sentries: Vec<Notice>,
    /// If there is no way at all, the doors that would give one, in the order of that way.
    pub doors: Vec<ShutDoor>,
    /// How many lamps and lures were tried in vain.
    pub diversions: u32,
    /// What might open a way. None of them has been tried.
    pub remedies: Vec<Remedy>,
}

/// A door that the actor may not open, or cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShutDoor {
    /// Its name.
    pub name: String,
    /// Its middle.
    pub at: Vec3,
    /// Whether it is locked, and the actor has no key to it.
    pub is_locked: bool,
}

/// A change to a request or its actor that might open a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Letting it open doors.
    Doors,
    /// Giving it a key.
    Keys,
    /// Letting meters rise farther.
    Awareness,
    /// Letting it switch lamps off.
    Lamps,
    /// Letting it throw lures.
    Lures,
    /// Giving it something to throw.
    Charges,
    /// Offering more stances or speeds.
    Gaits,
    /// Trying places that are closer together.
    Spacing,
    /// Giving it more time.
    Horizon,
}

impl Remedy {
    /// Its word in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Doors => "doors",
            Self::Keys => "keys",
            Self::Awareness => "awareness",
            Self::Lamps => "lamps",
            Self::Lures => "lures",
            Self::Charges => "charges",
            Self::Gaits => "gaits",
            Self::Spacing => "spacing",
            Self::Horizon => "horizon",
        }
    }
}

/// Something that the actor does on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// It opens a door.
    #[non_exhaustive]
    Open {
        /// The door's name.
        door: String,
    },
    /// It shuts a door behind it.
    #[non_exhaustive]
    Close {
        /// The door's name.
        door: String,
    },
    /// It switches a lamp off.
    #[non_exhaustive]
    SwitchOff {
        /// The lamp's name.
        lamp: String,
    },
    /// It throws a lure.
    #[non_exhaustive]
    Throw {
        /// The sound's name.
        sound: String,
        /// Where it lands.
        to: Vec3,
    },
}

impl Deed {
    /// Such as "opens the door cellar".
    pub fn describe(&self) -> String {
        printable(&match self {
            Self::Open { door } => format!("opens the door {door}"),
            Self::Close { door } => format!("shuts the door {door}"),
            Self::SwitchOff { lamp } => format!("switches off the lamp {lamp}"),
            Self::Throw { sound, to } => format!("throws {sound} to {}", brief_point(*to)),
        })
    }
}

/// A way to the goal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Route {
    /// The start, each change of course or speed, and the goal. Two in one place are a wait.
    pub waypoints: Vec<(Tick, Vec3)>,
    /// The stance to start in, and each change.
    pub stances: Vec<(Tick, String)>,
    /// The doors, lamps and lures that it uses, in order.
    pub deeds: Vec<(Tick, Deed)>,
    /// The fullest that any meter on the actor gets.
    pub awareness: Scalar,
    /// The first time that each NPC notices the actor, earliest first.
    pub notices: Vec<Notice>,
    /// When and where a door or a wall that the search did not foresee stops the actor in play. That
    /// never happens on a quiet route.
    pub stopped: Option<(Tick, Vec3)>,
    /// The scenario in which the actor takes it.
    pub scenario: Scenario,
    /// That scenario as a file. It needs no other, unless `needs_level_files`.
    pub text: String,
    /// Whether the text names the level's files, because what they hold is too large to go in it.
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

    /// What comes of it in play: its [`summary`](Self::summary), or where it is stopped.
    pub fn outcome(&self) -> String {
        let Some((tick, at)) = self.stopped else { return self.summary() };
        let seconds = self.seconds(tick);
        format!("is stopped by a door or a wall at {}, at {seconds:.2} s", brief_point(at))
    }

    fn seconds(&self, ticks: Tick) -> Scalar {
        self.scenario.rules().tick_rate.seconds(ticks)
    }
}
