//! Double-buffers the terminal's cells and encodes the differences as escape sequences.

use super::{Captions, ColorMode, Layout};

const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
const END_UPDATE: &[u8] = b"\x1b[?2026l";
const CLEAR: &[u8] = b"\x1b[2J";
const DEFAULT_COLORS: &[u8] = b"\x1b[m";
const CLEAR_LINE: &[u8] = b"\x1b[2K";
/// Upper bound for a cursor move, two 24-bit colors and a glyph, plus the padding that
/// [`SequenceWriter::write_parameter`] copies.
const MAX_CELL_BYTES: usize = 64;
const MAX_CAPTION_LENGTH: usize = 1000;
/// Marks a color that does not affect the cell's appearance.
const UNSPECIFIED_COLOR: u32 = u32::MAX;
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;
/// Offsets from the two base codes above, for 256-color or 24-bit colors and for the eight bright colors.
const EXTENDED_OFFSET: u8 = 8;
const BRIGHT_OFFSET: u8 = 60;

/// For each byte value: its decimal digits followed by a semicolon, and the length of that text.
static DECIMALS: [([u8; 4], u8); 256] = {
    let mut table = [([0; 4], 0); 256];
    let mut value = 0;
    while value < table.len() {
        let [hundreds, tens, ones] = [value / 100, value / 10 % 10, value % 10];
        let [hundreds, tens, ones] = [b'0' + hundreds as u8, b'0' + tens as u8, b'0' + ones as u8];
        table[value] = match value {
            0..10 => ([ones, b';', 0, 0], 2),
            10..100 => ([tens, ones, b';', 0], 3),
            _ => ([hundreds, tens, ones, b';'], 4),
        };
        value += 1;
    }
    table
};

/// The contents of one cell. A color is `0xRRGGBB` in 24-bit mode, and a palette index otherwise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cell {
    pub glyph: char,
    pub background: u32,
    pub foreground: u32,
}

impl Cell {
    pub const fn from_glyph(glyph: char) -> Self {
        Self { glyph, background: UNSPECIFIED_COLOR, foreground: UNSPECIFIED_COLOR }
    }

    pub const fn from_background(background: u32) -> Self {
        Self { glyph: ' ', background, foreground: UNSPECIFIED_COLOR }
    }
}

pub(super) struct CellScreen {
    color_mode: ColorMode,
    layout: Layout,
    back_buffer: Vec<Cell>,
    front_buffer: Vec<Cell>,
    /// `None` until the first update, which clears the terminal.
    captions: Option<[String; 2]>,
    buffer: Vec<u8>,
}

impl CellScreen {
    pub fn new(color_mode: ColorMode, layout: Layout) -> Self {
        let cells = vec![Cell::from_glyph(' '); layout.padded_cell_count()];
        let buffer = vec![0; (cells.len() + 4) * MAX_CELL_BYTES + 2 * MAX_CAPTION_LENGTH];
        Self { color_mode, layout, back_buffer: cells.clone(), front_buffer: cells, captions: None, buffer }
    }

    /// The cells of the next update. The caller must overwrite all of them.
    pub fn back_buffer_mut(&mut self) -> &mut [Cell] {
        &mut self.back_buffer
    }

    /// Encodes the changes as one synchronized update, which ends with the default colors selected. Returns
    /// an empty slice if nothing changed.
    pub fn encode_update(&mut self, captions: Captions<'_>) -> &[u8] {
        let Layout { terminal_size, left, top, columns, rows } = self.layout;
        let mut writer = SequenceWriter { buffer: &mut self.buffer, length: 0 };
        writer.write_bytes(BEGIN_UPDATE);
        let front_captions = self.captions.get_or_insert_with(|| {
            writer.write_bytes(CLEAR);
            Default::default()
        });
        let lines = [(top - 1, captions.top), (top + rows, captions.bottom)];
        for ((row, text), front_text) in lines.into_iter().zip(front_captions) {
            if front_text != text && row < terminal_size.rows {
                text.clone_into(front_text);
                writer.write_caption(row, left, terminal_size.columns.min(MAX_CAPTION_LENGTH), text);
            }
        }

        let mut current_colors = Cell::from_glyph(' ');
        let stride = self.layout.stride();
        for (row, (back_row, front_row)) in
            (top..).zip(self.back_buffer.chunks(stride).zip(self.front_buffer.chunks(stride)))
        {
            let mut cursor = None;
            for (column, (cell, old_cell)) in (left..).zip(back_row[..columns].iter().zip(front_row)) {
                if cell == old_cell {
                    continue;
                }
                match cursor {
                    Some(cursor) if cursor == column => {}
                    Some(cursor) => writer.write_control_sequence(&[column - cursor], b'C'),
                    None => writer.move_cursor(row, column),
                }
                writer.write_cell(self.color_mode, &mut current_colors, cell);
                cursor = Some(column + 1);
            }
        }
        std::mem::swap(&mut self.back_buffer, &mut self.front_buffer);

        if writer.length == BEGIN_UPDATE.len() {
            return &[];
        }
        if current_colors.background != UNSPECIFIED_COLOR {
            writer.write_bytes(DEFAULT_COLORS);
        }
        writer.write_bytes(END_UPDATE);
        &writer.buffer[..writer.length]
    }
}

