//! The effects of the cheat codes on a player.

use super::World;
use super::player::Player;
use crate::command::CheatCommand;
use crate::event::{Cheat, CheatEntered};
use crate::id::PlayerId;
use crate::inventory::Power;
use crate::output::TicOutput;
use crate::rules::{StringId, Weapon};

impl World {
    /// Applies `command` to the player `id`, and reports it with a message and a [`CheatEntered`].
    pub fn apply_cheat(&mut self, id: PlayerId, command: CheatCommand, output: &mut TicOutput) {
        let misc = self.rules().misc;
        let player = &mut self.players[id];
        let (cheat, parameter, text) = match command {
            CheatCommand::ToggleGodMode => {
                player.cheats.god ^= true;
                let is_on = player.cheats.god;
                if is_on {
                    self.set_player_health(id, misc.god_mode_health);
                }
                (Cheat::God, is_on.into(), if is_on { StringId::GodModeOn } else { StringId::GodModeOff })
            }
            CheatCommand::GiveAmmo => {
                give_arsenal(player, misc.idfa_armor, misc.idfa_armor_class);
                (Cheat::Ammo, 0, StringId::AmmoAdded)
            }
            CheatCommand::GiveAmmoAndKeys => {
                give_arsenal(player, misc.idkfa_armor, misc.idkfa_armor_class);
                player.keys.fill(true);
                (Cheat::AmmoAndKeys, 0, StringId::AmmoAndKeysAdded)
            }
            CheatCommand::ToggleNoClip => {
                player.cheats.no_clip ^= true;
                let is_on = player.cheats.no_clip;
                (Cheat::NoClip, is_on.into(), if is_on { StringId::NoClipOn } else { StringId::NoClipOff })
            }
            CheatCommand::TogglePower(power) => {
                if player.has_power(power) {
                    // With one tic left the power-up expires normally. Berserk's timer counts up, so it needs
                    // 0.
                    player.powers[power as usize] = (power != Power::Berserk).into();
                } else {
                    self.give_power(id, power);
                }
                (Cheat::Power, power as i32, StringId::PowerToggled)
            }
            CheatCommand::GiveChainsaw => {
                player.weapons[Weapon::Chainsaw as usize] = true;
                player.powers[Power::Invulnerability as usize] = 1;
                (Cheat::Chainsaw, 0, StringId::Choppers)
            }
            CheatCommand::RevealMap => return,
        };
        output.show_message(id, text);
        output.report_event(CheatEntered { cheat, parameter });
    }
}

/// Gives every weapon, full ammunition and the specified armor.
fn give_arsenal(player: &mut Player, armor: i32, armor_class: i32) {
    (player.armor, player.armor_class, player.ammo) = (armor, armor_class, player.max_ammo);
    player.weapons.fill(true);
}
