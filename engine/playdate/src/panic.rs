//! The device's panic handler.
//!
//! crankstart has one that never gets its message out, and Rust allows no second. So
//! `crankwork-pack` has the linker send its calls here.

use core::arch::{asm, global_asm};
use core::panic::PanicInfo;

unsafe extern "Rust" {
    /// crankstart's handler.
    #[rustc_std_internal_symbol]
    fn rust_begin_unwind(panic: &PanicInfo) -> !;
}

// Link-time optimisation would hide it from the linker, and could change its arguments.
global_asm!(".global {}", sym rust_begin_unwind);

#[unsafe(no_mangle)]
fn crankwork_panic(panic: &PanicInfo) -> ! {
    let (file, line) = panic.location().map_or((c"?", 0), |it| (it.file_as_c_str(), it.line()));
    crate::stop::panicked(file, line);
    // SAFETY: a trap, in case the system comes back, and it does not return.
    unsafe { asm!("udf #254", options(noreturn)) }
}
