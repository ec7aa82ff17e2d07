//! The hunter's settings and states.

use earwitness_core::internal::{Check, Checked, Validate};
use earwitness_core::limits::MAX_SPEED;
use earwitness_core::{Alert, Scalar, SoundId, keywords, sections};
use earwitness_perception::{Contact, Evidence};

keywords! {
    /// What a hunter is doing.
    pub enum State {
        /// Standing at its post, or walking its patrol.
        #[default]
        Idle = "idle",
        /// Turning to the belief. Every hunt begins here.
        Noticed = "noticed",
        /// Walking to the belief.
        Investigating = "investigating",
        /// Winding up, with the point frozen.
        Locked = "locked",
        /// Striking the frozen point, whoever is or is not there.
        Attacking = "attacking",
        /// Combing outward from the point.
        Searching = "searching",
        /// Off guard: the window for a counter.
        Cleared = "cleared",
        /// Walking back to its post or patrol.
        Returning = "returning",
        /// Keeping in view a target that it cannot, or will not, attack.
        Watching = "watching",
        /// Running after a target that has left its sight.
        Pursuing = "pursuing",
        /// Staying behind, and facing the way that trouble would come.
        Covering = "covering",
        /// Getting away from the belief, and then keeping still.
        Fleeing = "fleeing",
        /// Running to tell a guard.
        Fetching = "fetching",
    }
}

impl State {
    /// Whether it comes between reaching the belief and giving it up.
    pub(crate) fn has_arrived(self) -> bool {
        matches!(self, Self::Locked | Self::Attacking | Self::Searching)
    }
}

keywords! {
    /// The shape and aim of an attack.
    pub enum AttackKind {
        /// A circle round the believed point.
        #[default]
        Strike = "strike",
        /// A run to the believed point that hits all along the line. `stop_short` is its length.
        Charge = "charge",
        /// A circle straight ahead. The hunter turns at a bounded rate until lock, so it can be outflanked.
        Tracking = "tracking",
    }
}

/// How a profile hunts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hunter {
    /// Metres a second while investigating. Default 3.
    pub speed: Scalar,
    /// Metres a second on patrol, in a search and on the way back. `speed` by default.
    pub walk_speed: Option<Scalar>,
    /// Degrees a second. By default it turns at once.
    pub turn_rate: Option<Scalar>,
    /// The least alert level at which it leaves its place. Default `light_alert`; `None` is never.
    pub investigate_from: Option<Alert>,
    /// How long it stays `noticed`. Default 0.5.
    pub notice_seconds: Scalar,
    /// How near it comes to the belief, in metres. Default 1.
    pub stop_short: Scalar,
    /// How long it stays `locked`. Default 0.5.
    pub lock_seconds: Scalar,
    /// Its attack. With none, the default, it searches on arriving.
    pub attack: Option<Attack>,
    /// Its search.
    pub search: Search,
    /// How long it stays `cleared`. Default 0: no counter window.
    pub cleared_seconds: Scalar,
    /// Whether evidence that would register while `cleared` is dropped.
    pub ignore_while_cleared: bool,
    /// Whether the host moves the body. The hunter then only states its [`Intent`](crate::Intent).
    pub moved_by_host: bool,
}

sections!(Hunter {
    1 speed, 2 walk_speed, 3 turn_rate, 4 investigate_from, 5 notice_seconds, 6 stop_short,
    7 lock_seconds, 8 attack, 9 search, 10 cleared_seconds, 11 ignore_while_cleared,
    12 moved_by_host,
});

impl Default for Hunter {
    fn default() -> Self {
        Self {
            speed: Scalar::from_int(3),
            walk_speed: None,
            turn_rate: None,
            investigate_from: Some(Alert::LightAlert),
            notice_seconds: Scalar::HALF,
            stop_short: Scalar::ONE,
            lock_seconds: Scalar::HALF,
            attack: None,
            search: Search::default(),
            cleared_seconds: Scalar::ZERO,
            ignore_while_cleared: false,
            moved_by_host: false,
        }
    }
}

/// A hunter's attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// Its shape and aim.
    pub kind: AttackKind,
    /// How long it lasts. Default 0.5.
    pub duration_seconds: Scalar,
    /// The radius of its circle, in metres. Default 1.
    pub radius: Scalar,
    /// Degrees a second that a tracking attack turns. Default 90.
    pub turn_rate: Scalar,
    /// A sound that the hunter makes as it strikes.
    pub sound: Option<SoundId>,
    /// The least level of belief that it attacks; below that it only searches. Any, by default.
    pub from: Alert,
    /// Whether it attacks only a target that it has spotted and still sees, or is touching. Any
    /// other belief is then only searched. Default false.
    pub only_in_view: bool,
}

sections!(Attack {
    1 kind, 2 duration_seconds, 3 radius, 4 turn_rate, 5 sound, 6 from, 7 only_in_view,
});

impl Default for Attack {
    fn default() -> Self {
        Self {
            kind: AttackKind::Strike,
            duration_seconds: Scalar::HALF,
            radius: Scalar::ONE,
            turn_rate: Scalar::from_int(90),
            sound: None,
            from: Alert::Free,
            only_in_view: false,
        }
    }
}

impl Attack {
    /// Whether a belief is worth attacking.
    pub(crate) fn is_for(&self, belief: &Evidence) -> bool {
        belief.alert >= self.from && (!self.only_in_view || belief.contact == Contact::Full)
    }
}

/// A hunter's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Search {
    /// How long it lasts. Default 5.
    pub duration_seconds: Scalar,
    /// How far it spreads, in metres of walking, up to 60 cells. Default 6; at 0 the hunter stands.
    pub radius: Scalar,
}

sections!(Search { 1 duration_seconds, 2 radius });

impl Default for Search {
    fn default() -> Self {
        Self { duration_seconds: Scalar::from_int(5), radius: Scalar::from_int(6) }
    }
}

impl Hunter {
    pub(crate) fn easy_speed(&self) -> Scalar {
        self.walk_speed.unwrap_or(self.speed)
    }

    /// The degrees a second at which it takes aim, if its attack is a tracking one.
    pub(crate) fn tracking_rate(&self) -> Option<Scalar> {
        self.attack.filter(|it| it.kind == AttackKind::Tracking).map(|it| it.turn_rate)
    }
}

impl Validate for Hunter {
    fn check(&self, check: Check<'_>) -> Checked {
        check.speed("speed", self.speed)?;
        check.speed("walk_speed", self.easy_speed())?;
        check.positive("turn_rate", self.turn_rate.unwrap_or(Scalar::ONE), MAX_SPEED)?;
        check.seconds("notice", self.notice_seconds)?;
        check.length("stop_short", self.stop_short)?;
        check.seconds("lock", self.lock_seconds)?;
        check.seconds("cleared", self.cleared_seconds)?;
        let attack = check.at(&"attack");
        let search = check.at(&"search");
        if let Some(settings) = &self.attack {
            attack.seconds("duration", settings.duration_seconds)?;
            attack.length("radius", settings.radius)?;
            attack.speed("turn_rate", settings.turn_rate)?;
        }
        search.seconds("duration", self.search.duration_seconds)?;
        search.length("radius", self.search.radius)
    }
}
