//! Kubb: its rules, the throw and the match. It knows no screen.

pub mod arm;
pub mod feel;
pub mod pitch;
pub mod raising;
pub mod referee;
pub mod series;
pub mod throw;
