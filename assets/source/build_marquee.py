"""Writes assets/marquee.png, the sign on top of an arcade cabinet."""

import math
import struct
import zlib
from pathlib import Path

WIDTH, HEIGHT = 576, 192
HORIZON = 140
LETTERS = [
    "#####...######.##..##.##..##....#####....####....####...##...##",
    "##..##..##.....##..##.##..##....##..##..##..##..##..##..###.###",
    "##..##..##.....##..##.##..##....##..##..##..##..##..##..#######",
    "#####...#####..##..##..####.....##..##..##..##..##..##..##.#.##",
    "##..##..##.....##..##...##......##..##..##..##..##..##..##...##",
    "##..##..##......####....##......##..##..##..##..##..##..##...##",
    "#####...######...##.....##......#####....####....####...##...##",
]
CELL_WIDTH, CELL_HEIGHT = 8, 12
LETTERS_LEFT, LETTERS_TOP = (WIDTH - CELL_WIDTH * len(LETTERS[0])) // 2, 34
SHADOW_DEPTH = 6

Color = tuple[float, ...]


def mix_colors(start: Color, end: Color, fraction: float) -> Color:
    return tuple(a + (b - a) * min(max(fraction, 0), 1) for a, b in zip(start, end, strict=True))


def is_in_letter(x: int, y: int) -> bool:
    column, row = (x - LETTERS_LEFT) // CELL_WIDTH, (y - LETTERS_TOP) // CELL_HEIGHT
    return 0 <= row < len(LETTERS) and 0 <= column < len(LETTERS[row]) and LETTERS[row][column] == "#"


def compute_color(x: int, y: int) -> Color:
    """Returns the pixel of the letters, their shadow, the sky with its hills, or the grid on the ground."""
    if is_in_letter(x, y):
        return mix_colors((255, 244, 140), (255, 84, 16), (y - LETTERS_TOP) / (CELL_HEIGHT * len(LETTERS)))
    if any(is_in_letter(x - depth, y - depth) for depth in range(1, SHADOW_DEPTH)):
        return (24, 0, 12)
    if y < HORIZON:
        is_hill = HORIZON - y < 9 + 6 * math.sin(x / 23) + 3 * math.sin(x / 7)
        return (30, 2, 30) if is_hill else mix_colors((16, 4, 44), (190, 22, 60), (y / HORIZON) ** 2)
    distance = y - HORIZON + 12
    across = abs(math.remainder(x - WIDTH / 2, distance * 1.5))
    along = abs(math.remainder(math.log(distance), 0.33)) * distance
    return mix_colors((255, 60, 170), (20, 2, 28), min(across / 2, along))


def pack_chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def pack_png() -> bytes:
    rows = (bytes(round(value) for x in range(WIDTH) for value in compute_color(x, y)) for y in range(HEIGHT))
    bit_depth, rgb_color_type = 8, 2
    header = struct.pack(">2I2B3x", WIDTH, HEIGHT, bit_depth, rgb_color_type)
    data = zlib.compress(b"".join(b"\0" + row for row in rows), level=9)
    return (
        b"\x89PNG\r\n\x1a\n"
        + pack_chunk(b"IHDR", header)
        + pack_chunk(b"IDAT", data)
        + pack_chunk(b"IEND", b"")
    )


if __name__ == "__main__":
    (Path(__file__).parents[1] / "marquee.png").write_bytes(pack_png())
