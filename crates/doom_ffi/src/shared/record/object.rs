//! The records of map objects.

use alloc::vec::Vec;

use doom_sim::math::Angle;
use doom_sim::{Doom, Edit, EditError, MobjId, ObjectEdit, ThingFlags, ThingKind};

use super::to_fixed_vector;
use crate::shared::encoding::has_bit;

const HEALTH_BIT: usize = 0;
const FLAGS_BIT: usize = 1;
const KIND_BIT: usize = 2;
const POSITION_BIT: usize = 3;

/// A map object (mobj): a player's body, a monster, an item, a missile or a decoration.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Object {
    /// The east coordinate, in 16.16 fixed-point map units.
    pub x: i32,
    /// The north coordinate, in the same units.
    pub y: i32,
    /// The height of the bottom, in the same units.
    pub z: i32,
    /// The facing angle, counterclockwise from east. A full turn is 2^32.
    pub angle: u32,
    /// The object's type, as the original's `mobjtype_t` number.
    pub kind: u32,
    /// Hit points. The object is dead at 0 or less.
    pub health: i32,
    /// The original's `MF_*` flag bits.
    pub flags: u32,
    /// The fields to apply. Bit 0 is `health`, 1 `flags`, 2 `kind`, and 3 the position with `angle`.
    pub bits: u32,
}

/// The latest snapshot of every mobj. `ids[i]` identifies the mobj of `records[i]`.
pub struct ObjectRecords {
    pub records: Vec<Object>,
    ids: Vec<MobjId>,
}

impl ObjectRecords {
    pub const fn new() -> Self {
        Self { records: Vec::new(), ids: Vec::new() }
    }

    pub fn take_snapshot(&mut self, doom: &Doom) {
        self.records.clear();
        self.ids.clear();
        let Some(level) = doom.level() else { return };
        for object in level.objects() {
            self.ids.push(object.id);
            self.records.push(Object {
                x: object.position.x.0,
                y: object.position.y.0,
                z: object.position.z.0,
                angle: object.angle.0,
                kind: object.kind as u32,
                health: object.health,
                flags: object.flags.bits(),
                bits: 0,
            });
        }
    }

    /// Applies the fields that each record's `bits` select, and clears `bits`. Rejected edits go to
    /// `on_error`.
    pub fn apply_edits(&mut self, doom: &mut Doom, on_error: &mut dyn FnMut(EditError)) {
        for (record, &id) in self.records.iter_mut().zip(&self.ids) {
            let bits = core::mem::take(&mut record.bits);
            let mut apply_edit = |change| {
                if let Err(error) = doom.edit(&Edit::Object { id, change }) {
                    on_error(error);
                }
            };
            // Changing the kind resets the flags and health, so it is applied first.
            let kind = u8::try_from(record.kind).ok().and_then(ThingKind::from_repr);
            if let Some(kind) = kind.filter(|_| has_bit(bits, KIND_BIT)) {
                apply_edit(ObjectEdit::Kind(kind));
            }
            if has_bit(bits, FLAGS_BIT) {
                apply_edit(ObjectEdit::Flags(ThingFlags::from_bits_retain(record.flags)));
            }
            if has_bit(bits, POSITION_BIT) {
                apply_edit(ObjectEdit::Position(to_fixed_vector(record.x, record.y, record.z)));
                apply_edit(ObjectEdit::Angle(Angle(record.angle)));
            }
            if has_bit(bits, HEALTH_BIT) {
                apply_edit(ObjectEdit::Health(record.health));
            }
            if kind.is_none() && has_bit(bits, KIND_BIT) {
                on_error(EditError::Impossible("the record's `kind` is not a mobj type"));
            }
        }
    }
}
