//! Finding the NPCs near a point.

use alloc::vec::Vec;

use earwitness_core::internal::prefetch;
use earwitness_core::{Scalar, Vec3};

use super::rough::{LANES, Test, reach, spot, units};
use super::{Index, IndexedNpc};

/// Room for a search. Each worker has its own, so that all can search one index at once.
#[derive(Debug, Default)]
pub(crate) struct Found(Vec<u16>);

/// For each set of lanes, their numbers, and how many there are.
static SET_LANES: [([u8; LANES], u8); 1 << LANES] = {
    let mut table = [([0; LANES], 0); 1 << LANES];
    let mut index = 0;
    while index < LANES << LANES {
        let (set, lane) = (index / LANES, index % LANES);
        if set >> lane & 1 == 1 {
            table[set].0[table[set].1 as usize] = lane as u8;
            table[set].1 += 1;
        }
        index += 1;
    }
    table
};

/// A key that puts nearby points together, so that searches from them share the cache.
pub(crate) fn locality(point: Vec3) -> u64 {
    let [x, z] = [point.x, point.z].map(|part| units(part) + (1 << 30));
    ((z >> 14) << 32 | x) as u64
}

impl Index {
    /// Every NPC within `radius` of `centre` on the ground plan, and perhaps a few just beyond, in no
    /// order that may be relied on.
    #[inline]
    pub(crate) fn near<'a>(
        &'a self,
        found: &'a mut Found,
        centre: Vec3,
        radius: Scalar,
    ) -> impl Iterator<Item = &'a IndexedNpc> {
        self.fetch(self.search::<false>(found, centre, radius, radius))
    }

    /// The same, as places for [`at`](Self::at).
    #[inline]
    pub(crate) fn places_near<'a>(
        &self,
        found: &'a mut Found,
        centre: Vec3,
        radius: Scalar,
    ) -> &'a [u16] {
        let places = self.search::<false>(found, centre, radius, radius);
        self.prefetch(places);
        places
    }

    #[inline(always)]
    pub(crate) fn at(&self, place: u16) -> &IndexedNpc {
        &self.npcs[usize::from(place)]
    }

    /// [`near`](Self::near), less most of those that have their backs to `centre` and are farther than `close`.
    #[inline]
    pub(crate) fn facing<'a>(
        &'a self,
        found: &'a mut Found,
        centre: Vec3,
        radius: Scalar,
        close: Scalar,
    ) -> impl ExactSizeIterator<Item = &'a IndexedNpc> {
        self.fetch(self.search::<true>(found, centre, radius, close))
    }

    /// [`near`](Self::near), in order of id.
    #[inline]
    pub(crate) fn near_in_order<'a>(
        &'a self,
        found: &'a mut Found,
        centre: Vec3,
        radius: Scalar,
    ) -> impl Iterator<Item = &'a IndexedNpc> {
        let near = self.search::<false>(found, centre, radius, radius);
        near.iter_mut().for_each(|place| *place = self.npcs[usize::from(*place)].body);
        near.sort_unstable();
        near.iter().map(|&body| self.npc(body.into()))
    }

    /// The places of those that are near, and with `CONES` may be facing the centre.
    fn search<'a, const CONES: bool>(
        &self,
        Found(found): &'a mut Found,
        centre: Vec3,
        radius: Scalar,
        close: Scalar,
    ) -> &'a mut [u16] {
        if found.len() < self.npcs.len() + LANES {
            found.resize(self.npcs.len() + LANES, 0);
        }
        let centre = spot(centre);
        let offset = |axis: usize| i64::from(centre[axis]) - self.corner[axis];
        // Past the far side of the grid, a greater radius would only make the test coarser.
        let farthest =
            |axis: usize| offset(axis).max((self.size[axis] << self.shift) - offset(axis));
        let radius = reach(radius).min(farthest(0) + farthest(1));
        let test = Test::new(centre, radius, reach(close));
        let span = |axis: usize| {
            let last = ((offset(axis) + radius) >> self.shift).min(self.size[axis] - 1);
            (((offset(axis) - radius) >> self.shift).max(0), last)
        };
        let (left, right) = span(0);
        let (top, bottom) = span(1);
        let mut count = 0;
        for row in (top..=bottom).filter(|_| left <= right) {
            let start = |column: i64| self.starts[(row * self.size[0] + column) as usize] as usize;
            let end = start(right + 1);
            let mut first = start(left);
            // Whether one is in or out is a coin toss, so they are counted and not branched on.
            loop {
                let wanted = (1 << (end - first).min(LANES)) - 1;
                let (lanes, passed) =
                    SET_LANES[(test.passes::<CONES>(&self.roughs, first) & wanted) as usize];
                let places = lanes.map(|lane| (first as u16).wrapping_add(lane.into()));
                found[count..count + LANES].copy_from_slice(&places);
                count += usize::from(passed);
                first += LANES;
                if first >= end {
                    break;
                }
            }
        }
        &mut found[..count]
    }

    #[inline]
    fn fetch<'a>(&'a self, places: &'a [u16]) -> impl ExactSizeIterator<Item = &'a IndexedNpc> {
        self.prefetch(places);
        places.iter().map(|&place| self.at(place))
    }

    #[inline]
    fn prefetch(&self, places: &[u16]) {
        places.iter().for_each(|&place| prefetch(self.at(place)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rulebook;
    use crate::state::body::{Body, NpcSlot};
    use crate::{Profile, Random, Rules, Sight};

    #[test]
    fn rough_numbers_never_turn_away_a_watcher_that_can_see() {
        let mut random = Random::new(0, [0, 0]);
        for (fov, scale) in [1, 90, 180, 200, 355, 360]
            .into_iter()
            .flat_map(|fov| [2, 60, 900_000].map(|s| (fov, s)))
        {
            let mut sight = Sight::default();
            sight.fov_degrees = fov.into();
            sight.range = None;
            let profiles = alloc::vec![Profile { sight: Some(sight), ..Profile::new("eye") }];
            let rules = Rulebook::new(Rules { profiles, ..Rules::default() }).unwrap();
            // Each has the origin right on the edge of its cone.
            let body = |side: i32| {
                let away = Vec3::ground(1, 0).turned(random.fraction() * 360.into());
                let mut body = Body::default();
                body.position = away * (random.fraction() * scale.into());
                body.npc = Some(NpcSlot { profile: 0, mind: 0 });
                body.facing = (-away).turned(Scalar::ratio(side * fov, 2));
                body
            };
            let bodies: Vec<_> = [1, -1].repeat(200).into_iter().map(body).collect();
            let mut index = Index::default();
            index.refresh(&bodies, &rules);
            let found = &mut Found::default();
            assert_eq!(index.facing(found, Vec3::ZERO, scale.into(), Scalar::ZERO).len(), 400);
            // Each is also right on the edge of its own circle.
            for body in &bodies {
                let mut near =
                    index.facing(found, Vec3::ZERO, body.position.length(), Scalar::ZERO);
                assert!(near.any(|npc| npc.position == body.position), "{fov} {scale}");
            }
        }
    }
}
