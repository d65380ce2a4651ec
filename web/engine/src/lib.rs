//! The functions that the page's JavaScript calls. `web/src/engine.js` is the other side.
//!
//! A request and its reply pass through one buffer in the module's memory, as JSON.

use std::cell::RefCell;

use samon::game::Engine;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// The hash of the sources that this was built from, by which a test knows when it is stale.
#[cfg(target_family = "wasm")]
#[unsafe(link_section = "samon-sources")]
#[used]
static SOURCES: [u8; 16] = *include_bytes!(concat!(env!("OUT_DIR"), "/sources"));

/// Makes the buffer so many bytes long, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its reply, and says how long that is.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = ENGINE.with_borrow_mut(|engine| engine.answer(buffer));
        buffer.len()
    })
}

/// Says where the sand's pixels are.
#[unsafe(no_mangle)]
pub extern "C" fn pixels() -> *const u8 {
    ENGINE.with_borrow(|engine| engine.pixels().as_ptr())
}
