//! Which lead to make for next.

use earwitness_core::{Scalar, Vec3};

use super::{Lead, MOST_LEADS};
use crate::turn::Turn;

/// Leads this many metres apart, with a straight walk between, can be seen one from the other.
const NEIGHBOURLY: Scalar = Scalar::from_int(6);
/// The share of its neighbours' chances that a lead brings with it: a room is worth more than a nook.
const COMPANY: Scalar = Scalar::ratio(2, 3);
/// Added to every walk, in metres, for the look at its end.
const LOOK: Scalar = Scalar::from_int(3);
/// Added to a walk that starts by turning about, in metres.
const ABOUT_TURN: Scalar = Scalar::from_int(2);
/// Added to a walk between leads that is round a corner or through a door, in metres.
const DETOUR: Scalar = Scalar::from_int(3);
/// A lead within this many metres of a mate's is worth less, down to `TAKEN` of its worth.
const ELBOW_ROOM: Scalar = Scalar::from_int(8);
const TAKEN: Scalar = Scalar::ratio(1, 8);

/// The leads, with the straight walks between them.
struct Map<'a> {
    leads: &'a [Lead],
    points: [Vec3; MOST_LEADS],
    /// A bit for each neighbour.
    neighbours: [u128; MOST_LEADS],
}

/// The lead with the most chance for its walk.
pub(super) fn best(leads: &[Lead], turn: &Turn<'_>) -> Option<usize> {
    if leads.iter().all(Lead::is_ruled_out) {
        return None;
    }
    let map = Map::new(leads, turn);
    let walks = map.walks(turn);
    let left = |index: usize| {
        let Lead { chance, seen, .. } = leads[index];
        Scalar::from_int(i32::from(chance) * i32::from(u8::MAX - seen))
    };
    let worth = |index: usize| {
        let is_ground = |other: &usize| leads[*other].hiding_place == 0;
        let company = map.neighbours_of(index).filter(is_ground).filter(|_| is_ground(&index));
        let chance = company.fold(left(index), |sum, other| sum + left(other) * COMPANY);
        let room = turn.claims.iter().map(|claim| claim.distance(map.points[index]) / ELBOW_ROOM);
        chance * room.fold(Scalar::ONE, Scalar::min).max(TAKEN) / (walks[index] + LOOK)
    };
    (0..leads.len()).filter(|&index| !leads[index].is_ruled_out()).max_by_key(|&index| worth(index))
}

impl<'a> Map<'a> {
    fn new(leads: &'a [Lead], turn: &Turn<'_>) -> Self {
        let mut map = Self { leads, points: [Vec3::ZERO; MOST_LEADS], neighbours: [0; MOST_LEADS] };
        for (one, lead) in leads.iter().enumerate() {
            let point = turn.nav().point(lead.waypoint);
            map.points[one] = point;
            for other in 0..one {
                if point.is_within(NEIGHBOURLY, map.points[other])
                    && turn.nav().can_walk_straight(point, map.points[other])
                {
                    map.neighbours[one] |= 1 << other;
                    map.neighbours[other] |= 1 << one;
                }
            }
        }
        map
    }

    fn neighbours_of(&self, lead: usize) -> impl Iterator<Item = usize> {
        (0..self.leads.len()).filter(move |other| self.neighbours[lead] >> other & 1 == 1)
    }

    /// About the metres from the searcher to each lead.
    fn walks(&self, turn: &Turn<'_>) -> [Scalar; MOST_LEADS] {
        let count = self.leads.len();
        let mut walks = [Scalar::MAX; MOST_LEADS];
        for (walk, &point) in walks.iter_mut().zip(&self.points).take(count) {
            if turn.position.is_within(NEIGHBOURLY * 2.into(), point)
                && turn.can_walk_straight_to(point)
            {
                let behind =
                    (Scalar::ONE - turn.facing.dot(turn.direction_to(point))) * Scalar::HALF;
                *walk = turn.position.distance(point) + behind * ABOUT_TURN;
            }
        }
        if walks.iter().all(|&walk| walk == Scalar::MAX) {
            let distance = |&index: &usize| turn.position.distance(self.points[index]);
            walks[(0..count).min_by_key(distance).unwrap_or_default()] = Scalar::ZERO;
        }
        let mut done = 0_u128;
        while let Some(from) =
            (0..count).filter(|it| done >> it & 1 == 0).min_by_key(|&it| walks[it])
        {
            done |= 1 << from;
            for to in (0..count).filter(|it| done >> it & 1 == 0) {
                if let Some(metres) = self.leg(from, to) {
                    walks[to] = walks[to].min(walks[from] + metres);
                }
            }
        }
        walks
    }

    /// The metres between two leads that are neighbours, or of which one leads to the other.
    fn leg(&self, from: usize, to: usize) -> Option<Scalar> {
        let [start, end] = [from, to].map(|index| self.points[index]);
        if self.neighbours[from] >> to & 1 == 1 {
            return Some(start.distance(end));
        }
        let leads_to = |one: usize, other: usize| usize::from(self.leads[other].parent) == one;
        (leads_to(from, to) || leads_to(to, from)).then(|| start.distance(end) + DETOUR)
    }
}
