//! [`doom_sim`] for other languages: a C library, and two WebAssembly modules with no imports.
//!
//! All three use the numbers and records of the wasmdoom interface, which come from the original game. The
//! manuals are `docs/c.md` and `docs/webassembly.md`.

#![cfg_attr(target_family = "wasm", no_std)]

extern crate alloc;

#[cfg(not(target_family = "wasm"))]
pub mod c;
#[cfg(any(not(target_family = "wasm"), feature = "wasm-game"))]
pub mod shared;
/// cbindgen:ignore
#[cfg(target_family = "wasm")]
mod wasm;
