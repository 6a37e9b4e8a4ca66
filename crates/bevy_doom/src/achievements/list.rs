//! Achievement definitions, and their RON asset format.

use std::collections::HashSet;
use std::fmt;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoadFailedEvent, AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use serde::de::{self, MapAccess};
use serde::{Deserialize, Deserializer};

use super::{Goal, report_failure};

/// The definition of one achievement.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    /// The identifier that profiles store. In RON it is the map entry's key.
    #[serde(skip)]
    pub id: String,
    /// The name shown to players.
    pub name: String,
    /// A one-line description shown to players.
    pub description: String,
    /// The requirement for unlocking it.
    pub goal: Goal,
}

/// A list of achievements. As a resource it is the active list; as an asset it is the content of a file.
#[derive(Resource, Asset, Clone, Debug, Default, PartialEq, Eq, Deref, Reflect)]
#[reflect(Resource, Default)]
pub struct Achievements(pub Vec<Achievement>);

impl Achievements {
    /// Returns the twelve built-in achievements.
    pub fn standard() -> Self {
        Self::from_ron("standard.achievements.ron", include_bytes!("standard.achievements.ron"))
            .expect("the built-in achievement list is valid")
    }

    /// Parses `bytes` as a RON map from ids to achievements.
    ///
    /// # Errors
    ///
    /// Fails on invalid RON or a duplicate id. The error gives `name`, the line number and the cause.
    pub fn from_ron(name: &str, bytes: &[u8]) -> Result<Self, doom_host::Error> {
        doom_host::parse_ron(name, bytes)
    }
}

/// Preserves the file's order and rejects duplicate ids, which a map type would silently overwrite.
impl<'de> Deserialize<'de> for Achievements {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(AchievementsVisitor)
    }
}

struct AchievementsVisitor;

impl<'de> de::Visitor<'de> for AchievementsVisitor {
    type Value = Achievements;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map from ids to achievements")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Achievements, A::Error> {
        let (mut list, mut ids) = (Vec::new(), HashSet::new());
        while let Some(id) = entries.next_key::<String>()? {
            if !ids.insert(id.clone()) {
                return Err(de::Error::custom(format!("duplicate achievement id {id:?}")));
            }
            list.push(Achievement { id, ..entries.next_value()? });
        }
        Ok(Achievements(list))
    }
}

#[derive(Default, TypePath)]
struct ListLoader;

impl AssetLoader for ListLoader {
    type Asset = Achievements;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<Achievements> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(Achievements::from_ron(&context.path().to_string(), &bytes)?)
    }

    fn extensions(&self) -> &[&str] {
        &["achievements.ron"]
    }
}

/// Activates the list at the given asset path, or the standard list if there is no path.
pub(super) struct ListPlugin(pub Option<AssetPath<'static>>);

#[derive(Resource)]
struct ListHandle(Handle<Achievements>);

impl Plugin for ListPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(if self.0.is_some() { default() } else { Achievements::standard() });
    }

    /// Runs in `finish` so that `AssetPlugin` may be added before or after this plugin.
    fn finish(&self, app: &mut App) {
        let server = app.world().get_resource::<AssetServer>().cloned();
        if server.is_some() {
            app.init_asset::<Achievements>().init_asset_loader::<ListLoader>();
        }
        let Some(path) = &self.0 else { return };
        if let Some(server) = server {
            app.insert_resource(ListHandle(server.load(path))).add_systems(PreUpdate, apply_loaded_list);
        } else {
            let reason = format!("cannot load {path}: the app has no AssetPlugin");
            app.add_systems(Startup, move |mut commands: Commands| {
                report_failure(&mut commands, reason.clone())
            });
        }
    }
}

/// Copies the asset to the resource when it changes. A failed reload leaves the previous list active.
fn apply_loaded_list(
    handle: Res<ListHandle>,
    files: Res<Assets<Achievements>>,
    mut active_list: ResMut<Achievements>,
    mut changes: MessageReader<AssetEvent<Achievements>>,
    mut failures: MessageReader<AssetLoadFailedEvent<Achievements>>,
    mut commands: Commands,
) {
    let changed = changes.read().filter(|change| change.is_added(&handle.0) || change.is_modified(&handle.0));
    if let Some(list) = changed.last().and_then(|_| files.get(&handle.0)) {
        active_list.clone_from(list);
    }
    for failure in failures.read().filter(|failure| failure.id == handle.0.id()) {
        report_failure(&mut commands, failure.error.to_string().trim_end().into());
    }
}
