//! Parses the blockmap, or builds one if the lump is missing, damaged or too large for its format.

use alloc::vec;
use alloc::vec::Vec;

use super::geometry::Geometry;
use super::lumps::MapLumpKind;
use super::record::{RecordReader, split_records};
use super::{MapDialect, MapLoader};
use crate::map::{Blockmap, BlockmapGrid, Linedef, LinedefId};
use crate::math::{IndexVec, Vec2};
use crate::wad::LoadErrorKind;

const HEADER_WORDS: usize = 4;
/// Offsets are 16 bits wide, so they may have overflowed in a longer lump.
const MAX_WORDS: usize = 0xffff;
const END_OF_LIST: u16 = 0xffff;
const MAX_BUILT_ENTRIES: usize = 1 << 23;
const CELL_UNITS: i32 = 128;

impl MapLoader<'_> {
    pub(super) fn load_blockmap(&mut self, geometry: &Geometry) -> Result<Blockmap, LoadErrorKind> {
        let lump = self.lumps.get(MapLumpKind::Blockmap).unwrap_or_default();
        // Boom skips the first entry of every list, which node builders set to 0.
        let skipped_count = u32::from(self.dialect == MapDialect::Boom);
        parse_blockmap(lump, &geometry.linedefs, skipped_count).map(Ok).unwrap_or_else(|| {
            self.add_warning(format_args!("the BLOCKMAP is missing, damaged or too big; one is built"));
            build_blockmap(geometry, skipped_count)
        })
    }
}

fn parse_blockmap(lump: &[u8], linedefs: &[Linedef], skipped_count: u32) -> Option<Blockmap> {
    let mut header = RecordReader(lump);
    let grid = BlockmapGrid::new(header.read_point(), header.read_i16().into(), header.read_i16().into());
    if grid.column_count <= 0 || grid.row_count <= 0 || lump.len() / 2 > MAX_WORDS {
        return None;
    }
    let words: Vec<u16> = split_records(lump, 2).map(|mut record| record.read_u16()).collect();
    let is_linedef = |word: u16| usize::from(word) < linedefs.len();
    // Lists may share a suffix, so `ends` stores the end of the list that starts at each word, or `None` if
    // that list is invalid.
    let mut ends = vec![None; words.len() + 1];
    for (index, &word) in words.iter().enumerate().rev() {
        ends[index] = if word == END_OF_LIST {
            Some(index as u32)
        } else {
            ends[index + 1].filter(|_| is_linedef(word))
        };
    }
    let offsets = words.get(HEADER_WORDS..HEADER_WORDS + (grid.column_count * grid.row_count) as usize)?;
    let cells = offsets.iter().map(|&start| {
        let start = u32::from(start) + skipped_count;
        Some(start..(*ends.get(start as usize)?)?)
    });
    let lists = words.iter().map(|&word| LinedefId(if is_linedef(word) { word.into() } else { 0 }));
    Some(Blockmap::new(grid, cells.collect::<Option<_>>()?, lists.collect(), linedefs))
}

/// Builds the same grid and lists as Boom and dsda-doom, because demos depend on both.
#[doc(alias = "P_CreateBlockMap")]
fn build_blockmap(
    Geometry { vertices, linedefs, .. }: &Geometry,
    skipped_count: u32,
) -> Result<Blockmap, LoadErrorKind> {
    let measure_axis = |axis: usize| {
        let units = || vertices.iter().map(|&vertex| to_units(vertex)[axis]);
        let (low, high) = (units().min().unwrap_or(0), units().max().unwrap_or(0));
        (low, (high - low) / CELL_UNITS + 1)
    };
    let [(x, column_count), (y, row_count)] = [0, 1].map(measure_axis);
    let grid = BlockmapGrid::new(Vec2::from_ints(x, y), column_count, row_count);

    // Every list starts with linedef 0, like the lists that node builders write.
    let mut lengths = vec![1_u32; (column_count * row_count) as usize];
    let entry_count = visit_entries(&grid, linedefs, &mut |cell, _| lengths[cell] += 1)?;
    let mut next = 0;
    let mut cells = Vec::from_iter(lengths.into_iter().map(|length| {
        let start = next;
        next += length;
        start + skipped_count..start + 1
    }));
    let mut lists = vec![LinedefId(0); entry_count];
    visit_entries(&grid, linedefs, &mut |cell, id| {
        lists[cells[cell].end as usize] = id;
        cells[cell].end += 1;
    })?;
    let mut blockmap = Blockmap::new(grid, cells, lists, linedefs);
    blockmap.is_built = true;
    Ok(blockmap)
}

