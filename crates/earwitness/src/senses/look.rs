//! What a watcher finds when it looks at a figure, and whether it feels one close by.

use core::cell::OnceCell;

use earwitness_core::{Scalar, Vec3};
use earwitness_level::View;
use earwitness_level::internal::Clearing;
use earwitness_perception::internal::{VerticalField, is_plain_view, placed_eye};
use earwitness_perception::{Appearance, Eye, Gate, Proximity, Sight, Visibility};

use super::{Posture, outline};
use crate::space::Space;

/// The cosines of a profile's cone, which are slow to take.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// At the origin, facing nowhere.
    eye: Eye,
    vertical: Option<VerticalField>,
}

impl Lens {
    /// The lens of some settings.
    pub fn new(sight: &Sight) -> Self {
        Self { eye: sight.eye(Vec3::ZERO, Vec3::ZERO), vertical: VerticalField::of(sight) }
    }

    pub(crate) fn eye(&self) -> &Eye {
        &self.eye
    }
}

/// Somebody with eyes, standing somewhere.
#[derive(Clone, Copy, Debug)]
pub struct Watcher<'a> {
    sight: &'a Sight,
    lens: &'a Lens,
    eye: Eye,
    eye_height: Scalar,
}

impl<'a> Watcher<'a> {
    /// One that stands upright. `lens` is `sight`'s, and `facing` is level, and 1 long or zero.
    #[inline]
    pub fn new(sight: &'a Sight, lens: &'a Lens, position: Vec3, facing: Vec3) -> Self {
        let eye = placed_eye(&lens.eye, position, facing);
        Self { sight, lens, eye, eye_height: sight.eye_height }
    }

    /// The watcher in a stance. `heights` gives that stance's and standing's, if they matter.
    #[inline]
    pub fn in_stance(mut self, heights: impl FnOnce() -> [Scalar; 2]) -> Self {
        if self.sight.eyes_follow_stance {
            let [height, standing] = heights();
            self.eye_height = self.sight.eye_height_in(height, standing);
        }
        self
    }

    /// Metres from its feet to its eyes.
    #[inline]
    pub(crate) fn eye_height(&self) -> Scalar {
        self.eye_height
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

    #[inline(always)]
    fn eyes(&self, space: Space<'_>) -> Vec3 {
        space.level().raised(self.eye.position(), self.eye_height)
    }

    /// The ends of its sight line to a figure: its eyes, and the figure's top.
    #[inline(always)]
    pub(crate) fn line_to(&self, space: Space<'_>, figure: &Figure) -> [Vec3; 2] {
        [self.eyes(space), figure.top(space)]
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
    /// Whether it has no width and no height to be partly hidden.
    is_point: bool,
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
            is_point: false,
            light: OnceCell::new(),
            top: OnceCell::new(),
        }
    }

    /// A point `height` metres up, which shows whatever the light: a lamp, or a patch that it lights.
    pub(crate) fn shining(feet: Vec3, height: Scalar) -> Self {
        Self { is_point: true, ..Self::still(feet, height).lit(Some(Scalar::ONE)) }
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

    #[inline(always)]
    pub(crate) fn top(&self, space: Space<'_>) -> Vec3 {
        *self.top.get_or_init(|| space.level().raised(self.feet, self.height))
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
    /// The share of it that the lines show.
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

/// One look: range, then the cone and its pitch, then the lines. The error is the gate that failed.
#[inline(always)]
pub fn look(space: Space<'_>, watcher: &Watcher<'_>, figure: &Figure) -> Result<Sighted, Gate> {
    look_across(space, None, watcher, figure)
}

/// The same, and quicker for knowing the clearing round the figure's top.
#[inline(always)]
pub(crate) fn look_across(
    space: Space<'_>,
    clearing: Option<&Clearing<'_>>,
    watcher: &Watcher<'_>,
    figure: &Figure,
) -> Result<Sighted, Gate> {
    watcher.eye.sees(figure.feet, |_, _| true)?;
    let eyes = watcher.eyes(space);
    let top = figure.top(space);
    // Side-on, the cone is already upright.
    if let Some(vertical) = &watcher.lens.vertical
        && space.level().view() == View::Top
        && !vertical.covers((top - eyes).flat().length(), figure.feet.y - eyes.y, top.y - eyes.y)
    {
        return Err(Gate::Pitch);
    }
    let width = watcher.sight.body_width;
    let shown = if width != Scalar::ZERO && !figure.is_point {
        outline::shown(space, eyes, [figure.feet, top], width)
    } else if clearing.is_some_and(|clearing| clearing.holds(eyes)) {
        Some(Scalar::ONE)
    } else {
        space.sight(eyes, top)
    };
    Ok(Sighted::through(shown.ok_or(Gate::Line)?, figure.appearance(space)))
}

/// Whether somebody at `position` senses a body close by, whichever way they face.
#[inline]
pub fn feels(space: Space<'_>, proximity: &Proximity, position: Vec3, body: Vec3) -> bool {
    position.is_within(proximity.radius, body) && space.is_unobstructed(position, body)
}
