//! Keeps the System Menu in step with the game.

use crate::{c_string, offered};
use anyhow::Result;
use crankstart_sys::playdate_sys;
use kingfall::{Menu, MenuItem};

const ENTRIES: usize = 3;
const TITLE_BYTES: usize = 24;

pub struct SystemMenu {
    shown: Menu,
    /// C strings, kept here since the system does not promise to copy them.
    titles: [[u8; TITLE_BYTES]; ENTRIES],
}

impl SystemMenu {
    pub const fn new() -> Self {
        Self { shown: Menu::new(), titles: [[0; TITLE_BYTES]; ENTRIES] }
    }

    pub fn item(&self, entry: usize) -> Option<MenuItem> {
        self.shown.get(entry).copied()
    }

    pub fn show(&mut self, menu: Menu, system: &playdate_sys) -> Result<()> {
        if menu == self.shown {
            return Ok(());
        }
        self.shown = menu;
        let (clear, add) = (offered(system.removeAllMenuItems)?, offered(system.addMenuItem)?);
        // SAFETY: the system's own function, which takes nothing.
        unsafe { clear() };
        for (entry, (item, title)) in self.shown.iter().zip(&mut self.titles).enumerate() {
            *title = c_string(item.label()).expect("a label fits the System Menu");
            let entry = core::ptr::without_provenance_mut(entry);
            // SAFETY: the title ends in a zero, and stays as it is until the menu is cleared.
            unsafe { add(title.as_ptr().cast(), Some(crate::choose), entry) };
        }
        Ok(())
    }
}
