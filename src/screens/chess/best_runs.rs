//! The table of best runs, and the name that they go under.

use super::route::Route;
use crate::chess::tuning::ARMIES;
use crate::chess::{Career, MAX_BEST_RUNS, Mode, Records, Role, Variant};
use crate::gfx::{Area, Canvas, Label, Paint, Style, Target, offset};
use crate::label;
use crate::ui::effects::{Effect, eyelet, fall};
use crate::ui::layout;
use crate::ui::widgets::{self, HINTS, ListEvent, PAGE, Page};
use crate::ui::{Controls, Redraw, Shared};
use crate::views::board::art;

const ROW_HEIGHT: i32 = 17;
/// A new row slides in, and then its eyelet pops.
const PUNCH_FRAMES: i32 = 30;
const TABLE: Area = layout::within(PAGE, 8, 27, 382, 160);
const HEADINGS: Area = layout::top(layout::inset(TABLE, 3, 3), 15);
const NAME: Area = layout::above(HEADINGS, 9, 19);
/// The right edges of the wave, XP, army and code.
const COLUMNS: [(i32, &str); 4] = [(169, "Wave"), (225, "XP"), (299, "Army"), (369, "Code")];

/// The first row is the name; the runs follow.
pub struct BestRuns {
    page: Page,
    /// The row that the cursor was on when the list was last drawn.
    drawn_row: usize,
    /// Whether every row must be redrawn, and not only those that the cursor entered and left.
    names: Redraw,
    /// The row of the latest run, and the frames since it began to slide in.
    punched: Option<(usize, i32)>,
}

impl BestRuns {
    pub fn new(latest: Option<usize>) -> Self {
        let mut page = Page::new();
        page.select(latest.map_or(0, |row| row + 1));
        Self { page, drawn_row: 0, names: Redraw::All, punched: latest.map(|row| (row + 1, 0)) }
    }

