//! Emulates the overflows of vanilla's `spechit` and `intercepts` arrays into adjacent variables. Demos
//! depend on them.

use crate::map::{LinedefId, SpawnFlags};
use crate::math::{Bounds, Fixed};
use crate::world::World;
use crate::world::context::TicContext;

/// The usual address of vanilla's linedef array, and the size of one element in bytes.
const LINEDEFS_ADDRESS: u32 = 0x01c0_9c98;
const LINEDEF_SIZE: u32 = 62;

/// The index of the first intercept that is written outside vanilla's array.
const FIRST_OVERFLOWING_INTERCEPT: usize = 129;

/// From the ninth special linedef that one move touches, the address of `linedef` overwrites another
/// variable.
#[inline]
#[doc(alias = "spechit")]
pub(super) fn overflow_touched_specials(context: &mut TicContext, linedef: LinedefId, area: &mut Bounds) {
    if !context.compatibility.emulates_spechit_overflow {
        return;
    }
    let address = Fixed(LINEDEFS_ADDRESS.wrapping_add(linedef.0.wrapping_mul(LINEDEF_SIZE)) as i32);
    match context.world.scratch.movement.touched_specials.len() {
        9 => area.top = address,
        10 => area.bottom = address,
        11 => area.left = address,
        12 => area.right = address,
        13 => context.world.scratch.movement.sector_change.crushes = true,
        // Vanilla compares this flag with 1, which no address equals.
        14 => context.world.scratch.movement.sector_change.is_blocked = false,
        _ => {}
    }
}

/// Writes the three words of intercept `number` over other variables, if it is outside vanilla's array and
/// the compatibility flags enable the overflow.
#[inline]
pub(super) fn overflow_intercepts(
    context: &mut TicContext,
    number: usize,
    fraction: Fixed,
    is_linedef: bool,
) {
    if number >= FIRST_OVERFLOWING_INTERCEPT && context.compatibility.emulates_intercepts_overflow {
        let words = [fraction.0, is_linedef.into(), LINEDEFS_ADDRESS as i32];
        for (byte_offset, word) in ((number - FIRST_OVERFLOWING_INTERCEPT) * 12..).step_by(4).zip(words) {
            context.world.write_overflow_word(byte_offset, word);
        }
    }
}

impl World {
    /// Restores the map's blockmap grid, and links every mobj into it again. It is for a loaded game whose links
    /// were made on another grid, or on one that had overflowed.
    pub fn reset_blockmap(&mut self) {
        self.globals.grid =
            self.map.blockmap.get_initial_grid(self.setup.compatibility.emulates_coordinate_overflow);
        self.scratch.movement.contact_cache.clear();
        self.rebuild_cell_links();
    }

    /// Restores the player starts, which an intercepts overflow may have overwritten.
    pub(in crate::world) fn reset_player_starts(&mut self) {
        for (editor_number, start) in (1..).zip(&mut self.spawns.player_starts) {
            *start = self.map.things.iter().rfind(|thing| thing.editor_number == editor_number).copied();
        }
    }

    /// Writes `word` to the variable that vanilla stores `byte_offset` bytes past the end of its intercepts.
    #[cold]
    fn write_overflow_word(&mut self, byte_offset: usize, word: i32) {
        const PLAYER_STARTS: usize = 176;
        // The cached contacts depend on the grid, which may be overwritten below.
        self.scratch.movement.contact_cache.clear();
        let globals = &mut self.globals;
        match byte_offset {
            12 => globals.opening.lowest_floor = Fixed(word),
            16 => globals.opening.bottom = Fixed(word),
            20 => globals.opening.top = Fixed(word),
            24 => globals.opening.height = Fixed(word),
            160 => self.scratch.bullet_slope = Fixed(word),
            PLAYER_STARTS..216 => {
                let first_field = (byte_offset - PLAYER_STARTS) / 2;
                for (field, half) in (first_field..).zip([word as i16, (word >> 16) as i16]) {
                    let start = self.spawns.player_starts[field / 5].get_or_insert_default();
                    match field % 5 {
                        0 => start.x = half,
                        1 => start.y = half,
                        2 => start.degrees = half,
                        3 => start.editor_number = half,
                        _ => start.flags = SpawnFlags::from_bits_retain(half as u16),
                    }
                }
            }
            220 => globals.grid.column_count = word,
            228 => globals.grid.origin.x = Fixed(word),
            232 => globals.grid.origin.y = Fixed(word),
            240 => globals.grid.row_count = word,
            _ => {}
        }
    }
}
