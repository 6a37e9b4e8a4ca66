//! Wall textures, which are composed from patches.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Display;

use super::image_table::ImageTable;
use super::local_palette::LocalPaletteBuilder;
use super::png_image::{PngImage, is_png};
use super::{
    Art, ColormapSet, LocalPaletteImage, MAX_DIMENSION, PatchImage, Post, get_checkerboard_color, read_i16,
    read_u32,
};
use crate::math::index_type;
use crate::wad::{LoadError, LoadErrorKind, LumpId, LumpName, Wad, Warnings};

/// Number of texels that the column kernel can index. In the original, every texture repeats after this
/// many rows.
pub const COLUMN_TEXEL_COUNT: usize = 128;
/// Maximum number of textures in one list.
const MAX_TEXTURES: usize = 1 << 15;
/// Maximum number of patch records in one list. Textures may share records, so the lump's size is no limit.
const MAX_PATCH_RECORDS: usize = 1 << 23;
/// Maximum number of bytes decoded from the patches of one texture. Patches past it are ignored. It is 16
/// times the area of the largest texture.
const MAX_COMPOSED_BYTES: usize = 256 << 20;
const HEADER_SIZE: usize = 22;
const PATCH_RECORD_SIZE: usize = 10;

index_type! {
    /// The index of a texture in the loaded files.
    pub TextureId
}

impl TextureId {
    /// No texture. The first texture in the list has this index too, and so is never drawn.
    pub const NONE: Self = Self(0);
}

/// [`COLUMN_TEXEL_COUNT`] consecutive rows of one column.
#[repr(align(64))]
struct ColumnBlock([u8; COLUMN_TEXEL_COUNT]);

/// A texture with no transparency.
pub struct WallImage {
    /// The blocks of each column in turn, from top to bottom.
    blocks: Box<[ColumnBlock]>,
    width: usize,
    /// Number of rows after which the texture repeats.
    pub height: usize,
    /// Whether `width` is a power of two and `height` is [`COLUMN_TEXEL_COUNT`], so that a bit mask wraps both.
    pub is_regular: bool,
}

impl WallImage {
    /// Returns a function from `x`, which wraps at the width, to that column. The image must be regular.
    #[inline]
    #[doc(alias = "R_GetColumn")]
    pub fn column_lookup<'a>(&'a self) -> impl Fn(i32) -> &'a [u8; COLUMN_TEXEL_COUNT] {
        let columns = &*self.blocks;
        move |x| &columns[x as usize & (columns.len() - 1)].0
    }

    /// Returns block `block_index` of column `x`, which wraps at the width.
    #[inline]
    pub fn get_block(&self, x: i32, block_index: usize) -> &[u8; COLUMN_TEXEL_COUNT] {
        let column = x.rem_euclid(self.width as i32) as usize;
        &self.blocks[column * self.height.div_ceil(COLUMN_TEXEL_COUNT) + block_index].0
    }
}

/// A patch's lump and its position in a texture.
#[doc(alias = "texpatch_t")]
struct TexturePatch {
    lump: LumpId,
    x: i16,
    y: i16,
}

/// A decoded patch and its position in a texture.
struct Layer {
    patch: PatchImage,
    x: i32,
    y: i32,
}

/// Returns the layers that cover texture column `x`, each with its posts in that column.
fn find_layers(layers: &[Layer], x: i32) -> impl Iterator<Item = (&Layer, &[Post])> {
    let covering = layers.iter().filter(move |layer| (0..layer.patch.width).contains(&(x - layer.x)));
    covering.map(move |layer| (layer, layer.patch.get_posts(x - layer.x)))
}

#[doc(alias = "texture_t")]
pub(super) struct Texture {
    width: i16,
    pub height: i16,
    patches: Vec<TexturePatch>,
}

impl Texture {
    fn new(width: i16, height: i16, patches: Vec<TexturePatch>) -> Self {
        Self { width, height, patches }
    }

    /// Returns the number of columns after which the texture repeats. Unless `tiles_whole`, it is the width
    /// rounded down to a power of two, as in the original.
    fn get_repeat_width(&self, tiles_whole: bool) -> i32 {
        let width = i32::from(self.width.clamp(1, MAX_DIMENSION));
        if tiles_whole { width } else { 1 << width.ilog2() }
    }

    /// Decodes the patches, up to [`MAX_COMPOSED_BYTES`]. Columns outside `0..width` are skipped if the format
    /// allows it.
    fn decode_layers(&self, art: &Art, width: i32) -> Vec<Layer> {
        let (mut layers, mut decoded_bytes) = (Vec::with_capacity(self.patches.len()), 0);
        for &TexturePatch { lump, x, y } in &self.patches {
            let (bytes, x, y) = (art.wad.get_bytes(lump), i32::from(x), i32::from(y));
            let layer = if is_png(bytes) {
                // Invalid pixel data gives an empty patch, but takes as long to read.
                decoded_bytes += PngImage::validate_header(bytes).unwrap_or(0);
                Layer { patch: art.decode_patch(lump), x, y }
            } else {
                Layer { patch: PatchImage::decode_columns(bytes, (-x).max(0)..width - x), x: x.max(0), y }
            };
            decoded_bytes += layer.patch.heap_size();
            layers.push(layer);
            if decoded_bytes >= MAX_COMPOSED_BYTES {
                break;
            }
        }
        layers
    }

