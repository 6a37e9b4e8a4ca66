//! The container of saves and replays: a header, then a list of tagged sections.
//!
//! The header is an 8-byte signature and four little-endian `u32`s: the CRC-32 of everything after it, the
//! format version, the content's fingerprint and the body's length. From format 2 on, the body is a list of
//! sections. Each is a 4-byte tag, a `u16` version, a byte that is 1 if the section is required, a `u32` length
//! and a postcard payload.

use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::SaveError;

pub const SAVE_MAGIC: &[u8; 8] = b"DOOMSAVE";
pub const REPLAY_MAGIC: &[u8; 8] = b"DOOMRPLY";
const FORMAT_VERSION: u32 = 2;
const CHECKSUM_OFFSET: usize = 8;
const VERSION_OFFSET: usize = 12;
const HEADER_SIZE: usize = 24;

/// A file whose header has been checked.
pub struct Container<'a> {
    pub version: u32,
    pub body: &'a [u8],
}

pub fn encode_container(magic: &[u8; 8], fingerprint: u32, body: &[u8]) -> Vec<u8> {
    let fields = [0, FORMAT_VERSION, fingerprint, body.len() as u32].map(u32::to_le_bytes);
    let mut bytes = [magic, fields.as_flattened(), body].concat();
    let checksum = crc32fast::hash(&bytes[VERSION_OFFSET..]);
    bytes[CHECKSUM_OFFSET..VERSION_OFFSET].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

pub fn parse_container<'a>(
    bytes: &'a [u8],
    magic: &[u8; 8],
    expected_fingerprint: u32,
) -> Result<Container<'a>, SaveError> {
    if !bytes.starts_with(&magic[..bytes.len().min(magic.len())]) {
        return Err(SaveError::NotASave);
    }
    let (header, body) = bytes.split_at_checked(HEADER_SIZE).ok_or(SaveError::Truncated)?;
    let fields = header[CHECKSUM_OFFSET..].as_chunks().0;
    let [checksum, version, fingerprint, length] =
        core::array::from_fn(|index| u32::from_le_bytes(fields[index]));
    let body = body.get(..length as usize).ok_or(SaveError::Truncated)?;
    if crc32fast::hash(&bytes[VERSION_OFFSET..HEADER_SIZE + body.len()]) != checksum {
        Err(SaveError::Damaged)
    } else if version > FORMAT_VERSION {
        Err(SaveError::NewerVersion(version))
    } else if fingerprint != expected_fingerprint {
        Err(SaveError::OtherWads)
    } else {
        Ok(Container { version, body })
    }
}

/// The fields of a section's header, apart from its length.
#[derive(Clone, Copy)]
pub struct SectionKind {
    pub tag: [u8; 4],
    /// The version that this release writes, and the latest that it reads.
    pub version: u16,
    /// Whether a reader that cannot decode the section must refuse the file.
    pub is_required: bool,
}

impl SectionKind {
    pub fn write_payload(self, body: &mut Vec<u8>, payload: &[u8]) {
        body.extend(self.tag.into_iter().chain(self.version.to_le_bytes()).chain([self.is_required.into()]));
        body.extend((payload.len() as u32).to_le_bytes());
        body.extend_from_slice(payload);
    }

    pub fn write_record(self, body: &mut Vec<u8>, record: &impl Serialize) {
        self.write_payload(body, &encode_postcard(record));
    }
}

pub fn encode_postcard(record: &impl Serialize) -> Vec<u8> {
    // Encoding into a `Vec` fails only for a sequence of unknown length, which no record has.
    postcard::to_allocvec(record).unwrap_or_default()
}

/// The sections of a body that this release can read.
pub struct SectionReader<'a>(Vec<([u8; 4], &'a [u8])>);

impl<'a> SectionReader<'a> {
    /// Splits `body` into sections. One that is not among `known_kinds` is skipped if it is optional, and is an
    /// error if it is required.
    pub fn new(mut body: &'a [u8], known_kinds: &[SectionKind]) -> Result<Self, SaveError> {
        let mut sections = Vec::new();
        while !body.is_empty() {
            let (header, rest) = body.split_first_chunk::<11>().ok_or(SaveError::Damaged)?;
            let [tag @ .., version_low, version_high, required_flag, _, _, _, _] = *header;
            let [_, _, _, _, _, _, _, length @ ..] = *header;
            let version = u16::from_le_bytes([version_low, version_high]);
            let payload;
            (payload, body) =
                rest.split_at_checked(u32::from_le_bytes(length) as usize).ok_or(SaveError::Damaged)?;
            if known_kinds.iter().any(|kind| kind.tag == tag && version <= kind.version) {
                sections.push((tag, payload));
            } else if required_flag != 0 {
                return Err(SaveError::UnsupportedSection { tag, version });
            }
        }
        Ok(Self(sections))
    }

    pub fn find_payload(&self, kind: SectionKind) -> Option<&'a [u8]> {
        self.0.iter().find(|&&(tag, _)| tag == kind.tag).map(|&(_, payload)| payload)
    }

    pub fn read_optional<R: DeserializeOwned>(&self, kind: SectionKind) -> Result<Option<R>, SaveError> {
        self.find_payload(kind).map(postcard::from_bytes).transpose().or(Err(SaveError::Damaged))
    }

    pub fn read_required<R: DeserializeOwned>(&self, kind: SectionKind) -> Result<R, SaveError> {
        self.read_optional(kind)?.ok_or(SaveError::Damaged)
    }
}
