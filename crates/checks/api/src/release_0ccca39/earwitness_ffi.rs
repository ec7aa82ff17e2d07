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
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_COLLISION;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_FOOTSTEP;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_INTERACTABLE;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_LANDING;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_OTHER;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_ROLL;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_VOICE;
const _: *const earwitness_ffi::EwCategory = &earwitness_ffi::EW_CATEGORY_WEAPON;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_DAMAGE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_EMIT;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_FORGET;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_FORGET_ALL;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_IN_PLACE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_OUT_OF_PLACE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_POSE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_REMOVE;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SEARCHED;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_ALERT;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_CELL;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_CHARGES;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_DOOR;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_EQUIPMENT;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_FACTION;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_FOOTSTEPS;
const _: *const earwitness_ffi::EwCommandKind = &earwitness_ffi::EW_COMMAND_SET_LAMP;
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
const _: *const earwitness_ffi::EwContact = &earwitness_ffi::EW_CONTACT_FULL;
const _: *const earwitness_ffi::EwContact = &earwitness_ffi::EW_CONTACT_NONE;
const _: *const earwitness_ffi::EwContact = &earwitness_ffi::EW_CONTACT_PARTIAL;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_ALERT;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_ATTACK;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_CELL;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_COUNTERED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_DAMAGED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_DOOR;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_FORGOT;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_GLIMPSED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_HEARD;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_HIT;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_LAMP;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_LOST_SIGHT;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_NOISE;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_PROFILE;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_REGISTERED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_REJECTED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_REMOVED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_SPAWNED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_SPOTTED;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_STATE;
const _: *const earwitness_ffi::EwEventKind = &earwitness_ffi::EW_EVENT_STOPPED;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_BELIEVED;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_COMBINED;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_DROPPED;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_KEPT_BEHIND;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_KNOWN;
const _: *const earwitness_ffi::EwFiling = &earwitness_ffi::EW_FILING_REPLACED;
const _: *const earwitness_ffi::EwForgetting = &earwitness_ffi::EW_FORGETTING_COMMANDED;
const _: *const earwitness_ffi::EwForgetting = &earwitness_ffi::EW_FORGETTING_DISPLACED;
const _: *const earwitness_ffi::EwForgetting = &earwitness_ffi::EW_FORGETTING_EXPIRED;
const _: *const earwitness_ffi::EwForgetting = &earwitness_ffi::EW_FORGETTING_SEARCHED;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_INTERNAL_ERROR;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_NOT_FOUND;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_OK;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_OTHER_SETUP;
const _: *const earwitness_ffi::EwStatus = &earwitness_ffi::EW_OUT_OF_ORDER;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_ACTOR_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_COORDINATE_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_DUPLICATE_ACTOR;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_EQUIPMENT_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_FOOTSTEP_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_LOUDNESS_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_NOISE_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_NO_CHARGES;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_NO_EVIDENCE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_NO_MIND;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_NO_ORIGIN;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_OBJECT_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_OUT_OF_RANGE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_TICK_LIMIT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_ACTOR;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_CELL;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_DOOR;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_EQUIPMENT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_LAMP;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_MATERIAL;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_NOISE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_OBJECT;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_PATROL;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_PROFILE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_SOUND;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_UNKNOWN_STANCE;
const _: *const earwitness_ffi::EwRejection = &earwitness_ffi::EW_REJECTION_WAITING_LIMIT;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_ALARM;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_DAMAGE;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_HEARING;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_OUT_OF_PLACE;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_PROXIMITY;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_SIGHT;
const _: *const earwitness_ffi::EwSense = &earwitness_ffi::EW_SENSE_TRIGGER;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_ATTACKING;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_CLEARED;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_IDLE;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_INVESTIGATING;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_LOCKED;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_NOTICED;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_RETURNING;
const _: *const earwitness_ffi::EwState = &earwitness_ffi::EW_STATE_SEARCHING;
const _: *const earwitness_ffi::EwTier = &earwitness_ffi::EW_TIER_GLIMPSED;
const _: *const earwitness_ffi::EwTier = &earwitness_ffi::EW_TIER_INSTANT;
const _: *const earwitness_ffi::EwTier = &earwitness_ffi::EW_TIER_SPOTTED;
const _: *const earwitness_ffi::EwTier = &earwitness_ffi::EW_TIER_UNSEEN;
fn _132(it: &earwitness_ffi::EwActor) { if let earwitness_ffi::EwActor { id: f0, position: f1, facing: f2, speed: f3, radius: f4, light: f5, profile: f6, faction: f7, squad: f8, stance: f9, surface: f10, charges: f11, has_senses: f12, reserved: f13, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const f64 = f5; let _: *const earwitness_ffi::EwId = f6; let _: *const earwitness_ffi::EwId = f7; let _: *const earwitness_ffi::EwId = f8; let _: *const earwitness_ffi::EwId = f9; let _: *const earwitness_ffi::EwId = f10; let _: *const u32 = f11; let _: *const earwitness_ffi::EwBool = f12; let _: *const u32 = f13; } }
fn _133(it: *mut earwitness_ffi::EwActorId) -> *mut u64 { it }
fn _134(it: *mut earwitness_ffi::EwAlert) -> *mut u32 { it }
fn _135(it: &earwitness_ffi::EwAwareness) { if let earwitness_ffi::EwAwareness { target: f0, meter: f1, tier: f2, reserved: f3, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const f64 = f1; let _: *const earwitness_ffi::EwTier = f2; let _: *const u32 = f3; } }
fn _136(it: *mut earwitness_ffi::EwBool) -> *mut u32 { it }
fn _137(it: &earwitness_ffi::EwBytes) { if let earwitness_ffi::EwBytes { data: f0, length: f1, .. } = it { let _: *const *const u8 = f0; let _: *const usize = f1; } }
fn _138(it: *mut earwitness_ffi::EwCategory) -> *mut u32 { it }
fn _139(it: &earwitness_ffi::EwCell) { if let earwitness_ffi::EwCell { column: f0, row: f1, floor: f2, .. } = it { let _: *const u32 = f0; let _: *const u32 = f1; let _: *const u32 = f2; } }
fn _140(it: *mut earwitness_ffi::EwCommandKind) -> *mut u32 { it }
fn _141(it: *mut earwitness_ffi::EwContact) -> *mut u32 { it }
fn _142(it: &earwitness_ffi::EwDamage) { if let earwitness_ffi::EwDamage { target: f0, attacker: f1, from: f2, has_from: f3, reserved: f4, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwActorId = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const earwitness_ffi::EwBool = f3; let _: *const u32 = f4; } }
fn _143(it: &earwitness_ffi::EwEmit) { if let earwitness_ffi::EwEmit { owner: f0, origin: f1, end: f2, real: f3, scale: f4, sound: f5, surface: f6, cost: f7, has_origin: f8, has_end: f9, has_real: f10, has_scale: f11, reserved: f12, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const earwitness_ffi::EwVec3 = f3; let _: *const f64 = f4; let _: *const earwitness_ffi::EwId = f5; let _: *const earwitness_ffi::EwId = f6; let _: *const u32 = f7; let _: *const earwitness_ffi::EwBool = f8; let _: *const earwitness_ffi::EwBool = f9; let _: *const earwitness_ffi::EwBool = f10; let _: *const earwitness_ffi::EwBool = f11; let _: *const u32 = f12; } }
fn _144(it: &earwitness_ffi::EwEvent) { if let earwitness_ffi::EwEvent { kind: f0, sound: f1, actor: f2, target: f3, noise: f4, point: f5, start: f6, end: f7, real: f8, direction: f9, loudness: f10, radius: f11, distance: f12, power: f13, masking: f14, threshold: f15, uncertainty: f16, confidence: f17, category: f18, material: f19, lifetime_ticks: f20, cost: f21, alert: f22, state: f23, sense: f24, filing: f25, is_second_hand: f26, forgetting: f27, rejection: f28, profile: f29, door: f30, lamp: f31, is_on: f32, cell: f33, command: f34, reserved: f35, .. } = it { let _: *const earwitness_ffi::EwEventKind = f0; let _: *const earwitness_ffi::EwId = f1; let _: *const earwitness_ffi::EwActorId = f2; let _: *const earwitness_ffi::EwActorId = f3; let _: *const u64 = f4; let _: *const earwitness_ffi::EwVec3 = f5; let _: *const earwitness_ffi::EwVec3 = f6; let _: *const earwitness_ffi::EwVec3 = f7; let _: *const earwitness_ffi::EwVec3 = f8; let _: *const earwitness_ffi::EwVec3 = f9; let _: *const f64 = f10; let _: *const f64 = f11; let _: *const f64 = f12; let _: *const f64 = f13; let _: *const f64 = f14; let _: *const f64 = f15; let _: *const f64 = f16; let _: *const f64 = f17; let _: *const earwitness_ffi::EwCategory = f18; let _: *const earwitness_ffi::EwId = f19; let _: *const u32 = f20; let _: *const u32 = f21; let _: *const earwitness_ffi::EwAlert = f22; let _: *const earwitness_ffi::EwState = f23; let _: *const earwitness_ffi::EwSense = f24; let _: *const earwitness_ffi::EwFiling = f25; let _: *const earwitness_ffi::EwBool = f26; let _: *const earwitness_ffi::EwForgetting = f27; let _: *const earwitness_ffi::EwRejection = f28; let _: *const earwitness_ffi::EwId = f29; let _: *const earwitness_ffi::EwId = f30; let _: *const earwitness_ffi::EwId = f31; let _: *const earwitness_ffi::EwBool = f32; let _: *const earwitness_ffi::EwCell = f33; let _: *const earwitness_ffi::EwCommandKind = f34; let _: *const u32 = f35; } }
fn _145(it: *mut earwitness_ffi::EwEventKind) -> *mut u32 { it }
fn _146(it: &earwitness_ffi::EwEvidence) { if let earwitness_ffi::EwEvidence { label: f0, point: f1, heading: f2, uncertainty: f3, confidence: f4, tick: f5, expires: f6, sense: f7, alert: f8, contact: f9, sound: f10, is_second_hand: f11, reserved: f12, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const u32 = f5; let _: *const u32 = f6; let _: *const earwitness_ffi::EwSense = f7; let _: *const earwitness_ffi::EwAlert = f8; let _: *const earwitness_ffi::EwContact = f9; let _: *const earwitness_ffi::EwId = f10; let _: *const earwitness_ffi::EwBool = f11; let _: *const u32 = f12; } }
fn _147(it: &earwitness_ffi::EwFile) { if let earwitness_ffi::EwFile { path: f0, data: f1, length: f2, .. } = it { let _: *const *const std::ffi::c_char = f0; let _: *const *const u8 = f1; let _: *const usize = f2; } }
fn _148(it: *mut earwitness_ffi::EwFiling) -> *mut u32 { it }
fn _149(it: *mut earwitness_ffi::EwForgetting) -> *mut u32 { it }
fn _150(it: &earwitness_ffi::EwGeometry) { if let earwitness_ffi::EwGeometry { context: f0, distance: f1, line_of_sight: f2, .. } = it { let _: *const *mut std::ffi::c_void = f0; let _: *const Option<unsafe extern "C" fn(*mut std::ffi::c_void, *const earwitness_ffi::EwVec3, *const earwitness_ffi::EwVec3) -> f64> = f1; let _: *const Option<unsafe extern "C" fn(*mut std::ffi::c_void, *const earwitness_ffi::EwVec3, *const earwitness_ffi::EwVec3) -> earwitness_ffi::EwBool> = f2; } }
fn _151(it: *mut earwitness_ffi::EwId) -> *mut u32 { it }
fn _152(it: &earwitness_ffi::EwMind) { if let earwitness_ffi::EwMind { target: f0, belief: f1, uncertainty: f2, confidence: f3, destination: f4, facing: f5, speed: f6, strike: f7, strike_start: f8, strike_radius: f9, alert: f10, state: f11, state_since: f12, state_until: f13, is_hunter: f14, has_belief: f15, has_destination: f16, has_strike: f17, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const earwitness_ffi::EwVec3 = f4; let _: *const earwitness_ffi::EwVec3 = f5; let _: *const f64 = f6; let _: *const earwitness_ffi::EwVec3 = f7; let _: *const earwitness_ffi::EwVec3 = f8; let _: *const f64 = f9; let _: *const earwitness_ffi::EwAlert = f10; let _: *const earwitness_ffi::EwState = f11; let _: *const u32 = f12; let _: *const u32 = f13; let _: *const earwitness_ffi::EwBool = f14; let _: *const earwitness_ffi::EwBool = f15; let _: *const earwitness_ffi::EwBool = f16; let _: *const earwitness_ffi::EwBool = f17; } }
fn _153(it: &earwitness_ffi::EwNoiseMeter) { if let earwitness_ffi::EwNoiseMeter { listener: f0, loudness: f1, limit: f2, fill: f3, is_heard: f4, reserved: f5, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const f64 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const earwitness_ffi::EwBool = f4; let _: *const u32 = f5; } }
fn _154(it: &earwitness_ffi::EwPose) { if let earwitness_ffi::EwPose { actor: f0, at: f1, facing: f2, speed: f3, light: f4, concealment: f5, surface: f6, is_airborne: f7, has_facing: f8, has_speed: f9, has_light: f10, reserved: f11, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const f64 = f5; let _: *const earwitness_ffi::EwId = f6; let _: *const earwitness_ffi::EwBool = f7; let _: *const earwitness_ffi::EwBool = f8; let _: *const earwitness_ffi::EwBool = f9; let _: *const earwitness_ffi::EwBool = f10; let _: *const u32 = f11; } }
fn _155(it: &earwitness_ffi::EwRecorder) { if let earwitness_ffi::EwRecorder { id: f0, .. } = it { let _: *const u64 = f0; } }
fn _156(it: *mut earwitness_ffi::EwRejection) -> *mut u32 { it }
fn _157(it: *mut earwitness_ffi::EwSense) -> *mut u32 { it }
fn _158(it: &earwitness_ffi::EwSpawn) { if let earwitness_ffi::EwSpawn { actor: f0, at: f1, facing: f2, radius: f3, stride: f4, footstep: f5, profile: f6, faction: f7, squad: f8, stance: f9, patrol: f10, charges: f11, has_radius: f12, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const earwitness_ffi::EwVec3 = f2; let _: *const f64 = f3; let _: *const f64 = f4; let _: *const earwitness_ffi::EwId = f5; let _: *const earwitness_ffi::EwId = f6; let _: *const earwitness_ffi::EwId = f7; let _: *const earwitness_ffi::EwId = f8; let _: *const earwitness_ffi::EwId = f9; let _: *const earwitness_ffi::EwId = f10; let _: *const u32 = f11; let _: *const earwitness_ffi::EwBool = f12; } }
fn _159(it: *mut earwitness_ffi::EwState) -> *mut u32 { it }
fn _160(it: *mut earwitness_ffi::EwStatus) -> *mut u32 { it }
fn _161(it: *mut earwitness_ffi::EwTier) -> *mut u32 { it }
fn _162(it: &earwitness_ffi::EwTrigger) { if let earwitness_ffi::EwTrigger { actor: f0, point: f1, confidence: f2, uncertainty: f3, alert: f4, has_alert: f5, has_confidence: f6, reserved: f7, .. } = it { let _: *const earwitness_ffi::EwActorId = f0; let _: *const earwitness_ffi::EwVec3 = f1; let _: *const f64 = f2; let _: *const f64 = f3; let _: *const earwitness_ffi::EwAlert = f4; let _: *const earwitness_ffi::EwBool = f5; let _: *const earwitness_ffi::EwBool = f6; let _: *const u32 = f7; } }
fn _163(it: &earwitness_ffi::EwTuning) { if let earwitness_ffi::EwTuning { id: f0, .. } = it { let _: *const u64 = f0; } }
fn _164(it: &earwitness_ffi::EwVec3) { if let earwitness_ffi::EwVec3 { x: f0, y: f1, z: f2, .. } = it { let _: *const f64 = f0; let _: *const f64 = f1; let _: *const f64 = f2; } }
fn _165(it: &earwitness_ffi::EwWorld) { if let earwitness_ffi::EwWorld { id: f0, .. } = it { let _: *const u64 = f0; } }
fn _166() -> unsafe extern "C" fn(*const std::ffi::c_char) -> earwitness_ffi::EwActorId { earwitness_ffi::ew_actor_id }
fn _167() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwDamage, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_damage }
fn _168() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwEmit, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_emit }
fn _169() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, u32) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_forget }
fn _170() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_forget_all }
fn _171() -> unsafe extern "C" fn(*const std::ffi::c_char) -> earwitness_ffi::EwId { earwitness_ffi::ew_id }
fn _172() -> extern "C" fn(earwitness_ffi::EwWorld, u64) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_in_place }
fn _173() -> extern "C" fn() -> *const std::ffi::c_char { earwitness_ffi::ew_last_error }
fn _174() -> extern "C" fn(earwitness_ffi::EwWorld, u64, earwitness_ffi::EwVec3) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_out_of_place }
fn _175() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwPose, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_pose }
fn _176() -> extern "C" fn(earwitness_ffi::EwRecorder, earwitness_ffi::EwWorld) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_capture }
fn _177() -> extern "C" fn(earwitness_ffi::EwRecorder, u32, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_confirm }
fn _178() -> extern "C" fn(earwitness_ffi::EwRecorder) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_destroy }
fn _179() -> extern "C" fn(earwitness_ffi::EwRecorder, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_finish }
fn _180() -> extern "C" fn(earwitness_ffi::EwRecorder, earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_record }
fn _181() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const std::ffi::c_char, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwRecorder>>, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_recorder_start }
fn _182() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_remove }
fn _183() -> unsafe extern "C" fn(*const u8, usize, Option<&mut std::mem::MaybeUninit<u64>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_replay_verify }
fn _184() -> extern "C" fn() -> u32 { earwitness_ffi::ew_rules_version }
fn _185() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_searched }
fn _186() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwAlert) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_alert }
fn _187() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwCell, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_cell }
fn _188() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, u32) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_charges }
fn _189() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_door }
fn _190() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *const earwitness_ffi::EwId, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_equipment }
fn _191() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_faction }
fn _192() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId, f64) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_footsteps }
fn _193() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_lamp }
fn _194() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_patrol }
fn _195() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_profile }
fn _196() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwBool) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_senses }
fn _197() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_squad }
fn _198() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_set_stance }
fn _199() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwSpawn, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_spawn }
fn _200() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwTuning) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_spawn_actors }
fn _201() -> extern "C" fn(earwitness_ffi::EwWorld, u64) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_stop_noise }
fn _202() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, earwitness_ffi::EwActorId) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_stop_sound }
fn _203() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwVec3) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_teleport }
fn _204() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwTrigger, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_trigger }
fn _205() -> extern "C" fn(earwitness_ffi::EwTuning) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_destroy }
fn _206() -> unsafe extern "C" fn(*const earwitness_ffi::EwFile, usize, *const *const std::ffi::c_char, usize, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwTuning>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_from_files }
fn _207() -> extern "C" fn(earwitness_ffi::EwTuning, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_game }
fn _208() -> unsafe extern "C" fn(*const std::ffi::c_char, *const *const std::ffi::c_char, usize, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwTuning>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_load }
fn _209() -> unsafe extern "C" fn(earwitness_ffi::EwTuning, *const std::ffi::c_char, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwVec3>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_place }
fn _210() -> extern "C" fn(earwitness_ffi::EwTuning, Option<&mut std::mem::MaybeUninit<u64>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_seed }
fn _211() -> extern "C" fn(earwitness_ffi::EwTuning, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_tuning_warnings }
fn _212() -> extern "C" fn() -> *const std::ffi::c_char { earwitness_ffi::ew_version }
fn _213() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwActor, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_actor }
fn _214() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *mut earwitness_ffi::EwActor, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_actors }
fn _215() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwAwareness, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_awareness }
fn _216() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<u64>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_checksum }
fn _217() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwWorld>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_clone }
fn _218() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwWorld) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_copy_from }
fn _219() -> extern "C" fn(earwitness_ffi::EwTuning, u64, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwWorld>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_create }
fn _220() -> extern "C" fn(earwitness_ffi::EwWorld) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_destroy }
fn _221() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_event_lines }
fn _222() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *mut earwitness_ffi::EwEvent, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_events }
fn _223() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwEvidence, usize, usize, Option<&mut std::mem::MaybeUninit<usize>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_evidence }
fn _224() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBool>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_is_lit }
fn _225() -> extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwId, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBool>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_is_open }
fn _226() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const u8, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_load }
fn _227() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const u8, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_load_retuned }
fn _228() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *mut earwitness_ffi::EwMind, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_mind }
fn _229() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, *const std::ffi::c_char) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_name_actor }
fn _230() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, earwitness_ffi::EwActorId, earwitness_ffi::EwVec3, f64, *mut earwitness_ffi::EwNoiseMeter, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_noise_meter }
fn _231() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwBytes>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_save }
fn _232() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<u64>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_setup_checksum }
fn _233() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const std::ffi::c_char, Option<&mut std::mem::MaybeUninit<earwitness_ffi::EwId>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_sound_id }
fn _234() -> extern "C" fn(earwitness_ffi::EwWorld) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_step }
fn _235() -> unsafe extern "C" fn(earwitness_ffi::EwWorld, *const earwitness_ffi::EwGeometry, usize) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_step_with }
fn _236() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<u32>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_tick }
fn _237() -> extern "C" fn(earwitness_ffi::EwWorld, Option<&mut std::mem::MaybeUninit<u32>>) -> earwitness_ffi::EwStatus { earwitness_ffi::ew_world_tick_rate }
fn _238(it: earwitness_ffi::EwActor) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _239(it: earwitness_ffi::EwAwareness) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _240(it: earwitness_ffi::EwBytes) -> impl Clone + Copy + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _241(it: earwitness_ffi::EwCell) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness_level::Cell> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _242(it: earwitness_ffi::EwDamage) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _243(it: earwitness_ffi::EwEmit) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _244(it: earwitness_ffi::EwEvent) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _245(it: earwitness_ffi::EwEvidence) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _246(it: earwitness_ffi::EwFile) -> impl Clone + Copy + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _247(it: earwitness_ffi::EwGeometry) -> impl Clone + Copy + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _248(it: earwitness_ffi::EwMind) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _249(it: earwitness_ffi::EwNoiseMeter) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _250(it: earwitness_ffi::EwPose) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _251(it: earwitness_ffi::EwRecorder) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _252(it: earwitness_ffi::EwSpawn) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _253(it: earwitness_ffi::EwTrigger) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _254(it: earwitness_ffi::EwTuning) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _255(it: earwitness_ffi::EwVec3) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness_core::Vec3> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _256(it: earwitness_ffi::EwWorld) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _257(it: earwitness_level::Cell) -> impl std::convert::From<earwitness_ffi::EwCell> { it }
