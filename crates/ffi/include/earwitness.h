// Earwitness: deterministic perception for game NPCs. MIT OR Apache-2.0.
// Generated from the earwitness-ffi crate by `just accept`; do not edit.
//
// - A function that returns an EwStatus changes nothing when it fails. ew_last_error says why.
// - A handle that is null, destroyed or of the wrong kind is refused. So is a null pointer.
// - Different handles may be used on different threads at once. Calls that only ask may share a
//   handle, except ew_world_save, ew_world_event_lines and ew_world_noise_meter.
// - A struct that can grow is passed with its sizeof; for an array, that of one item. Zero it first:
//   zero is each field's default.
// - Numbers are in metres and seconds, with y up. Text is UTF-8.

#ifndef EARWITNESS_H
#define EARWITNESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// How a call went. Later releases may add failures, so compare with `EW_OK`.
typedef uint32_t EwStatus;

// The rules, the level, the actors and the places of a tuning file. Zero is the null handle.
typedef struct EwTuning {
    // Opaque.
    uint64_t id;
} EwTuning;

// A file that the game has read itself.
typedef struct EwFile {
    // Its path, with `/` between folders and no `..` within it.
    const char *path;
    // Its content.
    const uint8_t *data;
    // The bytes in that.
    size_t length;
} EwFile;

// Bytes that belong to the handle they came from. They last until it is destroyed. A world's also end
// with the next call of the same function on it, and a recorder's with any call that gives more.
typedef struct EwBytes {
    // The first byte. A NUL follows the last, so text can be printed as it is.
    const uint8_t *data;
    // How many there are, without the NUL.
    size_t length;
} EwBytes;

// A point or a direction. Each part becomes the nearest multiple of 2^-32, so a fixed-point game
// loses nothing by passing doubles.
typedef struct EwVec3 {
    // Along a map's columns.
    double x;
    // Up.
    double y;
    // Along a map's rows.
    double z;
} EwVec3;

// A profile, stance, door or other named thing: `ew_id` of its name. 0 is none, or the default.
typedef uint32_t EwId;

// An actor: any number that the game chooses, or `ew_actor_id` of a name. 0 is nobody.
typedef uint64_t EwActorId;

// A world, and the commands that wait for its next step. Zero is the null handle.
typedef struct EwWorld {
    // Opaque.
    uint64_t id;
} EwWorld;

// 0 is false, and anything else true. It is four bytes, so that structs need no padding.
typedef uint32_t EwBool;

// A new actor. Give it equipment and keys with `ew_set_equipment` and `ew_set_keys`, before
// the same step.
typedef struct EwSpawn {
    // An id that no other actor has. Not 0.
    EwActorId actor;
    // Where its feet are.
    struct EwVec3 at;
    // The way that it faces, of any length. With zero it sees all round.
    struct EwVec3 facing;
    // The radius of its body, for attacks. Default 0.3.
    double radius;
    // The length of its stride. With 0 it makes no footsteps.
    double stride;
    // The sound of its footsteps, if it has a stride.
    EwId footstep;
    // Its senses and behaviour. With none it perceives nothing.
    EwId profile;
    // Its side. By default `npc` if it has a profile, and `player` if not.
    EwId faction;
    // Whom it shares evidence with. By default, its allies who are in no squad.
    EwId squad;
    // Default `standing`.
    EwId stance;
    // The round that it walks while idle, if it is a hunter.
    EwId patrol;
    // How many distractions it can throw.
    uint32_t charges;
    // Whether `radius` is given.
    EwBool has_radius;
} EwSpawn;

// Where an actor has moved to. An actor with no pose on a tick stands still.
typedef struct EwPose {
    // Who.
    EwActorId actor;
    // Where its feet are.
    struct EwVec3 at;
    // The way that it faces, of any length. Unchanged by default.
    struct EwVec3 facing;
    // Its own ground speed, if that is not how far it moved: 0 on a platform.
    double speed;
    // The light on it from 0 to 1, in place of the level's, until its next pose.
    double light;
    // The share of it that is hidden, from 0 to 1, until its next pose.
    double concealment;
    // The material under it, in place of the level's, until its next pose.
    EwId surface;
    // In the air it makes no footsteps.
    EwBool is_airborne;
    // Whether `facing` is given.
    EwBool has_facing;
    // Whether `speed` is given.
    EwBool has_speed;
    // Whether `light` is given.
    EwBool has_light;
    // Must be 0.
    uint32_t reserved;
} EwPose;

// A noise. It needs an owner, an origin or both.
typedef struct EwEmit {
    // Who makes it. A noise with no owner concerns everyone.
    EwActorId owner;
    // Where it sounds. By default, at its owner.
    struct EwVec3 origin;
    // The far end, if it runs along a segment like a bullet's whine.
    struct EwVec3 end;
    // Where the threat is, if not at the origin.
    struct EwVec3 real;
    // One more factor on its loudness, from 0 to 100. Default 1.
    double scale;
    // From `ew_world_sound_id`.
    EwId sound;
    // A material, in place of the one under the origin.
    EwId surface;
    // The owner's charges that it spends. Above 0, it is a thrown distraction.
    uint32_t cost;
    // Whether `origin` is given.
    EwBool has_origin;
    // Whether `end` is given.
    EwBool has_end;
    // Whether `real` is given.
    EwBool has_real;
    // Whether `scale` is given.
    EwBool has_scale;
    // Must be 0.
    uint32_t reserved;
} EwEmit;

// A blow. Health is the game's business: to the world, damage is evidence and a counter.
typedef struct EwDamage {
    // Who is hurt.
    EwActorId target;
    // Who struck, if anybody. The target never learns this.
    EwActorId attacker;
    // Where it seems to come from. By default, from the attacker.
    struct EwVec3 from;
    // Whether `from` is given.
    EwBool has_from;
    // Must be 0.
    uint32_t reserved;
} EwDamage;

// How alarmed an NPC is, from least to most.
typedef uint32_t EwAlert;

