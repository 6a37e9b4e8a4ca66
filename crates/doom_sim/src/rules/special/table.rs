//! The table of vanilla's and Boom's extended linedef specials.

use Activators::{Both, Monsters};
use Direction::{Down, Up};
use DoorKind::*;
use HeightTarget::*;
use LightChange::*;
use PlatformKind::*;
use SpecialAction::*;

use super::action::*;
use super::kinds::{Direction, DoorKind, KeyColor, Lock, PlatformKind};
use super::trigger::{Activators, Trigger, TriggerRule};
use crate::math::{Fixed, TICS_PER_SECOND};

// The map editors' notation: Walk, Switch, Gun or Door, then 1 for single use or R for repeatable.
const W1: TriggerRule = TriggerRule::new(Trigger::Walk, false);
const WR: TriggerRule = TriggerRule::new(Trigger::Walk, true);
const S1: TriggerRule = TriggerRule::new(Trigger::Switch, false);
const SR: TriggerRule = TriggerRule::new(Trigger::Switch, true);
const G1: TriggerRule = TriggerRule::new(Trigger::Shot, false);
const GR: TriggerRule = TriggerRule::new(Trigger::Shot, true);
const D1: TriggerRule = TriggerRule::new(Trigger::Push, false);
const DR: TriggerRule = TriggerRule::new(Trigger::Push, true);

const BLUE: Lock = Lock::Color(KeyColor::Blue);
const YELLOW: Lock = Lock::Color(KeyColor::Yellow);
const RED: Lock = Lock::Color(KeyColor::Red);

