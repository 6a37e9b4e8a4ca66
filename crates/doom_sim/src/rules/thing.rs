//! The properties of a mobj type, and the macros that define the table of types.

use serde::{Deserialize, Serialize};

use super::{Sound, StateId};
use crate::math::Fixed;

/// The behavior flags of a mobj (map object). The bit values are the original's, and unnamed bits are
/// preserved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[serde(transparent)]
#[doc(alias = "mobjflag_t")]
pub struct ThingFlags(u32);

bitflags::bitflags! {
    impl ThingFlags: u32 {
        /// Can be picked up.
        const SPECIAL = 1;
        /// Blocks the movement of other mobjs.
        const SOLID = 1 << 1;
        /// Can take damage.
        const SHOOTABLE = 1 << 2;
        /// Is not drawn.
        const NO_SECTOR = 1 << 3;
        /// Is not linked into the blockmap, so other mobjs do not collide with it.
        const NO_BLOCKMAP = 1 << 4;
        /// Is not alerted by sound unless it also has line of sight.
        const AMBUSH = 1 << 5;
        /// Has just taken damage, and attacks at the next opportunity.
        const JUST_HIT = 1 << 6;
        /// Has just attacked, and moves before it attacks again.
        const JUST_ATTACKED = 1 << 7;
        /// Spawns attached to the ceiling.
        const SPAWN_CEILING = 1 << 8;
        /// Does not fall.
        const NO_GRAVITY = 1 << 9;
        /// May step off ledges.
        const DROP_OFF = 1 << 10;
        /// Picks up items that it touches.
        const PICKUP = 1 << 11;
        /// Does not collide with walls or mobjs.
        const NO_CLIP = 1 << 12;
        /// Has no effect.
        const SLIDE = 1 << 13;
        /// Moves vertically toward its target.
        const FLOAT = 1 << 14;
        /// Ignores height limits and linedef specials when it moves.
        const TELEPORT = 1 << 15;
        /// Is a projectile, which explodes on collision.
        const MISSILE = 1 << 16;
        /// Was dropped by a monster, and gives half the usual ammunition.
        const DROPPED = 1 << 17;
        /// Is drawn with the fuzz effect, and monsters aim at it inaccurately.
        const SHADOW = 1 << 18;
        /// Spawns a bullet puff instead of blood when shot.
        const NO_BLOOD = 1 << 19;
        /// Is dead, and slides off steps.
        const CORPSE = 1 << 20;
        /// Is floating to get past an obstacle.
        const IN_FLOAT = 1 << 21;
        /// Counts toward the level's kills.
        const COUNT_KILL = 1 << 22;
        /// Counts toward the level's items.
        const COUNT_ITEM = 1 << 23;
        /// Is charging, as a lost soul does.
        const SKULL_FLY = 1 << 24;
        /// Does not spawn in deathmatch.
        const NOT_DEATHMATCH = 1 << 25;
        /// Two bits that select the player color translation.
        const TRANSLATION = 3 << 26;

        /// Has no effect at the supported compatibility levels.
        const BOUNCES = 1 << 29;

        const _ = !0;
        /// Is blended with the background, at Boom's level and later.
        const TRANSLUCENT = 1 << 31;
    }
}

impl ThingFlags {
    /// The player color index in these flags, from 0 to 3.
    pub const fn translation(self) -> u32 {
        (self.0 & Self::TRANSLATION.0) >> Self::TRANSLATION.0.trailing_zeros()
    }

    /// Returns the flags that select the player `color` index. Only the low two bits of `color` are used.
    pub const fn from_translation(color: u32) -> Self {
        Self((color << Self::TRANSLATION.0.trailing_zeros()) & Self::TRANSLATION.0)
    }
}

/// The properties of a mobj type. An absent state is [`StateId::NULL`].
#[derive(Clone, Copy, Debug)]
#[doc(alias = "mobjinfo_t")]
pub struct ThingInfo {
    /// The type number in a map's `THINGS` lump, or -1 if maps cannot place it.
    pub editor_number: i16,
    pub health: i32,
    /// For a monster, integer map units per step. For a projectile, raw [`Fixed`] map units per tic.
    pub speed: i32,
    pub radius: Fixed,
    pub height: Fixed,
    pub mass: i32,
    pub damage: i32,
    pub reaction_time: i32,
    /// The probability, out of 256, that damage causes the pain state.
    pub pain_chance: i32,
    pub flags: ThingFlags,
    /// Whether Boom draws it as if it had [`ThingFlags::TRANSLUCENT`]. Setting its flags in DeHackEd clears this.
    pub is_translucent_by_default: bool,
    pub spawn_state: StateId,
    pub see_state: StateId,
    pub melee_state: StateId,
    pub missile_state: StateId,
    pub pain_state: StateId,
    pub death_state: StateId,
    pub gib_state: StateId,
    pub raise_state: StateId,
    pub see_sound: Option<Sound>,
    pub attack_sound: Option<Sound>,
    pub pain_sound: Option<Sound>,
    pub death_sound: Option<Sound>,
    pub active_sound: Option<Sound>,
    /// The item that spawns where it dies.
    pub dropped_item: Option<super::ThingKind>,
}

