//! A world's state as plain lists, without caches, links or storage order. Saves are converted from and to
//! it.
//!
//! Mobjs are numbered in thinker order, after the blank one, so equal worlds have equal states.

mod restore;

use alloc::vec;
use alloc::vec::Vec;

use super::World;
pub use super::friction::Friction;
pub use super::globals::VanillaGlobals;
pub use super::mobj::Shot;
use super::mobj::{Mobj, MobjIndex};
pub use super::monsters::BossBrain;
pub use super::move_direction::MoveDirection;
pub use super::opening::Opening;
pub use super::players::SpawnState;
use super::schedule::Thinker;
pub use super::sector::{SectorFlags, SectorType};
use super::setup::Carryover;
pub use super::specials::{
    Button, Ceiling, CrushMode, Door, Elevator, Floor, Light, LightPattern, LockedStep, PlaneChange,
    Platform, Pusher, ScrollTarget, Scroller, SectorThinker, SectorThinkerKind, SwitchedTextures,
};
use crate::art::FlatId;
use crate::event::Totals;
use crate::id::{MobjId, PlayerId};
use crate::map::{LinedefId, MapThing, SectorId, SidedefId};
use crate::math::{Angle, Fixed, Tics, Vec3};
use crate::rules::special::Exit;
use crate::rules::{StateId, ThingFlags, ThingKind};
use crate::setup::GameSetup;

#[derive(Clone, Debug)]
pub struct WorldState {
    pub setup: GameSetup,
    pub time: Tics,
    pub totals: Totals,
    pub exit: Option<Exit>,
    pub carryover: Carryover,
    pub thinkers: Vec<ThinkerState>,
    /// The removed mobjs that something still refers to. Their indices follow those of the live mobjs.
    pub removed: Vec<MobjState>,
    pub sectors: Vec<SectorState>,
    /// Each blockmap cell's index with its mobjs, in list order. The order decides which mobj a collision
    /// finds first.
    pub cell_order: Vec<(u32, MobjIndex)>,
    /// Each monster that remembers a previous target, with that target.
    pub last_enemies: Vec<(MobjIndex, MobjIndex)>,
    /// The linedefs whose special differs from the map's.
    pub linedef_specials: Vec<(LinedefId, i16)>,
    pub frictions: Vec<(MobjId, Friction)>,
    pub switched_sidedefs: Vec<(SidedefId, SwitchedTextures)>,
    pub buttons: Vec<Button>,
    pub spawns: SpawnState,
    pub brain: BossBrain,
    pub globals: VanillaGlobals,
}

#[derive(Clone, Debug)]
pub enum ThinkerState {
    Mobj(MobjState),
    Sector { thinker: SectorThinker, delay: u8, occupies_planes: [bool; 2] },
}

#[derive(Clone, Debug)]
pub struct MobjState {
    pub id: MobjId,
    pub kind: ThingKind,
    pub state: StateId,
    pub tics: Tics,
    pub flags: ThingFlags,
    pub health: i32,
    pub position: Vec3,
    /// Usually the sector at `position`, but a new missile is advanced without updating its sector.
    pub sector: SectorId,
    pub angle: Angle,
    pub momentum: Vec3,
    pub radius: Fixed,
    pub height: Fixed,
    pub floor: Fixed,
    pub ceiling: Fixed,
    pub target: Option<MobjIndex>,
    pub tracer: Option<MobjIndex>,
    pub move_direction: Option<MoveDirection>,
    pub move_count: i32,
    pub reaction_time: i32,
    pub threshold: i32,
    pub last_look: PlayerId,
    pub player: Option<PlayerId>,
    pub spawn_point: MapThing,
    pub shot: Option<Shot>,
}

#[derive(Clone, Debug)]
pub struct SectorState {
    pub floor: Fixed,
    pub ceiling: Fixed,
    pub floor_flat: FlatId,
    pub ceiling_flat: FlatId,
    pub light: i16,
    pub special: i16,
    pub flags: SectorFlags,
    pub stair_lock: Option<LockedStep>,
    /// The sector's touching list, in order.
    pub touching_mobjs: Vec<MobjIndex>,
    pub sound_target: Option<MobjIndex>,
    /// The mobjs in list order, which decides which of two sprites at the same distance is drawn on top.
    pub mobjs: Vec<MobjIndex>,
}

impl WorldState {
    /// Iterates over every mobj reference in the state.
    fn iter_mobj_references(&mut self) -> impl Iterator<Item = &mut MobjIndex> {
        let mobjs = self.thinkers.iter_mut().filter_map(|thinker| match thinker {
            ThinkerState::Mobj(mobj) => Some(mobj),
            ThinkerState::Sector { .. } => None,
        });
        let players = self.carryover.players.iter_mut();
        (mobjs.chain(&mut self.removed).flat_map(|mobj| mobj.target.iter_mut().chain(&mut mobj.tracer)))
            .chain(players.flat_map(|player| player.attacker.iter_mut().chain([&mut player.mobj])))
            .chain(self.sectors.iter_mut().flat_map(|sector| {
                sector.sound_target.iter_mut().chain(&mut sector.mobjs).chain(&mut sector.touching_mobjs)
            }))
            .chain(self.cell_order.iter_mut().map(|(_, index)| index))
            .chain(self.last_enemies.iter_mut().flat_map(|(monster, enemy)| [monster, enemy]))
            .chain(&mut self.spawns.corpses)
            .chain(&mut self.brain.targets)
    }
}