// Evidence that an NPC is given outright, as by a script or a tripwire.
typedef struct EwTrigger {
    // Who.
    EwActorId actor;
    // What it is to believe.
    struct EwVec3 point;
    // From 0 to 1, the default.
    double confidence;
    // How far out the point may be.
    double uncertainty;
    // The level that it causes. Default `EW_ALERT_ALERT`.
    EwAlert alert;
    // Whether `alert` is given.
    EwBool has_alert;
    // Whether `confidence` is given.
    EwBool has_confidence;
    // Must be 0.
    uint32_t reserved;
} EwTrigger;

// An alarm, which holds every NPC of a side, in an area, at or above a level for a time.
typedef struct EwAlarm {
    // The middle of the area.
    struct EwVec3 origin;
    // Where it says that the intruder is. Nowhere, by default.
    struct EwVec3 point;
    // Metres from `origin`. With 0 it reaches the whole level.
    double radius;
    // How long it lasts. With 0, a minute.
    double seconds;
    // The level. Default `EW_ALERT_ALERT`; `EW_ALERT_FREE` calls an alarm off.
    EwAlert alert;
    // It reaches this side and its allies. Default `npc`.
    EwId faction;
    // The one squad that it reaches. All, by default.
    EwId squad;
    // Whether `alert` is given.
    EwBool has_alert;
    // Whether `squad` is given.
    EwBool has_squad;
    // Whether `point` is given.
    EwBool has_point;
} EwAlarm;

// The kind of thing that is carried.
typedef uint32_t EwLoad;

// A cell of the level, counted from 0.
typedef struct EwCell {
    // Along x.
    uint32_t column;
    // Along z.
    uint32_t row;
    // From the lowest.
    uint32_t floor;
} EwCell;

// What happened, which says which fields of an `EwEvent` are filled. Skip a kind that you do not
// know: later releases may add some.
typedef uint32_t EwEventKind;

// The kind of a sound.
typedef uint32_t EwCategory;

// What a hunter is doing.
typedef uint32_t EwState;

// How evidence was come by.
typedef uint32_t EwSense;

// What a memory did with new evidence.
typedef uint32_t EwFiling;

// Why evidence was forgotten.
typedef uint32_t EwForgetting;

// Why a command changed nothing.
typedef uint32_t EwRejection;

// A kind of command. Each is named after the function that gives it.
typedef uint32_t EwCommandKind;

// What an NPC has decided.
typedef uint32_t EwDecision;

// Why a disguise does not fool somebody.
typedef uint32_t EwGiveaway;

// What a watcher that pans is doing.
typedef uint32_t EwPanMotion;

// Something that happened. Each `EW_EVENT_` constant lists the fields that it fills, and the rest
// are zero.
typedef struct EwEvent {
    // What happened.
    EwEventKind kind;
    // The sound.
    EwId sound;
    // Who it is about, or who did it. It may be nobody.
    EwActorId actor;
    // Who was seen or struck.
    EwActorId target;
    // The noise's id, which is the same when its tick is run again.
    uint64_t noise;
    // Where. For a listener, this is where it seemed to be.
    struct EwVec3 point;
    // Where a charge starts, or else `point`.
    struct EwVec3 start;
    // The far end of a noise's segment, or else `point`.
    struct EwVec3 end;
    // Where the threat behind a noise was, or else `point`.
    struct EwVec3 real;
    // The way that a sound came from: 1 long, or zero.
    struct EwVec3 direction;
    // A noise's power at its origin.
    double loudness;
    // How far a noise carries for an average ear, or the radius of an attack.
    double radius;
    // How far a sound came, with the loss of what it crossed.
    double distance;
    // What was left of its loudness.
    double power;
    // The power of the loudest noise that masks it.
    double masking;
    // The least margin over the masking at which it would be heard.
    double threshold;
    // How far out `point` may be.
    double uncertainty;
    // From 0 to 1.
    double confidence;
    // The sound's category.
    EwCategory category;
    // The material under a noise, or a cell's new one.
    EwId material;
    // How long a noise sounds.
    uint32_t lifetime_ticks;
    // The charges that a distraction spent.
    uint32_t cost;
    // The level reached, or the new level.
    EwAlert alert;
    // The new state.
    EwState state;
    // How evidence was come by.
    EwSense sense;
    // What the memory did with it.
    EwFiling filing;
    // Whether it came from an ally.
    EwBool is_second_hand;
    // Why it was forgotten.
    EwForgetting forgetting;
    // Why a command was refused.
    EwRejection rejection;
    // The profile, or 0.
    EwId profile;
    // The door.
    EwId door;
    // The lamp.
    EwId lamp;
    // Whether the door is open or locked, the lamp lit, the actor inside, the load held, or the
    // piece broken.
    EwBool is_on;
    // The cell.
    struct EwCell cell;
    // The kind of command that was refused, or 0 if the world met a limit in its own work.
    EwCommandKind command;
    // Always 0.
    uint32_t reserved;
    // What was decided.
    EwDecision decision;
    // The hiding place.
    EwId hiding_place;
    // The id of the lamp, object or actor that is carried.
    uint64_t load_id;
    // Which of those it is.
    EwLoad load;
    // What gave a disguise away.
    EwGiveaway giveaway;
    // What a watcher that pans does now.
    EwPanMotion pan_motion;
    // Always 0.
    uint32_t reserved_2;
    // The breakable piece.
    EwId piece;
    // Always 0.
    uint32_t reserved_3;
} EwEvent;

// Answers from the game's physics or navmesh, in place of the level's. They go into the replay.
// The callbacks are made during the step, on its thread, and must not throw, jump out or use that
// world. They are not told who is asking, so their rays should ignore actors' bodies.
typedef struct EwGeometry {
    // Passed to each callback.
    void *context;
    // How far sound travels between two points on the ground, with any loss on the way. Anything
    // but a finite number from 0 means that it cannot.
    double (*distance)(void *context, const struct EwVec3 *from, const struct EwVec3 *to);
    // Whether the straight line between two points is clear.
    EwBool (*line_of_sight)(void *context, const struct EwVec3 *from, const struct EwVec3 *to);
} EwGeometry;

