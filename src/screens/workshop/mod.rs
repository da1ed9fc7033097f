//! The workshop's screens, and the way from one to another.

mod code_entry;
mod code_page;
mod creation_page;
mod editor;
mod letters;
mod plan;
mod preview;
mod question;
mod shelf_page;
mod stale;
mod throwing;

use super::chess::SingleWave;
use super::screen::{Place, Screen};
use crate::audio::{MENU_MUSIC, Music, Sound};
use crate::chess::{Ending, Phase};
use crate::gfx::{Canvas, HAS_POINTER, Label};
use crate::kubb::lawn::Lawn;
use crate::physics::Work;
use crate::share::Code;
use crate::tracked::Tracked;
use crate::ui::widgets::{Answer, Confirm, ListEvent, Page, QrPage};
use crate::ui::{Controls, Shared, Speech};
use crate::views::lawn::Stage;
use crate::workshop::{Attempt, Creation, Design, KIND, Packed, Shelf, Terms, Watchdog};
use crate::{Buttons, Menu, MenuItem, label};
use code_entry::{CodeEntry, Entered};
use creation_page::{CreationPage, Row};
use editor::{Edit, Editor};
use question::Loss;
use shelf_page::ShelfPage;
use stale::Stale;
use throwing::{Thrown, TrickThrowing};

/// The page that is showing.
enum Showing {
    Shelf(ShelfPage),
    CodeEntry(CodeEntry),
    Creation(CreationPage),
    Editor(Editor),
    Code,
    QrCode,
    Fight,
    Throwing(TrickThrowing),
}

/// The workshop.
pub struct Workshop {
    showing: Showing,
    /// What is being asked, over that page.
    question: Option<(Loss, Confirm)>,
    /// Whether agreeing would end the fight in progress.
    ends_fight: bool,
    stale: Stale,
    /// The place on the shelf of the creation that the page is about.
    place: usize,
    /// Its design, unpacked.
    design: Design,
    /// A creation that waits for room on the shelf.
    newcomer: Option<Creation>,
    /// Whether the page on show was opened by a link or a file.
    is_linked: bool,
    is_crank_docked: bool,
    qr: QrPage,
    /// The creations.
    pub shelf: Tracked<Shelf>,
    /// The fight in progress.
    pub attempt: Tracked<Attempt>,
    /// The table that it is on.
    pub fight: SingleWave,
}

impl Workshop {
    pub(super) const fn new() -> Self {
        Self {
            showing: Showing::Shelf(ShelfPage { page: Page::new(), is_replacing: false }),
            question: None,
            ends_fight: false,
            stale: Stale::ALL,
            place: 0,
            design: Design::new_wave(),
            newcomer: None,
            is_linked: false,
            is_crank_docked: false,
            qr: QrPage::new(),
            shelf: Tracked::new(Shelf(heapless::Vec::new())),
            attempt: Tracked::new(Attempt::NONE),
            fight: SingleWave::new(),
        }
    }

    /// The design that the page is about.
    pub fn design(&self) -> &Design {
        &self.design
    }

    /// The creation whose page or code is showing.
    pub(super) fn on_show(&self) -> Option<&Creation> {
        let is_shown =
            matches!(self.showing, Showing::Creation(_) | Showing::Code | Showing::QrCode);
        self.shelf.0.get(self.place).filter(|_| is_shown)
    }

    /// Shows a creation from a link or a file.
    pub(super) fn offer(&mut self, creation: Creation) {
        self.receive(creation);
        self.is_linked = true;
    }

    /// Whether the player is still on the page that such a creation opened.
    pub(super) fn is_offering(&self) -> bool {
        self.is_linked
    }

    /// Whether the table has the screen.
    pub(super) fn is_fighting(&self) -> bool {
        matches!(self.showing, Showing::Fight) && self.question.is_none()
    }

    /// Brings the table to where the attempt has got, and says whether play could have led there.
    #[inline(never)]
    pub(crate) fn restore_fight(&mut self) -> bool {
        self.design = self.attempt.design.unpack();
        if self.design.is_trick() || Watchdog::inspect(&self.design).fault.is_some() {
            return false;
        }
        let (run, events) = self.fight.reset();
        Attempt::land(&self.design, run, events);
        self.attempt.replay(run, events)
    }

    /// Puts a creation on the shelf and opens it, or asks which is to give way.
    #[inline(never)]
    fn receive(&mut self, creation: Creation) {
        match self.shelf.add(creation) {
            Ok(place) => self.open_newcomer(place),
            Err(creation) => {
                self.open_shelf(Some(0), true);
                self.newcomer = Some(creation);
            }
        }
    }

