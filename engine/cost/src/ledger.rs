//! What this thread has spent at each price, for comparing with the rig's times.

extern crate std;

use crate::{Price, prices};
use core::cell::RefCell;

/// Microseconds, by the index of their price.
pub type Spending = [f64; prices::ALL.len()];

std::thread_local! {
    static SPENT: RefCell<Spending> = const { RefCell::new([0.0; _]) };
}

pub(crate) fn add(price: Price, microseconds: f64) {
    SPENT.with_borrow_mut(|spent| spent[usize::from(price.index)] += microseconds);
}

/// What has been spent since the last call.
pub fn take() -> Spending {
    SPENT.replace([0.0; _])
}
