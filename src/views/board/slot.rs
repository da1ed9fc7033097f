//! The left panel under the scoreboard: the climb, and over it the wave's idea, the news or a champion.

use super::climb::{self, Climb};
use super::grid::LEFT_PANEL;
use super::news::{News, words};
use super::news_picture::{NewsPicture, PICTURE};
use super::portrait::{self, Portrait};
use super::view::{Activity, View};
use crate::chess::{Course, Phase};
use crate::gfx::{Area, Canvas, Paint, Style, TEXT, area};
use crate::ui::Shared;
use crate::ui::effects::{STAMP_FRAMES, stamp};
use crate::ui::layout;

/// How wide the slot's text may be.
const TEXT_WIDTH: i32 = 94;
const CAPTION_TOP: i32 = 99;

/// What lies over the top of the climb.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Note {
    None,
    /// News so many frames old, and whether stars are at stake.
    News(News, u8, bool),
    /// A composed wave's name and idea.
    Idea(&'static str, &'static str),
    Champion(Portrait),
}

/// What the slot shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    /// The row at which it begins.
    top: u8,
    note: Note,
    climb: Option<Climb>,
}

impl Slot {
    pub fn of(view: &View) -> Self {
        let course = view.run.course();
        let wave = view.scoreboard.wave;
        let in_camp = view.run.phase() == Phase::Camp && wave == view.run.wave();
        let climb = Climb::of(view);
        let climbs = matches!(view.activity, Activity::Sliding { scrolls: true, .. });
        let note = || match (view.notice.on_show(), course.set_wave(wave)) {
            _ if climbs && climb.is_some() => Note::None,
            (Some((news, age)), _) => Note::News(news, age, matches!(course, Course::Story(_))),
            (None, Some(set)) if in_camp && !set.camp.is_empty() => Note::Idea(set.name, set.camp),
            (None, Some(set)) => Note::Idea(set.name, set.idea),
            (None, None) if course == Course::Workshop => {
                Note::Idea("Workshop", "Clear the wave in as few turns as you can.")
            }
            (None, None) => Note::None,
        };
        let note = Portrait::of(view).map_or_else(note, Note::Champion);
        Self { top: view.scoreboard.panel().max.y as u8, note, climb }
    }

    /// Whether it is the same news as `drawn`, whose stamp was down, so that only the picture moves.
    pub fn has_the_words_of(self, drawn: Self) -> bool {
        self.climb == drawn.climb
            && matches!((self.note, drawn.note), (Note::News(news, age, _), Note::News(old, old_age, _))
                if news == old && i32::from(old_age.min(age)) >= STAMP_FRAMES)
    }

    /// About how many lines of text would take as long to draw.
    pub fn lines(self, has_words: bool) -> u8 {
        match self.note {
            _ if has_words => 6,
            Note::None => 8,
            _ => 15,
        }
    }

    /// Draws it, or only its picture if the screen already `has_words` for it.
    pub fn draw(&self, canvas: &mut Canvas, has_words: bool, shared: &Shared) {
        let slot = layout::bottom(LEFT_PANEL, LEFT_PANEL.height() - i32::from(self.top));
        let canvas = &mut canvas.clipped(slot);
        let height = match self.note {
            Note::None => 0,
            Note::Idea(name, idea) => draw_idea(canvas, slot, name, idea),
            Note::Champion(champion) => {
                let height = begin_card(canvas, slot, portrait::FOOT + 4, &champion.words().1);
                champion.draw(canvas, slot);
                height
            }
            Note::News(news, age, stars) => {
                let height = if has_words {
                    0
                } else {
                    begin_card(canvas, slot, CAPTION_TOP, &words(news).1)
                };
                let stage = &mut canvas.shifted(layout::at(slot, 0, 1) - PICTURE.min);
                if has_words {
                    stage.fill(PICTURE, Paint::WHITE);
                }
                NewsPicture::new(age, shared.allowed()).draw(stage, news, stars);
                if has_words {
                    return;
                }
                stamp(canvas, words(news).0, layout::top_centre(slot, 77), age.into());
                height
            }
        };
        let rest = layout::bottom(slot, slot.height() - height);
        let edge = if height == 0 { 0 } else { 2 };
        let country = area(rest.min.x, rest.min.y + edge, rest.width() - 1, rest.height() - edge);
        canvas.fill(rest, Paint::BLACK);
        if let Some(climb) = self.climb.filter(|_| country.height() >= climb::LEAST_HEIGHT) {
            climb.draw(&mut canvas.clipped(country));
        }
    }
}

fn height_of(text: &str) -> i32 {
    TEXT.wrap(text, TEXT_WIDTH).count() as i32 * TEXT.line_height()
}

/// The text's area, from `top` pixels down the slot.
fn column(slot: Area, top: i32) -> Area {
    layout::within(slot, 2, top, TEXT_WIDTH, slot.height() - top)
}

/// Draws a white card that ends under a caption so far down, and returns its height.
fn begin_card(canvas: &mut Canvas, slot: Area, top: i32, caption: &str) -> i32 {
    let height = top + height_of(caption) + 2;
    canvas.fill(layout::top(slot, height), Paint::WHITE);
    canvas.paragraph(caption, column(slot, top), Style::TEXT.centred());
    height
}

fn draw_idea(canvas: &mut Canvas, slot: Area, heading: &str, text: &str) -> i32 {
    let top = height_of(heading) + 3;
    let height = top + 4 + height_of(text) + 2;
    canvas.fill(layout::top(slot, height), Paint::WHITE);
    canvas.fill(layout::top(slot, top), Paint::BLACK);
    canvas.paragraph(heading, column(slot, 2), Style::TEXT.white().centred());
    canvas.paragraph(text, column(slot, top + 4), Style::TEXT);
    height
}
