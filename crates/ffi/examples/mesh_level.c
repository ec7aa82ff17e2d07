// Hands over a level as triangles, bakes it, and loads that bake again as a later run would. A guard
// faces a gate, and sees the thief behind it only once it opens.

#include <stdio.h>
#include <stdlib.h>

#include "earwitness.h"

enum { GUARD = 1, THIEF = 2 };

static void check(EwStatus status) {
    if (status != EW_OK) {
        fprintf(stderr, "%s\n", ew_last_error());
        exit(2);
    }
}

static void add_quad(EwLevel mesh, const char *name, EwPart part, const EwVec3 corners[4]) {
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    check(ew_level_add_part(mesh, name, &part, sizeof part, corners, 4, indices, 6));
}

static EwLevel make_yard(EwTuning rules) {
    static const EwVec3 ground[] = {{0, 0, 0}, {9, 0, 0}, {9, 0, 3}, {0, 0, 3}};
    static const EwVec3 leaf[] = {{4, 0, 0}, {4, 3, 0}, {4, 3, 3}, {4, 0, 3}};
    EwLevel mesh;
    EwDoor gate = {.is_locked = true};
    check(ew_level_create_mesh(rules, &mesh));
    check(ew_level_add_door(mesh, "gate", &gate, sizeof gate, NULL, 0));
    add_quad(mesh, "ground", (EwPart){.material = ew_id("gravel")}, ground);
    add_quad(mesh, "leaf", (EwPart){.door = ew_id("gate")}, leaf);
    return mesh;
}

// A game would move a bar, and return false if the player gave up waiting.
static EwBool note_progress(void *done, double share, const char *stage) {
    (void)stage;
    *(double *)done = share;
    return true;
}

static bool is_alert_after_two_seconds(EwWorld world) {
    EwMind mind;
    for (int tick = 0; tick < 120; tick++) check(ew_world_step(world));
    check(ew_world_mind(world, GUARD, &mind, sizeof mind));
    return mind.alert != EW_ALERT_FREE;
}

int main(void) {
    static const uint8_t text[] = "materials.gravel.loudness = 2";
    EwFile file = {"rules.toml", text, sizeof text - 1};
    EwTuning rules, baked, loaded;
    check(ew_tuning_from_files(&file, 1, NULL, 0, &rules));
    EwLevel mesh = make_yard(rules);

    double done = 0;
    EwProgress progress = {&done, note_progress};
    EwBytes bake;
    check(ew_level_build(mesh, &progress, sizeof progress, &baked));
    check(ew_tuning_bake(baked, &bake)); // for the game to write to a file
    check(ew_level_load_bake(mesh, bake.data, bake.length, &loaded));

    EwWorld world;
    EwSpawn guard = {.actor = GUARD, .at = {1, 0, 1.5}, .facing = {1, 0, 0}, .profile = ew_id("guard")};
    EwSpawn thief = {.actor = THIEF, .at = {6, 0, 1.5}};
    check(ew_world_create(loaded, 7, &world));
    check(ew_spawn(world, &guard, sizeof guard));
    check(ew_spawn(world, &thief, sizeof thief));
    bool while_shut = is_alert_after_two_seconds(world);
    check(ew_set_door(world, ew_id("gate"), true));
    bool once_open = is_alert_after_two_seconds(world);
    printf("baked %.0f%% into %zu bytes; alert with the gate shut: %d, open: %d\n", done * 100,
           bake.length, while_shut, once_open);

    check(ew_world_destroy(world));
    check(ew_level_destroy(mesh));
    check(ew_tuning_destroy(loaded));
    check(ew_tuning_destroy(baked));
    check(ew_tuning_destroy(rules));
    return !while_shut && once_open ? 0 : 1;
}