/// Calls `visit` once with each cell and each linedef in it, from the last linedef to the first. Returns the
/// number of calls plus the number of cells.
fn visit_entries(
    grid: &BlockmapGrid,
    linedefs: &IndexVec<LinedefId, Linedef>,
    visit: &mut dyn FnMut(usize, LinedefId),
) -> Result<usize, LoadErrorKind> {
    let mut last_linedefs = vec![None; (grid.column_count * grid.row_count) as usize];
    let mut entry_count = last_linedefs.len();
    let origin = to_units(grid.origin);
    for id in linedefs.ids().rev() {
        let ray = linedefs[id].ray;
        let ends = [ray.start, ray.end()].map(to_units).map(|[x, y]| [x - origin[0], y - origin[1]]);
        visit_touched_cells(ends, &mut |[column, row]| {
            if let Some(cell) = grid.find_cell(column, row)
                && last_linedefs[cell].replace(id) != Some(id)
            {
                visit(cell, id);
                entry_count += 1;
            }
        });
        LoadErrorKind::check_limit(entry_count, MAX_BUILT_ENTRIES, "entries in a built blockmap")?;
    }
    Ok(entry_count)
}

/// Calls `visit` with the column and row of each cell that the linedef from `start` to `end` touches. A cell may
/// repeat or lie outside the grid. Coordinates are in map units from the grid's origin.
fn visit_touched_cells([start, end]: [[i32; 2]; 2], visit: &mut dyn FnMut([i32; 2])) {
    let delta = [0, 1].map(|axis| end[axis] - start[axis]);
    let low = [0, 1].map(|axis| start[axis].min(end[axis]));
    visit(start.map(|units| units / CELL_UNITS));
    visit(end.map(|units| units / CELL_UNITS));
    for axis in (0..2).filter(|&axis| delta[axis] != 0) {
        let other_axis = 1 - axis;
        let first_boundary = (low[axis] + CELL_UNITS - 1) / CELL_UNITS * CELL_UNITS;
        for boundary in (first_boundary..=start[axis].max(end[axis])).step_by(CELL_UNITS as usize) {
            let rise =
                i64::from(delta[other_axis]) * i64::from(boundary - start[axis]) / i64::from(delta[axis]);
            let mut crossing = [boundary; 2];
            crossing[other_axis] = start[other_axis] + rise as i32;
            let [column, row] = crossing.map(|units| units / CELL_UNITS);
            visit([column, row]);

            // The neighbors to the west and to the south, and whether the linedef extends toward each.
            let neighbors = [[column - 1, row], [column, row - 1]];
            let extends = [0, 1].map(|axis| low[axis] < crossing[axis]);
            let slope_sign = (delta[0] ^ delta[1]).signum();
            let is_corner = crossing[other_axis] % CELL_UNITS == 0;
            if is_corner && slope_sign < 0 && extends[other_axis] {
                visit(neighbors[other_axis]);
            }
            match slope_sign {
                _ if !extends[axis] => {}
                0 if is_corner => {}
                1 if is_corner && delta[0] != 0 => visit([column - 1, row - 1]),
                _ => visit(neighbors[axis]),
            }
        }
    }
}

fn to_units(point: Vec2) -> [i32; 2] {
    [point.x.floor(), point.y.floor()]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list_touched_cells(start: [i32; 2], end: [i32; 2]) -> Vec<[i32; 2]> {
        let mut cells = Vec::new();
        visit_touched_cells([start, end], &mut |cell| cells.push(cell));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    #[test]
    fn diagonal_linedef_is_listed_in_every_crossed_cell_and_few_others() {
        const STEPS: i32 = 4096;
        let ends = [[0, 0], [1024, 1024], [128, 1900], [2047, 997], [1025, 1], [1333, 2047], [1024, 1700]];
        for (start, end) in ends.iter().flat_map(|&start| ends.map(|end| (start, end))) {
            let listed = list_touched_cells(start, end);
            for step in 0..=STEPS {
                let point = [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * step / STEPS);
                // Crossings are rounded to whole units, so a cell that is cut by less may be left out.
                let is_near_corner = point.iter().all(|units| (units + 2) % CELL_UNITS <= 4);
                let cell = point.map(|units| units / CELL_UNITS);
                assert!(is_near_corner || listed.contains(&cell), "{start:?} to {end:?} at {point:?}");
            }
            assert!(listed.len() <= 32, "{start:?} to {end:?}");
        }
    }

    #[test]
    fn cells_at_a_corner_depend_on_the_slope() {
        assert_eq!(list_touched_cells([64, 64], [192, 192]), [[0, 0], [1, 1]]);
        assert_eq!(list_touched_cells([64, 192], [192, 64]), [[0, 1], [1, 0], [1, 1]]);
        assert_eq!(list_touched_cells([64, 128], [192, 128]), [[0, 0], [0, 1], [1, 1]]);
        assert_eq!(list_touched_cells([192, 128], [64, 128]), [[0, 1], [1, 1]]);
        assert_eq!(list_touched_cells([128, 64], [128, 192]), [[1, 0], [1, 1]]);
    }
}
