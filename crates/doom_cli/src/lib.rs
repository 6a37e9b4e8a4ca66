//! The `doom-cli` program: trace, time, script and play DOOM from a terminal.
//!
//! [`terminal`] is public so that other programs can display frames as text.

mod headless;
mod lumps;
mod play;
mod render_music;
mod script;
mod simulate;
pub mod terminal;
mod timedemo;
mod trace;
mod wav;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Trace, time, script and play DOOM from a terminal. Options take one dash or two.
///
/// With options or files but no command, it runs `timedemo` if -timedemo or -fastdemo is given, and else `play`.
#[derive(Parser)]
#[command(name = "doom-cli", version)]
enum Command {
    /// Play in the terminal
    Play(play::PlayCommand),
    /// Run a script without a display, and write its events, screenshots and sound
    Simulate(simulate::SimulateCommand),
    /// Print checksums of the game's state and frame after every tic
    Trace(trace::TraceCommand),
    /// Play a demo as fast as possible, and print the rate
    Timedemo(timedemo::TimedemoCommand),
    /// List the lumps of a game and its add-ons
    Lumps(lumps::LumpsCommand),
    /// Render one song, or every song, to WAV without looping
    RenderMusic(render_music::RenderMusicCommand),
}

/// Runs the command that the process's arguments select, and returns 1 if it fails. Invalid arguments exit
/// the process with status 2.
pub fn main() -> ExitCode {
    let command = doom_host::try_parse_arguments(std::env::args_os(), select_default_command);
    let result = match command.unwrap_or_else(|error| error.exit()) {
        Command::Play(command) => command.run_command(),
        Command::Simulate(command) => command.run_command(),
        Command::Trace(command) => command.run_command(),
        Command::Timedemo(command) => command.run_command(),
        Command::Lumps(command) => command.run_command(),
        Command::RenderMusic(command) => command.run_command(),
    };
    match result {
        Err(error) if !is_broken_pipe(&error) => {
            print_diagnostic("error", format_args!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Selects the command for a command line in the original game's form, which starts with an option or a file.
fn select_default_command(arguments: &[OsString]) -> Option<&'static str> {
    let first = arguments.first()?.to_string_lossy();
    let is_option_or_file = first.starts_with('-') || first.contains('.');
    if !is_option_or_file || ["-h", "--help", "-V", "--version"].contains(&&*first) {
        return None;
    }
    let is_timed = arguments.iter().any(|argument| argument == "--timedemo" || argument == "--fastdemo");
    Some(if is_timed { "timedemo" } else { "play" })
}

/// Whether the reader of standard output, such as `head`, closed the pipe. That is not a failure.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn print_warning(message: impl Display) {
    print_diagnostic("warning", message);
}

/// Names the rules that `doom` follows, unless they are vanilla's.
fn print_compatibility_level(doom: &doom_sim::Doom) {
    let level = doom.status().compatibility;
    if level.vanilla_version().is_none() {
        print_diagnostic("note", format_args!("playing by the rules of {level}"));
    }
}

/// Prints `message` to standard error. Control characters are escaped, because messages can quote untrusted
/// files.
fn print_diagnostic(label: &str, message: impl Display) {
    _ = writeln!(io::stderr(), "{label}: {}", doom_host::sanitize_lines(&message.to_string()));
}
