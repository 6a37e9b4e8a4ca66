//! Caches decoded textures, flats and sprites within a memory limit, without dropping any.
//!
//! All games share one cache, which needs no lock because it never evicts. Once it is full, each renderer
//! decodes further images into its own [`OverflowCache`], which it empties between frames when that is full
//! too. An image that fits in neither during a frame is decoded for one use.
//!
//! A decoded image includes its lighting, so each [`ImageVariant`] has its own copy.

use alloc::boxed::Box;
use alloc::sync::{Arc, Weak};
use alloc::vec::Vec;
use core::ops::Deref;

use once_cell::race::OnceBox;

use super::decode_budget::DecodeBudget;
use super::{
    Art, ColormapSet, ColormapSetId, Flat, FlatId, LocalPaletteImage, PatchImage, TextureId, WallImage,
};
use crate::math::IndexVec;
use crate::wad::{LumpId, Wad};

/// Capacity in bytes of the cache that all games share.
const MAX_SHARED_BYTES: usize = 512 << 20;
/// Capacity in bytes of each renderer's [`OverflowCache`].
const MAX_OVERFLOW_BYTES: usize = 128 << 20;

type CacheSlot<T> = OnceBox<LocalPaletteImage<T>>;

/// The parameters that a decoded image depends on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ImageVariant {
    pub colormap_set: ColormapSetId,
    /// Whether a texture repeats at its own width and height, instead of at a power of two and 128 rows.
    pub tiles_whole_textures: bool,
}

/// One slot for each image that the 3D view can draw, in one variant.
struct ImageCache {
    variant: ImageVariant,
    opaque_textures: IndexVec<TextureId, CacheSlot<WallImage>>,
    masked_textures: IndexVec<TextureId, CacheSlot<PatchImage>>,
    /// Each flat untransposed, then transposed.
    flats: IndexVec<FlatId, [CacheSlot<Flat>; 2]>,
    sprites: IndexVec<LumpId, CacheSlot<PatchImage>>,
    budget: Arc<DecodeBudget>,
}

impl ImageCache {
    #[cold]
    fn new(art: &Art, variant: ImageVariant, budget: Arc<DecodeBudget>) -> Box<Self> {
        let (texture_count, flat_count, lump_count) =
            (art.textures.image_count(), art.flats.image_count(), art.interface_patches.len());
        budget.add_bytes((2 * (texture_count + flat_count) + lump_count) * size_of::<CacheSlot<Flat>>());
        Box::new(Self {
            variant,
            opaque_textures: (0..texture_count).map(|_| OnceBox::new()).collect(),
            masked_textures: (0..texture_count).map(|_| OnceBox::new()).collect(),
            flats: (0..flat_count).map(|_| Default::default()).collect(),
            sprites: (0..lump_count).map(|_| OnceBox::new()).collect(),
            budget,
        })
    }

    /// Returns the image in `slot`, which is one of this cache's, or `None` if it is empty and the cache is full.
    fn get_or_insert<'a, T>(
        &self,
        slot: &'a CacheSlot<T>,
        decode_image: impl Fn() -> Box<LocalPaletteImage<T>>,
    ) -> Option<&'a LocalPaletteImage<T>> {
        if self.budget.is_exhausted() {
            return slot.get();
        }
        Some(slot.get_or_init(|| {
            let image = decode_image();
            self.budget.add_bytes(image.heap_size());
            image
        }))
    }
}

/// The cache that all games share. The slots of a variant are allocated on first use.
pub(super) struct SharedCache {
    /// Indexed by colormap set, and then by [`ImageVariant::tiles_whole_textures`].
    variants: Vec<[OnceBox<ImageCache>; 2]>,
    budget: Arc<DecodeBudget>,
}

impl SharedCache {
    pub fn new(colormap_set_count: usize) -> Self {
        Self {
            variants: (0..colormap_set_count).map(|_| Default::default()).collect(),
            budget: Arc::new(DecodeBudget::new(MAX_SHARED_BYTES)),
        }
    }

    /// Returns the slots of `variant`, or `None` if they are not allocated and the cache is full.
    fn get_variant(&self, art: &Art, variant: ImageVariant) -> Option<&ImageCache> {
        let cache =
            &self.variants[usize::from(variant.colormap_set)][usize::from(variant.tiles_whole_textures)];
        if self.budget.is_exhausted() {
            return cache.get();
        }
        Some(cache.get_or_init(|| ImageCache::new(art, variant, self.budget.clone())))
    }
}

/// One renderer's cache of the images that do not fit in the shared cache. It is allocated on first use.
#[derive(Default)]
pub struct OverflowCache {
    images: OnceBox<ImageCache>,
    /// The WADs that `images` were decoded from.
    wad: Weak<Wad>,
}

impl OverflowCache {
    fn get_or_allocate(&self, art: &Art, variant: ImageVariant) -> &ImageCache {
        self.images
            .get_or_init(|| ImageCache::new(art, variant, Arc::new(DecodeBudget::new(MAX_OVERFLOW_BYTES))))
    }
}

