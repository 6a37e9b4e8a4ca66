//! WAD archives: parses each file's directory, and merges an IWAD (the base game) with its PWADs (add-ons).

mod edition;
mod error;
mod file;
mod flat_numbers;
mod level;
mod merge;
mod name;
mod namespace;
mod text;
mod warning;

use alloc::vec::Vec;

pub use edition::{Edition, GameVersion};
pub use error::{LoadError, LoadErrorKind};
pub use file::{MAX_FILE_SIZE, WadFile};
pub use level::{LevelId, ParseLevelError};
pub use name::LumpName;
pub use text::decode_text;
pub use warning::Warning;
pub(crate) use warning::Warnings;

use crate::math::{IndexVec, index_type};

/// The maximum number of lumps with one name that a lookup examines, which bounds the cost of a lookup.
const MAX_SEARCHED_DUPLICATES: usize = 16;

index_type! {
    /// The index of a lump among the lumps of all loaded files.
    pub LumpId
}

/// The category of a lump, determined by the marker lumps around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Namespace {
    Global,
    Flats,
    Sprites,
    Patches,
    /// Boom's alternatives to `COLORMAP`.
    Colormaps,
    /// High-resolution images and voxels for other ports. They have the names of the lumps that they replace
    /// in those ports, so lookups must not find them.
    Ignored,
}

#[derive(Clone, Copy, Debug)]
struct Lump {
    entry: file::DirectoryEntry,
    file_index: u32,
    namespace: Namespace,
}

/// An IWAD and its PWADs as one archive. A later lump overrides an earlier lump with the same name.
#[derive(Debug)]
pub struct Wad {
    files: Vec<WadFile>,
    lumps: IndexVec<LumpId, Lump>,
    /// Sorted by name and then by load order. Excludes lumps in `Namespace::Ignored`.
    by_name: Vec<(LumpName, LumpId)>,
    flats: Vec<LumpId>,
    sprites: Vec<LumpId>,
}

impl Wad {
    /// Merges `files`, of which the first is the IWAD.
    pub fn new(files: impl IntoIterator<Item = WadFile>) -> Self {
        Self::merge_files(Vec::from_iter(files), namespace::assign_namespaces)
    }

    fn merge_files(files: Vec<WadFile>, assign_namespaces: fn(&WadFile) -> Vec<Namespace>) -> Self {
        let mut lumps = Vec::with_capacity(files.iter().map(|file| file.entries().len()).sum());
        for (file_index, source) in (0..).zip(&files) {
            let entries = source.entries().iter().zip(assign_namespaces(source));
            lumps.extend(entries.map(|(&entry, namespace)| Lump { entry, file_index, namespace }));
        }
        let lumps = IndexVec::from(lumps);
        let mut by_name: Vec<_> = lumps
            .iter_enumerated()
            .filter(|(_, lump)| lump.namespace != Namespace::Ignored)
            .map(|(id, lump)| (lump.entry.name, id))
            .collect();
        by_name.sort_unstable();
        let mut wad = Self { files, lumps, by_name, flats: Vec::new(), sprites: Vec::new() };
        wad.merge_flats_and_sprites();
        wad
    }

    /// Returns the last lump called `name`. A flat or a Boom colormap is returned only if no other lump has
    /// that name, because a wall patch may have the same name.
    #[doc(alias = "W_CheckNumForName")]
    pub fn find_lump(&self, name: LumpName) -> Option<LumpId> {
        let earlier = &self.by_name[..self.by_name.partition_point(|&(other, _)| other <= name)];
        let candidates = earlier.iter().rev().map_while(|&(other, id)| (other == name).then_some(id));
        candidates
            .take(MAX_SEARCHED_DUPLICATES)
            .min_by_key(|&id| matches!(self.lumps[id].namespace, Namespace::Flats | Namespace::Colormaps))
    }

    /// Iterates over all lumps called `name`, in load order.
    pub fn find_all_lumps(&self, name: LumpName) -> impl DoubleEndedIterator<Item = LumpId> + '_ {
        let rest = &self.by_name[self.by_name.partition_point(|&(other, _)| other < name)..];
        let count = rest.partition_point(|&(other, _)| other == name);
        rest[..count].iter().map(|&(_, id)| id)
    }

    /// Returns the contents of the last lump called `name`.
    pub fn find_bytes(&self, name: LumpName) -> Option<&[u8]> {
        self.find_lump(name).map(|id| self.get_bytes(id))
    }

    /// Returns the last lump called `name`, or an error that reports it as missing.
    pub fn require_lump(&self, name: LumpName) -> Result<LumpId, LoadError> {
        let iwad = self.files.first().map_or("", WadFile::name);
        self.find_lump(name).ok_or_else(|| LoadError::new(iwad, Some(name), LoadErrorKind::Missing))
    }

    /// The contents of lump `id`.
    pub fn get_bytes(&self, id: LumpId) -> &[u8] {
        self.lump_file(id).read_lump(&self.lumps[id].entry)
    }

    /// The name of lump `id`.
    pub fn get_name(&self, id: LumpId) -> LumpName {
        self.lumps[id].entry.name
    }

    /// The file that contains lump `id`.
    pub fn lump_file(&self, id: LumpId) -> &WadFile {
        &self.files[self.file_index(id)]
    }

    /// The load order index of the file that contains lump `id`. The IWAD has index 0.
    pub fn file_index(&self, id: LumpId) -> usize {
        self.lumps[id].file_index as usize
    }

    /// The files in load order, starting with the IWAD.
    pub fn files(&self) -> &[WadFile] {
        &self.files
    }

    /// Iterates over all lumps in load order.
    pub fn lump_ids(&self) -> impl DoubleEndedIterator<Item = LumpId> + use<> {
        self.lumps.ids()
    }

    /// Iterates over the lumps after `id` in the same file.
    pub fn iter_following_lumps(&self, id: LumpId) -> impl Iterator<Item = LumpId> + Clone + '_ {
        let later_ids = (usize::from(id) + 1..self.lumps.len()).map(LumpId::from);
        later_ids.take_while(move |&other| self.lumps[other].file_index == self.lumps[id].file_index)
    }

    /// The flats, without duplicate names, in animation order.
    pub fn flats(&self) -> &[LumpId] {
        &self.flats
    }

    /// The sprite lumps, without duplicate names. If two provide the same frame and rotation, the later one
    /// applies.
    pub fn sprites(&self) -> &[LumpId] {
        &self.sprites
    }

    /// Iterates over the lumps between `C_START` and `C_END` markers that are not empty, in load order.
    pub fn iter_colormaps(&self) -> impl Iterator<Item = LumpId> {
        let lumps = self.lumps.iter_enumerated();
        lumps
            .filter(|(_, lump)| lump.namespace == Namespace::Colormaps && lump.entry.size > 0)
            .map(|(id, _)| id)
    }

    /// Builds an error that names lump `id` and its file.
    pub fn build_error(&self, id: LumpId, kind: LoadErrorKind) -> LoadError {
        LoadError::new(self.lump_file(id).name(), Some(self.get_name(id)), kind)
    }
}
