//! The screens of Kubb.

mod badge;
mod coach;
mod figures;
mod game;
mod pages;
mod practice;
mod progress;
pub(super) mod rail;
pub(super) mod stage;
pub(super) mod throwing;
pub(super) mod view;

pub use game::MAX_KEPT;
pub use throwing::Aiming;

use super::widgets::{List, ListEvent, NameEntry, NameEvent, cycle};
use super::{Controls, Place, Screen, Shared};
use crate::audio::Sound;
use crate::gfx::Canvas;
use crate::kubb::club::{Club, Player};
use crate::kubb::feel::Difficulty;
use crate::kubb::ladder::LADDER;
use crate::kubb::weather::{Ground, Wind};
use crate::math::ZERO;
use crate::{Menu, MenuItem};
use game::MatchScreen;
use pages::courses::Shelf;
use pages::home::Row;
use pages::{courses, home, ladder, matches, players, rules, setup};
use practice::{Course, PracticeScreen};
use stage::Stage;

/// Which of Kubb's screens is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Home,
    Setup,
    Ladder,
    Courses(Shelf),
    /// `true` while asking whether to remove the player under the cursor.
    Players(bool),
    Name,
    /// `true` while asking whether to delete the match under the cursor.
    Matches(bool),
    /// `true` when they were opened from a match.
    Rules(bool),
    Match,
    Practice,
}

/// The screens of Kubb, and which one is showing.
pub struct Kubb {
    /// The players and their records.
    pub club: Club,
    /// The match.
    pub contest: MatchScreen,
    /// The practice.
    pub practice: PracticeScreen,
    /// What both are shown on.
    pub stage: Stage,
    page: Page,
    home: List,
    list: List,
    name: NameEntry,
    /// Whether the page has changed, and whether it has only just been opened.
    stale: bool,
    fresh: bool,
}

impl Kubb {
    pub(super) const fn new() -> Self {
        Self {
            club: Club::new(),
            contest: MatchScreen::new(),
            practice: PracticeScreen::new(),
            stage: Stage::new(),
            page: Page::Home,
            home: List::new(),
            list: List::new(),
            name: NameEntry::new(),
            stale: true,
            fresh: true,
        }
    }

    fn open(&mut self, page: Page, cursor: usize) {
        (self.page, self.list.cursor, self.fresh) = (page, cursor, true);
        if let Page::Courses(shelf) = page {
            let course = shelf.course(cursor);
            let weather = (course == Course::Open).then_some((self.club.terms.ground, ZERO));
            self.practice.practice.start(course.exercise(), weather);
        }
    }

    fn begin(&mut self, course: Course, shared: &mut Shared) {
        self.practice.start(course, &mut self.stage, &self.club, shared);
        self.open(Page::Practice, 0);
    }

    /// Plays a frame of a match or a practice.
    #[inline(never)]
    fn play(&mut self, controls: &Controls, shared: &mut Shared) {
        let Self { stage, club, .. } = self;
        if self.page == Page::Match {
            if self.contest.update(controls, shared, stage, club) {
                self.home.cursor = 0;
                self.open(Page::Home, 0);
            }
        } else if self.practice.update(controls, shared, stage, club) {
            match self.practice.course {
                Course::Lesson => self.open(Page::Home, 0),
                Course::Open => self.open(Page::Courses(Shelf::Drills), 0),
                Course::Drill(drill) => self.open(Page::Courses(Shelf::Drills), drill + 1),
                Course::Trick(trick) => self.open(Page::Courses(Shelf::Tricks), trick),
            }
        }
    }

