//! Finds the frame that a screen shows: its game's last frame, or an error screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::error_screen::ErrorScreen;
use super::frame::IndexedFrame;
use super::{DoomScreen, ScreenOf, resolve_game};
use crate::DoomEngine;

#[derive(SystemParam)]
pub(super) struct ScreenFrames<'w, 's> {
    screens: Query<'w, 's, (&'static DoomScreen, Option<&'static ScreenOf>)>,
    games: Query<'w, 's, AnyOf<(&'static DoomEngine, &'static ErrorScreen)>>,
}

impl ScreenFrames<'_, '_> {
    pub fn get_frame(&self, entity: Entity) -> Option<IndexedFrame<'_>> {
        let (screen, owner) = self.screens.get(entity).ok()?;
        let (engine, error_screen) = self.games.get(resolve_game(entity, owner)).ok()?;
        let Some(engine) = engine else { return error_screen.map(ErrorScreen::as_frame) };
        let player = screen.player.unwrap_or_default();
        let frame = engine.frame(player).filter(|_| engine.panic_message.is_none())?;
        Some(IndexedFrame {
            size: UVec2::new(frame.width(), frame.height()),
            columns: frame.columns(),
            stride: frame.column_stride(),
            palette: frame.palette(),
            version: (engine.id(), player, frame.version()),
        })
    }
}
