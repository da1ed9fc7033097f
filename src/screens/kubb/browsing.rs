//! The way through the pages around a game: what each row does, and where it leads.

use super::asking::Discard;
use super::pages::courses::Shelf;
use super::pages::home::Row;
use super::pages::{courses, home, ladder, matches, players, rules, setup};
use super::{Kubb, Page};
use crate::audio::Sound;
use crate::gfx::Canvas;
use crate::kubb::club::Player;
use crate::kubb::feel::Difficulty;
use crate::kubb::ladder::LADDER;
use crate::kubb::practice::Course;
use crate::kubb::weather::{Ground, Wind};
use crate::screens::screen::Place;
use crate::ui::effects::Effect;
use crate::ui::widgets::{ListEvent, NameEntry, NameEvent, cycle};
use crate::ui::{Controls, Shared};

impl Kubb {
    #[inline(never)]
    pub(super) fn at_home(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        let rows = home::rows(self.unfinished() > 0);
        let event = self.list.update(rows.len(), controls, &mut shared.cues)?;
        (self.row, self.stale) = (rows[self.list.cursor], true);
        match (event, self.row) {
            (ListEvent::Back, _) => return Some(Place::Title),
            (ListEvent::Moved, _) => {}
            (_, Row::Difficulty) => {
                let by = if let ListEvent::Nudged(_, by) = event { by } else { 1 };
                self.club.difficulty = cycle(&Difficulty::ALL, self.club.difficulty, by);
            }
            (ListEvent::Chosen(_), Row::Continue) if self.unfinished() == 1 => {
                self.take_up(0, shared);
            }
            (_, Row::Continue) => {
                let latest = if self.practice.kept.is_latest {
                    self.contest.kept.matches().len()
                } else {
                    0
                };
                self.open(Page::Matches, latest);
            }
            (ListEvent::Nudged(_, by), Row::Play | Row::Ladder) => {
                let next = i32::from(self.club.challenger) + by;
                self.club.challenger = next.rem_euclid(self.club.players.len() as i32) as u8;
            }
            (ListEvent::Nudged(..), _) => {}
            (_, Row::Play | Row::Match | Row::Ladder) if !self.contest.kept.has_room() => {
                self.open(Page::Matches, 0);
            }
            (_, Row::Play) => {
                self.contest.challenge(home::next_rung(&self.club), &self.club, shared);
                self.open(Page::Match, 0);
            }
            (_, Row::Match) => self.open(Page::Setup, 0),
            (_, Row::Ladder) => self.open(Page::Ladder, home::next_rung(&self.club).into()),
            (_, Row::Lesson) => self.begin_or_go_on(Course::Lesson, shared),
            (_, Row::Drills) => self.open(Page::Courses(Shelf::Drills), 0),
            (_, Row::Tricks) => self.open(Page::Courses(Shelf::Tricks), 0),
            (_, Row::Players) => self.open(Page::Players, 0),
            (_, Row::Rules) => self.open(Page::Rules(false), 0),
        }
        None
    }

