//! Parses `UMAPINFO` lumps.

mod scanner;
mod thing_names;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use strum::VariantArray;

use self::scanner::{Scanner, Token, parse_integer};
use self::thing_names::find_thing_index;
use super::built_in::BaseGame;
use super::entry::{Clearable, EndingKey, Entry};
use super::types::{Boss, BossAction, Ending, Episode};
use crate::art::Art;
use crate::rules::ThingKind;
use crate::wad::{LevelId, LoadErrorKind, LumpId, LumpName, Warnings, decode_text};

/// The maximum total size of the `UMAPINFO` lumps, in bytes.
pub const MAX_UMAPINFO_SIZE: usize = 4 << 20;
const MAX_EPISODES: usize = 255;
const MAX_BOSS_ACTIONS: usize = 255;
/// The exits, which are the only linedef specials that a boss action may run with tag 0.
const UNTAGGED_SPECIALS: [i16; 4] = [11, 51, 52, 124];

type Result<T> = core::result::Result<T, LoadErrorKind>;

/// The combined contents of the lumps parsed so far.
#[derive(Default)]
pub struct Umapinfo {
    pub entries: BTreeMap<LevelId, Entry>,
    /// The items that follow the built-in episodes, or that replace them if `clears_episodes`.
    pub episodes: Vec<Episode>,
    pub clears_episodes: bool,
}

impl Umapinfo {
    /// Adds the entries of `lump`. A syntax error fails, and a value that names something absent is ignored with a
    /// warning. Both name the line.
    pub fn parse_lump(
        &mut self,
        lump: LumpId,
        game: &BaseGame<'_>,
        art: &Art,
        warnings: &mut Warnings,
    ) -> Result<()> {
        let text = decode_text(game.wad.get_bytes(lump));
        let mut parser = Parser { scanner: Scanner::new(&text), output: self, lump, game, art, warnings };
        loop {
            match parser.scanner.read_token()? {
                Token::End => return Ok(()),
                Token::Word(word) if word.eq_ignore_ascii_case("map") => parser.parse_entry()?,
                token => return Err(parser.build_mismatch_error("`map`", &token)),
            }
        }
    }
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    output: &'a mut Umapinfo,
    lump: LumpId,
    game: &'a BaseGame<'a>,
    art: &'a Art,
    warnings: &'a mut Warnings,
}

