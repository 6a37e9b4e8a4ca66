//! Renders the error message of a game that has no engine. It uses a built-in font, since no WAD may be loaded.

use bevy::prelude::*;
use font8x8::legacy::BASIC_LEGACY;

use super::frame::{IndexedFrame, Palette};
use crate::engine::generate_unique_id;
use crate::{DoomEngine, DoomState};

const HEADING: &str = "DOOM cannot run";
/// The smaller size is used if the text fits, which makes the letters appear larger.
const FRAME_SIZES: [UVec2; 2] = [UVec2::new(320, 200), UVec2::new(640, 400)];
const CELL_SIZE: UVec2 = UVec2::new(8, 10);
const HEADING_COLOR_INDEX: u8 = 1;
const TEXT_COLOR_INDEX: u8 = 2;
const PALETTE: Palette = {
    let mut palette = [[12, 8, 8]; 256];
    palette[HEADING_COLOR_INDEX as usize] = [255, 64, 48];
    palette[TEXT_COLOR_INDEX as usize] = [224, 216, 200];
    palette
};

#[derive(Component)]
pub(super) struct ErrorScreen {
    size: UVec2,
    columns: Vec<u8>,
    id: u64,
}

impl ErrorScreen {
    fn new(reason: &str) -> Self {
        let text = format!("{HEADING}\n\n{reason}");
        // There is a margin of one cell on each side.
        let grid_size = |size: UVec2| (size / CELL_SIZE - 2).as_usizevec2();
        let [small, large] = FRAME_SIZES;
        let size =
            if textwrap::wrap(&text, grid_size(small).x).len() <= grid_size(small).y { small } else { large };

        let mut error_screen =
            Self { size, columns: vec![0; size.element_product() as usize], id: generate_unique_id() };
        for (row, line) in (1..).zip(textwrap::wrap(&text, grid_size(size).x).iter().take(grid_size(size).y))
        {
            for (column, character) in (1..).zip(line.chars().take(grid_size(size).x)) {
                error_screen.draw_glyph(
                    UVec2::new(column, row) * CELL_SIZE,
                    character,
                    if row == 1 { HEADING_COLOR_INDEX } else { TEXT_COLOR_INDEX },
                );
            }
        }
        error_screen
    }

    fn draw_glyph(&mut self, corner: UVec2, character: char, color_index: u8) {
        let glyph = BASIC_LEGACY.get(character as usize).unwrap_or(&BASIC_LEGACY[usize::from(b'?')]);
        for (y, bits) in (corner.y..).zip(glyph) {
            for x in (0..u8::BITS).filter(|x| bits >> x & 1 != 0) {
                self.columns[((corner.x + x) * self.size.y + y) as usize] = color_index;
            }
        }
    }

    pub fn as_frame(&self) -> IndexedFrame<'_> {
        let (size, stride) = (self.size, self.size.y as usize);
        IndexedFrame {
            size,
            columns: &self.columns,
            stride,
            palette: &PALETTE,
            version: (self.id, default(), 0),
        }
    }
}

pub(super) fn update_error_screens(
    games: Query<(Entity, &DoomState, Has<DoomEngine>, Has<ErrorScreen>), Changed<DoomState>>,
    mut commands: Commands,
) {
    for (entity, state, has_engine, has_error_screen) in &games {
        match state {
            DoomState::Failed(reason) if !has_engine => {
                _ = commands.entity(entity).try_insert(ErrorScreen::new(reason))
            }
            _ if has_error_screen => _ = commands.entity(entity).try_remove::<ErrorScreen>(),
            _ => {}
        }
    }
}
