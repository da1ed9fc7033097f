#![no_std]
crankwork_web::export!(game::Game);
