//! What a mind knows: values frozen when they were perceived, with no way back to a live actor.

use earwitness_core::internal::prefetch;
use earwitness_core::{
    ActorId, Alert, Category, Scalar, Sound, SoundId, Tick, Vec3, keywords, sections, variants,
};

use crate::HearingResult;
use crate::narrow::{Narrow, Numbers, Point};

keywords! {
    /// How a piece of evidence was first come by. A report keeps its reporter's sense.
    pub enum Sense {
        /// A noise.
        #[default]
        Hearing = "hearing",
        /// A glimpse or a sighting.
        Sight = "sight",
        /// A target close by.
        Proximity = "proximity",
        /// Damage taken.
        Damage = "damage",
        /// An object seen out of place.
        OutOfPlace = "out_of_place",
        /// An alarmed ally, seen or heard.
        Alarm = "alarm",
        /// A scripted trigger.
        Trigger = "trigger",
        /// An ally seen to be struck down.
        Takedown = "takedown",
        /// An ally seen lying senseless.
        Body = "body",
        /// A sentry's post, seen empty.
        EmptyPost = "empty_post",
        /// A lamp seen to go out.
        LampOut = "lamp_out",
        /// The light of a lamp that an enemy carries.
        Beam = "beam",
    }
}

keywords! {
    /// Whether a piece of evidence is still being perceived.
    pub enum Contact {
        /// It is only a memory.
        #[default]
        None = "none",
        /// Its target is in view, but not yet spotted.
        Partial = "partial",
        /// Its target is spotted and in view, or within proximity.
        Full = "full",
    }
}

/// A piece of evidence, as it stands on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// Where the NPC thinks it happened.
    pub point: Vec3,
    /// How far out that may be, in metres.
    pub uncertainty: Scalar,
    /// From 0 to 1. It falls in a straight line to 0 at `expires`.
    pub confidence: Scalar,
    /// When it registered, or was last added to.
    pub tick: Tick,
    /// When it will be forgotten.
    pub expires: Tick,
    /// The sense behind its newest part.
    pub sense: Sense,
    /// The highest level that it reached.
    pub alert: Alert,
    /// Whether it came from an ally.
    pub second_hand: bool,
    /// Who was seen. A sound has no label.
    pub label: Option<ActorId>,
    /// Whether that target is still being perceived.
    pub contact: Contact,
    /// The way that the target was seen to move: length 1, or zero.
    pub heading: Vec3,
    /// The sound, if it was heard.
    pub sound: Option<SoundId>,
    /// That sound's category.
    pub category: Option<Category>,
    /// The hearing result that produced it, with its numbers rounded to seven digits and its
    /// direction to four.
    pub hearing: Option<HearingResult>,
}

/// A piece of evidence in the form that a [`Mind`](crate::internal::Mind) takes and keeps.
///
/// Fading and sliding are functions of the tick, so an untouched memory costs nothing to keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)] // All that it is matched and weighed by comes first, and fills one cache line.
pub struct StoredEvidence {
    /// Where any slide ends.
    pub(crate) point: Vec3,
    pub(crate) uncertainty: Scalar,
    /// At `tick`.
    pub(crate) confidence: Scalar,
    /// Two fields take half the room of an `Option`.
    pub(crate) label: ActorId,
    pub(crate) tick: Tick,
    pub(crate) expires: Tick,
    /// Doubt cast by rival evidence. Kept apart, or a widened belief would swallow its rivals.
    pub(crate) widening: Narrow,
    pub(crate) has_label: bool,
    pub(crate) contact: Contact,
    pub(crate) alert: Alert,
    pub(crate) sense: Sense,
    pub(crate) hops: u16,
    /// How much of its slide was behind it at `tick`, in 65,536ths.
    pub(crate) slid: u16,
    pub(crate) detail: Detail,
}

// Two cache lines, and the most that is copied without a call.
const _: () = assert!(size_of::<StoredEvidence>() <= 128);

