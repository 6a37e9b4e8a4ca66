//! The exports that stage files and launch flags: the host copies them into memory before `init`.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem::take;
use core::ptr::null_mut;

use doom_sim::{Content, Doom, MAX_FILE_SIZE, Patch, Start, WadFile};

use super::{MODULE, Module};
use crate::shared::constants::ARGV_SIZE;
use crate::shared::launch_flags::{ParsedFlags, parse_flags, parse_game_version};
use crate::shared::{EventEncoder, Tag};
use crate::wasm::{allocate_buffer, exports};

#[derive(Clone, Copy, PartialEq)]
enum FileRole {
    Iwad,
    Pwad,
    Patch,
    Demo,
}

struct StagedFile {
    role: FileRole,
    name: Vec<u8>,
    bytes: Vec<u8>,
}

pub struct Staging {
    files: Vec<StagedFile>,
    argv: Vec<u8>,
}

impl Staging {
    pub const fn new() -> Self {
        Self { files: Vec::new(), argv: Vec::new() }
    }

    /// Creates a game from the staged flags and files, and removes the files. Returns the game, and whether
    /// it uses the mouse.
    pub fn start_game(&mut self, encoder: &mut EventEncoder) -> Result<(Box<Doom>, bool), String> {
        let (mut iwad, mut pwads, mut patches, mut demo) = (None, Vec::new(), Vec::new(), None);
        for StagedFile { role, name, bytes } in take(&mut self.files) {
            let name = str::from_utf8(&name).unwrap_or("a file");
            let parse_wad = |bytes| WadFile::new(name, bytes).map_err(|error| error.to_string());
            match role {
                FileRole::Iwad => iwad = Some(parse_wad(bytes)?),
                FileRole::Pwad => pwads.push(parse_wad(bytes)?),
                FileRole::Patch => patches.push(Patch::new(name, bytes)),
                FileRole::Demo => demo = Some(Start::Demo(bytes.into())),
            }
        }
        let words = self.argv.split(|&byte| byte == 0).take_while(|word| !word.is_empty());
        let words: Vec<_> = words.map(|word| str::from_utf8(word).unwrap_or("?")).collect();
        let version = parse_game_version(&words)?;

        let iwad = iwad.ok_or("there is no IWAD: copy one to wad_alloc() first")?;
        let content = Content::new(iwad, pwads, patches, version).map_err(|error| error.to_string())?;
        let ParsedFlags { options, audio_sources, has_mouse } =
            parse_flags(&words, demo, &content, encoder).map_err(|error| error.to_string())?;
        encoder.audio_sources = audio_sources;
        let doom = Doom::new(Arc::new(content), options).map_err(|error| error.to_string())?;
        encoder.push_startup_events(doom.content());
        Ok((Box::new(doom), has_mouse))
    }
}

impl Module {
    /// Allocates a buffer of `length` bytes, or writes an error event and returns `None`.
    pub(super) fn allocate_file(&mut self, length: usize) -> Option<Vec<u8>> {
        let bytes = if length <= MAX_FILE_SIZE { allocate_buffer(length) } else { None };
        if bytes.is_none() {
            self.log_text(
                Tag::Error,
                &format!("cannot allocate {length} bytes for a file (the limit is {MAX_FILE_SIZE})"),
            );
        }
        bytes
    }

    fn stage_file(&mut self, role: FileRole, name: &str, length: usize) -> *mut u8 {
        let Some(bytes) = self.allocate_file(length) else { return null_mut() };
        self.staging.files.push_mut(StagedFile { role, name: name.into(), bytes }).bytes.as_mut_ptr()
    }
}

exports! {
    "wasmdoom_", MODULE: Module;

    fn wad_alloc(module, length: usize) -> *mut u8 {
        module.staging.files.retain(|file| file.role != FileRole::Iwad);
        module.stage_file(FileRole::Iwad, "the IWAD", length)
    }

    fn pwad_alloc(module, length: usize) -> *mut u8 {
        module.stage_file(FileRole::Pwad, "a PWAD", length)
    }

    fn patch_alloc(module, length: usize) -> *mut u8 {
        module.stage_file(FileRole::Patch, "a patch", length)
    }

    fn demo_alloc(module, length: usize) -> *mut u8 {
        module.stage_file(FileRole::Demo, "the demo", length)
    }

    /// Allocates a buffer for the name that messages use for the most recently staged file.
    fn name_alloc(module, length: usize) -> *mut u8 {
        let (Some(name), Some(file)) = (module.allocate_file(length), module.staging.files.last_mut()) else {
            return null_mut();
        };
        file.name = name;
        file.name.as_mut_ptr()
    }

    /// Removes the most recently staged file, and returns 1 if it is a complete game instead of an add-on. A WAD's
    /// header does not say which it is.
    fn probe_iwad(module) -> u32 {
        let wad = module.staging.files.pop().and_then(|file| WadFile::new("a.wad", file.bytes).ok());
        wad.is_some_and(|wad| wad.is_complete_game()).into()
    }

    fn argv_ptr(module) -> *mut u8 {
        module.staging.argv.resize(ARGV_SIZE, 0);
        module.staging.argv.as_mut_ptr()
    }
}
