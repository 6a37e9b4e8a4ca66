//! The list of switch textures, from Boom's `SWITCHES` lump or else the built-in list.

use alloc::vec::Vec;

use super::image_table::ImageTable;
use super::texture::Texture;
use super::{TextureId, read_i16};
use crate::rules::Rules;
use crate::wad::{Edition, LumpName, Wad, Warnings};

const SWITCHES_LUMP: LumpName = LumpName::new("SWITCHES");
/// A record has two names of 9 bytes each, and then the number of the first game that has the switch.
const RECORD_SIZE: usize = 20;
/// Maximum number of records in `SWITCHES`.
const MAX_SWITCHES: usize = 4096;

/// Suffixes after `SW1` and `SW2` of the switch textures added by the shareware episode, the registered game
/// and DOOM II. Each game also has the switches of the earlier ones.
const SWITCH_SUFFIXES: [&str; 3] = [
    "BRCOM BRN1 BRN2 BRNGN BROWN COMM COMP DIRT EXIT GRAY GRAY1 METAL PIPE SLAD STARG STON1 STON2 STONE STRTN",
    "BLUE CMT GARG GSTON HOT LION SATYR SKIN VINE WOOD",
    "PANEL ROCK MET2 WDMET BRIK MOD1 ZIM STON6 TEK MARB SKULL",
];

/// Returns the switch textures in pairs: the off texture, then its on texture.
#[doc(alias = "P_InitSwitchList")]
pub(super) fn build_switch_list(
    wad: &Wad,
    edition: Edition,
    rules: &Rules,
    textures: &ImageTable<TextureId, Texture>,
    warnings: &mut Warnings,
) -> Vec<TextureId> {
    let game_count = match edition.episode_count() {
        0 => 3,
        1 => 1,
        _ => 2,
    };
    let name_pairs: Vec<[LumpName; 2]> = if let Some(lump) = wad.find_lump(SWITCHES_LUMP) {
        let records = wad.get_bytes(lump).as_chunks::<RECORD_SIZE>().0.iter();
        let records = records.map(|record| (record, read_i16(record, 18))).take_while(|&(_, game)| game != 0);
        if records.clone().nth(MAX_SWITCHES).is_some() {
            warnings.add_lump_warning(
                wad,
                lump,
                format_args!("records over the limit of {MAX_SWITCHES} are ignored"),
            );
        }
        let records = records.take(MAX_SWITCHES).filter(|&(_, game)| game <= game_count);
        records.map(|(record, _)| [&record[..], &record[9..]].map(LumpName::from_bytes)).collect()
    } else {
        let suffixes = SWITCH_SUFFIXES[..game_count as usize].iter().flat_map(|suffixes| suffixes.split(' '));
        suffixes
            .map(|suffix| ["SW1", "SW2"].map(|prefix| rules.resolve_lump_name(&[prefix, suffix].concat())))
            .collect()
    };
    let find_pair =
        |[off, on]: [LumpName; 2]| Some([textures.find_by_name(off)?, textures.find_by_name(on)?]);
    name_pairs.into_iter().filter_map(find_pair).flatten().collect()
}