    #[inline(never)]
    fn at_home(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        let rows = home::rows(self.contest.kept.matches().len() > 0);
        let event = self.home.update(rows.len(), controls, &mut shared.cues)?;
        self.stale = true;
        match (event, rows[self.home.cursor]) {
            (ListEvent::Back, _) => return Some(Place::Title),
            (ListEvent::Moved, _) => {}
            (_, Row::Difficulty) => {
                let by = if let ListEvent::Nudged(_, by) = event { by } else { 1 };
                self.club.difficulty = cycle(&Difficulty::ALL, self.club.difficulty, by);
            }
            (ListEvent::Chosen(_), Row::Continue) if self.contest.kept.matches().len() == 1 => {
                self.take_up(0, shared);
            }
            (_, Row::Continue) => self.open(Page::Matches(false), 0),
            (ListEvent::Nudged(..), _) => {}
            (_, Row::Play | Row::Match | Row::Ladder) if !self.contest.kept.has_room() => {
                self.open(Page::Matches(false), 0);
            }
            (_, Row::Play) => {
                self.contest.challenge(home::next_rung(&self.club), &self.club, shared);
                self.open(Page::Match, 0);
            }
            (_, Row::Match) => self.open(Page::Setup, 0),
            (_, Row::Ladder) => self.open(Page::Ladder, home::next_rung(&self.club).into()),
            (_, Row::Lesson) => self.begin(Course::Lesson, shared),
            (_, Row::Drills) => self.open(Page::Courses(Shelf::Drills), 0),
            (_, Row::Tricks) => self.open(Page::Courses(Shelf::Tricks), 0),
            (_, Row::Players) => self.open(Page::Players(false), 0),
            (_, Row::Rules) => self.open(Page::Rules(false), 0),
        }
        None
    }

    /// Plays a frame of a page that is a list.
    #[inline(never)]
    fn browse(&mut self, controls: &Controls, shared: &mut Shared) {
        let rows = match self.page {
            Page::Setup => setup::ROWS,
            Page::Ladder => LADDER.len(),
            Page::Courses(shelf) => shelf.rows(),
            Page::Matches(_) => self.contest.kept.matches().len(),
            Page::Players(_) => players::rows(&self.club),
            _ => rules::CARDS.len(),
        };
        let before = self.list.cursor;
        let Some(event) = self.list.update(rows, controls, &mut shared.cues) else { return };
        let along = |by: i32| (before as i32 + by).rem_euclid(rows as i32) as usize;
        self.stale = true;
        match (self.page, event) {
            (Page::Players(true), ListEvent::Chosen(player)) => self.remove(player),
            (Page::Players(true), _) => self.page = Page::Players(false),
            (Page::Matches(true), ListEvent::Chosen(place)) => self.discard(place),
            (Page::Matches(true), _) => self.page = Page::Matches(false),
            (Page::Matches(false), ListEvent::Chosen(place)) => self.take_up(place, shared),
            (Page::Matches(false), ListEvent::Nudged(_, -1)) => self.page = Page::Matches(true),
            (Page::Rules(true), ListEvent::Back) => self.open(Page::Match, 0),
            (_, ListEvent::Back) => self.open(Page::Home, 0),

            (Page::Setup, ListEvent::Nudged(row, by)) => setup::change(&mut self.club, row, by),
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

            (Page::Courses(shelf), ListEvent::Chosen(row)) => self.begin(shelf.course(row), shared),
            (Page::Courses(Shelf::Tricks), ListEvent::Nudged(trick, 1)) => {
                self.begin(Course::Trick(trick), shared);
                self.practice.demonstrate(&mut self.stage);
            }
            (Page::Courses(Shelf::Drills), ListEvent::Nudged(0, by)) => {
                let terms = &mut self.club.terms;
                let next =
                    (terms.wind as i32 * 3 + terms.ground as i32 + by).rem_euclid(9) as usize;
                (terms.ground, terms.wind) = (Ground::ALL[next % 3], Wind::ALL[next / 3]);
                self.open(self.page, 0);
            }
            (Page::Courses(_), ListEvent::Moved) => self.open(self.page, self.list.cursor),

            (Page::Players(_), ListEvent::Chosen(player)) => {
                let name = self.club.players.get(player).map_or("", |player| &player.name);
                // A name that nobody chose is not worth editing.
                self.name =
                    NameEntry::for_name(if name.starts_with("Player ") { "" } else { name });
                self.open(Page::Name, player);
            }
            (Page::Players(_), ListEvent::Nudged(player, -1)) => {
                self.page =
                    Page::Players(self.club.players.len() > 2 && player < self.club.players.len());
            }
            _ => {}
        }
    }

    fn take_up(&mut self, place: usize, shared: &mut Shared) {
        self.contest.take_up(place, shared);
        self.open(Page::Match, 0);
    }

    fn discard(&mut self, place: usize) {
        self.contest.discard(place);
        self.home.cursor = 0;
        let any_left = self.contest.kept.matches().len() > 0;
        self.open(if any_left { Page::Matches(false) } else { Page::Home }, 0);
    }

