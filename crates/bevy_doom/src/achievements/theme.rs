//! Colors, font sizes and node constructors shared by the toasts and the board.

use bevy::prelude::*;

pub const PANEL_COLOR: Color = Color::srgb(0.075, 0.07, 0.075);
pub const PROGRESS_TRACK_COLOR: Color = Color::srgb(0.19, 0.18, 0.19);
pub const GOLD: Color = Color::srgb(1.0, 0.76, 0.26);
pub const RED: Color = Color::srgb(0.82, 0.22, 0.16);
pub const PRIMARY_TEXT_COLOR: Color = Color::srgb(0.93, 0.91, 0.88);
pub const SECONDARY_TEXT_COLOR: Color = Color::srgb(0.62, 0.6, 0.59);

pub const LARGE_FONT_SIZE: f32 = 20.0;
pub const MEDIUM_FONT_SIZE: f32 = 14.0;
pub const SMALL_FONT_SIZE: f32 = 11.0;

pub fn create_label(text: impl Into<String>, size: f32, color: Color) -> impl Bundle {
    (Text::new(text), TextFont::from_font_size(size), TextColor(color))
}

pub fn create_column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
}
