//! What a `rejected` event can say: which command, and why.

use earwitness_core::keywords;

#[cfg(doc)]
use crate::Command;

keywords! {
    /// A kind of [`Command`], without its values.
    pub enum CommandKind {
        /// [`Command::Spawn`].
        #[default]
        Spawn = "spawn",
        /// [`Command::Pose`].
        Pose = "pose",
        /// [`Command::Emit`].
        Emit = "emit",
        /// [`Command::Damage`].
        Damage = "damage",
        /// [`Command::Trigger`].
        Trigger = "trigger",
        /// [`Command::Remove`].
        Remove = "remove",
        /// [`Command::Teleport`].
        Teleport = "teleport",
        /// [`Command::SetStance`].
        SetStance = "set_stance",
        /// [`Command::SetEquipment`].
        SetEquipment = "set_equipment",
        /// [`Command::SetFaction`].
        SetFaction = "set_faction",
        /// [`Command::SetSquad`].
        SetSquad = "set_squad",
        /// [`Command::SetProfile`].
        SetProfile = "set_profile",
        /// [`Command::SetSenses`].
        SetSenses = "set_senses",
        /// [`Command::SetPatrol`].
        SetPatrol = "set_patrol",
        /// [`Command::SetCharges`].
        SetCharges = "set_charges",
        /// [`Command::StopNoise`].
        StopNoise = "stop_noise",
        /// [`Command::StopSound`].
        StopSound = "stop_sound",
        /// [`Command::SetAlert`].
        SetAlert = "set_alert",
        /// [`Command::Forget`].
        Forget = "forget",
        /// [`Command::ForgetAll`].
        ForgetAll = "forget_all",
        /// [`Command::Searched`].
        Searched = "searched",
        /// [`Command::OutOfPlace`].
        OutOfPlace = "out_of_place",
        /// [`Command::InPlace`].
        InPlace = "in_place",
        /// [`Command::SetDoor`].
        SetDoor = "set_door",
        /// [`Command::SetLamp`].
        SetLamp = "set_lamp",
        /// [`Command::SetCell`].
        SetCell = "set_cell",
        /// [`Command::SetFootsteps`].
        SetFootsteps = "set_footsteps",
    }
}

keywords! {
    /// Why a command changed nothing. The same on every peer.
    pub enum Rejection {
        /// No actor has that id.
        #[default]
        UnknownActor = "unknown_actor",
        /// An actor has that id already.
        DuplicateActor = "duplicate_actor",
        /// The rules have no such sound.
        UnknownSound = "unknown_sound",
        /// The rules have no such profile.
        UnknownProfile = "unknown_profile",
        /// The rules have no such stance.
        UnknownStance = "unknown_stance",
        /// The rules have no such equipment.
        UnknownEquipment = "unknown_equipment",
        /// The level has no such material.
        UnknownMaterial = "unknown_material",
        /// The level has no such door.
        UnknownDoor = "unknown_door",
        /// The level has no such lamp.
        UnknownLamp = "unknown_lamp",
        /// The level has no such patrol.
        UnknownPatrol = "unknown_patrol",
        /// The level has no such cell.
        UnknownCell = "unknown_cell",
        /// No such noise is sounding.
        UnknownNoise = "unknown_noise",
        /// No such object is out of place.
        UnknownObject = "unknown_object",
        /// The actor has no profile.
        NoMind = "no_mind",
        /// The NPC has no such piece of evidence.
        NoEvidence = "no_evidence",
        /// A distraction's thrower has too few charges, or there is no thrower.
        NoCharges = "no_charges",
        /// A noise has neither an owner nor an origin.
        NoOrigin = "no_origin",
        /// A point is beyond [`MAX_COORDINATE`](crate::limits::MAX_COORDINATE).
        CoordinateLimit = "coordinate_limit",
        /// A number is outside the range given for its field.
        OutOfRange = "out_of_range",
        /// A noise would be louder than [`MAX_LOUDNESS`](crate::limits::MAX_LOUDNESS).
        LoudnessLimit = "loudness_limit",
        /// There are [`MAX_ACTORS`](crate::limits::MAX_ACTORS) already.
        ActorLimit = "actor_limit",
        /// There are [`MAX_NOISES`](crate::limits::MAX_NOISES) already.
        NoiseLimit = "noise_limit",
        /// There are [`MAX_OBJECTS`](crate::limits::MAX_OBJECTS) already.
        ObjectLimit = "object_limit",
        /// That is more than [`MAX_EQUIPMENT`](crate::limits::MAX_EQUIPMENT).
        EquipmentLimit = "equipment_limit",
        /// A move was made, but with no more than [`MAX_FOOTSTEPS`](crate::limits::MAX_FOOTSTEPS).
        FootstepLimit = "footstep_limit",
        /// An NPC has [`MAX_WAITING`](crate::limits::MAX_WAITING) things to take in, and loses this one.
        WaitingLimit = "waiting_limit",
        /// The world has run for [`MAX_TICKS`](crate::limits::MAX_TICKS), and has stopped.
        TickLimit = "tick_limit",
    }
}
