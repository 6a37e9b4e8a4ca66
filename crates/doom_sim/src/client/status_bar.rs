//! Draws the status bar.

use super::face::{Expression, Face};
use super::painter::{Painter, count_digits, get_full_width_origin};
use super::{HEIGHT, STATUS_BAR_TOP};
use crate::art::PatchImage;
use crate::id::PlayerId;
use crate::render::Rect;
use crate::rules::Weapon;
use crate::simulation::compute_frag_score;
use crate::world::World;

const TALL_DIGITS: &str = "STTNUM";
const SMALL_DIGITS: &str = "STYSNUM";
const TALL_ROW: i32 = 171;
/// The rows of bullets, shells, cells and rockets. On screen, rockets are above cells.
const AMMO_ROWS: [i32; 4] = [173, 179, 191, 185];
const KEY_ROWS: [i32; 3] = [171, 181, 191];
const ARMS_LEFT: i32 = 104;
const FACE_LEFT: i32 = 143;
/// The original's sentinel for "no number". A real value of 1994 is not drawn either.
pub(super) const BLANK_NUMBER: i32 = 1994;

/// Every value that the status bar shows, so that it is redrawn only when one changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatusBar {
    ready_ammo: i32,
    health: i32,
    armor: i32,
    ammo: [i32; 4],
    max_ammo: [i32; 4],
    weapons: [bool; 9],
    keys: [bool; 6],
    /// The frag count, which replaces the weapon numbers in deathmatch.
    frags: Option<i32>,
    /// The player whose color is the face's background, in multiplayer.
    color: Option<PlayerId>,
    face: Expression,
    /// Whether each weapon number is erased before it is drawn. The original does that after its first frame, and
    /// erases with the status bar's background instead of the `STARMS` panel.
    erases_arms: bool,
}

impl StatusBar {
    pub fn new(world: &World, id: PlayerId, face: &Face) -> Self {
        let (player, mode) = (&world.players[id], world.setup.mode);
        Self {
            ready_ammo: world.rules()[player.ready_weapon]
                .ammo
                .map_or(BLANK_NUMBER, |ammo| player.ammo[ammo as usize]),
            health: player.health,
            armor: player.armor,
            ammo: player.ammo,
            max_ammo: player.max_ammo,
            weapons: player.weapons,
            keys: player.keys,
            frags: mode.is_deathmatch().then(|| compute_frag_score(world, id)),
            color: mode.is_multiplayer().then_some(id),
            face: face.expression,
            erases_arms: !face.is_new(),
        }
    }

    #[doc(alias = "ST_Drawer")]
    pub fn draw_bar(&self, painter: &mut Painter<'_>) {
        let bounds = painter.framebuffer.bounds();
        if bounds != Rect::SCREEN {
            painter.fill_border(Rect { y: STATUS_BAR_TOP, height: HEIGHT - STATUS_BAR_TOP, ..bounds });
            painter.draw_border_edge(STATUS_BAR_TOP, bounds.x..bounds.x + bounds.width, "BRDR_B");
        }
        for (x, patch) in find_background(painter).into_iter().flatten() {
            painter.framebuffer.draw_patch(x, STATUS_BAR_TOP, patch);
        }
        if let Some(player) = self.color {
            painter.draw_patch(FACE_LEFT, STATUS_BAR_TOP, &format_args!("STFB{}", player.index()));
        }
        draw_number(painter, 44, TALL_ROW, TALL_DIGITS, self.ready_ammo, 3);
        for ((y, count), max) in AMMO_ROWS.into_iter().zip(self.ammo).zip(self.max_ammo) {
            draw_number(painter, 288, y, SMALL_DIGITS, count, 3);
            draw_number(painter, 314, y, SMALL_DIGITS, max, 3);
        }
        for (x, percent) in [(90, self.health), (221, self.armor)] {
            painter.draw_patch(x, TALL_ROW, &"STTPRCNT");
            draw_number(painter, x, TALL_ROW, TALL_DIGITS, percent, 3);
        }
        match self.frags {
            Some(frags) => draw_number(painter, 138, TALL_ROW, TALL_DIGITS, frags, 2),
            None => self.draw_arms(painter),
        }
        let content = painter.content;
        if let Some(lump) = content.wad.find_lump(self.face.get_lump_name(content)) {
            painter.framebuffer.draw_patch(FACE_LEFT, STATUS_BAR_TOP, content.art.get_interface_patch(lump));
        }
        for (color, y) in KEY_ROWS.into_iter().enumerate() {
            // A skull key is drawn instead of the keycard of the same color.
            if let Some(key) = [color + KEY_ROWS.len(), color].into_iter().find(|&key| self.keys[key]) {
                painter.draw_patch(239, y, &format_args!("STKEYS{key}"));
            }
        }
    }

    fn draw_arms(&self, painter: &mut Painter<'_>) {
        painter.draw_patch(ARMS_LEFT, STATUS_BAR_TOP, &"STARMS");
        let background = if self.erases_arms { find_background(painter) } else { [None; 2] };
        for (index, &is_owned) in (0..).zip(&self.weapons[Weapon::Pistol as usize..=Weapon::Bfg as usize]) {
            let prefix = if is_owned { SMALL_DIGITS } else { "STGNUM" };
            let Some(digit) = painter.find_patch(&format_args!("{prefix}{}", index + 2)) else { continue };
            let (x, y) = (111 + index % 3 * 12, 172 + index / 3 * 10);
            for patch in background.into_iter().flatten() {
                redraw_background(
                    painter,
                    patch,
                    Rect::new(x - digit.left, y - digit.top, digit.width, digit.height),
                );
            }
            painter.framebuffer.draw_patch(x, y, digit);
        }
    }
}

/// Returns the patches of the status bar's background, each with its x coordinate. DOOM 1.0 and 1.1 have two
/// halves in place of `STBAR`.
fn find_background<'a>(painter: &Painter<'a>) -> [Option<(i32, &'a PatchImage)>; 2] {
    match painter.find_patch(&"STBAR") {
        Some(patch) => [Some((get_full_width_origin(patch), patch)), None],
        None => {
            [(0, "STMBARL"), (ARMS_LEFT, "STMBARR")].map(|(x, name)| Some((x, painter.find_patch(&name)?)))
        }
    }
}

/// Redraws `area` from the background patch `bar`, whose x coordinate is `origin`.
fn redraw_background(painter: &mut Painter<'_>, (origin, bar): (i32, &PatchImage), area: Rect) {
    let left = origin - bar.left;
    for x in area.x..area.x + area.width {
        for &post in bar.get_posts(x - left) {
            let (top, texels) = (STATUS_BAR_TOP - bar.top + i32::from(post.top), bar.get_texels(post));
            let [from, to] = [area.y, area.y + area.height].map(|y| (y - top).clamp(0, texels.len() as i32));
            painter.framebuffer.draw_texels(x, top + from, &texels[from as usize..to as usize]);
        }
    }
}

/// Draws `value` right-aligned at `x`, in a field of `field_width` digits.
#[doc(alias = "STlib_drawNum")]
fn draw_number(painter: &mut Painter<'_>, x: i32, y: i32, prefix: &str, value: i32, field_width: u32) {
    let value = value.max(1 - 10_i32.pow(field_width - 1));
    if value != BLANK_NUMBER {
        let magnitude = value.unsigned_abs();
        let left = painter.draw_digits(x, y, prefix, magnitude, count_digits(magnitude).min(field_width));
        if value < 0 {
            painter.draw_patch(left - 8, y, &"STTMINUS");
        }
    }
}
