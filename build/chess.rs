//! The part of the rules that reads positions, so that assets are checked by the game's own parser.

#![allow(dead_code)]

#[path = "../src/chess/army.rs"]
pub mod army;
#[path = "../src/chess/champion.rs"]
pub mod champion;
#[path = "../src/chess/element.rs"]
pub mod element;
#[path = "../src/chess/enemy.rs"]
pub mod enemy;
#[path = "../src/chess/kit.rs"]
pub mod kit;
#[path = "../src/chess/notation.rs"]
pub mod notation;
#[path = "../src/chess/position.rs"]
pub mod position;
#[path = "../src/chess/program.rs"]
pub mod program;
#[path = "../src/chess/relic.rs"]
pub mod relic;
#[path = "../src/chess/role.rs"]
pub mod role;
#[path = "../src/chess/rule.rs"]
pub mod rule;
#[path = "../src/chess/square.rs"]
pub mod square;
#[path = "../src/chess/squares.rs"]
pub mod squares;
#[path = "../src/chess/tuning.rs"]
pub mod tuning;
