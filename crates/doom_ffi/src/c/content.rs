//! Loads WADs and DeHackEd patches.

use std::ffi::c_char;
use std::path::Path;
use std::ptr::null_mut;
use std::sync::Arc;

use doom_host::FileSet;

use super::boundary::{CallResult, borrow_slice, borrow_str, catch_failure, format_null_error};

/// An IWAD with its PWADs and DeHackEd patches. Any number of games can share it, on any threads.
pub struct Content(pub(super) Arc<doom_sim::Content>);

/// A WAD, a DeHackEd patch, or a zip archive of such files.
#[repr(C)]
pub struct File {
    /// The file's name in messages. If `bytes` is NULL, this is also the path to read.
    pub name: *const c_char,
    /// The file's contents, which are copied, or NULL.
    pub bytes: *const u8,
    /// The size of `bytes`, in bytes.
    pub length: usize,
}

impl File {
    unsafe fn read_contents(&self) -> CallResult<FileSet> {
        let name = unsafe { borrow_str(self.name, "DoomFile.name") }?
            .ok_or_else(|| format_null_error("DoomFile.name"))?;
        if self.bytes.is_null() {
            return Ok(FileSet::from_path(Path::new(name))?);
        }
        if self.length > doom_sim::MAX_FILE_SIZE {
            return Err(format!(
                "{name}: its {} bytes exceed the limit of {} bytes",
                self.length,
                doom_sim::MAX_FILE_SIZE
            )
            .into());
        }
        Ok(FileSet::from_bytes(name, unsafe { borrow_slice(self.bytes, self.length, name) }?.to_vec())?)
    }
}

/// Loads `count` files; later files override earlier ones. If none is an IWAD, an installed IWAD is used.
///
/// `version` is the executable to emulate: "1.9", "ultimate", "final", "final2", or NULL for the IWAD's
/// default. Returns NULL if a file cannot be loaded or `version` is unknown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_content_new(
    files: *const File,
    count: usize,
    version: *const c_char,
) -> *mut Content {
    let content = catch_failure(|| {
        let parse_version = |name: &str| {
            name.parse()
                .map_err(|_| format!("`version` is {name:?}; expected 1.9, ultimate, final or final2"))
        };
        let version = unsafe { borrow_str(version, "version") }?.map(parse_version).transpose()?;
        let mut file_set = FileSet::default();
        for file in unsafe { borrow_slice(files, count, "files") }? {
            file_set.extend(unsafe { file.read_contents() }?);
        }
        Ok(Box::new(Content(file_set.into_content(None, version)?)))
    });
    content.map_or(null_mut(), Box::into_raw)
}

/// Releases `content`. Games that were created from it keep running. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_content_free(content: *mut Content) {
    catch_failure(|| Ok((!content.is_null()).then(|| drop(unsafe { Box::from_raw(content) }))));
}
