// Plays replays through the C library, and prints each one's name and last checksum.
//
//     verify FOLDER NAME...

#include <inttypes.h>
#include <stdio.h>

#include "earwitness.h"

static uint8_t replay[1 << 24];

int main(int count, char **arguments) {
    for (int index = 2; index < count; index++) {
        char path[1024];
        snprintf(path, sizeof path, "%s/%s.replay", arguments[1], arguments[index]);
        FILE *file = fopen(path, "rb");
        if (file == NULL) return perror(path), 1;
        size_t length = fread(replay, 1, sizeof replay, file);
        fclose(file);
        uint64_t checksum;
        if (ew_replay_verify(replay, length, &checksum) != EW_OK) return fprintf(stderr, "%s: %s\n", path, ew_last_error()), 1;
        printf("%s %016" PRIx64 "\n", arguments[index], checksum);
    }
    return 0;
}
