//! A champion's page: who he was, before his chapter and after it.

use super::route::Route;
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{CHAPTERS, LAST_CHAPTER, Records, WAVES_PER_CHAPTER, tuning};
use crate::gfx::sprites::{champions, heroes, scenes};
use crate::gfx::{Area, Canvas, Paint, Style};
use crate::label;
use crate::ui::effects::{STAMP_FRAMES, stamp};
use crate::ui::layout;
use crate::ui::{Controls, Shared, widgets};
use crate::views::board::art;

/// The column that holds the portrait, and the one that holds the words.
const SIDE: Area = layout::left(widgets::PAGE, 130);
const MAIN: Area = layout::right_of(SIDE, 0, 270);

pub struct Champion {
    chapter: u8,
    won: bool,
    age: i32,
}

impl Champion {
    pub const fn new(chapter: u8, won: bool) -> Self {
        Self { chapter, won, age: 0 }
    }

    #[inline(never)]
    pub fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Route> {
        self.age = self.age.saturating_add(1);
        if self.won && self.age == STAMP_FRAMES {
            shared.cues.play(Sound::Stamp);
        }
        let (go, sound) = match (controls.pressed(Buttons::A), controls.pressed(Buttons::B)) {
            (false, false) => return None,
            _ if self.won && self.chapter == LAST_CHAPTER => {
                (Route::Map(self.chapter, WAVES_PER_CHAPTER as u16), Sound::Confirm)
            }
            _ if self.won => (Route::Map(self.chapter + 1, 1), Sound::Confirm),
            (true, _) => (Route::Story(self.chapter, 1), Sound::Confirm),
            (false, true) => (Route::Map(self.chapter, 1), Sound::Back),
        };
        shared.cues.play(sound);
        Some(go)
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, whole: bool, records: &Records) {
        let chapter = &CHAPTERS[usize::from(self.chapter)];
        if whole {
            canvas.fill(widgets::PAGE, Paint::WHITE);
            widgets::header(canvas, chapter.name);
            widgets::hints(
                canvas,
                if self.won { "" } else { "Ⓑ Map" },
                if self.won { "Ⓐ Go on" } else { "Ⓐ Begin" },
            );
            canvas.fill(layout::within(SIDE, 17, 15, 100, 116), Paint::BLACK);
            art::portrait(
                canvas,
                &champions::PORTRAIT[usize::from(self.chapter)],
                layout::at(SIDE, 15, 13),
            );
            let reign = label!("World champion\n", chapter.reign);
            canvas.paragraph(&reign, layout::within(SIDE, 4, 142, 122, 40), Style::TEXT.centred());
            let words = if self.won { chapter.farewell } else { chapter.story };
            canvas.paragraph(words, layout::within(MAIN, 4, 12, 256, 68), Style::TEXT);
            if self.won {
                let stars = label!(
                    "★ ",
                    records.chapter_stars(self.chapter),
                    " of ",
                    3 * WAVES_PER_CHAPTER
                );
                canvas.text(&stars, layout::at(MAIN, 74, 140), Style::DISPLAY.centred());
                canvas.sprite(&scenes::VICTOR, layout::at(MAIN, 140, 78));
            } else {
                canvas.fill(layout::within(MAIN, 4, 82, 256, 2), Paint::BLACK);
                let boss = chapter
                    .waves
                    .iter()
                    .flat_map(|wave| wave.enemies)
                    .find(|enemy| enemy.boss().is_some());
                if let Some(boss) = boss {
                    canvas.sprite(&heroes::BLACK[boss.role as usize], layout::at(MAIN, 198, 86));
                    art::badge(canvas, boss.element, layout::top_right(MAIN, 16, 110));
                    canvas.text(
                        &label!("Boss: ", tuning::boss(boss.role).name),
                        layout::top_right(MAIN, 6, 177),
                        Style::TEXT.right(),
                    );
                }
                canvas.text("Your army", layout::at(MAIN, 1, 92), Style::TEXT);
                art::home_ranks(canvas, &chapter.camp.army, layout::at(MAIN, 2, 109));
            }
        }
        if self.won && (whole || self.age <= STAMP_FRAMES) {
            let canvas = &mut canvas.clipped(layout::within(MAIN, -8, 70, 176, 64));
            canvas.clear(Paint::WHITE);
            let word = if self.chapter == LAST_CHAPTER { "CHAMPION" } else { "DETHRONED" };
            stamp(canvas, word, layout::at(MAIN, 80, 102), self.age);
        }
    }
}
