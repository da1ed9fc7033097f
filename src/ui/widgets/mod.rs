//! The pieces of interface that every screen shares, so that they look and feel alike.

mod confirm;
mod list;
mod name_entry;
mod panels;

pub use confirm::{Answer, Confirm, Question};
pub use list::{List, ListEvent, cycle};
pub use name_entry::{NameEntry, NameEvent};
pub use panels::{HINTS, PAGE, header, hints, plaque, row, setting, works};
