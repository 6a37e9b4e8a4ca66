//! The items and layout of each menu page.

use alloc::vec::Vec;

use strum::EnumCount;

use crate::client::Permissions;
use crate::content::Content;
use crate::map_info::Episode;
use crate::setup::Skill;
use crate::wad::{LevelId, LumpName};
use crate::{Key, SAVE_SLOTS, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Page {
    Main,
    Episodes,
    Skills,
    Options,
    Sound,
    Load,
    Save,
    /// DOOM's first help screen, and DOOM II's only one.
    FirstHelp,
    /// The only help screen from The Ultimate DOOM on.
    LastHelp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemAction {
    /// An unselectable row, in which the previous item's slider is drawn.
    Spacer,
    Open(Page),
    NewGame,
    SaveMenu,
    Help,
    NextHelp,
    Quit,
    /// Selects the episode that starts on this level.
    Episode(LevelId),
    Skill(Skill),
    EndGame,
    Messages,
    Detail,
    Slider(Slider),
    Load,
    Save,
}

impl ItemAction {
    /// Returns whether `permissions` allow the item to be listed on its page.
    pub fn is_allowed(self, permissions: Permissions) -> bool {
        match self {
            Self::SaveMenu | Self::Open(Page::Load) => permissions.save_and_load,
            Self::Quit => permissions.quit,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slider {
    ScreenSize,
    Sensitivity,
    Effects,
    Music,
}

impl Slider {
    /// Returns the slider's value in `settings`, with its minimum and maximum.
    pub fn get_setting(self, settings: &mut Settings) -> (&mut u8, u8, u8) {
        match self {
            Self::ScreenSize => {
                (&mut settings.screen_size, Settings::MIN_SCREEN_SIZE, Settings::MAX_SCREEN_SIZE)
            }
            Self::Sensitivity => (&mut settings.mouse_sensitivity, 0, Settings::MAX_SENSITIVITY),
            Self::Effects => (&mut settings.sound_volume, 0, Settings::MAX_VOLUME),
            Self::Music => (&mut settings.music_volume, 0, Settings::MAX_VOLUME),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    pub label: &'a str,
    pub lump_name: LumpName,
    pub hotkey: Option<Key>,
    pub action: ItemAction,
}

impl<'a> Item<'a> {
    fn from_episode(episode: &'a Episode) -> Self {
        let action = ItemAction::Episode(episode.first_level);
        Self { label: &episode.name, lump_name: episode.picture, hotkey: episode.hotkey.map(Key), action }
    }
}

const fn build_item(
    label: &'static str,
    lump_name: &'static str,
    hotkey: u8,
    action: ItemAction,
) -> Item<'static> {
    Item { label, lump_name: LumpName::new(lump_name), hotkey: Some(Key(hotkey)), action }
}

const fn build_slot_items(action: ItemAction) -> [Item<'static>; SAVE_SLOTS] {
    let mut items = [build_item("", "", 0, action); _];
    let mut slot = 0;
    while slot < items.len() {
        items[slot].hotkey = Some(Key(b'1' + slot as u8));
        slot += 1;
    }
    items
}

const SPACER: Item =
    Item { label: "", lump_name: LumpName::new(""), hotkey: None, action: ItemAction::Spacer };

const MAIN: [Item; 6] = [
    build_item("New Game", "M_NGAME", b'n', ItemAction::NewGame),
    build_item("Options", "M_OPTION", b'o', ItemAction::Open(Page::Options)),
    build_item("Load Game", "M_LOADG", b'l', ItemAction::Open(Page::Load)),
    build_item("Save Game", "M_SAVEG", b's', ItemAction::SaveMenu),
    build_item("Read This!", "M_RDTHIS", b'r', ItemAction::Help),
    build_item("Quit Game", "M_QUITG", b'q', ItemAction::Quit),
];
const DOOM_2_MAIN: [Item; 5] = [MAIN[0], MAIN[1], MAIN[2], MAIN[3], MAIN[5]];
const SKILLS: [Item; 5] = [
    build_item("I'm too young to die.", "M_JKILL", b'i', ItemAction::Skill(Skill::Baby)),
    build_item("Hey, not too rough.", "M_ROUGH", b'h', ItemAction::Skill(Skill::Easy)),
    build_item("Hurt me plenty.", "M_HURT", b'h', ItemAction::Skill(Skill::Medium)),
    build_item("Ultra-Violence.", "M_ULTRA", b'u', ItemAction::Skill(Skill::Hard)),
    build_item("Nightmare!", "M_NMARE", b'n', ItemAction::Skill(Skill::Nightmare)),
];
const OPTIONS: [Item; 8] = [
    build_item("End Game", "M_ENDGAM", b'e', ItemAction::EndGame),
    build_item("Messages", "M_MESSG", b'm', ItemAction::Messages),
    build_item("Graphic Detail", "M_DETAIL", b'g', ItemAction::Detail),
    build_item("Screen Size", "M_SCRNSZ", b's', ItemAction::Slider(Slider::ScreenSize)),
    SPACER,
    build_item("Mouse Sensitivity", "M_MSENS", b'm', ItemAction::Slider(Slider::Sensitivity)),
    SPACER,
    build_item("Sound Volume", "M_SVOL", b's', ItemAction::Open(Page::Sound)),
];
const SOUND: [Item; 4] = [
    build_item("Sfx Volume", "M_SFXVOL", b's', ItemAction::Slider(Slider::Effects)),
    SPACER,
    build_item("Music Volume", "M_MUSVOL", b'm', ItemAction::Slider(Slider::Music)),
    SPACER,
];

impl Page {
    pub fn list_items(self, content: &Content) -> Vec<Item<'_>> {
        let items: &[Item<'static>] = match self {
            Self::Main if content.edition.has_episodes() => &MAIN,
            Self::Main => &DOOM_2_MAIN,
            Self::Episodes => return content.episodes().iter().map(Item::from_episode).collect(),
            Self::Skills => &SKILLS,
            Self::Options => &OPTIONS,
            Self::Sound => &SOUND,
            Self::Load => &const { build_slot_items(ItemAction::Load) },
            Self::Save => &const { build_slot_items(ItemAction::Save) },
            Self::FirstHelp | Self::LastHelp => {
                &[Item { label: "Help", action: ItemAction::NextHelp, ..SPACER }]
            }
        };
        items.to_vec()
    }

    /// Returns the page that Backspace opens.
    pub fn get_parent(self, content: &Content) -> Option<Self> {
        match self {
            Self::Main => None,
            Self::Skills if content.episodes().len() > 1 => Some(Self::Episodes),
            Self::Sound => Some(Self::Options),
            Self::LastHelp => Some(Self::FirstHelp).filter(|_| !content.version.has_ultimate_menus()),
            _ => Some(Self::Main),
        }
    }

    /// Returns the screen position of the first item.
    pub fn get_origin(self, content: &Content) -> (i32, i32) {
        match (self, content.edition.has_episodes()) {
            (Self::Main, true) => (97, 64),
            (Self::Main, false) => (97, 72),
            (Self::Episodes | Self::Skills, _) => (48, 63),
            (Self::Options, _) => (60, 37),
            (Self::Sound, _) => (80, 64),
            (Self::Load | Self::Save, _) => (80, 54),
            (Self::FirstHelp, true) => (280, 185),
            (Self::FirstHelp, false) => (330, 165),
            (Self::LastHelp, _) => (330, 175),
        }
    }

    /// Returns the position and lump name of each patch above the items.
    pub fn headings(self) -> &'static [(i32, i32, &'static str)] {
        match self {
            Self::Main => &[(94, 2, "M_DOOM")],
            Self::Episodes => &[(54, 38, "M_EPISOD")],
            Self::Skills => &[(96, 14, "M_NEWG"), (54, 38, "M_SKILL")],
            Self::Options => &[(108, 15, "M_OPTTTL")],
            Self::Sound => &[(60, 38, "M_SVOL")],
            Self::Load => &[(72, 28, "M_LOADG")],
            Self::Save => &[(72, 28, "M_SAVEG")],
            Self::FirstHelp | Self::LastHelp => &[],
        }
    }
}
