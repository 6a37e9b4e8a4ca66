//! A test app whose music is rendered into a buffer, one tic at a time.

use std::sync::Mutex;

use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy_doom::audio::DoomMusicTrack;
use bevy_doom::host::FileSet;
use bevy_doom::prelude::*;
use kira::backend::{Backend, Renderer};
use kira::track::TrackBuilder;
use kira::{AudioManager, AudioManagerSettings};

use crate::support::{create_app_with, freedoom_path, level_game};

pub const RATE: u32 = 44_100;
const TIC_FRAMES: usize = RATE as usize / 35;

/// A kira backend with no device. The test calls its renderer.
pub struct CaptureBackend(Option<Renderer>);

impl Backend for CaptureBackend {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

pub struct AudioTestApp {
    pub app: App,
    pub manager: AudioManager<CaptureBackend>,
}

impl AudioTestApp {
    pub fn new() -> Self {
        Self::with_plugins(())
    }

    pub fn with_plugins<M>(plugins: impl bevy::app::Plugins<M>) -> Self {
        let mut manager = AudioManager::<CaptureBackend>::new(AudioManagerSettings::default()).unwrap();
        let track = Mutex::new(manager.add_sub_track(TrackBuilder::new()).ok());
        let own_track = move |app: &mut App| {
            app.insert_resource(DoomMusicTrack(track.lock().unwrap().take().unwrap()));
        };
        let basics = (MinimalPlugins, AssetPlugin::default(), InputPlugin, TransformPlugin);
        let mut app = create_app_with((basics, own_track, plugins));
        app.insert_resource(GlobalDoomVolume::default());
        Self { app, manager }
    }

    pub fn render_audio(&mut self, frames: &mut [[f32; 2]]) {
        let renderer = self.manager.backend_mut().0.as_mut().unwrap();
        renderer.on_start_processing();
        renderer.process(frames.as_flattened_mut(), 2);
    }

    /// Runs `tics` tics, and returns the music rendered during them.
    pub fn capture_music(&mut self, tics: usize) -> Vec<[f32; 2]> {
        let mut frames = vec![[0.0; 2]; tics * TIC_FRAMES];
        for tic in frames.chunks_mut(TIC_FRAMES) {
            self.app.update();
            self.render_audio(tic);
        }
        frames
    }

    /// Returns each channel's peak over one second, after any fade has finished.
    pub fn measure_peaks(&mut self) -> [f32; 2] {
        self.capture_music(2);
        let frames = self.capture_music(35);
        [0, 1].map(|side| frames.iter().fold(0.0, |peak: f32, frame| peak.max(frame[side].abs())))
    }

    pub fn is_audible(&mut self) -> bool {
        self.measure_peaks() != [0.0; 2]
    }
}

/// The first level_game, with these lumps replaced.
pub fn level_game_with_lumps(lumps: &[(&str, &[u8])]) -> DoomGame {
    let mut files = FileSet::from_path(&freedoom_path()).unwrap();
    for (name, lump) in lumps {
        let [size, directory] = [lump.len(), 12 + lump.len()].map(|number| (number as u32).to_le_bytes());
        let name = format!("{name:\0<8}");
        let pwad = [b"PWAD\x01\0\0\0", &directory[..], lump, b"\x0c\0\0\0", &size, name.as_bytes()].concat();
        files.extend(FileSet::from_bytes("test.wad", pwad).unwrap());
    }
    DoomGame { content: Some(files.into_content(None, None).unwrap()), ..level_game() }
}

/// A mono 8-bit WAV file at 8 kHz.
pub fn encode_wav(samples: &[u8]) -> Vec<u8> {
    let [size, whole] = [samples.len(), 36 + samples.len()].map(|number| (number as u32).to_le_bytes());
    let format = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data";
    [b"RIFF", &whole[..], format, &size, samples].concat()
}
