//! Fuzz targets, which pass arbitrary bytes to a parser and play whatever it accepts. The fuzzers and the
//! mutation tests share them.

use std::sync::{Arc, LazyLock};

use doom_sim::*;

use super::{
    MAP01, NodeFormat, Random, TestLinedef, TestMapBuilder, TestSector, WadBuilder, encode_animation,
    encode_i16s, encode_i32s, encode_name, encode_patch, encode_switch, load_freedoom,
};

const TIC_COUNT: u32 = 200;
const TICS_PER_FRAME: u32 = 2;
const SAVE_HEADER_SIZE: usize = 24;
/// Divides an input into several lumps, so that a mutation of one's length leaves the others whole.
const SEPARATOR: &[u8] = b"<LUMP>";

/// `run` returns whether it played a game, and `seeds` returns valid inputs to mutate.
#[derive(Clone, Copy)]
pub struct FuzzTarget {
    pub run: fn(&[u8]) -> bool,
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const WAD: FuzzTarget = FuzzTarget {
    run: |bytes| {
        let Ok(file) = WadFile::new("", bytes.to_vec()) else { return false };
        Content::new(file.clone(), [], [], None).is_ok_and(play_level) | play_add_on(file)
    },
    seeds: || {
        let art = WadBuilder::default()
            .with_lump("SS_START", [])
            .with_lump("TROOA1", encode_patch(8, 8, 1))
            .with_lump("S_END", []);
        vec![
            build_arena()
                .lumps()
                .with_lumps(art)
                .with_lump("DEHACKED", "Thing 12\nSpeed = 20")
                .with_lump("D_RUNNIN", [])
                .encode_file("PWAD"),
        ]
    },
};

pub const MAP: FuzzTarget = FuzzTarget {
    run: |bytes| play_add_on(split_into_lumps(ARENA.clone(), bytes).build_pwad()),
    seeds: || {
        let formats = [NodeFormat::Original, NodeFormat::Deep, NodeFormat::Extended, NodeFormat::Deflated];
        let maps = formats.map(|nodes| TestMapBuilder { nodes, ..build_arena() }.lumps());
        maps.iter()
            .chain([&build_arena().lumps().edit_lump("BLOCKMAP", Vec::clear)])
            .map(join_lumps)
            .collect()
    },
};

pub const PICTURE: FuzzTarget = FuzzTarget {
    run: |bytes| {
        let art = split_into_lumps(build_art(), bytes);
        let shown = [
            "PISGA0", "PISFA0", "TROOA1", "BAL1A0", "STBAR", "STFST01", "STTNUM0", "STCFN069", "M_DOOM",
            "RSKY1",
        ];
        let lumps = shown.iter().fold(art.clone(), |lumps, name| lumps.with_lump(name, art.0[0].1.clone()));
        play_add_on(lumps.with_lumps(ARENA.clone()).build_pwad())
    },
    seeds: || {
        vec![
            join_lumps(&build_art()),
            join_lumps(&build_art().edit_lump("PICTURE", |bytes| *bytes = encode_patch(3, 300, 1))),
        ]
    },
};

pub const BOOM_PICTURE: FuzzTarget = FuzzTarget {
    run: |bytes| {
        let lumps = split_into_lumps(build_boom_picture(), bytes).with_lump("COMPLVL", "boom");
        play_add_on(lumps.build_pwad())
    },
    seeds: || vec![join_lumps(&build_boom_picture())],
};

pub const PATCH: FuzzTarget = FuzzTarget {
    run: |bytes| {
        Content::new(load_freedoom(2), [ARENA.build_pwad()], [Patch::new("", bytes)], None)
            .is_ok_and(play_level)
    },
    seeds: || PATCHES.map(Vec::from).into(),
};

pub const UMAPINFO: FuzzTarget = FuzzTarget {
    run: |bytes| {
        let exit = TestSector { width: 64, east: TestLinedef::with_special(11, 0), ..TestSector::default() };
        let map = TestMapBuilder::new([exit]);
        let levels = map.build_level("MAP01").with_lumps(map.build_level("MAP100"));
        play_add_on(levels.with_lump("UMAPINFO", bytes).with_lump("COMPLVL", bytes).build_pwad())
    },
    seeds: || {
        let entries = r#"// Two levels.
            map MAP01 { levelname = "A\x42\103" author = "C" next = "MAP100" partime = 0x10 intertext = "D", "E"
                episode = "M_EPI1", "F", "f" bossaction = Fatso, 23, 1 music = "D_EVIL" skytexture = "SKY2" }
            /* The last. */ map MAP100 { episode = "NONE" enterpic = "CREDIT" endbunny = true other = 1, x }"#;
        vec![entries.into(), "map MAP01 { nointermission = true endcast = true label = clear }".into()]
    },
};

pub const DEMO: FuzzTarget = FuzzTarget {
    run: |bytes| {
        Doom::new(CONTENT.clone(), build_options(Start::Demo(bytes.into())))
            .map(|mut doom| watch_demo(&mut doom))
            .is_ok()
    },
    seeds: || {
        let recorded = |players, long_tics, compatibility| {
            let options = Options {
                record: true,
                players,
                long_tics,
                compatibility,
                ..build_options(Start::Level(MAP01))
            };
            let mut doom = Doom::new(CONTENT.clone(), options).unwrap();
            play_randomly(&mut doom, TIC_COUNT);
            doom.recording().unwrap()
        };
        let (vanilla, boom) =
            (doom_sim::CompatibilityChoice::Vanilla, doom_sim::CompatibilityLevel::Boom.into());
        vec![recorded(1, false, vanilla), recorded(2, true, vanilla), recorded(1, false, boom)]
    },
};

pub const SAVE: FuzzTarget = FuzzTarget {
    run: |bytes| {
        let mut doom = Doom::new(CONTENT.clone(), build_options(Start::Title)).unwrap();
        let files = [bytes.into(), add_header(b"DOOMSAVE", 2, bytes), add_header(b"DOOMSAVE", 1, bytes)];
        files.iter().any(|file| doom.load(file).map(|()| play_randomly(&mut doom, TIC_COUNT)).is_ok())
    },
    seeds: || {
        let saved = |(tic_count, players)| {
            let mut doom =
                Doom::new(CONTENT.clone(), Options { players, ..build_options(Start::Level(MAP01)) })
                    .unwrap();
            play_randomly(&mut doom, tic_count);
            doom.save("seed").unwrap().split_off(SAVE_HEADER_SIZE)
        };
        [(1, 1), (60, 1), (150, 2)].map(saved).into()
    },
};

pub const REPLAY: FuzzTarget = FuzzTarget {
    run: |bytes| (DEMO.run)(&add_header(b"DOOMRPLY", 2, bytes)),
    seeds: || {
        let options = Options { record_replay: true, players: 2, ..build_options(Start::Level(MAP01)) };
        let (mut doom, mut random) = (Doom::new(CONTENT.clone(), options).unwrap(), Random(2));
        for _ in 0..40 {
            doom.queue_host_command(PlayerId::One, random.generate_host_command(&doom, &[MAP01]));
            play_randomly(&mut doom, 2);
        }
        vec![doom.replay().unwrap().split_off(SAVE_HEADER_SIZE)]
    },
};

const PATCHES: [&str; 3] = [
    "Thing 12\nInitial frame = 442\nFirst moving frame = 444\nSpeed = 8\nWidth = 1310720\nMass = 100\nBits = SOLID+SHOOTABLE\n\
     Thing 32\nSpeed = 655360\nHeight = 524288\nMissile damage = 3\nDeath frame = 99\nThing 1\nHit points = 100\nInjury frame = 156\n\
     Frame 444\nDuration = 3\nNext frame = 445\nSprite number = 0\nSprite subnumber = 1\nPointer 0 (Frame 445)\nCodep Frame = 454\n",
    "Weapon 1\nAmmo type = 0\nShooting frame = 13\nFiring frame = 17\nBobbing frame = 10\nAmmo 0\nMax ammo = 200\nPer ammo = 10\n\
     Frame 13\nUnknown 1 = 10\nUnknown 2 = 40\nDuration = 1\nMisc 0\nInitial Health = 100\nInitial Bullets = 50\nMax Armor = 200\n\
     Sound 1\nValue = 64\nZero 2 = 150\n[CODEPTR]\nFRAME 14 = FireCGun\nFRAME 446 = BrainSpit\nFRAME 447 = PainAttack\n",
    "Text 4 4\nTROOSARG\nText 20 4\nPicked up the armor.Vest\nText 8 5\nSTTNUM%dWIA%d\nCheat 0\nGod mode = g\n[PARS]\npar 1 30\n\
     [STRINGS]\nGOTSHOTGUN = a\\nb\\\n c\nHUSTR_1 = one\n[MUSIC]\nrunnin = evil\n[SPRITES]\nPISG = SHTG\n",
];

static ARENA: LazyLock<WadBuilder> = LazyLock::new(|| build_arena().lumps());
static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| ARENA.build_content());

