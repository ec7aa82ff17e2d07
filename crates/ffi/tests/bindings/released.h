#ifndef EARWITNESS_H
#define EARWITNESS_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
typedef uint32_t EwStatus;
typedef struct EwTuning {
    uint64_t id;
} EwTuning;
typedef struct EwFile {
    const char *path;
    const uint8_t *data;
    size_t length;
} EwFile;
typedef struct EwBytes {
    const uint8_t *data;
    size_t length;
} EwBytes;
typedef struct EwVec3 {
    double x;
    double y;
    double z;
} EwVec3;
typedef uint32_t EwId;
typedef uint64_t EwActorId;
typedef struct EwWorld {
    uint64_t id;
} EwWorld;
typedef uint32_t EwBool;
typedef struct EwSpawn {
    EwActorId actor;
    struct EwVec3 at;
    struct EwVec3 facing;
    double radius;
    double stride;
    EwId footstep;
    EwId profile;
    EwId faction;
    EwId squad;
    EwId stance;
    EwId patrol;
    uint32_t charges;
    EwBool has_radius;
} EwSpawn;
typedef struct EwPose {
    EwActorId actor;
    struct EwVec3 at;
    struct EwVec3 facing;
    double speed;
    double light;
    double concealment;
    EwId surface;
    EwBool is_airborne;
    EwBool has_facing;
    EwBool has_speed;
    EwBool has_light;
    uint32_t reserved;
} EwPose;
typedef struct EwEmit {
    EwActorId owner;
    struct EwVec3 origin;
    struct EwVec3 end;
    struct EwVec3 real;
    double scale;
    EwId sound;
    EwId surface;
    uint32_t cost;
    EwBool has_origin;
    EwBool has_end;
    EwBool has_real;
    EwBool has_scale;
    uint32_t reserved;
} EwEmit;
typedef struct EwDamage {
    EwActorId target;
    EwActorId attacker;
    struct EwVec3 from;
    EwBool has_from;
    uint32_t reserved;
} EwDamage;
typedef uint32_t EwAlert;
typedef struct EwTrigger {
    EwActorId actor;
    struct EwVec3 point;
    double confidence;
    double uncertainty;
    EwAlert alert;
    EwBool has_alert;
    EwBool has_confidence;
    uint32_t reserved;
} EwTrigger;
typedef struct EwCell {
    uint32_t column;
    uint32_t row;
    uint32_t floor;
} EwCell;
typedef uint32_t EwEventKind;
typedef uint32_t EwCategory;
typedef uint32_t EwState;
typedef uint32_t EwSense;
typedef uint32_t EwFiling;
typedef uint32_t EwForgetting;
typedef uint32_t EwRejection;
typedef uint32_t EwCommandKind;
typedef struct EwEvent {
    EwEventKind kind;
    EwId sound;
    EwActorId actor;
    EwActorId target;
    uint64_t noise;
    struct EwVec3 point;
    struct EwVec3 start;
    struct EwVec3 end;
    struct EwVec3 real;
    struct EwVec3 direction;
    double loudness;
    double radius;
    double distance;
    double power;
    double masking;
    double threshold;
    double uncertainty;
    double confidence;
    EwCategory category;
    EwId material;
    uint32_t lifetime_ticks;
    uint32_t cost;
    EwAlert alert;
    EwState state;
    EwSense sense;
    EwFiling filing;
    EwBool is_second_hand;
    EwForgetting forgetting;
    EwRejection rejection;
    EwId profile;
    EwId door;
    EwId lamp;
    EwBool is_on;
    struct EwCell cell;
    EwCommandKind command;
    uint32_t reserved;
} EwEvent;
typedef struct EwGeometry {
    void *context;
    double (*distance)(void *context, const struct EwVec3 *from, const struct EwVec3 *to);
    EwBool (*line_of_sight)(void *context, const struct EwVec3 *from, const struct EwVec3 *to);
} EwGeometry;
typedef struct EwActor {
    EwActorId id;
    struct EwVec3 position;
    struct EwVec3 facing;
    double speed;
    double radius;
    double light;
    EwId profile;
    EwId faction;
    EwId squad;
    EwId stance;
    EwId surface;
    uint32_t charges;
    EwBool has_senses;
    uint32_t reserved;
} EwActor;
typedef struct EwMind {
    EwActorId target;
    struct EwVec3 belief;
    double uncertainty;
    double confidence;
    struct EwVec3 destination;
    struct EwVec3 facing;
    double speed;
    struct EwVec3 strike;
    struct EwVec3 strike_start;
    double strike_radius;
    EwAlert alert;
    EwState state;
    uint32_t state_since;
    uint32_t state_until;
    EwBool is_hunter;
    EwBool has_belief;
    EwBool has_destination;
    EwBool has_strike;
} EwMind;
typedef uint32_t EwContact;
typedef struct EwEvidence {
    EwActorId label;
    struct EwVec3 point;
    struct EwVec3 heading;
    double uncertainty;
    double confidence;
    uint32_t tick;
    uint32_t expires;
    EwSense sense;
    EwAlert alert;
    EwContact contact;
    EwId sound;
    EwBool is_second_hand;
    uint32_t reserved;
} EwEvidence;
typedef uint32_t EwTier;
typedef struct EwAwareness {
    EwActorId target;
    double meter;
    EwTier tier;
    uint32_t reserved;
} EwAwareness;
typedef struct EwNoiseMeter {
    EwActorId listener;
    double loudness;
    double limit;
    double fill;
    EwBool is_heard;
    uint32_t reserved;
} EwNoiseMeter;
typedef struct EwRecorder {
    uint64_t id;
} EwRecorder;
#define EW_OK 0
#define EW_BAD_HANDLE 1
#define EW_BAD_ARGUMENT 2
#define EW_BAD_TUNING 3
#define EW_BAD_FILE 4
#define EW_OTHER_SETUP 5
#define EW_NOT_FOUND 6
#define EW_OUT_OF_ORDER 7
#define EW_BUSY 8
#define EW_INTERNAL_ERROR 9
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
#define EW_EVENT_NOISE 1
#define EW_EVENT_HEARD 2
#define EW_EVENT_GLIMPSED 3
#define EW_EVENT_SPOTTED 4
#define EW_EVENT_LOST_SIGHT 5
#define EW_EVENT_REGISTERED 6
#define EW_EVENT_FORGOT 7
#define EW_EVENT_ALERT 8
#define EW_EVENT_STATE 9
#define EW_EVENT_ATTACK 10
#define EW_EVENT_HIT 11
#define EW_EVENT_COUNTERED 12
#define EW_EVENT_REJECTED 13
#define EW_EVENT_SPAWNED 14
#define EW_EVENT_REMOVED 15
#define EW_EVENT_PROFILE 16
#define EW_EVENT_DAMAGED 17
#define EW_EVENT_STOPPED 18
#define EW_EVENT_DOOR 19
#define EW_EVENT_LAMP 20
#define EW_EVENT_CELL 21
#ifdef __cplusplus
extern "C" {
#endif // __cplusplus
const char *ew_last_error(void);
EwStatus ew_tuning_load(const char *path,
                        const char *const *settings,
                        size_t setting_count,
                        struct EwTuning *tuning);
EwStatus ew_tuning_from_files(const struct EwFile *files,
                              size_t file_count,
                              const char *const *settings,
                              size_t setting_count,
                              struct EwTuning *tuning);
EwStatus ew_tuning_warnings(struct EwTuning tuning, struct EwBytes *text);
EwStatus ew_tuning_game(struct EwTuning tuning, struct EwBytes *text);
EwStatus ew_tuning_seed(struct EwTuning tuning, uint64_t *seed);
EwStatus ew_tuning_place(struct EwTuning tuning, const char *name, struct EwVec3 *point);
EwStatus ew_tuning_destroy(struct EwTuning tuning);
EwId ew_id(const char *name);
EwActorId ew_actor_id(const char *name);
EwStatus ew_world_create(struct EwTuning tuning, uint64_t seed, struct EwWorld *world);
EwStatus ew_world_destroy(struct EwWorld world);
EwStatus ew_world_step(struct EwWorld world);
EwStatus ew_world_tick(struct EwWorld world, uint32_t *tick);
EwStatus ew_world_tick_rate(struct EwWorld world, uint32_t *rate);
EwStatus ew_world_sound_id(struct EwWorld world, const char *name, EwId *id);
EwStatus ew_world_name_actor(struct EwWorld world, EwActorId actor, const char *name);
EwStatus ew_spawn(struct EwWorld world, const struct EwSpawn *spawn, size_t size);
EwStatus ew_pose(struct EwWorld world, const struct EwPose *pose, size_t size);
EwStatus ew_emit(struct EwWorld world, const struct EwEmit *emit, size_t size);
EwStatus ew_damage(struct EwWorld world, const struct EwDamage *damage, size_t size);
EwStatus ew_trigger(struct EwWorld world, const struct EwTrigger *trigger, size_t size);
EwStatus ew_spawn_actors(struct EwWorld world, struct EwTuning tuning);
EwStatus ew_remove(struct EwWorld world, EwActorId actor);
EwStatus ew_teleport(struct EwWorld world, EwActorId actor, struct EwVec3 to);
EwStatus ew_set_stance(struct EwWorld world, EwActorId actor, EwId stance);
EwStatus ew_set_equipment(struct EwWorld world,
                          EwActorId actor,
                          const EwId *equipment,
                          size_t count);
EwStatus ew_set_footsteps(struct EwWorld world, EwActorId actor, EwId sound, double stride);
EwStatus ew_set_faction(struct EwWorld world, EwActorId actor, EwId faction);
EwStatus ew_set_squad(struct EwWorld world, EwActorId actor, EwId squad);
EwStatus ew_set_profile(struct EwWorld world, EwActorId actor, EwId profile);
EwStatus ew_set_senses(struct EwWorld world, EwActorId actor, EwBool on);
EwStatus ew_set_patrol(struct EwWorld world, EwActorId actor, EwId patrol);
EwStatus ew_set_charges(struct EwWorld world, EwActorId actor, uint32_t charges);
EwStatus ew_stop_noise(struct EwWorld world, uint64_t noise);
EwStatus ew_stop_sound(struct EwWorld world, EwId sound, EwActorId owner);
EwStatus ew_set_alert(struct EwWorld world, EwActorId actor, EwAlert alert);
EwStatus ew_forget(struct EwWorld world, EwActorId actor, uint32_t piece);
EwStatus ew_forget_all(struct EwWorld world, EwActorId actor);
EwStatus ew_searched(struct EwWorld world, EwActorId actor);
EwStatus ew_out_of_place(struct EwWorld world, uint64_t object, struct EwVec3 at);
EwStatus ew_in_place(struct EwWorld world, uint64_t object);
EwStatus ew_set_door(struct EwWorld world, EwId door, EwBool open);
EwStatus ew_set_lamp(struct EwWorld world, EwId lamp, EwBool on);
EwStatus ew_set_cell(struct EwWorld world, struct EwCell cell, EwId material);
EwStatus ew_world_events(struct EwWorld world,
                         struct EwEvent *events,
                         size_t item_size,
                         size_t capacity,
                         size_t *count);
EwStatus ew_world_event_lines(struct EwWorld world, struct EwBytes *text);
EwStatus ew_world_step_with(struct EwWorld world, const struct EwGeometry *geometry, size_t size);
EwStatus ew_world_actor(struct EwWorld world, EwActorId id, struct EwActor *actor, size_t size);
EwStatus ew_world_actors(struct EwWorld world,
                         struct EwActor *actors,
                         size_t item_size,
                         size_t capacity,
                         size_t *count);
EwStatus ew_world_mind(struct EwWorld world, EwActorId actor, struct EwMind *mind, size_t size);
EwStatus ew_world_evidence(struct EwWorld world,
                           EwActorId actor,
                           struct EwEvidence *evidence,
                           size_t item_size,
                           size_t capacity,
                           size_t *count);
EwStatus ew_world_awareness(struct EwWorld world,
                            EwActorId actor,
                            struct EwAwareness *meters,
                            size_t item_size,
                            size_t capacity,
                            size_t *count);
EwStatus ew_world_noise_meter(struct EwWorld world,
                              EwActorId actor,
                              struct EwVec3 at,
                              double speed,
                              struct EwNoiseMeter *meter,
                              size_t size);
EwStatus ew_world_is_open(struct EwWorld world, EwId door, EwBool *is_open);
EwStatus ew_world_is_lit(struct EwWorld world, EwId lamp, EwBool *is_lit);
EwStatus ew_recorder_start(struct EwWorld world,
                           const char *title,
                           struct EwRecorder *recorder,
                           struct EwBytes *bytes);
EwStatus ew_recorder_record(struct EwRecorder recorder,
                            struct EwWorld world,
                            struct EwBytes *bytes);
EwStatus ew_recorder_capture(struct EwRecorder recorder, struct EwWorld world);
EwStatus ew_recorder_confirm(struct EwRecorder recorder, uint32_t tick, struct EwBytes *bytes);
EwStatus ew_recorder_finish(struct EwRecorder recorder, struct EwBytes *bytes);
EwStatus ew_recorder_destroy(struct EwRecorder recorder);
EwStatus ew_replay_verify(const uint8_t *data, size_t length, uint64_t *checksum);
EwStatus ew_world_clone(struct EwWorld world, struct EwWorld *snapshot);
EwStatus ew_world_copy_from(struct EwWorld world, struct EwWorld source);
EwStatus ew_world_save(struct EwWorld world, struct EwBytes *bytes);
EwStatus ew_world_load(struct EwWorld world, const uint8_t *data, size_t length);
EwStatus ew_world_load_retuned(struct EwWorld world, const uint8_t *data, size_t length);
EwStatus ew_world_checksum(struct EwWorld world, uint64_t *checksum);
EwStatus ew_world_setup_checksum(struct EwWorld world, uint64_t *checksum);
uint32_t ew_rules_version(void);
const char *ew_version(void);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus
#endif  /* EARWITNESS_H */
