//! Graphics data: textures, flats, sprites, interface patches, palettes and colormaps.
//!
//! Only the directories are read at load time. Each image is decoded the first time that any game draws it.

mod animation;
mod color_tables;
mod colormap_set;
mod decode_budget;
mod flat;
mod image_cache;
mod image_table;
mod local_palette;
mod patch;
mod png_image;
mod sprite;
mod switch;
mod texture;
mod translucency;

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use once_cell::race::OnceBox;

pub use self::color_tables::{ColorTables, Colormap, GAMMA_LEVELS, Palette};
use self::colormap_set::ColormapSets;
pub use self::colormap_set::{ColormapSet, ColormapSetId};
use self::decode_budget::DecodeBudget;
pub use self::flat::{Flat, FlatId};
use self::image_cache::SharedCache;
pub use self::image_cache::{ImageSource, ImageVariant, OverflowCache};
pub use self::image_table::AnimationClock;
use self::image_table::ImageTable;
pub use self::local_palette::{LitPalette, LocalPaletteImage, PaletteBlock};
pub use self::patch::{PatchImage, Post};
use self::png_image::{PngImage, is_png};
pub use self::sprite::SpriteFrame;
pub use self::texture::{COLUMN_TEXEL_COUNT, TextureId, WallImage};
use self::translucency::TranslucencyTables;
pub use self::translucency::{Translucency, TranslucencyTable};
use crate::math::{Fixed, IndexVec};
use crate::rules::Rules;
use crate::wad::{Edition, LoadError, LumpId, LumpName, Wad, Warnings};

/// Maximum width and height of an image, in texels.
const MAX_DIMENSION: i16 = 4096;
/// Capacity in bytes of the cache of interface patches. Textures and sprites do not count toward it. It holds
/// 16 patches of the maximum size, and further ones are empty.
const MAX_INTERFACE_BYTES: usize = 256 << 20;
/// Maximum work spent on checking the pixel data of PNG lumps at load time, counted as pixels plus lump bytes.
const MAX_VALIDATED_PNG_SIZE: usize = 128 << 20;

/// The graphics of a set of WADs, shared by every game that uses them.
pub struct Art {
    wad: Arc<Wad>,
    pub color_tables: ColorTables,
    colormap_sets: ColormapSets,
    translucency_tables: TranslucencyTables,
    textures: ImageTable<TextureId, texture::Texture>,
    flats: ImageTable<FlatId, flat::FlatSource>,
    sky_flat: FlatId,
    sprites: sprite::SpriteTable,
    switches: Vec<TextureId>,
    interface_patches: IndexVec<LumpId, OnceBox<PatchImage>>,
    interface_budget: DecodeBudget,
    shared_cache: SharedCache,
}

impl Art {
    /// Reads the texture, flat and sprite directories, and the color tables.
    ///
    /// # Errors
    ///
    /// If `PLAYPAL`, `COLORMAP`, `PNAMES` or `TEXTURE1` is missing, a color table is truncated, or a texture
    /// list exceeds a limit.
    #[doc(alias = "R_InitData")]
    pub fn new(
        wad: Arc<Wad>,
        edition: Edition,
        rules: &Rules,
        warnings: &mut Warnings,
    ) -> Result<Self, LoadError> {
        validate_png_lumps(&wad, warnings);
        let mut textures = texture::read_textures(&wad, warnings)?;
        let mut flats = flat::read_flats(&wad, warnings);
        animation::register_animations(&wad, rules, &mut textures, &mut flats, warnings);
        let colormap_sets = ColormapSets::new(&wad, warnings);
        Ok(Self {
            color_tables: ColorTables::from_wad(&wad, warnings)?,
            sky_flat: flats.find_by_name(flat::SKY).unwrap_or_default(),
            sprites: sprite::SpriteTable::new(&wad, rules.sprite_names(), warnings),
            switches: switch::build_switch_list(&wad, edition, rules, &textures, warnings),
            interface_patches: wad.lump_ids().map(|_| OnceBox::new()).collect(),
            interface_budget: DecodeBudget::new(MAX_INTERFACE_BYTES),
            shared_cache: SharedCache::new(colormap_sets.set_count()),
            translucency_tables: TranslucencyTables::new(&wad, warnings),
            colormap_sets,
            textures,
            flats,
            wad,
        })
    }

