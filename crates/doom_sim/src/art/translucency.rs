//! Translucency tables, which blend two palette indices.

use alloc::boxed::Box;
use alloc::vec::Vec;

use once_cell::race::OnceBox;

use super::Palette;
use crate::wad::{LumpId, LumpName, Wad, Warnings};

const DEFAULT_NAME: LumpName = LumpName::new("TRANMAP");
const TABLE_SIZE: usize = size_of::<TranslucencyTable>();
/// The weights of the foreground (66%) and the background in the computed table. Their sum is [`TOTAL_WEIGHT`].
const FOREGROUND_WEIGHT: i32 = 2703;
const BACKGROUND_WEIGHT: i32 = TOTAL_WEIGHT - FOREGROUND_WEIGHT;
const TOTAL_WEIGHT: i32 = 4096;

/// The blended color, indexed by the background color and then by the foreground color.
#[doc(alias = "tranmap")]
pub type TranslucencyTable = [[u8; 256]; 256];

/// Selects a translucency table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Translucency {
    /// The `TRANMAP` lump, or else a table that is computed from the palette.
    Default,
    Lump(LumpId),
}

/// Finds translucency tables, and holds the computed one.
pub(super) struct TranslucencyTables {
    default_lump: Option<LumpId>,
    computed_table: OnceBox<Vec<u8>>,
}

impl TranslucencyTables {
    pub fn new(wad: &Wad, warnings: &mut Warnings) -> Self {
        let default_lump = wad.find_lump(DEFAULT_NAME).filter(|&lump| {
            let length = wad.get_bytes(lump).len();
            if length < TABLE_SIZE {
                let message = format_args!("it has {length} of {TABLE_SIZE} bytes; the lump is ignored");
                warnings.add_lump_warning(wad, lump, message);
            }
            length >= TABLE_SIZE
        });
        Self { default_lump, computed_table: OnceBox::new() }
    }

    /// Returns the table called `name`: `TRANMAP`, or any lump that has the size of a table.
    pub fn find_by_name(wad: &Wad, name: LumpName) -> Option<Translucency> {
        if name == DEFAULT_NAME {
            return Some(Translucency::Default);
        }
        wad.find_lump(name).filter(|&lump| wad.get_bytes(lump).len() == TABLE_SIZE).map(Translucency::Lump)
    }

    pub fn get_table<'a>(
        &'a self,
        id: Translucency,
        wad: &'a Wad,
        palette: &Palette,
    ) -> &'a TranslucencyTable {
        let bytes = match (id, self.default_lump) {
            (Translucency::Lump(lump), _) | (Translucency::Default, Some(lump)) => wad.get_bytes(lump),
            (Translucency::Default, None) => {
                self.computed_table.get_or_init(|| Box::new(compute_table(palette)))
            }
        };
        bytes.as_chunks().0.first_chunk().expect("the lump's size was checked when it was found")
    }
}

/// Computes the nearest color to each weighted mean of two colors. The highest index wins a tie.
#[cold]
#[doc(alias = "R_InitTranMap")]
fn compute_table(palette: &Palette) -> Vec<u8> {
    // The nearest color `c` to a mean `m` maximizes `c·m - c·c / 2`, which is one term for each of the two colors.
    let multiply =
        |a: [u8; 3], b: [u8; 3]| a.into_iter().zip(b).map(|(a, b)| i32::from(a) * i32::from(b)).sum::<i32>();
    let foreground_terms = Vec::from_iter(palette.iter().map(|&foreground| {
        palette.map(|color| {
            FOREGROUND_WEIGHT * multiply(color, foreground) - TOTAL_WEIGHT / 2 * multiply(color, color)
        })
    }));
    let mut table = Vec::with_capacity(TABLE_SIZE);
    for &background in palette {
        let background_terms = palette.map(|color| BACKGROUND_WEIGHT * multiply(color, background));
        table.extend(foreground_terms.iter().map(|terms| {
            let scores = terms.iter().zip(&background_terms).map(|(a, b)| a + b);
            // Two passes, so that the first is vectorized.
            let best_score = scores.clone().fold(i32::MIN, i32::max);
            { scores }.rposition(|score| score == best_score).unwrap_or(0) as u8
        }));
    }
    table
}