    /// A friend's creation opens on its page, and one of the player's own in the editor.
    fn open_newcomer(&mut self, place: usize) {
        self.point_at(place);
        if self.shelf.0[place].makers_score().is_some() {
            self.open_page(Row::Play)
        } else {
            self.open_editor()
        }
    }

    #[inline(never)]
    fn point_at(&mut self, place: usize) {
        self.place = place;
        self.design = self.shelf.0[place].design.unpack();
        self.stale.spend_frame();
    }

    #[inline(never)]
    fn show(&mut self, showing: Showing) {
        (self.showing, self.question, self.is_linked) = (showing, None, false);
        self.stale.mark_all();
    }

    #[inline(never)]
    fn open_shelf(&mut self, place: Option<usize>, is_replacing: bool) {
        let place = place.filter(|&place| place < self.shelf.0.len());
        place.inspect(|&place| self.point_at(place));
        self.newcomer = None;
        self.show(Showing::Shelf(ShelfPage::new(place, is_replacing)));
    }

    #[inline(never)]
    fn open_page(&mut self, row: Row) {
        let (creation, mut page) = (&self.shelf.0[self.place], Page::new());
        page.select(creation_page::rows(creation).iter().position(|&it| it == row).unwrap_or(0));
        let is_playable =
            creation.makers_score().is_some() || Watchdog::inspect(&self.design).fault.is_none();
        let is_under_way = self.attempt.is_at(&creation.design);
        self.stale.spend_frame();
        self.show(Showing::Creation(CreationPage { page, is_playable, is_under_way }));
    }

    #[inline(never)]
    fn open_editor(&mut self) {
        self.stale.spend_frame();
        self.show(Showing::Editor(Editor::open(&self.design, self.is_crank_docked)));
    }

    fn ask(&mut self, loss: Loss) {
        self.question = Some((loss, Confirm::new()));
        self.ends_fight = self.is_fought_only_here();
    }

    /// Does what the player has agreed to.
    #[inline(never)]
    fn accept(&mut self, loss: Loss) {
        match loss {
            Loss::Fight => self.start_fight(),
            Loss::Wins => {
                self.shelf.0[self.place].reopen();
                self.open_editor();
            }
            Loss::Edit => self.open_editor(),
            Loss::Delete => {
                self.end_fight_here();
                self.shelf.0.remove(self.place);
                self.open_shelf(Some(self.place.min(self.shelf.0.len().saturating_sub(1))), false);
            }
            Loss::Replace => {
                self.end_fight_here();
                self.newcomer.take().into_iter().for_each(|new| self.shelf.0[self.place] = new);
                self.open_newcomer(self.place);
            }
        }
    }

    /// Whether the fight in progress is against this creation and no copy of it.
    #[inline(never)]
    fn is_fought_only_here(&self) -> bool {
        let mut fought = self.shelf.0.iter().map(|it| self.attempt.is_at(&it.design)).enumerate();
        fought.all(|(place, is_fought)| is_fought == (place == self.place))
    }

    fn end_fight_here(&mut self) {
        if self.is_fought_only_here() {
            self.attempt.decisions.clear();
        }
    }

    /// Puts the design on the shelf, as it has been edited.
    #[inline(never)]
    fn keep_design(&mut self) {
        self.end_fight_here();
        self.shelf.0[self.place].design = Packed::of(&self.design);
    }

    #[inline(never)]
    fn start_fight(&mut self) {
        self.attempt.design.clone_from(&self.shelf.0[self.place].design);
        self.attempt.decisions.clear();
        let (run, events) = self.fight.reset();
        Attempt::land(&self.design, run, events);
        self.open_fight();
    }

    /// The score to beat is the wave's par.
    fn open_fight(&mut self) {
        self.fight.open(self.shelf.0[self.place].makers_score().map(|score| score.get().into()));
        self.show(Showing::Fight);
    }

    /// Starts a fight, unless that would end one.
    fn request_fight(&mut self) {
        if self.attempt.decisions.is_empty() { self.start_fight() } else { self.ask(Loss::Fight) }
    }

