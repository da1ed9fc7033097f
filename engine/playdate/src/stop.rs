//! Ends the game with a message on the system's error screen.

use core::ffi::{CStr, c_int};
use core::ptr::null_mut;
use core::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};
use crankstart_sys::playdate_sys;
use crankwork_app::App;

static SYSTEM: AtomicPtr<playdate_sys> = AtomicPtr::new(null_mut());
static MESSAGES: AtomicPtr<Messages> = AtomicPtr::new(null_mut());
static STOPPED: AtomicBool = AtomicBool::new(false);

/// C format strings that begin with the game's name.
struct Messages {
    #[cfg_attr(not(target_os = "none"), expect(dead_code))]
    panicked: Format,
    unsupported: Format,
}

type Format = [u8; 128];

const fn format(name: &str, rest: &str) -> Format {
    let mut bytes = [0; _];
    assert!(name.len() + rest.len() < bytes.len(), "the game's name is too long");
    let mut at = 0;
    while at < name.len() {
        bytes[at] = name.as_bytes()[at];
        assert!(bytes[at] != b'%', "the game's name may not hold a %");
        at += 1;
    }
    bytes.split_at_mut(at).1.split_at_mut(rest.len()).0.copy_from_slice(rest.as_bytes());
    bytes
}

/// Keeps the messages, and the table that they are shown through.
pub fn prepare<A: App>(system: Option<&'static playdate_sys>) {
    let messages: &'static Messages = const {
        &Messages {
            panicked: format(A::NAME, " stopped at %s:%d. Your last save is safe."),
            unsupported: format(A::NAME, " needs a call that this version of Playdate OS lacks"),
        }
    };
    MESSAGES.store(core::ptr::from_ref(messages).cast_mut(), Relaxed);
    SYSTEM.store(system.map_or(null_mut(), |it| core::ptr::from_ref(it).cast_mut()), Relaxed);
}

/// Whether the game has stopped. It may then be half-way through a change, so it is never saved.
pub fn is_stopped() -> bool {
    STOPPED.load(Relaxed)
}

/// Stops because the system lacks a call.
pub fn unsupported() {
    show(|messages| &messages.unsupported, c"", 0);
}

/// Stops because of a panic on this line.
#[cfg(target_os = "none")]
pub fn panicked(file: &CStr, line: u32) {
    show(|messages| &messages.panicked, file, line);
}

/// Stops with a message in which `%s` stands for the file, and then `%d` for the line.
/// The system does the formatting, so this needs hardly any stack.
fn show(format: fn(&Messages) -> &Format, file: &CStr, line: u32) {
    STOPPED.store(true, Relaxed);
    // SAFETY: the table and the messages outlive the game, and each format ends in a zero and
    // asks for at most a string and a number.
    unsafe {
        if let Some(error) = SYSTEM.load(Relaxed).as_ref().and_then(|system| system.error)
            && let Some(messages) = MESSAGES.load(Relaxed).as_ref()
        {
            error(format(messages).as_ptr().cast(), file.as_ptr(), line as c_int);
        }
    }
}
