//! Linedef and sector specials, and the sector thinkers that they start: doors, platforms, floors, ceilings,
//! elevators, lights, scrollers, friction and pushers.

mod action;
mod activate;
mod ceiling;
mod change;
mod door;
mod elevator;
mod floor;
mod level_start;
mod light;
mod lock;
mod mover_lists;
mod neighbors;
mod plane;
mod platform;
mod pusher;
mod scroller;
mod sector_special;
mod stair_locks;
mod stairs;
mod switch;

use alloc::vec;
use alloc::vec::Vec;

pub use self::action::{execute_special, exit_level};
pub use self::activate::{
    cross_special_linedef, decode_special, force_linedef_special, shoot_special_linedef, use_linedefs_ahead,
    use_special_linedef,
};
pub use self::ceiling::Ceiling;
use self::ceiling::move_ceiling;
pub use self::change::PlaneChange;
pub use self::door::Door;
use self::door::move_door;
pub use self::elevator::Elevator;
use self::elevator::move_elevator;
pub use self::floor::Floor;
use self::floor::move_floor;
pub use self::level_start::start_linedef_specials;
pub use self::light::{Light, LightPattern};
use self::mover_lists::MoverLists;
pub use self::plane::CrushMode;
pub use self::platform::Platform;
use self::platform::move_platform;
pub use self::pusher::Pusher;
pub use self::scroller::{ScrollTarget, Scroller};
pub use self::sector_special::{apply_sector_special, is_exit_sector, start_sector_specials};
pub use self::stair_locks::{LockedStep, StairLocks};
pub use self::switch::{Button, SwitchedTextures, release_buttons};
use super::World;
use super::context::TicContext;
use super::friction::{self, Friction};
use super::mobj::MobjIndex;
use super::schedule::Thinker;
use super::sector::SectorThinkerId;
use crate::command::Plane;
use crate::map::{LinedefId, Map, SectorId, SidedefId};
use crate::math::{IndexVec, Side, Tics, Vec2};

/// The linedef that triggered a special, the side that it was triggered from, and the mobj that did so.
#[derive(Clone, Copy)]
pub struct Activation {
    pub linedef: LinedefId,
    pub side: Side,
    pub activator: MobjIndex,
}

/// The sectors that an action applies to.
#[derive(Clone, Copy)]
struct Selection {
    tag: i16,
    /// `None` if no linedef triggered the action, as when a boss dies.
    activation: Option<Activation>,
    /// Whether the linedef's back sector is selected instead of the sectors with `tag`.
    is_manual: bool,
}

impl Selection {
    fn iter_sectors(self, map: &Map) -> impl Iterator<Item = SectorId> {
        let manual = self.activation.filter(|_| self.is_manual);
        let back_sector = manual.and_then(|activation| map.linedefs[activation.linedef].back_sector);
        back_sector.into_iter().chain(map.find_tagged_sectors(self.tag).take_while(move |_| !self.is_manual))
    }

    fn get_front_sector(self, map: &Map) -> Option<SectorId> {
        self.activation.map(|activation| map.linedefs[activation.linedef].front_sector)
    }
}

/// A thinker that belongs to one sector.
#[derive(Clone, Copy, Debug, Hash)]
pub struct SectorThinker {
    pub sector: SectorId,
    pub kind: SectorThinkerKind,
}

#[derive(Clone, Copy, Debug, Hash)]
pub enum SectorThinkerKind {
    Door(Door),
    Platform(Platform),
    Floor(Floor),
    Ceiling(Ceiling),
    Light(Light),
    Elevator(Elevator),
    Scroller(Scroller),
    Friction(Friction),
    Pusher(Pusher),
}

impl SectorThinkerKind {
    /// Returns the planes that the thinker moves.
    fn get_planes(&self) -> &'static [Plane] {
        match self {
            Self::Floor(_) | Self::Platform(_) => &[Plane::Floor],
            Self::Ceiling(_) | Self::Door(_) => &[Plane::Ceiling],
            Self::Elevator(_) => &[Plane::Floor, Plane::Ceiling],
            Self::Light(_) | Self::Scroller(_) | Self::Friction(_) | Self::Pusher(_) => &[],
        }
    }
}

/// Whether a mover continues on the next tic.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Moving,
    Done,
}

#[derive(Clone)]
pub struct Specials {
    pub thinkers: IndexVec<SectorThinkerId, Option<SectorThinker>>,
    free: Vec<SectorThinkerId>,
    mover_lists: MoverLists,
    /// The platforms that have a [`Platform::manual_tag`].
    manual_platforms: Vec<SectorThinkerId>,
    /// The number of ceilings that have `is_tracked` set.
    tracked_ceiling_count: usize,
    /// The current special of each linedef. A single-use special becomes 0 when it is triggered.
    pub linedef_specials: IndexVec<LinedefId, i16>,
    pub switched_textures: IndexVec<SidedefId, SwitchedTextures>,
    /// For each sidedef, the sum of its scrollers' offsets. It is empty if the map has no wall scroller.
    sidedef_offsets: Vec<Vec2>,
    /// The pressed switches that will revert, oldest first.
    pub buttons: Vec<Button>,
    pub stair_locks: StairLocks,
}

impl Specials {
    pub fn new(map: &Map) -> Self {
        Self {
            thinkers: IndexVec::default(),
            free: Vec::new(),
            mover_lists: MoverLists::new(map.sectors.len()),
            manual_platforms: Vec::new(),
            tracked_ceiling_count: 0,
            linedef_specials: map.linedefs.iter().map(|linedef| linedef.special).collect(),
            switched_textures: vec![SwitchedTextures::default(); map.sidedefs.len()].into(),
            sidedef_offsets: Vec::new(),
            buttons: Vec::new(),
            stair_locks: StairLocks::default(),
        }
    }