    /// Composes the texture for a wall that hides what is behind it. With `tiles_whole` it repeats at its own
    /// width and height.
    #[cold]
    #[doc(alias = "R_GenerateComposite")]
    pub fn compose_opaque(
        &self,
        art: &Art,
        tiles_whole: bool,
        colormaps: &ColormapSet,
    ) -> Box<LocalPaletteImage<WallImage>> {
        let width = self.get_repeat_width(tiles_whole);
        let (layers, height) = (self.decode_layers(art, width), self.height.clamp(1, MAX_DIMENSION) as usize);
        let row_count = height.next_multiple_of(COLUMN_TEXEL_COUNT);
        let (mut texels, mut is_covered) = (vec![0; row_count], vec![false; row_count]);
        let mut blocks = Vec::with_capacity(width as usize * row_count / COLUMN_TEXEL_COUNT);
        let mut palette_builder = LocalPaletteBuilder::new();
        for x in 0..width {
            is_covered.fill(false);
            let has_one_patch = find_layers(&layers, x).count() == 1;
            for (layer, posts) in find_layers(&layers, x) {
                // The original reads a column with one patch directly from its first post. That ignores the
                // patch's offset, the post's offset and the texture's height.
                let (y, end_row) = match posts.first().filter(|_| has_one_patch) {
                    Some(_) if tiles_whole || height > COLUMN_TEXEL_COUNT => (0, height),
                    Some(first) => (-i32::from(first.top), row_count),
                    None => (layer.y, height),
                };
                for &post in posts {
                    // As in the original, a post that starts above the texture is shortened at its end.
                    let top = y + i32::from(post.top);
                    let end = (top + i32::from(post.length)).clamp(0, end_row as i32) as usize;
                    let top = top.max(0) as usize;
                    if top < end {
                        texels[top..end].copy_from_slice(&layer.patch.get_texels(post)[..end - top]);
                        is_covered[top..end].fill(true);
                    }
                }
            }
            fill_uncovered_texels(&mut texels, &is_covered, x as usize, height);
            palette_builder.remap_texels(&mut texels);
            blocks.extend(texels.as_chunks().0.iter().copied().map(ColumnBlock));
        }
        // A short texture fills its block with as many whole copies as fit.
        let height = if tiles_whole {
            height * (COLUMN_TEXEL_COUNT / height).max(1)
        } else {
            height.max(COLUMN_TEXEL_COUNT)
        };
        let (heap_size, width) = (size_of_val(&*blocks), width as usize);
        let is_regular = width.is_power_of_two() && height == COLUMN_TEXEL_COUNT;
        palette_builder.build_image(
            WallImage { blocks: blocks.into(), width, height, is_regular },
            heap_size,
            colormaps,
        )
    }

    /// Composes the texture with its transparency, for the middle of a two-sided linedef. With `tiles_whole`
    /// it has its own width, and posts end at its height.
    #[cold]
    pub fn compose_masked(
        &self,
        art: &Art,
        tiles_whole: bool,
        colormaps: &ColormapSet,
    ) -> Box<LocalPaletteImage<PatchImage>> {
        let width = self.get_repeat_width(tiles_whole);
        let (layers, mut composite) =
            (self.decode_layers(art, width), PatchImage::with_height(self.height.into()));
        let mut column = vec![None; self.height.clamp(0, MAX_DIMENSION) as usize];
        for x in 0..width {
            let mut covering = find_layers(&layers, x);
            if let (Some((Layer { patch, .. }, posts)), None) = (covering.next(), covering.next()) {
                for &post in posts {
                    let (texels, row_count) =
                        (patch.get_texels(post), column.len().saturating_sub(post.top.into()));
                    match texels.get(row_count).filter(|_| tiles_whole) {
                        Some(&pad) => composite.push_post(post.top, &texels[..row_count], pad),
                        None => composite.push_post(post.top, texels, patch.get_pad_byte(post)),
                    }
                }
            } else {
                // The original cannot draw a masked column with several patches. This draws their union.
                merge_layers(&layers, x, &mut column);
                composite.push_opaque_runs(&column, COLUMN_TEXEL_COUNT);
            }
            composite.end_column();
        }
        composite.pad_texels().into_local_palette(colormaps)
    }

    /// Composes the texture at its declared size, with every patch at its declared position.
    #[cold]
    pub fn compose_whole(&self, art: &Art) -> PatchImage {
        let [width, height] = [self.width, self.height].map(|size| size.clamp(0, MAX_DIMENSION).into());
        let (layers, mut composite) = (self.decode_layers(art, width), PatchImage::with_height(height));
        let mut column = vec![None; height as usize];
        for x in 0..width {
            merge_layers(&layers, x, &mut column);
            composite.push_opaque_runs(&column, usize::MAX);
            composite.end_column();
        }
        composite.pad_texels()
    }
}

