//! Keeps tagged sections of bytes in two files, whatever becomes of either.

mod checksum;
mod copies;
mod file;
mod import;
mod names;
mod schedule;
mod sections;
mod spares;
mod storage;

pub use checksum::checksum;
pub use copies::{Progress, Store, Trouble};
pub use file::{Format, Full, Image, MAX_BYTES};
pub use import::{ImportError, add_spare};
pub use names::{COPIES, SpareFile};
pub use schedule::Schedule;
pub use sections::{Outcome, PartName, Sections};
pub use spares::SpareFiles;
pub use storage::{Storage, StorageError};
