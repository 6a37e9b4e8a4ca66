//! `play`: DOOM in the terminal.

mod captions;
mod controls;
mod display_options;
mod event;
mod input;
mod keymap;
mod release_inference;
#[cfg(feature = "sound")]
mod speaker;
mod tty;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use controls::{Controls, ProgramAction};
use display_options::DisplayOptions;
use doom_host::{DemoSpeed, DemoTimer, Keeper, Launch, LaunchOptions};
use doom_sim::{Doom, EventKind, TIC, View};
use event::TerminalEvent;
use tty::Tty;

use crate::print_warning;
use crate::terminal::{Captions, IndexedFrame, Layout, TerminalRenderer};

/// The game runs extra tics to catch up with a delay of up to this length. A longer delay, such as a
/// suspended process, is skipped.
const MAX_CATCH_UP_DURATION: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
pub struct PlayCommand {
    #[command(flatten)]
    display: DisplayOptions,
    #[command(flatten)]
    launch: LaunchOptions,
}

/// A game and the consumers of its events.
struct Session {
    doom: Doom,
    keeper: Keeper,
    #[cfg(feature = "sound")]
    speaker: Option<speaker::Speaker>,
    /// Printed after the terminal has been restored.
    warnings: Vec<String>,
    /// The result of `-timedemo` or `-fastdemo`, once the demo has ended.
    timing_report: Option<String>,
}

impl PlayCommand {
    pub fn run_command(&self) -> Result<()> {
        Tty::ensure_interactive()?;
        let Launch { content, options, bindings, mut keeper, storage_errors: problems, .. } =
            self.launch.prepare_launch()?;
        let mut warnings: Vec<_> = content.warnings().iter().map(ToString::to_string).collect();
        let mut doom = Doom::new(content, options)?;
        keeper.attach_game(&mut doom)?;
        crate::print_compatibility_level(&doom);
        warnings.extend(problems.iter().map(ToString::to_string));
        if !problems.is_empty() {
            doom.show_message("Cannot load stored settings: quit to see the error");
        }
        #[cfg(feature = "sound")]
        let sources = self.launch.devices.get_audio_sources();
        let mut session = Session {
            #[cfg(feature = "sound")]
            speaker: (sources != doom_sim::AudioSources::NONE)
                .then(|| speaker::Speaker::open_default_device(&doom, sources, &mut warnings))
                .flatten(),
            doom,
            keeper,
            warnings,
            timing_report: None,
        };

        let result = Tty::open(!self.launch.devices.nomouse).and_then(|tty| {
            let controls = Controls::new(bindings, tty.reports_releases);
            self.run_game_loop(&mut session, controls, tty)
        });
        session.warnings.iter().for_each(print_warning);
        session.keeper.drain_notices().for_each(print_warning);
        session.keeper.write_recording(&session.doom)?;
        if let Some(report) = session.timing_report {
            writeln!(io::stdout(), "{report}")?;
        }
        result
    }

    fn run_game_loop(&self, session: &mut Session, mut controls: Controls, mut tty: Tty) -> Result<()> {
        let render_options = self.display.resolve_options(tty.reports_releases);
        let create_renderer = |tty: &Tty| {
            let layout = Layout::fit_to_terminal(tty.query_size(), self.display.max_columns());
            (TerminalRenderer::new(render_options, layout), layout.terminal_size.columns)
        };
        let (mut renderer, mut column_count) = create_renderer(&tty);
        let mut pixels = Vec::new();
        let start_time = Instant::now();
        let mut next_tic = start_time;
        let (demo_speed, timer) =
            (self.launch.start.get_demo_speed(), DemoTimer::start_timing(&session.doom.status()));
        while !tty.is_exit_requested() {
            while let Some((time, event)) = tty.receive_event(next_tic) {
                let time = time.saturating_duration_since(start_time);
                match dispatch_event(event, time, column_count, &mut controls, &mut tty, &mut session.doom)? {
                    Some(ProgramAction::Quit) => return Ok(()),
                    Some(ProgramAction::Screenshot) => session.save_screenshot(),
                    Some(ProgramAction::Redraw) => (renderer, column_count) = create_renderer(&tty),
                    None => {}
                }
            }

            let now = Instant::now();
            controls.infer_releases(now - start_time, &mut session.doom);
            let tic_count = match demo_speed {
                None => advance_deadline(&mut next_tic, now),
                Some(DemoSpeed::DrawEveryTic) if !tty.poll_writer(TIC)? => continue,
                Some(speed) => speed.count_due_tics(&session.doom.status()),
            };
            if demo_speed.is_some() && tic_count == 0 {
                session.timing_report = Some(timer.format_report(&session.doom.status()));
                return Ok(());
            }
            if !(0..tic_count).all(|_| session.run_tic()) {
                return Ok(());
            }

            // Skip drawing while the previous frame is still being written.
            if tty.poll_writer(Duration::ZERO)? {
                let [top, bottom] = captions::build_captions(&session.doom);
                let captions = Captions { top: &top, bottom: &bottom };
                let frame = session.doom.draw(View::default());
                let width = frame.width() as usize;
                pixels.resize(width * frame.height() as usize, 0);
                frame.write_rows(&mut pixels);
                let indexed_frame = IndexedFrame { pixels: &pixels, width, palette: frame.palette() };
                tty.send_frame(renderer.render_frame(indexed_frame, captions, now - start_time));
            }
        }
        Ok(())
    }
}

