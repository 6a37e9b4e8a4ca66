//! Patches: the image format of sprites, texture parts and interface graphics, stored as columns of posts.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::local_palette::LocalPaletteBuilder;
use super::{
    COLUMN_TEXEL_COUNT, ColormapSet, ImageError, LocalPaletteImage, MAX_DIMENSION, PngImage, read_i16,
    read_u32, validate_dimensions,
};

/// Maximum number of posts in a patch. Columns may share data, so a small lump could otherwise expand to far
/// more.
const MAX_POSTS: usize = 1 << 16;
/// Length of the parts of a split post. The two spare indices let the column kernel round past either end.
const SPLIT_POST_LENGTH: u16 = COLUMN_TEXEL_COUNT as u16 - 2;
const HEADER_SIZE: usize = 8;
const END_OF_COLUMN: u8 = 0xff;

/// A vertical run of opaque texels.
#[derive(Clone, Copy, Debug)]
#[doc(alias = "post_t")]
pub struct Post {
    /// The row of its first texel.
    pub top: u16,
    pub length: u16,
    start: u32,
}

/// A decoded patch: an image with transparency and an origin.
#[doc(alias = "patch_t")]
pub struct PatchImage {
    pub width: i32,
    pub height: i32,
    /// Offset of the origin from the left edge, in texels.
    pub left: i32,
    /// Offset of the origin from the top edge, in texels.
    pub top: i32,
    /// Index into `posts` of each column's first post, followed by the total post count.
    columns: Vec<u32>,
    posts: Vec<Post>,
    /// Each post's texels and pad byte. [`COLUMN_TEXEL_COUNT`] zeros follow, so that the column kernel can
    /// read a fixed length from any post.
    texels: Vec<u8>,
}

impl Default for PatchImage {
    fn default() -> Self {
        Self::with_height(0).pad_texels()
    }
}

impl PatchImage {
    /// Checks the header of a lump in DOOM's patch format.
    pub(super) fn validate_header(bytes: &[u8]) -> Result<(), ImageError> {
        let (width, height) = (read_i16(bytes, 0), read_i16(bytes, 2));
        validate_dimensions(width.max(0) as u32, height.max(0) as u32)?;
        if width < 0 || height < 0 || bytes.len() < HEADER_SIZE + 4 * width as usize {
            return Err(ImageError::InvalidPatch { width, height, length: bytes.len() });
        }
        Ok(())
    }

    /// Decodes a lump in DOOM's patch format. An invalid header gives an empty patch, and a column ends at its
    /// first invalid post.
    pub(super) fn decode(bytes: &[u8]) -> Self {
        Self::decode_columns(bytes, 0..MAX_DIMENSION.into())
    }

    /// Like [`Self::decode`], but keeps only `columns`. Its start must not be negative, and becomes column 0.
    #[cold]
    pub(super) fn decode_columns(bytes: &[u8], columns: Range<i32>) -> Self {
        let bytes = if Self::validate_header(bytes).is_ok() { bytes } else { &[] };
        let [width, height, left, top] = [0, 2, 4, 6].map(|offset| i32::from(read_i16(bytes, offset)));
        let columns = columns.start as usize..columns.end.clamp(0, width) as usize;
        let mut patch = Self { left, top, ..Self::with_height(height) };
        patch.texels.reserve(bytes.len().min(columns.len() * height as usize * 2) + COLUMN_TEXEL_COUNT);
        for x in columns {
            let mut rest =
                read_u32(bytes, HEADER_SIZE + 4 * x).and_then(|offset| bytes.get(offset..)).unwrap_or(&[]);
            let mut row = -1;
            while let [delta, length, _, after @ ..] = rest
                && *delta != END_OF_COLUMN
                && let Some((texels, [pad, next @ ..])) = after.split_at_checked(usize::from(*length))
                && row < MAX_DIMENSION
                && patch.posts.len() < MAX_POSTS
            {
                // In a tall patch, an offset that is not past the previous post's is relative to it.
                let delta = i16::from(*delta);
                row = if delta <= row && height > END_OF_COLUMN.into() { row + delta } else { delta };
                patch.push_post(row as u16, texels, *pad);
                rest = next;
            }
            patch.end_column();
        }
        patch.pad_texels()
    }

