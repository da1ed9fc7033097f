//! The page that says which run a replay is of, and what can be done with it.

use crate::chess::{Role, Variant};
use crate::gfx::sprites::heroes;
use crate::gfx::{Area, Canvas, Label, Paint, Style};
use crate::label;
use crate::replay::{Header, Kept, RunKind};
use crate::ui::widgets::{self, ListLayout, PAGE, Page};
use crate::ui::{Redraw, layout};
use crate::views::board::{art, titles};

pub const CHOICES: [&str; 3] = ["Watch", "QR code", "Play"];
const ABOUT: [&str; CHOICES.len()] = [
    "See every decision again, and wind time back and forth.",
    "Pass the run on to a friend, by way of a phone's camera.",
    "Face the same waves yourself.",
];

/// The rows are centred in this column.
const COLUMN: Area = layout::within(PAGE, 11, 61, 130, 66);
const ROW_HEIGHT: i32 = 22;
const CARD: Area = layout::within(PAGE, 158, 8, 232, 176);
const CAPTION: Area = layout::within(CARD, 8, 143, 216, 28);

/// The rows for a run. A campaign's army and handicap must be earned, so it is not offered to play.
pub fn choices(header: &Header) -> &'static [&'static str] {
    if matches!(header.kind, RunKind::Campaign(_)) { &CHOICES[..2] } else { &CHOICES }
}

/// What the run is called.
pub fn title(header: &Header) -> &'static str {
    match header.kind {
        RunKind::Endless(Variant::Chess) => "Survival",
        RunKind::Daily(Variant::Chess, _) => "Daily",
        RunKind::Endless(Variant::Siege) => "Siege",
        RunKind::Daily(Variant::Siege, _) => "Daily siege",
        RunKind::Campaign(_) => "Campaign",
    }
}

/// Which waves it had.
fn waves(header: &Header) -> Label {
    match header.kind {
        RunKind::Daily(_, day) => titles::date(day),
        RunKind::Endless(_) => label!("Code ", header.code.text()),
        RunKind::Campaign(handicap) => label!("Handicap ", handicap as u8),
    }
}

/// The run in two lines.
pub fn subject(kept: &Kept) -> Label {
    label!("Wave ", kept.wave, " · ", kept.xp, " XP\n", waves(&kept.replay.header))
}

/// The menu, and how much of its page is on the screen.
pub struct Summary {
    pub page: Page,
    /// The page is too much for one frame: after the background come the card and the list.
    parts: u8,
}

impl Summary {
    pub const fn new() -> Self {
        Self { page: Page::new(), parts: 0 }
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, whole: bool, kept: Option<&Kept>) {
        let redraw = self.page.redraw.take(whole);
        self.parts = if redraw == Redraw::All { 0 } else { self.parts.saturating_add(1) };
        match (self.parts, kept) {
            (0, _) => {
                widgets::works(canvas, "Replay", CARD.min.x - 6);
                widgets::hints(canvas, "Ⓑ Back", if kept.is_some() { "Ⓐ Choose" } else { "" });
            }
            (1, _) => {
                widgets::plaque(canvas, CARD);
                kept.inspect(|kept| draw_card(canvas, kept));
            }
            (2, None) => draw_lack(canvas),
            (2.., Some(kept)) if self.parts == 2 || redraw.is_due() => {
                let rows = choices(&kept.replay.header);
                let area = layout::centred(COLUMN, COLUMN.width(), rows.len() as i32 * ROW_HEIGHT);
                widgets::plaque(canvas, area.inflate(3, 5));
                let list = ListLayout { area, row_height: ROW_HEIGHT, style: Style::DISPLAY };
                self.page.draw_labels(canvas, &list, rows);
                canvas.fill(CAPTION, Paint::WHITE);
                canvas.paragraph(ABOUT[self.page.cursor()], CAPTION, Style::TEXT.centred());
            }
            _ => {}
        }
    }
}

fn draw_card(canvas: &mut Canvas, kept: &Kept) {
    let header = &kept.replay.header;
    canvas.text(title(header), layout::top_centre(CARD, 9), Style::DISPLAY.centred());
    canvas.text(&waves(header), layout::top_centre(CARD, 29), Style::TEXT.centred());
    let floor = layout::within(CARD, 2, 122, CARD.width() - 4, 12);
    art::framed_floor(canvas, floor);
    art::large_white(canvas, Role::King, layout::at(floor, 8, -49));
    art::large_black(canvas, Role::Queen, layout::top_right(floor, 56, -49), 0);
    canvas.text(
        &label!("Wave ", kept.wave),
        layout::top_centre(CARD, 68),
        Style::DISPLAY.centred(),
    );
    canvas.text(&label!(kept.xp, " XP"), layout::top_centre(CARD, 92), Style::TEXT.centred());
}

fn draw_lack(canvas: &mut Canvas) {
    let pawn = &heroes::BLACK[Role::Pawn as usize];
    canvas.text("No replay", layout::top_centre(CARD, 9), Style::DISPLAY.centred());
    canvas.sprite(pawn, pawn.centred_on(layout::top_centre(CARD, 82)));
    let words =
        "This run began before the game recorded replays, or its replay was too long to keep.";
    canvas.paragraph(words, layout::within(CARD, 8, 132, 216, 40), Style::TEXT.centred());
}