/// A lift, a door, a crusher, stairs, a teleporter and an exit, with monsters and pickups among them.
fn build_arena() -> TestMapBuilder {
    let room = |width, tag, special, east| TestSector { width, tag, special, east, ..TestSector::default() };
    let mut rooms = TestMapBuilder::new([
        room(96, 0, 1, TestLinedef { texture: Some("MIDGRATE"), ..TestLinedef::with_special(88, 1) }),
        TestSector { floor: 16, ceiling_flat: "F_SKY1", ..room(64, 1, 8, TestLinedef::with_special(77, 2)) },
        TestSector { floor_flat: "NUKAGE1", ..room(192, 0, 7, TestLinedef::with_special(8, 3)) },
        room(64, 2, 9, TestLinedef::with_special(1, 0)),
        TestSector { ceiling: 0, ..room(16, 0, 0, TestLinedef::with_special(97, 1)) },
        room(128, 3, 0, TestLinedef { texture: Some("SW1COMM"), ..TestLinedef::with_special(11, 0) }),
    ]);
    let things = [
        (2, 32, 64),
        (11, 32, -64),
        (2001, 64, 0),
        (2018, 80, 0),
        (14, 128, 0),
        (3001, 250, 60),
        (3005, 250, -60),
        (2035, 300, 0),
        (64, 500, 80),
        (9, 380, 90),
    ];
    rooms.things.extend(things.map(|(number, x, y)| super::TestThing::new(number, x, y)));
    rooms
}

