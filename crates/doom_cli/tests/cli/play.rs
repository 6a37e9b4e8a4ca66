//! Tests of `play`, run in a pseudo-terminal that is connected to a terminal emulator.

use std::io::{Read, Write};
use std::process::Child;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty, open};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use rustix::termios::{LocalModes, tcgetattr};
use vt100::{Color, MouseProtocolMode, Parser, Screen};

use crate::{PROGRAM_PATH, TestDirectory, extract_columns};

const QUERY: &[u8] = b"\x1b[?u\x1b[c";
const DEVICE_ATTRIBUTES: &str = "\x1b[?62c";
const READ_TIMEOUT: Duration = Duration::from_secs(60);

/// The flags of the kitty keyboard protocol that the emulated terminal implements, if it has the protocol.
type KeyboardSupport = Option<u8>;
const LEGACY: KeyboardSupport = None;
const KITTY: KeyboardSupport = Some(0b1_1111);

struct TestTerminal {
    keyboard: KeyboardSupport,
    pty: Pty,
    child: Child,
    emulator: Parser,
    output: Vec<u8>,
}

impl TestTerminal {
    /// Starts the program, and waits for its first frame.
    fn start_game(directory: &TestDirectory, arguments: &str, keyboard: KeyboardSupport) -> Self {
        let mut terminal = Self::spawn_game(directory, arguments, keyboard);
        terminal.read_until(|terminal| terminal.count_frames() > 0);
        terminal
    }

    fn spawn_game(directory: &TestDirectory, arguments: &str, keyboard: KeyboardSupport) -> Self {
        directory.write_file("settings.ron", "(picture: (melt: false))");
        let (pty, pts) = open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let command = Command::new(PROGRAM_PATH)
            .args(format!("play -iwad freedoom1 -mute {arguments}").split_whitespace());
        let command = command.current_dir(directory.0.path()).env_remove("NO_COLOR").env_remove("COLORTERM");
        let command = command.env("TERM", "xterm").env("LC_ALL", "C");
        let child = command.env("BEVY_DOOM_HOME", directory.0.path()).spawn(pts).unwrap();
        Self { keyboard, pty, child, emulator: Parser::new(24, 80, 0), output: Vec::new() }
    }

    fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    fn count_frames(&self) -> usize {
        self.output.windows(6).filter(|bytes| bytes == b"?2026l").count()
    }

    /// The keyboard flags that the program has pushed and not popped, limited to the implemented ones.
    fn get_active_flags(&self) -> u8 {
        let output = String::from_utf8_lossy(&self.output);
        let pushed = output.rsplit_once("\x1b[>").filter(|(_, rest)| !rest.contains("\x1b[<1u"));
        let flags = pushed.map_or(0, |(_, rest)| rest.split('u').next().unwrap().parse().unwrap());
        flags & self.keyboard.unwrap_or(0)
    }

    fn send_signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    fn wait_until_stopped(&self) {
        let (_, status) =
            waitpid(Some(Pid::from_child(&self.child)), WaitOptions::UNTRACED).unwrap().unwrap();
        assert!(status.stopped());
    }

    fn is_raw_mode(&self) -> bool {
        !tcgetattr(&self.pty).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
    }

    fn send_input(&mut self, text: &str) {
        self.pty.write_all(text.as_bytes()).unwrap();
    }

    fn read_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let (start_time, mut buffer) = (Instant::now(), vec![0; 1 << 16]);
        while !is_done(self) {
            assert!(
                start_time.elapsed() < READ_TIMEOUT,
                "timed out after {READ_TIMEOUT:?}; screen contents:\n{}",
                self.screen().contents()
            );
            let poll_timeout = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
            if poll(&mut [PollFd::new(&self.pty, PollFlags::IN)], Some(&poll_timeout)).unwrap() > 0 {
                let length = self.pty.read(&mut buffer).expect("the program exited unexpectedly");
                self.emulator.process(&buffer[..length]);
                self.output.extend(&buffer[..length]);
                if self.output.ends_with(QUERY) {
                    let flags = self.keyboard.map(|_| format!("\x1b[?{}u", self.get_active_flags()));
                    self.send_input(&(flags.unwrap_or_default() + DEVICE_ATTRIBUTES));
                }
            }
        }
    }

    fn wait_for_text(&mut self, text: &str) {
        self.read_until(|terminal| terminal.screen().contents().contains(text));
    }

    fn assert_clean_exit(&mut self) {
        self.read_until(|terminal| !terminal.screen().alternate_screen());
        assert!(self.child.wait().unwrap().success());
        self.assert_restored();
    }

    fn assert_restored(&self) {
        assert!(!self.screen().hide_cursor() && !self.is_raw_mode());
        assert_eq!(self.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(self.get_active_flags(), 0);
    }
}

