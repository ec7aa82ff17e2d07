//! Claims that take more than one run to check. This crate only reads them.

use earwitness::{ActorId, Names, Scalar, Vec3};
use earwitness_text::{brief, brief_point, printable};

/// A `[[fair]]` entry. `earwitness_fairness::judge` checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fairness {
    /// An actor has a way to a point that nobody notices, or has none.
    #[non_exhaustive]
    QuietRoute {
        /// Who.
        actor: ActorId,
        /// Where to.
        to: Vec3,
        /// Which of the two is claimed.
        exists: bool,
        /// The latest time of arrival, if one is given.
        by_seconds: Option<Scalar>,
        /// The stances that it may use, if they are narrowed.
        stances: Vec<String>,
        /// The speeds that it may use, in metres a second, if they are given.
        speeds: Vec<Scalar>,
        /// How full a watcher's meter may get.
        awareness: Scalar,
        /// Whether it may open doors, if that is said.
        doors: Option<bool>,
        /// Whether it may switch lamps off.
        lamps: bool,
        /// The name of the sound that it may throw, if it may throw one.
        lure: Option<String>,
    },
    /// In the run as written, nobody hears, sees or feels an actor.
    #[non_exhaustive]
    Unnoticed {
        /// Who.
        actor: ActorId,
        /// How full a watcher's meter may get.
        awareness: Scalar,
    },
    /// A hunter has a counter window, and each lasts long enough.
    #[non_exhaustive]
    CounterWindow {
        /// The hunter.
        actor: ActorId,
        /// The least length.
        at_least_seconds: Scalar,
    },
    /// An audit of the level finds no fault.
    #[non_exhaustive]
    Audit {
        /// How many intruders to send, if that is said.
        intruders: Option<u32>,
        /// The name of the sound by which ground counts as heard, if one is given.
        sound: Option<String>,
        /// How far unwatched ground may be from any that is watched, if that is said.
        depth_metres: Option<Scalar>,
        /// Places that are as they were meant to be.
        accept: Vec<Vec3>,
        /// The names of the kinds of fault not to look for.
        skip: Vec<&'static str>,
    },
    /// The run's timing earns no warning.
    #[non_exhaustive]
    NoWarnings {
        /// The stances that an escape may use, if they are given.
        stances: Vec<String>,
        /// The speeds that it may use, in metres a second, if they are given.
        speeds: Vec<Scalar>,
    },
}

impl Fairness {
    pub(crate) fn actor(&self) -> Option<ActorId> {
        match *self {
            Self::QuietRoute { actor, .. }
            | Self::Unnoticed { actor, .. }
            | Self::CounterWindow { actor, .. } => Some(actor),
            Self::Audit { .. } | Self::NoWarnings { .. } => None,
        }
    }

    /// What is claimed, to follow the word "expected".
    pub(crate) fn wording(&self, names: &Names) -> String {
        printable(&match *self {
            Self::QuietRoute { actor, to, exists, by_seconds, .. } => {
                let by = by_seconds.map(|by| format!(" by {} s", brief(by))).unwrap_or_default();
                let article = if exists { "a" } else { "no" };
                format!("{article} quiet route for {} to {}{by}", names.of(actor), brief_point(to))
            }
            Self::Unnoticed { actor, .. } => format!("nobody to notice {}", names.of(actor)),
            Self::CounterWindow { actor, at_least_seconds: least } => {
                format!("{}'s counter window to last at least {} s", names.of(actor), brief(least))
            }
            Self::Audit { .. } => "an audit to find no fault".to_owned(),
            Self::NoWarnings { .. } => "no warnings about timing".to_owned(),
        })
    }
}
