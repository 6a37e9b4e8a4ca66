//! Drawing a frame, and reading its pixels.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::Doom;
use crate::art::Palette;
use crate::client::{Compositor, FrameRequest};
use crate::id::PlayerId;
use crate::math::Fixed;
use crate::render::{Resolution, Vectors, Workers};

/// The width of [`Resolution::MAX`].
const MAX_WIDTH: usize = 3840;

/// The parameters of a frame. The default is the console player's view at 320×200.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The player whose view, status bar, messages and automap are drawn. With `None`, or a player who is not in
    /// the game, it is the console player.
    pub player: Option<PlayerId>,
    /// The frame's size, which may change from one frame to the next.
    pub resolution: Resolution,
    /// The interpolation between the previous tick (0) and the latest tick (1). It is clamped to that range.
    pub fraction: f32,
    /// A limit on the SIMD instruction set, for benchmarks. It does not affect the pixels.
    pub vectors: Vectors,
}

impl View {
    /// Returns the console player's view at `width` by `height` pixels, clamped as by [`Resolution::new`].
    pub fn sized(width: u32, height: u32) -> Self {
        Self { resolution: Resolution::new(width, height), ..Self::default() }
    }
}

impl Default for View {
    fn default() -> Self {
        Self { player: None, resolution: Resolution::CLASSIC, fraction: 1.0, vectors: Vectors::Best }
    }
}

/// A rendered frame: palette indices, and the palette to display them with.
#[derive(Clone, Copy)]
pub struct Frame<'a>(&'a Compositor);

impl<'a> Frame<'a> {
    /// The size and pixel aspect ratio.
    pub fn resolution(&self) -> Resolution {
        self.0.framebuffer.resolution()
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.0.framebuffer.width() as u32
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.0.framebuffer.height() as u32
    }

    /// The display aspect ratio, as width divided by height. It is 4/3 for 320×200.
    pub fn display_aspect(&self) -> f32 {
        self.resolution().aspect()
    }

    /// The palette indices in column-major order, without a copy. A pixel is at `x * column_stride() + y`.
    pub fn columns(&self) -> &'a [u8] {
        self.0.framebuffer.columns()
    }

    /// The offset in bytes from one column to the next in [`Self::columns`].
    pub fn column_stride(&self) -> usize {
        self.0.framebuffer.stride()
    }

    /// Writes the palette indices to `rows` in row-major order, for as many whole rows as fit.
    pub fn write_rows(&self, rows: &mut [u8]) {
        self.0.framebuffer.write_rows(rows);
    }

    /// Writes opaque sRGB pixels of four bytes to `rgba` in row-major order, for as many whole rows as fit.
    pub fn write_rgba(&self, rgba: &mut [u8]) {
        let colors = self.palette().map(|[red, green, blue]| [red, green, blue, u8::MAX]);
        let (width, height) = (self.0.framebuffer.width(), self.0.framebuffer.height());
        let pixels = (rgba.len() / (4 * width)).min(height) * width;
        // The indices are written to the last quarter of `rgba`. Each row is read before colors overwrite it.
        self.write_rows(&mut rgba[3 * pixels..4 * pixels]);
        let mut row = [0; MAX_WIDTH];
        for start in (0..pixels).step_by(width) {
            row[..width].copy_from_slice(&rgba[3 * pixels + start..][..width]);
            for (pixel, &index) in rgba[4 * start..].as_chunks_mut().0.iter_mut().zip(&row[..width]) {
                *pixel = colors[usize::from(index)];
            }
        }
    }

    /// Returns the palette indices in row-major order.
    pub fn to_rows(&self) -> Vec<u8> {
        let mut rows = vec![0; self.0.framebuffer.width() * self.0.framebuffer.height()];
        self.write_rows(&mut rows);
        rows
    }

    /// Returns opaque sRGB pixels of four bytes in row-major order.
    pub fn to_rgba(&self) -> Vec<u8> {
        let mut rgba = vec![0; 4 * self.0.framebuffer.width() * self.0.framebuffer.height()];
        self.write_rgba(&mut rgba);
        rgba
    }

    /// The index of the active palette, from 0 to 13. It is 0 except during the flashes of damage and pickups,
    /// and with the radiation suit.
    pub fn palette_index(&self) -> u8 {
        self.0.palette_index
    }

    /// The active palette, after gamma correction.
    pub fn palette(&self) -> &'a Palette {
        &self.0.palette
    }

    /// A counter that changes whenever the pixels or the palette of this player's frame may have changed.
    pub fn version(&self) -> u64 {
        self.0.version
    }
}

impl Doom {
    /// Draws the frame that `view` describes. Each player has a separate framebuffer.
    ///
    /// Drawing never changes the simulation. It does mark linedefs as seen for the automap, as in the original.
    pub fn draw(&mut self, view: View) -> Frame<'_> {
        self.draw_frame(view, None)
    }

    /// Draws the same frame as [`Self::draw`], in strips that `workers` may run on several threads.
    pub fn draw_with(&mut self, view: View, workers: &dyn Workers) -> Frame<'_> {
        self.draw_frame(view, Some(workers))
    }

    /// The last frame drawn for `player`, if any. A view whose `player` is `None` uses the first player's.
    pub fn frame(&self, player: PlayerId) -> Option<Frame<'_>> {
        self.compositors[player].as_deref().map(Frame)
    }

    fn draw_frame(&mut self, view: View, workers: Option<&dyn Workers>) -> Frame<'_> {
        let request = self.build_frame_request(view);
        let compositor = self.compositors[view.player.unwrap_or(PlayerId::One)]
            .get_or_insert_with(|| Box::new(Compositor::new(view.resolution)));
        compositor.draw_frame(&self.simulation, &mut self.client, request, workers);
        Frame(compositor)
    }

    /// Resolves the players and the interpolation of `view`.
    pub(super) fn build_frame_request(&self, view: View) -> FrameRequest {
        let View { player, resolution, fraction, vectors } = view;
        let console_player = self.client.get_console_player(&self.simulation);
        let is_in_game =
            |&id: &PlayerId| self.simulation.active_world().is_some_and(|world| world.players[id].in_game);
        let hud_player = player.filter(is_in_game).unwrap_or(console_player);
        let view_player = self
            .client
            .controls
            .spied_player
            .filter(|id| player.is_none() && is_in_game(id))
            .unwrap_or(hud_player);
        // If nothing moved on the last tick, all of its frames are equal, so only the first is drawn.
        let is_moving = self.simulation.has_world_advanced || self.client.wipe.is_some();
        let fraction =
            if is_moving { Fixed::from_f32(fraction).clamp(Fixed::ZERO, Fixed::ONE) } else { Fixed::ONE };
        let view_lead = self.client.controls.compute_view_lead(&self.simulation, view_player, fraction);
        FrameRequest {
            hud_player,
            view_player,
            resolution,
            vectors,
            fraction,
            view_lead,
            revision: self.revision,
        }
    }
}
