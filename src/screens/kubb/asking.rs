//! What Kubb asks before it discards anything.

use super::pages::courses::Shelf;
use super::pages::matches;
use super::{Kubb, Page};
use crate::gfx::{Canvas, Label};
use crate::kubb::club::Seat;
use crate::kubb::practice::Course;
use crate::label;
use crate::ui::widgets::{Answer, Confirm, Question};
use crate::ui::{Controls, Shared};

/// What the player has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discard {
    /// Removing this player.
    Player(usize),
    /// Deleting the game at this place in the list.
    Game(usize),
    /// Starting a course again, from this row of its list or else from the System Menu.
    Progress(Course, Option<(Shelf, usize)>),
}

impl Kubb {
    pub(super) fn ask(&mut self, discard: Discard) {
        self.confirm = Confirm::new();
        self.open(Page::Confirm(discard), 0);
    }

    #[inline(never)]
    pub(super) fn await_answer(
        &mut self,
        discard: Discard,
        controls: &Controls,
        shared: &mut Shared,
    ) {
        let Some(answer) = self.confirm.update(controls, &mut shared.cues) else { return };
        match (answer, discard) {
            (Answer::Keep, Discard::Player(player)) => self.open(Page::Players, player),
            (Answer::Keep, Discard::Game(place)) => self.open(Page::Matches, place),
            (Answer::Keep, Discard::Progress(_, None)) => self.open(Page::Practice, 0),
            (Answer::Keep, Discard::Progress(_, Some((shelf, row)))) => {
                self.open(Page::Courses(shelf), row)
            }
            (Answer::Discard, Discard::Player(player)) => self.remove(player),
            (Answer::Discard, Discard::Game(place)) => self.discard(place),
            (Answer::Discard, Discard::Progress(course, _)) => self.begin(course, shared),
        }
    }

    #[inline(never)]
    pub(super) fn draw_question(&mut self, discard: Discard, canvas: &mut Canvas, whole: bool) {
        if !self.confirm.is_stale(whole) {
            return;
        }
        let ([title, keep, other], [subject, first, second]) = match discard {
            Discard::Player(player) => (
                ["Remove this player?", "Keep the player", "Remove for good"],
                self.about_player(player),
            ),
            Discard::Game(place) => {
                (["Delete this game?", "Keep it", "Delete it"], self.about_game(place))
            }
            Discard::Progress(course, _) => {
                (["Start again?", "Keep my place", "Start again"], self.about_course(course))
            }
        };
        let detail: heapless::String<164> = [&first[..], "\n", &second[..]].into_iter().collect();
        let figure = Question::KUBB_KING;
        let question =
            Question { title, subject: &subject, detail: &detail, keep, discard: other, figure };
        self.confirm.draw(canvas, whole, &question);
    }

    fn about_player(&self, index: usize) -> [Label; 3] {
        let player = &self.club.players[index];
        let figures =
            label!("Their figures would go: played ", player.matches, ", won ", player.wins, '.');
        let seat = Seat::Player(index as u8);
        let mut theirs =
            (0..).zip(self.contest.kept.matches()).filter(|(_, it)| it.seats.contains(&seat));
        let unfinished = match (theirs.next(), theirs.count()) {
            (None, _) => Label::new(),
            (Some((place, _)), 0) => {
                label!(
                    "So would their unfinished match, ",
                    matches::name(&self.club, &self.contest.kept, place),
                    '.'
                )
            }
            (Some(_), more) => label!("So would their ", more + 1, " unfinished matches."),
        };
        [label!(player.name), figures, unfinished]
    }

    fn about_game(&self, place: usize) -> [Label; 3] {
        match (self.contest.kept.matches().nth(place), self.practice_at(place)) {
            (Some(kept), _) => {
                let turn = label!("Turn ", kept.bookmark.state.referee.turn());
                let name = matches::name(&self.club, &self.contest.kept, place);
                [turn, name, label!("The match would end, with no winner.")]
            }
            (None, course) => self.about_course(course.unwrap_or(Course::Open)),
        }
    }

    fn about_course(&self, course: Course) -> [Label; 3] {
        let reached = self.practice.kept.get(course).map(matches::reached).unwrap_or_default();
        [
            label!(course.exercise().name),
            label!("So far: ", reached, '.'),
            label!("That would be lost. Your bests stay."),
        ]
    }
}
