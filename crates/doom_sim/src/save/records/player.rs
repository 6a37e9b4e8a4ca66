//! The records of a player.

use super::Vec2;
use crate::save::record::{record_enum, record_struct};

record_struct! { TicCommand for crate::TicCommand { forward: i8, side: i8, turn: i16, buttons: u8 } }
record_struct! { Cheats for crate::Cheats { no_clip: bool, god: bool } }
record_enum! { Life for crate::Life { Alive, Dead, Reborn } }

record_struct! {
    Psprite for crate::world::Psprite { state: Option<u32>, tics: i32, offset: Vec2 }
    default { previous_offset }
}

record_struct! {
    Player for crate::world::Player {
        in_game: bool, mobj: u32, life: Life, ticcmd: TicCommand, attack_held: bool, use_held: bool,
        view_z: i32, view_height: i32, delta_view_height: i32, bob: i32,
        health: i32, armor: i32, armor_class: i32, powers: [i32; 6], keys: [bool; 6], backpack: bool, cheats: Cheats,
        ready_weapon: u8, pending_weapon: Option<u8>, weapons: [bool; 9], ammo: [i32; 4], max_ammo: [i32; 4],
        refire: i32, psprites: [Psprite; 2],
        kills: i32, items: i32, secrets: i32, frags: [i32; 4], visited_secret_level: bool,
        damage_flash: i32, bonus_flash: i32, attacker: Option<u32>, extra_light: i32, fixed_colormap: u8,
    }
    default { previous_view_z, just_spawned }
}