    #[inline(never)]
    fn update_shelf(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        use shelf_page::Row::{EnterCode, Kept, NewTrick, NewWave};
        let Showing::Shelf(shelf) = &mut self.showing else { return None };
        let event = shelf.page.update(shelf.rows(&self.shelf), controls, &mut shared.cues)?;
        match (event, shelf.row()) {
            (ListEvent::Nudged(..), _) => {}
            (ListEvent::Moved, row) => {
                if let Kept(place) = row {
                    self.point_at(place);
                }
                self.stale.mark(shelf_page::LIST_PART);
                self.stale.mark_range(preview::PARTS);
            }
            (ListEvent::Back, _) if shelf.is_replacing => self.open_shelf(None, false),
            (ListEvent::Back, _) => return Some(Place::Title),
            (_, Kept(_)) if shelf.is_replacing => self.ask(Loss::Replace),
            (_, Kept(_)) => self.open_page(Row::Play),
            (_, EnterCode) => self.show(Showing::CodeEntry(CodeEntry::new())),
            (_, NewWave) => self.begin(&const { Design::new_wave() }, shared),
            (_, NewTrick) => self.begin(&const { Design::empty(Some(Terms::FIRST)) }, shared),
        }
        None
    }

    #[inline(never)]
    fn begin(&mut self, design: &Design, shared: &mut Shared) {
        self.receive(Creation::draft(self.shelf.free_name(&mut shared.random), Packed::of(design)));
    }

    #[inline(never)]
    fn update_page(&mut self, controls: &Controls, shared: &mut Shared) -> Option<()> {
        let Showing::Creation(page) = &mut self.showing else { return None };
        let creation = &self.shelf.0[self.place];
        let rows = creation_page::rows(creation).len();
        let event = page.page.update(rows, controls, &mut shared.cues)?;
        self.stale.mark(creation_page::LIST_PART);
        let CreationPage { is_playable, is_under_way, .. } = *page;
        match (event, page.row(creation)) {
            (ListEvent::Moved, _) => {}
            (ListEvent::Back, _) => self.open_shelf(Some(self.place), false),
            (_, row @ (Row::Distance | Row::Ground | Row::Wind | Row::Name)) => {
                self.change(row, if let ListEvent::Nudged(_, by) = event { by } else { 1 });
            }
            (ListEvent::Nudged(..), _) => {}
            (_, Row::Play) if !is_playable => self.open_editor(),
            (_, Row::Play) if is_under_way => self.open_fight(),
            (_, Row::Play) if self.design.is_trick() => {
                self.show(Showing::Throwing(TrickThrowing::new()))
            }
            (_, Row::Play) => self.request_fight(),
            (_, Row::Code) => self.show(Showing::Code),
            (_, Row::QrCode) => {
                self.qr.open();
                self.show(Showing::QrCode);
            }
            (_, Row::Edit) if creation.makers_score().is_some() => self.ask(Loss::Wins),
            (_, Row::Edit) if self.is_fought_only_here() => self.ask(Loss::Edit),
            (_, Row::Edit) => self.open_editor(),
            (_, Row::Copy) => {
                let name = self.shelf.free_name(&mut shared.random);
                self.receive(Creation::draft(name, creation.design.clone()));
            }
            (_, Row::Delete) => self.ask(Loss::Delete),
        }
        None
    }

    /// Steps a setting.
    fn change(&mut self, row: Row, by: i32) {
        if row == Row::Name {
            let name = &mut self.shelf.0[self.place].name;
            *name = name.stepped(by);
            self.stale.mark(creation_page::TITLE_PART);
        } else {
            self.design.terms = self.design.terms.map(|it| creation_page::change(it, row, by));
            self.keep_design();
            self.stale.mark_range(preview::PARTS);
        }
    }

    #[inline(never)]
    fn update_fight(&mut self, controls: &Controls, shared: &mut Shared) {
        let was_live = self.fight.run().is_live();
        let (decided, has_left) = self.fight.update(controls, shared);
        if !decided.is_empty() {
            let _ = self.attempt.decisions.extend_from_slice(decided);
            decided.clear();
            shared.has_committed = true;
        }
        let run = self.fight.run();
        if was_live && !run.is_live() {
            self.attempt.decisions.clear();
            shared.has_committed = true;
            if run.phase() == Phase::Over(Ending::Victory) {
                self.shelf.0[self.place].win(run.turns());
            }
        }
        if has_left {
            self.open_page(Row::Play);
        }
    }

    #[inline(never)]
    fn update_qr_code(&mut self, controls: &Controls, shared: &mut Shared) -> Option<()> {
        let bytes = &self.shelf.0[self.place].code_bytes()?;
        let has_left = self.qr.update(&Code { kind: KIND, bytes }, controls, &mut shared.cues);
        has_left.then(|| self.open_page(Row::QrCode))
    }

