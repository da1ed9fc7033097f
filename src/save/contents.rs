//! What goes into a save: values in the postcard format, one after another.

use postcard::de_flavors;
use postcard::ser_flavors::{self, Flavor};
use serde::{Deserialize, Serialize};

/// The values do not fit in a save, or could not have come from play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

/// Refuses a save unless `condition` holds.
pub fn require(condition: bool) -> Result<(), Impossible> {
    if condition { Ok(()) } else { Err(Impossible) }
}

/// Something that outlasts the program.
pub trait Progress {
    /// Writes all that must be kept.
    fn write(&self, writer: &mut Writer) -> Result<(), Impossible>;

    /// Reads it back and checks it. After a failure the state may be anything.
    fn read(&mut self, reader: &mut Reader) -> Result<(), Impossible>;

    /// Returns to the state of a new player.
    fn forget(&mut self);
}

/// Puts values into a buffer.
pub struct Writer<'a>(postcard::Serializer<ser_flavors::Slice<'a>>);

impl<'a> Writer<'a> {
    pub(super) fn new(buffer: &'a mut [u8]) -> Self {
        Self(postcard::Serializer { output: ser_flavors::Slice::new(buffer) })
    }

    /// Adds a value.
    pub fn put(&mut self, value: &impl Serialize) -> Result<(), Impossible> {
        value.serialize(&mut self.0).map_err(|_| Impossible)
    }

    /// How many bytes were written.
    pub(super) fn finish(self) -> Result<usize, Impossible> {
        self.0.output.finalize().map(|written| written.len()).map_err(|_| Impossible)
    }
}

/// Takes values out of a buffer.
pub struct Reader<'a> {
    values: postcard::Deserializer<'a, de_flavors::Slice<'a>>,
    version: u16,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8], version: u16) -> Self {
        Self { values: postcard::Deserializer::from_bytes(bytes), version }
    }

    /// The version that wrote the save. A value that was added since is not there to read.
    pub fn version(&self) -> u16 {
        self.version
    }

    /// Reads the next value over `place`, a field at a time, since it may not fit on the stack.
    #[inline(never)]
    pub fn fill<T: Deserialize<'a>>(&mut self, place: &mut T) -> Result<(), Impossible> {
        T::deserialize_in_place(&mut self.values, place).map_err(|_| Impossible)
    }

    /// Checks that nothing is left over.
    pub(super) fn finish(self) -> Result<(), Impossible> {
        require(self.values.finalize().is_ok_and(<[u8]>::is_empty))
    }
}
