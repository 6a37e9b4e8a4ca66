//! Decodes PNG lumps to palette indices. The decoder needs the `std` feature.

use alloc::vec::Vec;

/// A PNG lump converted to the palette.
pub(super) struct PngImage {
    pub width: usize,
    pub height: usize,
    /// The origin's offsets from the left and top edges, from the `grAb` chunk.
    pub offsets: [i16; 2],
    /// The palette indices in row-major order. `None` is transparent.
    pub texels: Vec<Option<u8>>,
}

pub(super) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

#[cfg(feature = "std")]
mod decoder;

#[cfg(not(feature = "std"))]
impl PngImage {
    pub fn validate_header(_: &[u8]) -> Result<usize, super::ImageError> {
        Err(super::ImageError::PngUnsupported)
    }

    pub fn validate_pixels(_: &[u8]) -> Result<(), super::ImageError> {
        Err(super::ImageError::PngUnsupported)
    }

    pub fn decode(_: &[u8], _: &super::Palette) -> Option<Self> {
        None
    }
}