    #[inline(never)]
    fn update_code_entry(&mut self, controls: &Controls, shared: &mut Shared) -> Option<()> {
        let Showing::CodeEntry(page) = &mut self.showing else { return None };
        match page.update(controls, &mut shared.cues, &mut self.stale)? {
            Entered::Back => self.open_shelf(None, false),
            Entered::Creation(creation) => self.receive(creation),
        }
        None
    }

    /// Gives `draw` a creation's code, its name and its maker's score.
    #[inline(never)]
    fn draw_code(creation: &Creation, mut draw: impl FnMut(&Code, &str, &str)) {
        let (Some(bytes), Some(score)) = (creation.code_bytes(), creation.makers_score()) else {
            return;
        };
        let score = label!("Won in ", creation_page::score(creation, score));
        draw(&Code { kind: KIND, bytes: &bytes }, &creation.name.text(), &score);
    }

    #[inline(never)]
    fn draw_parts(&mut self, canvas: &mut Canvas) {
        let Self { showing, stale, shelf, design, place, .. } = self;
        let heavy = match showing {
            Showing::Shelf(_) => Some(preview::PARTS.start),
            Showing::Creation(_) | Showing::Code => preview::heavy_part(design),
            _ => None,
        };
        stale.paint(canvas, heavy, &mut |canvas, part| match (&*showing, shelf.0.get(*place)) {
            (Showing::Shelf(page), _) => page.draw(canvas, part, shelf, design),
            (Showing::CodeEntry(page), _) => page.draw(canvas, part),
            (Showing::Creation(page), Some(creation)) => page.draw(canvas, part, creation, design),
            (Showing::Editor(page), Some(creation)) => {
                editor::draw(page, canvas, part, design, &|| creation.name.text());
            }
            (Showing::Code, _) if preview::PARTS.contains(&part) => {
                preview::draw(canvas, design, part)
            }
            (Showing::Code, Some(creation)) => Self::draw_code(creation, |code, name, score| {
                code_page::draw(canvas, part, code, [name, score]);
            }),
            _ => {}
        });
    }

    /// Whether a page that draws itself must start afresh.
    fn take_whole(&mut self) -> bool {
        !core::mem::replace(&mut self.stale, Stale::NONE).is_empty()
    }

    fn throwing(&self) -> Option<&TrickThrowing> {
        if let Showing::Throwing(throwing) = &self.showing { Some(throwing) } else { None }
    }
}

impl Screen for Workshop {
    fn enter(&mut self, _: &mut Shared) {
        let fought = self.shelf.0.iter().position(|it| self.attempt.is_at(&it.design));
        self.open_shelf(fought, false);
    }

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        self.is_crank_docked = controls.docked();
        if let Some((loss, page)) = &mut self.question {
            let (loss, answer) = (*loss, page.update(controls, &mut shared.cues)?);
            self.question = None;
            self.stale.mark_all();
            if answer == Answer::Discard {
                self.accept(loss);
            }
            return None;
        }
        match &mut self.showing {
            Showing::Shelf(_) => return self.update_shelf(controls, shared),
            Showing::CodeEntry(_) => _ = self.update_code_entry(controls, shared),
            Showing::Creation(_) => _ = self.update_page(controls, shared),
            Showing::Editor(page) => {
                let (design, stale) = (&mut self.design, &mut self.stale);
                match editor::update(page, design, controls, &mut shared.cues, stale)? {
                    Edit::Changed => self.keep_design(),
                    Edit::Left => self.open_page(Row::Play),
                }
            }
            Showing::Code if controls.pressed(Buttons::A | Buttons::B) => {
                shared.cues.play(Sound::Back);
                self.open_page(Row::Code);
            }
            Showing::QrCode => _ = self.update_qr_code(controls, shared),
            Showing::Fight => self.update_fight(controls, shared),
            Showing::Code | Showing::Throwing(_) => {}
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        if let Some((loss, page)) = &mut self.question {
            self.stale = Stale::NONE;
            return loss.draw(page, canvas, whole, &self.shelf.0[self.place], self.ends_fight);
        }
        match self.showing {
            Showing::Fight => {
                let whole = self.take_whole() || whole;
                self.fight.draw(canvas, shared, whole);
            }
            Showing::QrCode => {
                let whole = self.take_whole() || whole;
                Self::draw_code(&self.shelf.0[self.place], |code, name, score| {
                    let title = if self.design.is_trick() { "Trick shot" } else { "Wave" };
                    self.qr.draw(canvas, whole, code, title, &label!(name, '\n', score));
                });
            }
            _ if whole || !self.stale.is_empty() => {
                if whole {
                    self.stale.mark_all();
                }
                self.draw_parts(canvas);
            }
            _ => {}
        }
    }

