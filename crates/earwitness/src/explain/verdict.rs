//! The reasons behind a step, written down by the code that decided.

use earwitness_core::{ActorId, Alert, LampId, Noise, NoiseId, Scalar, Vec3};
use earwitness_perception::{
    Awareness, Evidence, Filing, Gate, Giveaway, HearingResult, Miss, Sense, Visibility,
};

/// Whose verdicts a world writes down. Tracing is slow, and changes no result and no checksum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tracing {
    /// Nobody's.
    #[default]
    Off,
    /// One NPC's.
    Only(ActorId),
    /// Every NPC's.
    All,
}

impl Tracing {
    #[inline]
    pub(crate) fn covers(self, actor: ActorId) -> bool {
        self == Self::All || self == Self::Only(actor)
    }
}

/// One decision of the last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Whether a listener heard a live noise that it had not heard before.
    Hearing(HearingVerdict),
    /// What one look at a hostile target came to.
    Sight(SightVerdict),
    /// What a memory did with new evidence.
    Memory(MemoryVerdict),
    /// What one look at a takedown, a body, an empty post, a lamp going out or a beam came to.
    Cue(CueVerdict),
}

impl Verdict {
    /// The NPC that it is about.
    pub fn actor(&self) -> ActorId {
        match self {
            Self::Hearing(verdict) => verdict.listener,
            Self::Sight(verdict) => verdict.watcher,
            Self::Memory(verdict) => verdict.actor,
            Self::Cue(verdict) => verdict.observer,
        }
    }
}

/// Why a noise was heard or missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HearingVerdict {
    /// The listener.
    pub listener: ActorId,
    /// Where it stood.
    pub position: Vec3,
    /// The level that it listened at.
    pub level: Alert,
    /// The noise.
    pub noise: Noise,
    /// The numbers, as far as they were worked out. With no route, the distance is the straight line.
    pub result: HearingResult,
    /// Why it was unheard, if it was.
    pub miss: Option<Miss>,
    /// The farthest that the noise carries for this ear, in metres.
    pub reach: Scalar,
    /// The distance beyond which it is unheard, given the threshold and the masking. `None` if it is
    /// unheard at any.
    pub earshot: Option<Scalar>,
    /// The noise that the masking came from.
    pub masked_by: Option<NoiseId>,
}

/// Why a target was seen or missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SightVerdict {
    /// The watcher.
    pub watcher: ActorId,
    /// The target.
    pub target: ActorId,
    /// Where the watcher stood. A hunter moves after it looks.
    pub position: Vec3,
    /// The way that the watcher faced.
    pub facing: Vec3,
    /// Where the target stood.
    pub point: Vec3,
    /// The straight line between them, in metres.
    pub distance: Scalar,
    /// The meter's factors, or the gate that failed.
    pub view: Result<Visibility, Gate>,
    /// The meter after this look.
    pub awareness: Awareness,
    /// The share of the target that cover left in view.
    pub shown: Scalar,
    /// If the target is in disguise: whether that fooled the watcher, or else why not.
    pub disguise: Option<Result<(), Giveaway>>,
}

impl SightVerdict {
    /// Whether the watcher took the target for a friend, so that the view moved no meter.
    pub fn is_fooled(&self) -> bool {
        self.disguise == Some(Ok(()))
    }
}

/// Why a cue within range was noticed or missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CueVerdict {
    /// The NPC.
    pub observer: ActorId,
    /// The kind of cue.
    pub sense: Sense,
    /// The ally that it is about, if any.
    pub ally: Option<ActorId>,
    /// The lamp that it is about, if any.
    pub lamp: Option<LampId>,
    /// Where it looked.
    pub point: Vec3,
    /// The straight line to there, in metres.
    pub distance: Scalar,
    /// The light there times the share in view, or the gate that failed.
    pub view: Result<Scalar, Gate>,
    /// Whether that was enough to make it out.
    pub is_noticed: bool,
}

/// What became of new evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryVerdict {
    /// Whose memory.
    pub actor: ActorId,
    /// The evidence as it came, before habituation.
    pub evidence: Evidence,
    /// What was done with it. `None` if it was ignored: in a counter window, or with senses off.
    pub filing: Option<Filing>,
    /// The level that it counted for, after repetition and habituation.
    pub alert: Alert,
}
