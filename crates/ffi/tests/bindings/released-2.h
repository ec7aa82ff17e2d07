// Earwitness: deterministic perception for game NPCs. MIT OR Apache-2.0.
// Generated from the earwitness-ffi crate by `just accept`; do not edit.
//
// - A function that returns an EwStatus changes nothing when it fails. ew_last_error says why.
// - A handle that is null, destroyed or of the wrong kind is refused. So is a null pointer.
// - Different handles may be used on different threads at once. Calls that only ask may share a
//   handle, except ew_world_noise_meter, ew_world_draw, and those that give cues or an EwBytes of a
//   world's or a replay's.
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

// 0 is false, and anything else true. It is four bytes, so that structs need no padding.
typedef uint32_t EwBool;

// Bytes that belong to the handle they came from. They last until it is destroyed. A world's also end
// with the next call of the same function on it, and a recorder's with any call that gives more.
typedef struct EwBytes {
    // The first byte. A NUL follows the last, so text can be printed as it is.
    const uint8_t *data;
    // How many there are, without the NUL.
    size_t length;
} EwBytes;

// How a game reads its own files, as from an archive. The callback must not throw or jump out.
typedef struct EwReader {
    // Passed to the callback.
    void *context;
    // Is given a path with `/` between folders, and returns whether there is such a file. Its
    // content must last until the next call or the end of the load, and needs no NUL.
    EwBool (*read)(void *context, const char *path, struct EwBytes *content);
} EwReader;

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
    // Metres from its feet to its eyes in its present stance, or 0 if it has no eyes.
    double eye_height;
    // The share of it that its last pose said was hidden.
    double concealment;
    // The length of its stride, or 0 if it makes no footsteps.
    double stride;
    // The sound of its footsteps.
    EwId footstep;
    // The hiding place that it is in, or 0.
    EwId hiding_in;
    // The side that it is dressed as, or 0.
    EwId disguise;
    // Fills what would be padding.
    uint32_t reserved_2;
} EwActor;

// Something that an actor carries.
typedef struct EwCarried {
    // The id of the lamp, object or actor.
    uint64_t id;
    // Which of those it is.
    EwLoad load;
    // Fills what would be padding.
    uint32_t reserved;
} EwCarried;

// How two sides stand to each other.
typedef uint32_t EwRelation;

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
    // The place that it is on its way to search, if `has_search_target`.
    struct EwVec3 search_target;
    // The middle of the ground that it keeps to, if `has_leash`.
    struct EwVec3 leash;
    // The radius of that ground.
    double leash_radius;
    // The tick on which `alert_floor` is lifted.
    uint32_t alert_floor_until;
    // The round that it walks while idle, or 0.
    EwId patrol;
    // What a watcher that pans is doing, if `has_pan`.
    EwPanMotion pan;
    // Whether it is on its way to search a place.
    EwBool has_search_target;
    // Whether it has a leash.
    EwBool has_leash;
    // Whether it pans.
    EwBool has_pan;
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
    // That sound's category.
    EwCategory category;
    // Fills what would be padding.
    uint32_t reserved_2;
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

// What lies on the straight line between two points.
typedef struct EwLine {
    // The share of a target that shows along it, from 0 to 1, if `has_sight`. Heights count.
    double sight;
    // Where sight is first blocked or leaves the map, or else the far end.
    struct EwVec3 sight_stop;
    // A point a little short of the first wall, or else the far end.
    struct EwVec3 stop_short_of_walls;
    // The opaque material that stops sight, or 0.
    EwId blocker;
    // Whether one end can be seen from the other.
    EwBool has_sight;
    // Whether nothing solid lies on it, glass included.
    EwBool is_unobstructed;
    // Whether a hunter can walk along it.
    EwBool can_walk_straight;
} EwLine;

// What is at a point.
typedef struct EwSpot {
    // From 0 to 1.
    double light;
    // The material under it.
    EwId surface;
    // The door whose doorway it is in, open or not, or 0.
    EwId door;
    // The cell that holds it, if `has_cell`.
    struct EwCell cell;
    // False off the map, on the open plain and in a mesh.
    EwBool has_cell;
    // Whether it is within the level. Every point is on the open plain.
    EwBool is_on_map;
    // Fills what would be padding.
    uint32_t reserved;
} EwSpot;

// A cell as it is now.
typedef struct EwCellContents {
    // Its middle, at the height of its floor.
    struct EwVec3 centre;
    // What it is made of.
    EwId material;
    // The door that covers it, open or not, or 0.
    EwId door;
    // Whether somebody can walk in it.
    EwBool is_walkable;
    // Fills what would be padding.
    uint32_t reserved;
} EwCellContents;

