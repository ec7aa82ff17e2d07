//! All that a hunter is given for one tick.

use earwitness_core::{ActorId, Scalar, Tick, TickRate, Vec3, sections};
use earwitness_level::{Level, Planner, View};
use earwitness_perception::{Eye, Memory, Mind, Sight};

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
    /// How it sees, and an eye with that cone.
    pub sight: Option<(&'a Sight, Eye)>,
    /// The places that its squad mates are on their way to search.
    pub claims: &'a [Vec3],
    /// The level as it is now.
    pub level: &'a Level,
    /// The walls that the host has in place of the level's, if any.
    pub host: Option<&'a dyn HostLines>,
    /// Ticks in a second.
    pub rate: TickRate,
    /// This tick.
    pub now: Tick,
    /// Room to think in.
    pub workspace: &'a mut Workspace,
}

/// Straight lines through a host's own geometry.
pub trait HostLines {
    /// Whether no wall lies between two points on the ground.
    fn is_unobstructed(&self, from: Vec3, to: Vec3) -> bool;

    /// Whether the line between two points in the air is clear.
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool;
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
}

sections!(Intent { 1 destination, 2 speed, 3 facing });

impl Turn<'_> {
    /// The level direction from the hunter to a point.
    pub(crate) fn direction_to(&self, point: Vec3) -> Vec3 {
        (point - self.position).flat().normalized()
    }

    /// Where the hunter would stand to be at `point`: it walks, and does not rise to a high noise.
    pub(crate) fn ground_under(&self, point: Vec3) -> Vec3 {
        let point = self.level.standing_at(point, self.post);
        let (here, there) = (self.level.cell_at(self.position), self.level.cell_at(point));
        match there {
            Some(there) if here.is_none_or(|here| here.floor != there.floor) => {
                Vec3 { y: self.level.centre(there).y, ..point }
            }
            _ => Vec3 { y: self.position.y, ..point },
        }
    }

    /// Moves it along an open leg of its way, by no more than `step`.
    pub(crate) fn advance(&mut self, to: Vec3, mut step: Scalar) {
        for _ in 0..MOST_BENDS {
            let bend = self.level.next_bend(self.position, to, self.post);
            if bend == to {
                break;
            }
            let length = self.position.distance(bend);
            self.position = self.position.towards(bend, step);
            step = (step - length).max(Scalar::ZERO);
        }
        self.position = self.position.towards(to, step);
    }

    /// Whether no wall lies between two points on the ground.
    pub(crate) fn is_unobstructed(&self, from: Vec3, to: Vec3) -> bool {
        self.host.map_or_else(
            || self.level.is_unobstructed(from, to),
            |host| host.is_unobstructed(from, to),
        )
    }

    /// Whether the host has a wall between two points, which the level knows nothing of.
    pub(crate) fn is_walled_by_host(&self, from: Vec3, to: Vec3) -> bool {
        self.host.is_some_and(|host| !host.is_unobstructed(from, to))
    }

    /// The share of a target that is visible along a line, or `None` if the line is blocked.
    pub(crate) fn exposure(&self, from: Vec3, to: Vec3) -> Option<Scalar> {
        self.host.map_or_else(
            || self.level.sight(from, to),
            |host| host.is_clear(from, to).then_some(Scalar::ONE),
        )
    }

    pub(crate) fn is_side_on(&self) -> bool {
        self.level.plan().view == View::Side
    }
}
