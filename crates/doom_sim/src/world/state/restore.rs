//! Rebuilds a world from a [`WorldState`], which is validated because it comes from a file.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{MobjState, ScrollTarget, SectorState, SectorThinkerKind, ThinkerState, WorldState};
use crate::content::Content;
use crate::map::SectorId;
use crate::world::World;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::mobjs::MAX_MOBJS;

fn require_valid(condition: bool) -> Option<()> {
    condition.then_some(())
}

impl World {
    /// Rebuilds a world from `state`. Returns `None` if `state` is inconsistent or does not match its map.
    pub fn from_state(content: Arc<Content>, mut state: WorldState) -> Option<Self> {
        let live_count =
            state.thinkers.iter().filter(|thinker| matches!(thinker, ThinkerState::Mobj(_))).count();
        let mobj_count = live_count + state.removed.len();
        require_valid(
            mobj_count <= MAX_MOBJS
                && state.iter_mobj_references().all(|index| usize::from(*index) <= mobj_count),
        )?;

        let mut world = Self::new_empty(content, state.setup, state.carryover).ok()?;
        (world.time, world.totals, world.exit) = (state.time, state.totals, state.exit);
        state.globals.grid.is_wide = world.globals.grid.is_wide;
        (world.spawns, world.brain, world.globals) = (state.spawns, state.brain, state.globals);
        world.restore_thinkers(state.thinkers)?;
        for mobj in state.removed {
            let mobj = Mobj { removed: true, ..world.restore_mobj(&mobj)? };
            world.mobjs.insert(mobj);
        }
        world.restore_sectors(state.sectors)?;
        for (monster, enemy) in state.last_enemies {
            require_valid(!world.mobjs[monster].removed)?;
            world.mobjs[monster].last_enemy = Some(enemy);
        }
        for (cell, index) in state.cell_order.into_iter().rev() {
            require_valid(!world.mobjs[index].removed && world.mobjs[index].cell_link.list.is_none())?;
            world.link_to_cell(index, Some(cell as usize));
        }

        require_valid(state.frictions.is_sorted_by(|first, second| first.0 < second.0))?;
        world.frictions.entries = state.frictions;
        let specials = &mut world.specials;
        for (linedef, special) in state.linedef_specials {
            *specials.linedef_specials.get_mut(usize::from(linedef))? = special;
        }
        for (sidedef, switched) in state.switched_sidedefs {
            *specials.switched_textures.get_mut(usize::from(sidedef))? = switched;
        }
        require_valid(state.buttons.iter().all(|button| world.map.linedefs.get(button.linedef).is_some()))?;
        specials.buttons = state.buttons;
        world.players.iter_mut().for_each(|player| player.save_previous_view());
        Some(world)
    }

    fn restore_thinkers(&mut self, thinkers: Vec<ThinkerState>) -> Option<()> {
        let last_id = core::mem::take(&mut self.mobjs.last_id);
        require_valid(last_id.0 < u64::MAX / 2)?;
        for thinker in thinkers {
            match thinker {
                ThinkerState::Mobj(mobj) => {
                    require_valid(self.mobjs.last_id < mobj.id && mobj.id <= last_id)?;
                    self.mobjs.last_id = mobj.id;
                    self.insert_mobj(self.restore_mobj(&mobj)?);
                }
                ThinkerState::Sector { thinker, delay, occupies_planes } => {
                    require_valid(self.sectors.get(thinker.sector).is_some())?;
                    if let SectorThinkerKind::Scroller(scroller) = thinker.kind {
                        self.sectors.get(scroller.control_sector)?;
                        if let ScrollTarget::Wall(sidedef) = scroller.target {
                            self.map.sidedefs.get(sidedef)?;
                        }
                    }
                    let id = self.add_sector_thinker(thinker, delay.into());
                    for (mover, is_occupied) in
                        self.sectors[thinker.sector].movers.iter_mut().zip(occupies_planes)
                    {
                        *mover = is_occupied.then_some(id).or(*mover);
                    }
                }
            }
        }
        self.mobjs.last_id = last_id;
        Some(())
    }

    fn restore_mobj(&self, state: &MobjState) -> Option<Mobj> {
        require_valid(self.sectors.get(state.sector).is_some())?;
        let mut mobj = Mobj {
            id: state.id,
            kind: state.kind,
            state: state.state,
            tics: state.tics,
            flags: state.flags,
            health: state.health,
            position: state.position.xy(),
            z: state.position.z,
            sector: state.sector,
            angle: state.angle,
            momentum: state.momentum.xy(),
            momentum_z: state.momentum.z,
            radius: state.radius,
            height: state.height,
            floor: state.floor,
            ceiling: state.ceiling,
            target: state.target,
            tracer: state.tracer,
            move_direction: state.move_direction,
            move_count: state.move_count,
            reaction_time: state.reaction_time,
            threshold: state.threshold,
            last_look: state.last_look,
            player: state.player,
            spawn_point: state.spawn_point,
            shot: state.shot,
            removed: false,
            ..Mobj::new_blank()
        };
        mobj.reset_interpolation(self.time);
        Some(mobj)
    }

    fn restore_sectors(&mut self, sectors: Vec<SectorState>) -> Option<()> {
        require_valid(sectors.len() == self.sectors.len())?;
        for (id, state) in (0..).map(SectorId).zip(sectors) {
            let sector = &mut self.sectors[id];
            (sector.floor_height, sector.ceiling_height, sector.floor_flat) =
                (state.floor, state.ceiling, state.floor_flat);
            (sector.light_level, sector.special, sector.sound_target) =
                (state.light, state.special, state.sound_target);
            (sector.ceiling_flat, sector.flags) = (state.ceiling_flat, state.flags);
            self.specials.stair_locks.steps.extend(state.stair_lock.map(|step| (id, step)));
            for index in state.touching_mobjs.into_iter().rev() {
                require_valid(!self.mobjs[index].removed)?;
                self.touching.add_overlap(index, id);
            }
            for index in state.mobjs.into_iter().rev() {
                require_valid(
                    index != MobjIndex::BLANK
                        && !self.mobjs[index].removed
                        && self.mobjs[index].sector_link.list.is_none(),
                )?;
                self.link_to_sector(index, id);
            }
        }
        Some(())
    }
}