impl World {
    pub fn capture_state(&self) -> WorldState {
        let mut removed: Vec<MobjIndex> = self
            .iter_mobj_references()
            .filter(|&index| index != MobjIndex::BLANK && self.mobjs[index].removed)
            .collect();
        removed.sort_unstable_by_key(|&index| self.mobjs[index].id);
        removed.dedup();

        let cells = 0..self.map.blockmap.cell_count();
        let mut state = WorldState {
            setup: self.setup,
            time: self.time,
            totals: self.totals,
            exit: self.exit,
            carryover: self.capture_carryover(),
            thinkers: self
                .schedule
                .iter_thinkers()
                .filter_map(|(thinker, delay)| self.capture_thinker(thinker, delay))
                .collect(),
            // The references of a removed mobj are never dereferenced.
            removed: removed
                .iter()
                .map(|&index| MobjState { target: None, tracer: None, ..self.capture_mobj(index) })
                .collect(),
            sectors: self.sectors.ids().map(|id| self.capture_sector(id)).collect(),
            cell_order: cells
                .flat_map(|cell| self.iter_cell_indices(cell).map(move |index| (cell as u32, index)))
                .collect(),
            last_enemies: self
                .schedule
                .iter_mobjs()
                .filter_map(|index| Some((index, self.mobjs[index].last_enemy?)))
                .collect(),
            linedef_specials: (self.specials.linedef_specials.iter_enumerated())
                .filter(|&(id, &special)| special != self.map.linedefs[id].special)
                .map(|(id, &special)| (id, special))
                .collect(),
            frictions: self.frictions.entries.clone(),
            switched_sidedefs: (self
                .specials
                .switched_textures
                .iter_enumerated()
                .map(|(id, &switched)| (id, switched)))
            .filter(|(_, switched)| switched.contains(&true))
            .collect(),
            buttons: self.specials.buttons.clone(),
            spawns: self.spawns.clone(),
            brain: self.brain.clone(),
            globals: self.globals.clone(),
        };
        let mut new_indices = vec![MobjIndex::BLANK; self.mobjs.stored_count()];
        for (new_index, index) in (1..).zip(self.schedule.iter_mobjs().chain(removed)) {
            new_indices[usize::from(index)] = MobjIndex::from(new_index);
        }
        state.iter_mobj_references().for_each(|index| *index = new_indices[usize::from(*index)]);
        state
    }

    fn capture_thinker(&self, thinker: Thinker, delay: u8) -> Option<ThinkerState> {
        match thinker {
            Thinker::Mobj(index) => Some(ThinkerState::Mobj(self.capture_mobj(index))),
            Thinker::Sector(id) => self.specials.thinkers[id].map(|thinker| ThinkerState::Sector {
                thinker,
                delay,
                occupies_planes: self.sectors[thinker.sector].movers.map(|mover| mover == Some(id)),
            }),
            Thinker::Removed => None,
        }
    }

    fn capture_mobj(&self, index: MobjIndex) -> MobjState {
        let mobj: &Mobj = &self.mobjs[index];
        MobjState {
            id: mobj.id,
            kind: mobj.kind,
            state: mobj.state,
            tics: if mobj.removed { -1 } else { self.get_tics_left(mobj) },
            flags: mobj.flags,
            health: mobj.health,
            position: mobj.position_3d(),
            sector: mobj.sector,
            angle: mobj.angle,
            momentum: mobj.momentum.with_z(mobj.momentum_z),
            radius: mobj.radius,
            height: mobj.height,
            floor: mobj.floor,
            ceiling: mobj.ceiling,
            target: mobj.target,
            tracer: mobj.tracer,
            move_direction: mobj.move_direction,
            move_count: mobj.move_count,
            reaction_time: mobj.reaction_time,
            threshold: mobj.threshold,
            last_look: mobj.last_look,
            player: mobj.player,
            spawn_point: mobj.spawn_point,
            shot: mobj.shot,
        }
    }

    fn capture_sector(&self, id: SectorId) -> SectorState {
        let sector = &self.sectors[id];
        SectorState {
            floor: sector.floor_height,
            ceiling: sector.ceiling_height,
            floor_flat: sector.floor_flat,
            light: sector.light_level,
            special: sector.special,
            ceiling_flat: sector.ceiling_flat,
            flags: sector.flags,
            stair_lock: self.specials.stair_locks.steps.get(&id).copied(),
            touching_mobjs: self.touching.iter_mobjs(id).collect(),
            sound_target: sector.sound_target,
            mobjs: self.iter_sector_indices(id).collect(),
        }
    }
}
