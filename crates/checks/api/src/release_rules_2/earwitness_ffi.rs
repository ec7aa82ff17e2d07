// Written by `just freeze-api`. Never edit it, and never write it again.

const _: *const earwitness_ffi::EwAlert = &earwitness_ffi::EW_ALERT_ALERT;
const _: *const earwitness_ffi::EwAlert = &earwitness_ffi::EW_ALERT_DANGER;
const _: *const earwitness_ffi::EwAlert = &earwitness_ffi::EW_ALERT_DISTURBED;
const _: *const earwitness_ffi::EwAlert = &earwitness_ffi::EW_ALERT_FREE;
const _: *const earwitness_ffi::EwAlert = &earwitness_ffi::EW_ALERT_LIGHT_ALERT;
const _: *const earwitness_ffi::EwAlert = &earwitness_ffi::EW_ALERT_UBER_ALERT;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_BAD_ARGUMENT;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_BAD_FILE;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_BAD_HANDLE;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_BAD_TUNING;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_BUSY;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_CANCELLED;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_COLLISION;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_FOOTSTEP;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_INTERACTABLE;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_LANDING;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_OTHER;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_ROLL;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_VOICE;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_WEAPON;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_ALARM;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_CARRY;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_DAMAGE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_EMIT;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_FORGET;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_FORGET_ALL;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_HIDE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_IN_PLACE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_MOVE_LAMP;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_OUT_OF_PLACE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_OUT_OF_PLACE_AS;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_POSE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_REMOVE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SEARCHED;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_ALERT;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_BROKEN;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_CELL;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_CHARGES;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_DISGUISE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_DOOR;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_EQUIPMENT;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_FACTION;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_FOOTSTEPS;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_KEYS;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_LAMP;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_LOCK;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_PATROL;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_PROFILE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_SENSES;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_SQUAD;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_STANCE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SPAWN;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_STOP_NOISE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_STOP_SOUND;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_TELEPORT;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_TRIGGER;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_USE_DOOR;
const _: *const earwitness_ffi::EwContact = &earwitness_ffi::EW_CONTACT_FULL;
const _: *const earwitness_ffi::EwContact = &earwitness_ffi::EW_CONTACT_NONE;
const _: *const earwitness_ffi::EwContact = &earwitness_ffi::EW_CONTACT_PARTIAL;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_ANSWER;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_CHALLENGE;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_CHECK_HIDING_PLACE;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_DIVERT;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_GIVE_WAY;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_HOLD_BACK;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_KEEP_POST;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_KEEP_QUIET;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_LOCKED_OUT;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_OPEN_DOOR;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_SHUT_DOOR;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_STAND_DOWN;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_SWITCH_TARGET;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_TELL_GUARD;
const _: *const earwitness_ffi::EwDecision = &earwitness_ffi::EW_DECISION_TURN_ON_ATTACKER;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_ALERT;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_ALERT_FLOOR;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_ATTACK;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_CARRYING;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_CELL;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_COUNTERED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_DAMAGED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_DECIDED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_DISCOVERED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_DOOR;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_FORGOT;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_FOUND;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_GLIMPSED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_HEARD;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_HIDING;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_HIT;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_LAMP;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_LOCK;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_LOST_SIGHT;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_NOISE;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_PAN;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_PIECE;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_PROFILE;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_REGISTERED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_REJECTED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_REMOVED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_SPAWNED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_SPOTTED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_STATE;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_STOPPED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_UNMASKED;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_BELIEVED;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_COMBINED;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_DROPPED;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_KEPT_BEHIND;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_KNOWN;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_REPLACED;
const _: *const earwitness_ffi::EwForgetting = &earwitness_ffi::EW_FORGETTING_COMMANDED;
const _: *const earwitness_ffi::EwForgetting = &earwitness_ffi::EW_FORGETTING_DISPLACED;
const _: *const earwitness_ffi::EwForgetting = &earwitness_ffi::EW_FORGETTING_EXPIRED;
const _: *const earwitness_ffi::EwForgetting = &earwitness_ffi::EW_FORGETTING_FRIENDLY;
const _: *const earwitness_ffi::EwForgetting = &earwitness_ffi::EW_FORGETTING_SEARCHED;
const _: *const earwitness_ffi::EwForm = &earwitness_ffi::EW_FORM_CAPSULE;
const _: *const earwitness_ffi::EwForm = &earwitness_ffi::EW_FORM_CIRCLE;
const _: *const earwitness_ffi::EwForm = &earwitness_ffi::EW_FORM_FAN;
const _: *const earwitness_ffi::EwForm = &earwitness_ffi::EW_FORM_POINTS;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_GAP;
const _: *const earwitness_ffi::EwGiveaway = &earwitness_ffi::EW_GIVEAWAY_CARRYING;
const _: *const earwitness_ffi::EwGiveaway = &earwitness_ffi::EW_GIVEAWAY_CLOSE;
const _: *const earwitness_ffi::EwGiveaway = &earwitness_ffi::EW_GIVEAWAY_KNOWN;
const _: *const earwitness_ffi::EwGiveaway = &earwitness_ffi::EW_GIVEAWAY_NEVER_FOOLED;
const _: *const earwitness_ffi::EwGiveaway = &earwitness_ffi::EW_GIVEAWAY_NOISE;
const _: *const earwitness_ffi::EwGiveaway = &earwitness_ffi::EW_GIVEAWAY_PUT_ON;
const _: *const earwitness_ffi::EwGiveaway = &earwitness_ffi::EW_GIVEAWAY_RUNNING;
const _: *const earwitness_ffi::EwGiveaway = &earwitness_ffi::EW_GIVEAWAY_SNEAKING;
const _: *const earwitness_ffi::EwGiveaway = &earwitness_ffi::EW_GIVEAWAY_VIOLENCE;
const _: *const earwitness_ffi::EwGiveaway = &earwitness_ffi::EW_GIVEAWAY_WRONG_SIDE;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_ALERT;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_ATTACKING;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_CLEARED;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_COUNTERED;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_COVERING;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_DECIDED;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_FETCHING;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_FLEEING;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_FORGOT;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_FOUND;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_GLIMPSED;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_HEARD;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_HIT;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_IDLE;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_INVESTIGATING;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_LOCKED;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_LOST_SIGHT;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_MASKING;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_NOISE;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_NOTICED;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_PAN;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_PURSUING;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_REGISTERED;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_RETURNING;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_SEARCHING;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_SPOTTED;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_UNMASKED;
const _: *const earwitness_ffi::EwIcon = &earwitness_ffi::EW_ICON_WATCHING;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_INTERNAL_ERROR;
const _: *const earwitness_ffi::EwLoad = &earwitness_ffi::EW_LOAD_BODY;
const _: *const earwitness_ffi::EwLoad = &earwitness_ffi::EW_LOAD_LAMP;
const _: *const earwitness_ffi::EwLoad = &earwitness_ffi::EW_LOAD_OBJECT;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_NOT_FOUND;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_OK;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_OTHER_SETUP;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_OUT_OF_ORDER;
const _: *const earwitness_ffi::EwPanMotion = &earwitness_ffi::EW_PAN_MOTION_FOLLOWING;
const _: *const earwitness_ffi::EwPanMotion = &earwitness_ffi::EW_PAN_MOTION_HOLDING;
const _: *const earwitness_ffi::EwPanMotion = &earwitness_ffi::EW_PAN_MOTION_RESTING;
const _: *const earwitness_ffi::EwPanMotion = &earwitness_ffi::EW_PAN_MOTION_SWEEPING;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_ACTOR_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_CANNOT_CARRY;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_COORDINATE_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_DUPLICATE_ACTOR;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_EQUIPMENT_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_EVENT_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_FOOTSTEP_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_KEY_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_LOCKED;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_LOUDNESS_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_MARK_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_NOISE_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_NO_CHARGES;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_NO_EVIDENCE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_NO_MIND;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_NO_ORIGIN;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_OBJECT_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_OUT_OF_RANGE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_SIGHT_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_TICK_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_ACTOR;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_CELL;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_DOOR;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_EQUIPMENT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_HIDING_PLACE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_LAMP;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_MATERIAL;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_NOISE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_OBJECT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_PATROL;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_PIECE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_PROFILE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_SOUND;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_STANCE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_WAITING_LIMIT;
const _: *const earwitness_ffi::EwRelation = &earwitness_ffi::EW_RELATION_ALLIED;
const _: *const earwitness_ffi::EwRelation = &earwitness_ffi::EW_RELATION_HOSTILE;
const _: *const earwitness_ffi::EwRelation = &earwitness_ffi::EW_RELATION_NEUTRAL;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_BEAM;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_BELIEF;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_BLIND_SPOT;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_BODY;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_CONE;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_EMPTY_POST;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_EVIDENCE;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_FACING;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_LEASH;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_MASKING;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_NOISE;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_OBJECT;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_PROXIMITY;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_SEARCHED;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_SEARCH_TARGET;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_STRIKE;
const _: *const earwitness_ffi::EwRole = &earwitness_ffi::EW_ROLE_WIND_UP;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_ALARM;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_BEAM;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_BODY;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_DAMAGE;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_EMPTY_POST;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_HEARING;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_LAMP_OUT;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_OUT_OF_PLACE;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_PROXIMITY;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_SIGHT;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_TAKEDOWN;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_TRIGGER;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_STALE;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_ATTACKING;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_CLEARED;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_COVERING;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_FETCHING;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_FLEEING;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_IDLE;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_INVESTIGATING;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_LOCKED;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_NOTICED;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_PURSUING;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_RETURNING;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_SEARCHING;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_WATCHING;
const _: *const earwitness_ffi::EwTier = &earwitness_ffi::EW_TIER_GLIMPSED;
const _: *const earwitness_ffi::EwTier = &earwitness_ffi::EW_TIER_INSTANT;
const _: *const earwitness_ffi::EwTier = &earwitness_ffi::EW_TIER_SPOTTED;
const _: *const earwitness_ffi::EwTier = &earwitness_ffi::EW_TIER_UNSEEN;
const _: *const earwitness_ffi::EwView = &earwitness_ffi::EW_VIEW_SIDE;
const _: *const earwitness_ffi::EwView = &earwitness_ffi::EW_VIEW_TOP;
fn _260(it: &earwitness_ffi::EwActor) { if let earwitness_ffi::EwActor { id: f0, position: f1, facing: f2, speed: f3, radius: f4, light: f5, profile: f6, faction: f7, squad: f8, stance: f9, surface: f10, charges: f11, has_senses: f12, reserved: f13, eye_height: f14, concealment: f15, stride: f16, footstep: f17, hiding_in: f18, disguise: f19, reserved_2: f20, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const f64 = f5; let _: *const earwitness_ffi::EwId = f6; let _: *const earwitness_ffi::EwId = f7; let _: *const earwitness_ffi::EwId = f8; let _: *const earwitness_ffi::EwId = f9; let _: *const earwitness_ffi::EwId = f10; let _: *const u32 = f11; let _: *const earwitness_ffi::EwBool = f12; let _: *const u32 = f13; let _: *const f64 = f14; let _: *const f64 = f15; let _: *const f64 = f16; let _: *const earwitness_ffi::EwId = f17; let _: *const earwitness_ffi::EwId = f18; let _: *const earwitness_ffi::EwId = f19; let _: *const u32 = f20; } }
fn _261(it: *mut earwitness_ffi::EwActorId) -> *mut u64 { it }
fn _262(it: &earwitness_ffi::EwAlarm) { if let earwitness_ffi::EwAlarm { origin: f0, point: f1, radius: f2, seconds: f3, alert: f4, faction: f5, squad: f6, has_alert: f7, has_squad: f8, has_point: f9, .. } = it { let _: *const earwitness_ffi::EwVec3 = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const earwitness_ffi::EwAlert = f4; let _: *const earwitness_ffi::EwId = f5; let _: *const earwitness_ffi::EwId = f6; let _: *const earwitness_ffi::EwBool = f7; let _: *const earwitness_ffi::EwBool = f8; let _: *const earwitness_ffi::EwBool = f9; } }
fn _263(it: *mut earwitness_ffi::EwAlert) -> *mut u32 { it }
fn _264(it: &earwitness_ffi::EwArrival) { if let earwitness_ffi::EwArrival { distance: f0, straight: f1, direction: f2, .. } = it { let _: *const f64 = f0; let _: *const f64 = f1; let _: *const earwitness_ffi::EwVec3 = f2; } }
fn _265(it: &earwitness_ffi::EwAwareness) { if let earwitness_ffi::EwAwareness { target: f0, meter: f1, tier: f2, reserved: f3, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const f64 = f1; let _: *const earwitness_ffi::EwTier = f2; let _: *const u32 = f3; } }
fn _266(it: *mut earwitness_ffi::EwBool) -> *mut u32 { it }
fn _267(it: &earwitness_ffi::EwBytes) { if let earwitness_ffi::EwBytes { data: f0, length: f1, .. } = it { let _: *const *const u8 = f0; let _: *const usize = f1; } }
fn _268(it: &earwitness_ffi::EwCarried) { if let earwitness_ffi::EwCarried { id: f0, load: f1, reserved: f2, .. } = it { let _: *const u64 = f0; let _: *const earwitness_ffi::EwLoad = f1; let _: *const u32 = f2; } }
fn _269(it: *mut earwitness_ffi::EwCategory) -> *mut u32 { it }
fn _270(it: &earwitness_ffi::EwCell) { if let earwitness_ffi::EwCell { column: f0, row: f1, floor: f2, .. } = it { let _: *const u32 = f0; let _: *const u32 = f1; let _: *const u32 = f2; } }
fn _271(it: &earwitness_ffi::EwCellContents) { if let earwitness_ffi::EwCellContents { centre: f0, material: f1, door: f2, is_walkable: f3, reserved: f4, .. } = it { let _: *const earwitness_ffi::EwVec3 = f0; let _: *const earwitness_ffi::EwId = f1; let _: *const earwitness_ffi::EwId = f2; let _: *const earwitness_ffi::EwBool = f3; let _: *const u32 = f4; } }
fn _272(it: &earwitness_ffi::EwCellLink) { if let earwitness_ffi::EwCellLink { sound_loss: f0, from: f1, to: f2, is_soundproof: f3, is_unwalkable: f4, is_covered: f5, reserved: f6, .. } = it { let _: *const f64 = f0; let _: *const earwitness_ffi::EwCell = f1; let _: *const earwitness_ffi::EwCell = f2; let _: *const earwitness_ffi::EwBool = f3; let _: *const earwitness_ffi::EwBool = f4; let _: *const earwitness_ffi::EwBool = f5; let _: *const u32 = f6; } }
fn _273(it: *mut earwitness_ffi::EwCommandKind) -> *mut u32 { it }
fn _274(it: *mut earwitness_ffi::EwContact) -> *mut u32 { it }
fn _275(it: &earwitness_ffi::EwCue) { if let earwitness_ffi::EwCue { actor: f0, target: f1, point: f2, ring_radius: f3, ring_seconds: f4, haptic_strength: f5, haptic_seconds: f6, icon: f7, caption: f8, event_index: f9, reserved: f10, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwActorId = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const f64 = f5; let _: *const f64 = f6; let _: *const earwitness_ffi::EwIcon = f7; let _: *const u32 = f8; let _: *const u32 = f9; let _: *const u32 = f10; } }
fn _276(it: &earwitness_ffi::EwDamage) { if let earwitness_ffi::EwDamage { target: f0, attacker: f1, from: f2, has_from: f3, reserved: f4, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwActorId = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const earwitness_ffi::EwBool = f3; let _: *const u32 = f4; } }
fn _277(it: *mut earwitness_ffi::EwDecision) -> *mut u32 { it }
fn _278(it: &earwitness_ffi::EwDoor) { if let earwitness_ffi::EwDoor { material: f0, key: f1, is_open: f2, is_locked: f3, .. } = it { let _: *const earwitness_ffi::EwId = f0; let _: *const earwitness_ffi::EwId = f1; let _: *const earwitness_ffi::EwBool = f2; let _: *const earwitness_ffi::EwBool = f3; } }
fn _279(it: &earwitness_ffi::EwDrawOptions) { if let earwitness_ffi::EwDrawOptions { actor: f0, is_without_cones: f1, is_without_evidence: f2, is_without_searched: f3, reserved: f4, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwBool = f1; let _: *const earwitness_ffi::EwBool = f2; let _: *const earwitness_ffi::EwBool = f3; let _: *const u32 = f4; } }
fn _280(it: &earwitness_ffi::EwEmit) { if let earwitness_ffi::EwEmit { owner: f0, origin: f1, end: f2, real: f3, scale: f4, sound: f5, surface: f6, cost: f7, has_origin: f8, has_end: f9, has_real: f10, has_scale: f11, reserved: f12, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const earwitness_ffi::EwVec3 = f3; let _: *const f64 = f4; let _: *const earwitness_ffi::EwId = f5; let _: *const earwitness_ffi::EwId = f6; let _: *const u32 = f7; let _: *const earwitness_ffi::EwBool = f8; let _: *const earwitness_ffi::EwBool = f9; let _: *const earwitness_ffi::EwBool = f10; let _: *const earwitness_ffi::EwBool = f11; let _: *const u32 = f12; } }
fn _281(it: &earwitness_ffi::EwEmptyPost) { if let earwitness_ffi::EwEmptyPost { actor: f0, at: f1, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; } }
fn _282(it: &earwitness_ffi::EwEvent) { if let earwitness_ffi::EwEvent { kind: f0, sound: f1, actor: f2, target: f3, noise: f4, point: f5, start: f6, end: f7, real: f8, direction: f9, loudness: f10, radius: f11, distance: f12, power: f13, masking: f14, threshold: f15, uncertainty: f16, confidence: f17, category: f18, material: f19, lifetime_ticks: f20, cost: f21, alert: f22, state: f23, sense: f24, filing: f25, is_second_hand: f26, forgetting: f27, rejection: f28, profile: f29, door: f30, lamp: f31, is_on: f32, cell: f33, command: f34, reserved: f35, decision: f36, hiding_place: f37, load_id: f38, load: f39, giveaway: f40, pan_motion: f41, reserved_2: f42, piece: f43, reserved_3: f44, .. } = it { let _: *const earwitness_ffi::EwEventKind = f0; let _: *const earwitness_ffi::EwId = f1; let _: *const earwitness_ffi::EwActorId = f2; let _: *const earwitness_ffi::EwActorId = f3; let _: *const u64 = f4; let _: *const earwitness_ffi::EwVec3 = f5; let _: *const earwitness_ffi::EwVec3 = f6; let _: *const earwitness_ffi::EwVec3 = f7; let _: *const earwitness_ffi::EwVec3 = f8; let _: *const earwitness_ffi::EwVec3 = f9; let _: *const f64 = f10; let _: *const f64 = f11; let _: *const f64 = f12; let _: *const f64 = f13; let _: *const f64 = f14; let _: *const f64 = f15; let _: *const f64 = f16; let _: *const f64 = f17; let _: *const earwitness_ffi::EwCategory = f18; let _: *const earwitness_ffi::EwId = f19; let _: *const u32 = f20; let _: *const u32 = f21; let _: *const earwitness_ffi::EwAlert = f22; let _: *const earwitness_ffi::EwState = f23; let _: *const earwitness_ffi::EwSense = f24; let _: *const earwitness_ffi::EwFiling = f25; let _: *const earwitness_ffi::EwBool = f26; let _: *const earwitness_ffi::EwForgetting = f27; let _: *const earwitness_ffi::EwRejection = f28; let _: *const earwitness_ffi::EwId = f29; let _: *const earwitness_ffi::EwId = f30; let _: *const earwitness_ffi::EwId = f31; let _: *const earwitness_ffi::EwBool = f32; let _: *const earwitness_ffi::EwCell = f33; let _: *const earwitness_ffi::EwCommandKind = f34; let _: *const u32 = f35; let _: *const earwitness_ffi::EwDecision = f36; let _: *const earwitness_ffi::EwId = f37; let _: *const u64 = f38; let _: *const earwitness_ffi::EwLoad = f39; let _: *const earwitness_ffi::EwGiveaway = f40; let _: *const earwitness_ffi::EwPanMotion = f41; let _: *const u32 = f42; let _: *const earwitness_ffi::EwId = f43; let _: *const u32 = f44; } }
fn _283(it: *mut earwitness_ffi::EwEventKind) -> *mut u32 { it }
fn _284(it: &earwitness_ffi::EwEvidence) { if let earwitness_ffi::EwEvidence { label: f0, point: f1, heading: f2, uncertainty: f3, confidence: f4, tick: f5, expires: f6, sense: f7, alert: f8, contact: f9, sound: f10, is_second_hand: f11, reserved: f12, category: f13, reserved_2: f14, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const u32 = f5; let _: *const u32 = f6; let _: *const earwitness_ffi::EwSense = f7; let _: *const earwitness_ffi::EwAlert = f8; let _: *const earwitness_ffi::EwContact = f9; let _: *const earwitness_ffi::EwId = f10; let _: *const earwitness_ffi::EwBool = f11; let _: *const u32 = f12; let _: *const earwitness_ffi::EwCategory = f13; let _: *const u32 = f14; } }
fn _285(it: &earwitness_ffi::EwFile) { if let earwitness_ffi::EwFile { path: f0, data: f1, length: f2, .. } = it { let _: *const *const std::ffi::c_char = f0; let _: *const *const u8 = f1; let _: *const usize = f2; } }
fn _286(it: *mut earwitness_ffi::EwFiling) -> *mut u32 { it }
fn _287(it: &earwitness_ffi::EwFloor) { if let earwitness_ffi::EwFloor { elevation: f0, sound_loss: f1, has_sound_loss: f2, is_soundproof: f3, .. } = it { let _: *const f64 = f0; let _: *const f64 = f1; let _: *const earwitness_ffi::EwBool = f2; let _: *const earwitness_ffi::EwBool = f3; } }
fn _288(it: *mut earwitness_ffi::EwForgetting) -> *mut u32 { it }
fn _289(it: *mut earwitness_ffi::EwForm) -> *mut u32 { it }
fn _290(it: &earwitness_ffi::EwGeometry) { if let earwitness_ffi::EwGeometry { context: f0, distance: f1, line_of_sight: f2, .. } = it { let _: *const *mut std::ffi::c_void = f0; let _: *const Option<unsafe extern "C" fn(*mut std::ffi::c_void, *const earwitness_ffi::EwVec3, *const earwitness_ffi::EwVec3) -> f64> = f1; let _: *const Option<unsafe extern "C" fn(*mut std::ffi::c_void, *const earwitness_ffi::EwVec3, *const earwitness_ffi::EwVec3) -> earwitness_ffi::EwBool> = f2; } }
fn _291(it: *mut earwitness_ffi::EwGiveaway) -> *mut u32 { it }
fn _292(it: &earwitness_ffi::EwGrid) { if let earwitness_ffi::EwGrid { origin: f0, cell: f1, columns: f2, rows: f3, view: f4, reserved: f5, .. } = it { let _: *const earwitness_ffi::EwVec3 = f0; let _: *const f64 = f1; let _: *const u32 = f2; let _: *const u32 = f3; let _: *const earwitness_ffi::EwView = f4; let _: *const u32 = f5; } }
fn _293(it: &earwitness_ffi::EwHearer) { if let earwitness_ffi::EwHearer { listener: f0, noise: f1, distance: f2, power: f3, alert: f4, reserved: f5, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const u64 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const earwitness_ffi::EwAlert = f4; let _: *const u32 = f5; } }
fn _294(it: *mut earwitness_ffi::EwIcon) -> *mut u32 { it }
fn _295(it: *mut earwitness_ffi::EwId) -> *mut u32 { it }
fn _296(it: &earwitness_ffi::EwJudgement) { if let earwitness_ffi::EwJudgement { is_fooled: f0, giveaway: f1, .. } = it { let _: *const earwitness_ffi::EwBool = f0; let _: *const earwitness_ffi::EwGiveaway = f1; } }
fn _297(it: &earwitness_ffi::EwLamp) { if let earwitness_ffi::EwLamp { at: f0, facing: f1, radius: f2, brightness: f3, cone_degrees: f4, is_off: f5, reserved: f6, .. } = it { let _: *const earwitness_ffi::EwVec3 = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const earwitness_ffi::EwBool = f5; let _: *const u32 = f6; } }
fn _298(it: &earwitness_ffi::EwLevel) { if let earwitness_ffi::EwLevel { id: f0, .. } = it { let _: *const u64 = f0; } }
fn _299(it: &earwitness_ffi::EwLine) { if let earwitness_ffi::EwLine { sight: f0, sight_stop: f1, stop_short_of_walls: f2, blocker: f3, has_sight: f4, is_unobstructed: f5, can_walk_straight: f6, .. } = it { let _: *const f64 = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const earwitness_ffi::EwId = f3; let _: *const earwitness_ffi::EwBool = f4; let _: *const earwitness_ffi::EwBool = f5; let _: *const earwitness_ffi::EwBool = f6; } }
fn _300(it: &earwitness_ffi::EwLink) { if let earwitness_ffi::EwLink { from: f0, to: f1, sound_loss: f2, is_soundproof: f3, is_unwalkable: f4, .. } = it { let _: *const earwitness_ffi::EwVec3 = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const f64 = f2; let _: *const earwitness_ffi::EwBool = f3; let _: *const earwitness_ffi::EwBool = f4; } }
fn _301(it: *mut earwitness_ffi::EwLoad) -> *mut u32 { it }
fn _302(it: &earwitness_ffi::EwMaskingWindow) { if let earwitness_ffi::EwMaskingWindow { noise: f0, origin: f1, radius: f2, seconds_left: f3, sound: f4, since: f5, until: f6, reserved: f7, .. } = it { let _: *const u64 = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const earwitness_ffi::EwId = f4; let _: *const u32 = f5; let _: *const u32 = f6; let _: *const u32 = f7; } }
fn _303(it: &earwitness_ffi::EwMind) { if let earwitness_ffi::EwMind { target: f0, belief: f1, uncertainty: f2, confidence: f3, destination: f4, facing: f5, speed: f6, strike: f7, strike_start: f8, strike_radius: f9, alert: f10, state: f11, state_since: f12, state_until: f13, is_hunter: f14, has_belief: f15, has_destination: f16, has_strike: f17, door: f18, alert_floor: f19, search_target: f20, leash: f21, leash_radius: f22, alert_floor_until: f23, patrol: f24, pan: f25, has_search_target: f26, has_leash: f27, has_pan: f28, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const earwitness_ffi::EwVec3 = f4; let _: *const earwitness_ffi::EwVec3 = f5; let _: *const f64 = f6; let _: *const earwitness_ffi::EwVec3 = f7; let _: *const earwitness_ffi::EwVec3 = f8; let _: *const f64 = f9; let _: *const earwitness_ffi::EwAlert = f10; let _: *const earwitness_ffi::EwState = f11; let _: *const u32 = f12; let _: *const u32 = f13; let _: *const earwitness_ffi::EwBool = f14; let _: *const earwitness_ffi::EwBool = f15; let _: *const earwitness_ffi::EwBool = f16; let _: *const earwitness_ffi::EwBool = f17; let _: *const earwitness_ffi::EwId = f18; let _: *const earwitness_ffi::EwAlert = f19; let _: *const earwitness_ffi::EwVec3 = f20; let _: *const earwitness_ffi::EwVec3 = f21; let _: *const f64 = f22; let _: *const u32 = f23; let _: *const earwitness_ffi::EwId = f24; let _: *const earwitness_ffi::EwPanMotion = f25; let _: *const earwitness_ffi::EwBool = f26; let _: *const earwitness_ffi::EwBool = f27; let _: *const earwitness_ffi::EwBool = f28; } }
fn _304(it: &earwitness_ffi::EwNoise) { if let earwitness_ffi::EwNoise { id: f0, owner: f1, origin: f2, loudness: f3, radius: f4, sound: f5, tick: f6, lifetime_ticks: f7, reserved: f8, .. } = it { let _: *const u64 = f0; let _: *const earwitness_ffi::EwActorId = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const earwitness_ffi::EwId = f5; let _: *const u32 = f6; let _: *const u32 = f7; let _: *const u32 = f8; } }
fn _305(it: &earwitness_ffi::EwNoiseMeter) { if let earwitness_ffi::EwNoiseMeter { listener: f0, loudness: f1, limit: f2, fill: f3, is_heard: f4, reserved: f5, masking: f6, masked_by: f7, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const f64 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const earwitness_ffi::EwBool = f4; let _: *const u32 = f5; let _: *const f64 = f6; let _: *const u64 = f7; } }
fn _306(it: &earwitness_ffi::EwObject) { if let earwitness_ffi::EwObject { id: f0, at: f1, alert: f2, has_alert: f3, .. } = it { let _: *const u64 = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwAlert = f2; let _: *const earwitness_ffi::EwBool = f3; } }
fn _307(it: *mut earwitness_ffi::EwPanMotion) -> *mut u32 { it }
fn _308(it: &earwitness_ffi::EwPart) { if let earwitness_ffi::EwPart { material: f0, door: f1, piece: f2, .. } = it { let _: *const earwitness_ffi::EwId = f0; let _: *const earwitness_ffi::EwId = f1; let _: *const earwitness_ffi::EwId = f2; } }
fn _309(it: &earwitness_ffi::EwPose) { if let earwitness_ffi::EwPose { actor: f0, at: f1, facing: f2, speed: f3, light: f4, concealment: f5, surface: f6, is_airborne: f7, has_facing: f8, has_speed: f9, has_light: f10, reserved: f11, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const f64 = f5; let _: *const earwitness_ffi::EwId = f6; let _: *const earwitness_ffi::EwBool = f7; let _: *const earwitness_ffi::EwBool = f8; let _: *const earwitness_ffi::EwBool = f9; let _: *const earwitness_ffi::EwBool = f10; let _: *const u32 = f11; } }
fn _310(it: &earwitness_ffi::EwPresentation) { if let earwitness_ffi::EwPresentation { ring_seconds: f0, haptic_scale: f1, has_haptic_scale: f2, reserved: f3, .. } = it { let _: *const f64 = f0; let _: *const f64 = f1; let _: *const earwitness_ffi::EwBool = f2; let _: *const u32 = f3; } }
fn _311(it: &earwitness_ffi::EwProgress) { if let earwitness_ffi::EwProgress { context: f0, report: f1, .. } = it { let _: *const *mut std::ffi::c_void = f0; let _: *const Option<unsafe extern "C" fn(*mut std::ffi::c_void, f64, *const std::ffi::c_char) -> earwitness_ffi::EwBool> = f1; } }
fn _312(it: &earwitness_ffi::EwReader) { if let earwitness_ffi::EwReader { context: f0, read: f1, .. } = it { let _: *const *mut std::ffi::c_void = f0; let _: *const Option<unsafe extern "C" fn(*mut std::ffi::c_void, *const std::ffi::c_char, *mut earwitness_ffi::EwBytes) -> earwitness_ffi::EwBool> = f1; } }
fn _313(it: &earwitness_ffi::EwRecorder) { if let earwitness_ffi::EwRecorder { id: f0, .. } = it { let _: *const u64 = f0; } }
fn _314(it: *mut earwitness_ffi::EwRejection) -> *mut u32 { it }
fn _315(it: *mut earwitness_ffi::EwRelation) -> *mut u32 { it }
fn _316(it: &earwitness_ffi::EwReplay) { if let earwitness_ffi::EwReplay { id: f0, .. } = it { let _: *const u64 = f0; } }
fn _317(it: &earwitness_ffi::EwReplica) { if let earwitness_ffi::EwReplica { id: f0, .. } = it { let _: *const u64 = f0; } }
fn _318(it: &earwitness_ffi::EwReplicaMind) { if let earwitness_ffi::EwReplicaMind { actor: f0, alert: f1, state: f2, is_hunter: f3, is_believing: f4, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwAlert = f1; let _: *const earwitness_ffi::EwState = f2; let _: *const earwitness_ffi::EwBool = f3; let _: *const earwitness_ffi::EwBool = f4; } }
fn _319(it: *mut earwitness_ffi::EwRole) -> *mut u32 { it }
fn _320(it: *mut earwitness_ffi::EwSense) -> *mut u32 { it }
fn _321(it: &earwitness_ffi::EwShape) { if let earwitness_ffi::EwShape { actor: f0, radius: f1, strength: f2, role: f3, form: f4, first_point: f5, point_count: f6, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const f64 = f1; let _: *const f64 = f2; let _: *const earwitness_ffi::EwRole = f3; let _: *const earwitness_ffi::EwForm = f4; let _: *const u32 = f5; let _: *const u32 = f6; } }
fn _322(it: &earwitness_ffi::EwSoundField) { if let earwitness_ffi::EwSoundField { first: f0, spacing: f1, columns: f2, reserved: f3, .. } = it { let _: *const earwitness_ffi::EwVec3 = f0; let _: *const f64 = f1; let _: *const u32 = f2; let _: *const u32 = f3; } }
fn _323(it: &earwitness_ffi::EwSpawn) { if let earwitness_ffi::EwSpawn { actor: f0, at: f1, facing: f2, radius: f3, stride: f4, footstep: f5, profile: f6, faction: f7, squad: f8, stance: f9, patrol: f10, charges: f11, has_radius: f12, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const earwitness_ffi::EwId = f5; let _: *const earwitness_ffi::EwId = f6; let _: *const earwitness_ffi::EwId = f7; let _: *const earwitness_ffi::EwId = f8; let _: *const earwitness_ffi::EwId = f9; let _: *const earwitness_ffi::EwId = f10; let _: *const u32 = f11; let _: *const earwitness_ffi::EwBool = f12; } }
fn _324(it: &earwitness_ffi::EwSpot) { if let earwitness_ffi::EwSpot { light: f0, surface: f1, door: f2, cell: f3, has_cell: f4, is_on_map: f5, reserved: f6, .. } = it { let _: *const f64 = f0; let _: *const earwitness_ffi::EwId = f1; let _: *const earwitness_ffi::EwId = f2; let _: *const earwitness_ffi::EwCell = f3; let _: *const earwitness_ffi::EwBool = f4; let _: *const earwitness_ffi::EwBool = f5; let _: *const u32 = f6; } }
fn _325(it: *mut earwitness_ffi::EwState) -> *mut u32 { it }
fn _326(it: *mut earwitness_ffi::EwStatus) -> *mut u32 { it }
fn _327(it: &earwitness_ffi::EwStop) { if let earwitness_ffi::EwStop { at: f0, facing: f1, wait_seconds: f2, .. } = it { let _: *const earwitness_ffi::EwVec3 = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const f64 = f2; } }
fn _328(it: &earwitness_ffi::EwSurfaceWarning) { if let earwitness_ffi::EwSurfaceWarning { point: f0, distance: f1, loudness: f2, underfoot: f3, material: f4, reserved: f5, .. } = it { let _: *const earwitness_ffi::EwVec3 = f0; let _: *const f64 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const earwitness_ffi::EwId = f4; let _: *const u32 = f5; } }
fn _329(it: *mut earwitness_ffi::EwTier) -> *mut u32 { it }
fn _330(it: &earwitness_ffi::EwTrigger) { if let earwitness_ffi::EwTrigger { actor: f0, point: f1, confidence: f2, uncertainty: f3, alert: f4, has_alert: f5, has_confidence: f6, reserved: f7, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const earwitness_ffi::EwAlert = f4; let _: *const earwitness_ffi::EwBool = f5; let _: *const earwitness_ffi::EwBool = f6; let _: *const u32 = f7; } }
fn _331(it: &earwitness_ffi::EwTuning) { if let earwitness_ffi::EwTuning { id: f0, .. } = it { let _: *const u64 = f0; } }
fn _332(it: &earwitness_ffi::EwVec3) { if let earwitness_ffi::EwVec3 { x: f0, y: f1, z: f2, .. } = it { let _: *const f64 = f0; let _: *const f64 = f1; let _: *const f64 = f2; } }
fn _333(it: *mut earwitness_ffi::EwView) -> *mut u32 { it }
fn _334(it: &earwitness_ffi::EwVisibility) { if let earwitness_ffi::EwVisibility { product: f0, nearness: f1, centrality: f2, light: f3, movement: f4, stance: f5, exposure: f6, is_instant: f7, reserved: f8, .. } = it { let _: *const f64 = f0; let _: *const f64 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const f64 = f5; let _: *const f64 = f6; let _: *const earwitness_ffi::EwBool = f7; let _: *const u32 = f8; } }
fn _335(it: &earwitness_ffi::EwWatcher) { if let earwitness_ffi::EwWatcher { watcher: f0, distance: f1, meter: f2, tier: f3, reserved: f4, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const f64 = f1; let _: *const f64 = f2; let _: *const earwitness_ffi::EwTier = f3; let _: *const u32 = f4; } }
fn _336(it: &earwitness_ffi::EwWorkers) { if let earwitness_ffi::EwWorkers { context: f0, run: f1, count: f2, .. } = it { let _: *const *mut std::ffi::c_void = f0; let _: *const Option<unsafe extern "C" fn(*mut std::ffi::c_void, *mut std::ffi::c_void, usize)> = f1; let _: *const usize = f2; } }
fn _337(it: &earwitness_ffi::EwWorld) { if let earwitness_ffi::EwWorld { id: f0, .. } = it { let _: *const u64 = f0; } }
fn _338() -> unsafe extern "C" fn(*const std::ffi::c_char) -> earwitness_ffi::EwActorId { earwitness_ffi::ew_actor_id }
fn _339() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwAlarm, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_alarm }
fn _340() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwLoad, u64, earwitness_ffi::EwActorId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_carry }
fn _341() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwDamage, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_damage }
fn _342() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwEmit, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_emit }
fn _343() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, u32) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_forget }
fn _344() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_forget_all }
fn _345() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_hide }
fn _346() -> unsafe extern "C" fn(*const std::ffi::c_char) -> earwitness_ffi::EwId { earwitness_ffi::ew_id }
fn _347() -> extern "C" fn(earwitness_ffi::EwWorld, u64) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_in_place }
fn _348() -> unsafe extern "C" fn(*mut std::ffi::c_void, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_job_run }
fn _349() -> extern "C" fn() -> *const std::ffi::c_char { earwitness_ffi::ew_last_error }
fn _350() -> unsafe extern "C" fn(earwitness_ffi::EwLevel, *const std::ffi::c_char, *const earwitness_ffi::EwCellLink, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_add_cell_link }
fn _351() -> unsafe extern "C" fn(earwitness_ffi::EwLevel, *const std::ffi::c_char, *const earwitness_ffi::EwDoor, usize, *const earwitness_ffi::EwCell, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_add_door }
fn _352() -> unsafe extern "C" fn(earwitness_ffi::EwLevel, *const earwitness_ffi::EwFloor, usize, *const earwitness_ffi::EwId, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_add_floor }
fn _353() -> unsafe extern "C" fn(earwitness_ffi::EwLevel, *const std::ffi::c_char, earwitness_ffi::EwVec3) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_add_hiding_place }
fn _354() -> unsafe extern "C" fn(earwitness_ffi::EwLevel, *const std::ffi::c_char, *const earwitness_ffi::EwLamp, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_add_lamp }
fn _355() -> unsafe extern "C" fn(earwitness_ffi::EwLevel, *const std::ffi::c_char, *const earwitness_ffi::EwLink, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_add_link }
fn _356() -> unsafe extern "C" fn(earwitness_ffi::EwLevel, *const std::ffi::c_char, *const earwitness_ffi::EwPart, usize, *const earwitness_ffi::EwVec3, usize, *const u32, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_add_part }
fn _357() -> unsafe extern "C" fn(earwitness_ffi::EwLevel, *const std::ffi::c_char, *const earwitness_ffi::EwStop, usize, usize, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_add_patrol }
fn _358() -> unsafe extern "C" fn(earwitness_ffi::EwLevel, *const std::ffi::c_char, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_add_piece }
fn _359() -> unsafe extern "C" fn(earwitness_ffi::EwLevel, *const earwitness_ffi::EwProgress, usize, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwTuning>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_build }
fn _360() -> unsafe extern "C" fn(earwitness_ffi::EwTuning, *const earwitness_ffi::EwGrid, usize, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwLevel>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_create_grid }
fn _361() -> extern "C" fn(earwitness_ffi::EwTuning, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwLevel>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_create_mesh }
fn _362() -> extern "C" fn(earwitness_ffi::EwLevel) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_destroy }
fn _363() -> unsafe extern "C" fn(earwitness_ffi::EwLevel, *const u8, usize, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwTuning>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_level_load_bake }
fn _364() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, earwitness_ffi::EwVec3, earwitness_ffi::EwVec3) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_move_lamp }
fn _365() -> extern "C" fn(earwitness_ffi::EwWorld, u64, earwitness_ffi::EwVec3) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_out_of_place }
fn _366() -> extern "C" fn(earwitness_ffi::EwWorld, u64, earwitness_ffi::EwVec3, earwitness_ffi::EwAlert) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_out_of_place_as }
fn _367() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwPose, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_pose }
fn _368() -> extern "C" fn(earwitness_ffi::EwRecorder, earwitness_ffi::EwWorld) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_capture }
fn _369() -> extern "C" fn(earwitness_ffi::EwRecorder, u32, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_confirm }
fn _370() -> extern "C" fn(earwitness_ffi::EwRecorder) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_destroy }
fn _371() -> extern "C" fn(earwitness_ffi::EwRecorder, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_finish }
fn _372() -> extern "C" fn(earwitness_ffi::EwRecorder, earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_record }
fn _373() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const std::ffi::c_char, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwRecorder>>, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_start }
fn _374() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_remove }
fn _375() -> extern "C" fn(earwitness_ffi::EwReplay) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replay_destroy }
fn _376() -> extern "C" fn(earwitness_ffi::EwReplay, earwitness_ffi::EwReplay, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replay_difference }
fn _377() -> extern "C" fn(earwitness_ffi::EwReplay, earwitness_ffi::EwActorId, u32, u32, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replay_explain }
fn _378() -> unsafe extern "C" fn(*const u8, usize, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwReplay>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replay_open }
fn _379() -> unsafe extern "C" fn(*const u8, usize, Option<&mut std::mem::MaybeUninit<u64>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replay_verify }
fn _380() -> unsafe extern "C" fn(earwitness_ffi::EwReplica, *const u8, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replica_apply }
fn _381() -> unsafe extern "C" fn(earwitness_ffi::EwReplica, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwEvidence, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replica_belief }
fn _382() -> extern "C" fn(Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwReplica>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replica_create }
fn _383() -> extern "C" fn(earwitness_ffi::EwReplica) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replica_destroy }
fn _384() -> unsafe extern "C" fn(earwitness_ffi::EwReplica, *mut earwitness_ffi::EwEvent, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replica_events }
fn _385() -> unsafe extern "C" fn(earwitness_ffi::EwReplica, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwReplicaMind, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replica_mind }
fn _386() -> unsafe extern "C" fn(earwitness_ffi::EwReplica, *mut earwitness_ffi::EwReplicaMind, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replica_minds }
fn _387() -> extern "C" fn(earwitness_ffi::EwReplica, Option<&mut std::mem::MaybeUninit<u32>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replica_tick }
fn _388() -> extern "C" fn() -> u32 { earwitness_ffi::ew_rules_version }
fn _389() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_searched }
fn _390() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwAlert) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_alert }
fn _391() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_broken }
fn _392() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwCell, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_cell }
fn _393() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, u32) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_charges }
fn _394() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_disguise }
fn _395() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_door }
fn _396() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *const earwitness_ffi::EwId, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_equipment }
fn _397() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_faction }
fn _398() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId, f64) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_footsteps }
fn _399() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *const earwitness_ffi::EwId, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_keys }
fn _400() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_lamp }
fn _401() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_lock }
fn _402() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_patrol }
fn _403() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_profile }
fn _404() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_senses }
fn _405() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_squad }
fn _406() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_stance }
fn _407() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwSpawn, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_spawn }
fn _408() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwTuning) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_spawn_actors }
fn _409() -> extern "C" fn(earwitness_ffi::EwWorld, u64) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_stop_noise }
fn _410() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, earwitness_ffi::EwActorId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_stop_sound }
fn _411() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwVec3) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_teleport }
fn _412() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwTrigger, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_trigger }
fn _413() -> extern "C" fn(earwitness_ffi::EwTuning, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_bake }
fn _414() -> extern "C" fn(earwitness_ffi::EwTuning) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_destroy }
fn _415() -> unsafe extern "C" fn(*const earwitness_ffi::EwFile, usize, *const *const std::ffi::c_char, usize, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwTuning>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_from_files }
fn _416() -> extern "C" fn(earwitness_ffi::EwTuning, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_game }
fn _417() -> unsafe extern "C" fn(*const std::ffi::c_char, *const *const std::ffi::c_char, usize, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwTuning>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_load }
fn _418() -> unsafe extern "C" fn(*const std::ffi::c_char, *const earwitness_ffi::EwReader, usize, *const *const std::ffi::c_char, usize, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwTuning>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_load_with }
fn _419() -> unsafe extern "C" fn(earwitness_ffi::EwTuning, *const std::ffi::c_char, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwVec3>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_place }
fn _420() -> extern "C" fn(earwitness_ffi::EwTuning, Option<&mut std::mem::MaybeUninit<u64>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_seed }
fn _421() -> extern "C" fn(earwitness_ffi::EwTuning, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_warnings }
fn _422() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_use_door }
fn _423() -> extern "C" fn() -> *const std::ffi::c_char { earwitness_ffi::ew_version }
fn _424() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwActor, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_actor }
fn _425() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *mut earwitness_ffi::EwActor, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_actors }
fn _426() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwAwareness, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_awareness }
fn _427() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwVec3>>, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwVec3>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_bounds }
fn _428() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_briefing }
fn _429() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_broadcast }
fn _430() -> extern "C" fn(earwitness_ffi::EwWorld, u32, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_caption }
fn _431() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwLoad, u64, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwActorId>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_carrier_of }
fn _432() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwCell, *mut earwitness_ffi::EwCellContents, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_cell }
fn _433() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<u64>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_checksum }
fn _434() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwWorld>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_clone }
fn _435() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwWorld) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_copy_from }
fn _436() -> extern "C" fn(earwitness_ffi::EwTuning, u64, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwWorld>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_create }
fn _437() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwPresentation, usize, *mut earwitness_ffi::EwCue, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_cues }
fn _438() -> extern "C" fn(earwitness_ffi::EwWorld) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_destroy }
fn _439() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_difference }
fn _440() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwDrawOptions, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_draw }
fn _441() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *mut earwitness_ffi::EwEmptyPost, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_empty_posts }
fn _442() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwId, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_equipment }
fn _443() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_event_lines }
fn _444() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *mut earwitness_ffi::EwEvent, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_events }
fn _445() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwEvidence, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_evidence }
fn _446() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_explain }
fn _447() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, f64, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_explanation }
fn _448() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwVec3, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwVec3>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_ground_below }
fn _449() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<u64>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_hash }
fn _450() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwHearer, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_hearers_of }
fn _451() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBool>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_is_broken }
fn _452() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBool>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_is_lit }
fn _453() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBool>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_is_locked }
fn _454() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBool>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_is_open }
fn _455() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwEventKind, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBool>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_is_subscribed }
fn _456() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwActorId, earwitness_ffi::EwVec3, *mut earwitness_ffi::EwJudgement, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_judge_disguise }
fn _457() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwId, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_keys }
fn _458() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwVec3>>, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwVec3>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_lamp_pose }
fn _459() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwVec3, earwitness_ffi::EwVec3, *mut earwitness_ffi::EwLine, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_line }
fn _460() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const u8, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_load }
fn _461() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const u8, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_load_retuned }
fn _462() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwCarried, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_loads }
fn _463() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *mut earwitness_ffi::EwMaskingWindow, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_masking_windows }
fn _464() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwNoiseMeter, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_meter_of }
fn _465() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwMind, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_mind }
fn _466() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *const std::ffi::c_char) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_name_actor }
fn _467() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwPresentation, usize, u64, *mut earwitness_ffi::EwCue, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_noise_cue }
fn _468() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwVec3, f64, *mut earwitness_ffi::EwNoiseMeter, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_noise_meter }
fn _469() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *mut earwitness_ffi::EwNoise, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_noises }
fn _470() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *mut earwitness_ffi::EwObject, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_objects }
fn _471() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwWorld) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_preview }
fn _472() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwWorld, *const earwitness_ffi::EwGeometry, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_preview_with }
fn _473() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, earwitness_ffi::EwId, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwRelation>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_relation }
fn _474() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwTuning) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_retune }
fn _475() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwVec3, earwitness_ffi::EwVec3, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBool>>, *mut earwitness_ffi::EwVec3, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_route }
fn _476() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_save }
fn _477() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwVec3, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_searched_places }
fn _478() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<u64>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_seed }
fn _479() -> extern "C" fn(earwitness_ffi::EwWorld, u32) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_set_threads }
fn _480() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwWorkers, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_set_workers }
fn _481() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<u64>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_setup_checksum }
fn _482() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *mut earwitness_ffi::EwVec3, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_shape_points }
fn _483() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *mut earwitness_ffi::EwShape, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_shapes }
fn _484() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, u64, u32, *mut earwitness_ffi::EwSoundField, usize, *mut f64, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_sound_field }
fn _485() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const std::ffi::c_char, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwId>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_sound_id }
fn _486() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwVec3, earwitness_ffi::EwVec3, *mut earwitness_ffi::EwArrival, usize, *mut earwitness_ffi::EwVec3, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_sound_route }
fn _487() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwVec3, *mut earwitness_ffi::EwSpot, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_spot }
fn _488() -> extern "C" fn(earwitness_ffi::EwWorld) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_step }
fn _489() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwGeometry, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_step_with }
fn _490() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwEventKind, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_subscribe }
fn _491() -> extern "C" fn(earwitness_ffi::EwWorld) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_subscribe_to_all }
fn _492() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwVec3, *mut earwitness_ffi::EwSurfaceWarning, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_surface_ahead }
fn _493() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<u32>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_tick }
fn _494() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<u32>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_tick_rate }
fn _495() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwWatcher, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_watchers_of }
fn _496() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwVec3, f64, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBool>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_would_hit }
fn _497() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwActorId, earwitness_ffi::EwVec3, *mut earwitness_ffi::EwVisibility, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_would_see }
fn _498(it: earwitness_ffi::EwActor) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _499(it: earwitness_ffi::EwAlarm) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _500(it: earwitness_ffi::EwArrival) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _501(it: earwitness_ffi::EwAwareness) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _502(it: earwitness_ffi::EwBytes) -> impl Clone + Copy + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _503(it: earwitness_ffi::EwCarried) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _504(it: earwitness_ffi::EwCell) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness_level::Cell> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _505(it: earwitness_ffi::EwCellContents) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _506(it: earwitness_ffi::EwCellLink) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _507(it: earwitness_ffi::EwCue) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _508(it: earwitness_ffi::EwDamage) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _509(it: earwitness_ffi::EwDoor) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _510(it: earwitness_ffi::EwDrawOptions) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _511(it: earwitness_ffi::EwEmit) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _512(it: earwitness_ffi::EwEmptyPost) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _513(it: earwitness_ffi::EwEvent) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _514(it: earwitness_ffi::EwEvidence) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _515(it: earwitness_ffi::EwFile) -> impl Clone + Copy + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _516(it: earwitness_ffi::EwFloor) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _517(it: earwitness_ffi::EwGeometry) -> impl Clone + Copy + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _518(it: earwitness_ffi::EwGrid) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _519(it: earwitness_ffi::EwHearer) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _520(it: earwitness_ffi::EwJudgement) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _521(it: earwitness_ffi::EwLamp) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _522(it: earwitness_ffi::EwLevel) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _523(it: earwitness_ffi::EwLine) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _524(it: earwitness_ffi::EwLink) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _525(it: earwitness_ffi::EwMaskingWindow) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _526(it: earwitness_ffi::EwMind) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _527(it: earwitness_ffi::EwNoise) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _528(it: earwitness_ffi::EwNoiseMeter) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _529(it: earwitness_ffi::EwObject) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _530(it: earwitness_ffi::EwPart) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _531(it: earwitness_ffi::EwPose) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _532(it: earwitness_ffi::EwPresentation) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _533(it: earwitness_ffi::EwProgress) -> impl Clone + Copy + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _534(it: earwitness_ffi::EwReader) -> impl Clone + Copy + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _535(it: earwitness_ffi::EwRecorder) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _536(it: earwitness_ffi::EwReplay) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _537(it: earwitness_ffi::EwReplica) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _538(it: earwitness_ffi::EwReplicaMind) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _539(it: earwitness_ffi::EwShape) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _540(it: earwitness_ffi::EwSoundField) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _541(it: earwitness_ffi::EwSpawn) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _542(it: earwitness_ffi::EwSpot) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _543(it: earwitness_ffi::EwStop) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _544(it: earwitness_ffi::EwSurfaceWarning) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _545(it: earwitness_ffi::EwTrigger) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _546(it: earwitness_ffi::EwTuning) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _547(it: earwitness_ffi::EwVec3) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness_core::Vec3> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _548(it: earwitness_ffi::EwVisibility) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _549(it: earwitness_ffi::EwWatcher) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _550(it: earwitness_ffi::EwWorkers) -> impl Clone + Copy + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _551(it: earwitness_ffi::EwWorld) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _552(it: earwitness_level::Cell) -> impl std::convert::From<earwitness_ffi::EwCell> { it }
