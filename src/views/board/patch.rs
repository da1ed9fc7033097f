//! Rectangles of cells, as a bit for each column and each row.

use super::art::SQUARE;
use super::grid::{BOARD, RANKS};
use crate::gfx::{Area, offset};

/// Some of the board's cells: for each row from the top, a bit for each column.
pub type Cells = [u16; RANKS as usize];

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub struct Patch {
    pub columns: u16,
    pub rows: u16,
}

impl Patch {
    /// The smallest patch that holds all of `cells`, unless there are none.
    pub fn hull(cells: &Cells) -> Option<Self> {
        let solid = |bits: u16| (1 << (16 - bits.leading_zeros())) - (1 << bits.trailing_zeros());
        let columns = cells.iter().fold(0, |all, row| all | row);
        let rows = cells.iter().rev().fold(0, |all, &row| all << 1 | u16::from(row != 0));
        (columns != 0).then(|| Self { columns: solid(columns), rows: solid(rows) })
    }

    pub fn meets(self, other: Self) -> bool {
        self.columns & other.columns != 0 && self.rows & other.rows != 0
    }

    pub fn area(self) -> Area {
        let corner = |edge: fn(u16) -> u32| {
            BOARD.min + offset(edge(self.columns) as i32, edge(self.rows) as i32) * SQUARE
        };
        Area::new(corner(u16::trailing_zeros), corner(|bits| 16 - bits.leading_zeros()))
    }
}

/// Cuts cells into patches: each is the first run of a row, taken as far down as it goes.
pub fn patches(mut cells: Cells) -> impl Iterator<Item = Patch> {
    core::iter::from_fn(move || {
        let top = cells.iter().position(|&row| row != 0)?;
        let first = cells[top].trailing_zeros();
        let columns = ((1 << (cells[top] >> first).trailing_ones()) - 1) << first;
        let mut rows = 0;
        for (index, row) in cells.iter_mut().enumerate().skip(top) {
            if *row & columns != columns {
                break;
            }
            *row &= !columns;
            rows |= 1 << index;
        }
        Some(Patch { columns, rows })
    })
}
