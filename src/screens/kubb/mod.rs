//! The screens of Kubb: its menus, a match and a practice.

pub mod badge;
mod kept_matches;
mod kept_practices;
mod match_screen;
mod medal;
mod menus;
mod pages;
mod practice;
mod session;
mod statistics;

pub use kept_matches::{KeptMatch, MAX_KEPT};
pub use kept_practices::KeptPractices;

use super::screen::{Place, Screen};
use crate::gfx::{Canvas, Label};
use crate::kubb::club::Club;
use crate::physics::Work;
use crate::ui::{Controls, Redraw, Shared};
use crate::views::lawn::Stage;
use crate::{Menu, MenuItem};
use match_screen::{MatchContext, MatchScreen};
use menus::{MenuContext, MenuExit, Menus};
use pages::home::HomeRow;
use pages::question::Discard;
use practice::PracticeScreen;
use session::MatchSession;

/// Which of Kubb's screens is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Active {
    Menus,
    Match,
    Practice,
}

/// The screens of Kubb, and which one is showing.
pub struct Kubb {
    /// The players and their records.
    pub club: Club,
    /// The current match and the unfinished ones.
    pub contest: MatchSession,
    /// The practice.
    pub practice: PracticeScreen,
    /// What a match and a practice are both shown on.
    pub stage: Stage,
    match_screen: MatchScreen,
    menus: Menus,
    active: Active,
    redraw: Redraw,
}

impl Kubb {
    pub(super) const fn new() -> Self {
        Self {
            club: Club::new(),
            contest: MatchSession::new(),
            practice: PracticeScreen::new(),
            stage: Stage::new(),
            match_screen: MatchScreen::new(),
            menus: Menus::new(),
            active: Active::Menus,
            redraw: Redraw::All,
        }
    }

    /// Whether a practice has the screen.
    pub(super) fn is_practising(&self) -> bool {
        self.active == Active::Practice
    }

    /// How many games Continue offers.
    pub(super) fn unfinished(&self) -> usize {
        menus::unfinished(&self.contest, &self.practice)
    }

    fn show(&mut self, active: Active) {
        self.active = active;
        self.redraw.request_all();
        // The test avoids a mutable borrow, which would mark the practices as needing a save.
        if active == Active::Match && self.practice.kept.is_latest {
            self.practice.kept.is_latest = false;
        }
    }

    fn menus(&mut self) -> (&mut Menus, MenuContext<'_>) {
        let Self { menus, club, contest, practice, stage, .. } = self;
        (menus, MenuContext { club, session: contest, practice, stage })
    }

    fn open_home(&mut self) {
        let (menus, context) = self.menus();
        menus.open_home(HomeRow::Continue, &context);
        self.show(Active::Menus);
    }

    #[inline(never)]
    fn update_menus(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        let (menus, mut context) = self.menus();
        match menus.update(controls, shared, &mut context)? {
            MenuExit::Title => return Some(Place::Title),
            MenuExit::OpenMatch { is_new } => {
                self.match_screen.open(is_new, &self.contest);
                self.show(Active::Match);
            }
            MenuExit::BackToMatch => self.show(Active::Match),
            MenuExit::Practice => self.show(Active::Practice),
        }
        None
    }

    #[inline(never)]
    fn update_match(&mut self, controls: &Controls, shared: &mut Shared) {
        let Self { contest, stage, club, .. } = self;
        let mut context = MatchContext { session: contest, stage, club, shared };
        if self.match_screen.update(controls, &mut context) {
            self.open_home();
        }
    }

    #[inline(never)]
    fn update_practice(&mut self, controls: &Controls, shared: &mut Shared) {
        if self.practice.update(controls, shared, &mut self.stage, &mut self.club) {
            let (menus, mut context) = self.menus();
            menus.open_at_course(context.practice.course, &mut context);
            self.show(Active::Menus);
        }
    }
}

impl Screen for Kubb {
    fn enter(&mut self, _shared: &mut Shared) {
        self.club.open();
        self.open_home();
    }

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        match self.active {
            Active::Menus => return self.update_menus(controls, shared),
            Active::Match => {
                self.update_match(controls, shared);
                self.match_screen.do_chores(&mut self.contest);
            }
            Active::Practice => self.update_practice(controls, shared),
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        let whole = self.redraw.take(whole).is_all();
        let Self { club, contest, practice, stage, .. } = self;
        match self.active {
            Active::Menus => self.menus.draw(canvas, club, contest, practice, whole),
            Active::Match => self.match_screen.draw(canvas, shared, (contest, club), stage, whole),
            Active::Practice => practice.draw(canvas, shared, stage, whole),
        }
    }

    fn work(&mut self, picture: Work) {
        match self.active {
            Active::Match => self.match_screen.work(&mut self.contest, &mut self.stage, picture),
            Active::Practice => self.practice.work(&mut self.stage, picture),
            Active::Menus => {}
        }
    }

    fn menu(&self) -> Menu {
        match self.active {
            Active::Match => {
                Menu::from_array([MenuItem::Rules, MenuItem::Options, MenuItem::Title])
            }
            Active::Practice => {
                Menu::from_array([MenuItem::Restart, MenuItem::Options, MenuItem::Title])
            }
            Active::Menus => Menu::from_array([MenuItem::Options, MenuItem::Title]),
        }
    }

    fn choose(&mut self, item: MenuItem, shared: &mut Shared) {
        let course = self.practice.course;
        match item {
            MenuItem::Rules => {
                self.menus.open_rules_from_match();
                self.show(Active::Menus);
            }
            MenuItem::Restart if self.practice.kept.is_under_way(course) => {
                self.menus.ask(Discard::Progress(course, None));
                self.show(Active::Menus);
            }
            MenuItem::Restart => {
                self.practice.start(course, &mut self.stage, &self.club, shared);
                self.show(Active::Practice);
            }
            _ => {}
        }
    }

    fn resume(&mut self) {
        self.stage.throwing.aiming.relax();
    }

    fn is_still(&self) -> bool {
        match self.active {
            Active::Match => self.match_screen.is_still(&self.stage),
            Active::Practice => self.stage.throwing.is_still(),
            Active::Menus => true,
        }
    }

    fn can_hold_picture(&self) -> bool {
        match self.active {
            Active::Match => self.match_screen.can_hold_picture(&self.stage),
            Active::Practice => self.stage.throwing.can_hold_picture(),
            Active::Menus => true,
        }
    }

    fn is_at_rest(&self) -> bool {
        match self.active {
            Active::Match => self.match_screen.is_at_rest(&self.contest, &self.stage),
            Active::Practice => self.stage.throwing.is_at_rest(),
            Active::Menus => true,
        }
    }

    fn selected(&self) -> Option<Label> {
        match self.active {
            Active::Menus => self.menus.selected(&self.club, &self.contest, &self.practice),
            Active::Match => self.match_screen.selected(&self.contest, &self.club),
            Active::Practice => None,
        }
    }

    fn scene(&self) -> &'static str {
        match self.active {
            Active::Menus => self.menus.scene(),
            Active::Match => self.match_screen.scene(&self.stage),
            Active::Practice => self.practice.scene(&self.stage),
        }
    }
}