// How a sound reaches a listener.
typedef struct EwArrival {
    // The length of its way, plus the loss of what that crosses.
    double distance;
    // The length of the straight line.
    double straight;
    // From the listener towards where it seems to come from: 1 long, or zero.
    struct EwVec3 direction;
} EwArrival;

// A noise that lasts.
typedef struct EwNoise {
    // The id in its event.
    uint64_t id;
    // Who made it, or nobody.
    EwActorId owner;
    // Where it sounds.
    struct EwVec3 origin;
    // Its power there.
    double loudness;
    // How far an average ear hears it in the open.
    double radius;
    // Its sound.
    EwId sound;
    // The tick on which it began.
    uint32_t tick;
    // How long it sounds, unless it is stopped.
    uint32_t lifetime_ticks;
    // Fills what would be padding.
    uint32_t reserved;
} EwNoise;

// A stretch of time in which one noise hides weaker ones.
typedef struct EwMaskingWindow {
    // The noise that masks.
    uint64_t noise;
    // Where it sounds.
    struct EwVec3 origin;
    // How far it carries to an average ear. It covers listeners, not those they hear.
    double radius;
    // The time from the next tick to `until`.
    double seconds_left;
    // Its sound.
    EwId sound;
    // Its first tick.
    uint32_t since;
    // The first tick that it no longer covers, unless it is stopped sooner.
    uint32_t until;
    // Fills what would be padding.
    uint32_t reserved;
} EwMaskingWindow;

// An object that is out of place.
typedef struct EwObject {
    // Its number.
    uint64_t id;
    // Where it is.
    struct EwVec3 at;
    // The level that it causes, if `has_alert`.
    EwAlert alert;
    // Whether it was given a level of its own.
    EwBool has_alert;
} EwObject;

// The post of a sentry who has been struck down or removed.
typedef struct EwEmptyPost {
    // Whose.
    EwActorId actor;
    // Where.
    struct EwVec3 at;
} EwEmptyPost;

// A player's settings for cues. They are no part of a world.
typedef struct EwPresentation {
    // How long a ring shows. Default 0.6.
    double ring_seconds;
    // The factor on every pulse's strength: 0 turns them off. Default 1.
    double haptic_scale;
    // Whether `haptic_scale` is given.
    EwBool has_haptic_scale;
    // Must be 0.
    uint32_t reserved;
} EwPresentation;

// A symbol for the game to supply. Each has one meaning, so none needs a colour.
typedef uint32_t EwIcon;

// One event, ready to show. Which cues a player is entitled to is the game's choice.
typedef struct EwCue {
    // Who did it or perceived it, or nobody.
    EwActorId actor;
    // Who was seen or struck, or nobody.
    EwActorId target;
    // Where to show it: a noise's origin, a believed point, or else where the actor is.
    struct EwVec3 point;
    // The last radius of a circle that grows from there and fades.
    double ring_radius;
    // How long that shows.
    double ring_seconds;
    // A pulse for a controller, from 0 to 1.
    double haptic_strength;
    // How long that lasts.
    double haptic_seconds;
    // Its symbol.
    EwIcon icon;
    // Its words, for `ew_world_caption`. In one world, the same words have the same number.
    uint32_t caption;
    // Its event's place in `ew_world_events`.
    uint32_t event_index;
    // Fills what would be padding.
    uint32_t reserved;
} EwCue;

// What to draw.
typedef struct EwDrawOptions {
    // Whose shapes. By default, the whole world's.
    EwActorId actor;
    // Whether to leave out cones, which cost some tens of sight lines each.
    EwBool is_without_cones;
    // Whether to leave out the evidence behind each belief.
    EwBool is_without_evidence;
    // Whether to leave out the places that each search has ruled out.
    EwBool is_without_searched;
    // Must be 0.
    uint32_t reserved;
} EwDrawOptions;

// What a shape stands for, and so how to style it.
typedef uint32_t EwRole;

// A shape's geometry, in the x-z plane. A circle has one point, and a capsule is swept between two.
// A fan is a closed outline, and also triangles about its first point. Points are separate marks.
typedef uint32_t EwForm;

// One thing to draw.
typedef struct EwShape {
    // Whose it is, or nobody.
    EwActorId actor;
    // The radius of a circle or a capsule. With 0 it is a point or a line.
    double radius;
    // From 0 to 1: a cone's fullest meter, a belief's confidence, or how far an attack has got.
    double strength;
    // What it stands for.
    EwRole role;
    // Its geometry.
    EwForm form;
    // Where its points begin in `ew_world_shape_points`.
    uint32_t first_point;
    // How many it has.
    uint32_t point_count;
} EwShape;

