//! Which behaviors of the original executables and of Boom a game reproduces.
//!
//! This is the only file that compares a [`CompatibilityLevel`] or a [`GameVersion`]. Every other file reads a
//! flag that is named for the behavior.

use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::wad::GameVersion;

/// The engine whose rules a game follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum CompatibilityLevel {
    /// One of the original executables.
    Vanilla(GameVersion),
    /// Boom 2.02, which other ports call complevel 9.
    Boom,
}

impl CompatibilityLevel {
    /// The number that dsda-doom's `-complevel` gives this level.
    pub const fn number(self) -> u8 {
        match self {
            Self::Vanilla(GameVersion::V1_9) => 2,
            Self::Vanilla(GameVersion::Ultimate) => 3,
            Self::Vanilla(GameVersion::Final | GameVersion::Final2) => 4,
            Self::Boom => 9,
        }
    }

    /// The original executable of this level, or `None` if it is a later engine.
    pub const fn vanilla_version(self) -> Option<GameVersion> {
        match self {
            Self::Vanilla(version) => Some(version),
            Self::Boom => None,
        }
    }
}

impl fmt::Display for CompatibilityLevel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Vanilla(version) => write!(formatter, "vanilla {version}"),
            Self::Boom => write!(formatter, "Boom 2.02"),
        }?;
        write!(formatter, " (complevel {})", self.number())
    }
}

/// How a game's [`CompatibilityLevel`] is chosen. It parses from the values of `-complevel`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CompatibilityChoice {
    /// The level that the files ask for or need.
    #[default]
    Automatic,
    /// The original executable of the IWAD, which is [`Content::version`](crate::Content::version).
    Vanilla,
    /// This level.
    Level(CompatibilityLevel),
}

impl From<CompatibilityLevel> for CompatibilityChoice {
    fn from(level: CompatibilityLevel) -> Self {
        Self::Level(level)
    }
}

/// Why a value of `-complevel` was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCompatibilityError {
    /// It is the level of another engine, which is named.
    #[error("the rules of {0} are not supported; use vanilla, 2, 3, 4, or 9 (boom)")]
    Unsupported(&'static str),
    /// It is not a level.
    #[error("expected vanilla, 2 (1.9), 3 (ultimate), 4 (final) or 9 (boom)")]
    Unknown,
}

impl FromStr for CompatibilityChoice {
    type Err = ParseCompatibilityError;

    /// Parses one of dsda-doom's numbers or Woof's names, in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        use CompatibilityLevel::*;
        use ParseCompatibilityError::*;
        Ok(match text.to_ascii_lowercase().as_str() {
            "-1" => Self::Automatic,
            "vanilla" => Self::Vanilla,
            "2" | "1.9" | "doom2" => Vanilla(GameVersion::V1_9).into(),
            "3" | "ultimate" => Vanilla(GameVersion::Ultimate).into(),
            "4" | "final" | "tnt" | "plutonia" => Vanilla(GameVersion::Final).into(),
            "9" | "boom" => Boom.into(),
            "0" | "1" => return Err(Unsupported("DOOM 1.2 and 1.666")),
            "5" | "6" => return Err(Unsupported("DosDoom and TASDoom")),
            "7" | "8" => return Err(Unsupported("Boom 2.01 and of Boom's compatibility mode")),
            "10" => return Err(Unsupported("LxDoom")),
            "11" | "mbf" => return Err(Unsupported("MBF")),
            "12" | "13" | "14" | "15" | "16" | "17" => return Err(Unsupported("PrBoom")),
            "21" | "mbf21" => return Err(Unsupported("MBF21")),
            _ => return Err(Unknown),
        })
    }
}

