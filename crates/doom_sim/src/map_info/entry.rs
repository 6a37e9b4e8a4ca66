//! A `UMAPINFO` entry, and how it overrides a level's built-in values.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::built_in::BaseGame;
use super::types::{BossAction, Ending, LevelExit, MapInfo, Story};
use crate::wad::{LevelId, LumpName};

/// The value of a key that accepts `clear`.
#[derive(Clone, Debug, Default)]
pub enum Clearable {
    #[default]
    Unset,
    Cleared,
    Text(String),
}

/// The last of an entry's four ending keys.
#[derive(Clone, Copy, Debug)]
pub enum EndingKey {
    /// The key is `false`.
    Disabled,
    /// `endgame = true`.
    EpisodeDefault,
    Custom(Ending),
}

/// The keys of one `map` block. A key that the block lacks is `None`.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub level_name: Option<String>,
    pub label: Clearable,
    pub author: Option<String>,
    pub name_picture: Option<LumpName>,
    pub next_level: Option<LevelId>,
    pub secret_level: Option<LevelId>,
    pub sky: Option<LumpName>,
    pub music: Option<LumpName>,
    pub par_seconds: Option<i32>,
    pub exit_picture: Option<LumpName>,
    pub enter_picture: Option<LumpName>,
    pub story_text: Clearable,
    pub secret_story_text: Clearable,
    pub story_backdrop: Option<LumpName>,
    pub story_music: Option<LumpName>,
    pub ending: Option<EndingKey>,
    pub skips_intermission: bool,
    pub boss_actions: Option<Vec<BossAction>>,
}

impl Entry {
    /// Overrides `info`, which holds the built-in values of `level`.
    pub fn apply_to(&self, info: &mut MapInfo, level: LevelId, game: &BaseGame<'_>) {
        info.has_entry = true;
        self.apply_names(info, level);
        info.sky = self.sky.unwrap_or(info.sky);
        info.music = self.music.unwrap_or(info.music);
        (info.exit_picture, info.enter_picture) = (self.exit_picture, self.enter_picture);
        if let Some(actions) = &self.boss_actions {
            (info.boss_actions, info.early_boss_actions) = (actions.clone(), actions.clone());
        }

        // An entry with neither a next level nor an ending key keeps the ending of the IWAD's level, or else
        // leads to the following map number.
        let (mut next_level, mut ending_key) = (self.next_level, self.ending);
        if next_level.is_none() && ending_key.is_none() {
            ending_key = info.normal_exit.ending.filter(|_| level.episode <= 4).map(EndingKey::Custom);
            let following_level = LevelId { map: level.map.saturating_add(1), ..level };
            next_level = ending_key.is_none().then_some(following_level);
        }
        let ending = ending_key.and_then(|key| match key {
            EndingKey::Disabled => None,
            EndingKey::EpisodeDefault => Some(game.get_episode_ending(level.episode)),
            EndingKey::Custom(ending) => Some(ending),
        });
        info.skips_intermission = self.skips_intermission && ending.is_some();
        info.skips_next_location = level.episode > 0 && ending_key.is_some();

        let built_in_par = game.find_boom_par_seconds(level).filter(|_| next_level.is_none());
        info.set_par_seconds(built_in_par.or(self.par_seconds).unwrap_or(0));
        info.shows_par &= level.episode <= 3 || built_in_par.is_none();

        let skips_intermission = info.skips_intermission;
        let apply_exit = |exit: &mut LevelExit, next_level: Option<LevelId>, text, ending: Option<Ending>| {
            let has_story = skips_intermission
                || match text {
                    &Clearable::Unset => ending.is_some() || exit.story.is_some(),
                    Clearable::Cleared => false,
                    Clearable::Text(_) => true,
                };
            exit.next_level = next_level.or(exit.next_level);
            exit.story = has_story.then(|| self.build_story(text, game.build_story(level)));
            exit.ending = ending.filter(|_| has_story);
            exit.delays_story = ending.is_some() && !skips_intermission && matches!(text, Clearable::Unset);
        };
        apply_exit(&mut info.normal_exit, next_level, &self.story_text, ending);
        apply_exit(&mut info.secret_exit, self.secret_level.or(next_level), &self.secret_story_text, None);
    }

    fn apply_names(&self, info: &mut MapInfo, level: LevelId) {
        if let Some(level_name) = &self.level_name {
            info.name = Some(match &self.label {
                Clearable::Unset => format!("{level}: {level_name}"),
                Clearable::Cleared => level_name.to_string(),
                Clearable::Text(label) => format!("{label}: {level_name}"),
            });
            info.name_picture = None;
        }
        info.name_picture = self.name_picture.or(info.name_picture);
        (info.title, info.author, info.is_announced) = (self.level_name.clone(), self.author.clone(), true);
    }

    fn build_story(&self, text: &Clearable, built_in: Story) -> Story {
        Story {
            text: if let Clearable::Text(text) = text { text.clone() } else { built_in.text },
            backdrop: self.story_backdrop.unwrap_or(built_in.backdrop),
            music: self.story_music.unwrap_or(built_in.music),
        }
    }
}
