//! Keeps progress in two checksummed files, whatever becomes of either. It knows no game.
//!
//! The format is described in `docs/saves.md`.

mod contents;
mod file;
mod roll;
mod schedule;
mod storage;
mod store;

pub use contents::{Impossible, Progress, Reader, Writer, require};
pub use file::{MAX_BYTES, VERSION, checksum};
pub use roll::Roll;
pub use schedule::Schedule;
pub use storage::{Storage, StorageError};
pub use store::{COPIES, Store, Trouble};
