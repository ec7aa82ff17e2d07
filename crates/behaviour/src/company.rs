//! What a hunter is told of its allies. None of it says anything of a target.

use earwitness_core::{ActorId, Scalar, Vec3};

/// How far beyond its `spacing` a hunter is aware of its allies, in metres.
pub const NEAR_ALLY: Scalar = Scalar::from_int(3);
/// Points this far apart in height are on different floors, in metres.
pub(crate) const STOREY: Scalar = Scalar::from_int(2);

/// A hunter's allies, on one turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Company<'a> {
    /// Those who are at its side, in order of id.
    pub neighbours: &'a [Neighbour],
    /// What its squad mates say that they are answering.
    pub mates: &'a [Answer],
    /// Where it could find a guard.
    pub guards: &'a [GuardPost],
}

/// An ally who is up and about, a few steps away.
#[derive(Clone, Copy, Debug)]
pub struct Neighbour {
    /// Who.
    pub id: ActorId,
    /// Where it stands.
    pub position: Vec3,
    /// Its latest step, unless it is standing still.
    pub last_step: Option<Vec3>,
    /// The way that it faces, if it is standing only because others hold it up.
    pub queueing_for: Option<Vec3>,
    /// The distance between their middles at which the two bodies touch.
    pub touching: Scalar,
    /// For a hunter that flees: whether it is a guard, with no wall between.
    pub can_be_told: bool,
}

/// One hunter's part in its squad's answer to something.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub(crate) id: ActorId,
    /// Its belief's.
    pub(crate) point: Vec3,
    pub(crate) uncertainty: Scalar,
    /// Its walk there, less a head start if it has set out. The least go.
    pub(crate) rank: Scalar,
    pub(crate) is_going: bool,
    pub(crate) is_searching: bool,
}

/// A place to look for a guard.
#[derive(Clone, Copy, Debug)]
pub struct GuardPost {
    /// Where.
    pub at: Vec3,
    /// Whether the guard can be seen there, rather than only belonging there.
    pub is_in_view: bool,
}
