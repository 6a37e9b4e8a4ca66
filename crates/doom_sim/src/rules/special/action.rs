//! The parameters of the actions that linedef specials perform. Speeds are in map units per tic.

use super::kinds::{Direction, DoorKind, PlatformKind};
use crate::math::{Fixed, Tics};

/// The action applied to the sectors that a linedef selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecialAction {
    Door(DoorSpecial),
    Floor(FloorSpecial),
    /// Changes the floor's flat and the sector's type at once, without moving the floor.
    ChangeFloor(ChangeModel),
    Ceiling(CeilingSpecial),
    StopCrusher,
    /// Raises ceilings to their highest neighbor, and lowers floors to their lowest.
    RaiseCeilingLowerFloor {
        /// Whether the floors move only if no ceiling started.
        is_exclusive: bool,
    },
    Platform(PlatformSpecial),
    StopPlatform,
    /// Moves the floor to the target, and the ceiling by the same distance. `None` is the direction in which
    /// the target lies.
    Elevator(HeightTarget, Option<Direction>),
    Stairs(StairSpecial),
    Donut,
    Light(LightChange),
    Teleport(TeleportKind),
    ExitLevel(Exit),
}

/// The height to which a floor or a ceiling moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeightTarget {
    HighestNeighborFloor,
    /// 8 units above the highest neighboring floor, unless that floor is level with the sector's own.
    AboveHighestNeighborFloor,
    /// The lowest floor among the neighbors and the sector itself.
    LowestNeighborFloor,
    /// The nearest neighboring floor in the direction of movement.
    NextNeighborFloor,
    HighestNeighborCeiling,
    LowestNeighborCeiling,
    /// `gap` units below the lowest ceiling among the neighbors and the sector itself.
    BelowLowestCeiling {
        gap: u8,
    },
    /// The nearest neighboring ceiling in the direction of movement.
    NextNeighborCeiling,
    /// `gap` units above the sector's own floor.
    OwnFloor {
        gap: u8,
    },
    OwnCeiling,
    /// The floor of the linedef's front sector.
    FrontSectorFloor,
    /// A distance equal to the height of the shortest lower texture on the sector's linedefs. For a ceiling, the
    /// upper textures count instead.
    ByShortestTexture,
    /// A distance in map units.
    By(i16),
}

/// The sector from which a flat and a sector type are copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeModel {
    /// The linedef's front sector.
    Trigger,
    /// The first neighbor at the target height. If there is none, nothing changes.
    Numeric,
    /// Like `Numeric`, but the sector itself is the model if there is no such neighbor.
    NumericOrOwn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeChange {
    Keep,
    Clear,
    Copy,
}

/// A change of the moving plane's flat to that of a model sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub model: ChangeModel,
    pub sector_type: TypeChange,
    /// Whether the change applies when the plane starts, instead of when it arrives.
    pub is_immediate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoorSpecial {
    pub kind: DoorKind,
    pub speed: Fixed,
    pub wait_tics: Tics,
    /// Whether the door makes its sound even if it is already open.
    pub is_always_audible: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloorSpecial {
    pub direction: Direction,
    pub target: HeightTarget,
    pub speed: Fixed,
    pub change: Option<Change>,
    pub crushes: bool,
}

impl FloorSpecial {
    pub const DOWN_TO_LOWEST: Self = Self::new(Direction::Down, HeightTarget::LowestNeighborFloor);

    /// Returns a floor at speed 1 that neither crushes nor changes.
    pub const fn new(direction: Direction, target: HeightTarget) -> Self {
        Self { direction, target, speed: Fixed::ONE, change: None, crushes: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CeilingSound {
    WhileMoving,
    AtEnds,
    Silent,
}

/// The parameters of a ceiling that apply for as long as it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CeilingBehavior {
    pub speed: Fixed,
    pub crushes: bool,
    /// Whether it travels between its start and its target until it is stopped.
    pub is_perpetual: bool,
    /// Whether an obstruction reduces its speed to 1/8, until it reaches the bottom.
    pub slows_when_blocked: bool,
    pub sound: CeilingSound,
}

impl CeilingBehavior {
    /// Returns the behavior of a ceiling that moves once at `speed`, and does not crush.
    pub const fn new(speed: Fixed) -> Self {
        let sound = CeilingSound::WhileMoving;
        Self { speed, crushes: false, is_perpetual: false, slows_when_blocked: false, sound }
    }

    /// Returns the behavior of a crusher.
    pub const fn for_crusher(speed: Fixed, slows_when_blocked: bool, sound: CeilingSound) -> Self {
        Self { speed, crushes: true, is_perpetual: true, slows_when_blocked, sound }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CeilingSpecial {
    pub direction: Direction,
    pub target: HeightTarget,
    pub behavior: CeilingBehavior,
    pub change: Option<Change>,
}

impl CeilingSpecial {
    pub const UP_TO_HIGHEST: Self = Self::new(Direction::Up, HeightTarget::HighestNeighborCeiling);

    /// Returns a ceiling at speed 1 that neither crushes nor changes.
    pub const fn new(direction: Direction, target: HeightTarget) -> Self {
        Self { direction, target, behavior: CeilingBehavior::new(Fixed::ONE), change: None }
    }

    /// Returns a ceiling that descends to 8 units above the floor.
    pub const fn down_near_floor(behavior: CeilingBehavior) -> Self {
        Self { behavior, ..Self::new(Direction::Down, HeightTarget::OwnFloor { gap: 8 }) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlatformSpecial {
    pub kind: PlatformKind,
    pub speed: Fixed,
    pub wait_tics: Tics,
    /// The low end of a lift's travel.
    pub low: HeightTarget,
    /// Selects the random class that decides a perpetual platform's first direction.
    pub is_generalized: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StairSpecial {
    pub direction: Direction,
    pub step_height: Fixed,
    pub speed: Fixed,
    pub crushes: bool,
    /// Whether a step may have a different flat from the first one.
    pub ignores_flats: bool,
    /// Whether the staircase is locked until all of its steps arrive, and reverses the linedef's direction.
    pub is_generalized: bool,
}

/// The change that a linedef special makes to the light level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LightChange {
    SetTo(i16),
    BrightestNeighbor,
    DarkestNeighbor,
    StartStrobing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeleportKind {
    Fog,
    /// Keeps the mobj's speed, its height above the floor, and its angle relative to the linedef.
    Silent,
    /// Like `Silent`, but the destination is the corresponding point of another linedef with the same tag.
    Linedef {
        is_reversed: bool,
    },
}

/// The type of a level exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Exit {
    Normal,
    Secret,
}