// Where the samples of `ew_world_sound_field` are.
typedef struct EwSoundField {
    // The point of the first.
    struct EwVec3 first;
    // The metres between them, along x and z.
    double spacing;
    // How many are in a row, up to 128.
    uint32_t columns;
    // Fills what would be padding.
    uint32_t reserved;
} EwSoundField;

// A noise, held against the listener who is nearest to hearing it.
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
    // How much of the limit is owed to masking.
    double masking;
    // The noise that gives that cover, or 0.
    uint64_t masked_by;
} EwNoiseMeter;

// A listener who would hear a noise.
typedef struct EwHearer {
    // Who.
    EwActorId listener;
    // Which noise.
    uint64_t noise;
    // How far it would come, with the loss of what it crossed.
    double distance;
    // What would be left of its loudness.
    double power;
    // The level that it would reach.
    EwAlert alert;
    // Fills what would be padding.
    uint32_t reserved;
} EwHearer;

// A watcher whose meter would fill.
typedef struct EwWatcher {
    // Who.
    EwActorId watcher;
    // The straight line to the target.
    double distance;
    // Its meter after the look, from 0 to 1.
    double meter;
    // The tier that it would have reached.
    EwTier tier;
    // Fills what would be padding.
    uint32_t reserved;
} EwWatcher;

// The factors whose product is the speed at which a meter fills. All are 0 for no view.
typedef struct EwVisibility {
    // The product of the six that follow.
    double product;
    // It is 1 close up.
    double nearness;
    // It is 1 straight ahead.
    double centrality;
    // The light on the target.
    double light;
    // It is 1 from 1.5 metres a second.
    double movement;
    // The stance's visibility.
    double stance;
    // The share of the target that is not concealed.
    double exposure;
    // Whether the meter would fill at once.
    EwBool is_instant;
    // Fills what would be padding.
    uint32_t reserved;
} EwVisibility;

// What an NPC would make of a target's disguise.
typedef struct EwJudgement {
    // Whether it would take the target for a friend.
    EwBool is_fooled;
    // Why not, if it would not.
    EwGiveaway giveaway;
} EwJudgement;

// Ground ahead that is louder than the ground underfoot.
typedef struct EwSurfaceWarning {
    // Where it begins.
    struct EwVec3 point;
    // How far away that is.
    double distance;
    // Its factor on loudness.
    double loudness;
    // The factor of the ground underfoot, which is less.
    double underfoot;
    // What it is made of.
    EwId material;
    // Fills what would be padding.
    uint32_t reserved;
} EwSurfaceWarning;

// A recorded run. Zero is the null handle.
typedef struct EwReplay {
    // Opaque.
    uint64_t id;
} EwReplay;

// Turns ticks into the bytes of a replay, which the game appends to a file in the order given.
// Zero is the null handle.
typedef struct EwRecorder {
    // Opaque.
    uint64_t id;
} EwRecorder;

// A client's picture of the server's NPCs. It has no rules and no level. Zero is the null handle.
typedef struct EwReplica {
    // Opaque.
    uint64_t id;
} EwReplica;

// What a replica shows of one NPC. Positions are the game's to send.
typedef struct EwReplicaMind {
    // Who.
    EwActorId actor;
    // Its alert level.
    EwAlert alert;
    // Its state. One that is no hunter is always idle.
    EwState state;
    // Whether its profile has a hunter.
    EwBool is_hunter;
    // Whether it has a belief, for `ew_replica_belief`.
    EwBool is_believing;
} EwReplicaMind;

// The game's own job system. It must last until the world is destroyed or given other workers.
typedef struct EwWorkers {
    // Passed to the callback.
    void *context;
    // Calls `ew_job_run` with `jobs` and each index below `count`, on any threads and in any order,
    // and returns when all those calls have. No job waits for another, and the step runs any that is
    // left out. It is called on the stepping thread, and must not throw, jump out or use that world.
    void (*run)(void *context, void *jobs, size_t count);
    // How many jobs can run at once, with the stepping thread's: 1 to 32.
    size_t count;
} EwWorkers;

// A level that the game is handing over. Zero is the null handle.
typedef struct EwLevel {
    // Opaque.
    uint64_t id;
} EwLevel;

// What some triangles are.
typedef struct EwPart {
    // One of the tuning's materials. Default `wall`, which in a door stands for the door's.
    EwId material;
    // The door that they belong to, in its shut place. They are gone while it is open.
    EwId door;
    // The breakable piece that they belong to. They are gone while it is broken.
    EwId piece;
} EwPart;

// A door.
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

// How the game looks at a grid. Side-on, points are (across, 0, down).
typedef uint32_t EwView;

