//! The intervals of each hunt, and warnings of what a player could not answer.

mod edges;
mod escape;
mod hunts;
mod lures;
mod phases;
mod summary;

use std::fmt;

use earwitness::{ActorId, Scalar, Sense, SoundId, Tick, Tracing};
use earwitness_scenario::Scenario;
use earwitness_text::{brief, printable};

use self::edges::Edges;
use self::hunts::Hunts;
use self::lures::Lures;
pub use self::summary::Summary;
use crate::{Error, Gaits};

/// What a run asks of a player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// In order of their start.
    pub hunts: Vec<Hunt>,
    /// Each distraction that was thrown.
    pub lures: Vec<Lure>,
    /// In order of time.
    pub warnings: Vec<Warning>,
}

/// One pass through a hunter's states. Times are seconds. An interval is `None` if the hunt never
/// had it, or if the run ended before its length was known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hunt {
    /// Who hunted.
    pub hunter: ActorId,
    /// Whose noise or body began it, if anybody's.
    pub quarry: Option<ActorId>,
    /// The sense that began it.
    pub sense: Option<Sense>,
    /// The sound that began it, if one did.
    pub sound: Option<SoundId>,
    /// When the noise was heard, or the meter began to fill.
    pub start: Scalar,
    /// From then until the hunter reacted.
    pub latency: Option<Scalar>,
    /// The time `noticed`.
    pub notice: Option<Scalar>,
    /// The time `investigating`.
    pub travel: Option<Scalar>,
    /// The time `locked`.
    pub lock: Option<Scalar>,
    /// The time `attacking`.
    pub attack: Option<Scalar>,
    /// The time `searching`.
    pub search: Option<Scalar>,
    /// The time `cleared`.
    pub counter_window: Option<Scalar>,
    /// The best way out from under its attack.
    pub escape: Option<Escape>,
    /// The way to the hunter while it is `cleared`.
    pub counter: Option<Counter>,
    /// What it came to, which may be no hunt at all.
    pub response: Response,
    /// Whether it went straight on from an attack, with no counter window between.
    pub follows_blow: bool,
}

/// What an NPC did about its evidence, from the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Response {
    /// It only turned to look.
    #[default]
    Glance,
    /// It stayed behind, and watched the way.
    Cover,
    /// It ran away, or for help.
    Flight,
    /// It set out.
    Hunt,
}

impl Response {
    /// What JSON calls it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Glance => "glance",
            Self::Cover => "cover",
            Self::Flight => "flight",
            Self::Hunt => "hunt",
        }
    }
}

impl Hunt {
    /// Whether it is only one more blow in a fight that has begun.
    pub fn is_further_blow(&self) -> bool {
        self.follows_blow && self.lock.is_some()
    }

    /// Each interval with its name, in order.
    pub fn intervals(&self) -> [(&'static str, Option<Scalar>); 7] {
        [
            ("latency", self.latency),
            ("notice", self.notice),
            ("travel", self.travel),
            ("lock", self.lock),
            ("attack", self.attack),
            ("search", self.search),
            ("counter_window", self.counter_window),
        ]
    }
}

/// The straight run that leaves the most to spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Escape {
    /// Who runs.
    pub actor: ActorId,
    /// Whether the hunter goes by ear, so that the run must be unheard. If not, it starts at lock.
    pub must_be_quiet: bool,
    /// The time that there is before the strike.
    pub seconds: Scalar,
    /// How far the actor gets in that time.
    pub can_metres: Scalar,
    /// How far it must go that way to be clear of the strike.
    pub must_metres: Scalar,
}

impl Escape {
    /// How much farther the actor can go than it must. Below 0, there is no escape.
    pub fn spare_metres(&self) -> Scalar {
        self.can_metres - self.must_metres
    }
}

/// The way to a hunter from where its quarry is when the counter window opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counter {
    /// Who would strike.
    pub actor: ActorId,
    /// The walk to within a metre of the hunter's body.
    pub metres: Scalar,
    /// How long that takes at top speed. `None` if there is no way.
    pub seconds: Option<Scalar>,
}

/// A thrown distraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lure {
    /// Who threw it.
    pub thrower: ActorId,
    /// Its sound.
    pub sound: SoundId,
    /// When it landed, in seconds.
    pub time: Scalar,
    /// The longest that any NPC acted on it.
    pub bought_seconds: Scalar,
}

/// Something that a player would find unfair.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Its kind.
    pub concern: Concern,
    /// When, in seconds.
    pub time: Scalar,
    /// The NPC that it is about, or the thrower of a lure.
    pub actor: ActorId,
    /// What is wrong, with the numbers. Fit for a terminal.
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at {} s, {}", brief(self.time), self.message)
    }
}

/// The kinds of [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Concern {
    /// An attack cannot be escaped, or not quietly.
    NoEscape,
    /// A counter window closes before the hunter can be reached.
    ShortWindow,
    /// A lure buys no time.
    IdleLure,
    /// A profile's belief can be neither cleared nor replaced.
    StuckBelief,
    /// A very small change would turn an outcome.
    KnifeEdge,
}

impl Concern {
    /// What JSON calls it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoEscape => "no_escape",
            Self::ShortWindow => "short_window",
            Self::IdleLure => "idle_lure",
            Self::StuckBelief => "stuck_belief",
            Self::KnifeEdge => "knife_edge",
        }
    }
}

/// Plays a scenario, lays out its hunts, and tries other answers to them in copies of the world.
pub fn measure(scenario: &Scenario, gaits: &Gaits) -> Result<Timing, Error> {
    let speeds = gaits.speeds(scenario.rules())?;
    let stances = gaits.stances(scenario.rules())?;
    let mut hunts = Hunts::default();
    let mut lures = Lures::default();
    let mut edges = Edges::default();
    scenario.play(Tracing::All, |run| {
        hunts.observe(run.world());
        lures.observe(run.world());
        edges.observe(run.world());
    });
    let mut log = Log { scenario, warnings: Vec::new() };
    let hunts = escape::try_answers(hunts.finish(), &speeds, &stances, &mut log);
    let lures = lures.finish(&mut log);
    edges.finish(&mut log);
    phases::inspect(&mut log);
    log.warnings.sort_by_key(|warning| warning.time);
    Ok(Timing { hunts, lures, warnings: log.warnings })
}

/// The intervals alone.
pub(crate) fn lay_out(scenario: &Scenario) -> Timing {
    let mut hunts = Hunts::default();
    scenario.play(Tracing::Off, |run| hunts.observe(run.world()));
    Timing { hunts: hunts.finish().into_iter().map(|it| it.hunt).collect(), ..Timing::default() }
}

/// The warnings so far, and the names to word them with.
struct Log<'a> {
    scenario: &'a Scenario,
    warnings: Vec<Warning>,
}

impl Log<'_> {
    fn warn(&mut self, concern: Concern, tick: Tick, actor: ActorId, message: &str) {
        let time = self.seconds(tick);
        self.warnings.push(Warning { concern, time, actor, message: printable(message) });
    }

    fn seconds(&self, ticks: Tick) -> Scalar {
        self.scenario.rules().tick_rate.seconds(ticks)
    }

    fn name(&self, actor: ActorId) -> String {
        self.scenario.names().of(actor)
    }

    fn sound(&self, sound: SoundId) -> &str {
        self.scenario.rules().sound(sound).map_or("noise", |sound| &sound.name)
    }
}
