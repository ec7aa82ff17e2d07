//! One noise: find the listeners near it, and the distance to each that it reaches.

use std::hint::black_box;

use earwitness::{Acoustics, Level, Random, Scalar, Vec3};

use super::Bench;
use crate::index::Index;
use crate::load::REACHES;
use crate::map::{Map, Point, vector};
use crate::meter::{Times, geometric_mean};
use crate::peers::{Ears, Strategy};
use crate::report::{Goal, NONE, Table, duration, figure, times};

const OPEN_CELLS_A_LISTENER: usize = 50;
/// Each reach's noises come in this many units of work.
const UNITS: usize = 20;
const GOALS: [Goal; 3] =
    [Goal::AtLeast(1.5, 2.0), Goal::AtLeast(7.0, 10.0), Goal::AtLeast(12.0, 15.0)];

/// A map with its listeners, in both kinds of coordinates.
struct Scene<'a> {
    map: &'a Map,
    level: Level,
    index: Index,
    listeners: Vec<Vec3>,
}

/// The time for a noise, and the listeners that it reached, on average.
#[derive(Clone, Copy)]
struct Measured {
    seconds: f64,
    reached: f64,
}

impl<'a> Scene<'a> {
    fn new(map: &'a Map) -> Self {
        let random = &mut Random::new(7, [0, 0]);
        let count = map.open_cells() / OPEN_CELLS_A_LISTENER;
        // The peers read places from the index itself, so ours are kept in the same order.
        let sorted = Index::new(map, (0..count).map(|_| map.random_point(random)));
        let index = Index::new(map, sorted.points());
        let listeners = sorted.points().map(vector);
        Self { map, level: map.level(), index, listeners: listeners.collect() }
    }

    fn hear(
        &self,
        acoustics: &mut Acoustics,
        origin: Vec3,
        reach: u16,
        near: &[(Point, u32)],
    ) -> usize {
        acoustics.set_source(&self.level, origin, Scalar::from(i32::from(reach)));
        let listeners = near.iter().map(|it| (it.1 as usize, self.listeners[it.1 as usize]));
        let mut reached = 0;
        acoustics.arrivals(&self.level, listeners, |number, arrival| {
            black_box((number, arrival));
            reached += 1;
        });
        reached
    }
}

impl Bench {
    pub(super) fn noise(&mut self) {
        let peers = Strategy::ALL.map(Strategy::name);
        let headings = [&["map", "reach", "ours"][..], &peers, &["ratio"]].concat();
        let mut table = Table::new("One noise (and the listeners that it reached)", &headings);
        let scenes: Vec<_> = self.maps.iter().map(Scene::new).collect();
        let mut summaries = Vec::new();
        for reach in REACHES {
            let mut ours = Vec::new();
            let mut fastest = Vec::new();
            for scene in &scenes {
                let outcomes = self.race_noises(scene, reach);
                let best = outcomes[1..].iter().map(|peer| peer.seconds).reduce(f64::min);
                let text =
                    |it: &Measured| format!("{} ({})", duration(it.seconds), figure(it.reached));
                let cells = (0..=peers.len()).map(|it| outcomes.get(it).map_or(NONE.into(), text));
                let ratio = best.map_or(NONE.into(), |best| times(best / outcomes[0].seconds));
                table.add(
                    [scene.map.name.clone(), reach.to_string()]
                        .into_iter()
                        .chain(cells)
                        .chain([ratio]),
                );
                ours.push(outcomes[0].seconds);
                fastest.extend(best);
            }
            summaries.push((format!("a noise at reach {reach}"), ours, fastest));
        }
        table.print();
        for ((work, ours, fastest), goal) in summaries.iter().zip(GOALS) {
            self.judge_over_maps(work, ours, fastest, goal);
        }
    }

    /// Adds the geometric mean over the maps, and the map on which we are least ahead.
    pub(super) fn judge_over_maps(&mut self, work: &str, ours: &[f64], peers: &[f64], goal: Goal) {
        let mean = self.has_peers.then(|| geometric_mean(peers));
        self.targets.faster(work, geometric_mean(ours), mean, goal);
        let pairs = ours.iter().zip(peers);
        if let Some((&ours, &peer)) = pairs.min_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0))) {
            self.targets.faster("… on its worst map", ours, Some(peer), Goal::AtLeast(1.0, 1.0));
        }
    }

    /// Ours, then each peer's.
    fn race_noises(&self, scene: &Scene, reach: u16) -> Vec<Measured> {
        // Enough different noises that no branch predictor learns them.
        let a_unit = self.some((36_000 / usize::from(reach).pow(2)).max(10));
        let random = &mut Random::new(8, [0, 0]);
        let origins = (0..UNITS * a_unit).map(|_| scene.map.random_point(random));
        let origins: Vec<_> = origins.map(|at| (at, vector(at))).collect();
        let mut acoustics = Acoustics::default();
        let mut ears = Ears::new(scene.map);
        let mut near = Vec::new();
        let peers = Strategy::ALL.into_iter().filter(|_| self.has_peers).map(Some);
        let mut sides: Vec<_> =
            [None].into_iter().chain(peers).map(|it| (it, Times::default(), 0)).collect();
        for _ in 0..self.repeats {
            for (strategy, times, reached) in &mut sides {
                let mut hear = |&(at, origin): &(Point, Vec3)| {
                    scene.index.find(at, reach.into(), &mut near);
                    match *strategy {
                        Some(strategy) => ears.hear(strategy, (at, reach), &near),
                        None => scene.hear(&mut acoustics, origin, reach, &near),
                    }
                };
                *reached = 0;
                for (unit, origins) in origins.chunks(a_unit).enumerate() {
                    *reached += times.time(unit, || origins.iter().map(&mut hear).sum::<usize>());
                }
            }
        }
        let count = origins.len() as f64;
        let outcome = |(_, times, reached): (_, Times, usize)| Measured {
            seconds: times.total() / count,
            reached: reached as f64 / count,
        };
        sides.into_iter().map(outcome).collect()
    }
}
