//! Builds add-ons whose levels end at one press of the use button, and plays through them.

use std::sync::Arc;

use doom_sim::*;

use crate::driver::{EXIT_SWITCH, GameDriver, build_level_options, build_switch_level};
use crate::support::WadBuilder;

pub fn parse_level(name: &str) -> LevelId {
    name.parse().unwrap()
}

/// Builds a level with an exit switch for each of `names`, which are separated by spaces.
pub fn build_exit_levels(names: &str) -> WadBuilder {
    let levels = names.split(' ').map(|name| build_switch_level(name, EXIT_SWITCH));
    levels.fold(WadBuilder::default(), WadBuilder::with_lumps)
}

/// Loads the levels `names` and `umapinfo` on the matching phase of Freedoom.
pub fn load_umapinfo(names: &str, umapinfo: &str) -> Arc<Content> {
    let phase = if names.starts_with('E') { 1 } else { 2 };
    build_exit_levels(names).with_lump("UMAPINFO", umapinfo).build_content_on(phase).unwrap()
}

pub fn start_level(content: &Arc<Content>, name: &str) -> Doom {
    Doom::new(content.clone(), build_level_options(parse_level(name))).unwrap()
}

/// Releases all buttons for a tic, and then holds the use button for one.
pub fn press_use(doom: &mut Doom) -> Vec<GameEvent> {
    let run_tic = |buttons| {
        doom.input(Input::Command {
            player: PlayerId::One,
            command: TicCommand { buttons, ..TicCommand::default() },
        });
        doom.run_tics(1)
    };
    [Buttons::empty(), Buttons::USE].into_iter().flat_map(run_tic).collect()
}

/// Presses the use button until the game is on `screen`.
pub fn advance_to_screen(doom: &mut Doom, screen: Screen) -> Vec<GameEvent> {
    let mut events = Vec::new();
    for _ in 0..100 {
        if doom.status().screen == screen {
            return events;
        }
        events.extend(press_use(doom));
    }
    panic!("expected to reach {screen:?}, but the screen is {:?}", doom.status().screen);
}

/// Presses the use button for 600 tics, and lists the screens and levels that follow, separated by spaces.
pub fn list_route(mut doom: Doom) -> String {
    doom.run_tics(0);
    let events = (0..300).flat_map(|_| press_use(&mut doom));
    let names = events.filter_map(|event| match event.kind {
        EventKind::LevelLoaded(loaded) => Some(loaded.level.to_string()),
        EventKind::ScreenChanged(changed) if changed.to != Screen::Level => Some(format!("{:?}", changed.to)),
        _ => None,
    });
    names.collect::<Vec<_>>().join(" ")
}
