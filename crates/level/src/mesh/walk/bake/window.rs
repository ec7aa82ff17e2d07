//! The square of columns that is being baked, and the floors that have been found in each.

use alloc::vec::Vec;

use super::shape::{Obstacle, cells_between};
use crate::mesh::gates::GateIndex;
use crate::mesh::walk::cells::{Column, middle};
use crate::mesh::walk::needs::{ALWAYS, Condition, Conditions, Need};

/// What a surface is to a walker. Of two at one height, the later kind lies on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Steep,
    Ground,
    /// Its material may not be stood on.
    Barred,
}

/// A surface, where it crosses the middle of a cell.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    pub(super) y: i32,
    pub(super) kind: Kind,
    /// The door or piece that it is part of.
    pub(super) gate: Option<GateIndex>,
    /// When the body fits here. `None` is never.
    pub(super) condition: Option<Condition>,
    /// Whether something that the trunk clears is in the way of the core, such as a low rail.
    pub(super) is_at_low_obstacle: bool,
}

impl Floor {
    pub(super) fn new(y: i32, kind: Kind, gate: Option<GateIndex>) -> Self {
        Self { y, kind, gate, condition: Some(ALWAYS), is_at_low_obstacle: false }
    }

    pub(super) fn require(&mut self, need: Need, conditions: &mut Conditions) {
        self.condition = self.condition.and_then(|so_far| conditions.with(so_far, need));
    }
}

#[derive(Default)]
pub(super) struct Window {
    first: Column,
    size: [i32; 2],
    /// Row by row. Their memory is kept from one window to the next.
    floors: Vec<Vec<Floor>>,
}

impl Window {
    pub(super) fn reset(&mut self, first: Column, last: Column) {
        self.first = first;
        self.size = [0, 1].map(|axis| (last[axis] - first[axis] + 1).max(0));
        let count = (self.size[0] * self.size[1]) as usize;
        self.floors.resize_with(count.max(self.floors.len()), Vec::new);
        self.floors[..count].iter_mut().for_each(Vec::clear);
    }

    #[inline]
    fn index(&self, column: Column) -> Option<usize> {
        let [x, z] = [0, 1].map(|axis| column[axis] - self.first[axis]);
        let is_inside = (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&z);
        is_inside.then(|| (z * self.size[0] + x) as usize)
    }

    #[inline]
    pub(super) fn at(&self, column: Column) -> &[Floor] {
        self.index(column).map_or(&[], |index| &self.floors[index])
    }

    #[inline]
    pub(super) fn at_mut(&mut self, column: Column) -> Option<&mut Vec<Floor>> {
        self.index(column).map(|index| &mut self.floors[index])
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = Column> + use<> {
        let Self { first: [x, z], size: [columns, rows], .. } = *self;
        (z..z + rows).flat_map(move |z| (x..x + columns).map(move |x| [x, z]))
    }

    /// Visits the x, z and floors of every column within `reach` of a face, and of a few more.
    pub(super) fn near(
        &mut self,
        face: &Obstacle,
        reach: i32,
        mut visit: impl FnMut(i32, i32, &mut Vec<Floor>),
    ) {
        let Self { first, size, .. } = *self;
        let inside = |cells: core::ops::RangeInclusive<i32>, axis: usize| {
            first[axis].max(*cells.start())..(first[axis] + size[axis]).min(cells.end() + 1)
        };
        let polygon = face.polygon();
        let [least, most] = face.extent(2);
        for row in inside(cells_between(least - reach, most + reach), 1) {
            let z = middle(row);
            let Some(cells) = polygon.between(2, [z - reach, z + reach]).cells_across(reach + 1)
            else {
                continue;
            };
            for cell in inside(cells, 0) {
                let index = (row - first[1]) * size[0] + cell - first[0];
                visit(middle(cell), z, &mut self.floors[index as usize]);
            }
        }
    }
}
