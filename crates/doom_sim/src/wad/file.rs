//! Parses and validates the directory of one WAD file.

use alloc::sync::Arc;
use core::fmt;

use super::{LoadError, LoadErrorKind, LumpName};

/// The maximum size of a WAD file, in bytes.
pub const MAX_FILE_SIZE: usize = 1 << 30;
const MAX_LUMPS: usize = 1 << 18;
const HEADER_SIZE: usize = 12;
const ENTRY_SIZE: usize = 16;

/// The signatures of file formats that are commonly mistaken for WADs, each with a description.
const OTHER_FORMATS: [(&[u8], &str); 6] = [
    (b"PK", "a zip or PK3 archive; unpack any WAD inside it (PK3 mods need a ZDoom port)"),
    (b"7z", "a 7z or PK7 archive; unpack any WAD inside it"),
    (b"Rar!", "a RAR archive; unpack any WAD inside it"),
    (b"WAD2", "a Quake texture file"),
    (b"WAD3", "a Half-Life texture file"),
    (b"Patch File", "a DeHackEd patch; load it as a patch"),
];

/// The extensions of files that are loaded as one lump if they have no WAD header.
const LUMP_EXTENSIONS: [&str; 12] =
    ["lmp", "dat", "raw", "pal", "png", "mus", "mid", "midi", "wav", "ogg", "mp3", "flac"];

/// A lump's name and its byte range, which has been checked to lie within the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct DirectoryEntry {
    pub name: LumpName,
    pub offset: u32,
    pub size: u32,
}

/// A WAD file with a validated directory. Clones share the same bytes.
#[derive(Clone)]
pub struct WadFile {
    name: Arc<str>,
    bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    entries: Arc<[DirectoryEntry]>,
}

impl WadFile {
    /// Parses the directory of the WAD in `bytes`. `name` appears in errors and warnings. `bytes` is not
    /// copied, and may be a `Vec<u8>`, an `Arc<[u8]>`, a static slice or a memory map.
    ///
    /// A file without a WAD header is loaded as one lump, as in the original, if `name` is a lump name or has
    /// the extension of a lump, image or audio file. For example, `stbar.lmp` becomes the lump `STBAR`.
    ///
    /// # Errors
    ///
    /// If the file is neither a WAD nor a single lump, is truncated, is larger than [`MAX_FILE_SIZE`] or has
    /// more than 262,144 lumps.
    pub fn new(name: &str, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, LoadError> {
        let entries = read_directory(name, bytes.as_ref())?;
        Ok(Self { name: name.into(), bytes: Arc::new(bytes), entries })
    }

    /// The file name that the caller supplied.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The contents of the whole file.
    pub fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    /// Iterates over the name and contents of each lump, in directory order.
    pub fn lumps(&self) -> impl ExactSizeIterator<Item = (LumpName, &[u8])> {
        self.entries.iter().map(|entry| (entry.name, self.read_lump(entry)))
    }

    pub(crate) fn has_lump(&self, name: &str) -> bool {
        let name = LumpName::new(name);
        self.entries.iter().any(|entry| entry.name == name)
    }

    /// Whether the file is one lump without a WAD header.
    pub(super) fn is_single_lump(&self) -> bool {
        !has_wad_header(self.bytes())
    }

    /// Adds the raw bytes of the directory to `hasher`, or the name and size of a single lump.
    pub(crate) fn hash_directory(&self, hasher: &mut crc32fast::Hasher) {
        match &*self.entries {
            [entry] if self.is_single_lump() => {
                hasher.update(entry.name.as_bytes());
                hasher.update(&entry.size.to_le_bytes());
            }
            _ => hasher.update(find_directory(self.bytes()).unwrap_or_default()),
        }
    }

    pub(super) fn entries(&self) -> &[DirectoryEntry] {
        &self.entries
    }

    pub(super) fn read_lump(&self, entry: &DirectoryEntry) -> &[u8] {
        self.bytes().get(entry.offset as usize..(entry.offset + entry.size) as usize).unwrap_or_default()
    }
}

impl fmt::Debug for WadFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WadFile({})", self.name)
    }
}

fn read_u32(bytes: &[u8], offset: usize) -> u32 {
    bytes.get(offset..).and_then(<[u8]>::first_chunk).map_or(0, |&word| u32::from_le_bytes(word))
}

fn has_wad_header(bytes: &[u8]) -> bool {
    bytes.len() >= HEADER_SIZE && (bytes.starts_with(b"IWAD") || bytes.starts_with(b"PWAD"))
}

/// Returns the lump name for the file at `path`, or `None` if its name does not indicate a single lump.
fn derive_lump_name(path: &str) -> Option<LumpName> {
    let file_name = path.rsplit(['/', '\\']).next()?;
    let stem = file_name.split('.').next().filter(|stem| !stem.is_empty())?;
    let is_lump = match file_name.rsplit_once('.') {
        Some((_, extension)) => LUMP_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension)),
        None => stem.len() <= 8 && stem.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_'),
    };
    is_lump.then(|| LumpName::new(stem))
}

fn find_directory(bytes: &[u8]) -> Option<&[u8]> {
    let (count, offset) = (read_u32(bytes, 4) as usize, read_u32(bytes, 8) as usize);
    bytes.get(offset..)?.get(..count.checked_mul(ENTRY_SIZE)?)
}

fn read_directory(file: &str, bytes: &[u8]) -> Result<Arc<[DirectoryEntry]>, LoadError> {
    let build_error = |kind| LoadError::new(file, None, kind);
    LoadErrorKind::check_limit(bytes.len(), MAX_FILE_SIZE, "bytes in a file").map_err(build_error)?;
    if !has_wad_header(bytes) {
        if let Some(name) = derive_lump_name(file).filter(|_| !bytes.is_empty()) {
            return Ok([DirectoryEntry { name, offset: 0, size: bytes.len() as u32 }].into());
        }
        let known_format = OTHER_FORMATS.iter().find(|(magic, _)| bytes.starts_with(magic));
        let fallback = if bytes.is_empty() { "an empty file" } else { "a file with no IWAD or PWAD header" };
        return Err(build_error(LoadErrorKind::NotAWad(
            known_format.map_or(fallback, |&(_, description)| description),
        )));
    }
    LoadErrorKind::check_limit(read_u32(bytes, 4) as usize, MAX_LUMPS, "lumps in a file")
        .map_err(build_error)?;
    let records = find_directory(bytes);
    let records = records
        .ok_or_else(|| build_error(LoadErrorKind::damaged("the file ends before its directory does")))?;
    let entries: Arc<[DirectoryEntry]> = (records.chunks_exact(ENTRY_SIZE))
        .map(|record| {
            let size = read_u32(record, 4);
            // Empty lumps, such as markers, often have an invalid offset.
            let offset = if size == 0 { 0 } else { read_u32(record, 0) };
            DirectoryEntry { name: LumpName::from_bytes(&record[8..]), offset, size }
        })
        .collect();
    match entries.iter().find(|entry| u64::from(entry.offset) + u64::from(entry.size) > bytes.len() as u64) {
        Some(entry) => Err(LoadError::new(
            file,
            Some(entry.name),
            LoadErrorKind::damaged("the file ends before this lump does"),
        )),
        None => Ok(entries),
    }
}
