//! Random play with random edits on every Freedoom map neither panics nor leaks.

mod support;

use std::alloc::System;
use std::sync::Arc;

use doom_sim::{Content, Doom, GameMode, Options, Skill, Start, View};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use strum::VariantArray;
use support::{Random, load_freedoom};

/// Set `RANDOM_PLAY_TICKS` for a longer run.
const TICK_COUNT: usize = 20_000;
/// One game plays all of an IWAD's maps this many times over.
const ROUND_COUNT: usize = 3;
/// The memory that a long-running game may hold beyond a new one, in buffers grown to fit the largest map.
const MAX_GROWTH_BYTES: usize = 1 << 20;

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn play_randomly(doom: &mut Doom, random: &mut Random, tick_count: usize) {
    for _ in 0..tick_count {
        random.send_random_input(doom);
        if let Some(edit) = random.is_one_in(10).then(|| random.generate_edit(doom)).flatten() {
            let before = doom.checksum();
            assert!(
                doom.edit(&edit).is_ok() || doom.checksum() == before,
                "{edit:?} was refused but applied"
            );
        }
        if let Some(Ok(save)) = random.is_one_in(300).then(|| doom.save("")) {
            doom.load(&save).expect("the game cannot load its own save");
        }
        doom.tick();
        doom.events().for_each(drop);
        if random.is_one_in(8) {
            doom.draw(View { fraction: random.choose_from(&[0.3, 1.0]), ..View::default() });
        }
    }
}

#[test]
fn random_play_neither_panics_nor_leaks() {
    let tick_count =
        std::env::var("RANDOM_PLAY_TICKS").map_or(TICK_COUNT, |tick_count| tick_count.parse().unwrap());
    let mut random = Random(tick_count as u64);
    for (phase, players, mode) in
        [(1, 1, GameMode::Single), (2, 1, GameMode::Single), (2, 4, GameMode::AltDeath)]
    {
        let content = Arc::new(Content::new(load_freedoom(phase), [], [], None).unwrap());
        let levels: Vec<_> = content.levels().collect();
        let options =
            Options { start: Start::Level(levels[0]), players, mode, melt: false, ..Options::default() };
        let [new, used] = [&levels[..1], &levels.repeat(ROUND_COUNT)].map(|sequence| {
            let mut doom = Doom::new(content.clone(), options.clone()).unwrap();
            for &level in sequence {
                doom.new_game(level, random.choose_from(Skill::VARIANTS)).unwrap();
                play_randomly(&mut doom, &mut random, tick_count.div_ceil(3 * ROUND_COUNT * levels.len()));
            }
            doom.new_game(levels[0], Skill::Medium).unwrap();
            doom.tick();
            doom.draw(View::default());
            measure_heap_size(doom)
        });
        let shared = measure_heap_size(content);
        println!(
            "phase {phase}, {mode:?}: a new game holds {new} bytes, a used one {used}, their content {shared}"
        );
        assert!(used < new + MAX_GROWTH_BYTES);
    }
}

/// The bytes that dropping a value frees.
fn measure_heap_size<T>(value: T) -> usize {
    let region = Region::new(HEAP);
    drop(value);
    region.change().bytes_deallocated
}
