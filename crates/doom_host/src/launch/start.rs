//! The command-line options that select the starting level, the game rules or a demo.

use std::path::{Path, PathBuf};

use doom_sim::{CompatibilityChoice, Content, LaunchFlags, Options, Skill, Start};

use crate::disk::{DEMO_EXTENSION, REPLAY_EXTENSION};
use crate::{DemoSpeed, Error, MapNameScheme, WadSearchPath, read_file};

/// Maximum demo size in bytes. It exceeds a week of play by four players.
const MAX_DEMO_SIZE: usize = 512 << 20;
const MAX_LUMP_NAME_LENGTH: usize = 8;

/// The starting level and the game rules, or a demo to play. By default the game starts at the title screen.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
#[command(group = clap::ArgGroup::new("demo").conflicts_with_all(["warp", "episode"]))]
pub struct StartOptions {
    /// Start on a level: `1 3` or E1M3 in DOOM, `7` or MAP07 in DOOM II
    #[arg(long, value_name = "LEVEL", num_args = 1..=2, action = clap::ArgAction::Set, help_heading = "Game")]
    pub warp: Vec<String>,
    /// Start on an episode's first level
    #[arg(long, value_name = "N", conflicts_with = "warp", value_parser = LaunchFlags::parse_episode)]
    #[arg(help_heading = "Game")]
    pub episode: Option<u8>,
    /// Start a game at a skill from 1 (too young to die) to 5 (nightmare)
    #[arg(long, value_name = "1..5", value_parser = LaunchFlags::parse_skill, help_heading = "Game")]
    pub skill: Option<Skill>,
    /// Make monsters and their missiles fast
    #[arg(long, help_heading = "Game")]
    pub fast: bool,
    /// Respawn dead monsters
    #[arg(long, help_heading = "Game")]
    pub respawn: bool,
    /// Spawn no monsters
    #[arg(long, alias = "no-monsters", help_heading = "Game")]
    pub nomonsters: bool,
    /// Scale the player's speed, from 10 to 400 (200 if no number is given)
    #[arg(long, value_name = "PERCENT", num_args = 0..=1, default_missing_value = LaunchFlags::DEFAULT_TURBO)]
    #[arg(value_parser = LaunchFlags::parse_turbo, allow_negative_numbers = true, help_heading = "Game")]
    pub turbo: Option<u16>,
    /// Play alone by cooperative rules
    #[arg(long, help_heading = "Game")]
    pub solo_net: bool,
    /// Play by deathmatch rules
    #[arg(long, help_heading = "Game")]
    pub deathmatch: bool,
    /// Play by deathmatch rules in which items respawn
    #[arg(long, help_heading = "Game")]
    pub altdeath: bool,
    /// End each deathmatch level after this many minutes
    #[arg(long, value_name = "MINUTES", value_parser = LaunchFlags::parse_timer, help_heading = "Game")]
    pub timer: Option<u16>,
    /// The same as `--timer 20`
    #[arg(long, help_heading = "Game")]
    pub avg: bool,
    /// Follow the rules of vanilla, 2 (1.9), 3 (ultimate), 4 (final) or 9 (boom), instead of those that the files need
    #[arg(long, value_name = "LEVEL", value_parser = LaunchFlags::parse_compatibility)]
    #[arg(allow_negative_numbers = true, help_heading = "Game")]
    pub complevel: Option<CompatibilityChoice>,
    /// Record turning at full precision, as version 1.91 does
    #[arg(long, help_heading = "Demos")]
    pub longtics: bool,
    /// Play a demo: a .lmp file, a .replay file, or a lump such as DEMO1
    #[arg(long, visible_alias = "demo", value_name = "DEMO", group = "demo", help_heading = "Demos")]
    pub playdemo: Option<PathBuf>,
    /// Play a demo as fast as possible, drawing every tic, then print the rate and quit
    #[arg(long, value_name = "DEMO", group = "demo", help_heading = "Demos")]
    pub timedemo: Option<PathBuf>,
    /// Like --timedemo, but skip frames
    #[arg(long, value_name = "DEMO", group = "demo", help_heading = "Demos")]
    pub fastdemo: Option<PathBuf>,
}

impl StartOptions {
    /// Converts these options to the engine's [`Options`], with the default settings.
    ///
    /// # Errors
    ///
    /// Fails if `warp` is not a level name, or if the demo cannot be found or read.
    pub fn build_options(&self, content: &Content) -> Result<Options, Error> {
        let flags = LaunchFlags {
            warp: (!self.warp.is_empty()).then(|| self.warp.clone()),
            episode: self.episode,
            skill: self.skill,
            fast: self.fast,
            respawn: self.respawn,
            no_monsters: self.nomonsters,
            turbo: self.turbo,
            solo_net: self.solo_net,
            deathmatch: self.deathmatch,
            alt_death: self.altdeath,
            timer_minutes: if self.avg { Some(LaunchFlags::AVG_TIMER_MINUTES) } else { self.timer },
            compatibility: self.complevel.unwrap_or_default(),
            long_tics: self.longtics,
            demo: self.get_demo_name().map(|name| read_demo(name, content)).transpose()?,
        };
        flags.build_options(content.edition()).map_err(Error::Flag)
    }

    /// Returns the value of `playdemo`, `timedemo` or `fastdemo`.
    pub fn get_demo_name(&self) -> Option<&Path> {
        [&self.playdemo, &self.timedemo, &self.fastdemo].into_iter().find_map(Option::as_deref)
    }

    /// Returns how fast to play the demo, or `None` if the game runs in real time.
    pub fn get_demo_speed(&self) -> Option<DemoSpeed> {
        match (&self.timedemo, &self.fastdemo) {
            (Some(_), _) => Some(DemoSpeed::DrawEveryTic),
            (_, Some(_)) => Some(DemoSpeed::SkipFrames),
            _ => None,
        }
    }

    /// Infers the map naming scheme from the form of `warp` or the presence of `episode`.
    pub(super) fn infer_map_naming_scheme(&self) -> Option<MapNameScheme> {
        match &self.warp[..] {
            [] => self.episode.map(|_| MapNameScheme::Episodes),
            [name] => MapNameScheme::from_lump_name(name.to_ascii_uppercase().as_bytes())
                .or(Some(MapNameScheme::Numbers)),
            _ => Some(MapNameScheme::Episodes),
        }
    }
}

/// Resolves `name` to a demo or replay file, with or without its extension, or else to a lump of `content`.
fn read_demo(name: &Path, content: &Content) -> Result<Start, Error> {
    match (WadSearchPath(Vec::new()).locate_file(name, &[DEMO_EXTENSION, REPLAY_EXTENSION]), name.to_str()) {
        (Ok(path), _) => Ok(Start::Demo(read_file(&path, MAX_DEMO_SIZE)?.into())),
        (_, Some(lump)) if lump.len() <= MAX_LUMP_NAME_LENGTH && content.find_lump(lump).is_some() => {
            Ok(Start::DemoLump(lump.into()))
        }
        _ => Err(Error::reject_file(&name.to_string_lossy(), "there is no demo file or lump of this name")),
    }
}