/// Replaces `column` with the union of `layers` in texture column `x`. Later layers cover earlier ones.
fn merge_layers(layers: &[Layer], x: i32, column: &mut [Option<u8>]) {
    column.fill(None);
    for (layer, posts) in find_layers(layers, x) {
        for &post in posts {
            for (y, &texel) in (layer.y + i32::from(post.top)..).zip(layer.patch.get_texels(post)) {
                column.get_mut(y as usize).into_iter().for_each(|entry| *entry = Some(texel));
            }
        }
    }
}

/// Fills the texels of column `x` that no patch covers, where the original shows unrelated memory. Rows past
/// `height` repeat the texture, a hole repeats the texel above it, and an empty column is a checkerboard.
fn fill_uncovered_texels(texels: &mut [u8], is_covered: &[bool], x: usize, height: usize) {
    let first_covered_row = is_covered.iter().position(|&is_covered| is_covered);
    for y in (0..texels.len()).filter(|&y| !is_covered[y]) {
        texels[y] = match (first_covered_row, y) {
            (None, _) => get_checkerboard_color(x, y),
            (Some(row), 0) => texels[row],
            _ => texels[y - if y >= height { height } else { 1 }],
        };
    }
}

/// Reads `PNAMES`, `TEXTURE1` and `TEXTURE2`.
#[doc(alias = "R_InitTextures")]
pub(super) fn read_textures(
    wad: &Wad,
    warnings: &mut Warnings,
) -> Result<ImageTable<TextureId, Texture>, LoadError> {
    let names = wad.get_bytes(wad.require_lump("PNAMES".into())?);
    let names = names.get(4..).unwrap_or(&[]).as_chunks::<8>().0.iter().take(1 << 16);
    let patches: Vec<_> =
        names.map(|name| LumpName::from_bytes(name)).map(|name| (name, wad.find_lump(name))).collect();
    let mut textures = Vec::new();
    for list in
        [Some(wad.require_lump("TEXTURE1".into())?), wad.find_lump("TEXTURE2".into())].into_iter().flatten()
    {
        let bytes = wad.get_bytes(list);
        let count = read_u32(bytes, 0).unwrap_or(0).min(bytes.len() / 4);
        LoadErrorKind::check_limit(count, MAX_TEXTURES, "textures in a list")
            .map_err(|fault| wad.build_error(list, fault))?;
        let (mut record_count, mut is_validated) = (0, vec![false; patches.len()]);
        for index in 1..=count {
            let record =
                read_u32(bytes, 4 * index).and_then(|at| bytes.get(at..)?.split_at_checked(HEADER_SIZE));
            let Some((header, rest)) = record else {
                warnings.add_lump_warning(
                    wad,
                    list,
                    format_args!("some texture offsets are past its end; those textures are ignored"),
                );
                continue;
            };
            let name = LumpName::from_bytes(header);
            let records = rest.chunks_exact(PATCH_RECORD_SIZE).take(read_i16(header, 20).max(0) as usize);
            record_count += records.len();
            LoadErrorKind::check_limit(record_count, MAX_PATCH_RECORDS, "patches in a texture list")
                .map_err(|fault| wad.build_error(list, fault))?;
            let read_patch = |record: &[u8]| {
                let patch_index = usize::from(read_i16(record, 4) as u16);
                let (name, lump) = patches.get(patch_index).copied().unwrap_or((LumpName::new("?"), None));
                if !core::mem::replace(is_validated.get_mut(patch_index).unwrap_or(&mut false), true) {
                    validate_patch(wad, list, name, lump, warnings);
                }
                Some(TexturePatch { lump: lump?, x: read_i16(record, 0), y: read_i16(record, 2) })
            };
            let patches = records.filter_map(read_patch).collect();
            textures.push((name, Texture::new(read_i16(header, 12), read_i16(header, 14), patches)));
        }
    }
    Ok(ImageTable::new(textures, Texture::new(64, COLUMN_TEXEL_COUNT as i16, Vec::new())))
}

/// Adds a warning about `list` if the patch called `name` is missing or invalid.
fn validate_patch(wad: &Wad, list: LumpId, name: LumpName, lump: Option<LumpId>, warnings: &mut Warnings) {
    let mut warn = |cause: &dyn Display| {
        warnings.add_lump_warning(
            wad,
            list,
            format_args!("textures are drawn without patch {name}: {cause}"),
        );
    };
    match lump {
        None => warn(&"it is missing"),
        // The IWAD's patches are not read at startup, and PNG lumps are validated separately.
        Some(lump) if wad.file_index(lump) == 0 || is_png(wad.get_bytes(lump)) => {}
        Some(lump) => PatchImage::validate_header(wad.get_bytes(lump)).unwrap_or_else(|cause| warn(&cause)),
    }
}
