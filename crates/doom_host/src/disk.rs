//! Size-limited file reads and atomic file writes.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::Error;

pub(crate) const DEMO_EXTENSION: &str = "lmp";
pub(crate) const REPLAY_EXTENSION: &str = "replay";
const TEMPORARY_FILE_PREFIX: &str = ".bevy_doom-tmp-";

/// Whether `name` has one of `extensions`, in any letter case.
pub(crate) fn has_extension(name: impl AsRef<Path>, extensions: &[&str]) -> bool {
    let actual_extension = name.as_ref().extension().unwrap_or_default();
    extensions.iter().any(|extension| actual_extension.eq_ignore_ascii_case(extension))
}

/// Whether `path` has the extension of a demo or a replay.
pub fn is_demo_file(path: &Path) -> bool {
    has_extension(path, &[DEMO_EXTENSION, REPLAY_EXTENSION])
}

/// Reads a whole file of at most `limit` bytes.
///
/// # Errors
///
/// Fails if the file cannot be read or exceeds `limit`. A regular file that exceeds it is not read.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
    let make_read_error = |cause| Error::Read { path: path.into(), cause };
    let make_size_error =
        || Error::reject_file(&path.to_string_lossy(), format!("over the limit of {limit} bytes"));
    let file = File::open(path).map_err(make_read_error)?;
    let size = file.metadata().map_err(make_read_error)?.len();
    if size > limit as u64 {
        return Err(make_size_error());
    }
    // Pipes and devices report a size of 0, so the read itself is limited too.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(make_read_error)?;
    if bytes.len() > limit { Err(make_size_error()) } else { Ok(bytes) }
}

/// A file's bytes, either on the heap or memory-mapped.
pub(crate) struct FileBytes(Box<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for FileBytes {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

/// Like [`read_file`], but memory-maps system-installed files, because copying an IWAD takes two thirds of
/// the startup time. Other files are copied: if an editor truncated a mapped file, reading it would raise
/// `SIGBUS`.
pub(crate) fn read_large_file(path: &Path, limit: usize) -> Result<FileBytes, Error> {
    #[cfg(unix)]
    if let Some(map) = map_if_installed(path).filter(|map| map.len() <= limit) {
        return Ok(FileBytes(Box::new(map)));
    }
    Ok(FileBytes(Box::new(read_file(path, limit)?)))
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "memory mapping is sound only while the file is not modified")]
fn map_if_installed(path: &Path) -> Option<memmap2::Mmap> {
    use std::os::unix::fs::MetadataExt;

    let file =
        File::open(path.canonicalize().ok().filter(|real_path| real_path.starts_with("/usr/share"))?).ok()?;
    file.metadata().ok().filter(|metadata| metadata.uid() == 0 && metadata.mode() & 0o022 == 0)?;
    // SAFETY: only root can write to it, and a package manager replaces a file rather than change it. Every shared
    // library that this process has mapped relies on the same.
    unsafe { memmap2::Mmap::map(&file) }.ok()
}

/// Writes `bytes` to `path` atomically, creating its directory if necessary. After a crash or on a full disk,
/// the previous file is intact.
///
/// It also deletes any temporary file that an interrupted call left in the same directory.
///
/// # Errors
///
/// Fails if the existing file is read-only, or if any file system operation fails.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace_file(path, bytes).map_err(|cause| Error::Write { path: path.into(), cause })
}

fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Replace the target of a symbolic link, not the link itself.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old_metadata = fs::metadata(&path).ok();
    match &old_metadata {
        // A pipe or a device must be written to, not replaced.
        Some(metadata) if !metadata.is_file() => return fs::write(path, bytes),
        Some(metadata) => check_writable(&path, metadata)?,
        None => {}
    }
    let directory = path.parent().unwrap_or(&path);
    fs::create_dir_all(directory)?;
    remove_abandoned_temporary_files(directory);
    let mut temporary_file =
        tempfile::Builder::new().prefix(TEMPORARY_FILE_PREFIX).make_in(directory, create_locked_file)?;
    if let Some(metadata) = old_metadata {
        temporary_file.as_file().set_permissions(metadata.permissions())?;
    }
    temporary_file.as_file_mut().write_all(bytes)?;
    temporary_file.as_file().sync_all()?;
    temporary_file.persist(&path)?;
    Ok(())
}

/// Fails if the file at `path` is write-protected. A rename checks only the directory's permissions.
fn check_writable(path: &Path, metadata: &fs::Metadata) -> io::Result<()> {
    // Root can open any file for writing, so the permission bits are checked as well.
    if metadata.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    File::options().write(true).open(path).map(drop)
}

/// Creates and locks a temporary file. The lock marks it as in use until it is closed or the process dies.
fn create_locked_file(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Another writer can mistake the file for an abandoned one before it is locked. `AlreadyExists` makes
    // `tempfile` retry with a new name. On a file system without locks, no writer deletes it.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Deletes the temporary files in `directory` that no process has locked. A failure does not affect the write.
fn remove_abandoned_temporary_files(directory: &Path) {
    for entry in fs::read_dir(directory).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(TEMPORARY_FILE_PREFIX.as_bytes())
            && entry.file_type().is_ok_and(|file_type| file_type.is_file())
            && let Ok(file) = File::options().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
