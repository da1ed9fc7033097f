//! The screens of Siege: those of Clockwork Waves, the lawn, and the campaign's pages.

mod board;
mod lawn;
mod menu;
mod music;
mod pages;
mod phase;
mod picture;
mod rerun;
mod stakes;
mod swoop;

pub use lawn::Lawn;
pub use phase::LawnPhase;
pub(crate) use rerun::ThrowRerun;

use super::chess::{Job, Return, Route, Waves};
use crate::audio::Music;
use crate::chess::{Mode, Phase, RunCode, Variant};
use crate::gfx::{Canvas, Label};
use crate::math::Random;
use crate::physics::Work;
use crate::replay::{Decision, Kept};
use crate::screens::screen::{Place, Screen};
use crate::siege::{Campaign, Handicap, LESSON, Lesson, PRACTICE, SiegeRecords, Step, Visit};
use crate::ui::{Controls, Redraw, Shared};
use crate::{Menu, MenuItem};
use pages::{CampaignPage, Choice};

/// Which of Siege's screens is showing.
enum Showing {
    /// The menu, the board or the records.
    Waves,
    Lawn,
    Page(CampaignPage),
}

/// The screens of Siege, and which one is showing.
pub struct Siege {
    /// The menu, the board and the records.
    pub waves: Waves,
    /// The feats, the campaign, and where each run stands on the lawn.
    pub records: SiegeRecords,
    /// The lawn.
    pub lawn: Lawn,
    showing: Showing,
    redraw: Redraw,
    /// Whether the lesson was left at its second step.
    pub half_taught: bool,
    /// Whether the campaign that ended last unlocked a handicap.
    has_unlocked: bool,
}

impl Siege {
    pub(super) const fn new() -> Self {
        Self {
            waves: Waves::new(Variant::Siege),
            records: SiegeRecords::NONE,
            lawn: Lawn::new(),
            showing: Showing::Waves,
            redraw: Redraw::All,
            half_taught: false,
            has_unlocked: false,
        }
    }

    /// Takes a player who has never been here straight to a campaign's first throw.
    #[inline(never)]
    pub(super) fn welcome(&mut self, shared: &mut Shared) {
        let SiegeRecords { feats, collection, .. } = &self.records;
        let career = &self.waves.career;
        if collection.runs > 0 || feats.schooled || self.half_taught || career.furthest_wave() > 0 {
            return;
        }
        let code = RunCode::new(Random::new(!shared.system.seconds).bits(), 0);
        self.waves.request(Route::Campaign(code, Some(Handicap::None)), shared);
        self.do_job(shared);
        self.decide(Choice::Wave(0), shared);
        self.visit_lawn(shared);
        self.lawn.take_aim(true, self.waves.mode());
    }

    /// Leaves the lawn or a page, as when a save has replaced the runs.
    pub(crate) fn return_to_the_board(&mut self) {
        self.show(Showing::Waves);
    }

    fn show(&mut self, showing: Showing) {
        self.showing = showing;
        self.redraw.request_all();
    }

    fn is_on_lawn(&self) -> bool {
        matches!(self.showing, Showing::Lawn)
    }

    fn visit_lawn(&mut self, shared: &Shared) {
        self.records.visit_mut(self.waves.mode()).on_lawn = true;
        self.lawn.open(&self.waves, &self.records, shared);
        self.show(Showing::Lawn);
    }

    /// Does what the chess screens have asked.
    #[inline(never)]
    fn do_job(&mut self, shared: &mut Shared) {
        let Some(job) = self.waves.take_job() else { return };
        let page = match job {
            Job::StartRun => return *self.records.visit_mut(self.waves.mode()) = Visit::NONE,
            Job::ResumeRun => return self.show_prize(),
            Job::Throw => return self.visit_lawn(shared),
            Job::Lesson | Job::Practice => {
                let step = LESSON.next.filter(|_| self.half_taught).unwrap_or(&LESSON);
                self.lawn.teach(if job == Job::Lesson { step } else { &PRACTICE }, true);
                return self.show(Showing::Lawn);
            }
            Job::StartCampaign(code, handicap) => {
                let SiegeRecords { campaign, collection, .. } = &mut self.records;
                let run = self.waves.career.begin_campaign(code);
                *campaign = Campaign::start(run, code, handicap.unwrap_or(campaign.handicap));
                collection.begin(run);
                self.waves.recordings.start(&self.waves.career, Some(campaign.handicap));
                *self.records.visit_mut(Mode::Campaign) = Visit::NONE;
                self.waves.reopen_table();
                return self.go_between_waves(shared);
            }
            Job::Between => return self.go_between_waves(shared),
            Job::Ended => CampaignPage::ending(self.has_unlocked),
            Job::Muster => CampaignPage::muster(&self.records, self.waves.career.furthest_wave()),
            Job::Relics => {
                CampaignPage::collection(self.waves.recordings.campaign.kept().is_some())
            }
        };
        self.show(Showing::Page(page));
    }

