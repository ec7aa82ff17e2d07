//! Walking through a level, in terms that any kind of level can answer.

mod patch;
mod planner;
mod survey;
mod way;
mod waypoint;

use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};

pub use self::patch::Patch;
pub use self::planner::{Outline, Planner, Route};
pub use self::survey::{Place, Surveyor};
pub use self::way::{Doorstep, Way};
pub use self::waypoint::Waypoint;
use crate::grid::{Grid, pack, unpack};
use crate::mesh::Ground;
use crate::{BodySize, Level};

/// What routes on a mesh tell apart, in metres.
const MESH_RESOLUTION: Scalar = Scalar::HALF;

/// What a walker of some size may ask of a level, besides a [`Planner`]'s routes.
///
/// In a side view a game may put its bodies anywhere in a cell, from its middle to its bottom edge.
/// `like` is a point that shows where, such as a hunter's post.
#[derive(Clone, Copy, Debug)]
pub struct Nav<'a> {
    level: &'a Level,
    size: &'a BodySize,
}

impl<'a> From<&'a Level> for Nav<'a> {
    #[inline]
    fn from(level: &'a Level) -> Self {
        Self::of(level)
    }
}

impl<'a> Nav<'a> {
    /// The walking side of a level, for a body of the default size.
    #[inline]
    pub fn of(level: &'a Level) -> Self {
        Self { level, size: &BodySize::PERSON }
    }

    /// The same for another body. The first question about a new size bakes a mesh's ground for it,
    /// which every copy of the level then shares.
    #[inline]
    pub fn for_size(self, size: &'a BodySize) -> Self {
        Self { size, ..self }
    }