/// Each action, with the numbers that trigger it. Monsters may attempt 32 to 34, but fail for lack of a key.
#[rustfmt::skip]
const ROWS: &[(SpecialAction, &[(i16, TriggerRule)])] = &[
    (build_door(Close, 2), &[(3, W1), (75, WR), (50, S1), (42, SR)]),
    (build_door(Close, 8), &[(110, W1), (107, WR), (113, S1), (116, SR)]),
    (build_door(CloseWaitOpen, 2), &[(16, W1), (76, WR), (175, S1), (196, SR)]),
    (build_door(Open, 2), &[
        (2, W1), (86, WR), (103, S1), (61, SR), (46, GR.with_activators(Both).with_ignored_failure()), (31, D1),
        (32, D1.with_lock(BLUE).with_activators(Both)), (33, D1.with_lock(RED).with_activators(Both)),
        (34, D1.with_lock(YELLOW).with_activators(Both)),
    ]),
    (build_door(Open, 8), &[
        (109, W1), (106, WR), (112, S1), (133, S1.with_lock(BLUE)), (135, S1.with_lock(RED)),
        (137, S1.with_lock(YELLOW)), (99, SR.with_lock(BLUE)), (115, SR), (134, SR.with_lock(RED)),
        (136, SR.with_lock(YELLOW)), (118, D1),
    ]),
    (build_door(OpenWaitClose, 2), &[
        (4, W1.with_activators(Both)), (90, WR), (29, S1), (63, SR), (1, DR.with_activators(Both)),
        (26, DR.with_lock(BLUE)), (27, DR.with_lock(YELLOW)), (28, DR.with_lock(RED)),
    ]),
    (build_door(OpenWaitClose, 8), &[(108, W1), (105, WR), (111, S1), (114, SR), (117, DR)]),

    (Floor(CRUSHING_FLOOR), &[(56, W1), (94, WR), (55, S1), (65, SR)]),
    (build_changing_floor(Down, LowestNeighborFloor, COPY_ON_ARRIVAL), &[
        (37, W1), (84, WR), (159, S1), (177, SR),
    ]),
    (build_changing_floor(Up, By(24), COPY_AT_START), &[(59, W1), (93, WR), (160, S1), (179, SR)]),
    (build_floor(Down, AboveHighestNeighborFloor, 4), &[(36, W1), (98, WR), (71, S1), (70, SR)]),
    (build_floor(Down, HighestNeighborFloor, 1), &[(19, W1), (83, WR), (102, S1), (45, SR)]),
    (build_floor(Down, LowestNeighborFloor, 1), &[(38, W1), (82, WR), (23, S1), (60, SR)]),
    (build_floor(Down, NextNeighborFloor, 1), &[(219, W1), (220, WR), (221, S1), (222, SR)]),
    (build_floor(Up, BelowLowestCeiling { gap: 0 }, 1), &[(5, W1), (91, WR), (101, S1), (64, SR), (24, G1)]),
    (build_floor(Up, By(24), 1), &[(58, W1), (92, WR), (161, S1), (180, SR)]),
    (build_floor(Up, By(512), 1), &[(142, W1), (147, WR), (140, S1), (178, SR)]),
    (build_floor(Up, ByShortestTexture, 1), &[(30, W1), (96, WR), (158, S1), (176, SR)]),
    (build_floor(Up, NextNeighborFloor, 1), &[(119, W1), (128, WR), (18, S1), (69, SR)]),
    (build_floor(Up, NextNeighborFloor, 4), &[(130, W1), (129, WR), (131, S1), (132, SR)]),
    (ChangeFloor(ChangeModel::Numeric), &[(239, W1), (240, WR), (241, S1), (78, SR)]),
    (ChangeFloor(ChangeModel::Trigger), &[(153, W1), (154, WR), (189, S1), (190, SR)]),

    (Ceiling(CeilingSpecial::down_near_floor(SLOWING_CEILING)), &[(44, W1), (72, WR), (167, S1), (187, SR)]),
    (Ceiling(CeilingSpecial::new(Down, HighestNeighborFloor)), &[(200, W1), (202, WR), (204, S1), (206, SR)]),
    (Ceiling(CeilingSpecial::new(Down, LowestNeighborCeiling)), &[(199, W1), (201, WR), (203, S1), (205, SR)]),
    (Ceiling(CeilingSpecial::new(Down, OwnFloor { gap: 0 })), &[(145, W1), (152, WR), (41, S1), (43, SR)]),
    (Ceiling(CeilingSpecial::new(Up, HighestNeighborCeiling)), &[(40, W1)]),
    (build_crusher(1, CeilingSound::AtEnds), &[(141, W1), (150, WR), (165, S1), (185, SR)]),
    (build_crusher(1, CeilingSound::WhileMoving), &[(25, W1), (73, WR), (49, S1), (184, SR)]),
    (build_crusher(2, CeilingSound::WhileMoving), &[(6, W1), (77, WR), (164, S1), (183, SR)]),
    (StopCrusher, &[(57, W1), (74, WR), (168, S1), (188, SR)]),
    (RaiseCeilingLowerFloor { is_exclusive: false }, &[(151, WR)]),
    (RaiseCeilingLowerFloor { is_exclusive: true }, &[(166, S1), (186, SR)]),

    (build_platform(FastLift, 8), &[(121, W1), (120, WR), (122, S1), (123, SR)]),
    (build_platform(Lift, 4), &[
        (10, W1.with_activators(Both)), (88, WR.with_activators(Both)), (21, S1), (62, SR),
    ]),
    (build_platform(Perpetual, 1), &[(53, W1), (87, WR), (162, S1), (181, SR.with_ignored_failure())]),
    (build_platform(Toggle, 1), &[(212, WR), (211, SR)]),
    (build_rising_platform(RiseBy(24)), &[(143, W1), (148, WR), (15, S1), (66, SR)]),
    (build_rising_platform(RiseBy(32)), &[(144, W1), (149, WR), (14, S1), (67, SR)]),
    (build_rising_platform(RiseToNext), &[(22, W1), (95, WR), (20, S1), (68, SR), (47, G1)]),
    (StopPlatform, &[(54, W1), (89, WR), (163, S1), (182, SR)]),

    (Elevator(FrontSectorFloor, None), &[(235, W1), (236, WR), (237, S1), (238, SR)]),
    (Elevator(NextNeighborFloor, Some(Down)), &[(231, W1), (232, WR), (233, S1), (234, SR)]),
    (Elevator(NextNeighborFloor, Some(Up)), &[(227, W1), (228, WR), (229, S1), (230, SR)]),
    (Stairs(FAST_STAIRS), &[(100, W1), (257, WR), (127, S1), (259, SR)]),
    (Stairs(SLOW_STAIRS), &[(8, W1), (256, WR), (7, S1), (258, SR)]),
    (Donut, &[(146, W1), (155, WR), (9, S1), (191, SR)]),

    (Light(BrightestNeighbor), &[(12, W1), (80, WR), (169, S1), (192, SR)]),
    (Light(DarkestNeighbor), &[(104, W1), (157, WR), (173, S1), (194, SR)]),
    (Light(SetTo(255)), &[(13, W1), (81, WR), (171, S1), (138, SR)]),
    (Light(SetTo(35)), &[(35, W1), (79, WR), (170, S1), (139, SR)]),
    (Light(StartStrobing), &[(17, W1), (156, WR), (172, S1), (193, SR)]),

    (Teleport(TeleportKind::Fog), &[
        (39, W1.with_activators(Both)), (125, W1.with_activators(Monsters)), (97, WR.with_activators(Both)),
        (126, WR.with_activators(Monsters)), (174, S1.with_activators(Both)), (195, SR.with_activators(Both)),
    ]),
    (Teleport(TeleportKind::Silent), &[
        (207, W1.with_activators(Both)), (268, W1.with_activators(Monsters)), (208, WR.with_activators(Both)),
        (269, WR.with_activators(Monsters)), (209, S1.with_activators(Both)), (210, SR.with_activators(Both)),
    ]),
    (Teleport(TeleportKind::Linedef { is_reversed: false }), &[
        (243, W1.with_activators(Both)), (266, W1.with_activators(Monsters)), (244, WR.with_activators(Both)),
        (267, WR.with_activators(Monsters)),
    ]),
    (Teleport(TeleportKind::Linedef { is_reversed: true }), &[
        (262, W1.with_activators(Both)), (264, W1.with_activators(Monsters)), (263, WR.with_activators(Both)),
        (265, WR.with_activators(Monsters)),
    ]),
    (ExitLevel(Exit::Normal), &[(52, WR), (11, S1), (197, G1)]),
    (ExitLevel(Exit::Secret), &[(124, WR), (51, S1), (198, G1)]),
];

