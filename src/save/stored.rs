//! How a stored type is tied to the live one that it holds.

use super::{Refusal, require};
use crate::math::{Fx, Point, Spot, Vector};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A stored type that holds a live value of type `L`.
pub trait Stores<L>: Serialize + DeserializeOwned {
    /// What is written for a live value.
    fn store(live: &L) -> Self;

    /// The live value again.
    fn restore(self) -> Result<L, Refusal>;
}

/// Declares stored types, each with its conversions to and from a live type with the same names.
///
/// The order of the stored fields and variants is the format; that of the live ones is free. A
/// live field that is not stored is taken from the value after `..`.
#[macro_export]
#[doc(hidden)]
macro_rules! stored {
    () => {};
    (
        $(#[$doc:meta])* $vis:vis struct $name:ident for $live:path {
            $($(#[$field_doc:meta])* $field:ident: $kind:ty,)+ $(..$rest:expr)?
        }
        $($more:tt)*
    ) => {
        $(#[$doc])*
        #[derive(serde::Serialize, serde::Deserialize)]
        $vis struct $name { $($(#[$field_doc])* $field: $kind),+ }

        impl $crate::save::Stores<$live> for $name {
            fn store(live: &$live) -> Self {
                Self { $($field: $crate::save::Stores::store(&live.$field)),+ }
            }

            fn restore(self) -> Result<$live, $crate::save::Refusal> {
                type Live = $live;
                Ok(Live { $($field: $crate::save::Stores::restore(self.$field)?,)+ $(..$rest)? })
            }
        }
        $crate::stored! { $($more)* }
    };
    (
        $(#[$doc:meta])* $vis:vis enum $name:ident for $live:path {
            $($variant:ident $(($part:ident: $kind:ty))? $({ $($field:ident: $field_kind:ty),+ })?,)+
        }
        $($more:tt)*
    ) => {
        $(#[$doc])*
        #[derive(serde::Serialize, serde::Deserialize)]
        $vis enum $name { $($variant $(($kind))? $({ $($field: $field_kind),+ })?),+ }

        impl $crate::save::Stores<$live> for $name {
            fn store(live: &$live) -> Self {
                type Live = $live;
                match live {
                    $(Live::$variant $(($part))? $({ $($field),+ })? => Self::$variant
                        $(($crate::save::Stores::store($part)))?
                        $({ $($field: $crate::save::Stores::store($field)),+ })?,)+
                }
            }

            fn restore(self) -> Result<$live, $crate::save::Refusal> {
                type Live = $live;
                Ok(match self {
                    $(Self::$variant $(($part))? $({ $($field),+ })? => Live::$variant
                        $(($crate::save::Stores::restore($part)?))?
                        $({ $($field: $crate::save::Stores::restore($field)?),+ })?,)+
                })
            }
        }
        $crate::stored! { $($more)* }
    };
}

/// Declares a stored type that holds a place in a table as the `id` of the entry there.
macro_rules! stored_id {
    ($vis:vis $name:ident for $index:ty, in $table:expr) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        $vis struct $name($crate::save::stored::Id);

        impl $crate::save::Stores<$index> for $name {
            fn store(live: &$index) -> Self {
                Self($table[usize::from(*live)].id.try_into().unwrap_or_default())
            }

            fn restore(self) -> Result<$index, $crate::save::Refusal> {
                let place = $table.iter().position(|entry| entry.id == self.0);
                place.map(|place| place as $index).ok_or($crate::save::Refusal::Newer)
            }
        }
    };
}
pub(super) use stored_id;

/// The stable name of a chapter, a lesson, a drill, an opponent or a trophy.
pub(super) type Id = heapless::String<24, u8>;
/// A player's name.
pub(super) type Name = heapless::String<10, u8>;

/// Lets types be put into a section just as they are.
macro_rules! as_they_are {
    ($($kind:ty),+) => {$(
        impl $crate::save::Stores<$kind> for $kind {
            fn store(live: &Self) -> Self {
                live.clone()
            }

            fn restore(self) -> Result<Self, $crate::save::Refusal> {
                Ok(self)
            }
        }
    )+};
}

pub(super) use as_they_are;

as_they_are!(bool, u8, i8, u16, u32, i32, Name);

impl<S: Stores<L>, L> Stores<Option<L>> for Option<S> {
    fn store(live: &Option<L>) -> Self {
        live.as_ref().map(S::store)
    }

    fn restore(self) -> Result<Option<L>, Refusal> {
        self.map(S::restore).transpose()
    }
}

impl<S: Stores<L>, L, T: Stores<M>, M> Stores<(L, M)> for (S, T) {
    fn store(live: &(L, M)) -> Self {
        (S::store(&live.0), T::store(&live.1))
    }

    fn restore(self) -> Result<(L, M), Refusal> {
        Ok((self.0.restore()?, self.1.restore()?))
    }
}

impl<S: Stores<L>, L, const N: usize> Stores<[L; N]> for [S; N]
where
    Self: Serialize + DeserializeOwned,
{
    fn store(live: &[L; N]) -> Self {
        live.each_ref().map(S::store)
    }

    fn restore(self) -> Result<[L; N], Refusal> {
        let live: heapless::Vec<L, N> =
            self.into_iter().map(S::restore).collect::<Result<_, _>>()?;
        live.into_array().map_err(|_| Refusal::Impossible)
    }
}

impl<S: Stores<L>, L, const M: usize, const N: usize> Stores<heapless::Vec<L, N, u8>>
    for heapless::Vec<S, M, u8>
{
    fn store(live: &heapless::Vec<L, N, u8>) -> Self {
        const { assert!(N <= M, "the live list has outgrown the stored one") };
        live.iter().map(S::store).collect()
    }

    fn restore(self) -> Result<heapless::Vec<L, N, u8>, Refusal> {
        require(self.len() <= N)?;
        self.into_iter().map(S::restore).collect()
    }
}

/// A fixed-point number is stored as its bits, 20 of them after the point.
impl Stores<Fx> for i32 {
    fn store(live: &Fx) -> Self {
        const { assert!(Fx::FRAC_NBITS == 20) };
        live.to_bits()
    }

    fn restore(self) -> Result<Fx, Refusal> {
        Ok(Fx::from_bits(self))
    }
}

macro_rules! as_coordinates {
    ($($live:ty: $count:literal),+) => {$(
        impl Stores<$live> for [i32; $count] {
            fn store(live: &$live) -> Self {
                live.to_array().map(|part| i32::store(&part))
            }

            fn restore(self) -> Result<$live, Refusal> {
                Ok(self.map(Fx::from_bits).into())
            }
        }
    )+};
}

as_coordinates!(Spot: 2, Point: 3, Vector: 3);
