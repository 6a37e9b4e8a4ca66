//! Reads the doors, platforms, floors, ceilings and lights of a `.dsg` save.
//!
//! The original leaves some fields of each structure uninitialized, so only those that it uses are validated.

use alloc::vec::Vec;

use super::geometry::FlatNames;
use super::reader::Reader;
use crate::save::records::{
    CrushMode, Direction, DoorKind, Floor, Light, LightPattern, PlatformKind, Sector, SectorThinker,
    SectorThinkerKind, Thinker,
};
use crate::save::vanilla_movers::{Ceiling, CeilingKind, Door, Platform, convert_floor_change};

const END_CLASS: u8 = 7;

/// Appends the sector thinkers to `thinkers`. Returns `None` for an invalid class or kind.
#[doc(alias = "P_UnArchiveSpecials")]
pub fn read_sector_thinkers(
    reader: &mut Reader<'_>,
    thinkers: &mut Vec<Thinker>,
    sectors: &[Sector],
    flats: &FlatNames,
) -> Option<()> {
    loop {
        let class = reader.read_u8();
        if class == END_CLASS {
            return Some(());
        }
        reader.align_to_word();
        reader.skip_words(3);
        thinkers.push(match class {
            _ if reader.is_past_end() => return None,
            0 => read_ceiling(reader)?,
            1 => read_door(reader)?,
            2 => read_floor(reader, flats),
            3 => read_platform(reader, sectors)?,
            4 => read_flicker(reader),
            5 => read_strobe(reader),
            6 => read_glow(reader),
            _ => return None,
        });
    }
}

fn build_mover(sector: u32, kind: SectorThinkerKind) -> Thinker {
    Thinker::Sector { thinker: SectorThinker { sector, kind }, delay: 0, occupies_planes: [true; 2] }
}

/// `countdown` is 1 if the light changes on the next tic.
fn build_light(
    sector: u32,
    countdown: u8,
    pattern: LightPattern,
    [min_level, max_level]: [i32; 2],
) -> Thinker {
    let light = Light { pattern, min_level: min_level as i16, max_level: max_level as i16 };
    let thinker = SectorThinker { sector, kind: SectorThinkerKind::Light(light) };
    Thinker::Sector { thinker, delay: countdown.saturating_sub(1), occupies_planes: [false; 2] }
}

/// Returns `None` for a mover that is waiting or stopped.
fn read_direction(reader: &mut Reader<'_>) -> Option<Direction> {
    match reader.read_i32() {
        1 => Some(Direction::Up),
        -1 => Some(Direction::Down),
        _ => None,
    }
}

fn read_ceiling(reader: &mut Reader<'_>) -> Option<Thinker> {
    use CeilingKind::*;
    let kinds = [DownToFloor, UpToHighest, DownNearFloor, Crusher, FastCrusher, SilentCrusher];
    let (kind, sector) = (kinds.into_iter().nth(reader.read_index().into())?, reader.read_u32());
    let (bottom, top, speed) = (reader.read_i32(), reader.read_i32(), reader.read_i32());
    reader.skip_words(1);
    let direction = read_direction(reader);
    reader.skip_words(1);
    let is_paused = direction.is_none();
    let direction = direction.or(read_direction(reader))?;
    let ceiling = Ceiling { kind, direction, speed, bottom, top, is_paused, is_tracked: true };
    Some(build_mover(sector, ceiling.into()))
}

fn read_door(reader: &mut Reader<'_>) -> Option<Thinker> {
    use DoorKind::*;
    const FIRST_FAST_KIND: u8 = 5;
    let kinds = [OpenWaitClose, CloseWaitOpen, Close, Open, OpenLater, OpenWaitClose, Open, Close];
    let (kind_index, sector, top) = (reader.read_index(), reader.read_u32(), reader.read_i32());
    reader.skip_words(1);
    let door = Door {
        kind: kinds.into_iter().nth(kind_index.into())?,
        is_fast: kind_index >= FIRST_FAST_KIND,
        top,
        direction: read_direction(reader),
        wait_tics: reader.read_i32(),
        countdown: reader.read_i32(),
    };
    Some(build_mover(sector, door.into()))
}

fn read_floor(reader: &mut Reader<'_>, flats: &FlatNames) -> Thinker {
    const LOWER_AND_CHANGE: i32 = 6;
    const DONUT_POOL: i32 = 11;
    let kind = reader.read_i32();
    let crush_mode = match reader.read_i32() {
        0 => CrushMode::Stop,
        1 => CrushMode::Crush,
        _ => CrushMode::DamageAndStop,
    };
    let sector = reader.read_u32();
    let direction = read_direction(reader).unwrap_or(Direction::Up);
    let (new_special, flat_number) = (reader.read_i32(), reader.read_i16());
    reader.skip_padding();
    let changes_flat =
        matches!((kind, &direction), (LOWER_AND_CHANGE, Direction::Down) | (DONUT_POOL, Direction::Up));
    let new_flat = flats.get_name(flat_number).filter(|_| changes_flat);
    let (destination, speed) = (reader.read_i32(), reader.read_i32());
    let floor = Floor {
        direction,
        speed,
        destination,
        crush_mode,
        change: convert_floor_change(new_flat, new_special),
    };
    build_mover(sector, SectorThinkerKind::Floor(floor))
}

fn read_platform(reader: &mut Reader<'_>, sectors: &[Sector]) -> Option<Thinker> {
    use PlatformKind::*;
    const STOPPED_STATUS: u8 = 3;
    let sector = reader.read_u32();
    reader.skip_words(1);
    let (mut low, high) = (reader.read_i32(), reader.read_i32());
    let (wait_tics, countdown) = (reader.read_i32(), reader.read_i32());
    let (status, previous_status) = (reader.read_index(), reader.read_index());
    reader.skip_words(2);
    // The distance of `RiseBy` is only used to compute `high`.
    let kind =
        [Perpetual, Lift, RiseBy(24), RiseToNext, FastLift].into_iter().nth(reader.read_index().into())?;
    if matches!(kind, RiseBy(_) | RiseToNext) {
        low = sectors.get(sector as usize)?.floor;
    }
    let is_paused = status == STOPPED_STATUS;
    let directions = [Some(Direction::Up), Some(Direction::Down), None];
    let direction = directions.into_iter().nth(if is_paused { previous_status } else { status }.into())?;
    let platform = Platform { kind, direction, is_paused, low, high, wait_tics, countdown };
    Some(build_mover(sector, platform.into()))
}

fn read_flicker(reader: &mut Reader<'_>) -> Thinker {
    let (sector, countdown) = (reader.read_u32(), reader.read_index());
    let (max_level, min_level) = (reader.read_i32(), reader.read_i32());
    reader.skip_words(2);
    build_light(sector, countdown, LightPattern::Flicker, [min_level, max_level])
}

fn read_strobe(reader: &mut Reader<'_>) -> Thinker {
    let (sector, countdown) = (reader.read_u32(), reader.read_index());
    let levels = [reader.read_i32(), reader.read_i32()];
    let pattern = LightPattern::Strobe { dark_tics: reader.read_index(), is_synchronized: false };
    reader.skip_words(1);
    build_light(sector, countdown, pattern, levels)
}

fn read_glow(reader: &mut Reader<'_>) -> Thinker {
    let (sector, levels) = (reader.read_u32(), [reader.read_i32(), reader.read_i32()]);
    build_light(sector, 1, LightPattern::Glow { is_rising: reader.read_i32() == 1 }, levels)
}
