//! Puts the terminal in raw mode on the alternate screen, and restores it on exit, panic or suspension.
//!
//! Input and output use background threads, because either can block indefinitely on a slow connection.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::{Context, Result, ensure};
use crossterm::{cursor, event, execute, terminal};

#[cfg(unix)]
use super::event::TerminalEvent;
use super::event::TimedEvent;
use super::input::spawn_input_threads;
use crate::terminal::TerminalSize;

const DEFAULT_SIZE: TerminalSize = TerminalSize::new(80, 24);
/// Maximum wait for the terminal to accept the remaining output when it is restored.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(10);
/// How long raw mode stays on after reporting is disabled, so that pending reports do not reach the shell.
const INPUT_DRAIN_DURATION: Duration = Duration::from_millis(50);
/// Maximum wait for the terminal's reply to a query.
#[cfg(unix)]
const QUERY_TIMEOUT: Duration = Duration::from_secs(2);

// These are statics because the panic hook restores the terminal.
static IS_CONFIGURED: AtomicBool = AtomicBool::new(false);
static HAS_PUSHED_FLAGS: AtomicBool = AtomicBool::new(false);

pub struct Tty {
    /// True for the Windows console, and for terminals with enough of the kitty keyboard protocol.
    pub reports_releases: bool,
    /// Whether the terminal is asked to report mouse events.
    pub has_mouse: bool,
    exit_flag: Arc<AtomicBool>,
    event_receiver: Receiver<TimedEvent>,
    /// Events that arrived while waiting for the reply to a query.
    deferred_events: VecDeque<TimedEvent>,
    frame_sender: Sender<Vec<u8>>,
    /// Returns the buffer after the writer thread has written it.
    buffer_receiver: Receiver<io::Result<Vec<u8>>>,
    /// The only output buffer, or `None` while the writer thread has it.
    buffer: Option<Vec<u8>>,
}

impl Tty {
    pub fn ensure_interactive() -> Result<()> {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        ensure!(is_terminal, "play needs a terminal for standard input and output; over SSH, use `ssh -t`");
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        ensure!(!is_dumb, "play needs a terminal with cursor addressing, but TERM is `dumb`");
        Ok(())
    }

    pub fn open(has_mouse: bool) -> Result<Self> {
        let exit_flag = Arc::new(AtomicBool::new(false));
        let signals = signal_hook::consts::TERM_SIGNALS.iter();
        #[cfg(unix)]
        let signals = signals.chain(&[signal_hook::consts::SIGHUP]);
        for &signal in signals {
            signal_hook::flag::register(signal, Arc::clone(&exit_flag))?;
        }
        let report_panic = panic::take_hook();
        let hook_exit_flag = Arc::clone(&exit_flag);
        panic::set_hook(Box::new(move |panic| {
            hook_exit_flag.store(true, Ordering::Relaxed);
            restore_terminal();
            report_panic(panic);
        }));

        let (event_sender, event_receiver) = mpsc::channel();
        let (frame_sender, buffer_receiver) = spawn_writer_thread();
        let mut tty = Self {
            reports_releases: cfg!(windows),
            has_mouse,
            exit_flag,
            event_receiver,
            deferred_events: VecDeque::new(),
            frame_sender,
            buffer_receiver,
            buffer: Some(Vec::new()),
        };
        configure_terminal(has_mouse)?;
        spawn_input_threads(event_sender)?;
        #[cfg(unix)]
        tty.negotiate_keyboard_protocol()?;
        Ok(tty)
    }

    pub fn is_exit_requested(&self) -> bool {
        self.exit_flag.load(Ordering::Relaxed)
    }

    pub fn query_size(&self) -> TerminalSize {
        let Ok((columns @ 1.., rows @ 1..)) = terminal::size() else { return DEFAULT_SIZE };
        let mut size = TerminalSize::new(columns.into(), rows.into());
        if let Ok(terminal::WindowSize { width: width @ 1.., height: height @ 1.., .. }) =
            terminal::window_size()
        {
            let aspect = f32::from(height) / f32::from(rows) / (f32::from(width) / f32::from(columns));
            // Some SSH clients report a constant pixel size, which gives an implausible aspect ratio.
            if (1.6..=2.6).contains(&aspect) {
                size.cell_aspect = aspect;
            }
        }
        size
    }

    /// Returns the next event, or `None` if none arrives before `deadline`.
    pub fn receive_event(&mut self, deadline: Instant) -> Option<TimedEvent> {
        let timeout = deadline.saturating_duration_since(Instant::now());
        self.deferred_events.pop_front().or_else(|| self.event_receiver.recv_timeout(timeout).ok())
    }

    /// Waits up to `timeout` until the previous frame has been written completely, and returns whether it has.
    pub fn poll_writer(&mut self, timeout: Duration) -> Result<bool> {
        if self.buffer.is_none()
            && let Ok(result) = self.buffer_receiver.recv_timeout(timeout)
        {
            self.buffer = Some(result.context("cannot write to the terminal")?);
        }
        Ok(self.buffer.is_some())
    }

    /// Starts writing `bytes` in the background. [`Self::poll_writer`] must have returned true.
    pub fn send_frame(&mut self, bytes: &[u8]) {
        if let Some(mut buffer) = self.buffer.take_if(|_| !bytes.is_empty()) {
            bytes.clone_into(&mut buffer);
            _ = self.frame_sender.send(buffer);
        }
    }
}

