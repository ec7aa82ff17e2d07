//! The reasons that a `rejected` event can give.

use earwitness_core::keywords;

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
        /// There are [`MAX_OBJECTS`](crate::limits::MAX_OBJECTS) already, or
        /// [`MAX_EMPTY_POSTS`](crate::limits::MAX_EMPTY_POSTS).
        ObjectLimit = "object_limit",
        /// That is more than [`MAX_EQUIPMENT`](crate::limits::MAX_EQUIPMENT).
        EquipmentLimit = "equipment_limit",
        /// A move was made, but with no more than [`MAX_FOOTSTEPS`](crate::limits::MAX_FOOTSTEPS).
        FootstepLimit = "footstep_limit",
        /// An NPC has [`MAX_WAITING`](crate::limits::MAX_WAITING) things to take in, or its share of
        /// [`MAX_PAIRS`](crate::limits::MAX_PAIRS), and loses the rest of this tick's.
        WaitingLimit = "waiting_limit",
        /// The world has run for [`MAX_TICKS`](crate::limits::MAX_TICKS), and has stopped.
        TickLimit = "tick_limit",
        /// The door is locked, and the actor has no key to it.
        Locked = "locked",
        /// The level has no such hiding place.
        UnknownHidingPlace = "unknown_hiding_place",
        /// That is more than [`MAX_KEYS`](crate::limits::MAX_KEYS).
        KeyLimit = "key_limit",
        /// The carrier's senses are off, or those of the body to be carried are on.
        CannotCarry = "cannot_carry",
        /// The level has no such piece.
        UnknownPiece = "unknown_piece",
        /// A watcher overlooks some targets, as the world has [`MAX_PAIRS`](crate::limits::MAX_PAIRS)
        /// in view or [`MAX_METERS`](crate::limits::MAX_METERS).
        SightLimit = "sight_limit",
        /// The tick has [`MAX_PAIRS`](crate::limits::MAX_PAIRS) events, and leaves out any more of
        /// `heard`, `registered` and `forgot`; at twice that, it leaves out those of sight and hits
        /// too. The world runs as if it had not.
        EventLimit = "event_limit",
        /// The world has [`MAX_MARKS`](crate::limits::MAX_MARKS). An actor may hear, notice or be hit
        /// by the same thing again, and sees through no more disguises.
        MarkLimit = "mark_limit",
    }
}