// The truth about an actor.
typedef struct EwActor {
    // Its id.
    EwActorId id;
    // Where its feet are.
    struct EwVec3 position;
    // The way that it faces: level, and 1 long or zero.
    struct EwVec3 facing;
    // Its ground speed on the last tick.
    double speed;
    // The radius of its body.
    double radius;
    // The light on it, from 0 to 1.
    double light;
    // Its profile, or 0.
    EwId profile;
    // Its side.
    EwId faction;
    // Its squad.
    EwId squad;
    // Its stance.
    EwId stance;
    // The material under it.
    EwId surface;
    // The distractions that it has left.
    uint32_t charges;
    // Whether its senses are on.
    EwBool has_senses;
    // Fills what would be padding.
    uint32_t reserved;
} EwActor;

// What an NPC believes, and what it is doing about it.
typedef struct EwMind {
    // Whom it has spotted and is still following, or nobody.
    EwActorId target;
    // Where it thinks something happened, if `has_belief`.
    struct EwVec3 belief;
    // How far out that may be.
    double uncertainty;
    // How sure it is, from 0 to 1.
    double confidence;
    // Where a hunter wants to go, if `has_destination`.
    struct EwVec3 destination;
    // The way that it wants to face: 1 long, or zero for any.
    struct EwVec3 facing;
    // How fast it wants to go.
    double speed;
    // The point that it will strike, if `has_strike`.
    struct EwVec3 strike;
    // Where a charge starts, or else `strike`.
    struct EwVec3 strike_start;
    // The radius of the strike.
    double strike_radius;
    // Its alert level.
    EwAlert alert;
    // Its state. One that is no hunter is always idle.
    EwState state;
    // The tick on which it entered that state.
    uint32_t state_since;
    // The tick on which that ends, or 0 if it is not timed.
    uint32_t state_until;
    // Whether its profile has a hunter.
    EwBool is_hunter;
    // Whether it holds any evidence.
    EwBool has_belief;
    // Whether it is going anywhere.
    EwBool has_destination;
    // True from the lock until the attack ends.
    EwBool has_strike;
    // The door that a hunter stands at and wants opened, or shut if it is open. See `ew_use_door`.
    EwId door;
    // The level below which it does not calm down.
    EwAlert alert_floor;
} EwMind;

// Whether a piece of evidence is still in view: not at all, glimpsed or spotted.
typedef uint32_t EwContact;

// One piece of evidence.
typedef struct EwEvidence {
    // Who was seen. A sound has nobody.
    EwActorId label;
    // Where the NPC thinks it happened.
    struct EwVec3 point;
    // The way that the target was seen to move: 1 long, or zero.
    struct EwVec3 heading;
    // How far out `point` may be.
    double uncertainty;
    // From 0 to 1. It falls in a straight line to 0 at `expires`.
    double confidence;
    // The tick on which it registered, or was last added to.
    uint32_t tick;
    // The tick on which it will be forgotten.
    uint32_t expires;
    // The sense behind its newest part.
    EwSense sense;
    // The highest level that it reached.
    EwAlert alert;
    // Whether its target is still in view.
    EwContact contact;
    // The sound, if it was heard.
    EwId sound;
    // Whether it came from an ally.
    EwBool is_second_hand;
    // Fills what would be padding.
    uint32_t reserved;
} EwEvidence;

// How much a watcher made of a target at its last look.
typedef uint32_t EwTier;

// A watcher's awareness of one target.
typedef struct EwAwareness {
    // Of whom.
    EwActorId target;
    // From 0 to 1.
    double meter;
    // The tier reached in the present unbroken view.
    EwTier tier;
    // Fills what would be padding.
    uint32_t reserved;
} EwAwareness;

// A footstep, held against the listener who is nearest to hearing it.
typedef struct EwNoiseMeter {
    // Who would hear it first, or nobody.
    EwActorId listener;
    // Its loudness: the meter's needle.
    double loudness;
    // The loudness from which that listener hears it: the meter's red line.
    double limit;
    // How far the needle is towards the red line, from 0 to 1.
    double fill;
    // Whether anybody hears it.
    EwBool is_heard;
    // Fills what would be padding.
    uint32_t reserved;
} EwNoiseMeter;

// Turns ticks into the bytes of a replay, which the game appends to a file in the order given.
// Zero is the null handle.
typedef struct EwRecorder {
    // Opaque.
    uint64_t id;
} EwRecorder;

// A 3D level that the game is handing over. Zero is the null handle.
typedef struct EwMesh {
    // Opaque.
    uint64_t id;
} EwMesh;

// What some triangles are.
typedef struct EwPart {
    // One of the tuning's materials. Default `wall`, which in a door stands for the door's.
    EwId material;
    // The door that they belong to, in its shut place. They are gone while it is open.
    EwId door;
    // The breakable piece that they belong to. They are gone while it is broken.
    EwId piece;
} EwPart;

// A door of a mesh.
typedef struct EwDoor {
    // Default `wall`.
    EwId material;
    // Default, the key with the door's own name.
    EwId key;
    // Whether it starts open.
    EwBool is_open;
    // Whether it starts locked.
    EwBool is_locked;
} EwDoor;

// A straight way between two points, in both directions: a ladder, a lift or a vent.
typedef struct EwLink {
    // One end. For a hunter to take it, both must be on the ground.
    struct EwVec3 from;
    // The other end.
    struct EwVec3 to;
    // Extra metres for a sound that takes it.
    double sound_loss;
    // Whether no sound takes it.
    EwBool is_soundproof;
    // Whether no hunter takes it.
    EwBool is_unwalkable;
} EwLink;

// A light that fades to nothing at its radius.
typedef struct EwLamp {
    // Where it is.
    struct EwVec3 at;
    // The way that it points, of any length. With zero it shines all round.
    struct EwVec3 facing;
    // How far it shines. Default 8.
    double radius;
    // The light that it adds at its centre. Default 1, which is fully lit.
    double brightness;
    // The width of its beam on the ground plan. Default 360.
    double cone_degrees;
    // Whether it starts unlit.
    EwBool is_off;
    // Must be 0.
    uint32_t reserved;
} EwLamp;

