//! A uniform grid over the NPCs, for finding those near a point.
//!
//! In a big world, time goes on cache misses and not on arithmetic. So the grid keeps its own copy
//! of what the senses need of each body, in the order in which it is searched.

use alloc::vec::Vec;

use earwitness_core::{ActorId, FactionId, Scalar, Vec3};

use crate::body::Body;
use crate::rules::Kind;

/// Positions are rounded to 256ths of a metre.
const UNIT_SHIFT: u32 = 24;
/// The smallest square is 8 m.
const MIN_SQUARE_SHIFT: u32 = 11;
/// The length of a rounded facing.
const FACING: i64 = 127;
/// Nearer than this, in metres, rounding makes a rough direction worthless.
const TOO_NEAR: Scalar = Scalar::ONE;
/// Farther than this, a rough test of the cone would overflow.
const TOO_FAR: Scalar = Scalar::from_int(10_000);

/// An NPC as the senses need it, in one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(crate) struct Sentry {
    pub(crate) id: ActorId,
    pub(crate) position: Vec3,
    facing: [Scalar; 2],
    pub(crate) faction: FactionId,
    /// Indices into the bodies and the rulebook's kinds.
    pub(crate) body: u16,
    pub(crate) kind: u16,
    pub(crate) is_senseless: bool,
}

impl Sentry {
    pub(crate) fn of(index: usize, body: &Body) -> Option<Self> {
        let &Body { id, position, facing, faction, is_senseless, .. } = body;
        let (facing, kind) = ([facing.x, facing.z], body.npc?.kind);
        Some(Self { id, position, facing, faction, body: index as u16, kind, is_senseless })
    }

    #[inline]
    pub(crate) fn facing(&self) -> Vec3 {
        Vec3::ground(self.facing[0], self.facing[1])
    }
}

/// A sentry in round numbers, which turn most searches away.
#[derive(Clone, Copy, Debug, Default)]
struct Rough {
    x: i32,
    z: i32,
    facing: [i8; 2],
    /// For a cone a little wider than the real one: the cosine of its half, times the size of that
    /// cosine, times `FACING` squared.
    edge: i16,
}

impl Rough {
    fn of(sentry: &Sentry, kinds: &[Kind]) -> Self {
        let scaled = |value: Scalar| (value.to_bits().clamp(-1 << 32, 1 << 32) * FACING) >> 32;
        let edge = kinds[usize::from(sentry.kind)].eye.map_or(Scalar::ONE, |eye| eye.edge());
        let edge = scaled(edge) - 4;
        Self {
            x: units(sentry.position.x) as i32,
            z: units(sentry.position.z) as i32,
            facing: sentry.facing.map(|part| scaled(part) as i8),
            edge: if sentry.facing() == Vec3::ZERO { i16::MIN } else { (edge * edge.abs()) as i16 },
        }
    }

