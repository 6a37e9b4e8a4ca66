//! Converts Windows console input records to [`TerminalEvent`]s.
//!
//! The records are read directly, because crossterm's events omit modifier keys and scan codes.

use std::sync::mpsc::Sender;
use std::time::Instant;
use std::{io, thread};

use crossterm_winapi::{Console, EventFlags, Handle, InputRecord, MouseEvent};
use doom_host::MouseControl;

use super::windows_keys::convert_key_codes;
use crate::play::event::{KeyEvent, KeyEventKind, TerminalEvent, TimedEvent};

/// The bits of `dwControlKeyState` for Shift, for either Ctrl key and for either Alt key.
const SHIFT_MASK: u32 = 0x10;
const CTRL_MASK: u32 = 0x0c;
const ALT_MASK: u32 = 0x03;

pub fn spawn_input_threads(sender: Sender<TimedEvent>) -> io::Result<()> {
    let console = Console::from(Handle::current_in_handle()?);
    let send_event = move |event| _ = sender.send((Instant::now(), event));
    thread::spawn(move || {
        while let Ok(record) = console.read_single_input_event() {
            convert_record(record, &send_event);
        }
        send_event(TerminalEvent::InputClosed);
    });
    Ok(())
}

fn convert_record(record: InputRecord, send_event: impl Fn(TerminalEvent)) {
    match record {
        InputRecord::KeyEvent(key) => {
            let codes = convert_key_codes(key.virtual_key_code, key.virtual_scan_code, key.u_char);
            let Some((symbol, physical_key)) = codes else { return };
            let modifiers = key.control_key_state;
            send_event(TerminalEvent::Key(KeyEvent {
                kind: if key.key_down { KeyEventKind::Press } else { KeyEventKind::Release },
                symbol,
                physical_key,
                has_shift: modifiers.has_state(SHIFT_MASK),
                // AltGr is reported as Ctrl and Alt.
                has_ctrl: modifiers.has_state(CTRL_MASK) && !modifiers.has_state(ALT_MASK),
            }));
        }
        InputRecord::MouseEvent(mouse) => convert_mouse_record(mouse, send_event),
        InputRecord::WindowBufferSizeEvent(_) => send_event(TerminalEvent::Resized),
        InputRecord::FocusEvent(focus) if !focus.set_focus => send_event(TerminalEvent::FocusLost),
        _ => {}
    }
}

fn convert_mouse_record(mouse: MouseEvent, send_event: impl Fn(TerminalEvent)) {
    send_event(TerminalEvent::MouseMoved { column: mouse.mouse_position.x.max(0).cast_unsigned() });
    let send_button = |button, is_down| send_event(TerminalEvent::MouseButton { button, is_down });
    let buttons = mouse.button_state;
    match mouse.event_flags {
        // A record holds the state of all buttons. Sending an unchanged state has no effect.
        EventFlags::PressOrRelease | EventFlags::DoubleClick => {
            send_button(MouseControl::Left, buttons.left_button());
            send_button(MouseControl::Right, buttons.right_button());
            send_button(MouseControl::Middle, buttons.middle_button());
        }
        EventFlags::MouseWheeled => {
            let button = if buttons.scroll_up() { MouseControl::WheelUp } else { MouseControl::WheelDown };
            send_button(button, true);
            send_button(button, false);
        }
        _ => {}
    }
}
