//! Loads `.dsg` saves that Chocolate Doom 3.0 wrote on the map of [`build_map`].
//!
//! It wrote `first.dsg` while playing [`build_demo`]. It then loaded that, ran without input, and wrote `later.dsg`.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use doom_sim::*;

use super::test_iwad::*;
use crate::support::{E1M1, MAP01, TestLinedef, TestMapBuilder, TestSector, WadBuilder, load_freedoom};

const FLATS: [&str; 8] = ["F_START", "F1_START", "FLOOR4_8", "CEIL3_5", "SAND", "F_SKY1", "F1_END", "F_END"];
/// Linedef specials for each kind of door, platform, floor and ceiling. The last is stopped again.
const MOVER_SPECIALS: [i32; 17] = [4, 108, 16, 53, 10, 121, 22, 37, 56, 8, 44, 25, 6, 141, 40, 2, 25];
const LIGHT_SPECIALS: [i32; 9] = [1, 2, 3, 4, 8, 12, 13, 10, 14];
const HEADER_SIZE: usize = 50;
const PLAYER_OFFSET: usize = 52;
const SECTORS_OFFSET: usize = PLAYER_OFFSET + 280;

/// From west to east: lights, movers, a corridor whose linedefs start the movers, and a room with a switch.
fn build_map() -> TestMapBuilder {
    let narrow = TestSector { width: 32, ..TestSector::default() };
    let lights = LIGHT_SPECIALS.into_iter().zip((96..).step_by(16));
    let mut rooms = Vec::from_iter(lights.map(|(special, light)| TestSector { special, light, ..narrow }));
    for tag in 1..=MOVER_SPECIALS.len() as i32 {
        let floor = if tag % 2 == 0 { -500 } else { 500 };
        rooms.push(TestSector { floor, ceiling: 900, floor_flat: "SAND", ..narrow });
        rooms.push(TestSector { ceiling: 700, tag, ..narrow });
    }
    rooms.push(TestSector { floor: 128, ..narrow });
    let start_x = 32 * rooms.len() as i32 + 20;
    let linedefs = [(59, 18)].into_iter().chain(MOVER_SPECIALS.into_iter().zip(1..)).chain([(57, 17)]);
    let linedefs = linedefs.map(|(special, tag)| TestLinedef::with_special(special, tag));
    rooms.extend(linedefs.map(|east| TestSector { width: 40, east, ..narrow }));
    let east = TestLinedef { texture: Some("SW1BRCOM"), ..TestLinedef::with_special(138, 19) };
    rooms.push(TestSector { floor_flat: "SAND", tag: 18, east, ..TestSector::default() });

    let mut map = TestMapBuilder::new(rooms);
    map.things[0].x = start_x;
    // A shotgun, a blue key card and an armor on the player's way, and two imps beside it.
    for (editor_number, x, y) in [(2001, 100, 0), (5, 200, 0), (2018, 300, 0), (3001, 0, 90), (3001, 0, -90)]
    {
        map = map.with_thing(editor_number, start_x + x, y);
    }
    map
}

/// Runs through the corridor, presses the switch, steps back, fires, and saves to slot 0.
fn build_demo() -> Vec<u8> {
    let steps = [(50, 0, 70), (0, 2, 1), (-50, 0, 12), (0, 1, 6), (0, 0x82, 1), (0, 0, 3)];
    let ticcmds =
        steps.map(|(forward, buttons, count): (i8, u8, usize)| [forward as u8, 0, 0, buttons].repeat(count));
    [vec![109, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0], ticcmds.concat(), vec![0x80]].concat()
}

fn build_map_content(map: &TestMapBuilder) -> Arc<Content> {
    build_content(build_flats(&FLATS).with_lumps(map.lumps()), &[])
}

fn read_fixture(name: &str) -> Vec<u8> {
    fs::read(format!("tests/fixtures/dsg/{name}.dsg")).unwrap()
}

fn load_bytes(bytes: &[u8]) -> Doom {
    load_save(build_map_content(&build_map()), bytes)
}

fn run_until_time(doom: &mut Doom, level_time: i32) {
    (doom.status().level_time..level_time).for_each(|_| doom.tick());
    assert_eq!(doom.status().level_time, level_time);
}

