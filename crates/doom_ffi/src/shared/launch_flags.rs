//! Splits a command line into launch flags. [`LaunchFlags`] defines their values.

use alloc::boxed::Box;
use alloc::string::String;
use core::error::Error;

use doom_sim::{AudioSources, Content, LaunchFlags, Options, Start};
use strum::VariantArray;

use super::{EventEncoder, Tag};

/// A launch flag. It is written as its name in any case, after one or more dashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum LaunchFlag {
    /// Starts on a level: `1 3`, `E1M3`, `7` or `MAP07`.
    Warp,
    /// Starts on the first level of an episode, from 1 to 9.
    Episode,
    /// Starts a game at a skill from 1 to 5.
    Skill,
    /// Scales the player's speed, by a percentage that is clamped to 10 to 400. The value is optional.
    Turbo,
    /// Sets the number of players, from 1 to 4.
    Players,
    /// Plays the demo in the named lump.
    PlayDemo,
    /// Selects the executable to emulate. The C library takes this in `doom_content_new` instead.
    GameVersion,
    /// Selects the engine whose rules apply: `vanilla`, 2, 3, 4 or 9 (`boom`).
    CompLevel,
    /// Ignored. wasmdoom uses it to identify the IWAD, which this engine identifies by its lumps.
    Mode,
    /// Starts a deathmatch.
    Deathmatch,
    /// Starts a deathmatch in which items respawn.
    AltDeath,
    /// Starts a cooperative game, even for one player.
    #[strum(serialize = "solo-net")]
    SoloNet,
    /// Ends each deathmatch level after a number of minutes.
    Timer,
    /// Ends each deathmatch level after 20 minutes.
    Avg,
    /// Spawns no monsters.
    NoMonsters,
    /// Makes dead monsters respawn.
    Respawn,
    /// Makes monsters and their missiles faster.
    Fast,
    /// Records a demo.
    Record,
    /// Records a replay. Only the C library supports it.
    #[strum(serialize = "record-replay")]
    RecordReplay,
    /// Records turning with 16 bits instead of 8.
    LongTics,
    /// Disables the screen wipe.
    NoMelt,
    /// Disables sound effects and music.
    NoSound,
    /// Disables sound effects.
    NoSfx,
    /// Disables music.
    NoMusic,
    /// Ignores mouse input.
    NoMouse,
}

impl LaunchFlag {
    /// Returns whether the words after the flag are its value. Any other flag is a switch.
    pub const fn takes_value(self) -> bool {
        use LaunchFlag::*;
        matches!(
            self,
            Warp | Episode | Skill | Turbo | Timer | Players | PlayDemo | GameVersion | CompLevel | Mode
        )
    }
}

/// Groups `words` into flags: each is a name without its dashes, and the words up to the next flag.
fn split_flags<'a>(words: &'a [&'a str]) -> impl Iterator<Item = (&'a str, &'a [&'a str])> {
    // A negative number is a value.
    let is_flag = |word: &str| word.strip_prefix('-').is_some_and(|rest| !rest.starts_with(char::is_numeric));
    let flags = words.chunk_by(move |_, next| !is_flag(next));
    flags.map(|flag| (flag[0].trim_start_matches('-'), &flag[1..]))
}

/// Returns the value of `-gameversion`, which is needed before the content is loaded.
#[cfg(target_family = "wasm")]
pub fn parse_game_version(words: &[&str]) -> Result<Option<doom_sim::GameVersion>, String> {
    let Some((_, values)) = split_flags(words).find(|(name, _)| name.parse() == Ok(LaunchFlag::GameVersion))
    else {
        return Ok(None);
    };
    let value = values.join(" ");
    let format_error =
        |_| alloc::format!("-gameversion takes 1.9, ultimate, final or final2, but got \"{value}\"");
    value.parse().map(Some).map_err(format_error)
}

