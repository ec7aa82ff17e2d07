//! The order in which a tick's commands apply, which does not depend on the order given.

use earwitness_core::{ActorId, SoundId};
use earwitness_level::Cell;

/// The groups in which commands apply, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Cells,
    Pieces,
    Doors,
    Lamps,
    Objects,
    Presence,
    Bodies,
    Loads,
    Stops,
    OwnerlessNoises,
    Noises,
    Minds,
    Alarms,
    Triggers,
    Damage,
}

/// What commands are sorted by: a stage, and a subject in one part or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Order {
    pub(crate) stage: Stage,
    /// The same throughout a stage.
    is_of_actor: bool,
    subject: u64,
    detail: Option<u64>,
}

impl Order {
    pub(super) fn of_thing(stage: Stage, id: impl Into<u64>) -> Self {
        Self { stage, is_of_actor: false, subject: id.into(), detail: None }
    }

    pub(super) fn of_actor(stage: Stage, actor: ActorId) -> Self {
        Self { is_of_actor: true, ..Self::of_thing(stage, actor.number()) }
    }

    pub(super) fn of_cell(cell: Cell) -> Self {
        let detail = Some(u64::from(cell.row) << 32 | u64::from(cell.column));
        Self { detail, ..Self::of_thing(Stage::Cells, cell.floor) }
    }

    pub(super) fn of_noise(owner: Option<ActorId>, sound: SoundId) -> Self {
        match owner {
            Some(owner) => Self::of_actor(Stage::Noises, owner),
            None => Self::of_thing(Stage::OwnerlessNoises, sound.number()),
        }
    }

    pub(super) fn of_damage(target: ActorId, attacker: Option<ActorId>) -> Self {
        Self { detail: attacker.map(ActorId::number), ..Self::of_actor(Stage::Damage, target) }
    }

    /// The subject, if it is an actor.
    pub(super) fn actor(self) -> Option<ActorId> {
        self.is_of_actor.then_some(ActorId::new(self.subject))
    }
}
