//! A whole `World::step`, against the peers' stack.

use super::Bench;
use crate::load::{Cast, Load};
use crate::meter::Times;
use crate::peers::Stack;
use crate::report::{Goal, NONE, Table, duration};
use crate::stage::{Stage, Take, Tally, sentry};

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

impl Bench {
    /// Times the frames from `first` on, ours and the peers' by turns. Gives each side's median.
    pub(super) fn race(&self, title: &str, load: &Load, first: usize) -> (f64, Option<f64>) {
        let mut take = Stage::new(load, load.map.level(), sentry()).warm(first);
        let has_work = !load.frames[first].targets.is_empty();
        let mut peers = (self.has_peers && has_work).then(|| (Stack::new(load), Run::default()));
        for _ in 0..self.repeats {
            take.repeat();
            if let Some((stack, run)) = &mut peers {
                for (unit, frame) in load.frames[first..].iter().enumerate() {
                    run.tally = run.times.time(unit, || stack.tick(frame));
                }
            }
        }
        let ours = Run::of(&mut take);
        let peers = peers.as_ref().map(|peers| &peers.1);
        let runs = [("ours", &ours)].into_iter().chain(peers.map(|run| ("the peers", run)));
        print_runs(&format!("{title}, on {}", load.map.name), runs);
        (ours.times.median(), peers.map(|run| run.times.median()))
    }

    fn race_cast(&self, title: &str, cast: Cast, ticks: usize) -> (f64, Option<f64>) {
        let load = Load::new(self.largest_map(), cast, self.warm_ticks() + self.some(ticks));
        self.race(title, &load, self.warm_ticks())
    }

    pub(super) fn full_step(&mut self) {
        let title = "10,000 listeners and 1,000 targets, all sounding";
        let (ours, peers) = self.race_cast(title, Cast::FULL, 60);
        self.peers_full_tick = peers;
        self.targets.faster("a step, all sounding", ours, peers, Goal::AtLeast(5.0, 10.0));
    }

    pub(super) fn light_step(&mut self) {
        let title = "10,000 listeners and 1,000 targets, 5% sounding";
        let (ours, peers) = self.race_cast(title, Cast::LIGHT, 120);
        self.targets.faster("a step, 5% sounding", ours, peers, Goal::AtLeast(1.5, 3.0));
    }

    pub(super) fn idle_step(&mut self) {
        if self.has_peers && self.peers_full_tick.is_none() {
            self.full_step();
        }
        let cast = Cast { targets: 0, sounding: 0, ..Cast::FULL };
        let (ours, _) = self.race_cast("10,000 idle listeners", cast, 600);
        let work = "an idle step, against the peers' full load";
        self.targets.faster(work, ours, self.peers_full_tick, Goal::AtLeast(200.0, 1000.0));
    }
}
