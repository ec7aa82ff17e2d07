//! Where people are put in a mesh.

use earwitness::internal::Nav;
use earwitness::{Acoustics, Level, Random, Scalar, Vec3};

use crate::load::{Load, PACE};
use crate::map::{direction, fraction, vector};

/// The columns that are tried.
const COLUMNS: usize = 4_000;
/// The places from which the rest are listened for.
const TRIES: usize = 20;

/// Points spread evenly over the largest stretch of ground that one sound can reach. That leaves out
/// the insides of walls, where nobody would have anything to do.
pub(crate) struct Ground {
    pub points: Vec<Vec3>,
    /// Its square metres, over all storeys.
    pub area: f64,
}

impl Ground {
    pub(crate) fn of(level: &Level) -> Self {
        let random = &mut Random::new(3, [0, 0]);
        let [low, high] = level.bounds().expect("a mesh has bounds");
        let mut between = |low: Scalar, high| {
            low.lerp(high, Scalar::from_f32(fraction(random)).expect("it is a fraction"))
        };
        let column = |_| Nav::of(level).grounds_at(between(low.x, high.x), between(low.z, high.z));
        let all: Vec<_> = (0..COLUMNS).flat_map(column).collect();
        let mut acoustics = Acoustics::default();
        let heard_from = |&origin: &Vec3| {
            acoustics.set_source(level, origin, Scalar::MAX);
            let is_heard = |&point: &Vec3| acoustics.arrival(level, point).is_some();
            all.iter().copied().filter(is_heard).collect::<Vec<_>>()
        };
        let points =
            all.iter().take(TRIES).map(heard_from).max_by_key(Vec::len).unwrap_or_default();
        let plan_area = ((high.x - low.x) * (high.z - low.z)).to_f64();
        Self { area: plan_area * points.len() as f64 / COLUMNS as f64, points }
    }

    pub(crate) fn any(&self, random: &mut Random) -> Vec3 {
        self.points[random.below(self.points.len() as u32) as usize]
    }

    /// A grid's load, with the same noises and everybody put here instead.
    pub(crate) fn cast(&self, level: &Level, load: &Load) -> Load {
        let random = &mut Random::new(4, [0, 0]);
        let nav = Nav::of(level);
        let mut load = load.clone();
        let split = |point: Vec3| ([point.x.to_f32(), point.z.to_f32()], point.y);
        for listener in &mut load.listeners {
            (listener.at, listener.height) = split(self.any(random));
        }
        let mut walkers: Vec<_> =
            load.frames[0].targets.iter().map(|_| (self.any(random), direction(random))).collect();
        for frame in &mut load.frames {
            for (at, facing) in &mut walkers {
                let ahead = *at + vector(facing.map(|part| part * PACE));
                let grounds = nav.grounds_at(ahead.x, ahead.z).into_iter();
                let next = grounds.min_by_key(|ground| (ground.y - at.y).abs());
                match next.filter(|&next| nav.can_walk_straight(*at, next)) {
                    Some(next) => *at = next,
                    None => *facing = direction(random),
                }
            }
            (frame.targets, frame.heights) = walkers.iter().map(|walker| split(walker.0)).unzip();
        }
        load
    }
}
