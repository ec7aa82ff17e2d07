//! A level as rows of characters.

use std::collections::BTreeMap;

use earwitness::{Cell, Level, Material, MaterialId};
use earwitness_text::{is_unprintable, metres};

use crate::Tuning;

/// A level as it stands, one character a cell. `#` is for solid cells, and for no others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawing {
    /// The rows of each floor, lowest floor first. None for an open plain.
    pub floors: Vec<Vec<String>>,
    /// Each character that is used, with what it stands for.
    pub key: Vec<(char, String)>,
}

/// Characters for materials that have none of their own. There are more than enough for any level.
pub(crate) fn spare_marks() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Z').chain('\u{100}'..='\u{24f}')
}

/// What a detailed drawing tells apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    Wall,
    Glass,
    LowCover,
    ShutDoor,
    LockedDoor,
    OpenDoor,
}

/// The character and the words of each, in the same order.
const OBSTACLES: [(char, &str); 6] = [
    ('#', "wall"),
    ('=', "glass"),
    ('-', "low cover"),
    ('+', "shut door"),
    ('!', "locked door"),
    ('/', "open door"),
];

impl Obstacle {
    /// With the name of its door or material.
    fn in_cell(level: &Level, cell: Cell) -> Option<(Self, &str)> {
        if let Some(door) = level.door_in(cell) {
            let obstacle = match (door.open, door.locked) {
                (true, _) => Self::OpenDoor,
                (false, true) => Self::LockedDoor,
                (false, false) => Self::ShutDoor,
            };
            return Some((obstacle, &door.name));
        }
        let material = level.material_in(cell).filter(|material| material.solid)?;
        let full_height = if material.opaque { Self::Wall } else { Self::Glass };
        Some((material.height.map_or(full_height, |_| Self::LowCover), &material.name))
    }
}

/// The characters given to materials so far.
struct Marks<'a> {
    legend: &'a [(String, String)],
    /// Those that no open material may have.
    reserved: &'a [(char, &'a str)],
    given: Vec<(char, &'a Material)>,
}

impl<'a> Marks<'a> {
    /// An open material keeps its character from the file's legend, where it can.
    fn of(&mut self, material: &'a Material) -> char {
        if let Some(known) = self.given.iter().find(|known| std::ptr::eq(known.1, material)) {
            return known.0;
        }
        let is_free = |mark: &char| {
            let is_another =
                |(text, name): &(String, String)| text.starts_with(*mark) && *name != material.name;
            self.reserved.iter().all(|reserved| reserved.0 != *mark)
                && !is_unprintable(*mark)
                && !mark.is_whitespace()
                && self.given.iter().all(|known| known.0 != *mark)
                && !self.legend.iter().any(is_another)
        };
        let rows = self.legend.iter().filter(|row| row.1 == material.name);
        let own = rows.filter_map(|row| row.0.chars().next());
        let plain = (material.id() == MaterialId::FLOOR).then_some('.');
        let open = own.chain(plain).chain(spare_marks()).find(is_free).unwrap_or('?');
        let mark = if material.solid { '#' } else { open };
        self.given.push((mark, material));
        mark
    }

    fn key(self) -> impl Iterator<Item = (char, String)> {
        self.given.into_iter().map(|(mark, material)| (mark, material.name.clone()))
    }
}

impl Drawing {
    /// With `#` for every solid cell.
    pub fn of(tuning: &Tuning) -> Self {
        let Tuning { level, legend, .. } = tuning;
        let mut marks = Marks { legend, reserved: &OBSTACLES[..1], given: Vec::new() };
        let floors = draw(level, |cell| level.material_in(cell).map_or(' ', |it| marks.of(it)));
        Self { floors, key: marks.key().collect() }
    }

    /// With `#` for walls alone, and other characters for doors, glass and low cover.
    pub fn in_detail(tuning: &Tuning) -> Self {
        let Tuning { level, legend, .. } = tuning;
        let mut marks = Marks { legend, reserved: &OBSTACLES, given: Vec::new() };
        let mut obstacles = BTreeMap::<Obstacle, BTreeMap<&str, Cell>>::new();
        let floors = draw(level, |cell| match Obstacle::in_cell(level, cell) {
            Some((obstacle, name)) => {
                obstacles.entry(obstacle).or_default().insert(name, cell);
                OBSTACLES[obstacle as usize].0
            }
            None => level.material_in(cell).map_or(' ', |it| marks.of(it)),
        });
        let key = obstacles.into_iter().map(|(obstacle, names)| {
            let (mark, words) = OBSTACLES[obstacle as usize];
            let names = names.into_iter().map(|(name, cell)| {
                let height = level.material_in(cell).and_then(|material| material.height);
                let height = height.filter(|_| obstacle == Obstacle::LowCover);
                height.map_or(name.to_owned(), |height| format!("{name} ({} m)", metres(height)))
            });
            (mark, format!("{words}: {}", names.collect::<Vec<_>>().join(", ")))
        });
        Self { floors, key: key.chain(marks.key()).collect() }
    }
}

fn draw(level: &Level, mut mark_in: impl FnMut(Cell) -> char) -> Vec<Vec<String>> {
    let plan = level.plan();
    let mut floors = Vec::new();
    for floor in 0..plan.floors.len() as u32 {
        let row =
            |row| (0..plan.columns).map(|column| mark_in(Cell { floor, column, row })).collect();
        floors.push((0..plan.rows).map(row).collect());
    }
    floors
}
