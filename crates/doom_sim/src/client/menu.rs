//! The menu's state, and its handling of keys.

mod actions;
mod draw;
mod name_editor;
mod pages;
mod prompt;

use alloc::string::String;
use alloc::vec::Vec;

use strum::EnumCount;

use self::pages::{Item, ItemAction, Page, Slider};
use self::prompt::Prompt;
use super::audio::Audio;
use super::messages::Messages;
use super::{Font, Permissions, Slots};
use crate::command::HostCommand;
use crate::content::Content;
use crate::event::EventKind;
use crate::rules::Sound;
use crate::setup::Skill;
use crate::simulation::Simulation;
use crate::wad::LevelId;
use crate::{Key, Settings};

/// The number of tics between the two frames of the skull cursor. The first change is delayed.
const BLINK_TICS: u32 = 8;
const FIRST_BLINK_DELAY: u32 = 2;
/// The mouse counts that move the cursor by one item.
const MOUSE_COUNTS_PER_ITEM: i32 = 60;

/// The parts of the client and the simulation that the menu reads or changes.
pub struct MenuContext<'a> {
    pub simulation: &'a Simulation,
    pub settings: &'a mut Settings,
    pub permissions: Permissions,
    pub messages: &'a mut Messages,
    pub slots: &'a Slots,
    pub font: &'a Font,
    pub audio: &'a mut Audio,
    pub events: &'a mut Vec<EventKind>,
    pub host_commands: &'a mut Vec<HostCommand>,
    pub is_automap_open: bool,
}

impl MenuContext<'_> {
    fn play_sound(&mut self, sound: Sound) {
        self.audio.play_sound(sound, self.events);
    }
}

/// A request to save or load, which the facade carries out.
#[derive(Clone, Debug)]
pub enum SaveRequest {
    Save { slot: usize, name: String },
    Load { slot: usize },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum QuickSlot {
    #[default]
    Unset,
    /// The next slot that is saved to becomes the quicksave slot.
    Picking,
    Set(usize),
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub is_open: bool,
    pub request: Option<SaveRequest>,
    page: Page,
    cursor: usize,
    /// The last cursor index on each page.
    cursors: [usize; Page::COUNT],
    prompt: Option<Prompt>,
    /// The name being typed for the slot at the cursor.
    edited_name: Option<String>,
    /// Whether the host sends [`Input::Char`](crate::Input::Char), in which case key codes do not type.
    uses_char_input: bool,
    /// The first level of the episode that was last selected.
    first_level: Option<LevelId>,
    quick_slot: QuickSlot,
    tic_count: u32,
    mouse_counts: i32,
}

impl Default for Menu {
    fn default() -> Self {
        let mut cursors = [0; Page::COUNT];
        cursors[Page::Skills as usize] = Skill::Medium as usize;
        Self {
            is_open: false,
            request: None,
            page: Page::Main,
            cursor: 0,
            cursors,
            prompt: None,
            edited_name: None,
            uses_char_input: false,
            first_level: None,
            quick_slot: QuickSlot::Unset,
            tic_count: 0,
            mouse_counts: 0,
        }
    }
}

impl Menu {
    #[inline]
    #[doc(alias = "M_Ticker")]
    pub fn run_tic(&mut self) {
        self.tic_count = self.tic_count.wrapping_add(1);
    }

    fn is_cursor_lit(&self) -> bool {
        self.tic_count.saturating_sub(FIRST_BLINK_DELAY) / BLINK_TICS % 2 == 1
    }

    pub fn is_editing_name(&self) -> bool {
        self.edited_name.is_some()
    }

    #[doc(alias = "M_StartControlPanel")]
    pub fn open_main_page(&mut self) {
        if !self.is_open {
            self.open_page(Page::Main);
        }
    }

    /// Closes the menu and any prompt, and discards the name being edited.
    pub fn close_menu(&mut self) {
        (self.is_open, self.prompt, self.edited_name) = (false, None, None);
    }

    /// Closes the menu and resets the main page's cursor, because that page's items have changed.
    pub fn reset_main_page(&mut self) {
        self.close_menu();
        (self.cursor, self.cursors[Page::Main as usize]) = (0, 0);
    }

    /// Iterates over the items of the current page that `permissions` allow.
    fn iter_items<'a>(
        &self,
        content: &'a Content,
        permissions: Permissions,
    ) -> impl Iterator<Item = Item<'a>> + use<'a> {
        self.page.list_items(content).into_iter().filter(move |item| item.action.is_allowed(permissions))
    }

    fn open_page(&mut self, page: Page) {
        (self.is_open, self.page, self.cursor) = (true, page, self.cursors[page as usize]);
    }

    fn store_cursor(&mut self) {
        self.cursors[self.page as usize] = self.cursor;
    }

    /// Accumulates `dy`, and returns the up or down key once the total exceeds [`MOUSE_COUNTS_PER_ITEM`].
    pub fn convert_mouse_to_key(&mut self, dy: i32) -> Option<Key> {
        self.mouse_counts = self.mouse_counts.saturating_add(dy);
        let key = if self.mouse_counts > 0 { Key::UP } else { Key::DOWN };
        (self.mouse_counts.unsigned_abs() > MOUSE_COUNTS_PER_ITEM as u32).then(|| {
            self.mouse_counts = 0;
            key
        })
    }

