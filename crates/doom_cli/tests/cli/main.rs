//! End-to-end tests that run the `doom-cli` binary. Freedoom must be installed.

mod commands;
mod music;
#[cfg(unix)]
mod play;
mod scripts;

use std::fs;
use std::process::Command;

use tempfile::TempDir;

const PROGRAM_PATH: &str = env!("CARGO_BIN_EXE_doom-cli");

/// A temporary directory that is both the program's working directory and its `BEVY_DOOM_HOME`.
struct TestDirectory(TempDir);

impl TestDirectory {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write_file(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read_file(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn build_command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM_PATH);
        command.args(arguments.split(' ')).current_dir(self.0.path()).env("BEVY_DOOM_HOME", self.0.path());
        command
    }

    /// Asserts that the program succeeds, and returns its standard output.
    fn run_successfully(&self, arguments: &str) -> String {
        let output = self.build_command(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Asserts that the program exits with status 1 and an error of at most two lines, and returns that
    /// error.
    fn run_expecting_error(&self, arguments: &str) -> String {
        let output = self.build_command(arguments).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}: {message}");
        assert!(message.starts_with("error: ") && message.lines().count() <= 2, "{message}");
        message
    }
}

/// Returns the columns in `range` for each row of `trace`.
fn extract_columns(trace: &str, range: std::ops::Range<usize>) -> Vec<Vec<&str>> {
    trace.lines().map(|line| line.split('\t').collect::<Vec<_>>()[range.clone()].to_vec()).collect()
}
