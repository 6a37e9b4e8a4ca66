//! The runtime of the WebAssembly modules: allocator, panic handler, global state and export macro.

#![allow(unsafe_code, reason = "a module's exports are unmangled, and its state is global")]

#[cfg(feature = "wasm-game")]
mod game;
#[cfg(feature = "wasm-music")]
mod music;

use alloc::vec::Vec;
use core::cell::UnsafeCell;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Traps. Only an engine bug or a failed allocation panics. The message is not formatted, because there may
/// be no memory for it.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(feature = "wasm-game")]
    game::report_panic();
    core::arch::wasm32::unreachable()
}

/// A module's global mutable state.
struct Global<T>(UnsafeCell<T>);

// SAFETY: the modules are built without threads.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    /// # Safety
    ///
    /// Call this at most once per export call. The modules have no imports, so exports cannot be reentered.
    #[expect(clippy::mut_from_ref)]
    unsafe fn borrow_mut(&self) -> &mut T {
        unsafe { &mut *self.0.get() }
    }
}

/// Exports functions under a prefix. Each is given the module's state as its first argument.
macro_rules! exports {
    ($prefix:literal, $global:ident: $type:ty;
        $($(#[$doc:meta])* fn $name:ident($state:pat $(, $argument:ident: $kind:ty)*) $(-> $result:ty)? $body:block)*
    ) => {$(
        $(#[$doc])*
        #[unsafe(export_name = concat!($prefix, stringify!($name)))]
        extern "C" fn $name($($argument: $kind),*) $(-> $result)? {
            // SAFETY: this is the export's one borrow.
            let $state: &mut $type = unsafe { $global.borrow_mut() };
            $body
        }
    )*};
}
use exports;

/// Allocates a zeroed buffer for the host to fill, or returns `None` if memory cannot grow by `length` bytes.
fn allocate_buffer(length: usize) -> Option<Vec<u8>> {
    bytemuck::try_zeroed_vec(length).ok()
}
