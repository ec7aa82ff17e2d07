//! How brightly a point is lit.

use earwitness_core::{LampId, Scalar, Vec3};

use crate::{Lamp, LampPose, Level};

/// Lamps and bodies are mostly given on the ground plan. Shadows are cast between at least these
/// heights, or a kerb would darken the whole street behind it.
const LAMP_HEIGHT: Scalar = Scalar::from_int(2);
const BODY_HEIGHT: Scalar = Scalar::ONE;

/// What would be slow to work out of a lamp for each point.
pub(crate) struct Beam {
    id: LampId,
    pub(crate) planned: LampPose,
    /// The cosine of half its cone.
    edge: Scalar,
}

impl Beam {
    pub(crate) fn of(lamp: &Lamp) -> Self {
        Self {
            id: lamp.id(),
            planned: LampPose::new(lamp.at, lamp.facing),
            edge: (lamp.cone_degrees * Scalar::HALF).cos_degrees(),
        }
    }

    /// The lamp's own place is in it, so whoever carries a torch is lit by it.
    fn covers(&self, pose: &LampPose, point: Vec3) -> bool {
        let offset = (point - pose.at).flat();
        self.edge == -Scalar::ONE
            || pose.facing == Vec3::ZERO
            || (self.edge * offset.length()).is_within(pose.facing.dot(offset))
    }
}

impl Level {
    /// The light at a point, from 0 to 1: its material's or the ambient light, plus
    /// `brightness x (1 - distance / radius)` for each lit lamp that has it in its beam and is not
    /// shaded from it.
    ///
    /// In a top view, the shadow is the one that falls at least a metre above the floor.
    pub fn light_at(&self, point: Vec3) -> Scalar {
        self.light_without(None, point)
    }

    pub(crate) fn light_from(&self, lamp: LampId, point: Vec3) -> Scalar {
        let Some((&index, pose)) = self.catalogue.lamps.get(lamp).zip(self.lamp_pose(lamp)) else {
            return Scalar::ZERO;
        };
        let own = self.cast_by(index, &pose, point);
        if own == Scalar::ZERO {
            return own;
        }
        own.min(Scalar::ONE - self.light_without(Some(lamp), point))
    }

    pub(crate) fn lamp_source(&self, at: Vec3) -> Vec3 {
        match &self.mesh {
            Some(mesh) => mesh.lamp_source(at, LAMP_HEIGHT),
            None => self.grid.raised_to_at_least(LAMP_HEIGHT, at),
        }
    }

    #[inline]
    fn light_without(&self, left_out: Option<LampId>, point: Vec3) -> Scalar {
        let catalogue = &*self.catalogue;
        if catalogue.is_fully_lit {
            return Scalar::ONE;
        }
        let material = match self.mesh {
            Some(_) => Some(self.surface_at(point)),
            None => self.cell_at(point).and_then(|cell| self.material_in(cell)),
        };
        let material = material.unwrap_or(catalogue.floor());
        let mut light = material.light.unwrap_or(catalogue.plan.ambient_light);
        let mut add = |index: usize, pose: &LampPose| {
            let id = catalogue.beams[index].id;
            let is_lit = catalogue.plan.lamps[index].on != self.changes.is_switched(id);
            if light < Scalar::ONE && is_lit && left_out != Some(id) {
                light += self.cast_by(index, pose, point);
            }
        };
        let west = point.x - catalogue.widest_lamp;
        let east = point.x + catalogue.widest_lamp;
        for &(_, index) in catalogue.lamps_by_x.between(west, east) {
            let beam = &catalogue.beams[index];
            if !self.changes.is_moved(beam.id) {
                add(index, &beam.planned);
            }
        }
        for (id, pose) in self.changes.moved_lamps().filter(|it| (west..=east).contains(&it.1.at.x))
        {
            add(*catalogue.lamps.get(id).expect("only known lamps are moved"), &pose);
        }
        light.clamp_unit()
    }

    /// What one lamp would add at a point if it were lit.
    #[inline]
    fn cast_by(&self, index: usize, pose: &LampPose, point: Vec3) -> Scalar {
        let lamp = &self.catalogue.plan.lamps[index];
        if !pose.at.is_within(lamp.radius, point)
            || !self.catalogue.beams[index].covers(pose, point)
            || !self.shines(pose.at, point)
        {
            return Scalar::ZERO;
        }
        lamp.brightness * (Scalar::ONE - pose.at.distance(point) / lamp.radius).clamp_unit()
    }

    fn shines(&self, lamp: Vec3, point: Vec3) -> bool {
        let lamp = self.lamp_source(lamp);
        match &self.mesh {
            Some(mesh) => mesh.lets_light_through(lamp, mesh.off_the_ground(point, BODY_HEIGHT)),
            None => {
                self.grid.lets_light_through(lamp, self.grid.raised_to_at_least(BODY_HEIGHT, point))
            }
        }
    }
}
