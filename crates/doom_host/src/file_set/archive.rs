//! Extracts the WADs and DeHackEd patches of a ZIP archive into memory.

use std::io::{Cursor, Read};

use doom_sim::MAX_FILE_SIZE;
use zip::ZipArchive;
use zip::result::ZipError;

use super::{DEHACKED_EXTENSIONS, FileSet};
use crate::Error;
use crate::disk::has_extension;

/// Maximum ratio of extracted size to archive size. Typical WADs have a ratio of about 3, and the most
/// repetitive maps about 20.
const MAX_EXPANSION_RATIO: u64 = 100;
/// An archive may expand to this many bytes regardless of [`MAX_EXPANSION_RATIO`].
const MIN_EXPANSION_LIMIT: u64 = 16 << 20;
const MAX_FILES: usize = 256;
const PK3_EXTENSIONS: [&str; 4] = ["pk3", "ipk3", "pke", "kpf"];
/// Entry name prefixes that identify a ZDoom mod.
const PK3_ENTRY_PREFIXES: [&str; 4] = ["zscript", "decorate", "zmapinfo", "gameinfo"];

struct ArchiveEntry {
    index: usize,
    name: String,
    size: u64,
}

pub(super) fn extract_archive(name: &str, bytes: &[u8]) -> Result<FileSet, Error> {
    let convert_error =
        |error: ZipError| Error::reject_file(name, format!("cannot unpack the archive: {error}"));
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(convert_error)?;
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(convert_error)?;
        entries.push(ArchiveEntry {
            index,
            name: file.name().map_err(convert_error)?.into(),
            size: file.size(),
        });
    }

    let is_pk3_entry = |entry: &ArchiveEntry| {
        PK3_ENTRY_PREFIXES.iter().any(|prefix| entry.name.to_lowercase().starts_with(prefix))
    };
    if has_extension(name, &PK3_EXTENSIONS) || entries.iter().any(is_pk3_entry) {
        return Err(Error::reject_file(
            name,
            "this is a PK3 mod, which this engine cannot play; use a ZDoom port",
        ));
    }
    let entries = select_loadable_entries(entries);
    if entries.is_empty() {
        return Err(Error::reject_file(name, "there is no .wad, .deh or .bex file in this archive"));
    }
    if entries.len() > MAX_FILES {
        return Err(Error::reject_file(
            name,
            format!("{} WADs and patches are over the limit of {MAX_FILES}", entries.len()),
        ));
    }
    let limit = (bytes.len() as u64 * MAX_EXPANSION_RATIO).clamp(MIN_EXPANSION_LIMIT, MAX_FILE_SIZE as u64);
    let total_size = entries.iter().fold(0, |total_size, entry| entry.size.saturating_add(total_size));
    if total_size > limit {
        return Err(Error::reject_file(
            name,
            format!("it expands to {total_size} bytes, over its limit of {limit}"),
        ));
    }

    let mut files = FileSet::default();
    for entry in entries {
        let file = archive.by_index(entry.index).map_err(convert_error)?;
        let mut contents = Vec::with_capacity(entry.size as usize);
        // The declared size is untrusted. Requesting one more byte also makes the reader verify the CRC.
        file.take(entry.size + 1).read_to_end(&mut contents).map_err(|error| convert_error(error.into()))?;
        let name = format!("{name}/{}", entry.name);
        if contents.len() as u64 != entry.size {
            return Err(Error::reject_file(
                &name,
                format!("the extracted size differs from the declared size of {} bytes", entry.size),
            ));
        }
        files.add_file(&name, contents)?;
    }
    Ok(files)
}

/// Keeps only the WADs and DeHackEd patches, sorted by name without regard to case.
fn select_loadable_entries(mut entries: Vec<ArchiveEntry>) -> Vec<ArchiveEntry> {
    entries.retain(|ArchiveEntry { name, .. }| {
        let is_mac_metadata = name.rsplit(['/', '\\']).next().is_some_and(|file| file.starts_with("._"));
        !is_mac_metadata && (has_extension(name, &["wad"]) || has_extension(name, DEHACKED_EXTENSIONS))
    });
    entries.sort_by_cached_key(|entry| entry.name.to_lowercase());
    entries
}
