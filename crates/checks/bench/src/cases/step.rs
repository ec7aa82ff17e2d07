//! A whole `World::step`, against the peers' stack.

use std::sync::Arc;

use earwitness::{Subscription, Workers};
use earwitness_rayon::RayonWorkers;

use super::Bench;
use crate::load::{Cast, Load};
use crate::meter::Times;
use crate::peers::Stack;
use crate::report::{Goal, NONE, Table, duration, times};
use crate::stage::{BOTH, LEAN, Stage, Take, Tally, sentry};

/// One side's ticks, and what it perceived in the last of them.
#[derive(Default)]
pub(super) struct Run {
    pub times: Times,
    pub tally: Tally,
    pub checksum: Option<f64>,
}

impl Run {
    pub(super) fn of(take: &mut Take) -> Self {
        let mut checksum = Times::default();
        (0..5).for_each(|_| _ = checksum.time(0, || take.stage.world.checksum()));
        let checksum = Some(checksum.total());
        Self { times: take.times.clone(), tally: take.stage.tally(), checksum }
    }
}

pub(super) fn print_runs<'a>(title: &str, runs: impl IntoIterator<Item = (&'a str, &'a Run)>) {
    let headings = ["", "median tick", "worst tick", "heard", "in view", "checksum"];
    let mut table = Table::new(title, &headings);
    for (name, Run { times, tally, checksum }) in runs {
        let [median, worst] = [times.median(), times.worst()].map(duration);
        let [heard, seen] = [tally.heard, tally.seen].map(|count| count.to_string());
        table.add([
            name.into(),
            median,
            worst,
            heard,
            seen,
            checksum.map_or(NONE.into(), duration),
        ]);
    }
    table.print();
}

/// The median ticks of a race.
#[derive(Clone, Copy)]
pub(super) struct Race {
    /// With states and alerts only.
    pub lean: f64,
    /// With every event.
    pub whole: f64,
    pub peers: Option<f64>,
}

impl Bench {
    /// Times the frames from `first` on, ours and the peers' by turns.
    pub(super) fn race(&self, title: &str, load: &Load, first: usize) -> Race {
        let mut take = Stage::new(load, load.map.level(), sentry()).warm(first);
        let mut lean = Times::default();
        let has_work = !load.frames[first].targets.is_empty();
        let mut peers = (self.has_peers && has_work).then(|| (Stack::new(load), Run::default()));
        for _ in 0..self.repeats {
            take.stage.world.subscribe(LEAN);
            let frames = take.rewind();
            take.stage.time(frames, &mut lean);
            take.stage.world.subscribe(Subscription::ALL);
            take.repeat();
            if let Some((stack, run)) = &mut peers {
                for (unit, frame) in load.frames[first..].iter().enumerate() {
                    run.tally = run.times.time(unit, || stack.tick(frame));
                }
            }
        }
        let whole = Run::of(&mut take);
        let lean = Run { times: lean, ..whole };
        let peers = peers.as_ref().map(|peers| &peers.1);
        let ours = [("states and alerts", &lean), ("every event", &whole)];
        let runs = ours.into_iter().chain(peers.map(|run| ("the peers", run)));
        print_runs(&format!("{title}, on {}", load.map.name), runs);
        let [lean, whole] = [lean, whole].map(|run| run.times.median());
        Race { lean, whole, peers: peers.map(|run| run.times.median()) }
    }

    /// Holds a race to one goal with states and alerts only, and to another with every event.
    pub(super) fn judge(&mut self, work: &str, race: Race, [lean, whole]: [Goal; 2]) {
        self.targets.faster(&format!("{work}, states and alerts"), race.lean, race.peers, lean);
        self.targets.faster("… with every event", race.whole, race.peers, whole);
    }

    /// A load on the largest map, with some ticks to time after the warm ones.
    pub(super) fn load_of(&self, cast: Cast, ticks: usize) -> Load {
        Load::new(self.largest_map(), cast, self.warm_ticks() + self.some(ticks))
    }

    pub(super) fn full_step(&mut self) {
        let title = "10,000 listeners and 1,000 targets, all sounding";
        let race = self.race(title, &self.load_of(Cast::FULL, 60), self.warm_ticks());
        self.peers_full_tick = race.peers;
        self.judge(
            "a step, all sounding",
            race,
            [Goal::AtLeast(6.0, 10.0), Goal::AtLeast(4.5, 6.0)],
        );
    }

    pub(super) fn light_step(&mut self) {
        let title = "10,000 listeners and 1,000 targets, 5% sounding";
        let race = self.race(title, &self.load_of(Cast::LIGHT, 120), self.warm_ticks());
        self.judge("a step, 5% sounding", race, [Goal::AtLeast(2.0, 3.0); 2]);
    }

    pub(super) fn idle_step(&mut self) {
        if self.has_peers && self.peers_full_tick.is_none() {
            self.full_step();
        }
        let race =
            self.race("10,000 idle listeners", &self.load_of(Cast::IDLE, 600), self.warm_ticks());
        let work = "an idle step, against the peers' full load";
        self.targets.faster(work, race.whole, self.peers_full_tick, Goal::AtLeast(200.0, 1000.0));
    }

    pub(super) fn workers(&mut self) {
        let headings = ["load", "events", "one worker", "two", "ratio"];
        let mut table =
            Table::new("Workers: the median tick of 10,000 listeners, by the clock", &headings);
        let two: Arc<dyn Workers> =
            Arc::new(RayonWorkers::new(2).expect("a thread can be started"));
        for (name, cast) in [("all sounding", Cast::FULL), ("5% sounding", Cast::LIGHT)] {
            let load = self.load_of(cast, 60);
            let mut take = Stage::new(&load, load.map.level(), sentry()).warm(self.warm_ticks());
            for (events, subscription) in BOTH {
                take.stage.world.subscribe(subscription);
                let mut sides =
                    [None, Some(two.clone())].map(|workers| (workers, Times::default()));
                for side in (0..2 * self.repeats).map(|turn| turn % 2) {
                    let (workers, times) = &mut sides[side];
                    take.stage.world.set_workers(workers.clone());
                    let frames = take.rewind();
                    take.stage.drive(frames, |unit, world, commands| {
                        times.clock(unit, || world.step(commands).len());
                    });
                }
                let [one, two] = sides.map(|side| side.1.median());
                table.add([
                    name.into(),
                    events.into(),
                    duration(one),
                    duration(two),
                    times(one / two),
                ]);
                let work = format!("two workers against one, {name}, {events}");
                self.targets.faster(&work, two, Some(one), Goal::AtLeast(1.5, 1.8));
            }
        }
        table.print();
    }
}
