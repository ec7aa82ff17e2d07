//! The words of the event lines, as numbers. A number is its word's place in the Rust enum, which
//! only ever grows at its end. The kinds of commands and events are in those two modules.

#![allow(missing_docs)]

/// How alarmed an NPC is, from least to most.
pub type EwAlert = u32;
pub const EW_ALERT_FREE: EwAlert = 0;
pub const EW_ALERT_DISTURBED: EwAlert = 1;
pub const EW_ALERT_LIGHT_ALERT: EwAlert = 2;
pub const EW_ALERT_ALERT: EwAlert = 3;
pub const EW_ALERT_UBER_ALERT: EwAlert = 4;
pub const EW_ALERT_DANGER: EwAlert = 5;

/// What a hunter is doing.
pub type EwState = u32;
pub const EW_STATE_IDLE: EwState = 0;
pub const EW_STATE_NOTICED: EwState = 1;
pub const EW_STATE_INVESTIGATING: EwState = 2;
pub const EW_STATE_LOCKED: EwState = 3;
pub const EW_STATE_ATTACKING: EwState = 4;
pub const EW_STATE_SEARCHING: EwState = 5;
pub const EW_STATE_CLEARED: EwState = 6;
pub const EW_STATE_RETURNING: EwState = 7;
pub const EW_STATE_WATCHING: EwState = 8;
pub const EW_STATE_PURSUING: EwState = 9;
pub const EW_STATE_COVERING: EwState = 10;
pub const EW_STATE_FLEEING: EwState = 11;
pub const EW_STATE_FETCHING: EwState = 12;

/// What an NPC has decided.
pub type EwDecision = u32;
pub const EW_DECISION_OPEN_DOOR: EwDecision = 0;
pub const EW_DECISION_SHUT_DOOR: EwDecision = 1;
pub const EW_DECISION_LOCKED_OUT: EwDecision = 2;
pub const EW_DECISION_GIVE_WAY: EwDecision = 3;
pub const EW_DECISION_CHALLENGE: EwDecision = 4;
pub const EW_DECISION_TURN_ON_ATTACKER: EwDecision = 5;
pub const EW_DECISION_SWITCH_TARGET: EwDecision = 6;
pub const EW_DECISION_DIVERT: EwDecision = 7;
pub const EW_DECISION_ANSWER: EwDecision = 8;
pub const EW_DECISION_HOLD_BACK: EwDecision = 9;
pub const EW_DECISION_KEEP_POST: EwDecision = 10;
pub const EW_DECISION_STAND_DOWN: EwDecision = 11;
pub const EW_DECISION_CHECK_HIDING_PLACE: EwDecision = 12;
pub const EW_DECISION_TELL_GUARD: EwDecision = 13;
pub const EW_DECISION_KEEP_QUIET: EwDecision = 14;

/// The kind of a sound.
pub type EwCategory = u32;
pub const EW_CATEGORY_OTHER: EwCategory = 0;
pub const EW_CATEGORY_FOOTSTEP: EwCategory = 1;
pub const EW_CATEGORY_LANDING: EwCategory = 2;
pub const EW_CATEGORY_ROLL: EwCategory = 3;
pub const EW_CATEGORY_WEAPON: EwCategory = 4;
pub const EW_CATEGORY_COLLISION: EwCategory = 5;
pub const EW_CATEGORY_VOICE: EwCategory = 6;
pub const EW_CATEGORY_INTERACTABLE: EwCategory = 7;

/// How evidence was come by.
pub type EwSense = u32;
pub const EW_SENSE_HEARING: EwSense = 0;
pub const EW_SENSE_SIGHT: EwSense = 1;
pub const EW_SENSE_PROXIMITY: EwSense = 2;
pub const EW_SENSE_DAMAGE: EwSense = 3;
pub const EW_SENSE_OUT_OF_PLACE: EwSense = 4;
pub const EW_SENSE_ALARM: EwSense = 5;
pub const EW_SENSE_TRIGGER: EwSense = 6;
pub const EW_SENSE_TAKEDOWN: EwSense = 7;
pub const EW_SENSE_BODY: EwSense = 8;
pub const EW_SENSE_EMPTY_POST: EwSense = 9;
pub const EW_SENSE_LAMP_OUT: EwSense = 10;
pub const EW_SENSE_BEAM: EwSense = 11;

