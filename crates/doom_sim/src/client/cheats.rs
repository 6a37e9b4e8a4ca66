//! Recognizes the cheat codes that are typed during play.

use alloc::format;

use strum::{EnumCount, VariantArray};

use super::Client;
use crate::Key;
use crate::command::{CheatCommand, HostCommand};
use crate::content::Content;
use crate::event::{self, CheatEntered};
use crate::inventory::Power;
use crate::rules::{Cheat, Music, StringId};
use crate::setup::Skill;
use crate::simulation::Simulation;
use crate::wad::{LevelId, LumpName};
use crate::world::World;

/// The two characters that follow `idmus` and `idclev`.
type Digits = [u8; 2];

/// Matches the typed keys against each cheat code.
#[derive(Clone, Debug, Default)]
pub struct CheatParser {
    /// For each cheat, the number of its characters that have matched.
    match_lengths: [u8; Cheat::COUNT],
    /// The last two keys.
    digits: Digits,
}

impl CheatParser {
    /// Matches `key` against the next of `letters`, and returns whether that completes `cheat`.
    #[doc(alias = "cht_CheckCheat")]
    fn advance_match(&mut self, cheat: Cheat, letters: &[u8], key: Key) -> bool {
        let length =
            letters.len() + if matches!(cheat, Cheat::Music | Cheat::Warp) { size_of::<Digits>() } else { 0 };
        let typed = &mut self.match_lengths[cheat as usize];
        *typed = match letters.get(usize::from(*typed)) {
            Some(&letter) if letter != key.0 => 0,
            _ => typed.wrapping_add(1),
        };
        let complete = !letters.is_empty() && usize::from(*typed) >= length;
        if complete {
            *typed = 0;
        }
        complete
    }
}

impl Client {
    /// Applies any cheat that `key` completes.
    #[doc(alias = "ST_Responder")]
    pub(super) fn parse_cheat_key(&mut self, key: Key, simulation: &Simulation) {
        self.cheat_parser.digits = [self.cheat_parser.digits[1], key.0];
        let Some(world) = simulation.level_world() else { return };
        for &cheat in Cheat::VARIANTS {
            if self.is_cheat_allowed(cheat, simulation, world)
                && self.cheat_parser.advance_match(
                    cheat,
                    simulation.rules().get_cheat_code(cheat).as_bytes(),
                    key,
                )
            {
                self.apply_cheat(cheat, simulation, world);
            }
        }
    }

    fn is_cheat_allowed(&self, cheat: Cheat, simulation: &Simulation, World { setup, .. }: &World) -> bool {
        let has_episodes = simulation.content.edition.has_episodes();
        match cheat {
            Cheat::RevealMap => {
                self.huds[self.get_console_player(simulation)].automap.is_open && !setup.mode.is_deathmatch()
            }
            _ if setup.mode.is_multiplayer() || simulation.is_demo() => false,
            Cheat::Warp => true,
            _ if setup.skill == Skill::Nightmare => false,
            Cheat::NoClipDoom => has_episodes,
            Cheat::NoClipDoom2 => !has_episodes,
            _ => true,
        }
    }

