//! The workshop's first page: the ways to get a creation, then those that are kept.

use super::preview::{self, MENU, PICTURE};
use super::stale::BACKGROUND;
use crate::chess::Role;
use crate::gfx::sprites::{heroes, workshop};
use crate::gfx::{Canvas, Label, Paint, Style};
use crate::label;
use crate::ui::layout;
use crate::ui::widgets::{self, Item, ListLayout, Page};
use crate::workshop::{Design, MAX_CREATIONS, Shelf};

/// The part that holds the rows.
pub const LIST_PART: u8 = 1;
const LIST: ListLayout = ListLayout::new(layout::inset(MENU, 3, 6), 20);

/// A row of the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    NewWave,
    NewTrick,
    EnterCode,
    /// The creation at this place on the shelf.
    Kept(usize),
}

const COMMANDS: [Row; 3] = [Row::NewWave, Row::NewTrick, Row::EnterCode];

pub struct ShelfPage {
    pub page: Page,
    /// Whether the shelf is full, and the player is choosing what gives way to a newcomer.
    pub is_replacing: bool,
}

impl ShelfPage {
    /// Opens on a creation, or else on the first row.
    pub fn new(place: Option<usize>, is_replacing: bool) -> Self {
        let mut new = Self { page: Page::new(), is_replacing };
        new.page.select(place.map_or(0, |place| place + new.commands().len()));
        new
    }

    fn commands(&self) -> &'static [Row] {
        if self.is_replacing { &[] } else { &COMMANDS }
    }

    pub fn rows(&self, shelf: &Shelf) -> usize {
        self.commands().len() + shelf.0.len()
    }

    fn nth_row(&self, index: usize) -> Row {
        let commands = self.commands();
        commands.get(index).copied().unwrap_or_else(|| Row::Kept(index - commands.len()))
    }

    pub fn row(&self) -> Row {
        self.nth_row(self.page.cursor())
    }

    pub fn label(row: Row, shelf: &Shelf) -> Label {
        match row {
            Row::NewWave => label!("New wave"),
            Row::NewTrick => label!("New trick shot"),
            Row::EnterCode => label!("Enter a code"),
            Row::Kept(place) => shelf.0.get(place).map_or_else(Label::new, |creation| {
                label!(creation.name.text(), if creation.best.is_some() { " ★" } else { "" })
            }),
        }
    }

    /// Draws one part. `design` is that of the creation under the cursor.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, part: u8, shelf: &Shelf, design: &Design) {
        match (part, self.row()) {
            (BACKGROUND, _) if self.is_replacing => {
                preview::draw_background(canvas, "The shelf is full");
                widgets::hints(canvas, "Ⓑ Keep them all", "Ⓐ Replace this one");
            }
            (BACKGROUND, _) => {
                preview::draw_background(canvas, "Workshop");
                widgets::hints(canvas, "Ⓑ Back", "Ⓐ Open");
            }
            (LIST_PART, _) => self.page.draw_rows(canvas, &LIST, self.rows(shelf), &|index| Item {
                label: Self::label(self.nth_row(index), shelf),
                value: None,
            }),
            (_, Row::Kept(_)) if preview::PARTS.contains(&part) => {
                preview::draw(canvas, design, part)
            }
            (_, row) if part == preview::PARTS.start => draw_card(canvas, row, shelf),
            _ => {}
        }
    }
}

/// What a command does.
#[inline(never)]
fn draw_card(canvas: &mut Canvas, row: Row, shelf: &Shelf) {
    let (figure, words) = match row {
        Row::NewWave => (
            &heroes::BLACK[Role::Rook as usize],
            "Set out two armies, and program Black with the crank. Win it to share it.",
        ),
        Row::NewTrick => (
            &heroes::KUBB_KING_AFRAID,
            "Set out kubbs for one baton to fell. Make the shot to share it.",
        ),
        _ => (&workshop::WATCHDOG[0], "Play a friend's wave or trick shot, and beat their score."),
    };
    canvas.fill(PICTURE, Paint::WHITE);
    canvas.sprite(figure, figure.centred_on(layout::top_centre(PICTURE, 56)));
    canvas.paragraph(words, layout::within(PICTURE, 8, 112, 176, 42), Style::TEXT.centred());
    let kept = label!(shelf.0.len(), " of ", MAX_CREATIONS, " on the shelf");
    canvas.text(&kept, layout::top_centre(PICTURE, 174), Style::TEXT.centred());
}
