//! `doom_music.wasm`: the synthesizer, for an audio worklet.

use alloc::vec::Vec;
use core::ptr::null_mut;

use doom_synth::{Bank, ChipKind, DEFAULT_VOLUME, Frame, MAX_VOLUME, MusicPlayer, SampleRate, Song};

use super::{Global, allocate_buffer, exports};

/// The synthesizer's volume units per step of the 0 to 16 setting.
const VOLUME_STEP: u32 = 8;
/// The initial capacity of the output buffer, in frames, so that memory need not grow during playback.
const INITIAL_FRAME_CAPACITY: usize = 1 << 13;

struct Music {
    player: Option<MusicPlayer>,
    rate: SampleRate,
    volume: u8,
    /// Buffers that `alloc` returned and no export has consumed yet.
    staged_buffers: Vec<Vec<u8>>,
    /// The most recently consumed buffer, which a host may refill and pass again.
    consumed_buffer: Vec<u8>,
    songs: Vec<(u32, Song)>,
    current_handle: Option<u32>,
    frames: Vec<Frame>,
}

static MUSIC: Global<Music> = Global::new(Music {
    player: None,
    rate: SampleRate::CHIP,
    volume: DEFAULT_VOLUME,
    staged_buffers: Vec::new(),
    consumed_buffer: Vec::new(),
    songs: Vec::new(),
    current_handle: None,
    frames: Vec::new(),
});

impl Music {
    /// Returns the first `length` bytes of the buffer at `data`, or no bytes if `alloc` returned no such
    /// buffer.
    fn consume_buffer(&mut self, data: *const u8, length: usize) -> &[u8] {
        if let Some(index) = self.staged_buffers.iter().position(|bytes| bytes.as_ptr() == data) {
            self.consumed_buffer = self.staged_buffers.swap_remove(index);
        }
        self.consumed_buffer.get(..length).filter(|bytes| bytes.as_ptr() == data).unwrap_or_default()
    }

    /// Calls `operation` on the player if `handle` is the current song.
    fn control_song(&mut self, handle: u32, operation: impl FnOnce(&mut MusicPlayer)) {
        self.player.as_mut().filter(|_| self.current_handle == Some(handle)).map(operation);
    }

    fn unregister_song(&mut self, handle: u32) {
        self.control_song(handle, MusicPlayer::stop);
        self.songs.retain(|&(other, _)| other != handle);
    }
}

exports! {
    "wasmdoom_music_", MUSIC: Music;

    /// Returns 0 if the rate is out of range.
    fn init(music, rate: u32) -> bool {
        let Ok(rate) = SampleRate::new(rate) else { return false };
        music.rate = rate;
        music.frames.reserve(INITIAL_FRAME_CAPACITY);
        music.player.iter_mut().for_each(|player| player.set_rate(rate));
        true
    }

    fn alloc(music, length: usize) -> *mut u8 {
        allocate_buffer(length).map_or(null_mut(), |bytes| music.staged_buffers.push_mut(bytes).as_mut_ptr())
    }

    /// Returns 0 if the bytes are not a GENMIDI instrument bank.
    fn set_genmidi(music, data: *const u8, length: usize) -> bool {
        let bank = Bank::parse(music.consume_buffer(data, length)).ok();
        music.player = bank.map(|bank| MusicPlayer::new(bank, ChipKind::default(), music.rate));
        music.player.as_mut().map(|player| player.set_volume(music.volume)).is_some()
    }

    /// Returns 0 if the bytes are not a MUS or MIDI song.
    fn register(music, handle: u32, data: *const u8, length: usize) -> bool {
        music.unregister_song(handle);
        Song::parse(music.consume_buffer(data, length)).map(|song| music.songs.push((handle, song))).is_ok()
    }

    fn play(music, handle: u32, looping: u32) {
        let Some(player) = &mut music.player else { return };
        music.current_handle = Some(handle);
        match music.songs.iter().find(|&&(other, _)| other == handle) {
            Some((_, song)) => drop(player.play(song.clone(), looping != 0)),
            None => player.stop(),
        }
    }

    fn pause(music, handle: u32) {
        music.control_song(handle, |player| player.set_paused(true));
    }

    fn resume(music, handle: u32) {
        music.control_song(handle, |player| player.set_paused(false));
    }

    fn stop(music, handle: u32) {
        music.control_song(handle, MusicPlayer::stop);
    }

    fn unregister(music, handle: u32) {
        music.unregister_song(handle);
    }

    fn set_volume(music, volume: u32) {
        music.volume = volume.saturating_mul(VOLUME_STEP).min(MAX_VOLUME.into()) as u8;
        music.player.iter_mut().for_each(|player| player.set_volume(music.volume));
    }

    /// Renders `frames` stereo frames and returns their address, or 0 if they cannot be allocated.
    fn render(music, frames: usize) -> *mut Frame {
        music.frames.clear();
        if music.frames.try_reserve(frames).is_err() {
            return null_mut();
        }
        music.frames.resize(frames, Frame::default());
        music.player.iter_mut().for_each(|player| player.render(&mut music.frames));
        music.frames.as_mut_ptr()
    }

    fn active(music) -> bool {
        music.player.as_ref().is_some_and(MusicPlayer::is_playing)
    }
}
