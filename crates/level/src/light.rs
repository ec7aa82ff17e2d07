//! How brightly a point is lit.

use earwitness_core::{Scalar, Vec3};

use crate::Level;

/// Lamps and bodies are mostly given on the ground plan. Shadows are cast between at least these
/// heights, or a kerb would darken the whole street behind it.
const LAMP_HEIGHT: Scalar = Scalar::from_int(2);
const BODY_HEIGHT: Scalar = Scalar::ONE;

impl Level {
    /// The light at a point, from 0 to 1: its material's or the ambient light, plus
    /// `brightness x (1 - distance / radius)` for each lit lamp that is not shaded from it.
    ///
    /// In a top view, the shadow is the one that falls at least a metre above the floor.
    pub fn light_at(&self, point: Vec3) -> Scalar {
        let catalogue = &*self.catalogue;
        if catalogue.is_fully_lit {
            return Scalar::ONE;
        }
        let material = self.cell_at(point).and_then(|cell| self.material_in(cell));
        let material = material.unwrap_or(catalogue.floor());
        let mut light = material.light.unwrap_or(catalogue.plan.ambient_light);
        let west = point.x - catalogue.widest_lamp;
        let east = point.x + catalogue.widest_lamp;
        for &(_, index) in catalogue.lamps_by_x.between(west, east) {
            let lamp = &catalogue.plan.lamps[index];
            if light < Scalar::ONE
                && lamp.at.is_within(lamp.radius, point)
                && lamp.on != self.changes.is_switched(|| lamp.id())
                && self.shines(lamp.at, point)
            {
                let share = Scalar::ONE - lamp.at.distance(point) / lamp.radius;
                light += lamp.brightness * share.clamp_unit();
            }
        }
        light.clamp_unit()
    }

    fn shines(&self, lamp: Vec3, point: Vec3) -> bool {
        let lamp = self.grid.raised_to_at_least(LAMP_HEIGHT, lamp);
        self.grid.lets_light_through(lamp, self.grid.raised_to_at_least(BODY_HEIGHT, point))
    }
}
