//! Kingfall on the Playdate and in its Simulator.

#![no_std]

crankwork_playdate::export!(kingfall::Game);
