//! Builds small WADs for tests, to be played on top of Freedoom.

#![allow(dead_code, reason = "each test program uses a part")]

pub mod fuzz_targets;
mod map_builder;
mod random;
mod threads;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::{env, fs};

use doom_sim::{Content, LevelId, LoadError, Patch, WadFile};

pub use random::Random;
#[allow(unused_imports)]
pub use {
    map_builder::{NodeFormat, TestLinedef, TestMapBuilder, TestSector, TestThing},
    threads::Threads,
};

pub const MAP01: LevelId = LevelId::new(0, 1);
pub const E1M1: LevelId = LevelId::new(1, 1);

/// Loads Freedoom's phase 1 or 2 from where `scripts/test` installs it.
pub fn load_freedoom(phase: usize) -> WadFile {
    static FILES: [OnceLock<WadFile>; 2] = [const { OnceLock::new() }; 2];
    let read = || {
        let name = format!("freedoom{phase}.wad");
        let directories = env::var_os("DOOMWADDIR").into_iter().chain(["/usr/share/games/doom".into()]);
        let bytes =
            directories.into_iter().find_map(|directory| fs::read(PathBuf::from(directory).join(&name)).ok());
        WadFile::new(&name, bytes.expect("no Freedoom: run scripts/test, or set DOOMWADDIR")).unwrap()
    };
    FILES[phase - 1].get_or_init(read).clone()
}

/// Loads Freedoom's phase 2 with `pwads` and a DeHackEd patch.
pub fn build_patched_content(
    pwads: impl IntoIterator<Item = WadFile>,
    patch: impl Into<Vec<u8>>,
) -> Arc<Content> {
    Arc::new(Content::new(load_freedoom(2), pwads, [Patch::new("test.deh", patch)], None).unwrap())
}

/// The lumps of a WAD that is being built.
#[derive(Clone, Default)]
pub struct WadBuilder(pub Vec<(String, Vec<u8>)>);

impl WadBuilder {
    pub fn from_file(file: &WadFile) -> Self {
        Self(file.lumps().map(|(name, bytes)| (name.to_string(), bytes.to_vec())).collect())
    }

    /// Appends a lump.
    pub fn with_lump(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.push((name.into(), bytes.into()));
        self
    }

    /// Appends more lumps.
    pub fn with_lumps(mut self, others: Self) -> Self {
        self.0.extend(others.0);
        self
    }

    pub fn without_lump(mut self, name: &str) -> Self {
        self.0.retain(|(other, _)| other != name);
        self
    }

    /// Changes the last lump called `name`.
    pub fn edit_lump(mut self, name: &str, edit: impl FnOnce(&mut Vec<u8>)) -> Self {
        edit(&mut self.0.iter_mut().rfind(|(other, _)| other == name).expect("no such lump").1);
        self
    }

    /// Overwrites a 16-bit field of a lump.
    pub fn with_i16(self, name: &str, offset: usize, value: i32) -> Self {
        self.edit_lump(name, |bytes| bytes[offset..offset + 2].copy_from_slice(&encode_i16s(&[value])))
    }

    /// Encodes the WAD. `magic` is `IWAD` or `PWAD`.
    pub fn encode_file(&self, magic: &str) -> Vec<u8> {
        let (mut data, mut directory) = (Vec::<u8>::new(), Vec::new());
        for (name, bytes) in &self.0 {
            directory.extend(
                [encode_i32s(&[12 + data.len() as i32, bytes.len() as i32]), encode_name(name)].concat(),
            );
            data.extend(bytes);
        }
        [magic.into(), encode_i32s(&[self.0.len() as i32, 12 + data.len() as i32]), data, directory].concat()
    }

    pub fn build_pwad(&self) -> WadFile {
        WadFile::new("test.wad", self.encode_file("PWAD")).unwrap()
    }

    /// Loads these lumps as an add-on to a phase of Freedoom.
    pub fn build_content_on(&self, phase: usize) -> Result<Arc<Content>, LoadError> {
        Content::new(load_freedoom(phase), [self.build_pwad()], [], None).map(Arc::new)
    }

    /// Loads these lumps as an add-on to Freedoom's phase 2.
    pub fn build_content(&self) -> Arc<Content> {
        self.build_content_on(2).unwrap()
    }
}

/// Encodes a patch of one color, with its origin at the bottom center.
pub fn encode_patch(width: i32, height: i32, color: u8) -> Vec<u8> {
    let mut column = Vec::new();
    for top in (0..height).step_by(127) {
        // Past row 254 a post is placed relative to the one before.
        let (delta, length) = (if top < 255 { top } else { 127 }, (height - top).min(127));
        column.extend([delta as u8, length as u8]);
        column.extend(vec![color; length as usize + 2]);
    }
    let offsets = encode_i32s(&vec![8 + 4 * width; width as usize]);
    [encode_i16s(&[width, height, width / 2, height]), offsets, column, vec![0xff]].concat()
}

pub fn encode_i16s(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u16).to_le_bytes()).collect()
}

pub fn encode_i32s(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

/// Pads `name` to the 8 bytes of a lump name.
pub fn encode_name(name: &str) -> Vec<u8> {
    name.bytes().chain([0; 8]).take(8).collect()
}

/// Encodes a record of `ANIMATED`. `kind` is 0 for a flat and 1 for a texture.
pub fn encode_animation(kind: u8, first: &str, last: &str, tics_per_frame: i32) -> Vec<u8> {
    [vec![kind], encode_name(last), vec![0], encode_name(first), vec![0], encode_i32s(&[tics_per_frame])]
        .concat()
}

/// Encodes a record of `SWITCHES`.
pub fn encode_switch(off: &str, on: &str, game: i32) -> Vec<u8> {
    [encode_name(off), vec![0], encode_name(on), vec![0], encode_i16s(&[game])].concat()
}
