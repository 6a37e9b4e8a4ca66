"""Writes assets/vault.wad, a MAP01 for DOOM II or Freedoom: Phase 2, from the grid below."""

import struct
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

# One character is one cell, and north is up. `#` is a wall, `X` is the exit switch, and the others are SECTORS.
GRID = [
    "##############",
    "######XX######",
    "####vvvvvv####",
    "####vvvvvv####",
    "####vvvvvv####",
    "######DD######",
    "#............#",
    "#............#",
    "#..##oooo##..#",
    "#..##oooo##..#",
    "#....oooo....#",
    "#....oooo....#",
    "#............#",
    "#####....#####",
    "#####....#####",
    "##############",
]
CELL_SIZE = 64
BLOCK_SIZE = 128
SECRET, EXIT_SWITCH = 9, 11
BLOCKING, TWO_SIDED = 1, 4
ALL_SKILLS = 7
NO_SIDEDEF = -1
LEAF_FLAG = -0x8000


class Sector(NamedTuple):
    floor: int
    ceiling: int
    floor_flat: str
    ceiling_flat: str
    light: int
    wall_texture: str
    special: int = 0
    tag: int = 0


SECTORS = {
    ".": Sector(0, 128, "FLOOR4_8", "CEIL3_5", 176, "STARTAN3"),
    "o": Sector(-8, 192, "FLOOR7_1", "F_SKY1", 224, "BROWN1"),
    # No linedef opens this door. A host opens it by its tag.
    "D": Sector(0, 0, "FLOOR4_8", "FLAT20", 176, "DOORTRAK", tag=1),
    "v": Sector(0, 128, "FLAT14", "TLITE6_5", 208, "COMPBLUE", special=SECRET),
}
# Each thing's editor number, column, row and angle. The monsters face away from the player, and so start asleep.
THINGS = [
    (1, 7.0, 14.0, 90),  # player
    (5, 7.0, 11.5, 0),  # blue keycard
    (2011, 1.5, 12.5, 0),  # stimpack
    (2007, 12.5, 12.5, 0),  # clip
    (2028, 5.5, 6.5, 0),  # lamp
    (2028, 8.5, 6.5, 0),  # lamp
    (2013, 7.0, 3.0, 0),  # soulsphere
    (3004, 5.8, 9.5, 90),  # zombieman, in view of the start
    (3004, 8.4, 10.2, 90),  # zombieman, in view of the start
    (3001, 3.0, 7.0, 90),  # imp, behind a pillar
    (9, 9.0, 2.7, 90),  # shotgun guy, behind the door
]

Point = tuple[int, int]


class Seg(NamedTuple):
    """One side of a linedef. The cell `front` is on its right."""

    start: Point
    end: Point
    front: str
    back: str


def pack_shorts(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}h", *values)


def pack_names(*names: str) -> bytes:
    return b"".join(name.encode().ljust(8, b"\0") for name in names)


def to_map_point(column: float, row: float) -> Point:
    return round(column * CELL_SIZE), round((len(GRID) - row) * CELL_SIZE)


def collect_segs() -> list[Seg]:
    """Returns a seg for each edge of an open cell that borders a different cell."""
    segs = []
    for row, cells in enumerate(GRID):
        for column, cell in enumerate(cells):
            corners = [to_map_point(column + x, row + y) for x, y in [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]]
            for index, (x, y) in enumerate([(0, -1), (1, 0), (0, 1), (-1, 0)]):
                if cell in SECTORS and (neighbor := GRID[row + y][column + x]) != cell:
                    segs.append(Seg(corners[index], corners[index + 1], cell, neighbor))
    return segs


def get_direction(seg: Seg) -> Point:
    return (seg.end[0] - seg.start[0]) // CELL_SIZE, (seg.end[1] - seg.start[1]) // CELL_SIZE


def is_behind(seg: Seg, partition: Seg) -> bool:
    """Returns whether `seg` is on the left of `partition`. No partition splits a seg, which is one cell long."""
    dx, dy = get_direction(partition)
    side = sum((y - partition.start[1]) * dx - (x - partition.start[0]) * dy for x, y in [seg.start, seg.end])
    return side > 0 if side else get_direction(seg) != (dx, dy)


def pack_bounds(segs: list[Seg]) -> bytes:
    xs, ys = zip(*(point for seg in segs for point in [seg.start, seg.end]), strict=True)
    return pack_shorts(max(ys), min(ys), min(xs), max(xs))


