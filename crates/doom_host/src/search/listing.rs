//! Lists directories and matches file names without regard to letter case.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

/// Returns the sorted paths in `directory`, or none if it cannot be read.
pub(super) fn list_directory(directory: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Returns the paths that a search path entry stands for: a file itself, or the contents of a directory.
pub(super) fn list_search_entry(entry: &Path) -> Vec<PathBuf> {
    if entry.is_file() { vec![entry.into()] } else { list_directory(entry) }
}

pub(super) fn has_file_name(path: &Path, name: impl AsRef<OsStr>) -> bool {
    path.file_name().is_some_and(|file_name| file_name.eq_ignore_ascii_case(name))
}

/// Finds the directory `relative_path` under `root`, matching each component in any letter case.
pub(super) fn find_subdirectory(root: &Path, relative_path: &str) -> Option<PathBuf> {
    let root = root.is_dir().then(|| root.to_path_buf())?;
    Path::new(relative_path).iter().try_fold(root, |parent, name| {
        list_directory(&parent).into_iter().find(|path| has_file_name(path, name) && path.is_dir())
    })
}
