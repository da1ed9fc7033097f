//! Handles to bodies, and sets of them.

use core::ops::{BitAnd, BitOr, BitOrAssign};

/// The most bodies in a world.
pub const MAX_BODIES: usize = 28;

/// A body in a [`World`](super::World). Its number is reused once it is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BodyId(pub u8);

impl BodyId {
    /// Its number, below [`MAX_BODIES`], for tables kept beside the world.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of bodies. It iterates in order of number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BodySet(pub u32);

impl BodySet {
    /// No body.
    pub const EMPTY: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << MAX_BODIES) - 1);

    /// The set of one body.
    #[inline(always)]
    pub const fn of(id: BodyId) -> Self {
        Self(1 << id.0)
    }

    /// Whether `id` is in the set.
    #[inline(always)]
    pub const fn contains(self, id: BodyId) -> bool {
        self.0 >> id.0 & 1 == 1
    }

    /// Whether the set has no body.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many bodies it has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// This set, less `others`.
    #[inline(always)]
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Adds a body.
    #[inline(always)]
    pub const fn insert(&mut self, id: BodyId) {
        self.0 |= 1 << id.0;
    }

    /// Takes a body out.
    #[inline(always)]
    pub const fn remove(&mut self, id: BodyId) {
        self.0 &= !(1 << id.0);
    }

    /// How many of its bodies come before `id`.
    pub(super) const fn rank(self, id: BodyId) -> usize {
        Self(self.0 & ((1 << id.0) - 1)).len()
    }
}

impl Iterator for BodySet {
    type Item = BodyId;

    #[inline(always)]
    fn next(&mut self) -> Option<BodyId> {
        let first = (self.0 != 0).then(|| BodyId(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<BodyId> for BodySet {
    fn from_iter<I: IntoIterator<Item = BodyId>>(ids: I) -> Self {
        ids.into_iter().fold(Self::EMPTY, |set, id| set | Self::of(id))
    }
}

impl BitOr for BodySet {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for BodySet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for BodySet {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
