//! The named things that a plan places on its floors.

use alloc::string::String;
use alloc::vec::Vec;

use earwitness_core::{
    DoorId, HidingPlaceId, KeyId, LampId, MaterialId, PatrolId, Scalar, Vec3, sections,
};

use crate::Cell;

pub(crate) const WHOLE_TURN: Scalar = Scalar::from_int(360);

/// A straight way between two cells, in both directions: stairs, a vent or a shaft.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// Its name.
    pub name: String,
    /// One end.
    pub from: Cell,
    /// The other end.
    pub to: Cell,
    /// Whether a hunter can take it. Default true.
    pub walkable: bool,
    /// Whether its upper cell is a hole in the floor, which straight lines pass. Default true.
    pub sight: bool,
    /// Extra metres for a sound that takes it, from 0 (the default) to 10,000. `None` lets none
    /// through.
    pub sound_loss: Option<Scalar>,
}

sections!(Link { 1 name, 2 from, 3 to, 4 walkable, 5 sight, 6 sound_loss });

impl Default for Link {
    fn default() -> Self {
        Self::new("", Cell::default(), Cell::default())
    }
}

impl Link {
    /// Open stairs.
    pub fn new(name: impl Into<String>, from: Cell, to: Cell) -> Self {
        let sound_loss = Some(Scalar::ZERO);
        Self { name: name.into(), from, to, walkable: true, sight: true, sound_loss }
    }
}

/// Cells that are one material when closed, and what the map says when open. In a mesh it has no
/// cells: its [parts](crate::MeshPart::door) name it, and are gone while it is open.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Door {
    /// Its name, which gives its id.
    pub name: String,
    /// The cells that it covers. No other door may cover them.
    pub cells: Vec<Cell>,
    /// What they are when it is closed. Default `wall`.
    pub material: MaterialId,
    /// Whether it starts open. Default false.
    pub open: bool,
    /// Whether it starts locked. Nobody without its key opens a locked door, and it stays locked
    /// behind those who have one. Default false.
    pub locked: bool,
    /// Its key, if that is not the one with the door's own name.
    pub key: Option<KeyId>,
}

sections!(Door { 1 name, 2 cells, 3 material, 4 open, 5 locked, 6 key });

impl Default for Door {
    fn default() -> Self {
        Self::new("", Vec::new(), MaterialId::WALL)
    }
}

impl Door {
    /// A closed door.
    pub fn new(name: impl Into<String>, cells: Vec<Cell>, material: MaterialId) -> Self {
        Self { name: name.into(), cells, material, open: false, locked: false, key: None }
    }

    /// The id of its name.
    pub fn id(&self) -> DoorId {
        DoorId::named(&self.name)
    }

    /// The key that opens it while it is locked.
    pub fn key(&self) -> KeyId {
        self.key.unwrap_or_else(|| KeyId::named(&self.name))
    }
}

/// A locker, a wardrobe or the like. Somebody inside is neither seen nor felt until it is opened.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct HidingPlace {
    /// Its name, which gives its id.
    pub name: String,
    /// Where one stands to get in or out: on the map, and not in a wall.
    pub at: Vec3,
}

sections!(HidingPlace { 1 name, 2 at });

impl HidingPlace {
    /// A hiding place from its parts.
    pub fn new(name: impl Into<String>, at: Vec3) -> Self {
        Self { name: name.into(), at }
    }

    /// The id of its name.
    pub fn id(&self) -> HidingPlaceId {
        HidingPlaceId::named(&self.name)
    }
}

/// A light that fades in a straight line to nothing at its radius. Walls shade it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lamp {
    /// Its name, which gives its id.
    pub name: String,
    /// Where it is. In a top view it casts its shadows from at least 2 metres up, so a lamp given
    /// on the ground plan shines over low cover.
    pub at: Vec3,
    /// How far it shines, above 0 and up to 10,000 metres. Default 8.
    pub radius: Scalar,
    /// The light that it adds at its centre, from 0 to 100, where 1 (the default) is fully lit.
    pub brightness: Scalar,
    /// Whether it starts lit. Default true.
    pub on: bool,
    /// The way that it points at the start, of any length. With zero, the default, it shines all round.
    pub facing: Vec3,
    /// The width of its beam on the ground plan: above 0, and up to 360 (the default).
    pub cone_degrees: Scalar,
}

sections!(Lamp { 1 name, 2 at, 3 radius, 4 brightness, 5 on, 6 facing, 7 cone_degrees });

impl Default for Lamp {
    fn default() -> Self {
        Self::new("", Vec3::ZERO)
    }
}

impl Lamp {
    /// A lit lamp.
    pub fn new(name: impl Into<String>, at: Vec3) -> Self {
        Self {
            name: name.into(),
            at,
            radius: Scalar::from_int(8),
            brightness: Scalar::ONE,
            on: true,
            facing: Vec3::ZERO,
            cone_degrees: WHOLE_TURN,
        }
    }

    /// The id of its name.
    pub fn id(&self) -> LampId {
        LampId::named(&self.name)
    }
}

/// Where a lamp is now, and the way that it points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LampPose {
    /// Where it is.
    pub at: Vec3,
    /// Level, and 1 long or zero.
    pub facing: Vec3,
}

sections!(LampPose { 1 at, 2 facing });

impl LampPose {
    /// `facing` may be of any length.
    pub fn new(at: Vec3, facing: Vec3) -> Self {
        Self { at, facing: facing.flat().normalized() }
    }
}

/// A round that a hunter walks while it is idle.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Patrol {
    /// Its name, which gives its id.
    pub name: String,
    /// From 1 to 4,096 stops, in order.
    pub stops: Vec<Stop>,
    /// Whether it turns back at the last stop. By default it goes on to the first.
    pub back_and_forth: bool,
}

sections!(Patrol { 1 name, 2 stops, 3 back_and_forth });

impl Patrol {
    /// A loop.
    pub fn new(name: impl Into<String>, stops: Vec<Stop>) -> Self {
        Self { name: name.into(), stops, back_and_forth: false }
    }

    /// The id of its name.
    pub fn id(&self) -> PatrolId {
        PatrolId::named(&self.name)
    }
}

/// A place on a patrol.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stop {
    /// Where it is: on the map, and not in a wall.
    pub at: Vec3,
    /// How long to stand there, up to a day.
    pub wait_seconds: Scalar,
    /// The way to look while waiting. Zero keeps the way that the hunter came.
    pub facing: Vec3,
}

sections!(Stop { 1 at, 2 wait_seconds, 3 facing });

impl Stop {
    /// A stop with no wait.
    pub fn new(at: Vec3) -> Self {
        Self { at, ..Self::default() }
    }
}
