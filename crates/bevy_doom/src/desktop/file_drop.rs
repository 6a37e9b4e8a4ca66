//! Starts a game from the WADs, DeHackEd patches, zips and demos that are dropped on the window.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use doom_host::{Error, FileOptions, FileSet, StartOptions, is_demo_file};
use doom_sim::{Content, Doom, Options, Start};

use super::print_error;
use crate::{DoomEngine, DoomGame};

/// The files named on the command line. Dropped add-ons replace its add-ons and keep its IWAD.
#[derive(Resource)]
pub(super) struct LaunchFiles(pub FileOptions);

/// The dropped files that are loading. Files dropped together arrive as separate messages, so each is added to
/// the pending load.
struct PendingDrop {
    paths: Vec<PathBuf>,
    task: Task<Result<(Arc<Content>, Start), Error>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>().add_systems(Update, start_dropped_files);
}

fn start_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    files: Res<LaunchFiles>,
    game: Single<(Entity, &DoomGame, Option<&mut DoomEngine>)>,
    mut pending: Local<Option<PendingDrop>>,
    mut commands: Commands,
) {
    let (entity, game, engine) = game.into_inner();
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let mut paths = pending.take().map(|pending| pending.paths).unwrap_or_default();
        paths.push(path_buf.clone());
        let files = FileOptions { file: paths.clone(), deh: Vec::new(), ..files.0.clone() };
        let current_content = game.content.clone();
        let task = IoTaskPool::get().spawn(async { load_dropped_files(files, current_content) });
        *pending = Some(PendingDrop { paths, task });
    }
    let Some(result) = pending.as_mut().and_then(|pending| check_ready(&mut pending.task)) else { return };
    *pending = None;

    match result {
        Ok((content, start)) => {
            let settings = engine.map_or(game.options.settings, |engine| *engine.settings());
            let options = Options { start, settings, melt: game.options.melt, ..default() };
            commands.entity(entity).insert(DoomGame::from_content(content).with_options(options));
        }
        Err(error) => {
            // The HUD shows one short line, so omit the path that precedes the cause.
            let text = error.to_string();
            let cause = text.split_once(": ").map_or(&*text, |(_, cause)| cause);
            engine.into_iter().for_each(|mut engine| engine.show_message(cause));
            print_error(Err(error));
        }
    }
}

/// Loads the dropped `files.file`. A demo that is dropped alone plays with `current_content`.
fn load_dropped_files(
    mut files: FileOptions,
    current_content: Option<Arc<Content>>,
) -> Result<(Arc<Content>, Start), Error> {
    let playdemo = files.file.extract_if(.., |path| is_demo_file(path)).last();
    let content = match current_content {
        Some(content) if files.file.is_empty() => content,
        _ => load_content(&files)?,
    };
    let Some(path) = playdemo else { return Ok((content, Start::Title)) };
    let file = path.display().to_string();
    let options = StartOptions { playdemo: Some(path), ..default() }.build_options(&content)?;
    // Start the demo once here, so that an invalid one leaves the current game running.
    match Doom::new(content.clone(), options.clone()) {
        Ok(_) => Ok((content, options.start)),
        Err(error) => Err(Error::Rejected { file, cause: error.to_string() }),
    }
}

fn load_content(files: &FileOptions) -> Result<Arc<Content>, Error> {
    let mut dropped = FileSet::default();
    for path in &files.file {
        dropped.extend(FileSet::from_path(path)?);
    }
    match dropped.take_iwad() {
        Some(iwad) => dropped.into_content(Some(iwad), None),
        None => files.load_content(),
    }
}