// A place on a patrol.
typedef struct EwStop {
    // Where it is, on the ground.
    struct EwVec3 at;
    // The way to look while waiting. Zero keeps the way that the hunter came.
    struct EwVec3 facing;
    // How long to stand there.
    double wait_seconds;
} EwStop;

// How a game follows a bake. The callback is made many times a second, on the bake's thread, and
// must not throw or jump out.
typedef struct EwProgress {
    // Passed to the callback.
    void *context;
    // Is told the share that is done, which ends at 1, and in English what is being worked out.
    // It returns whether to go on.
    EwBool (*report)(void *context, double share, const char *stage);
} EwProgress;

// It worked.
#define EW_OK 0

// A handle is null, destroyed or of another kind.
#define EW_BAD_HANDLE 1

// A pointer is null, a size is wrong, a number is not finite, or the like.
#define EW_BAD_ARGUMENT 2

// A tuning file or a level cannot be read, or has a mistake.
#define EW_BAD_TUNING 3

// The bytes are not a whole saved game, replay or bake, or the replay does not verify.
#define EW_BAD_FILE 4

// The saved game or bake is whole, but is for other rules or another level.
#define EW_OTHER_SETUP 5

// There is no such actor, mind, sound, place, door or lamp.
#define EW_NOT_FOUND 6

// A recorder was called out of turn, or a world was copied or saved with commands waiting.
#define EW_OUT_OF_ORDER 7

// Another call is using the handle: on another thread, or further up this one.
#define EW_BUSY 8

// A fault in Earwitness. The handle that it was changing can only be destroyed.
#define EW_INTERNAL_ERROR 9

// The game stopped a bake.
#define EW_CANCELLED 10

#define EW_ALERT_FREE 0

#define EW_ALERT_DISTURBED 1

#define EW_ALERT_LIGHT_ALERT 2

#define EW_ALERT_ALERT 3

#define EW_ALERT_UBER_ALERT 4

#define EW_ALERT_DANGER 5

#define EW_STATE_IDLE 0

#define EW_STATE_NOTICED 1

#define EW_STATE_INVESTIGATING 2

#define EW_STATE_LOCKED 3

#define EW_STATE_ATTACKING 4

#define EW_STATE_SEARCHING 5

#define EW_STATE_CLEARED 6

#define EW_STATE_RETURNING 7

#define EW_STATE_WATCHING 8

#define EW_STATE_PURSUING 9

#define EW_STATE_COVERING 10

#define EW_STATE_FLEEING 11

#define EW_STATE_FETCHING 12

#define EW_DECISION_OPEN_DOOR 0

#define EW_DECISION_SHUT_DOOR 1

#define EW_DECISION_LOCKED_OUT 2

#define EW_DECISION_GIVE_WAY 3

#define EW_DECISION_CHALLENGE 4

#define EW_DECISION_TURN_ON_ATTACKER 5

#define EW_DECISION_SWITCH_TARGET 6

#define EW_DECISION_DIVERT 7

#define EW_DECISION_ANSWER 8

#define EW_DECISION_HOLD_BACK 9

#define EW_DECISION_KEEP_POST 10

#define EW_DECISION_STAND_DOWN 11

#define EW_DECISION_CHECK_HIDING_PLACE 12

#define EW_DECISION_TELL_GUARD 13

#define EW_DECISION_KEEP_QUIET 14

#define EW_CATEGORY_OTHER 0

#define EW_CATEGORY_FOOTSTEP 1

#define EW_CATEGORY_LANDING 2

#define EW_CATEGORY_ROLL 3

#define EW_CATEGORY_WEAPON 4

#define EW_CATEGORY_COLLISION 5

#define EW_CATEGORY_VOICE 6

#define EW_CATEGORY_INTERACTABLE 7

#define EW_SENSE_HEARING 0

#define EW_SENSE_SIGHT 1

#define EW_SENSE_PROXIMITY 2

#define EW_SENSE_DAMAGE 3

#define EW_SENSE_OUT_OF_PLACE 4

#define EW_SENSE_ALARM 5

#define EW_SENSE_TRIGGER 6

#define EW_SENSE_TAKEDOWN 7

#define EW_SENSE_BODY 8

#define EW_SENSE_EMPTY_POST 9

#define EW_SENSE_LAMP_OUT 10

#define EW_SENSE_BEAM 11

#define EW_GIVEAWAY_CLOSE 0

#define EW_GIVEAWAY_RUNNING 1

#define EW_GIVEAWAY_SNEAKING 2

#define EW_GIVEAWAY_CARRYING 3

#define EW_GIVEAWAY_VIOLENCE 4

#define EW_GIVEAWAY_NOISE 5

#define EW_GIVEAWAY_PUT_ON 6

#define EW_GIVEAWAY_KNOWN 7

#define EW_GIVEAWAY_NEVER_FOOLED 8

#define EW_GIVEAWAY_WRONG_SIDE 9

#define EW_PAN_MOTION_RESTING 0

#define EW_PAN_MOTION_SWEEPING 1

#define EW_PAN_MOTION_HOLDING 2

#define EW_PAN_MOTION_FOLLOWING 3

#define EW_LOAD_LAMP 0

#define EW_LOAD_OBJECT 1

#define EW_LOAD_BODY 2

#define EW_CONTACT_NONE 0

#define EW_CONTACT_PARTIAL 1

#define EW_CONTACT_FULL 2

#define EW_TIER_UNSEEN 0

#define EW_TIER_GLIMPSED 1

#define EW_TIER_SPOTTED 2

#define EW_TIER_INSTANT 3

#define EW_FILING_BELIEVED 0

#define EW_FILING_COMBINED 1

#define EW_FILING_REPLACED 2

#define EW_FILING_KEPT_BEHIND 3

#define EW_FILING_DROPPED 4

#define EW_FILING_KNOWN 5

#define EW_FORGETTING_EXPIRED 0

#define EW_FORGETTING_SEARCHED 1

#define EW_FORGETTING_DISPLACED 2

#define EW_FORGETTING_COMMANDED 3

#define EW_FORGETTING_FRIENDLY 4

#define EW_REJECTION_UNKNOWN_ACTOR 0

