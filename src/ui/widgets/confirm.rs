//! The page that asks before progress or a record is discarded.

use super::panels::{HEADER, header, hints, plaque, row};
use crate::Buttons;
use crate::audio::{Cues, Sound};
use crate::chess::Role;
use crate::gfx::sprites::heroes;
use crate::gfx::{Area, Canvas, Label, Paint, Sprite, Style, Target, area, pixel};
use crate::label;
use crate::ui::controls::{Controls, Ratchet};
use crate::ui::layout;
use crate::ui::redraw::Redraw;

/// A crank that is still turning from the page before must not move the cursor.
const CRANK_IGNORED_FRAMES: u8 = 25;
const DEGREES_PER_ROW: i32 = 45;

const BOARD: Area = area(96, 38, 292, 176);
const SUBJECT: Area = layout::top(layout::inset(BOARD, 12, 12), 20);
const DETAIL: Area = layout::below(SUBJECT, 8, 76);
const ANSWERS: Area = layout::bottom(layout::inset(BOARD, 8, 6), 48);

/// The words of a [`Confirm`] page.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// The heading, such as `End this run?`.
    pub title: &'a str,
    /// What would end, in one line of display capitals.
    pub subject: &'a str,
    /// What it holds and what would become of it, in up to five lines. `\n` breaks a line.
    pub detail: &'a str,
    /// The safe answer, such as `Keep it`.
    pub keep: &'a str,
    /// The other answer, such as `End it and start again`.
    pub discard: &'a str,
    /// The figure beside the words.
    pub figure: &'static Sprite,
}

impl Question<'_> {
    /// The figure for Clockwork Waves and Siege.
    pub const CHESS_KING: &'static Sprite = &heroes::WHITE[Role::King as usize];
    /// The figure for Kubb.
    pub const KUBB_KING: &'static Sprite = &heroes::KUBB_KING_AFRAID;
}

/// The player's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// B, or A on the first row.
    Keep,
    /// A on the second row.
    Discard,
}

/// Two answers, with the safe one selected. The cursor does not wrap, and a direction that is
/// still held from the page before does not move it, so only a fresh move reaches the other.
#[derive(Clone, Copy, Debug)]
pub struct Confirm {
    selected: Answer,
    redraw: Redraw,
    age: u8,
    ratchet: Ratchet,
}

impl Confirm {
    /// A page that has just opened.
    pub const fn new() -> Self {
        Self { selected: Answer::Keep, redraw: Redraw::All, age: 0, ratchet: Ratchet::new() }
    }

    /// Follows the controls, with the usual sounds, until there is an answer.
    pub fn update(&mut self, controls: &Controls, cues: &mut Cues) -> Option<Answer> {
        self.age = self.age.saturating_add(1);
        if controls.pressed(Buttons::B) {
            cues.play(Sound::Back);
            return Some(Answer::Keep);
        }
        if controls.pressed(Buttons::A) {
            cues.play(Sound::Confirm);
            return Some(self.selected);
        }
        let mut moved =
            i32::from(controls.pressed(Buttons::DOWN)) - i32::from(controls.pressed(Buttons::UP));
        if self.age > CRANK_IGNORED_FRAMES {
            moved += self.ratchet.notches(controls, DEGREES_PER_ROW);
        }
        moved += controls.pointed().map_or(0, |row| if row == 0 { -1 } else { 1 });
        let wanted = if moved > 0 { Answer::Discard } else { Answer::Keep };
        if moved != 0 && wanted != self.selected {
            self.selected = wanted;
            self.redraw.request();
            cues.play(Sound::Tick);
        }
        None
    }

    /// The answer under the cursor.
    pub fn answer(&self) -> Answer {
        self.selected
    }

    /// The label of the row under the cursor.
    pub fn selected(&self, question: &Question) -> Label {
        label!(if self.selected == Answer::Keep { question.keep } else { question.discard })
    }

    /// Whether [`draw`](Self::draw) has anything to do, so that the words need not be made each frame.
    pub fn is_stale(&self, whole: bool) -> bool {
        whole || self.redraw.is_due()
    }

    /// Draws what changed, or the whole screen if `whole` or the page is new.
    pub fn draw(&mut self, canvas: &mut Canvas, whole: bool, question: &Question) {
        let redraw = self.redraw.take(whole);
        if !redraw.is_due() {
            return;
        }
        if redraw.is_all() {
            canvas.clear(Paint::BLACK);
            header(canvas, question.title);
            canvas.fill(layout::below(HEADER, 0, 2), Paint::WHITE);
            canvas.sprite(question.figure, question.figure.centred_on(pixel(48, 126)));
            plaque(canvas, BOARD);
            canvas.paragraph(question.subject, SUBJECT, Style::DISPLAY);
            canvas.fill(layout::below(SUBJECT, 0, 2), Paint::BLACK);
            canvas.paragraph(question.detail, DETAIL, Style::TEXT);
            hints(canvas, &label!("Ⓑ ", question.keep), "↑↓ Move   Ⓐ Choose");
        }
        let answers = [(Answer::Keep, question.keep), (Answer::Discard, question.discard)];
        for (index, (answer, words)) in answers.into_iter().enumerate() {
            let part = layout::top(layout::nth_row(ANSWERS, 24, index), 23);
            row(canvas, part, words, Style::TEXT, answer == self.selected);
            canvas.hotspot(part, Target::Choice(index));
        }
    }
}

impl Default for Confirm {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Input;

    /// The first answer that these frames give.
    fn answer(frames: impl IntoIterator<Item = Input>) -> Option<Answer> {
        let (mut page, mut controls) = (Confirm::new(), Controls::new());
        frames.into_iter().find_map(|input| {
            controls.read(&input);
            page.update(&controls, &mut Cues::new())
        })
    }

    fn tap(pressed: Buttons) -> Input {
        Input { pressed, ..Input::default() }
    }

    #[test]
    fn only_a_fresh_move_down_and_then_a_discards() {
        let (a, b, up, down) = (Buttons::A, Buttons::B, Buttons::UP, Buttons::DOWN);
        assert_eq!(answer([down, a].map(tap)), Some(Answer::Discard));
        for taps in [&[a][..], &[b], &[up, a], &[down, b], &[down, up, a], &[down | a]] {
            assert_eq!(answer(taps.iter().copied().map(tap)), Some(Answer::Keep), "{taps:?}");
        }
    }

    #[test]
    fn what_runs_on_from_the_page_before_moves_nothing() {
        let then_a =
            |input, frames| answer(core::iter::repeat_n(input, frames).chain([tap(Buttons::A)]));
        let cranking = Input { crank: 1000, ..Input::default() };
        assert_eq!(
            then_a(Input { held: Buttons::DOWN, ..Input::default() }, 60),
            Some(Answer::Keep)
        );
        assert_eq!(then_a(cranking, 25), Some(Answer::Keep));
        assert_eq!(then_a(cranking, 35), Some(Answer::Discard));
    }
}
