//! Provides a game's graphics as Bevy assets.

use std::sync::{Arc, Weak};

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use doom_sim::{Content, Graphic, GraphicError, GraphicId, RgbaImage};

/// A system parameter that provides the graphics of a game's files as assets. It needs `Assets<Image>`.
///
/// Each graphic is decoded once, and shared by all systems and all games with the same [`Content`]. The cache
/// drops its handles when that content is dropped.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_doom::prelude::*;
/// fn show_logo(ready: On<GameReady>, engines: Query<&DoomEngine>, mut assets: DoomAssets, mut commands: Commands) -> Result {
///     let logo = assets.get_image(engines.get(ready.entity)?.content(), Graphic::Patch("M_DOOM".into()))?;
///     commands.spawn(ImageNode::new(logo.image));
///     Ok(())
/// }
/// ```
#[derive(SystemParam)]
pub struct DoomAssets<'w> {
    graphics: ResMut<'w, GraphicCaches>,
    images: ResMut<'w, Assets<Image>>,
}

/// One of a game's graphics, as an asset. It is sampled without filtering, and flats and textures repeat.
#[derive(Clone, Debug, PartialEq, Eq, Reflect)]
#[non_exhaustive]
pub struct DoomGraphic {
    /// The image.
    pub image: Handle<Image>,
    /// The image's size in pixels.
    pub size: UVec2,
    /// The position of the origin, in pixels right of and below the top left corner. A sprite's origin is at
    /// the mobj's feet.
    pub origin: IVec2,
}

impl DoomGraphic {
    /// The height of one of DOOM's pixels relative to its width, on the original 4:3 display.
    pub const PIXEL_HEIGHT: f32 = 1.2;

    /// Returns the size at which the image has its original proportions, and each pixel is `pixel_width` wide.
    pub fn compute_display_size(&self, pixel_width: f32) -> Vec2 {
        self.size.as_vec2() * vec2(1.0, Self::PIXEL_HEIGHT) * pixel_width
    }

    fn new(decoded: RgbaImage, address_mode: ImageAddressMode, images: &mut Assets<Image>) -> Self {
        let RgbaImage { width, height, origin, rgba, .. } = decoded;
        let extent = Extent3d { width, height, depth_or_array_layers: 1 };
        let mut image = Image::new(
            extent,
            TextureDimension::D2,
            rgba,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::all(),
        );
        let mut sampler = ImageSamplerDescriptor::nearest();
        sampler.set_address_mode(address_mode);
        image.sampler = ImageSampler::Descriptor(sampler);
        Self { image: images.add(image), size: uvec2(width, height), origin: origin.into() }
    }
}

impl DoomAssets<'_> {
    /// Returns `graphic` from `content`, and decodes it if this is its first use.
    ///
    /// # Errors
    ///
    /// Fails if the files do not contain `graphic`, or its data is not an image.
    pub fn get_image(
        &mut self,
        content: &Arc<Content>,
        graphic: Graphic,
    ) -> Result<DoomGraphic, GraphicError> {
        let found = content.find_graphic(graphic)?;
        let cache = self.graphics.get_or_insert(content);
        let address_mode = match graphic {
            Graphic::Flat(_) | Graphic::Texture(_) => ImageAddressMode::Repeat,
            _ => ImageAddressMode::ClampToEdge,
        };
        let decode_graphic = || Ok(DoomGraphic::new(found.decode_image()?, address_mode, &mut self.images));
        cache.entry(found.id()).or_insert_with(decode_graphic).clone()
    }

    /// Creates an image of `text` in the message font of `content`, with a new line at each `\n`. It is not
    /// cached, so call this only when the text changes.
    ///
    /// # Errors
    ///
    /// Fails if the image would be over 4,096 pixels wide or tall.
    pub fn render_text(&mut self, content: &Content, text: &str) -> Result<DoomGraphic, GraphicError> {
        Ok(DoomGraphic::new(content.render_text(text)?, ImageAddressMode::ClampToEdge, &mut self.images))
    }
}

type GraphicCache = HashMap<GraphicId, Result<DoomGraphic, GraphicError>>;

/// A cache for each [`Content`] whose graphics have been requested.
#[derive(Resource, Default)]
struct GraphicCaches(Vec<(Weak<Content>, GraphicCache)>);

impl GraphicCaches {
    fn get_or_insert(&mut self, content: &Arc<Content>) -> &mut GraphicCache {
        let cached = self.0.iter().position(|(cached, _)| cached.as_ptr() == Arc::as_ptr(content));
        let index = cached.unwrap_or_else(|| {
            self.0.push((Arc::downgrade(content), default()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}

pub(crate) fn plugin(app: &mut App) {
    let has_unused =
        |caches: Res<GraphicCaches>| caches.0.iter().any(|(content, _)| content.strong_count() == 0);
    let remove_unused =
        |mut caches: ResMut<GraphicCaches>| caches.0.retain(|(content, _)| content.strong_count() > 0);
    app.init_resource::<GraphicCaches>().add_systems(Last, remove_unused.run_if(has_unused));
}
