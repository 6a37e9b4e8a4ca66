//! Integration tests of file loading, storage and launch options. Freedoom must be installed.

mod archives;
mod arguments;
#[cfg(feature = "sound")]
mod audio_files;
mod bindings;
mod keeper;
mod launch;
mod recordings;
mod released_files;
mod search;
#[cfg(feature = "sound")]
mod sound;
mod stores;
mod test_host;

use std::sync::{Arc, LazyLock};

use clap::Parser;
use doom_host::LaunchOptions;
use doom_sim::{Content, WadFile};

/// Loads Freedoom: Phase 1, even if another IWAD is installed too.
fn load_freedoom() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> =
        LazyLock::new(|| parse_options("-iwad freedoom1").files.load_content().unwrap());
    CONTENT.clone()
}

fn parse_options(arguments: &str) -> LaunchOptions {
    try_parse_options(arguments).unwrap()
}

fn try_parse_options(arguments: &str) -> Result<LaunchOptions, clap::Error> {
    #[derive(Parser)]
    struct Program {
        #[command(flatten)]
        launch: LaunchOptions,
    }
    let arguments = ["doom"].into_iter().chain(arguments.split_whitespace());
    Ok(doom_host::try_parse_arguments::<Program>(arguments, |_| None)?.launch)
}

/// Builds a WAD of empty `lumps`, followed by the lumps that identify a complete game.
fn build_game_wad(kind: &str, lumps: &[&str]) -> Vec<u8> {
    build_wad(
        kind,
        &[lumps, &["PLAYPAL", "COLORMAP", "TEXTURE1", "F_START", "S_START", "STCFN033", "STBAR"]].concat(),
    )
}

/// Builds a WAD of empty lumps. `kind` is `IWAD` or `PWAD`.
fn build_wad(kind: &str, lumps: &[&str]) -> Vec<u8> {
    let header = [kind.as_bytes(), &(lumps.len() as u32).to_le_bytes(), &12_u32.to_le_bytes()].concat();
    let entries = lumps.iter().flat_map(|name| format!("\0\0\0\0\0\0\0\0{name:\0<8}").into_bytes());
    header.into_iter().chain(entries).collect()
}

fn collect_names(wads: &[WadFile]) -> Vec<&str> {
    wads.iter().map(WadFile::name).collect()
}
