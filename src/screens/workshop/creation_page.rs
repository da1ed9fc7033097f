//! One creation's page: its scores, and what can be done with it.

use super::preview::{self, MENU};
use super::stale::BACKGROUND;
use crate::gfx::{Area, Canvas, Label, Paint, Style};
use crate::kubb::weather::Ground;
use crate::label;
use crate::ui::layout;
use crate::ui::widgets::{self, Item, ListLayout, Page, cycle};
use crate::workshop::{Creation, Design, Terms};
use core::num::NonZeroU8;

/// The part that holds the rows.
pub const LIST_PART: u8 = 1;
/// The part that holds the name.
pub const TITLE_PART: u8 = 2;
const STATUS_PART: u8 = 3;
const STATUS: Area = layout::within(MENU, 4, 5, MENU.max.x - MENU.min.x - 8, 27);
const LIST: ListLayout = ListLayout::new(layout::bottom(layout::inset(MENU, 3, 3), 152), 19);

/// A row of the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Play,
    Code,
    QrCode,
    Edit,
    Distance,
    Ground,
    Wind,
    Name,
    Copy,
    Delete,
}

/// A trick shot's terms are a part of its design, so they are offered only until it is won.
pub fn rows(creation: &Creation) -> &'static [Row] {
    use Row::{Code, Copy, Delete, Distance, Edit, Ground, Name, Play, QrCode, Wind};
    match (creation.friends_score, creation.best) {
        (Some(_), _) => &[Play, Code, QrCode, Edit, Copy, Delete],
        (_, Some(_)) => &[Play, Code, QrCode, Edit, Name, Copy, Delete],
        _ if creation.design.is_trick() => {
            &[Play, Edit, Distance, Ground, Wind, Name, Copy, Delete]
        }
        _ => &[Play, Edit, Name, Copy, Delete],
    }
}

/// Changes the term in a row by a step.
pub fn change(terms: Terms, row: Row, by: i32) -> Terms {
    let next = match row {
        Row::Distance => Terms { metres: terms.metres.saturating_add_signed(by as i8), ..terms },
        Row::Ground => Terms { ground: cycle(&Ground::ALL, terms.ground, by), ..terms },
        Row::Wind => Terms { wind: terms.wind + by as i8, ..terms },
        _ => terms,
    };
    if next.are_valid() { next } else { terms }
}

/// A score in words, such as `5 turns`.
pub fn score(creation: &Creation, score: NonZeroU8) -> Label {
    let unit = if creation.design.is_trick() { " throw" } else { " turn" };
    label!(score.get(), unit, if score.get() == 1 { "" } else { "s" })
}

/// How a creation stands, in two lines.
fn status(creation: &Creation, is_playable: bool) -> Label {
    let words = |it| score(creation, it);
    match (creation.friends_score, creation.best) {
        (None, None) if is_playable => label!("Not won yet.\nWin it, and you can share it."),
        (None, None) => label!("Not ready to play.\nThe watchdog will show why."),
        (None, Some(best)) => label!("★ Won in ", words(best), ".\nIt is ready to share."),
        (Some(theirs), None) => label!("Its maker took ", words(theirs), ".\nCan you do better?"),
        (Some(theirs), Some(best)) => {
            let star = if best <= theirs { "★ " } else { "" };
            label!("Its maker took ", words(theirs), ".\n", star, "You took ", words(best), '.')
        }
    }
}

pub struct CreationPage {
    pub page: Page,
    /// Whether the watchdog passes it.
    pub is_playable: bool,
    /// Whether a fight against it is waiting.
    pub is_under_way: bool,
}

impl CreationPage {
    pub fn row(&self, creation: &Creation) -> Row {
        rows(creation).get(self.page.cursor()).copied().unwrap_or(Row::Play)
    }

    pub fn item(&self, row: Row, creation: &Creation, design: &Design) -> Item {
        let term = |name, nth: usize| {
            Item::setting(name, &preview::words(design.terms.unwrap_or(Terms::FIRST))[nth])
        };
        match row {
            Row::Play => Item::new(if self.is_under_way { "Continue" } else { "Play" }),
            Row::Code => Item::new("Code"),
            Row::QrCode => Item::new("QR code"),
            Row::Edit => Item::new("Edit"),
            Row::Distance => term("Distance", 0),
            Row::Ground => term("Ground", 1),
            Row::Wind => term("Wind", 2),
            Row::Name => Item::setting("Name", &creation.name.text()),
            Row::Copy => Item::new("Copy"),
            Row::Delete => Item::new("Delete"),
        }
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, part: u8, creation: &Creation, design: &Design) {
        let rows = rows(creation);
        match part {
            BACKGROUND => {
                preview::draw_background(canvas, &creation.name.text());
                widgets::hints(canvas, "Ⓑ Back", "Ⓐ Choose");
                canvas.fill(layout::below(STATUS, 2, 2), Paint::BLACK);
            }
            LIST_PART => self.page.draw_rows(canvas, &LIST, rows.len(), &|index| {
                self.item(rows[index], creation, design)
            }),
            STATUS_PART => {
                canvas.fill(STATUS, Paint::WHITE);
                let words = status(creation, self.is_playable);
                canvas.paragraph(&words, STATUS, Style::TEXT.centred());
            }
            TITLE_PART => {
                widgets::header(canvas, &creation.name.text());
                widgets::header_rule(canvas);
            }
            _ if preview::PARTS.contains(&part) => preview::draw(canvas, design, part),
            _ => {}
        }
    }
}
