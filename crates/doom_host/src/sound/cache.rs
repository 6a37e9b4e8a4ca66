//! Caches decoded sound lumps, and warns once about each that cannot be played.

use std::collections::HashMap;
use std::fmt::Display;

use doom_sim::{Content, LumpName, Warning};

/// A cache of one [`Content`]'s sound lumps, each decoded to a `T` on first use.
pub struct SoundLumpCache<T>(HashMap<LumpName, Option<T>>);

impl<T> Default for SoundLumpCache<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Clone> SoundLumpCache<T> {
    /// Returns the lump `name` as decoded by `decode`. If the lump is missing or `decode` fails, returns
    /// `None`, and calls `warn` on the first such request.
    pub fn get_or_decode<E: Display>(
        &mut self,
        content: &Content,
        name: LumpName,
        decode: impl FnOnce(&[u8]) -> Result<T, E>,
        warn: impl FnOnce(Warning),
    ) -> Option<T> {
        let decoded = self.0.entry(name).or_insert_with(|| {
            let cause = match content.find_lump(name).map(decode) {
                Some(Ok(decoded)) => return Some(decoded),
                Some(Err(cause)) => cause.to_string(),
                None => "the lump is missing".into(),
            };
            warn(build_silence_warning(content, name, cause));
            None
        });
        decoded.clone()
    }
}

/// Builds the warning that the lump `name` cannot be played because of `cause`. It names the file that
/// contains the lump, or the IWAD if the lump is missing.
pub fn build_silence_warning(content: &Content, name: LumpName, cause: impl Display) -> Warning {
    let lump = content.lumps().filter(|lump| lump.name == name).last().or_else(|| content.lumps().next());
    let file = lump.map(|lump| lump.file.into()).unwrap_or_default();
    Warning { file, lump: Some(name), message: format!("{cause}, so it is not played") }
}
