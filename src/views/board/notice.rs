//! The queue of news for the left panel's slot.

use super::news::News;
use crate::ui::effects::Effect;

/// A news picture moves for this long.
const ANIMATED_FRAMES: u8 = 60;
/// News stays for this long, unless it is held.
const SHOWN_FRAMES: u8 = 110;
/// News that can wait gives the one before it at least this long.
const LEAST_FRAMES: u8 = 44;
const MAX_WAITING: usize = 3;

/// The news on show, how old it is, and what is to follow.
pub struct Notice {
    pub news: News,
    age: u8,
    waiting: heapless::Deque<News, MAX_WAITING>,
}

impl Notice {
    pub const NONE: Self =
        Self { news: News::Nothing, age: SHOWN_FRAMES, waiting: heapless::Deque::new() };

    /// Shows news now or in its turn, and gives the effect that has begun.
    pub fn post(&mut self, news: News) -> Option<Effect> {
        if news.can_wait() && self.age < LEAST_FRAMES && self.waiting.push_back(news).is_ok() {
            return None;
        }
        self.waiting.clear();
        self.show(news)
    }

    fn show(&mut self, news: News) -> Option<Effect> {
        self.news = news;
        self.age = if news == News::Nothing { SHOWN_FRAMES } else { 0 };
        news.effect()
    }

    /// Drops the queue, and any news of check or a pass, as a turn starts.
    pub fn move_on(&mut self) {
        self.waiting.clear();
        if matches!(self.news, News::Check(_) | News::MustPass | News::Thrown) {
            self.show(News::Nothing);
        }
    }

    /// Whether older news is keeping newer waiting.
    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether all news has been shown in full.
    pub fn is_over(&self) -> bool {
        self.age == SHOWN_FRAMES && !self.is_behind()
    }

    /// Goes straight to the newest.
    pub fn catch_up(&mut self) -> Option<Effect> {
        let newest = self.waiting.pop_back()?;
        self.waiting.clear();
        self.show(newest)
    }

    /// The news on show, if any, and the age of its picture.
    pub fn on_show(&self) -> Option<(News, u8)> {
        (self.news != News::Nothing).then_some((self.news, self.age.min(ANIMATED_FRAMES)))
    }

    /// Frames since the run's ending was posted, up to `SHOWN_FRAMES`.
    pub fn age_of_ending(&self) -> Option<i32> {
        self.news.is_an_ending().then_some(self.age.into())
    }

    /// Ages a frame, and gives the effect that has begun.
    pub fn tick(&mut self) -> Option<Effect> {
        self.age = SHOWN_FRAMES.min(self.age + 1);
        match self.age {
            LEAST_FRAMES.. if self.is_behind() => {
                self.waiting.pop_front().and_then(|next| self.show(next))
            }
            SHOWN_FRAMES if !self.news.is_held() => self.show(News::Nothing),
            _ => None,
        }
    }
}
