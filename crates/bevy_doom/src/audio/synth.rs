//! A kira sound that synthesizes or streams a song in real time.

use std::convert::Infallible;
use std::time::Duration;

use doom_host::StreamPlayer;
use doom_synth::{Bank, ChipKind, DEFAULT_VOLUME, MusicPlayer, SampleRate, Song};
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, Panning};

/// Frames synthesized per block, which is kira's default buffer size. A gain change ramps over one block.
const BLOCK_FRAMES: usize = 128;

/// A song that any kira manager or track can play. It never allocates, locks or frees on the audio thread.
///
/// ```no_run
/// use bevy_doom::audio::{Bank, Song, SynthMusic};
///
/// # fn play(manager: &mut kira::AudioManager, genmidi: &[u8], lump: &[u8]) -> bevy::prelude::Result {
/// let music = SynthMusic::new(Song::parse(lump)?, Bank::parse(genmidi)?);
/// let handle = manager.play(music)?; // Plays until the handle is dropped.
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct SynthMusic {
    /// The song to play.
    pub song: Song,
    /// The instrument definitions, from the `GENMIDI` lump.
    pub bank: Bank,
    /// The FM synthesis chip to emulate.
    pub chip: ChipKind,
    /// Whether the song restarts when it ends.
    pub looping: bool,
    /// The position at which playback starts.
    pub start: Duration,
    /// The initial volume, panning and pause state.
    pub controls: MusicControls,
}

impl SynthMusic {
    /// Creates a looping song on an OPL3, at DOOM's default volume.
    pub fn new(song: Song, bank: Bank) -> Self {
        let (chip, controls) = Default::default();
        Self { song, bank, chip, looping: true, start: Duration::ZERO, controls }
    }
}

/// The volume, panning and pause state of a song.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MusicControls {
    /// DOOM's own music volume, from 0 to 127.
    pub volume: u8,
    /// Whether playback is paused.
    pub paused: bool,
    /// Linear gain. At 0 the playback position advances, but nothing is synthesized.
    pub gain: f32,
    /// Mixes the song to mono and pans it, from -1 (left) to 1 (right). `None` keeps its own stereo.
    pub pan: Option<f32>,
}

impl Default for MusicControls {
    fn default() -> Self {
        Self { volume: DEFAULT_VOLUME, paused: false, gain: 1.0, pan: None }
    }
}

impl MusicControls {
    fn compute_channel_gains(self) -> Frame {
        Frame::from_mono(self.gain).panned(Panning(self.pan.unwrap_or(0.0)))
    }
}

/// Controls a [`SynthMusic`] that is playing. Dropping it ends the song.
#[derive(Debug)]
#[must_use = "the song ends when its handle is dropped"]
pub struct SynthHandle {
    controls: CommandWriter<MusicControls>,
    seek: CommandWriter<Duration>,
    stop: CommandWriter<()>,
}

impl SynthHandle {
    /// Sets the song's volume, panning and pause state.
    pub fn set_controls(&mut self, controls: MusicControls) {
        self.controls.write(controls);
    }

    /// Seeks to `time` after the song's start. For a looping song, `time` may exceed its length.
    pub fn seek(&mut self, time: Duration) {
        self.seek.write(time);
    }
}

impl Drop for SynthHandle {
    fn drop(&mut self) {
        self.stop.write(());
    }
}

impl SoundData for SynthMusic {
    type Error = Infallible;
    type Handle = SynthHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, SynthHandle), Infallible> {
        let mut player = MusicPlayer::new(self.bank, self.chip, SampleRate::default());
        player.set_volume(self.controls.volume);
        player.play(self.song, self.looping);
        player.seek(self.start);
        Ok(MusicSound::create_with_handle(MusicSource::Synthesizer(Box::new(player)), self.controls))
    }
}

/// The audio thread's end of a streamed song. It ignores [`SynthHandle::seek`].
pub(super) struct StreamedMusic {
    pub player: StreamPlayer,
    pub controls: MusicControls,
}

impl SoundData for StreamedMusic {
    type Error = Infallible;
    type Handle = SynthHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, SynthHandle), Infallible> {
        Ok(MusicSound::create_with_handle(MusicSource::Stream(self.player), self.controls))
    }
}

enum MusicSource {
    Synthesizer(Box<MusicPlayer>),
    Stream(StreamPlayer),
}

impl MusicSource {
    /// Renders the next frames at `rate` into the zeroed `block`. Unless `is_audible`, it may only advance.
    fn render_block(&mut self, block: &mut [doom_synth::Frame], rate: SampleRate, is_audible: bool) {
        match self {
            Self::Synthesizer(player) => {
                player.set_rate(rate);
                if is_audible { player.render(block) } else { player.skip(block.len()) }
            }
            Self::Stream(player) => player.mix_into(block, rate),
        }
    }
}

/// The state owned by the audio thread. kira drops a finished sound on the thread that starts the next one.
struct MusicSound {
    source: MusicSource,
    controls: MusicControls,
    /// The current channel gains, which ramp toward those of `controls`.
    gains: Frame,
    is_stopped: bool,
    controls_reader: CommandReader<MusicControls>,
    seek_reader: CommandReader<Duration>,
    stop_reader: CommandReader<()>,
}

impl MusicSound {
    fn create_with_handle(source: MusicSource, controls: MusicControls) -> (Box<dyn Sound>, SynthHandle) {
        let (controls_writer, controls_reader) = command_writer_and_reader();
        let (seek, seek_reader) = command_writer_and_reader();
        let (stop, stop_reader) = command_writer_and_reader();
        let (gains, is_stopped) = (controls.compute_channel_gains(), false);
        let mut sound =
            Self { source, controls, gains, is_stopped, controls_reader, seek_reader, stop_reader };
        sound.apply_controls(controls);
        (Box::new(sound), SynthHandle { controls: controls_writer, seek, stop })
    }

    fn apply_controls(&mut self, controls: MusicControls) {
        self.controls = controls;
        match &mut self.source {
            MusicSource::Synthesizer(player) => {
                player.set_volume(controls.volume);
                player.set_paused(controls.paused);
            }
            MusicSource::Stream(player) => {
                player.set_volume(controls.volume);
                player.set_paused(controls.paused);
            }
        }
    }
}

impl Sound for MusicSound {
    fn on_start_processing(&mut self) {
        if let Some(controls) = self.controls_reader.read() {
            self.apply_controls(controls);
        }
        if let Some(time) = self.seek_reader.read()
            && let MusicSource::Synthesizer(player) = &mut self.source
        {
            player.seek(time);
        }
        self.is_stopped |= self.stop_reader.read().is_some();
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let rate = SampleRate::new(dt.recip().round() as u32).unwrap_or_default();
        let target = if self.is_stopped { Frame::ZERO } else { self.controls.compute_channel_gains() };
        for out in out.chunks_mut(BLOCK_FRAMES) {
            let block = &mut [[0.0; 2]; BLOCK_FRAMES][..out.len()];
            self.source.render_block(block, rate, self.gains != Frame::ZERO || target != Frame::ZERO);
            let step = (target - self.gains) / block.len() as f32;
            for (out, &mut [left, right]) in out.iter_mut().zip(block) {
                let frame = Frame::new(left, right);
                let frame = if self.controls.pan.is_some() { frame.as_mono() } else { frame };
                self.gains += step;
                *out = Frame::new(frame.left * self.gains.left, frame.right * self.gains.right);
            }
            self.gains = target;
        }
    }

    fn finished(&self) -> bool {
        self.is_stopped && self.gains == Frame::ZERO
    }
}
