//! Reads the sectors, linedefs and sidedefs of a `.dsg` save, and checks that they belong to the map.

use alloc::vec;
use alloc::vec::Vec;

use super::reader::Reader;
use crate::art::TextureId;
use crate::content::Content;
use crate::map::{LinedefFlags, Map, TextureSlot};
use crate::math::Fixed;
use crate::save::sections::SaveSections;
use crate::wad::LumpName;

/// Play sets `ALREADY_MAPPED`, and some ports clear `TWO_SIDED` on a linedef without a back sidedef.
const VARIABLE_FLAGS: LinedefFlags = LinedefFlags::ALREADY_MAPPED.union(LinedefFlags::TWO_SIDED);

/// The names of the flats, in the order that the saving program numbered them.
pub struct FlatNames(Vec<LumpName>);

impl FlatNames {
    pub fn get_name(&self, number: i16) -> Option<LumpName> {
        self.0.get(number as usize).copied()
    }
}

/// Returns `None` if a tag or a ceiling flat differs from the map's. Play changes neither.
#[doc(alias = "P_UnArchiveWorld")]
pub fn read_sectors(
    reader: &mut Reader<'_>,
    sections: &mut SaveSections,
    map: &Map,
    content: &Content,
) -> Option<FlatNames> {
    let mut flat_numbers = Vec::new();
    for (sector, initial) in sections.sectors.iter_mut().zip(map.sectors.iter()) {
        sector.floor = Fixed::from_int(reader.read_i16().into()).0;
        sector.ceiling = Fixed::from_int(reader.read_i16().into()).0;
        flat_numbers.push([reader.read_i16(), reader.read_i16()]);
        (sector.light, sector.special) = (reader.read_i16(), reader.read_i16());
        (reader.read_i16() == initial.tag).then_some(())?;
    }
    // The numbers depend on whether the add-ons were appended (`-file`) or merged (`-merge`), and the file does
    // not say which. The numbering under which more flats equal the map's is the one that was used.
    let count_matches = |flats: &FlatNames, plane: usize| {
        let sectors = flat_numbers.iter().zip(map.sectors.iter());
        sectors
            .filter(|(numbers, initial)| {
                let expected = [initial.floor_flat, initial.ceiling_flat][plane];
                expected == content.art.placeholder_flat()
                    || flats.get_name(numbers[plane]) == Some(content.art.get_flat_name(expected))
            })
            .count()
    };
    let flats = [content.wad.list_appended_flat_section(), content.wad.list_merged_flat_section()]
        .map(FlatNames)
        .into_iter()
        .filter(|flats| count_matches(flats, 1) == map.sectors.len())
        .max_by_key(|flats| count_matches(flats, 0))?;
    for (sector, [floor_number, _]) in sections.sectors.iter_mut().zip(flat_numbers) {
        sector.floor_flat = flats.get_name(floor_number).unwrap_or(sector.floor_flat);
    }
    Some(flats)
}

/// Returns `None` if a linedef's flags, special or tag differ from the map's in a way that play cannot cause.
pub fn read_linedefs(
    reader: &mut Reader<'_>,
    sections: &mut SaveSections,
    map: &Map,
    content: &Content,
) -> Option<()> {
    let mut seen_bits = vec![0; map.linedefs.len().div_ceil(32)];
    for (index, linedef) in map.linedefs.iter().enumerate() {
        let flags = LinedefFlags::from_bits_retain(reader.read_i16() as u16);
        let (special, tag) = (reader.read_i16(), reader.read_i16());
        let has_same_flags = VARIABLE_FLAGS.contains(flags ^ linedef.flags);
        (has_same_flags && tag == linedef.tag && (special == linedef.special || special == 0))
            .then_some(())?;
        if special != linedef.special {
            sections.linedefs.specials.push((index as u32, special));
        }
        seen_bits[index / 32] |= u32::from(flags.contains(LinedefFlags::ALREADY_MAPPED)) << (index % 32);

        for sidedef in [Some(linedef.front_sidedef), linedef.back_sidedef].into_iter().flatten() {
            // The offsets follow from the level time.
            reader.skip_words(1);
            let mut is_switched = [false; 3];
            for slot in [TextureSlot::Upper, TextureSlot::Lower, TextureSlot::Middle] {
                let (saved, initial) = (reader.read_i16(), map.sidedefs[sidedef].textures[slot as usize]);
                let saved = TextureId(u32::from(saved as u16));
                is_switched[slot as usize] =
                    saved != initial && content.art.find_opposite_switch(initial) == Some(saved);
            }
            if is_switched.contains(&true) {
                sections.sidedefs.push((sidedef.0, is_switched));
            }
        }
    }
    sections.client.as_mut()?.huds.iter_mut().for_each(|hud| hud.seen_linedefs.clone_from(&seen_bits));
    Some(())
}
