//! The block characters that split a cell into pixels.

/// Maximum number of pixels in one cell.
pub(super) const MAX_CELL_PIXELS: usize = 6;

const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
const HALVES: [char; 4] = [' ', '▀', '▄', '█'];
const FIRST_SEXTANT: u32 = 0x1FB00;
const LEFT_COLUMN: u32 = 0b01_01_01;
const RIGHT_COLUMN: u32 = 0b10_10_10;
const ALL_SEXTANTS: u32 = LEFT_COLUMN | RIGHT_COLUMN;

/// The set of characters used to draw a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Charset {
    /// 2×3 pixels per cell; needs Unicode 13
    Sextant,
    /// 2×2 pixels per cell
    Quadrant,
    /// 1×2 pixels per cell
    Half,
    /// One pixel per cell; plain ASCII
    Space,
}

impl Charset {
    /// The width and height of a cell in pixels.
    pub const fn cell_size(self) -> (usize, usize) {
        match self {
            Self::Sextant => (2, 3),
            Self::Quadrant => (2, 2),
            Self::Half => (1, 2),
            Self::Space => (1, 1),
        }
    }

    pub(super) const fn pixels_per_cell(self) -> usize {
        self.cell_size().0 * self.cell_size().1
    }

    /// Returns the character for each pattern. A pattern has one bit per foreground pixel, in row-major
    /// order.
    pub(super) fn build_glyph_table(self) -> [char; 1 << MAX_CELL_PIXELS] {
        std::array::from_fn(|pattern| match self {
            Self::Sextant => get_sextant_glyph(pattern as u32),
            Self::Quadrant => QUADRANTS[pattern % QUADRANTS.len()],
            Self::Half => HALVES[pattern % HALVES.len()],
            Self::Space => ' ',
        })
    }
}

/// Unicode orders the sextants by pattern, but omits the four patterns that are encoded elsewhere.
fn get_sextant_glyph(pattern: u32) -> char {
    match pattern {
        0 => ' ',
        LEFT_COLUMN => '▌',
        RIGHT_COLUMN => '▐',
        ALL_SEXTANTS => '█',
        _ => {
            let omitted_count = 1 + u32::from(pattern > LEFT_COLUMN) + u32::from(pattern > RIGHT_COLUMN);
            char::from_u32(FIRST_SEXTANT + pattern - omitted_count).unwrap_or(' ')
        }
    }
}
