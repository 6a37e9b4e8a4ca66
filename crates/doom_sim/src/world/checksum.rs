//! Hashes everything in a world that affects later tics.
//!
//! References to mobjs are hashed by id, so the result does not depend on where mobjs are stored. Caches and
//! the previous tic's values, which only drawing reads, are left out.

use core::hash::{Hash, Hasher};

use super::World;
use super::mobj::{Mobj, MobjIndex};
use super::player::Player;
use super::schedule::Thinker;

impl World {
    pub fn hash_state(&self, hasher: &mut impl Hasher) {
        let setup = &self.setup;
        (setup.level, setup.skill, setup.mode, setup.fast, setup.respawn, setup.no_monsters).hash(hasher);
        (setup.compatibility.level, setup.compatibility.options, self.exit).hash(hasher);
        (setup.starting_inventory, setup.respawn_in_place, setup.time_limit).hash(hasher);
        (self.time, &self.random, self.totals, self.mobjs.last_id, self.last_shot).hash(hasher);
        self.players.iter().for_each(|player| self.hash_player(player, hasher));
        for (thinker, delay) in self.schedule.iter_thinkers() {
            match thinker {
                Thinker::Mobj(index) => self.hash_mobj(&self.mobjs[index], hasher),
                Thinker::Sector(id) => (self.specials.thinkers[id], delay).hash(hasher),
                Thinker::Removed => {}
            }
        }
        for (id, sector) in self.sectors.iter_enumerated() {
            (
                sector.floor_height,
                sector.ceiling_height,
                sector.floor_flat,
                sector.light_level,
                sector.special,
            )
                .hash(hasher);
            (sector.ceiling_flat, sector.flags, sector.movers.map(|mover| mover.is_some())).hash(hasher);
            self.touching.iter_mobjs(id).for_each(|index| self.mobjs[index].id.hash(hasher));
            self.hash_reference(sector.sound_target, hasher);
        }
        hasher.write(bytemuck::cast_slice(&self.specials.linedef_specials));
        hasher.write(bytemuck::cast_slice(self.specials.switched_textures.as_flattened()));
        (&self.specials.buttons, &self.specials.stair_locks, &self.frictions).hash(hasher);

        let (spawns, brain, globals) = (&self.spawns, &self.brain, &self.globals);
        (spawns.player_starts, &spawns.item_respawn_queue).hash(hasher);
        (brain.next_target_index, brain.skips_cube).hash(hasher);
        (globals.attack_range, globals.opening, globals.is_on_ground, globals.grid).hash(hasher);
        for &index in spawns.corpses.iter().chain(&brain.targets) {
            self.hash_reference(Some(index), hasher);
        }
    }

    fn hash_player(&self, player: &Player, hasher: &mut impl Hasher) {
        let Player { in_game, life, ticcmd, attack_held, use_held, health, armor, armor_class, .. } = player;
        (in_game, life, ticcmd, attack_held, use_held, health, armor, armor_class).hash(hasher);
        let Player { view_z, view_height, delta_view_height, bob, powers, keys, backpack, cheats, .. } =
            player;
        (view_z, view_height, delta_view_height, bob, powers, keys, backpack, cheats).hash(hasher);
        let Player { ready_weapon, pending_weapon, weapons, ammo, max_ammo, refire, .. } = player;
        (ready_weapon, pending_weapon, weapons, ammo, max_ammo, refire).hash(hasher);
        let Player { kills, items, secrets, frags, visited_secret_level, damage_flash, bonus_flash, .. } =
            player;
        (kills, items, secrets, frags, visited_secret_level, damage_flash, bonus_flash).hash(hasher);
        player.psprites.iter().for_each(|psprite| (psprite.state, psprite.tics, psprite.offset).hash(hasher));
        self.hash_reference(Some(player.mobj), hasher);
        self.hash_reference(player.attacker, hasher);
    }

    fn hash_mobj(&self, mobj: &Mobj, hasher: &mut impl Hasher) {
        (mobj.id, mobj.kind, mobj.state, self.get_tics_left(mobj), mobj.flags.bits(), mobj.health)
            .hash(hasher);
        (mobj.position, mobj.z, mobj.angle, mobj.momentum, mobj.momentum_z, mobj.sector).hash(hasher);
        (mobj.radius, mobj.height, mobj.floor, mobj.ceiling, mobj.spawn_point, mobj.shot).hash(hasher);
        (mobj.move_direction, mobj.move_count, mobj.reaction_time, mobj.threshold).hash(hasher);
        (mobj.last_look, mobj.player).hash(hasher);
        // The order within a blockmap cell decides which mobj a move or a hitscan meets first.
        for reference in
            [mobj.target, mobj.tracer, mobj.last_enemy, mobj.cell_link.list.and(mobj.cell_link.next)]
        {
            self.hash_reference(reference, hasher);
        }
    }

    /// Hashes the id of a referenced mobj. A removed one is not a thinker, so its last state is hashed here.
    fn hash_reference(&self, reference: Option<MobjIndex>, hasher: &mut impl Hasher) {
        let mobj = reference.map(|index| &self.mobjs[index]);
        mobj.map(|mobj| mobj.id).hash(hasher);
        if let Some(mobj) = mobj.filter(|mobj| mobj.removed) {
            (mobj.position, mobj.z, mobj.flags.bits(), mobj.health).hash(hasher);
        }
    }
}
