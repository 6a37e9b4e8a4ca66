//! Applies an [`ObjectEdit`] to a mobj, and spawns, damages and removes mobjs for a host.

use super::{EditError, MAX_EDIT_VALUE, require_condition, require_mobj, require_range};
use crate::command::ObjectEdit;
use crate::id::MobjId;
use crate::map::MapThing;
use crate::math::{Angle, Fixed, Vec3};
use crate::rules::{StateId, ThingFlags, ThingKind};
use crate::world::context::TicContext;
use crate::world::damage_source::DamageSource;
use crate::world::mobj::MobjIndex;
use crate::world::{combat, mobjs, movement};

pub(super) fn edit_mobj(
    context: &mut TicContext,
    index: MobjIndex,
    change: ObjectEdit,
) -> Result<(), EditError> {
    context.world.wake_mobj(index);
    let mobj = &mut context.world.mobjs[index];
    match change {
        ObjectEdit::Health(health) => edit_health(context, index, health)?,
        ObjectEdit::Angle(angle) => mobj.angle = angle,
        ObjectEdit::Flags(flags) => {
            let needs_relink =
                (mobj.flags ^ flags).intersects(ThingFlags::NO_SECTOR | ThingFlags::NO_BLOCKMAP);
            mobj.flags = flags;
            if needs_relink {
                reposition_mobj(context, index, context.world.mobjs[index].position_3d());
            }
        }
        ObjectEdit::Position(position) => {
            require_on_map(context, position)?;
            reposition_mobj(context, index, position);
        }
        ObjectEdit::Momentum(momentum) => {
            for (name, speed) in
                [("momentum x", momentum.x), ("momentum y", momentum.y), ("momentum z", momentum.z)]
            {
                require_range(name, speed.floor(), -1000, 1000)?;
            }
            (mobj.momentum, mobj.momentum_z) = (momentum.xy(), momentum.z);
        }
        ObjectEdit::Kind(kind) => {
            require_condition(mobj.player.is_none(), EditError::MobjIsPlayer(mobj.id))?;
            require_sprites(context, kind)?;
            adjust_totals(context, index, -1);
            context.world.mobjs.change_kind(index, kind);
            let (info, mobj) = (&context.rules[kind], &mut context.world.mobjs[index]);
            (mobj.radius, mobj.height, mobj.flags, mobj.health) =
                (info.radius, info.height, info.flags, info.health);
            (mobj.state, mobj.tics) = (info.spawn_state, context.rules[info.spawn_state].tics);
            adjust_totals(context, index, 1);
            reposition_mobj(context, index, context.world.mobjs[index].position_3d());
        }
    }
    Ok(())
}

pub(super) fn edit_health(context: &mut TicContext, index: MobjIndex, health: i32) -> Result<(), EditError> {
    require_range("health", health, -MAX_EDIT_VALUE, MAX_EDIT_VALUE)?;
    let mobj = &mut context.world.mobjs[index];
    let (id, current_health) = (mobj.id, mobj.health);
    require_condition(current_health > 0, EditError::MobjIsDead { id, health, current_health })?;
    require_condition(health > 0 || mobj.has_any_flag(ThingFlags::SHOOTABLE), EditError::NotShootable(id))?;
    mobj.health = health;
    if let Some(player) = mobj.player {
        context.world.set_player_health(player, health.max(0));
    }
    if health <= 0 {
        combat::kill_mobj(context, index, &DamageSource::ENVIRONMENT);
    }
    Ok(())
}

pub(super) fn spawn_from_edit(
    context: &mut TicContext,
    kind: ThingKind,
    position: Vec3,
    angle: Angle,
) -> Result<MobjId, EditError> {
    require_on_map(context, position)?;
    require_sprites(context, kind)?;
    require_condition(!context.world.mobjs.is_full(), EditError::TooManyMobjs(kind))?;
    let index = mobjs::spawn_mobj(context, kind, position);
    let (x, y) = (position.x.floor() as i16, position.y.floor() as i16);
    let editor_number = context.rules[kind].editor_number;
    let mobj = &mut context.world.mobjs[index];
    mobj.angle = angle;
    mobj.spawn_point =
        MapThing { x, y, degrees: angle.to_degrees() as i16, editor_number, ..MapThing::default() };
    reposition_mobj(context, index, position);
    adjust_totals(context, index, 1);
    Ok(context.world.mobjs[index].id)
}

