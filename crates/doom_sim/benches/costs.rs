//! What a game costs apart from its view: memory, allocations, loading, saves, other screens, and crowds.
//!
//! `cargo bench -p doom_sim --bench costs`

#[path = "../tests/support/mod.rs"]
mod support;

use std::alloc::System;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use doom_sim::{
    Buttons, Cheats, Content, Doom, Edit, EventKind, Frame, Input, InventoryEdit, Key, LevelId, Options,
    PlayerId, Skill, Start, TicCommand, View,
};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use support::{MAP01, TestMapBuilder, TestSector, TestThing, WadBuilder};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const DEMOS: [&str; 4] = ["DEMO1", "DEMO2", "DEMO3", "DEMO4"];

fn main() {
    let content = WadBuilder::default().build_content();
    measure_memory(&content);
    count_steady_allocations(&content);
    measure_operations(&content);
    measure_screens(&content);
    measure_crowds();
}

fn start_game(content: &Arc<Content>, start: Start) -> Doom {
    Doom::new(content.clone(), Options { start, melt: false, ..Options::default() }).unwrap()
}

fn run_tic(doom: &mut Doom) {
    doom.tick();
    doom.events().for_each(drop);
}

/// Other work on the machine only ever adds time, so the best of several runs counts.
fn measure_min_micros<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..runs).map(time).min().unwrap_or(Duration::ZERO).as_secs_f64() * 1e6
}

/// Plays each demo twice, drawn. The first game decodes the art that both share; the second is measured.
/// A tic with a message allocates its text, and is left out.
fn measure_memory(content: &Arc<Content>) {
    println!("{:<8} {:>10} {:>8} {:>22}", "demo", "KB a game", "tics", "of which allocate");
    for demo in DEMOS {
        let play = || {
            let whole = Region::new(HEAP);
            let mut doom = start_game(content, Start::DemoLump(demo.into()));
            let (mut tics, mut allocating) = (0, 0);
            while doom.status().has_demo_left() {
                let region = Region::new(HEAP);
                doom.tick();
                let messages = doom.events().filter(|event| matches!(event.kind, EventKind::MessageShown(_)));
                let is_steady = messages.count() == 0;
                doom.draw(View::default());
                let change = region.change();
                tics += usize::from(is_steady);
                allocating += usize::from(is_steady && change.allocations + change.reallocations > 0);
            }
            let held = whole.change().bytes_allocated - whole.change().bytes_deallocated;
            format!("{demo:<8} {:>10} {tics:>8} {allocating:>22}", held / 1000)
        };
        play();
        println!("{}", play());
    }
}

/// Once a game's buffers have grown to fit what it does: here, spinning and firing on the spot.
fn count_steady_allocations(content: &Arc<Content>) {
    const TICS: usize = 3000;
    let command = TicCommand { turn: 512, buttons: Buttons::ATTACK, ..TicCommand::default() };
    let mut doom = start_game(content, Start::Level(MAP01));
    make_immortal(&mut doom);
    let mut allocations = 0;
    for _warm_up_then_count in 0..2 {
        let region = Region::new(HEAP);
        for _ in 0..TICS {
            doom.input(Input::Command { player: PlayerId::One, command });
            run_tic(&mut doom);
            doom.draw(View::default());
        }
        allocations = region.change().allocations + region.change().reallocations;
    }
    println!("\n{allocations} allocations in {TICS} steady tics, drawn");
}

fn make_immortal(doom: &mut Doom) {
    let change = InventoryEdit::Cheats(Cheats { god: true, no_clip: false });
    doom.edit(&Edit::Inventory { player: PlayerId::One, change }).unwrap();
}

/// Each on Freedoom's smallest and largest maps.
fn measure_operations(content: &Arc<Content>) {
    let mut levels: Vec<LevelId> = content.levels().collect();
    levels.sort_by_cached_key(|&level| start_game(content, Start::Level(level)).checkpoint().size_in_bytes());
    let levels = [levels[0], levels[levels.len() - 1]];
    println!("\n{:<28} {:>10} {:>10}", "µs", levels[0].to_string(), levels[1].to_string());
    let row = |name: &str, time: &dyn Fn(&mut Doom, LevelId) -> f64| {
        let [small, large] = levels.map(|level| {
            let mut doom = start_game(content, Start::Level(level));
            (0..35).for_each(|_| run_tic(&mut doom));
            time(&mut doom, level)
        });
        println!("{name:<28} {small:>10.1} {large:>10.1}");
    };
    row("WAD to first frame", &|_, level| {
        measure_min_micros(5, || {
            start_game(&WadBuilder::default().build_content(), Start::Level(level))
                .draw(View::default())
                .version()
        })
    });
    row("a further game", &|_, level| measure_min_micros(20, || start_game(content, Start::Level(level))));
    row("a drawn tic", &|doom, _| {
        measure_min_micros(200, || {
            run_tic(doom);
            doom.draw(View::default()).version()
        })
    });
    row("checkpoint", &|doom, _| measure_min_micros(200, || doom.checkpoint()));
    row("restore", &|doom, _| {
        let checkpoint = doom.checkpoint();
        measure_min_micros(200, || doom.restore(&checkpoint))
    });
    row("checksum", &|doom, _| measure_min_micros(50, || doom.checksum()));
    row("save", &|doom, _| measure_min_micros(50, || doom.save("bench")));
    row("load", &|doom, _| {
        let save = doom.save("bench").unwrap();
        measure_min_micros(50, || doom.load(&save).unwrap())
    });
    row("snapshot of every object", &|doom, _| {
        measure_min_micros(50, || Vec::from_iter(doom.level().unwrap().objects()))
    });
}

