//! Colormap sets: `COLORMAP`, and Boom's alternatives to it, which tint the whole view.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use once_cell::race::OnceBox;

use super::color_tables::{ColorTables, Colormap, find_nearest_color};
use crate::math::{IndexVec, index_type};
use crate::wad::{LumpId, LumpName, Wad, Warnings};

/// Maximum number of lumps between `C_START` and `C_END` that are used.
const MAX_COLORMAP_LUMPS: usize = 4096;
const SET_SIZE: usize = ColorTables::COLORMAP_COUNT * size_of::<Colormap>();
const BASE_NAME: LumpName = LumpName::new("COLORMAP");
/// Maps use this set without including it.
const WATER_NAME: LumpName = LumpName::new("WATERMAP");

index_type! {
    /// The index of a colormap set in the loaded files. The default is `COLORMAP`.
    pub ColormapSetId
}

/// The colormaps of the 32 light levels from bright to dark, then the one for invulnerability.
pub type ColormapSet = [Colormap; ColorTables::COLORMAP_COUNT];

enum Source {
    Base,
    Water,
    Lump(LumpId),
}

/// Every colormap set, each built on first use.
pub(super) struct ColormapSets {
    sets: IndexVec<ColormapSetId, (Source, OnceBox<ColormapSet>)>,
    /// Sorted by name and then by id.
    by_name: Vec<(LumpName, ColormapSetId)>,
}

impl ColormapSets {
    #[doc(alias = "R_InitColormaps")]
    pub fn new(wad: &Wad, warnings: &mut Warnings) -> Self {
        let mut sources = vec![(BASE_NAME, Source::Base), (WATER_NAME, Source::Water)];
        for (index, lump) in wad.iter_colormaps().filter(|&lump| wad.get_name(lump) != BASE_NAME).enumerate()
        {
            let length = wad.get_bytes(lump).len();
            if index == MAX_COLORMAP_LUMPS {
                let message =
                    format_args!("it and later colormaps are over the limit of {MAX_COLORMAP_LUMPS}");
                warnings.add_lump_warning(wad, lump, message);
                break;
            } else if length < SET_SIZE {
                let message = format_args!("it has {length} of {SET_SIZE} bytes; COLORMAP supplies the rest");
                warnings.add_lump_warning(wad, lump, message);
            }
            sources.push((wad.get_name(lump), Source::Lump(lump)));
        }
        let mut by_name =
            Vec::from_iter((0..).zip(&sources).map(|(id, &(name, _))| (name, ColormapSetId(id))));
        by_name.sort_unstable();
        Self { sets: sources.into_iter().map(|(_, source)| (source, OnceBox::new())).collect(), by_name }
    }

    pub fn set_count(&self) -> usize {
        self.sets.len()
    }

    /// Returns the last set called `name`.
    pub fn find_by_name(&self, name: LumpName) -> Option<ColormapSetId> {
        let &(found, id) =
            self.by_name[..self.by_name.partition_point(|&(other, _)| other <= name)].last()?;
        (found == name).then_some(id)
    }

    #[inline]
    pub fn get_set(&self, id: ColormapSetId, wad: &Wad, color_tables: &ColorTables) -> &ColormapSet {
        let (source, set) = &self.sets[id];
        set.get_or_init(|| build_set(source, wad, color_tables))
    }
}

#[cold]
fn build_set(source: &Source, wad: &Wad, color_tables: &ColorTables) -> Box<ColormapSet> {
    let mut set: Box<ColormapSet> =
        Box::new(core::array::from_fn(|index| color_tables.colormap(index).clone()));
    match *source {
        Source::Base => {}
        Source::Water => {
            let palette = color_tables.base_palette();
            let tinted = palette.map(|color| find_nearest_color(palette, apply_water_tint(color)));
            set.iter_mut()
                .flat_map(|colormap| &mut colormap.0)
                .for_each(|entry| *entry = tinted[usize::from(*entry)]);
        }
        Source::Lump(lump) => {
            set.iter_mut()
                .zip(wad.get_bytes(lump).as_chunks().0)
                .for_each(|(colormap, &bytes)| colormap.0 = bytes);
        }
    }
    set
}

/// Returns a green of about the brightness of `color`, because DOOM's palette has too few blues for a blue tint. A
/// blue is unchanged, so that the water's surface keeps its color.
fn apply_water_tint(color: [u8; 3]) -> [u8; 3] {
    let [red, green, blue] = color.map(u32::from);
    if blue > red.max(green) {
        return color;
    }
    let brightness = (red.max(green) + green) / 2;
    [46, 100, 38].map(|percent| (brightness * percent / 100) as u8)
}
