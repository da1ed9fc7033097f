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
        const _: () = {
            static mut SHELL: $crate::Shell<$app> = $crate::Shell::NEW;

            $crate::export! {
                @ SHELL;
                fn load();
                fn start();
                fn is_offering() -> bool;
                fn play_frame() -> bool;
                fn set_control(control: u32, down: bool);
                fn turn(angle: i32, with: u32);
                fn let_go();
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
