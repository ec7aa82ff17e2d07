//! All that a hunter is given for one tick.

use earwitness_core::{ActorId, DoorId, Scalar, Tick, TickRate, Vec3, sections};
use earwitness_level::internal::{Nav, Planner};
use earwitness_level::{Level, View};
use earwitness_perception::internal::Mind;
use earwitness_perception::{Memory, Sight, Visibility};

use crate::Hunter;
use crate::flood::Flood;

/// Side-on, a leg may go up or down, then along, then up or down again.
const MOST_BENDS: usize = 2;

/// One hunter's turn: its own body, its mind and the level, and nothing else.
pub struct Turn<'a> {
    /// Whose turn it is.
    pub actor: ActorId,
    /// Where it stands. The hunter changes this unless the host moves it.
    pub position: Vec3,
    /// The way it faces: level, and 1 long or zero. Changed like `position`.
    pub facing: Vec3,
    /// Where it belongs. Side-on, this shows how high in a cell it stands.
    pub post: Vec3,
    /// Whether it is up and about, rather than stunned or dead.
    pub is_conscious: bool,
    /// Whether evidence registered this tick.
    pub has_news: bool,
    /// Its mind.
    pub mind: &'a mut Mind,
    /// How it hunts.
    pub hunter: &'a Hunter,
    /// How it remembers.
    pub memory: &'a Memory,
    /// How it sees.
    pub sight: Option<&'a Sight>,
    /// The places that its squad mates are on their way to search.
    pub claims: &'a [Vec3],
    /// The level as it is now.
    pub level: &'a Level,
    /// What it can tell of the space round it.
    pub senses: &'a dyn Senses,
    /// Ticks in a second.
    pub rate: TickRate,
    /// This tick.
    pub now: Tick,
    /// Room to think in.
    pub workspace: &'a mut Workspace,
}

/// The world's answers to one hunter, from the same geometry and the same rules as its perception.
/// None of them depends on where anybody else is.
pub trait Senses {
    /// Whether no wall lies between two points on the ground.
    fn is_unobstructed(&self, from: Vec3, to: Vec3) -> bool;

    /// Whether the game has a wall between two points, which the level knows nothing of.
    fn is_walled_by_host(&self, from: Vec3, to: Vec3) -> bool;

    /// What the hunter, standing at `position` with this `facing`, would make of somebody so tall
    /// who keeps still `at` a point. `None` if it would not see them.
    fn look(&self, position: Vec3, facing: Vec3, at: Vec3, height: Scalar) -> Option<Visibility>;
}

/// Buffers that hunters share. No result depends on what is in them.
#[derive(Debug, Default)]
pub struct Workspace {
    pub(crate) planner: Planner,
    pub(crate) from_centre: Flood,
    pub(crate) from_searcher: Flood,
}

/// Where a hunter wants to go and to face, for a host that moves the body itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Intent {
    /// Where it is going, or `None` to stand.
    pub destination: Option<Vec3>,
    /// How fast, in metres a second.
    pub speed: Scalar,
    /// The way it wants to face: 1 long, or zero for any.
    pub facing: Vec3,
    /// The door that it stands at and wants opened, or shut if it is open. A host that moves the
    /// body answers with `Command::use_door` when its animation gets that far.
    pub door: Option<DoorId>,
}

sections!(Intent { 1 destination, 2 speed, 3 facing, 4 door });

impl<'a> Turn<'a> {
    pub(crate) fn nav(&self) -> Nav<'a> {
        Nav::of(self.level)
    }

    /// The level direction from the hunter to a point.
    pub(crate) fn direction_to(&self, point: Vec3) -> Vec3 {
        (point - self.position).flat().normalized()
    }

    /// Where the hunter would stand to be at `point`: it walks, and does not rise to a high noise.
    pub(crate) fn ground_under(&self, point: Vec3) -> Vec3 {
        let walker = self.nav().under_stairs(self.position, self.post);
        self.nav().ground_under(point, walker, self.post)
    }

    /// Moves it along an open leg of its way, by no more than `step`.
    pub(crate) fn advance(&mut self, to: Vec3, mut step: Scalar) {
        for _ in 0..MOST_BENDS {
            let bend = self.nav().next_bend(self.position, to, self.post);
            if bend == to {
                break;
            }
            let length = self.position.distance(bend);
            self.position = self.position.towards(bend, step);
            step = (step - length).max(Scalar::ZERO);
        }
        self.position = self.position.towards(to, step);
    }

    pub(crate) fn can_walk_straight_to(&self, point: Vec3) -> bool {
        self.can_walk_straight(self.position, point)
    }

    /// Whether a straight walk is open, by the level and by the game's own geometry.
    pub(crate) fn can_walk_straight(&self, from: Vec3, to: Vec3) -> bool {
        self.level.can_walk_straight(from, to) && !self.senses.is_walled_by_host(from, to)
    }

    pub(crate) fn is_side_on(&self) -> bool {
        self.level.view() == View::Side
    }
}
