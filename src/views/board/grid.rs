//! Where the board and its panels lie on the screen.

use super::art::SQUARE;
use crate::chess::Square;
use crate::gfx::{Area, Label, Pixel, SCREEN, area, offset, pixel};
use crate::label;
use crate::ui::layout;

/// Files and ranks from a1, with the two preview ranks above the eighth.
#[derive(Clone, Copy, Debug)]
pub enum BoardSpace {}

/// A square in play or in the preview.
pub type Cell = euclid::Point2D<i32, BoardSpace>;

/// The ranks on the screen.
pub const RANKS: i32 = 10;
/// The scoreboard, the climb and the news.
pub const LEFT_PANEL: Area = layout::left(SCREEN, 97);
/// The ranks' numbers.
pub const GUTTER: Area = layout::right_of(LEFT_PANEL, 0, 7);
/// The card and the hints.
pub const RIGHT_PANEL: Area = layout::right(SCREEN, 104);
/// All ten ranks.
pub const BOARD: Area = layout::right_of(GUTTER, 0, 8 * SQUARE);
/// Ranks 9 and 10.
pub const PREVIEW: Area = layout::top(BOARD, 2 * SQUARE);
/// The files' letters, at the foot of the preview.
pub const RAIL: Area = layout::bottom(PREVIEW, 9);
/// Ranks 1 to 8.
pub const FIELD: Area = layout::bottom(BOARD, 8 * SQUARE);

/// The cell of a square in play.
pub const fn cell(square: Square) -> Cell {
    Cell::new(square.file(), square.rank())
}

/// The square in play at a cell.
pub const fn square(cell: Cell) -> Option<Square> {
    Square::new(cell.x, cell.y)
}

/// The square on which whatever is previewed at a cell will land.
pub fn previewed(cell: Cell) -> Option<Square> {
    Square::new(cell.x, cell.y - 2).filter(|_| cell.y >= 8)
}

/// The cell in which a piece waits to land on a square.
pub const fn waiting_cell(square: Square) -> Cell {
    Cell::new(square.file(), square.rank() + 2)
}

/// A cell's name, such as `e2` or `c10`.
pub fn name(cell: Cell) -> Label {
    label!(char::from(b'a' + cell.x as u8), cell.y + 1)
}

/// The pixels of a cell. The preview's front rank stands on the rail, and so overlaps its back rank.
pub const fn cell_area(cell: Cell) -> Area {
    let lift = if cell.y == 8 { RAIL.max.y - RAIL.min.y - 1 } else { 0 };
    area(BOARD.min.x + cell.x * SQUARE, (RANKS - 1 - cell.y) * SQUARE - lift, SQUARE, SQUARE)
}

/// The cell that a pixel is in.
pub fn cell_at(at: Pixel) -> Option<Cell> {
    let front = cell_area(Cell::new(0, 8));
    let rank =
        if (front.min.y..FIELD.min.y).contains(&at.y) { 8 } else { RANKS - 1 - at.y / SQUARE };
    BOARD.contains(at).then(|| Cell::new((at.x - BOARD.min.x) / SQUARE, rank))
}

/// The top left pixel of a square.
pub const fn corner(square: Square) -> Pixel {
    cell_area(cell(square)).min
}

/// The middle of a square.
pub const fn centre(square: Square) -> Pixel {
    pixel(corner(square).x + SQUARE / 2, corner(square).y + SQUARE / 2)
}

/// A whole move, in the units of [`between`].
pub const ARRIVED: i32 = 256;

/// Where a piece is at `progress` from 0 to [`ARRIVED`], easing in and out and hopping `hop` pixels.
pub fn between(from: Pixel, to: Pixel, progress: i32, hop: i32) -> Pixel {
    let t = progress.clamp(0, ARRIVED);
    let eased = t * t * (3 * ARRIVED - 2 * t) / (ARRIVED * ARRIVED);
    from + (to - from) * eased / ARRIVED
        - offset(0, 4 * hop * t * (ARRIVED - t) / (ARRIVED * ARRIVED))
}