/// Copies a template and overrides fields. Sizes are integer map units, and flags are added to the
/// template's.
macro_rules! thing {
    ($template:ident { $($field:ident: $value:tt),* $(,)? }) => {{
        let mut info = ThingInfo::$template;
        $($crate::rules::thing::thing!(@set info $field $value);)*
        info
    }};
    (@set $info:ident flags ($($flag:ident)|*)) => {
        $($info.flags = $info.flags.union($crate::rules::ThingFlags::$flag);)*
    };
    (@set $info:ident radius $units:tt) => { $info.radius = $crate::math::Fixed::from_int($units) };
    (@set $info:ident height $units:tt) => { $info.height = $crate::math::Fixed::from_int($units) };
    (@set $info:ident raw_size $raw:tt) => { [$info.radius, $info.height] = [$crate::math::Fixed($raw); 2] };
    (@set $info:ident drops $kind:tt) => { $info.dropped_item = Some($crate::rules::ThingKind::$kind) };
    (@set $info:ident projectile_speed $units:tt) => { $info.speed = $crate::math::Fixed::from_int($units).0 };
    (@set $info:ident translucent $value:tt) => { $info.is_translucent_by_default = $value };
    (@set $info:ident spawn $label:tt) => { $info.spawn_state = $crate::rules::StateId::$label };
    (@set $info:ident see $label:tt) => { $info.see_state = $crate::rules::StateId::$label };
    (@set $info:ident melee $label:tt) => { $info.melee_state = $crate::rules::StateId::$label };
    (@set $info:ident missile $label:tt) => { $info.missile_state = $crate::rules::StateId::$label };
    (@set $info:ident pain $label:tt) => { $info.pain_state = $crate::rules::StateId::$label };
    (@set $info:ident death $label:tt) => { $info.death_state = $crate::rules::StateId::$label };
    (@set $info:ident gib $label:tt) => { $info.gib_state = $crate::rules::StateId::$label };
    (@set $info:ident raise $label:tt) => { $info.raise_state = $crate::rules::StateId::$label };
    (@set $info:ident $field:ident $number:literal) => { $info.$field = $number };
    (@set $info:ident $field:ident $sound:ident) => { $info.$field = Some($crate::rules::Sound::$sound) };
}
pub(super) use thing;

/// Defines `ThingKind` and `THINGS`.
macro_rules! things {
    ($($kind:ident $(#$number:literal)? = $template:ident { $($field:ident: $value:tt),* })* ; $($extra:ident)*) => {
        /// A type of mobj (map object). It parses from its variant name, ignoring case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(EnumCount, EnumString, FromRepr, VariantArray, Serialize, Deserialize)]
        #[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
        #[strum(ascii_case_insensitive)]
        #[doc(alias = "mobjtype_t")]
        #[allow(missing_docs, reason = "the names of those that maps cannot place say what they are")]
        #[repr(u8)]
        pub enum ThingKind {
            $($(#[doc = concat!("Number ", $number, " in map editors.")])? $kind,)*
            $(#[doc = "Undefined, unless a DeHackEd patch defines it."] $extra,)*
        }

        pub static THINGS: [ThingInfo; [$(ThingKind::$kind),*].len()] =
            [$($crate::rules::thing::thing!($template { $(editor_number: $number,)? $($field: $value,)* }),)*];
    };
}
pub(super) use things;

/// The templates that rows of the thing table start from.
impl ThingInfo {
    pub(super) const INERT: Self = Self {
        editor_number: -1,
        health: 1000,
        speed: 0,
        radius: Fixed::from_int(20),
        height: Fixed::from_int(16),
        mass: 100,
        damage: 0,
        reaction_time: 8,
        pain_chance: 0,
        flags: ThingFlags::empty(),
        is_translucent_by_default: false,
        spawn_state: StateId::NULL,
        see_state: StateId::NULL,
        melee_state: StateId::NULL,
        missile_state: StateId::NULL,
        pain_state: StateId::NULL,
        death_state: StateId::NULL,
        gib_state: StateId::NULL,
        raise_state: StateId::NULL,
        see_sound: None,
        attack_sound: None,
        pain_sound: None,
        death_sound: None,
        active_sound: None,
        dropped_item: None,
    };
    pub(super) const UNDEFINED: Self = thing!(INERT { health: 0, raw_size: 0, mass: 0, reaction_time: 0 });
    pub(super) const MONSTER: Self =
        thing!(INERT { speed: 8, height: 56, flags: (SOLID | SHOOTABLE | COUNT_KILL) });
    pub(super) const EFFECT: Self = thing!(INERT { flags: (NO_BLOCKMAP | NO_GRAVITY) });
    pub(super) const PROJECTILE: Self = thing!(EFFECT { radius: 6, height: 8, flags: (MISSILE | DROP_OFF) });
    pub(super) const BETA_PLASMA: Self = thing!(PROJECTILE {
        projectile_speed: 25,
        damage: 4,
        flags: (BOUNCES),
        see_sound: Plasma,
        death_sound: FireballExplode
    });
    pub(super) const MARKER: Self = thing!(INERT { flags: (NO_BLOCKMAP | NO_SECTOR) });
    pub(super) const ITEM: Self = thing!(INERT { flags: (SPECIAL) });
    pub(super) const ARTIFACT: Self = thing!(ITEM { flags: (COUNT_ITEM) });
    pub(super) const KEY: Self = thing!(ITEM { flags: (NOT_DEATHMATCH) });
    pub(super) const OBSTACLE: Self = thing!(INERT { radius: 16, flags: (SOLID) });
    pub(super) const HANGING: Self = thing!(OBSTACLE { flags: (SPAWN_CEILING | NO_GRAVITY) });
}