    /// Returns the first texture called `name`. A name that starts with `-` is [`TextureId::NONE`].
    #[doc(alias = "R_CheckTextureNumForName")]
    pub fn find_texture(&self, name: LumpName) -> Option<TextureId> {
        if name.to_padded_bytes()[0] == b'-' {
            Some(TextureId::NONE)
        } else {
            self.textures.find_by_name(name)
        }
    }

    /// Like [`Self::find_texture`], but a name that starts with `-` is not found.
    pub fn find_texture_image(&self, name: LumpName) -> Option<TextureId> {
        self.textures.find_by_name(name)
    }

    /// Composes texture `id` at its declared size, as a map editor shows it. The result is not cached.
    pub fn compose_whole_texture(&self, id: TextureId) -> PatchImage {
        self.textures.get(id).compose_whole(self)
    }

    /// Returns the flat called `name`.
    #[doc(alias = "R_FlatNumForName")]
    pub fn find_flat(&self, name: LumpName) -> Option<FlatId> {
        self.flats.find_by_name(name)
    }

    /// Returns the name by which [`Self::find_flat`] finds `id`.
    pub fn get_flat_name(&self, id: FlatId) -> LumpName {
        self.flats.get_name(id)
    }

    /// Returns the colormap set called `name`: `COLORMAP`, `WATERMAP`, or a lump between `C_START` and `C_END`.
    #[doc(alias = "R_ColormapNumForName")]
    pub fn find_colormap_set(&self, name: LumpName) -> Option<ColormapSetId> {
        self.colormap_sets.find_by_name(name)
    }

    #[inline]
    fn get_colormap_set(&self, id: ColormapSetId) -> &ColormapSet {
        self.colormap_sets.get_set(id, &self.wad, &self.color_tables)
    }

    /// Returns the translucency table called `name`: `TRANMAP`, or any lump of 65,536 bytes.
    pub fn find_translucency(&self, name: LumpName) -> Option<Translucency> {
        TranslucencyTables::find_by_name(&self.wad, name)
    }

    /// Returns table `id`. Without a `TRANMAP` lump, the default table is computed on first use.
    pub fn get_translucency_table(&self, id: Translucency) -> &TranslucencyTable {
        self.translucency_tables.get_table(id, &self.wad, self.color_tables.base_palette())
    }

    /// The checkerboard texture that replaces a missing one.
    pub fn placeholder_texture(&self) -> TextureId {
        self.textures.placeholder_id()
    }

    /// The checkerboard flat that replaces a missing one.
    pub fn placeholder_flat(&self) -> FlatId {
        self.flats.placeholder_id()
    }

    /// The flat that marks a floor or ceiling as sky.
    #[inline]
    pub fn sky_flat(&self) -> FlatId {
        self.sky_flat
    }

    #[inline]
    pub fn get_texture_height(&self, id: TextureId) -> Fixed {
        Fixed::from_int(self.textures.get(id).height.into())
    }

    /// Returns the index of `id` in the switch list. If a sidedef has several switch textures, the one with
    /// the lowest index is toggled.
    pub fn find_switch_index(&self, id: TextureId) -> Option<usize> {
        self.switches.iter().position(|&switch| switch == id)
    }

    /// Returns the texture for the opposite state of switch `id`.
    pub fn find_opposite_switch(&self, id: TextureId) -> Option<TextureId> {
        self.find_switch_index(id).map(|rank| self.switches[rank ^ 1])
    }

    /// Returns the current animation frame of texture `id`.
    #[inline]
    pub fn animated_texture(&self, id: TextureId, clock: AnimationClock) -> TextureId {
        self.textures.get_animation_frame(id, clock)
    }

    /// Returns the current animation frame of flat `id`.
    #[inline]
    pub fn animated_flat(&self, id: FlatId, clock: AnimationClock) -> FlatId {
        self.flats.get_animation_frame(id, clock)
    }

    /// Returns flat `id` as `PLAYPAL` indices.
    pub fn get_flat(&self, id: FlatId) -> &Flat {
        self.flats.get(id).get_image(self)
    }

    /// Returns the patch in `lump`, for the interface. It is empty if the lump is invalid.
    #[inline]
    pub fn get_interface_patch(&self, lump: LumpId) -> &PatchImage {
        self.interface_patches[lump].get_or_init(|| Box::new(self.decode_interface_patch(lump)))
    }

    #[cold]
    fn decode_interface_patch(&self, lump: LumpId) -> PatchImage {
        let patch = if self.interface_budget.is_exhausted() {
            PatchImage::default()
        } else {
            self.decode_patch(lump)
        };
        self.interface_budget.add_bytes(patch.heap_size());
        patch
    }