const COPY_AT_START: Change =
    Change { model: ChangeModel::Trigger, sector_type: TypeChange::Copy, is_immediate: true };
const COPY_ON_ARRIVAL: Change =
    Change { model: ChangeModel::NumericOrOwn, is_immediate: false, ..COPY_AT_START };
const CRUSHING_FLOOR: FloorSpecial =
    FloorSpecial { crushes: true, ..FloorSpecial::new(Up, BelowLowestCeiling { gap: 8 }) };
const SLOWING_CEILING: CeilingBehavior =
    CeilingBehavior { slows_when_blocked: true, ..CeilingBehavior::new(Fixed::ONE) };
const SLOW_STAIRS: StairSpecial = StairSpecial {
    direction: Up,
    step_height: Fixed::from_int(8),
    speed: Fixed(Fixed::ONE.0 / 4),
    crushes: false,
    ignores_flats: false,
    is_generalized: false,
};
const FAST_STAIRS: StairSpecial = StairSpecial {
    step_height: Fixed::from_int(16),
    speed: Fixed::from_int(4),
    crushes: true,
    ..SLOW_STAIRS
};

const fn build_door(kind: DoorKind, speed: i32) -> SpecialAction {
    let wait_tics = if matches!(kind, CloseWaitOpen) { 30 * TICS_PER_SECOND } else { 150 };
    Door(DoorSpecial { kind, speed: Fixed::from_int(speed), wait_tics, is_always_audible: false })
}

const fn build_floor(direction: Direction, target: HeightTarget, speed: i32) -> SpecialAction {
    Floor(FloorSpecial { speed: Fixed::from_int(speed), ..FloorSpecial::new(direction, target) })
}

const fn build_changing_floor(direction: Direction, target: HeightTarget, change: Change) -> SpecialAction {
    Floor(FloorSpecial { change: Some(change), ..FloorSpecial::new(direction, target) })
}

const fn build_crusher(speed: i32, sound: CeilingSound) -> SpecialAction {
    let behavior = CeilingBehavior::for_crusher(Fixed::from_int(speed), speed == 1, sound);
    Ceiling(CeilingSpecial::down_near_floor(behavior))
}

const fn build_platform(kind: PlatformKind, speed: i32) -> SpecialAction {
    let (speed, wait_tics) = (Fixed::from_int(speed), 3 * TICS_PER_SECOND);
    Platform(PlatformSpecial { kind, speed, wait_tics, low: LowestNeighborFloor, is_generalized: false })
}

const fn build_rising_platform(kind: PlatformKind) -> SpecialAction {
    let speed = Fixed(Fixed::ONE.0 / 2);
    Platform(PlatformSpecial { kind, speed, wait_tics: 0, low: OwnFloor { gap: 0 }, is_generalized: false })
}

/// One more than the highest number in [`ROWS`].
const NUMBER_COUNT: usize = 270;

/// [`ROWS`], indexed by number.
static SPECIALS: [Option<(TriggerRule, SpecialAction)>; NUMBER_COUNT] = {
    let (mut specials, mut rows) = ([None; _], ROWS);
    while let [(action, numbers), remaining_rows @ ..] = rows {
        let mut numbers = *numbers;
        while let [(number, rule), remaining_numbers @ ..] = numbers {
            assert!(specials[*number as usize].is_none(), "a special number occurs twice in ROWS");
            specials[*number as usize] = Some((*rule, *action));
            numbers = remaining_numbers;
        }
        rows = remaining_rows;
    }
    specials
};

#[inline]
pub fn find_row(number: i16) -> Option<(TriggerRule, SpecialAction)> {
    *SPECIALS.get(number as usize)?
}