    /// Sends the host command of a cheat that changes the simulation, and applies any other to the client.
    fn apply_cheat(&mut self, cheat: Cheat, simulation: &Simulation, world: &World) {
        if let Some(command) = get_cheat_command(cheat) {
            self.host_commands.push(HostCommand::Cheat(command));
        }
        let console_player = self.get_console_player(simulation);
        let (hud, digits) = (&mut self.huds[console_player], self.cheat_parser.digits);
        let (cheat, parameter, text) = match cheat {
            Cheat::BeholdMenu => (event::Cheat::PowerMenu, 0, Some(StringId::BeholdMenu)),
            Cheat::RevealMap => (event::Cheat::RevealMap, hud.automap.cycle_reveal_mode() as i32, None),
            Cheat::Position => {
                let mobj = world.get_player_mobj(console_player);
                let (angle, x, y) = (mobj.angle.0, mobj.position.x.0, mobj.position.y.0);
                hud.messages.post_message(&format!("ang={angle:#x};x,y=({x:#x},{y:#x})"));
                (event::Cheat::Position, 0, None)
            }
            Cheat::Music => {
                let (level, number) = parse_level_digits(digits, simulation).unzip();
                let music = level
                    .and_then(|level| find_level_music(level, &simulation.content))
                    .filter(|&music| simulation.content.find_lump(music).is_some());
                music.into_iter().for_each(|music| self.audio.play_music(music, true, &mut self.events));
                let text = music.map_or(StringId::NoSuchMusic, |_| StringId::MusicChanged);
                (event::Cheat::Music, number.unwrap_or(0), Some(text))
            }
            Cheat::Warp => {
                let target = parse_level_digits(digits, simulation);
                let Some((level, number)) = target.filter(|&(level, _)| simulation.content.has_level(level))
                else {
                    return;
                };
                self.host_commands.push(HostCommand::StartGame { level, skill: world.setup.skill });
                (event::Cheat::Warp, number, Some(StringId::ChangingLevel))
            }
            // The simulation reports the others.
            _ => return,
        };
        text.into_iter().for_each(|text| hud.messages.post_message(simulation.get_text(text)));
        self.report_event(CheatEntered { cheat, parameter });
    }
}

fn get_cheat_command(cheat: Cheat) -> Option<CheatCommand> {
    Some(match cheat {
        Cheat::God => CheatCommand::ToggleGodMode,
        Cheat::Ammo => CheatCommand::GiveAmmo,
        Cheat::AmmoAndKeys => CheatCommand::GiveAmmoAndKeys,
        Cheat::NoClipDoom | Cheat::NoClipDoom2 => CheatCommand::ToggleNoClip,
        Cheat::Invulnerability => CheatCommand::TogglePower(Power::Invulnerability),
        Cheat::Berserk => CheatCommand::TogglePower(Power::Berserk),
        Cheat::Invisibility => CheatCommand::TogglePower(Power::Invisibility),
        Cheat::RadiationSuit => CheatCommand::TogglePower(Power::RadiationSuit),
        Cheat::ComputerMap => CheatCommand::TogglePower(Power::ComputerMap),
        Cheat::LightVisor => CheatCommand::TogglePower(Power::LightAmplification),
        Cheat::Chainsaw => CheatCommand::GiveChainsaw,
        Cheat::RevealMap => CheatCommand::RevealMap,
        Cheat::BeholdMenu | Cheat::Position | Cheat::Music | Cheat::Warp => return None,
    })
}

/// Returns the level that `digits` select and their decimal value, or `None` if they are not digits.
fn parse_level_digits(digits: Digits, simulation: &Simulation) -> Option<(LevelId, i32)> {
    let [tens @ 0..=9, ones @ 0..=9] = digits.map(|digit| digit.wrapping_sub(b'0')) else { return None };
    let number = tens * 10 + ones;
    let level = if simulation.content.edition.has_episodes() {
        LevelId::new(if simulation.content.is_chex_quest { 1 } else { tens.max(1) }, ones)
    } else {
        LevelId::new(0, number)
    };
    Some((level, number.into()))
}

/// Returns the song that `idmus` selects for `level`. Numbers past the last level select the songs that have no
/// level.
fn find_level_music(level: LevelId, content: &Content) -> Option<LumpName> {
    if content.has_level(level) {
        return Some(content.map_info(level).music);
    }
    let (first, last, number) = match level.episode {
        0 => (Music::Map01, Music::Doom2Intermission, level.map),
        episode => (Music::E1M1, Music::TitleOpl, (episode - 1) * 9 + level.map),
    };
    let index = (first as u8..=last as u8).nth(usize::from(number).checked_sub(1)?)?;
    Some(content.get_music_lump(Music::from_repr(index)?))
}
