//! DOOM as a pure state machine, exact to the original tic for tic and pixel for pixel.
//!
//! It has no I/O, clock, threads or globals. A host gives it the bytes of some WADs as [`Content`], which any
//! number of games can share, and then drives a [`Doom`]:
//!
//! ```no_run
//! use std::sync::Arc;
//!
//! use doom_sim::{Content, Doom, EventKind, Input, Key, LevelId, Options, Start, View, WadFile};
//!
//! let iwad = WadFile::new("freedoom1.wad", std::fs::read("freedoom1.wad")?)?;
//! let content = Arc::new(Content::new(iwad, [], [], None)?);
//! let start = Start::Level(LevelId::new(1, 1));
//! let mut doom = Doom::new(content, Options { start, ..Options::default() })?;
//!
//! doom.input(Input::KeyDown(Key::CTRL));
//! for _ in 0..10 * doom_sim::TICS_PER_SECOND {
//!     doom.tick();
//!     for event in doom.events() {
//!         if let EventKind::WeaponFired(shot) = event.kind {
//!             println!("{:?} has {} left", shot.weapon, shot.ammo_left);
//!         }
//!     }
//! }
//! let pixels = doom.draw(View::sized(1920, 1080)).to_rgba();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | see |
//! | --- | --- |
//! | start on a level, play a demo or record one | [`Options`] |
//! | send keys, actions or a bot's commands | [`Input`] |
//! | hear what happened, and what to play | [`event`] |
//! | draw at any size, between tics, for any player | [`View`], [`Frame`] |
//! | read or change a level | [`Doom::status`], [`Doom::level`], [`Doom::edit`] |
//! | save and load | [`Doom::save`], [`Doom::load`], [`Doom::set_slot`] |
//! | rewind or roll back | [`Doom::checkpoint`], [`Doom::restore`], [`Doom::checksum`] |
//!
//! [`Doom::tick`] never draws, and [`Doom::draw`] never changes play. Nothing here ends or blocks its host: a
//! bad file is an error, and quitting is an event.

#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod art;
mod client;
mod command;
mod compatibility;
mod content;
mod doom;
pub mod event;
mod graphic;
mod id;
mod input;
mod inventory;
mod launch_flags;
mod map;
mod map_info;
pub mod math;
mod options;
mod output;
mod render;
mod rules;
mod save;
mod screen;
mod settings;
mod setup;
mod simulation;
mod wad;
mod world;

pub use art::{GAMMA_LEVELS, Palette};
pub use client::{
    HudVisibility, INSTRUMENT_BANK_LUMP, MusicStatus, Permissions, SAVE_SLOTS, TicCommandBuilder,
    TicCommandSettings,
};
pub use command::{
    Buttons, CheatCommand, Edit, HostCommand, InventoryEdit, ObjectEdit, Plane, PlayerInput, TicCommand,
    TicInput,
};
pub use compatibility::{
    Compatibility, CompatibilityChoice, CompatibilityLevel, CompatibilityOptions, ParseCompatibilityError,
    resolve_compatibility,
};
pub use content::{Content, Lump, Patch};
pub use doom::{Checkpoint, Doom, Frame, Status, View};
pub use event::{Direction, EventKind, GameEvent, Totals};
pub use graphic::{Graphic, GraphicError, GraphicId, GraphicRef, RgbaImage};
pub use id::{Actor, MAX_PLAYERS, MobjId, PlayerId};
pub use input::{Action, Input, Key, ParseKeyError};
pub use inventory::{Cheats, KeyCard, Life, Power, StartingInventory};
pub use launch_flags::{AudioSources, LaunchFlagError, LaunchFlags};
pub use map::{LinedefFlags, LinedefId, SectorId};
pub use map_info::{Ending, Episode, LevelExit, MapInfo, Story};
pub use math::{TIC, TICS_PER_SECOND};
pub use options::{Options, Start};
pub use output::{Emitter, TicOutput};
pub use render::{
    ParseResolutionError, Resolution, ScreenPoint, ScreenRect, Strip, Vectors, ViewProjection, VisibleMobj,
    Workers,
};
pub use rules::special::{DoorKind, KeyColor, Lock, PlatformKind};
pub use rules::{Ammo, MAX_DEHACKED_SIZE, Music, Sound, StateId, StringId, ThingFlags, ThingKind, Weapon};
pub use save::SaveError;
pub use screen::Screen;
pub use settings::Settings;
pub use setup::{GameMode, GameSetup, Skill};
pub use simulation::{CommandError, DemoError, DemoProgress, Level, Simulation, StartError};
pub use wad::{
    Edition, GameVersion, LevelId, LoadError, LoadErrorKind, LumpName, MAX_FILE_SIZE, ParseLevelError,
    WadFile, Warning,
};
pub use world::{EditError, LinedefSnapshot, ObjectSnapshot, PlayerSnapshot, SectorSnapshot};

/// Compiles the Rust in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/files.md")]
struct Files;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/engine.md")]
struct Engine;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/umapinfo.md")]
struct Umapinfo;
