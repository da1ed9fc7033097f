//! The bots that balance Clockwork Waves, and the solver that proves its story.
//!
//! They allocate freely, so they live outside the core. This crate serves Kingfall's own program
//! and tests, and its Rust interface may change.

#![forbid(unsafe_code)]

mod action;
mod autoplay;
mod bot;
mod campaign;
mod evaluate;
mod proof;
mod search;
mod solver;
mod thrower;

pub use action::{Action, start};
pub use autoplay::{Outcome, play_out, recorded, siege, survival};
pub use bot::Bot;
pub use campaign::{CampaignOutcome, Counts, campaign, watch_campaign};
pub use proof::{Replay, WINNING_LINES, replay, write_line};
pub use solver::{quickest_win, solve};
pub use thrower::{Thrower, best_aim, best_lane};