/// A map with every transfer and a music changer, and the lumps that Boom adds to the graphics.
fn build_boom_picture() -> WadBuilder {
    let build_room = |special, texture, floor| TestSector {
        east: TestLinedef { texture: Some(texture), ..TestLinedef::with_special(special, 1) },
        width: 96,
        floor,
        tag: 1,
        ceiling_flat: if floor == 0 { "F_SKY1" } else { "NUKAGE1" },
        ..TestSector::default()
    };
    let rooms =
        [(213, "-", 0), (260, "MIDGRATE", -40), (242, "TINT", 16), (261, "MIDGRATE", 8), (271, "SW1COMM", 0)];
    let mut map =
        TestMapBuilder::new(rooms.map(|(special, texture, floor)| build_room(special, texture, floor)));
    map.rooms[1].east.tag = 0;
    let animations =
        [encode_animation(0, "NUKAGE1", "NUKAGE3", 2), encode_animation(1, "BFALL1", "BFALL4", 8)];
    (map.with_thing(2013, 150, 60).with_thing(3001, 300, 0).with_thing(14_101, 40, 0).lumps())
        .with_lump("ANIMATED", animations.concat())
        .with_lump("SWITCHES", encode_switch("SW1COMM", "SW2COMM", 1))
        .with_lump("MUSINFO", "MAP01 1 D_EVIL ; comment\n2 D_DOOM")
        .with_lump("C_START", [])
        .with_lump("TINT", [7; 300])
        .with_lump("C_END", [])
}

