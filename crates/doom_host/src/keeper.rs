//! Persistent storage for a game's saves, settings, demo recordings and screenshots.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use doom_sim::{Content, Doom, EventKind, Frame, SAVE_SLOTS};

use crate::preferences::PreferencesFile;
use crate::recording::RecordingFiles;
use crate::save_slots::{SaveSlots, find_slot_file, format_save_file_name};
use crate::{
    Error, Preferences, ScreenshotAspect, UserDirectories, encode_png, read_save, sanitize_text,
    write_atomically,
};

/// Persistent storage for one game: writes its saves, settings, recordings and screenshots to disk.
///
/// Clones share the files of the recordings.
#[derive(Clone, Debug)]
pub struct Keeper {
    directories: Option<UserDirectories>,
    /// The settings file, from `-config`.
    pub(crate) settings_path: Option<PathBuf>,
    /// The directory of the save slots, from `-savedir`.
    pub(crate) save_directory: Option<PathBuf>,
    /// The save slot to load at startup, from `-loadgame`.
    pub(crate) startup_slot: Option<usize>,
    recordings: Arc<Mutex<RecordingFiles>>,
    /// Whether a write of a recording has failed. Only the first failure during play is reported.
    has_recording_failed: bool,
    notices: Vec<String>,
    slots: SaveSlots,
    /// Whether the menu was open at the previous event.
    was_menu_open: bool,
}

impl Keeper {
    /// Stores files in `directories`, which is usually the result of [`UserDirectories::from_environment`]. With
    /// `None`, each write to those directories fails with [`Error::NoHomeDirectory`].
    pub fn new(directories: Option<UserDirectories>) -> Self {
        Self {
            directories,
            settings_path: None,
            save_directory: None,
            startup_slot: None,
            recordings: Arc::default(),
            has_recording_failed: false,
            notices: Vec::new(),
            slots: SaveSlots::default(),
            was_menu_open: false,
        }
    }

    /// Lists the stored saves for `doom`'s WADs in its menu, and loads the save that `-loadgame` requested. Call
    /// it once for each new game.
    ///
    /// A save file that is unreadable, damaged or from a newer version is named in an on-screen message, and is
    /// never overwritten. A slot that has no save of its own lists the original game's `doomsavN.dsg`, if the
    /// save directory has one. That file is only read.
    ///
    /// # Errors
    ///
    /// Fails if the save that `-loadgame` requested cannot be loaded.
    pub fn attach_game(&mut self, doom: &mut Doom) -> Result<(), Error> {
        self.slots = SaveSlots::default();
        self.refresh_slots(doom);
        if let Some(slot) = self.startup_slot.take() {
            let path = find_slot_file(slot, &self.get_save_path(doom.content(), slot)?);
            doom.load(&read_save(&path)?).map_err(|cause| Error::Save { path, cause })?;
        }
        let file_names = self.slots.list_unloadable_files();
        if !file_names.is_empty() {
            doom.show_message(&format!("{} cannot be read", file_names.join(", ")));
        } else if let Some(notice) = self.notices.first() {
            doom.show_message(notice);
        }
        Ok(())
    }

    /// Writes the save, settings change or finished recording that `event` reports. Call it with each of the
    /// game's events.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be written. The player also sees a message, and the game can continue.
    pub fn handle_event(&mut self, event: &EventKind, doom: &mut Doom) -> Result<(), Error> {
        // There is no event for opening the menu, but it plays a sound. A refresh after the player has chosen a
        // slot would allow overwriting a save that the menu never showed.
        let status = doom.status();
        let has_chosen_slot = status.typing || matches!(event, EventKind::SaveWritten(_));
        if status.menu_open && !self.was_menu_open && !has_chosen_slot {
            self.refresh_slots(doom);
        }
        self.was_menu_open = status.menu_open;

        let (result, subject) = match event {
            EventKind::SaveWritten(save) => (self.write_save(doom, save.slot, &save.bytes), "game"),
            EventKind::SettingsChanged(change) => {
                (self.update_preferences(|stored| stored.merge_changes(change.old, change.new)), "settings")
            }
            EventKind::RecordingFinished(finished) => (self.finish_demo(doom, finished.tics), "recording"),
            _ => return Ok(()),
        };
        result.inspect_err(|error| {
            doom.show_message(&match error {
                Error::Write { cause, .. } => format!("{subject} not saved: {}", cause.kind()),
                Error::Parse { line, .. } => format!("{subject} not saved: error on line {line}"),
                Error::SlotTaken { .. } => format!("{subject} not saved: use another slot"),
                Error::SlotChanged { .. } => format!("{subject} not saved: slot has a newer save"),
                _ => format!("{subject} not saved"),
            });
        })
    }

