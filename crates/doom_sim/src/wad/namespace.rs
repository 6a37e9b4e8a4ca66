//! Assigns each lump of a file to a namespace, from marker lumps such as `F_START` and `F_END`.

use alloc::vec;
use alloc::vec::Vec;

use super::file::DirectoryEntry;
use super::{LumpName, Namespace, WadFile};

const FLAT_SIZE: u32 = 64 * 64;
const COLORMAP_SIZE: u32 = 34 * 256;
const PATCH_HEADER_SIZE: usize = 8;

enum Marker {
    Start(Namespace),
    End(Namespace),
}

impl Marker {
    /// Parses a marker of a top-level section, such as `F_START` or `SS_END`. A numbered marker, such as
    /// `F1_START`, only subdivides a section.
    fn parse_top_level(name: LumpName) -> Option<Self> {
        match name.as_bytes() {
            [b'F', b'_', suffix @ ..] | [b'F', b'F', b'_', suffix @ ..] => {
                Self::parse(Namespace::Flats, suffix)
            }
            [b'S', b'_', suffix @ ..] | [b'S', b'S', b'_', suffix @ ..] => {
                Self::parse(Namespace::Sprites, suffix)
            }
            [b'P', b'_', suffix @ ..] | [b'P', b'P', b'_', suffix @ ..] => {
                Self::parse(Namespace::Patches, suffix)
            }
            [b'C', b'_', suffix @ ..] | [b'C', b'C', b'_', suffix @ ..] => {
                Self::parse(Namespace::Colormaps, suffix)
            }
            _ => None,
        }
    }

    /// Parses a marker of a section that may be inside a top-level section of another namespace.
    fn parse_nested(name: LumpName) -> Option<Self> {
        match name.as_bytes() {
            [b'P', b'1'..=b'9', b'_', suffix @ ..] => Self::parse(Namespace::Patches, suffix),
            [b'H', b'I', b'_', suffix @ ..] | [b'V', b'X', b'_', suffix @ ..] => {
                Self::parse(Namespace::Ignored, suffix)
            }
            _ => None,
        }
    }

    fn parse(namespace: Namespace, suffix: &[u8]) -> Option<Self> {
        match suffix {
            b"START" => Some(Self::Start(namespace)),
            b"END" => Some(Self::End(namespace)),
            _ => None,
        }
    }
}

impl Namespace {
    /// Whether the size or name of `entry` is typical of this namespace. Used when a marker is missing.
    pub(super) fn matches_entry(self, entry: &DirectoryEntry) -> bool {
        match self {
            Self::Flats => entry.size == FLAT_SIZE,
            Self::Colormaps => entry.size == COLORMAP_SIZE,
            Self::Sprites => matches!(
                entry.name.as_bytes(),
                [_, _, _, _, b'A'..=b']', b'0'..=b'8']
                    | [_, _, _, _, b'A'..=b']', b'0'..=b'8', b'A'..=b']', b'0'..=b'8']
            ),
            Self::Global | Self::Patches | Self::Ignored => false,
        }
    }
}

/// Returns the namespace of each lump of `file`.
pub(super) fn assign_namespaces(file: &WadFile) -> Vec<Namespace> {
    let entries = file.entries();
    let mut namespaces = assign_top_level_namespaces(file);
    assign_nested_sections(entries, &mut namespaces);
    for (entry, namespace) in entries.iter().zip(&mut namespaces) {
        if *namespace == Namespace::Flats && entry.size != FLAT_SIZE && is_patch_image(file.read_lump(entry))
        {
            *namespace = Namespace::Patches;
        }
    }
    namespaces
}

/// Assigns all lumps between a pair of markers. If one marker is missing, assigns only the adjacent lumps that
/// match the namespace.
///
/// Saves of format 1 number their flats by this function's result, so it must not change.
pub(super) fn assign_top_level_namespaces(file: &WadFile) -> Vec<Namespace> {
    let entries = file.entries();
    let mut namespaces = vec![Namespace::Global; entries.len()];
    let markers =
        (0..).zip(entries).filter_map(|(index, entry)| Some((index, Marker::parse_top_level(entry.name)?)));
    let (mut open, mut start) = (Namespace::Global, 0);
    for (end, marker) in markers.chain([(entries.len(), Marker::Start(Namespace::Global))]) {
        let section = entries[start..end].iter().zip(&mut namespaces[start..end]);
        match marker {
            Marker::End(closed) if closed == open => section.for_each(|(_, namespace)| *namespace = open),
            Marker::End(closed) if open == Namespace::Global => (section.rev())
                .take_while(|(entry, _)| closed.matches_entry(entry) || entry.size == 0)
                .for_each(|(_, namespace)| *namespace = closed),
            _ => section
                .filter(|(entry, _)| open.matches_entry(entry))
                .for_each(|(_, namespace)| *namespace = open),
        }
        open = if let Marker::Start(namespace) = marker { namespace } else { Namespace::Global };
        start = entries.len().min(end + 1);
    }
    namespaces
}

/// Reassigns the lumps between each pair of nested markers that has no other marker between them.
fn assign_nested_sections(entries: &[DirectoryEntry], namespaces: &mut [Namespace]) {
    let mut open = None;
    for (index, entry) in entries.iter().enumerate() {
        match Marker::parse_nested(entry.name) {
            Some(Marker::Start(namespace)) => open = Some((namespace, index)),
            Some(Marker::End(closed)) => {
                if let Some((_, start)) = open.take().filter(|&(namespace, _)| namespace == closed) {
                    namespaces[start..=index].fill(closed);
                }
            }
            None if Marker::parse_top_level(entry.name).is_some() => open = None,
            None => {}
        }
    }
}

/// Whether `bytes` starts with a patch header, and its first column directly follows the column offsets.
fn is_patch_image(bytes: &[u8]) -> bool {
    let &[width_low, width_high, _, _, _, _, _, _, a, b, c, d, ..] = bytes else { return false };
    let width = usize::from(u16::from_le_bytes([width_low, width_high]));
    let first_column_offset = u32::from_le_bytes([a, b, c, d]) as usize;
    width > 0 && first_column_offset == PATCH_HEADER_SIZE + 4 * width && first_column_offset < bytes.len()
}
