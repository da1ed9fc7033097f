//! Plays Kingfall with no window, from a text script or from code.
//!
//! ```
//! use kingfall_script::Player;
//!
//! let mut player = Player::new(7);
//! player.play("wait 10\nexpect title");
//! assert_eq!(player.script(), "seed 7\nwait 10\n");
//! ```
//!
//! The script language is described in `docs/scripts.md`.

pub use crankwork_script::*;

/// Plays Kingfall and remembers how.
pub type Player = crankwork_script::Player<kingfall::Game>;
/// Kingfall, its frame and its saves.
pub type Console<S = Files> = crankwork_script::Console<kingfall::Game, S>;
/// Random play of Kingfall, from anywhere that a script goes.
pub type Soak = crankwork_script::Soak<kingfall::Game>;
