//! A search: which places are ruled out, and which to try next.

use earwitness_core::{Scalar, Tick, Vec3, sections};
use earwitness_level::Level;

use crate::places::{PLACES, PlaceGrid, PlaceNumber, Places};
use crate::turn::Turn;
use crate::walks::Walks;

/// The time in which every place is looked at once.
const PASS_SECONDS: Scalar = Scalar::HALF;
/// A place this near is ruled out by touch, in metres.
pub(crate) const ARM: Scalar = Scalar::ONE;
/// The height looked for, in metres: somebody crouching.
pub(crate) const HIDER_HEIGHT: Scalar = Scalar::ratio(8, 10);

// What counts for and against a place, each in metres of walking.
/// Against, for each metre that it lies beyond the belief's uncertainty.
const OUTWARD: Scalar = Scalar::ratio(1, 4);
/// Against, for each metre that it is within the search's radius of a mate's place.
const CROWDING: Scalar = Scalar::from_int(3);
/// Against, if it is in view already and so about to be ruled out anyway.
const IN_VIEW: Scalar = Scalar::from_int(8);
/// For, for each metre that it lies along the target's heading.
const LEAD: Scalar = Scalar::from_int(2);
/// For, if it is straight ahead, and against if behind: a searcher should not dither.
const AHEAD: Scalar = Scalar::from_int(3);
/// For, for each unseen place next to it: a room is worth more than a nook.
const COMPANY: Scalar = Scalar::ONE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SearchProgress {
    centre: Vec3,
    radius: Scalar,
    ruled_out: Places,
    /// Well in view at the last pass. Noticing takes time, so one glance rules nothing out.
    in_view: Places,
    /// The place that it is making for.
    target: Option<PlaceNumber>,
    is_exhausted: bool,
}

sections!(SearchProgress { 1 centre, 2 radius, 3 ruled_out, 4 in_view, 5 target, 6 is_exhausted });

impl SearchProgress {
    pub(crate) fn new(centre: Vec3, radius: Scalar) -> Self {
        Self { centre, radius, is_exhausted: radius == Scalar::ZERO, ..Self::default() }
    }

    pub(crate) fn centre(&self) -> Vec3 {
        self.centre
    }

    /// Whether a point is on the ground that the search is for, with no wall between.
    pub(crate) fn covers(&self, level: &Level, point: Vec3) -> bool {
        point.is_within(self.radius, self.centre) && level.is_unobstructed(self.centre, point)
    }

    fn ground<'a>(&self, level: &'a Level) -> PlaceGrid<'a> {
        PlaceGrid::new(level, self.centre, self.radius)
    }

    /// Where it is making for.
    pub(crate) fn place(&self, level: &Level) -> Option<Vec3> {
        let target = self.target?;
        let ground = self.ground(level);
        Some(ground.patch.point(ground.spot(target)?))
    }

    /// The places that are ruled out.
    pub(crate) fn searched(&self, level: &Level) -> impl Iterator<Item = Vec3> {
        let ground = self.ground(level);
        self.ruled_out.iter().filter_map(move |place| Some(ground.patch.point(ground.spot(place)?)))
    }

    /// Rules out the place that it was making for, having come as near as it can.
    pub(crate) fn reach_place(&mut self) {
        if let Some(place) = self.target {
            self.ruled_out.set(place, true);
        }
    }

    /// Looks at this tick's share of the places, and returns where to go.
    pub(crate) fn advance(&mut self, turn: &mut Turn<'_>, elapsed: Tick) -> Option<Vec3> {
        if self.is_exhausted {
            return None;
        }
        let ground = self.ground(turn.level);
        let pass = turn.rate.ticks(PASS_SECONDS);
        let first = |tick: Tick| (tick * Tick::from(PLACES) / pass) as PlaceNumber;
        for place in first(elapsed % pass)..first(elapsed % pass + 1) {
            self.look_at(place, &ground, turn);
        }
        if self.target.is_none_or(|it| self.ruled_out.has(it) || ground.spot(it).is_none()) {
            self.target = self.choose(&ground, turn);
            self.is_exhausted = self.target.is_none();
        }
        self.place(turn.level)
    }

    fn look_at(&mut self, place: PlaceNumber, ground: &PlaceGrid<'_>, turn: &Turn<'_>) {
        let near_centre =
            |at: &Vec3| at.is_within(self.radius + ground.patch.spacing(), self.centre);
        let spot = (!self.ruled_out.has(place)).then(|| ground.spot(place)).flatten();
        let Some(point) = spot.map(|spot| ground.patch.point(spot)).filter(near_centre) else {
            return;
        };
        let is_touched = turn.position.is_within(ARM, point)
            && turn.senses.is_unobstructed(turn.position, point);
        // With no map to spread through, the search keeps to what is in line with its centre.
        let is_beyond = turn.senses.is_walled_by_host(self.centre, point);
        let is_seen = would_notice(turn, point);
        self.ruled_out.set(place, is_touched || is_beyond || (is_seen && self.in_view.has(place)));
        self.in_view.set(place, is_seen);
    }

    /// The best place left: a short walk away, near the centre, along the heading, and clear of mates.
    fn choose(&self, ground: &PlaceGrid<'_>, turn: &mut Turn<'_>) -> Option<PlaceNumber> {
        Walks::find(ground, turn, self.centre, self.radius);
        let walks = Walks::found(ground, turn);
        let mut left = Places::default();
        let mut unseen = Places::default();
        for place in (0..PLACES).filter(|&place| !self.ruled_out.has(place)) {
            let is_left = ground.spot(place).and_then(|at| walks.of_centre(at)).is_some();
            left.set(place, is_left);
            unseen.set(place, is_left && !self.in_view.has(place));
        }

        let belief = turn.mind.belief().map(|belief| belief.at(turn.now));
        let (spread, heading) = belief.map(|it| (it.uncertainty, it.heading)).unwrap_or_default();
        let cost = |place: PlaceNumber| {
            let spot = ground.spot(place)?;
            let point = ground.patch.point(spot);
            let walk = walks.of_searcher(spot);
            let outward = (walks.of_centre(spot)? - spread).max(Scalar::ZERO);
            let crowding = turn.claims.iter().map(|claim| self.radius - claim.distance(point));
            let against = walk.unwrap_or_else(|| turn.position.distance(point))
                + outward * OUTWARD
                + crowding.fold(Scalar::ZERO, Scalar::max) * CROWDING
                + if unseen.has(place) { Scalar::ZERO } else { IN_VIEW };
            let in_favour = heading.dot(point - self.centre) * LEAD
                + turn.facing.dot(turn.direction_to(point)) * AHEAD
                + Scalar::from_int(unseen.count_round(place)) * COMPANY;
            Some(against - in_favour)
        };
        left.iter().filter_map(|place| Some((cost(place)?, place))).min().map(|best| best.1)
    }
}

/// Whether a second's look would glimpse somebody keeping still at `point`.
pub(crate) fn would_notice(turn: &Turn<'_>, point: Vec3) -> bool {
    turn.sight.is_some_and(|sight| {
        let view = turn.senses.look(turn.position, turn.facing, point, HIDER_HEIGHT);
        view.is_some_and(|view| {
            view.is_instant || view.product() > sight.fill_seconds * Scalar::HALF
        })
    })
}