#define EW_REJECTION_DUPLICATE_ACTOR 1

#define EW_REJECTION_UNKNOWN_SOUND 2

#define EW_REJECTION_UNKNOWN_PROFILE 3

#define EW_REJECTION_UNKNOWN_STANCE 4

#define EW_REJECTION_UNKNOWN_EQUIPMENT 5

#define EW_REJECTION_UNKNOWN_MATERIAL 6

#define EW_REJECTION_UNKNOWN_DOOR 7

#define EW_REJECTION_UNKNOWN_LAMP 8

#define EW_REJECTION_UNKNOWN_PATROL 9

#define EW_REJECTION_UNKNOWN_CELL 10

#define EW_REJECTION_UNKNOWN_NOISE 11

#define EW_REJECTION_UNKNOWN_OBJECT 12

#define EW_REJECTION_NO_MIND 13

#define EW_REJECTION_NO_EVIDENCE 14

#define EW_REJECTION_NO_CHARGES 15

#define EW_REJECTION_NO_ORIGIN 16

#define EW_REJECTION_COORDINATE_LIMIT 17

#define EW_REJECTION_OUT_OF_RANGE 18

#define EW_REJECTION_LOUDNESS_LIMIT 19

#define EW_REJECTION_ACTOR_LIMIT 20

#define EW_REJECTION_NOISE_LIMIT 21

#define EW_REJECTION_OBJECT_LIMIT 22

#define EW_REJECTION_EQUIPMENT_LIMIT 23

#define EW_REJECTION_FOOTSTEP_LIMIT 24

#define EW_REJECTION_WAITING_LIMIT 25

#define EW_REJECTION_TICK_LIMIT 26

#define EW_REJECTION_LOCKED 27

#define EW_REJECTION_UNKNOWN_HIDING_PLACE 28

#define EW_REJECTION_KEY_LIMIT 29

#define EW_REJECTION_CANNOT_CARRY 30

#define EW_REJECTION_UNKNOWN_PIECE 31

#define EW_REJECTION_SIGHT_LIMIT 32

#define EW_REJECTION_EVENT_LIMIT 33

#define EW_REJECTION_MARK_LIMIT 34

#define EW_COMMAND_SPAWN 1

#define EW_COMMAND_POSE 2

#define EW_COMMAND_EMIT 3

#define EW_COMMAND_DAMAGE 4

#define EW_COMMAND_TRIGGER 5

#define EW_COMMAND_REMOVE 6

#define EW_COMMAND_TELEPORT 7

#define EW_COMMAND_SET_STANCE 8

#define EW_COMMAND_SET_EQUIPMENT 9

#define EW_COMMAND_SET_FACTION 10

#define EW_COMMAND_SET_SQUAD 11

#define EW_COMMAND_SET_PROFILE 12

#define EW_COMMAND_SET_SENSES 13

#define EW_COMMAND_SET_PATROL 14

#define EW_COMMAND_SET_CHARGES 15

#define EW_COMMAND_STOP_NOISE 16

#define EW_COMMAND_STOP_SOUND 17

#define EW_COMMAND_SET_ALERT 18

#define EW_COMMAND_FORGET 19

#define EW_COMMAND_FORGET_ALL 20

#define EW_COMMAND_SEARCHED 21

#define EW_COMMAND_OUT_OF_PLACE 22

#define EW_COMMAND_IN_PLACE 23

#define EW_COMMAND_SET_DOOR 24

#define EW_COMMAND_SET_LAMP 25

#define EW_COMMAND_SET_CELL 26

#define EW_COMMAND_SET_FOOTSTEPS 27

#define EW_COMMAND_SET_LOCK 28

#define EW_COMMAND_SET_KEYS 29

#define EW_COMMAND_USE_DOOR 30

#define EW_COMMAND_HIDE 31

#define EW_COMMAND_ALARM 32

#define EW_COMMAND_OUT_OF_PLACE_AS 33

#define EW_COMMAND_MOVE_LAMP 34

#define EW_COMMAND_CARRY 35

#define EW_COMMAND_SET_DISGUISE 36

#define EW_COMMAND_SET_BROKEN 37

// A noise began: actor (its owner), noise, sound, category, point, end, real, loudness, radius,
// material, lifetime_ticks, cost.
#define EW_EVENT_NOISE 1

// An NPC heard a noise: actor, noise, sound, point, direction, distance, power, masking,
// threshold, uncertainty, alert.
#define EW_EVENT_HEARD 2

// An awareness meter is half full: actor, target, point.
#define EW_EVENT_GLIMPSED 3

// An awareness meter is full: actor, target, point.
#define EW_EVENT_SPOTTED 4

// A look at a spotted target failed: actor, target, point.
#define EW_EVENT_LOST_SIGHT 5

// Evidence entered a memory: actor, sense, point, confidence, alert, filing, is_second_hand.
#define EW_EVENT_REGISTERED 6

// Evidence left a memory: actor, forgetting.
#define EW_EVENT_FORGOT 7

// An alert level changed: actor, alert.
#define EW_EVENT_ALERT 8

// A hunter entered a state: actor, state.
#define EW_EVENT_STATE 9

// An attack began: actor, start, point, radius.
#define EW_EVENT_ATTACK 10

// An attack touched a body: actor, target.
#define EW_EVENT_HIT 11

// A hunter took damage in its counter window: actor (who struck), target.
#define EW_EVENT_COUNTERED 12

// A command changed nothing, or a limit was reached: actor, rejection, command.
#define EW_EVENT_REJECTED 13

// An actor was added: actor, point, profile.
#define EW_EVENT_SPAWNED 14

// An actor was removed: actor.
#define EW_EVENT_REMOVED 15

// An actor switched profile: actor, profile.
#define EW_EVENT_PROFILE 16

// An actor took damage: actor (who struck), target.
#define EW_EVENT_DAMAGED 17

// A noise was stopped early: noise, sound.
#define EW_EVENT_STOPPED 18

// A door opened or closed: door, is_on (open), actor (who did it).
#define EW_EVENT_DOOR 19

// A lamp was switched: lamp, is_on.
#define EW_EVENT_LAMP 20

