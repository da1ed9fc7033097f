//! The end of a Survival run.

use super::route::Route;
use crate::chess::Career;

use crate::audio::Sound;
use crate::chess::tuning::ARMIES;
use crate::chess::{Mode, Role, Run, RunCode};
use crate::gfx::sprites::{heroes, scenes};
use crate::gfx::{Area, Canvas, Paint, Style, area, pixel};
use crate::label;
use crate::ui::effects::{STAMP_FRAMES, stamp};
use crate::ui::widgets::{self, List, ListEvent};
use crate::ui::{Controls, Shared};
use crate::views::board::art;

const CHOICES: [&str; 4] = ["New run", "Same waves", "Best runs", "Menu"];

const SCENE: Area = area(0, 24, 400, 114);
const STAMP: Area = area(0, 24, 216, 44);
const STAMPS_AT: i32 = 8;
const WORDS: Area = area(0, 138, 400, 85);

pub struct Results {
    list: List,
    changed: bool,
    age: i32,
    /// The picture takes one frame, and the words the next.
    is_unwritten: bool,
}

impl Results {
    pub const fn new() -> Self {
        Self { list: List::new(), changed: false, age: 0, is_unwritten: false }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        career: &Career,
    ) -> Option<Route> {
        self.age = self.age.saturating_add(1);
        if self.age == STAMPS_AT {
            shared.cues.play(Sound::Stamp);
        }
        let event = self.list.update(CHOICES.len(), controls, &mut shared.cues)?;
        self.changed = true;
        // A Daily's own code leads back to the Daily, and any other to an ordinary run.
        let mode = match career.current.mode() {
            Mode::Daily => Mode::Endless,
            mode => mode,
        };
        match event {
            ListEvent::Chosen(0) => {
                let army = Some(career.current.setup.code.army())
                    .filter(|&army| career.army_unlocked(army));
                Some(Route::Endless(mode, RunCode::new(shared.random.bits(), army.unwrap_or(0))))
            }
            ListEvent::Chosen(1) => Some(Route::Endless(mode, career.current.setup.code)),
            ListEvent::Chosen(2) => Some(Route::BestRuns),
            ListEvent::Chosen(_) | ListEvent::Back => Some(Route::Hub),
            ListEvent::Moved | ListEvent::Nudged(..) => None,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, whole: bool, career: &Career) {
        let run = &career.current.run;
        if core::mem::replace(&mut self.is_unwritten, whole) && !whole {
            draw_account(canvas, run, career, career.furthest_wave());
            self.changed = true;
        } else if whole {
            widgets::header(canvas, "The King has fallen");
            widgets::hints(canvas, "Ⓑ Menu", "Ⓐ Choose");
            draw_scene(canvas, run);
            return canvas.fill(WORDS, Paint::WHITE);
        }
        if self.changed || self.age <= STAMPS_AT + STAMP_FRAMES {
            let canvas = &mut canvas.clipped(STAMP);
            canvas.sprite(&scenes::NIGHT, SCENE.min);
            if self.age >= STAMPS_AT {
                stamp(canvas, &label!("WAVE ", run.wave()), pixel(108, 46), self.age - STAMPS_AT);
            }
        }
        if core::mem::take(&mut self.changed) {
            for (row, choice) in CHOICES.into_iter().enumerate() {
                let part = area(280, 141 + 20 * row as i32, 116, 20);
                widgets::row(canvas, part, choice, Style::TEXT, row == self.list.cursor);
            }
        }
    }
}

/// The King, and the pieces that were left standing over him.
fn draw_scene(canvas: &mut Canvas, run: &Run) {
    let victors = run.position().enemies().iter().rev().map(|enemy| enemy.role);
    let victors = victors.chain(core::iter::repeat(Role::Pawn));
    let canvas = &mut canvas.clipped(SCENE);
    canvas.sprite(&scenes::NIGHT, SCENE.min);
    for ((x, y), role) in [(264, 32), (200, 42), (326, 44)].into_iter().zip(victors) {
        canvas.sprite(&heroes::BLACK[role as usize], pixel(x, y));
    }
    canvas.sprite(&scenes::FALLEN_KING, pixel(26, 66));
}

fn draw_account(canvas: &mut Canvas, run: &Run, career: &Career, furthest: u16) {
    let line = |canvas: &mut Canvas, y, text: &str| canvas.text(text, pixel(8, y), Style::TEXT);
    canvas.fill(area(274, 142, 2, 77), Paint::BLACK);
    line(canvas, 144, &label!("Level ", run.score().level, " · ", run.score().xp, " XP"));
    let standing = match career.latest_row {
        Some(row) if career.records.best_runs()[row].is_retry => {
            label!("No. ", row + 1, " among your best, as a retry")
        }
        Some(0) => label!("★ A new best for ", career.records.name, " ★"),
        Some(row) => label!("No. ", row + 1, " among your best runs"),
        None => label!("Your best is wave ", career.records.best_wave()),
    };
    line(canvas, 158, &standing);
    let best = career.records.best_wave();
    let unlocked =
        ARMIES.iter().rfind(|army| (career.previous_best + 1..=best).contains(&army.unlock_wave));
    match (unlocked, ARMIES.iter().find(|army| army.unlock_wave > furthest)) {
        (Some(army), _) => {
            let news = line(canvas, 174, &label!("New army: ", army.name));
            canvas.fill(news.inflate(4, 2), Paint::INVERT);
        }
        (None, Some(army)) => {
            _ = line(
                canvas,
                172,
                &label!("Reach wave ", army.unlock_wave, " to unlock ", army.name),
            )
        }
        (None, None) => {}
    }
    line(canvas, 201, "Share this run");
    art::letter_tiles(canvas, &career.current.setup.code.text(), pixel(188, 205));
}