/// A patch, and texture lists that put it on every wall.
fn build_art() -> WadBuilder {
    let texture = |name, patches: &[i32]| {
        [
            encode_name(name),
            encode_i16s(&[0, 0, 64, 128, 0, 0, patches.len() as i32 / 5]),
            encode_i16s(patches),
        ]
        .concat()
    };
    let (one, two) = ([0, 0, 0, 1, 0], [0, 0, 0, 1, 0, 8, 40, 0, 1, 0]);
    let textures =
        [texture("NONE", &one), texture("STARTAN3", &one), texture("SKY1", &one), texture("MIDGRATE", &two)];
    WadBuilder::default()
        .with_lump("PICTURE", encode_patch(16, 24, 200))
        .with_lump("PNAMES", [encode_i32s(&[1]), encode_name("PICTURE")].concat())
        .with_lump("TEXTURE1", [encode_i32s(&[4, 20, 52, 84, 116]), textures.concat()].concat())
        .with_lump("FLOOR4_8", [])
}

fn join_lumps(lumps: &WadBuilder) -> Vec<u8> {
    Vec::from_iter(lumps.0.iter().map(|(_, bytes)| &bytes[..])).join(SEPARATOR)
}

/// Replaces the contents of `lumps` with the parts of `input` between separators.
fn split_into_lumps(mut lumps: WadBuilder, mut input: &[u8]) -> WadBuilder {
    for (_, bytes) in &mut lumps.0 {
        let end = input.windows(SEPARATOR.len()).position(|part| part == SEPARATOR).unwrap_or(input.len());
        *bytes = input[..end].to_vec();
        input = input.get(end + SEPARATOR.len()..).unwrap_or_default();
    }
    lumps
}

/// Puts a valid header before `body`, so that the checksum does not reject every mutation.
fn add_header(magic: &[u8; 8], version: i32, body: &[u8]) -> Vec<u8> {
    let checked =
        [encode_i32s(&[version, CONTENT.fingerprint() as i32, body.len() as i32]), body.to_vec()].concat();
    [magic.to_vec(), encode_i32s(&[crc32fast::hash(&checked) as i32]), checked].concat()
}

fn build_options(start: Start) -> Options {
    Options { start, melt: false, ..Options::default() }
}

fn play_add_on(file: WadFile) -> bool {
    Content::new(load_freedoom(2), [file], [], None).is_ok_and(play_level)
}

fn play_level(content: Content) -> bool {
    Doom::new(Arc::new(content), build_options(Start::Level(MAP01)))
        .map(|mut doom| play_randomly(&mut doom, TIC_COUNT))
        .is_ok()
}

/// Walks east while firing, then sends random input.
fn play_randomly(doom: &mut Doom, tic_count: u32) {
    let mut random = Random(1);
    for action in [Action::Forward, Action::Fire] {
        doom.input(Input::Action { player: PlayerId::default(), action, held: true });
    }
    for tic in 0..tic_count {
        if tic > 30 {
            random.send_random_input(doom);
        }
        run_tic(doom, tic);
    }
}

fn watch_demo(doom: &mut Doom) {
    (0..TIC_COUNT).for_each(|tic| run_tic(doom, tic));
}

fn run_tic(doom: &mut Doom, tic: u32) {
    doom.tick();
    doom.events().for_each(drop);
    if tic.is_multiple_of(TICS_PER_FRAME) {
        let resolution = if tic % 64 == 62 { Resolution::new(427, 240) } else { Resolution::CLASSIC };
        doom.draw(View {
            resolution,
            fraction: if tic.is_multiple_of(4) { 1.0 } else { 0.5 },
            ..View::default()
        });
    }
}
