//! `render-music`: renders a song once to a WAV file, or prints the driver's register writes.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use doom_host::{FileOptions, MusicLump, build_silence_warning, sanitize_text};
use doom_sim::{Content, INSTRUMENT_BANK_LUMP, LumpName};
use doom_synth::{
    Bank, ChipKind, DEFAULT_VOLUME, Frame, MAX_VOLUME, MusicPlayer, RegisterWrite, SampleRate,
    log_register_writes,
};

use crate::wav::WavFile;

const SONG_PREFIX: &str = "D_";
const BLOCK_FRAMES: usize = 8192;

/// Overwrites a block with the next frames of a song.
type BlockRenderer<'a> = dyn FnMut(&mut [Frame]) + 'a;

#[derive(clap::Args)]
pub struct RenderMusicCommand {
    /// The song's lump, such as D_E1M1 or e1m1 (by default, every song)
    #[arg(long, value_name = "NAME")]
    track: Option<String>,
    /// The WAV file to write; without --track, the directory that receives one file per song
    #[arg(long = "out", value_name = "PATH", required_unless_present = "registers")]
    output_path: Option<PathBuf>,
    /// Print the driver's register writes instead: microseconds, register (hex), value (hex)
    #[arg(long, requires = "track", conflicts_with_all = ["output_path", "rate"])]
    registers: bool,
    /// The chip to emulate: opl2 has 9 mono voices, and opl3 has 18 stereo voices
    #[arg(long, default_value = "opl3", ignore_case = true, value_parser = build_chip_parser())]
    chip: ChipKind,
    /// The sample rate; at the chip's native rate, 49716, the output is not resampled
    #[arg(long, value_name = "HZ", default_value = "44100", value_parser = parse_sample_rate)]
    rate: SampleRate,
    /// The driver's volume, from 0 to 127
    #[arg(long, default_value_t = DEFAULT_VOLUME, value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_VOLUME)))]
    volume: u8,
    #[command(flatten)]
    files: FileOptions,
}

fn build_chip_parser() -> impl TypedValueParser<Value = ChipKind> {
    PossibleValuesParser::new(["opl2", "opl3"])
        .map(|name| if name.eq_ignore_ascii_case("opl2") { ChipKind::Opl2 } else { ChipKind::Opl3 })
}

fn parse_sample_rate(hz: &str) -> Result<SampleRate> {
    Ok(SampleRate::new(hz.parse()?)?)
}

impl RenderMusicCommand {
    pub fn run_command(&self) -> Result<()> {
        let content = self.files.load_content()?;
        let bank = content
            .find_lump(INSTRUMENT_BANK_LUMP)
            .with_context(|| format!("cannot find the {INSTRUMENT_BANK_LUMP} lump"))?;
        let bank = Bank::parse(bank).context(INSTRUMENT_BANK_LUMP)?;
        let song = self.track.as_deref().map(|track| find_song(&content, track)).transpose()?;
        match (song, &self.output_path) {
            (Some(song), Some(file)) => self.write_wav(song, &content, &bank, file),
            (Some(MusicLump::Streamed(_)), None) => {
                bail!("--registers needs a MUS or MIDI song, not an audio file")
            }
            (Some(MusicLump::Synthesized(song)), None) => {
                Ok(print_registers(&log_register_writes(&song, &bank, self.chip, self.volume))?)
            }
            (None, Some(output_directory)) => self.write_all_songs(&content, &bank, output_directory),
            (None, None) => bail!("--out is required without --registers"),
        }
    }

