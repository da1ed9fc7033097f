//! Keeps the System Menu in step with the game.

use crate::{c_string, offered};
use anyhow::Result;
use crankstart_sys::{PDMenuItemCallbackFunction, playdate_sys};
use crankwork_app::{Menu, MenuEntry};

const ENTRIES: usize = 3;
const TITLE_BYTES: usize = 24;

pub struct SystemMenu<Item> {
    shown: Menu<Item>,
    /// What the system calls with the position of the entry that is chosen.
    pub callback: PDMenuItemCallbackFunction,
    /// C strings, kept here since the system does not promise to copy them.
    titles: [[u8; TITLE_BYTES]; ENTRIES],
}

impl<Item: MenuEntry> SystemMenu<Item> {
    pub const fn new() -> Self {
        Self { shown: Menu::new(), callback: None, titles: [[0; TITLE_BYTES]; ENTRIES] }
    }

    pub fn item(&self, entry: usize) -> Option<Item> {
        self.shown.get(entry).copied()
    }

    pub fn show(&mut self, menu: Menu<Item>, system: &playdate_sys) -> Result<()> {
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
            unsafe { add(title.as_ptr().cast(), self.callback, entry) };
        }
        Ok(())
    }
}
