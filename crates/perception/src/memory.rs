//! The rules by which pieces of evidence combine, replace and widen one another.

use earwitness_core::internal::{Check, Checked, Validate};
use earwitness_core::limits::MAX_SECONDS;
use earwitness_core::{Alert, Scalar, Tick, Vec3, keywords, sections};

use crate::evidence::StoredEvidence;
use crate::mind::Chooser;
use crate::narrow::Narrow;
use crate::{AlertFloor, Contact, Habituation, Repetition};

/// The most pieces of evidence that a mind keeps.
pub const MAX_EVIDENCE: usize = 6;

/// Pieces this far apart in height are on different floors, however vague they are.
const STOREY: Scalar = Scalar::from_int(2);
/// What is left of the smaller uncertainty when two pieces agree.
const SHRINK: Scalar = Scalar::ratio(3, 4);

keywords! {
    /// When evidence from somewhere else takes over the belief.
    pub enum Replace {
        /// When its level is higher, or the same with more confidence.
        #[default]
        Stronger = "stronger",
        /// Always.
        Newest = "newest",
        /// Not until the belief is forgotten.
        Never = "never",
    }
}

keywords! {
    /// Why a piece of evidence was forgotten.
    pub enum Forgetting {
        /// Its time ran out.
        #[default]
        Expired = "expired",
        /// The place was searched.
        Searched = "searched",
        /// It was the weakest in a full memory.
        Displaced = "displaced",
        /// The host said so.
        Commanded = "commanded",
        /// It was of somebody who was then seen to be no longer hostile.
        Friendly = "friendly",
    }
}

keywords! {
    /// What a memory did with new evidence.
    pub enum Filing {
        /// It became the belief, where there was none.
        #[default]
        Believed = "believed",
        /// It agreed with the belief, and was combined with it.
        Combined = "combined",
        /// It took over from the belief.
        Replaced = "replaced",
        /// It was kept behind the belief, which it widened.
        KeptBehind = "kept_behind",
        /// It was the weakest in a full memory.
        Dropped = "dropped",
        /// It added nothing to what was known.
        Known = "known",
    }
}

/// The outcome of registering evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filed {
    /// What became of it.
    pub filing: Filing,
    /// The level that it counted for, after habituation.
    pub alert: Alert,
    /// The confidence that it counted for, after habituation.
    pub confidence: Scalar,
    /// Whether a piece, perhaps this one, was pushed out of a full memory.
    pub displaced: bool,
}

/// How a profile remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Memory {
    /// How long evidence lasts: above 0, default 20.
    pub expiry_seconds: Scalar,
    /// The time without new evidence in which the alert level falls one step. Default 10.
    pub calm_down_seconds: Scalar,
    /// When other evidence takes over the belief.
    pub replace: Replace,
    /// How long a new belief yields to nothing but a higher level. Default 0.
    pub commit_seconds: Scalar,
    /// Two pieces are the same source if they are within this many metres plus the greater of their
    /// uncertainties. Default 1.5.
    pub combine_within: Scalar,
    /// How it grows wise to a trick. Never, by default.
    pub habituation: Option<Habituation>,
    /// How faint noises add up. They do not, by default.
    pub repetition: Option<Repetition>,
    /// How grave evidence keeps it on edge. It does not, by default.
    pub floor: Option<AlertFloor>,
    /// Whether it forgets its evidence of a target that it sees to be no longer hostile.
    pub forgets_friends: bool,
}

sections!(Memory {
    1 expiry_seconds, 2 calm_down_seconds, 3 replace, 4 commit_seconds, 5 combine_within,
    6 habituation, 7 repetition, 8 floor, 9 forgets_friends,
});

impl Default for Memory {
    fn default() -> Self {
        Self {
            expiry_seconds: Scalar::from_int(20),
            calm_down_seconds: Scalar::from_int(10),
            replace: Replace::Stronger,
            commit_seconds: Scalar::ZERO,
            combine_within: Scalar::ratio(3, 2),
            habituation: None,
            repetition: None,
            floor: None,
            forgets_friends: false,
        }
    }
}

impl Memory {
    /// Whether two pieces could be one source, going by their places and labels.
    #[inline]
    pub(crate) fn is_compatible(&self, old: &StoredEvidence, new: &StoredEvidence) -> bool {
        let near = self.combine_within + old.uncertainty.max(new.uncertainty);
        let labels_clash = old.has_label && new.has_label && old.label != new.label;
        // Most pairs are far apart along one axis, which is quicker to see.
        let apart = |old: Scalar, new: Scalar| old.to_bits().abs_diff(new.to_bits());
        let most = (near.to_bits() as u64).wrapping_add(Scalar::LENGTH_SLACK.to_bits() as u64);
        apart(old.point.x, new.point.x).max(apart(old.point.z, new.point.z)) <= most
            && old.point.is_within(near, new.point)
            && (old.point.y - new.point.y).abs() < STOREY
            && !labels_clash
    }

