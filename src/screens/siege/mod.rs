//! The screens of Siege: those of Clockwork Waves, with a visit to the lawn before each wave.

mod board;
mod lawn;
mod menu;
mod music;
mod phase;
mod picture;
mod rerun;
mod stakes;
mod swoop;

pub use lawn::Lawn;
pub use phase::LawnPhase;
pub(crate) use rerun::ThrowRerun;

use super::chess::{Job, Return, Waves};
use crate::audio::Music;
use crate::chess::Variant;
use crate::gfx::{Canvas, Label};
use crate::physics::Work;
use crate::screens::screen::{Place, Screen};
use crate::siege::{LESSON, Lesson, PRACTICE, SiegeRecords, Visit};
use crate::ui::{Controls, Redraw, Shared};
use crate::{Menu, MenuItem};

/// The screens of Siege, and whether the board or the lawn is showing.
pub struct Siege {
    /// The menu, the board and the records.
    pub waves: Waves,
    /// The feats, and where each run stands on the lawn.
    pub records: SiegeRecords,
    /// The lawn.
    pub lawn: Lawn,
    pub(crate) on_lawn: bool,
    redraw: Redraw,
    /// Whether the lesson was left at its second step.
    pub half_taught: bool,
}

impl Siege {
    pub(super) const fn new() -> Self {
        Self {
            waves: Waves::new(Variant::Siege),
            records: SiegeRecords::NONE,
            lawn: Lawn::new(),
            on_lawn: false,
            redraw: Redraw::All,
            half_taught: false,
        }
    }

    /// Does what the chess screens have asked, and says whether that leads to the lawn.
    fn do_job(&mut self, shared: &Shared) -> bool {
        let Some(job) = self.waves.take_job() else { return false };
        let visit = self.records.visit_mut(self.waves.setup());
        match job {
            Job::StartRun => {
                *visit = Visit::NONE;
                return false;
            }
            Job::ResumeRun if !visit.on_lawn => return false,
            Job::ResumeRun | Job::Throw => {
                visit.on_lawn = true;
                self.lawn.open(&self.waves, &self.records, shared);
            }
            Job::Lesson => {
                self.lawn.teach(LESSON.next.filter(|_| self.half_taught).unwrap_or(&LESSON), true);
            }
            Job::Practice => self.lawn.teach(&PRACTICE, true),
        }
        true
    }

    /// The code of the run on the screen. The lesson and the practice have none.
    pub(super) fn run_code(&self) -> Option<crate::chess::RunCode> {
        self.waves.run_code().filter(|_| !self.on_lawn || self.lawn.lesson.is_none())
    }
}

impl Screen for Siege {
    fn enter(&mut self, shared: &mut Shared) {
        self.waves.is_taught = self.records.feats.schooled;
        if core::mem::take(&mut self.on_lawn) && self.lawn.lesson.is_none() {
            self.waves.come_back(Return::Camp, shared);
        }
        self.waves.enter(shared);
    }

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        if self.on_lawn {
            let leave = self.lawn.update(controls, shared, &mut self.waves, &mut self.records);
            self.waves.is_taught = self.records.feats.schooled;
            match self.lawn.lesson {
                None => self.records.visit_mut(self.waves.setup()).on_lawn &= leave.is_none(),
                Some(Lesson { quarry: None, .. }) => {}
                Some(step) => {
                    self.half_taught = step.next.is_none() && self.lawn.phase() == LawnPhase::Throw
                }
            }
            self.waves.come_back(leave?, shared);
            self.on_lawn = false;
            self.redraw.request_all();
            return None;
        }
        let place = self.waves.update(controls, shared);
        if !self.do_job(shared) {
            return place;
        }
        self.on_lawn = true;
        self.redraw.request_all();
        None
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        if whole {
            self.redraw.request_all();
        }
        if self.on_lawn && self.lawn.has_just_changed() {
            return;
        }
        let whole = self.redraw.take(false).is_all();
        if self.on_lawn {
            self.lawn.draw(canvas, shared, whole, self.waves.run());
        } else {
            let feats = &self.records.feats;
            self.waves.draw_with(canvas, shared, whole, &|canvas, entry, records| {
                menu::draw_picture(canvas, entry, records, feats)
            });
        }
    }

    fn work(&mut self, picture: Work) {
        if self.on_lawn {
            self.lawn.simulate(picture);
        }
    }

    fn menu(&self) -> Menu {
        if self.on_lawn {
            Menu::from_array([MenuItem::Options, MenuItem::Title])
        } else {
            self.waves.menu()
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
        if self.on_lawn { self.lawn.is_still() } else { self.waves.is_still() }
    }

    fn can_hold_picture(&self) -> bool {
        if self.on_lawn { self.lawn.can_hold_picture() } else { self.waves.can_hold_picture() }
    }

    fn has_time_to_save(&self) -> bool {
        self.scene() == "siege/flight" && self.lawn.stage.throwing.is_about_to_cut()
    }

    fn is_at_rest(&self) -> bool {
        if self.on_lawn { self.lawn.is_at_rest() } else { self.waves.is_at_rest() }
    }

    fn has_hint_strip(&self) -> bool {
        self.on_lawn || self.waves.has_hint_strip()
    }

    fn has_idle_motion(&self) -> bool {
        self.on_lawn || self.waves.has_idle_motion()
    }

    fn selected(&self) -> Option<Label> {
        if self.on_lawn { self.lawn.selected() } else { self.waves.selected() }
    }

    fn describe(&self, in_full: bool, speech: &mut crate::ui::Speech) -> bool {
        !self.on_lawn && self.waves.describe(in_full, speech)
    }

    fn music(&self, last: Music) -> Music {
        if self.on_lawn { music::choose(&self.lawn, last) } else { self.waves.music(last) }
    }

    fn scene(&self) -> &'static str {
        if self.on_lawn { self.lawn.scene() } else { self.waves.scene() }
    }
}