    /// Handles a press of `key`, and returns whether the menu consumed it.
    #[doc(alias = "M_Responder")]
    pub fn handle_key_down(&mut self, key: Key, context: &mut MenuContext<'_>) -> bool {
        if self.prompt.is_some() {
            self.handle_prompt_key(key, context)
        } else if self.is_editing_name() {
            self.edit_name(key, context);
            true
        } else if self.is_open {
            self.handle_page_key(key, context)
        } else {
            self.handle_shortcut(key, context)
        }
    }

    fn handle_page_key(&mut self, key: Key, context: &mut MenuContext<'_>) -> bool {
        let items: Vec<_> = self.iter_items(&context.simulation.content, context.permissions).collect();
        let Some(&Item { action, .. }) = items.get(self.cursor) else { return false };
        match (key, action) {
            (Key::UP | Key::DOWN, _) => loop {
                self.cursor = (self.cursor + if key == Key::UP { items.len() - 1 } else { 1 }) % items.len();
                context.play_sound(Sound::LiftStop);
                if items[self.cursor].action != ItemAction::Spacer {
                    break;
                }
            },
            (Key::LEFT | Key::RIGHT, ItemAction::Slider(slider)) => {
                context.play_sound(Sound::StoneMove);
                context.adjust_slider(slider, key == Key::RIGHT);
            }
            (Key::LEFT | Key::RIGHT, _) => {}
            (Key::ENTER, ItemAction::Load) if context.slots[self.cursor].is_none() => {}
            (Key::ENTER, _) => {
                self.store_cursor();
                self.activate_item(action, context);
                context.play_sound(if let ItemAction::Slider(_) = action {
                    Sound::StoneMove
                } else {
                    Sound::Pistol
                });
            }
            (Key::ESCAPE, _) => {
                self.store_cursor();
                self.is_open = false;
                context.play_sound(Sound::ExitSwitch);
            }
            (Key::BACKSPACE, _) => {
                self.store_cursor();
                if let Some(parent) = self.page.get_parent(&context.simulation.content)
                    && context.permissions.menu
                {
                    self.open_page(parent);
                    context.play_sound(Sound::Switch);
                }
            }
            _ => {
                let mut following_indices =
                    (1..=items.len()).map(|steps| (self.cursor + steps) % items.len());
                let Some(index) = following_indices.find(|&item| items[item].hotkey == Some(key)) else {
                    return false;
                };
                self.cursor = index;
                context.play_sound(Sound::LiftStop);
            }
        }
        true
    }

    /// Handles `key` while the menu is closed, and returns whether it is a shortcut that is allowed.
    fn handle_shortcut(&mut self, key: Key, context: &mut MenuContext<'_>) -> bool {
        let is_allowed = match key {
            Key::F2 | Key::F3 | Key::F6 | Key::F9 => context.permissions.save_and_load,
            Key::F10 => context.permissions.quit,
            _ => context.permissions.menu,
        };
        match key {
            _ if !is_allowed => return false,
            Key(b'-' | b'=') if !context.is_automap_open => {
                context.adjust_slider(Slider::ScreenSize, key == Key(b'='));
                context.play_sound(Sound::StoneMove);
                return true;
            }
            Key::F11 => {
                context.cycle_gamma();
                return true;
            }
            _ if key == Key::ESCAPE || (Key::F1..=Key::F10).contains(&key) => {
                context.play_sound(Sound::Switch)
            }
            _ => return false,
        }
        match key {
            Key::F1 => self.activate_item(ItemAction::Help, context),
            Key::F2 | Key::F3 => {
                // If there is nothing to save on this screen, the original shows the main page instead.
                if context.permissions.menu {
                    self.open_main_page();
                }
                self.activate_item(
                    if key == Key::F2 { ItemAction::SaveMenu } else { ItemAction::Open(Page::Load) },
                    context,
                );
            }
            Key::F4 => (self.is_open, self.page, self.cursor) = (true, Page::Sound, 0),
            Key::F5 => self.activate_item(ItemAction::Detail, context),
            Key::F6 => self.request_quicksave(context),
            Key::F7 => self.activate_item(ItemAction::EndGame, context),
            Key::F8 => self.activate_item(ItemAction::Messages, context),
            Key::F9 => self.request_quickload(context),
            Key::F10 => self.activate_item(ItemAction::Quit, context),
            _ => self.open_main_page(),
        }
        true
    }

    /// Returns the label of the selected item.
    pub fn get_item_label<'a>(
        &'a self,
        simulation: &'a Simulation,
        slots: &'a Slots,
        permissions: Permissions,
    ) -> Option<&'a str> {
        let item = self
            .iter_items(&simulation.content, permissions)
            .nth(self.cursor)
            .filter(|_| self.is_open && self.prompt.is_none())?;
        Some(if let ItemAction::Load | ItemAction::Save = item.action {
            self.get_slot_name(self.cursor, slots, &simulation.content)
        } else {
            item.label
        })
    }
}