/// Writes to a buffer preallocated for the worst case, so that short writes compile to fixed-size copies.
struct SequenceWriter<'a> {
    buffer: &'a mut [u8],
    length: usize,
}

impl SequenceWriter<'_> {
    #[inline(always)]
    fn write_bytes(&mut self, bytes: &[u8]) {
        self.buffer[self.length..self.length + bytes.len()].copy_from_slice(bytes);
        self.length += bytes.len();
    }

    /// Writes one parameter of a control sequence, followed by a semicolon.
    #[inline(always)]
    fn write_parameter(&mut self, value: u8) {
        let (digits, length) = &DECIMALS[usize::from(value)];
        self.write_bytes(digits);
        self.length -= digits.len() - usize::from(*length);
    }

    /// Ends a control sequence by replacing the last parameter's semicolon with `command`.
    #[inline(always)]
    fn finish_sequence(&mut self, command: u8) {
        self.buffer[self.length - 1] = command;
    }

    #[inline(always)]
    fn write_control_sequence(&mut self, parameters: &[usize], command: u8) {
        self.write_bytes(b"\x1b[");
        for &parameter in parameters {
            if let Ok(small) = u8::try_from(parameter) {
                self.write_parameter(small);
            } else {
                self.write_bytes(format!("{parameter};").as_bytes());
            }
        }
        self.finish_sequence(command);
    }

    #[inline(always)]
    fn move_cursor(&mut self, row: usize, column: usize) {
        self.write_control_sequence(&[row + 1, column + 1], b'H');
    }

    #[inline(always)]
    fn write_cell(&mut self, color_mode: ColorMode, current_colors: &mut Cell, cell: &Cell) {
        let (is_new_background, is_new_foreground) = (
            cell.background != current_colors.background,
            cell.foreground != current_colors.foreground && cell.foreground != UNSPECIFIED_COLOR,
        );
        if is_new_background || is_new_foreground {
            self.write_bytes(b"\x1b[");
            if is_new_background {
                current_colors.background = cell.background;
                self.write_color(color_mode, BACKGROUND, cell.background);
            }
            if is_new_foreground {
                current_colors.foreground = cell.foreground;
                self.write_color(color_mode, FOREGROUND, cell.foreground);
            }
            self.finish_sequence(b'm');
        }
        self.length += cell.glyph.encode_utf8(&mut self.buffer[self.length..self.length + 4]).len();
    }

    #[inline(always)]
    fn write_color(&mut self, color_mode: ColorMode, base_code: u8, color: u32) {
        let [_, red, green, low_byte] = color.to_be_bytes();
        match color_mode {
            ColorMode::True => {
                self.write_parameter(base_code + EXTENDED_OFFSET);
                self.write_bytes(b"2;");
                self.write_parameter(red);
                self.write_parameter(green);
                self.write_parameter(low_byte);
            }
            ColorMode::Indexed => {
                self.write_parameter(base_code + EXTENDED_OFFSET);
                self.write_bytes(b"5;");
                self.write_parameter(low_byte);
            }
            _ => self.write_parameter(base_code + low_byte / 8 * BRIGHT_OFFSET + low_byte % 8),
        }
    }

    /// Writes `text` on `row`. It may come from a WAD, so all but printable ASCII is replaced with `?`.
    #[inline(always)]
    fn write_caption(&mut self, row: usize, left: usize, width: usize, text: &str) {
        let length = text.chars().count().min(width);
        self.move_cursor(row, left.min(width - length));
        self.write_bytes(CLEAR_LINE);
        for character in text.chars().take(length) {
            self.write_bytes(&[match character {
                ' '..='~' => character as u8,
                _ => b'?',
            }]);
        }
    }
}
