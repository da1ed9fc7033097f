//! A clipped, shifted view of a frame, and the word-wide fills under everything else.

use super::DrawLog;
use super::column::{self, Column};
use super::{Area, Offset, Paint, Pixel, SCREEN, offset, pixel};
use crate::frame::{Frame, HEIGHT, Scanline};
use crankwork_cost::{Price, prices};

/// Something to draw on. Whatever falls outside its clip is dropped.
pub struct Canvas<'a> {
    frame: &'a mut Frame,
    log: Option<&'a mut DrawLog>,
    /// In the frame's coordinates, and never beyond the screen.
    pub(super) clip: Area,
    /// Where the canvas's (0, 0) lies in the frame.
    pub(super) origin: Offset,
    #[cfg(proofread)]
    pub(super) reader: Option<&'a dyn super::Proofreader>,
    #[cfg(proofread)]
    pub(super) cuts_text: bool,
    #[cfg(not(target_os = "none"))]
    pub(super) mapping: Option<crate::screen_map::Mapping<'a>>,
}

impl<'a> Canvas<'a> {
    /// A canvas over a whole frame.
    pub fn new(frame: &'a mut Frame) -> Self {
        Self {
            frame,
            log: None,
            clip: SCREEN,
            origin: offset(0, 0),
            #[cfg(proofread)]
            reader: None,
            #[cfg(proofread)]
            cuts_text: false,
            #[cfg(not(target_os = "none"))]
            mapping: None,
        }
    }

    /// A canvas over a whole frame, which keeps a log of what is drawn.
    pub fn logging(frame: &'a mut Frame, log: &'a mut DrawLog) -> Self {
        Self { log: Some(log), ..Self::new(frame) }
    }