/// Describes the level, without what a `.dsg` save omits: ids, targets and the fractions of heights.
fn describe_level(doom: &Doom) -> Vec<String> {
    let level = doom.level().unwrap();
    let clear_references = |mut mobj: ObjectSnapshot| {
        (mobj.id, mobj.target) = (MobjId(0), None);
        mobj
    };
    let mut player = level.player(PlayerId::One).unwrap();
    player.body = clear_references(player.body);
    let mut lines = vec![format!("{:?} {player:?}", level.totals())];
    lines.extend(level.objects().map(|mobj| format!("{:?}", clear_references(mobj))));
    lines.extend(level.sectors().map(|sector| {
        format!(
            "{:?}",
            (sector.id, sector.floor.floor(), sector.ceiling.floor(), sector.light, sector.special)
        )
    }));
    lines.extend(level.lines().map(|linedef| format!("{linedef:?}")));
    lines
}

#[track_caller]
fn assert_same_level(actual: &Doom, expected: &Doom) {
    let (actual, expected) = (describe_level(actual), describe_level(expected));
    actual.iter().zip(&expected).for_each(|(actual, expected)| assert_eq!(actual, expected));
    assert_eq!(actual.len(), expected.len());
}

/// Returns the offset of the first mobj's class byte.
fn get_mobjs_offset() -> usize {
    let sector_count = build_map().rooms.len();
    let (linedef_count, sidedef_count) = (3 * sector_count + 1, 4 * sector_count);
    SECTORS_OFFSET + 14 * sector_count + 6 * linedef_count + 10 * sidedef_count
}

/// Returns the offset of the record of the mobj at `index`.
fn get_mobj_offset(index: usize) -> usize {
    (get_mobjs_offset() + 1).next_multiple_of(4) + 156 * index
}

#[test]
fn loaded_game_equals_the_game_that_was_saved() {
    let mut loaded = load_bytes(&read_fixture("first"));
    let options = Options { start: Start::Demo(build_demo().into()), melt: false, ..Options::default() };
    let mut played = Doom::new(build_map_content(&build_map()), options).unwrap();
    run_until_time(&mut played, loaded.status().level_time);
    assert_same_level(&loaded, &played);
    assert_eq!(loaded.level().unwrap().player(PlayerId::One).unwrap().ready_weapon, Weapon::Shotgun);
    assert_eq!(read_view_colors(&mut loaded), (PRESSED_SWITCH_COLOR, get_flat_color("FLOOR4_8")));
    assert_eq!(loaded.music().unwrap().lump, "D_RUNNIN".into());
}

#[test]
fn play_continues_as_in_chocolate_doom() {
    let (mut doom, expected) = (load_bytes(&read_fixture("first")), load_bytes(&read_fixture("later")));
    assert!(expected.status().level_time > doom.status().level_time + 150);
    run_until_time(&mut doom, expected.status().level_time);
    assert_same_level(&doom, &expected);
}

#[test]
fn converted_game_survives_a_save_in_the_current_format() {
    let mut doom = load_bytes(&read_fixture("first"));
    let mut reloaded = load_bytes(&doom.save("converted").unwrap());
    (0..200).for_each(|_| (doom.tick(), reloaded.tick()).0);
    assert_eq!(reloaded.checksum(), doom.checksum());
}

#[test]
fn menu_loads_a_slot_with_its_description() {
    let mut doom = start_title_loop(build_map_content(&build_map()));
    doom.set_slot(0, read_fixture("first")).unwrap();
    for key in [Key::F3, Key::ENTER] {
        doom.input(Input::KeyDown(key));
        doom.input(Input::KeyUp(key));
        doom.tick();
    }
    let is_loaded =
        |event: GameEvent| matches!(event.kind, EventKind::SaveLoaded(loaded) if loaded.name == "NET GAME");
    assert!(doom.events().any(is_loaded));
}

