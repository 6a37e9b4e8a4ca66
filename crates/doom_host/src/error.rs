//! The crate's error type, and sanitizing of untrusted text for terminal output.

use std::io;
use std::path::{Path, PathBuf};

use doom_sim::{LaunchFlagError, LoadError, SaveError};

/// An error in finding, reading or writing a file. Its message has one or two lines, and names the file and
/// the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read.
    #[error("cannot read {}: {cause}", format_path(path))]
    Read {
        /// The file's path.
        path: PathBuf,
        /// The operating system's error.
        cause: io::Error,
    },
    /// A file could not be written. Its previous contents are intact.
    #[error("cannot write {}: {cause}", format_path(path))]
    Write {
        /// The file's path.
        path: PathBuf,
        /// The operating system's error.
        cause: io::Error,
    },
    /// The engine rejected a WAD.
    #[error("{}", sanitize_text(&.0.to_string()))]
    Load(LoadError),
    /// A launch option has an invalid value.
    #[error("{0}")]
    Flag(LaunchFlagError),
    /// The engine rejected a save.
    #[error("{}: {cause}", format_path(path))]
    Save {
        /// The file's path.
        path: PathBuf,
        /// The engine's error.
        cause: SaveError,
    },
    /// A save was not written, because another process wrote the slot's file after the menu listed it. The menu
    /// now lists that file, so saving to the slot again replaces it.
    #[error(
        "{} was changed by another process, so it is not replaced; save again to replace it",
        format_path(path)
    )]
    SlotChanged {
        /// The file's path.
        path: PathBuf,
    },
    /// A save was not written, because the slot's file is unreadable, damaged or from a newer version.
    #[error(
        "{} cannot be loaded, so it is not replaced; move it, or save in another slot",
        format_path(path)
    )]
    SlotTaken {
        /// The file's path.
        path: PathBuf,
    },
    /// A file or an argument is invalid, or exceeds a limit.
    #[error("{}: {}", sanitize_text(file), sanitize_text(cause))]
    Rejected {
        /// The file's name.
        file: String,
        /// The reason for the rejection.
        cause: String,
    },
    /// A RON file has a syntax error or an invalid value.
    #[error("{}:{line}:{column}: {}", sanitize_text(file), sanitize_text(cause))]
    Parse {
        /// The file's name.
        file: String,
        /// The line number, starting at 1.
        line: usize,
        /// The column number, starting at 1.
        column: usize,
        /// The parser's message.
        cause: String,
    },
    /// A requested file is in none of the searched directories.
    #[error("cannot find {}; looked in {}", format_path(name), format_paths(directories))]
    NotFound {
        /// The requested file name.
        name: PathBuf,
        /// The directories that were searched.
        directories: Vec<PathBuf>,
    },
    /// No IWAD is installed.
    #[error(
        "no IWAD found; looked in {}\n\
         Install Freedoom (the `freedoom` package, or unpack it from https://freedoom.github.io into one of \
         those directories), or name a doom.wad or doom2.wad with -iwad or DOOMWADDIR.",
        format_paths(directories)
    )]
    IwadNotFound {
        /// The directories that were searched.
        directories: Vec<PathBuf>,
    },
    /// The user has no home directory, and `BEVY_DOOM_HOME` is not set.
    #[error("no home directory was found for storing files; set BEVY_DOOM_HOME to a directory")]
    NoHomeDirectory,
}

impl Error {
    pub(crate) fn reject_file(file: &str, cause: impl ToString) -> Self {
        Self::Rejected { file: file.into(), cause: cause.to_string() }
    }
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

/// Replaces each control character in `text` with `?`, so that printing it cannot send escape sequences to a
/// terminal.
pub fn sanitize_text(text: &str) -> String {
    text.replace(char::is_control, "?")
}

/// Like [`sanitize_text`], but preserves line breaks.
pub fn sanitize_lines(text: &str) -> String {
    text.lines().map(sanitize_text).collect::<Vec<_>>().join("\n")
}

fn format_path(path: &Path) -> String {
    sanitize_text(&path.to_string_lossy())
}

fn format_paths(directories: &[PathBuf]) -> String {
    directories.iter().map(|path| format_path(path)).collect::<Vec<_>>().join(", ")
}
