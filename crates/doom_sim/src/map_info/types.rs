//! The description of a level, and of an item of the episode menu.

use alloc::string::String;
use alloc::vec::Vec;

use crate::rules::ThingKind;
use crate::rules::special::Exit;
use crate::wad::{LevelId, LumpName};

/// A level's name, sky, music, par time and exits: the game's built-in values, overridden by `UMAPINFO` lumps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapInfo {
    /// The name that the automap shows, with its label, as in `E1M1: Hangar`.
    pub name: Option<String>,
    /// The level's author.
    pub author: Option<String>,
    /// The name of the sky's texture.
    pub sky: LumpName,
    /// The name of the music's lump.
    pub music: LumpName,
    /// What follows the normal exit.
    pub normal_exit: LevelExit,
    /// What follows the secret exit.
    pub secret_exit: LevelExit,
    /// The patch that shows the name in the intermission.
    pub(crate) name_picture: Option<LumpName>,
    /// The name without its label, which the intermission writes if the patch is absent.
    pub(crate) title: Option<String>,
    /// The par time that the intermission counts up to, even if it is hidden.
    pub(crate) par_seconds: i32,
    /// Replaces `par_seconds` under Boom's intermission rules.
    pub(crate) boom_par_seconds: i32,
    pub(crate) shows_par: bool,
    /// The intermission's background on leaving the level.
    pub(crate) exit_picture: Option<LumpName>,
    /// The background of the level's "Entering" screen.
    pub(crate) enter_picture: Option<LumpName>,
    /// Whether the "Entering" screen names the level.
    pub(crate) is_announced: bool,
    /// Whether the exits lead straight to the story, at every compatibility level.
    pub(crate) skips_intermission: bool,
    /// Whether the intermission ends with the scores, without the episode's map.
    pub(crate) skips_next_location: bool,
    /// Whether completing the level marks the episode's secret level as visited.
    pub(crate) is_secret: bool,
    /// Whether every sound effect is audible at any distance.
    pub(crate) has_unlimited_sound_range: bool,
    /// Whether a teleporting monster kills what is at its destination, so that the boss brain's cubes always
    /// spawn a monster.
    pub(crate) allows_monster_telefrag: bool,
    pub(crate) boss_actions: Vec<BossAction>,
    /// Replaces `boss_actions` in the executables before The Ultimate DOOM.
    pub(crate) early_boss_actions: Vec<BossAction>,
    /// Whether a `UMAPINFO` entry describes the level, which changes the timing of its intermission and story.
    pub(crate) has_entry: bool,
}

impl MapInfo {
    /// The description of a level that is not in the files.
    pub(crate) const MISSING: &Self = &Self {
        name: None,
        author: None,
        sky: LumpName::new(""),
        music: LumpName::new(""),
        normal_exit: LevelExit::NONE,
        secret_exit: LevelExit::NONE,
        name_picture: None,
        title: None,
        par_seconds: 0,
        boom_par_seconds: 0,
        shows_par: false,
        exit_picture: None,
        enter_picture: None,
        is_announced: false,
        skips_intermission: false,
        skips_next_location: false,
        is_secret: false,
        has_unlimited_sound_range: false,
        allows_monster_telefrag: false,
        boss_actions: Vec::new(),
        early_boss_actions: Vec::new(),
        has_entry: false,
    };

    /// The par time in seconds, if the intermission shows one.
    pub fn par_time(&self) -> Option<i32> {
        Some(self.par_seconds).filter(|&seconds| seconds > 0 && self.shows_par)
    }

    pub(crate) fn get_exit(&self, exit: Exit) -> &LevelExit {
        match exit {
            Exit::Normal => &self.normal_exit,
            Exit::Secret => &self.secret_exit,
        }
    }

    /// Sets the par time at every compatibility level.
    pub(super) fn set_par_seconds(&mut self, seconds: i32) {
        (self.par_seconds, self.boom_par_seconds, self.shows_par) = (seconds, seconds, seconds > 0);
    }
}

/// What follows the intermission after one of a level's exits: a story, and then an ending or the next level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelExit {
    /// The level that follows, unless there is an `ending`. If it is `None`, the exit leads where the previous exit
    /// of the game did, as the original's unexpected secret exits do.
    pub next_level: Option<LevelId>,
    /// The text screen.
    pub story: Option<Story>,
    /// The game's last screen. An exit with an ending always has a story.
    pub ending: Option<Ending>,
    /// Whether the story starts on the tic after the intermission ends, as that of an entry with an ending and no
    /// text does.
    pub(crate) delays_story: bool,
}

impl LevelExit {
    pub(super) const NONE: Self = Self { next_level: None, story: None, ending: None, delays_story: false };
}

/// A screen on which a text is typed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Story {
    /// The text, with `\n` between its lines.
    pub text: String,
    /// The name of the background: a flat, or else a full-screen patch.
    pub backdrop: LumpName,
    /// The name of the music's lump.
    pub music: LumpName,
}

/// The last screen of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The full-screen patch with this name.
    Picture(LumpName),
    /// The scrolling picture that ends DOOM's third episode.
    Bunny,
    /// The cast call that ends DOOM II.
    Cast,
}

/// An item of the episode menu.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Episode {
    /// The level on which the episode starts.
    pub first_level: LevelId,
    /// The name, which the menu writes if `picture` is absent.
    pub name: String,
    /// The name of the patch that the menu shows.
    pub picture: LumpName,
    /// The lowercase ASCII key that selects the item.
    pub(crate) hotkey: Option<u8>,
}

/// The linedef special that runs when the last monster of a kind dies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BossAction {
    pub boss: Boss,
    pub special: i16,
    pub tag: i16,
}

/// The kinds of monster that trigger a [`BossAction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boss {
    Kind(ThingKind),
    Any,
    AnyExcept(ThingKind),
}

impl Boss {
    pub fn matches_kind(self, kind: ThingKind) -> bool {
        match self {
            Self::Kind(boss) => kind == boss,
            Self::Any => true,
            Self::AnyExcept(excluded) => kind != excluded,
        }
    }
}
