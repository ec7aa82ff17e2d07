//! The multipliers between a sound's loudness and a noise's.

use alloc::string::String;
use alloc::vec::Vec;

use crate::{EquipmentId, Scalar, StanceId};

/// Which multipliers apply to a sound, so that a carpet need not quieten a gunshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScaledBy {
    /// The owner's speed tier.
    pub speed: bool,
    /// The owner's stance.
    pub stance: bool,
    /// What the owner wears.
    pub equipment: bool,
    /// The material under the origin.
    pub surface: bool,
}

crate::sections!(ScaledBy { 1 speed, 2 stance, 3 equipment, 4 surface });

impl ScaledBy {
    /// All four.
    pub const ALL: Self = Self { speed: true, stance: true, equipment: true, surface: true };
    /// None.
    pub const NONE: Self = Self { speed: false, stance: false, equipment: false, surface: false };
}

impl Default for ScaledBy {
    fn default() -> Self {
        Self::ALL
    }
}

/// The numbers whose product is a noise's loudness. One that does not apply is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Factors {
    /// The sound's own loudness.
    pub sound: Scalar,
    /// The owner's speed tier.
    pub speed: Scalar,
    /// The owner's stance.
    pub stance: Scalar,
    /// The product of what the owner wears.
    pub equipment: Scalar,
    /// The material under the origin.
    pub surface: Scalar,
    /// The scale that the command gave, such as the height of a fall.
    pub scale: Scalar,
}

crate::sections!(Factors { 1 sound, 2 speed, 3 stance, 4 equipment, 5 surface, 6 scale });

impl Default for Factors {
    fn default() -> Self {
        let one = Scalar::ONE;
        Self { sound: one, speed: one, stance: one, equipment: one, surface: one, scale: one }
    }
}

impl Factors {
    /// Their product.
    pub fn loudness(&self) -> Scalar {
        self.sound * self.speed * self.stance * self.equipment * self.surface * self.scale
    }
}

/// A band of ground speeds with one loudness. Steps, unlike a curve, are something a player can learn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpeedTier {
    /// The speed at which the tier begins, in metres a second.
    pub from: Scalar,
    /// The loudness multiplier: 0 to 100.
    pub factor: Scalar,
}

crate::sections!(SpeedTier { 1 from, 2 factor });

impl SpeedTier {
    /// Creep, walk, run and sprint. The rules have no tiers unless they are given these or others.
    pub const STANDARD: &[Self] = &[
        Self::new(Scalar::ZERO, Scalar::HALF),
        Self::new(Scalar::ONE, Scalar::ONE),
        Self::new(Scalar::from_int(3), Scalar::ratio(3, 2)),
        Self::new(Scalar::from_int(6), Scalar::from_int(2)),
    ];

    /// A tier that begins at a speed.
    pub const fn new(from: Scalar, factor: Scalar) -> Self {
        Self { from, factor }
    }
}

/// A way of holding the body.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stance {
    /// Its name, from which its id derives.
    pub name: String,
    /// The loudness multiplier: 0 to 100, default 1.
    pub loudness: Scalar,
    /// The height that a watcher looks at, in metres above the feet. Default 1.6.
    pub height: Scalar,
    /// The multiplier on a watcher's meter: 0 to 100, default 1.
    pub visibility: Scalar,
}

crate::sections!(Stance { 1 name, 2 loudness, 3 height, 4 visibility });

impl Stance {
    /// A stance that is like standing until it is changed.
    pub fn new(name: &str) -> Self {
        let one = Scalar::ONE;
        Self { name: name.into(), loudness: one, height: Scalar::ratio(16, 10), visibility: one }
    }

    /// Its id.
    pub fn id(&self) -> StanceId {
        StanceId::named(&self.name)
    }

    /// `standing`, `crouching` and `prone`.
    pub fn built_in() -> Vec<Self> {
        let row = |name: &str, tenths: [i32; 3]| {
            let [loudness, height, visibility] = tenths.map(|tenths| Scalar::ratio(tenths, 10));
            Self { name: name.into(), loudness, height, visibility }
        };
        alloc::vec![Self::new("standing"), row("crouching", [3, 8, 6]), row("prone", [5, 3, 3])]
    }
}

impl Default for Stance {
    fn default() -> Self {
        Self::new("")
    }
}

/// Something worn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Equipment {
    /// Its name, from which its id derives.
    pub name: String,
    /// The loudness multiplier: 0 to 100, default 1.
    pub loudness: Scalar,
    /// The share of the wearer that it hides, as camouflage does: 0 (the default) to 1.
    pub concealment: Scalar,
}

crate::sections!(Equipment { 1 name, 2 loudness, 3 concealment });

impl Equipment {
    /// Equipment that does nothing until it is changed.
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), loudness: Scalar::ONE, concealment: Scalar::ZERO }
    }

    /// Its id.
    pub fn id(&self) -> EquipmentId {
        EquipmentId::named(&self.name)
    }

    /// `soft_boots`, `armour` and `camouflage`.
    pub fn built_in() -> Vec<Self> {
        alloc::vec![
            Self { loudness: Scalar::ratio(6, 10), ..Self::new("soft_boots") },
            Self { loudness: Scalar::ratio(15, 10), ..Self::new("armour") },
            Self { concealment: Scalar::HALF, ..Self::new("camouflage") },
        ]
    }
}

impl Default for Equipment {
    fn default() -> Self {
        Self::new("")
    }
}
