//! Games that together hold every kind of saved state.
//!
//! They run on IWADs that are built here, so the fixtures do not depend on a version of Freedoom. A save
//! records its IWAD's fingerprint: changing the maps or lumps below invalidates the committed fixtures.

use std::sync::Arc;

use doom_sim::*;

use crate::support::{
    MAP01, TestLinedef, TestMapBuilder, TestSector, WadBuilder, encode_i16s, encode_i32s, encode_name,
};

const IMP: i32 = 3001;
const EXIT_SWITCH: i32 = 11;

/// The IWAD that a scenario runs on.
#[derive(Clone, Copy)]
pub enum Iwad {
    Doom2,
    Episodic,
}

pub struct Scenario {
    /// The name of its fixture in each format's directory.
    pub name: &'static str,
    pub iwad: Iwad,
    /// Plays the game up to the tic at which it is saved.
    pub play: fn(Arc<Content>) -> Doom,
}

pub const SCENARIOS: [Scenario; 14] = [
    Scenario { name: "thinkers", iwad: Iwad::Doom2, play: start_every_thinker },
    Scenario { name: "switch", iwad: Iwad::Doom2, play: press_repeatable_switch },
    Scenario { name: "removed-target", iwad: Iwad::Doom2, play: remove_missile_source },
    Scenario { name: "boss-brain", iwad: Iwad::Doom2, play: wake_boss_brain },
    Scenario { name: "co-op", iwad: Iwad::Doom2, play: respawn_in_co_op },
    Scenario { name: "deathmatch", iwad: Iwad::Doom2, play: queue_item_respawn },
    Scenario { name: "demo", iwad: Iwad::Doom2, play: play_demo },
    Scenario { name: "automap", iwad: Iwad::Doom2, play: mark_automap },
    Scenario { name: "wipe", iwad: Iwad::Doom2, play: start_wipe },
    Scenario { name: "intermission", iwad: Iwad::Episodic, play: count_scores },
    Scenario { name: "co-op-intermission", iwad: Iwad::Episodic, play: count_co_op_scores },
    Scenario { name: "story", iwad: Iwad::Doom2, play: show_story },
    Scenario { name: "bunny", iwad: Iwad::Episodic, play: show_bunny },
    Scenario { name: "cast-call", iwad: Iwad::Doom2, play: kill_cast_member },
];

impl Iwad {
    pub fn build_content(self) -> Arc<Content> {
        let exit_room = |name| build_switch_room(EXIT_SWITCH).with_thing(2, 32, 80).build_level(name);
        let maps = match self {
            Self::Doom2 => (build_thinker_map().build_level("MAP01"))
                .with_lumps(build_switch_room(138).build_level("MAP02"))
                .with_lumps(build_arena().build_level("MAP03"))
                .with_lumps(
                    TestMapBuilder::with_plain_sectors(3)
                        .with_thing(88, 700, 0)
                        .with_thing(89, 600, 0)
                        .with_thing(87, 300, 0)
                        .build_level("MAP04"),
                )
                .with_lumps(exit_room("MAP06"))
                .with_lumps(exit_room("MAP07"))
                .with_lumps(exit_room("MAP30")),
            Self::Episodic => ["E1M1", "E1M2", "E3M1", "E3M8"]
                .into_iter()
                .map(exit_room)
                .fold(WadBuilder::default(), WadBuilder::with_lumps),
        };
        let songs = ["D_RUNNIN", "D_COUNTD", "D_READ_M", "D_EVIL", "D_E1M1", "D_INTER", "D_BUNNY"];
        let lumps = WadBuilder::default()
            .with_lump("PLAYPAL", [0; 14 * 768])
            .with_lump("COLORMAP", Vec::from_iter((0..34).flat_map(|_| 0..=u8::MAX)))
            .with_lump("PNAMES", encode_i32s(&[0]))
            .with_lump("TEXTURE1", build_texture_list(&["AASHITTY", "SW1BRCOM", "SW2BRCOM"]))
            .with_lump("F_START", [])
            .with_lump("FLOOR4_8", [1; 4096])
            .with_lump("CEIL3_5", [2; 4096])
            .with_lump("SLIME01", [3; 4096])
            .with_lump("F_END", [])
            .with_lumps(songs.into_iter().fold(maps, |lumps, name| lumps.with_lump(name, [0])));
        Arc::new(
            Content::new(WadFile::new("tiny.wad", lumps.encode_file("IWAD")).unwrap(), [], [], None).unwrap(),
        )
    }
}

/// A TEXTURE1 lump of 64 by 128 textures that have no patches.
fn build_texture_list(names: &[&str]) -> Vec<u8> {
    let count = names.len() as i32;
    let offsets = (0..count).map(|index| 4 + 4 * count + 22 * index);
    let textures =
        names.iter().flat_map(|name| [encode_name(name), encode_i16s(&[0, 0, 64, 128, 0, 0, 0])].concat());
    [encode_i32s(&[count]), encode_i32s(&Vec::from_iter(offsets)), textures.collect()].concat()
}

