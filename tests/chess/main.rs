//! Clockwork Waves: the rules, the bots and the screens.

mod balance;
mod cases;
mod combat;
mod notation;
mod pictures;
mod records;
mod run;
mod screens;
mod scripts;
mod story;
mod survival;
mod thumbs;
