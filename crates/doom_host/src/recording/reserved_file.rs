//! Creates a recording's file under a name that no existing file has.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::Error;
use crate::disk::has_extension;

/// A newly created file. Dropping it deletes the file if it is still empty, as it is after a failed launch.
#[derive(Debug)]
pub(super) struct ReservedFile {
    pub path: PathBuf,
}

impl ReservedFile {
    /// Creates the file `name`, with `extension` appended if it is missing. If that file exists, creates the
    /// first unused one of `name-00002`, `name-00003` and so on, and adds a message to `notices`.
    pub fn create_new(name: &Path, extension: &str, notices: &mut Vec<String>) -> Result<Self, Error> {
        let requested_path = if has_extension(name, &[extension]) {
            name.into()
        } else {
            name.with_added_extension(extension)
        };
        if requested_path.is_dir() {
            return Err(Error::Write { path: requested_path, cause: ErrorKind::IsADirectory.into() });
        }
        let (mut path, mut number) = (requested_path.clone(), 1_u64);
        while let Err(cause) = File::create_new(&path) {
            if cause.kind() != ErrorKind::AlreadyExists {
                return Err(Error::Write { path, cause });
            }
            number += 1;
            let mut file_name = requested_path.file_stem().unwrap_or_default().to_owned();
            file_name.push(format!("-{number:05}.{extension}"));
            path.set_file_name(file_name);
        }
        if path != requested_path {
            notices.push(format!("{} exists, so recording to {}", requested_path.display(), path.display()));
        }
        Ok(Self { path })
    }

    pub fn convert_error(&self, cause: io::Error) -> Error {
        Error::Write { path: self.path.clone(), cause }
    }
}

impl Drop for ReservedFile {
    fn drop(&mut self) {
        if fs::metadata(&self.path).is_ok_and(|metadata| metadata.len() == 0) {
            _ = fs::remove_file(&self.path);
        }
    }
}
