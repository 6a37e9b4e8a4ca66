//! Selects the face on the status bar.

use core::fmt::Display;

use super::lump_name::resolve_lump_name;
use crate::content::Content;
use crate::id::PlayerId;
use crate::inventory::Power;
use crate::math::{Angle, TICS_PER_SECOND, Tics};
use crate::wad::LumpName;
use crate::world::{MobjIndex, World};

const GLANCE_COUNT: i32 = 3;
const PAIN_LEVEL_COUNT: i32 = 5;
/// The health change that triggers the ouch face. The original has the sign reversed, so only a gain in health
/// triggers it.
const OUCH_THRESHOLD: i32 = 20;
/// The number of tics that fire must be held before the rampage face shows.
const RAMPAGE_DELAY: Tics = 2 * TICS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaceKind {
    Glance(u8),
    Right,
    Left,
    Ouch,
    Grin,
    Rampage,
    God,
    Dead,
}

/// The cause of the current face. Only a cause of equal or higher priority replaces it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum FacePriority {
    #[default]
    Calm = 0,
    Invulnerable = 4,
    Firing,
    Hurt,
    Attacked,
    Armed,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expression {
    pub kind: FaceKind,
    /// From 0 (full health) to 4.
    pub pain_level: u8,
}

impl Default for Expression {
    fn default() -> Self {
        Self { kind: FaceKind::Glance(0), pain_level: 0 }
    }
}

impl Expression {
    /// Returns the index in the original's list of faces.
    pub fn to_index(self) -> u8 {
        let kind = match self.kind {
            FaceKind::Glance(direction) => direction,
            FaceKind::Right => 3,
            FaceKind::Left => 4,
            FaceKind::Ouch => 5,
            FaceKind::Grin => 6,
            FaceKind::Rampage => 7,
            FaceKind::God => return 40,
            FaceKind::Dead => return 41,
        };
        self.pain_level.wrapping_mul(8).wrapping_add(kind)
    }

    /// Returns the name of the expression's patch.
    pub fn get_lump_name(self, content: &Content) -> LumpName {
        let Self { kind, pain_level } = self;
        let resolve_name = |name: &dyn Display| resolve_lump_name(content, name);
        match kind {
            FaceKind::Glance(direction) => resolve_name(&format_args!("STFST{pain_level}{direction}")),
            FaceKind::Right => resolve_name(&format_args!("STFTR{pain_level}0")),
            FaceKind::Left => resolve_name(&format_args!("STFTL{pain_level}0")),
            FaceKind::Ouch => resolve_name(&format_args!("STFOUCH{pain_level}")),
            FaceKind::Grin => resolve_name(&format_args!("STFEVL{pain_level}")),
            FaceKind::Rampage => resolve_name(&format_args!("STFKILL{pain_level}")),
            FaceKind::God => resolve_name(&"STFGOD0"),
            FaceKind::Dead => resolve_name(&"STFDEAD0"),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Face {
    pub expression: Expression,
    pub priority: FacePriority,
    pub tics_left: Tics,
    pub firing_tics: Tics,
    pub last_health: i32,
    pub last_weapons: [bool; 9],
    /// The number of tics since the player spawned, saturating at 255.
    pub age_tics: u8,
}

impl Face {
    /// Resets the face for a player who spawned with `weapons`. The priority and the timer are kept, as in the
    /// original.
    #[doc(alias = "ST_initData")]
    pub fn reset_for_spawn(&mut self, weapons: [bool; 9]) {
        (self.expression, self.last_health, self.last_weapons) = (Expression::default(), -1, weapons);
        self.age_tics = 0;
    }

    #[inline]
    #[doc(alias = "ST_updateFaceWidget")]
    pub fn run_tic(&mut self, world: &World, id: PlayerId, random: i32) {
        let player = &world.players[id];
        let glance =
            || (FacePriority::Calm, FaceKind::Glance((random % GLANCE_COUNT) as u8), TICS_PER_SECOND / 2);
        if let Some((priority, kind, tics)) =
            self.find_triggered_face(world, id).or_else(|| (self.tics_left <= 0).then(glance))
        {
            let lost_health = 100 - player.health.clamp(0, 100);
            let pain_level = if matches!(kind, FaceKind::God | FaceKind::Dead) {
                0
            } else {
                (lost_health * PAIN_LEVEL_COUNT / 101) as u8
            };
            (self.priority, self.expression, self.tics_left) =
                (priority, Expression { kind, pain_level }, tics);
        }
        self.tics_left -= 1;
        (self.last_health, self.age_tics) = (player.health, self.age_tics.saturating_add(1));
    }

    /// Whether this is the first tic since the player spawned.
    pub fn is_new(&self) -> bool {
        self.age_tics <= 1
    }

    /// Returns the highest-priority face that the player's state triggers, with its priority and duration.
    #[inline]
    fn find_triggered_face(&mut self, world: &World, id: PlayerId) -> Option<(FacePriority, FaceKind, Tics)> {
        let player = &world.players[id];
        if player.health == 0 {
            return Some((FacePriority::Dead, FaceKind::Dead, 1));
        }
        if self.priority <= FacePriority::Armed
            && player.bonus_flash != 0
            && self.last_weapons != player.weapons
        {
            self.last_weapons = player.weapons;
            return Some((FacePriority::Armed, FaceKind::Grin, 2 * TICS_PER_SECOND));
        }
        if player.damage_flash != 0 {
            let attacker = player.attacker.filter(|&attacker| attacker != player.mobj);
            let (priority, kind) = match attacker {
                Some(attacker) => (FacePriority::Attacked, select_attacked_face(world, id, attacker)),
                None => (FacePriority::Hurt, FaceKind::Rampage),
            };
            if self.priority <= priority {
                let is_ouch = player.health.wrapping_sub(self.last_health) > OUCH_THRESHOLD;
                return Some(if is_ouch {
                    (FacePriority::Attacked, FaceKind::Ouch, TICS_PER_SECOND)
                } else {
                    (priority, kind, TICS_PER_SECOND)
                });
            }
        }
        if self.priority <= FacePriority::Firing {
            self.firing_tics = if player.attack_held { self.firing_tics.saturating_add(1) } else { 0 };
            if self.firing_tics > RAMPAGE_DELAY {
                return Some((FacePriority::Firing, FaceKind::Rampage, 1));
            }
        }
        let is_invulnerable = player.cheats.god || player.has_power(Power::Invulnerability);
        (self.priority <= FacePriority::Invulnerable && is_invulnerable).then_some((
            FacePriority::Invulnerable,
            FaceKind::God,
            1,
        ))
    }
}

fn select_attacked_face(world: &World, id: PlayerId, attacker: MobjIndex) -> FaceKind {
    let mobj = world.get_player_mobj(id);
    let bearing = (world.get_mobj(attacker).position - mobj.position).to_angle();
    // The original does not wrap the difference, so an attacker just across angle 0 counts as to the side.
    let difference = Angle(bearing.0.abs_diff(mobj.angle.0));
    if difference < Angle::DEG_45 {
        FaceKind::Rampage
    } else if (bearing > mobj.angle) == (difference > Angle::DEG_180) {
        FaceKind::Right
    } else {
        FaceKind::Left
    }
}