impl Drop for TestTerminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn game_starts_from_title_and_quits_from_menu() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_game(&directory, "", LEGACY);
    terminal.send_input("\r\r\r\r");
    terminal.wait_for_text("Health 100%");
    terminal.send_input("iddqd");
    terminal.wait_for_text("God");
    terminal.send_input("\x1b[21~y");
    terminal.assert_clean_exit();
}

#[test]
fn terminal_is_restored_after_ctrl_c_or_signal() {
    let directory = TestDirectory::new();
    for signal in [None, Some(Signal::TERM), Some(Signal::HUP), Some(Signal::INT)] {
        let mut terminal = TestTerminal::start_game(&directory, "", KITTY);
        assert!(terminal.screen().alternate_screen() && terminal.screen().hide_cursor());
        match signal {
            Some(signal) => terminal.send_signal(signal),
            None => terminal.send_input("\x1b[99;5u"),
        }
        terminal.assert_clean_exit();
    }
}

#[test]
fn keys_stay_held_until_reported_release() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_game(&directory, "-warp 1 1 -nomonsters -record run", KITTY);
    terminal.send_input("\x1b[119u\x1b[97u\x1b[102u");
    terminal.wait_for_text("Bullets 47");
    terminal.send_input("\x1b[97;1:3u\x1b[<35;10;10M\x1b[<35;20;10M");
    terminal.wait_for_text("Bullets 45");
    terminal.send_input("\x03");
    terminal.assert_clean_exit();

    let demo = directory.read_file("run.lmp");
    let tics = demo[13..].as_chunks().0;
    assert!(tics.iter().filter(|&&tic| tic == [25, -24_i8 as u8, 0, 1]).count() > 20, "{tics:?}");
    assert_eq!(tics.last(), Some(&[25, 0, 0, 1]));
    assert_eq!(tics.iter().map(|tic| i32::from(tic[2] as i8)).sum::<i32>(), -24, "an eighth of 270 degrees");
}

#[test]
fn color_mode_is_detected_without_colorterm() {
    let get_center_color = |keyboard| {
        TestTerminal::start_game(&TestDirectory::new(), "", keyboard).screen().cell(12, 40).unwrap().bgcolor()
    };
    assert!(matches!([KITTY, LEGACY].map(get_center_color), [Color::Rgb(..), Color::Idx(16..)]));
}

#[test]
fn layout_updates_after_resize() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_game(&directory, "-warp 1 1", LEGACY);
    terminal.emulator.screen_mut().set_size(40, 120);
    terminal.pty.resize(Size::new(40, 120)).unwrap();
    terminal.read_until(|terminal| terminal.screen().rows(0, 120).last().unwrap().contains("Health"));
}

#[test]
fn blocked_output_drops_frames_without_stopping_game() {
    let directory = TestDirectory::new();
    let mut terminal =
        TestTerminal::start_game(&directory, "-warp 1 1 -record run -color 4bit -noise-speed 1", LEGACY);
    let frames_before = terminal.count_frames();
    // Nothing is read for three seconds.
    for _ in 0..60 {
        terminal.send_input("f");
        std::thread::sleep(Duration::from_millis(50));
    }
    terminal.send_input("\x03");
    terminal.assert_clean_exit();
    let tics =
        extract_columns(&directory.run_successfully("trace -iwad freedoom1 -demo run -no-draw"), 0..1).len();
    let frames = terminal.count_frames() - frames_before;
    assert!(frames * 3 < tics, "{frames} frames in {tics} tics");
}

#[test]
fn suspend_restores_terminal_and_resume_configures_it_again() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_game(&directory, "-warp 1 1", KITTY);
    terminal.send_signal(Signal::TSTP);
    terminal.read_until(|terminal| !terminal.screen().alternate_screen());
    terminal.wait_until_stopped();
    terminal.assert_restored();

    terminal.send_signal(Signal::CONT);
    terminal.wait_for_text("Health 100%");
    assert!(terminal.is_raw_mode() && terminal.screen().alternate_screen());
    assert_eq!(terminal.get_active_flags(), 15);
    terminal.send_input("\x1b[27u");
    terminal.read_until(|terminal| terminal.screen().contents().to_lowercase().contains("new game"));
    terminal.send_input("\x03");
    terminal.assert_clean_exit();
}