// A cell's material was set: cell, material.
#define EW_EVENT_CELL 21

// A door was locked or unlocked: door, is_on (locked).
#define EW_EVENT_LOCK 22

// An NPC made a choice: actor, decision, point, door.
#define EW_EVENT_DECIDED 23

// An actor got into a hiding place, or left one: actor, hiding_place, is_on (inside).
#define EW_EVENT_HIDING 24

// A searcher found somebody in a hiding place: actor, target, hiding_place.
#define EW_EVENT_FOUND 25

// The level below which an NPC does not calm down changed: actor, alert.
#define EW_EVENT_ALERT_FLOOR 26

// An NPC saw a takedown, a body, an empty post, a lamp go out or an enemy's beam: actor, sense,
// point, target (the ally), lamp.
#define EW_EVENT_DISCOVERED 27

// An NPC saw through a disguise: actor, target, point, giveaway.
#define EW_EVENT_UNMASKED 28

// An actor picked something up, or let go of it: actor, load, load_id, is_on (held).
#define EW_EVENT_CARRYING 29

// A watcher that pans began to do something else: actor, pan_motion.
#define EW_EVENT_PAN 30

// A piece of a mesh was broken or restored: piece, is_on (broken).
#define EW_EVENT_PIECE 31

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Why the last call that failed on this thread did so. The text lasts until another fails.
const char *ew_last_error(void);

// Loads a tuning file, a scenario or a level file, and the files that it names. Each of the
// `settings`, of which there may be none, is a dotted key and a value: `sounds.bell.range=30`.
EwStatus ew_tuning_load(const char *path,
                        const char *const *settings,
                        size_t setting_count,
                        struct EwTuning *tuning);

// The same, for a game whose assets are not on a disk: it loads the first of `files`, and looks
// among the rest for those that it names.
EwStatus ew_tuning_from_files(const struct EwFile *files,
                              size_t file_count,
                              const char *const *settings,
                              size_t setting_count,
                              struct EwTuning *tuning);

// What is allowed in the files but is probably a slip, as text. It is empty if nothing is.
EwStatus ew_tuning_warnings(struct EwTuning tuning, struct EwBytes *text);

// The table `game`, as TOML for the game to parse.
EwStatus ew_tuning_game(struct EwTuning tuning, struct EwBytes *text);

// The file's `seed`, with which `ew_world_create` gives the run that `earwitness run` does.
EwStatus ew_tuning_seed(struct EwTuning tuning, uint64_t *seed);

// One of the points in `places`.
EwStatus ew_tuning_place(struct EwTuning tuning, const char *name, struct EwVec3 *point);

// Frees a tuning. Worlds that were made from it live on.
EwStatus ew_tuning_destroy(struct EwTuning tuning);

// The id of a profile, faction, squad, stance, piece of equipment, material, door, lamp or patrol.
// It is the same in every run, and case matters. For a sound, see `ew_world_sound_id`. A name
// that is null or not UTF-8 gives 0.
EwId ew_id(const char *name);

// The same for an actor or an object that a tuning file names.
EwActorId ew_actor_id(const char *name);

// Makes an empty world before tick 0. The same seed and commands give the same bits everywhere.
EwStatus ew_world_create(struct EwTuning tuning, uint64_t seed, struct EwWorld *world);

// Frees a world.
EwStatus ew_world_destroy(struct EwWorld world);

// Runs one tick with the commands given since the last. A command that the world refuses changes
// nothing, and gives an `EW_EVENT_REJECTED`.
EwStatus ew_world_step(struct EwWorld world);

// The tick that the next step runs, which is the number of steps so far.
EwStatus ew_world_tick(struct EwWorld world, uint32_t *tick);

// How many steps the game must take in a second.
EwStatus ew_world_tick_rate(struct EwWorld world, uint32_t *rate);

// The id of a sound. It is `ew_id` of its name, unless the tuning gives it another.
EwStatus ew_world_sound_id(struct EwWorld world, const char *name, EwId *id);

// Names an actor in event lines and replays. The tuning's actors have their names already.
EwStatus ew_world_name_actor(struct EwWorld world, EwActorId actor, const char *name);

// Adds an actor on the next step.
EwStatus ew_spawn(struct EwWorld world, const struct EwSpawn *spawn, size_t size);

// Moves an actor on the next step.
EwStatus ew_pose(struct EwWorld world, const struct EwPose *pose, size_t size);

// Makes a noise, or throws a distraction, on the next step.
EwStatus ew_emit(struct EwWorld world, const struct EwEmit *emit, size_t size);

// Hurts an actor on the next step.
EwStatus ew_damage(struct EwWorld world, const struct EwDamage *damage, size_t size);

// Gives an NPC evidence on the next step.
EwStatus ew_trigger(struct EwWorld world, const struct EwTrigger *trigger, size_t size);

// Raises an alarm, or calls one off, on the next step.
EwStatus ew_alarm(struct EwWorld world, const struct EwAlarm *alarm, size_t size);

// Adds the actors that a tuning file places, on the next step. Their ids are `ew_actor_id` of their
// names.
EwStatus ew_spawn_actors(struct EwWorld world, struct EwTuning tuning);

// Removes an actor. Its noises sound on, and others' evidence of it stays.
EwStatus ew_remove(struct EwWorld world, EwActorId actor);

// Puts an actor somewhere, with no speed and no footsteps.
EwStatus ew_teleport(struct EwWorld world, EwActorId actor, struct EwVec3 to);

// Changes an actor's stance. 0 is `standing`.
EwStatus ew_set_stance(struct EwWorld world, EwActorId actor, EwId stance);

// Changes all that an actor wears: up to 8 things.
EwStatus ew_set_equipment(struct EwWorld world,
                          EwActorId actor,
                          const EwId *equipment,
                          size_t count);

// Changes an actor's footsteps. With 0 for both, it walks in silence.
EwStatus ew_set_footsteps(struct EwWorld world, EwActorId actor, EwId sound, double stride);

// Changes an actor's side. It cannot be 0.
EwStatus ew_set_faction(struct EwWorld world, EwActorId actor, EwId faction);

