//! The reasons for which a command is refused.

use earwitness_core::limits::MAX_LENGTH;
use earwitness_core::{ActorId, EquipmentId, KeyId, PatrolId, ProfileId, Scalar, StanceId, Vec3};
use tinyvec::ArrayVec;

use super::Applier;
use crate::limits::{MAX_EQUIPMENT, MAX_KEYS};
use crate::require::require;
use crate::state::Body;
use crate::{Footsteps, Rejection};

pub(super) type Applied = Result<(), Rejection>;

pub(super) fn in_bounds(points: impl IntoIterator<Item = Vec3>) -> Applied {
    require(points.into_iter().all(Vec3::is_in_bounds), Rejection::CoordinateLimit)
}

pub(super) fn in_range(value: Scalar, most: Scalar) -> Applied {
    require(value >= Scalar::ZERO && value <= most, Rejection::OutOfRange)
}

pub(super) fn key_ring(keys: &[KeyId]) -> Result<ArrayVec<[KeyId; MAX_KEYS]>, Rejection> {
    ArrayVec::try_from(keys).map_err(|_| Rejection::KeyLimit)
}

impl Applier<'_> {
    /// The index of an actor's body.
    pub(super) fn find(&self, actor: ActorId) -> Result<usize, Rejection> {
        self.state.actors.index(actor).ok_or(Rejection::UnknownActor)
    }

    /// An actor's body, or the one that it had if it was removed on this tick.
    pub(super) fn present_or_removed(&self, actor: ActorId) -> Result<&Body, Rejection> {
        let present = self.find(actor).map(|index| self.state.actors.body(index));
        present.or_else(|unknown| self.departures.removed(actor).ok_or(unknown))
    }

    /// The index of a profile, if one is given.
    pub(super) fn known_profile(&self, id: Option<ProfileId>) -> Result<Option<u16>, Rejection> {
        id.map(|id| self.context.rules.profile_index(id).ok_or(Rejection::UnknownProfile))
            .transpose()
    }

    pub(super) fn known_stance(&self, stance: StanceId) -> Applied {
        require(self.context.rules.stance(stance).is_some(), Rejection::UnknownStance)
    }

    pub(super) fn known_patrol(&self, patrol: Option<PatrolId>) -> Applied {
        require(patrol.is_none_or(|id| self.level.patrol(id).is_some()), Rejection::UnknownPatrol)
    }

    pub(super) fn known_footsteps(&self, footsteps: Option<Footsteps>) -> Applied {
        let Some(Footsteps { sound, stride }) = footsteps else { return Ok(()) };
        self.context.rules.sound(sound).ok_or(Rejection::UnknownSound)?;
        require(stride > Scalar::ZERO, Rejection::OutOfRange)?;
        in_range(stride, MAX_LENGTH)
    }

    pub(super) fn worn(
        &self,
        equipment: &[EquipmentId],
    ) -> Result<ArrayVec<[EquipmentId; MAX_EQUIPMENT]>, Rejection> {
        let worn = ArrayVec::try_from(equipment).map_err(|_| Rejection::EquipmentLimit)?;
        let is_known = equipment.iter().all(|&item| self.context.rules.equipment(item).is_some());
        require(is_known, Rejection::UnknownEquipment).map(|()| worn)
    }
}
