//! Starts the scrollers, friction thinkers and pushers of a Boom map.

use alloc::vec::Vec;

use super::pusher::Pusher;
use super::scroller::{ScrollTarget, Scroller};
use super::{SectorThinker, SectorThinkerKind};
use crate::map::{Linedef, LinedefId, SectorId};
use crate::math::{Angle, Fixed, Vec2, arctangent};
use crate::rules::ThingKind;
use crate::rules::special::{LevelStartSpecial, ScrollControl, ScrollSurface};
use crate::world::World;
use crate::world::context::TicContext;
use crate::world::friction::Friction;

/// The number of sector thinkers above which no more linedefs start any. A linedef starts one for each sector or
/// linedef with its tag, so without a limit a small map could require gigabytes.
const MAX_SECTOR_THINKERS: usize = 1 << 18;
/// The thrust of a conveyor per unit of its scroll speed, at which carried mobjs keep pace with the flat.
const CARRY_FACTOR: Fixed = Fixed(6144);

/// Starts all scrollers, then all friction thinkers, then all pushers. Each group is in linedef order.
#[doc(alias = "P_SpawnScrollers", alias = "P_SpawnFriction", alias = "P_SpawnPushers")]
pub fn start_linedef_specials(context: &mut TicContext) {
    use LevelStartSpecial::*;
    if !context.compatibility.has_boom_specials {
        return;
    }
    let (map, compatibility, world) = (context.map, context.compatibility, &mut *context.world);
    let mut specials = Vec::from_iter(
        map.linedefs
            .ids()
            .filter_map(|id| Some((id, LevelStartSpecial::decode_special(map.linedefs[id].special)?))),
    );
    specials
        .sort_by_key(|(_, special)| (matches!(special, Wind | Current | PointPusher), *special == Friction));
    for (id, special) in specials {
        if world.specials.thinkers.len() > MAX_SECTOR_THINKERS {
            return;
        }
        let linedef = &map.linedefs[id];
        let (sidedef, delta) = (&map.sidedefs[linedef.front_sidedef], linedef.ray.delta);
        let mut scroll_own_wall = |amount| {
            let target = ScrollTarget::Wall(linedef.front_sidedef);
            let kind = build_scroller(world, linedef, ScrollControl::Constant, target, amount);
            world.add_sector_thinker(SectorThinker { sector: linedef.front_sector, kind }, 0);
        };
        let force = [delta.x.floor(), delta.y.floor()];
        match special {
            ScrollOwnWallRight => scroll_own_wall(Vec2::from_ints(-1, 0)),
            ScrollOwnWallByOffsets => scroll_own_wall(Vec2::new(-sidedef.x_offset, sidedef.y_offset)),
            Scroll(surface, control) => start_scrollers(world, id, surface, control),
            Friction if compatibility.options.variable_friction => {
                let values = self::Friction::from_linedef_length(delta.approximate_length().floor());
                add_to_tagged_sectors(world, linedef.tag, |_, _| Some(SectorThinkerKind::Friction(values)));
            }
            Wind | Current | PointPusher if compatibility.options.allow_pushers => {
                add_to_tagged_sectors(world, linedef.tag, |world, sector| {
                    Some(SectorThinkerKind::Pusher(match special {
                        Wind => Pusher::Wind { force },
                        Current => Pusher::Current { force },
                        _ => build_point_pusher(world, sector, force)?,
                    }))
                });
            }
            Friction | Wind | Current | PointPusher => {}
        }
    }
}

fn add_to_tagged_sectors(
    world: &mut World,
    tag: i16,
    build: impl Fn(&World, SectorId) -> Option<SectorThinkerKind>,
) {
    for sector in world.map.clone().find_tagged_sectors(tag) {
        if let Some(kind) = build(world, sector) {
            world.add_sector_thinker(SectorThinker { sector, kind }, 0);
        }
    }
}

fn start_scrollers(world: &mut World, id: LinedefId, surface: ScrollSurface, control: ScrollControl) {
    let map = world.map.clone();
    let linedef = &map.linedefs[id];
    let vector = linedef.ray.delta >> 5;
    let (flat_amount, carry_amount) = (Vec2::new(-vector.x, vector.y), vector * CARRY_FACTOR);
    let targets: &[_] = match surface {
        ScrollSurface::Ceiling => &[(ScrollTarget::Ceiling, flat_amount)],
        ScrollSurface::Floor => &[(ScrollTarget::Floor, flat_amount)],
        ScrollSurface::Mobjs => &[(ScrollTarget::Mobjs, carry_amount)],
        ScrollSurface::FloorAndMobjs => {
            &[(ScrollTarget::Floor, flat_amount), (ScrollTarget::Mobjs, carry_amount)]
        }
        ScrollSurface::Walls => {
            for wall in map.find_tagged_linedefs(linedef.tag).filter(|&wall| wall != id) {
                let wall = &map.linedefs[wall];
                let amount = project_onto_wall(vector, wall.ray.delta);
                let kind =
                    build_scroller(world, linedef, control, ScrollTarget::Wall(wall.front_sidedef), amount);
                world.add_sector_thinker(SectorThinker { sector: wall.front_sector, kind }, 0);
            }
            return;
        }
    };
    for &(target, amount) in targets {
        add_to_tagged_sectors(world, linedef.tag, |world, _| {
            Some(build_scroller(world, linedef, control, target, amount))
        });
    }
}

fn build_scroller(
    world: &World,
    linedef: &Linedef,
    control: ScrollControl,
    target: ScrollTarget,
    amount: Vec2,
) -> SectorThinkerKind {
    let (control_sector, velocity, offset) = (linedef.front_sector, Vec2::ZERO, Vec2::ZERO);
    let last_height = world.get_control_height(control_sector);
    SectorThinkerKind::Scroller(Scroller {
        target,
        amount,
        control,
        control_sector,
        last_height,
        velocity,
        offset,
    })
}

/// Converts `vector` to texture offsets: its component along `wall` scrolls horizontally, and its component
/// perpendicular to `wall` scrolls vertically.
#[doc(alias = "Add_WallScroller")]
fn project_onto_wall(vector: Vec2, wall: Vec2) -> Vec2 {
    let (major, minor) = (wall.x.abs().max(wall.y.abs()), wall.x.abs().min(wall.y.abs()));
    let length = major / (arctangent((minor / major).0 as u32 >> 5) + Angle::DEG_90).sin();
    let (along, across) = (vector.y * wall.y + vector.x * wall.x, vector.x * wall.y - vector.y * wall.x);
    Vec2::new(-(along / length), -(across / length))
}

/// Returns `None` if `sector` contains no source.
fn build_point_pusher(world: &World, sector: SectorId, [x, y]: [i32; 2]) -> Option<Pusher> {
    let source = world
        .iter_sector_mobjs(sector)
        .find(|mobj| matches!(mobj.kind, ThingKind::PushSource | ThingKind::PullSource))?;
    let magnitude = Vec2::new(Fixed(x), Fixed(y)).approximate_length().0;
    Some(Pusher::Point { source: source.id, position: source.position, magnitude })
}
