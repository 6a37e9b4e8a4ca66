//! Converts standard input and job control signals to [`TerminalEvent`]s.

use std::io::{self, BufRead};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use crossterm::event::KeyboardEnhancementFlags;
use doom_host::MouseControl;
use doom_sim::Key;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use termina::Event;
use termina::escape::csi::{Csi, Device, Keyboard};
use termina::event::{self, KeyCode, ModifierKeyCode, Modifiers, MouseEventKind};

use crate::play::event::{KeyEvent, KeyEventKind, KeySymbol, TerminalEvent, TimedEvent};

const ESCAPE: u8 = 0x1b;
/// Some terminals send this for Backspace, instead of 0x7F.
const ASCII_BACKSPACE: u8 = 0x08;
/// Longer than any key or mouse report. An unterminated sequence is discarded at this length.
const MAX_SEQUENCE_LENGTH: usize = 256;

pub fn spawn_input_threads(sender: Sender<TimedEvent>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP, SIGCONT, SIGWINCH])?;
    let send_event = move |event| _ = sender.send((Instant::now(), event));
    let send_signal_event = send_event.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            send_signal_event(match signal {
                SIGTSTP => TerminalEvent::Suspended,
                SIGCONT => TerminalEvent::Resumed,
                _ => TerminalEvent::Resized,
            });
        }
    });
    thread::spawn(move || {
        let (mut stdin, mut decoder) = (io::stdin().lock(), InputDecoder::default());
        loop {
            // A background job that blocks in `read` is stopped by `SIGTTIN`, so it could not exit on `kill`.
            if poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None) == Err(Errno::INTR) {
                continue;
            }
            match stdin.fill_buf() {
                Ok(bytes @ [_, ..]) => {
                    decoder.decode_bytes(bytes, &send_event);
                    let length = bytes.len();
                    stdin.consume(length);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return send_event(TerminalEvent::InputClosed),
            }
        }
    });
    Ok(())
}

/// Wraps termina's parser, and reads from each event's bytes the two values that the parser does not
/// provide: the base layout key, and keyboard flags of more than one digit.
#[derive(Default)]
struct InputDecoder {
    parser: termina::Parser,
    /// The bytes since the previous event.
    sequence: Vec<u8>,
    reports_physical_keys: bool,
}

impl InputDecoder {
    fn decode_bytes(&mut self, bytes: &[u8], mut send_event: impl FnMut(TerminalEvent)) {
        for (index, &byte) in bytes.iter().enumerate() {
            self.sequence.push(byte);
            self.parser.parse(&[byte], index + 1 < bytes.len());
            if let Some(event) = self.parser.pop() {
                self.convert_event(event, &mut send_event);
                self.sequence.clear();
            } else if self.sequence.len() == MAX_SEQUENCE_LENGTH {
                self.parser = termina::Parser::default();
                self.sequence.clear();
            } else if let [.., ESCAPE, character @ (b']' | b'P')] = self.sequence[..] {
                // This is Alt and a character. The parser would treat all later input as an OSC or DCS
                // string, which terminals send only in reply to queries that this program never makes.
                self.parser = termina::Parser::default();
                self.sequence.clear();
                send_event(TerminalEvent::Key(KeyEvent {
                    kind: KeyEventKind::Press,
                    symbol: KeySymbol::Character(character.into()),
                    physical_key: None,
                    has_shift: character.is_ascii_uppercase(),
                    has_ctrl: false,
                }));
            }
        }
    }

    fn convert_event(&mut self, event: Event, mut send_event: impl FnMut(TerminalEvent)) {
        match event {
            Event::Key(key) => self.convert_key(key).map(TerminalEvent::Key).into_iter().for_each(send_event),
            Event::Mouse(mouse) => {
                send_event(TerminalEvent::MouseMoved { column: mouse.column });
                let (button, states): (_, &[bool]) = match mouse.kind {
                    MouseEventKind::Down(button) => (convert_mouse_button(button), &[true]),
                    MouseEventKind::Up(button) => (convert_mouse_button(button), &[false]),
                    MouseEventKind::ScrollUp => (MouseControl::WheelUp, &[true, false]),
                    MouseEventKind::ScrollDown => (MouseControl::WheelDown, &[true, false]),
                    _ => return,
                };
                states.iter().for_each(|&is_down| send_event(TerminalEvent::MouseButton { button, is_down }));
            }
            Event::FocusOut => send_event(TerminalEvent::FocusLost),
            Event::Csi(Csi::Keyboard(Keyboard::ReportFlags(_))) => {
                let digits = self.get_kitty_parameters().and_then(|parameters| parameters.strip_prefix('?'));
                let flags = digits.and_then(|digits| digits.parse().ok()).unwrap_or(0);
                self.reports_physical_keys =
                    flags & KeyboardEnhancementFlags::REPORT_ALTERNATE_KEYS.bits() != 0;
                send_event(TerminalEvent::KeyboardFlags(flags));
            }
            Event::Csi(Csi::Device(Device::DeviceAttributes(()))) => {
                send_event(TerminalEvent::DeviceAttributes)
            }
            _ => {}
        }
    }

