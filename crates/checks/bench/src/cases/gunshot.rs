//! The tick of one gunshot, among 100 guards in the rooms of a large building.

use earwitness::{Emit, Rules, SoundId};

use super::Bench;
use crate::building::Building;
use crate::map::vector;
use crate::meter::Times;
use crate::report::{Goal, duration};

/// The rooms that shots are fired in.
const ROOMS: [[usize; 2]; 5] = [[5, 5], [3, 7], [6, 2], [2, 3], [7, 8]];
/// The metres that one along a segment goes east. Each goes a little more south than the last.
const FLIGHT: f32 = 40.0;

impl Bench {
    pub(super) fn gunshot(&mut self) {
        let building = Building::new([12, 12]);
        let mut sides = [(0.5, false), (0.5, true), (0.25, false)].map(|(cell, is_segment)| {
            let mut world = building.guarded(building.grid(cell), Rules::default(), 100);
            world.step(&[]);
            (world.clone(), world, is_segment, Times::default())
        });
        for _ in 0..self.repeats {
            for (start, world, is_segment, times) in &mut sides {
                for (unit, room) in ROOMS.into_iter().enumerate() {
                    let [x, z] = building.middle(room);
                    let shot = Emit::new(SoundId::named("gunshot")).at(vector([x, z]));
                    let end = vector([x + FLIGHT, z + 3.0 * unit as f32]);
                    let shot = if *is_segment { shot.along_to(end) } else { shot };
                    world.clone_from(start);
                    // A quiet noise in a corner has the index made again.
                    world.step(&[Emit::new(SoundId::named("roll")).at(vector([1.0; 2])).into()]);
                    times.time(unit, || world.step(&[shot.into()]).len());
                }
            }
        }
        let [point, segment, fine] = sides.map(|side| side.3.mean());
        let rows = [
            ("a gunshot along a segment, over one at a point", segment, Goal::AtMost(3.0, 1.5)),
            ("one at a point with cells of 0.25 m, over 0.5 m", fine, Goal::AtMost(10.0, 5.0)),
        ];
        for (work, ours, goal) in rows {
            self.targets.ratio(work, [ours, point].map(duration), Some(ours / point), goal);
        }
    }
}
