//! A building of two storeys, and walks through it by a plain search that shares nothing with the
//! engine's.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use earwitness::{Cell, Door, Floor, Level, LevelPlan, Link, Material, MaterialId, Scalar};

use crate::dice::Dice;

const FLOOR: u8 = 0;
const WALL: u8 = 1;
/// The least cells across a room, and across one that may be left whole.
const SMALLEST_ROOM: u32 = 3;
const LARGEST_ROOM: u32 = 9;

pub(crate) struct Building {
    pub(crate) level: Level,
}

/// The inside of a room: its first column and row, and those past its last.
type Room = [[u32; 2]; 2];

struct Storey<'a> {
    dice: &'a mut Dice,
    columns: u32,
    floor: u32,
    cells: Vec<u8>,
    doorways: Vec<Cell>,
    table: u8,
}

impl Building {
    /// 24 to 40 m by 16 to 26 m, with one or two flights of stairs. Four doorways in five have a door,
    /// of which three in four are shut and one in twenty is locked.
    pub(crate) fn new(dice: &mut Dice) -> Self {
        let mut plan = LevelPlan::default();
        plan.columns = 24 + dice.below(17);
        plan.rows = 16 + dice.below(11);
        let mut table = Material::solid("table");
        table.height = Some(Scalar::ratio(9, 10));
        let table = plan.add_material(table);
        for floor in 0..2 {
            let cells = vec![WALL; (plan.columns * plan.rows) as usize];
            let mut storey =
                Storey { dice, columns: plan.columns, floor, cells, doorways: Vec::new(), table };
            storey.divide([[1, 1], [plan.columns - 1, plan.rows - 1]]);
            let Storey { cells, doorways, .. } = storey;
            let mut drawn = Floor::new(cells);
            drawn.elevation = Scalar::from_int(3 * floor as i32);
            plan.floors.push(drawn);
            for cell in doorways {
                let mut door =
                    Door::new(format!("door {}", plan.doors.len()), vec![cell], MaterialId::WALL);
                door.open = dice.one_in(4);
                door.locked = dice.one_in(20);
                plan.doors.extend((!dice.one_in(5)).then_some(door));
            }
        }
        let bare = Self { level: Level::new(plan.clone()).expect("the rooms are valid") };
        for index in 0..=dice.below(2) {
            let is_clear =
                |cell: Cell| bare.level.is_walkable(cell) && bare.level.door_in(cell).is_none();
            let along = |foot: Cell, step| Cell { column: foot.column + step, ..foot };
            let fits = |&foot: &Cell| {
                (0..=3).all(|step| {
                    is_clear(along(foot, step)) && is_clear(along(foot, step).on_floor(1))
                })
            };
            let feet: Vec<_> = bare.cells().filter(|cell| cell.floor == 0).filter(fits).collect();
            let foot = *dice.any(&feet).expect("rooms overlap somewhere");
            plan.links.push(Link::new(format!("stairs {index}"), foot, along(foot, 3).on_floor(1)));
        }
        Self { level: Level::new(plan).expect("the stairs are valid") }
    }

