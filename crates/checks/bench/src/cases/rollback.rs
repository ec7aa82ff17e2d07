//! What rollback and lockstep netcode pay on each tick.

use std::hint::black_box;

use earwitness::{Command, Profile, SquadId, World};

use super::Bench;
use crate::load::{Cast, Load};
use crate::meter::{Times, allocations, freed_by, weighed};
use crate::report::{Goal, Table, duration, size};
use crate::stage::{Stage, listener_id};

/// Snapshots are kept in a ring, as they are for rolling back this many ticks.
pub(super) const RING: usize = 8;
const BATCH: usize = 2 * RING;
pub(super) const WARM_TICKS: usize = 300;

impl Bench {
    pub(super) fn rollback(&mut self) {
        let load = self.hunt(2 + RING);
        let headings = [
            "in squads of",
            "with a belief",
            "snapshot",
            "save and restore",
            "allocations",
            "checksum",
            "the next step",
            "the one after",
        ];
        let mut table = Table::new("Rollback: 200 guards hunt 20 targets, all sounding", &headings);
        let (row, [ours, copy]) = self.roll_back(&load, 4);
        table.add(row);
        table.add(self.roll_back(&load, load.listeners.len()).0);
        table.print();
        let work = "save and restore, against a plain copy";
        let both = [ours, copy].map(duration);
        self.targets.ratio(work, both, Some(ours / copy), Goal::AtMost(5.0, 2.0));

        // Snapshots share waiting evidence, so each is charged with what only the ring keeps alive.
        let mut stage = guards(&load, 4);
        stage.world.hash();
        stage.play(0..WARM_TICKS);
        let mut ring = Vec::new();
        stage.drive(WARM_TICKS..WARM_TICKS + RING, |_, world, commands| {
            ring.push(world.clone());
            world.step(commands);
        });
        let present = stage.world.clone();
        drop(stage);
        let each = freed_by(ring) as f64 / (RING * load.listeners.len()) as f64;
        drop(present);
        self.targets.amount("a busy guard in a snapshot", each, " B", Goal::AtMost(3000.0, 2000.0));
    }

    /// 200 guards and 20 targets, all sounding, with some ticks after the warm ones.
    pub(super) fn hunt(&self, ticks: usize) -> Load {
        let cast = Cast { listeners: 200, targets: 20, sounding: 20 };
        Load::new(&self.district(128), cast, WARM_TICKS + ticks)
    }

    /// A row of the table, with the seconds for a round trip of the world and of as many bytes.
    fn roll_back(&self, load: &Load, squad_size: usize) -> ([String; 8], [f64; 2]) {
        let mut stage = guards(load, squad_size);
        stage.play(0..WARM_TICKS);
        let (start, heap) = weighed(|| stage.world.clone());
        let bytes = heap + size_of::<World>();
        let mut ring = vec![start.clone(); RING];
        let mut plain = vec![1u8; bytes];
        let mut plain_ring = vec![plain.clone(); RING];

        let [mut ours, mut copy, mut checksum, mut first, mut second] = Default::default();
        let mut allocated = 0;
        for _ in 0..self.some(self.repeats * 10) {
            stage.world.clone_from(&start);
            allocated += time_round_trips(&mut ours, &mut stage.world, &mut ring);
            time_round_trips(&mut copy, &mut plain, &mut plain_ring);
            Times::time(&mut checksum, 0, || stage.world.checksum());
            stage.time(WARM_TICKS..WARM_TICKS + 1, &mut first);
            stage.time(WARM_TICKS + 1..WARM_TICKS + 2, &mut second);
        }
        let [ours, copy] = [ours, copy].map(|times| times.total() / BATCH as f64);
        let busy = start.actors().filter_map(|actor| actor.mind()?.belief()).count();
        let [squad, busy, allocated] = [squad_size, busy, allocated].map(|count| count.to_string());
        let [checksum, first, second] = [checksum, first, second].map(|it| duration(it.total()));
        let row = [squad, busy, size(bytes), duration(ours), allocated, checksum, first, second];
        (row, [ours, copy])
    }
}

/// A load whose listeners are guards.
pub(super) fn guards(load: &Load, squad_size: usize) -> Stage<'_> {
    let mut stage = Stage::new(load, load.map.level(), Profile::guard());
    stage.script.extend((0..load.listeners.len()).map(|guard| {
        let squad = SquadId::new((1 + guard / squad_size) as u32);
        (0, Command::set_squad(listener_id(guard), squad))
    }));
    stage
}

/// Times a batch of saves and restores, and counts their allocations.
fn time_round_trips<T: Clone>(times: &mut Times, live: &mut T, ring: &mut [T]) -> usize {
    times.time(0, || {
        let before = allocations();
        for slot in 0..BATCH {
            black_box(&mut ring[slot % RING]).clone_from(live);
            black_box(&mut *live).clone_from(&ring[(slot + 1) % RING]);
        }
        allocations() - before
    })
}