    /// This canvas, drawing only inside `within`.
    pub fn clipped(&mut self, within: Area) -> Canvas<'_> {
        Canvas { clip: self.visible(within), ..self.shifted(offset(0, 0)) }
    }

    /// This canvas, with all that is drawn on it moved `by`.
    pub fn shifted(&mut self, by: Offset) -> Canvas<'_> {
        let log = self.log.as_deref_mut();
        Canvas {
            frame: self.frame,
            log,
            clip: self.clip,
            origin: self.origin + by,
            #[cfg(proofread)]
            reader: self.reader,
            #[cfg(proofread)]
            cuts_text: self.cuts_text,
            #[cfg(not(target_os = "none"))]
            mapping: self.mapping,
        }
    }

    /// This canvas, on which text is meant to be seen in part if `is_moving`, as while it slides
    /// in. Any other text that is cut, or runs off clear ground, fails the tests.
    #[inline(always)]
    #[cfg_attr(not(proofread), expect(unused_variables))]
    pub fn cutting_text(&mut self, is_moving: bool) -> Canvas<'_> {
        Canvas {
            #[cfg(proofread)]
            cuts_text: is_moving || self.cuts_text,
            ..self.shifted(offset(0, 0))
        }
    }

    /// Lets `draw` paint on a frame in slow memory, and counts that as twice the time on this one.
    ///
    /// Writes there are dear unless they go along rows, as [`Self::pattern`]'s and a solid's do.
    pub fn off_screen(&mut self, frame: &mut Frame, draw: &mut dyn FnMut(&mut Canvas)) {
        let Some(log) = &mut self.log else { return draw(&mut Canvas::new(frame)) };
        let (bands, before) = (log.bands, log.bill.total());
        draw(&mut Canvas::logging(frame, log));
        log.bands = bands;
        let taken = log.bill.total() - before;
        log.bill.charge(prices::STORE, taken * 100 / prices::STORE.item);
    }

    /// The part that can be drawn on.
    pub fn bounds(&self) -> Area {
        self.clip.translate(-self.origin)
    }

    /// Whether any of `part` can be drawn on.
    pub fn shows(&self, part: Area) -> bool {
        !self.visible(part).is_empty()
    }

    /// Paints all that can be drawn on.
    pub fn clear(&mut self, paint: &Paint) {
        self.fill(self.bounds(), paint);
    }

    /// Paints a rectangle.
    pub fn fill(&mut self, part: Area, paint: &Paint) {
        let (part, origin) = (self.visible(part), self.origin);
        let rows = self.rows_of(part, prices::FILL);
        for phase in 0..paint.period.min(rows.len()) {
            let words = paint.words(part.min.y + phase as i32 - origin.y, origin.x);
            for column in Column::across(part) {
                column.paint(&mut rows[phase..], paint.period, words);
            }
        }
    }

    /// Paints row `y` from `left` up to, and not including, `right`.
    pub fn span(&mut self, y: i32, left: i32, right: i32, paint: &Paint) {
        let (clip, origin) = (self.clip, self.origin);
        if (clip.min.y..clip.max.y).contains(&(y + origin.y))
            && let [row] = self.rows(y + origin.y, y + origin.y + 1, prices::SPAN, 0)
        {
            let (keep, flip) = paint.words(y, origin.x);
            let (left, right) =
                ((left + origin.x).max(clip.min.x), (right + origin.x).min(clip.max.x));
            column::span(row, left, right, |old, mask| old & (keep | !mask) ^ flip & mask);
        }
    }

    /// Paints one pixel.
    pub fn dot(&mut self, at: Pixel, paint: &Paint) {
        self.span(at.y, at.x, at.x + 1, paint);
    }

    /// The part of `part` that is inside the clip, in the frame's coordinates.
    #[inline(never)]
    pub(super) fn visible(&self, part: Area) -> Area {
        let (clip, part) = (self.clip, part.translate(self.origin));
        let within = |at: Pixel, least: Pixel| {
            pixel(at.x.min(clip.max.x).max(least.x), at.y.min(clip.max.y).max(least.y))
        };
        let min = within(part.min, clip.min);
        Area::new(min, within(part.max, min))
    }

    /// About how many microseconds the device has spent on this frame's picture.
    pub fn time_taken(&self) -> u32 {
        self.log.as_ref().map_or(0, |log| log.microseconds())
    }

    /// Says that the rows of `part` have all changed, which saves the time of comparing them.
    pub fn assume_changed(&mut self, part: Area) {
        let part = self.visible(part);
        if let Some(log) = self.log.as_mut().filter(|_| !part.is_empty()) {
            log.assumed.add(part.min.y as usize, part.max.y as usize - 1);
        }
    }

    /// Adds work that went into the picture but drew nothing, such as finding what changed.
    pub fn add_work(&mut self, microseconds: u32) {
        if let Some(log) = &mut self.log {
            log.other_work += microseconds;
        }
    }

    /// Counts so many microseconds as [taken](Self::time_taken), in place of any reserved before.
    /// Drawing that fits itself to the time left then leaves room for what is to be drawn over it.
    pub fn reserve(&mut self, microseconds: u32) {
        if let Some(log) = &mut self.log {
            log.reserved = microseconds;
        }
    }

    #[inline(always)]
    pub(super) fn charge(&mut self, price: Price, items: i32) {
        if let Some(log) = &mut self.log {
            log.bill.charge(price, items.max(0) as u32);
        }
    }

    /// The frame's rows from `top` up to `end`, to draw so many `items` on. All drawing comes through here.
    #[inline(always)]
    pub(super) fn rows(&mut self, top: i32, end: i32, price: Price, items: i32) -> &mut [Scanline] {
        if !(0..end).contains(&top) || end > HEIGHT as i32 {
            return &mut [];
        }
        if let Some(log) = &mut self.log {
            log.bands.add(top as usize, end as usize - 1);
            log.bill.charge(price, items as u32);
        }
        &mut self.frame.rows[top as usize..end as usize]
    }

    /// The rows of a [visible](Self::visible) part, to draw on a word at a time.
    #[inline(always)]
    pub(super) fn rows_of(&mut self, part: Area, price: Price) -> &mut [Scanline] {
        self.rows(part.min.y, part.max.y, price, column::words_in(part))
    }

    /// The picture so far.
    pub fn frame(&self) -> &Frame {
        self.frame
    }
}
