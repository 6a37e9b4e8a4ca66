//! Draws frames and mixes audio.

use doom_host::GameMixer;
use doom_sim::{Doom, Frame, Resolution};
use doom_synth::SampleRate;

use super::arguments::parse_player_id;
use super::boundary::{CallResult, borrow_slice_mut, write_output};
use super::game::Game;

/// The parameters of a frame. A NULL view means 320x200, for the console player, at the latest tic.
#[repr(C)]
pub struct View {
    /// The width in pixels, from 320 to 3840.
    pub width: u32,
    /// The height in pixels, from 200 to 2160.
    ///
    /// Display multiples of 320x200 at 4:3. Common monitor resolutions have square pixels.
    pub height: u32,
    /// The index of the player whose view is drawn, from 0 to 3.
    pub player: u32,
    /// The interpolation fraction, from 0 (the previous tic) to 1 (the latest tic).
    pub fraction: f32,
}

impl View {
    /// Converts `view`, which may be null.
    pub(super) unsafe fn parse_pointer(view: *const Self) -> CallResult<doom_sim::View> {
        unsafe { view.as_ref() }.map_or(Ok(doom_sim::View::default()), Self::to_engine_view)
    }

    fn to_engine_view(&self) -> CallResult<doom_sim::View> {
        let resolution = Resolution::new(self.width, self.height);
        if (resolution.width(), resolution.height()) != (self.width as usize, self.height as usize) {
            return Err(
                format!("the view is {}x{}; expected 320x200 to 3840x2160", self.width, self.height).into()
            );
        }
        let player = Some(parse_player_id(self.player)?);
        Ok(doom_sim::View { resolution, player, fraction: self.fraction, ..doom_sim::View::default() })
    }
}

/// Draws a frame, or fails if it would not fit in `buffer_size` bytes.
unsafe fn draw_frame(
    doom: &mut Doom,
    view: *const View,
    bytes_per_pixel: usize,
    buffer_size: usize,
) -> CallResult<Frame<'_>> {
    let view = unsafe { View::parse_pointer(view) }?;
    let required_size = view.resolution.width() * view.resolution.height() * bytes_per_pixel;
    if buffer_size < required_size {
        return Err(format!("the frame needs {required_size} bytes, but `length` is {buffer_size}").into());
    }
    Ok(doom.draw(view))
}

/// Draws a frame into `pixels` as palette indices, row by row.
///
/// Fails if `length` is less than width * height. Unless `palette` is NULL, it receives 256 RGB colors (768
/// bytes).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_draw_indices(
    game: *mut Game,
    view: *const View,
    pixels: *mut u8,
    length: usize,
    palette: *mut u8,
) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            let frame = draw_frame(&mut game.doom, view, 1, length)?;
            frame.write_rows(borrow_slice_mut(pixels, length, "pixels")?);
            if palette.is_null() { Ok(()) } else { write_output(palette.cast(), *frame.palette(), "palette") }
        })
    }
}

/// Draws a frame into `pixels` as 8-bit RGBA, row by row. Fails if `length` is less than width * height * 4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_draw_rgba(
    game: *mut Game,
    view: *const View,
    pixels: *mut u8,
    length: usize,
) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            draw_frame(&mut game.doom, view, 4, length)?
                .write_rgba(borrow_slice_mut(pixels, length, "pixels")?);
            Ok(())
        })
    }
}

/// Enables mixing of sound effects and music at `rate` Hz, from 4,000 to 768,000.
///
/// Until this is called, no time is spent on audio. The flags -nosfx, -nomusic and -nosound still apply.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_open_sound(game: *mut Game, rate: u32) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            game.mixer =
                Some(GameMixer::with_sources(&game.doom, SampleRate::new(rate)?, game.encoder.audio_sources));
            Ok(())
        })
    }
}

/// Writes `frames` stereo frames to `samples`, which must hold 2 * `frames` floats.
///
/// Each frame is a left and a right sample from -1 to 1. Fails unless `doom_open_sound` has been called.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_mix(game: *mut Game, samples: *mut f32, frames: usize) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            let mixer = game.mixer.as_mut().ok_or("call doom_open_sound() first")?;
            mixer.render(borrow_slice_mut(samples.cast(), frames, "samples")?);
            Ok(())
        })
    }
}