    /// The way to a point, and the square of its length.
    #[inline]
    fn offset_to(&self, [x, z]: [i64; 2]) -> ([i64; 2], u64) {
        let (dx, dz) = (x - i64::from(self.x), z - i64::from(self.z));
        ([dx, dz], (dx * dx) as u64 + (dz * dz) as u64)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Index {
    /// Row by row of squares, so that a row's span of them is one slice.
    sentries: Vec<Sentry>,
    roughs: Vec<Rough>,
    /// Where each square's sentries begin.
    starts: Vec<u32>,
    /// For each body, the place of its sentry.
    places: Vec<u16>,
    corner: [i64; 2],
    size: [i64; 2],
    shift: u32,
    /// Room for building and searching.
    spots: Vec<(u16, [i32; 2])>,
    found: Vec<u16>,
}

fn units(length: Scalar) -> i64 {
    (length.to_bits() >> UNIT_SHIFT).clamp(-(1 << 30), 1 << 30)
}

/// A radius in units, with a margin for the rounding of both ends.
fn reach(radius: Scalar) -> i64 {
    (radius.to_bits() >> UNIT_SHIFT).clamp(0, 3 << 30) + 3
}

impl Index {
    pub(crate) fn rebuild(&mut self, bodies: &[Body], kinds: &[Kind]) {
        let npcs = bodies.iter().zip(0..=u16::MAX).filter(|(body, _)| body.npc.is_some());
        let spot = |at: Vec3| [units(at.x) as i32, units(at.z) as i32];
        self.spots.clear();
        self.spots.extend(npcs.map(|(body, index)| (index, spot(body.position))));
        self.fit();

        self.starts.clear();
        self.starts.resize((self.size[0] * self.size[1]) as usize + 1, 0);
        for &(_, spot) in &self.spots {
            let square = self.square(spot);
            self.starts[square.unwrap_or(0)] += 1;
        }
        self.starts.iter_mut().fold(0, |total, start| {
            *start += total;
            *start
        });
        self.sentries.resize(self.spots.len(), Sentry::default());
        self.roughs.resize(self.spots.len(), Rough::default());
        self.found.resize(self.spots.len() + 1, 0);
        self.places.resize(bodies.len(), 0);
        for &(index, spot) in &self.spots {
            let (index, square) = (usize::from(index), self.square(spot).unwrap_or(0));
            self.starts[square] -= 1;
            let (place, sentry) = (self.starts[square] as usize, Sentry::of(index, &bodies[index]));
            self.places[index] = place as u16;
            self.sentries[place] = sentry.unwrap_or_default();
            self.roughs[place] = Rough::of(&self.sentries[place], kinds);
        }
    }

    /// Chooses the smallest squares that leave about two of them for each NPC at most.
    fn fit(&mut self) {
        let span = |axis: usize| {
            let values = self.spots.iter().map(|spot| i64::from(spot.1[axis]));
            let least = values.clone().min().unwrap_or(0);
            (least, values.max().unwrap_or(0) - least)
        };
        let ((left, width), (top, depth)) = (span(0), span(1));
        let size = |shift: u32| [(width >> shift) + 1, (depth >> shift) + 1];
        let fits =
            |&shift: &u32| size(shift)[0] * size(shift)[1] <= 2 * self.spots.len() as i64 + 4;
        self.shift = (MIN_SQUARE_SHIFT..32).find(fits).unwrap_or(32);
        (self.corner, self.size) = ([left, top], size(self.shift));
    }

    fn square(&self, spot: [i32; 2]) -> Option<usize> {
        let [column, row] =
            [0, 1].map(|axis| (i64::from(spot[axis]) - self.corner[axis]) >> self.shift);
        let is_inside = (0..self.size[0]).contains(&column) && (0..self.size[1]).contains(&row);
        is_inside.then(|| (row * self.size[0] + column) as usize)
    }

    /// Takes in a change to one body. False if it has left its square, and a rebuild is needed.
    pub(crate) fn update(&mut self, index: usize, body: &Body, kinds: &[Kind]) -> bool {
        let Some(sentry) = Sentry::of(index, body) else { return true };
        let (place, new) = (usize::from(self.places[index]), Rough::of(&sentry, kinds));
        let old = core::mem::replace(&mut self.roughs[place], new);
        self.sentries[place] = sentry;
        self.square([old.x, old.z]) == self.square([new.x, new.z])
    }

    /// A key that puts nearby points together, so that searches from them share the cache.
    pub(crate) fn locality(point: Vec3) -> u64 {
        let (x, z) = (units(point.x) + (1 << 30), units(point.z) + (1 << 30));
        ((z >> 14) << 32 | x) as u64
    }

    /// Every NPC within `radius` of `centre` on the ground plan, and perhaps a few just beyond, in no
    /// order that may be relied on.
    #[inline]
    pub(crate) fn near(
        &mut self,
        centre: Vec3,
        radius: Scalar,
    ) -> impl Iterator<Item = &Sentry> + Clone {
        let count = self.search(centre, radius);
        self.first_found(count)
    }

    /// The same, less most of those that have their backs to `centre` and are farther than `close`.
    #[inline]
    pub(crate) fn facing(
        &mut self,
        centre: Vec3,
        radius: Scalar,
        close: Scalar,
    ) -> impl Iterator<Item = &Sentry> {
        let near = self.search(centre, radius);
        let count = self.keep_facing(near, centre, close);
        self.first_found(count)
    }

    /// The sentry of a body that is an NPC.
    #[inline]
    pub(crate) fn sentry(&self, body: usize) -> &Sentry {
        &self.sentries[usize::from(self.places[body])]
    }

    /// Fills `found` from its start, and says how far.
    fn search(&mut self, centre: Vec3, radius: Scalar) -> usize {
        let (x, z, radius) = (units(centre.x), units(centre.z), reach(radius));
        let span = |middle: i64, axis: usize| {
            let square = |at: i64| (at - self.corner[axis]) >> self.shift;
            (square(middle - radius).max(0), square(middle + radius).min(self.size[axis] - 1))
        };
        let ((left, right), (top, bottom), mut count) = (span(x, 0), span(z, 1), 0);
        let found = &mut self.found[..];
        for row in (top..=bottom).filter(|_| left <= right) {
            let start = |column: i64| self.starts[(row * self.size[0] + column) as usize] as usize;
            for (rough, place) in
                self.roughs[start(left)..start(right + 1)].iter().zip(start(left)..)
            {
                // Whether one is in or out is a coin toss, so it is counted and not branched on.
                found[count] = place as u16;
                count += usize::from(rough.offset_to([x, z]).1 <= (radius as u64).pow(2));
            }
        }
        count
    }

    /// Thins out the first `near` of `found`, and says how many are left.
    #[inline(never)]
    fn keep_facing(&mut self, near: usize, centre: Vec3, close: Scalar) -> usize {
        let [close, far] =
            [close.max(TOO_NEAR), TOO_FAR].map(|radius| (reach(radius) as u64).pow(2));
        let (centre, found) = ([units(centre.x), units(centre.z)], &mut self.found[..near]);
        let mut count = 0;
        for index in 0..near {
            let rough = &self.roughs[usize::from(found[index])];
            let ([dx, dz], square) = rough.offset_to(centre);
            let ahead = dx * i64::from(rough.facing[0]) + dz * i64::from(rough.facing[1]);
            let is_in_cone =
                ahead.wrapping_mul(ahead.abs()) >= (square as i64).wrapping_mul(rough.edge.into());
            found[count] = found[index];
            count += usize::from(is_in_cone | (square <= close) | (square > far));
        }
        count
    }

    #[inline]
    fn first_found(&self, count: usize) -> impl Iterator<Item = &Sentry> + Clone {
        let found = self.found[..count].iter().map(|&place| &self.sentries[usize::from(place)]);
        // Read all at once, their cache misses overlap.
        core::hint::black_box(found.clone().fold(0, |sum, sentry| sum ^ sentry.body));
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::body::NpcIndex;
    use crate::rules::Rulebook;
    use crate::{Profile, Random, Rules, Sight};

    #[test]
    fn rough_numbers_never_turn_away_a_watcher_that_can_see() {
        let mut random = Random::new(0, [0, 0]);
        for (fov, scale) in [1, 90, 180, 200, 355, 360]
            .into_iter()
            .flat_map(|fov| [2, 60, 900_000].map(|s| (fov, s)))
        {
            let mut sight = Sight::default();
            (sight.fov_degrees, sight.range) = (fov.into(), None);
            let profiles = alloc::vec![Profile { sight: Some(sight), ..Profile::new("eye") }];
            let kinds = Rulebook::new(Rules { profiles, ..Rules::default() }).unwrap().kinds;
            // Each has the origin right on the edge of its cone.
            let body = |side: i32| {
                let away = Vec3::ground(1, 0).turned(random.fraction() * 360.into());
                let (position, npc) = (
                    away * (random.fraction() * scale.into()),
                    Some(NpcIndex { kind: 0, slot: 0 }),
                );
                Body {
                    position,
                    npc,
                    facing: (-away).turned(Scalar::ratio(side * fov, 2)),
                    ..Body::default()
                }
            };
            let bodies: Vec<_> = [1, -1].repeat(200).into_iter().map(body).collect();
            let mut index = Index::default();
            index.rebuild(&bodies, &kinds);
            assert_eq!(
                index.facing(Vec3::ZERO, scale.into(), Scalar::ZERO).count(),
                400,
                "{fov} {scale}"
            );
        }
    }
}
