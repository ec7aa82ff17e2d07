//! What a watcher finds when it looks at a figure, and whether it feels one close by.

use core::cell::OnceCell;

use earwitness_core::{Scalar, Vec3};
use earwitness_perception::internal::{is_plain_view, placed_eye};
use earwitness_perception::{Appearance, Eye, Gate, Proximity, Sight, Visibility};

use super::Posture;
use crate::space::Space;

/// Somebody with eyes, standing somewhere.
#[derive(Clone, Copy, Debug)]
pub struct Watcher<'a> {
    sight: &'a Sight,
    eye: Eye,
}

impl<'a> Watcher<'a> {
    /// `eye` is any of `sight`'s, which saves a cosine. `facing` is level, and 1 long or zero.
    #[inline]
    pub fn new(sight: &'a Sight, eye: &Eye, position: Vec3, facing: Vec3) -> Self {
        Self { sight, eye: placed_eye(eye, position, facing) }
    }

    /// The factors on its meter for what it has seen.
    #[inline]
    pub fn visibility(&self, seen: &Appearance) -> Visibility {
        self.sight.visibility(&self.eye, seen)
    }

    /// Whether what it has seen is sure to leave a full meter as it is. Far cheaper than the factors.
    #[inline]
    pub(crate) fn has_plain_view(&self, seen: &Appearance) -> bool {
        is_plain_view(self.sight, self.eye.position(), seen)
    }

    /// The ends of its sight line to a figure: its eyes, and the figure's top.
    #[inline]
    pub(crate) fn line_to(&self, space: Space<'_>, figure: &Figure) -> [Vec3; 2] {
        let level = space.level();
        let top = figure.top.get_or_init(|| level.raised(figure.feet, figure.height));
        [level.raised(self.eye.position(), self.sight.eye_height), *top]
    }
}

/// Somebody or something to look at, in one space as it is now.
#[derive(Clone, Debug)]
pub struct Figure {
    feet: Vec3,
    height: Scalar,
    speed: Scalar,
    stance: Scalar,
    exposure: Scalar,
    /// Worked out when first needed: light can cost a ray for each lamp, and a height can cost one.
    light: OnceCell<Scalar>,
    top: OnceCell<Vec3>,
}

impl Figure {
    /// Something `height` metres tall that keeps still and has no camouflage.
    #[inline]
    pub(crate) fn still(feet: Vec3, height: Scalar) -> Self {
        Self {
            feet,
            height,
            speed: Scalar::ZERO,
            stance: Scalar::ONE,
            exposure: Scalar::ONE,
            light: OnceCell::new(),
            top: OnceCell::new(),
        }
    }

    /// A body.
    #[inline]
    pub fn of(feet: Vec3, posture: &Posture<'_>) -> Self {
        Self {
            speed: posture.speed,
            stance: posture.stance.visibility,
            exposure: posture.gear.exposure,
            ..Self::still(feet, posture.stance.height)
        }
    }

    /// The figure, with a further share of it hidden.
    #[inline]
    pub(crate) fn concealed(self, share: Scalar) -> Self {
        Self { exposure: self.exposure * (Scalar::ONE - share), ..self }
    }

    /// The figure, in the light that the game says, if it says.
    #[inline]
    pub(crate) fn lit(self, light: Option<Scalar>) -> Self {
        Self { light: light.map(OnceCell::from).unwrap_or_default(), ..self }
    }

    #[inline]
    pub(crate) fn feet(&self) -> Vec3 {
        self.feet
    }

    /// What it shows along a clear line.
    #[inline]
    pub(crate) fn appearance(&self, space: Space<'_>) -> Appearance {
        let mut appearance = Appearance::new(self.feet);
        appearance.speed = self.speed;
        appearance.light = *self.light.get_or_init(|| space.level().light_at(self.feet));
        appearance.stance = self.stance;
        appearance.exposure = self.exposure;
        appearance
    }
}

/// A figure that has passed the three gates.
#[derive(Clone, Copy, Debug)]
pub struct Sighted {
    /// The share of it that the line shows.
    pub(crate) shown: Scalar,
    /// What it shows along that line.
    pub appearance: Appearance,
}

impl Sighted {
    /// From what a figure shows along a clear line.
    #[inline]
    pub(crate) fn through(shown: Scalar, mut appearance: Appearance) -> Self {
        appearance.exposure = appearance.exposure * shown;
        Self { shown, appearance }
    }
}

/// One look: range, then the cone, then the line. The error is the gate that failed.
#[inline(always)]
pub fn look(space: Space<'_>, watcher: &Watcher<'_>, figure: &Figure) -> Result<Sighted, Gate> {
    watcher.eye.sees(figure.feet, |_, _| true)?;
    let [eyes, top] = watcher.line_to(space, figure);
    let shown = space.sight(eyes, top).ok_or(Gate::Line)?;
    Ok(Sighted::through(shown, figure.appearance(space)))
}

/// Whether somebody at `position` senses a body close by, whichever way they face.
#[inline]
pub fn feels(space: Space<'_>, proximity: &Proximity, position: Vec3, body: Vec3) -> bool {
    position.is_within(proximity.radius, body) && space.is_unobstructed(position, body)
}
