//! Nothing may be lost, whatever happens to the disk.

mod store;
