//! Decodes Boom's generalized linedef specials, whose numbers are bit fields.

use super::action::{
    CeilingBehavior, CeilingSound, CeilingSpecial, Change, ChangeModel, DoorSpecial, FloorSpecial,
    HeightTarget, PlatformSpecial, SpecialAction, StairSpecial, TypeChange,
};
use super::kinds::{Direction, DoorKind, KeyColor, Lock, PlatformKind};
use super::trigger::{Activators, Trigger, TriggerRule};
use crate::math::Fixed;

pub const FIRST_NUMBER: i16 = 0x2f80;
pub const STAIRS_UP_BIT: u32 = 8;

#[derive(Clone, Copy)]
struct BitFields(i16);

impl BitFields {
    fn has_bit(self, bit: u32) -> bool {
        self.0 >> bit & 1 == 1
    }

    /// Returns the element of `options` that the field at `first_bit` indexes. `N` is a power of 2.
    fn select_option<T: Copy, const N: usize>(self, first_bit: u32, options: [T; N]) -> T {
        options[(self.0 >> first_bit) as usize % N]
    }

    fn decode_speed(self, options: [i32; 4]) -> Fixed {
        Fixed::from_int(self.select_option(3, options))
    }

    fn decode_direction(self, bit: u32) -> Direction {
        self.select_option(bit, [Direction::Down, Direction::Up])
    }
}

/// Decodes `number`, which must be at least [`FIRST_NUMBER`].
pub fn decode_number(number: i16) -> (TriggerRule, SpecialAction) {
    let fields = BitFields(number);
    // For a floor or a ceiling that has a change, bit 5 selects the model instead.
    let allows_monsters = match number {
        0x4000.. => fields.has_bit(5) && decode_change(fields).is_none(),
        0x3c00.. => fields.has_bit(7),
        0x3800.. => false,
        _ => fields.has_bit(5),
    };
    let trigger = fields.select_option(1, [Trigger::Walk, Trigger::Switch, Trigger::Shot, Trigger::Push]);
    let rule = TriggerRule::new(trigger, fields.has_bit(0)).with_activators(if allows_monsters {
        Activators::Both
    } else {
        Activators::Players
    });
    match number {
        0x6000.. => (rule, SpecialAction::Floor(decode_floor(fields))),
        0x4000.. => (rule, SpecialAction::Ceiling(decode_ceiling(fields))),
        0x3c00.. => (rule, SpecialAction::Door(decode_door(fields))),
        0x3800.. => (rule.with_lock(decode_lock(fields)), SpecialAction::Door(decode_locked_door(fields))),
        0x3400.. => (rule, SpecialAction::Platform(decode_lift(fields))),
        0x3000.. => (rule, SpecialAction::Stairs(decode_stairs(fields))),
        _ => (rule, SpecialAction::Ceiling(decode_crusher(fields))),
    }
}

fn decode_change(fields: BitFields) -> Option<Change> {
    use TypeChange::*;
    let sector_type = fields.select_option(10, [None, Some(Clear), Some(Keep), Some(Copy)])?;
    let model = fields.select_option(5, [ChangeModel::Trigger, ChangeModel::Numeric]);
    Some(Change { model, sector_type, is_immediate: false })
}

fn decode_floor(fields: BitFields) -> FloorSpecial {
    use HeightTarget::*;
    const TARGETS: [HeightTarget; 8] = [
        HighestNeighborFloor,
        LowestNeighborFloor,
        NextNeighborFloor,
        LowestNeighborCeiling,
        OwnCeiling,
        ByShortestTexture,
        By(24),
        By(32),
    ];
    FloorSpecial {
        direction: fields.decode_direction(6),
        target: fields.select_option(7, TARGETS),
        speed: fields.decode_speed([1, 2, 4, 8]),
        change: decode_change(fields),
        crushes: fields.has_bit(12),
    }
}

fn decode_ceiling(fields: BitFields) -> CeilingSpecial {
    use HeightTarget::*;
    const TARGETS: [HeightTarget; 8] = [
        HighestNeighborCeiling,
        LowestNeighborCeiling,
        NextNeighborCeiling,
        HighestNeighborFloor,
        OwnFloor { gap: 0 },
        ByShortestTexture,
        By(24),
        By(32),
    ];
    let FloorSpecial { direction, speed, change, crushes, .. } = decode_floor(fields);
    let behavior = CeilingBehavior { crushes, ..CeilingBehavior::new(speed) };
    CeilingSpecial { direction, target: fields.select_option(7, TARGETS), behavior, change }
}

fn decode_door(fields: BitFields) -> DoorSpecial {
    use DoorKind::*;
    DoorSpecial {
        kind: fields.select_option(5, [OpenWaitClose, Open, CloseWaitOpen, Close]),
        speed: fields.decode_speed([2, 4, 8, 16]),
        wait_tics: fields.select_option(8, [35, 150, 300, 1050]),
        is_always_audible: false,
    }
}

fn decode_locked_door(fields: BitFields) -> DoorSpecial {
    let kind = fields.select_option(5, [DoorKind::OpenWaitClose, DoorKind::Open]);
    DoorSpecial { kind, wait_tics: 150, is_always_audible: true, ..decode_door(fields) }
}

fn decode_lock(fields: BitFields) -> Lock {
    use {KeyColor::*, Lock::*};
    const LOCKS: [Lock; 8] =
        [AnyKey, Card(Red), Card(Blue), Card(Yellow), Skull(Red), Skull(Blue), Skull(Yellow), AllKeys];
    let is_skull_equal_to_card = fields.has_bit(9);
    match fields.select_option(6, LOCKS) {
        Card(color) | Skull(color) if is_skull_equal_to_card => Color(color),
        AllKeys if is_skull_equal_to_card => AllColors,
        lock => lock,
    }
}

fn decode_lift(fields: BitFields) -> PlatformSpecial {
    use {HeightTarget::*, PlatformKind::*};
    let lift = fields.select_option(3, [Lift, Lift, FastLift, FastLift]);
    let (kind, low) = fields.select_option(
        8,
        [
            (lift, LowestNeighborFloor),
            (lift, NextNeighborFloor),
            (lift, LowestNeighborCeiling),
            (Perpetual, LowestNeighborFloor),
        ],
    );
    let (speed, wait_tics) =
        (fields.decode_speed([2, 4, 8, 16]), fields.select_option(6, [35, 105, 175, 350]));
    PlatformSpecial { kind, speed, wait_tics, low, is_generalized: true }
}

fn decode_stairs(fields: BitFields) -> StairSpecial {
    StairSpecial {
        direction: fields.decode_direction(STAIRS_UP_BIT),
        step_height: Fixed::from_int(fields.select_option(6, [4, 8, 16, 24])),
        speed: fields.decode_speed([1, 2, 8, 16]) / 4,
        crushes: false,
        ignores_flats: fields.has_bit(9),
        is_generalized: true,
    }
}

fn decode_crusher(fields: BitFields) -> CeilingSpecial {
    let speed = fields.decode_speed([1, 2, 4, 8]);
    let sound = fields.select_option(6, [CeilingSound::WhileMoving, CeilingSound::Silent]);
    CeilingSpecial::down_near_floor(CeilingBehavior::for_crusher(speed, speed <= Fixed::from_int(2), sound))
}
