//! Kingfall on the Playdate and in its Simulator.

#![no_std]

crankwork_playdate::export!(kingfall::Game, achievements = include_str!("../../../Source/pdxinfo"));
