//! The encodings of a ticcmd in an `.lmp` demo.

use alloc::vec::Vec;

use crate::command::{Buttons, TicCommand};

/// The encoding of a ticcmd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DemoFormat {
    Classic,
    LongTics,
}

impl DemoFormat {
    pub fn ticcmd_size(self) -> usize {
        match self {
            Self::Classic => 4,
            Self::LongTics => 5,
        }
    }

    /// Reads a ticcmd in either format.
    pub fn decode_ticcmd(bytes: &[u8]) -> TicCommand {
        let (forward, side, turn, buttons) = match *bytes {
            [forward, side, turn, buttons] => (forward, side, [0, turn], buttons),
            [forward, side, low, high, buttons] => (forward, side, [low, high], buttons),
            _ => return TicCommand::default(),
        };
        TicCommand {
            forward: forward as i8,
            side: side as i8,
            turn: i16::from_le_bytes(turn),
            buttons: Buttons(buttons),
        }
    }

    pub fn encode_ticcmd(self, ticcmd: TicCommand, bytes: &mut Vec<u8>) {
        let ticcmd = self.round_ticcmd(ticcmd);
        bytes.extend([ticcmd.forward as u8, ticcmd.side as u8]);
        match self {
            Self::Classic => bytes.push((ticcmd.turn >> 8) as u8),
            Self::LongTics => bytes.extend(ticcmd.turn.to_le_bytes()),
        }
        bytes.push(ticcmd.buttons.0);
    }

    /// The ticcmd that `ticcmd` becomes once it is encoded and decoded.
    pub fn round_ticcmd(self, ticcmd: TicCommand) -> TicCommand {
        let turn = if self == Self::Classic { ticcmd.turn.wrapping_add(0x80) & !0xff } else { ticcmd.turn };
        // A forward thrust of -128 would be read as the end marker.
        TicCommand { forward: ticcmd.forward.max(-i8::MAX), turn, ..ticcmd }
    }
}