/// The settings of a Boom game, which its demos store. The default is Boom's. Vanilla levels ignore them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CompatibilityOptions {
    /// Whether a monster that loses its target returns to its previous one.
    pub monsters_remember: bool,
    /// Whether ice and mud have an effect.
    pub variable_friction: bool,
    /// Whether firing pushes the player back.
    pub weapon_recoil: bool,
    /// Whether wind, currents and point pushers have an effect.
    pub allow_pushers: bool,
    /// Whether the view and the weapon bob.
    pub player_bobbing: bool,
    /// Whether each class of random draws has its own stream.
    pub demo_insurance: bool,
    /// Whether a single-player game spawns the things of a co-op game.
    pub coop_spawns: bool,
}

impl CompatibilityOptions {
    const VANILLA: Self = Self {
        monsters_remember: false,
        variable_friction: false,
        weapon_recoil: false,
        allow_pushers: false,
        player_bobbing: true,
        demo_insurance: false,
        coop_spawns: false,
    };
}

impl Default for CompatibilityOptions {
    fn default() -> Self {
        Self { monsters_remember: true, variable_friction: true, allow_pushers: true, ..Self::VANILLA }
    }
}

/// Declares [`Compatibility`] and [`resolve_compatibility`] from one table. Each row is a flag, with its value
/// as an expression of the `level` and of `is_boom`.
macro_rules! declare_compatibility {
    (|$level:ident, $is_boom:ident| $($(#[$doc:meta])* $flag:ident: $value:expr,)*) => {
        /// The behaviors that a game reproduces: a [`CompatibilityLevel`] and its options, resolved to flags.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Compatibility {
            pub(crate) level: CompatibilityLevel,
            pub(crate) options: CompatibilityOptions,
            $($(#[$doc])* pub(crate) $flag: bool,)*
        }

        /// Returns the rules of `level` with `options`, for ordinary play.
        pub fn resolve_compatibility(level: CompatibilityLevel, options: &CompatibilityOptions) -> Compatibility {
            let ($level, $is_boom) = (level, level == CompatibilityLevel::Boom);
            let options = if $is_boom { *options } else { CompatibilityOptions::VANILLA };
            Compatibility { level, options, $($flag: $value,)* }
        }
    };
}

declare_compatibility! {
    |level, is_boom|

    // The overflows that break a level. Only `Compatibility::with_overflows` sets them.

    /// A hitscan that crosses more than 128 linedefs and mobjs corrupts the blockmap, after which nothing
    /// collides.
    emulates_intercepts_overflow: false,
    /// A ceiling that starts while 30 others move can never be stopped or used again.
    emulates_ceiling_limit: false,
    /// Distances wrap at 32,767 units on a map of about that width or height, so that nothing is solid in its far
    /// east and north.
    emulates_coordinate_overflow: false,

    // The differences between the original executables.

    /// A teleport does not put the mobj on the floor.
    keeps_teleport_height: level == CompatibilityLevel::Vanilla(GameVersion::Final),
    /// A charging lost soul bounces off the floor.
    bounces_souls_off_floor: level != CompatibilityLevel::Vanilla(GameVersion::V1_9),
    /// `comp_666`: on map 8 of an episode, almost any monster's boss death action counts.
    accepts_any_boss: level == CompatibilityLevel::Vanilla(GameVersion::V1_9),

    // Random numbers and demos.

    /// Random numbers come from Boom's generator instead of the table.
    has_random_streams: is_boom,
    /// Demos have Boom's header, and no 16-bit turns.
    has_boom_demo_header: is_boom,
    /// A ticcmd that pauses or saves has no other effect, and its save request is ignored.
    clears_special_buttons: is_boom,

    // Intermissions and finales.

    /// An episode's last level has an intermission, par times have Boom's defaults, and a score with nothing to
    /// count is 100%.
    has_boom_intermission: is_boom,
    /// A press completes a story's text, and a second press ends the story.
    has_boom_finale: is_boom,

    // Level set-up.

    /// The map is loaded by Boom's rules for the blockmap, a short `REJECT` and missing sidedefs.
    has_boom_map_loading: is_boom,
    /// A thing's flags can exclude it from deathmatch or from co-op.
    has_thing_mode_flags: is_boom,
    /// A spawned mobj loses the three flags that MBF defines.
    clears_mbf_thing_flags: is_boom,
    /// In a game with episodes, no thing spawns after the first of DOOM II's monsters.
    stops_at_doom2_monster: !is_boom,
    /// Maps can place the thing types that vanilla lacks, and the last type with an editor number is the one spawned.
    has_boom_thing_types: is_boom,
    /// Only the first 10 deathmatch starts are used.
    limits_deathmatch_starts: !is_boom,
    /// The boss brain finds its spawn spots when the level starts, instead of when it wakes up.
    collects_brain_targets_early: is_boom,

    // Collision and movement.

    /// A move that touches more than 8 special linedefs overwrites other variables.
    emulates_spechit_overflow: !is_boom,
    /// Linking a mobj makes it the mover of the position check in progress.
    links_replace_mover: is_boom,
    /// One mobj blocks another only if both are solid, and the obstacle has no `NO_CLIP` flag.
    blocks_only_solid_movers: is_boom,
    /// Momentum can carry a monster over a tall ledge.
    allows_sliding_off_ledges: is_boom,
    /// A missile or a bullet vanishes at a wall under the sky only if it is above the wall.
    checks_sky_height: is_boom,
    /// The angle of a move that slides along a diagonal wall is increased by 10 raw units.
    adjusts_slide_angle: is_boom,
    /// A sight check skips the linedefs that are outside its bounding box.
    culls_sight_linedefs: is_boom,
    /// A fake floor or ceiling hides the mobjs on its other side.
    fake_planes_block_sight: is_boom,

    // Players and weapons.

    /// A voodoo doll that steps up, lands or stops changes the view or the state of its player.
    dolls_affect_player: !is_boom,
    /// A standing player's mobj enters its running state even without input.
    runs_without_input: is_boom,
    /// The view in the air is at full height and limited by the ceiling.
    clamps_airborne_view: is_boom,
    /// The light amplification shows while invulnerability blinks off.
    shows_light_between_blinks: is_boom,
    /// Cheats survive a respawn.
    keeps_cheats_on_respawn: is_boom,
    /// A respawn spot is tested with a solid mobj, and its fog is offset correctly at every angle.
    has_boom_respawn_spots: is_boom,
    /// A ticcmd names the exact weapon, and the simulation never switches from an empty one.
    has_explicit_weapon_selection: is_boom,
    /// `comp_maxhealth`: DeHackEd's `Max Health` limits health bonuses, instead of medikits.
    has_vanilla_max_health: !is_boom,
    /// An armor bonus and a megasphere give the armor classes of the DeHackEd patch.
    uses_patched_armor_classes: is_boom,
    /// The message about a needed medikit depends on the health before it was picked up.
    fixes_medikit_message: is_boom,
    /// In co-op, a kill that no player caused is credited to a player.
    credits_indirect_kills: is_boom,

    // Monsters.

    /// A chain of 0-tic states stops before it repeats a state.
    detects_state_cycles: is_boom,
    /// A monster without a missile attack gets the `JUST_HIT` flag when it starts a melee attack.
    marks_melee_attackers: is_boom,
    /// `comp_doorstuck`: using a door always counts as a step.
    monsters_stick_in_doors: !is_boom,
    /// `comp_pain`: a pain elemental spawns no lost soul while more than 20 exist.
    limits_lost_souls: !is_boom,
    /// `comp_skull`: a pain elemental can spawn a lost soul beyond a wall.
    spawns_souls_through_walls: !is_boom,
    /// `comp_vile`: a crushed corpse is resurrected without a size.
    resurrects_ghosts: !is_boom,
    /// A mancubus without a target fires at the map's origin.
    fires_volley_without_target: !is_boom,
    /// A spawn cube's countdown has 16 bits.
    has_short_cube_timer: is_boom,

    // Drawing.

    /// Fake planes and their colormaps, light and sky transfers, flat offsets and translucent linedefs are drawn,
    /// and a closed door with all of its textures hides what is behind it.
    draws_transfers: is_boom,
    /// Mobjs that have the translucent flag, or a type that is translucent by default, are drawn so.
    draws_translucent_mobjs: is_boom,
    /// A texture repeats at its own width and height, instead of at a power of two and 128 rows.
    tiles_whole_textures: is_boom,
    /// An animation's phase does not depend on the index of its first frame among all textures or flats.
    starts_animations_at_first_frame: is_boom,

    // Specials.

    /// Boom's linedef and sector specials exist.
    has_boom_specials: is_boom,
    /// A sector's floor and ceiling can each have a mover at the same time, and neither blocks a strobe.
    has_separate_plane_movers: is_boom,
    /// Each sector lists the mobjs that overlap it, for sector changes, conveyors, friction and pushers.
    has_touching_lists: is_boom,
    /// `comp_blazing`: a fast door plays its sound twice when it closes.
    repeats_fast_door_sound: !is_boom,
    /// `comp_doorlight`: a manual door does not light its tagged sectors.
    ignores_door_light_tag: !is_boom,
    /// `comp_model`: searches of neighboring sectors have vanilla's limits and start values.
    has_vanilla_neighbor_search: !is_boom,
    /// `comp_floors`: planes move, and adjust the mobjs around them, as in vanilla.
    has_vanilla_plane_movement: !is_boom,
    /// `comp_stairs`: stairs are built as in vanilla.
    has_vanilla_stairs: !is_boom,
    /// `comp_zerotags`: tag 0 matches the untagged sectors.
    matches_zero_tags: !is_boom,
    /// `comp_god`: sector special 11 ends god mode, and 1,000 damage or more ignores it.
    has_limited_god_mode: !is_boom,
    /// `comp_sound`: the sounds that Boom added or removed are as in vanilla.
    has_vanilla_sounds: !is_boom,
}

impl Compatibility {
    /// The rules of `level` for ordinary play, with its default options.
    pub fn new(level: CompatibilityLevel) -> Self {
        resolve_compatibility(level, &CompatibilityOptions::default())
    }

    /// Turns on or off the vanilla overflows that break a level. They are off in ordinary play, and on while an
    /// `.lmp` demo plays or is recorded, because the demo would otherwise desync in other ports. Boom has none.
    #[must_use]
    pub fn with_overflows(self, is_enabled: bool) -> Self {
        let is_enabled = is_enabled && self.level != CompatibilityLevel::Boom;
        Self {
            emulates_intercepts_overflow: is_enabled,
            emulates_ceiling_limit: is_enabled,
            emulates_coordinate_overflow: is_enabled,
            ..self
        }
    }

    /// Whether any button ends the story of a level with a `UMAPINFO` entry, as it does in other ports' vanilla
    /// demos. Ordinary play needs two presses, so that the press that ends the intermission does not skip the story.
    pub(crate) fn ends_custom_story_on_any_button(&self) -> bool {
        self.emulates_intercepts_overflow
    }

    /// The engine whose rules apply.
    pub fn level(&self) -> CompatibilityLevel {
        self.level
    }

    /// The options in force.
    pub fn options(&self) -> CompatibilityOptions {
        self.options
    }
}

/// The differences in the menus and the title loop, which follow the IWAD's executable at every level.
impl GameVersion {
    /// Whether the executable knows a fourth episode, and has one help page and no ordering page.
    pub(crate) fn has_ultimate_menus(self) -> bool {
        self != Self::V1_9
    }

    /// Whether the title loop plays `DEMO4`.
    pub(crate) fn has_fourth_demo(self) -> bool {
        matches!(self, Self::Ultimate | Self::Final)
    }
}
