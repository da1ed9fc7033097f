//! Kubb's menus: what each row does, and where it leads.

use super::pages::courses::{self, CourseList};
use super::pages::home::{self, HomeRow};
use super::pages::question::{self, Discard, Unfinished};
use super::pages::{ladder, matches, players, rules, setup};
use super::practice::PracticeScreen;
use super::session::MatchSession;
use crate::audio::Sound;
use crate::gfx::{Canvas, Label};
use crate::kubb::club::{Club, Player};
use crate::kubb::feel::Difficulty;
use crate::kubb::ladder::LADDER;
use crate::kubb::practice::Course;
use crate::kubb::weather::{Ground, Wind};
use crate::label;
use crate::math::ZERO;
use crate::ui::effects::Effect;
use crate::ui::widgets::{Answer, Confirm, ListEvent, NameEntry, NameEvent, Page, cycle};
use crate::ui::{Controls, Shared};
use crate::views::lawn::Stage;

/// Which menu is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MenuId {
    Home,
    Setup,
    Ladder,
    Courses(CourseList),
    Players,
    Name { is_taken: bool },
    Matches,
    Confirm(Discard),
    Rules { from_match: bool },
}

/// Where the menus lead.
pub enum MenuExit {
    Title,
    /// To a match that has just been started, or else resumed.
    OpenMatch {
        is_new: bool,
    },
    /// To the match as it was left for the rules.
    BackToMatch,
    Practice,
}

/// What the menus act on.
pub struct MenuContext<'a> {
    pub club: &'a mut Club,
    pub session: &'a mut MatchSession,
    pub practice: &'a mut PracticeScreen,
    pub stage: &'a mut Stage,
}

impl MenuContext<'_> {
    fn unfinished(&self) -> usize {
        unfinished(self.session, self.practice)
    }

    fn practice_at(&self, place: usize) -> Option<Course> {
        matches::practice_at(&self.session.kept, &self.practice.kept, place).map(|it| it.course)
    }

    /// Goes on with the unfinished game at this place in the list.
    fn resume(&mut self, place: usize, shared: &mut Shared) -> MenuExit {
        if let Some(course) = self.practice_at(place) {
            self.practice.resume(course, self.stage, self.club);
            return MenuExit::Practice;
        }
        self.session.resume(place, &mut shared.random);
        MenuExit::OpenMatch { is_new: false }
    }

    fn challenge(&mut self, rung: u8, shared: &mut Shared) -> MenuExit {
        self.session.challenge(rung, self.club, &mut shared.random);
        MenuExit::OpenMatch { is_new: true }
    }

    fn practise(&mut self, course: Course, shared: &mut Shared) -> MenuExit {
        self.practice.start_or_resume(course, self.stage, self.club, shared);
        MenuExit::Practice
    }
}

/// How many games Continue offers.
pub fn unfinished(session: &MatchSession, practice: &PracticeScreen) -> usize {
    session.kept.matches().len() + practice.kept.bookmarks().len()
}

/// The menu that is showing, and its cursor.
pub struct Menus {
    showing: MenuId,
    page: Page,
    /// The home menu's selected row. An index would drift as Continue comes and goes.
    home_row: HomeRow,
    name: NameEntry,
    confirm: Confirm,
    /// The seat that was last filled on the setup page, and how many frames ago.
    seated: (usize, i32),
}

impl Menus {
    pub const fn new() -> Self {
        Self {
            showing: MenuId::Home,
            page: Page::new(),
            home_row: HomeRow::Continue,
            name: NameEntry::new(),
            confirm: Confirm::new(),
            seated: (0, setup::STAMPED),
        }
    }

    /// Opens the home menu at a row, or at its first if that row is absent.
    pub fn open_home(&mut self, row: HomeRow, context: &MenuContext) {
        self.home_row = row;
        let rows = home::rows(context.unfinished() > 0);
        self.open(MenuId::Home, rows.iter().position(|&it| it == row).unwrap_or(0));
    }

    /// Opens the menu that lists a course, with the cursor on it.
    pub fn open_at_course(&mut self, course: Course, context: &mut MenuContext) {
        match course {
            Course::Lesson if context.club.taught => self.open_home(HomeRow::Play, context),
            Course::Lesson => self.open_home(HomeRow::Lesson, context),
            Course::Open => self.open_courses(CourseList::Drills, 0, context),
            Course::Drill(drill) => self.open_courses(CourseList::Drills, drill + 1, context),
            Course::Trick(trick) => self.open_courses(CourseList::Tricks, trick, context),
        }
    }

