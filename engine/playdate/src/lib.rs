//! Runs a game on the Playdate and in its Simulator. `crankwork-pack` builds and packs it.
//!
//! This is the whole of a game's Playdate crate. It cannot run as a test, since crankstart brings
//! its own panic handler and allocator.
//!
//! ```ignore
//! #![no_std]
//! crankwork_playdate::export!(game::Game);
//! ```

#![no_std]
#![cfg_attr(target_os = "none", feature(rustc_attrs), allow(internal_features))]

mod achievements;
mod disk;
mod hands;
#[cfg(target_os = "none")]
mod memory;
mod menu;
#[cfg(target_os = "none")]
mod panic;
mod picture;
mod shell;
mod sound;
mod stop;

use core::ffi::{c_int, c_void};
use crankstart::system::System;
use crankstart_sys::{LCDSprite, PDRect, PlaydateAPI};
use crankwork_app::App;
#[doc(hidden)]
pub use shell::Shell;

/// The system's events. They arrive as a plain byte, since newer systems send ones that
/// crankstart's enum lacks.
mod event {
    pub const INIT: u8 = 0;
    pub const LOCK: u8 = 2;
    pub const UNLOCK: u8 = 3;
    pub const PAUSE: u8 = 4;
    pub const RESUME: u8 = 5;
    pub const TERMINATE: u8 = 6;
    pub const LOW_POWER: u8 = 9;
}

/// Makes the system's entry point, `eventHandler`, for a type that implements `App`.
///
/// With `achievements = ` and the text of its pdxinfo, the game's achievements are written to
/// `/Shared/Achievements`, at a launch, a lock and an exit.
#[macro_export]
macro_rules! export {
    ($app:ty) => {
        $crate::export!($app, achievements = "");
    };
    ($app:ty, achievements = $pdxinfo:expr) => {
        const _: () = {
            static mut SHELL: $crate::Shell<$app> = $crate::Shell::NEW;

            struct Exported;

            impl $crate::Home for Exported {
                type App = $app;
                const PDXINFO: &str = $pdxinfo;
                const SHELL: *mut $crate::Shell<$app> = &raw mut SHELL;
            }

            #[unsafe(no_mangle)]
            unsafe extern "C" fn eventHandler(
                api: *const ::core::ffi::c_void,
                event: u8,
                _argument: u32,
            ) -> ::core::ffi::c_int {
                // SAFETY: the system passes its own table, and sends Init first.
                unsafe { $crate::handle_event::<Exported>(api.cast(), event) }
            }
        };
    };
}

/// Where a game's shell lives. A static cannot be generic, so [`export!`] declares it.
#[doc(hidden)]
pub trait Home {
    type App: App;
    const PDXINFO: &str;
    const SHELL: *mut Shell<Self::App>;
}

/// Runs `action` on the shell, and stops the game with a message if it fails.
///
/// # Safety
/// Only for the system's callbacks on the game's task, which never overlap.
unsafe fn with_shell<H: Home, T: Default>(
    action: impl FnOnce(&mut Shell<H::App>) -> anyhow::Result<T>,
) -> T {
    if stop::is_stopped() {
        return T::default();
    }
    let shell = H::SHELL;
    // SAFETY: no other callback is running, so this is the only reference.
    action(unsafe { &mut *shell }).unwrap_or_else(|_| {
        stop::unsupported();
        T::default()
    })
}

/// The entry point.
///
/// # Safety
/// `api` must be the system's table, the first event must be Init, and `H::SHELL` must be a
/// static that nothing else uses.
#[doc(hidden)]
#[inline(always)]
pub unsafe fn handle_event<H: Home>(api: *const PlaydateAPI, event: u8) -> c_int {
    // SAFETY: this is a callback on the game's task, and the system's tables outlive the game.
    unsafe {
        with_shell::<H, _>(|shell| match event {
            event::INIT => {
                stop::prepare::<H::App>((*api).system.as_ref());
                crankstart::Playdate::new(api, ignore_sprite, ignore_sprite_drawing)?;
                shell.start(&*api, choose::<H>)?;
                shell.share_achievements(H::PDXINFO)?;
                System::get().set_update_callback(Some(update::<H>))
            }
            event::PAUSE => shell.pause(),
            event::RESUME => shell.carry_on(App::resume),
            event::UNLOCK => shell.carry_on(App::wake),
            event::LOCK | event::TERMINATE | event::LOW_POWER => shell.save(),
            _ => Ok(()),
        });
    }
    0
}

unsafe extern "C" fn update<H: Home>(_: *mut c_void) -> c_int {
    // SAFETY: this is a callback on the game's task.
    unsafe { with_shell::<H, _>(Shell::update) }.into()
}

/// `entry` is the position in the menu, given to the system as if it were a pointer.
unsafe extern "C" fn choose<H: Home>(entry: *mut c_void) {
    // SAFETY: this is a callback on the game's task.
    unsafe { with_shell::<H, _>(|shell| shell.choose(entry.addr())) }
}

// crankstart asks for these, though the game has no sprites.
extern "C" fn ignore_sprite(_: *mut LCDSprite) {}
extern "C" fn ignore_sprite_drawing(_: *mut LCDSprite, _: PDRect, _: PDRect) {}

/// The text and then zeros, unless it leaves no room for one.
fn c_string<const BYTES: usize>(text: &str) -> Option<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    bytes[..BYTES - 1].get_mut(..text.len())?.copy_from_slice(text.as_bytes());
    Some(bytes)
}

/// A function from one of the system's tables, for the calls that crankstart does not wrap.
fn offered<F>(function: Option<F>) -> anyhow::Result<F> {
    function.ok_or_else(|| anyhow::Error::msg("a system call is missing"))
}