    fn remove(&mut self, player: usize) {
        if self.club.remove(player) {
            self.contest.lose_player(player as u8);
        }
        self.open(Page::Players(false), 0);
    }

    #[inline(never)]
    fn spell(&mut self, controls: &Controls, shared: &mut Shared) {
        let (player, Some(event)) =
            (self.list.cursor, self.name.update(controls, &mut shared.cues))
        else {
            return;
        };
        self.stale = true;
        if event == NameEvent::Done {
            match self.club.players.get_mut(player) {
                Some(player) => player.name = self.name.name(),
                None => _ = self.club.players.push(Player::new(self.name.name())),
            }
        }
        if event != NameEvent::Changed {
            self.open(Page::Players(false), player);
        }
    }

    #[inline(never)]
    fn draw_page(&self, canvas: &mut Canvas, whole: bool) {
        let (club, cursor) = (&self.club, self.list.cursor);
        match self.page {
            Page::Setup => setup::draw(canvas, club, cursor),
            Page::Ladder => ladder::draw(canvas, club, cursor),
            Page::Courses(shelf) => {
                courses::draw(canvas, club, shelf, cursor, &self.practice.practice)
            }
            Page::Players(removing) => players::draw(canvas, club, cursor, removing),
            Page::Matches(deleting) => {
                matches::draw(canvas, club, &self.contest.kept, cursor, deleting)
            }
            Page::Name => players::draw_name(canvas, club, cursor, &self.name),
            Page::Rules(_) => rules::draw(canvas, cursor),
            _ => home::draw(
                canvas,
                club,
                home::rows(self.contest.kept.matches().len() > 0),
                self.home.cursor,
                whole,
            ),
        }
    }
}

impl Screen for Kubb {
    fn enter(&mut self, _shared: &mut Shared) {
        self.club.open();
        self.home.cursor = 0;
        self.open(Page::Home, 0);
    }

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        match self.page {
            Page::Home => return self.at_home(controls, shared),
            Page::Name => self.spell(controls, shared),
            Page::Match => {
                self.play(controls, shared);
                self.contest.do_chores();
            }
            Page::Practice => self.play(controls, shared),
            _ => self.browse(controls, shared),
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        let whole = core::mem::take(&mut self.fresh) || whole;
        let stale = core::mem::take(&mut self.stale) || whole;
        match self.page {
            Page::Match => self.contest.draw(canvas, shared, &mut self.stage, &self.club, whole),
            Page::Practice => self.practice.draw(canvas, shared, &mut self.stage, whole),
            _ if stale => self.draw_page(canvas, whole),
            _ => {}
        }
    }

    fn work(&mut self) {
        match self.page {
            Page::Match => self.contest.work(&self.stage),
            Page::Practice => self.practice.work(&self.stage),
            _ => {}
        }
    }

    fn menu(&self) -> Menu {
        match self.page {
            Page::Match => Menu::from_array([MenuItem::Rules, MenuItem::Options, MenuItem::Title]),
            Page::Practice => {
                Menu::from_array([MenuItem::Restart, MenuItem::Options, MenuItem::Title])
            }
            _ => Menu::from_array([MenuItem::Options, MenuItem::Title]),
        }
    }

    fn choose(&mut self, item: MenuItem, shared: &mut Shared) {
        match item {
            MenuItem::Rules => self.open(Page::Rules(true), 0),
            MenuItem::Restart => self.begin(self.practice.course, shared),
            _ => {}
        }
    }

    fn resume(&mut self) {
        self.stage.throwing.aiming.relax();
    }

    fn is_still(&self) -> bool {
        match self.page {
            Page::Match => self.contest.is_still(&self.stage),
            Page::Practice => self.stage.throwing.is_still(),
            _ => true,
        }
    }

    fn scene(&self) -> &'static str {
        match self.page {
            Page::Home => "kubb/menu",
            Page::Setup => "kubb/setup",
            Page::Ladder => "kubb/ladder",
            Page::Courses(Shelf::Drills) => "kubb/drills",
            Page::Courses(Shelf::Tricks) => "kubb/tricks",
            Page::Players(_) => "kubb/players",
            Page::Name => "kubb/name",
            Page::Matches(_) => "kubb/matches",
            Page::Rules(_) => "kubb/rules",
            Page::Match => self.contest.scene(&self.stage),
            Page::Practice => self.practice.scene(&self.stage),
        }
    }
}