// Where the cells of a grid are.
typedef struct EwGrid {
    // The corner of the first cell that has the least x and z.
    struct EwVec3 origin;
    // The side of a cell, from 1/64 to 100. Default 1.
    double cell;
    // Cells along x.
    uint32_t columns;
    // Cells along z.
    uint32_t rows;
    // How the game looks at it.
    EwView view;
    // Must be 0.
    uint32_t reserved;
} EwGrid;

// One storey of a grid.
typedef struct EwFloor {
    // Its height above the grid's origin: at least 1/8 above the floor below.
    double elevation;
    // Extra metres for a sound that passes to the floor below. Default 10.
    double sound_loss;
    // Whether `sound_loss` is given.
    EwBool has_sound_loss;
    // Whether no sound passes.
    EwBool is_soundproof;
} EwFloor;

// A straight way between two cells, in both directions: stairs, a vent or a shaft.
typedef struct EwCellLink {
    // Extra metres for a sound that takes it.
    double sound_loss;
    // One end.
    struct EwCell from;
    // The other end.
    struct EwCell to;
    // Whether no sound takes it.
    EwBool is_soundproof;
    // Whether no hunter takes it.
    EwBool is_unwalkable;
    // Whether its upper cell is whole, and not a hole that sight passes.
    EwBool is_covered;
    // Must be 0.
    uint32_t reserved;
} EwCellLink;

// It worked.
#define EW_OK 0

// A handle is null, destroyed or of another kind.
#define EW_BAD_HANDLE 1

// A pointer is null, a size is wrong, a number is not finite, or the like.
#define EW_BAD_ARGUMENT 2

// A tuning file or a level cannot be read, or has a mistake.
#define EW_BAD_TUNING 3

// The bytes are not a whole saved game, replay, bake or broadcast, or the replay does not verify.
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

// A replica lacks the ticks before this message. Apply those first, or a briefing.
#define EW_GAP 11

// A replica has this message's tick already, so drop it.
#define EW_STALE 12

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

#define EW_RELATION_HOSTILE 0

#define EW_RELATION_NEUTRAL 1

#define EW_RELATION_ALLIED 2

#define EW_VIEW_TOP 0

#define EW_VIEW_SIDE 1

#define EW_ICON_NOISE 0

#define EW_ICON_MASKING 1

#define EW_ICON_HEARD 2

#define EW_ICON_GLIMPSED 3

#define EW_ICON_SPOTTED 4

#define EW_ICON_LOST_SIGHT 5

#define EW_ICON_REGISTERED 6

#define EW_ICON_FORGOT 7

#define EW_ICON_ALERT 8

#define EW_ICON_IDLE 9

#define EW_ICON_NOTICED 10

#define EW_ICON_INVESTIGATING 11

#define EW_ICON_LOCKED 12

#define EW_ICON_ATTACKING 13

#define EW_ICON_SEARCHING 14

#define EW_ICON_CLEARED 15

#define EW_ICON_RETURNING 16

#define EW_ICON_HIT 17

#define EW_ICON_COUNTERED 18

#define EW_ICON_WATCHING 19

#define EW_ICON_PURSUING 20

#define EW_ICON_COVERING 21

#define EW_ICON_FLEEING 22

#define EW_ICON_FETCHING 23

#define EW_ICON_DECIDED 24

#define EW_ICON_FOUND 25

#define EW_ICON_UNMASKED 26

#define EW_ICON_PAN 27

#define EW_ROLE_BODY 0

#define EW_ROLE_FACING 1

#define EW_ROLE_CONE 2

#define EW_ROLE_PROXIMITY 3

#define EW_ROLE_BELIEF 4

#define EW_ROLE_EVIDENCE 5

#define EW_ROLE_WIND_UP 6

#define EW_ROLE_STRIKE 7

#define EW_ROLE_SEARCHED 8

#define EW_ROLE_SEARCH_TARGET 9

#define EW_ROLE_NOISE 10

#define EW_ROLE_MASKING 11

#define EW_ROLE_OBJECT 12

#define EW_ROLE_BLIND_SPOT 13

#define EW_ROLE_BEAM 14

#define EW_ROLE_EMPTY_POST 15

#define EW_ROLE_LEASH 16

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

#define EW_FORM_CIRCLE 0

#define EW_FORM_CAPSULE 1

#define EW_FORM_FAN 2

#define EW_FORM_POINTS 3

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

