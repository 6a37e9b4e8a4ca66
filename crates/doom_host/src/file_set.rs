//! Reads WADs, DeHackEd patches and ZIP archives into a file set, and loads it as [`Content`].

mod archive;

use std::path::Path;
use std::sync::Arc;

use doom_sim::{Content, Edition, GameVersion, MAX_DEHACKED_SIZE, MAX_FILE_SIZE, Patch, WadFile};

use crate::disk::{has_extension, read_large_file};
use crate::{Error, MapNameScheme, WadSearchPath};

pub(crate) const DEHACKED_EXTENSIONS: &[&str] = &["deh", "bex"];
const DEHACKED_SIGNATURE: &[u8] = b"Patch File for DeHackEd";
const ZIP_SIGNATURE: &[u8] = b"PK";

/// WADs and DeHackEd patches, in load order. Clones share the underlying bytes.
#[derive(Clone, Debug, Default)]
pub struct FileSet {
    /// The WADs. Later ones override earlier ones.
    pub wads: Vec<WadFile>,
    /// The DeHackEd patches. Later ones override earlier ones.
    pub patches: Vec<Patch>,
}

impl FileSet {
    /// Parses `bytes` as a WAD, a DeHackEd patch, or a ZIP archive that contains any number of both. `name`
    /// is the file name, which is used for its extension and in error messages.
    ///
    /// # Errors
    ///
    /// Fails if the file is in none of those formats, is corrupt, or exceeds a size limit.
    pub fn from_bytes(name: &str, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Error> {
        if bytes.as_ref().starts_with(ZIP_SIGNATURE) {
            return archive::extract_archive(name, bytes.as_ref());
        }
        let mut files = Self::default();
        files.add_file(name, bytes)?;
        Ok(files)
    }

    /// Reads the file at `path` and parses it with [`Self::from_bytes`].
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be read or parsed, or is larger than [`MAX_FILE_SIZE`].
    pub fn from_path(path: &Path) -> Result<Self, Error> {
        Self::from_bytes(&path.to_string_lossy(), read_large_file(path, MAX_FILE_SIZE)?)
    }

    /// Appends the files of `other`.
    pub fn extend(&mut self, other: Self) {
        self.wads.extend(other.wads);
        self.patches.extend(other.patches);
    }

    /// Removes the IWADs from the set. Returns the first one whose map naming scheme matches the remaining
    /// add-ons, or the first one if none matches.
    ///
    /// An IWAD is a [complete game](WadFile::is_complete_game), so an add-on with an `IWAD` header stays in the
    /// set. A complete game with a `PWAD` header counts only if no other has an `IWAD` header.
    pub fn take_iwad(&mut self) -> Option<WadFile> {
        self.take_matching_iwad(None)
    }

    /// Like [`Self::take_iwad`], but matches `default_scheme` if the add-ons have no maps.
    pub(crate) fn take_matching_iwad(&mut self, default_scheme: Option<MapNameScheme>) -> Option<WadFile> {
        let is_game = |wad: &WadFile| wad.is_complete_game() && Edition::detect_edition(wad).is_ok();
        let mut iwads: Vec<_> =
            self.wads.extract_if(.., |wad| wad.bytes().starts_with(b"IWAD") && is_game(wad)).collect();
        if iwads.is_empty() {
            iwads.extend(self.wads.extract_if(.., |wad| is_game(wad)).take(1));
        }
        let scheme = self.map_name_scheme().or(default_scheme);
        iwads.into_iter().min_by_key(|iwad| scheme.is_some_and(|scheme| !scheme.matches_iwad(iwad)))
    }

    /// Returns the map naming scheme of the last WAD that has maps.
    pub fn map_name_scheme(&self) -> Option<MapNameScheme> {
        self.wads.iter().rev().find_map(MapNameScheme::from_wad)
    }

    /// Loads the files on top of `iwad`. If `iwad` is `None`, uses an IWAD from this set, or else an
    /// installed IWAD that matches the set's maps. `version` overrides the IWAD's own game version.
    ///
    /// # Errors
    ///
    /// Fails if no IWAD is found, or if the engine rejects a file.
    pub fn into_content(
        mut self,
        iwad: Option<WadFile>,
        version: Option<GameVersion>,
    ) -> Result<Arc<Content>, Error> {
        let iwad = match iwad.or_else(|| self.take_iwad()) {
            Some(iwad) => iwad,
            None => WadSearchPath::build_default_search_path().find_iwad(self.map_name_scheme())?,
        };
        Ok(Arc::new(Content::new(iwad, self.wads, self.patches, version)?))
    }

    fn add_file(&mut self, name: &str, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<(), Error> {
        if !has_extension(name, DEHACKED_EXTENSIONS) && !bytes.as_ref().starts_with(DEHACKED_SIGNATURE) {
            self.wads.push(WadFile::new(name, bytes)?);
        } else if bytes.as_ref().len() <= MAX_DEHACKED_SIZE {
            self.patches.push(Patch::new(name, bytes.as_ref()));
        } else {
            let size = bytes.as_ref().len();
            let cause =
                format!("{size} bytes is over the limit of {MAX_DEHACKED_SIZE} bytes in a DeHackEd patch");
            return Err(Error::reject_file(name, cause));
        }
        Ok(())
    }
}