    #[inline(never)]
    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        career: &mut Career,
    ) -> Option<Route> {
        self.punched = self.punched.map(|(row, age)| (row, (age + 1).min(PUNCH_FRAMES + 1)));
        if matches!(self.punched, Some((_, 1))) {
            shared.fire(Effect::Punch);
        }
        let records = &career.records;
        let event = self.page.update(records.best_runs().len() + 1, controls, &mut shared.cues)?;

        match event {
            ListEvent::Back => return Some(Route::Hub),
            ListEvent::Chosen(0) => return Some(Route::EditName),
            ListEvent::Chosen(row) => {
                return Some(Route::Endless(Mode::Endless, records.best_runs()[row - 1].code));
            }
            ListEvent::Nudged(0, _) if !records.has_made_up_name() => {
                return Some(Route::RerollName);
            }
            ListEvent::Nudged(0, _) => {
                career.rename_at_random(&mut shared.random, shared.system.country);
                self.names.request();
            }
            ListEvent::Nudged(_, 1) => return Some(Route::Replay),
            ListEvent::Nudged(..) | ListEvent::Moved => {}
        }
        None
    }

    /// Which of the best runs the cursor is on.
    pub fn row(&self) -> Option<usize> {
        self.page.cursor().checked_sub(1)
    }

    /// The label of the row under the cursor.
    pub fn selected(&self, records: &Records) -> Label {
        match self.page.cursor() {
            0 => label!("Your name"),
            row => row_label(row, records),
        }
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, whole: bool, career: &Career) {
        let records = &career.records;
        let redraw = self.page.redraw.take(whole);
        let all = self.names.take(whole).is_due();
        let left = core::mem::replace(&mut self.drawn_row, self.page.cursor());
        let sliding = self.punched.filter(|&(_, age)| age <= PUNCH_FRAMES).map(|(row, _)| row);
        if redraw.is_all() {
            // A campaign is not entered here.
            let is_siege = career.variant == Variant::Siege;
            widgets::works(canvas, if is_siege { "Best endless runs" } else { "Best runs" }, 0);
            widgets::plaque(canvas, NAME.inflate(3, 3));
            widgets::plaque(canvas, TABLE);
            canvas.fill(HEADINGS, Paint::BLACK);
            canvas.text("Player", layout::at(HEADINGS, 31, 3), Style::TEXT.white());
            for (x, title) in COLUMNS {
                canvas.text(title, layout::at(HEADINGS, x, 3), Style::TEXT.white().right());
            }
        } else if !redraw.is_due() && sliding.is_none() {
            return;
        }
        let on_name = self.page.cursor() == 0;
        widgets::setting(canvas, NAME, "Your name", &records.name, on_name);
        canvas.hotspot(NAME, Target::Choice(0));
        widgets::hints(
            canvas,
            "Ⓑ Back",
            if on_name { "←→ Reroll   Ⓐ Edit" } else { "→ Replay   Ⓐ Play again" },
        );
        if self.punched.is_some() {
            canvas.ring(layout::at(HINTS, 104, 9), 6, 2, Paint::WHITE);
            canvas.text("Your latest run", layout::at(HINTS, 114, 5), Style::TEXT.white());
        }
        // Until the table fills, the armies face each other in its lower half.
        let sparse = records.best_runs().len() <= MAX_BEST_RUNS / 2;
        for row in (1..=if sparse { MAX_BEST_RUNS / 2 } else { MAX_BEST_RUNS }).filter(|&row| {
            all || row == self.page.cursor() || [Some(left), sliding].contains(&Some(row))
        }) {
            let part = layout::nth_row(layout::inset(HEADINGS, 1, 0), ROW_HEIGHT, row);
            if row <= records.best_runs().len() {
                canvas.hotspot(part, Target::Choice(row));
            }
            let age = self.punched.filter(|&(latest, _)| latest == row).map(|(_, age)| age);
            let canvas = &mut canvas.clipped(part);
            if sliding == Some(row) {
                canvas.clear(Paint::WHITE);
            }
            let canvas = &mut canvas.shifted(offset(age.map_or(0, |age| fall(120, 0, age)), 0));
            let canvas = &mut canvas.cutting_text(sliding == Some(row));
            let run = records.best_runs().get(row - 1);
            let name = row_label(row, records);
            let style = Style::TEXT.right().ink(widgets::row(
                canvas,
                part,
                &name,
                Style::TEXT,
                row == self.page.cursor(),
            ));
            if let Some(age) = age {
                eyelet(canvas, layout::at(part, 134, ROW_HEIGHT / 2), age, style.ink.paint());
            }
            if let Some(run) = run {
                // Every Daily has the same army, so a retry is marked in its place.
                let army = if run.is_retry { "Retry" } else { ARMIES[run.code.army()].name };
                let cells: [&str; 4] = [&label!(run.wave), &label!(run.xp), army, &run.code.text()];
                for ((x, _), cell) in COLUMNS.into_iter().zip(cells) {
                    canvas.text(cell, layout::at(part, x - 1, 3), style);
                }
            }
        }
        if all && sparse {
            draw_armies(canvas);
        }
    }
}

fn row_label(row: usize, records: &Records) -> Label {
    label!(row, "  ", records.best_runs().get(row - 1).map_or("· · ·", |run| &run.name))
}

fn draw_armies(canvas: &mut Canvas) {
    const FLOOR: Area = layout::within(TABLE, 2, 146, 378, 12);
    art::framed_floor(canvas, FLOOR);
    for (place, role) in (0..).zip([Role::King, Role::Rook, Role::Bishop, Role::Pawn]) {
        art::large_white(canvas, role, layout::at(FLOOR, 4 + 41 * place, -49));
    }
    for (place, role) in (0..).zip([Role::Queen, Role::Rook, Role::Knight, Role::Pawn]) {
        art::large_black(
            canvas,
            role,
            layout::top_right(FLOOR, 50 + 41 * place, -49),
            place as usize,
        );
    }
    canvas.text("VS", layout::top_centre(TABLE, 117), Style::DISPLAY.centred());
}
