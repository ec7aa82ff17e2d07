use alloc::string::String;

use earwitness_core::{MaterialId, Scalar, sections};

/// What a cell is made of. Walking, sight and sound are set separately, so glass, curtains, grates,
/// foliage and low walls all exist.
///
/// ```
/// # use earwitness_core::Scalar;
/// # use earwitness_level::Material;
/// let mut glass = Material::solid("glass");
/// glass.opaque = false;
/// glass.sound_loss = Some(Scalar::from(8));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// Its name, which gives its id.
    pub name: String,
    /// Whether it is a physical obstacle: it stops `blocked` hearing, proximity and blur, and in a
    /// side view it is ground to stand on.
    pub solid: bool,
    /// Whether a hunter can walk through it.
    pub walkable: bool,
    /// Whether it blocks sight.
    pub opaque: bool,
    /// How high above its floor it blocks or conceals, in metres. `None` is all the way up.
    pub height: Option<Scalar>,
    /// The share of a target that is hidden for each metre of sight line through it, from 0 to 100.
    pub concealment: Scalar,
    /// Extra metres for each metre that a sound crosses, from 0 to 10,000. `None` lets none through.
    pub sound_loss: Option<Scalar>,
    /// The factor on the loudness of a noise made on it, from 0 to 100.
    pub loudness: Scalar,
    /// The light on it before lamps, from 0 to 1. `None` is the level's ambient light.
    pub light: Option<Scalar>,
    /// Whether a hunter can climb it in a side view.
    pub ladder: bool,
}

sections!(Material {
    1 name, 2 solid, 3 walkable, 4 opaque, 5 height, 6 concealment, 7 sound_loss, 8 loudness,
    9 light, 10 ladder,
});

impl Default for Material {
    fn default() -> Self {
        Self {
            name: String::new(),
            solid: false,
            walkable: true,
            opaque: false,
            height: None,
            concealment: Scalar::ZERO,
            sound_loss: Some(Scalar::ZERO),
            loudness: Scalar::ONE,
            light: None,
            ladder: false,
        }
    }
}

impl Material {
    /// Open floor.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// A wall, which blocks walking, sight and sound.
    pub fn solid(name: impl Into<String>) -> Self {
        Self { solid: true, walkable: false, opaque: true, sound_loss: None, ..Self::new(name) }
    }

    /// The id of its name.
    pub fn id(&self) -> MaterialId {
        MaterialId::named(&self.name)
    }

    /// Whether, in a side view, something can stand in the cell above it.
    pub(crate) fn supports(&self) -> bool {
        self.solid || self.ladder
    }
}
