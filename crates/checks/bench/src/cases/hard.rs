//! The loads that make a worst tick.

use earwitness::{Emit, Hunter, Profile, Random, SoundId, Trigger};

use super::Bench;
use super::step::{Run, print_runs};
use crate::load::{Cast, Load};
use crate::map::{Map, vector};
use crate::meter::heap_bytes;
use crate::report::{Goal, Table, duration, size};
use crate::stage::{MASKER, Stage, listener_id, sentry};

impl Bench {
    pub(super) fn crowd(&mut self) {
        let is_inside = |(x, z)| (1..=30).contains(&x) && (1..=30).contains(&z);
        let room = Map::new("a room of 30 x 30", [32, 32], is_inside);
        let cast = Cast { listeners: 1_000, targets: 50, sounding: 50 };
        let warm = self.some(120);
        let load = Load::new(&room, cast, warm + self.some(30));
        let race =
            self.race("A crowd of 1,000 listeners and 50 targets, all sounding", &load, warm);
        let work = "a crowd in one room, states and alerts";
        self.targets.faster(work, race.lean, race.peers, Goal::AtLeast(0.7, 1.0));
    }

    pub(super) fn blast(&mut self) {
        let map = &self.largest_map().clone();
        let cast = Cast { targets: 1, sounding: 1, ..Cast::FULL };
        let wide = (2 * (map.columns + map.rows)).min(10_000) as u16;
        let near = (&self.district(160), 240, Goal::AtLeast(1.0, 2.0));
        for (map, reach, goal) in [near, (map, wide, Goal::AtLeast(2.0, 5.0))] {
            let mut load = Load::new(map, cast, 1 + self.some(2));
            load.frames.iter_mut().for_each(|frame| frame.noises = vec![(0, reach)]);
            let Map { columns, rows, .. } = map;
            let title =
                format!("A blast of reach {reach} over 10,000 listeners in {columns} x {rows}");
            let race = self.race(&title, &load, 1);
            self.judge(&format!("a blast of reach {reach}"), race, [goal; 2]);
        }
    }

    pub(super) fn hunters(&self) {
        let map = self.largest_map();
        let ticks = if self.is_quick { 60 } else { 240 };
        let load = Load::new(map, Cast { listeners: 1_000, targets: 0, sounding: 0 }, 1 + ticks);
        let headings =
            ["goals", "median tick", "worst tick", "walking after 1 s", "peak memory", "kept"];
        let mut table =
            Table::new(&format!("1,000 hunters plan at once, on {}", map.name), &headings);
        for (goals, radius) in [("within 60 cells", 60.0), ("anywhere", f32::INFINITY)] {
            let mut stage = Stage::new(&load, map.level(), eager_hunter());
            let random = &mut Random::new(5, [0, 0]);
            for (number, hunter) in load.listeners.iter().enumerate() {
                let goals = std::iter::repeat_with(|| map.random_point(random));
                let is_near =
                    |to: &[f32; 2]| (to[0] - hunter.at[0]).hypot(to[1] - hunter.at[1]) <= radius;
                let goal = goals.take(100_000).find(is_near).unwrap_or(hunter.at);
                stage.script.push((1, Trigger::new(listener_id(number), vector(goal)).into()));
            }
            let mut take = stage.warm(1);
            let start = take.stage.world.clone();
            let before = heap_bytes();
            let mut peak = 0;
            let mut walking = 0;
            for frame in 0..=ticks {
                take.stage.play(frame..frame + 1);
                peak = peak.max(heap_bytes().saturating_sub(before));
                if frame == 60 {
                    let pairs = take.stage.world.actors().zip(start.actors());
                    walking = pairs.filter(|(now, then)| now.position() != then.position()).count();
                }
            }
            let [peak, kept] = [peak, heap_bytes().saturating_sub(before)].map(size);
            (0..self.repeats.min(3)).for_each(|_| take.repeat());
            let [median, worst] = [take.times.median(), take.times.worst()].map(duration);
            table.add([goals.into(), median, worst, walking.to_string(), peak, kept]);
        }
        table.print();
    }

    pub(super) fn maskers(&self) {
        let map = self.largest_map();
        let warm = self.some(120);
        let load = Load::new(map, Cast::LIGHT, warm + self.some(60));
        let mut takes = [0, 200, 1_000, 4_000].map(|maskers| {
            let mut stage = Stage::new(&load, map.level(), sentry());
            let random = &mut Random::new(6, [0, 0]);
            let emit = |_| Emit::new(SoundId::named(MASKER)).at(vector(map.random_point(random)));
            stage.script.extend((0..maskers).map(emit).map(|emit| (0, emit.into())));
            stage.warm(warm)
        });
        for _ in 0..self.repeats {
            takes.iter_mut().for_each(|take| take.repeat());
        }
        let title = format!("Long-lived maskers of reach 40, with 5% sounding, on {}", map.name);
        let runs = takes.each_mut().map(Run::of);
        print_runs(&title, ["none", "200", "1,000", "4,000"].into_iter().zip(&runs));
    }
}

/// Sets off at once for whatever it is told of, and never forgets it.
pub(super) fn eager_hunter() -> Profile {
    let mut hunter = Hunter::default();
    hunter.notice_seconds = 0.into();
    let mut profile = Profile::new("hunter");
    profile.hunter = Some(hunter);
    profile.memory.expiry_seconds = 3_600.into();
    profile
}
