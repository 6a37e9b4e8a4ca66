//! Lays out a map as a row of rectangular sectors, called rooms here, and builds its nodes and blockmap.
//!
//! ```text
//!  y = 128  +--------+--+--------+
//!           | P ->   |  |        |    The player starts at (32, 0), facing east. Room `n` is sector `n`.
//!  y = -128 +--------+--+--------+
//!         x = 0
//! ```

use std::ops::Range;

use super::{WadBuilder, encode_i16s, encode_i32s, encode_name};

const NORTH: i32 = 128;
const SOUTH: i32 = -128;
const BLOCKING: i32 = 1;
const TWO_SIDED: i32 = 4;

/// A one-sided wall, or the two-sided linedef between two sectors.
#[derive(Clone, Copy, Default)]
pub struct TestLinedef {
    pub special: i32,
    pub tag: i32,
    /// Flags in addition to blocking or two-sided.
    pub flags: i32,
    /// The middle texture, if not the default.
    pub texture: Option<&'static str>,
}

impl TestLinedef {
    pub fn with_special(special: i32, tag: i32) -> Self {
        Self { special, tag, ..Self::default() }
    }
}

#[derive(Clone, Copy)]
pub struct TestSector {
    pub width: i32,
    pub floor: i32,
    pub ceiling: i32,
    pub floor_flat: &'static str,
    pub ceiling_flat: &'static str,
    pub light: i32,
    pub special: i32,
    pub tag: i32,
    /// Its east linedef, which faces west. It borders the next sector, or is a wall if there is none.
    pub east: TestLinedef,
}

impl Default for TestSector {
    fn default() -> Self {
        let (floor_flat, ceiling_flat, east) = ("FLOOR4_8", "CEIL3_5", TestLinedef::default());
        Self {
            width: 256,
            floor: 0,
            ceiling: 128,
            floor_flat,
            ceiling_flat,
            light: 255,
            special: 0,
            tag: 0,
            east,
        }
    }
}

#[derive(Clone, Copy)]
pub struct TestThing {
    pub editor_number: i32,
    pub x: i32,
    pub y: i32,
    pub degrees: i32,
    pub flags: i32,
}

impl TestThing {
    /// A thing that faces east and is there on every skill.
    pub fn new(editor_number: i32, x: i32, y: i32) -> Self {
        Self { editor_number, x, y, degrees: 0, flags: 7 }
    }
}

/// The format to write the BSP in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeFormat {
    Original,
    Deep,
    Extended,
    Deflated,
}

#[derive(Clone)]
pub struct TestMapBuilder {
    pub rooms: Vec<TestSector>,
    pub things: Vec<TestThing>,
    pub nodes: NodeFormat,
    /// Where the first room starts.
    pub west: i32,
}

/// Its vertices, angle, line and side.
type Seg = [i32; 5];

impl TestMapBuilder {
    pub fn new(rooms: impl IntoIterator<Item = TestSector>) -> Self {
        Self {
            rooms: rooms.into_iter().collect(),
            west: 0,
            things: vec![TestThing::new(1, 32, 0)],
            nodes: NodeFormat::Original,
        }
    }

    /// A map of `count` default sectors.
    pub fn with_plain_sectors(count: usize) -> Self {
        Self::new(vec![TestSector::default(); count])
    }

    pub fn with_thing(mut self, editor_number: i32, x: i32, y: i32) -> Self {
        self.things.push(TestThing::new(editor_number, x, y));
        self
    }

    /// The number of a room's east line. Line 0 is the west wall; then each room has north, south and east.
    pub fn get_east_linedef(room: usize) -> usize {
        3 * room + 3
    }

    /// The map's lumps, under a name such as `MAP01`.
    pub fn build_level(&self, name: &str) -> WadBuilder {
        let things = self
            .things
            .iter()
            .flat_map(|it| encode_i16s(&[it.x, it.y, it.degrees, it.editor_number, it.flags]));
        let edges = self.compute_edges();
        let vertices = edges.iter().flat_map(|&x| encode_i16s(&[x, SOUTH, x, NORTH]));
        let sectors = self.rooms.iter().flat_map(|room| {
            let flats = [encode_name(room.floor_flat), encode_name(room.ceiling_flat)].concat();
            [
                encode_i16s(&[room.floor, room.ceiling]),
                flats,
                encode_i16s(&[room.light, room.special, room.tag]),
            ]
            .concat()
        });
        let (lines, sides) = self.encode_linedefs_and_sidedefs();
        let [segs, subsectors, nodes] = self.encode_bsp(&edges);
        WadBuilder::default()
            .with_lump(name, [])
            .with_lump("THINGS", Vec::from_iter(things))
            .with_lump("LINEDEFS", lines)
            .with_lump("SIDEDEFS", sides)
            .with_lump("VERTEXES", Vec::from_iter(vertices))
            .with_lump("SEGS", segs)
            .with_lump("SSECTORS", subsectors)
            .with_lump("NODES", nodes)
            .with_lump("SECTORS", Vec::from_iter(sectors))
            .with_lump("REJECT", vec![0; self.rooms.len().pow(2).div_ceil(8)])
            .with_lump("BLOCKMAP", encode_blockmap(&edges))
    }

    /// The map as `MAP01`.
    pub fn lumps(&self) -> WadBuilder {
        self.build_level("MAP01")
    }

    /// The x at which each sector starts, and at which the last one ends.
    fn compute_edges(&self) -> Vec<i32> {
        let mut x = self.west;
        let ends = self.rooms.iter().map(|room| {
            x += room.width;
            x
        });
        [self.west].into_iter().chain(ends).collect()
    }

