//! The state of one level, and the mechanisms that advance it.
//!
//! [`World`] is the mutable data. A mechanism is a module function, such as `combat::damage_mobj`, that takes
//! a [`TicContext`](context::TicContext): the world together with the map, the rules and the tic's output.
//!
//! The modules form layers. Each imports only modules that are listed before it, and calls a later one only
//! through [`upcall`].
//!
//! 1. Data: `move_direction`, `mobj`, `damage_source`, `player`, `sector`, `opening`, `globals`,
//!    `loop_guard`, `context`.
//! 2. Services: `touching`, `friction`, `schedule`, `sound`, `mobjs`.
//! 3. Mechanisms: `movement`, `combat`, `specials`, `weapons`, `monsters`, `players`, `respawn`,
//!    `mobj_thinker`.
//! 4. Operations on a whole world: `scratch`, `setup`, `edit`, `cheat`, `query`, `snapshot`,
//!    `checksum`, `state`.

mod cheat;
mod checksum;
mod combat;
mod context;
mod damage_source;
mod edit;
mod friction;
mod globals;
mod loop_guard;
mod mobj;
mod mobj_thinker;
mod mobjs;
mod monsters;
mod move_direction;
mod movement;
mod opening;
mod player;
mod players;
mod query;
mod respawn;
mod schedule;
mod scratch;
mod sector;
mod setup;
mod snapshot;
mod sound;
mod specials;
pub mod state;
mod touching;
mod weapons;

/// The only calls from a lower layer to a higher one.
///
/// The mechanisms are mutually recursive: a move causes damage, damage changes a state, a state runs an
/// action, and the action moves. These re-exports close that loop with static calls.
mod upcall {
    /// Called by `movement`, when a move hits something.
    pub(super) use super::combat::{damage_mobj, explode_missile};
    /// Called by `schedule`, for a mobj that is due.
    pub(super) use super::mobj_thinker::run_mobj_thinker;
    /// Called by `mobjs`, when a mobj enters a state that has an action.
    pub(super) use super::monsters::run_mobj_action;
    /// Called by `movement`, when a player touches an item.
    pub(super) use super::players::touch_item;
    /// Called by `movement`, after a silent teleport.
    pub(super) use super::players::update_view_z;
    /// Called by `movement` and `combat` for the specials that they meet, and by `schedule`.
    pub(super) use super::specials::{
        cross_special_linedef, is_exit_sector, run_sector_thinker, shoot_special_linedef,
    };
    /// Called by `combat`, when a player dies.
    pub(super) use super::weapons::start_lowering_weapon;
}

use alloc::sync::Arc;

pub use self::edit::EditError;
pub use self::mobj::{Mobj, MobjIndex};
pub use self::player::{Player, Psprite};
pub use self::schedule::ThinkerIndexHint;
pub use self::sector::Sector;
pub use self::setup::Carryover;
pub use self::snapshot::{LinedefSnapshot, ObjectSnapshot, PlayerSnapshot, SectorSnapshot};
use crate::content::Content;
use crate::event::Totals;
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::map::{LinedefId, Map, SectorId};
use crate::math::{GameRandom, IndexVec, Tics};
use crate::output::TicOutput;
use crate::rules::Rules;
use crate::rules::special::Exit;
use crate::setup::GameSetup;

/// The mutable state of the level in play.
#[derive(Clone)]
pub struct World {
    pub content: Arc<Content>,
    pub map: Arc<Map>,
    pub setup: GameSetup,
    /// The level time: the number of tics that have run on this level.
    pub time: Tics,
    pub random: GameRandom,
    pub players: [Player; MAX_PLAYERS],
    pub sectors: IndexVec<SectorId, Sector>,
    pub totals: Totals,
    /// The exit that was triggered, or `None` while the level continues.
    pub exit: Option<Exit>,
    /// Whether the optimizations that skip work are in use. They never change a result.
    pub uses_caches: bool,
    /// The [`Shot::number`](mobj::Shot::number) of the most recent shot by any player.
    last_shot: u32,
    mobjs: mobjs::MobjArena,
    schedule: schedule::Schedule,
    specials: specials::Specials,
    touching: touching::TouchingLists,
    frictions: friction::StoredFrictions,
    spawns: players::SpawnState,
    brain: monsters::BossBrain,
    globals: globals::VanillaGlobals,
    scratch: scratch::Scratch,
}

impl World {
    /// Returns the rules for this level, with the fast monster changes if the setup enables them.
    pub fn rules(&self) -> &Rules {
        self.content.rules(self.setup.is_fast())
    }

    /// Returns the mobj of `player`, or the blank mobj if the player is not in the game.
    #[inline]
    pub fn get_player_mobj(&self, player: PlayerId) -> &Mobj {
        &self.mobjs[self.players[player].mobj]
    }

    /// Returns the player whose current mobj is the one at `index`. A voodoo doll has none.
    #[inline]
    fn get_real_player(&self, index: MobjIndex) -> Option<PlayerId> {
        self.mobjs[index].player.filter(|&player| self.players[player].mobj == index)
    }

    /// Returns the special of `linedef`, or 0 if it is single-use and has been triggered.
    #[inline]
    pub fn get_linedef_special(&self, linedef: LinedefId) -> i16 {
        self.specials.linedef_specials[linedef]
    }

    /// Returns the heap memory of a clone in bytes, counting only the lists whose size depends on the map.
    pub fn heap_size(&self) -> usize {
        let Self { sectors, mobjs, schedule, specials, touching, .. } = self;
        size_of_val(&**sectors)
            + mobjs.heap_size()
            + schedule.heap_size()
            + specials.heap_size()
            + touching.heap_size()
    }

    /// Turns the overflow flags of the setup off, and repairs what the overflows have broken.
    pub fn disable_overflows(&mut self) {
        let ordinary = self.setup.compatibility.with_overflows(false);
        let previous = core::mem::replace(&mut self.setup.compatibility, ordinary);
        if previous.emulates_intercepts_overflow {
            self.reset_player_starts();
        }
        if self.globals.grid != self.map.blockmap.grid {
            self.reset_blockmap();
        }
        if previous.emulates_ceiling_limit {
            self.specials.track_all_ceilings();
        }
    }

    /// Runs one tic, using each player's [`Player::ticcmd`].
    ///
    /// `game_tic` counts the tics since the simulation started. Revenant missiles turn when it is a multiple
    /// of 4, or in Boom when the tics since the level was loaded are.
    #[doc(alias = "P_Ticker")]
    pub fn run_tic(&mut self, game_tic: u64, output: &mut TicOutput) {
        self.scratch.game_tic =
            self.random.streams.as_ref().map_or(game_tic, |streams| streams.logic_tic.into());
        self.with_context(output, |context| {
            for player in PlayerId::ALL {
                if context.world.players[player].in_game {
                    players::run_player_tic(context, player);
                }
            }
            schedule::run_thinkers(context);
            specials::release_buttons(context);
            respawn::respawn_item(context);
            context.world.time = context.world.time.wrapping_add(1);
        });
        if self.compact_thinkers() {
            self.free_unreferenced_mobjs();
        }
    }
}