    /// Converts the opaque runs of each column of `image` to posts.
    pub(super) fn from_png(image: &PngImage) -> Self {
        let [left, top] = image.offsets.map(i32::from);
        let mut patch = Self { left, top, ..Self::with_height(image.height as i32) };
        let mut column = Vec::with_capacity(image.height);
        for x in 0..image.width {
            column.clear();
            column.extend(image.texels.iter().skip(x).step_by(image.width));
            patch.push_opaque_runs(&column, usize::MAX);
            patch.end_column();
        }
        patch.pad_texels()
    }

    /// Creates a patch with no columns.
    pub(super) fn with_height(height: i32) -> Self {
        Self { width: 0, height, left: 0, top: 0, columns: vec![0], posts: Vec::new(), texels: Vec::new() }
    }

    pub(super) fn push_post(&mut self, top: u16, texels: &[u8], pad: u8) {
        self.posts.push(Post { top, length: texels.len() as u16, start: self.texels.len() as u32 });
        self.texels.extend_from_slice(texels);
        self.texels.push(pad);
    }

    /// Adds posts of at most `max_length` texels for the opaque parts of `column`. Each post's last texel is
    /// repeated as its pad byte.
    pub(super) fn push_opaque_runs(&mut self, column: &[Option<u8>], max_length: usize) {
        let mut top = 0;
        for run in column.chunk_by(|a, b| a.is_some() == b.is_some()).flat_map(|run| run.chunks(max_length)) {
            if let Some(&Some(pad)) = run.last() {
                let start = self.texels.len() as u32;
                self.posts.push(Post { top: top as u16, length: run.len() as u16, start });
                self.texels.extend(run.iter().flatten().chain([&pad]));
            }
            top += run.len();
        }
    }

    pub(super) fn end_column(&mut self) {
        self.columns.push(self.posts.len() as u32);
        self.width += 1;
    }

    pub(super) fn pad_texels(mut self) -> Self {
        self.texels.extend_from_slice(&[0; COLUMN_TEXEL_COUNT]);
        self
    }

    #[cold]
    pub(super) fn into_local_palette(mut self, colormaps: &ColormapSet) -> Box<LocalPaletteImage<Self>> {
        let mut palette_builder = LocalPaletteBuilder::new();
        palette_builder.remap_texels(&mut self.texels);
        self.split_long_posts();
        let heap_size = self.heap_size();
        palette_builder.build_image(self, heap_size, colormaps)
    }

    /// Splits each post that is longer than the [`COLUMN_TEXEL_COUNT`] texels that the column kernel can index.
    fn split_long_posts(&mut self) {
        let is_long = |post: &Post| usize::from(post.length) > COLUMN_TEXEL_COUNT;
        if !self.posts.iter().any(is_long) {
            return;
        }
        let (mut posts, mut columns) = (Vec::new(), vec![0]);
        for x in 0..self.width {
            for post in self.get_posts(x) {
                let part_length = if is_long(post) { SPLIT_POST_LENGTH } else { COLUMN_TEXEL_COUNT as u16 };
                posts.extend((0..post.length).step_by(part_length.into()).map(|offset| Post {
                    top: post.top + offset,
                    length: part_length.min(post.length - offset),
                    start: post.start + u32::from(offset),
                }));
            }
            columns.push(posts.len() as u32);
        }
        (self.posts, self.columns) = (posts, columns);
    }

    /// Returns the heap memory used, in bytes.
    pub(super) fn heap_size(&self) -> usize {
        size_of_val(&*self.columns) + size_of_val(&*self.posts) + self.texels.capacity()
    }

    /// Returns the posts of column `x`, or none if `x` is out of bounds.
    #[inline]
    pub fn get_posts(&self, x: i32) -> &[Post] {
        match self.columns.get(x as usize..) {
            Some(&[start, end, ..]) => &self.posts[start as usize..end as usize],
            _ => &[],
        }
    }

    /// Returns the texels of `post`, which must belong to this patch.
    #[inline]
    pub fn get_texels(&self, post: Post) -> &[u8] {
        &self.texels[post.start as usize..][..post.length.into()]
    }

    /// Returns the byte that follows the texels of `post`.
    pub(super) fn get_pad_byte(&self, post: Post) -> u8 {
        self.texels[post.start as usize + usize::from(post.length)]
    }

    /// Returns the texels of `post`, its pad byte and the bytes after it, as the column kernel reads them.
    #[inline]
    pub fn padded_texels(&self, post: Post) -> &[u8; COLUMN_TEXEL_COUNT] {
        self.texels[post.start as usize..].first_chunk().unwrap_or(&[0; COLUMN_TEXEL_COUNT])
    }
}
