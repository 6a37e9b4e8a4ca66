"""Runs two games on separate threads. With the same input, they must draw the same frame.

cargo build --release -p doom_ffi
python3 examples/python/two_games.py target/release/libdoom_ffi.so
"""

import ctypes
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from ctypes import POINTER, c_bool, c_char_p, c_int8, c_int16, c_size_t, c_uint8, c_uint32, c_void_p
from typing import Any

DOOM_TAG_WEAPON_FIRED = 120
FIRE_BUTTON = 1


class Event(ctypes.Structure):
    """DoomEvent in doom.h."""

    _fields_ = (
        ("tag", ctypes.c_uint16),
        ("run_gameer", c_int16),
        ("count", c_uint32),
        ("values", ctypes.c_int32 * 10),
        ("text", c_char_p),
        ("data", c_void_p),
        ("length", c_size_t),
    )


def load_library(path: str) -> ctypes.CDLL:
    """Loads the library at `path` and declares its functions, so that a failed call raises RuntimeError."""
    doom = ctypes.CDLL(path)
    doom.doom_last_error.restype = c_char_p
    doom.doom_next_event.argtypes = [c_void_p, POINTER(Event)]
    doom.doom_next_event.restype = c_bool
    doom.doom_free.argtypes = doom.doom_content_free.argtypes = [c_void_p]

    def raise_on_failure(result: Any, *_: object) -> Any:
        if not result:
            raise RuntimeError(doom.doom_last_error().decode())
        return result

    def declare_function(function: Any, result: type, *arguments: type) -> None:
        function.restype, function.argtypes, function.errcheck = result, arguments, raise_on_failure

    declare_function(doom.doom_content_new, c_void_p, c_void_p, c_size_t, c_char_p)
    declare_function(doom.doom_new, c_void_p, c_void_p, c_char_p)
    declare_function(doom.doom_command, c_bool, c_void_p, c_uint32, c_int8, c_int8, c_int16, c_uint8)
    declare_function(doom.doom_tick, c_bool, c_void_p)
    declare_function(doom.doom_draw_indices, c_bool, c_void_p, c_void_p, c_char_p, c_size_t, c_char_p)
    return doom


def run_game(doom: ctypes.CDLL, content: int) -> tuple[int, int]:
    """Runs in circles and fires for 350 tics. Returns the shot count and the last frame's CRC-32."""
    game = doom.doom_new(content, b"-warp 1 -nomelt")
    event, pixels, shot_count = Event(), ctypes.create_string_buffer(320 * 200), 0
    for _ in range(350):
        doom.doom_command(game, 0, 50, 0, 400, FIRE_BUTTON)
        doom.doom_tick(game)
        doom.doom_draw_indices(game, None, pixels, len(pixels), None)
        while doom.doom_next_event(game, event):
            shot_count += event.tag == DOOM_TAG_WEAPON_FIRED
    doom.doom_free(game)
    return shot_count, zlib.crc32(pixels.raw)


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    doom = load_library(sys.argv[1])
    content = doom.doom_content_new(None, 0, None)
    with ThreadPoolExecutor() as executor:
        first, second = executor.map(run_game, [doom] * 2, [content] * 2)
    doom.doom_content_free(content)
    for shot_count, checksum in (first, second):
        print(f"{shot_count} shots, frame CRC-32 {checksum:08x}")
    return 0 if first == second and first[0] > 0 else 1


if __name__ == "__main__":
    sys.exit(main())