/// A tic and a frame of each kind of screen, and copying a frame out.
fn measure_screens(content: &Arc<Content>) {
    const VIEWS: [(u32, u32); 2] = [(320, 200), (1920, 1080)];
    const FRAMES: usize = 30;
    println!("\n{:<28} {:>10} {:>10}", "µs", "320x200", "1920x1080");
    let row = |name: &str, prepare: &dyn Fn(&mut Doom), copy_frame: &dyn Fn(Frame, &mut [u8])| {
        let [small, large] = VIEWS.map(|(width, height)| {
            let options = Options { start: Start::Level(LevelId::new(0, 12)), ..Options::default() };
            let (mut doom, view) = (Doom::new(content.clone(), options).unwrap(), View::sized(width, height));
            let mut buffer = vec![0; 4 * (width * height) as usize];
            (0..100).for_each(|_| run_tic(&mut doom));
            doom.draw(view);
            prepare(&mut doom);
            let checkpoint = doom.checkpoint();
            let play = || {
                doom.restore(&checkpoint);
                for _ in 0..FRAMES {
                    run_tic(&mut doom);
                    copy_frame(doom.draw(view), &mut buffer);
                }
            };
            measure_min_micros(5, play) / FRAMES as f64
        });
        println!("{name:<28} {small:>10.1} {large:>10.1}");
    };
    let type_keys = |doom: &mut Doom, keys: &[u8]| {
        for &key in keys {
            [Input::KeyDown(Key(key)), Input::KeyUp(Key(key))]
                .into_iter()
                .for_each(|input| doom.input(input));
            run_tic(doom);
        }
    };
    row("a level", &|_| (), &|_, _| ());
    row("and its rows of indices", &|_| (), &|frame, buffer| frame.write_rows(buffer));
    row("and its rows of RGBA", &|_| (), &|frame, buffer| frame.write_rgba(buffer));
    row("the automap, all revealed", &|doom| type_keys(doom, b"\tiddtiddt"), &|_, _| ());
    row("a menu over the level", &|doom| type_keys(doom, &[Key::ESCAPE.0]), &|_, _| ());
    row("a page of help", &|doom| type_keys(doom, &[Key::F1.0]), &|_, _| ());
    row("a screen wipe", &|doom| doom.new_game(MAP01, Skill::Medium).unwrap(), &|_, _| ());
}

/// Demons and items at one density in a sector that grows with their number. The demons chase an invulnerable player.
fn measure_crowds() {
    const SPACING: i32 = 80;
    const TICS: usize = 100;
    println!("\n{:<8} {:>12} {:>12}", "objects", "µs a tic", "µs drawn");
    for count in [120, 1200] {
        let mut map =
            TestMapBuilder::new([TestSector { width: 256 + count / 3 * SPACING, ..TestSector::default() }]);
        map.things.extend((0..count).map(|i| {
            let editor_number = if i % 2 == 0 { 3002 } else { 2014 };
            TestThing {
                degrees: 180,
                ..TestThing::new(editor_number, 200 + i / 3 * SPACING, (i % 3 - 1) * SPACING)
            }
        }));
        let mut doom = start_game(&map.build_level("MAP01").build_content(), Start::Level(MAP01));
        make_immortal(&mut doom);
        let checkpoint = doom.checkpoint();
        let [plain, drawn] = [false, true].map(|draws| {
            let play = || {
                doom.restore(&checkpoint);
                for _ in 0..TICS {
                    run_tic(&mut doom);
                    black_box(draws.then(|| doom.draw(View::default()).version()));
                }
            };
            measure_min_micros(20, play) / TICS as f64
        });
        println!("{count:<8} {plain:>12.1} {drawn:>12.1}");
    }
}