    /// Plays a frame of a page that is a list.
    #[inline(never)]
    pub(super) fn browse(&mut self, controls: &Controls, shared: &mut Shared) {
        let rows = match self.page {
            Page::Setup => setup::ROWS,
            Page::Ladder => LADDER.len(),
            Page::Courses(shelf) => shelf.rows(),
            Page::Matches => self.unfinished(),
            Page::Players => players::rows(&self.club),
            _ => rules::CARDS.len(),
        };
        let before = self.list.cursor;
        self.seated.1 = setup::STAMPED.min(self.seated.1 + 1);
        let Some(event) = self.list.update(rows, controls, &mut shared.cues) else { return };
        let along = |by: i32| (before as i32 + by).rem_euclid(rows as i32) as usize;
        self.stale = true;
        match (self.page, event) {
            (Page::Matches, ListEvent::Chosen(place)) => self.take_up(place, shared),
            (Page::Matches, ListEvent::Nudged(place, -1)) => self.ask(Discard::Game(place)),
            (Page::Rules(true), ListEvent::Back) => self.open(Page::Match, 0),
            (_, ListEvent::Back) => self.open(Page::Home, 0),

            (Page::Setup, ListEvent::Nudged(row, by)) => {
                setup::change(&mut self.club, row, by);
                if row < self.club.seats.len() {
                    self.seated = (row, 0);
                    shared.fire(Effect::InService);
                }
            }
            (Page::Setup, ListEvent::Chosen(_)) => {
                self.contest.start(self.club.seats, self.club.terms, false, shared);
                self.open(Page::Match, 0);
            }

            (Page::Ladder, ListEvent::Moved) if controls.step().y != 0 => {
                self.list.cursor = along(ladder::COLUMNS as i32);
            }
            (Page::Ladder, ListEvent::Chosen(rung)) if rung > usize::from(self.club.rungs_won) => {
                shared.cues.clear();
                shared.cues.play(Sound::Refuse);
            }
            (Page::Ladder, ListEvent::Chosen(rung)) => {
                self.contest.challenge(rung as u8, &self.club, shared);
                self.open(Page::Match, 0);
            }
            (Page::Ladder | Page::Rules(_), ListEvent::Nudged(_, by)) => {
                self.list.cursor = along(by)
            }
            (Page::Rules(_), ListEvent::Chosen(_)) => self.list.cursor = along(1),

            (Page::Courses(shelf), ListEvent::Chosen(row)) => {
                self.begin_or_go_on(shelf.course(row), shared)
            }
            (Page::Courses(Shelf::Tricks), ListEvent::Nudged(trick, 1)) => {
                self.practice.demonstrate(trick, &mut self.stage, &self.club);
                self.open(Page::Practice, 0);
            }
            (Page::Courses(Shelf::Drills), ListEvent::Nudged(0, by)) => {
                let terms = &mut self.club.terms;
                let next =
                    (terms.wind as i32 * 3 + terms.ground as i32 + by).rem_euclid(9) as usize;
                (terms.ground, terms.wind) = (Ground::ALL[next % 3], Wind::ALL[next / 3]);
                self.open(self.page, 0);
            }
            (Page::Courses(shelf), ListEvent::Nudged(row, 1))
                if self.practice.kept.is_under_way(shelf.course(row)) =>
            {
                self.ask(Discard::Progress(shelf.course(row), Some((shelf, row))))
            }
            (Page::Courses(_), ListEvent::Moved) => self.open(self.page, self.list.cursor),

            (Page::Players, ListEvent::Chosen(player)) => {
                let name = self.club.players.get(player).map_or("", |player| &player.name);
                // A name that nobody chose is not worth editing.
                self.name =
                    NameEntry::for_name(if name.starts_with("Player ") { "" } else { name });
                self.open(Page::Name(false), player);
            }
            (Page::Players, ListEvent::Nudged(player, -1)) if self.club.can_remove(player) => {
                self.ask(Discard::Player(player));
            }
            _ => {}
        }
    }

    /// Goes on with one of the unfinished games.
    fn take_up(&mut self, place: usize, shared: &mut Shared) {
        if let Some(course) = self.practice_at(place) {
            self.practice.take_up(course, &mut self.stage, &self.club);
            self.open(Page::Practice, 0);
        } else {
            self.contest.take_up(place, shared);
            self.open(Page::Match, 0);
        }
    }

    fn begin_or_go_on(&mut self, course: Course, shared: &mut Shared) {
        self.practice.start_or_go_on(course, &mut self.stage, &self.club, shared);
        self.open(Page::Practice, 0);
    }

    pub(super) fn discard(&mut self, place: usize) {
        match self.practice_at(place) {
            Some(course) => self.practice.kept.remove(course),
            None => self.contest.discard(place),
        }
        self.row = Row::Continue;
        let any_left = self.unfinished() > 0;
        self.open(if any_left { Page::Matches } else { Page::Home }, 0);
    }

    pub(super) fn remove(&mut self, player: usize) {
        if self.club.remove(player) {
            self.contest.lose_player(player as u8);
        }
        self.open(Page::Players, 0);
    }

    #[inline(never)]
    pub(super) fn spell(&mut self, controls: &Controls, shared: &mut Shared) {
        let (player, Some(event)) =
            (self.list.cursor, self.name.update(controls, &mut shared.cues))
        else {
            return;
        };
        self.stale = true;
        self.page = Page::Name(false);
        if event == NameEvent::Done {
            if self.club.player_named(&self.name.name()).is_some_and(|owner| owner != player) {
                shared.cues.clear();
                shared.cues.play(Sound::Refuse);
                self.page = Page::Name(true);
                return;
            }
            match self.club.players.get_mut(player) {
                Some(player) => player.name = self.name.name(),
                None => _ = self.club.players.push(Player::new(self.name.name())),
            }
        }
        if event != NameEvent::Changed {
            self.open(Page::Players, player);
        }
    }

    #[inline(never)]
    pub(super) fn draw_page(&self, canvas: &mut Canvas, whole: bool) {
        let (club, cursor) = (&self.club, self.list.cursor);
        match self.page {
            Page::Setup => setup::draw(canvas, club, cursor),
            Page::Ladder => ladder::draw(canvas, club, cursor),
            Page::Courses(shelf) => courses::draw(canvas, club, shelf, cursor, &self.practice),
            Page::Players => players::draw(canvas, club, cursor),
            Page::Matches => {
                matches::draw(canvas, club, &self.contest.kept, &self.practice.kept, cursor)
            }
            Page::Name(is_taken) => players::draw_name(canvas, club, cursor, &self.name, is_taken),
            Page::Rules(_) => rules::draw(canvas, cursor),
            _ => home::draw(canvas, club, home::rows(self.unfinished() > 0), cursor, whole),
        }
    }
}
