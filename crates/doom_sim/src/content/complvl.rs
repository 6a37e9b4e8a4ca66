//! Reads the `COMPLVL` lump, in which an add-on names the rules that it was made for.

use crate::compatibility::{CompatibilityChoice, CompatibilityLevel};
use crate::wad::{GameVersion, LumpName, Wad, Warnings, decode_text};

const COMPLVL_LUMP: LumpName = LumpName::new("COMPLVL");

/// Returns the level that the last `COMPLVL` lump names. `vanilla` stands for `version`. Boom replaces its
/// successors, and any other value is ignored, both with a warning.
pub fn read_declared_level(
    wad: &Wad,
    version: GameVersion,
    warnings: &mut Warnings,
) -> Option<CompatibilityLevel> {
    let id = wad.find_lump(COMPLVL_LUMP)?;
    let text = decode_text(wad.get_bytes(id));
    let name = text.trim_matches(|character: char| character.is_whitespace() || character.is_control());
    match name.parse() {
        Ok(CompatibilityChoice::Automatic) => None,
        Ok(CompatibilityChoice::Vanilla) => Some(CompatibilityLevel::Vanilla(version)),
        Ok(CompatibilityChoice::Level(level)) => Some(level),
        Err(_) if ["mbf", "mbf21"].iter().any(|successor| name.eq_ignore_ascii_case(successor)) => {
            let message = format_args!("the rules of `{name}` are not supported, so Boom's are used");
            warnings.add_lump_warning(wad, id, message);
            Some(CompatibilityLevel::Boom)
        }
        Err(error) => {
            warnings.add_lump_warning(wad, id, format_args!("`{name:.20}` is ignored: {error}"));
            None
        }
    }
}