    fn show_prize(&mut self) {
        let is_campaign = self.waves.mode() == Mode::Campaign;
        self.waves.table.show_prize(self.records.campaign.prize().filter(|_| is_campaign));
    }

    /// Shows whatever the campaign is waiting for.
    fn go_between_waves(&mut self, shared: &mut Shared) {
        let SiegeRecords { campaign, collection, .. } = &mut self.records;
        collection.follow(self.waves.run());
        match campaign.step() {
            Step::Lob(_) => self.visit_lawn(shared),
            Step::Relic => {
                let offers = campaign.relic_offers(self.waves.run());
                collection.found = collection.found.union(offers.into_iter().collect());
                self.show(Showing::Page(CampaignPage::relic(offers)));
            }
            Step::Choose => self.show(Showing::Page(CampaignPage::waves())),
            Step::Wave => {
                self.show_prize();
                self.waves.come_back(Return::Camp, shared);
                self.show(Showing::Waves);
            }
        }
    }

    /// Acts on what the player has chosen on a page.
    #[inline(never)]
    fn decide(&mut self, choice: Choice, shared: &mut Shared) {
        let campaign = &mut self.records.campaign;
        let (decision, is_done) = match choice {
            Choice::Wave(nth) => (
                Decision::ChooseWave(nth as u8),
                self.waves.act(|run, _| campaign.choose_wave(run, nth)),
            ),
            Choice::Relic(new, old) => (
                Decision::TakeRelic(new, old),
                self.waves.act(|run, _| campaign.take_relic(run, new, old)),
            ),
            Choice::NoRelic => (Decision::Decline, campaign.decline()),
            Choice::Go(route) => {
                self.waves.request(route, shared);
                self.show(Showing::Waves);
                return self.do_job(shared);
            }
        };
        if is_done.is_ok() {
            shared.has_committed = true;
            self.waves.record(decision);
        }
        self.go_between_waves(shared);
    }

    /// Pays for a wave that has been cleared, and records a campaign that has ended, before either is shown.
    #[inline(never)]
    fn follow_campaign(&mut self) {
        let SiegeRecords { campaign, collection, .. } = &mut self.records;
        if self.waves.act(|run, events| campaign.pay(run, events)).is_some() {
            self.waves.record_decided();
        }
        if campaign.has_just_ended(self.waves.run()) {
            self.has_unlocked = collection.finish(self.waves.run(), campaign.handicap);
        }
    }

    #[inline(never)]
    fn update_lawn(&mut self, controls: &Controls, shared: &mut Shared) {
        let leave = self.lawn.update(controls, shared, &mut self.waves, &mut self.records);
        match self.lawn.lesson {
            None => self.records.visit_mut(self.waves.mode()).on_lawn &= leave.is_none(),
            Some(Lesson { quarry: None, .. }) => {}
            Some(step) => {
                self.half_taught = step.next.is_none() && self.lawn.phase() == LawnPhase::Throw
            }
        }
        let Some(to) = leave else { return };
        self.show(Showing::Waves);
        if self.lawn.is_lob() && to != Return::Menu {
            self.go_between_waves(shared);
        } else {
            self.waves.come_back(to, shared);
            self.do_job(shared);
        }
    }

    /// Goes back to the lawn if the run was left there. A run from a save must first list its moves.
    fn resume_visit(&mut self, shared: &Shared) {
        let (run, mode) = (self.waves.run(), self.waves.mode());
        if !self.records.visit(mode).on_lawn || run.phase() == Phase::Thinking {
            return;
        }
        if run.can_throw() || mode == Mode::Campaign && self.records.campaign.can_throw(run) {
            self.visit_lawn(shared);
        } else {
            *self.records.visit_mut(mode) = Visit::NONE;
        }
    }

    /// The replay that the page on show leads to, if there is one.
    pub(super) fn chosen_replay(&self) -> Option<Kept<'_>> {
        match &self.showing {
            Showing::Page(page) if page.is_collection() => self.waves.recordings.campaign.kept(),
            _ => self.waves.chosen_replay(),
        }
    }

    /// The code of the run on the screen. The lesson, the practice and the pages have none.
    pub(super) fn run_code(&self) -> Option<RunCode> {
        self.waves.run_code().filter(|_| match self.showing {
            Showing::Waves => true,
            Showing::Lawn => self.lawn.lesson.is_none(),
            Showing::Page(_) => false,
        })
    }
}