/// Why a disguise does not fool somebody.
pub type EwGiveaway = u32;
pub const EW_GIVEAWAY_CLOSE: EwGiveaway = 0;
pub const EW_GIVEAWAY_RUNNING: EwGiveaway = 1;
pub const EW_GIVEAWAY_SNEAKING: EwGiveaway = 2;
pub const EW_GIVEAWAY_CARRYING: EwGiveaway = 3;
pub const EW_GIVEAWAY_VIOLENCE: EwGiveaway = 4;
pub const EW_GIVEAWAY_NOISE: EwGiveaway = 5;
pub const EW_GIVEAWAY_PUT_ON: EwGiveaway = 6;
pub const EW_GIVEAWAY_KNOWN: EwGiveaway = 7;
pub const EW_GIVEAWAY_NEVER_FOOLED: EwGiveaway = 8;
pub const EW_GIVEAWAY_WRONG_SIDE: EwGiveaway = 9;

/// What a watcher that pans is doing.
pub type EwPanMotion = u32;
pub const EW_PAN_MOTION_RESTING: EwPanMotion = 0;
pub const EW_PAN_MOTION_SWEEPING: EwPanMotion = 1;
pub const EW_PAN_MOTION_HOLDING: EwPanMotion = 2;
pub const EW_PAN_MOTION_FOLLOWING: EwPanMotion = 3;

/// The kind of thing that is carried.
pub type EwLoad = u32;
pub const EW_LOAD_LAMP: EwLoad = 0;
pub const EW_LOAD_OBJECT: EwLoad = 1;
pub const EW_LOAD_BODY: EwLoad = 2;

/// Whether a piece of evidence is still in view: not at all, glimpsed or spotted.
pub type EwContact = u32;
pub const EW_CONTACT_NONE: EwContact = 0;
pub const EW_CONTACT_PARTIAL: EwContact = 1;
pub const EW_CONTACT_FULL: EwContact = 2;

/// How much a watcher made of a target at its last look.
pub type EwTier = u32;
pub const EW_TIER_UNSEEN: EwTier = 0;
pub const EW_TIER_GLIMPSED: EwTier = 1;
pub const EW_TIER_SPOTTED: EwTier = 2;
pub const EW_TIER_INSTANT: EwTier = 3;

/// What a memory did with new evidence.
pub type EwFiling = u32;
pub const EW_FILING_BELIEVED: EwFiling = 0;
pub const EW_FILING_COMBINED: EwFiling = 1;
pub const EW_FILING_REPLACED: EwFiling = 2;
pub const EW_FILING_KEPT_BEHIND: EwFiling = 3;
pub const EW_FILING_DROPPED: EwFiling = 4;
pub const EW_FILING_KNOWN: EwFiling = 5;

/// Why evidence was forgotten.
pub type EwForgetting = u32;
pub const EW_FORGETTING_EXPIRED: EwForgetting = 0;
pub const EW_FORGETTING_SEARCHED: EwForgetting = 1;
pub const EW_FORGETTING_DISPLACED: EwForgetting = 2;
pub const EW_FORGETTING_COMMANDED: EwForgetting = 3;
pub const EW_FORGETTING_FRIENDLY: EwForgetting = 4;

/// Why a command changed nothing.
pub type EwRejection = u32;
pub const EW_REJECTION_UNKNOWN_ACTOR: EwRejection = 0;
pub const EW_REJECTION_DUPLICATE_ACTOR: EwRejection = 1;
pub const EW_REJECTION_UNKNOWN_SOUND: EwRejection = 2;
pub const EW_REJECTION_UNKNOWN_PROFILE: EwRejection = 3;
pub const EW_REJECTION_UNKNOWN_STANCE: EwRejection = 4;
pub const EW_REJECTION_UNKNOWN_EQUIPMENT: EwRejection = 5;
pub const EW_REJECTION_UNKNOWN_MATERIAL: EwRejection = 6;
pub const EW_REJECTION_UNKNOWN_DOOR: EwRejection = 7;
pub const EW_REJECTION_UNKNOWN_LAMP: EwRejection = 8;
pub const EW_REJECTION_UNKNOWN_PATROL: EwRejection = 9;
pub const EW_REJECTION_UNKNOWN_CELL: EwRejection = 10;
pub const EW_REJECTION_UNKNOWN_NOISE: EwRejection = 11;
pub const EW_REJECTION_UNKNOWN_OBJECT: EwRejection = 12;
pub const EW_REJECTION_NO_MIND: EwRejection = 13;
pub const EW_REJECTION_NO_EVIDENCE: EwRejection = 14;
pub const EW_REJECTION_NO_CHARGES: EwRejection = 15;
pub const EW_REJECTION_NO_ORIGIN: EwRejection = 16;
pub const EW_REJECTION_COORDINATE_LIMIT: EwRejection = 17;
pub const EW_REJECTION_OUT_OF_RANGE: EwRejection = 18;
pub const EW_REJECTION_LOUDNESS_LIMIT: EwRejection = 19;
pub const EW_REJECTION_ACTOR_LIMIT: EwRejection = 20;
pub const EW_REJECTION_NOISE_LIMIT: EwRejection = 21;
pub const EW_REJECTION_OBJECT_LIMIT: EwRejection = 22;
pub const EW_REJECTION_EQUIPMENT_LIMIT: EwRejection = 23;
pub const EW_REJECTION_FOOTSTEP_LIMIT: EwRejection = 24;
pub const EW_REJECTION_WAITING_LIMIT: EwRejection = 25;
pub const EW_REJECTION_TICK_LIMIT: EwRejection = 26;
pub const EW_REJECTION_LOCKED: EwRejection = 27;
pub const EW_REJECTION_UNKNOWN_HIDING_PLACE: EwRejection = 28;
pub const EW_REJECTION_KEY_LIMIT: EwRejection = 29;
pub const EW_REJECTION_CANNOT_CARRY: EwRejection = 30;
pub const EW_REJECTION_UNKNOWN_PIECE: EwRejection = 31;
pub const EW_REJECTION_SIGHT_LIMIT: EwRejection = 32;
pub const EW_REJECTION_EVENT_LIMIT: EwRejection = 33;
pub const EW_REJECTION_MARK_LIMIT: EwRejection = 34;

