//! The lattice of a mesh: samples of its ground, on every storey.

use earwitness::internal::Nav;
use earwitness::{BodySize, Level, Scalar, Vec3};

use super::{Lattice, Resolution, steps_between};
use crate::footing::on_the_ground;
use crate::route::doors::with_all_doors;
use crate::route::walk::Course;
use crate::samples::{Samples, Square, around};

/// Places that differ in height by more than this, in metres, do not stand for each other.
const SAME_STOREY: Scalar = Scalar::ONE;
/// The ground under a step is looked at this often, and is even if it is this near, in metres.
const LOOK_GAP: Scalar = Scalar::ratio(1, 5);
const FLUSH: Scalar = Scalar::ratio(1, 256);

pub(super) struct MeshLattice {
    samples: Samples,
    /// The legs of each walkable link, both ways: on to it, along it and off it.
    links: Vec<[Vec3; 2]>,
    ends: [Vec3; 2],
    gap: f64,
    stride: i32,
}

impl MeshLattice {
    pub(super) fn new(level: &Level, resolution: Resolution, ends: [Vec3; 2]) -> Self {
        let open = with_all_doors(level, true);
        let with_all_pieces = |broken| {
            let mut changed = open.clone();
            level.plan().pieces.iter().for_each(|it| _ = changed.set_broken(it.id(), broken));
            changed
        };
        let [broken, whole] = [true, false].map(with_all_pieces);
        let states = [open, with_all_doors(level, false), broken, whole];
        let samples = Samples::new(states, BodySize::default(), resolution.gap);
        let legs = Nav::of(level).link_legs().into_iter();
        let links = legs.flat_map(|[from, to]| [[from, to], [to, from]]).collect();
        Self { samples, links, ends, gap: resolution.gap, stride: resolution.stride() as i32 }
    }

    fn places_in(&mut self, squares: impl Iterator<Item = Square>) -> Vec<Vec3> {
        let mut places = Vec::new();
        for square in squares {
            places.extend(self.samples.of(square).iter().map(|sample| sample.at));
            let ends = self.links.iter().map(|link| link[0]);
            places.extend(ends.filter(|&end| self.samples.square_of(end) == square));
        }
        places
    }

    fn is_link(&self, from: Vec3, to: Vec3) -> bool {
        self.links.contains(&[from, to])
    }

    fn can_walk_straight(&self, from: Vec3, to: Vec3) -> bool {
        self.samples.states().any(|nav| nav.can_walk_straight(from, to))
    }
}

impl Lattice for MeshLattice {
    fn around(&mut self, point: Vec3) -> Vec<Vec3> {
        let own = self.samples.square_of(point);
        let long = around(own, self.stride).filter(|&far| self.stride > 1 && far != own);
        let squares: Vec<_> = around(own, 1).chain(long).collect();
        let mut places = self.places_in(squares.iter().copied());
        let [_, goal] = self.ends;
        places.extend(squares.contains(&self.samples.square_of(goal)).then_some(goal));
        places.extend(self.links.iter().filter(|link| link[0] == point).map(|link| link[1]));
        places.retain(|&place| place != point);
        places.sort_unstable();
        places.dedup();
        places
    }

    fn nearest(&mut self, point: Vec3) -> Option<Vec3> {
        if self.ends.contains(&point) {
            return None;
        }
        let mut places = self.places_in(around(self.samples.square_of(point), 1));
        places.sort_by_key(|place| place.distance(point));
        places.into_iter().find(|&place| place == point || self.can_walk_straight(point, place))
    }

    fn parts_of(&mut self, point: Vec3) -> Vec<Vec3> {
        let [x, z] = self.samples.square_of(point);
        let counts = -(self.stride / 2)..=self.stride / 2;
        let squares =
            counts.clone().flat_map(|it| counts.clone().map(move |down| [x + it, z + down]));
        let mut places = self.places_in(squares);
        places.retain(|&place| {
            (place.y - point.y).abs() <= SAME_STOREY && self.can_walk_straight(point, place)
        });
        places
    }

    fn long_steps(&self, [from, to]: [Vec3; 2]) -> u32 {
        let steps = steps_between([from, to], self.gap * f64::from(self.stride));
        if self.is_link(from, to) { 1 } else { steps }
    }

    fn is_at_link(&self, point: Vec3) -> bool {
        self.links.iter().any(|link| link[0] == point)
    }

    fn course(&self, level: &Level, from: Vec3, to: Vec3) -> Course {
        if self.is_link(from, to) && !level.can_walk_straight(from, to) {
            return Course::Link;
        }
        let looks = (from.distance(to) / LOOK_GAP).ceil().max(2);
        let mut line = (1..looks).map(|look| from.lerp(to, Scalar::ratio(look, looks as u32)));
        let is_flush = line.all(|at| on_the_ground(level, from, at).is_within(FLUSH, at));
        if is_flush { Course::Even } else { Course::Uneven }
    }
}