// The same, asking the game for each file that is needed.
EwStatus ew_tuning_load_with(const char *path,
                             const struct EwReader *reader,
                             size_t size,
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

// The seed that it was made with, or that came with a saved game.
EwStatus ew_world_seed(struct EwWorld world, uint64_t *seed);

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

// All that an actor wears. It is copied out as by `ew_world_events`.
EwStatus ew_world_equipment(struct EwWorld world,
                            EwActorId actor,
                            EwId *equipment,
                            size_t capacity,
                            size_t *count);

// The keys that an actor carries. They are copied out as by `ew_world_events`.
EwStatus ew_world_keys(struct EwWorld world,
                       EwActorId actor,
                       EwId *keys,
                       size_t capacity,
                       size_t *count);

// All that an actor is carrying. It is copied out as by `ew_world_events`.
EwStatus ew_world_loads(struct EwWorld world,
                        EwActorId actor,
                        struct EwCarried *loads,
                        size_t item_size,
                        size_t capacity,
                        size_t *count);

// Who is carrying a lamp, an object or a body. It may be nobody.
EwStatus ew_world_carrier_of(struct EwWorld world, EwLoad load, uint64_t id, EwActorId *carrier);

// How two sides stand to each other.
EwStatus ew_world_relation(struct EwWorld world, EwId one, EwId other, EwRelation *relation);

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

// The places that a hunter's present search has ruled out. They are copied out as by
// `ew_world_events`.
EwStatus ew_world_searched_places(struct EwWorld world,
                                  EwActorId actor,
                                  struct EwVec3 *places,
                                  size_t capacity,
                                  size_t *count);

// Sight, walls and walking along a straight line.
EwStatus ew_world_line(struct EwWorld world,
                       struct EwVec3 from,
                       struct EwVec3 to,
                       struct EwLine *line,
                       size_t size);

// The light, the surface and the cell at a point.
EwStatus ew_world_spot(struct EwWorld world, struct EwVec3 point, struct EwSpot *spot, size_t size);

// One cell of a grid.
EwStatus ew_world_cell(struct EwWorld world,
                       struct EwCell cell,
                       struct EwCellContents *contents,
                       size_t size);

// The ground at or under a point, for putting an actor's feet on.
EwStatus ew_world_ground_below(struct EwWorld world, struct EwVec3 point, struct EwVec3 *ground);

// The least and the greatest corner of the box round the level. The open plain has none.
EwStatus ew_world_bounds(struct EwWorld world, struct EwVec3 *least, struct EwVec3 *greatest);

// The way that a hunter would walk: the points to go to in turn, without the start. It ends as near
// to the goal as there is a way. The points are copied out as by `ew_world_events`.
EwStatus ew_world_route(struct EwWorld world,
                        struct EwVec3 from,
                        struct EwVec3 to,
                        EwBool *reaches_goal,
                        struct EwVec3 *waypoints,
                        size_t capacity,
                        size_t *count);

// The way that a sound takes, however far, with a few points along it from the source. It gives
// `EW_NOT_FOUND` if none gets there. The points are copied out as by `ew_world_events`.
EwStatus ew_world_sound_route(struct EwWorld world,
                              struct EwVec3 from,
                              struct EwVec3 to,
                              struct EwArrival *arrival,
                              size_t size,
                              struct EwVec3 *points,
                              size_t capacity,
                              size_t *count);

// Whether a door is open.
EwStatus ew_world_is_open(struct EwWorld world, EwId door, EwBool *is_open);

// Whether a door is locked.
EwStatus ew_world_is_locked(struct EwWorld world, EwId door, EwBool *is_locked);

// Whether a piece of a mesh is broken.
EwStatus ew_world_is_broken(struct EwWorld world, EwId piece, EwBool *is_broken);

// Whether a lamp is lit.
EwStatus ew_world_is_lit(struct EwWorld world, EwId lamp, EwBool *is_lit);

// Where a lamp is, and the way that it points: 1 long, or zero.
EwStatus ew_world_lamp_pose(struct EwWorld world,
                            EwId lamp,
                            struct EwVec3 *at,
                            struct EwVec3 *facing);

// The noises that will still be sounding on the next tick, oldest first. They are copied out as by
// `ew_world_events`, as are the three lists that follow.
EwStatus ew_world_noises(struct EwWorld world,
                         struct EwNoise *noises,
                         size_t item_size,
                         size_t capacity,
                         size_t *count);

// Those of the noises that mask.
EwStatus ew_world_masking_windows(struct EwWorld world,
                                  struct EwMaskingWindow *windows,
                                  size_t item_size,
                                  size_t capacity,
                                  size_t *count);

// The objects that are out of place.
EwStatus ew_world_objects(struct EwWorld world,
                          struct EwObject *objects,
                          size_t item_size,
                          size_t capacity,
                          size_t *count);

// The posts that have nobody at them.
EwStatus ew_world_empty_posts(struct EwWorld world,
                              struct EwEmptyPost *posts,
                              size_t item_size,
                              size_t capacity,
                              size_t *count);

// The cues of the last step, in the order of its events. They are copied out as by
// `ew_world_events`.
EwStatus ew_world_cues(struct EwWorld world,
                       const struct EwPresentation *presentation,
                       size_t size,
                       struct EwCue *cues,
                       size_t item_size,
                       size_t capacity,
                       size_t *count);

// The cue for one of `ew_world_noises`, such as a noise that still sounds in a loaded game.
EwStatus ew_world_noise_cue(struct EwWorld world,
                            const struct EwPresentation *presentation,
                            size_t size,
                            uint64_t noise,
                            struct EwCue *cue,
                            size_t cue_size);

// A cue's words: a lasting key for translation, such as `state.locked`, and English or the sound's
// own caption. Both last as long as the world. They name nobody, so show the cue's actor too.
EwStatus ew_world_caption(struct EwWorld world,
                          uint32_t caption,
                          struct EwBytes *key,
                          struct EwBytes *text);

// Works out the shapes of the world as it is now, and keeps them for the two functions that follow.
EwStatus ew_world_draw(struct EwWorld world, const struct EwDrawOptions *options, size_t size);

// The shapes of the last `ew_world_draw`. They are copied out as by `ew_world_events`.
EwStatus ew_world_shapes(struct EwWorld world,
                         struct EwShape *shapes,
                         size_t item_size,
                         size_t capacity,
                         size_t *count);

// The points of those shapes, likewise.
EwStatus ew_world_shape_points(struct EwWorld world,
                               struct EwVec3 *points,
                               size_t capacity,
                               size_t *count);

// How far a noise has travelled to each cell of a floor, or to the ground of a mesh's storey, for
// rings that bend round walls. The distances go row by row, are infinite where it does not reach, and
// are copied out as by `ew_world_events`. It gives `EW_NOT_FOUND` on the open plain.
EwStatus ew_world_sound_field(struct EwWorld world,
                              uint64_t noise,
                              uint32_t floor,
                              struct EwSoundField *field,
                              size_t size,
                              double *distances,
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

// Tries out a tick. Keep a clone of the world as `preview`, and give it the commands to try. It
// becomes what `source` would be after them, with events and minds to ask about, and the
// functions that follow. Commands that wait in `source` play no part.
EwStatus ew_world_preview(struct EwWorld preview, struct EwWorld source);

// The same, with the game answering for distances and sight lines.
EwStatus ew_world_preview_with(struct EwWorld preview,
                               struct EwWorld source,
                               const struct EwGeometry *geometry,
                               size_t size);

// In a preview, each listener that would hear a noise of an actor's. They are copied out as by
// `ew_world_events`.
EwStatus ew_world_hearers_of(struct EwWorld world,
                             EwActorId actor,
                             struct EwHearer *hearers,
                             size_t item_size,
                             size_t capacity,
                             size_t *count);

// The same for each watcher that would look on that tick, and whose meter for the actor would fill.
EwStatus ew_world_watchers_of(struct EwWorld world,
                              EwActorId actor,
                              struct EwWatcher *watchers,
                              size_t item_size,
                              size_t capacity,
                              size_t *count);

// In a preview, the meter for the riskiest noise that an actor would begin. It gives `EW_NOT_FOUND`
// if there is none.
EwStatus ew_world_meter_of(struct EwWorld world,
                           EwActorId actor,
                           struct EwNoiseMeter *meter,
                           size_t size);

// What an NPC would make of a target that stood at a point, in its present stance and equipment. It
// costs a few rays, so it can shade every cell.
EwStatus ew_world_would_see(struct EwWorld world,
                            EwActorId watcher,
                            EwActorId target,
                            struct EwVec3 at,
                            struct EwVisibility *visibility,
                            size_t size);

// Whether a target's disguise would fool an NPC, if it were seen at a point behaving as it is now. It
// gives `EW_NOT_FOUND` if there is no disguise.
EwStatus ew_world_judge_disguise(struct EwWorld world,
                                 EwActorId watcher,
                                 EwActorId target,
                                 struct EwVec3 at,
                                 struct EwJudgement *judgement,
                                 size_t size);

// Whether a hunter's attack, from lock until it ends, would hit a round body that stayed at a point.
EwStatus ew_world_would_hit(struct EwWorld world,
                            EwActorId hunter,
                            struct EwVec3 at,
                            double radius,
                            EwBool *would_hit);

// The first louder surface on an actor's straight way towards a point, short of any wall. It gives
// `EW_NOT_FOUND` if there is none.
EwStatus ew_world_surface_ahead(struct EwWorld world,
                                EwActorId actor,
                                struct EwVec3 towards,
                                struct EwSurfaceWarning *warning,
                                size_t size);

// Has later steps write down one NPC's reasons, or with nobody every NPC's. It takes the place of any
// earlier choice. It is slow, and changes no result.
EwStatus ew_world_explain(struct EwWorld world,
                          EwActorId actor,
                          EwBool on);

// Why an NPC that is being explained did or did not perceive each thing in the last `seconds`, in
// English. It goes back no further than the last copy or load, or some thousands of reasons.
EwStatus ew_world_explanation(struct EwWorld world,
                              EwActorId actor,
                              double seconds,
                              struct EwBytes *text);

// The first difference between two worlds, in English. It is empty if they are the same.
EwStatus ew_world_difference(struct EwWorld world, struct EwWorld source, struct EwBytes *text);

// Opens a replay, up to its last whole tick.
EwStatus ew_replay_open(const uint8_t *data, size_t length, struct EwReplay *replay);

// What an NPC knew on a tick, and its reasons from `window_ticks` before to as many after: the text
// of `earwitness explain`. It lasts until the next call on this replay that gives text.
EwStatus ew_replay_explain(struct EwReplay replay,
                           EwActorId actor,
                           uint32_t tick,
                           uint32_t window_ticks,
                           struct EwBytes *text);

// The first tick, actor and field in which two replays differ, in English. It is empty if they are
// the same, and lasts likewise.
EwStatus ew_replay_difference(struct EwReplay replay, struct EwReplay other, struct EwBytes *text);

// Frees a replay.
EwStatus ew_replay_destroy(struct EwReplay replay);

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

// The last step's events as bytes, for `ew_replica_apply`. Send one for every tick, in order. It
// holds every noise and sighting, so a client that reads it learns where other players are.
EwStatus ew_world_broadcast(struct EwWorld world, struct EwBytes *bytes);

// Every NPC's level, state and belief as bytes, for a replica that joins late or met a gap.
EwStatus ew_world_briefing(struct EwWorld world, struct EwBytes *bytes);

// Makes a replica that needs tick 0 next.
EwStatus ew_replica_create(struct EwReplica *replica);

// Frees a replica.
EwStatus ew_replica_destroy(struct EwReplica replica);

// Takes the next broadcast, or a briefing from any tick. On `EW_GAP`, ask the server for a briefing.
// On `EW_STALE` or `EW_BAD_FILE`, drop the message.
EwStatus ew_replica_apply(struct EwReplica replica,
                          const uint8_t *data,
                          size_t length);

// The events of the last message that it took. They are copied out as by `ew_world_events`.
EwStatus ew_replica_events(struct EwReplica replica,
                           struct EwEvent *events,
                           size_t item_size,
                           size_t capacity,
                           size_t *count);

// The tick that it needs next, which is the server's `ew_world_tick` when they are level.
EwStatus ew_replica_tick(struct EwReplica replica, uint32_t *tick);

// One NPC.
EwStatus ew_replica_mind(struct EwReplica replica,
                         EwActorId actor,
                         struct EwReplicaMind *mind,
                         size_t size);

// Every NPC, in order of id. They are copied out as by `ew_world_events`.
EwStatus ew_replica_minds(struct EwReplica replica,
                          struct EwReplicaMind *minds,
                          size_t item_size,
                          size_t capacity,
                          size_t *count);

// The evidence that an NPC acts on. It gives `EW_NOT_FOUND` if there is none.
EwStatus ew_replica_belief(struct EwReplica replica,
                           EwActorId actor,
                           struct EwEvidence *belief,
                           size_t size);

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

// Carries the game over to a tuning with other rules or a retouched level, as a save and
// `ew_world_load_retuned` would. Waiting commands stay. Record afresh afterwards.
EwStatus ew_world_retune(struct EwWorld world, struct EwTuning tuning);

// A hash of the seed and the state, cheap enough for every tick. Peers in step have the same one,
// on every platform. The first call reads the whole world, and later steps keep it up to date.
EwStatus ew_world_hash(struct EwWorld world, uint64_t *hash);

// Another such hash, with a value of its own, which reads the whole world on every call.
EwStatus ew_world_checksum(struct EwWorld world, uint64_t *checksum);

// A hash of the rules and the level, for peers to compare before they start.
EwStatus ew_world_setup_checksum(struct EwWorld world, uint64_t *checksum);

// It rises when a fix changes what the same inputs give. Peers in lockstep need the same one.
uint32_t ew_rules_version(void);

// The library's release, such as "0.1.0".
const char *ew_version(void);

// Has later steps report these kinds of event, and no others. Keep `EW_EVENT_REJECTED`, or a bad
// command will go unnoticed. It holds through copies and loads, and a clone has every kind.
EwStatus ew_world_subscribe(struct EwWorld world, const EwEventKind *kinds, size_t count);

// Has them report every kind again.
EwStatus ew_world_subscribe_to_all(struct EwWorld world);

// Whether the next step reports a kind.
EwStatus ew_world_is_subscribed(struct EwWorld world, EwEventKind kind, EwBool *is_subscribed);

// Shares later steps among this many threads, from 1 to 32: the one that steps, and a pool of the
// world's own. It helps with thousands of listeners, and does little for 50.
EwStatus ew_world_set_threads(struct EwWorld world, uint32_t count);

// The same among the game's own threads. `ew_world_set_threads` with 1 takes them back.
EwStatus ew_world_set_workers(struct EwWorld world, const struct EwWorkers *workers, size_t size);

// Does one job, while the `run` callback that was given `jobs` has not returned.
EwStatus ew_job_run(void *jobs, size_t index);

// Starts a level of triangles on top of a tuning that has no grid. It has the tuning's materials,
// light, lamps, patrols and hiding places, and any mesh of its own. A named thing that is added
// takes the place of one of the same name. The level is checked as a whole when it is built.
EwStatus ew_level_create_mesh(struct EwTuning tuning, struct EwLevel *level);

// Frees a level. Tunings that were made from it live on.
EwStatus ew_level_destroy(struct EwLevel level);

// Adds triangles: three `indices` into `points` for each, wound either way. The points are in the
// world. The name is for messages, and may be empty.
EwStatus ew_level_add_part(struct EwLevel level,
                           const char *name,
                           const struct EwPart *part,
                           size_t size,
                           const struct EwVec3 *points,
                           size_t point_count,
                           const uint32_t *indices,
                           size_t index_count);

// Adds a door. In a grid it covers `cells`. In a mesh it has none, and its parts name it by `ew_id` of
// its name.
EwStatus ew_level_add_door(struct EwLevel level,
                           const char *name,
                           const struct EwDoor *door,
                           size_t size,
                           const struct EwCell *cells,
                           size_t cell_count);

// Adds a breakable piece. Its parts name it by `ew_id` of its name.
EwStatus ew_level_add_piece(struct EwLevel level, const char *name, EwBool is_broken);

// Adds a ladder, a lift or a vent to a mesh.
EwStatus ew_level_add_link(struct EwLevel level,
                           const char *name,
                           const struct EwLink *link,
                           size_t size);

// Adds a lamp.
EwStatus ew_level_add_lamp(struct EwLevel level,
                           const char *name,
                           const struct EwLamp *lamp,
                           size_t size);

// Adds a patrol. At its last stop a hunter goes on to the first, or else turns back.
EwStatus ew_level_add_patrol(struct EwLevel level,
                             const char *name,
                             const struct EwStop *stops,
                             size_t item_size,
                             size_t count,
                             EwBool turns_back);

// Adds a locker or the like, by where one stands to get in.
EwStatus ew_level_add_hiding_place(struct EwLevel level, const char *name, struct EwVec3 at);

// Checks a level, and gives a new tuning with it, for `ew_world_create`. A mesh is baked, which can
// take seconds, so call it on a thread of its own. `progress` may be null. The same triangles give
// the same bits everywhere.
EwStatus ew_level_build(struct EwLevel level,
                        const struct EwProgress *progress,
                        size_t size,
                        struct EwTuning *tuning);

// The same from the bytes of `ew_tuning_bake`, which is quick. It gives `EW_OTHER_SETUP` if they
// are of other triangles, doors, pieces, links or sound losses: bake again.
EwStatus ew_level_load_bake(struct EwLevel level,
                            const uint8_t *data,
                            size_t length,
                            struct EwTuning *tuning);

// The bake of a tuning whose level is a mesh, for the game to store.
EwStatus ew_tuning_bake(struct EwTuning tuning, struct EwBytes *bytes);

// Starts a level of cells, on top of a tuning that has no map. It is otherwise as from
// `ew_level_create_mesh`.
EwStatus ew_level_create_grid(struct EwTuning tuning,
                              const struct EwGrid *grid,
                              size_t size,
                              struct EwLevel *level);

// Adds a floor above the others, with the material of each cell, row by row. 0 is `floor`.
EwStatus ew_level_add_floor(struct EwLevel level,
                            const struct EwFloor *floor,
                            size_t size,
                            const EwId *cells,
                            size_t cell_count);

// Adds stairs, a vent or a shaft to a grid.
EwStatus ew_level_add_cell_link(struct EwLevel level,
                                const char *name,
                                const struct EwCellLink *link,
                                size_t size);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* EARWITNESS_H */
