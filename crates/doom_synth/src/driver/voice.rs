//! The driver's state for one voice: its current note and its cached register values.

use super::{Channel, WriteQueue, tables};
use crate::{
    bank::{OperatorPatch, VoicePatch},
    chip::register::{ADDITIVE, ATTENUATION, KEY_ON, OperatorRegister, OperatorRole, Register},
};

/// The part of a note that one voice plays.
#[derive(Clone, Copy, Default)]
pub struct Note {
    pub channel: u8,
    /// The key number, which a note-off must match.
    pub key: u8,
    pub volume: u8,
    pub instrument: u8,
    /// Whether this is its instrument's second voice.
    pub is_second: bool,
    pub patch: VoicePatch,
    pub semitone: i32,
    pub detune: i32,
}

/// One voice. It caches register values, because DMX rewrites only some registers for a new note.
#[derive(Clone, Copy)]
pub struct Voice {
    index: usize,
    pub note: Note,
    has_patch: bool,
    pitch: u16,
    carrier_level: u8,
    modulator_level: u8,
}

impl Voice {
    pub fn new(index: usize) -> Self {
        Self {
            index,
            note: Note::default(),
            has_patch: false,
            pitch: 0,
            carrier_level: 0,
            modulator_level: 0,
        }
    }

    pub fn start_note(&mut self, queue: &mut WriteQueue, note: Note, channel: &Channel, music_volume: u8) {
        let is_same_patch = self.has_patch
            && (note.instrument, note.is_second) == (self.note.instrument, self.note.is_second);
        (self.note, self.has_patch) = (note, true);
        // As in DMX, a voice that keeps its instrument also keeps the pan of its previous note.
        if !is_same_patch {
            self.carrier_level = self.load_operator(queue, OperatorRole::Carrier, note.patch.carrier, true);
            self.modulator_level =
                self.load_operator(queue, OperatorRole::Modulator, note.patch.modulator, self.is_additive());
            self.set_output_mask(queue, channel.output_mask);
        }
        self.set_volume(queue, channel.volume.min(music_volume));
        self.pitch = 0;
        self.set_bend(queue, channel.bend);
    }

    pub fn release_note(&self, queue: &mut WriteQueue) {
        queue.push_write(Register::Key(self.index), (self.pitch >> 8) as u8);
    }

    pub fn set_output_mask(&self, queue: &mut WriteQueue, output_mask: u8) {
        queue.push_write(Register::Connection(self.index), self.note.patch.connection | output_mask);
    }

    pub fn set_bend(&mut self, queue: &mut WriteQueue, bend: i8) {
        let pitch = tables::encode_pitch(self.note.semitone, self.note.detune + i32::from(bend));
        if pitch != self.pitch {
            self.pitch = pitch;
            let [low, high] = pitch.to_le_bytes();
            queue.push_write(Register::Frequency(self.index), low);
            queue.push_write(Register::Key(self.index), high | KEY_ON);
        }
    }

    pub fn set_volume(&mut self, queue: &mut WriteQueue, channel_volume: u8) {
        let attenuation = tables::compute_attenuation(self.note.volume, channel_volume);
        if attenuation == self.carrier_level & ATTENUATION {
            return;
        }
        self.carrier_level = self.carrier_level & !ATTENUATION | attenuation;
        queue.push_write(
            Register::Operator(self.index, OperatorRole::Carrier, OperatorRegister::Level),
            self.carrier_level,
        );

        let level =
            self.modulator_level & !ATTENUATION | attenuation.max(self.note.patch.modulator.attenuation);
        if self.is_additive() && level != self.modulator_level {
            self.modulator_level = level;
            queue.push_write(
                Register::Operator(self.index, OperatorRole::Modulator, OperatorRegister::Level),
                level,
            );
        }
    }

    fn is_additive(&self) -> bool {
        self.note.patch.connection & ADDITIVE != 0
    }

    /// Writes an operator's registers and returns the value of its level register. If `is_audible`, the
    /// operator starts fully attenuated, until [`Self::set_volume`] is called.
    fn load_operator(
        &self,
        queue: &mut WriteQueue,
        role: OperatorRole,
        patch: OperatorPatch,
        is_audible: bool,
    ) -> u8 {
        let level = patch.key_scale_level | if is_audible { ATTENUATION } else { patch.attenuation };
        for (field, value) in [
            (OperatorRegister::Level, level),
            (OperatorRegister::Characteristic, patch.characteristic),
            (OperatorRegister::AttackDecay, patch.attack_decay),
            (OperatorRegister::SustainRelease, patch.sustain_release),
            (OperatorRegister::Waveform, patch.waveform),
        ] {
            queue.push_write(Register::Operator(self.index, role, field), value);
        }
        level
    }
}
