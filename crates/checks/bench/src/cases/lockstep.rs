//! The worst that rollback netcode asks of one frame: restore, and then step, hash and snapshot
//! eight times.

use std::f32::consts::TAU;

use earwitness::{ActorId, Command, Edition, Emit, Level, Pose, SoundId, Spawn, Vec3, World};

use super::Bench;
use super::rollback::RING;
use crate::building::{Building, footsteps};
use crate::map::vector;
use crate::meter::{Times, weighed};
use crate::report::{Table, duration, size};
use crate::stage::LEAN;

/// Each player runs round the middle of one of these rooms.
const PLAYERS: [[usize; 2]; 4] = [[1, 1], [4, 1], [1, 3], [4, 3]];
const LAP_TICKS: usize = 360;
const LAP_RADIUS: f32 = 3.0;
/// The players take turns to fire.
const SHOT_TICKS: usize = 300;

impl Bench {
    pub(super) fn lockstep(&self) {
        let headings = ["level", "guards", "median frame", "worst frame", "snapshot", "busy"];
        let title =
            format!("A frame that restores, and then steps, hashes and snapshots {RING} times");
        let mut table = Table::new(&title, &headings);
        let building = Building::new([6, 5]);
        for (name, level) in [("grid", building.grid(0.5)), ("mesh", building.mesh())] {
            for guards in [50, 200] {
                let (times, world) = self.time_frames(&building, &level, guards);
                let (_, bytes) = weighed(|| world.clone());
                let busy = world.actors().filter_map(|actor| actor.mind()?.belief()).count();
                let [median, worst] = [times.median(), times.worst()].map(duration);
                table.add([
                    name.into(),
                    guards.to_string(),
                    median,
                    worst,
                    size(bytes),
                    busy.to_string(),
                ]);
            }
        }
        table.print();
    }

    /// Every frame of 20 seconds rolls back as far as it can.
    fn time_frames(&self, building: &Building, level: &Level, guards: usize) -> (Times, World) {
        let mut start = building.guarded(level.clone(), Edition::Two.rules(), guards);
        let spawn = |player| {
            Spawn::new(player_id(player), place(building, player, 0))
                .with_footsteps(footsteps())
                .into()
        };
        start.step(&(0..PLAYERS.len()).map(spawn).collect::<Vec<_>>());
        let frames = self.some(1_200);
        let script: Vec<_> = (0..frames + RING).map(|tick| commands(building, tick)).collect();
        let mut times = Times::default();
        let mut world = start.clone();
        world.subscribe(LEAN);
        for _ in 0..self.repeats.min(3) {
            let mut ring = vec![start.clone(); RING];
            for (frame, ticks) in script.windows(RING).take(frames).enumerate() {
                times.time(frame, || {
                    world.clone_from(&ring[0]);
                    ticks.iter().zip(&mut ring).fold(0, |hashes, (commands, snapshot)| {
                        world.step(commands);
                        snapshot.clone_from(&world);
                        hashes ^ world.hash()
                    })
                });
            }
        }
        (times, world)
    }
}

fn player_id(player: usize) -> ActorId {
    ActorId::new(1_000 + player as u64)
}

fn place(building: &Building, player: usize, tick: usize) -> Vec3 {
    let (sine, cosine) = (TAU * tick as f32 / LAP_TICKS as f32).sin_cos();
    let [x, z] = building.middle(PLAYERS[player]);
    vector([x + LAP_RADIUS * cosine, z + LAP_RADIUS * sine])
}

fn commands(building: &Building, tick: usize) -> Vec<Command> {
    let pose = |player| Pose::new(player_id(player), place(building, player, tick)).into();
    let shooter = player_id(tick / SHOT_TICKS % PLAYERS.len());
    let shot = (tick % SHOT_TICKS == SHOT_TICKS / 5)
        .then(|| Emit::new(SoundId::named("gunshot")).by(shooter));
    (0..PLAYERS.len()).map(pose).chain(shot.map(Command::from)).collect()
}
