//! The footer of an `.lmp` demo: a WAD image after the end marker, whose `CMDLINE` lump holds the recording
//! port's command line.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::DemoError;
use crate::compatibility::{CompatibilityChoice, CompatibilityOptions, resolve_compatibility};
use crate::id::PlayerId;
use crate::setup::{GameMode, GameSetup};

const WAD_SIGNATURE: [u8; 4] = *b"PWAD";
const WAD_HEADER_SIZE: usize = 12;
const COMMAND_LINE_LUMP: [u8; 8] = *b"CMDLINE\0";
const PORT_NAME: &str = concat!("bevy_doom ", env!("CARGO_PKG_VERSION"));

/// Returns the `CMDLINE` lump, or `None` if `footer` has none or is damaged.
fn find_command_line(footer: &[u8]) -> Option<&[u8]> {
    let wad = &footer[footer.windows(4).position(|bytes| bytes == WAD_SIGNATURE)?..];
    let read_word =
        |bytes: &[u8], offset: usize| Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?) as usize);
    let mut directory = wad.get(read_word(wad, 8)?..)?.as_chunks::<16>().0.iter().take(read_word(wad, 4)?);
    let entry = directory.find(|entry| entry.ends_with(&COMMAND_LINE_LUMP))?;
    wad.get(read_word(entry, 0)?..)?.get(..read_word(entry, 4)?)
}

/// Applies to `setup` the options in `footer` that change the simulation. The files that it names are not loaded.
pub fn apply_footer(footer: &[u8], setup: &mut GameSetup) -> Result<(), DemoError> {
    let command_line = String::from_utf8_lossy(find_command_line(footer).unwrap_or_default());
    // Every second part is a quoted file name.
    let mut words = command_line.split('"').step_by(2).flat_map(str::split_ascii_whitespace);
    let (mut level, mut options) = (setup.compatibility.level, setup.compatibility.options);
    while let Some(word) = words.next() {
        match word {
            "-solo-net" if setup.mode == GameMode::Single => setup.mode = GameMode::Cooperative,
            "-coop_spawns" if setup.compatibility.has_boom_demo_header => options.coop_spawns = true,
            "-coop_spawns" => return Err(DemoError::UnsupportedOption("-coop_spawns at a vanilla level")),
            "-chain_episodes" => return Err(DemoError::UnsupportedOption("-chain_episodes")),
            "-emulate" => return Err(DemoError::UnsupportedOption("-emulate")),
            // A vanilla header does not name its executable. Two executables share the number 4.
            "-complevel" if level.vanilla_version().is_some() => {
                if let Some(Ok(CompatibilityChoice::Level(named))) = words.next().map(str::parse)
                    && named.vanilla_version().is_some()
                    && named.number() != level.number()
                {
                    level = named;
                }
            }
            _ => {}
        }
    }
    setup.compatibility = resolve_compatibility(level, &options);
    Ok(())
}

/// Returns the footer for a demo of `setup`. It is empty for a vanilla demo without `-solo-net`, as in the original.
pub fn encode_footer(setup: &GameSetup) -> Vec<u8> {
    let is_solo_net = setup.mode.is_multiplayer() && !setup.players[PlayerId::Two];
    if !setup.compatibility.has_boom_demo_header && !is_solo_net {
        return Vec::new();
    }
    let CompatibilityOptions { coop_spawns, .. } = setup.compatibility.options;
    let switches = [is_solo_net.then_some("-solo-net "), coop_spawns.then_some("-coop_spawns ")];
    let command_line: String = switches.into_iter().flatten().collect();
    let lumps = [(*b"PORTNAME", PORT_NAME), (COMMAND_LINE_LUMP, &command_line)];

    let (mut data, mut directory) = (Vec::new(), Vec::new());
    for (name, text) in lumps {
        directory.extend([WAD_HEADER_SIZE + data.len(), text.len()].map(encode_word).as_flattened());
        directory.extend(name);
        data.extend(text.as_bytes());
    }
    let header = [WAD_SIGNATURE, encode_word(lumps.len()), encode_word(WAD_HEADER_SIZE + data.len())];
    [header.as_flattened(), &data, &directory].concat()
}

fn encode_word(value: usize) -> [u8; 4] {
    (value as u32).to_le_bytes()
}