    /// Decodes the patch in `lump`. If that is a PNG that cannot be decoded, it decodes the latest earlier lump
    /// of that name in DOOM's format instead, which is usually the IWAD's.
    #[cold]
    pub fn decode_patch(&self, lump: LumpId) -> PatchImage {
        if !is_png(self.wad.get_bytes(lump)) {
            return PatchImage::decode(self.wad.get_bytes(lump));
        }
        if let Some(image) = PngImage::decode(self.wad.get_bytes(lump), self.color_tables.base_palette()) {
            return PatchImage::from_png(&image);
        }
        let earlier_lumps =
            self.wad.find_all_lumps(self.wad.get_name(lump)).rev().filter(|&other| other < lump);
        let fallback = earlier_lumps.map(|other| self.wad.get_bytes(other)).find(|bytes| !is_png(bytes));
        PatchImage::decode(fallback.unwrap_or_default())
    }

    /// Returns a frame of a sprite, if the WADs have it. `frame` is 0 for the letter `A`.
    #[inline]
    pub fn get_sprite_frame(&self, sprite: usize, frame: usize) -> Option<&SpriteFrame> {
        self.sprites.get_frame(sprite, frame)
    }
}

/// Why a lump cannot be decoded as an image.
#[derive(Debug, thiserror::Error)]
enum ImageError {
    #[error("it is over the limit of {MAX_DIMENSION} texels a side ({width}x{height})")]
    TooLarge { width: u32, height: u32 },
    #[error("it is truncated or is not a patch: its header says {width}x{height}, in {length} bytes")]
    InvalidPatch { width: i16, height: i16, length: usize },
    #[cfg(feature = "std")]
    #[error("it is a PNG that cannot be decoded: {0}")]
    InvalidPng(alloc::string::String),
    #[cfg(not(feature = "std"))]
    #[error("it is a PNG, and this build has no PNG decoder")]
    PngUnsupported,
}

fn validate_dimensions(width: u32, height: u32) -> Result<(), ImageError> {
    if width.max(height) > MAX_DIMENSION as u32 {
        Err(ImageError::TooLarge { width, height })
    } else {
        Ok(())
    }
}

/// Adds a warning for each PNG lump of a PWAD that cannot be decoded, unless it is overridden or is in an
/// ignored namespace.
fn validate_png_lumps(wad: &Wad, warnings: &mut Warnings) {
    let is_last_of_name = |lump| wad.find_all_lumps(wad.get_name(lump)).next_back() == Some(lump);
    let mut validated_size = 0;
    for lump in wad
        .lump_ids()
        .filter(|&lump| wad.file_index(lump) > 0 && is_png(wad.get_bytes(lump)) && is_last_of_name(lump))
    {
        let bytes = wad.get_bytes(lump);
        let result = PngImage::validate_header(bytes).and_then(|pixel_count| {
            if validated_size > MAX_VALIDATED_PNG_SIZE {
                return Ok(());
            }
            validated_size += pixel_count + bytes.len();
            if validated_size > MAX_VALIDATED_PNG_SIZE {
                let message = format_args!(
                    "the PNG lumps are over {} MiB; the pixel data of later ones is not checked",
                    MAX_VALIDATED_PNG_SIZE >> 20
                );
                warnings.add_lump_warning(wad, lump, message);
            }
            PngImage::validate_pixels(bytes)
        });
        if let Err(cause) = result {
            warnings.add_lump_warning(wad, lump, format_args!("{cause}; the lump is ignored"));
        }
    }
}

/// Reads a little-endian `i16` at `offset`. Returns 0 if that is out of bounds.
fn read_i16(bytes: &[u8], offset: usize) -> i16 {
    bytes.get(offset..).and_then(<[u8]>::first_chunk).map_or(0, |&pair| i16::from_le_bytes(pair))
}

/// Reads a little-endian `u32` at `offset`. Returns `None` if that is out of bounds.
fn read_u32(bytes: &[u8], offset: usize) -> Option<usize> {
    bytes.get(offset..)?.first_chunk().map(|&word| u32::from_le_bytes(word) as usize)
}

/// Returns the palette index at (`x`, `y`) of the gray checkerboard that replaces missing graphics.
fn get_checkerboard_color(x: usize, y: usize) -> u8 {
    if (x ^ y) & 8 == 0 { 96 } else { 104 }
}
