//! An IWAD in which each flat and switch has one color, so that a frame shows which of them is drawn.

use std::sync::Arc;

use doom_sim::*;

use crate::support::{WadBuilder, encode_i16s, encode_i32s, encode_name, encode_patch};

pub const WALL_COLOR: u8 = 10;
pub const PRESSED_SWITCH_COLOR: u8 = 11;

/// The original refuses to start without any of these switches.
const SWITCH_SUFFIXES: &str = "BRCOM BRN1 BRN2 BRNGN BROWN COMM COMP DIRT EXIT GRAY GRAY1 METAL PIPE SLAD STARG \
    STON1 STON2 STONE STRTN BLUE CMT GARG GSTON HOT LION SATYR SKIN VINE WOOD PANEL ROCK MET2 WDMET BRIK MOD1 ZIM \
    STON6 TEK MARB SKULL";

pub fn build_textures() -> WadBuilder {
    let walls = ["SKY3", "SKY1", "STARTAN3", "BROWN1", "GRAY1"].map(|name| (name.to_string(), 0));
    let switches = SWITCH_SUFFIXES
        .split(' ')
        .flat_map(|suffix| [(format!("SW1{suffix}"), 0), (format!("SW2{suffix}"), 1)]);
    let textures = Vec::from_iter(walls.into_iter().chain(switches).map(|(name, patch_index)| {
        [encode_name(&name), encode_i16s(&[0, 0, 64, 128, 0, 0, 1, 0, 0, patch_index, 0, 0])].concat()
    }));
    let count = textures.len() as i32;
    let offsets = Vec::from_iter((0..count).map(|index| 4 + 4 * count + 32 * index));
    WadBuilder::default()
        .with_lump("WALL", encode_patch(64, 128, WALL_COLOR))
        .with_lump("PRESSED", encode_patch(64, 128, PRESSED_SWITCH_COLOR))
        .with_lump("PNAMES", [encode_i32s(&[2]), encode_name("WALL"), encode_name("PRESSED")].concat())
        .with_lump("TEXTURE1", [encode_i32s(&[count]), encode_i32s(&offsets), textures.concat()].concat())
}

/// Returns a lump for each of `names`: an empty marker, or else a flat in the color of [`get_flat_color`].
pub fn build_flats(names: &[&str]) -> WadBuilder {
    names.iter().fold(WadBuilder::default(), |lumps, name| {
        let is_marker = name.ends_with("_START") || name.ends_with("_END");
        lumps.with_lump(name, vec![get_flat_color(name); if is_marker { 0 } else { 4096 }])
    })
}

pub fn get_flat_color(name: &str) -> u8 {
    name.as_bytes()[0]
}

/// Adds the lumps that every IWAD needs, apart from flats and maps, to `lumps`.
pub fn encode_iwad(lumps: WadBuilder) -> Vec<u8> {
    (build_textures().with_lumps(lumps))
        .with_lump("PLAYPAL", [0; 14 * 768])
        .with_lump("COLORMAP", Vec::from_iter((0..34).flat_map(|_| 0..=u8::MAX)))
        .with_lump("D_RUNNIN", [0])
        .encode_file("IWAD")
}

pub fn build_content(iwad_lumps: WadBuilder, pwads: &[WadBuilder]) -> Arc<Content> {
    let iwad = WadFile::new("tiny.wad", encode_iwad(iwad_lumps)).unwrap();
    Arc::new(Content::new(iwad, pwads.iter().map(WadBuilder::build_pwad), [], None).unwrap())
}

pub fn start_title_loop(content: Arc<Content>) -> Doom {
    Doom::new(content, Options { melt: false, ..Options::default() }).unwrap()
}

pub fn load_save(content: Arc<Content>, bytes: &[u8]) -> Doom {
    let mut doom = start_title_loop(content);
    doom.load(bytes).unwrap();
    doom
}

/// Returns the colors of the wall and of the floor in front of the player.
pub fn read_view_colors(doom: &mut Doom) -> (u8, u8) {
    let rows = doom.draw(View::default()).to_rows();
    (rows[80 * 320 + 160], rows[166 * 320 + 160])
}
