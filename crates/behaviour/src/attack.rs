//! The shape of an attack, frozen at lock.

use earwitness_core::{Scalar, Tick, Vec3, sections};
use earwitness_level::Level;
use earwitness_level::internal::Nav;

use crate::turn::Turn;
use crate::{Attack, AttackKind, Hunter};

/// How far above or below its point an attack reaches, in metres: a body, but not a storey.
pub(crate) const HEIGHT: Scalar = Scalar::from_int(2);

/// The shape of an attack: a circle at `point`, swept from `from` if it is a charge. It hits only
/// the part of that which no wall shelters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strike {
    /// The point that is aimed at, drawn and hit.
    pub point: Vec3,
    /// The circle's radius, in metres.
    pub radius: Scalar,
    /// Where a charge starts.
    pub from: Option<Vec3>,
}

sections!(Strike { 1 point, 2 radius, 3 from });

impl Strike {
    /// The shape that `attack` takes against a belief at `believed`, for which it made for `goal`.
    pub(crate) fn aimed(attack: &Attack, turn: &Turn<'_>, believed: Vec3, goal: Vec3) -> Self {
        let mut point = believed;
        let mut from = None;
        match attack.kind {
            AttackKind::Charge => {
                point = turn.ground_under(goal);
                from = Some(turn.position);
            }
            AttackKind::Tracking if turn.facing != turn.direction_to(believed) => {
                let ahead = turn.facing * (believed - turn.position).flat().length();
                point = Vec3 { y: believed.y, ..turn.position + ahead };
                point = turn.level.stop_short_of_walls(turn.position, point);
            }
            _ => {}
        }
        Self { point, radius: attack.radius, from }
    }

    /// The part of it that is dangerous on tick `elapsed` of `ticks`.
    pub(crate) fn during(&self, elapsed: Tick, ticks: Tick) -> Self {
        let Some(start) = self.from else { return *self };
        let along =
            |done: Tick| start.lerp(self.point, Scalar::ratio(done.min(ticks) as i32, ticks));
        Self { from: Some(along(elapsed)), point: along(elapsed.saturating_add(1)), ..*self }
    }

    /// Whether it overlaps a round body, whatever walls there are.
    pub fn overlaps(&self, position: Vec3, radius: Scalar) -> bool {
        let nearest = self.nearest_to(position);
        nearest.flat().is_within(self.radius + radius, position.flat())
            && (nearest.y - position.y).abs() <= HEIGHT
    }

    fn nearest_to(&self, position: Vec3) -> Vec3 {
        self.from.map_or(self.point, |from| position.nearest_on(from, self.point))
    }
}

impl Attack {
    /// The height of the tallest cover that it goes over, in metres. A shot is fired from the shoulder.
    pub(crate) fn clears(&self) -> Scalar {
        let is_shot = self.range.is_some() && self.kind != AttackKind::Charge;
        if is_shot { Scalar::ratio(14, 10) } else { Scalar::ONE }
    }
}

/// A strike, and where its hunter stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    /// The strike as it was locked.
    pub whole: Strike,
    /// The part of it that is dangerous now.
    pub part: Strike,
    /// The hunter's position.
    pub hunter: Vec3,
    /// Whether it lands and spreads, as a plain strike does, rather than flying straight.
    pub spreads: bool,
    /// The height of the tallest cover that it goes over, in metres.
    pub clears: Scalar,
}

impl Blow {
    /// The whole of a hunter's strike, from where it stands.
    pub fn new(whole: Strike, hunter: Vec3, settings: &Hunter) -> Self {
        let is_aimed = settings.tracking_rate().is_some() || whole.from.is_some();
        let clears = settings.attack.unwrap_or_default().clears();
        Self { whole, part: whole, hunter, spreads: !is_aimed, clears }
    }

    /// The point from which walls shelter a body: where it lands, if it spreads and can get there.
    pub fn source(&self, is_open: impl Fn(Vec3, Vec3) -> bool) -> Vec3 {
        let lands = self.spreads && is_open(self.hunter, self.whole.point);
        if lands { self.whole.point } else { self.hunter }
    }

    /// Whether it hits a round body. `is_open` says whether a blow gets from one point to another.
    ///
    /// One with a floor between is safe, however low the ceiling. A charge hits only what is open to
    /// its run, too, so that its ground is the same wherever the hunter has got to.
    #[inline]
    pub fn hits(
        &self,
        position: Vec3,
        radius: Scalar,
        level: &Level,
        is_open: impl Fn(Vec3, Vec3) -> bool,
    ) -> bool {
        let Self { whole, part, .. } = self;
        part.overlaps(position, radius)
            && !Nav::of(level).is_floor_between(part.nearest_to(position), position)
            && is_open(self.source(&is_open), position)
            && (whole.from.is_none() || is_open(whole.nearest_to(position), position))
    }
}
