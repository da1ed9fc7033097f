//! Kingfall as a WebAssembly module.

#![no_std]

crankwork_web::export!(kingfall::Game);

#[cfg(target_arch = "wasm32")]
mod codes;
