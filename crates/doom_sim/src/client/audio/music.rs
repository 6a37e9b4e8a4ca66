//! Tracks the song that is playing.

use serde::{Deserialize, Serialize};

use super::{Audio, Events};
use crate::event::{MusicPaused, MusicResumed, MusicStarted, MusicStopped};
use crate::wad::LumpName;

/// The song that should be playing now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct MusicStatus {
    /// The lump that holds the song.
    pub lump: LumpName,
    /// Whether the song repeats.
    pub looping: bool,
    /// Whether the song is paused.
    pub paused: bool,
    /// The volume, from 0 to 127.
    pub volume: u8,
    /// The number of ticks that the song has played, excluding pauses.
    pub tics: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Song {
    pub music: LumpName,
    pub is_looping: bool,
    pub is_paused: bool,
    pub tics: u32,
}

impl Song {
    pub(super) fn advance_time(&mut self) {
        self.tics = self.tics.saturating_add((!self.is_paused).into());
    }
}

impl Audio {
    pub fn song(&self) -> Option<Song> {
        self.song
    }

    pub fn get_music_status(&self) -> Option<MusicStatus> {
        let Song { music, is_looping: looping, is_paused: paused, tics } = self.song?;
        Some(MusicStatus { lump: music, looping, paused, volume: self.music_volume?, tics })
    }

    /// Starts the song in the lump `music`, unless it is already playing. A missing lump is silent.
    #[doc(alias = "S_ChangeMusic")]
    pub fn play_music(&mut self, music: LumpName, looping: bool, events: &mut Events) {
        if self.song.is_some_and(|song| song.music == music) {
            return;
        }
        self.stop_music(events);
        if self.content.find_lump(music).is_some() {
            self.song = Some(Song { music, is_looping: looping, is_paused: false, tics: 0 });
            events.push(MusicStarted { lump: music, looping }.into());
        }
    }

    fn stop_music(&mut self, events: &mut Events) {
        self.pause_music(false, events);
        if self.song.take().is_some() {
            events.push(MusicStopped {}.into());
        }
    }

    pub fn pause_music(&mut self, paused: bool, events: &mut Events) {
        if let Some(song) = self.song.as_mut().filter(|song| song.is_paused != paused) {
            song.is_paused = paused;
            events.push(if paused { MusicPaused {}.into() } else { MusicResumed {}.into() });
        }
    }

    /// Switches to `song`, from a save or a checkpoint. If it is already playing, it does not restart.
    pub fn restore_song(&mut self, song: Option<Song>, events: &mut Events) {
        let Some(song) = song else { return self.stop_music(events) };
        self.play_music(song.music, song.is_looping, events);
        self.pause_music(song.is_paused, events);
        self.song = self.song.and(Some(song));
    }
}
