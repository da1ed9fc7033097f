//! A creation's code, set out to be read to a friend, beside its picture.

use super::letters::MAX_LETTERS;
use super::preview::{self, MENU};
use super::stale::BACKGROUND;
use crate::gfx::{Area, Canvas, Paint, Style, offset};
use crate::label;
use crate::share::{self, Code, Kind};
use crate::ui::{layout, widgets};
use core::ops::Range;

const WORDS_PART: u8 = 1;
/// Each of these parts is a band across the page: a row of large letters, or two of small ones.
const BANDS: Range<u8> = 2..preview::PARTS.start;
const BAND_COUNT: usize = (BANDS.end - BANDS.start) as usize;
const BAND_HEIGHT: i32 = 26;
const LETTERS: Area = layout::within(MENU, 6, 18, 185, BAND_HEIGHT * BAND_COUNT as i32);
const GROUP: usize = 4;
const LARGE_PER_BAND: usize = 2 * GROUP;
const SMALL_PER_ROW: usize = 3 * GROUP;
const _: () = assert!(2 * SMALL_PER_ROW * BAND_COUNT >= MAX_LETTERS);

/// Draws any part but those of the picture.
#[inline(never)]
pub fn draw(canvas: &mut Canvas, part: u8, code: &Code, [title, score]: [&str; 2]) {
    match part {
        BACKGROUND => {
            preview::draw_background(canvas, title);
            widgets::hints(canvas, "Ⓑ Back", "");
        }
        WORDS_PART => {
            let (Kind { letter, version }, style) = (code.kind, Style::TEXT.centred());
            let heading = label!("KINGFALL-", char::from(letter), version, '-');
            canvas.text(&heading, layout::top_centre(MENU, 5), style);
            canvas.text(&label!("★ ", score), layout::top_centre(MENU, 178), style);
            let advice = "A friend dials this at Workshop, Enter a code";
            canvas.text(
                advice,
                layout::top_right(widgets::HINTS, 6, 4),
                Style::TEXT.white().right(),
            );
        }
        _ => draw_band(canvas, usize::from(part - BANDS.start), code),
    }
}

fn draw_band(canvas: &mut Canvas, nth: usize, code: &Code) {
    let count = share::letters_for(code.bytes.len());
    let is_large = count <= LARGE_PER_BAND * BAND_COUNT;
    let per_band = if is_large { LARGE_PER_BAND } else { 2 * SMALL_PER_ROW };
    let height = count.div_ceil(per_band) as i32 * BAND_HEIGHT;
    let band = layout::nth_row(layout::centred(LETTERS, LETTERS.width(), height), BAND_HEIGHT, nth);
    let (length, text) = code.part(0, 1);
    for (place, letter) in text.skip(length - count + nth * per_band).take(per_band).enumerate() {
        let (letter, in_group) = (label!(char::from(letter)), (place % GROUP) as i32);
        if is_large {
            let plate = layout::within(band, 95 * (place / GROUP) as i32, 1, 90, 24);
            if in_group == 0 {
                canvas.rounded(plate, 3, Paint::BLACK);
            }
            let at = layout::at(plate, 15 + 20 * in_group, 5);
            canvas.text(&letter, at, Style::DISPLAY.white().centred());
        } else {
            let (group, row) = (place % SMALL_PER_ROW / GROUP, place / SMALL_PER_ROW);
            let corner = layout::at(band, 65 * group as i32, 13 * row as i32);
            canvas.text(&letter, corner + offset(9 + 12 * in_group, 2), Style::TEXT.centred());
        }
    }
}
