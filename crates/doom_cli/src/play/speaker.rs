//! Plays a game's audio on the default output device.

mod queue;

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use doom_host::GameMixer;
use doom_sim::{AudioSources, Doom, EventKind};
use doom_synth::SampleRate;
use queue::AudioQueue;

const MAX_QUEUED_ERRORS: usize = 16;
/// A failed stream is reopened only once it is this old, which limits the retry rate.
const MIN_REOPEN_INTERVAL: Duration = Duration::from_secs(1);

pub struct Speaker {
    /// Shared by the game loop and the mixing thread. The audio callback never locks it.
    mixer: Arc<Mutex<GameMixer>>,
    sources: AudioSources,
    errors: Receiver<cpal::Error>,
    open_time: Instant,
    _stream: cpal::Stream,
}

impl Speaker {
    /// If no device can be opened, adds a warning and returns `None`. The game then runs without sound.
    pub fn open_default_device(
        doom: &Doom,
        sources: AudioSources,
        warnings: &mut Vec<String>,
    ) -> Option<Self> {
        // Capture ALSA's diagnostics, which it would otherwise print to standard error.
        #[cfg(target_os = "linux")]
        let _error_handler = alsa::Output::local_error_handler();
        Self::open_stream(doom, sources)
            .map_err(|error| warnings.push(format!("cannot play sound: {error}")))
            .ok()
    }

    fn open_stream(doom: &Doom, sources: AudioSources) -> Result<Self> {
        let device = cpal::default_host().default_output_device().context("no audio output device")?;
        let config = cpal::StreamConfig { channels: 2, ..device.default_output_config()?.into() };
        let rate = SampleRate::new(config.sample_rate)?;
        let mixer = Arc::new(Mutex::new(GameMixer::with_sources(doom, rate, sources)));
        let shared_mixer = Arc::clone(&mixer);
        let mut queue = AudioQueue::spawn_mixing_thread(rate, move |frames| {
            if let Ok(mut mixer) = shared_mixer.lock() {
                mixer.render(frames);
            }
        });
        let (error_sender, errors) = mpsc::sync_channel(MAX_QUEUED_ERRORS);
        let stream = device.build_output_stream(
            config,
            move |samples: &mut [f32], _: &_| queue.read_frames(samples.as_chunks_mut().0),
            move |error| _ = error_sender.try_send(error),
            None,
        )?;
        stream.play()?;
        Ok(Self { mixer, sources, errors, open_time: Instant::now(), _stream: stream })
    }

    pub fn handle_event(&self, event: &EventKind, doom: &Doom, warnings: &mut Vec<String>) {
        if let Ok(mut mixer) = self.mixer.lock() {
            mixer.handle_event(event, doom);
            warnings.extend(mixer.drain_warnings().map(|warning| warning.to_string()));
        }
    }

    /// Adds the stream's errors to `warnings`. If the stream has failed, reopens the default device.
    pub fn recover_from_errors(self, doom: &Doom, warnings: &mut Vec<String>) -> Option<Self> {
        if self.open_time.elapsed() < MIN_REOPEN_INTERVAL || !report_errors(self.errors.try_iter(), warnings)
        {
            return Some(self);
        }
        let sources = self.sources;
        drop(self);
        Self::open_default_device(doom, sources, warnings)
    }
}

/// Adds one warning for each distinct failure in `errors`, and returns whether there was a failure.
fn report_errors(errors: impl Iterator<Item = cpal::Error>, warnings: &mut Vec<String>) -> bool {
    // The stream keeps playing after these.
    let harmless_kinds = [ErrorKind::Xrun, ErrorKind::DeviceChanged, ErrorKind::RealtimeDenied];
    let mut has_failed = false;
    for error in errors.filter(|error| !harmless_kinds.contains(&error.kind())) {
        has_failed = true;
        let warning = format!("the audio stream failed: {error}");
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    has_failed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stream_failure_is_reported_once_and_underrun_is_not_a_failure() {
        let mut warnings = Vec::new();
        assert!(!report_errors([cpal::Error::new(ErrorKind::Xrun)].into_iter(), &mut warnings));
        let error = cpal::Error::new(ErrorKind::DeviceNotAvailable);
        assert!(report_errors([error.clone(), error.clone()].into_iter(), &mut warnings));
        assert_eq!(warnings, [format!("the audio stream failed: {error}")]);
    }
}
