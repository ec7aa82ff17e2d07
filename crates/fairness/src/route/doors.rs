//! The doors that the actor holds open.
//!
//! It opens a door as it sets out on a step through it, and shuts it on the tick after it is clear.
//! So what a step is judged in follows from the step alone, and the recording holds again after it.

use earwitness::internal::Nav;
use earwitness::{Door, DoorId, KeyId, Level, Vec3};

/// The doors that a step or a place needs open.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Doorways([Option<DoorId>; 2]);

impl Doorways {
    pub(super) fn at(level: &Level, point: Vec3) -> Self {
        door_at(level, point).into_iter().collect()
    }

    pub(super) fn between(level: &Level, from: Vec3, to: Vec3) -> Self {
        let across =
            (level.is_mesh() || from.y == to.y).then(|| Nav::of(level).door_across(from, to));
        let across = across.flatten();
        [door_at(level, from), door_at(level, to), across].into_iter().flatten().collect()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = DoorId> {
        self.0.into_iter().flatten()
    }

    pub(super) fn is_empty(self) -> bool {
        self.0[0].is_none()
    }

    pub(super) fn contains(self, door: DoorId) -> bool {
        self.0.contains(&Some(door))
    }
}

/// Keeps the first two that differ.
impl FromIterator<DoorId> for Doorways {
    fn from_iter<I: IntoIterator<Item = DoorId>>(doors: I) -> Self {
        let mut doors = doors.into_iter();
        let first = doors.next();
        Self([first, doors.find(|&door| Some(door) != first)])
    }
}

/// Which doors the actor opens.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access<'a> {
    None,
    /// Those that are unlocked, or that one of these keys fits.
    Keys(&'a [KeyId]),
    /// Even the locked ones, to find out which are in the way.
    All,
}

impl Access<'_> {
    /// Whether a door is shut, and the actor can open it.
    pub(super) fn opens(self, level: &Level, id: DoorId) -> bool {
        let may_open = |door| match self {
            Self::None => false,
            Self::Keys(keys) => level.can_open(door, keys),
            Self::All => true,
        };
        level.is_open(id) == Some(false) && level.door(id).is_some_and(may_open)
    }
}

fn door_at(level: &Level, point: Vec3) -> Option<DoorId> {
    level.door_in(level.cell_at(point)?).map(Door::id)
}

/// The shut door that somebody at a point would be inside, if any.
pub(super) fn shut_door_at(level: &Level, point: Vec3) -> Option<DoorId> {
    let door = door_at(level, point).filter(|&door| level.is_open(door) == Some(false))?;
    let is_stuck = !level.can_walk_straight(point, point) && !Nav::of(level).is_on_stairs(point);
    is_stuck.then_some(door)
}

pub(crate) fn with_all_doors(level: &Level, open: bool) -> Level {
    let mut changed = level.clone();
    for door in &level.plan().doors {
        changed.set_door(door.id(), open);
    }
    changed
}