/// A corridor whose linedefs each start a mover in a sector beyond it, then sectors with every light special.
fn build_thinker_map() -> TestMapBuilder {
    // Doors, platforms, floors, stairs, ceilings, and one linedef each that stops a platform and a crusher.
    let specials = [4, 108, 16, 53, 10, 121, 22, 37, 56, 8, 44, 25, 6, 141, 40, 53, 25];
    let stop_linedefs = [TestLinedef::with_special(54, 16), TestLinedef::with_special(57, 17)];
    let linedefs = (1..)
        .zip(specials)
        .map(|(tag, special)| TestLinedef::with_special(special, tag))
        .chain(stop_linedefs);
    let corridor = linedefs.map(|east| TestSector { width: 40, east, ..TestSector::default() });
    let movers = (1..=specials.len() as i32).flat_map(|tag| {
        let floor = if tag % 2 == 0 { -500 } else { 500 };
        let divider =
            TestSector { width: 32, floor, ceiling: 900, floor_flat: "SLIME01", ..TestSector::default() };
        [divider, TestSector { width: 32, ceiling: 700, tag, ..TestSector::default() }]
    });
    let lights = [1, 2, 3, 4, 8, 12, 13, 17, 10, 14].into_iter().zip((96..).step_by(16));
    let lights =
        lights.map(|(special, light)| TestSector { width: 32, special, light, ..TestSector::default() });
    let wall = TestSector { floor: 128, ..TestSector::default() };
    TestMapBuilder::new(corridor.chain([TestSector::default(), wall]).chain(movers).chain(lights))
}

/// A room with a switch within reach of the player start.
fn build_switch_room(special: i32) -> TestMapBuilder {
    let east = TestLinedef { texture: Some("SW1BRCOM"), ..TestLinedef::with_special(special, 0) };
    TestMapBuilder::new([TestSector { width: 64, east, ..TestSector::default() }])
}

/// Two player starts, two deathmatch starts with a box of shells beside each, and an imp that faces them.
fn build_arena() -> TestMapBuilder {
    let mut rooms = TestMapBuilder::with_plain_sectors(3)
        .with_thing(2, 32, 80)
        .with_thing(11, 100, -80)
        .with_thing(11, 100, 80);
    rooms = rooms.with_thing(2049, 140, -80).with_thing(2049, 140, 80).with_thing(IMP, 600, 0);
    rooms.things.last_mut().unwrap().degrees = 180;
    rooms
}

fn start_level(content: Arc<Content>, level: LevelId, options: Options) -> Doom {
    let mut doom =
        Doom::new(content, Options { start: Start::Level(level), melt: false, ..options }).unwrap();
    run_tics(&mut doom, 20);
    doom
}

fn start_map(content: Arc<Content>, map: u8) -> Doom {
    start_level(content, LevelId::new(0, map), Options::default())
}

fn run_tics(doom: &mut Doom, tic_count: usize) {
    (0..tic_count).for_each(|_| doom.tick());
}

/// Holds `key` for `tic_count` tics, then releases it for one.
fn hold_key(doom: &mut Doom, key: Key, tic_count: usize) {
    doom.input(Input::KeyDown(key));
    run_tics(doom, tic_count);
    doom.input(Input::KeyUp(key));
    doom.tick();
}

fn run_until(doom: &mut Doom, mut is_done: impl FnMut(&mut Doom) -> bool) {
    assert!((0..3000).any(|_| (doom.tick(), is_done(doom)).1), "the scenario stalled: {doom:?}");
}

fn find_mobj(doom: &Doom, kind: ThingKind) -> Option<MobjId> {
    doom.level()?.objects().find(|mobj| mobj.kind == kind).map(|mobj| mobj.id)
}

fn start_every_thinker(content: Arc<Content>) -> Doom {
    let mut doom = start_level(content, MAP01, Options::default());
    doom.input(Input::KeyDown(Key::SHIFT));
    hold_key(&mut doom, Key::UP, 60);
    assert!(doom.level().unwrap().lines().all(|linedef| linedef.special == 0));
    doom
}

fn press_repeatable_switch(content: Arc<Content>) -> Doom {
    let mut doom = start_map(content, 2);
    hold_key(&mut doom, Key::SPACE, 5);
    assert!(doom.events().any(|event| matches!(event.kind, EventKind::SwitchPressed(_))));
    doom
}

fn remove_missile_source(content: Arc<Content>) -> Doom {
    let mut doom = start_map(content, 3);
    hold_key(&mut doom, Key::CTRL, 1);
    run_until(&mut doom, |doom| find_mobj(doom, ThingKind::ImpFireball).is_some());
    let id = find_mobj(&doom, ThingKind::Imp).unwrap();
    doom.edit(&Edit::Remove { id }).unwrap();
    doom
}

