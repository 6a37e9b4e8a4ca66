//! Tests of the 3D view at each resolution and SIMD level.

mod support;

use std::sync::Arc;

use doom_sim::{
    Content, Doom, Input, Options, PlayerId, Resolution, Settings, Start, TicCommand, Vectors, View,
};
use support::{MAP01, TestMapBuilder, TestSector, Threads, WadBuilder};

const FULL_SCREEN: u8 = 11;

fn start_demo(content: &Arc<Content>, name: &str) -> Doom {
    let options = Options { start: Start::DemoLump(name.into()), melt: false, ..Options::default() };
    Doom::new(content.clone(), options).unwrap()
}

/// Starts MAP01 with no status bar, and runs until the weapon is raised.
fn start_level(lumps: &WadBuilder) -> Doom {
    let settings = Settings { screen_size: FULL_SCREEN, ..Settings::default() };
    let options = Options { start: Start::Level(MAP01), melt: false, settings, ..Options::default() };
    let mut doom = Doom::new(lumps.build_content(), options).unwrap();
    (0..35).for_each(|_| doom.tick());
    doom
}

fn run_ticcmd(doom: &mut Doom, command: TicCommand) {
    doom.input(Input::Command { player: PlayerId::One, command });
    doom.tick();
}

/// Plays a demo in two games, and compares their frames every 100 tics.
fn assert_same_frames(
    draw_first: impl Fn(&mut Doom) -> Vec<u8>,
    draw_second: impl Fn(&mut Doom) -> Vec<u8>,
    label: &str,
) {
    let content = WadBuilder::default().build_content();
    let (mut first_game, mut second_game) = (start_demo(&content, "DEMO1"), start_demo(&content, "DEMO1"));
    for tic in 0..1200 {
        first_game.tick();
        second_game.tick();
        assert!(
            tic % 100 != 0 || draw_first(&mut first_game) == draw_second(&mut second_game),
            "{label} differs at tic {tic}"
        );
    }
}

#[test]
fn every_simd_level_draws_identical_frames() {
    for view in [View::default(), View::sized(853, 480)] {
        for vectors in [Vectors::Avx2, Vectors::Sse4, Vectors::Baseline] {
            let draw_limited = |doom: &mut Doom| doom.draw(View { vectors, ..view }).to_rows();
            assert_same_frames(|doom| doom.draw(view).to_rows(), draw_limited, &vectors.to_string());
        }
    }
}

#[test]
fn multithreaded_drawing_matches_single_threaded() {
    let view = View::sized(1280, 720);
    let draw_threaded = |doom: &mut Doom| doom.draw_with(view, &Threads(3)).to_rows();
    assert_same_frames(|doom| doom.draw(view).to_rows(), draw_threaded, "a threaded frame");
}

#[test]
fn widescreen_center_matches_320x200_frame() {
    let mut doom = start_demo(&WadBuilder::default().build_content(), "DEMO2");
    for _ in 0..8 {
        (0..100).for_each(|_| doom.tick());
        let classic = doom.draw(View::default()).to_rgba();
        let wide = doom.draw(View::sized(2400, 1200)).to_rgba();
        // Each 320×200 pixel covers 5×6 pixels, after a margin of 400. Compare the mean green of 8×8 blocks
        // below the message line.
        for (left, top) in (0..320).step_by(8).flat_map(|x| (8..200).step_by(8).map(move |y| (x, y))) {
            let difference = |index: usize| {
                let (x, y) = (left + index % 8, top + index / 8);
                i32::from(classic[(y * 320 + x) * 4 + 1])
                    - i32::from(wide[(y * 6 * 2400 + 400 + x * 5) * 4 + 1])
            };
            let mean = (0..64).map(difference).sum::<i32>() / 64;
            assert!(mean.abs() < 48, "the block at {left}, {top} differs by {mean}");
        }
    }
}

#[test]
fn viewport_is_fully_drawn_at_every_size_and_detail_level() {
    // Every colormap yields color 200, so any other color in the viewport is an undrawn pixel.
    let mut doom =
        start_level(&TestMapBuilder::with_plain_sectors(3).lumps().with_lump("COLORMAP", [200; 34 * 256]));
    for resolution in [Resolution::CLASSIC, Resolution::new(321, 201), Resolution::new(1367, 769)] {
        for (screen_size, low_detail) in (3..=FULL_SCREEN).flat_map(|size| [(size, false), (size, true)]) {
            doom.set_settings(Settings { screen_size, low_detail, ..Settings::default() });
            run_ticcmd(&mut doom, TicCommand { turn: 3000, ..TicCommand::default() });
            let rows = doom.draw(View { resolution, ..View::default() }).to_rows();
            let drawn_count = rows.iter().filter(|&&pixel| pixel == 200).count();
            let (first, last) = (rows.iter().position(|&p| p == 200), rows.iter().rposition(|&p| p == 200));
            let ((first, last), width) = (first.zip(last).unwrap(), resolution.width());
            let viewport_area = (last % width + 1 - first % width) * (last / width + 1 - first / width);
            assert_eq!(
                drawn_count, viewport_area,
                "{resolution}, size {screen_size}, low detail {low_detail}"
            );
        }
    }
}

