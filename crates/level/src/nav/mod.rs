//! Walking through a level, in terms that any kind of level can answer.

mod planner;
mod survey;
mod way;

use earwitness_core::{Scalar, Vec3, stored_as};

pub use self::planner::{Outline, Planner, Route};
pub use self::survey::{Place, Surveyor};
pub use self::way::{Doorstep, Way};
use crate::Level;
use crate::grid::{CellPatch, pack, unpack};

/// A corner of a route, small enough to keep in a saved game. Only its level can read it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waypoint(u32);

impl Waypoint {
    /// The waypoint as a number, for storing with other things.
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The waypoint that gave a number.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}

stored_as!(Waypoint, u32, |waypoint| waypoint.0, |raw| Some(Waypoint(raw)));

/// What a walker may ask of a level, besides [`Level::can_walk_straight`] and a [`Planner`]'s routes.
///
/// In a side view a game may put its bodies anywhere in a cell, from its middle to its bottom edge.
/// `like` is a point that shows where, such as a hunter's post.
#[derive(Clone, Copy, Debug)]
pub struct Nav<'a>(&'a Level);

impl<'a> Nav<'a> {
    /// The walking side of a level.
    #[inline]
    pub fn of(level: &'a Level) -> Self {
        Self(level)
    }

    /// A hash of the changes that matter to walking, and 0 for none. Two levels of one plan with
    /// the same version have the same routes.
    #[inline]
    pub fn version(self) -> u64 {
        self.0.grid.walk_version()
    }

    /// The metres within which routes do not tell two goals apart.
    pub fn resolution(self) -> Scalar {
        self.0.plan().cell
    }

    /// The waypoint for a corner of a [`Route`]: any of its points but the last.
    pub fn waypoint(self, corner: Vec3) -> Option<Waypoint> {
        self.0.grid.cell_at(corner).map(|cell| Waypoint(pack(cell)))
    }

    /// Where a waypoint is.
    pub fn point(self, waypoint: Waypoint) -> Vec3 {
        self.0.grid.centre(unpack(waypoint.0))
    }

    /// Whether the rest of one leg of a route is still open: a straight walk, a link from anywhere
    /// along it, or the step out of a blocked place.
    pub fn can_follow(self, from: Vec3, to: Vec3) -> bool {
        self.0.grid.can_follow(from, to)
    }

    /// Whether a leg runs along a link, rather than over the ground or out of a door that has closed.
    pub fn takes_link(self, from: Vec3, to: Vec3) -> bool {
        self.0.grid.takes_link(from, to)
    }

    /// Where somebody now at `walker` would stand to be at `point`. It walks or takes the stairs,
    /// and does not rise to a high noise.
    pub fn ground_under(self, point: Vec3, walker: Vec3, like: Vec3) -> Vec3 {
        self.0.grid.ground_under(point, walker, like)
    }

    /// Whether a point is partway along a walkable link, with no floor to hold it up.
    pub fn is_on_stairs(self, point: Vec3) -> bool {
        self.0.grid.is_on_stairs(point)
    }

    /// Whether the way from one point to another starts on stairs, or joins two floors that stairs join.
    pub fn is_up_or_down_stairs(self, from: Vec3, to: Vec3) -> bool {
        self.0.grid.is_up_or_down_stairs(from, to)
    }

    /// The place on a link's line for a point that is on the link, or may be, given how uncertain it is.
    pub fn onto_stairs(self, point: Vec3, uncertainty: Scalar) -> Option<Vec3> {
        self.0.grid.onto_stairs(point, uncertainty)
    }

    /// A point, lowered to the floor if it is on stairs.
    pub fn under_stairs(self, point: Vec3, like: Vec3) -> Vec3 {
        self.0.grid.under_stairs(point, like)
    }

    /// The end by which somebody at a point on stairs has most likely left them: the one along
    /// their `heading`, or else the one away from `walker`.
    pub fn stairs_exit(self, point: Vec3, walker: Vec3, heading: Vec3) -> Option<Vec3> {
        self.0.grid.stairs_exit(point, walker, heading)
    }

    /// The point to head for on a straight leg. From above, that is the leg's end. Side-on, the
    /// walk goes only up, down and along.
    pub fn next_bend(self, from: Vec3, to: Vec3, like: Vec3) -> Vec3 {
        self.0.grid.next_bend(from, to, like)
    }

    /// Whether two points are on different storeys, with no opening between.
    pub fn is_floor_between(self, one: Vec3, other: Vec3) -> bool {
        self.0.grid.is_floor_between(one, other)
    }

    /// The ground round a point. On the plain, which has no scale of its own, the samples are
    /// `open_spacing` apart.
    pub fn patch(self, centre: Vec3, open_spacing: Scalar) -> Patch<'a> {
        Patch(CellPatch::new(&self.0.grid, centre, open_spacing))
    }
}

/// The ground round a point, on its storey, as evenly spaced samples. Each is named by how many
/// samples it is from the middle, along x and z.
pub struct Patch<'a>(CellPatch<'a>);

impl Patch<'_> {
    /// The metres between samples.
    #[inline]
    pub fn spacing(&self) -> Scalar {
        self.0.spacing
    }

    /// Whether somebody can stand at a sample.
    #[inline]
    pub fn is_open(&self, at: (i32, i32)) -> bool {
        self.0.is_open(at)
    }

    /// Where a sample is.
    #[inline]
    pub fn point(&self, at: (i32, i32)) -> Vec3 {
        self.0.point(at)
    }
}