def build_bsp(segs: list[Seg], nodes: list[bytes], subsectors: list[list[Seg]]) -> int:
    """Appends the tree of `segs` to `nodes` and `subsectors`, and returns the index of its root."""
    partition = max(segs, key=lambda line: min(n := sum(is_behind(seg, line) for seg in segs), len(segs) - n))
    front, back = ([seg for seg in segs if is_behind(seg, partition) == side] for side in [False, True])
    if not back:
        subsectors.append(segs)
        return LEAF_FLAG + len(subsectors) - 1
    children = [build_bsp(side, nodes, subsectors) for side in [front, back]]
    line = pack_shorts(*partition.start, *(CELL_SIZE * axis for axis in get_direction(partition)))
    nodes.append(line + pack_bounds(front) + pack_bounds(back) + pack_shorts(*children))
    return len(nodes) - 1


def pack_sidedef(seg: Seg) -> bytes:
    wall = SECTORS[seg.front].wall_texture
    if seg.back in SECTORS:
        textures = ["BIGDOOR2" if seg.back == "D" else wall, wall, "-"]
    else:
        textures = ["-", "-", "SW1BLUE" if seg.back == "X" else wall]
    dx, dy = get_direction(seg)
    x_offset = (seg.start[0] * dx + seg.start[1] * dy) % 256
    return pack_shorts(x_offset, 0) + pack_names(*textures) + pack_shorts(list(SECTORS).index(seg.front))


def pack_blockmap(linedefs: list[Seg]) -> bytes:
    columns, rows = (length * CELL_SIZE // BLOCK_SIZE for length in [len(GRID[0]), len(GRID)])
    offsets: list[int] = []
    lists: list[int] = []
    for y in range(0, rows * BLOCK_SIZE, BLOCK_SIZE):
        for x in range(0, columns * BLOCK_SIZE, BLOCK_SIZE):
            offsets.append(4 + columns * rows + len(lists))
            indices = [
                index
                for index, line in enumerate(linedefs)
                if any(
                    0 <= u - x <= BLOCK_SIZE and 0 <= v - y <= BLOCK_SIZE for u, v in [line.start, line.end]
                )
            ]
            lists += [0, *indices, -1]
    return pack_shorts(0, 0, columns, rows, *offsets, *lists)


def build_lumps() -> dict[str, Iterable[bytes]]:
    segs = collect_segs()
    vertices = sorted({seg.start for seg in segs})
    reverse = {seg: Seg(seg.end, seg.start, seg.back, seg.front) for seg in segs if seg.back in SECTORS}
    linedefs = [seg for seg in segs if seg not in reverse or seg.front < seg.back]
    nodes: list[bytes] = []
    subsectors: list[list[Seg]] = []
    build_bsp(segs, nodes, subsectors)
    ordered_segs = [seg for subsector in subsectors for seg in subsector]

    def pack_linedef(seg: Seg) -> bytes:
        flags, back = (TWO_SIDED, segs.index(reverse[seg])) if seg in reverse else (BLOCKING, NO_SIDEDEF)
        special = EXIT_SWITCH if seg.back == "X" else 0
        return pack_shorts(*map(vertices.index, seg[:2]), flags, special, 0, segs.index(seg), back)

    def pack_seg(seg: Seg) -> bytes:
        angle = {(1, 0): 0, (0, 1): 0x4000, (-1, 0): -0x8000, (0, -1): -0x4000}[get_direction(seg)]
        is_back = seg not in linedefs
        linedef = linedefs.index(reverse[seg] if is_back else seg)
        return pack_shorts(*map(vertices.index, seg[:2]), angle, linedef, is_back, 0)

    return {
        "MAP01": [],
        "THINGS": (pack_shorts(*to_map_point(x, y), angle, kind, ALL_SKILLS) for kind, x, y, angle in THINGS),
        "LINEDEFS": map(pack_linedef, linedefs),
        "SIDEDEFS": map(pack_sidedef, segs),
        "VERTEXES": (pack_shorts(*vertex) for vertex in vertices),
        "SEGS": map(pack_seg, ordered_segs),
        "SSECTORS": (pack_shorts(len(leaf), ordered_segs.index(leaf[0])) for leaf in subsectors),
        "NODES": nodes,
        "SECTORS": (
            pack_shorts(*sector[:2]) + pack_names(*sector[2:4]) + pack_shorts(sector.light, *sector[6:])
            for sector in SECTORS.values()
        ),
        "REJECT": [bytes((len(SECTORS) ** 2 + 7) // 8)],
        "BLOCKMAP": [pack_blockmap(linedefs)],
    }


def pack_wad(lumps: dict[str, Iterable[bytes]]) -> bytes:
    header_size, data, directory = 12, b"", b""
    for name, records in lumps.items():
        lump = b"".join(records)
        directory += struct.pack("<2i", header_size + len(data), len(lump)) + pack_names(name)
        data += lump
    return struct.pack("<4s2i", b"PWAD", len(lumps), header_size + len(data)) + data + directory


if __name__ == "__main__":
    (Path(__file__).parents[1] / "vault.wad").write_bytes(pack_wad(build_lumps()))
