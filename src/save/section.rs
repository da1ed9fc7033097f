//! One section of a save: values in the postcard format, one after another.

use super::{Refusal, Stores, require};
use crate::store::{Full, Image, Outcome, PartName, Sections};

/// A part of the save that is kept, replaced and lost as one.
#[derive(Clone, Copy)]
pub struct Section {
    /// Its name in the file, which never changes.
    pub tag: &'static str,
    /// What follows the tag, where there is a section for each of several things.
    pub id: &'static str,
    /// Rises with each change to what it holds.
    pub version: u8,
    /// What the player knows it as.
    pub name: PartName,
}

impl Section {
    /// A section with no id.
    pub const fn new(tag: &'static str, version: u8, name: &'static str) -> Self {
        Self { tag, id: "", version, name: [name, ""] }
    }

    /// The section of this kind for one thing.
    pub const fn of(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    /// Sets the section to whatever `write` puts.
    #[inline(never)]
    pub fn write(
        &self,
        image: &mut Image,
        write: &mut dyn FnMut(&mut Writer) -> Result<(), Full>,
    ) -> Result<(), Full> {
        image.put(&self.full_tag(), self.version, &mut |buffer| {
            let mut writer = Writer { buffer, length: 0 };
            write(&mut writer).map(|()| writer.length)
        })
    }

    /// Calls `read` on each copy of the section until it takes one to its end. After false,
    /// whatever it wrote to must be reset.
    #[inline(never)]
    pub fn read(
        &self,
        sections: &mut Sections,
        read: &mut dyn FnMut(&mut Reader) -> Result<(), Refusal>,
    ) -> bool {
        sections.read(&self.full_tag(), self.name, &mut |version, body| {
            let mut reader = Reader::new(body, version);
            let result = match version {
                0 => Err(Refusal::Impossible),
                _ if version > self.version => Err(Refusal::Newer),
                _ => read(&mut reader).and_then(|()| require(reader.is_empty())),
            };
            match result {
                Ok(()) if reader.has_skipped => Outcome::ReadInPart,
                Ok(()) => Outcome::Read,
                Err(Refusal::Newer) => Outcome::Newer,
                Err(Refusal::Impossible) => Outcome::Impossible,
            }
        })
    }

    fn full_tag(&self) -> heapless::String<48, u8> {
        [self.tag, self.id].into_iter().collect()
    }
}

/// Puts values into a section.
pub struct Writer<'a> {
    buffer: &'a mut [u8],
    length: usize,
}

impl Writer<'_> {
    /// Adds a live value as the stored type `S`.
    #[inline(never)]
    pub fn put<S: Stores<L>, L>(&mut self, live: &L) -> Result<(), Full> {
        let stored = S::store(live);
        #[cfg(test)]
        let stored = super::tampering::tampered(stored, core::any::type_name::<L>());
        self.put_plain(&stored)
    }

    /// Adds a count, and that many values.
    pub fn put_list<S: Stores<L>, L>(
        &mut self,
        list: impl Iterator<Item = impl core::borrow::Borrow<L>>,
    ) -> Result<(), Full> {
        let count_at = self.length;
        self.put_plain(&0_u8)?;
        for live in list {
            self.put::<S, L>(live.borrow())?;
            self.buffer[count_at] = self.buffer[count_at].checked_add(1).ok_or(Full)?;
        }
        Ok(())
    }

    /// Adds a value that is of a stored type already.
    pub fn put_plain(&mut self, stored: &impl serde::Serialize) -> Result<(), Full> {
        let room = &mut self.buffer[self.length..];
        self.length += postcard::to_slice(stored, room).map_err(|_| Full)?.len();
        Ok(())
    }

    pub(super) fn put_bytes(&mut self, bytes: &[u8]) -> Result<(), Full> {
        let room = self.buffer.get_mut(self.length..self.length + bytes.len()).ok_or(Full)?;
        room.copy_from_slice(bytes);
        self.length += bytes.len();
        Ok(())
    }
}

/// Takes values out of a section.
pub struct Reader<'a> {
    pub(super) rest: &'a [u8],
    version: u8,
    has_skipped: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8], version: u8) -> Self {
        Self { rest: bytes, version, has_skipped: false }
    }

    /// The version of the section as it was written.
    pub fn version(&self) -> u8 {
        self.version
    }

    /// Whether nothing is left.
    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// The next value, stored as `S`.
    #[inline(never)]
    pub fn take<S: Stores<L>, L>(&mut self) -> Result<L, Refusal> {
        self.take_plain::<S>()?.restore()
    }

    /// Hands over a list's values one at a time, since all of them may not fit on the stack.
    /// One that only a newer game knows is left out.
    pub fn take_list<S: Stores<L>, L>(
        &mut self,
        mut each: impl FnMut(L) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        for _ in 0..self.take_plain::<u8>()? {
            match self.take::<S, L>() {
                Err(Refusal::Newer) => self.has_skipped = true,
                value => each(value?)?,
            }
        }
        Ok(())
    }

    /// Reads a list over a vector.
    pub fn take_into<S: Stores<L>, L, N: heapless::LenType>(
        &mut self,
        vector: &mut heapless::VecView<L, N>,
    ) -> Result<(), Refusal> {
        vector.clear();
        self.take_list::<S, L>(|value| require(vector.push(value).is_ok()))
    }

    /// The next value, as it is stored.
    pub fn take_plain<S: serde::de::DeserializeOwned>(&mut self) -> Result<S, Refusal> {
        let (value, rest) =
            postcard::take_from_bytes(self.rest).map_err(|_| Refusal::Impossible)?;
        self.rest = rest;
        Ok(value)
    }
}
