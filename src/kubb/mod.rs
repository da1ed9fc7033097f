//! Kubb: its rules, the throw and the match. It knows no screen.

pub mod piece;