    /// Opens the rules, to lead back to the match.
    pub fn open_rules_from_match(&mut self) {
        self.open(MenuId::Rules { from_match: true }, 0);
    }

    /// Opens the page that asks before anything is discarded.
    pub fn ask(&mut self, discard: Discard) {
        self.confirm = Confirm::new();
        self.open(MenuId::Confirm(discard), 0);
    }

    fn open(&mut self, menu: MenuId, row: usize) {
        self.showing = menu;
        self.page.select(row);
        self.page.redraw.request_all();
    }

    /// Also sets out the course in that row, since the page shows its pieces.
    fn open_courses(&mut self, list: CourseList, row: usize, context: &mut MenuContext) {
        let course = list.course(row);
        let weather = (course == Course::Open).then_some((context.club.terms.ground, ZERO));
        context.practice.practice.start(course.exercise(), weather);
        self.open(MenuId::Courses(list), row);
    }

    /// Plays one frame.
    #[inline(never)]
    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        context: &mut MenuContext,
    ) -> Option<MenuExit> {
        let rows = match self.showing {
            MenuId::Home => return self.update_home(controls, shared, context),
            MenuId::Confirm(discard) => {
                let answer = self.confirm.update(controls, &mut shared.cues)?;
                return self.act_on(answer, discard, shared, context);
            }
            MenuId::Name { .. } => {
                let event = self.name.update(controls, &mut shared.cues)?;
                self.edit_name(event, shared, context.club);
                return None;
            }
            MenuId::Setup => setup::ROWS,
            MenuId::Ladder => LADDER.len(),
            MenuId::Courses(list) => list.rows(),
            MenuId::Matches => context.unfinished(),
            MenuId::Players => players::rows(context.club),
            MenuId::Rules { .. } => rules::CARDS.len(),
        };
        self.update_list(rows, controls, shared, context)
    }

    #[inline(never)]
    fn update_home(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        context: &mut MenuContext,
    ) -> Option<MenuExit> {
        let rows = home::rows(context.unfinished() > 0);
        let event = self.page.update(rows.len(), controls, &mut shared.cues)?;
        self.home_row = rows[self.page.cursor()];
        let next_rung = home::next_rung(context.club);
        match (event, self.home_row) {
            (ListEvent::Back, _) => return Some(MenuExit::Title),
            (ListEvent::Moved, _) => {}
            (_, HomeRow::Difficulty) => {
                let by = if let ListEvent::Nudged(_, by) = event { by } else { 1 };
                context.club.difficulty = cycle(&Difficulty::ALL, context.club.difficulty, by);
            }
            (ListEvent::Chosen(_), HomeRow::Continue) if context.unfinished() == 1 => {
                return Some(context.resume(0, shared));
            }
            (_, HomeRow::Continue) => {
                let first_practice = context.session.kept.matches().len();
                let latest = if context.practice.kept.is_latest { first_practice } else { 0 };
                self.open(MenuId::Matches, latest);
            }
            (ListEvent::Nudged(_, by), HomeRow::Play | HomeRow::Ladder) => {
                let next = i32::from(context.club.challenger) + by;
                context.club.challenger = next.rem_euclid(context.club.players.len() as i32) as u8;
            }
            (ListEvent::Nudged(..), _) => {}
            (_, HomeRow::Play | HomeRow::Match | HomeRow::Ladder)
                if !context.session.kept.has_room() =>
            {
                self.open(MenuId::Matches, 0);
            }
            (_, HomeRow::Play) => return Some(context.challenge(next_rung, shared)),
            (_, HomeRow::Match) => self.open(MenuId::Setup, 0),
            (_, HomeRow::Ladder) => self.open(MenuId::Ladder, next_rung.into()),
            (_, HomeRow::Lesson) => return Some(context.practise(Course::Lesson, shared)),
            (_, HomeRow::Drills) => self.open_courses(CourseList::Drills, 0, context),
            (_, HomeRow::Tricks) => self.open_courses(CourseList::Tricks, 0, context),
            (_, HomeRow::Players) => self.open(MenuId::Players, 0),
            (_, HomeRow::Rules) => self.open(MenuId::Rules { from_match: false }, 0),
        }
        None
    }

    /// Plays a frame of a list that the home menu leads to.
    #[inline(never)]
    fn update_list(
        &mut self,
        rows: usize,
        controls: &Controls,
        shared: &mut Shared,
        context: &mut MenuContext,
    ) -> Option<MenuExit> {
        let before = self.page.cursor();
        self.seated.1 = setup::STAMPED.min(self.seated.1 + 1);
        let event = self.page.update(rows, controls, &mut shared.cues)?;
        let along = |by: i32| (before as i32 + by).rem_euclid(rows as i32) as usize;
        let club = &mut *context.club;
        match (self.showing, event) {
            (MenuId::Matches, ListEvent::Chosen(place)) => {
                return Some(context.resume(place, shared));
            }
            (MenuId::Matches, ListEvent::Nudged(place, -1)) => self.ask(Discard::Game(place)),
            (MenuId::Rules { from_match: true }, ListEvent::Back) => {
                return Some(MenuExit::BackToMatch);
            }
            (_, ListEvent::Back) => self.open_home(self.home_row, context),

            (MenuId::Setup, ListEvent::Nudged(row, by)) => {
                setup::change(club, row, by);
                if row < club.seats.len() {
                    self.seated = (row, 0);
                    shared.fire(Effect::InService);
                }
            }
            (MenuId::Setup, ListEvent::Chosen(_)) => {
                context.session.start(club.seats, club.terms, false, &mut shared.random);
                return Some(MenuExit::OpenMatch { is_new: true });
            }

            (MenuId::Ladder, ListEvent::Moved) if controls.step().y != 0 => {
                self.page.select(along(ladder::COLUMNS as i32));
            }
            (MenuId::Ladder, ListEvent::Chosen(rung)) if rung > usize::from(club.rungs_won) => {
                refuse(shared)
            }
            (MenuId::Ladder, ListEvent::Chosen(rung)) => {
                return Some(context.challenge(rung as u8, shared));
            }
            (MenuId::Ladder | MenuId::Rules { .. }, ListEvent::Nudged(_, by)) => {
                self.page.select(along(by))
            }
            (MenuId::Rules { .. }, ListEvent::Chosen(_)) => self.page.select(along(1)),

            (MenuId::Courses(list), ListEvent::Chosen(row)) => {
                return Some(context.practise(list.course(row), shared));
            }
            (MenuId::Courses(CourseList::Tricks), ListEvent::Nudged(trick, 1)) => {
                context.practice.demonstrate(trick, context.stage, club);
                return Some(MenuExit::Practice);
            }
            (MenuId::Courses(CourseList::Drills), ListEvent::Nudged(0, by)) => {
                // Left and right go through every pairing of a ground and a wind.
                let terms = &mut club.terms;
                let next =
                    (terms.wind as i32 * 3 + terms.ground as i32 + by).rem_euclid(9) as usize;
                terms.ground = Ground::ALL[next % 3];
                terms.wind = Wind::ALL[next / 3];
                self.open_courses(CourseList::Drills, 0, context);
            }
            (MenuId::Courses(list), ListEvent::Nudged(row, 1))
                if context.practice.kept.is_under_way(list.course(row)) =>
            {
                self.ask(Discard::Progress(list.course(row), Some((list, row))));
            }
            (MenuId::Courses(list), ListEvent::Moved) => {
                self.open_courses(list, self.page.cursor(), context)
            }

            (MenuId::Players, ListEvent::Chosen(player)) => {
                let name = club.players.get(player).map_or("", |player| &player.name);
                // A default name, such as "Player 2", starts blank.
                self.name =
                    NameEntry::for_name(if name.starts_with("Player ") { "" } else { name });
                self.open(MenuId::Name { is_taken: false }, player);
            }
            (MenuId::Players, ListEvent::Nudged(player, -1)) if club.can_remove(player) => {
                self.ask(Discard::Player(player));
            }
            _ => {}
        }
        None
    }

    #[inline(never)]
    fn act_on(
        &mut self,
        answer: Answer,
        discard: Discard,
        shared: &mut Shared,
        context: &mut MenuContext,
    ) -> Option<MenuExit> {
        match (answer, discard) {
            (Answer::Keep, Discard::Player(player)) => self.open(MenuId::Players, player),
            (Answer::Keep, Discard::Game(place)) => self.open(MenuId::Matches, place),
            (Answer::Keep, Discard::Progress(_, None)) => return Some(MenuExit::Practice),
            (Answer::Keep, Discard::Progress(_, Some((list, row)))) => {
                self.open_courses(list, row, context)
            }
            (Answer::Discard, Discard::Player(player)) => {
                if context.club.remove(player) {
                    context.session.remove_player(player as u8);
                }
                self.open(MenuId::Players, 0);
            }
            (Answer::Discard, Discard::Game(place)) => {
                match context.practice_at(place) {
                    Some(course) => context.practice.kept.remove(course),
                    None => context.session.discard(place),
                }
                self.open_home(HomeRow::Continue, context);
                if context.unfinished() > 0 {
                    self.open(MenuId::Matches, 0);
                }
            }
            (Answer::Discard, Discard::Progress(course, _)) => {
                context.practice.start(course, context.stage, context.club, shared);
                return Some(MenuExit::Practice);
            }
        }
        None
    }

    /// The cursor stays on the player's row while their name is edited.
    #[inline(never)]
    fn edit_name(&mut self, event: NameEvent, shared: &mut Shared, club: &mut Club) {
        let player = self.page.cursor();
        let name = self.name.name();
        let is_taken = event == NameEvent::Done
            && club.player_named(&name).is_some_and(|owner| owner != player);
        self.showing = MenuId::Name { is_taken };
        self.page.redraw.request();
        match event {
            NameEvent::Changed => {}
            NameEvent::Done if is_taken => refuse(shared),
            NameEvent::Done => {
                match club.players.get_mut(player) {
                    Some(player) => player.name = name,
                    None => _ = club.players.push(Player::new(name)),
                }
                self.open(MenuId::Players, player);
            }
            NameEvent::Back => self.open(MenuId::Players, player),
        }
    }

    /// Draws what changed, or everything if `whole`.
    #[inline(never)]
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        club: &Club,
        session: &MatchSession,
        practice: &PracticeScreen,
        whole: bool,
    ) {
        let redraw = self.page.redraw.take(whole);
        let page = &self.page;
        match self.showing {
            MenuId::Confirm(discard) => {
                let games = Unfinished { club, matches: &session.kept, practices: &practice.kept };
                question::draw(canvas, &mut self.confirm, discard, &games, redraw.is_all());
            }
            MenuId::Setup => {
                if redraw.is_due() {
                    setup::draw(canvas, club, page);
                }
                setup::draw_seats(canvas, club, self.seated, redraw.is_due());
            }
            _ if !redraw.is_due() => {}
            MenuId::Home => {
                let rows = home::rows(unfinished(session, practice) > 0);
                home::draw(canvas, club, rows, page, redraw.is_all());
            }
            MenuId::Ladder => ladder::draw(canvas, club, page.cursor()),
            MenuId::Courses(list) => courses::draw(canvas, club, list, page, practice),
            MenuId::Players => players::draw(canvas, club, page),
            MenuId::Matches => matches::draw(canvas, club, &session.kept, &practice.kept, page),
            MenuId::Name { is_taken } => {
                players::draw_name(canvas, club, page.cursor(), &self.name, is_taken)
            }
            MenuId::Rules { .. } => rules::draw(canvas, page.cursor()),
        }
    }

    /// The label of the row under the cursor. The letter drums have no rows.
    pub fn selected(
        &self,
        club: &Club,
        session: &MatchSession,
        practice: &PracticeScreen,
    ) -> Option<Label> {
        let row = self.page.cursor();
        Some(match self.showing {
            MenuId::Home => {
                home::item(club, *home::rows(unfinished(session, practice) > 0).get(row)?).label
            }
            MenuId::Setup => setup::item(club, row).label,
            MenuId::Ladder => label!(LADDER[row].name),
            MenuId::Courses(list) => list.item(row).label,
            MenuId::Players => players::item(club, row).label,
            MenuId::Matches => matches::item(club, &session.kept, &practice.kept, row).label,
            MenuId::Confirm(discard) => label!(discard.label(self.confirm.answer())),
            MenuId::Rules { .. } => label!(rules::CARDS[row].title),
            MenuId::Name { .. } => return None,
        })
    }

    /// A short name for what is showing.
    pub fn scene(&self) -> &'static str {
        match self.showing {
            MenuId::Home => "kubb/menu",
            MenuId::Setup => "kubb/setup",
            MenuId::Ladder => "kubb/ladder",
            MenuId::Courses(CourseList::Drills) => "kubb/drills",
            MenuId::Courses(CourseList::Tricks) => "kubb/tricks",
            MenuId::Players => "kubb/players",
            MenuId::Name { .. } => "kubb/name",
            MenuId::Matches => "kubb/matches",
            MenuId::Confirm(_) => "kubb/confirm",
            MenuId::Rules { .. } => "kubb/rules",
        }
    }
}

/// Replaces the list's sound of agreement with a refusal.
fn refuse(shared: &mut Shared) {
    shared.cues.clear();
    shared.cues.play(Sound::Refuse);
}
