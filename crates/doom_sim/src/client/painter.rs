//! Draws the interface's patches by lump name. A missing lump is skipped.

use core::fmt::Display;

use super::lump_name::{find_lump, resolve_lump_name};
use super::{Font, WIDTH};
use crate::art::PatchImage;
use crate::content::Content;
use crate::render::{Framebuffer, Rect};

pub const BLACK: u8 = 0;

pub struct Painter<'a> {
    pub framebuffer: &'a mut Framebuffer,
    pub content: &'a Content,
    pub font: &'a Font,
}

impl<'a> Painter<'a> {
    // The next three methods have many callers and none is hot, so they are not inlined.
    #[inline(never)]
    pub fn find_patch(&self, name: &dyn Display) -> Option<&'a PatchImage> {
        find_lump(self.content, name).map(|lump| self.content.art.get_interface_patch(lump))
    }

    /// Returns the width and height of the patch `name`, or zeros if it is missing.
    #[inline(never)]
    pub fn measure_patch(&self, name: &dyn Display) -> (i32, i32) {
        self.find_patch(name).map_or((0, 0), |patch| (patch.width, patch.height))
    }

    #[inline(never)]
    pub fn draw_patch(&mut self, x: i32, y: i32, name: &dyn Display) {
        if let Some(patch) = self.find_patch(name) {
            self.framebuffer.draw_patch(x, y, patch);
        }
    }

    /// Draws the patch `name` centered horizontally, and returns its height.
    pub fn draw_centered_patch(&mut self, y: i32, name: &dyn Display) -> i32 {
        let (width, height) = self.measure_patch(name);
        self.draw_patch((WIDTH - width) / 2, y, name);
        height
    }

    /// Draws the patch `name`, which is at least as wide as the screen, at row `y`.
    pub fn draw_full_width_patch(&mut self, y: i32, name: &dyn Display) {
        if let Some(patch) = self.find_patch(name) {
            self.framebuffer.draw_patch(get_full_width_origin(patch), y, patch);
        }
    }

    pub fn clear_frame(&mut self) {
        self.framebuffer.fill_rect(self.framebuffer.bounds(), BLACK);
    }

    /// Clears the frame and draws the full-screen patch `name`.
    pub fn draw_page(&mut self, name: &dyn Display) {
        self.clear_frame();
        self.draw_full_width_patch(0, name);
    }

    pub fn tile_flat(&mut self, area: Rect, flat: &dyn Display) {
        let art = &self.content.art;
        match art.find_flat(resolve_lump_name(self.content, flat)) {
            Some(flat) => self.framebuffer.tile_flat(area, art.get_flat(flat)),
            None => self.framebuffer.fill_rect(area, BLACK),
        }
    }

    /// Draws the last `count` digits of `number`, zero-padded and right-aligned at `x`, with the patches whose
    /// names start with `prefix`. Returns the x coordinate of the left edge.
    pub fn draw_digits(&mut self, mut x: i32, y: i32, prefix: &str, mut number: u32, count: u32) -> i32 {
        let (width, _) = self.measure_patch(&format_args!("{prefix}0"));
        for _ in 0..count {
            x -= width;
            self.draw_patch(x, y, &format_args!("{prefix}{}", number % 10));
            number /= 10;
        }
        x
    }
}

/// Returns the x coordinate at which to draw a full-width `patch`. The re-releases' patches are wider than the
/// screen, and are centered.
pub fn get_full_width_origin(patch: &PatchImage) -> i32 {
    if patch.width > WIDTH { (WIDTH - patch.width) / 2 + patch.left } else { 0 }
}

pub fn count_digits(number: u32) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}
