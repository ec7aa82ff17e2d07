// Plays Kern and Tavi from C. The rules and the quarry come from the scenario file, and this program
// moves Tavi as its timeline does. It prints the event lines and the last checksum.
//
//     kern_tavi scenarios/kern-tavi.toml OUT.replay

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "earwitness.h"

enum { LAST_TICK = 325, SWORD_TICK = 68, COUNTER_TICK = 214, MAX_EVENTS = 32 };

typedef struct {
    uint32_t start_tick, end_tick;
    EwVec3 from, to;
} Walk;

static const Walk walks[] = {
    {26, 68, {5.5, 0, 9.5}, {8.5, 0, 9.5}},
    {75, 129, {8.5, 0, 9.5}, {11.4, 0, 10.6}},
    {186, 214, {11.4, 0, 10.6}, {8.6, 0, 8.2}},
};

static void check(EwStatus status) {
    if (status != EW_OK) {
        fprintf(stderr, "error %" PRIu32 ": %s\n", status, ew_last_error());
        exit(2);
    }
}

static void append(FILE *file, EwBytes bytes) {
    if (file == NULL || fwrite(bytes.data, 1, bytes.length, file) != bytes.length) {
        perror("the replay cannot be written");
        exit(2);
    }
}

// Peers in lockstep need the same bits, so a walk is worked out in whole numbers of 2^-32 m.
static int64_t fixed(double metres) { return llround(ldexp(metres, 32)); }

static double metres(int64_t fixed) { return ldexp((double)fixed, -32); }

static void play_tavi(EwWorld world, uint32_t tick) {
    EwActorId tavi = ew_actor_id("tavi");
    for (const Walk *walk = walks; walk < walks + sizeof walks / sizeof *walks; walk++) {
        if (tick <= walk->start_tick || tick > walk->end_tick) continue;
        int64_t done = tick - walk->start_tick, whole = walk->end_tick - walk->start_tick;
        int64_t x = fixed(walk->from.x), across = fixed(walk->to.x) - x;
        int64_t z = fixed(walk->from.z), down = fixed(walk->to.z) - z;
        EwPose pose = {
            .actor = tavi,
            .at = {metres(x + across * done / whole), 0, metres(z + down * done / whole)},
            .facing = {metres(across), 0, metres(down)},
            .has_facing = true,
        };
        check(ew_pose(world, &pose, sizeof pose));
    }
    if (tick == SWORD_TICK) {
        EwEmit sword = {.owner = tavi, .origin = {8.5, 0, 8.5}, .has_origin = true};
        check(ew_world_sound_id(world, "sword", &sword.sound));
        check(ew_emit(world, &sword, sizeof sword));
    }
    if (tick == COUNTER_TICK) {
        EwDamage blow = {.target = ew_actor_id("kern"), .attacker = tavi};
        check(ew_damage(world, &blow, sizeof blow));
    }
}

// A game would start animations here.
static void show_events(EwWorld world, uint32_t tick) {
    EwEvent events[MAX_EVENTS];
    size_t count;
    check(ew_world_events(world, events, sizeof *events, MAX_EVENTS, &count));
    for (size_t i = 0; i < count && i < MAX_EVENTS; i++) {
        if (events[i].kind == EW_EVENT_STATE && events[i].state == EW_STATE_LOCKED) {
            EwMind mind;
            check(ew_world_mind(world, events[i].actor, &mind, sizeof mind));
            fprintf(stderr, "tick %" PRIu32 ": Kern winds up to strike [%g, %g]\n", tick,
                    mind.belief.x, mind.belief.z);
        }
    }
    EwBytes lines;
    check(ew_world_event_lines(world, &lines));
    fputs((const char *)lines.data, stdout);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: kern_tavi SCENARIO OUT.replay\n");
        return 2;
    }
    EwTuning tuning;
    EwWorld world, snapshot;
    check(ew_tuning_load(argv[1], NULL, 0, &tuning));
    check(ew_world_create(tuning, 0, &world));
    check(ew_world_clone(world, &snapshot));

    FILE *replay = fopen(argv[2], "wb");
    EwRecorder recorder;
    EwBytes bytes;
    check(ew_recorder_start(world, "Kern and Tavi", &recorder, &bytes));
    append(replay, bytes);

    for (uint32_t tick = 0; tick <= LAST_TICK; tick++) {
        // As rollback netcode would: guess that Tavi does nothing, then go back for the real input.
        check(ew_world_copy_from(snapshot, world));
        check(ew_world_step(world));
        check(ew_recorder_capture(recorder, world));
        check(ew_world_copy_from(world, snapshot));

        if (tick == 0) check(ew_spawn_actors(world, tuning));
        play_tavi(world, tick);
        check(ew_world_step(world));
        check(ew_recorder_record(recorder, world, &bytes));
        append(replay, bytes);
        show_events(world, tick);
    }
    check(ew_recorder_finish(recorder, &bytes));
    append(replay, bytes);

    // The checksum is that of a saved game, loaded into another world.
    uint64_t checksum;
    check(ew_world_save(world, &bytes));
    check(ew_world_load(snapshot, bytes.data, bytes.length));
    check(ew_world_checksum(snapshot, &checksum));
    printf("%016" PRIx64 "\n", checksum);

    check(ew_recorder_destroy(recorder));
    check(ew_world_destroy(snapshot));
    check(ew_world_destroy(world));
    check(ew_tuning_destroy(tuning));
    return fclose(replay) == 0 ? 0 : 2;
}
