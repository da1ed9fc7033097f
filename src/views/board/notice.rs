//! The left panel's slot: the wave's idea or the clockwork, and news as it happens.

use super::news::{News, words};
use super::news_picture::{NewsPicture, STAGE};
use crate::chess::SetWave;
use crate::gfx::sprites::clockwork;
use crate::gfx::{Area, Canvas, Paint, Style, TEXT, area, pixel};
use crate::label;
use crate::ui::Shared;
use crate::ui::effects::{Effect, STAMP_FRAMES, stamp};

const PANEL: Area = area(0, 95, 104, 145);
const SLOT: Area = area(2, 95, 100, 143);
/// How wide the slot's text may be.
pub const TEXT_WIDTH: i32 = 94;
/// News moves for this many frames, and stays for this many.
const LIVELY: u8 = 60;
const SHOWN: u8 = 110;
/// It has this long before the next takes its place.
const ITS_TURN: u8 = 44;
const MAX_WAITING: usize = 3;

/// What the readouts mean. The page turns with each turn played, so nothing moves unbidden.
const KEY: [(&str, &str); 4] = [
    ("Idle", "Strike before this runs out, or you give up a piece."),
    ("Par", "Clear the wave in fewer turns than this for more XP."),
    ("Points", "Each new level pays points, which buy you recruits."),
    ("The needle", "It leans to the side that has more pieces on the board."),
];

/// The page about points, which are spent in camp.
pub const CAMP_PAGE: usize = 2;

/// The news on show, how old it is, and what is to follow.
pub struct Notice {
    pub news: News,
    age: u8,
    waiting: heapless::Deque<News, MAX_WAITING>,
}

impl Notice {
    pub const NONE: Self =
        Self { news: News::Nothing, age: SHOWN, waiting: heapless::Deque::new() };

    /// Shows news now or in its turn, and gives the effect that has begun.
    pub fn post(&mut self, news: News) -> Option<Effect> {
        if news.can_wait() && self.age < ITS_TURN && self.waiting.push_back(news).is_ok() {
            return None;
        }
        self.waiting.clear();
        self.show(news)
    }

    fn show(&mut self, news: News) -> Option<Effect> {
        (self.news, self.age) = (news, if news == News::Nothing { SHOWN } else { 0 });
        news.effect()
    }

    /// Drops what the next turn makes untrue.
    pub fn move_on(&mut self) {
        self.waiting.clear();
        if matches!(self.news, News::Check(_) | News::MustPass) {
            self.show(News::Nothing);
        }
    }

    /// Whether older news is keeping newer waiting.
    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether all news has had its time.
    pub fn is_over(&self) -> bool {
        self.age == SHOWN && !self.is_behind()
    }

    /// Goes straight to the newest.
    pub fn catch_up(&mut self) -> Option<Effect> {
        let newest = self.waiting.pop_back()?;
        self.waiting.clear();
        self.show(newest)
    }

    /// Frames since the end of the run was shown, until that grows old.
    pub fn age_of_ending(&self) -> Option<i32> {
        self.news.is_an_ending().then_some(self.age.into())
    }

    /// Ages a frame, unless it is new and not yet `drawn`. Gives the effect that has begun.
    pub fn tick(&mut self, drawn: bool) -> Option<Effect> {
        self.age = SHOWN.min(self.age + u8::from(self.age > 0 || drawn));
        match self.age {
            ITS_TURN.. if self.is_behind() => {
                self.waiting.pop_front().and_then(|next| self.show(next))
            }
            SHOWN if !self.news.is_held() => self.show(News::Nothing),
            _ => None,
        }
    }
}

/// What the slot shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// News so many frames old, and whether stars are at stake.
    News(News, u8, bool),
    /// A composed wave's name and idea.
    Idea(&'static str, &'static str),
    /// A page of the key and the clockwork, over the size of the next wave and the waves until a boss.
    Clockwork { page: usize, next: usize, boss_in: u16 },
}

impl Slot {
    pub fn of_news(notice: &Notice, stars: bool) -> Option<Self> {
        (notice.news != News::Nothing).then_some(Self::News(
            notice.news,
            notice.age.min(LIVELY),
            stars,
        ))
    }

    pub fn of_wave(wave: &'static SetWave, in_camp: bool) -> Self {
        Self::Idea(wave.name, if in_camp && !wave.camp.is_empty() { wave.camp } else { wave.idea })
    }

    /// Draws it over what was `drawn`. Once the stamp is down, only the picture moves.
    pub fn draw(&self, canvas: &mut Canvas, drawn: Option<Self>, shared: &Shared) {
        if let (Self::News(news, age, stars), Some(Self::News(old, old_age, _))) = (*self, drawn)
            && news == old
            && i32::from(old_age.min(age)) >= STAMP_FRAMES
        {
            canvas.fill(STAGE, Paint::WHITE);
            return NewsPicture::new(age, shared.allowed()).draw(canvas, news, stars);
        }
        canvas.fill(PANEL, Paint::BLACK);
        canvas.rounded(SLOT, 3, Paint::WHITE);
        let canvas = &mut canvas.clipped(SLOT);
        match *self {
            Self::News(news, age, stars) => {
                let (word, caption) = words(news);
                NewsPicture::new(age, shared.allowed()).draw(canvas, news, stars);
                stamp(canvas, word, pixel(52, 172), age.into());
                canvas.paragraph(&caption, column(194), Style::TEXT.centred());
            }
            Self::Idea(name, idea) => {
                draw_note(canvas, name, idea);
            }
            Self::Clockwork { page, next, boss_in } => {
                let (term, meaning) = KEY[page % KEY.len()];
                draw_note(canvas, term, meaning);
                canvas.fill(area(2, 190, 100, 2), Paint::BLACK);
                let boss = match boss_in {
                    0 => label!("with a boss!"),
                    waves => label!("Boss in ", waves + 1),
                };
                let lines = label!("Next wave:\n", next, " pieces\n", boss);
                canvas.paragraph(&lines, column(197), Style::TEXT.centred());
            }
        }
    }
}

fn column(top: i32) -> Area {
    area(5, top, TEXT_WIDTH, SLOT.max.y - 2 - top)
}

fn draw_note(canvas: &mut Canvas, heading: &str, text: &str) {
    let height = TEXT.wrap(heading, TEXT_WIDTH).count() as i32 * TEXT.line_height() + 3;
    canvas.fill(area(2, 95, 100, height), Paint::BLACK);
    canvas.paragraph(heading, column(97), Style::TEXT.white().centred());
    canvas.paragraph(text, column(99 + height), Style::TEXT);
}

/// The tops of Survival's two gears, turned so many sixths of a tooth.
pub fn draw_gears(canvas: &mut Canvas, turned: usize) {
    let canvas = &mut canvas.clipped(area(4, 166, 96, 24));
    canvas.clear(Paint::WHITE);
    canvas.sprite(&clockwork::WHEEL[turned % 12], pixel(6, 166));
    canvas.sprite(&clockwork::PINION[turned % 6], pixel(60, 173));
}
