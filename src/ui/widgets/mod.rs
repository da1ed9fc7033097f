//! The pieces of interface that every screen shares, so that they look and feel alike.

mod confirm;
mod list;
mod name_entry;
mod page;
mod panels;
mod qr_page;

pub use confirm::{Answer, Confirm, Question};
pub use list::{List, ListEvent, cycle};
pub use name_entry::{NameEntry, NameEvent};
pub use page::{Item, ListLayout, Page};
pub use panels::{HEADER, HINTS, PAGE, header, header_rule, hints, plaque, row, setting, works};
pub use qr_page::QrPage;