/// An image that is either borrowed from a cache or decoded for one use.
pub enum ImageRef<'a, T> {
    Cached(&'a LocalPaletteImage<T>),
    Temporary(Box<LocalPaletteImage<T>>),
}

impl<T> Deref for ImageRef<'_, T> {
    type Target = LocalPaletteImage<T>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        match self {
            Self::Cached(image) => image,
            Self::Temporary(image) => image,
        }
    }
}

/// Provides the images and colormaps of one frame, to any number of threads.
#[derive(Clone, Copy)]
pub struct ImageSource<'a> {
    pub art: &'a Art,
    pub colormaps: &'a ColormapSet,
    /// The cache that is tried first.
    cache: &'a ImageCache,
    overflow_cache: &'a OverflowCache,
}

impl<'a> ImageSource<'a> {
    /// Starts a frame. Empties `overflow_cache` if it is full, or if its images are not those of `art` and `variant`.
    pub fn new(art: &'a Art, variant: ImageVariant, overflow_cache: &'a mut OverflowCache) -> Self {
        let is_stale = |cache: &ImageCache| cache.budget.is_exhausted() || cache.variant != variant;
        if overflow_cache.images.get().is_some_and(is_stale)
            || overflow_cache.wad.as_ptr() != Arc::as_ptr(&art.wad)
        {
            *overflow_cache = OverflowCache { images: OnceBox::new(), wad: Arc::downgrade(&art.wad) };
        }
        let overflow_cache = &*overflow_cache;
        let cache = art
            .shared_cache
            .get_variant(art, variant)
            .unwrap_or_else(|| overflow_cache.get_or_allocate(art, variant));
        Self { art, colormaps: art.get_colormap_set(variant.colormap_set), cache, overflow_cache }
    }

    /// Returns texture `id` with its transparent texels filled, for a wall that hides what is behind it.
    #[inline]
    pub fn get_opaque_texture(&self, id: TextureId) -> ImageRef<'a, WallImage> {
        let id = id.min(self.art.placeholder_texture());
        self.get_image(
            move |cache| &cache.opaque_textures[id],
            move |art, variant, colormaps| {
                art.textures.get(id).compose_opaque(art, variant.tiles_whole_textures, colormaps)
            },
        )
    }

    /// Returns texture `id` with its transparency, for the middle of a two-sided linedef. Its width is at least 1.
    #[inline]
    pub fn get_masked_texture(&self, id: TextureId) -> ImageRef<'a, PatchImage> {
        let id = id.min(self.art.placeholder_texture());
        self.get_image(
            move |cache| &cache.masked_textures[id],
            move |art, variant, colormaps| {
                art.textures.get(id).compose_masked(art, variant.tiles_whole_textures, colormaps)
            },
        )
    }

    /// Returns flat `id` with a local palette. If `is_transposed`, its rows and columns are swapped.
    #[inline]
    pub fn get_flat(&self, id: FlatId, is_transposed: bool) -> ImageRef<'a, Flat> {
        let id = id.min(self.art.placeholder_flat());
        self.get_image(
            move |cache| &cache.flats[id][usize::from(is_transposed)],
            move |art, _, colormaps| {
                art.flats.get(id).build_local_palette_image(art, is_transposed, colormaps)
            },
        )
    }

    /// Returns the patch in `lump`, for a vissprite.
    #[inline]
    pub fn get_sprite(&self, lump: LumpId) -> ImageRef<'a, PatchImage> {
        self.get_image(
            move |cache| &cache.sprites[lump],
            move |art, _, colormaps| art.decode_patch(lump).into_local_palette(colormaps),
        )
    }

    #[inline]
    fn get_image<T>(
        &self,
        select_slot: impl Fn(&'a ImageCache) -> &'a CacheSlot<T>,
        decode_image: impl Fn(&Art, ImageVariant, &ColormapSet) -> Box<LocalPaletteImage<T>>,
    ) -> ImageRef<'a, T> {
        match select_slot(self.cache).get() {
            Some(image) => ImageRef::Cached(image),
            None => self.handle_cache_miss(select_slot, decode_image),
        }
    }

    #[cold]
    fn handle_cache_miss<T>(
        &self,
        select_slot: impl Fn(&'a ImageCache) -> &'a CacheSlot<T>,
        decode_image: impl Fn(&Art, ImageVariant, &ColormapSet) -> Box<LocalPaletteImage<T>>,
    ) -> ImageRef<'a, T> {
        let decode_image = || decode_image(self.art, self.cache.variant, self.colormaps);
        let look_up = |cache: &'a ImageCache| cache.get_or_insert(select_slot(cache), decode_image);
        look_up(self.cache)
            .or_else(|| look_up(self.overflow_cache.get_or_allocate(self.art, self.cache.variant)))
            .map_or_else(|| ImageRef::Temporary(decode_image()), ImageRef::Cached)
    }
}
