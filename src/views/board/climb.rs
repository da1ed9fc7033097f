//! The climb: the country that the board rises through, a rung of a ladder to each wave.

use super::art;
use super::view::{Activity, CLIMB_FRAMES, View};
use crate::chess::tuning::{BOSS_EVERY, CAMPAIGN_WAVES};
use crate::chess::{CHAPTERS, Course, Role, WAVES_PER_CHAPTER};
use crate::gfx::sprites::climb::{COUNTRY, FOOT};
use crate::gfx::sprites::{board, clockwork};
use crate::gfx::{Canvas, Paint, Pixel, area, offset, pixel};
use crate::label;
use crate::siege::WAVES_PER_ACT;

/// The pixels from one wave to the next.
const RISE: i32 = 24;
/// In a shorter window the King would be cut in two.
pub const LEAST_HEIGHT: i32 = 28;
const WAVES_PER_COUNTRY: i32 = 10;
/// The row on which the board rests, and the middle of the ladder.
const PLATFORM: Pixel = pixel(17, 230);

/// What the climb shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Climb {
    /// How far the board is above wave 1, in pixels.
    height: i32,
    /// The country of wave 1.
    first_country: u8,
    /// The waves from one boss to the next, and the last wave if there is one.
    boss_every: u8,
    last: Option<u8>,
    best_wave: u16,
}

impl Climb {
    /// That of a run. A lesson or a made wave has none.
    pub fn of(view: &View) -> Option<Self> {
        let first_country = match view.run.course() {
            Course::Lesson(_) | Course::Workshop => return None,
            Course::Story(chapter) => usize::from(chapter) * COUNTRY.len() / CHAPTERS.len(),
            _ => 0,
        };
        let (boss_every, last) = match view.run.course() {
            Course::Story(_) => (WAVES_PER_CHAPTER as u8, Some(WAVES_PER_CHAPTER as u8)),
            Course::Campaign(_) => (WAVES_PER_ACT as u8, Some(CAMPAIGN_WAVES as u8)),
            _ => (BOSS_EVERY as u8, None),
        };
        // The scoreboard keeps the old wave until the board has scrolled.
        let risen = match view.activity {
            Activity::Sliding { frames, scrolls: true } => {
                RISE + frames.min(0) * RISE / CLIMB_FRAMES
            }
            _ => 0,
        };
        Some(Self {
            height: (i32::from(view.scoreboard.wave) - 1) * RISE + risen,
            first_country: first_country as u8,
            boss_every,
            last,
            best_wave: view.best_wave,
        })
    }

    /// The row at the top of a wave's stretch of the ladder.
    fn top_of(self, wave: i32) -> i32 {
        PLATFORM.y + self.height - wave * RISE
    }

    /// Fills the canvas, which must reach the foot of the screen.
    pub fn draw(self, canvas: &mut Canvas) {
        let top = canvas.bounds().min.y;
        let lowest = self.height / RISE;
        let highest = (PLATFORM.y + self.height - top) / RISE + 1;
        for stretch in (lowest - 1).max(0) / WAVES_PER_COUNTRY..=(highest - 1) / WAVES_PER_COUNTRY {
            let country =
                (usize::from(self.first_country) + stretch as usize).min(COUNTRY.len() - 1);
            canvas.sprite(
                &COUNTRY[country],
                pixel(0, self.top_of((stretch + 1) * WAVES_PER_COUNTRY)),
            );
        }
        canvas.sprite(&FOOT, pixel(0, self.top_of(0)));
        let last = self.last.map_or(highest, |last| highest.min(last.into()));
        for wave in lowest.max(1)..=last {
            self.draw_rung(canvas, wave);
        }
        self.draw_best(canvas, top);
        art::white(canvas, Role::King, PLATFORM - offset(12, 22));
        canvas.sprite(&board::PLATFORM, PLATFORM - offset(17, 0));
    }

    fn draw_rung(self, canvas: &mut Canvas, wave: i32) {
        let middle = pixel(PLATFORM.x, self.top_of(wave) + RISE / 2);
        canvas.sprite(&board::LADDER, board::LADDER.centred_on(middle));
        let has_boss = wave % i32::from(self.boss_every) == 0;
        if middle.y > PLATFORM.y - RISE {
            // The King stands here, or has gone by.
        } else if has_boss {
            canvas.sprite(&clockwork::BOSS_PLATE, clockwork::BOSS_PLATE.centred_on(middle));
        } else if wave % 5 == 0 {
            let width = 6 * label!(wave).len() as i32 + 3;
            let plate = area(middle.x - width / 2, middle.y - 5, width, 11);
            canvas.fill(plate, Paint::BLACK);
            art::white_number(canvas, wave, plate.min + offset(2, 2));
        }
    }

    /// A flag at the best wave. While that is out of sight, the flag waits at the top.
    fn draw_best(self, canvas: &mut Canvas, top: i32) {
        if self.best_wave > 1 {
            let true_row = self.top_of(self.best_wave.into()) + 5;
            let at = pixel(PLATFORM.x + 13, true_row.max(top + 2));
            canvas.sprite(&board::BEST, at);
            let digits = label!(self.best_wave).len() as i32;
            art::white_number(
                canvas,
                self.best_wave.into(),
                at + offset(if digits > 2 { 36 } else { 38 }, 4),
            );
            if true_row + 9 < top && digits < 3 {
                canvas.sprite(&board::ABOVE, at + offset(51, 4));
            }
        }
    }
}
