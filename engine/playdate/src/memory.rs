//! The copying and clearing that the compiler calls. Rust's own routines are a kilobyte of code,
//! and loading that into the cache costs more than the short copies that the game makes.

// Each routine does what it can, and runs on into the next for the rest. r0 is where to write,
// and the Cortex-M7 moves one word at any address, or two at an aligned one.
core::arch::global_asm!(
    r#"
    .section .text.memory, "ax", %progbits
    .balign 32
    .macro entry name
    .global \name
    .thumb_func
\name:
    .endm

    entry __aeabi_memcpy8
    entry __aeabi_memcpy4
    b 2f
1:  ldrd r3, ip, [r1], #8
    strd r3, ip, [r0], #8
2:  subs r2, #8
    bhs 1b
    adds r2, #8
    entry __aeabi_memcpy
    b 2f
1:  ldr r3, [r1], #4
    str r3, [r0], #4
2:  subs r2, #4
    bhs 1b
    adds r2, #4
    b 2f
1:  ldrb r3, [r1, r2]
    strb r3, [r0, r2]
2:  subs r2, #1
    bhs 1b
    bx lr

    entry __aeabi_memclr8
    entry __aeabi_memclr4
    movs r2, #0
    b 2f
1:  strd r2, r2, [r0], #8
    strd r2, r2, [r0], #8
2:  subs r1, #16
    bhs 1b
    adds r1, #16
    entry __aeabi_memclr
    movs r2, #0
    b 2f
1:  str r2, [r0], #4
2:  subs r1, #4
    bhs 1b
    adds r1, #4
    b 2f
1:  strb r2, [r0, r1]
2:  subs r1, #1
    bhs 1b
    bx lr
    "#
);
