//! Reads the players of a `.dsg` save.

use core::array;

use super::reader::Reader;
use crate::save::records;
use crate::save::sections::SaveSections;

const NO_PENDING_WEAPON: u8 = 10;
const NO_CLIP_BIT: i32 = 1;
const GOD_BIT: i32 = 2;

/// Replaces each player who is in the game. Their `mobj` is the blank one until the mobjs are read.
#[doc(alias = "P_UnArchivePlayers")]
pub fn read_players(reader: &mut Reader<'_>, sections: &mut SaveSections) {
    for (index, player) in sections.players.iter_mut().enumerate().filter(|(_, player)| player.in_game) {
        read_player(reader, player);
        sections.progression.progression.has_cheated |= player.cheats.god || player.cheats.no_clip;
        if let Some(client) = &mut sections.client {
            let face = &mut client.huds[index].face;
            (face.last_health, face.last_weapons) = (player.health, player.weapons);
        }
    }
}

fn read_player(reader: &mut Reader<'_>, player: &mut records::Player) {
    reader.align_to_word();
    reader.skip_words(1);
    player.mobj = records::BLANK_MOBJ;
    player.life = match reader.read_i32() {
        0 => records::Life::Alive,
        1 => records::Life::Dead,
        _ => records::Life::Reborn,
    };
    // The last ticcmd, which the next tic replaces.
    reader.skip_words(2);
    player.view_z = reader.read_i32();
    player.view_height = reader.read_i32();
    player.delta_view_height = reader.read_i32();
    player.bob = reader.read_i32();
    player.health = reader.read_i32();
    player.armor = reader.read_i32();
    player.armor_class = reader.read_i32();
    player.powers.fill_with(|| reader.read_i32());
    player.keys.fill_with(|| reader.read_bool());
    player.backpack = reader.read_bool();
    player.frags.fill_with(|| reader.read_i32());
    player.ready_weapon = reader.read_index();
    player.pending_weapon = Some(reader.read_index()).filter(|&weapon| weapon != NO_PENDING_WEAPON);
    player.weapons.fill_with(|| reader.read_bool());
    player.ammo.fill_with(|| reader.read_i32());
    player.max_ammo.fill_with(|| reader.read_i32());
    player.attack_held = reader.read_bool();
    player.use_held = reader.read_bool();
    let cheat_bits = reader.read_i32();
    player.cheats =
        records::Cheats { no_clip: cheat_bits & NO_CLIP_BIT != 0, god: cheat_bits & GOD_BIT != 0 };
    player.refire = reader.read_i32();
    player.kills = reader.read_i32();
    player.items = reader.read_i32();
    player.secrets = reader.read_i32();
    reader.skip_words(1);
    player.damage_flash = reader.read_i32();
    player.bonus_flash = reader.read_i32();
    reader.skip_words(1);
    player.extra_light = reader.read_i32();
    player.fixed_colormap = reader.read_index();
    reader.skip_words(1);
    player.psprites = array::from_fn(|_| records::Psprite {
        state: Some(reader.read_u32()).filter(|&state| state != 0),
        tics: reader.read_i32(),
        offset: records::Vec2 { x: reader.read_i32(), y: reader.read_i32() },
    });
    player.visited_secret_level = reader.read_bool();
}
