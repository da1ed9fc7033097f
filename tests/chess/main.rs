//! Clockwork Waves: the rules.

mod cases;
mod combat;
