//! Writes audio frames to a 16-bit stereo WAV file.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use doom_host::sanitize_text;
use doom_synth::{Frame, SampleRate};
use hound::{SampleFormat, WavSpec, WavWriter};

/// A WAV file stores its size in bytes, including the header, in 32 bits.
const MAX_SAMPLES: usize = (u32::MAX as usize - 100) / 2;
const FULL_SCALE: f32 = 32768.0;

/// A WAV file that is being written.
pub struct WavFile {
    writer: WavWriter<BufWriter<File>>,
    error_context: String,
}

impl WavFile {
    pub fn create_file(path: &Path, rate: SampleRate) -> Result<Self> {
        let error_context = format!("cannot write {}", sanitize_text(&path.to_string_lossy()));
        let spec = WavSpec {
            channels: 2,
            sample_rate: rate.hz(),
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        Ok(Self {
            writer: WavWriter::create(path, spec).with_context(|| error_context.clone())?,
            error_context,
        })
    }

    pub fn write_frames(&mut self, frames: &[Frame]) -> Result<()> {
        let samples = frames.as_flattened();
        let is_within_limit = self.writer.len() as usize + samples.len() <= MAX_SAMPLES;
        ensure!(is_within_limit, "{}: the audio exceeds the WAV size limit of 4 GB", self.error_context);
        let mut block = self.writer.get_i16_writer(samples.len() as u32);
        for sample in samples {
            block.write_sample((sample * FULL_SCALE + 0.5_f32.copysign(*sample)) as i16);
        }
        block.flush().with_context(|| self.error_context.clone())
    }

    pub fn finalize_file(self) -> Result<()> {
        self.writer.finalize().context(self.error_context)
    }
}