/// How two sides stand to each other.
pub type EwRelation = u32;
pub const EW_RELATION_HOSTILE: EwRelation = 0;
pub const EW_RELATION_NEUTRAL: EwRelation = 1;
pub const EW_RELATION_ALLIED: EwRelation = 2;

/// How the game looks at a grid. Side-on, points are (across, 0, down).
pub type EwView = u32;
pub const EW_VIEW_TOP: EwView = 0;
pub const EW_VIEW_SIDE: EwView = 1;

/// A symbol for the game to supply. Each has one meaning, so none needs a colour.
pub type EwIcon = u32;
pub const EW_ICON_NOISE: EwIcon = 0;
pub const EW_ICON_MASKING: EwIcon = 1;
pub const EW_ICON_HEARD: EwIcon = 2;
pub const EW_ICON_GLIMPSED: EwIcon = 3;
pub const EW_ICON_SPOTTED: EwIcon = 4;
pub const EW_ICON_LOST_SIGHT: EwIcon = 5;
pub const EW_ICON_REGISTERED: EwIcon = 6;
pub const EW_ICON_FORGOT: EwIcon = 7;
pub const EW_ICON_ALERT: EwIcon = 8;
pub const EW_ICON_IDLE: EwIcon = 9;
pub const EW_ICON_NOTICED: EwIcon = 10;
pub const EW_ICON_INVESTIGATING: EwIcon = 11;
pub const EW_ICON_LOCKED: EwIcon = 12;
pub const EW_ICON_ATTACKING: EwIcon = 13;
pub const EW_ICON_SEARCHING: EwIcon = 14;
pub const EW_ICON_CLEARED: EwIcon = 15;
pub const EW_ICON_RETURNING: EwIcon = 16;
pub const EW_ICON_HIT: EwIcon = 17;
pub const EW_ICON_COUNTERED: EwIcon = 18;
pub const EW_ICON_WATCHING: EwIcon = 19;
pub const EW_ICON_PURSUING: EwIcon = 20;
pub const EW_ICON_COVERING: EwIcon = 21;
pub const EW_ICON_FLEEING: EwIcon = 22;
pub const EW_ICON_FETCHING: EwIcon = 23;
pub const EW_ICON_DECIDED: EwIcon = 24;
pub const EW_ICON_FOUND: EwIcon = 25;
pub const EW_ICON_UNMASKED: EwIcon = 26;
pub const EW_ICON_PAN: EwIcon = 27;

/// What a shape stands for, and so how to style it.
pub type EwRole = u32;
pub const EW_ROLE_BODY: EwRole = 0;
pub const EW_ROLE_FACING: EwRole = 1;
pub const EW_ROLE_CONE: EwRole = 2;
pub const EW_ROLE_PROXIMITY: EwRole = 3;
pub const EW_ROLE_BELIEF: EwRole = 4;
pub const EW_ROLE_EVIDENCE: EwRole = 5;
pub const EW_ROLE_WIND_UP: EwRole = 6;
pub const EW_ROLE_STRIKE: EwRole = 7;
pub const EW_ROLE_SEARCHED: EwRole = 8;
pub const EW_ROLE_SEARCH_TARGET: EwRole = 9;
pub const EW_ROLE_NOISE: EwRole = 10;
pub const EW_ROLE_MASKING: EwRole = 11;
pub const EW_ROLE_OBJECT: EwRole = 12;
pub const EW_ROLE_BLIND_SPOT: EwRole = 13;
pub const EW_ROLE_BEAM: EwRole = 14;
pub const EW_ROLE_EMPTY_POST: EwRole = 15;
pub const EW_ROLE_LEASH: EwRole = 16;