// Moves an actor to another squad.
EwStatus ew_set_squad(struct EwWorld world, EwActorId actor, EwId squad);

// Switches an actor to another profile, such as a phase. Memory carries over. With 0 it has none.
EwStatus ew_set_profile(struct EwWorld world, EwActorId actor, EwId profile);

// Turns an actor's senses off (stunned, dead) or on.
EwStatus ew_set_senses(struct EwWorld world, EwActorId actor, EwBool on);

// Gives an NPC a patrol. With 0, its post is where it stands.
EwStatus ew_set_patrol(struct EwWorld world, EwActorId actor, EwId patrol);

// Sets how many distractions an actor can throw.
EwStatus ew_set_charges(struct EwWorld world, EwActorId actor, uint32_t charges);

// Stops one noise early, by the id in its event.
EwStatus ew_stop_noise(struct EwWorld world, uint64_t noise);

// Stops every live noise that has this sound and this owner, who may be nobody.
EwStatus ew_stop_sound(struct EwWorld world, EwId sound, EwActorId owner);

// Sets an NPC's alert level, up or down.
EwStatus ew_set_alert(struct EwWorld world, EwActorId actor, EwAlert alert);

// Makes an NPC forget one piece of evidence, by its place in `ew_world_evidence`.
EwStatus ew_forget(struct EwWorld world, EwActorId actor, uint32_t piece);

// Makes an NPC forget all its evidence, and all that it has heard but not yet taken in.
EwStatus ew_forget_all(struct EwWorld world, EwActorId actor);

// Says that an NPC searched for its belief and found nothing. For games with their own behaviour.
EwStatus ew_searched(struct EwWorld world, EwActorId actor);

// Marks an object, such as a body, for each NPC that sees it to notice once. Any number will do.
EwStatus ew_out_of_place(struct EwWorld world, uint64_t object, struct EwVec3 at);

// Takes that mark off.
EwStatus ew_in_place(struct EwWorld world, uint64_t object);

// Opens or closes a door, locked or not.
EwStatus ew_set_door(struct EwWorld world, EwId door, EwBool open);

// Has an actor open or close a door. Opening a locked one takes its key.
EwStatus ew_use_door(struct EwWorld world, EwActorId actor, EwId door, EwBool open);

// Locks or unlocks a door.
EwStatus ew_set_lock(struct EwWorld world, EwId door, EwBool locked);

// Changes all the keys that an actor carries: up to 8.
EwStatus ew_set_keys(struct EwWorld world, EwActorId actor, const EwId *keys, size_t count);

// Puts an actor in a hiding place, until it moves or is found. With 0 it comes out.
EwStatus ew_hide(struct EwWorld world, EwActorId actor, EwId place);

// Marks an object as out of place, with a level of its own.
EwStatus ew_out_of_place_as(struct EwWorld world, uint64_t object, struct EwVec3 at, EwAlert alert);

// Moves and turns a lamp. With a zero `facing` it shines all round. Whoever carried it lets go.
EwStatus ew_move_lamp(struct EwWorld world, EwId lamp, struct EwVec3 to, struct EwVec3 facing);

// Has an actor pick up the lamp, object or senseless actor with this `id`. With 0 as the
// carrier it is put down.
EwStatus ew_carry(struct EwWorld world, EwLoad load, uint64_t id, EwActorId carrier);

// Dresses an actor as one of another side. With 0 it takes the disguise off.
EwStatus ew_set_disguise(struct EwWorld world, EwActorId actor, EwId faction);

// Switches a lamp.
EwStatus ew_set_lamp(struct EwWorld world, EwId lamp, EwBool on);

// Changes what a cell is made of, as when a wall is broken.
EwStatus ew_set_cell(struct EwWorld world, struct EwCell cell, EwId material);

// Breaks a piece of a mesh, such as a pane, or restores it.
EwStatus ew_set_broken(struct EwWorld world, EwId piece, EwBool broken);

// Copies out the events of the last step, up to `capacity` of them. `count` is how many there are
// in all, so ask again with more room if it is greater.
EwStatus ew_world_events(struct EwWorld world,
                         struct EwEvent *events,
                         size_t item_size,
                         size_t capacity,
                         size_t *count);

// The events of the last step as text, for a log: the lines of `earwitness run --json`.
EwStatus ew_world_event_lines(struct EwWorld world, struct EwBytes *text);

// `ew_world_step`, with the game answering for distances and sight lines.
EwStatus ew_world_step_with(struct EwWorld world, const struct EwGeometry *geometry, size_t size);

// One actor.
EwStatus ew_world_actor(struct EwWorld world, EwActorId id, struct EwActor *actor, size_t size);

// Every actor, in order of id. They are copied out as by `ew_world_events`.
EwStatus ew_world_actors(struct EwWorld world,
                         struct EwActor *actors,
                         size_t item_size,
                         size_t capacity,
                         size_t *count);

// An NPC's belief, alert level and state.
EwStatus ew_world_mind(struct EwWorld world, EwActorId actor, struct EwMind *mind, size_t size);

// All that an NPC remembers, its belief first. It is copied out as by `ew_world_events`.
EwStatus ew_world_evidence(struct EwWorld world,
                           EwActorId actor,
                           struct EwEvidence *evidence,
                           size_t item_size,
                           size_t capacity,
                           size_t *count);

// Each of an NPC's awareness meters that is above zero. They are copied out as by
// `ew_world_events`.
EwStatus ew_world_awareness(struct EwWorld world,
                            EwActorId actor,
                            struct EwAwareness *meters,
                            size_t item_size,
                            size_t capacity,
                            size_t *count);

// Who would hear a footstep that an actor took at a point and a speed, on the level's own
// geometry. It changes nothing, and costs about as much as a step.
EwStatus ew_world_noise_meter(struct EwWorld world,
                              EwActorId actor,
                              struct EwVec3 at,
                              double speed,
                              struct EwNoiseMeter *meter,
                              size_t size);

// Whether a door is open.
EwStatus ew_world_is_open(struct EwWorld world, EwId door, EwBool *is_open);

