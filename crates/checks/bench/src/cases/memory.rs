//! Bytes and allocations, and how they and time grow with the world.

use super::Bench;
use super::step::{Run, print_runs};
use crate::load::{Cast, Load};
use crate::meter::{heap_bytes, weighed};
use crate::report::{Goal, Table, duration, figure, size};
use crate::stage::{Stage, sentry};

impl Bench {
    pub(super) fn memory(&mut self) {
        let warm = 2 * self.warm_ticks();
        let steady = self.some(300);
        let load = Load::new(self.largest_map(), Cast::FULL, warm + steady);
        let (level, level_bytes) = weighed(|| load.map.level());
        let mut stage = Stage::new(&load, level.clone(), sentry());
        let warming = stage.play(0..warm);
        let allocations = stage.play(warm..warm + steady);
        let (_, snapshot_bytes) = weighed(|| stage.world.clone());
        let with_world = heap_bytes();
        drop(stage.world);
        let world_bytes = with_world - heap_bytes();

        let each = |bytes: usize| bytes as f64 / load.listeners.len() as f64;
        let mut table = Table::new("Memory, with every target sounding", &["", "ours"]);
        table.add(["the level".into(), size(level_bytes)]);
        table.add(["the world, with its events and scratch space".into(), size(world_bytes)]);
        table.add(["bytes an NPC in a snapshot".into(), figure(each(snapshot_bytes))]);
        table.add([format!("allocations in the first {warm} steps"), warming.to_string()]);
        table.print();
        let a_cell = level_bytes as f64 / load.map.open.len() as f64;
        let targets = &mut self.targets;
        let work = format!("allocations in {steady} steady steps");
        targets.amount("memory for an NPC", each(world_bytes), " B", Goal::AtMost(2048.0, 1024.0));
        targets.amount("memory for a cell", a_cell, " B", Goal::AtMost(8.0, 8.0));
        targets.amount(&work, allocations as f64, "", Goal::AtMost(0.0, 0.0));
    }

    pub(super) fn scale(&mut self) {
        let cast = Cast { listeners: 1_000, targets: 100, sounding: 100 };
        let small = Load::new(&self.district(320), cast, self.warm_ticks() + self.some(60));
        let large = small.tiled([5, 2]);
        let mut takes = [&small, &large].map(|load| {
            weighed(|| Stage::new(load, load.map.level(), sentry()).warm(self.warm_ticks()))
        });
        for _ in 0..self.repeats {
            takes.iter_mut().for_each(|take| take.0.repeat());
        }
        let [one, ten] = takes.each_mut().map(|take| Run::of(&mut take.0));
        let runs = [("1,000 listeners, 100 targets", &one), ("ten of the same", &ten)];
        print_runs("Ten times the actors and the area", runs);

        let goal = Goal::AtMost(13.0, 11.0);
        let [one, ten] = [one, ten].map(|run| run.times.median());
        let work = "ten times the actors and area: time";
        self.targets.ratio(work, [ten, one].map(duration), Some(ten / one), goal);
        let [one, ten] = takes.map(|take| take.1);
        let work = "ten times the actors and area: memory";
        self.targets.ratio(work, [ten, one].map(size), Some(ten as f64 / one as f64), goal);
    }
}
