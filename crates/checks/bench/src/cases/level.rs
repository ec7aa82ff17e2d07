//! Loading a level, and changing one.

use earwitness::{Cell, Door, DoorId, Level, MaterialId, Random};
use earwitness_import::{Options, import_with};

use super::Bench;
use crate::map::{Map, cell};
use crate::meter::{Times, weighed};
use crate::report::{Goal, Table, duration, figure};

const TOGGLES: usize = 2_000;

impl Bench {
    pub(super) fn level(&mut self) {
        let file = self.largest_map().part([0, 0], [1024; 2]).to_file();
        let mut loading = Times::default();
        for _ in 0..self.repeats {
            loading.time(0, || {
                let read = &mut |_: &_| Ok(file.clone());
                let map = import_with("level.map".as_ref(), &Options::default(), read);
                Level::new(map.expect("the file is valid").to_plan()).expect("so is its plan")
            });
        }
        let work = "loading 1024 x 1024 from a .map file";
        self.targets.amount(work, loading.total() * 1e3, " ms", Goal::AtMost(100.0, 100.0));
        self.cells();
        self.building();
        let [plain, shared] = [false, true].map(|takes_snapshots| self.doors(takes_snapshots));
        let mut table = Table::new("Toggling a door", &["", "1024 x 1024", "64 x 64"]);
        for (name, [large, small]) in
            [("with no snapshot", plain), ("first after a snapshot", shared)]
        {
            table.add([name.into(), duration(large), duration(small)]);
        }
        table.print();
        let work = "a door on 1024 x 1024, against 64 x 64";
        let ratio = plain[0] / plain[1];
        self.targets.ratio(work, plain.map(duration), Some(ratio), Goal::AtMost(1.25, 1.1));
    }

    /// The largest level allowed. Scattered walls are the worst case for its regions.
    fn building(&self) {
        let size = if self.is_quick { [1024; 2] } else { [8192, 2048] };
        let title = format!("Building a level of {} x {}", size[0], size[1]);
        let mut table = Table::new(&title, &["scattered walls", "time", "bytes a cell"]);
        for percent in [0, 5, 25] {
            let random = &mut Random::new(10, [0, 0]);
            let map = Map::new("", size, |_| random.below(100) >= percent);
            let mut times = Times::default();
            let (_, bytes) = weighed(|| {
                let plan = map.plan();
                times.time(0, || Level::new(plan))
            });
            let each = figure(bytes as f64 / map.open.len() as f64);
            table.add([format!("{percent}%"), duration(times.total()), each]);
        }
        table.print();
    }

    /// Walls that go up and come down again, all over the map. Each reworks some regions.
    fn cells(&self) {
        let map = self.largest_map().part([0, 0], [1024; 2]);
        let random = &mut Random::new(9, [0, 0]);
        let cells = (0..TOGGLES / 2).map(|_| cell(map.random_point(random)));
        let cells: Vec<_> = cells.map(|(x, z)| Cell::new(x as u32, z as u32)).collect();
        let mut level = map.level();
        let mut times = Times::default();
        for _ in 0..self.repeats {
            times.time(0, || {
                for &cell in &cells {
                    assert!(level.set_cell(cell, MaterialId::WALL));
                    assert!(level.set_cell(cell, MaterialId::FLOOR));
                }
            });
        }
        let mut table = Table::new("Changing a cell", &["", "1024 x 1024"]);
        table.add(["floor to wall, or back".into(), duration(times.total() / TOGGLES as f64)]);
        table.print();
    }

    /// The seconds for a toggle on a large map and on a small one. A level shares its cells with its
    /// snapshots, so the first change after one costs more.
    fn doors(&self, takes_snapshots: bool) -> [f64; 2] {
        let door = DoorId::named("door");
        let mut sides = [1024, 64].map(|side| {
            let mut plan = self.largest_map().part([0, 0], [side; 2]).plan();
            let cells = vec![Cell::new(30, 30), Cell::new(31, 30)];
            plan.doors.push(Door::new("door", cells, MaterialId::named("wall")));
            (Level::new(plan).expect("the door is on the map"), Times::default())
        });
        for _ in 0..4 * self.repeats {
            for (level, times) in &mut sides {
                times.time(0, || {
                    for toggle in 0..TOGGLES {
                        let _snapshot = takes_snapshots.then(|| level.clone());
                        assert!(level.set_door(door, toggle % 2 == 0));
                    }
                });
            }
        }
        sides.map(|side| side.1.total() / TOGGLES as f64)
    }
}
