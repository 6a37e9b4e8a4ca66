//! File formats: saves, replays and recorded demos.
//!
//! A save is a [`container`] of [`sections`], whose payloads are [`records`]. A save of format 1 is migrated to
//! the same records by [`v1`], and a save of the original game by [`dsg`].

mod container;
mod demo_recorder;
mod dsg;
mod error;
mod paged_buffer;
mod record;
mod records;
mod replay;
mod sections;
mod v1;
mod vanilla_movers;

use alloc::string::String;
use alloc::vec::Vec;

pub use demo_recorder::DemoRecorder;
pub use error::SaveError;
pub use replay::{Replay, ReplayEntry, ReplayPlayback, ReplayRecorder};

use self::container::{Container, SAVE_MAGIC};
use self::sections::SaveSections;
use crate::client::state::ClientState;
use crate::simulation::{Progression, Simulation};
use crate::world::World;

/// A decoded and validated save.
pub struct LoadedGame {
    pub name: String,
    pub progression: Progression,
    pub world: World,
    pub client: ClientState,
}

/// Encodes a save in the current format.
pub fn encode_save(name: &str, simulation: &Simulation, client: &ClientState) -> Result<Vec<u8>, SaveError> {
    let world = simulation.active_world().ok_or(SaveError::NothingToSave)?;
    let sections = SaveSections::capture_game(name, &simulation.progression, world, client);
    Ok(container::encode_container(SAVE_MAGIC, simulation.content.fingerprint(), &sections.encode_body()))
}

/// Decodes a save of any format, and checks it against the content of `simulation`.
pub fn decode_save(bytes: &[u8], simulation: &Simulation) -> Result<LoadedGame, SaveError> {
    let content = &simulation.content;
    if let Some(version) = dsg::parse_version(bytes) {
        return dsg::load_game(bytes, version, content, simulation.new_game_setup);
    }
    match container::parse_container(bytes, SAVE_MAGIC, content.fingerprint())? {
        Container { version: 1, body } => v1::load_game(body, content),
        Container { body, .. } => SaveSections::decode_body(body)?.restore_game(content),
    }
}

/// Checks a save's header and returns its name. Only a `.dsg` save is decoded, because its header does not
/// identify its WADs.
pub fn read_save_name(bytes: &[u8], simulation: &Simulation) -> Result<String, SaveError> {
    if dsg::parse_version(bytes).is_some() {
        return Ok(decode_save(bytes, simulation)?.name);
    }
    match container::parse_container(bytes, SAVE_MAGIC, simulation.content.fingerprint())? {
        Container { version: 1, body } => v1::read_name(body),
        Container { body, .. } => sections::read_name(body),
    }
}