/// Returns the number of tics that are due at `now`, and moves `next_tic` past them.
fn advance_deadline(next_tic: &mut Instant, now: Instant) -> u32 {
    if now > *next_tic + MAX_CATCH_UP_DURATION {
        *next_tic = now;
    }
    let mut tic_count = 0;
    while *next_tic <= now {
        *next_tic += TIC;
        tic_count += 1;
    }
    tic_count
}

/// Passes `event` to `controls` or `tty`. `column_count` is the terminal's width.
fn dispatch_event(
    event: TerminalEvent,
    time: Duration,
    column_count: usize,
    controls: &mut Controls,
    tty: &mut Tty,
    doom: &mut Doom,
) -> Result<Option<ProgramAction>> {
    match event {
        _ if tty.is_exit_requested() => return Ok(Some(ProgramAction::Quit)),
        TerminalEvent::Key(key) => return Ok(controls.handle_key(&key, time, doom)),
        // The Windows console reports the mouse without being asked to.
        TerminalEvent::MouseMoved { .. } | TerminalEvent::MouseButton { .. } if !tty.has_mouse => {}
        TerminalEvent::MouseMoved { column } => controls.handle_mouse_motion(column, column_count, doom),
        TerminalEvent::MouseButton { button, is_down } => controls.handle_mouse_button(button, is_down, doom),
        TerminalEvent::Resized => return Ok(Some(ProgramAction::Redraw)),
        TerminalEvent::FocusLost => controls.release_all(doom),
        TerminalEvent::InputClosed => bail!("cannot read from the terminal"),
        #[cfg(unix)]
        TerminalEvent::Suspended => tty.suspend_process()?,
        #[cfg(unix)]
        TerminalEvent::Resumed => {
            tty.resume_terminal()?;
            controls.release_all(doom);
            controls.set_reports_releases(tty.reports_releases);
            return Ok(Some(ProgramAction::Redraw));
        }
        // These are replies that arrived after their query timed out.
        #[cfg(unix)]
        TerminalEvent::KeyboardFlags(_) | TerminalEvent::DeviceAttributes => {}
    }
    Ok(None)
}

impl Session {
    /// Runs one tic and handles its events. Returns false if the player has quit.
    fn run_tic(&mut self) -> bool {
        self.doom.tick();
        if let Err(error) = self.keeper.update_recordings(&mut self.doom) {
            self.add_warning(error.to_string());
        }
        let mut is_running = true;
        for event in self.doom.events().collect::<Vec<_>>() {
            #[cfg(feature = "sound")]
            if let Some(speaker) = &self.speaker {
                speaker.handle_event(&event.kind, &self.doom, &mut self.warnings);
            }
            match (self.keeper.handle_event(&event.kind, &mut self.doom), event.kind) {
                (Err(error), _) => self.add_warning(error.to_string()),
                (_, EventKind::Warned(warning)) => self.add_warning(warning.text),
                (_, EventKind::Faulted(fault)) => self.add_warning(fault.text),
                (_, EventKind::QuitRequested(_)) => is_running = false,
                _ => {}
            }
        }
        #[cfg(feature = "sound")]
        if let Some(speaker) = self.speaker.take() {
            self.speaker = speaker.recover_from_errors(&self.doom, &mut self.warnings);
        }
        is_running
    }

    fn save_screenshot(&mut self) {
        match self.keeper.save_screenshot(self.doom.draw(View::default())) {
            Ok(path) => self.doom.show_message(&path.to_string_lossy()),
            Err(error) => self.doom.show_message(&error.to_string()),
        }
    }

    fn add_warning(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
