//! Who stands where and what happens on each tick, for Earwitness and the peers alike.

use earwitness::{Random, Scalar, Vec3};

use crate::map::{Map, Point, cell, direction, vector};

/// How far a footstep, a fight and a shot carry, in cells.
pub(crate) const REACHES: [u16; 3] = [12, 40, 100];
pub(crate) const SIGHT_RANGE: u16 = 30;
pub(crate) const FOV_DEGREES: u16 = 120;
/// 3 metres a second, at 60 ticks a second.
pub(crate) const PACE: f32 = 0.05;

#[derive(Clone, Copy)]
pub(crate) struct Listener {
    pub at: Point,
    pub facing: Point,
    /// Zero on a grid.
    pub height: Scalar,
}

impl Listener {
    pub(crate) fn new(at: Point, facing: Point) -> Self {
        Self { at, facing, height: Scalar::ZERO }
    }

    pub(crate) fn feet(&self) -> Vec3 {
        Vec3 { y: self.height, ..vector(self.at) }
    }
}

/// One tick.
#[derive(Clone, Default)]
pub(crate) struct TickLoad {
    pub targets: Vec<Point>,
    /// The target that makes each, and its reach.
    pub noises: Vec<(usize, u16)>,
    /// Of each target. Empty on a grid.
    pub heights: Vec<Scalar>,
}

impl TickLoad {
    pub(crate) fn feet(&self) -> impl Iterator<Item = Vec3> {
        let heights = self.heights.iter().copied().chain(std::iter::repeat(Scalar::ZERO));
        self.targets.iter().zip(heights).map(|(&at, y)| Vec3 { y, ..vector(at) })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Cast {
    pub listeners: usize,
    pub targets: usize,
    /// How many of the targets make a noise on each tick.
    pub sounding: usize,
}

impl Cast {
    pub(crate) const FULL: Self = Self { listeners: 10_000, targets: 1_000, sounding: 1_000 };
    pub(crate) const LIGHT: Self = Self { sounding: 50, ..Self::FULL };
    pub(crate) const IDLE: Self = Self { targets: 0, sounding: 0, ..Self::FULL };
}

#[derive(Clone)]
pub(crate) struct Load {
    pub map: Map,
    pub listeners: Vec<Listener>,
    pub frames: Vec<TickLoad>,
}

impl Load {
    /// Listeners stand still. Targets walk straight, and turn at walls. Of the noises, 80% have the
    /// shortest reach, 18% the next and 2% the longest.
    pub(crate) fn new(map: &Map, cast: Cast, ticks: usize) -> Self {
        let random = &mut Random::new(0, [0, 0]);
        let mut place = |_| Listener::new(map.random_point(random), direction(random));
        let listeners = (0..cast.listeners).map(&mut place).collect();
        let mut walkers: Vec<_> = (0..cast.targets).map(place).collect();
        let mut order: Vec<_> = (0..cast.targets).collect();
        let frame = |tick| {
            walkers.iter_mut().for_each(|walker| walk(map, walker, random));
            for drawn in 0..cast.sounding {
                order.swap(drawn, drawn + random.below((cast.targets - drawn) as u32) as usize);
            }
            let reach = |drawn: usize| match (tick * cast.sounding + drawn) % 50 {
                0..40 => REACHES[0],
                40..49 => REACHES[1],
                _ => REACHES[2],
            };
            let mut noises: Vec<_> = (0..cast.sounding).map(|it| (order[it], reach(it))).collect();
            noises.sort_unstable();
            TickLoad {
                targets: walkers.iter().map(|walker| walker.at).collect(),
                noises,
                heights: Vec::new(),
            }
        };
        Self { map: map.clone(), listeners, frames: (0..ticks).map(frame).collect() }
    }

    /// Copies of the map side by side, each with a copy of all that happens on it.
    pub(crate) fn tiled(&self, [across, down]: [i32; 2]) -> Self {
        let Map { columns, rows, .. } = self.map;
        let corner = |tile| [(tile % across * columns) as f32, (tile / across * rows) as f32];
        let corners: Vec<_> = (0..across * down).map(corner).collect();
        let moved = |at: Point, by: Point| [at[0] + by[0], at[1] + by[1]];
        let listeners = corners.iter().flat_map(|&by| {
            self.listeners.iter().map(move |&it| Listener { at: moved(it.at, by), ..it })
        });
        let frames = self.frames.iter().map(|frame| {
            let mut all = TickLoad::default();
            for &by in &corners {
                let first = all.targets.len();
                all.noises.extend(frame.noises.iter().map(|&(by, reach)| (first + by, reach)));
                all.targets.extend(frame.targets.iter().map(|&at| moved(at, by)));
            }
            all
        });
        let map = self.map.part([0, 0], [columns * across, rows * down]);
        Self { map, listeners: listeners.collect(), frames: frames.collect() }
    }
}

fn walk(map: &Map, walker: &mut Listener, random: &mut Random) {
    let [x, z] = [0, 1].map(|axis| walker.at[axis] + walker.facing[axis] * PACE);
    if [[x, z], [x, walker.at[1]], [walker.at[0], z]].iter().all(|&at| map.is_open(cell(at))) {
        walker.at = [x, z];
    } else {
        walker.facing = direction(random);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noises_come_in_the_stated_shares_from_different_targets() {
        let map = Map::new("", [20, 20], |(x, _)| x != 10);
        for frame in Load::new(&map, Cast { listeners: 0, ..Cast::FULL }, 3).frames {
            let count = |reach| frame.noises.iter().filter(|noise| noise.1 == reach).count();
            assert_eq!(REACHES.map(count), [800, 180, 20]);
            assert!(frame.noises.iter().map(|noise| noise.0).eq(0..1_000));
            assert!(frame.targets.iter().all(|&at| map.is_open(cell(at))));
        }
    }
}
