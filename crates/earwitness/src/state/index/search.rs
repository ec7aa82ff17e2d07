//! Finding the NPCs near a point.

use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};

use super::rough::{ConeTest, reach, units};
use super::{Index, IndexedNpc};

/// Room for a search. Each worker has its own, so that all can search one index at once.
#[derive(Debug, Default)]
pub(crate) struct Found(Vec<u16>);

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
        self.fetch(self.search(found, centre, radius))
    }

    /// The same, less most of those that have their backs to `centre` and are farther than `close`.
    #[inline]
    pub(crate) fn facing<'a>(
        &'a self,
        found: &'a mut Found,
        centre: Vec3,
        radius: Scalar,
        close: Scalar,
    ) -> impl Iterator<Item = &'a IndexedNpc> {
        let near = self.search(found, centre, radius);
        self.fetch(self.keep_facing(near, &ConeTest::new(centre, close)))
    }

    /// [`near`](Self::near), in order of id.
    #[inline]
    pub(crate) fn near_in_order<'a>(
        &'a self,
        found: &'a mut Found,
        centre: Vec3,
        radius: Scalar,
    ) -> impl Iterator<Item = &'a IndexedNpc> {
        let near = self.search(found, centre, radius);
        near.iter_mut().for_each(|place| *place = self.npcs[usize::from(*place)].body);
        near.sort_unstable();
        near.iter().map(|&body| self.npc(body.into()))
    }

    /// The places of those that are near.
    fn search<'a>(&self, found: &'a mut Found, centre: Vec3, radius: Scalar) -> &'a mut [u16] {
        if found.0.len() <= self.npcs.len() {
            found.0.resize(self.npcs.len() + 1, 0);
        }
        let found = &mut found.0[..];
        let centre = [units(centre.x), units(centre.z)];
        let radius = reach(radius);
        let span = |axis: usize| {
            let square = |at: i64| (at - self.corner[axis]) >> self.shift;
            let last = square(centre[axis] + radius).min(self.size[axis] - 1);
            (square(centre[axis] - radius).max(0), last)
        };
        let (left, right) = span(0);
        let (top, bottom) = span(1);
        let mut count = 0;
        for row in (top..=bottom).filter(|_| left <= right) {
            let start = |column: i64| self.starts[(row * self.size[0] + column) as usize] as usize;
            let roughs = &self.roughs[start(left)..start(right + 1)];
            for (rough, place) in roughs.iter().zip(start(left)..) {
                // Whether one is in or out is a coin toss, so it is counted and not branched on.
                found[count] = place as u16;
                count += usize::from(rough.offset_to(centre).1 <= (radius as u64).pow(2));
            }
        }
        &mut found[..count]
    }

    #[inline(never)]
    fn keep_facing<'a>(&self, places: &'a mut [u16], test: &ConeTest) -> &'a [u16] {
        let mut count = 0;
        for index in 0..places.len() {
            let place = places[index];
            places[count] = place;
            count += usize::from(test.may_pass(&self.roughs[usize::from(place)]));
        }
        &places[..count]
    }

    #[inline]
    fn fetch<'a>(&'a self, places: &'a [u16]) -> impl Iterator<Item = &'a IndexedNpc> {
        let npcs = places.iter().map(|&place| &self.npcs[usize::from(place)]);
        // Read all at once, their cache misses overlap.
        core::hint::black_box(npcs.clone().fold(0, |sum, npc| sum ^ npc.body));
        npcs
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
            assert_eq!(
                index.facing(&mut Found::default(), Vec3::ZERO, scale.into(), Scalar::ZERO).count(),
                400,
                "{fov} {scale}"
            );
        }
    }
}
