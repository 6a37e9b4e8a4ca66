//! The command-line options that select the IWAD, add-ons and DeHackEd patches.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use doom_sim::{Content, GameVersion, MAX_DEHACKED_SIZE, Patch};

use super::StartOptions;
use crate::disk::has_extension;
use crate::file_set::DEHACKED_EXTENSIONS;
use crate::{Error, FileSet, WadSearchPath, read_file};

const WAD_EXTENSIONS: &[&str] = &["wad", "zip"];

/// The files to load.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct FileOptions {
    /// The game, such as doom2.wad (by default, one that is installed)
    #[arg(long, value_name = "FILE", help_heading = "Files")]
    pub iwad: Option<PathBuf>,
    /// Add-on WADs, or .zip files with WADs and patches; later files override earlier ones
    #[arg(long, alias = "merge", value_name = "FILE", num_args = 1.., help_heading = "Files")]
    pub file: Vec<PathBuf>,
    /// DeHackEd or BEX patches; later files override earlier ones
    #[arg(long, alias = "bex", value_name = "FILE", num_args = 1.., help_heading = "Files")]
    pub deh: Vec<PathBuf>,
    /// The DOS executable to emulate: 1.9, ultimate, final or final2 (by default, the IWAD's own)
    #[arg(long, alias = "gameversion", value_name = "VERSION", value_parser = parse_game_version)]
    #[arg(help_heading = "Files")]
    pub game_version: Option<GameVersion>,
    /// Files embedded in the program. They are loaded before the other files, and ignored if `iwad` is set.
    #[arg(skip)]
    pub built_in: FileSet,
}

impl FileOptions {
    /// Finds, reads and loads the files.
    ///
    /// # Errors
    ///
    /// Fails if a file is missing or invalid.
    pub fn load_content(&self) -> Result<Arc<Content>, Error> {
        self.load_content_for(&StartOptions::default())
    }

    /// Like [`Self::load_content`], but without `iwad` it prefers an IWAD whose map naming scheme matches the level
    /// that `start` requests.
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`Self::load_content`].
    pub fn load_content_for(&self, start: &StartOptions) -> Result<Arc<Content>, Error> {
        let search_path = LazyCell::new(WadSearchPath::build_default_search_path);
        let find_file = |name: &Path, extensions| {
            if name.is_file() { Ok(name.into()) } else { search_path.locate_file(name, extensions) }
        };
        let mut add_ons = if self.iwad.is_none() { self.built_in.clone() } else { FileSet::default() };
        for name in &self.file {
            add_ons.extend(FileSet::from_path(&find_file(name, WAD_EXTENSIONS)?)?);
        }
        for name in &self.deh {
            let path = find_file(name, DEHACKED_EXTENSIONS)?;
            if has_extension(&path, WAD_EXTENSIONS) {
                add_ons.extend(FileSet::from_path(&path)?);
            } else {
                add_ons
                    .patches
                    .push(Patch::new(&path.to_string_lossy(), read_file(&path, MAX_DEHACKED_SIZE)?));
            }
        }

        let scheme = add_ons.map_name_scheme().or(start.infer_map_naming_scheme());
        let iwad = if let Some(name) = &self.iwad {
            let path = find_file(name, WAD_EXTENSIONS)?;
            let mut iwad_files = FileSet::from_path(&path)?;
            // If the file has no IWAD, pass any of its WADs, so that the engine reports why it is not one.
            let iwad = iwad_files.take_matching_iwad(scheme).or_else(|| iwad_files.wads.pop());
            iwad_files.extend(add_ons);
            add_ons = iwad_files;
            iwad.ok_or_else(|| {
                Error::reject_file(&path.to_string_lossy(), "this is a patch; load it with -deh")
            })?
        } else {
            add_ons.take_matching_iwad(scheme).map_or_else(|| search_path.find_iwad(scheme), Ok)?
        };
        add_ons.into_content(Some(iwad), self.game_version)
    }
}

fn parse_game_version(name: &str) -> Result<GameVersion, &'static str> {
    name.parse().map_err(|_| "expected 1.9, ultimate, final or final2")
}