    fn write_all_songs(&self, content: &Arc<Content>, bank: &Bank, output_directory: &Path) -> Result<()> {
        let display_path = sanitize_text(&output_directory.to_string_lossy());
        if output_directory.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wav")) {
            bail!(
                "--out {display_path} is a WAV file: select one song with --track, or pass a directory to render all songs"
            );
        }
        fs::create_dir_all(output_directory)
            .with_context(|| format!("cannot create directory {display_path}"))?;
        let songs = list_songs(content);
        for (number, (&name, lump)) in (1..).zip(&songs) {
            match MusicLump::parse_lump(name, lump) {
                Ok(song) => {
                    let seconds = song.duration().as_secs();
                    let (song_count, minutes) = (songs.len(), seconds / 60);
                    _ = writeln!(
                        io::stderr(),
                        "[{number}/{song_count}] {name} ({minutes}:{:02})",
                        seconds % 60
                    );
                    self.write_wav(song, content, bank, &output_directory.join(encode_file_name(name)))?;
                }
                Err(cause) => crate::print_warning(build_silence_warning(content, name, cause)),
            }
        }
        Ok(())
    }

    fn write_wav(&self, song: MusicLump, content: &Arc<Content>, bank: &Bank, path: &Path) -> Result<()> {
        let mut remaining_frames =
            (song.duration().as_secs_f64() * f64::from(self.rate.hz())).round() as usize;
        let mut render_block: Box<BlockRenderer> = match song {
            MusicLump::Synthesized(song) => {
                let mut player = MusicPlayer::new(bank.clone(), self.chip, self.rate);
                player.set_volume(self.volume);
                player.play(song, false);
                Box::new(move |block| player.render(block))
            }
            MusicLump::Streamed(song) => {
                let (mut decoder, mut player) =
                    song.start_stream(content, Duration::ZERO, false, self.volume);
                Box::new(move |block| {
                    block.fill(Frame::default());
                    decoder.decode_and_mix(&mut player, block, self.rate);
                })
            }
        };
        let mut wav = WavFile::create_file(path, self.rate)?;
        let mut block = vec![Frame::default(); BLOCK_FRAMES];
        while remaining_frames > 0 {
            block.truncate(remaining_frames);
            render_block(&mut block);
            wav.write_frames(&block)?;
            remaining_frames -= block.len();
        }
        wav.finalize_file()
    }
}

/// The lumps whose names start with `SONG_PREFIX`. If a name is repeated, the last lump is used.
fn list_songs(content: &Content) -> BTreeMap<LumpName, &[u8]> {
    let songs = content.lumps().filter(|lump| lump.name.as_bytes().starts_with(SONG_PREFIX.as_bytes()));
    songs.map(|lump| (lump.name, lump.bytes)).collect()
}

fn find_song(content: &Content, track: &str) -> Result<MusicLump> {
    // Try the prefixed name first, because `E1M1` without the prefix is a map lump.
    let names = [&format!("{SONG_PREFIX}{track}"), track].map(|text| (LumpName::new(text), text.len()));
    let mut untruncated_names = names.into_iter().filter(|(name, length)| name.as_bytes().len() == *length);
    let (name, lump) =
        untruncated_names.find_map(|(name, _)| Some((name, content.find_lump(name)?))).ok_or_else(|| {
            let song_names: Vec<String> = list_songs(content).keys().map(LumpName::to_string).collect();
            anyhow!("cannot find song {}; the songs are {}", sanitize_text(track), song_names.join(", "))
        })?;
    MusicLump::parse_lump(name, lump).context(name)
}

/// A lump name may contain any byte, so all but `A-Z`, `0-9` and `_` are percent-encoded.
fn encode_file_name(name: LumpName) -> String {
    let encoded = name.as_bytes().iter().map(|&byte| match byte {
        b'A'..=b'Z' | b'0'..=b'9' | b'_' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    });
    encoded.collect::<String>() + ".wav"
}

fn print_registers(log: &[RegisterWrite]) -> io::Result<()> {
    let mut writer = BufWriter::new(io::stdout().lock());
    for RegisterWrite { micros, register, value } in log {
        writeln!(writer, "{micros}\t{register:03x}\t{value:02x}")?;
    }
    writer.flush()
}