    /// The level that it is of.
    pub fn level(self) -> &'a Level {
        self.level
    }

    /// Does that bake now, if it is still to do.
    pub fn prepare(self) {
        self.ground();
    }

    #[inline]
    fn grid(self) -> &'a Grid {
        &self.level.grid
    }

    /// `None` unless the level is a mesh.
    #[inline]
    fn ground(self) -> Option<Ground<'a>> {
        Some(self.level.mesh.as_ref()?.ground(self.size, self.level.plan().mesh.as_ref()?))
    }

    /// A hash of the changes that matter to walking, and 0 for none. Two levels of one plan with
    /// the same version have the same routes.
    #[inline]
    pub fn version(self) -> u64 {
        match &self.level.mesh {
            Some(mesh) => mesh.gates_version(),
            None => self.grid().walk_version(),
        }
    }

    /// The metres within which routes do not tell two goals apart.
    pub fn resolution(self) -> Scalar {
        if self.level.is_mesh() { MESH_RESOLUTION } else { self.level.plan().cell }
    }

    /// The waypoint for a corner of a [`Route`]: any of its points but the last.
    pub fn waypoint(self, corner: Vec3) -> Option<Waypoint> {
        match &self.level.mesh {
            Some(mesh) => mesh.waypoint(corner),
            None => self.grid().cell_at(corner).map(|cell| Waypoint::from_bits(pack(cell).into())),
        }
    }

    /// How many words of 32 bits its waypoints take.
    #[inline]
    pub fn waypoint_words(self) -> usize {
        if self.level.is_mesh() { 2 } else { 1 }
    }

    /// Where a waypoint is.
    pub fn point(self, waypoint: Waypoint) -> Vec3 {
        match &self.level.mesh {
            Some(mesh) => mesh.point_of(waypoint),
            None => self.grid().centre(unpack(waypoint.to_bits() as u32)),
        }
    }

    /// Where the body fits in a mesh, over a point of the ground plan, lowest first.
    pub fn grounds_at(self, x: Scalar, z: Scalar) -> Vec<Vec3> {
        self.ground().map(|ground| ground.grounds_at(x, z)).unwrap_or_default()
    }

    /// [`Level::can_walk_straight`], for this body.
    #[inline]
    pub fn can_walk_straight(self, from: Vec3, to: Vec3) -> bool {
        match self.ground() {
            Some(ground) => ground.can_walk_straight(from, to),
            None => self.grid().can_walk_straight(from, to),
        }
    }

    /// The length of a leg that is not along a link. On a mesh it is measured on the ground plan.
    #[inline]
    pub fn leg_length(self, from: Vec3, to: Vec3) -> Scalar {
        if self.level.is_mesh() { (to - from).flat().length() } else { from.distance(to) }
    }

    /// The point so many metres along such a leg, or its end. On a mesh the feet follow the ground.
    #[inline]
    pub fn towards(self, from: Vec3, to: Vec3, metres: Scalar) -> Vec3 {
        match self.ground() {
            Some(ground) => ground.towards(from, to, metres),
            None => from.towards(to, metres),
        }
    }

    /// Where a short step that is aimed at a point comes down: on a mesh's ground, and else there.
    #[inline]
    pub fn step_to(self, from: Vec3, to: Vec3) -> Vec3 {
        self.ground().map_or(to, |ground| ground.step_to(from, to))
    }

    /// Whether the rest of one leg of a route is still open: a straight walk, a link from anywhere
    /// along it, or the step out of a blocked place.
    pub fn can_follow(self, from: Vec3, to: Vec3) -> bool {
        match self.ground() {
            Some(ground) => ground.can_follow(from, to),
            None => self.grid().can_follow(from, to),
        }
    }

    /// The legs of each link of a mesh that the body can take: on to it, along it and off it.
    pub fn link_legs(self) -> Vec<[Vec3; 2]> {
        self.ground().map(|ground| ground.link_legs()).unwrap_or_default()
    }

    /// Whether a leg runs along a link, rather than over the ground or out of a door that has closed.
    pub fn takes_link(self, from: Vec3, to: Vec3) -> bool {
        match self.ground() {
            Some(ground) => ground.takes_link(from, to),
            None => self.grid().takes_link(from, to),
        }
    }

    /// Where somebody now at `walker` would stand to be at `point`. It walks or takes the stairs,
    /// and does not rise to a high noise.
    pub fn ground_under(self, point: Vec3, walker: Vec3, like: Vec3) -> Vec3 {
        match self.ground() {
            Some(ground) => ground.under(point),
            None => self.grid().ground_under(point, walker, like),
        }
    }

    /// Whether a point is partway along a walkable link, with no floor to hold it up.
    pub fn is_on_stairs(self, point: Vec3) -> bool {
        match self.ground() {
            Some(ground) => ground.is_on_link(point),
            None => self.grid().is_on_stairs(point),
        }
    }

    /// Whether the way from one point to another starts on stairs, or joins two floors that stairs join.
    pub fn is_up_or_down_stairs(self, from: Vec3, to: Vec3) -> bool {
        self.grid().is_up_or_down_stairs(from, to)
    }

    /// The place on a link's line for a point that is on the link, or may be, given how uncertain it is.
    pub fn onto_stairs(self, point: Vec3, uncertainty: Scalar) -> Option<Vec3> {
        self.grid().onto_stairs(point, uncertainty)
    }

    /// A point, lowered to the floor if it is on stairs.
    pub fn under_stairs(self, point: Vec3, like: Vec3) -> Vec3 {
        self.grid().under_stairs(point, like)
    }

    /// The end by which somebody at a point on stairs has most likely left them: the one along
    /// their `heading`, or else the one away from `walker`.
    pub fn stairs_exit(self, point: Vec3, walker: Vec3, heading: Vec3) -> Option<Vec3> {
        self.grid().stairs_exit(point, walker, heading)
    }

    /// The point to head for on a straight leg. From above, that is the leg's end. Side-on, the
    /// walk goes only up, down and along.
    pub fn next_bend(self, from: Vec3, to: Vec3, like: Vec3) -> Vec3 {
        self.grid().next_bend(from, to, like)
    }

    /// Whether two points are on different storeys, with no opening between.
    pub fn is_floor_between(self, one: Vec3, other: Vec3) -> bool {
        match self.ground() {
            Some(ground) => ground.is_floor_between(one, other),
            None => self.grid().is_floor_between(one, other),
        }
    }
}
