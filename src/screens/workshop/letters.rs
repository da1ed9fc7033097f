//! A code's letters in groups of four, as they are shown and as they are entered.

use super::stale::BACKGROUND;
use crate::gfx::{Area, Canvas, Paint, Pixel, Style, area};
use crate::label;
use crate::share::{Code, Kind};
use crate::ui::layout;
use crate::ui::widgets;
use core::ops::Range;

const PER_ROW: usize = 24;
const ROWS: u8 = 6;
/// Room for the letters of any creation.
pub const MAX_LETTERS: usize = PER_ROW * ROWS as usize;
/// The parts of a page that hold the rows.
pub const PARTS: Range<u8> = 2..2 + ROWS;
/// The part that holds what stands before the letters.
pub const HEADING_PART: u8 = 1;

pub const SHEET: Area = area(4, 31, 392, 128);
const GRID: Area = layout::within(SHEET, 8, 21, 376, 17 * ROWS as i32);

fn cell(place: usize) -> Area {
    let (column, row) = ((place % PER_ROW) as i32, (place / PER_ROW) as i32);
    layout::within(GRID, 14 * column + 8 * (column / 4), 17 * row, 14, 17)
}

/// The place of the letter at a pixel.
pub fn place_at(at: Pixel) -> Option<usize> {
    (0..MAX_LETTERS).find(|&place| cell(place).contains(at))
}

/// The part that holds a letter.
pub fn part_of(place: usize) -> u8 {
    PARTS.start + (place / PER_ROW) as u8
}

pub fn draw_sheet(canvas: &mut Canvas, title: &str) {
    widgets::works(canvas, title, 0);
    canvas.rounded(SHEET, 3, Paint::WHITE);
}

pub fn draw_heading(canvas: &mut Canvas, Kind { letter, version }: Kind) {
    let line = layout::within(SHEET, 8, 6, 200, 13);
    canvas.fill(line, Paint::WHITE);
    canvas.text(&label!("KINGFALL-", char::from(letter), version, '-'), line.min, Style::TEXT);
}

/// Draws one of the [`PARTS`]. A space is a letter still to come.
#[inline(never)]
pub fn draw_row(canvas: &mut Canvas, part: u8, letters: &[u8], cursor: Option<usize>) {
    let row = usize::from(part - PARTS.start);
    canvas.fill(layout::nth_row(GRID, 17, row), Paint::WHITE);
    for (place, &letter) in letters.iter().enumerate().skip(row * PER_ROW).take(PER_ROW) {
        let (cell, mut style) = (cell(place), Style::TEXT.centred());
        if cursor == Some(place) {
            canvas.fill(layout::top(cell, 16), Paint::BLACK);
            style = style.white();
        }
        if letter == b' ' {
            canvas.fill(layout::within(cell, 2, 12, 10, 2), style.ink.paint());
        } else {
            canvas.text(&label!(char::from(letter)), layout::top_centre(cell, 3), style);
        }
    }
}

/// Draws a part of the page that shows a whole code, over two lines about it.
#[inline(never)]
pub fn draw_page(canvas: &mut Canvas, part: u8, code: &Code, [title, about]: [&str; 2]) {
    match part {
        BACKGROUND => {
            draw_sheet(canvas, title);
            widgets::hints(canvas, "Ⓑ Back", "");
        }
        HEADING_PART => {
            draw_heading(canvas, code.kind);
            let words = layout::inset(layout::below(SHEET, 8, 52), 8, 0);
            let style = Style::TEXT.white().centred();
            canvas.text(about, layout::top_centre(words, 0), style);
            let advice =
                "A friend opens the Workshop, chooses Enter a code, and dials these letters.";
            canvas.paragraph(advice, layout::inset(layout::bottom(words, 30), 60, 0), style);
        }
        _ if PARTS.contains(&part) => {
            let text = code.part(0, 1).1.skip("KINGFALL-W1-".len());
            let letters: heapless::Vec<u8, MAX_LETTERS> =
                text.take(usize::from(part - PARTS.start + 1) * PER_ROW).collect();
            draw_row(canvas, part, &letters, None);
        }
        _ => {}
    }
}
