//! Sizes and other fixed numbers of the ABI that are not part of an enum or a record.

/// Width of the framebuffer of `doom.wasm`, in pixels.
pub const FRAME_WIDTH: usize = 320;
/// Height of the framebuffer of `doom.wasm`, in pixels.
pub const FRAME_HEIGHT: usize = 200;
/// Size of the buffer for launch flags at `wasmdoom_argv_ptr()`, in bytes.
pub const ARGV_SIZE: usize = 4096;
/// Size of the 16-bit tag and 16-bit length that start each event in the event log, in bytes.
pub const EVENT_HEADER_SIZE: usize = 4;
/// The bit of a `wasmdoom_keydown` code that marks its low byte as a typed character instead of a key.
pub const TYPED_CHARACTER_BIT: u32 = 0x100;
/// The pitch at which a sound effect plays at its recorded sample rate. DOOM 1.9 uses no other pitch.
pub const NORMAL_PITCH: i32 = 128;
/// Number of bits that are in use in the `bits` field of the settings record.
pub const SETTINGS_BIT_COUNT: usize = 5;