impl Screen for Siege {
    fn enter(&mut self, shared: &mut Shared) {
        if self.is_on_lawn() && self.lawn.lesson.is_none() && self.waves.run().is_live() {
            self.waves.come_back(Return::Camp, shared);
        }
        self.show(Showing::Waves);
        self.waves.enter(shared);
    }

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        let mut place = None;
        match &mut self.showing {
            Showing::Lawn => self.update_lawn(controls, shared),
            Showing::Page(page) => {
                match page.update(controls, shared, &self.records, self.waves.run())? {
                    Choice::Go(Route::Replay) => return Some(Place::Replay),
                    choice => self.decide(choice, shared),
                }
            }
            Showing::Waves => {
                place = self.waves.update(controls, shared);
                self.do_job(shared);
                if matches!(self.showing, Showing::Waves) && self.waves.is_at_table() {
                    self.resume_visit(shared);
                }
            }
        }
        let run = self.waves.run();
        if run.course().is_campaign() && (run.awaits_wave() || !run.is_live()) {
            self.follow_campaign();
        }
        place
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        if whole {
            self.redraw.request_all();
        }
        if self.is_on_lawn() && self.lawn.has_just_changed() {
            return;
        }
        let whole = self.redraw.take(false).is_all();
        let (records, run) = (&self.records, self.waves.run());
        match &mut self.showing {
            Showing::Lawn => self.lawn.draw(canvas, shared, whole, run, records),
            Showing::Page(page) => page.draw(canvas, whole, records, run),
            Showing::Waves => {
                self.waves.draw_with(canvas, shared, whole, &|canvas, entry, best| {
                    menu::draw_picture(canvas, entry, best, records)
                })
            }
        }
    }

    fn work(&mut self, picture: Work) {
        if self.is_on_lawn() {
            self.lawn.simulate(picture);
        }
    }

    fn menu(&self) -> Menu {
        match self.showing {
            Showing::Waves => self.waves.menu(),
            _ => Menu::from_array([MenuItem::Options, MenuItem::Title]),
        }
    }

    fn choose(&mut self, item: MenuItem, shared: &mut Shared) {
        self.waves.choose(item, shared);
        self.do_job(shared);
    }

    fn resume(&mut self) {
        self.lawn.relax();
    }

    fn is_still(&self) -> bool {
        match &self.showing {
            Showing::Waves => self.waves.is_still(),
            Showing::Lawn => self.lawn.is_still(),
            Showing::Page(page) => page.is_drawn(),
        }
    }

    fn can_hold_picture(&self) -> bool {
        match &self.showing {
            Showing::Waves => self.waves.can_hold_picture(),
            Showing::Lawn => self.lawn.can_hold_picture(),
            Showing::Page(page) => page.is_drawn(),
        }
    }

    fn has_time_to_save(&self) -> bool {
        self.scene() == "siege/flight" && self.lawn.stage.throwing.is_about_to_cut()
    }

    fn is_at_rest(&self) -> bool {
        match &self.showing {
            Showing::Waves => self.waves.is_at_rest(),
            Showing::Lawn => self.lawn.is_at_rest(),
            Showing::Page(_) => false,
        }
    }

    fn has_side_panels(&self) -> bool {
        matches!(self.showing, Showing::Waves) && self.waves.has_side_panels()
    }

    fn has_idle_motion(&self) -> bool {
        !matches!(self.showing, Showing::Waves) || self.waves.has_idle_motion()
    }

    fn selected(&self) -> Option<Label> {
        match &self.showing {
            Showing::Waves => self.waves.selected(),
            Showing::Lawn => self.lawn.selected(),
            Showing::Page(page) => Some(page.selected(self.waves.run())),
        }
    }

    fn describe(&self, in_full: bool, speech: &mut crate::ui::Speech) -> bool {
        matches!(self.showing, Showing::Waves) && self.waves.describe(in_full, speech)
    }

    fn music(&self, last: Music) -> Music {
        match &self.showing {
            Showing::Waves => self.waves.music(last),
            Showing::Lawn => music::choose(&self.lawn, last),
            Showing::Page(page) => page.music(self.waves.run()),
        }
    }

    fn scene(&self) -> &'static str {
        match &self.showing {
            Showing::Waves => self.waves.scene(),
            Showing::Lawn => self.lawn.scene(),
            Showing::Page(page) => page.scene(),
        }
    }
}
