//! Straight ways up.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use earwitness_core::internal::Check;
use earwitness_core::{InvalidSetting, Scalar, Vec3};

use super::MAX_CORNERS;
use super::faces::Faces;
use super::figure::{Figure, Point, scaled};
use crate::MeshPart;
use crate::limits::MAX_MESH_SPAN;

/// The most that a step rises, unless the steps are counted out.
const USUAL_RISE: Scalar = Scalar::ratio(1, 5);
const MOST_STEPS: u64 = MAX_CORNERS as u64 / 2 - 2;

/// An even slope, or with both ends at one height a gangway.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ramp {
    /// The middle of one end of its surface.
    pub from: Vec3,
    /// The middle of the other.
    pub to: Vec3,
    /// Metres from side to side.
    pub width: Scalar,
    /// Metres down from its surface, with room beneath. With `None`, the default, it is solid down
    /// to the height of its foot.
    pub thickness: Option<Scalar>,
}

impl Ramp {
    /// A solid wedge.
    pub fn new(from: Vec3, to: Vec3, width: Scalar) -> Self {
        Self { from, to, width, thickness: None }
    }

    /// Its triangles.
    ///
    /// # Errors
    ///
    /// If one end is straight above the other, or it has no width or is past a limit.
    pub fn part(&self, name: impl Into<String>) -> Result<MeshPart, InvalidSetting> {
        let flight = Flight::new(self)?;
        let surface = vec![[Scalar::ZERO; 2], [flight.length, flight.rise]];
        Ok(flight.under(surface)?.into_part(name))
    }
}

/// A straight flight. It begins with a riser at its foot, and its last tread is level with its top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stairs {
    /// The middle of one end.
    pub from: Vec3,
    /// The middle of the other.
    pub to: Vec3,
    /// Metres from side to side.
    pub width: Scalar,
    /// How many steps it has. By default, the fewest that rise no more than 0.2 m each.
    pub steps: Option<u32>,
    /// Metres down from the backs of its treads, with room beneath. With `None`, the default, it is
    /// solid down to the height of its foot.
    pub thickness: Option<Scalar>,
}

impl Stairs {
    /// A solid flight of usual steps.
    pub fn new(from: Vec3, to: Vec3, width: Scalar) -> Self {
        Self { from, to, width, ..Self::default() }
    }

    /// Its triangles.
    ///
    /// # Errors
    ///
    /// If its ends are level or one is straight above the other, or it has no width or is past a
    /// limit.
    pub fn part(&self, name: impl Into<String>) -> Result<MeshPart, InvalidSetting> {
        let Self { from, to, width, steps, thickness } = *self;
        let flight = Flight::new(&Ramp { from, to, width, thickness })?;
        let check = Check::default();
        check.that("to", flight.rise > Scalar::LENGTH_SLACK, "must be above or below `from`")?;
        let fewest = ((flight.rise - Scalar::LENGTH_SLACK) / USUAL_RISE).ceil();
        let steps = steps.unwrap_or(fewest.cast_unsigned());
        check.count("steps", steps.into(), 1, MOST_STEPS)?;
        let share =
            |whole, step: u32| scaled(whole, step.cast_signed().into(), steps.cast_signed().into());
        let mut surface = vec![[Scalar::ZERO; 2]];
        for step in 1..=steps {
            let height = share(flight.rise, step);
            surface.extend([step - 1, step].map(|edge| [share(flight.length, edge), height]));
        }
        Ok(flight.under(surface)?.into_part(name))
    }
}

/// Either, as seen from the side: along from its foot, and up.
struct Flight {
    foot: Vec3,
    length: Scalar,
    rise: Scalar,
    /// From its foot to below its top.
    run: Vec3,
    /// From its middle line to one side.
    side: Vec3,
    thickness: Option<Scalar>,
}

impl Flight {
    fn new(&Ramp { from, to, width, thickness }: &Ramp) -> Result<Self, InvalidSetting> {
        let check = Check::default();
        check.point("from", from)?;
        check.point("to", to)?;
        check.positive("width", width, MAX_MESH_SPAN)?;
        check.length("thickness", thickness.unwrap_or_default())?;
        let [foot, top] = if from.y <= to.y { [from, to] } else { [to, from] };
        let run = (top - foot).flat();
        let length = run.length();
        let problem = "is straight above or below `from`; a ladder is a link";
        check.that("to", length > Scalar::LENGTH_SLACK, problem)?;
        let side = run.normalized().across() * (width * Scalar::HALF);
        Ok(Self { foot, length, rise: top.y - foot.y, run, side, thickness })
    }

    /// The solid under a surface that goes from its foot to its top.
    fn under(&self, mut outline: Vec<Point>) -> Result<Faces, InvalidSetting> {
        let Self { length, rise, .. } = *self;
        let depth = self.thickness.unwrap_or(rise);
        outline.push([length, rise - depth]);
        // A slope's underside stops at the floor that it stands on.
        outline.push(match depth < rise {
            true => [scaled(length, depth, rise), Scalar::ZERO],
            false => [Scalar::ZERO, rise - depth],
        });
        let figure = Figure::new(&[outline])?;
        if !figure.is_empty() {
            return Ok(figure.extruded(|point| self.sides(point)));
        }
        let [foot, top] = [[Scalar::ZERO; 2], [length, rise]].map(|point| self.sides(point));
        let mut sheet = Faces::default();
        sheet.quad([foot[0], top[0], top[1], foot[1]]);
        Ok(sheet)
    }

    fn sides(&self, [along, up]: Point) -> [Vec3; 2] {
        let [x, z] = [self.run.x, self.run.z].map(|part| scaled(part, along, self.length));
        let middle = self.foot + Vec3::new(x, up, z);
        [middle + self.side, middle - self.side]
    }
}
