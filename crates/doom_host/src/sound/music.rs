//! Identifies the format of a music lump, and the position at which to play it.

use std::time::Duration;

use doom_sim::{LumpName, MusicStatus, TICS_PER_SECOND};
use doom_synth::Song;

use super::{AudioFileError, StreamedSong};

/// A song in any supported format. Clones share its data.
#[derive(Clone, Debug)]
pub enum MusicLump {
    /// A MUS or MIDI song.
    Synthesized(Song),
    /// An Ogg Vorbis, FLAC, MP3 or WAV file.
    Streamed(StreamedSong),
}

impl MusicLump {
    /// Parses `bytes`, which are those of the lump `name`.
    ///
    /// # Errors
    ///
    /// Fails if the lump is empty or damaged, is in an unsupported format, or exceeds a limit.
    pub fn parse_lump(name: LumpName, bytes: &[u8]) -> Result<Self, AudioFileError> {
        match Song::parse(bytes) {
            Err(doom_synth::Error::WrongFormat(_)) => {
                StreamedSong::parse_lump(name, bytes).map(Self::Streamed)
            }
            result => Ok(Self::Synthesized(result?)),
        }
    }

    /// The duration of one repetition of the song.
    pub fn duration(&self) -> Duration {
        match self {
            Self::Synthesized(song) => song.duration(),
            Self::Streamed(song) => song.duration(),
        }
    }
}

/// Returns the position at which a host should start playing the song in `status`. A song that began less
/// than 500 ms ago starts at zero, so that its first notes are not skipped.
pub fn get_music_position(status: &MusicStatus) -> Duration {
    let elapsed = Duration::from_secs(status.tics.into()) / TICS_PER_SECOND as u32;
    if elapsed < Duration::from_millis(500) { Duration::ZERO } else { elapsed }
}
