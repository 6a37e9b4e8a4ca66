//! Creates, runs and frees games.

use std::collections::VecDeque;
use std::ffi::{CString, c_char};
use std::ptr::null_mut;

use doom_host::GameMixer;
use doom_sim::{Doom, Options, Start};

use super::boundary::{CallResult, borrow_slice, borrow_str, catch_failure, format_null_error, write_output};
use super::{Content, Rules};
use crate::shared::launch_flags::{ParsedFlags, parse_flags};
use crate::shared::{EncodedEvent, EventEncoder, ObjectRecords, Tag};

/// The capacity of a game's event queue. When it is full, the oldest events are dropped.
const MAX_QUEUED_EVENTS: usize = 1 << 16;

/// One game of DOOM.
pub struct Game {
    pub(super) doom: Doom,
    pub(super) mixer: Option<GameMixer>,
    pub(super) encoder: EventEncoder,
    /// False with `-nomouse`.
    pub(super) has_mouse: bool,
    pub(super) event_queue: VecDeque<EncodedEvent>,
    /// Set for the duration of each call, so it stays set if a call panics.
    is_poisoned: bool,
    // The remaining fields own the memory behind pointers that were returned to the host.
    pub(super) current_event: Option<EncodedEvent>,
    pub(super) event_text: CString,
    pub(super) objects: ObjectRecords,
    pub(super) file_bytes: Vec<u8>,
}

impl Game {
    /// Runs the `body` of an exported function on `game`, then queues the events that it caused.
    pub(super) unsafe fn call_with<T>(
        game: *mut Self,
        body: impl FnOnce(&mut Self) -> CallResult<T>,
    ) -> Option<T> {
        catch_failure(|| {
            let game = unsafe { game.as_mut() }.ok_or_else(|| format_null_error("game"))?;
            if std::mem::replace(&mut game.is_poisoned, true) {
                return Err("an earlier call on this game panicked, so it can only be freed".into());
            }
            let result = body(game);
            game.collect_events();
            game.is_poisoned = false;
            result
        })
    }

    /// [`Self::call_with`] for an exported function that returns only whether it succeeded.
    pub(super) unsafe fn call_for_success(
        game: *mut Self,
        body: impl FnOnce(&mut Self) -> CallResult,
    ) -> bool {
        unsafe { Self::call_with(game, body) }.is_some()
    }

    /// [`Self::call_for_success`] for an exported function that writes the result of `query` to `output`.
    pub(super) unsafe fn call_for_output<T>(
        game: *mut Self,
        output: *mut T,
        parameter: &str,
        query: impl FnOnce(&mut Doom) -> CallResult<T>,
    ) -> bool {
        unsafe {
            Self::call_for_success(game, |game| write_output(output, query(&mut game.doom)?, parameter))
        }
    }

    unsafe fn create_game(
        content: *const Content,
        build_flags: impl FnOnce(&doom_sim::Content, &mut EventEncoder) -> CallResult<ParsedFlags>,
    ) -> *mut Self {
        let game = catch_failure(|| {
            let Content(content) = unsafe { content.as_ref() }.ok_or_else(|| format_null_error("content"))?;
            let mut encoder = EventEncoder::new();
            encoder.push_startup_events(content);
            let ParsedFlags { options, audio_sources, has_mouse } = build_flags(content, &mut encoder)?;
            encoder.audio_sources = audio_sources;
            let mut game = Box::new(Self {
                doom: Doom::new(content.clone(), options)?,
                mixer: None,
                encoder,
                has_mouse,
                event_queue: VecDeque::new(),
                is_poisoned: false,
                current_event: None,
                event_text: CString::default(),
                objects: ObjectRecords::new(),
                file_bytes: Vec::new(),
            });
            game.collect_events();
            Ok(game)
        });
        game.map_or(null_mut(), Box::into_raw)
    }

    fn collect_events(&mut self) {
        if let Some(mixer) = &mut self.mixer {
            for event in self.doom.events().collect::<Vec<_>>() {
                mixer.handle_event(&event.kind, &self.doom);
                self.encoder.encode_event(&event.kind);
            }
            mixer.drain_warnings().for_each(|warning| self.encoder.push_text(Tag::Warning, &warning));
        }
        self.doom.events().for_each(|event| self.encoder.encode_event(&event.kind));
        self.event_queue.extend(self.encoder.events.drain(..));
        self.event_queue.drain(..self.event_queue.len().saturating_sub(MAX_QUEUED_EVENTS));
    }
}

/// Creates a game. `flags` is a command line such as "-warp 1 3 -skill 4", or NULL for the title loop.
///
/// Returns NULL if a flag has an invalid value or the level cannot be loaded. An unknown flag is a warning
/// event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_new(content: *const Content, flags: *const c_char) -> *mut Game {
    unsafe { doom_new_with_rules(content, flags, std::ptr::null()) }
}

/// Like `doom_new`, but also applies `rules`, unless it is NULL.
///
/// Returns NULL if a rule is invalid, or if `flags` has -record and a demo cannot store the rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_new_with_rules(
    content: *const Content,
    flags: *const c_char,
    rules: *const Rules,
) -> *mut Game {
    unsafe {
        Game::create_game(content, |content, encoder| {
            let words: Vec<_> = borrow_str(flags, "flags")?.unwrap_or_default().split_whitespace().collect();
            let mut flags = parse_flags(&words, None, content, encoder)?;
            rules.as_ref().map_or(Ok(()), |rules| rules.apply_to(&mut flags.options))?;
            Ok(flags)
        })
    }
}

/// Creates a game that plays the .lmp demo or the replay in `bytes`, one tic per `doom_tick`.
///
/// Returns NULL if the demo is invalid or its level cannot be loaded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_new_demo(
    content: *const Content,
    bytes: *const u8,
    length: usize,
) -> *mut Game {
    unsafe {
        Game::create_game(content, |_, _| {
            let start = Start::Demo(borrow_slice(bytes, length, "bytes")?.into());
            Ok(Options { start, melt: false, ..Options::default() }.into())
        })
    }
}

/// Frees `game`. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_free(game: *mut Game) {
    catch_failure(|| Ok((!game.is_null()).then(|| drop(unsafe { Box::from_raw(game) }))));
}

/// Advances `game` by one tic, which is 1/35 of a second. It does not draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_tick(game: *mut Game) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            game.doom.tick();
            game.mixer.iter_mut().for_each(GameMixer::decode_ahead);
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;
    use std::ptr::null;

    use super::*;
    use crate::c::{doom_content_free, doom_content_new, doom_last_error};

    #[test]
    fn panic_sets_last_error_and_poisons_only_its_game() {
        let last_error = || unsafe { CStr::from_ptr(doom_last_error()) }.to_str().unwrap();
        unsafe {
            let content = doom_content_new(null(), 0, null());
            let [poisoned, other] = [(); 2].map(|()| doom_new(content, null()));
            doom_content_free(content);
            assert!(!Game::call_for_success(poisoned, |_| panic!("on purpose")));
            assert_eq!(last_error(), "the engine panicked: on purpose");
            assert!(!doom_tick(poisoned));
            assert!(last_error().contains("can only be freed"));
            assert!(doom_tick(other));
            doom_free(poisoned);
            doom_free(other);
        }
    }
}
