//! Flats: the square images on floors and ceilings.

use alloc::boxed::Box;
use alloc::vec::Vec;

use once_cell::race::OnceBox;

use super::image_table::ImageTable;
use super::local_palette::LocalPaletteBuilder;
use super::png_image::{PngImage, is_png};
use super::{Art, ColormapSet, LocalPaletteImage, get_checkerboard_color};
use crate::math::index_type;
use crate::wad::{LumpId, LumpName, Wad, Warnings};

pub(super) const SKY: LumpName = LumpName::new("F_SKY1");

index_type! {
    /// The index of a flat in the loaded files.
    pub FlatId
}

/// A flat's 64×64 texels in row-major order.
#[repr(align(64))]
pub struct Flat(pub [u8; Flat::AREA]);

impl Flat {
    pub const SIDE: usize = 64;
    pub const AREA: usize = Self::SIDE * Self::SIDE;

    /// Resamples `image` to 64×64. Transparent texels become palette index 0.
    fn from_png(image: &PngImage) -> Self {
        Self(core::array::from_fn(|index| {
            let (x, y) = (
                index % Self::SIDE * image.width / Self::SIDE,
                index / Self::SIDE * image.height / Self::SIDE,
            );
            image.texels[y * image.width + x].unwrap_or(0)
        }))
    }
}

#[derive(Default)]
pub(super) struct FlatSource {
    pub lump: Option<LumpId>,
    image: OnceBox<Flat>,
}

impl FlatSource {
    pub fn get_image(&self, art: &Art) -> &Flat {
        self.image.get_or_init(|| Box::new(self.decode_texels(art)))
    }

    fn decode_texels(&self, art: &Art) -> Flat {
        let mut bytes = self.lump.map_or(&[][..], |lump| art.wad.get_bytes(lump));
        if is_png(bytes) {
            match PngImage::decode(bytes, art.color_tables.base_palette()) {
                Some(image) => return Flat::from_png(&image),
                None => bytes = &[],
            }
        }
        let get_texel = |index: usize| {
            bytes
                .get(index)
                .copied()
                .unwrap_or(get_checkerboard_color(index % Flat::SIDE, index / Flat::SIDE))
        };
        Flat(bytes.first_chunk().copied().unwrap_or_else(|| core::array::from_fn(get_texel)))
    }

    #[cold]
    pub fn build_local_palette_image(
        &self,
        art: &Art,
        is_transposed: bool,
        colormaps: &ColormapSet,
    ) -> Box<LocalPaletteImage<Flat>> {
        let (mut flat, mut palette_builder) = (self.decode_texels(art), LocalPaletteBuilder::new());
        if is_transposed {
            flat = Flat(core::array::from_fn(|index| {
                flat.0[index % Flat::SIDE * Flat::SIDE + index / Flat::SIDE]
            }));
        }
        palette_builder.remap_texels(&mut flat.0);
        palette_builder.build_image(flat, Flat::AREA, colormaps)
    }
}

#[doc(alias = "R_InitFlats")]
pub(super) fn read_flats(wad: &Wad, warnings: &mut Warnings) -> ImageTable<FlatId, FlatSource> {
    let mut flats = Vec::with_capacity(wad.flats().len() + 1);
    for &lump in wad.flats() {
        let name = wad.get_name(lump);
        if wad.get_bytes(lump).len() < Flat::AREA && name != SKY && !is_png(wad.get_bytes(lump)) {
            warnings.add_lump_warning(
                wad,
                lump,
                format_args!(
                    "the flat has {} of 4096 bytes; the rest is drawn as a checkerboard",
                    wad.get_bytes(lump).len()
                ),
            );
        }
        flats.push((name, FlatSource { lump: Some(lump), ..FlatSource::default() }));
    }
    // The sky flat is never drawn, so it needs no lump.
    if flats.iter().all(|&(name, _)| name != SKY) {
        flats.push((SKY, FlatSource::default()));
    }
    ImageTable::new(flats, FlatSource::default())
}
