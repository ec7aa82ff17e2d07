//! A material, with a property for each key.

use godot::prelude::*;

use super::Row;

/// What a surface or a wall is made of.
///
/// List it in the world's `materials`. Then give a node the metadata `earwitness_material`, or a tile that custom data, with this material's name.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub(crate) struct EarwitnessMaterial {
    /// What nodes and tiles call it.
    #[export]
    material_name: StringName,
    /// The factor on the loudness of a noise made on it, such as 0.3 for carpet or 2 for gravel.
    #[export(range = (0.0, 4.0, 0.01, or_greater))]
    #[init(val = 1.0)]
    loudness: f64,
    /// Whether it stops bodies and blows. In 3D, a material that stops nothing is a covering, which blocks as a wall does.
    #[export]
    solid: bool,
    /// Whether it stops sight. Glass is solid and not opaque.
    #[export]
    opaque: bool,
    /// The share of a target that each metre of it hides, as foliage does.
    #[export(range = (0.0, 1.0, 0.01, or_greater))]
    concealment: f64,
    /// Extra metres for each metre that a sound crosses. With -1 it lets none through.
    #[export(range = (-1.0, 100.0, 0.1, or_greater))]
    sound_loss: f64,
    /// In 2D, the metres up to which it blocks or conceals. With 0 that is all the way up.
    #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "m"))]
    height: f64,
    /// The light on it before lamps, from 0 to 1. With -1 it is the world's.
    #[export(range = (-1.0, 1.0, 0.01))]
    #[init(val = -1.0)]
    light: f64,
    /// Whether a hunter can climb it in a side view.
    #[export]
    ladder: bool,
    base: Base<Resource>,
}

impl EarwitnessMaterial {
    pub(crate) fn row(&self) -> Row {
        let Self { loudness, solid, concealment, ladder, .. } = self;
        let or_none = |is_given: bool, number: f64| {
            if is_given { format!("{number:?}") } else { "'none'".to_owned() }
        };
        let sight = match (self.opaque, self.concealment > 0.0) {
            (true, _) => "opaque",
            (_, true) => "concealing",
            _ => "clear",
        };
        let keys = format!(
            "loudness = {loudness:?}\nsolid = {solid}\nsight = '{sight}'\nconcealment = {concealment:?}\nladder = {ladder}\n\
            sound_loss = {}\nheight = {}\nlight = {}\n",
            or_none(self.sound_loss >= 0.0, self.sound_loss),
            or_none(self.height > 0.0, self.height),
            or_none(self.light >= 0.0, self.light),
        );
        Row::new("materials", &self.material_name, &self.base(), keys)
    }
}
