//! Builds the default WAD search path.

use std::collections::HashSet;
use std::env;
use std::path::{Path, PathBuf};

use super::game_stores::list_store_directories;
use super::listing::list_directory;
use crate::UserDirectories;

const DEFAULT_DATA_DIRECTORIES: &str = "/usr/local/share:/usr/share";

/// Returns the default search path in order of priority, without duplicates.
pub(super) fn list_default_locations() -> Vec<PathBuf> {
    let mut locations: Vec<PathBuf> = env::var_os("DOOMWADDIR").map(Into::into).into_iter().collect();
    locations.extend(read_path_variable("DOOMWADPATH"));
    locations.push(".".into());
    locations.extend(env::current_exe().ok().and_then(|executable| Some(executable.parent()?.into())));
    if let Some(UserDirectories { data, .. }) = UserDirectories::from_environment() {
        // Freedoom's archive extracts to a directory that has the version in its name.
        let extracted = list_directory(&data).into_iter().filter(|path| is_freedoom_directory(path));
        locations.extend(std::iter::once(data.clone()).chain(extracted.rev()));
    }

    let base_directories = directories::BaseDirs::new();
    let mut data_directories: Vec<PathBuf> =
        base_directories.iter().map(|base| base.data_dir().into()).collect();
    if cfg!(unix) {
        data_directories.extend(read_path_variable("XDG_DATA_DIRS"));
        data_directories.extend(env::split_paths(DEFAULT_DATA_DIRECTORIES));
    }
    locations.extend(data_directories.iter().flat_map(|data| [data.join("games/doom"), data.join("doom")]));
    locations.extend(list_store_directories(base_directories.as_ref().map(|base| base.home_dir())));

    let mut seen = HashSet::new();
    locations.retain(|location| location != Path::new("") && seen.insert(location.clone()));
    locations
}

fn read_path_variable(name: &str) -> Vec<PathBuf> {
    env::var_os(name).map_or(Vec::new(), |value| env::split_paths(&value).collect())
}

fn is_freedoom_directory(path: &Path) -> bool {
    path.is_dir() && path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"freedoom"))
}
