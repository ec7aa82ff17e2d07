//! The peers' whole tick: an index, a cone, a ray for each target in it, and a search for each noise.
//! It keeps no meters, memory or events.

use std::collections::BTreeMap;

use super::{Ears, Line, Strategy};
use crate::index::Index;
use crate::load::{FOV_DEGREES, Load, SIGHT_RANGE, TickLoad};
use crate::map::{Point, cell};
use crate::meter::Times;
use crate::stage::Tally;

pub(crate) struct Stack<'a> {
    load: &'a Load,
    /// Built once, since the listeners stand still.
    index: Index,
    ears: Ears<'a>,
    near: Vec<(Point, u32)>,
    /// The quickest for each reach.
    strategies: BTreeMap<u16, Strategy>,
}

impl<'a> Stack<'a> {
    pub(crate) fn new(load: &'a Load) -> Self {
        let index = Index::new(&load.map, load.listeners.iter().map(|listener| listener.at));
        let ears = Ears::new(&load.map);
        let strategies = BTreeMap::new();
        let mut stack = Self { load, index, ears, near: Vec::new(), strategies };
        let mut samples = BTreeMap::<u16, Vec<Point>>::new();
        for frame in load.frames.iter().rev().take(40) {
            for &(by, reach) in &frame.noises {
                samples.entry(reach).or_default().push(frame.targets[by]);
            }
        }
        for (reach, mut origins) in samples {
            origins.truncate((4_000 / usize::from(reach)).max(1));
            let quickest = stack.quickest(&origins, reach);
            stack.strategies.insert(reach, quickest);
        }
        stack
    }

    fn quickest(&mut self, origins: &[Point], reach: u16) -> Strategy {
        let mut times = Strategy::ALL.map(|strategy| (strategy, Times::default()));
        for _ in 0..2 {
            for (strategy, times) in &mut times {
                let heard = origins.iter().map(|&origin| self.hear(*strategy, origin, reach));
                times.time(0, || heard.sum::<usize>());
            }
        }
        times.sort_by(|one, other| one.1.total().total_cmp(&other.1.total()));
        times[0].0
    }

    fn hear(&mut self, strategy: Strategy, origin: Point, reach: u16) -> usize {
        self.index.find(origin, reach.into(), &mut self.near);
        self.ears.hear(strategy, (origin, reach), &self.near)
    }

    fn watchers(&mut self, target: Point) -> usize {
        let edge = (f32::from(FOV_DEGREES) / 2.0).to_radians().cos();
        self.index.find(target, SIGHT_RANGE.into(), &mut self.near);
        let sees = |&&(at, number): &&(Point, u32)| {
            let facing = self.load.listeners[number as usize].facing;
            let x = target[0] - at[0];
            let z = target[1] - at[1];
            x * facing[0] + z * facing[1] >= edge * (x * x + z * z).sqrt()
                && Line::WalkGrid.is_clear(&self.load.map, cell(at), cell(target))
        };
        self.near.iter().filter(sees).count()
    }

    pub(crate) fn tick(&mut self, frame: &TickLoad) -> Tally {
        let hear = |&(by, reach): &(usize, u16)| {
            self.hear(self.strategies[&reach], frame.targets[by], reach)
        };
        let heard = frame.noises.iter().map(hear).sum();
        Tally { heard, seen: frame.targets.iter().map(|&target| self.watchers(target)).sum() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::Cast;
    use crate::map::Map;
    use crate::stage::{Stage, sentry};

    #[test]
    fn on_open_ground_the_peers_perceive_what_we_do() {
        let map = Map::new("", [60, 60], |_| true);
        let load = Load::new(&map, Cast { listeners: 40, targets: 6, sounding: 6 }, 2);
        let mut peers = Stack::new(&load);
        peers.strategies.values_mut().for_each(|it| *it = Strategy::RayThenSearch);
        let mut stage = Stage::new(&load, map.level(), sentry());
        stage.play(0..2);
        let tally = stage.tally();
        assert_eq!(peers.tick(&load.frames[1]), tally);
        assert!(tally.heard > 20 && tally.seen > 20, "{tally:?}");
    }
}
