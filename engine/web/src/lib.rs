//! Runs a game in a browser. `crankwork-pack` builds the module and puts the page beside it.
//!
//! This is the whole of a game's browser crate:
//!
//! ```
//! # use crankwork_app::{App, Canvas, Input};
//! # struct Game;
//! # impl App for Game {
//! #     const NAME: &str = "Game";
//! #     const NEW: Self = Self;
//! #     type MenuItem = &'static str;
//! #     fn update(&mut self, _: &Input, _: &mut Canvas) {}
//! # }
//! crankwork_web::export!(Game);
//! ```

#![no_std]

mod page;
mod shell;

#[doc(hidden)]
pub use shell::Shell;

/// Makes the module's exports for a type that implements `App`. `page/game.js` calls them.
///
/// It also defines `with_game`, which lends the game to any exports of the crate's own.
#[macro_export]
macro_rules! export {
    (@ $shell:ident; $(fn $name:ident($($argument:ident: $kind:ty),*) $(-> $answer:ty)?;)+) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $kind),*) $(-> $answer)? {
            let shell = &raw mut $shell;
            // SAFETY: the module has one thread, and the page does not call it from inside a call.
            unsafe { (*shell).$name($($argument),*) }
        }
    )+};
    ($app:ty) => {
        #[cfg(target_arch = "wasm32")]
        static mut SHELL: $crate::Shell<$app> = $crate::Shell::NEW;

        /// Lends the game to `action`, which must not call this again.
        #[cfg(target_arch = "wasm32")]
        #[allow(dead_code)]
        fn with_game<T>(action: impl FnOnce(&mut $app) -> T) -> T {
            let shell = &raw mut SHELL;
            // SAFETY: the module has one thread, and the page does not call it from inside a call.
            action(unsafe { &mut (*shell).game })
        }

        #[cfg(target_arch = "wasm32")]
        const _: () = {
            $crate::export! {
                @ SHELL;
                fn load();
                fn start();
                fn is_offering() -> bool;
                fn play_frame() -> bool;
                fn set_control(control: u32, down: bool);
                fn turn(angle: i32, is_dial: bool);
                fn take_up(has_keys: bool);
                fn point(phase: u32, x: i32, y: i32);
                fn set_gamepad(buttons: u32, left_x: i32, left_y: i32, right_x: i32, right_y: i32) -> bool;
                fn wants_text() -> bool;
                fn type_char(code: u32);
                fn narrate(in_full: bool);
                fn menu_buttons() -> u8;
                fn let_go();
                fn has_progress() -> bool;
                fn carries_saves() -> bool;
                fn export_save();
                fn import_save();
                fn save();
                fn save_if_due() -> bool;
                fn describe_menu();
                fn resume(entry: usize);
                fn wake();
            }

            #[panic_handler]
            fn trap(_: &::core::panic::PanicInfo) -> ! {
                ::core::arch::wasm32::unreachable()
            }
        };
        // Checks the type on any target.
        const _: usize = size_of::<$crate::Shell<$app>>();
    };
}
