//! The state of a player: input, view, inventory and scores.

use strum::VariantArray;

use super::mobj::MobjIndex;
use crate::command::TicCommand;
use crate::id::MAX_PLAYERS;
use crate::inventory::{Cheats, Life, Power};
use crate::math::{Fixed, Tics, Vec2};
use crate::rules::{Ammo, Rules, StateId, Weapon};

/// The height of a standing player's view above the mobj's base.
pub const VIEW_HEIGHT: Fixed = Fixed::from_int(41);

/// A player sprite: the weapon on the screen, or its muzzle flash.
#[derive(Clone, Copy, Debug, Default)]
#[doc(alias = "pspdef_t")]
pub struct Psprite {
    pub state: Option<StateId>,
    pub tics: Tics,
    pub offset: Vec2,
    /// The offset one tic ago.
    pub previous_offset: Vec2,
}

/// A player. The arrays are indexed by [`Power`], [`KeyCard`], [`Weapon`] and `Ammo`.
#[derive(Clone, Debug, Default)]
#[doc(alias = "player_t")]
pub struct Player {
    pub in_game: bool,
    pub mobj: MobjIndex,
    pub life: Life,
    pub ticcmd: TicCommand,
    pub attack_held: bool,
    pub use_held: bool,

    pub view_z: Fixed,
    /// The value of `view_z` one tic ago.
    pub previous_view_z: Fixed,
    /// The height of the view above the mobj's base. It dips after a fall and then recovers.
    pub view_height: Fixed,
    pub delta_view_height: Fixed,
    pub bob: Fixed,
    /// Whether the player spawned since the last view update, so that `previous_view_z` is not valid.
    pub just_spawned: bool,

    pub health: i32,
    pub armor: i32,
    /// Class 1 absorbs a third of the damage, and class 2 absorbs half.
    pub armor_class: i32,
    pub powers: [Tics; 6],
    pub keys: [bool; 6],
    pub backpack: bool,
    pub cheats: Cheats,

    pub ready_weapon: Weapon,
    pub pending_weapon: Option<Weapon>,
    pub weapons: [bool; 9],
    pub ammo: [i32; 4],
    pub max_ammo: [i32; 4],
    /// The number of consecutive shots after the first. The pistol and the chaingun are accurate only while
    /// it is 0.
    pub refire: i32,
    /// The weapon and its muzzle flash, in that order.
    pub psprites: [Psprite; 2],

    pub kills: i32,
    pub items: i32,
    pub secrets: i32,
    pub frags: [i32; MAX_PLAYERS],
    pub visited_secret_level: bool,

    /// The tics left of the red damage flash.
    pub damage_flash: Tics,
    /// The tics left of the gold pickup flash.
    pub bonus_flash: Tics,
    pub attacker: Option<MobjIndex>,
    /// The light that the muzzle flash adds to every sector.
    pub extra_light: i32,
    /// The index of the colormap that replaces all lighting, or 0 for normal lighting.
    pub fixed_colormap: u8,
}

impl Player {
    /// Returns the timer of `power`, which is 0 while the power-up is inactive.
    #[inline]
    pub fn get_power_timer(&self, power: Power) -> Tics {
        self.powers[power as usize]
    }

    #[inline]
    pub fn has_power(&self, power: Power) -> bool {
        self.get_power_timer(power) != 0
    }

    #[inline]
    pub fn has_weapon(&self, weapon: Weapon) -> bool {
        self.weapons[weapon as usize]
    }

    /// Lowers the view by `rise` when the mobj steps up, so that the view then rises smoothly.
    pub(super) fn step_up(&mut self, rise: Fixed) {
        self.view_height -= rise;
        self.delta_view_height = (VIEW_HEIGHT - self.view_height) >> 3;
    }

    /// Resets the player to the initial health and inventory. Only the scores are kept.
    #[doc(alias = "G_PlayerReborn")]
    pub(super) fn reset_player(&mut self, rules: &Rules) {
        *self = Self {
            in_game: self.in_game,
            kills: self.kills,
            items: self.items,
            secrets: self.secrets,
            frags: self.frags,
            life: Life::Alive,
            // The button that triggered the respawn must be released before it acts again.
            attack_held: true,
            use_held: true,
            health: rules.misc.initial_health,
            ready_weapon: Weapon::Pistol,
            max_ammo: core::array::from_fn(|ammo| rules[Ammo::VARIANTS[ammo]].max),
            ..Self::default()
        };
        self.weapons[Weapon::Fist as usize] = true;
        self.weapons[Weapon::Pistol as usize] = true;
        self.ammo[Ammo::Bullets as usize] = rules.misc.initial_bullets;
    }

    /// Clears the power-ups, keys and screen effects, which do not carry over to the next level.
    #[doc(alias = "G_PlayerFinishLevel")]
    pub fn finish_level(&mut self) {
        self.powers = [0; 6];
        self.keys = [false; 6];
        self.clear_screen_effects();
    }

    pub(super) fn clear_screen_effects(&mut self) {
        self.extra_light = 0;
        self.fixed_colormap = 0;
        self.damage_flash = 0;
        self.bonus_flash = 0;
    }
}
