//! Decodes a save of format 1, and migrates it to the sections of format 2.

mod types;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::record::Record;
use super::sections::{LinedefSection, ProgressionSection, SaveSections, SetupSection, ThinkerSection};
use super::{LoadedGame, SaveError, records, vanilla_movers};
use crate::compatibility::{Compatibility, CompatibilityLevel};
use crate::content::Content;
use crate::rules::Music;
use crate::wad::{LevelId, LumpName};

pub fn read_name(body: &[u8]) -> Result<String, SaveError> {
    postcard::from_bytes(body).or(Err(SaveError::Damaged))
}

pub fn load_game(body: &[u8], content: &Arc<Content>) -> Result<LoadedGame, SaveError> {
    let mut game = migrate_save(body, content)?.restore_game(content)?;
    // The saved grid and cell indices are those of a builder that left a margin of 8 units.
    if game.world.map.blockmap.is_built {
        game.world.reset_blockmap();
    }
    Ok(game)
}

/// Format 1 has no game version and no level hash. The game continues at the version of `content`.
fn migrate_save(body: &[u8], content: &Content) -> Result<SaveSections, SaveError> {
    let types::Body { name, progression, world, client_random, song, huds, wipe } =
        postcard::from_bytes(body).or(Err(SaveError::Damaged))?;
    let types::Setup { level, skill, mode, fast, respawn, no_monsters, console_player, is_demo } =
        world.setup;
    let vanilla = Compatibility::new(CompatibilityLevel::Vanilla(content.version()));
    let compatibility = records::Compatibility {
        emulates_intercepts_overflow: is_demo,
        // Format 1 had these two in every game. Loading turns them off unless a demo is in playback.
        emulates_ceiling_limit: true,
        emulates_coordinate_overflow: true,
        ..Record::from_value(&vanilla, content)
    };
    // Format 1 has no ceiling flats, so they come from the map.
    let map =
        content.load_map(LevelId::new(level.episode, level.map), &vanilla).or(Err(SaveError::Damaged))?;
    if map.sectors.len() != world.sectors.len() {
        return Err(SaveError::Damaged);
    }
    let players = world.players.each_ref().map(|player| player.in_game);
    let setup = records::GameSetup {
        level,
        skill,
        mode,
        players,
        fast,
        respawn,
        no_monsters,
        starting_inventory: None,
        random_seed: 0,
        respawn_in_place: false,
        time_limit: None,
        compatibility,
    };
    let (progression, intermission_animations) =
        migrate_progression(progression, console_player, setup.level.episode);
    let flats = FlatNames::new(content);
    Ok(SaveSections {
        name,
        setup: SetupSection { setup, level_hash: None },
        progression: ProgressionSection {
            progression,
            level_time: world.time,
            totals: world.totals,
            exit: world.exit,
            random: world.random,
            last_shot: world.last_shot,
            spawns: world.spawns,
            brain: world.brain,
            globals: world.globals,
        },
        random_streams: None,
        last_enemies: Vec::new(),
        players: world.players.map(records::Player::from),
        thinkers: ThinkerSection {
            last_mobj_id: world.last_mobj_id,
            thinkers: world.thinkers.into_iter().map(|thinker| migrate_thinker(thinker, &flats)).collect(),
            removed: world.removed,
            cell_order: world.cell_order,
            frictions: Vec::new(),
        },
        sectors: (world.sectors.into_iter().zip(map.sectors.iter()))
            .map(|(sector, initial)| {
                migrate_sector(sector, &flats, Record::from_value(&initial.ceiling_flat, content))
            })
            .collect(),
        linedefs: LinedefSection {
            specials: world.spent_linedefs.into_iter().map(|linedef| (linedef, 0)).collect(),
            buttons: world.buttons,
        },
        sidedefs: world.switched_sidedefs,
        client: Some(records::ClientState {
            huds,
            wipe,
            random: client_random,
            song: song.and_then(|song| migrate_song(song, content)),
            intermission_animations,
        }),
    })
}

fn migrate_song(old: types::Song, content: &Content) -> Option<records::Song> {
    let types::Song { music_index, is_looping, is_paused, tics } = old;
    let music = content.get_music_lump(Music::from_repr(music_index)?);
    Some(records::Song { music, is_looping, is_paused, tics })
}