    /// Every cell of every room.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let LevelPlan { columns, rows, .. } = *self.level.plan();
        let all = (0..2 * rows * columns)
            .map(move |n| Cell::new(n % columns, n / columns % rows).on_floor(n / columns / rows));
        all.filter(|&cell| self.is_in_room(cell))
    }

    pub(super) fn is_in_room(&self, cell: Cell) -> bool {
        self.level.is_walkable(cell) && self.level.door_in(cell).is_none()
    }

    pub(crate) fn any_cell(&self, dice: &mut Dice) -> Cell {
        *dice.any(&self.cells().collect::<Vec<_>>()).expect("there are rooms")
    }

    /// For each cell that can be walked to with no key: the centimetres, and the cell before it.
    pub(super) fn walks_from(&self, start: Cell) -> BTreeMap<Cell, (u32, Cell)> {
        let mut walks = BTreeMap::new();
        let mut open = BinaryHeap::from([Reverse((0, start, start))]);
        while let Some(Reverse((length, cell, before))) = open.pop() {
            if walks.contains_key(&cell) {
                continue;
            }
            walks.insert(cell, (length, before));
            for next in self.steps_from(cell) {
                let step = self.level.centre(cell).distance(self.level.centre(next)).to_f64();
                open.push(Reverse((length + (step * 100.0).round() as u32, next, cell)));
            }
        }
        walks
    }

    fn steps_from(&self, cell: Cell) -> Vec<Cell> {
        let at = |x: i32, z: i32| Cell {
            column: cell.column.wrapping_add_signed(x),
            row: cell.row.wrapping_add_signed(z),
            ..cell
        };
        let is_open = |cell| {
            self.level.is_walkable(cell) || self.level.door_in(cell).is_some_and(|it| !it.locked)
        };
        let mut steps = Vec::new();
        for (x, z) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            steps.extend(is_open(at(x, z)).then(|| at(x, z)));
            let corner = at(x - z, z + x);
            let is_clear =
                [cell, at(x, z), at(-z, x), corner].iter().all(|&it| self.is_in_room(it));
            steps.extend(is_clear.then_some(corner));
        }
        for link in &self.level.plan().links {
            steps.extend((link.from == cell).then_some(link.to));
            steps.extend((link.to == cell).then_some(link.from));
        }
        steps
    }
}

impl Storey<'_> {
    /// Splits a space into rooms, with a doorway or two in each wall.
    fn divide(&mut self, room @ [first, past]: Room) {
        let size = [0, 1].map(|axis| past[axis] - first[axis]);
        let axis = usize::from(size[1] > size[0]);
        if size[axis] <= LARGEST_ROOM {
            return self.furnish(room);
        }
        let wall = first[axis] + SMALLEST_ROOM + self.dice.below(size[axis] - 2 * SMALLEST_ROOM);
        let [mut before, mut after] = [room; 2];
        before[1][axis] = wall;
        after[0][axis] = wall + 1;
        self.divide(before);
        self.divide(after);

        let at = |across, along| if axis == 0 { [across, along] } else { [along, across] };
        let is_between_rooms = |&along: &u32| {
            [wall - 1, wall + 1].iter().all(|&side| self.get(at(side, along)) == FLOOR)
        };
        let mut gaps: Vec<_> = (first[1 - axis]..past[1 - axis]).filter(is_between_rooms).collect();
        for _ in 0..if size[1 - axis] > LARGEST_ROOM { 2 } else { 1 } {
            let Some(&along) = self.dice.any(&gaps) else { return };
            gaps.retain(|other| other.abs_diff(along) > SMALLEST_ROOM);
            let [column, row] = at(wall, along);
            self.set([column, row], FLOOR);
            self.doorways.push(Cell::new(column, row).on_floor(self.floor));
        }
    }

    /// Clears a room, and puts a table or a pillar in the middle of some.
    fn furnish(&mut self, [first, past]: Room) {
        for row in first[1]..past[1] {
            (first[0]..past[0]).for_each(|column| self.set([column, row], FLOOR));
        }
        if (0..2).all(|axis| past[axis] - first[axis] >= 5) && self.dice.one_in(2) {
            let [column, row] =
                [0, 1].map(|axis| first[axis] + 1 + self.dice.below(past[axis] - first[axis] - 3));
            let material = self.dice.pick(&[self.table, WALL]);
            (column..column + 2).for_each(|column| self.set([column, row], material));
        }
    }

    fn get(&self, [column, row]: [u32; 2]) -> u8 {
        self.cells[(row * self.columns + column) as usize]
    }

    fn set(&mut self, [column, row]: [u32; 2], material: u8) {
        self.cells[(row * self.columns + column) as usize] = material;
    }
}
