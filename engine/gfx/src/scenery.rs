//! A backdrop that is drawn once and then copied.

use super::{Area, Cache, Canvas, SCREEN};

/// A cached full-screen picture, and the `Key` that says what it shows.
pub struct Scenery<Key> {
    picture: Cache,
    key: Option<Key>,
    builds: u32,
}

impl<Key: PartialEq> Scenery<Key> {
    /// An empty cache.
    pub const fn new() -> Self {
        Self { picture: Cache::new(), key: None, builds: 0 }
    }

    /// Puts the backdrop for `key` in `part` of the canvas.
    ///
    /// If the cache holds another, `draw` paints the whole canvas first, and the answer is true.
    pub fn show(
        &mut self,
        canvas: &mut Canvas,
        part: Area,
        key: Key,
        draw: impl FnOnce(&mut Canvas),
    ) -> bool {
        let stale = self.key.as_ref() != Some(&key);
        if stale {
            draw(canvas);
            canvas.store(SCREEN, &mut self.picture);
            self.key = Some(key);
            self.builds += 1;
        } else {
            canvas.restore(part, &self.picture);
        }
        stale
    }

    /// How many times a backdrop has been drawn.
    pub fn builds(&self) -> u32 {
        self.builds
    }
}

impl<Key: PartialEq> Default for Scenery<Key> {
    fn default() -> Self {
        Self::new()
    }
}
