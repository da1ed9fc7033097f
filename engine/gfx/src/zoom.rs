//! A slight magnification, made by repeating rows and columns.

use super::column::Column;
use super::{Area, Canvas, Pixel};
use crankwork_cost::prices;

impl Canvas<'_> {
    /// Enlarges what is drawn in `part` by a few `percent`, about a point inside it.
    /// Everything moves by even pixels, so patterns hold still.
    pub fn zoom(&mut self, part: Area, centre: Pixel, percent: i32) {
        let (part, centre) = (self.visible(part), centre + self.origin);
        if percent <= 0 || !part.contains(centre) {
            return;
        }
        let moved = |distance: i32| (distance * percent / 200 * 2).clamp(-30, 30);
        let (rows, middle) = (self.rows_of(part, prices::SHIFT), centre.y - part.min.y);
        // Each pass goes from the edges inwards, so that nothing is read after it has been written.
        for (mut y, step) in [(0, 1), (rows.len() as i32 - 1, -1)] {
            while moved(y - middle) != 0 {
                let source = rows[(y - moved(y - middle)) as usize];
                for column in Column::across(part) {
                    column.blend(&mut rows[y as usize][column.index()], source[column.index()]);
                }
                y += step;
            }
        }
        let shifts = || Column::across(part).map(|it| (it, moved(it.left() + 16 - centre.x)));
        let (left, right) = (shifts().filter(|it| it.1 < 0), shifts().rev().filter(|it| it.1 > 0));
        left.chain(right).for_each(|(column, by)| column.pull(rows, by));
    }
}
