//! The automap's viewport and keys.

mod draw;
mod line_rasterizer;
mod shapes;

use alloc::format;
use alloc::vec::Vec;

use super::messages::Messages;
use super::{STATUS_BAR_TOP, WIDTH};
use crate::Key;
use crate::id::PlayerId;
use crate::math::{Bounds, Fixed, Vec2};
use crate::rules::StringId;
use crate::wad::LevelId;
use crate::world::World;

const PAN_PIXELS: i32 = 4;
/// The zoom factors per tic: 1.02 and its reciprocal.
const ZOOM_IN: Fixed = Fixed(66_846);
const ZOOM_OUT: Fixed = Fixed(64_250);
/// The fraction of the level that is initially in view: 0.7.
const INITIAL_VISIBLE_FRACTION: Fixed = Fixed(45_875);
/// The scale at which the player's 32 map units fill the viewport's height.
const MAX_SCALE: Fixed = Fixed(Fixed::from_int(STATUS_BAR_TOP).0 / 32);
const MAX_MARKS: usize = 10;

/// What the `iddt` cheat reveals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum RevealMode {
    #[default]
    Nothing,
    Walls,
    Objects,
}

/// The part of the level that is in view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    /// The bottom left corner.
    pub corner: Vec2,
    pub size: Vec2,
    /// Pixels of the 320×200 screen per map unit.
    pub scale: Fixed,
}

impl Viewport {
    fn to_map_units(self, pixels: i32) -> Fixed {
        Fixed::from_int(pixels) * (Fixed::ONE / self.scale)
    }

    fn half_size(&self) -> Vec2 {
        Vec2::new(self.size.x / 2, self.size.y / 2)
    }

    fn center(&self) -> Vec2 {
        self.corner + self.half_size()
    }

    fn set_center(&mut self, point: Vec2) {
        self.corner = point - self.half_size();
    }

    fn set_scale(&mut self, scale: Fixed) {
        let center = self.center();
        self.scale = scale;
        self.size = Vec2::new(self.to_map_units(WIDTH), self.to_map_units(STATUS_BAR_TOP));
        self.set_center(center);
    }

    /// Moves the viewport by `offset`, and clamps its center to the bounds of `level`.
    fn pan_by(&mut self, offset: Vec2, level: &Bounds) {
        let Vec2 { x, y } = self.center() + offset;
        self.set_center(Vec2::new(x.max(level.left).min(level.right), y.max(level.bottom).min(level.top)));
    }
}

/// Returns the scale at which all of `level` is in view.
fn compute_min_scale(level: &Bounds) -> Fixed {
    let fit =
        |pixels, from: Fixed, to: Fixed| Fixed::from_int(pixels) / Fixed(to.0.saturating_sub(from.0).max(1));
    fit(WIDTH, level.left, level.right).min(fit(STATUS_BAR_TOP, level.bottom, level.top))
}

#[derive(Clone, Debug, Default)]
pub struct Automap {
    pub is_open: bool,
    pub reveal_mode: RevealMode,
    /// The level that the scale and the marks are for.
    pub level: Option<LevelId>,
    pub viewport: Viewport,
    /// The viewport to restore when the overview of the whole level is turned off.
    pub saved_viewport: Option<Viewport>,
    /// Whether follow mode is off, so that the arrow keys pan the viewport.
    pub is_detached: bool,
    pub followed_position: Option<Vec2>,
    pub shows_grid: bool,
    pub pan_step: Vec2,
    pub zoom_factor: Option<Fixed>,
    pub marks: Vec<Vec2>,
    pub next_mark_index: usize,
}

impl Automap {
    #[doc(alias = "AM_Start", alias = "AM_Stop")]
    pub fn toggle_open(&mut self, world: &World, player: PlayerId) {
        (self.is_open, self.saved_viewport) = (!self.is_open, None);
        if !self.is_open {
            return;
        }
        let mut scale = self.viewport.scale;
        if self.level.replace(world.setup.level) != Some(world.setup.level) {
            let min_scale = compute_min_scale(&world.map.extent);
            scale = Some(min_scale / INITIAL_VISIBLE_FRACTION)
                .filter(|&scale| scale <= MAX_SCALE)
                .unwrap_or(min_scale);
            self.clear_marks();
        }
        self.release_keys();
        self.followed_position = None;
        self.viewport.set_scale(scale);
        self.viewport.set_center(world.get_player_mobj(player).position);
        self.viewport.pan_by(Vec2::ZERO, &world.map.extent);
    }

