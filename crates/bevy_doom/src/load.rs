//! Loads a `DoomGame`'s files and creates its engine in the background.

mod cache;
mod resume;

use bevy::asset::LoadState;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use cache::{ContentCache, SharedContent};
use doom_host::FileSet;
use doom_sim::Doom;
use resume::ResumePoint;

use crate::engine::catch_panic;
use crate::state::{fail_game, trigger_and_write};
use crate::{DoomEngine, DoomFile, DoomGame, DoomState, DoomSystems, GameReady, RestartGame};

/// The loading stage of a game that has no engine yet. Dropping it cancels the task.
#[derive(Component)]
enum Loading {
    Files,
    Engine(Task<Result<Doom, String>>),
}

/// The asset whose load error failed this game. The game restarts if the asset is loaded later.
#[derive(Component)]
struct FailedAsset(AssetId<DoomFile>);

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(restart_game)
        .add_observer(|insert: On<Insert, DoomGame>, mut commands: Commands| {
            commands.trigger(RestartGame { entity: insert.entity });
        })
        .add_observer(|remove: On<Remove, DoomGame>, mut commands: Commands| {
            let mut game = commands.entity(remove.entity);
            game.try_remove::<(DoomEngine, DoomState, Loading, FailedAsset, ResumePoint, SharedContent)>();
        });

    let restart = (restart_modified_games, restart_recovered_games.run_if(any_with_component::<FailedAsset>))
        .run_if(resource_exists::<Assets<DoomFile>>);
    let load = (start_loading, finish_loading).chain().run_if(any_with_component::<Loading>);
    app.init_resource::<ContentCache>()
        .add_systems(PreUpdate, (restart, load).chain().in_set(DoomSystems::Load));
}

fn restart_game(restart: On<RestartGame>, games: Query<(), With<DoomGame>>, mut commands: Commands) {
    if games.contains(restart.entity) {
        let mut game = commands.entity(restart.entity);
        game.try_remove::<(DoomEngine, FailedAsset, ResumePoint)>()
            .try_insert((DoomState::Loading, Loading::Files));
    }
}

/// Restarts the games whose [`FailedAsset`] has since been loaded.
fn restart_recovered_games(
    games: Query<(Entity, &FailedAsset)>,
    assets: Res<Assets<DoomFile>>,
    mut commands: Commands,
) {
    for (entity, _) in games.iter().filter(|(_, failed)| assets.contains(failed.0)) {
        commands.trigger(RestartGame { entity });
    }
}

/// Restarts the games whose assets were modified, as when a map is saved with hot reloading enabled. If the
/// asset has maps, each game resumes its level.
fn restart_modified_games(
    mut events: MessageReader<AssetEvent<DoomFile>>,
    games: Query<(Entity, &DoomGame, Option<&DoomEngine>, Option<&ResumePoint>)>,
    assets: Res<Assets<DoomFile>>,
    mut cache: ResMut<ContentCache>,
    mut commands: Commands,
) {
    for event in events.read() {
        let AssetEvent::Modified { id } = *event else { continue };
        cache.invalidate_file(id);
        let has_maps = assets.get(id).is_some_and(|file| file.map_name_scheme().is_some());
        let stale = games.iter().filter(|(_, game, ..)| game.files.iter().any(|file| file.id() == id));
        for (entity, _, engine, unused_point) in stale {
            commands.trigger(RestartGame { entity });
            let point = engine.map_or_else(|| unused_point.cloned(), |engine| ResumePoint::from_game(engine));
            if let Some(point) = point.filter(|_| has_maps) {
                commands.entity(entity).try_insert(point);
            }
        }
    }
}

fn start_loading(
    mut games: Query<(Entity, &DoomGame, &mut Loading, Option<&ResumePoint>)>,
    assets: Option<Res<Assets<DoomFile>>>,
    server: Option<Res<AssetServer>>,
    mut cache: ResMut<ContentCache>,
    mut commands: Commands,
) {
    for (entity, game, mut loading, resume_point) in &mut games {
        if !matches!(*loading, Loading::Files) {
            continue;
        }
        let files = game.files.iter().map(|file| {
            get_loaded_file(file, assets.as_deref(), server.as_deref()).inspect_err(|_| {
                commands.entity(entity).try_insert(FailedAsset(file.id()));
            })
        });
        let Some(files) = files.collect::<Result<Option<Vec<_>>, _>>().transpose() else { continue };
        let shared = files.map(|files| cache.get_or_insert(game, files));
        if let Ok(shared) = &shared {
            commands.entity(entity).try_insert(shared.clone());
        }
        let (options, resume_point) = (game.options.clone(), resume_point.cloned());
        let start = move || {
            let content = shared?.load_content()?;
            let doom = match resume_point {
                Some(point) => point.start_game(content, options),
                None => Doom::new(content, options),
            };
            doom.map_err(|error| error.to_string())
        };
        *loading = Loading::Engine(AsyncComputeTaskPool::get().spawn(async { catch_panic(start)? }));
    }
}

/// Returns the contents of `file`, `None` while it is loading, or the error if loading failed.
fn get_loaded_file<'a>(
    file: &Handle<DoomFile>,
    assets: Option<&'a Assets<DoomFile>>,
    server: Option<&AssetServer>,
) -> Result<Option<&'a FileSet>, String> {
    let assets = assets.ok_or("cannot load DoomGame::files: the app has no AssetPlugin")?;
    match (assets.get(file), server.map(|server| server.load_state(file))) {
        (None, Some(LoadState::Failed(error))) => Err(match &*error {
            bevy::asset::AssetLoadError::AssetLoaderError(error) => get_error_message(error.error()),
            other => other.to_string(),
        }),
        (found, _) => Ok(found.map(|file| &file.0)),
    }
}

/// Returns the message of `error` without the backtrace that may follow it.
fn get_error_message(error: &BevyError) -> String {
    error.to_string().lines().next().unwrap_or_default().into()
}

fn finish_loading(world: &mut World, games: &mut QueryState<(Entity, &mut Loading)>) {
    loop {
        // Games are finished one at a time, because one game's observers may modify another.
        let finished = games.iter_mut(world).find_map(|(entity, loading)| match loading.into_inner() {
            Loading::Engine(task) => Some((entity, check_ready(task)?)),
            Loading::Files => None,
        });
        let Some((entity, result)) = finished else { return };
        let mut game = world.entity_mut(entity);
        game.remove::<Loading>();
        match result {
            Ok(doom) => {
                game.remove::<ResumePoint>().insert((DoomEngine::new(doom), DoomState::Running));
                trigger_and_write(world, GameReady { entity });
            }
            Err(reason) => fail_game(world, entity, &reason),
        }
    }
}
