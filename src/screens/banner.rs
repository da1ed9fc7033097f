//! One line across the top of any screen, when something is wrong with the save.

use crate::FRAMES_PER_SECOND;
use crate::fx::Drum;
use crate::gfx::{Canvas, Paint, Style, area, pixel};
use crate::save::Trouble;

const SHOWN_FRAMES: u32 = 5 * FRAMES_PER_SECOND;

pub struct Banner {
    words: &'static str,
    frames_left: u32,
    /// The saves that have failed in this sitting, while one of them is the news.
    faults: u16,
    counts: bool,
}

impl Banner {
    pub const fn new() -> Self {
        Self { words: "", frames_left: 0, faults: 0, counts: false }
    }

    pub fn show(&mut self, trouble: Trouble) {
        self.frames_left = SHOWN_FRAMES;
        self.counts = matches!(trouble, Trouble::Unwritten);
        self.faults = self.faults.saturating_add(self.counts.into());
        self.words = match trouble {
            Trouble::FellBack => "A save was damaged. Using the spare copy.",
            Trouble::Damaged => "The save was unreadable, and is kept aside.",
            Trouble::Newer => "A save from a newer Kingfall is kept aside.",
            Trouble::Unwritten => "Could not save. Is the disk full?",
        };
    }

    pub fn is_showing(&self) -> bool {
        self.frames_left > 0
    }

    /// Whether a failed save is about to be counted.
    pub fn is_counting(&self) -> bool {
        self.counts && self.frames_left == SHOWN_FRAMES
    }

    /// Draws it while it lasts, and says whether what it covered must now be redrawn.
    pub fn draw(&mut self, canvas: &mut Canvas) -> bool {
        if !self.is_showing() {
            return false;
        }
        canvas.fill(area(0, 0, 400, 22), Paint::BLACK);
        canvas.fill(area(2, 2, 396, 18), Paint::WHITE);
        canvas.text(self.words, pixel(200, 6), Style::TEXT.centred());
        if self.counts {
            canvas.rounded(area(358, 4, 38, 14), 2, Paint::BLACK);
            let drum = Drum::counting(self.faults, (SHOWN_FRAMES - self.frames_left) as i32);
            drum.draw(canvas, pixel(377, 6), Style::TEXT.white().centred());
        }
        self.frames_left -= 1;
        self.frames_left == 0
    }
}
