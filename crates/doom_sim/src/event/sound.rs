//! The events that tell a host what to play. The engine itself produces no samples.

use crate::rules::Sound;
use crate::wad::LumpName;

super::events! {
    /// A sound effect was audible. A [`SoundStarted`] follows if it is assigned one of the eight channels.
    SoundHeard {
        /// The sound effect.
        sound: Sound,
        /// The volume, from 0 to 127.
        volume: u8,
        /// The stereo position, from 0 (left) to 255 (right).
        separation: u8,
    }

    /// A sound effect started playing.
    SoundStarted {
        /// The id of this playback in later events. It is never 0.
        handle: u32,
        /// The sound effect.
        sound: Sound,
        /// The lump that holds its samples.
        lump: LumpName,
        /// The volume, from 0 to 127.
        volume: u8,
        /// The stereo position, from 0 (left) to 255 (right).
        separation: u8,
        /// The pitch, where 128 is unchanged. DOOM 1.9 computes this value but plays every effect at 128.
        pitch: u8,
    }

    /// The volume or stereo position of a sound effect changed, because its emitter or listener moved.
    SoundUpdated {
        /// The [`SoundStarted::handle`] of the effect.
        handle: u32,
        /// The volume, from 0 to 127.
        volume: u8,
        /// The stereo position, from 0 (left) to 255 (right).
        separation: u8,
    }

    /// A sound effect ended or was interrupted.
    SoundStopped {
        /// The [`SoundStarted::handle`] of the effect.
        handle: u32,
    }

    /// A song started. The previous song, if any, has already been stopped.
    MusicStarted {
        /// The lump that holds the song.
        lump: LumpName,
        /// Whether the song repeats.
        looping: bool,
    }

    /// The song stopped.
    MusicStopped {}

    /// The song was paused, because the game was.
    MusicPaused {}

    /// The paused song resumed.
    MusicResumed {}

    /// The music volume was set. Every game reports this when it starts.
    MusicVolumeChanged {
        /// The volume, from 0 to 127.
        volume: u8,
    }
}
