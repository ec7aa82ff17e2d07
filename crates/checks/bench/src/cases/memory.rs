//! Bytes and allocations, and how they and time grow with the world.

use earwitness::{Emit, EventKind, Level, ProfileId, Rules, SoundId, Spawn, Vec3, World};

use super::Bench;
use super::step::{Run, print_runs};
use crate::load::{Cast, Load};
use crate::meter::{Times, freed_by, heap_bytes, weighed};
use crate::report::{Goal, Table, duration, figure, size};
use crate::stage::{BOTH, Stage, listener_id, sentry};

impl Bench {
    pub(super) fn memory(&mut self) {
        let warm = 2 * self.warm_ticks();
        let steady = self.some(300);
        let load = Load::new(self.largest_map(), Cast::FULL, warm + steady);
        let (level, level_bytes) = weighed(|| load.map.level());
        let each = |bytes: usize| bytes as f64 / load.listeners.len() as f64;
        let headings =
            ["events", "the world", "bytes an NPC in a snapshot", "allocations while warming"];
        let title =
            format!("Memory, with every target sounding, on a level of {}", size(level_bytes));
        let mut table = Table::new(&title, &headings);
        for (events, subscription) in BOTH {
            let mut stage = Stage::new(&load, level.clone(), sentry()).subscribed(subscription);
            let warming = stage.play(0..warm);
            let allocations = stage.play(warm..warm + steady);
            let (_, snapshot_bytes) = weighed(|| stage.world.clone());
            let world_bytes = freed_by(stage.world);
            let snapshot = figure(each(snapshot_bytes));
            table.add([events.into(), size(world_bytes), snapshot, warming.to_string()]);
            let work = format!("memory for an NPC, {events}");
            self.targets.amount(&work, each(world_bytes), " B", Goal::AtMost(2048.0, 1024.0));
            let work = format!("… allocations in {steady} steady steps");
            self.targets.amount(&work, allocations as f64, "", Goal::AtMost(0.0, 0.0));
        }
        table.print();
        let a_cell = level_bytes as f64 / load.map.open.len() as f64;
        self.targets.amount("memory for a cell", a_cell, " B", Goal::AtMost(8.0, 8.0));
    }

    /// Each civilian who hears a shot shouts, and each shout is heard by all who are near.
    pub(super) fn alarm(&self) {
        let headings = ["civilians", "events", "most memory", "worst tick", "refusals"];
        let mut table = Table::new("One gunshot in a crowd that stands a metre apart", &headings);
        for (count, (events, subscription)) in
            [1_000, 4_000, 7_000].iter().flat_map(|&count| BOTH.map(|it| (self.some(count), it)))
        {
            let before = heap_bytes();
            let mut world = World::new(Rules::default(), Level::default(), 1).expect("it is valid");
            world.subscribe(subscription);
            let spawn = |n: usize| {
                let at = Vec3::ground((n % count.isqrt()) as i32, (n / count.isqrt()) as i32);
                Spawn::new(listener_id(n), at).with_profile(ProfileId::named("civilian")).into()
            };
            world.step(&(0..count).map(spawn).collect::<Vec<_>>());
            let middle = count.isqrt() as i32 / 2;
            world.step(&[Emit::new(SoundId::named("gunshot"))
                .at(Vec3::ground(middle, middle))
                .into()]);
            let mut times = Times::default();
            let [mut most, mut refusals] = [0; 2];
            for tick in 0..90 {
                times.time(tick, || world.step(&[]).len());
                most = most.max(heap_bytes() - before);
                refusals +=
                    world.events().iter().filter(|it| it.kind() == EventKind::Rejected).count();
            }
            let [count, refusals] = [count, refusals].map(|it| it.to_string());
            table.add([count, events.into(), size(most), duration(times.worst()), refusals]);
        }
        table.print();
    }

    pub(super) fn scale(&mut self) {
        let cast = Cast { listeners: 1_000, targets: 100, sounding: 100 };
        let small = Load::new(&self.district(320), cast, self.warm_ticks() + self.some(60));
        let large = small.tiled([5, 2]);
        for (events, subscription) in BOTH {
            let mut takes = [&small, &large].map(|load| {
                let stage =
                    || Stage::new(load, load.map.level(), sentry()).subscribed(subscription);
                weighed(|| stage().warm(self.warm_ticks()))
            });
            for _ in 0..self.repeats {
                takes.iter_mut().for_each(|take| take.0.repeat());
            }
            let [one, ten] = takes.each_mut().map(|take| Run::of(&mut take.0));
            let runs = [("1,000 listeners, 100 targets", &one), ("ten of the same", &ten)];
            print_runs(&format!("Ten times the actors and the area, {events}"), runs);

            let goal = Goal::AtMost(12.0, 11.0);
            let [one, ten] = [one, ten].map(|run| run.times.median());
            let work = format!("ten times the actors and area, {events}: time");
            self.targets.ratio(&work, [ten, one].map(duration), Some(ten / one), goal);
            let [one, ten] = takes.map(|take| take.1);
            self.targets.ratio(
                "… memory",
                [ten, one].map(size),
                Some(ten as f64 / one as f64),
                goal,
            );
        }
    }
}