// Whether a piece of a mesh is broken.
EwStatus ew_world_is_broken(struct EwWorld world, EwId piece, EwBool *is_broken);

// Whether a lamp is lit.
EwStatus ew_world_is_lit(struct EwWorld world, EwId lamp, EwBool *is_lit);

// Starts recording a world, at the beginning or in mid-game. `bytes` are the file's first.
EwStatus ew_recorder_start(struct EwWorld world,
                           const char *title,
                           struct EwRecorder *recorder,
                           struct EwBytes *bytes);

// The bytes for the step that `world` has just taken.
EwStatus ew_recorder_record(struct EwRecorder recorder,
                            struct EwWorld world,
                            struct EwBytes *bytes);

// The first half of `ew_recorder_record`, for rollback games: call it after every step, also when
// a tick is run again. It replaces what was captured for that tick and after it.
EwStatus ew_recorder_capture(struct EwRecorder recorder, struct EwWorld world);

// The second half: the bytes for the captured ticks up to and with `tick`, which no rollback will
// change now.
EwStatus ew_recorder_confirm(struct EwRecorder recorder, uint32_t tick, struct EwBytes *bytes);

// The closing bytes, without which a replay counts as cut short. Unconfirmed ticks are left out.
EwStatus ew_recorder_finish(struct EwRecorder recorder, struct EwBytes *bytes);

// Frees a recorder, finished or not.
EwStatus ew_recorder_destroy(struct EwRecorder recorder);

// Plays a replay, checking every tick, and gives its last checksum. If it fails, the message names
// the first tick that differs.
EwStatus ew_replay_verify(const uint8_t *data, size_t length, uint64_t *checksum);

// Makes a snapshot: a second world in the same state, with no events. Like a save, it is
// refused while commands are waiting for a step.
EwStatus ew_world_clone(struct EwWorld world, struct EwWorld *snapshot);

// Puts `world` in the state of `source`, reusing its memory: the way to save and restore each
// tick. It drops the events and the waiting commands of `world`, and leaves its names.
EwStatus ew_world_copy_from(struct EwWorld world, struct EwWorld source);

// All that has changed since the start, as bytes: a saved game.
EwStatus ew_world_save(struct EwWorld world, struct EwBytes *bytes);

// Loads a game that was saved with the same rules and level. It drops the waiting commands.
EwStatus ew_world_load(struct EwWorld world, const uint8_t *data, size_t length);

// The same for a game that was saved before a balance patch. Things are matched by name.
EwStatus ew_world_load_retuned(struct EwWorld world, const uint8_t *data, size_t length);

// A hash of the seed and the state. Peers in step have the same one, on every platform.
EwStatus ew_world_checksum(struct EwWorld world, uint64_t *checksum);

// A hash of the rules and the level, for peers to compare before they start.
EwStatus ew_world_setup_checksum(struct EwWorld world, uint64_t *checksum);

// It rises when a fix changes what the same inputs give. Peers in lockstep need the same one.
uint32_t ew_rules_version(void);

// The library's release, such as "0.1.0".
const char *ew_version(void);

// Starts a level of triangles on top of a tuning that has no grid. It has the tuning's materials,
// light, lamps, patrols and hiding places, and any mesh of its own. A named thing that is added
// takes the place of one of the same name. The level is checked as a whole when it is baked.
EwStatus ew_mesh_create(struct EwTuning tuning, struct EwMesh *mesh);

// Frees a mesh. Tunings that were made from it live on.
EwStatus ew_mesh_destroy(struct EwMesh mesh);

// Adds triangles: three `indices` into `points` for each, wound either way. The points are in the
// world. The name is for messages, and may be empty.
EwStatus ew_mesh_add_part(struct EwMesh mesh,
                          const char *name,
                          const struct EwPart *part,
                          size_t size,
                          const struct EwVec3 *points,
                          size_t point_count,
                          const uint32_t *indices,
                          size_t index_count);

// Adds a door. Its parts name it by `ew_id` of its name.
EwStatus ew_mesh_add_door(struct EwMesh mesh,
                          const char *name,
                          const struct EwDoor *door,
                          size_t size);

// Adds a breakable piece. Its parts name it by `ew_id` of its name.
EwStatus ew_mesh_add_piece(struct EwMesh mesh, const char *name, EwBool is_broken);

// Adds a ladder, a lift or a vent.
EwStatus ew_mesh_add_link(struct EwMesh mesh,
                          const char *name,
                          const struct EwLink *link,
                          size_t size);

// Adds a lamp.
EwStatus ew_mesh_add_lamp(struct EwMesh mesh,
                          const char *name,
                          const struct EwLamp *lamp,
                          size_t size);

// Adds a patrol. At its last stop a hunter goes on to the first, or else turns back.
EwStatus ew_mesh_add_patrol(struct EwMesh mesh,
                            const char *name,
                            const struct EwStop *stops,
                            size_t item_size,
                            size_t count,
                            EwBool turns_back);

// Adds a locker or the like, by where one stands to get in.
EwStatus ew_mesh_add_hiding_place(struct EwMesh mesh, const char *name, struct EwVec3 at);

// Checks a mesh and bakes it, and gives a new tuning with that level, for `ew_world_create`. It
// can take seconds, so call it on a thread of its own. `progress` may be null. The same triangles
// give the same bits everywhere.
EwStatus ew_mesh_bake(struct EwMesh mesh,
                      const struct EwProgress *progress,
                      size_t size,
                      struct EwTuning *tuning);

// The same from the bytes of `ew_tuning_bake`, which is quick. It gives `EW_OTHER_SETUP` if they
// are of other triangles, doors, pieces, links or sound losses: bake again.
EwStatus ew_mesh_load_bake(struct EwMesh mesh,
                           const uint8_t *data,
                           size_t length,
                           struct EwTuning *tuning);

// The bake of a tuning whose level is a mesh, for the game to store.
EwStatus ew_tuning_bake(struct EwTuning tuning, struct EwBytes *bytes);

// The ground at or under a point, for putting an actor's feet on.
EwStatus ew_world_ground_below(struct EwWorld world, struct EwVec3 point, struct EwVec3 *ground);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* EARWITNESS_H */