sections!(StoredEvidence {
    1 point, 2 uncertainty, 3 widening, 4 confidence, 5 tick, 6 expires, 7 label, 8 hops, 9 sense,
    10 alert, 11 contact, 12 detail, 13 has_label, 14 slid,
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Detail {
    #[default]
    Bare,
    Heard {
        sound: SoundId,
        category: Category,
        point: Point,
        numbers: Numbers,
        slide_ticks: Tick,
    },
    Seen {
        heading: Point,
    },
}

variants!(Detail {
    1 Bare,
    2 Heard { 1 sound, 2 category, 3 point, 4 numbers, 5 slide_ticks },
    3 Seen { 1 heading },
});

/// All that a memory needs of a noise that was heard, in little more than half the room of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)] // So that `prefetch` knows its first field and its last.
pub struct HeardEvidence {
    point: Vec3,
    uncertainty: Scalar,
    confidence: Scalar,
    numbers: Numbers,
    category: Category,
    sound: SoundId,
}

const _: () = assert!(size_of::<HeardEvidence>() <= 72);

impl HeardEvidence {
    /// What a listener made of a sound.
    #[inline]
    pub fn new(sound: &Sound, result: &HearingResult) -> Self {
        Self {
            point: result.point,
            uncertainty: result.uncertainty,
            confidence: result.margin().clamp_unit(),
            sound: sound.id,
            category: sound.category,
            numbers: Numbers::of(result),
        }
    }

    /// A piece that stays where the noise was heard.
    #[inline]
    pub fn stored(&self) -> StoredEvidence {
        self.sliding_to(self.point, 0)
    }

    /// A piece whose point slides from where the noise was heard to `real`, over `slide_ticks`.
    #[inline]
    pub fn sliding_to(&self, real: Vec3, slide_ticks: Tick) -> StoredEvidence {
        let Self { point, uncertainty, confidence, sound, category, numbers } = *self;
        let point = Point::new(point);
        StoredEvidence {
            uncertainty,
            confidence,
            detail: Detail::Heard { sound, category, point, numbers, slide_ticks },
            ..StoredEvidence::new(Sense::Hearing, real, numbers.alert)
        }
    }

    /// The level that it reached.
    #[inline]
    pub fn alert(&self) -> Alert {
        self.numbers.alert
    }

    /// Starts to bring it into the cache.
    #[inline]
    pub fn prefetch(&self) {
        prefetch(&self.point);
        prefetch(&self.sound);
    }
}

impl StoredEvidence {
    /// Certain evidence that something happened at `point`.
    pub fn new(sense: Sense, point: Vec3, alert: Alert) -> Self {
        Self { sense, point, alert, confidence: Scalar::ONE, ..Self::default() }
    }

    /// This evidence, as a view of `target` moving along `heading`.
    #[inline]
    pub fn of_target(self, target: ActorId, heading: Vec3, contact: Contact) -> Self {
        Self {
            label: target,
            has_label: true,
            contact,
            detail: Detail::Seen { heading: Point::new(heading) },
            ..self
        }
    }

    /// This evidence, with a confidence from 0 to 1.
    #[inline]
    pub fn with_confidence(self, confidence: Scalar) -> Self {
        Self { confidence: confidence.clamp_unit(), ..self }
    }

    /// This evidence, with an uncertainty in metres.
    pub fn with_uncertainty(self, uncertainty: Scalar) -> Self {
        Self { uncertainty: uncertainty.max(Scalar::ZERO), ..self }
    }

    /// This evidence, registered at `tick` and lasting for `ticks`.
    #[inline]
    pub fn lasting(self, tick: Tick, ticks: Tick) -> Self {
        Self { tick, expires: tick.saturating_add(ticks.max(1)), ..self }
    }

    /// This evidence as told to somebody else: the same point, tick and expiry, one hop further.
    pub fn reported(self) -> Self {
        Self { hops: self.hops.saturating_add(1), contact: Contact::None, ..self }
    }

    /// This evidence as a sign of an ally's alarm about `cause`: second-hand, and neither stronger
    /// nor longer-lived than the cause.
    pub fn as_alarm(self, cause: &Self, now: Tick) -> Self {
        Self {
            sense: Sense::Alarm,
            alert: self.alert.min(cause.alert),
            confidence: self.confidence.min(cause.confidence_at(now)),
            tick: now,
            expires: cause.expires,
            ..self.reported()
        }
    }

    /// This evidence, placed where `cause` is.
    pub fn pointing_at(self, cause: &Self, now: Tick) -> Self {
        let mut told = Self { point: cause.point_at(now), uncertainty: cause.uncertainty, ..self };
        told.resume_slide(None);
        told
    }

    /// How many allies it has passed through.
    #[inline]
    pub fn hops(&self) -> u32 {
        self.hops.into()
    }

    /// The level that it reached.
    #[inline]
    pub fn alert(&self) -> Alert {
        self.alert
    }

    /// How it was come by.
    #[inline]
    pub fn sense(&self) -> Sense {
        self.sense
    }

    /// The tick on which it runs out.
    #[inline]
    pub fn expires(&self) -> Tick {
        self.expires
    }

    /// Whether it has run out by `now`.
    #[inline]
    pub fn is_expired(&self, now: Tick) -> bool {
        now >= self.expires
    }

    /// Its point on a tick.
    #[inline]
    pub fn point_at(&self, now: Tick) -> Vec3 {
        match (self.detail, self.slide_left(now)) {
            (Detail::Heard { point, .. }, Some((done, _))) => point.get().lerp(self.point, done),
            _ => self.point,
        }
    }

    /// Whether its point is still on the way to a noise's real place.
    pub fn is_sliding(&self, now: Tick) -> bool {
        self.slide_left(now).is_some()
    }

    #[inline]
    pub(crate) fn can_slide(&self) -> bool {
        matches!(self.detail, Detail::Heard { slide_ticks: 1.., .. })
    }

    /// If it is sliding, the share of the way that it has gone, and the ticks that are left.
    #[inline]
    pub(crate) fn slide_left(&self, now: Tick) -> Option<(Scalar, Tick)> {
        let Detail::Heard { slide_ticks, .. } = self.detail else { return None };
        let age = now.saturating_sub(self.tick);
        let slid = Scalar::from_bits(i64::from(self.slid) << 16);
        (age < slide_ticks)
            .then(|| (slid + share(Scalar::ONE - slid, age, slide_ticks), slide_ticks - age))
    }

    /// Takes up the slide of the piece that it was combined with, so that a burst of fire does not
    /// drag attention back to each impact.
    #[inline]
    pub(crate) fn resume_slide(&mut self, left: Option<(Scalar, Tick)>) {
        if let Detail::Heard { slide_ticks, .. } = &mut self.detail {
            let (done, ticks) = left.filter(|_| *slide_ticks > 0).unwrap_or_default();
            self.slid = (done.to_bits() >> 16) as u16;
            *slide_ticks = ticks.min(*slide_ticks);
        }
    }

    /// Its confidence on a tick. It does not fade while its target is in view.
    #[inline]
    pub fn confidence_at(&self, now: Tick) -> Scalar {
        if now <= self.tick || self.contact != Contact::None {
            return self.confidence;
        }
        let life = self.expires.saturating_sub(self.tick);
        share(self.confidence, self.expires.saturating_sub(now), life)
    }

    /// The evidence as it stands on a tick.
    pub fn at(&self, now: Tick) -> Evidence {
        let (heard, heading) = match self.detail {
            Detail::Bare => (None, Vec3::ZERO),
            Detail::Heard { category, point, numbers, .. } => {
                (Some((category, numbers.with_point(point.get()))), Vec3::ZERO)
            }
            Detail::Seen { heading } => (None, heading.get()),
        };
        Evidence {
            point: self.point_at(now),
            uncertainty: self.uncertainty + self.widening.get(),
            confidence: self.confidence_at(now),
            tick: self.tick,
            expires: self.expires,
            sense: self.sense,
            alert: self.alert,
            second_hand: self.hops > 0,
            label: self.label(),
            contact: self.contact,
            heading,
            sound: self.sound(),
            category: heard.map(|heard| heard.0),
            hearing: heard.map(|heard| heard.1),
        }
    }

    /// Who was seen.
    #[inline]
    pub fn label(&self) -> Option<ActorId> {
        self.has_label.then_some(self.label)
    }

    #[inline]
    pub(crate) fn sound(&self) -> Option<SoundId> {
        if let Detail::Heard { sound, .. } = self.detail { Some(sound) } else { None }
    }

    /// Starts to bring it into the cache.
    #[inline]
    pub fn prefetch(&self) {
        prefetch(&self.point);
        prefetch(&self.detail);
    }

    /// Follows a change of sound ids between two sets of rules.
    pub fn rename_sound(&mut self, rename: &impl Fn(SoundId) -> SoundId) {
        if let Detail::Heard { sound, .. } = &mut self.detail {
            *sound = rename(*sound);
        }
    }
}

/// `value x part / whole`, for a value from 0 to 1.
#[inline]
fn share(value: Scalar, part: Tick, whole: Tick) -> Scalar {
    let scaled = value.clamp_unit().to_bits() as u64 * u64::from(part.min(whole));
    Scalar::from_bits((scaled / u64::from(whole.max(1))) as i64)
}