impl Parser<'_> {
    /// Parses the map name and the block that follow `map`.
    fn parse_entry(&mut self) -> Result<()> {
        let (level, mut entry) = (self.read_level()?, Entry::default());
        self.expect_symbol('{')?;
        loop {
            match self.scanner.read_token()? {
                Token::Symbol('}') => break,
                Token::Word(key) => {
                    self.expect_symbol('=')?;
                    self.parse_property(&key.to_ascii_lowercase(), level, &mut entry)?;
                }
                token => return Err(self.build_mismatch_error("a key or `}`", &token)),
            }
        }
        self.output.entries.extend(level.map(|level| (level, entry)));
        Ok(())
    }

    /// Parses the values of `key` into `entry`. `level` is `None` if the entry is ignored.
    fn parse_property(&mut self, key: &str, level: Option<LevelId>, entry: &mut Entry) -> Result<()> {
        match key {
            "levelname" => entry.level_name = Some(self.read_string()?),
            "label" => entry.label = self.read_clearable_lines()?,
            "author" => entry.author = Some(self.read_string()?),
            "levelpic" => entry.name_picture = self.read_existing_name("lump", Self::has_lump)?,
            "next" => entry.next_level = self.read_level()?,
            "nextsecret" => entry.secret_level = self.read_level()?,
            "skytexture" => entry.sky = self.read_existing_name("texture", Self::has_texture)?,
            "music" => entry.music = self.read_existing_name("lump", Self::has_lump)?,
            "partime" => entry.par_seconds = Some(self.read_integer::<i32>("a number of seconds")?.max(0)),
            "exitpic" => entry.exit_picture = self.read_existing_name("lump", Self::has_lump)?,
            "enterpic" => entry.enter_picture = self.read_existing_name("lump", Self::has_lump)?,
            "intertext" => entry.story_text = self.read_clearable_lines()?,
            "intertextsecret" => entry.secret_story_text = self.read_clearable_lines()?,
            "interbackdrop" => entry.story_backdrop = self.read_existing_name("lump", Self::has_lump)?,
            "intermusic" => entry.story_music = self.read_existing_name("lump", Self::has_lump)?,
            "endpic" => {
                let picture = self.read_existing_name("lump", Self::has_lump)?.map(Ending::Picture);
                entry.ending = Some(picture.map_or(EndingKey::EpisodeDefault, EndingKey::Custom));
            }
            "endbunny" => entry.ending = Some(self.read_ending_switch(EndingKey::Custom(Ending::Bunny))?),
            "endcast" => entry.ending = Some(self.read_ending_switch(EndingKey::Custom(Ending::Cast))?),
            "endgame" => entry.ending = Some(self.read_ending_switch(EndingKey::EpisodeDefault)?),
            "nointermission" => entry.skips_intermission = self.read_boolean()?,
            "episode" => self.parse_episode(level)?,
            "bossaction" => self.parse_boss_action(entry)?,
            _ => self.skip_values()?,
        }
        Ok(())
    }

    /// Parses `clear`, or a patch name with an optional episode name and hotkey.
    fn parse_episode(&mut self, level: Option<LevelId>) -> Result<()> {
        if self.scanner.accept_keyword("clear") {
            if level.is_some() {
                (self.output.episodes, self.output.clears_episodes) = (Vec::new(), true);
            }
            return Ok(());
        }
        let picture = self.read_lump_name()?;
        let (name, hotkey) = (self.read_next_string()?, self.read_next_string()?);
        let Some(first_level) = level else { return Ok(()) };
        let name = name.unwrap_or_else(|| first_level.to_string());
        let hotkey = hotkey
            .and_then(|key| key.bytes().next())
            .filter(u8::is_ascii)
            .map(|key| key.to_ascii_lowercase());
        self.output.episodes.push(Episode { first_level, name, picture, hotkey });
        LoadErrorKind::check_limit(self.output.episodes.len(), MAX_EPISODES, "episodes")
    }

    /// Parses `clear`, or a thing name, a linedef special and a tag.
    fn parse_boss_action(&mut self, entry: &mut Entry) -> Result<()> {
        if self.scanner.accept_keyword("clear") {
            entry.boss_actions = Some(Vec::new());
            return Ok(());
        }
        let index = self.read_value("a thing name such as `Fatso`", find_thing_index)?;
        self.expect_symbol(',')?;
        let special = self.read_integer("a linedef special from 0 to 32767")?;
        self.expect_symbol(',')?;
        let tag = self.read_integer::<i32>("a tag")? as i16;
        if tag == 0 && !UNTAGGED_SPECIALS.contains(&special) {
            self.add_warning(format_args!(
                "the boss action is ignored: special {special} needs a tag other than 0"
            ));
            return Ok(());
        }
        let actions = entry.boss_actions.get_or_insert_default();
        match ThingKind::VARIANTS.get(index) {
            Some(&kind) => actions.push(BossAction { boss: Boss::Kind(kind), special, tag }),
            None => self.add_warning(format_args!("the boss action is ignored: no thing has index {index}")),
        }
        LoadErrorKind::check_limit(actions.len(), MAX_BOSS_ACTIONS, "boss actions in a map")
    }

    /// Skips the values of a key that belongs to another port.
    fn skip_values(&mut self) -> Result<()> {
        loop {
            self.read_value("a value", |_| Some(()))?;
            if !self.scanner.accept_symbol(',') {
                return Ok(());
            }
        }
    }

    /// Reads a map name. Returns `None`, with a warning, if no level of this game can have that name.
    fn read_level(&mut self) -> Result<Option<LevelId>> {
        let has_episodes = self.game.edition.has_episodes();
        let expected = if has_episodes { "a map name such as E1M1" } else { "a map name such as MAP01" };
        let (name, (episode, map)) = self.read_value(expected, |name| {
            let name = parse_lump_name(name)?;
            Some((name, LevelId::parse_numbers(name)?))
        })?;
        if (episode > 0) != has_episodes {
            self.add_warning(format_args!("{name} is ignored: this game needs {expected}"));
            return Ok(None);
        }
        let level = LevelId::from_lump_name(name);
        if level.is_none() {
            self.add_warning(format_args!(
                "{name} is ignored: {} is over the limit of 255",
                episode.max(map)
            ));
        }
        Ok(level)
    }

    fn has_lump(&self, name: LumpName) -> bool {
        self.game.has_lump(name)
    }

    fn has_texture(&self, name: LumpName) -> bool {
        self.art.find_texture(name).is_some()
    }

    /// Reads the name of a lump or texture. Returns `None`, with a warning, unless it `exists`.
    fn read_existing_name(
        &mut self,
        kind: &str,
        exists: fn(&Self, LumpName) -> bool,
    ) -> Result<Option<LumpName>> {
        let name = self.read_lump_name()?;
        if exists(self, name) {
            return Ok(Some(name));
        }
        self.add_warning(format_args!("there is no {kind} {name:?}, so the default is used"));
        Ok(None)
    }

    fn read_lump_name(&mut self) -> Result<LumpName> {
        self.read_value("a name of at most 8 characters", parse_lump_name)
    }

    /// Reads `clear`, or one string for each line of a text.
    fn read_clearable_lines(&mut self) -> Result<Clearable> {
        if self.scanner.accept_keyword("clear") {
            return Ok(Clearable::Cleared);
        }
        let mut text = self.read_string()?;
        while let Some(line) = self.read_next_string()? {
            text.extend(["\n", &line]);
        }
        Ok(Clearable::Text(text))
    }

    fn read_ending_switch(&mut self, ending: EndingKey) -> Result<EndingKey> {
        Ok(if self.read_boolean()? { ending } else { EndingKey::Disabled })
    }

    fn read_boolean(&mut self) -> Result<bool> {
        self.read_value("`true` or `false`", |word| word.to_ascii_lowercase().parse().ok())
    }

    fn read_integer<T: TryFrom<i32>>(&mut self, expected: &str) -> Result<T> {
        self.read_value(expected, |word| parse_integer(word)?.try_into().ok())
    }

    fn read_string(&mut self) -> Result<String> {
        match self.scanner.read_token()? {
            Token::String(text) => Ok(text),
            token => Err(self.build_mismatch_error("a string in double quotes", &token)),
        }
    }

    /// Reads a comma and a string, if a comma follows.
    fn read_next_string(&mut self) -> Result<Option<String>> {
        self.scanner.accept_symbol(',').then(|| self.read_string()).transpose()
    }

    /// Reads a word or a string that `parse` accepts. `expected` describes it in the error.
    fn read_value<T>(&mut self, expected: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
        let token = self.scanner.read_token()?;
        let value = match &token {
            Token::Word(word) => parse(word),
            Token::String(text) => parse(text),
            Token::Symbol(_) | Token::End => None,
        };
        value.ok_or_else(|| self.build_mismatch_error(expected, &token))
    }

    fn expect_symbol(&mut self, symbol: char) -> Result<()> {
        match self.scanner.read_token()? {
            token if token == Token::Symbol(symbol) => Ok(()),
            token => Err(self.build_mismatch_error(&format!("`{symbol}`"), &token)),
        }
    }

    fn build_mismatch_error(&self, expected: &str, found: &Token<'_>) -> LoadErrorKind {
        self.scanner.build_error(format_args!("expected {expected}, found {found}"))
    }

    fn add_warning(&mut self, message: fmt::Arguments<'_>) {
        let line_number = self.scanner.token_line_number;
        self.warnings.add_lump_warning(
            self.game.wad,
            self.lump,
            format_args!("line {line_number}: {message}"),
        );
    }
}

fn parse_lump_name(text: &str) -> Option<LumpName> {
    (text.len() <= 8).then(|| LumpName::new(text))
}
