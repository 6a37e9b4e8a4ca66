//! Reads a PNG's pixels and `grAb` offsets, and maps its colors to the nearest in the palette.

extern crate std;

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use std::io::Cursor;

use png::{Decoder, DecodingError, Reader, Transformations};

use super::PngImage;
use crate::art::color_tables::find_nearest_color;
use crate::art::{ImageError, Palette, validate_dimensions};

const SIGNATURE_SIZE: usize = 8;
/// Pixels with a lower alpha are transparent, and all others are opaque.
const MIN_OPAQUE_ALPHA: u8 = 128;
/// Number of bytes at the end of a lump that are searched for the `IEND` chunk, which padding may follow.
const END_SEARCH_LENGTH: usize = 256;
/// The color lookup cache has `1 << CACHE_BITS` entries.
const CACHE_BITS: u32 = 12;

impl PngImage {
    /// Checks the dimensions of the PNG in `bytes`, and that it is not truncated, without reading its pixel
    /// data. Returns its pixel count.
    pub fn validate_header(bytes: &[u8]) -> Result<usize, ImageError> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        let header = decoder.read_header_info()?;
        validate_dimensions(header.width, header.height)?;
        if bytes.windows(4).rev().take(END_SEARCH_LENGTH).any(|window| window == b"IEND") {
            Ok(header.width as usize * header.height as usize)
        } else {
            Err(ImageError::InvalidPng("the IEND chunk is missing".into()))
        }
    }

    /// Checks that the pixel data of the PNG in `bytes`, which has a valid header, can be decoded.
    pub fn validate_pixels(bytes: &[u8]) -> Result<(), ImageError> {
        let mut reader = open_reader(bytes)?;
        while reader.next_row()?.is_some() {}
        Ok(())
    }

    /// Decodes the PNG in `bytes` to indices into `palette`. Returns `None` if it is invalid or too large.
    pub fn decode(bytes: &[u8], palette: &Palette) -> Option<Self> {
        Self::validate_header(bytes).ok()?;
        let mut reader = open_reader(bytes).ok()?;
        let mut samples = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut samples).ok()?;
        let mut matcher = ColorMatcher::new(palette);
        let convert_pixel = |pixel: &[u8]| {
            let (color, alpha) = match *pixel {
                [red, green, blue, alpha] => ([red, green, blue], alpha),
                [gray, alpha] => ([gray; 3], alpha),
                _ => return None,
            };
            (alpha >= MIN_OPAQUE_ALPHA).then(|| matcher.find_nearest(color))
        };
        let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        Some(Self {
            width: frame.width as usize,
            height: frame.height as usize,
            offsets: read_offsets(bytes).unwrap_or_default(),
            texels: pixels.map(convert_pixel).collect(),
        })
    }
}

impl From<DecodingError> for ImageError {
    fn from(error: DecodingError) -> Self {
        Self::InvalidPng(error.to_string())
    }
}

/// Returns a reader whose pixels have 8-bit samples and an alpha channel.
fn open_reader(bytes: &[u8]) -> Result<Reader<Cursor<&[u8]>>, DecodingError> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.read_info()
}

/// Returns the two big-endian `i32` offsets of the `grAb` chunk, clamped to the range that a patch stores.
fn read_offsets(bytes: &[u8]) -> Option<[i16; 2]> {
    let mut chunks = bytes.get(SIGNATURE_SIZE..)?;
    loop {
        let ([length, chunk_type, rest @ ..], _) = chunks.as_chunks::<4>() else { return None };
        if let (b"grAb", [left, top, ..]) = (chunk_type, rest) {
            let clamp_offset = |offset| i32::from_be_bytes(offset).clamp(i16::MIN.into(), i16::MAX.into());
            return Some([*left, *top].map(|offset| clamp_offset(offset) as i16));
        }
        // The length excludes itself, the type and the CRC, which have four bytes each.
        chunks = chunks.get(12..)?.get(u32::from_be_bytes(*length) as usize..)?;
    }
}

/// Finds the nearest palette entry to a color, with a direct-mapped cache of recent results.
struct ColorMatcher<'a> {
    palette: &'a Palette,
    cache: Vec<Option<([u8; 3], u8)>>,
}

impl<'a> ColorMatcher<'a> {
    fn new(palette: &'a Palette) -> Self {
        Self { palette, cache: vec![None; 1 << CACHE_BITS] }
    }

    /// Returns the lowest palette index with the least squared RGB distance to `color`.
    fn find_nearest(&mut self, color: [u8; 3]) -> u8 {
        let hash = u32::from_le_bytes([color[0], color[1], color[2], 0]).wrapping_mul(0x9e37_79b1);
        let entry = &mut self.cache[(hash >> (u32::BITS - CACHE_BITS)) as usize];
        if let Some((_, index)) = entry.filter(|&(cached_color, _)| cached_color == color) {
            return index;
        }
        entry.insert((color, find_nearest_color(self.palette, color))).1
    }
}
