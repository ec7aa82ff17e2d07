//! Straight lines through a level. Each question has the same answer both ways.

use earwitness_core::{Scalar, Vec3};

use crate::grid::Clearing;
use crate::mesh::{Mesh, Start};
use crate::nav::Nav;
use crate::{Level, Material};

impl Level {
    /// The share of a target that shows along a sight line, from 0 to 1, after concealment. `None`
    /// if the line is blocked or an end is off the map.
    ///
    /// The points' heights decide whether the line clears low cover, and which floors it meets.
    #[inline]
    pub fn sight(&self, from: Vec3, to: Vec3) -> Option<Scalar> {
        match &self.mesh {
            Some(mesh) => mesh.sight(from, to),
            None => self.grid.sight(from, to),
        }
    }

    /// Where a sight line is first blocked or leaves the map, or else `to`. For drawing cones.
    #[inline]
    pub fn sight_stop(&self, from: Vec3, to: Vec3) -> Vec3 {
        match &self.mesh {
            Some(mesh) => mesh.sight_stop(from, to).0,
            None => self.grid.sight_stop(from, to),
        }
    }

    /// The opaque material that first stops a sight line. `None` if nothing does, or only a grid's
    /// floor or edge.
    pub fn blocker(&self, from: Vec3, to: Vec3) -> Option<&Material> {
        if let Some(mesh) = &self.mesh {
            return mesh
                .sight_stop(from, to)
                .1
                .map(|surface| self.material_number(surface.material));
        }
        let beyond = self.sight_stop(from, to).towards(to, self.plan().cell * Scalar::ratio(1, 64));
        let material = self.material_in(self.cell_at(beyond)?)?;
        (material.opaque && self.sight(from, to).is_none()).then_some(material)
    }

    /// Whether no `solid` cell and no floor lies between two points. An end just inside a wall
    /// counts as on its nearest face. False off the map. Nothing lies between two points on one
    /// staircase. In a mesh the points are feet, and the line is half a metre above them.
    #[inline]
    pub fn is_unobstructed(&self, from: Vec3, to: Vec3) -> bool {
        match &self.mesh {
            Some(mesh) => mesh.is_unobstructed(from, to),
            None => self.grid.is_unobstructed(from, to),
        }
    }

    /// `to`, or a point a little short of the first `solid` cell or map edge on the way there, on
    /// the floor of `from`. A start just inside a wall counts as on its nearest face; one deeper
    /// in, in the middle of a door, or off the map, goes nowhere.
    #[inline]
    pub fn stop_short_of_walls(&self, from: Vec3, to: Vec3) -> Vec3 {
        match &self.mesh {
            Some(mesh) => mesh.start_at(from).map_or(from, |it| mesh.stop_short_of_walls(&it, to)),
            None => self.grid.stop_short_of_walls(from, to),
        }
    }

    /// Whether a hunter can walk straight between two points: over one floor, touching no corner,
    /// or along a link that one of them is partway along. On a mesh it is whether a body of the
    /// [default size](crate::BodySize) can, straight on the ground plan and up and down with the ground.
    #[inline]
    pub fn can_walk_straight(&self, from: Vec3, to: Vec3) -> bool {
        Nav::of(self).can_walk_straight(from, to)
    }

    /// The point `height` metres above another, such as an eye above the feet, kept under the
    /// ceiling. In a side view, up is towards -z and any solid cell is a ceiling.
    #[inline]
    pub fn raised(&self, point: Vec3, height: Scalar) -> Vec3 {
        match &self.mesh {
            Some(mesh) => mesh.raised(point, height),
            None => self.grid.raised(point, height),
        }
    }
}

/// The ground within `radius` of a point that [`Level::sight`] is sure to find clear. `None` unless
/// that would be quicker for so many lines, as it never is in a mesh.
#[inline]
pub fn sight_clearing(
    level: &Level,
    centre: impl FnOnce() -> Vec3,
    radius: Scalar,
    lines: usize,
) -> Option<Clearing<'_>> {
    level.grid.has_map().then(|| level.grid.sight_clearing(centre(), radius, lines))?
}

/// [`Level::stop_short_of_walls`] for many lines from one point, with what they share worked out once.
pub struct Fan<'a>(Shared<'a>);

#[expect(clippy::large_enum_variant, reason = "it is made on the stack for each noise")]
enum Shared<'a> {
    Grid(&'a Level, Vec3, Clearing<'a>),
    Mesh(&'a Mesh, Start),
}

impl<'a> Fan<'a> {
    /// `None` unless it would be quicker for so many lines, of which most are within `radius`.
    #[inline]
    pub fn new(level: &'a Level, from: Vec3, radius: Scalar, lines: usize) -> Option<Self> {
        Some(Self(match &level.mesh {
            Some(_) if lines < 2 => return None,
            Some(mesh) => Shared::Mesh(mesh, mesh.start_at(from)?),
            None => Shared::Grid(level, from, level.grid.solid_clearing(from, radius, lines)?),
        }))
    }

    /// `to`, or a point a little short of the first wall on the way there.
    #[inline(always)]
    pub fn stop_short_of_walls(&self, to: Vec3) -> Vec3 {
        match &self.0 {
            Shared::Grid(_, _, clearing) if clearing.holds(to) => to,
            Shared::Grid(level, from, _) => level.grid.stop_short_of_walls(*from, to),
            Shared::Mesh(mesh, start) => mesh.stop_short_of_walls(start, to),
        }
    }
}
