//! A value that knows whether it may have changed.

use core::ops::{Deref, DerefMut};

/// Notes every mutable borrow of its value, so that a save can skip what is large and untouched.
///
/// ```
/// # use kingfall::tracked::Tracked;
/// let mut stars = Tracked::new([0, 0]);
/// assert!(stars.take_changed() && !stars.take_changed());
/// stars[1] = 3;
/// assert!(stars.take_changed());
/// ```
#[derive(Debug)]
pub struct Tracked<T> {
    value: T,
    changed: bool,
}

impl<T> Tracked<T> {
    /// A new value counts as changed.
    pub const fn new(value: T) -> Self {
        Self { value, changed: true }
    }

    /// Whether it has been borrowed mutably since the last call.
    pub fn take_changed(&mut self) -> bool {
        core::mem::take(&mut self.changed)
    }
}

impl<T> Deref for Tracked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Tracked<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.changed = true;
        &mut self.value
    }
}

impl<T: Clone> Clone for Tracked<T> {
    fn clone(&self) -> Self {
        Self::new(self.value.clone())
    }
}

impl<T: PartialEq> PartialEq for Tracked<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Eq> Eq for Tracked<T> {}
