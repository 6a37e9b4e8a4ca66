//! Runs a player's tic: movement, the use button, weapon selection and power-up timers.

mod inventory;
mod pickup;
mod spawn;
mod view;

pub use self::pickup::{give_item, touch_item};
pub use self::spawn::{SpawnState, register_start, spawn_remaining_players};
pub use self::view::update_view_z;
use super::context::TicContext;
use super::player::Player;
use super::{mobjs, specials, weapons};
use crate::command::{Buttons, TicCommand};
use crate::compatibility::Compatibility;
use crate::id::PlayerId;
use crate::inventory::{Life, Power};
use crate::math::{Angle, Fixed, Tics};
use crate::rules::{StateId, ThingFlags, Weapon};

/// The `forward` value that replaces the ticcmd's while the chainsaw pulls the player.
const CHAINSAW_FORWARD_MOVE: i8 = 100;
/// A power-up's screen effect blinks during its last 128 tics.
const POWER_BLINK_TICS: Tics = 128;
const INVERSE_COLORMAP: u8 = 32;
const BRIGHT_COLORMAP: u8 = 1;

impl Player {
    /// Whether the screen effect of `power` is visible on this tic. It blinks shortly before it expires.
    pub fn shows_power(&self, power: Power) -> bool {
        self.get_power_timer(power) > POWER_BLINK_TICS || self.get_power_timer(power) & 8 != 0
    }

    fn update_timers(&mut self, compatibility: &Compatibility) {
        for (power, change) in [
            (Power::Berserk, 1),
            (Power::Invulnerability, -1),
            (Power::Invisibility, -1),
            (Power::LightAmplification, -1),
            (Power::RadiationSuit, -1),
        ] {
            advance_timer(&mut self.powers[power as usize], change);
        }
        advance_timer(&mut self.damage_flash, -1);
        advance_timer(&mut self.bonus_flash, -1);
        let hides_light = self.has_power(Power::Invulnerability) && !compatibility.shows_light_between_blinks;
        self.fixed_colormap = if self.shows_power(Power::Invulnerability) {
            INVERSE_COLORMAP
        } else if self.shows_power(Power::LightAmplification) && !hides_light {
            BRIGHT_COLORMAP
        } else {
            0
        };
    }
}

/// Adds `change` to `timer`, unless the timer is 0, which means stopped.
fn advance_timer(timer: &mut Tics, change: Tics) {
    if *timer != 0 {
        *timer = timer.wrapping_add(change);
    }
}

/// Applies the ticcmd of the player `id`, and updates the view, the weapon and the timers.
#[doc(alias = "P_PlayerThink")]
pub fn run_player_tic(context: &mut TicContext, id: PlayerId) {
    let world = &mut *context.world;
    let player = &mut world.players[id];
    let index = player.mobj;
    let player_mobj = &mut world.mobjs[index];
    player_mobj.save_previous_pose(world.time);
    player.save_previous_view();
    player_mobj.flags.set(ThingFlags::NO_CLIP, player.cheats.no_clip);
    if player_mobj.has_any_flag(ThingFlags::JUST_ATTACKED) {
        player_mobj.flags -= ThingFlags::JUST_ATTACKED;
        player.ticcmd = TicCommand { forward: CHAINSAW_FORWARD_MOVE, side: 0, turn: 0, ..player.ticcmd };
    }
    if player.life == Life::Dead {
        return run_dead_player_tic(context, id);
    }
    if player_mobj.reaction_time == 0 {
        apply_player_movement(context, id);
    } else {
        advance_timer(&mut player_mobj.reaction_time, -1);
    }
    update_view_z(context, id);
    specials::apply_sector_special(context, id);
    handle_buttons(context, id);
    weapons::update_psprites(context, id);

    if context.world.players[id].get_power_timer(Power::Invisibility) == 1 {
        context.world.mobjs[index].flags -= ThingFlags::SHADOW;
    }
    context.world.players[id].update_timers(&context.compatibility);
}