#[cfg(unix)]
impl Tty {
    /// Restores the terminal and stops the process. [`TerminalEvent::Resumed`] follows when it continues.
    pub fn suspend_process(&self) -> io::Result<()> {
        restore_terminal();
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)
    }

    /// Configures the terminal again after `SIGCONT`. The caller must redraw the whole frame.
    pub fn resume_terminal(&mut self) -> Result<()> {
        // In a background job this stops the process until `fg`, so that the mode that the shell set for its
        // line editor is not saved as the mode to restore.
        _ = rustix::termios::tcdrain(io::stdout());
        // `SIGSTOP` cannot be caught, so after it the terminal has not been restored yet.
        restore_terminal();
        configure_terminal(self.has_mouse)?;
        Ok(self.negotiate_keyboard_protocol()?)
    }

    /// Enables the kitty keyboard protocol if the terminal can report the release of every key.
    fn negotiate_keyboard_protocol(&mut self) -> io::Result<()> {
        use event::KeyboardEnhancementFlags as Flags;
        let required = Flags::REPORT_EVENT_TYPES | Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        let requested = required | Flags::DISAMBIGUATE_ESCAPE_CODES | Flags::REPORT_ALTERNATE_KEYS;

        self.reports_releases = false;
        if self.query_keyboard_flags()?.is_none() {
            return Ok(());
        }
        execute!(io::stdout(), event::PushKeyboardEnhancementFlags(requested))?;
        HAS_PUSHED_FLAGS.store(true, Ordering::SeqCst);
        // A terminal may implement only some flags, as Zellij does, so read back those that took effect.
        let active = Flags::from_bits_truncate(self.query_keyboard_flags()?.unwrap_or(0));
        self.reports_releases = active.contains(required);
        if !self.reports_releases {
            HAS_PUSHED_FLAGS.store(false, Ordering::SeqCst);
            execute!(io::stdout(), event::PopKeyboardEnhancementFlags)?;
        }
        Ok(())
    }

    /// Returns the active flags of the kitty keyboard protocol, or `None` if the terminal does not have it.
    fn query_keyboard_flags(&mut self) -> io::Result<Option<u8>> {
        // Every terminal answers the second query, for its device attributes, which ends the wait.
        execute!(io::stdout(), crossterm::style::Print("\x1b[?u\x1b[c"))?;
        let (deadline, mut flags) = (Instant::now() + QUERY_TIMEOUT, None);
        loop {
            match self.event_receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok((_, TerminalEvent::KeyboardFlags(reported_flags))) => flags = Some(reported_flags),
                Ok((_, TerminalEvent::DeviceAttributes)) | Err(_) => return Ok(flags),
                Ok(event) => self.deferred_events.push_back(event),
            }
        }
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore_terminal();
    }
}

/// Returns the channel that takes a frame, and the channel that returns its buffer after the write.
fn spawn_writer_thread() -> (Sender<Vec<u8>>, Receiver<io::Result<Vec<u8>>>) {
    let (frame_sender, frame_receiver) = mpsc::channel::<Vec<u8>>();
    let (buffer_sender, buffer_receiver) = mpsc::channel();
    thread::spawn(move || {
        for frame in frame_receiver {
            let mut stdout = io::stdout().lock();
            // A frame that is still queued when the terminal is restored is dropped.
            let bytes = if IS_CONFIGURED.load(Ordering::SeqCst) { frame.as_slice() } else { &[] };
            let result = stdout.write_all(bytes).and_then(|()| stdout.flush());
            _ = buffer_sender.send(result.map(|()| frame));
        }
    });
    (frame_sender, buffer_receiver)
}

fn configure_terminal(has_mouse: bool) -> Result<()> {
    terminal::enable_raw_mode().context("cannot put the terminal in raw mode")?;
    IS_CONFIGURED.store(true, Ordering::SeqCst);
    let mut stdout = io::stdout();
    execute!(stdout, terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
    if has_mouse {
        execute!(stdout, event::EnableMouseCapture)?;
    }
    Ok(execute!(stdout, event::EnableFocusChange)?)
}

/// Reverts [`configure_terminal`] and the keyboard flags. It does nothing if they are already reverted.
fn restore_terminal() {
    if !IS_CONFIGURED.swap(false, Ordering::SeqCst) {
        return;
    }
    let (done_sender, done_receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut stdout = io::stdout().lock();
        if HAS_PUSHED_FLAGS.swap(false, Ordering::SeqCst) {
            _ = execute!(stdout, event::PopKeyboardEnhancementFlags);
        }
        _ = execute!(stdout, event::DisableFocusChange, event::DisableMouseCapture);
        _ = execute!(stdout, cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
        thread::sleep(INPUT_DRAIN_DURATION);
        _ = done_sender.send(());
    });
    _ = done_receiver.recv_timeout(FLUSH_TIMEOUT);
    _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use rustix::termios::{LocalModes, tcgetattr};

    /// Runs this test again as a child process in a pseudo-terminal, where it panics.
    #[test]
    fn panic_message_is_printed_after_terminal_is_restored() {
        const IS_CHILD: &str = "PANIC_IN_TERMINAL";
        if std::env::var_os(IS_CHILD).is_some() {
            let _tty = super::Tty::open(true).unwrap();
            panic!("intentional panic");
        }
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let command = pty_process::blocking::Command::new(std::env::current_exe().unwrap());
        let mut child =
            command.args(["panic_message_is_printed", "--nocapture"]).env(IS_CHILD, "1").spawn(pts).unwrap();
        let mut output = Vec::new();
        _ = pty.read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());

        let output = String::from_utf8_lossy(&output);
        let order = ["\x1b[?1049h", "\x1b[?25h", "\x1b[?1049l", "intentional panic"]
            .map(|part| output.find(part).unwrap());
        assert!(order.is_sorted(), "{output:?}");
        assert!(tcgetattr(&pty).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO));
    }
}
