//! A list that a later version may lengthen.

use core::fmt;
use core::ops::{Deref, DerefMut};
use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

/// An entry for each drill, lesson or chapter. It is saved with its length, so a save from when
/// there were fewer still opens: the entries that it lacks are left as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll<T, const N: usize>(pub [T; N]);

impl<T, const N: usize> Deref for Roll<T, N> {
    type Target = [T; N];

    fn deref(&self) -> &[T; N] {
        &self.0
    }
}

impl<T, const N: usize> DerefMut for Roll<T, N> {
    fn deref_mut(&mut self) -> &mut [T; N] {
        &mut self.0
    }
}

impl<T: Serialize, const N: usize> Serialize for Roll<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0[..].serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Default, const N: usize> Deserialize<'de> for Roll<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut roll = Self(core::array::from_fn(|_| T::default()));
        Self::deserialize_in_place(deserializer, &mut roll).map(|()| roll)
    }

    fn deserialize_in_place<D: Deserializer<'de>>(
        from: D,
        roll: &mut Self,
    ) -> Result<(), D::Error> {
        from.deserialize_seq(Entries(&mut roll.0))
    }
}

struct Entries<'a, T>(&'a mut [T]);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<'_, T> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list no longer than this version's")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut saved: A) -> Result<(), A::Error> {
        for entry in self.0 {
            if saved.next_element_seed(InPlace(entry))?.is_none() {
                return Ok(());
            }
        }
        saved.next_element::<()>()?.map_or(Ok(()), |()| Err(A::Error::custom("too many entries")))
    }
}

/// Reads an entry over the old one, since it may not fit on the stack.
struct InPlace<'a, T>(&'a mut T);

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for InPlace<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        T::deserialize_in_place(deserializer, self.0)
    }
}