#[doc(alias = "P_MovePlayer")]
fn apply_player_movement(context: &mut TicContext, id: PlayerId) {
    let Player { mobj: index, ticcmd: TicCommand { forward, side, turn, .. }, .. } =
        context.world.players[id];
    let world = &mut *context.world;
    let player_mobj = &mut world.mobjs[index];
    player_mobj.angle += Angle((turn as u32) << 16);
    world.globals.is_on_ground = player_mobj.z <= player_mobj.floor;
    if world.globals.is_on_ground {
        let thrust = Fixed(world.take_move_factor(index));
        let player_mobj = &mut world.mobjs[index];
        player_mobj.momentum += player_mobj.angle.to_vector(thrust * i32::from(forward));
        player_mobj.momentum += (player_mobj.angle - Angle::DEG_90).to_vector(thrust * i32::from(side));
    }
    let is_running = (forward, side) != (0, 0) || context.compatibility.runs_without_input;
    if is_running && world.mobjs[index].state == StateId::PLAYER_STAND {
        mobjs::set_mobj_state(context, index, StateId::PLAYER_RUN);
    }
}

fn handle_buttons(context: &mut TicContext, id: PlayerId) {
    let player = &mut context.world.players[id];
    if player.ticcmd.buttons.contains(Buttons::SPECIAL) {
        player.ticcmd.buttons = Buttons::empty();
    }
    let (player_mobj, buttons) = (player.mobj, player.ticcmd.buttons);
    let was_held = core::mem::replace(&mut player.use_held, buttons.contains(Buttons::USE));
    let selection = if context.compatibility.has_explicit_weapon_selection {
        buttons.selected_exact()
    } else {
        buttons.selected()
    };
    if let Some(weapon) = selection {
        select_weapon(context, id, weapon);
    }
    if buttons.contains(Buttons::USE) && !was_held {
        specials::use_linedefs_ahead(context, player_mobj);
    }
}

/// Selects the weapon for `key`. In vanilla, the fist and shotgun keys prefer the chainsaw and the super shotgun.
/// Switching from the chainsaw to the fist requires berserk.
fn select_weapon(context: &mut TicContext, id: PlayerId, key: Weapon) {
    let player = &context.world.players[id];
    let ready_weapon = player.ready_weapon;
    let can_take = |weapon| player.has_weapon(weapon) && context.world.has_weapon(weapon);
    let weapon = match key {
        _ if context.compatibility.has_explicit_weapon_selection => key,
        Weapon::Fist
            if can_take(Weapon::Chainsaw)
                && !(ready_weapon == Weapon::Chainsaw && player.has_power(Power::Berserk)) =>
        {
            Weapon::Chainsaw
        }
        Weapon::Shotgun if can_take(Weapon::SuperShotgun) && ready_weapon != Weapon::SuperShotgun => {
            Weapon::SuperShotgun
        }
        other => other,
    };
    if can_take(weapon) && weapon != ready_weapon {
        context.world.players[id].pending_weapon = Some(weapon);
    }
}

/// Lowers a dead player's view, turns it toward the killer, and requests a respawn when use is pressed.
#[doc(alias = "P_DeathThink")]
fn run_dead_player_tic(context: &mut TicContext, id: PlayerId) {
    const TURN_SPEED: Angle = Angle(Angle::DEG_90.0 / 18);
    weapons::update_psprites(context, id);
    context.world.players[id].lower_dead_view();
    context.world.globals.is_on_ground =
        context.world.get_player_mobj(id).z <= context.world.get_player_mobj(id).floor;
    update_view_z(context, id);

    let world = &mut *context.world;
    let player = &mut world.players[id];
    let killer =
        player.attacker.filter(|&killer| killer != player.mobj).map(|killer| world.mobjs[killer].position);
    let player_mobj = &mut world.mobjs[player.mobj];
    let error =
        killer.map_or(Angle::ZERO, |killer| (killer - player_mobj.position).to_angle() - player_mobj.angle);
    if error < TURN_SPEED || error > -TURN_SPEED {
        player_mobj.angle += error;
        advance_timer(&mut player.damage_flash, -1);
    } else {
        player_mobj.angle += if error < Angle::DEG_180 { TURN_SPEED } else { -TURN_SPEED };
    }
    if player.ticcmd.buttons.contains(Buttons::USE) {
        player.life = Life::Reborn;
    }
}
