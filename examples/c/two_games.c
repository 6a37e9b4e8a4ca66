// Runs two games at once. One moves and fires; the other then loads its save and must draw the same frame.
//
//     cargo build --release -p doom_ffi
//     cc examples/c/two_games.c -Icrates/doom_ffi/include -Ltarget/release -ldoom_ffi -o two_games
//     LD_LIBRARY_PATH=target/release ./two_games [IWAD]

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "doom.h"

enum {
    TICS_PER_SECOND = 35,
    SAMPLE_RATE = 44100,
    FRAMES_PER_TIC = SAMPLE_RATE / TICS_PER_SECOND,
    RGBA_SIZE = 320 * 200 * 4,
};

static void exit_unless(bool succeeded) {
    if (!succeeded) {
        fprintf(stderr, "%s\n", doom_last_error());
        exit(EXIT_FAILURE);
    }
}

int main(int argc, char **argv) {
    DoomFile iwad = {.name = argv[1]};
    DoomContent *content = doom_content_new(&iwad, argc > 1, NULL);
    exit_unless(content);
    DoomGame *active_game = doom_new(content, "-warp 1 -nomelt");
    exit_unless(active_game);
    DoomGame *idle_game = doom_new(content, "-nomelt");
    exit_unless(idle_game);
    doom_content_free(content);

    exit_unless(doom_open_sound(active_game, SAMPLE_RATE));
    exit_unless(doom_key(active_game, doom_key_code("up"), true));
    exit_unless(doom_action(active_game, 0, DOOM_ACTION_FIRE, true));
    int shot_count = 0;
    float peak_level = 0;
    for (int tic = 0; tic < 3 * TICS_PER_SECOND; tic++) {
        exit_unless(doom_tick(active_game) && doom_tick(idle_game));
        for (DoomEvent event; doom_next_event(active_game, &event);) {
            shot_count += event.tag == DOOM_TAG_WEAPON_FIRED;
            if (*event.text) puts(event.text);
        }
        float samples[2 * FRAMES_PER_TIC];
        exit_unless(doom_mix(active_game, samples, FRAMES_PER_TIC));
        for (int i = 0; i < 2 * FRAMES_PER_TIC; i++) {
            if (samples[i] > peak_level) peak_level = samples[i];
        }
    }

    size_t length;
    const uint8_t *save = doom_save(active_game, "example", &length);
    exit_unless(save && doom_load(idle_game, save, length));

    static uint8_t frames[2][RGBA_SIZE];
    exit_unless(doom_draw_rgba(active_game, NULL, frames[0], RGBA_SIZE));
    exit_unless(doom_draw_rgba(idle_game, NULL, frames[1], RGBA_SIZE));
    bool frames_match = memcmp(frames[0], frames[1], RGBA_SIZE) == 0;
    printf("%d shots, peak audio level %.2f, a save of %zu bytes, and %s frames\n", shot_count, peak_level,
           length, frames_match ? "identical" : "different");

    doom_free(active_game);
    doom_free(idle_game);
    return frames_match && shot_count > 0 && peak_level > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
