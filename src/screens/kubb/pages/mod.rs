//! The pages around the game. Each is drawn whole whenever something on it changes.
//!
//! No `draw` is inlined, since their stack frames together leave too little room to draw solids.

pub mod courses;
pub mod home;
mod illustration;
pub mod ladder;
pub mod matches;
mod meadow;
pub mod players;
pub mod question;
pub mod rules;
pub mod setup;