#[test]
fn version_110_loads_with_and_without_padding() {
    const RECORD_SIZES: [usize; 7] = [48, 40, 42, 56, 36, 36, 28];
    let mut packed = read_fixture("first");
    packed[24..35].copy_from_slice(b"version 110");
    let mut offset = get_mobjs_offset();
    let mut padded = packed[..offset].to_vec();
    for end_class in [0, 7] {
        while packed[offset] != end_class {
            // The size of the record, and the end of its last 2-byte field if that needs padding.
            let (size, padding_offset) = match usize::from(packed[offset]) {
                _ if end_class == 0 => (154, Some(150)),
                class => (RECORD_SIZES[class], (class == 2).then_some(34)),
            };
            padded.push(packed[offset]);
            padded.resize(padded.len().next_multiple_of(4), 0xee);
            offset = (offset + 1).next_multiple_of(4) + size;
            let (head, tail) = packed[offset - size..offset].split_at(padding_offset.unwrap_or(size));
            padded.extend([head, if padding_offset.is_some() { &[0xee; 2] } else { &[] }, tail].concat());
        }
        padded.push(end_class);
        offset += 1;
    }
    padded.extend(&packed[offset..]);
    assert!(padded.len() > packed.len());
    for bytes in [packed, padded] {
        assert_eq!(load_bytes(&bytes).checksum(), load_bytes(&read_fixture("first")).checksum());
    }
}

#[test]
fn flats_are_numbered_as_with_appended_or_merged_add_ons() {
    // With `-file`, the numbers count every lump up to the add-on's flats. With `-merge`, they skip replaced flats.
    let appended = (vec!["F_START", "F1_START", "FLOOR4_8"], vec!["CEIL3_5", "SAND", "F_END"]);
    let merged = (
        vec!["F_START", "F1_START", "SAND", "FLOOR4_8", "CEIL3_5", "F_END"],
        vec!["FF_START", "SAND", "FF_END"],
    );
    for (iwad_flats, pwad_flats) in [appended, merged] {
        let iwad = WadBuilder::from_file(&WadFile::new("", encode_iwad(build_map().lumps())).unwrap());
        let iwad =
            WadFile::new("tiny.wad", iwad.with_lumps(build_flats(&iwad_flats)).encode_file("IWAD")).unwrap();
        let content = Content::new(iwad, [build_flats(&pwad_flats).build_pwad()], [], None).unwrap();
        let mut doom = load_save(content.into(), &read_fixture("first"));
        assert_eq!(read_view_colors(&mut doom).1, get_flat_color("FLOOR4_8"), "{pwad_flats:?}");
    }
}

#[test]
fn seen_linedefs_appear_on_the_automap() {
    let draw_automap = |bytes: &[u8]| {
        let mut doom = load_bytes(bytes);
        doom.input(Input::KeyDown(Key::TAB));
        doom.tick();
        doom.draw(View::default()).to_rows()
    };
    // The fixture was written without drawing. Its last linedef is the switch.
    let mut bytes = read_fixture("first");
    let unseen = draw_automap(&bytes);
    bytes[get_mobjs_offset() - 15] |= 1;
    assert!(draw_automap(&bytes) != unseen);
}

#[test]
fn fire_flicker_is_restored_from_the_map() {
    let mut map = build_map();
    let room_index = LIGHT_SPECIALS.len();
    map.rooms[room_index].special = 17;
    let mut doom = load_save(build_map_content(&map), &read_fixture("first"));
    let get_light = |doom: &Doom| doom.level().unwrap().sectors().nth(room_index).unwrap().light;
    assert!((0..100).any(|_| (doom.tick(), get_light(&doom) < 255).1));
}

#[test]
fn target_is_restored_from_a_list_position() {
    let mut bytes = read_fixture("first");
    let get_target = |bytes: &[u8]| load_bytes(bytes).level().unwrap().objects().nth(1).unwrap().target;
    assert_eq!(get_target(&bytes), None);
    bytes[get_mobj_offset(1) + 120..][..4].copy_from_slice(&1_u32.to_le_bytes());
    assert_eq!(get_target(&bytes), Some(MobjId(1)));
}

#[test]
fn save_of_another_map_or_game_is_refused() {
    let mut retagged = build_map();
    retagged.rooms[0].tag = 99;
    let mut other_special = build_map();
    other_special.rooms.last_mut().unwrap().east.special = 11;
    let load_iwad = |phase| Arc::new(Content::new(load_freedoom(phase), [], [], None).unwrap());
    let other_level = build_content(build_flats(&FLATS).with_lumps(build_map().lumps()), &[]);
    let mut missing_level = read_fixture("first");
    missing_level[42] = 5;
    let cases = [
        (build_map_content(&retagged), read_fixture("first"), MAP01),
        (build_map_content(&other_special), read_fixture("first"), MAP01),
        (load_iwad(2), read_fixture("first"), MAP01),
        (load_iwad(1), read_fixture("first"), E1M1),
        (other_level, missing_level, LevelId::new(0, 5)),
    ];
    for (content, bytes, level) in cases {
        let mut doom = start_title_loop(content);
        assert_eq!(doom.load(&bytes), Err(SaveError::DsgMapMismatch(level)));
        assert_eq!(doom.set_slot(0, bytes), Err(SaveError::DsgMapMismatch(level)));
        assert_eq!(doom.status().screen, Screen::Title);
    }
}

