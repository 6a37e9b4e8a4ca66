//! Boom's scrollers, which move a texture or a flat, or carry the mobjs on a floor.

use crate::map::{SectorId, SidedefId};
use crate::math::{Fixed, Vec2};
use crate::rules::ThingFlags;
use crate::rules::special::ScrollControl;
use crate::world::World;
use crate::world::context::TicContext;
use crate::world::mobj::MobjIndex;

/// What a scroller moves. All but `Wall` belong to the thinker's sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScrollTarget {
    Wall(SidedefId),
    Floor,
    Ceiling,
    Mobjs,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Scroller {
    pub target: ScrollTarget,
    /// The movement per tic or, unless `control` is constant, per unit of height change.
    pub amount: Vec2,
    pub control: ScrollControl,
    pub control_sector: SectorId,
    /// The control sector's floor height plus its ceiling height, when the scroller last ran.
    pub last_height: Fixed,
    /// The movement per tic of an accelerative scroller.
    pub velocity: Vec2,
    /// The total movement so far. The offsets of sectors and sidedefs are sums of these, so saves omit them.
    pub offset: Vec2,
}

impl World {
    pub(super) fn get_control_height(&self, sector: SectorId) -> Fixed {
        self.sectors[sector].floor_height + self.sectors[sector].ceiling_height
    }

    /// Returns the height of the fake floor that linedef special 242 gives `sector`, if it has one.
    pub(super) fn get_water_height(&self, sector: SectorId) -> Option<Fixed> {
        let heights = self.map.transfers.get_sector_transfers(sector).heights?;
        Some(self.sectors[heights.control_sector].floor_height)
    }

    /// Adds `thrust` to the momentum of the mobj at `index`, which may be asleep.
    pub(super) fn push_mobj(&mut self, index: MobjIndex, thrust: Vec2) {
        self.wake_mobj(index);
        self.mobjs[index].momentum += thrust;
    }

    /// Moves the texture or flat of `target` by `movement`.
    pub(super) fn add_scroll_offset(&mut self, sector: SectorId, target: ScrollTarget, movement: Vec2) {
        match target {
            ScrollTarget::Wall(sidedef) => {
                self.specials.sidedef_offsets.resize(self.map.sidedefs.len(), Vec2::ZERO);
                self.specials.sidedef_offsets[usize::from(sidedef)] += movement;
            }
            ScrollTarget::Floor => self.sectors[sector].floor_offset += movement,
            ScrollTarget::Ceiling => self.sectors[sector].ceiling_offset += movement,
            ScrollTarget::Mobjs => {}
        }
    }
}

#[doc(alias = "T_Scroll")]
pub(super) fn run_scroller(context: &mut TicContext, sector: SectorId, scroller: &mut Scroller) {
    let mut movement = scroller.amount;
    if scroller.control != ScrollControl::Constant {
        let height = context.world.get_control_height(scroller.control_sector);
        movement = movement * (height - scroller.last_height);
        scroller.last_height = height;
    }
    if scroller.control == ScrollControl::Acceleration {
        scroller.velocity += movement;
        movement = scroller.velocity;
    }
    if scroller.target != ScrollTarget::Mobjs {
        scroller.offset += movement;
        context.world.add_scroll_offset(sector, scroller.target, movement);
    } else if movement != Vec2::ZERO {
        carry_mobjs(context.world, sector, movement);
    }
}

/// Adds `thrust` to the momentum of the mobjs that rest on the floor of `sector`, or are under its water.
fn carry_mobjs(world: &mut World, sector: SectorId, thrust: Vec2) {
    let floor = world.sectors[sector].floor_height;
    let water_height = world.get_water_height(sector).filter(|&height| height > floor);
    world.visit_touching_mobjs(sector, |world, index| {
        let mobj = &world.mobjs[index];
        let is_on_floor = !mobj.has_any_flag(ThingFlags::NO_GRAVITY) && mobj.z <= floor;
        let is_submerged = water_height.is_some_and(|height| mobj.z < height);
        if !mobj.has_any_flag(ThingFlags::NO_CLIP) && (is_on_floor || is_submerged) {
            world.push_mobj(index, thrust);
        }
    });
}
