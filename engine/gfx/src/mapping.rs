//! Filling in a [`ScreenMap`] while drawing. On the Playdate each call does nothing.

use crate::{Area, Canvas, Hotspot, ScreenMap, Substitutes, Target};
#[cfg(not(target_os = "none"))]
use crate::{Font, Label, Printed, screen_map::Mapping, screen_map::hash};
use core::cell::RefCell;

#[cfg_attr(target_os = "none", expect(unused_variables))]
impl Canvas<'_> {
    /// Lets `draw` paint, noting its text and its hotspots in `map`.
    #[inline(always)]
    pub fn mapping(
        &mut self,
        map: &RefCell<ScreenMap>,
        substitutes: Substitutes,
        draw: impl FnOnce(&mut Canvas),
    ) {
        #[cfg(target_os = "none")]
        draw(self);
        #[cfg(not(target_os = "none"))]
        {
            let mut canvas = self.shifted(crate::offset(0, 0));
            canvas.mapping = Some(Mapping { map, substitutes, is_spoken: true });
            draw(&mut canvas);
            for line in &mut map.borrow_mut().lines {
                line.pixels.get_or_insert_with(|| hash(self.frame(), line.area));
            }
        }
    }

    /// Says that a part can be pointed at. It replaces any hotspot whose middle it covers.
    #[inline(always)]
    pub fn hotspot(&mut self, area: Area, target: Target) {
        self.add_hotspot(Hotspot { area, target, scrolls: false });
    }

    /// As [`hotspot`](Self::hotspot), with all that can be said of one.
    #[inline(always)]
    pub fn add_hotspot(&mut self, hotspot: Hotspot) {
        #[cfg(not(target_os = "none"))]
        if let Some(Mapping { map, .. }) = self.mapping {
            let area = hotspot.area.translate(self.origin);
            let hotspots = &mut map.borrow_mut().hotspots;
            hotspots.retain(|old| !area.contains(old.area.center()));
            push_newest(hotspots, Hotspot { area, ..hotspot });
        }
    }

    /// Sets whether a screen reader should say the text that follows on this canvas.
    #[inline(always)]
    pub fn set_spoken(&mut self, is_spoken: bool) {
        #[cfg(not(target_os = "none"))]
        if let Some(mapping) = &mut self.mapping {
            mapping.is_spoken = is_spoken;
        }
    }

    /// Notes a line that is about to be drawn, and gives what to draw instead if that differs.
    #[cfg(not(target_os = "none"))]
    pub(crate) fn map_line(&self, text: &str, area: Area, font: &'static Font) -> Option<Label> {
        let Mapping { map, substitutes, is_spoken } = self.mapping?;
        let area = area.translate(self.origin);
        let lines = &mut map.borrow_mut().lines;
        lines.retain(|old| !area.contains(old.area.center()) && !old.area.contains(area.center()));
        let text = Label::try_from(text).ok().filter(|text| !text.is_empty())?;
        let substitute = |letter| substitutes.iter().find(|it| it.0 == letter).map(|it| it.1);
        let mut shown = Label::new();
        let fits = text.chars().all(|it| shown.push(substitute(it).unwrap_or(it)).is_ok());
        let differs = fits && shown != text;
        push_newest(lines, Printed { text, area, font, is_spoken, pixels: None });
        differs.then_some(shown)
    }
}

#[cfg(not(target_os = "none"))]
fn push_newest<T, const N: usize>(list: &mut heapless::Vec<T, N>, item: T) {
    if list.is_full() {
        list.remove(0);
    }
    let _ = list.push(item);
}
