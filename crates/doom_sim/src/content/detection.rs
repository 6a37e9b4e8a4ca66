//! Detects whether the add-ons need Boom, from the specials that their maps use.

use super::Content;
use crate::compatibility::CompatibilityLevel;
use crate::map::MapLumps;
use crate::rules::special;

/// Whether a linedef would have an effect in Boom, and has none in vanilla. Some early editors left random
/// numbers on untagged linedefs, so a special that needs a tag counts only if it has one.
fn is_boom_linedef((number, tag): (i16, i16)) -> bool {
    const TAGLESS_SPECIALS: [i16; 5] = [85, 197, 198, 255, 260];
    /// The bits of a generalized special that are set if it acts on the sector behind the linedef.
    const MANUAL_TRIGGER: i16 = 6;
    let is_manual = number > 0x1000 && number & MANUAL_TRIGGER == MANUAL_TRIGGER;
    special::is_boom_special(number) && (tag != 0 || is_manual || TAGLESS_SPECIALS.contains(&number))
}

impl Content {
    /// The engine whose rules a new game follows, unless its options name another. The first of these decides:
    ///
    /// 1. The `version` that was passed to [`Content::new`].
    /// 2. The last `COMPLVL` lump.
    /// 3. Boom, if an add-on's map uses one of its specials, or a DeHackEd patch changes an entry that vanilla lacks.
    /// 4. The IWAD's original executable.
    pub fn compatibility_level(&self) -> CompatibilityLevel {
        *self.default_level.get_or_init(|| {
            let vanilla = CompatibilityLevel::Vanilla(self.version);
            let detect_level = || {
                if self.rules.uses_extended_tables || self.uses_boom_features() {
                    CompatibilityLevel::Boom
                } else {
                    vanilla
                }
            };
            self.declared_level.unwrap_or_else(detect_level).into()
        })
    }

    /// The IWAD's maps are left out, because older versions of Freedoom have a few inessential Boom specials.
    fn uses_boom_features(&self) -> bool {
        let markers = self.levels.values().map(|level| level.marker);
        let add_on_markers = markers.filter(|&marker| self.wad.file_index(marker) > 0);
        add_on_markers.filter_map(|marker| MapLumps::find_after_marker(&self.wad, marker).ok()).any(|lumps| {
            lumps.iter_linedef_specials().any(is_boom_linedef)
                || lumps.iter_sector_specials().any(special::is_boom_sector_special)
        })
    }
}
