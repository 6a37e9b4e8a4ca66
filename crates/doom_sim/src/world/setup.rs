//! Creates a world from a map, and spawns its things.

use alloc::sync::Arc;

use super::context::TicContext;
use super::globals::VanillaGlobals;
use super::mobj::MobjIndex;
use super::mobjs::MobjArena;
use super::monsters::BossBrain;
use super::player::Player;
use super::players::SpawnState;
use super::schedule::Schedule;
use super::scratch::Scratch;
use super::sector::Sector;
use super::specials::Specials;
use super::{World, mobjs, players, specials};
use crate::content::Content;
use crate::event::Totals;
use crate::id::{MAX_PLAYERS, MobjId};
use crate::inventory::Life;
use crate::map::{MapThing, SpawnFlags};
use crate::math::{Fixed, GameRandom, RandomClass};
use crate::output::TicOutput;
use crate::rules::{ThingFlags, ThingKind};
use crate::setup::{GameMode, GameSetup, Skill};
use crate::wad::{LoadError, LoadErrorKind};

impl GameSetup {
    pub(crate) fn should_spawn(&self, thing: &MapThing) -> bool {
        let skill = match self.skill {
            Skill::Baby | Skill::Easy => SpawnFlags::EASY,
            Skill::Medium => SpawnFlags::MEDIUM,
            Skill::Hard | Skill::Nightmare => SpawnFlags::HARD,
        };
        let excluding_flag = match self.mode {
            GameMode::Single if !self.compatibility.options.coop_spawns => SpawnFlags::MULTIPLAYER_ONLY,
            _ if !self.compatibility.has_thing_mode_flags => SpawnFlags::empty(),
            GameMode::Single | GameMode::Cooperative => SpawnFlags::NOT_COOPERATIVE,
            GameMode::Deathmatch | GameMode::AltDeath => SpawnFlags::NOT_DEATHMATCH,
        };
        thing.flags.contains(skill) && !thing.flags.intersects(excluding_flag)
    }
}

/// The state that carries over from one level to the next.
#[derive(Clone, Debug, Default)]
pub struct Carryover {
    pub players: [Player; MAX_PLAYERS],
    pub random: GameRandom,
    pub last_mobj_id: MobjId,
    pub last_shot: u32,
    pub brain_skips_cube: bool,
}

impl World {
    /// Loads the level of `setup`, and spawns its things and players.
    ///
    /// # Errors
    ///
    /// Returns an error if the map is missing or damaged, or has no player start.
    #[doc(alias = "P_SetupLevel")]
    pub fn new(
        content: Arc<Content>,
        setup: GameSetup,
        carryover: Carryover,
        output: &mut TicOutput,
    ) -> Result<Self, LoadError> {
        let mut world = Self::new_empty(content, setup, carryover)?;
        world.random.streams.iter_mut().for_each(|streams| streams.logic_tic = 0);
        for player in &mut world.players {
            if player.life == Life::Dead {
                player.life = Life::Reborn;
            }
            (player.kills, player.items, player.secrets, player.frags) = Default::default();
            (player.mobj, player.attacker, player.view_z) = (MobjIndex::BLANK, None, Player::INITIAL_VIEW_Z);
        }

        let has_starts = world.with_context(output, |context| {
            spawn_things(context);
            let has_starts = players::spawn_remaining_players(context);
            if context.compatibility.collects_brain_targets_early
                && !context.world.content.edition.has_episodes()
            {
                context.world.collect_brain_targets();
                context.world.brain.skips_cube = false;
            }
            specials::start_sector_specials(context);
            specials::start_linedef_specials(context);
            has_starts
        });
        if !has_starts {
            let wad = &world.content.wad;
            return Err(wad.build_error(
                wad.require_lump(setup.level.lump_name())?,
                LoadErrorKind::damaged("the map has no player start"),
            ));
        }
        Ok(world)
    }

    /// Loads the level of `setup`, without mobjs or thinkers.
    pub(super) fn new_empty(
        content: Arc<Content>,
        setup: GameSetup,
        carryover: Carryover,
    ) -> Result<Self, LoadError> {
        let map = content.load_map(setup.level, &setup.compatibility)?;
        Ok(Self {
            setup,
            time: 0,
            random: carryover.random,
            players: carryover.players,
            sectors: map.sectors.iter().map(Sector::new).collect(),
            totals: Totals::default(),
            exit: None,
            uses_caches: true,
            last_shot: carryover.last_shot,
            mobjs: MobjArena::new(&map, carryover.last_mobj_id),
            schedule: Schedule::default(),
            specials: Specials::new(&map),
            touching: Default::default(),
            frictions: Default::default(),
            spawns: SpawnState::default(),
            brain: BossBrain { skips_cube: carryover.brain_skips_cube, ..BossBrain::default() },
            globals: VanillaGlobals {
                attack_range: Fixed::ZERO,
                opening: Default::default(),
                is_on_ground: true,
                grid: map.blockmap.get_initial_grid(setup.compatibility.emulates_coordinate_overflow),
            },
            scratch: Scratch::default(),
            content,
            map,
        })
    }

    pub fn capture_carryover(&self) -> Carryover {
        Carryover {
            players: self.players.clone(),
            random: self.random,
            last_mobj_id: self.mobjs.last_id,
            last_shot: self.last_shot,
            brain_skips_cube: self.brain.skips_cube,
        }
    }
}

#[doc(alias = "P_LoadThings")]
fn spawn_things(context: &mut TicContext) {
    /// The editor numbers of DOOM II's monsters. In a game with episodes, vanilla stops loading things at the
    /// first of them, and Boom skips them.
    const DOOM2_MONSTERS: [i16; 10] = [64, 65, 66, 67, 68, 69, 71, 84, 88, 89];
    let has_episodes = context.world.content.edition.has_episodes();
    for thing in &context.map.things {
        if has_episodes && DOOM2_MONSTERS.contains(&thing.editor_number) {
            if context.compatibility.stops_at_doom2_monster {
                break;
            }
            continue;
        }
        if !players::register_start(context, thing) && context.world.setup.should_spawn(thing) {
            spawn_map_thing(context, thing);
        }
    }
}

#[doc(alias = "P_SpawnMapThing")]
fn spawn_map_thing(context: &mut TicContext, thing: &MapThing) {
    let Some(kind) =
        context.rules.find_thing_kind(thing.editor_number, context.compatibility.has_boom_thing_types)
    else {
        return;
    };
    let flags = context.rules[kind].flags;
    let is_monster = kind == ThingKind::LostSoul || flags.contains(ThingFlags::COUNT_KILL);
    if context.world.setup.mode.is_deathmatch() && flags.contains(ThingFlags::NOT_DEATHMATCH)
        || context.world.setup.no_monsters && is_monster
    {
        return;
    }
    let index = mobjs::spawn_mobj_from_thing(context, kind, thing);
    let World { mobjs, random, .. } = context.world;
    let mobj = &mut mobjs[index];
    // Randomize the first state's duration, so that monsters do not animate in sync.
    if mobj.tics > 0 {
        mobj.tics = random.roll_die(RandomClass::SpawnTics, mobj.tics);
    }
    count_toward_totals(context, kind);
}

fn count_toward_totals(context: &mut TicContext, kind: ThingKind) {
    let (flags, totals) = (context.rules[kind].flags, &mut context.world.totals);
    totals.kills = totals.kills.wrapping_add(flags.contains(ThingFlags::COUNT_KILL).into());
    totals.items = totals.items.wrapping_add(flags.contains(ThingFlags::COUNT_ITEM).into());
}
