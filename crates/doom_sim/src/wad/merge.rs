//! Merges the flats and the sprites of all files into one list each.

use alloc::vec;
use alloc::vec::Vec;

use super::{LumpId, Namespace, Wad};

impl Wad {
    /// Fills `flats` and `sprites`. A lump between markers removes any earlier lump with its name and is
    /// appended, so that a PWAD can extend an animation. A lump outside markers takes the earlier lump's index.
    pub(super) fn merge_flats_and_sprites(&mut self) {
        for namespace in [Namespace::Flats, Namespace::Sprites] {
            let mut lumps_by_position: Vec<Option<LumpId>> = vec![None; self.lumps.len()];
            for same_name in self.by_name.chunk_by(|a, b| a.0 == b.0) {
                let mut position = None;
                let mut selected = None;
                for &(_, id) in same_name {
                    let lump = &self.lumps[id];
                    let is_unmarked = lump.file_index > 0 && lump.namespace == Namespace::Global;
                    if lump.namespace == namespace && lump.entry.size > 0 {
                        (position, selected) = (Some(id), Some(id));
                    } else if is_unmarked && lump.entry.size > 0 && namespace.matches_entry(&lump.entry) {
                        // The size identifies a new flat, but a name is not enough to identify a new sprite.
                        position = position.or((namespace == Namespace::Flats).then_some(id));
                        selected = Some(id);
                    }
                }
                if let Some(position) = position {
                    lumps_by_position[usize::from(position)] = selected;
                }
            }
            let list = if namespace == Namespace::Flats { &mut self.flats } else { &mut self.sprites };
            list.extend(lumps_by_position.into_iter().flatten());
        }
    }
}