    fn menu(&self) -> Menu {
        if self.is_fighting() {
            Menu::from_array([MenuItem::Restart, MenuItem::Options, MenuItem::Title])
        } else {
            Menu::from_array([MenuItem::Options, MenuItem::Title])
        }
    }

    fn choose(&mut self, item: MenuItem, _: &mut Shared) {
        if item == MenuItem::Restart {
            self.request_fight();
        }
    }

    fn resume(&mut self) {
        if let Showing::Throwing(throwing) = &mut self.showing {
            throwing.must_relax = true;
        }
    }

    fn is_still(&self) -> bool {
        match &self.showing {
            _ if self.question.is_some() => true,
            Showing::Fight => self.fight.is_still(),
            Showing::Throwing(throwing) => throwing.is_still,
            Showing::QrCode => self.qr.is_printed(),
            _ => self.stale.is_empty(),
        }
    }

    fn can_hold_picture(&self) -> bool {
        if self.is_fighting() { self.fight.can_hold_picture() } else { self.is_still() }
    }

    fn is_at_rest(&self) -> bool {
        if self.is_fighting() { self.fight.is_at_rest() } else { self.is_still() }
    }

    fn has_idle_motion(&self) -> bool {
        self.throwing().is_some()
    }

    fn has_side_panels(&self) -> bool {
        self.question.is_none() && matches!(self.showing, Showing::Editor(_) | Showing::Fight)
    }

    fn music(&self, last: Music) -> Music {
        match &self.showing {
            Showing::Fight => self.fight.music(last),
            Showing::Throwing(throwing) => throwing.music,
            _ => MENU_MUSIC,
        }
    }

    fn selected(&self) -> Option<Label> {
        if let Some((loss, page)) = &self.question {
            return Some(page.selected(&loss.question("", false, false)));
        }
        match (&self.showing, self.shelf.0.get(self.place)) {
            (Showing::Shelf(page), _) => Some(ShelfPage::label(page.row(), &self.shelf)),
            (Showing::Creation(page), Some(creation)) => {
                Some(page.item(page.row(creation), creation, &self.design).label)
            }
            (Showing::Editor(page), _) => page.selected(&self.design),
            (Showing::Fight, _) => self.fight.selected(),
            _ => None,
        }
    }

    fn describe(&self, in_full: bool, speech: &mut Speech) -> bool {
        match &self.showing {
            _ if !HAS_POINTER || self.question.is_some() => false,
            Showing::Editor(page) => editor::describe(page, &self.design, in_full, speech),
            Showing::Fight => self.fight.describe(in_full, speech),
            Showing::CodeEntry(page) => {
                speech.add(page.focus());
                true
            }
            _ => false,
        }
    }

    fn scene(&self) -> &'static str {
        match &self.showing {
            _ if self.question.is_some() => "workshop/confirm",
            Showing::Shelf(_) => "workshop/shelf",
            Showing::CodeEntry(_) => "workshop/enter",
            Showing::Creation(_) => "workshop/creation",
            Showing::Editor(page) => page.scene(),
            Showing::Code => "workshop/code",
            Showing::QrCode => "workshop/qr",
            Showing::Fight => self.fight.scene(),
            Showing::Throwing(throwing) => throwing.scene(),
        }
    }
}

/// The workshop with the lawn and the stage that a trick shot needs.
pub(super) struct WithPitch<'a> {
    pub screen: &'a mut Workshop,
    pub lawn: &'a mut Lawn,
    pub stage: &'a mut Stage,
}

impl WithPitch<'_> {
    #[inline(never)]
    pub fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        let screen = &mut *self.screen;
        let Showing::Throwing(throwing) = &mut screen.showing else {
            return screen.update(controls, shared);
        };
        match throwing.update(controls, shared, &screen.design, (self.lawn, self.stage))? {
            Thrown::Made(throws) => {
                screen.shelf.0[screen.place].win(throws);
                shared.has_committed = true;
            }
            Thrown::Left => screen.open_page(Row::Play),
        }
        None
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        match &mut self.screen.showing {
            Showing::Throwing(throwing) => {
                throwing.draw(canvas, shared, (self.lawn, self.stage), whole)
            }
            _ => self.screen.draw(canvas, shared, whole),
        }
    }

    #[inline(never)]
    pub fn work(&mut self, picture: Work) {
        if self.screen.throwing().is_some_and(TrickThrowing::is_in_flight)
            && let Some(budget) = self.stage.throwing.physics_budget(picture)
        {
            self.lawn.advance(budget);
        }
    }
}
