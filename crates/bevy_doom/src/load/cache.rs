//! Shares loaded content between games that use the same files.

use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use bevy::prelude::*;
use doom_host::{Error, FileSet, MapNameScheme, WadSearchPath};
use doom_sim::{Content, GameVersion, WadFile};

use crate::{DoomFile, DoomGame};

type CacheKey = (Vec<AssetId<DoomFile>>, Option<GameVersion>);

/// Weak references to the content that games are using.
#[derive(Resource, Default)]
pub(super) struct ContentCache {
    contents: Vec<(CacheKey, Weak<LazyContent>)>,
    installed: Arc<InstalledIwads>,
}

impl ContentCache {
    /// Returns the shared content for `game`, whose assets hold `files`. Decoding is deferred until
    /// [`SharedContent::load_content`].
    pub fn get_or_insert(&mut self, game: &DoomGame, files: Vec<&FileSet>) -> SharedContent {
        if let Some(content) = &game.content {
            let loaded = LoadedContent { content: content.clone(), _installed: None };
            return SharedContent(Arc::new(LazyContent { result: Ok(loaded).into(), ..default() }));
        }
        // Failed entries are dropped so that they are retried: a missing file may have been installed since.
        self.contents.retain(|(_, content)| content.upgrade().is_some_and(|content| !content.has_failed()));
        let key = (game.files.iter().map(Handle::id).collect(), game.version);
        let cached = self.contents.iter().filter(|(other, _)| *other == key).find_map(|(_, c)| c.upgrade());
        SharedContent(cached.unwrap_or_else(|| {
            let mut content =
                LazyContent { version: game.version, installed: self.installed.clone(), ..default() };
            files.into_iter().for_each(|file| content.files.extend(file.clone()));
            let content = Arc::new(content);
            self.contents.push((key, Arc::downgrade(&content)));
            content
        }))
    }

    /// Removes the entries that were built from `file`.
    pub fn invalidate_file(&mut self, file: AssetId<DoomFile>) {
        self.contents.retain(|((files, _), _)| !files.contains(&file));
    }
}

/// A game's strong reference to its content.
#[derive(Component, Clone)]
pub(super) struct SharedContent(Arc<LazyContent>);

impl SharedContent {
    /// Loads the content, or waits for the game that is already loading it.
    pub fn load_content(&self) -> Result<Arc<Content>, String> {
        let result = self.0.result.get_or_init(|| self.0.load_content().map_err(|error| error.to_string()));
        result.as_ref().map(|loaded| loaded.content.clone()).map_err(Clone::clone)
    }
}

#[derive(Default)]
struct LazyContent {
    files: FileSet,
    version: Option<GameVersion>,
    installed: Arc<InstalledIwads>,
    result: OnceLock<Result<LoadedContent, String>>,
}

struct LoadedContent {
    content: Arc<Content>,
    /// Keeps the IWAD cached for games with other add-ons.
    _installed: Option<Arc<WadFile>>,
}

impl LazyContent {
    fn load_content(&self) -> Result<LoadedContent, Error> {
        let mut files = self.files.clone();
        let included_iwad = files.take_iwad();
        let installed = if included_iwad.is_none() {
            Some(self.installed.find_iwad(files.map_name_scheme())?)
        } else {
            None
        };
        let content = files.into_content(included_iwad.or(installed.as_deref().cloned()), self.version)?;
        content
            .warnings()
            .iter()
            .for_each(|warning| warn!("{}", doom_host::sanitize_text(&warning.to_string())));
        Ok(LoadedContent { content, _installed: installed })
    }

    fn has_failed(&self) -> bool {
        self.result.get().is_some_and(Result::is_err)
    }
}

/// The installed IWADs found so far, keyed by the map naming scheme that was searched for.
#[derive(Default)]
struct InstalledIwads(Mutex<Vec<(Option<MapNameScheme>, Weak<WadFile>)>>);

impl InstalledIwads {
    fn find_iwad(&self, maps: Option<MapNameScheme>) -> Result<Arc<WadFile>, Error> {
        let mut found = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        found.retain(|(_, iwad)| iwad.strong_count() > 0);
        if let Some(iwad) =
            found.iter().filter(|(map_names, _)| *map_names == maps).find_map(|(_, iwad)| iwad.upgrade())
        {
            return Ok(iwad);
        }
        let read = WadSearchPath::build_default_search_path().find_iwad(maps)?;
        let same =
            found.iter().filter_map(|(_, iwad)| iwad.upgrade()).find(|iwad| iwad.name() == read.name());
        let iwad = same.unwrap_or_else(|| Arc::new(read));
        found.push((maps, Arc::downgrade(&iwad)));
        Ok(iwad)
    }
}
