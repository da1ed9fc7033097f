//! The page that every menu is built on.

use super::list::{List, ListEvent};
use super::panels::{row, setting};
use crate::audio::Cues;
use crate::gfx::{Area, Canvas, Hotspot, Ink, Label, Style, Target, area, pixel};
use crate::label;
use crate::ui::controls::Controls;
use crate::ui::layout;
use crate::ui::redraw::Redraw;
use core::ops::Range;

/// What one row of a menu says.
pub struct Item {
    /// Its name, by which a script selects it.
    pub label: Label,
    /// The value that left and right change, if it is a setting.
    pub value: Option<Label>,
}

impl Item {
    /// A row that A chooses.
    pub fn new(label: &str) -> Self {
        Self { label: label!(label), value: None }
    }

    /// A row with a value.
    pub fn setting(label: &str, value: &str) -> Self {
        Self { label: label!(label), value: Some(label!(value)) }
    }
}

/// Where and how a menu's rows are drawn.
#[derive(Clone, Copy)]
pub struct ListLayout {
    /// All that the rows may cover. A list with more rows than fit here scrolls.
    pub area: Area,
    /// The height of one row.
    pub row_height: i32,
    /// The face of a row's label, unless the row is a setting.
    pub style: Style,
}

impl ListLayout {
    /// Rows in the text face.
    pub const fn new(area: Area, row_height: i32) -> Self {
        Self { area, row_height, style: Style::TEXT }
    }
}

/// A menu's state: its cursor, and what must be redrawn. The owner supplies the rows and draws
/// whatever surrounds them.
///
/// ```
/// use kingfall::gfx::area;
/// use kingfall::ui::widgets::{ListLayout, Page};
///
/// let three_rows = ListLayout::new(area(0, 0, 100, 60), 20);
/// let mut page = Page::new();
/// assert_eq!(page.visible(&three_rows, 9), 0..3);
/// page.select(4);
/// assert_eq!(page.visible(&three_rows, 9), 2..5);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Page {
    list: List,
    /// Any input to the list requests a redraw of the changes.
    pub redraw: Redraw,
}

impl Page {
    /// A page that is not yet drawn, with the cursor on its first row.
    pub const fn new() -> Self {
        Self { list: List::new(), redraw: Redraw::All }
    }

    /// The row under the cursor.
    pub fn cursor(&self) -> usize {
        self.list.cursor
    }

    /// Moves the cursor to a row.
    pub fn select(&mut self, row: usize) {
        self.redraw.request_if(row != self.list.cursor);
        self.list.cursor = row;
    }

    /// Follows the controls over a list of `rows` rows, with the usual sounds.
    pub fn update(
        &mut self,
        rows: usize,
        controls: &Controls,
        cues: &mut Cues,
    ) -> Option<ListEvent> {
        let event = self.list.update(rows, controls, cues);
        self.redraw.request_if(event.is_some());
        event
    }

    /// Which of `rows` rows are in view.
    pub fn visible(&self, list: &ListLayout, rows: usize) -> Range<usize> {
        let room = (list.area.height() / list.row_height).max(1) as usize;
        let first = self.cursor().saturating_sub(room - 1);
        first..rows.min(first + room)
    }

    /// Draws the rows that are in view. An arrow on the first or the last shows that there are more.
    #[inline(never)]
    pub fn draw_rows(
        &self,
        canvas: &mut Canvas,
        list: &ListLayout,
        rows: usize,
        item: &dyn Fn(usize) -> Item,
    ) {
        for index in self.visible(list, rows) {
            self.draw_row(canvas, list, rows, index, &item(index));
        }
    }

    /// Draws one of the rows that are in view.
    pub fn draw_row(
        &self,
        canvas: &mut Canvas,
        list: &ListLayout,
        rows: usize,
        index: usize,
        Item { label, value }: &Item,
    ) {
        let visible = self.visible(list, rows);
        let part = layout::nth_row(list.area, list.row_height, index - visible.start);
        let is_selected = index == self.cursor();
        match value {
            Some(value) => setting(canvas, part, label, value, is_selected),
            None => _ = row(canvas, part, label, list.style, is_selected),
        }
        let scrolls = visible.len() < rows;
        let target = if value.is_some() { Target::Setting(index) } else { Target::Choice(index) };
        canvas.add_hotspot(Hotspot { area: part, target, scrolls });
        let (arrow, beyond) = match index {
            _ if index == visible.start && index > 0 => ("↑", index - 1),
            _ if index + 1 == visible.end && index + 1 < rows => ("↓", index + 1),
            _ => return,
        };
        // A setting's value takes the right end of its row.
        let x = if value.is_some() { part.center().x } else { part.max.x - 3 };
        let ink = if is_selected { Ink::White } else { Ink::Black };
        canvas.text(arrow, pixel(x, part.center().y - 4), Style::TEXT.right().ink(ink));
        // It stops short of the row's middle, or it would replace the row's own hotspot.
        let area = area(x - 24, part.min.y, 24, part.height());
        canvas.add_hotspot(Hotspot { area, target: Target::Look(beyond), scrolls });
    }

    /// As [`draw_rows`](Self::draw_rows), for rows that are only labels.
    pub fn draw_labels(&self, canvas: &mut Canvas, list: &ListLayout, labels: &[&str]) {
        self.draw_rows(canvas, list, labels.len(), &|index| Item::new(labels[index]));
    }
}

impl Default for Page {
    fn default() -> Self {
        Self::new()
    }
}
