//! Writes the profile to its file on the I/O task pool.
//!
//! Each write merges the changes since the previous write into the file's current content. Two processes can
//! therefore share a profile, and a file that cannot be parsed is never replaced.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, mem};

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use bevy::window::ExitSystems;
use doom_host::{Error, Store};

use super::{Profile, report_failure};

/// Maximum delay before a change is written. An unlock or a completed level is written immediately.
const SAVE_INTERVAL: Duration = Duration::from_secs(10);

#[derive(Resource)]
pub(super) struct Storage {
    writer: Arc<ProfileWriter>,
    is_dirty: bool,
    is_urgent: bool,
    last_write: Duration,
    /// The last error that was reported, kept so that it is not reported again.
    reported_error: Option<String>,
}

struct ProfileWriter {
    /// Locked for the duration of a write.
    store: Mutex<Store<Profile>>,
    unsaved: Mutex<Profile>,
    /// The result of the last read or write, until `save_profile` takes it.
    last_result: Mutex<Option<Result<(), Error>>>,
}

fn lock_ignoring_poison<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes an exclusive lock on the profile's `.lock` file until the returned file is dropped. If locking fails,
/// the write is still atomic.
fn acquire_file_lock(profile: &Path) -> io::Result<File> {
    profile.parent().map(fs::create_dir_all).transpose()?;
    let file = File::create(profile.with_added_extension("lock"))?;
    file.lock().map(|()| file)
}

impl ProfileWriter {
    fn flush(&self) {
        let store = lock_ignoring_poison(&self.store);
        let delta = mem::take(&mut *lock_ignoring_poison(&self.unsaved));
        if delta != Profile::default() {
            let _file_lock = acquire_file_lock(store.path());
            let last_result = store.update_value(|stored| stored.merge(&delta)).map(drop);
            if last_result.is_err() {
                lock_ignoring_poison(&self.unsaved).merge(&delta);
            }
            *lock_ignoring_poison(&self.last_result) = Some(last_result);
        }
    }
}

impl Storage {
    pub fn queue_delta(&mut self, delta: &Profile) {
        lock_ignoring_poison(&self.writer.unsaved).merge(delta);
        self.is_dirty = true;
        self.is_urgent |= !delta.unlocked.is_empty() || delta.statistics.all_time.exits > 0;
    }
}

/// Saves pending changes when an app ends without an `AppExit`.
impl Drop for Storage {
    fn drop(&mut self) {
        self.writer.flush();
    }
}

/// Loads the profile from `file`, and adds the system that saves it.
pub(super) fn open_profile(app: &mut App, file: Result<PathBuf, Error>) {
    let store = match file {
        Ok(path) => Store::<Profile>::new(path)
            .with_header_comment("Achievements and statistics. Times are in 1/35 s."),
        Err(error) => {
            app.add_systems(Startup, move |mut commands: Commands| {
                report_failure(&mut commands, format_save_error(&error))
            });
            return;
        }
    };
    let loaded = store.load_value().map(|profile| _ = app.insert_resource(profile));
    let writer =
        Arc::new(ProfileWriter { store: store.into(), unsaved: default(), last_result: Some(loaded).into() });
    let storage =
        Storage { writer, is_dirty: false, is_urgent: false, last_write: default(), reported_error: None };
    app.insert_resource(storage).add_systems(Last, save_profile.after(ExitSystems));
}

fn save_profile(
    mut storage: ResMut<Storage>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut commands: Commands,
) {
    if !exits.is_empty() {
        storage.writer.flush();
    } else if storage.is_urgent || storage.is_dirty && time.elapsed() >= storage.last_write + SAVE_INTERVAL {
        (storage.is_dirty, storage.is_urgent, storage.last_write) = (false, false, time.elapsed());
        let writer = storage.writer.clone();
        IoTaskPool::get().spawn(async move { writer.flush() }).detach();
    }

    let Some(last_result) = lock_ignoring_poison(&storage.writer.last_result).take() else { return };
    let failure = last_result.err().map(|error| format_save_error(&error));
    if let Some(reason) = failure.clone().filter(|_| failure != storage.reported_error) {
        report_failure(&mut commands, reason);
    }
    storage.reported_error = failure;
}

fn format_save_error(error: &Error) -> String {
    format!("progress is not being saved: {error}")
}
