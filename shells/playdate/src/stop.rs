//! Ends the game with a message on the system's error screen.

use core::ffi::{CStr, c_int};
use core::ptr::null_mut;
use core::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};
use crankstart_sys::playdate_sys;

static SYSTEM: AtomicPtr<playdate_sys> = AtomicPtr::new(null_mut());
static STOPPED: AtomicBool = AtomicBool::new(false);

/// Keeps the table that a message is shown through.
pub fn prepare(system: Option<&'static playdate_sys>) {
    SYSTEM.store(system.map_or(null_mut(), |it| core::ptr::from_ref(it).cast_mut()), Relaxed);
}

/// Whether the game has stopped. It may then be half-way through a change, so it is never saved.
pub fn is_stopped() -> bool {
    STOPPED.load(Relaxed)
}

/// Stops because the system lacks a call.
pub fn unsupported() {
    show(c"Kingfall needs a call that this version of Playdate OS lacks", c"", 0);
}

/// Stops with a message in which `%s` stands for the file, and then `%d` for the line.
/// The system does the formatting, so this needs hardly any stack.
pub fn show(format: &CStr, file: &CStr, line: u32) {
    STOPPED.store(true, Relaxed);
    // SAFETY: the table outlives the game, and each format asks for at most a string and a number.
    unsafe {
        if let Some(error) = SYSTEM.load(Relaxed).as_ref().and_then(|system| system.error) {
            error(format.as_ptr().cast(), file.as_ptr(), line as c_int);
        }
    }
}
