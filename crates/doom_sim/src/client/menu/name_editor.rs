//! Edits the name of a save.

use alloc::string::ToString;

use super::{Menu, MenuContext, QuickSlot, SaveRequest};
use crate::Key;
use crate::client::{Font, SaveSlot, Slots};
use crate::content::Content;
use crate::rules::StringId;

/// A name accepts no more characters once it reaches this length, or this width in pixels.
const MAX_NAME_LENGTH: usize = 23;
const MAX_NAME_WIDTH: i32 = 176;

impl Menu {
    pub(super) fn get_slot_name<'a>(
        &'a self,
        slot: usize,
        slots: &'a Slots,
        content: &'a Content,
    ) -> &'a str {
        let edited_name = self.edited_name.as_deref().filter(|_| slot == self.cursor);
        edited_name
            .or(slots[slot].as_ref().map(SaveSlot::label))
            .unwrap_or(content.get_string(StringId::EmptySlot))
    }

    /// Stops key codes from typing, because the host sends characters from its own keyboard layout.
    pub fn enable_char_input(&mut self) {
        self.uses_char_input = true;
    }

    pub fn append_character(&mut self, character: char, context: &MenuContext<'_>) {
        if let Some(name) = &mut self.edited_name
            && Font::has_glyph(character)
            && name.len() < MAX_NAME_LENGTH
            && context.font.measure_width(&context.simulation.content, name) < MAX_NAME_WIDTH
        {
            name.push(character.to_ascii_uppercase());
        }
    }

    pub(super) fn edit_name(&mut self, key: Key, context: &MenuContext<'_>) {
        match key {
            Key::BACKSPACE => _ = self.edited_name.as_mut().and_then(|name| name.pop()),
            Key::ESCAPE => self.edited_name = None,
            Key::ENTER => {
                // A gamepad cannot type, so an empty name is replaced with the level's.
                let level = || context.simulation.world.as_ref().map(|world| world.setup.level.to_string());
                let name = self
                    .edited_name
                    .take()
                    .filter(|name| !name.is_empty())
                    .or_else(level)
                    .unwrap_or_default();
                (self.request, self.is_open) = (Some(SaveRequest::Save { slot: self.cursor, name }), false);
                if self.quick_slot == QuickSlot::Picking {
                    self.quick_slot = QuickSlot::Set(self.cursor);
                }
            }
            Key(code) if !self.uses_char_input => self.append_character(code.into(), context),
            _ => {}
        }
    }
}
