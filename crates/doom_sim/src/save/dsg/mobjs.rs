//! Reads the mobjs of a `.dsg` save, and rebuilds the references to them.

use super::reader::Reader;
use crate::map::Map;
use crate::math::{Fixed, Vec2};
use crate::rules::{ThingFlags, ThingKind};
use crate::save::records::{self, BLANK_MOBJ, MoveDirection, Thinker};
use crate::save::sections::SaveSections;

const END_CLASS: u8 = 0;
const MOBJ_CLASS: u8 = 1;

/// Appends the mobjs to the thinkers, which must be empty. They are not linked to the blockmap.
#[doc(alias = "P_UnArchiveThinkers")]
pub fn read_mobjs(reader: &mut Reader<'_>, sections: &mut SaveSections, map: &Map) -> Option<()> {
    let SaveSections { thinkers, players, sectors, progression, .. } = sections;
    thinkers.cell_order.clear();
    sectors.iter_mut().for_each(|sector| sector.mobjs.clear());
    loop {
        match reader.read_u8() {
            END_CLASS => break,
            MOBJ_CLASS => {}
            _ => return None,
        }
        let id = thinkers.thinkers.len() as u32 + 1;
        let (mut mobj, reference) = (read_mobj(reader, id), BLANK_MOBJ + id);
        let position = Vec2::new(Fixed(mobj.position.x), Fixed(mobj.position.y));
        mobj.sector = map.find_sector(position).0;
        if mobj.flags & ThingFlags::NO_SECTOR.bits() == 0 {
            sectors[mobj.sector as usize].mobjs.push(reference);
        }
        // Voodoo dolls have a player too, and precede that player's own mobj.
        if let Some(player) = mobj.player {
            players.get_mut(usize::from(player)).filter(|player| player.in_game)?.mobj = reference;
        }
        // The original does not save these, and crashes if the boss brain is already awake.
        if mobj.kind == ThingKind::BossTarget as u32 {
            progression.brain.targets.push(reference);
        }
        thinkers.thinkers.push(Thinker::Mobj(mobj));
    }
    // Each list starts with the mobj that was linked last.
    sectors.iter_mut().for_each(|sector| sector.mobjs.reverse());

    // Crispy Doom stores a reference as a position in the list, from 1. Other programs store a stale address.
    let mobj_count = thinkers.thinkers.len() as u32;
    let resolve = |pointer: u32| (1..=mobj_count).contains(&pointer).then(|| BLANK_MOBJ + pointer);
    for thinker in &mut thinkers.thinkers {
        if let Thinker::Mobj(mobj) = thinker {
            (mobj.target, mobj.tracer) = (mobj.target.and_then(resolve), mobj.tracer.and_then(resolve));
        }
    }
    thinkers.last_mobj_id = mobj_count.into();
    players.iter().all(|player| !player.in_game || player.mobj != BLANK_MOBJ).then_some(())
}

/// `sector` is left as 0, and `target` and `tracer` are the unresolved pointers.
fn read_mobj(reader: &mut Reader<'_>, id: u32) -> records::Mobj {
    reader.align_to_word();
    reader.skip_words(3);
    let position = reader.read_vec3();
    reader.skip_words(2);
    let angle = reader.read_u32();
    // The sprite and the frame follow from the state.
    reader.skip_words(5);
    let (floor, ceiling) = (reader.read_i32(), reader.read_i32());
    let (radius, height, momentum) = (reader.read_i32(), reader.read_i32(), reader.read_vec3());
    reader.skip_words(1);
    let kind = reader.read_u32();
    reader.skip_words(1);
    let mut mobj = records::Mobj {
        id: id.into(),
        kind,
        position,
        sector: 0,
        angle,
        momentum,
        radius,
        height,
        floor,
        ceiling,
        shot: None,
        tracer: None,
        tics: reader.read_i32(),
        state: reader.read_u32(),
        flags: reader.read_u32(),
        health: reader.read_i32(),
        move_direction: decode_move_direction(reader.read_index()),
        move_count: reader.read_i32(),
        target: Some(reader.read_u32()),
        reaction_time: reader.read_i32(),
        threshold: reader.read_i32(),
        player: reader.read_index().checked_sub(1),
        last_look: reader.read_index(),
        spawn_point: records::MapThing {
            x: reader.read_i16(),
            y: reader.read_i16(),
            degrees: reader.read_i16(),
            editor_number: reader.read_i16(),
            flags: reader.read_i16() as u16,
        },
    };
    reader.skip_padding();
    mobj.tracer = Some(reader.read_u32());
    mobj
}

fn decode_move_direction(number: u8) -> Option<MoveDirection> {
    use MoveDirection::*;
    [East, NorthEast, North, NorthWest, West, SouthWest, South, SouthEast].into_iter().nth(number.into())
}
