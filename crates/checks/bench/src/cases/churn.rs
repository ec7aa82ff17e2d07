//! What it costs for NPCs to come and go in a large world.

use earwitness::{Command, Spawn, World};

use super::Bench;
use crate::load::{Cast, Load};
use crate::meter::Times;
use crate::report::{Table, duration, times};
use crate::stage::{Stage, listener_id, sentry};

const TICKS: usize = 100;

impl Bench {
    pub(super) fn churn(&mut self) {
        // One target, so that the listeners must be found on every tick.
        let cast = Cast { targets: 1, sounding: 0, ..Cast::FULL };
        let load = Load::new(self.largest_map(), cast, 1);
        let mut stage = Stage::new(&load, load.map.level(), sentry());
        stage.play(0..1);
        let start = stage.world.clone();
        let world = &mut stage.world;
        let [mut newest, mut any, mut rebuilt] = <[Times; 3]>::default();
        for _ in 0..self.repeats {
            world.clone_from(&start);
            rebuilt.time(0, || world.step(&[]).len());
            for tick in 0..self.some(TICKS) {
                let last = replace(world, cast.listeners - 1);
                newest.time(tick, || world.step(&last).len());
                let other = replace(world, tick * 7919 % cast.listeners);
                any.time(tick, || world.step(&other).len());
            }
        }
        let title = "One of 10,000 listeners is removed, and another spawned";
        let mut table =
            Table::new(title, &["its id", "median tick", "over a tick after a rollback"]);
        for (name, ticks) in [("the highest", newest), ("any", any)] {
            table.add([
                name.into(),
                duration(ticks.median()),
                times(ticks.median() / rebuilt.total()),
            ]);
        }
        table.print();
    }
}

/// Takes a listener out, and puts a new one where it stood.
fn replace(world: &World, listener: usize) -> [Command; 2] {
    let old = world.actor(listener_id(listener)).expect("every listener is there");
    let new = Spawn::new(old.id(), old.position()).with_profile(sentry().id());
    [Command::remove(old.id()), new.into()]
}