#[test]
fn truncated_or_damaged_save_is_refused() {
    let valid = read_fixture("first");
    let mut doom = load_bytes(&valid);
    let checksum = doom.checksum();
    for length in (HEADER_SIZE - 10..valid.len()).step_by(37).chain([valid.len() - 1]) {
        assert_eq!(doom.load(&valid[..length]), Err(SaveError::Truncated), "{length} bytes");
    }
    let mobj = get_mobj_offset(0);
    // The skill, the ready weapon, a class, a mobj's type, state and player, and the end marker.
    for offset in
        [40, PLAYER_OFFSET + 112, get_mobjs_offset(), mobj + 89, mobj + 101, mobj + 132, valid.len() - 1]
    {
        let mut damaged = valid.clone();
        damaged[offset] = 99;
        assert_eq!(doom.load(&damaged), Err(SaveError::Damaged), "byte {offset}");
    }
    let older = [&valid[..24], b"version 106", &valid[35..]].concat();
    assert_eq!(doom.load(&older), Err(SaveError::UnsupportedDsgVersion(106)));
    assert_eq!(doom.checksum(), checksum);
}

#[test]
fn mutated_saves_are_refused_or_play_without_a_panic() {
    const MUTANT_COUNT: usize = 600;
    let valid = read_fixture("later");
    let mut doom = load_bytes(&valid);
    let loaded_count = (0..MUTANT_COUNT).filter(|&index| {
        let mut bytes = valid.clone();
        // Sectors and linedefs are left out, because nearly every change to them is refused.
        let offsets = Vec::from_iter((40..SECTORS_OFFSET).chain(get_mobjs_offset()..valid.len()));
        for step in 0..4 {
            let hash = crc32fast::hash(&(4 * index as u32 + step).to_le_bytes());
            bytes[offsets[(hash >> 8) as usize % offsets.len()]] = hash as u8;
        }
        let is_loaded = doom.load(&bytes).is_ok();
        (0..20).for_each(|_| doom.tick());
        doom.draw(View::default());
        is_loaded
    });
    assert!(loaded_count.count() > MUTANT_COUNT / 4);
}

/// Needs `chocolate-doom`, `xdotool` and an X server without other windows, such as that of `xvfb-run`.
#[test]
#[ignore = "writes the fixtures"]
fn write_fixtures() {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("chocolate-doom");
    fs::create_dir_all(&directory).unwrap();
    let pwad = build_textures().with_lumps(build_flats(&FLATS)).with_lumps(build_map().lumps());
    fs::write(directory.join("freedoom2.wad"), load_freedoom(2).bytes()).unwrap();
    fs::write(directory.join("test.wad"), pwad.encode_file("PWAD")).unwrap();
    fs::write(directory.join("test.lmp"), build_demo()).unwrap();
    let start_chocolate_doom = |arguments: &[&str]| {
        let mut command = Command::new("chocolate-doom");
        command.args(
            "-iwad freedoom2.wad -file test.wad -savedir . -nosound -nomouse -nogui -window".split(' '),
        );
        command.args(arguments).env("XDG_DATA_HOME", &directory).current_dir(&directory).spawn().unwrap()
    };
    let copy_save =
        |name| fs::copy(directory.join("doomsav0.dsg"), format!("tests/fixtures/dsg/{name}.dsg")).unwrap();

    start_chocolate_doom(&["-nodraw", "-timedemo", "test.lmp"]).wait().unwrap();
    copy_save("first");
    let mut game = start_chocolate_doom(&["-loadgame", "0"]);
    thread::sleep(Duration::from_secs(8));
    Command::new("xdotool").args("key --delay 500 F2 Return Return".split(' ')).status().unwrap();
    thread::sleep(Duration::from_secs(2));
    game.kill().unwrap();
    game.wait().unwrap();
    copy_save("later");
}
