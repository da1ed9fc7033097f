//! The table of best runs, and the name that they go under.

use crate::ui::effects::{Effect, eyelet, fall};
use crate::ui::widgets::{self, List, ListEvent};
use crate::ui::{Controls, Shared};

use super::route::Route;
use crate::chess::Career;

use crate::chess::tuning::ARMIES;
use crate::chess::{MAX_BEST_RUNS, Mode, Records, Role};
use crate::gfx::{Area, Canvas, Paint, Style, area, offset, pixel};
use crate::label;
use crate::views::board::art;

const ROW_HEIGHT: i32 = 17;
/// A new row slides in, and then its eyelet pops.
const PUNCH_FRAMES: i32 = 30;
const NAME: Area = area(11, 32, 376, 19);
/// The right edges of the wave, XP, army and code.
const COLUMNS: [(i32, &str); 4] = [(180, "Wave"), (236, "XP"), (310, "Army"), (380, "Code")];

/// The first row is the name; the runs follow.
pub struct BestRuns {
    list: List,
    /// The row that the cursor has left, which needs drawing too.
    left: Option<usize>,
    /// Whether the rows' names have changed.
    renamed: bool,
    /// The row of the latest run, and the frames since it began to slide in.
    punched: Option<(usize, i32)>,
}

impl BestRuns {
    pub fn new(latest: Option<usize>) -> Self {
        let mut list = List::new();
        list.cursor = latest.map_or(0, |row| row + 1);
        Self { list, left: None, renamed: false, punched: latest.map(|row| (row + 1, 0)) }
    }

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
        let (records, old) = (&career.records, self.list.cursor);
        let event = self.list.update(records.best_runs().len() + 1, controls, &mut shared.cues)?;
        self.left = Some(old);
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
                self.renamed = true;
            }
            ListEvent::Nudged(..) | ListEvent::Moved => {}
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas, whole: bool, records: &Records) {
        let (left, all) = (self.left.take(), core::mem::take(&mut self.renamed) || whole);
        let sliding = self.punched.filter(|&(_, age)| age <= PUNCH_FRAMES).map(|(row, _)| row);
        if whole {
            widgets::works(canvas, "Best runs", 0);
            widgets::plaque(canvas, NAME.inflate(3, 3));
            widgets::plaque(canvas, area(8, 57, 382, 160));
            canvas.fill(area(11, 60, 376, 15), Paint::BLACK);
            canvas.text("Player", pixel(42, 63), Style::TEXT.white());
            for (x, title) in COLUMNS {
                canvas.text(title, pixel(x, 63), Style::TEXT.white().right());
            }
        } else if left.is_none() && sliding.is_none() {
            return;
        }
        let on_name = self.list.cursor == 0;
        widgets::setting(canvas, NAME, "Your name", &records.name, on_name);
        widgets::hints(
            canvas,
            "Ⓑ Back",
            if on_name { "←→ Reroll   Ⓐ Edit" } else { "Ⓐ Play these waves" },
        );
        if self.punched.is_some() {
            canvas.ring(pixel(104, 232), 6, 2, Paint::WHITE);
            canvas.text("Your latest run", pixel(114, 228), Style::TEXT.white());
        }
        // Until the table fills, the armies face each other in its lower half.
        let sparse = records.best_runs().len() <= MAX_BEST_RUNS / 2;
        for row in (1..=if sparse { MAX_BEST_RUNS / 2 } else { MAX_BEST_RUNS })
            .filter(|&row| all || row == self.list.cursor || [left, sliding].contains(&Some(row)))
        {
            let part = area(12, 60 + row as i32 * ROW_HEIGHT, 374, ROW_HEIGHT);
            let age = self.punched.filter(|&(latest, _)| latest == row).map(|(_, age)| age);
            let canvas = &mut canvas.clipped(part);
            if sliding == Some(row) {
                canvas.clear(Paint::WHITE);
            }
            let canvas = &mut canvas.shifted(offset(age.map_or(0, |age| fall(120, 0, age)), 0));
            let canvas = &mut canvas.cutting_text(sliding == Some(row));
            let run = records.best_runs().get(row - 1);
            let name = label!(row, "  ", run.map_or("· · ·", |run| &run.name));
            let style = Style::TEXT.right().ink(widgets::row(
                canvas,
                part,
                &name,
                Style::TEXT,
                row == self.list.cursor,
            ));
            if let Some(age) = age {
                eyelet(canvas, pixel(146, part.center().y), age, style.ink.paint());
            }
            if let Some(run) = run {
                // Every Daily has the same army, so a retry is marked in its place.
                let army = if run.is_retry { "Retry" } else { ARMIES[run.code.army()].name };
                let cells: [&str; 4] = [&label!(run.wave), &label!(run.xp), army, &run.code.text()];
                for ((x, _), cell) in COLUMNS.into_iter().zip(cells) {
                    canvas.text(cell, pixel(x, part.min.y + 3), style);
                }
            }
        }
        if all && sparse {
            draw_armies(canvas);
        }
    }
}

fn draw_armies(canvas: &mut Canvas) {
    const FLOOR: Area = area(10, 203, 378, 12);
    art::framed_floor(canvas, FLOOR);
    for (place, role) in (0..).zip([Role::King, Role::Rook, Role::Bishop, Role::Pawn]) {
        art::large_white(canvas, role, pixel(14 + 41 * place, 154));
    }
    for (place, role) in (0..).zip([Role::Queen, Role::Rook, Role::Knight, Role::Pawn]) {
        art::large_black(canvas, role, pixel(338 - 41 * place, 154), place as usize);
    }
    canvas.text("VS", pixel(199, 174), Style::DISPLAY.centred());
}