pub(super) fn damage_from_edit(
    context: &mut TicContext,
    id: MobjId,
    amount: i32,
    attacker: Option<MobjId>,
) -> Result<(), EditError> {
    let index = require_mobj(context, id)?;
    let attacker = attacker.map(|id| require_mobj(context, id)).transpose()?;
    require_condition(
        context.world.mobjs[index].has_any_flag(ThingFlags::SHOOTABLE),
        EditError::NotShootable(id),
    )?;
    let source = attacker.map_or(DamageSource::ENVIRONMENT, DamageSource::from_attacker);
    combat::damage_mobj(context, index, source, require_range("damage", amount, 0, MAX_EDIT_VALUE)?);
    Ok(())
}

pub(super) fn remove_from_edit(context: &mut TicContext, id: MobjId) -> Result<(), EditError> {
    let index = require_mobj(context, id)?;
    require_condition(context.world.mobjs[index].player.is_none(), EditError::MobjIsPlayer(id))?;
    adjust_totals(context, index, -1);
    mobjs::remove_target(context, index);
    Ok(())
}

/// Adds `change` to the total that the mobj at `index` counts toward, if it can still be killed or picked up.
fn adjust_totals(context: &mut TicContext, index: MobjIndex, change: i32) {
    let (mobj, totals) = (&context.world.mobjs[index], &mut context.world.totals);
    // A mobj that appeared during play, such as a monster from a spawn cube, has no spawn point and was never counted.
    if mobj.spawn_point.editor_number != 0 && mobj.health > 0 {
        for (flag, total) in
            [(ThingFlags::COUNT_KILL, &mut totals.kills), (ThingFlags::COUNT_ITEM, &mut totals.items)]
        {
            *total = total.saturating_add(if mobj.has_any_flag(flag) { change } else { 0 }).max(0);
        }
    }
}

fn require_on_map(context: &TicContext, position: Vec3) -> Result<(), EditError> {
    let grid = &context.map.blockmap.grid;
    require_condition(
        grid.find_cell(grid.get_column(position.x), grid.get_row(position.y)).is_some(),
        EditError::OutsideMap { x: position.x.floor(), y: position.y.floor() },
    )
}

fn require_sprites(context: &TicContext, kind: ThingKind) -> Result<(), EditError> {
    let info = &context.rules[kind];
    let state = &context.rules[info.spawn_state];
    let is_marker = info.spawn_state == StateId::NULL || info.flags.contains(ThingFlags::NO_SECTOR);
    let has_sprite = context.art.get_sprite_frame(state.sprite as usize, state.frame.into()).is_some();
    require_condition(is_marker || has_sprite, EditError::MissingSprite(kind))
}

/// Moves the mobj at `index` to `position`, with its z clamped between the floor and the ceiling there.
fn reposition_mobj(context: &mut TicContext, index: MobjIndex, position: Vec3) {
    let sector = context.map.find_sector(position.xy());
    mobjs::set_mobj_position(context, index, position.xy(), sector);
    let (floor, ceiling) = movement::find_floor_and_ceiling(context, index);
    let world = &mut *context.world;
    let mobj = &mut world.mobjs[index];
    let rise: Fixed = position.z.min(ceiling - mobj.height).max(floor) - mobj.z;
    (mobj.z, mobj.floor, mobj.ceiling) = (mobj.z + rise, floor, ceiling);
    mobj.reset_interpolation(world.time);
    if let Some(player) =
        mobj.player.map(|player| &mut world.players[player]).filter(|player| player.mobj == index)
    {
        player.view_z += rise;
        player.previous_view_z = player.view_z;
    }
}
