//! Local palettes: per-image color lists, which make lighting a lookup in a short table.
//!
//! A vector shuffle looks up 16 entries at a time. A colormap has 256 entries, but most images use only 32 to
//! 48 colors, so their texels are renumbered to index just those.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Colormap, ColormapSet};

/// Number of entries that the widest shuffle reads at a time.
const BLOCK_SIZE: usize = 64;

/// [`BLOCK_SIZE`] consecutive entries of a [`LitPalette`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct PaletteBlock(pub [u8; BLOCK_SIZE]);

/// An image's local palette after one colormap has been applied to it.
#[derive(Clone, Copy)]
pub struct LitPalette<'a> {
    pub blocks: &'a [PaletteBlock],
    pub color_count: usize,
}

/// An image whose texels are indices into its local palette, the list of colors that it uses.
pub struct LocalPaletteImage<T> {
    pub image: T,
    /// The heap memory that `image` owns, in bytes.
    image_heap_size: usize,
    /// The `PLAYPAL` index of each local palette entry.
    colors: Vec<u8>,
    /// The local palette after each colormap in turn.
    lit_blocks: Vec<PaletteBlock>,
}

/// Builds a local palette, adding colors in order of first use.
pub(super) struct LocalPaletteBuilder {
    local_indices: [u8; 256],
    colors: Vec<u8>,
}

impl LocalPaletteBuilder {
    pub fn new() -> Self {
        Self { local_indices: [0; 256], colors: Vec::new() }
    }

    /// Replaces each `PLAYPAL` index in `texels` with its local palette index.
    pub fn remap_texels(&mut self, texels: &mut [u8]) {
        for texel in texels {
            let local_index = &mut self.local_indices[usize::from(*texel)];
            if self.colors.get(usize::from(*local_index)) != Some(texel) {
                *local_index = self.colors.len() as u8;
                self.colors.push(*texel);
            }
            *texel = *local_index;
        }
    }

    pub fn build_image<T>(
        self,
        source: T,
        image_heap_size: usize,
        colormaps: &ColormapSet,
    ) -> Box<LocalPaletteImage<T>> {
        let mut image = Box::new(LocalPaletteImage {
            image: source,
            image_heap_size,
            colors: self.colors,
            lit_blocks: Vec::new(),
        });
        let mut lit_blocks = Vec::with_capacity(colormaps.len() * image.colors.len().div_ceil(BLOCK_SIZE));
        colormaps.iter().for_each(|colormap| lit_blocks.extend(image.apply_colormap(colormap)));
        image.lit_blocks = lit_blocks;
        image
    }
}

impl<T> LocalPaletteImage<T> {
    /// The heap memory that the image and its palettes use, in bytes.
    pub fn heap_size(&self) -> usize {
        self.image_heap_size + self.colors.capacity() + size_of_val(&*self.lit_blocks)
    }

    /// Returns a function from a colormap index to the lit local palette.
    #[inline]
    pub fn lit_palettes<'a>(&'a self) -> impl Fn(u8) -> LitPalette<'a> + Copy {
        let (lit_blocks, color_count, block_count) =
            (&self.lit_blocks[..], self.colors.len(), self.colors.len().div_ceil(BLOCK_SIZE));
        move |colormap_index| LitPalette {
            blocks: &lit_blocks[usize::from(colormap_index) * block_count..][..block_count],
            color_count,
        }
    }

    /// Applies `colormap` to the local palette.
    pub fn apply_colormap(&self, colormap: &Colormap) -> impl Iterator<Item = PaletteBlock> {
        self.colors.chunks(BLOCK_SIZE).map(|colors| {
            let mut block = PaletteBlock([0; BLOCK_SIZE]);
            block
                .0
                .iter_mut()
                .zip(colors)
                .for_each(|(entry, &color)| *entry = colormap.0[usize::from(color)]);
            block
        })
    }
}
