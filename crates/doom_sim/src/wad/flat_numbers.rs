//! Lists the flats in the orders by which stored games number them. Each order is part of a file format.

use alloc::vec::Vec;

use super::{LumpName, Namespace, Wad, namespace};

impl Wad {
    /// The order of save format 1, which is that of [`Self::flats`] if only top-level markers are recognized.
    pub fn list_format_1_flats(&self) -> Vec<LumpName> {
        let wad = self.merge_by_top_level_markers();
        wad.flats.iter().map(|&id| wad.get_name(id)).collect()
    }

    /// The original's order: every lump after the last `F_START`, including markers.
    pub fn list_appended_flat_section(&self) -> Vec<LumpName> {
        let start = self.find_lump(LumpName::new("F_START"));
        self.lump_ids().filter(|&id| Some(id) > start).map(|id| self.get_name(id)).collect()
    }

    /// The order of Chocolate Doom's `-merge`: the lumps of all flat sections, including numbered markers, except
    /// those that a later file replaces.
    pub fn list_merged_flat_section(&self) -> Vec<LumpName> {
        let wad = self.merge_by_top_level_markers();
        let is_in_section = |&id: &_| wad.lumps[id].namespace == Namespace::Flats;
        let is_replaced = |id| {
            let duplicates = wad.find_all_lumps(wad.get_name(id)).rev().take(super::MAX_SEARCHED_DUPLICATES);
            duplicates.filter(is_in_section).any(|other| wad.file_index(other) > wad.file_index(id))
        };
        let ids = wad.lump_ids().filter(is_in_section).filter(|&id| !is_replaced(id));
        ids.map(|id| wad.get_name(id)).collect()
    }

    fn merge_by_top_level_markers(&self) -> Self {
        Self::merge_files(self.files.clone(), namespace::assign_top_level_namespaces)
    }
}