#[test]
fn releases_are_inferred_with_partial_kitty_protocol() {
    let directory = TestDirectory::new();
    // Zellij implements only the first flag. Without flag 8, Enter, Tab and Backspace have no releases.
    for flags in [0b1, 0b11] {
        let arguments = format!("-warp 1 1 -nomonsters -record run{flags}");
        let mut terminal = TestTerminal::start_game(&directory, &arguments, Some(flags));
        assert_eq!(terminal.get_active_flags(), 0);
        // The player walks until the release is inferred, while the mouse button fires.
        terminal.send_input("w\x1b[<0;10;10M");
        terminal.wait_for_text("Bullets 46");
        terminal.send_input("\x03");
        terminal.assert_clean_exit();
        let demo = directory.read_file(&format!("run{flags}.lmp"));
        let ticcmds = demo[13..].as_chunks().0;
        assert!(ticcmds.contains(&[25, 0, 0, 1]) && ticcmds.last() == Some(&[0, 0, 0, 1]), "{ticcmds:?}");
    }
}

#[test]
fn repeated_press_without_release_counts_once() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_game(&directory, "-warp 1 1", KITTY);
    // Types `iddqd`, and repeats the `q` as the Windows console does.
    let [i, d, q] = [105, 100, 113].map(|code| format!("\x1b[{code}u\x1b[{code};1:3u"));
    terminal.send_input(&format!("{i}{d}{d}\x1b[113u{q}{d}"));
    terminal.wait_for_text("God");
}

#[test]
fn ascii_backspace_deletes_character_of_save_name() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_game(&directory, "-warp 1 1", LEGACY);
    terminal.wait_for_text("Health 100%");
    terminal.send_input("\x1bOQ\rjk\x08z");
    terminal.wait_for_text("JZ");
}

#[test]
fn cyrillic_keys_type_cheat_and_answer_prompt() {
    let directory = TestDirectory::new();
    let encode_keystroke = |(character, base): (char, u8)| {
        let codes = format!("{}::{base}", u32::from(character));
        format!("\x1b[{codes}u\x1b[{codes};1:3u")
    };
    // These are the keys at the positions of `iddqd`, and of `y`.
    let kitty_cheat: String = "шввйв".chars().zip(*b"iddqd").map(encode_keystroke).collect();
    for (keyboard, cheat, yes) in [(LEGACY, "шввйв", "н"), (KITTY, &kitty_cheat, "\x1b[1085::121u")] {
        let mut terminal = TestTerminal::start_game(&directory, "-warp 1 1 -nomonsters", keyboard);
        terminal.wait_for_text("Health 100%");
        terminal.send_input(cheat);
        terminal.wait_for_text("God");
        terminal.send_input(&format!("\x1b[21~{yes}"));
        terminal.assert_clean_exit();
    }
}

#[test]
fn demo_and_replay_survive_a_killed_process() {
    let directory = TestDirectory::new();
    let mut terminal =
        TestTerminal::start_game(&directory, "-warp 1 1 -record run -record-replay run", KITTY);
    terminal.send_input("\x1b[102u");
    terminal.wait_for_text("Bullets 44");
    drop(terminal);
    let count_shots = |name: &str| {
        directory
            .run_successfully(&format!("trace -iwad freedoom1 {name} -nodraw"))
            .matches("pistol:")
            .count()
    };
    assert!(count_shots("run.lmp") >= 6 && count_shots("run.replay") >= 1);
}

#[test]
fn timedemo_and_fastdemo_print_rate_and_quit() {
    let directory = TestDirectory::new();
    directory.write_file("walk.lmp", crate::commands::build_demo(50));
    for (option, expected_frame_counts) in [("-timedemo", 49..=50), ("-fastdemo", 0..=1)] {
        let mut terminal = TestTerminal::spawn_game(&directory, &format!("{option} walk"), LEGACY);
        terminal.wait_for_text("50 tics in ");
        assert!(expected_frame_counts.contains(&terminal.count_frames()), "{option}");
        terminal.assert_clean_exit();
    }
}

#[test]
fn nomouse_leaves_mouse_to_the_terminal() {
    let get_mouse_mode = |arguments| {
        TestTerminal::start_game(&TestDirectory::new(), arguments, LEGACY).screen().mouse_protocol_mode()
    };
    assert_eq!(["", "-nomouse"].map(get_mouse_mode), [MouseProtocolMode::AnyMotion, MouseProtocolMode::None]);
}
