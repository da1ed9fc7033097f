//! The pages around the game. Each is drawn whole whenever something on it changes.

pub mod courses;
pub mod home;
pub mod ladder;
pub mod matches;
pub mod players;
pub mod rules;
pub mod setup;
mod tableau;
