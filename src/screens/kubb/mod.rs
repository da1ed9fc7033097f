//! The screens of Kubb.

mod asking;
pub mod badge;
mod browsing;
mod figures;
mod game;
mod medal;
mod pages;
mod practice;

pub use game::{KeptMatch, MAX_KEPT};
pub use practice::KeptPractices;

use crate::gfx::Canvas;
use crate::kubb::club::Club;
use crate::kubb::practice::Course;
use crate::math::ZERO;
use crate::physics::Work;
use crate::screens::screen::{Place, Screen};
use crate::ui::widgets::{Confirm, List, NameEntry};
use crate::ui::{Controls, Shared};
use crate::views::lawn::Stage;
use crate::{Menu, MenuItem};
use asking::Discard;
use game::MatchScreen;
use pages::courses::Shelf;
use pages::home::{self, Row};
use pages::setup;
use practice::PracticeScreen;

/// Which of Kubb's screens is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Home,
    Setup,
    Ladder,
    Courses(Shelf),
    Players,
    /// `true` while the name on the drums has been refused as someone else's.
    Name(bool),
    Matches,
    Confirm(Discard),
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
    /// The row of the menu that the cursor is on. Continue comes and goes, so an index would drift.
    row: Row,
    list: List,
    name: NameEntry,
    confirm: Confirm,
    /// Whether the page has changed, and whether it has only just been opened.
    stale: bool,
    fresh: bool,
    /// The seat that was last filled on the setup page, and how many frames ago.
    seated: (usize, i32),
}

impl Kubb {
    pub(super) const fn new() -> Self {
        Self {
            club: Club::new(),
            contest: MatchScreen::new(),
            practice: PracticeScreen::new(),
            stage: Stage::new(),
            page: Page::Home,
            row: Row::Continue,
            list: List::new(),
            name: NameEntry::new(),
            confirm: Confirm::new(),
            stale: true,
            fresh: true,
            seated: (0, setup::STAMPED),
        }
    }

    fn open(&mut self, page: Page, cursor: usize) {
        (self.page, self.list.cursor, self.fresh) = (page, cursor, true);
        if let Page::Courses(shelf) = page {
            let course = shelf.course(cursor);
            let weather = (course == Course::Open).then_some((self.club.terms.ground, ZERO));
            self.practice.practice.start(course.exercise(), weather);
        } else if page == Page::Home {
            let rows = home::rows(self.unfinished() > 0);
            self.list.cursor = rows.iter().position(|&row| row == self.row).unwrap_or(0);
        } else if page == Page::Match && self.practice.kept.is_latest {
            self.practice.kept.is_latest = false;
        }
    }

    /// Whether a practice has the screen.
    pub(super) fn is_practising(&self) -> bool {
        self.page == Page::Practice
    }

    /// How many games Continue offers.
    pub(super) fn unfinished(&self) -> usize {
        self.contest.kept.matches().len() + self.practice.kept.bookmarks().len()
    }

    /// The practice at this place in the list of unfinished games, where they follow the matches.
    fn practice_at(&self, place: usize) -> Option<Course> {
        let nth = place.checked_sub(self.contest.kept.matches().len())?;
        self.practice.kept.bookmarks().nth(nth).map(|bookmark| bookmark.course)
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
                self.row = Row::Continue;
                self.open(Page::Home, 0);
            }
        } else if self.practice.update(controls, shared, stage, club) {
            match self.practice.course {
                Course::Lesson => {
                    self.row = if self.club.taught { Row::Play } else { Row::Lesson };
                    self.open(Page::Home, 0);
                }
                Course::Open => self.open(Page::Courses(Shelf::Drills), 0),
                Course::Drill(drill) => self.open(Page::Courses(Shelf::Drills), drill + 1),
                Course::Trick(trick) => self.open(Page::Courses(Shelf::Tricks), trick),
            }
        }
    }
}

impl Screen for Kubb {
    fn enter(&mut self, _shared: &mut Shared) {
        self.club.open();
        self.row = Row::Continue;
        self.open(Page::Home, 0);
    }

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        match self.page {
            Page::Home => return self.at_home(controls, shared),
            Page::Name(_) => self.spell(controls, shared),
            Page::Confirm(discard) => self.await_answer(discard, controls, shared),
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
            Page::Confirm(discard) => self.draw_question(discard, canvas, whole),
            Page::Setup => {
                if stale {
                    self.draw_page(canvas, whole);
                }
                setup::draw_seats(canvas, &self.club, self.seated, stale);
            }
            _ if stale => self.draw_page(canvas, whole),
            _ => {}
        }
    }

    fn work(&mut self, picture: Work) {
        match self.page {
            Page::Match => self.contest.work(&mut self.stage, picture),
            Page::Practice => self.practice.work(&mut self.stage, picture),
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
            MenuItem::Restart if self.practice.kept.is_under_way(self.practice.course) => {
                self.ask(Discard::Progress(self.practice.course, None));
            }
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

    fn can_hold_picture(&self) -> bool {
        match self.page {
            Page::Match => self.contest.can_hold_picture(&self.stage),
            Page::Practice => self.stage.throwing.can_hold_picture(),
            _ => true,
        }
    }

    fn is_at_rest(&self) -> bool {
        match self.page {
            Page::Match => self.contest.is_at_rest(&self.stage),
            Page::Practice => self.stage.throwing.is_at_rest(),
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
            Page::Players => "kubb/players",
            Page::Name(_) => "kubb/name",
            Page::Matches => "kubb/matches",
            Page::Confirm(_) => "kubb/confirm",
            Page::Rules(_) => "kubb/rules",
            Page::Match => self.contest.scene(&self.stage),
            Page::Practice => self.practice.scene(&self.stage),
        }
    }
}
