//! Searches directories for WADs, without regard to letter case.

mod game_stores;
mod listing;
mod locations;

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use doom_sim::{Edition, MAX_FILE_SIZE, WadFile};

use self::listing::{has_file_name, list_search_entry};
use crate::Error;
use crate::disk::{has_extension, read_large_file};

/// The standard IWAD file names, in order of preference.
const IWAD_NAMES: [(&str, MapNameScheme); 9] = [
    ("doom2.wad", MapNameScheme::Numbers),
    ("plutonia.wad", MapNameScheme::Numbers),
    ("tnt.wad", MapNameScheme::Numbers),
    ("doom.wad", MapNameScheme::Episodes),
    ("doomu.wad", MapNameScheme::Episodes),
    ("doom1.wad", MapNameScheme::Episodes),
    ("freedoom1.wad", MapNameScheme::Episodes),
    ("freedoom2.wad", MapNameScheme::Numbers),
    ("freedm.wad", MapNameScheme::Numbers),
];

/// The naming scheme of a WAD's maps. An add-on needs an IWAD with the same scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MapNameScheme {
    /// `E1M1`, as in DOOM.
    Episodes,
    /// `MAP01`, as in DOOM II.
    Numbers,
}

impl MapNameScheme {
    pub(crate) fn from_wad(wad: &WadFile) -> Option<Self> {
        wad.lumps().find_map(|(name, _)| Self::from_lump_name(name.as_bytes()))
    }

    pub(crate) fn from_lump_name(name: &[u8]) -> Option<Self> {
        match name {
            [b'E', b'1'..=b'9', b'M', b'1'..=b'9'] => Some(Self::Episodes),
            [b'M', b'A', b'P', b'0'..=b'9', b'0'..=b'9'] => Some(Self::Numbers),
            _ => None,
        }
    }

    pub(crate) fn matches_iwad(self, iwad: &WadFile) -> bool {
        Self::from_wad(iwad) == Some(self)
    }
}

/// Finds and reads the first IWAD on the default search path.
///
/// # Errors
///
/// Fails with [`Error::IwadNotFound`], whose message lists the searched directories and explains how to install an
/// IWAD, or with the error of an IWAD that cannot be loaded.
pub fn find_iwad() -> Result<WadFile, Error> {
    WadSearchPath::build_default_search_path().find_iwad(None)
}

/// The directories to search for WADs, in order of priority. An entry may also be the path of a WAD file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WadSearchPath(pub Vec<PathBuf>);

impl WadSearchPath {
    /// Builds the default search path: `DOOMWADDIR`, `DOOMWADPATH`, the current directory, the executable's
    /// directory, the user's and the system's data directories, and the Steam and GOG installations of DOOM.
    pub fn build_default_search_path() -> Self {
        Self(locations::list_default_locations())
    }

    /// Finds the file `name`, in any letter case, optionally with one of `extensions` appended. A name
    /// without a directory is searched for in the current directory and then on this path.
    ///
    /// # Errors
    ///
    /// Fails if no such file exists, or if `name` is a directory.
    pub fn locate_file(&self, name: &Path, extensions: &[&str]) -> Result<PathBuf, Error> {
        let names: Vec<_> = std::iter::once(name.into())
            .chain(extensions.iter().map(|extension| name.with_added_extension(extension)))
            .collect();
        let directories = match name.parent() {
            Some(directory) if directory != Path::new("") => vec![directory.into()],
            _ => std::iter::once(".".into())
                .chain(self.0.iter().filter(|path| *path != ".").cloned())
                .collect(),
        };
        let find_in_directory = |directory: &PathBuf| {
            names.iter().find_map(|name| find_file_in_entry(directory, name.file_name()?))
        };
        match directories.iter().find_map(find_in_directory) {
            Some(path) => Ok(path.strip_prefix(".").unwrap_or(&path).into()),
            None if name.is_dir() => {
                Err(Error::reject_file(&name.to_string_lossy(), "this is a directory, not a file"))
            }
            None => Err(Error::NotFound { name: name.into(), directories }),
        }
    }

    /// Reads the first IWAD whose map names match `scheme`. If `scheme` is `None` or no IWAD matches it,
    /// reads the first IWAD.
    ///
    /// # Errors
    ///
    /// Fails if no IWAD loads: with the error of the first file that has a standard IWAD name, or else with
    /// [`Error::IwadNotFound`].
    pub fn find_iwad(&self, scheme: Option<MapNameScheme>) -> Result<WadFile, Error> {
        let mut candidates: Vec<_> = self.0.iter().flat_map(|directory| list_iwads(directory)).collect();
        candidates.sort_by_key(|&(_, implied_scheme)| {
            scheme.is_some() && implied_scheme.is_some() && implied_scheme != scheme
        });
        let mut fallback = Err(None);
        for (path, implied_scheme) in candidates {
            match (read_iwad(&path), &fallback) {
                // Many add-ons have an `IWAD` header.
                (Ok(wad), _) if implied_scheme.is_none() && !wad.is_complete_game() => {}
                (Ok(iwad), _) if scheme.is_none_or(|scheme| scheme.matches_iwad(&iwad)) => return Ok(iwad),
                (Ok(iwad), Err(_)) => fallback = Ok(iwad),
                (Err(error), Err(None)) if implied_scheme.is_some() => fallback = Err(Some(error)),
                _ => {}
            }
        }
        fallback.map_err(|error| error.unwrap_or_else(|| Error::IwadNotFound { directories: self.0.clone() }))
    }
}

fn read_iwad(path: &Path) -> Result<WadFile, Error> {
    let iwad = WadFile::new(&path.to_string_lossy(), read_large_file(path, MAX_FILE_SIZE)?)?;
    Edition::detect_edition(&iwad)?;
    Ok(iwad)
}

/// Finds the file `name`, in any letter case, in the search path entry `entry`.
fn find_file_in_entry(entry: &Path, name: &OsStr) -> Option<PathBuf> {
    let is_file = |path: &PathBuf| path.exists() && !path.is_dir();
    let exact_path = Some(entry.join(name)).filter(is_file);
    exact_path.or_else(|| {
        list_search_entry(entry).into_iter().find(|path| has_file_name(path, name) && is_file(path))
    })
}

/// Lists the files of `entry` that have a standard IWAD name, each with the map naming scheme that the
/// name implies, followed by the other files that have an IWAD header.
fn list_iwads(entry: &Path) -> Vec<(PathBuf, Option<MapNameScheme>)> {
    let mut wads = list_search_entry(entry);
    wads.retain(|path| (path == entry || has_extension(path, &["wad"])) && path.is_file());
    let mut iwads = Vec::new();
    for (name, scheme) in IWAD_NAMES {
        iwads.extend(wads.extract_if(.., |path| has_file_name(path, name)).map(|path| (path, Some(scheme))));
    }
    iwads.extend(wads.into_iter().filter(|path| has_iwad_header(path)).map(|path| (path, None)));
    iwads
}

fn has_iwad_header(path: &Path) -> bool {
    let mut header = [0; 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok() && &header == b"IWAD"
}
