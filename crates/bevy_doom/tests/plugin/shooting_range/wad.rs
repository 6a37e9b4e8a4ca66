//! Builds a WAD from the engine's test map builder, which imports these helpers from its parent module.

#[allow(dead_code, reason = "the engine's tests use the rest")]
#[path = "../../../../doom_sim/tests/support/map_builder.rs"]
pub mod map_builder;

use std::sync::Arc;

use bevy_doom::host::FileSet;
use bevy_doom::sim::Content;

use crate::support::freedoom_path;

const HEADER_SIZE: i32 = 12;

#[derive(Default)]
pub struct WadBuilder {
    count: i32,
    data: Vec<u8>,
    directory: Vec<u8>,
}

impl WadBuilder {
    pub fn with_lump(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        self.directory.extend(encode_i32s(&[HEADER_SIZE + self.data.len() as i32, bytes.len() as i32]));
        self.directory.extend(encode_name(name));
        self.data.extend(bytes);
        self.count += 1;
        self
    }

    /// Loads these lumps as an add-on to Freedoom's phase 2.
    pub fn build_content(self) -> Arc<Content> {
        self.build_files().into_content(None, None).unwrap()
    }

    /// Returns Freedoom's phase 2, and these lumps as an add-on.
    pub fn build_files(self) -> FileSet {
        let header = encode_i32s(&[self.count, HEADER_SIZE + self.data.len() as i32]);
        let wad = [b"PWAD".into(), header, self.data, self.directory].concat();
        let mut files = FileSet::from_path(&freedoom_path().with_file_name("freedoom2.wad")).unwrap();
        files.extend(FileSet::from_bytes("range.wad", wad).unwrap());
        files
    }
}

pub fn encode_i16s(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as i16).to_le_bytes()).collect()
}

pub fn encode_i32s(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn encode_name(name: &str) -> Vec<u8> {
    format!("{name:\0<8}").into()
}
