//! The end of a Survival run.

use super::route::Route;
use crate::audio::Sound;
use crate::chess::tuning::ARMIES;
use crate::chess::{Career, Mode, Role, Run, RunCode};
use crate::gfx::sprites::{heroes, scenes};
use crate::gfx::{Area, Canvas, Paint, Style};
use crate::label;
use crate::ui::effects::{STAMP_FRAMES, stamp};
use crate::ui::layout;
use crate::ui::widgets::{self, HEADER, ListEvent, ListLayout, Page};
use crate::ui::{Controls, Redraw, Shared};
use crate::views::board::art;

const CHOICES: [&str; 5] = ["New run", "Same waves", "Best runs", "Replay", "Menu"];

const SCENE: Area = layout::below(HEADER, 0, 114);
const STAMP: Area = layout::left(layout::top(SCENE, 44), 216);
const STAMPS_AT: i32 = 8;
const WORDS: Area = layout::below(SCENE, 0, 85);
const LIST: ListLayout =
    ListLayout::new(layout::top(layout::right(layout::inset(WORDS, 4, 3), 116), 80), 16);

pub struct Results {
    page: Page,
    /// The picture takes one frame, so the account under it is drawn in the next.
    account: Redraw,
    age: i32,
}

impl Results {
    pub const fn new() -> Self {
        Self { page: Page::new(), account: Redraw::NONE, age: 0 }
    }

    #[inline(never)]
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
        let event = self.page.update(CHOICES.len(), controls, &mut shared.cues)?;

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
            ListEvent::Chosen(3) => Some(Route::Replay),
            ListEvent::Chosen(_) | ListEvent::Back => Some(Route::Hub),
            ListEvent::Moved | ListEvent::Nudged(..) => None,
        }
    }

    /// The label of the row under the cursor.
    pub fn selected(&self) -> &'static str {
        CHOICES[self.page.cursor()]
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, whole: bool, career: &Career) {
        let run = &career.current.run;
        let redraw = self.page.redraw.take(whole);
        if redraw.is_all() {
            self.account.request();
            self.page.redraw.request();
            widgets::header(canvas, "The King has fallen");
            widgets::hints(canvas, "Ⓑ Menu", "Ⓐ Choose");
            draw_defeat(canvas, run);
            return canvas.fill(WORDS, Paint::WHITE);
        }
        if self.account.take(false).is_due() {
            draw_account(canvas, run, career, career.furthest_wave());
        }
        if redraw.is_due() || self.age <= STAMPS_AT + STAMP_FRAMES {
            let canvas = &mut canvas.clipped(STAMP);
            canvas.sprite(&scenes::NIGHT, SCENE.min);
            if self.age >= STAMPS_AT {
                stamp(canvas, &label!("WAVE ", run.wave()), STAMP.center(), self.age - STAMPS_AT);
            }
        }
        if redraw.is_due() {
            self.page.draw_labels(canvas, &LIST, &CHOICES);
        }
    }
}

/// The King, and the pieces that were left standing over him.
pub fn draw_defeat(canvas: &mut Canvas, run: &Run) {
    let victors = run.position().enemies().iter().rev().map(|enemy| enemy.role);
    let victors = victors.chain(core::iter::repeat(Role::Pawn));
    let canvas = &mut canvas.clipped(SCENE);
    canvas.sprite(&scenes::NIGHT, SCENE.min);
    for ((x, y), role) in [(264, 8), (200, 18), (326, 20)].into_iter().zip(victors) {
        canvas.sprite(&heroes::BLACK[role as usize], layout::at(SCENE, x, y));
    }
    canvas.sprite(&scenes::FALLEN_KING, layout::at(SCENE, 26, 42));
}

fn draw_account(canvas: &mut Canvas, run: &Run, career: &Career, furthest: u16) {
    let line = |canvas: &mut Canvas, y, text: &str| {
        canvas.text(text, layout::at(WORDS, 8, y), Style::TEXT)
    };
    canvas.fill(layout::within(WORDS, 274, 4, 2, 77), Paint::BLACK);
    line(canvas, 6, &label!("Level ", run.score().level, " · ", run.score().xp, " XP"));
    let standing = match career.latest_row {
        Some(row) if career.records.best_runs()[row].is_retry => {
            label!("No. ", row + 1, " among your best, as a retry")
        }
        Some(0) => label!("★ A new best for ", career.records.name, " ★"),
        Some(row) => label!("No. ", row + 1, " among your best runs"),
        None => label!("Your best is wave ", career.records.best_wave()),
    };
    line(canvas, 20, &standing);
    let best = career.records.best_wave();
    let unlocked =
        ARMIES.iter().rfind(|army| (career.previous_best + 1..=best).contains(&army.unlock_wave));
    match (unlocked, ARMIES.iter().find(|army| army.unlock_wave > furthest)) {
        (Some(army), _) => {
            let news = line(canvas, 36, &label!("New army: ", army.name));
            canvas.fill(news.inflate(4, 2), Paint::INVERT);
        }
        (None, Some(army)) => {
            _ = line(canvas, 34, &label!("Reach wave ", army.unlock_wave, " to unlock ", army.name))
        }
        (None, None) => {}
    }
    line(canvas, 63, "Share this run");
    art::letter_tiles(canvas, &career.current.setup.code.text(), layout::at(WORDS, 188, 67));
}