    fn encode_linedefs_and_sidedefs(&self) -> (Vec<u8>, Vec<u8>) {
        let (mut lines, mut sides) = (Vec::new(), Vec::new());
        let mut add = |from, to, line: TestLinedef, front: i32, back: Option<i32>| {
            let middle = line.texture.unwrap_or(if back.is_some() { "-" } else { "STARTAN3" });
            let mut side = |sector| {
                sides.extend(
                    [
                        encode_i16s(&[0, 0]),
                        ["BROWN1", "GRAY1", middle].map(encode_name).concat(),
                        encode_i16s(&[sector]),
                    ]
                    .concat(),
                );
                sides.len() as i32 / 30 - 1
            };
            let flags = line.flags | if back.is_some() { TWO_SIDED } else { BLOCKING };
            lines.extend(encode_i16s(&[
                from,
                to,
                flags,
                line.special,
                line.tag,
                side(front),
                back.map_or(-1, side),
            ]));
        };
        add(0, 1, TestLinedef::default(), 0, None);
        for (sector, room) in (0..).zip(&self.rooms) {
            let [south_west, north_west, south_east, north_east] = get_corners(sector);
            let next = Some(sector + 1).filter(|&next| next < self.rooms.len() as i32);
            add(north_west, north_east, TestLinedef::default(), sector, None);
            add(south_east, south_west, TestLinedef::default(), sector, None);
            add(north_east, south_east, room.east, sector, next);
        }
        (lines, sides)
    }

    /// SEGS, SSECTORS and NODES.
    fn encode_bsp(&self, edges: &[i32]) -> [Vec<u8>; 3] {
        let count = self.rooms.len() as i32;
        let wide = self.nodes != NodeFormat::Original;
        let index = if wide { encode_i32s } else { encode_i16s };
        let mut nodes = Vec::new();
        build_nodes(0..count, edges, if wide { i32::MIN } else { 0x8000 }, &mut nodes);
        let node_count = nodes.len() as i32;
        let nodes = Vec::from_iter(
            nodes.iter().flat_map(|node| [encode_i16s(&node[..12]), index(&node[12..])].concat()),
        );
        let segs = (0..count).flat_map(build_segs);
        if let NodeFormat::Original | NodeFormat::Deep = self.nodes {
            let segs =
                segs.flat_map(|seg| [index(&seg[..2]), encode_i16s(&seg[2..]), encode_i16s(&[0])].concat());
            let subsectors = (0..count).flat_map(|room| [encode_i16s(&[4]), index(&[4 * room])].concat());
            let signature = if wide { encode_name("xNd4") } else { Vec::new() };
            return [segs.collect(), subsectors.collect(), [signature, nodes].concat()];
        }
        let segs = segs
            .flat_map(|seg| [encode_i32s(&seg[..2]), encode_i16s(&seg[3..4]), vec![seg[4] as u8]].concat());
        let counts = [vec![2 * count + 2, 0, count], vec![4; count as usize], vec![4 * count]].concat();
        let body = [encode_i32s(&counts), segs.collect(), encode_i32s(&[node_count]), nodes].concat();
        let lump = match self.nodes {
            NodeFormat::Deflated => [b"ZNOD".into(), miniz_oxide::deflate::compress_to_vec_zlib(&body, 1)],
            _ => [b"XNOD".into(), body],
        };
        [Vec::new(), Vec::new(), lump.concat()]
    }
}

/// A room's vertices: south-west, north-west, south-east, north-east.
fn get_corners(room: i32) -> [i32; 4] {
    [0, 1, 2, 3].map(|corner| 2 * room + corner)
}

fn build_segs(room: i32) -> [Seg; 4] {
    let [south_west, north_west, south_east, north_east] = get_corners(room);
    [
        [south_west, north_west, 0x4000, 3 * room, i32::from(room > 0)],
        [north_west, north_east, 0, 3 * room + 1, 0],
        [south_east, south_west, 0x8000, 3 * room + 2, 0],
        [north_east, south_east, 0xc000, 3 * room + 3, 0],
    ]
}

/// Splits `rooms` in half recursively, and returns the index of the node or subsector that covers them.
fn build_nodes(rooms: Range<i32>, edges: &[i32], leaf: i32, nodes: &mut Vec<[i32; 14]>) -> i32 {
    if rooms.len() == 1 {
        return rooms.start | leaf;
    }
    let half = rooms.start.midpoint(rooms.end);
    let [west, middle, east] = [rooms.start, half, rooms.end].map(|edge| edges[edge as usize]);
    let [front, back] =
        [half..rooms.end, rooms.start..half].map(|part| build_nodes(part, edges, leaf, nodes));
    nodes.push([middle, SOUTH, 0, 256, NORTH, SOUTH, middle, east, NORTH, SOUTH, west, middle, front, back]);
    nodes.len() as i32 - 1
}

/// The three cells of each column share one list: the lines of the rooms that reach into it.
fn encode_blockmap(edges: &[i32]) -> Vec<u8> {
    let origin = edges[0] - 8;
    let columns = (edges[edges.len() - 1] - origin) / 128 + 1;
    let (mut offsets, mut lists) = (Vec::new(), Vec::new());
    for west in (0..columns).map(|column| origin + 128 * column) {
        offsets.push(4 + 3 * columns + lists.len() as i32);
        let rooms = (0..).zip(edges.windows(2)).filter(|(_, ends)| ends[0] <= west + 128 && ends[1] >= west);
        lists.extend(
            [0].into_iter().chain(rooms.flat_map(|(room, _)| 3 * room + 1..=3 * room + 3)).chain([-1]),
        );
    }
    encode_i16s(&[vec![origin, SOUTH - 8, columns, 3], offsets.repeat(3), lists].concat())
}
