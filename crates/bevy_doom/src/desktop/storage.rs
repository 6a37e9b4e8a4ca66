//! Writes saves, settings, recordings and screenshots to disk.

use bevy::prelude::*;
use bevy::window::ExitSystems;
use doom_host::Shortcut;
use doom_sim::{EventKind, PlayerId};

use super::print_error;
use crate::{DoomEngine, DoomEvent, GameReady, ShortcutPressed};

#[derive(Resource, Deref, DerefMut)]
pub(super) struct PersistentStorage(pub doom_host::Keeper);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(attach_storage)
        .add_observer(handle_game_event)
        .add_observer(save_screenshot)
        .add_observer(save_recording)
        .add_systems(
            Last,
            (update_recordings, end_game.after(ExitSystems).run_if(on_message::<AppExit>)).chain(),
        );
}

fn attach_storage(
    _: On<GameReady>,
    mut keeper: ResMut<PersistentStorage>,
    mut engine: Single<&mut DoomEngine>,
) {
    print_error(keeper.attach_game(&mut engine));
}

fn handle_game_event(
    event: On<DoomEvent>,
    mut keeper: ResMut<PersistentStorage>,
    mut engine: Single<&mut DoomEngine>,
    mut exit: MessageWriter<AppExit>,
) {
    print_error(keeper.handle_event(&event.what, &mut engine));
    if let EventKind::QuitRequested(_) = event.what {
        exit.write(AppExit::Success);
    }
}

fn save_screenshot(
    pressed: On<ShortcutPressed>,
    keeper: Res<PersistentStorage>,
    mut engine: Single<&mut DoomEngine>,
) {
    let frame = engine.frame(PlayerId::One);
    let Some(frame) = frame.filter(|_| pressed.shortcut == Shortcut::Screenshot) else { return };
    let result = keeper.save_screenshot(frame).map(|path| println!("{}", path.display()));
    engine.show_message(if result.is_ok() { "screenshot saved" } else { "screenshot not saved" });
    print_error(result);
}

/// Runs on every frame, because Cmd+Q on macOS drops the world without running any system or observer.
fn update_recordings(mut keeper: ResMut<PersistentStorage>, mut engine: Single<&mut DoomEngine>) {
    print_error(keeper.update_recordings(engine.bypass_change_detection()));
    keeper.drain_notices().for_each(|notice| eprintln!("bevy-doom: {notice}"));
}

/// Writes the recordings whenever the engine is removed, including after a panic.
fn save_recording(_: On<Remove, DoomEngine>, keeper: Res<PersistentStorage>, engine: Single<&DoomEngine>) {
    print_error(keeper.write_recording(&engine));
}

fn end_game(game: Single<Entity, With<DoomEngine>>, mut commands: Commands) {
    commands.entity(*game).remove::<DoomEngine>();
}
