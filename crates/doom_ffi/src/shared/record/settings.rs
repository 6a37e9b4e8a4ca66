//! The record of the menu settings.

use doom_sim::Doom;

use super::Status;
use crate::shared::constants::SETTINGS_BIT_COUNT;
use crate::shared::encoding::{has_bit, pack_bits};

/// The menu settings. A value that is out of range is clamped when it is applied.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Settings {
    /// As in `DoomStatus`. Read-only.
    pub state: i32,
    /// As in `DoomStatus`. Read-only.
    pub episode: i32,
    /// As in `DoomStatus`. Read-only.
    pub map: i32,
    /// As in `DoomStatus`. Read-only.
    pub skill: i32,
    /// The volume of sound effects, from 0 to 15.
    pub sound_volume: i32,
    /// The volume of music, from 0 to 15.
    pub music_volume: i32,
    /// The mouse sensitivity, from 0 to 9.
    pub mouse_sensitivity: i32,
    /// 1 if messages are shown, otherwise 0.
    pub messages: i32,
    /// The size of the 3D view, from 3 to 11. 10 is the full width with the status bar.
    pub screen_size: i32,
    /// 1 for low detail, 0 for high detail.
    pub detail: i32,
    /// The fields to apply. Bit 0 is `sound_volume`, 1 `music_volume`, 2 `mouse_sensitivity`, 3 `messages`,
    /// and 4 `screen_size` with `detail`.
    pub bits: u32,
}

impl Settings {
    pub(crate) fn from_game(doom: &Doom) -> Self {
        let (Status { state, episode, map, skill, .. }, settings) =
            (Status::from_game(doom), doom.settings());
        Self {
            state,
            episode,
            map,
            skill,
            sound_volume: settings.sound_volume.into(),
            music_volume: settings.music_volume.into(),
            mouse_sensitivity: settings.mouse_sensitivity.into(),
            messages: settings.messages.into(),
            screen_size: settings.screen_size.into(),
            detail: settings.low_detail.into(),
            bits: 0,
        }
    }

    pub(crate) fn apply_edits(&self, doom: &mut Doom) {
        let old = Self::from_game(doom);
        let [sound, music, mouse, messages, view]: [_; SETTINGS_BIT_COUNT] =
            core::array::from_fn(|bit| if has_bit(self.bits, bit) { self } else { &old });
        let clamp_to_u8 = |value: i32| value.clamp(0, u8::MAX.into()) as u8;
        doom.set_settings(doom_sim::Settings {
            sound_volume: clamp_to_u8(sound.sound_volume),
            music_volume: clamp_to_u8(music.music_volume),
            mouse_sensitivity: clamp_to_u8(mouse.mouse_sensitivity),
            messages: messages.messages != 0,
            screen_size: clamp_to_u8(view.screen_size),
            low_detail: view.detail != 0,
            ..*doom.settings()
        });
    }

    /// Returns the mask, as in [`Self::bits`], of the settings that differ between `old` and `new`.
    pub(crate) fn get_changed_bits(old: &doom_sim::Settings, new: &doom_sim::Settings) -> u32 {
        pack_bits(&[
            old.sound_volume != new.sound_volume,
            old.music_volume != new.music_volume,
            old.mouse_sensitivity != new.mouse_sensitivity,
            old.messages != new.messages,
            (old.screen_size, old.low_detail) != (new.screen_size, new.low_detail),
        ])
    }
}