    /// Handles a press of `key`, and returns whether the automap consumed it.
    #[doc(alias = "AM_Responder")]
    pub fn handle_key_down(
        &mut self,
        key: Key,
        world: &World,
        player: PlayerId,
        messages: &mut Messages,
    ) -> bool {
        let (text, step) = (|text| world.rules().get_string(text), self.viewport.to_map_units(PAN_PIXELS));
        match key {
            Key::TAB => self.toggle_open(world, player),
            _ if !self.is_open => return false,
            Key::RIGHT if self.is_detached => self.pan_step.x = step,
            Key::LEFT if self.is_detached => self.pan_step.x = -step,
            Key::UP if self.is_detached => self.pan_step.y = step,
            Key::DOWN if self.is_detached => self.pan_step.y = -step,
            Key(b'=') => self.zoom_factor = Some(ZOOM_IN),
            Key(b'-') => self.zoom_factor = Some(ZOOM_OUT),
            Key(b'0') => self.toggle_overview(world, player),
            Key(b'f') => {
                (self.is_detached, self.followed_position) = (!self.is_detached, None);
                messages.post_message(text(if self.is_detached {
                    StringId::FollowOff
                } else {
                    StringId::FollowOn
                }));
            }
            Key(b'g') => {
                self.shows_grid ^= true;
                messages.post_message(text(if self.shows_grid {
                    StringId::GridOn
                } else {
                    StringId::GridOff
                }));
            }
            Key(b'm') => {
                messages.post_message(&format!("{} {}", text(StringId::MarkedSpot), self.next_mark_index));
                match self.marks.get_mut(self.next_mark_index) {
                    Some(mark) => *mark = self.viewport.center(),
                    None => self.marks.push(self.viewport.center()),
                }
                self.next_mark_index = self.next_mark_index.wrapping_add(1) % MAX_MARKS;
            }
            Key(b'c') => {
                self.clear_marks();
                messages.post_message(text(StringId::MarksCleared));
            }
            _ => return false,
        }
        true
    }

    pub fn handle_key_up(&mut self, key: Key) {
        match key {
            Key::LEFT | Key::RIGHT => self.pan_step.x = Fixed::ZERO,
            Key::UP | Key::DOWN => self.pan_step.y = Fixed::ZERO,
            Key(b'=' | b'-') => self.zoom_factor = None,
            _ => {}
        }
    }

    pub fn release_keys(&mut self) {
        (self.pan_step, self.zoom_factor) = (Vec2::ZERO, None);
    }

    pub fn is_panning(&self) -> bool {
        self.is_open && self.pan_step != Vec2::ZERO
    }

    pub fn cycle_reveal_mode(&mut self) -> RevealMode {
        self.reveal_mode = match self.reveal_mode {
            RevealMode::Nothing => RevealMode::Walls,
            RevealMode::Walls => RevealMode::Objects,
            RevealMode::Objects => RevealMode::Nothing,
        };
        self.reveal_mode
    }

    fn clear_marks(&mut self) {
        self.marks.clear();
        self.next_mark_index = 0;
    }

    fn toggle_overview(&mut self, world: &World, player: PlayerId) {
        if let Some(viewport) = self.saved_viewport.take() {
            self.viewport = Viewport { scale: Fixed::from_int(WIDTH) / viewport.size.x, ..viewport };
            if !self.is_detached {
                self.viewport.set_center(world.get_player_mobj(player).position);
            }
        } else {
            self.saved_viewport = Some(self.viewport);
            self.viewport.set_scale(compute_min_scale(&world.map.extent));
        }
    }

    #[doc(alias = "AM_Ticker")]
    pub fn run_tic(&mut self, world: &World, player: PlayerId) {
        let (viewport, position) = (&mut self.viewport, world.get_player_mobj(player).position);
        if !self.is_detached && self.followed_position.replace(position) != Some(position) {
            // Snapping to whole pixels prevents the lines from jittering.
            let snap = |units: Fixed| viewport.to_map_units((units * viewport.scale).floor());
            viewport.set_center(Vec2::new(snap(position.x), snap(position.y)));
        }
        if let Some(zoom) = self.zoom_factor {
            let (scale, min_scale) = (viewport.scale * zoom, compute_min_scale(&world.map.extent));
            viewport.set_scale(if scale < min_scale { min_scale } else { scale.min(MAX_SCALE) });
        }
        if self.pan_step != Vec2::ZERO {
            (self.is_detached, self.followed_position) = (true, None);
            viewport.pan_by(self.pan_step, &world.map.extent);
        }
    }
}