#[test]
fn high_resolution_ceiling_matches_analytic_projection() {
    let squares = Vec::from_iter((0..64 * 64).map(|index| (index % 64 / 4 + index / 64 / 4 * 16) as u8));
    let identity_colormaps = Vec::from_iter((0..34 * 256).map(|index| index as u8));
    let room = TestSector { ceiling: 56, ceiling_flat: "SQUARES", ..TestSector::default() };
    let flats =
        WadBuilder::default().with_lump("FF_START", []).with_lump("SQUARES", squares).with_lump("FF_END", []);
    let mut doom = start_level(
        &TestMapBuilder::new([room]).lumps().with_lumps(flats).with_lump("COLORMAP", identity_colormaps),
    );
    run_ticcmd(&mut doom, TicCommand { turn: 1000, ..TicCommand::default() });
    let rows = doom.draw(View::sized(1920, 1080)).to_rows();

    let (sin, cos) = (1000.0 / 65536.0 * std::f64::consts::TAU).sin_cos();
    let is_expected = |index: &usize| {
        let depth = (56.0 - 41.0) * 864.0 / (540.0 - (index / 1920) as f64 - 0.5);
        let right = depth * ((index % 1920) as f64 + 0.5 - 960.0) / 720.0;
        let (x, y) = (32.0 + depth * cos + right * sin, depth * sin - right * cos);
        rows[*index] == (x.rem_euclid(64.0) / 4.0) as u8 + ((-y).rem_euclid(64.0) / 4.0) as u8 * 16
    };
    let pixel_count = 1920 * 300;
    assert!((0..pixel_count).filter(is_expected).count() > pixel_count * 999 / 1000);
}

#[test]
fn fuzz_is_drawn_inside_the_viewport_and_clipped_above_it() {
    const SPECTRE: i32 = 58;
    let draw_frames = |floor: i32, view: View| {
        let rooms = TestMapBuilder::new([
            TestSector { width: 64, ceiling: 900, ..TestSector::default() },
            TestSector { floor, ceiling: 900, ..TestSector::default() },
        ]);
        [rooms.clone(), rooms.with_thing(SPECTRE, 200, 0)]
            .map(|rooms| start_level(&rooms.lumps()).draw(view).to_rows())
    };
    for view in [View::default(), View::sized(1280, 720)] {
        let ([empty, with_spectre], [ledge, ledge_with_spectre]) =
            (draw_frames(0, view), draw_frames(600, view));
        assert!(empty != with_spectre && ledge == ledge_with_spectre);
    }
}

#[test]
fn fraction_interpolates_from_previous_tic_to_current_tic() {
    let mut doom = start_level(&TestMapBuilder::with_plain_sectors(3).lumps());
    let ticcmd = TicCommand { forward: 50, ..TicCommand::default() };
    (0..5).for_each(|_| run_ticcmd(&mut doom, ticcmd));
    let draw_at = |doom: &mut Doom, fraction| doom.draw(View { fraction, ..View::sized(640, 400) }).to_rows();
    let before = draw_at(&mut doom, 1.0);
    run_ticcmd(&mut doom, ticcmd);
    let [start, middle, end] = [0.0, 0.5, 1.0].map(|fraction| draw_at(&mut doom, fraction));
    assert!(start == before && middle != start && middle != end);
}

#[test]
fn distant_sprite_shrinks_with_distance_and_never_disappears() {
    const CYBERDEMON: i32 = 16;
    const PLAYER_X: i32 = -20_000;
    let draw_frame = |distance: Option<i32>| {
        let mut rooms =
            TestMapBuilder::new([TestSector { width: 11_000, ceiling: 512, ..TestSector::default() }; 4]);
        (rooms.west, rooms.things[0].x) = (PLAYER_X - 32, PLAYER_X);
        let rooms = distance
            .into_iter()
            .fold(rooms, |rooms, distance| rooms.with_thing(CYBERDEMON, PLAYER_X + distance, 0));
        let patch = support::encode_patch(200, 200, 251);
        let add_frame = |lumps: WadBuilder, letter| lumps.with_lump(&format!("CYBR{letter}0"), patch.clone());
        let sprites = ('A'..='G')
            .fold(WadBuilder::default().with_lump("SS_START", []), add_frame)
            .with_lump("SS_END", []);
        let identity_colormaps = Vec::from_iter((0..34 * 256).map(|index| index as u8));
        let lumps = rooms.lumps().with_lumps(sprites).with_lump("COLORMAP", identity_colormaps);
        start_level(&lumps).draw(View::sized(1920, 1080)).to_rows()
    };
    let count_marker_pixels = |distance| draw_frame(distance).iter().filter(|&&pixel| pixel == 251).count();
    assert_eq!(count_marker_pixels(None), 0);
    for distance in [8000, 8300, 16_000, 17_000, 25_000, 40_000] {
        // The focal lengths are 720 columns and 864 rows. Each dimension may round by one pixel.
        let [width, height] = [720.0, 864.0].map(|focal_length| 200.0 * focal_length / f64::from(distance));
        let expected = (width - 1.0) * (height - 1.0)..(width + 1.0) * (height + 1.0);
        let pixel_count = count_marker_pixels(Some(distance)) as f64;
        assert!(expected.contains(&pixel_count), "{pixel_count} pixels at {distance}, expected {expected:?}");
    }
}
