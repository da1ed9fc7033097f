//! The end of a Survival run.

use super::{Career, Go, art};
use crate::chess::tuning::ARMIES;
use crate::chess::{Role, Run, RunCode};
use crate::gfx::{Canvas, Paint, Style, area, pixel};
use crate::label;
use crate::screens::widgets::{self, List, ListEvent};
use crate::screens::{Controls, Shared};

const CHOICES: [&str; 4] = ["New run", "Same waves", "Best runs", "Menu"];

pub struct Results {
    list: List,
    changed: bool,
    age: u8,
}

impl Results {
    pub const fn new() -> Self {
        Self { list: List::new(), changed: false, age: 0 }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        career: &Career,
    ) -> Option<Go> {
        self.age = self.age.saturating_add(1);
        let event = self.list.update(CHOICES.len(), controls, &mut shared.cues)?;
        self.changed = true;
        match event {
            ListEvent::Chosen(0) => {
                let army = Some(career.ticket.code.army())
                    .filter(|&army| career.records.army_unlocked(army));
                Some(Go::Survival(RunCode::new(shared.random.bits(), army.unwrap_or(0))))
            }
            ListEvent::Chosen(1) => Some(Go::Survival(career.ticket.code)),
            ListEvent::Chosen(2) => Some(Go::BestRuns),
            ListEvent::Chosen(_) | ListEvent::Back => Some(Go::Hub),
            ListEvent::Moved | ListEvent::Nudged(..) => None,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, whole: bool, run: &Run, career: &Career) {
        if whole {
            canvas.fill(widgets::PAGE, Paint::WHITE);
            widgets::header(canvas, "The King has fallen");
            widgets::hints(canvas, "Ⓑ Menu", "Ⓐ Choose");
            draw_account(canvas, run, career);
        }
        if whole || self.age <= art::STAMP_FRAMES {
            canvas.fill(area(14, 42, 208, 50), Paint::WHITE);
            art::stamp(canvas, &label!("WAVE ", run.wave()), pixel(118, 67), self.age);
        }
        if core::mem::take(&mut self.changed) || whole {
            for (row, choice) in CHOICES.into_iter().enumerate() {
                let part = area(238, 124 + 23 * row as i32, 158, 22);
                widgets::row(canvas, part, choice, Style::DISPLAY, row == self.list.cursor);
            }
        }
    }
}

fn draw_account(canvas: &mut Canvas, run: &Run, career: &Career) {
    widgets::plaque(canvas, area(8, 37, 220, 177));
    let line = |canvas: &mut Canvas, y, text: &str| {
        canvas.text(text, pixel(118, y), Style::TEXT.centred())
    };
    line(canvas, 98, &label!("Level ", run.score().level, " · ", run.score().xp, " XP"));
    let standing = match career.latest_row {
        Some(0) => label!("★ A new best for ", career.records.name, " ★"),
        Some(row) => label!("No. ", row + 1, " among your best runs"),
        None => label!("Your best is wave ", career.records.best_wave()),
    };
    line(canvas, 114, &standing);
    let best = career.records.best_wave();
    let unlocked =
        ARMIES.iter().rfind(|army| (career.previous_best + 1..=best).contains(&army.unlock_wave));
    match (unlocked, ARMIES.iter().find(|army| army.unlock_wave > best)) {
        (Some(army), _) => {
            let news = line(canvas, 132, &label!("New army: ", army.name));
            canvas.fill(news.inflate(6, 2), Paint::INVERT);
        }
        (None, Some(army)) => {
            _ = line(canvas, 130, &label!("Wave ", army.unlock_wave, " unlocks ", army.name))
        }
        (None, None) => {}
    }
    canvas.fill(area(20, 151, 196, 2), Paint::BLACK);
    line(canvas, 159, "Share this run");
    art::letter_tiles(canvas, &career.ticket.code.text(), pixel(118, 189));

    // The pieces that were left standing over him.
    let victors = run.position().enemies().iter().rev().map(|enemy| enemy.role);
    let victors = victors.chain(core::iter::repeat(Role::Pawn));
    canvas.fill(area(242, 104, 150, 4), Paint::BLACK);
    canvas.fill(area(242, 108, 150, 6), Paint::CHECKER);
    for (x, role) in [294, 246, 342].into_iter().zip(victors) {
        art::large_black(canvas, role, pixel(x, 57), x as usize / 48);
    }
}