    /// Updates the files of `-record` and `-record-replay`. Call it after each tic or frame, so that a crash loses
    /// nothing. It does not wait for the disk.
    ///
    /// # Errors
    ///
    /// Fails the first time that a file cannot be written. The player also sees a message, and later calls retry.
    pub fn update_recordings(&mut self, doom: &mut Doom) -> Result<(), Error> {
        let result = self.lock_recordings().update_files(doom);
        if result.is_ok() || std::mem::replace(&mut self.has_recording_failed, true) {
            return Ok(());
        }
        doom.show_message("recording not saved");
        result
    }

    /// Writes the files of `-record` and `-record-replay` completely. Call it before `doom` is dropped.
    ///
    /// # Errors
    ///
    /// Fails if a file cannot be written.
    pub fn write_recording(&self, doom: &Doom) -> Result<(), Error> {
        self.lock_recordings().flush_files(doom)
    }

    /// Removes and returns the messages for the host to print: that a recording has another name than the
    /// requested one, or has ended early. The player has already seen them on the screen.
    pub fn drain_notices(&mut self) -> impl Iterator<Item = String> {
        self.notices.drain(..).map(|notice| sanitize_text(&notice))
    }

    /// Reads the settings file. A missing file gives the defaults.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be read or parsed.
    pub fn load_preferences(&self) -> Result<Preferences, Error> {
        self.open_preferences()?.load_value()
    }

    /// Applies `change` to the preferences in the settings file.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be parsed or written. The file is then unchanged.
    pub fn update_preferences(&self, change: impl FnOnce(&mut Preferences)) -> Result<(), Error> {
        self.open_preferences()?.update_value(change)
    }

    /// Saves `frame` as `screenshots/doomNNNN.png` with the first unused number, and returns the path.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be written.
    pub fn save_screenshot(&self, frame: Frame<'_>) -> Result<PathBuf, Error> {
        let directory = self.get_directories()?.data.join("screenshots");
        let mut candidate_paths = (1..=u32::MAX).map(|number| directory.join(format!("doom{number:04}.png")));
        let path = candidate_paths.find(|path| !path.exists()).unwrap_or(directory);
        write_atomically(&path, &encode_png(frame, ScreenshotAspect::Display))?;
        Ok(path)
    }

    /// Returns the path of save slot `slot`. Without `-savedir`, its directory is named for the edition and the
    /// fingerprint of `content`, so it does not depend on the names of the WAD files.
    ///
    /// # Errors
    ///
    /// Fails with [`Error::NoHomeDirectory`] if there are no user directories.
    pub fn get_save_path(&self, content: &Content, slot: usize) -> Result<PathBuf, Error> {
        if let Some(directory) = &self.save_directory {
            return Ok(directory.join(format_save_file_name(slot)));
        }
        let directory = format!("{:?}-{:08x}", content.edition(), content.fingerprint()).to_lowercase();
        Ok(self.get_directories()?.data.join("saves").join(directory).join(format_save_file_name(slot)))
    }

    pub(crate) fn open_preferences(&self) -> Result<PreferencesFile, Error> {
        Ok(PreferencesFile::new(match &self.settings_path {
            Some(path) => path.clone(),
            None => self.get_directories()?.config.join("settings.ron"),
        }))
    }

    pub(crate) fn create_recordings(
        &mut self,
        demo_name: Option<&Path>,
        replay_name: Option<&Path>,
    ) -> Result<(), Error> {
        self.recordings =
            Arc::new(RecordingFiles::create_files(demo_name, replay_name, &mut self.notices)?.into());
        Ok(())
    }

    fn lock_recordings(&self) -> MutexGuard<'_, RecordingFiles> {
        self.recordings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells the player that the demo has ended after `tic_count` tics, and writes it.
    fn finish_demo(&mut self, doom: &mut Doom, tic_count: u32) -> Result<(), Error> {
        let Some(path) = self.lock_recordings().get_demo_path().map(Path::to_owned) else { return Ok(()) };
        doom.show_message("demo recording ended");
        self.notices.push(format!(
            "the recording of {} ended after {tic_count} tics, because a demo cannot hold a cheat, a load or a \
             new game; -record-replay records those too",
            path.display()
        ));
        self.write_recording(doom)
    }

    /// Reads the file of each slot that does not list a loadable save, to show saves from other processes.
    ///
    /// A slot that lists one is skipped, because the quicksave prompt has already shown its name.
    fn refresh_slots(&mut self, doom: &mut Doom) {
        for slot in 0..SAVE_SLOTS {
            if !self.slots.has_loadable_save(slot)
                && let Ok(path) = self.get_save_path(doom.content(), slot)
            {
                self.slots.refresh_slot(slot, &path, doom);
            }
        }
    }

    fn write_save(&mut self, doom: &mut Doom, slot: usize, bytes: &[u8]) -> Result<(), Error> {
        let path = self.get_save_path(doom.content(), slot)?;
        self.slots.write_slot(slot, &path, bytes, doom)
    }

    fn get_directories(&self) -> Result<&UserDirectories, Error> {
        self.directories.as_ref().ok_or(Error::NoHomeDirectory)
    }
}
