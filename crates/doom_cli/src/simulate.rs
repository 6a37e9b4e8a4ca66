//! `simulate`: runs a script, and writes its events, audio and demo to files.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use doom_host::{GameMixer, write_atomically};
use doom_sim::{Doom, GameEvent};
use doom_synth::SampleRate;

use crate::script::{ScriptObserver, ScriptOptions};
use crate::wav::WavFile;

#[derive(clap::Args)]
#[command(mut_arg("output_directory", |argument| argument.required(true).default_value(None)))]
pub struct SimulateCommand {
    /// Also write the mixed sound effects and music to sound.wav
    #[arg(long)]
    wav: bool,
    /// Also write the game as a demo, to demo.lmp
    #[arg(long, conflicts_with = "demo")]
    record: bool,
    /// Also write the game as a replay, which holds cheats, edits and loads too, to game.replay
    #[arg(long, alias = "recordreplay", conflicts_with = "demo")]
    record_replay: bool,
    #[command(flatten)]
    script_options: ScriptOptions,
}

struct SimulationOutput {
    path: PathBuf,
    events: BufWriter<File>,
    sound: Option<(GameMixer, WavFile)>,
}

impl SimulateCommand {
    pub fn run_command(&self) -> Result<()> {
        let (script, mut game) = self.script_options.start_game(|options| {
            (options.record, options.record_replay) = (self.record, self.record_replay);
        })?;
        let output_directory = &self.script_options.output_directory;
        let path = output_directory.join("events.jsonl");
        let events = fs::create_dir_all(output_directory).and_then(|()| File::create(&path));
        let events = BufWriter::new(events.with_context(|| format!("cannot write {}", path.display()))?);
        let rate = SampleRate::default();
        let wav =
            self.wav.then(|| WavFile::create_file(&output_directory.join("sound.wav"), rate)).transpose()?;
        let sources = self.script_options.game.devices.get_audio_sources();
        let sound = wav.map(|wav| (GameMixer::with_sources(&game.doom, rate, sources), wav));
        let mut output = SimulationOutput { path, events, sound };

        // Finish the output files even if the script fails, because they help to diagnose the failure.
        let result = self.script_options.run_script(script, &mut game, &mut output);
        output.events.flush().with_context(|| format!("cannot write {}", output.path.display()))?;
        if let Some((_, wav)) = output.sound {
            wav.finalize_file()?;
        }
        for (file_name, bytes) in [("demo.lmp", game.doom.recording()), ("game.replay", game.doom.replay())] {
            if let Some(bytes) = bytes {
                write_atomically(&output_directory.join(file_name), &bytes)?;
            }
        }
        result
    }
}

impl ScriptObserver for SimulationOutput {
    fn on_event(&mut self, event: &GameEvent, doom: &Doom) -> Result<()> {
        if let Some((mixer, _)) = &mut self.sound {
            mixer.handle_event(&event.kind, doom);
            mixer.drain_warnings().for_each(crate::print_warning);
        }
        let line = serde_json::to_string(event)?;
        writeln!(self.events, "{line}").with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn on_tick(&mut self, _: &mut Doom) -> Result<()> {
        self.sound.as_mut().map_or(Ok(()), |(mixer, wav)| wav.write_frames(mixer.render_tic()))
    }
}
