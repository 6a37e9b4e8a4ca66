//! Test apps in which one update runs one tic, and the games that they play.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::input::InputPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy_doom::host::{FileSet, WadSearchPath};
use bevy_doom::prelude::*;
use bevy_doom::sim::{Content, Doom, PlayerSnapshot};

/// 1/35 s, rounded up so that every update runs a tic.
pub const TIC: Duration = Duration::from_nanos(28_571_429);
const WAIT_TIMEOUT: Duration = Duration::from_secs(120);

pub fn freedoom_path() -> PathBuf {
    WadSearchPath::build_default_search_path()
        .locate_file("freedoom1.wad".as_ref(), &[])
        .expect("scripts/test installs Freedoom")
}

pub fn load_freedoom() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> =
        LazyLock::new(|| FileSet::from_path(&freedoom_path()).unwrap().into_content(None, None).unwrap());
    CONTENT.clone()
}

pub fn title_game() -> DoomGame {
    DoomGame::from_content(load_freedoom()).with_options(Options { melt: false, ..default() })
}

pub fn demo_game(lump: &str) -> DoomGame {
    title_game().playing_demo(lump)
}

pub fn level_game() -> DoomGame {
    title_game().starting_at("E1M1".parse().unwrap())
}

/// Creates an engine for `game` outside Bevy, as a reference.
pub fn create_standalone_engine(game: &DoomGame) -> Doom {
    Doom::new(game.content.clone().unwrap(), game.options.clone()).unwrap()
}

/// An app with assets and input, and no renderer.
pub fn create_app() -> App {
    create_app_with((MinimalPlugins, AssetPlugin::default(), InputPlugin))
}

/// An app that renders, with no window.
pub fn create_gpu_app() -> App {
    let window = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let plugins = (DefaultPlugins.set(window))
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<LogPlugin>()
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    #[cfg(feature = "desktop")]
    let plugins = plugins.disable::<bevy::winit::WinitPlugin>().disable::<bevy::gilrs::GilrsPlugin>();
    create_app_with(plugins)
}

pub fn create_app_with<M>(plugins: impl bevy::app::Plugins<M>) -> App {
    let mut app = App::new();
    app.add_plugins(plugins).add_plugins(DoomPlugin::default());
    finish_app(app)
}

/// Finishes building an app, and makes each update one tic.
pub fn finish_app(mut app: App) -> App {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(TIC));
    #[cfg(feature = "audio")]
    app.insert_resource(GlobalDoomVolume(DoomVolume::MUTED));
    app.finish();
    app.cleanup();
    app.update();
    app
}

pub fn run_tics(app: &mut App, tic_count: usize) {
    (0..tic_count).for_each(|_| app.update());
}

/// Updates `app` without advancing time until `condition` is true.
pub fn wait_until(app: &mut App, mut condition: impl FnMut(&mut World) -> bool) {
    let time_strategy = std::mem::replace(
        &mut *app.world_mut().resource_mut(),
        TimeUpdateStrategy::ManualDuration(default()),
    );
    let start = Instant::now();
    while !condition(app.world_mut()) {
        assert!(start.elapsed() < WAIT_TIMEOUT, "the condition was still false after {WAIT_TIMEOUT:?}");
        std::thread::sleep(Duration::from_millis(1));
        app.update();
    }
    app.insert_resource(time_strategy);
}

/// Waits until every game has loaded or failed, without running a tic.
pub fn wait_until_loaded(app: &mut App) {
    wait_until(app, |world| {
        world.query::<&DoomState>().iter(world).all(|state| *state != DoomState::Loading)
    });
}

pub fn spawn_game(app: &mut App, game: impl Bundle) -> Entity {
    let entity = app.world_mut().spawn(game).id();
    wait_until_loaded(app);
    entity
}

pub fn get_engine(app: &App, game: Entity) -> &DoomEngine {
    app.world().get(game).unwrap_or_else(|| panic!("no engine: {:?}", app.world().get::<DoomState>(game)))
}

pub fn get_engine_mut(app: &mut App, game: Entity) -> Mut<'_, DoomEngine> {
    app.world_mut().get_mut(game).unwrap()
}

pub fn get_tic(app: &App, game: Entity) -> u64 {
    get_engine(app, game).status().tic
}

pub fn get_player(app: &App, game: Entity, player: PlayerId) -> PlayerSnapshot {
    get_engine(app, game).level().unwrap().player(player).unwrap()
}

/// Every message of a type since [`record_messages`] was called.
#[derive(Resource, Deref)]
pub struct RecordedMessages<M>(Vec<M>);

pub fn record_messages<M: Message + Clone>(app: &mut App) {
    app.insert_resource(RecordedMessages::<M>(Vec::new())).add_systems(
        Update,
        |mut messages: MessageReader<M>, mut all: ResMut<RecordedMessages<M>>| {
            all.0.extend(messages.read().cloned())
        },
    );
}

pub fn get_messages<M: Message>(app: &App) -> &[M] {
    app.world().resource::<RecordedMessages<M>>()
}
