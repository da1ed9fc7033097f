//! The picture beside the System Menu.

use crate::offered;
use anyhow::Result;
use core::ptr::{NonNull, null_mut};
use crankstart_sys::{LCDBitmap, playdate_graphics, playdate_sys};
use crankwork_app::{App, Cache, Canvas, Frame, HEIGHT, MENU_PICTURE, WIDTH};

/// A bitmap of the system's, made at start-up and never freed, and its pixels.
pub struct MenuPicture {
    bitmap: *mut LCDBitmap,
    pixels: NonNull<Frame>,
}

impl MenuPicture {
    /// Gives nothing if the system's bitmap is not laid out as a [`Frame`]. The menu works without it.
    pub fn new(graphics: &playdate_graphics) -> Result<Option<Self>> {
        const BLACK: usize = 0;
        let (create, inspect) = (offered(graphics.newBitmap)?, offered(graphics.getBitmapData)?);
        // SAFETY: the system's own function, with a solid colour.
        let bitmap = unsafe { create(WIDTH as i32, HEIGHT as i32, BLACK) };
        if bitmap.is_null() {
            return Ok(None);
        }
        let (mut width, mut height, mut row_bytes) = (0, 0, 0);
        let (mut mask, mut data) = (null_mut(), null_mut());
        // SAFETY: the bitmap is live, and the rest point to locals.
        unsafe { inspect(bitmap, &mut width, &mut height, &mut row_bytes, &mut mask, &mut data) };
        let fits = row_bytes as usize * HEIGHT == size_of::<Frame>();
        let pixels = NonNull::new(data.cast::<Frame>()).filter(|it| fits && it.is_aligned());
        Ok(pixels.map(|pixels| Self { bitmap, pixels }))
    }

    /// `covered` holds the game's own picture meanwhile.
    pub fn show(
        &mut self,
        game: &impl App,
        screen: &mut Frame,
        covered: &mut Cache,
        system: &playdate_sys,
    ) -> Result<()> {
        // SAFETY: its size and alignment have been checked, any bits make a valid frame, and the
        // system reads it only while the menu is open.
        let pixels = unsafe { self.pixels.as_mut() };
        // The bitmap is in slow memory, so the picture borrows the screen's place while it is drawn.
        Canvas::new(screen).store(MENU_PICTURE, covered);
        game.draw_menu_picture(&mut Canvas::new(screen).clipped(MENU_PICTURE));
        pixels.clone_from(screen);
        Canvas::new(screen).restore(MENU_PICTURE, covered);
        // SAFETY: the bitmap is live, and the size of the screen.
        unsafe { offered(system.setMenuImage)?(self.bitmap, 0) };
        Ok(())
    }
}
