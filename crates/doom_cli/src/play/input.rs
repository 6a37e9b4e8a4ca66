//! Reads the terminal's input on background threads: escape sequences on Unix, console records on Windows.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
#[cfg(any(windows, test))]
mod windows_keys;

#[cfg(unix)]
pub use unix::spawn_input_threads;
#[cfg(windows)]
pub use windows::spawn_input_threads;
