//! A code's letters in groups of four, as they are entered.

use crate::gfx::{Area, Canvas, Paint, Pixel, Style, area};
use crate::label;
use crate::share::Kind;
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
pub fn draw_row(canvas: &mut Canvas, part: u8, letters: &[u8], cursor: usize) {
    let row = usize::from(part - PARTS.start);
    canvas.fill(layout::nth_row(GRID, 17, row), Paint::WHITE);
    for (place, &letter) in letters.iter().enumerate().skip(row * PER_ROW).take(PER_ROW) {
        let (cell, mut style) = (cell(place), Style::TEXT.centred());
        if cursor == place {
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
