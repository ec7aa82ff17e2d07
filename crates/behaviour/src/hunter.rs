//! The hunter's settings and states.

use earwitness_core::internal::{Check, Checked, Validate};
use earwitness_core::limits::MAX_SPEED;
use earwitness_core::{Alert, Scalar, SoundId, keywords, sections};
use earwitness_level::BodySize;
use earwitness_perception::{Contact, Evidence};

use crate::{Choosing, Doors, Flight};

/// The most `spacing`, in metres.
const MAX_SPACING: Scalar = Scalar::from_int(10);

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
        matches!(self, Self::Locked | Self::Attacking | Self::Searching | Self::Pursuing)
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
    /// How it gets through doors. It cannot, by default.
    pub doors: Option<Doors>,
    /// The metres that it keeps between its middle and an ally's. Default 0: it walks through them.
    pub spacing: Scalar,
    /// Metres a second at which it walks up to a target that it finds standing still, until that
    /// moves or does harm. By default it always runs.
    pub wary_speed: Option<Scalar>,
    /// Whether it is `watching`, and never `searching`, while a target is in view. It then also goes
    /// from one blow straight to the next.
    pub watches: bool,
    /// Whether its belief lasts for as long as it is acting on it.
    pub persists: bool,
    /// How long it runs on from where it lost sight of a target, before it searches. Default 0: it
    /// only goes to that point.
    pub pursuit_seconds: Scalar,
    /// How it chooses among its evidence once under way. By default its memory does.
    pub choosing: Option<Choosing>,
    /// The most of its squad that go to one place, the nearest first. No limit by default.
    pub responders: Option<u32>,
    /// The farthest that it goes from its post, or from where it left its patrol, in metres. No limit
    /// by default.
    pub leash: Option<Scalar>,
    /// How it runs away. It does not, by default.
    pub flight: Option<Flight>,
    /// What decides where it can walk on a mesh. A person's, by default.
    pub size: BodySize,
}

sections!(Hunter {
    1 speed, 2 walk_speed, 3 turn_rate, 4 investigate_from, 5 notice_seconds, 6 stop_short,
    7 lock_seconds, 8 attack, 9 search, 10 cleared_seconds, 11 ignore_while_cleared,
    12 moved_by_host, 13 doors, 14 spacing, 15 wary_speed, 16 watches, 17 persists,
    18 pursuit_seconds, 19 choosing, 20 responders, 21 leash, 22 flight, 23 size,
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
            doors: None,
            spacing: Scalar::ZERO,
            wary_speed: None,
            watches: false,
            persists: false,
            pursuit_seconds: Scalar::ZERO,
            choosing: None,
            responders: None,
            leash: None,
            flight: None,
            size: BodySize::PERSON,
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
    /// How far it can shoot along a line of fire, in metres, at a point that it cannot walk straight
    /// to. By default it must get within `stop_short`. A charge has no range.
    pub range: Option<Scalar>,
}

sections!(Attack {
    1 kind, 2 duration_seconds, 3 radius, 4 turn_rate, 5 sound, 6 from, 7 only_in_view, 8 range,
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
            range: None,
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
    /// Metres a second. The hunter's `walk_speed` by default.
    pub speed: Option<Scalar>,
    /// Whether it spreads through doors and up stairs, and ends once there is nowhere left. By
    /// default it keeps to the open ground of one floor.
    pub spreads: bool,
    /// The least level of belief at which a search that spreads opens hiding places. Never, by default.
    pub hiding_places: Option<Alert>,
}

sections!(Search { 1 duration_seconds, 2 radius, 3 speed, 4 spreads, 5 hiding_places });

impl Default for Search {
    fn default() -> Self {
        Self {
            duration_seconds: Scalar::from_int(5),
            radius: Scalar::from_int(6),
            speed: None,
            spreads: false,
            hiding_places: None,
        }
    }
}

impl Hunter {
    pub(crate) fn easy_speed(&self) -> Scalar {
        self.walk_speed.unwrap_or(self.speed)
    }

    pub(crate) fn search_speed(&self) -> Scalar {
        self.search.speed.unwrap_or(self.easy_speed())
    }

    /// Whether it steers round its allies. A host that moves it does that itself.
    #[inline]
    pub(crate) fn keeps_apart(&self) -> bool {
        self.spacing > Scalar::ZERO && !self.moved_by_host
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
        check.between("spacing", self.spacing, Scalar::ZERO, MAX_SPACING)?;
        check.speed("wary_speed", self.wary_speed.unwrap_or_default())?;
        check.seconds("pursuit", self.pursuit_seconds)?;
        check.that("responders", self.responders != Some(0), "must be at least 1")?;
        check.length("leash", self.leash.unwrap_or_default())?;
        self.doors.unwrap_or_default().check(check.at(&"doors"))?;
        self.choosing.unwrap_or_default().check(check.at(&"choosing"))?;
        self.flight.unwrap_or_default().check(check.at(&"flight"))?;
        self.size.check(check.at(&"size"))?;
        let attack = check.at(&"attack");
        let search = check.at(&"search");
        if let Some(settings) = &self.attack {
            attack.seconds("duration", settings.duration_seconds)?;
            attack.length("radius", settings.radius)?;
            attack.speed("turn_rate", settings.turn_rate)?;
            attack.length("range", settings.range.unwrap_or_default())?;
        }
        search.speed("speed", self.search_speed())?;
        search.seconds("duration", self.search.duration_seconds)?;
        search.length("radius", self.search.radius)
    }
}