fn wake_boss_brain(content: Arc<Content>) -> Doom {
    let mut doom =
        start_level(content, LevelId::new(0, 4), Options { skill: Skill::Easy, ..Options::default() });
    hold_key(&mut doom, Key::CTRL, 1);
    run_until(&mut doom, |doom| find_mobj(doom, ThingKind::SpawnCube).is_some());
    doom
}

fn respawn_in_co_op(content: Arc<Content>) -> Doom {
    let options = Options { players: 2, fast: true, respawn: true, ..Options::default() };
    let mut doom = start_level(content, LevelId::new(0, 3), options);
    hold_key(&mut doom, Key::UP, 10);
    doom.edit(&Edit::Inventory { player: PlayerId::One, change: InventoryEdit::Health(0) }).unwrap();
    run_tics(&mut doom, 40);
    hold_key(&mut doom, Key::SPACE, 2);
    assert!(doom.events().any(|event| matches!(event.kind, EventKind::PlayerRespawned(_))));
    doom
}

fn queue_item_respawn(content: Arc<Content>) -> Doom {
    let options = Options { players: 2, mode: GameMode::AltDeath, no_monsters: true, ..Options::default() };
    let mut doom = start_level(content, LevelId::new(0, 3), options);
    hold_key(&mut doom, Key::UP, 10);
    assert!(doom.events().any(|event| matches!(event.kind, EventKind::ItemPickedUp(_))));
    run_tics(&mut doom, 900);
    doom
}

/// A co-op demo of MAP03 that the second player recorded.
fn play_demo(content: Arc<Content>) -> Doom {
    let header = [109, 3, 1, 3, 0, 0, 0, 0, 1, 1, 1, 0, 0];
    let ticcmds = (0..600_u32).flat_map(|index| [20, 0, (index % 5) as u8, (index / 40 % 2) as u8]);
    let start = Start::Demo(header.into_iter().chain(ticcmds).chain([0x80]).collect());
    let mut doom = Doom::new(content, Options { start, melt: false, ..Options::default() }).unwrap();
    run_tics(&mut doom, 100);
    doom
}

fn mark_automap(content: Arc<Content>) -> Doom {
    let mut doom = start_map(content, 3);
    doom.draw(View::default());
    for key in [Key::TAB, Key(b'g'), Key(b'm'), Key(b'f'), Key::RIGHT, Key(b'='), Key(b'm'), Key(b'0')] {
        hold_key(&mut doom, key, 3);
    }
    assert!(doom.status().automap);
    doom
}

fn start_wipe(content: Arc<Content>) -> Doom {
    let options = Options { start: Start::Level(LevelId::new(0, 3)), ..Options::default() };
    let mut doom = Doom::new(content, options).unwrap();
    run_tics(&mut doom, 12);
    assert!(doom.status().melting);
    doom
}

/// Presses use until `screen` shows.
fn advance_to(doom: &mut Doom, screen: Screen) {
    run_until(doom, |doom| {
        hold_key(doom, Key::SPACE, 1);
        doom.status().screen == screen
    });
}

fn count_scores(content: Arc<Content>) -> Doom {
    let mut doom = start_level(content, LevelId::new(1, 1), Options::default());
    run_tics(&mut doom, 700);
    advance_to(&mut doom, Screen::Intermission);
    run_tics(&mut doom, 50);
    doom
}

fn count_co_op_scores(content: Arc<Content>) -> Doom {
    let mut doom = start_level(content, LevelId::new(1, 1), Options { players: 2, ..Options::default() });
    advance_to(&mut doom, Screen::Intermission);
    hold_key(&mut doom, Key::SPACE, 1);
    hold_key(&mut doom, Key::SPACE, 1);
    doom
}

fn show_story(content: Arc<Content>) -> Doom {
    let mut doom = start_map(content, 6);
    advance_to(&mut doom, Screen::Finale);
    doom
}

fn show_bunny(content: Arc<Content>) -> Doom {
    let mut doom = start_level(content, LevelId::new(3, 8), Options::default());
    advance_to(&mut doom, Screen::Finale);
    run_until(&mut doom, |doom| doom.music().is_some_and(|music| music.lump == "D_BUNNY".into()));
    run_tics(&mut doom, 1100);
    doom
}

fn kill_cast_member(content: Arc<Content>) -> Doom {
    let mut doom = start_map(content, 30);
    advance_to(&mut doom, Screen::Finale);
    run_tics(&mut doom, 60);
    hold_key(&mut doom, Key::CTRL, 1);
    assert_eq!(doom.music().unwrap().lump, "D_EVIL".into());
    run_tics(&mut doom, 30);
    hold_key(&mut doom, Key(b'x'), 1);
    doom
}