/// Also returns an intermission's animations, which now belong to the client.
fn migrate_progression(
    old: types::Progression,
    recorded_player: u8,
    episode: u8,
) -> (records::Progression, Option<records::IntermissionAnimations>) {
    let (game_state, animations) = migrate_game_state(old.game_state);
    let progression = records::Progression {
        game_state,
        tic: old.tic,
        is_paused: old.is_paused,
        has_cheated: old.has_cheated,
        has_edited: old.has_edited,
        action: old.action.and_then(|action| match action {
            types::GameAction::NewGame { .. } => None,
            types::GameAction::NextLevel => Some(records::GameAction::NextLevel),
            types::GameAction::Title(step) => Some(records::GameAction::Title(step)),
        }),
        playback: old.playback.map(|types::DemoPlayback { bytes, format, players, offset, progress }| {
            records::DemoPlayback { bytes, format, players, recorded_player, offset, progress }
        }),
        title_step: old.title_step,
        next_level: records::LevelId { episode, map: old.next_map },
        is_speeding: old.is_speeding,
        has_demo_saved: old.has_demo_saved,
        intermission_carryover: old.intermission_carryover,
    };
    (progression, animations)
}

fn migrate_game_state(
    old: types::GameState,
) -> (records::GameState, Option<records::IntermissionAnimations>) {
    match old {
        types::GameState::Title { page, tics_left } => (records::GameState::Title { page, tics_left }, None),
        types::GameState::Level => (records::GameState::Level, None),
        types::GameState::Fault(reason) => (records::GameState::Fault(reason), None),
        types::GameState::Intermission(old) => {
            let types::Intermission {
                finished_level,
                next_level,
                phase,
                scoreboard,
                animations,
                is_pointer_visible,
                elapsed_tics,
            } = old;
            let intermission = records::Intermission {
                finished_level,
                next_level,
                phase,
                scoreboard,
                is_pointer_visible,
                elapsed_tics,
            };
            (records::GameState::Intermission(Box::new(intermission)), Some(animations))
        }
        types::GameState::Finale { finished_level, scene, elapsed_tics } => {
            let scene = match scene {
                types::FinaleScene::Story { .. } => records::FinaleScene::Story,
                types::FinaleScene::EndPicture => records::FinaleScene::EndPicture,
                types::FinaleScene::Bunny => records::FinaleScene::Bunny,
                types::FinaleScene::Cast(cast) => records::FinaleScene::Cast(cast),
            };
            (
                records::GameState::Finale(records::Finale {
                    finished_level,
                    scene,
                    elapsed_tics,
                    is_accelerated: false,
                }),
                None,
            )
        }
    }
}

fn migrate_thinker(old: types::Thinker, flats: &FlatNames) -> records::Thinker {
    match old {
        types::Thinker::Mobj(mobj) => records::Thinker::Mobj(mobj),
        types::Thinker::Sector { sector, kind, delay, claims_sector } => {
            let kind = match kind {
                types::SectorThinkerKind::Door(door) => door.into(),
                types::SectorThinkerKind::Platform(platform) => platform.into(),
                types::SectorThinkerKind::Floor(floor) => {
                    records::SectorThinkerKind::Floor(migrate_floor(floor, flats))
                }
                types::SectorThinkerKind::Ceiling(ceiling) => ceiling.into(),
                types::SectorThinkerKind::Light(light) => records::SectorThinkerKind::Light(light),
            };
            records::Thinker::Sector {
                thinker: records::SectorThinker { sector, kind },
                delay,
                occupies_planes: [claims_sector; 2],
            }
        }
    }
}

fn migrate_floor(old: types::Floor, flats: &FlatNames) -> records::Floor {
    let types::Floor { direction, speed, destination, crush_mode, new_flat_index, new_special } = old;
    let change =
        vanilla_movers::convert_floor_change(new_flat_index.map(|index| flats.get_name(index)), new_special);
    records::Floor { direction, speed, destination, crush_mode, change }
}

fn migrate_sector(old: types::Sector, flats: &FlatNames, ceiling_flat: LumpName) -> records::Sector {
    let types::Sector { floor, ceiling, floor_flat_index, light, special, sound_target, mobjs } = old;
    let floor_flat = flats.get_name(floor_flat_index);
    let (flags, stair_lock, touching_mobjs) = (0, None, Vec::new());
    records::Sector {
        floor,
        ceiling,
        floor_flat,
        ceiling_flat,
        light,
        special,
        flags,
        stair_lock,
        sound_target,
        mobjs,
        touching_mobjs,
    }
}

/// The names of the flats by the indices that format 1 stored.
struct FlatNames(Vec<LumpName>);

impl FlatNames {
    fn new(content: &Content) -> Self {
        let (mut names, sky) = (content.wad.list_format_1_flats(), LumpName::new("F_SKY1"));
        if !names.contains(&sky) {
            names.push(sky);
        }
        Self(names)
    }

    /// Any higher index was the checkerboard, which an empty name also resolves to.
    fn get_name(&self, index: u32) -> LumpName {
        self.0.get(index as usize).copied().unwrap_or_default()
    }
}
