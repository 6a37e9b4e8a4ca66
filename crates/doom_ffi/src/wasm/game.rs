//! `doom.wasm`: one game, with wasmdoom's exports and some additional ones.

mod event_log;
mod input;
mod records;
mod saves;
mod staging;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt::Display;

use doom_sim::{Doom, Palette, View};

use self::event_log::EventLog;
use self::input::InputQueue;
use self::records::Records;
use self::saves::Saves;
use self::staging::Staging;
use super::{Global, exports};
use crate::shared::constants::{FRAME_HEIGHT, FRAME_WIDTH};
use crate::shared::{EventEncoder, Tag};

/// Bytes by which `init` grows memory, so that it rarely grows later. Growth detaches a JavaScript host's
/// views.
const INITIAL_HEAP_RESERVE: usize = 32 << 20;

struct Module {
    doom: Option<Box<Doom>>,
    /// False with `-nomouse`.
    has_mouse: bool,
    staging: Staging,
    input_queue: InputQueue,
    saves: Saves,
    records: Records,
    encoder: EventEncoder,
    event_log: EventLog,
}

/// The latest frame. It is a static, so a host may cache its address, and zeroed, so it adds no file size.
struct Framebuffer {
    pixels: [u8; FRAME_WIDTH * FRAME_HEIGHT],
    palette: Palette,
}

static MODULE: Global<Module> = Global::new(Module {
    doom: None,
    has_mouse: true,
    staging: Staging::new(),
    input_queue: InputQueue::new(),
    saves: Saves::new(),
    records: Records::new(),
    encoder: EventEncoder::new(),
    event_log: EventLog::new(),
});
static FRAMEBUFFER: Global<Framebuffer> = Global::new(Framebuffer { pixels: [0; _], palette: [[0; _]; _] });

impl Module {
    fn log_text(&mut self, tag: Tag, text: &dyn Display) {
        self.encoder.push_text(tag, text);
        self.flush_events();
    }

    /// Moves the pending events to the event log, where the host reads them.
    fn flush_events(&mut self) {
        if let Some(doom) = &mut self.doom {
            doom.events().for_each(|event| self.encoder.encode_event(&event.kind));
        }
        let content = self.doom.as_ref().map(|doom| &**doom.content());
        self.encoder.events.drain(..).for_each(|event| self.event_log.write_event(event, content));
    }

    fn run_tic(&mut self) {
        if let Some(doom) = &mut self.doom {
            self.input_queue.flush_to(doom);
            doom.tick();
            self.flush_events();
        }
    }

    fn draw_frame(&mut self, fraction: f32) {
        if let Some(doom) = &mut self.doom {
            // SAFETY: the exports that call this borrow `MODULE`, not `FRAMEBUFFER`.
            let framebuffer = unsafe { FRAMEBUFFER.borrow_mut() };
            let frame = doom.draw(View { fraction, ..View::default() });
            frame.write_rows(&mut framebuffer.pixels);
            framebuffer.palette = *frame.palette();
        }
    }
}

/// Writes an error event for the host to read after the trap, and leaks the game, whose state may be invalid.
pub fn report_panic() {
    // SAFETY: the export that was running never resumes.
    let module = unsafe { MODULE.borrow_mut() };
    core::mem::forget(module.doom.take());
    module.event_log.write_error_without_allocating("the engine panicked: it ran out of memory or has a bug");
}

exports! {
    "wasmdoom_", MODULE: Module;

    /// Starts a game from the staged files and flags. On failure it writes an error event, and ticks do
    /// nothing.
    fn init(module) {
        if module.doom.is_some() {
            return module.log_text(Tag::Warning, &"a game is already running");
        }
        drop(core::hint::black_box(Vec::<u8>::with_capacity(INITIAL_HEAP_RESERVE)));
        match module.staging.start_game(&mut module.encoder) {
            Ok((doom, has_mouse)) => (module.doom, module.has_mouse) = (Some(doom), has_mouse),
            Err(error) => module.encoder.push_text(Tag::Error, &error),
        }
        module.install_committed_saves();
    }

    /// Runs one tic and draws it.
    fn tick(module) {
        module.run_tic();
        module.draw_frame(1.0);
    }

    /// Runs one tic without drawing.
    fn step(module) {
        module.run_tic();
    }

    /// Draws a frame interpolated by `fraction`, from 0 (the previous tic) to 1 (the latest tic).
    fn draw(module, fraction: f32) {
        module.draw_frame(fraction);
    }

    fn events_ptr(module) -> *const u8 {
        module.event_log.reserved_bytes().as_ptr()
    }

    fn events_len(module) -> usize {
        module.event_log.reserved_bytes().len()
    }

    fn events_clear(module) {
        module.event_log.clear();
    }
}

exports! {
    "wasmdoom_", FRAMEBUFFER: Framebuffer;

    fn get_framebuffer(framebuffer) -> *const u8 {
        framebuffer.pixels.as_ptr()
    }

    fn get_palette(framebuffer) -> *const u8 {
        framebuffer.palette.as_flattened().as_ptr()
    }
}