    /// Whether `rival` takes over from `belief`. Only news can under `Newest`, or two targets in
    /// view would swap on every look.
    #[inline]
    pub(crate) fn yields(
        &self,
        belief: &StoredEvidence,
        rival: &StoredEvidence,
        when: &Contest,
    ) -> bool {
        match (belief.contact == Contact::Full, rival.contact == Contact::Full) {
            _ if when.chooser == Chooser::Hunter => false,
            (true, true) => rival.alert > belief.alert,
            (false, false) if when.is_committed && rival.alert <= belief.alert => false,
            (false, false) => match self.replace {
                Replace::Stronger => rival.strength(when.now) > belief.strength(when.now),
                Replace::Newest => when.is_news && rival.tick >= belief.tick,
                Replace::Never => false,
            },
            (_, rival_is_in_view) => rival_is_in_view,
        }
    }
}

impl Validate for Memory {
    fn check(&self, check: Check<'_>) -> Checked {
        check.positive("expiry", self.expiry_seconds, MAX_SECONDS)?;
        check.seconds("calm_down", self.calm_down_seconds)?;
        check.seconds("commit", self.commit_seconds)?;
        check.length("combine_within", self.combine_within)?;
        self.repetition.map_or(Ok(()), |repetition| repetition.check(check.at(&"repetition")))?;
        check.at(&"floor").seconds("duration", self.floor.unwrap_or_default().duration_seconds)?;
        self.habituation.map_or(Ok(()), |habituation| habituation.check(check.at(&"habituation")))
    }
}

/// The circumstances in which evidence challenges the belief.
pub(crate) struct Contest {
    pub(crate) now: Tick,
    pub(crate) is_committed: bool,
    pub(crate) chooser: Chooser,
    /// False for one more look at a target that was already in view.
    pub(crate) is_news: bool,
}

impl StoredEvidence {
    /// A number that orders pieces by whether they are in full view, then by level, then by
    /// confidence now.
    #[inline]
    pub(crate) fn strength(&self, now: Tick) -> i64 {
        let rank = i64::from(self.contact == Contact::Full) << 8 | self.alert as i64;
        rank << 33 | self.confidence_at(now).clamp_unit().to_bits()
    }

    /// Folds in newer evidence of the same source. False if it added nothing.
    #[inline(always)]
    pub(crate) fn absorb(&mut self, new: &Self, now: Tick) -> bool {
        let alert = self.alert.max(new.alert);
        let label = new.label().or(self.label());
        if new.contact != Contact::None {
            let confidence = new.confidence.max(self.confidence_at(now));
            *self = Self { alert, confidence, ..*new };
        } else if self.contact == Contact::Full {
            return false;
        } else if new.hops > 0 {
            return self.absorb_hearsay(new, now);
        } else {
            let doubt = (Scalar::ONE - self.confidence_at(now)) * (Scalar::ONE - new.confidence);
            // The surer piece pulls harder, but the newer always wins at least half the way.
            let pull = Scalar::ONE - new.uncertainty / (self.uncertainty + new.uncertainty);
            let agreed = self.uncertainty.min(new.uncertainty) * SHRINK;
            // Most sounds never slide, and the old piece's slide is a cache miss away.
            let slide = if new.can_slide() { self.slide_left(now) } else { None };
            let is_graver = new.alert > self.alert;
            *self = Self {
                // Half-way between two heights could be inside a floor.
                point: Vec3 {
                    y: new.point.y,
                    ..self.point.lerp(new.point, pull.max(Scalar::HALF))
                },
                // Half the newer piece's error comes with it, however many pieces went before.
                uncertainty: agreed.max(new.uncertainty * Scalar::HALF),
                confidence: Scalar::ONE - doubt,
                contact: self.contact,
                alert,
                label: label.unwrap_or_default(),
                has_label: label.is_some(),
                ..*new
            };
            if !is_graver {
                self.resume_slide(slide);
            }
        }
        true
    }

    /// Hearsay stands in for other evidence but never adds to it, or echoes would grow.
    fn absorb_hearsay(&mut self, new: &Self, now: Tick) -> bool {
        let is_newer = new.tick > self.tick;
        let is_graver = new.alert > self.alert;
        let is_better = match self.has_label && new.has_label {
            true => is_newer,
            false if is_newer && (new.alert >= self.alert || new.has_label) => {
                self.hops > 0
                    || new.uncertainty < self.uncertainty
                    || new.confidence_at(now) > self.confidence_at(now)
            }
            false => is_graver && new.uncertainty <= self.uncertainty,
        };
        if is_better && self.contact == Contact::None {
            *self = *new;
        } else if is_graver {
            // It knows better where, but has the level only by hearsay.
            let alert = new.alert;
            let hops = new.hops;
            let expires = new.expires.min(self.expires);
            *self = Self { alert, hops, expires, ..*self };
        } else {
            return false;
        }
        true
    }

    /// Grows the uncertainty towards a rival's point: by half the gap at most, and by less the
    /// more this piece is trusted over the rival.
    #[inline]
    pub(crate) fn widen_towards(&mut self, rival: &Self, now: Tick) {
        if self.contact != Contact::None {
            return;
        }
        let widening = self.widening.get();
        let gap = self.point.distance(rival.point) - self.uncertainty - widening;
        if gap > Scalar::ZERO {
            let own = self.confidence_at(now);
            let other = rival.confidence_at(now);
            self.widening = Narrow::new(widening + gap * (other / (own + other)) * Scalar::HALF);
        }
    }
}
