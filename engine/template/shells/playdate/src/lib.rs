#![no_std]
crankwork_playdate::export!(game::Game);