    fn convert_key(&self, key: event::KeyEvent) -> Option<KeyEvent> {
        let is_backspace = self.sequence.last() == Some(&ASCII_BACKSPACE);
        let symbol = convert_key_code(if is_backspace { KeyCode::Backspace } else { key.code })?;
        let kind = match key.kind {
            event::KeyEventKind::Press => KeyEventKind::Press,
            event::KeyEventKind::Repeat => KeyEventKind::Repeat,
            event::KeyEventKind::Release => KeyEventKind::Release,
        };
        Some(KeyEvent {
            kind,
            symbol,
            physical_key: self.find_physical_key(symbol),
            has_shift: key.modifiers.contains(Modifiers::SHIFT),
            has_ctrl: key.modifiers.contains(Modifiers::CONTROL),
        })
    }

    /// The kitty protocol reports a key as `unshifted:shifted:base`, where `base` is the key in the US
    /// layout, and is omitted if it equals `unshifted`. Keypad keys have private-use codes.
    fn find_physical_key(&self, symbol: KeySymbol) -> Option<Key> {
        let KeySymbol::Character(character) = symbol else { return None };
        let parameters = self.get_kitty_parameters().filter(|_| self.reports_physical_keys)?;
        let mut codes = parameters.split(';').next()?.split(':');
        let (unshifted, base) = (codes.next()?, codes.nth(1));
        let code = char::from_u32(base.unwrap_or(unshifted).parse().ok()?)?;
        Key::from_char(code).or(Key::from_char(if character == '+' { '=' } else { character }))
    }

    /// The text between `ESC [` and `u`, if the current sequence has that form.
    fn get_kitty_parameters(&self) -> Option<&str> {
        let last_sequence = self.sequence.rsplit(|&byte| byte == ESCAPE).next()?;
        str::from_utf8(last_sequence).ok()?.strip_prefix('[')?.strip_suffix('u')
    }
}

fn convert_mouse_button(button: event::MouseButton) -> MouseControl {
    match button {
        event::MouseButton::Left => MouseControl::Left,
        event::MouseButton::Right => MouseControl::Right,
        event::MouseButton::Middle => MouseControl::Middle,
    }
}

fn convert_key_code(code: KeyCode) -> Option<KeySymbol> {
    use ModifierKeyCode::{LeftAlt, LeftControl, LeftShift, RightAlt, RightControl, RightShift};
    Some(KeySymbol::Named(match code {
        KeyCode::Char(character) => return Some(KeySymbol::Character(character)),
        KeyCode::Function(number) => format!("f{number}").parse().ok()?,
        KeyCode::Up => Key::UP,
        KeyCode::Down => Key::DOWN,
        KeyCode::Left => Key::LEFT,
        KeyCode::Right => Key::RIGHT,
        KeyCode::Escape => Key::ESCAPE,
        KeyCode::Enter => Key::ENTER,
        KeyCode::Tab | KeyCode::BackTab => Key::TAB,
        KeyCode::Backspace => Key::BACKSPACE,
        KeyCode::Pause => Key::PAUSE,
        KeyCode::Home => Key::HOME,
        KeyCode::End => Key::END,
        KeyCode::PageUp => Key::PAGE_UP,
        KeyCode::PageDown => Key::PAGE_DOWN,
        KeyCode::Insert => Key::INSERT,
        KeyCode::Delete => Key::DELETE,
        KeyCode::CapsLock => Key::CAPS_LOCK,
        KeyCode::PrintScreen => Key::PRINT_SCREEN,
        KeyCode::Modifier(LeftShift | RightShift) => Key::SHIFT,
        KeyCode::Modifier(LeftControl | RightControl) => Key::CTRL,
        KeyCode::Modifier(LeftAlt | RightAlt) => Key::ALT,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::KeySymbol::{Character, Named};
    use super::*;

    fn decode_keys(input: &str) -> Vec<(KeySymbol, Option<Key>)> {
        let mut keys = Vec::new();
        InputDecoder::default().decode_bytes(input.as_bytes(), |event| {
            if let TerminalEvent::Key(key) = event {
                keys.push((key.symbol, key.physical_key));
            }
        });
        keys
    }

    #[test]
    fn both_backspace_encodings_decode_to_backspace() {
        assert_eq!(decode_keys("\x08\x7f"), [(Named(Key::BACKSPACE), None); 2]);
    }

    #[test]
    fn physical_key_is_base_layout_key_or_else_unshifted_key() {
        let keys = decode_keys("\x1b[?15u\x1b[1094::119u\x1b[45:54:54;2u\x1b[49:33;2u\x1b[57413u");
        let expected = [('ц', b'w'), ('6', b'6'), ('!', b'1'), ('+', b'=')];
        assert_eq!(keys, expected.map(|(character, key)| (Character(character), Some(Key(key)))));
    }

    #[test]
    fn physical_key_is_unknown_without_alternate_keys_flag() {
        assert_eq!(decode_keys("\x1b[?11u\x1b[122u"), [(Character('z'), None)]);
    }

    #[test]
    fn unterminated_sequences_do_not_consume_later_keys() {
        for prefix in ["\x1b]".into(), "\x1bP".into(), format!("\x1b[{}", "1".repeat(MAX_SEQUENCE_LENGTH))] {
            assert_eq!(
                decode_keys(&format!("{prefix}w")).last(),
                Some(&(Character('w'), None)),
                "{prefix:?}"
            );
        }
    }
}