/// The game and the devices that a command line selects.
pub struct ParsedFlags {
    pub options: Options,
    pub audio_sources: AudioSources,
    pub has_mouse: bool,
}

impl From<Options> for ParsedFlags {
    fn from(options: Options) -> Self {
        Self { options, audio_sources: AudioSources::ALL, has_mouse: true }
    }
}

/// Parses `words` for a game that plays `demo`, if there is one. An unknown flag adds a warning to `encoder`, and
/// an invalid value is an error.
pub fn parse_flags(
    words: &[&str],
    demo: Option<Start>,
    content: &Content,
    encoder: &mut EventEncoder,
) -> Result<ParsedFlags, Box<dyn Error>> {
    let mut flags = LaunchFlags { demo, ..LaunchFlags::default() };
    let ParsedFlags { mut options, mut audio_sources, mut has_mouse } = Options::default().into();
    for (name, values) in split_flags(words) {
        let Ok(flag) = name.parse() else {
            encoder.push_text(Tag::Warning, &format_args!("ignoring the unknown flag -{name}"));
            continue;
        };
        let value = values.join(" ");
        match flag {
            LaunchFlag::Warp => flags.warp = Some(values.iter().copied().map(String::from).collect()),
            LaunchFlag::Episode => flags.episode = Some(LaunchFlags::parse_episode(&value)?),
            LaunchFlag::Skill => flags.skill = Some(LaunchFlags::parse_skill(&value)?),
            LaunchFlag::Turbo => {
                let value = if value.is_empty() { LaunchFlags::DEFAULT_TURBO } else { &value };
                flags.turbo = Some(LaunchFlags::parse_turbo(value)?);
            }
            LaunchFlag::Players => options.players = LaunchFlags::parse_players(&value)?,
            LaunchFlag::PlayDemo if value.is_empty() => {
                return Err("-playdemo takes the name of a lump, but got \"\"".into());
            }
            LaunchFlag::PlayDemo => _ = flags.demo.get_or_insert(Start::DemoLump(value)),
            LaunchFlag::CompLevel => flags.compatibility = LaunchFlags::parse_compatibility(&value)?,
            LaunchFlag::Deathmatch => flags.deathmatch = true,
            LaunchFlag::AltDeath => flags.alt_death = true,
            LaunchFlag::SoloNet => flags.solo_net = true,
            LaunchFlag::Timer => flags.timer_minutes = Some(LaunchFlags::parse_timer(&value)?),
            LaunchFlag::Avg => flags.timer_minutes = Some(LaunchFlags::AVG_TIMER_MINUTES),
            LaunchFlag::NoMonsters => flags.no_monsters = true,
            LaunchFlag::Respawn => flags.respawn = true,
            LaunchFlag::Fast => flags.fast = true,
            LaunchFlag::Record => options.record = true,
            LaunchFlag::RecordReplay if cfg!(target_family = "wasm") => {
                encoder.push_text(Tag::Warning, &"ignoring -record-replay, which needs the C library");
            }
            LaunchFlag::RecordReplay => options.record_replay = true,
            LaunchFlag::LongTics => flags.long_tics = true,
            LaunchFlag::NoMelt => options.melt = false,
            LaunchFlag::NoSound => audio_sources = AudioSources::NONE,
            LaunchFlag::NoSfx => audio_sources.effects = false,
            LaunchFlag::NoMusic => audio_sources.music = false,
            LaunchFlag::NoMouse => has_mouse = false,
            LaunchFlag::GameVersion if !cfg!(target_family = "wasm") => {
                encoder
                    .push_text(Tag::Warning, &"ignoring -gameversion: pass `version` to doom_content_new()");
            }
            LaunchFlag::GameVersion | LaunchFlag::Mode => {}
        }
    }
    let Options { players, record, record_replay, melt, .. } = options;
    let options = Options { players, record, record_replay, melt, ..flags.build_options(content.edition())? };
    Ok(ParsedFlags { options, audio_sources, has_mouse })
}