    pub fn heap_size(&self) -> usize {
        size_of_val(&*self.thinkers)
            + self.mover_lists.heap_size()
            + size_of_val(&*self.linedef_specials)
            + size_of_val(&*self.switched_textures)
            + size_of_val(&*self.sidedef_offsets)
    }

    /// Calls `update` for each mover of each sector with `tag`, and for each manual platform.
    fn update_tagged_movers(&mut self, map: &Map, tag: i16, mut update: impl FnMut(&mut SectorThinkerKind)) {
        let tagged = map.find_tagged_sectors(tag).flat_map(|sector| self.mover_lists.iter_movers(sector));
        for id in tagged.chain(self.manual_platforms.iter().copied()) {
            self.thinkers[id].iter_mut().for_each(|thinker| update(&mut thinker.kind));
        }
    }
}

impl World {
    /// Adds `thinker`, which first runs `delay` tics after the earliest possible tic.
    pub(super) fn add_sector_thinker(&mut self, thinker: SectorThinker, delay: Tics) -> SectorThinkerId {
        let id = self.specials.free.pop().unwrap_or_else(|| self.specials.thinkers.push(None));
        self.specials.thinkers[id] = Some(thinker);
        self.specials.tracked_ceiling_count += usize::from(thinker.kind.is_tracked_ceiling());
        if !thinker.kind.get_planes().is_empty() {
            self.specials.mover_lists.add_mover(thinker.sector, id);
        }
        match thinker.kind {
            SectorThinkerKind::Platform(Platform { manual_tag: Some(_), .. }) => {
                self.specials.manual_platforms.push(id)
            }
            SectorThinkerKind::Scroller(scroller) => {
                self.add_scroll_offset(thinker.sector, scroller.target, scroller.offset)
            }
            _ => {}
        }
        self.schedule.add_thinker(Thinker::Sector(id), self.mobjs.last_id, delay);
        id
    }

    /// Adds a thinker that moves `sector`, and occupies its planes until it finishes.
    pub(super) fn add_mover(&mut self, sector: SectorId, kind: SectorThinkerKind) {
        let id = self.add_sector_thinker(SectorThinker { sector, kind }, 0);
        self.set_mover(sector, &kind, Some(id));
    }

    /// Stores `mover` for the planes of `sector` that `kind` occupies. In vanilla, every mover occupies both.
    fn set_mover(&mut self, sector: SectorId, kind: &SectorThinkerKind, mover: Option<SectorThinkerId>) {
        let movers = &mut self.sectors[sector].movers;
        if self.setup.compatibility.has_separate_plane_movers {
            kind.get_planes().iter().for_each(|&plane| movers[plane as usize] = mover);
        } else {
            *movers = [mover; 2];
        }
    }

    fn remove_mover(&mut self, id: SectorThinkerId, SectorThinker { sector, kind }: SectorThinker) {
        let specials = &mut self.specials;
        specials.thinkers[id] = None;
        specials.free.push(id);
        specials.mover_lists.remove_mover(sector, id);
        specials.manual_platforms.retain(|&other| other != id);
        specials.tracked_ceiling_count -= usize::from(kind.is_tracked_ceiling());
        self.set_mover(sector, &kind, None);
    }
}

/// Runs one tic of the sector thinker `id`. Returns the tics until it must run again, or `None` if it has
/// finished.
#[inline]
pub fn run_sector_thinker(context: &mut TicContext, id: SectorThinkerId) -> Option<Tics> {
    let World { specials, sectors, random, .. } = &mut *context.world;
    let thinker = specials.thinkers[id].as_mut()?;
    if let SectorThinkerKind::Light(light) = &mut thinker.kind {
        return Some(light.update_level(&mut sectors[thinker.sector].light_level, random));
    }
    let thinker = *thinker;
    (run_continuous_thinker(context, id, thinker) == Progress::Moving).then_some(1)
}

#[inline(never)]
fn run_continuous_thinker(
    context: &mut TicContext,
    id: SectorThinkerId,
    mut thinker: SectorThinker,
) -> Progress {
    let (sector, mut progress) = (thinker.sector, Progress::Moving);
    match &mut thinker.kind {
        SectorThinkerKind::Door(door) => progress = move_door(context, sector, door),
        SectorThinkerKind::Platform(platform) => progress = move_platform(context, sector, platform),
        SectorThinkerKind::Floor(floor) => progress = move_floor(context, sector, floor),
        SectorThinkerKind::Ceiling(ceiling) => progress = move_ceiling(context, sector, ceiling),
        SectorThinkerKind::Elevator(elevator) => progress = move_elevator(context, sector, elevator),
        SectorThinkerKind::Scroller(scroller) => scroller::run_scroller(context, sector, scroller),
        SectorThinkerKind::Friction(values) => {
            friction::apply_sector_friction(context.world, sector, *values)
        }
        SectorThinkerKind::Pusher(pusher) => pusher::run_pusher(context, sector, *pusher),
        SectorThinkerKind::Light(_) => {}
    }
    match progress {
        Progress::Moving => context.world.specials.thinkers[id] = Some(thinker),
        Progress::Done => context.world.remove_mover(id, thinker),
    }
    progress
}

/// Calls `start` for each sector of `selection` whose `plane` has no mover. Returns whether there was such a
/// sector.
fn start_in_idle_sectors<'a>(
    context: &mut TicContext<'a>,
    selection: Selection,
    plane: Plane,
    mut start: impl FnMut(&mut TicContext<'a>, SectorId),
) -> bool {
    let mut has_started = false;
    for sector in selection.iter_sectors(context.map) {
        if context.world.sectors[sector].is_idle(plane) {
            start(context, sector);
            has_started = true;
        }
    }
    has_started
}
