//! Selects the palette for damage, pickups and the radiation suit.

use crate::content::Content;
use crate::inventory::Power;
use crate::math::Tics;
use crate::world::Player;

const FIRST_DAMAGE_PALETTE: i32 = 1;
const DAMAGE_PALETTE_COUNT: i32 = 8;
const FIRST_BONUS_PALETTE: i32 = 9;
const BONUS_PALETTE_COUNT: i32 = 4;
const RADIATION_PALETTE: u8 = 13;
const TICS_PER_PALETTE: Tics = 8;
/// The initial red intensity of berserk, which decreases by one every 64 tics.
const BERSERK_INTENSITY: Tics = 12;
/// The radiation suit's palette blinks for this many tics before the suit expires.
const BLINKING_TICS: Tics = 128;

/// Returns the index of `player`'s palette, from 0 to 13.
#[doc(alias = "ST_doPaletteStuff")]
pub fn select_palette(player: &Player, content: &Content) -> u8 {
    let get_offset = |tics: Tics, palette_count: i32| {
        (tics.saturating_add(TICS_PER_PALETTE - 1) / TICS_PER_PALETTE).clamp(0, palette_count - 1)
    };
    let berserk = if player.has_power(Power::Berserk) {
        BERSERK_INTENSITY - (player.get_power_timer(Power::Berserk) >> 6)
    } else {
        0
    };
    let suit_tics = player.get_power_timer(Power::RadiationSuit);
    match player.damage_flash.max(berserk) {
        0 if player.bonus_flash != 0 => {
            (FIRST_BONUS_PALETTE + get_offset(player.bonus_flash, BONUS_PALETTE_COUNT)) as u8
        }
        0 if suit_tics > BLINKING_TICS || suit_tics & 8 != 0 => RADIATION_PALETTE,
        0 => 0,
        // Chex Quest shows damage as green slime.
        _ if content.is_chex_quest => RADIATION_PALETTE,
        intensity => (FIRST_DAMAGE_PALETTE + get_offset(intensity, DAMAGE_PALETTE_COUNT)) as u8,
    }
}
