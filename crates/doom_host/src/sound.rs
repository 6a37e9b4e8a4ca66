//! Decodes a game's sound lumps, and converts its sound events into audio samples.

mod audio_file;
mod cache;
mod clip;
mod mixer;
mod music;
mod stream_player;
mod streamed_song;

pub use audio_file::AudioFileError;
pub use cache::{SoundLumpCache, build_silence_warning};
pub use clip::AudioClip;
pub use mixer::GameMixer;
pub use music::{MusicLump, get_music_position};
pub use stream_player::StreamPlayer;
pub use streamed_song::{SongDecoder, StreamedSong};
