//! Frames, headings and rows in the game's woodcut style.

use crate::gfx::{Area, Canvas, Ink, Paint, SCREEN, Style, area, offset, pixel, sprites};
use crate::ui::layout;

/// The black band of a [`header`].
pub const HEADER: Area = layout::top(SCREEN, 24);
/// The edge under that band.
const EDGE: Area = layout::below(HEADER, 0, 6);
/// Where [`hints`] draws.
pub const HINTS: Area = layout::bottom(SCREEN, 17);
/// What lies between the header and the hints.
pub const PAGE: Area = layout::below(EDGE, 0, HINTS.min.y - EDGE.max.y);

const SHADOW: i32 = 3;

/// A page's heading: white capitals on a black band with a toothed edge.
pub fn header(canvas: &mut Canvas, title: &str) {
    const TEETH: &Paint = &Paint::opaque([0xFF, 0x7E, 0x7E, 0x3C, 0x18, 0, 0, 0]);
    canvas.fill(HEADER, Paint::BLACK);
    canvas.fill(EDGE, TEETH);
    let words = canvas.text(title, layout::top_centre(HEADER, 5), Style::DISPLAY.white().centred());
    for (start, end) in [(10, words.min.x - 10), (words.max.x + 10, HEADER.max.x - 10)] {
        let rule = area(start, 9, end - start, 2);
        canvas.fill(rule, Paint::WHITE);
        canvas.fill(layout::below(rule, 2, 1), Paint::WHITE);
    }
}

/// A heading over a dark page. The first `width` pixels of the page show a picture of gears.
pub fn works(canvas: &mut Canvas, title: &str, width: i32) {
    if width > 0 {
        canvas.clipped(PAGE).panorama(&sprites::scenes::WORKS, PAGE.min, Ink::Black);
    }
    canvas.fill(Area::new(pixel(width, PAGE.min.y), PAGE.max), Paint::BLACK);
    header(canvas, title);
    header_rule(canvas);
}

/// Replaces a header's teeth with a white rule, for a page that is dark.
pub fn header_rule(canvas: &mut Canvas) {
    canvas.fill(EDGE, Paint::BLACK);
    canvas.fill(layout::top(EDGE, 2), Paint::WHITE);
}

/// The strip along the foot that says what the buttons do, such as `Ⓑ Back` and `Ⓐ Play`.
pub fn hints(canvas: &mut Canvas, left: &str, right: &str) {
    canvas.fill(HINTS, Paint::BLACK);
    canvas.text(left, layout::at(HINTS, 6, 4), Style::TEXT.white());
    canvas.text(right, layout::top_right(HINTS, 6, 4), Style::TEXT.white().right());
}

/// A white board with a bold outline, and a solid shadow that falls 3 px outside `part`.
pub fn plaque(canvas: &mut Canvas, part: Area) {
    canvas.rounded(part.translate(offset(SHADOW, SHADOW)), 4, Paint::BLACK);
    canvas.rounded(part, 4, Paint::BLACK);
    canvas.rounded(part.inflate(-2, -2), 2, Paint::WHITE);
}

/// One row of a list, on white; a black bar when the cursor is on it. Returns the ink for text on it.
pub fn row(canvas: &mut Canvas, part: Area, label: &str, style: Style, chosen: bool) -> Ink {
    let ink = if chosen { Ink::White } else { Ink::Black };
    let middle = part.center().y;
    canvas.fill(part, Paint::WHITE);
    if chosen {
        canvas.rounded(part, 3, Paint::BLACK);
        canvas.sprite_inverted(&sprites::ui::POINTER, pixel(part.min.x + 3, middle - 5));
    }
    canvas.text(
        label,
        pixel(part.min.x + 16, middle - (style.font.cap_height + 1) / 2),
        style.ink(ink),
    );
    ink
}

/// A [`row`] with a value that left and right change.
pub fn setting(canvas: &mut Canvas, part: Area, label: &str, value: &str, chosen: bool) {
    let style = Style::TEXT.right().ink(row(canvas, part, label, Style::TEXT, chosen));
    let y = part.center().y - 5;
    let shown = canvas.text(value, pixel(part.max.x - 15, y), style);
    if chosen {
        canvas.text("◀", pixel(shown.min.x - 5, y), style);
        canvas.text("▶", pixel(part.max.x - 5, y), style);
    }
}
