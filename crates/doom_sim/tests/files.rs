//! Tests file loading: supported files play, unsupported files return a specific error, and no file causes a
//! panic.

mod support;

mod files {
    mod archives;
    mod art;
    mod boom_lumps;
    mod boom_picture;
    mod compatibility_levels;
    mod dehacked;
    mod demos;
    mod load_errors;
    mod maps;
    mod mutation;
    mod textures;
}

use std::sync::Arc;

use doom_sim::{Action, Content, Doom, Input, LevelId, Options, PlayerId, Screen, Start, View, Warning};
use support::{MAP01, WadBuilder};

/// Palette indices that do not occur in Freedoom's default test map, pistol or status bar.
const PINK: u8 = 251;
const PURPLE: u8 = 253;

fn start_level(content: &Arc<Content>, level: LevelId) -> Doom {
    let options = Options { start: Start::Level(level), melt: false, ..Options::default() };
    Doom::new(content.clone(), options).unwrap()
}

/// Holds `actions` for `tic_count` tics, drawing a frame after each tic.
fn hold_actions(doom: &mut Doom, actions: &[Action], tic_count: u32) {
    for &action in actions {
        doom.input(Input::Action { player: PlayerId::default(), action, held: true });
    }
    for _ in 0..tic_count {
        doom.tick();
        doom.draw(View::default());
    }
    doom.input(Input::ReleaseAll);
}

/// Moves forward and fires for three seconds. Returns the player's x coordinate and the last frame's
/// checksum.
fn walk_forward(lumps: &WadBuilder) -> (i32, u32) {
    let mut doom = start_level(&lumps.build_content(), MAP01);
    hold_actions(&mut doom, &[Action::Forward, Action::Fire], 105);
    assert_eq!(doom.status().screen, Screen::Level);
    let player = doom.level().unwrap().player(PlayerId::default()).unwrap();
    (player.body.position.x.floor(), crc32fast::hash(&doom.draw(View::default()).to_rows()))
}

/// Returns the pixels of the 3D view after the weapon is raised.
fn render_view(lumps: &WadBuilder) -> Vec<u8> {
    let mut doom = start_level(&lumps.build_content(), MAP01);
    hold_actions(&mut doom, &[], 20);
    doom.draw(View::default()).to_rows()[..320 * 168].to_vec()
}

/// Returns the center column of the 3D view in each of the first `frame_count` frames, with lighting
/// disabled.
fn render_middle_columns(lumps: &WadBuilder, frame_count: usize) -> Vec<Vec<u8>> {
    let unlit = lumps.clone().with_lump("COLORMAP", Vec::from_iter((0..34 * 256).map(|index| index as u8)));
    let mut doom = start_level(&unlit.build_content(), MAP01);
    let render_column = |_| {
        doom.tick();
        doom.draw(View::default()).to_rows().into_iter().skip(160).step_by(320).take(168).collect()
    };
    (0..frame_count).map(render_column).collect()
}

fn count_pixels(column: &[u8], color: u8) -> usize {
    column.iter().filter(|&&pixel| pixel == color).count()
}

/// Asserts that the warnings for the files and MAP01 match `expected`, which has one substring per warning.
#[track_caller]
fn assert_warns(lumps: &WadBuilder, expected: &[&str]) {
    let content = lumps.build_content();
    let warnings = content.warnings().iter().chain(content.check_level(MAP01).unwrap());
    let warnings: Vec<_> = warnings.map(Warning::to_string).collect();
    let matches = warnings.iter().zip(expected).all(|(warning, substring)| warning.contains(substring));
    assert!(matches && warnings.len() == expected.len(), "{warnings:#?}");
}
