//! Seeded levels with lossy walls, doors, floors and links, at odd scales and origins.

use earwitness_core::{Random, Scalar, Vec3};
use earwitness_level::{Cell, Door, Floor, Level, Link};

use crate::{at_height, number, plan};

pub(crate) struct Dice(Random);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Random::new(seed, [0, 0]))
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        self.0.below(bound)
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// A level with up to `side` columns and `area` cells on each of up to three floors.
    pub(crate) fn level(&mut self, side: u32, area: u32) -> Level {
        let mut plan = plan(&[&["."]]);
        plan.columns = 2 + self.below(side - 1);
        plan.rows = 2 + self.below((area / plan.columns).clamp(2, side) - 1);
        plan.cell = number(self.pick(&[1.0, 1.0, 0.1, 0.7, 2.5]));
        plan.origin = self.pick(&[Vec3::ZERO, at_height(-3.3, 1.7, 250.1)]);
        let walls = self.pick(&[&[1][..], &[1, 4], &[1, 1, 2], &[1, 1, 2, 3, 4, 5, 6, 8]]);
        let (percent, floors) = (self.pick(&[2, 10, 25, 40]), self.pick(&[1, 1, 2, 3]));
        plan.floors.clear();
        for index in 0..floors {
            let cell = |_| if self.below(100) < percent { self.pick(walls) } else { 0 };
            let mut floor = Floor::new((0..plan.columns * plan.rows).map(cell).collect());
            floor.elevation = number(2.7) * Scalar::from(index as i32);
            floor.sound_loss = self.pick(&[None, Some(number(10.0)), Some(number(0.5))]);
            plan.floors.push(floor);
        }
        let size = Cell::new(plan.columns, plan.rows).on_floor(floors);
        for index in 0..self.below(4) {
            let mut link =
                Link::new(format!("{index}"), self.cell_below(size), self.cell_below(size));
            link.sound_loss = self.pick(&[None, Some(Scalar::ZERO), Some(number(2.0))]);
            link.walkable = self.below(4) > 0;
            plan.links.extend((link.from != link.to).then_some(link));
        }
        for index in 0..6 {
            let cell = self.cell_below(size);
            let drawn = plan.floors[cell.floor as usize].cells
                [(cell.row * plan.columns + cell.column) as usize];
            if drawn == 0 && plan.doors.iter().all(|door| door.cells != [cell]) {
                let material = plan.materials[usize::from(self.pick(walls))].id();
                let mut door = Door::new(format!("{index}"), vec![cell], material);
                door.open = true;
                plan.doors.push(door);
            }
        }
        Level::new(plan).unwrap()
    }

    fn cell_below(&mut self, size: Cell) -> Cell {
        Cell::new(self.below(size.column), self.below(size.row)).on_floor(self.below(size.floor))
    }

    pub(crate) fn cell(&mut self, level: &Level) -> Cell {
        let plan = level.plan();
        self.cell_below(Cell::new(plan.columns, plan.rows).on_floor(plan.floors.len() as u32))
    }

    /// Any point of a cell, and often one on or a hair from its centre, an edge or a corner.
    pub(crate) fn point(&mut self, level: &Level) -> Vec3 {
        let cell = self.cell(level);
        let mut offset = || {
            let anywhere = self.0.fraction() - Scalar::HALF;
            let [edge, hair] = [number(0.5), number(0.49998)];
            self.pick(&[anywhere, anywhere, Scalar::ZERO, Scalar::ZERO, -edge, edge, -hair, hair])
        };
        let offset = Vec3::ground(offset(), offset()) * level.plan().cell;
        level.centre(cell) + offset + at_height(0.0, self.pick(&[0.0, 0.0, 0.5, 1.7]), 0.0)
    }

    /// A point inside a cell, clear of its edges.
    pub(crate) fn point_in(&mut self, level: &Level, cell: Cell) -> Vec3 {
        let spread = number(self.pick(&[0.0, 0.98])) * level.plan().cell;
        let mut offset = || (self.0.fraction() - Scalar::HALF) * spread;
        level.centre(cell) + Vec3::ground(offset(), offset())
    }
}
