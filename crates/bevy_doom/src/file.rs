//! The asset type and loader for WADs, DeHackEd patches and zips.

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use doom_host::{Error, FileSet};

/// A WAD, a DeHackEd or BEX patch, or a `.zip` of them. Load one with `asset_server.load("doom1.wad")`.
#[derive(Asset, TypePath, Clone, Debug, Deref)]
pub struct DoomFile(pub FileSet);

impl DoomFile {
    /// Parses `bytes` that are embedded in the program, as by `include_bytes!`. A WAD's bytes are not copied.
    /// `name` identifies the file in error messages.
    ///
    /// # Errors
    ///
    /// Fails if `bytes` is not a valid WAD, DeHackEd patch or zip.
    pub fn from_static(name: &str, bytes: &'static [u8]) -> Result<Self, Error> {
        FileSet::from_bytes(name, bytes).map(Self)
    }
}

#[derive(Default, TypePath)]
struct DoomFileLoader;

impl AssetLoader for DoomFileLoader {
    type Asset = DoomFile;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<DoomFile> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(DoomFile(FileSet::from_bytes(&context.path().to_string(), bytes)?))
    }

    // `zip` is omitted so that the app can register its own loader for it. Loading a `Handle<DoomFile>` selects
    // this loader by type, whatever the extension.
    fn extensions(&self) -> &[&str] {
        &["wad", "deh", "bex"]
    }
}

/// Registers the asset type if the app has `AssetPlugin`, which may be added before or after this plugin.
pub(crate) struct DoomFilePlugin;

impl Plugin for DoomFilePlugin {
    fn build(&self, app: &mut App) {
        let world = app.world();
        if world.contains_resource::<AssetServer>() && !world.contains_resource::<Assets<DoomFile>>() {
            app.init_asset::<DoomFile>().init_asset_loader::<DoomFileLoader>();
        }
    }

    fn finish(&self, app: &mut App) {
        self.build(app);
    }
}
