//! Input in, picture out.

/// The records that earn trophies, borrowed apart from the other fields.
macro_rules! deeds {
    ($screens:ident) => {
        $crate::trophies::Deeds {
            waves: &$screens.waves.career.records,
            club: &$screens.kubb.club,
            siege: &$screens.siege.waves.career.records,
            feats: &$screens.siege.records.feats,
        }
    };
}

mod banner;
mod cabinet;
pub mod chess;
pub mod kubb;
mod meter;
mod options;
mod overlay;
mod pause;
mod peripherals;
mod playing;
pub mod replay;
pub mod saves;
pub(crate) mod screen;
pub mod siege;
mod soundtrack;
mod title;
pub mod workshop;

pub use banner::words as trouble_words;
pub use screen::{Place, Screen};

use crate::chess::{CHAPTERS, RunCode, Variant};
use crate::gfx::{Canvas, Frame, HAS_POINTER, Label};
use crate::math::Random;
use crate::replay::{Kept, Outcome, Replay, ReplayError, verify};
use crate::siege::Yard;
use crate::store::Trouble;
use crate::ui::effects::{Effect, Effects};
use crate::ui::{Controls, Gesture, Redraw, Shared};
use crate::views::lawn::Stage;
use crate::workshop::Creation;
use crate::{
    ArmState, CrankControl, FRAMES_PER_SECOND, Input, Menu, MenuItem, Pacing, System, trophies,
};
use playing::Playing;

/// What a frame does towards saving a move or a throw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SaveStep {
    /// It puts together the part of the save that this screen changes.
    Prepare(Place),
    Write,
}

/// Drawing counts this much time as gone in a frame that will also save, in modelled microseconds.
const SAVING: u32 = 2600;
/// A trophy is checked only in a frame whose picture has taken less than this.
const TIME_FOR_A_TROPHY: u32 = 1450;

/// Every screen, and which one is showing.
pub struct Screens {
    place: Place,
    /// Where closing the options leads.
    behind_options: Place,
    /// The game played last, which the title offers first at a launch.
    pub latest_game: Place,
    /// Why this frame keeps the picture of the last, if it does.
    save_step: Option<SaveStep>,
    /// Whether that leaves this frame with the picture of the last.
    is_undrawn: bool,
    /// Whether the save that is waiting has been put together.
    is_save_prepared: bool,
    pub(crate) soundtrack: soundtrack::Soundtrack,
    redraw: Redraw,
    /// For how long the screen has been at rest. After a second, it is neither updated nor drawn.
    quiet_frames: u32,
    /// How many trophies have been checked in a row since anything could have changed.
    trophies_checked: usize,
    last_trophy: usize,
    controls: Controls,
    pub(crate) peripherals: peripherals::Peripherals,
    banner: banner::Banner,
    overlay: overlay::Overlay,
    pub(crate) meter: meter::Meter,
    /// What the screens share.
    pub shared: Shared,
    title: title::Title,
    options: options::OptionsScreen,
    /// Clockwork Waves.
    pub waves: chess::Waves,
    /// Kubb.
    pub kubb: kubb::Kubb,
    /// Siege.
    pub siege: siege::Siege,
    /// The trophies.
    pub cabinet: cabinet::Cabinet,
    /// The spare saves.
    pub saves: saves::SavesScreen,
    /// The replay that was opened last.
    pub replay: replay::ReplayScreen,
    /// The workshop.
    pub workshop: workshop::Workshop,
}

/// The screen that is showing, borrowed apart from the other fields.
macro_rules! showing {
    ($screens:ident $(, $mutable:tt)?) => {
        match $screens.place {
            Place::Title => &$($mutable)? $screens.title as &$($mutable)? dyn Screen,
            Place::Options => &$($mutable)? $screens.options,
            Place::Waves => &$($mutable)? $screens.waves,
            Place::Kubb => &$($mutable)? $screens.kubb,
            Place::Siege => &$($mutable)? $screens.siege,
            Place::Trophies => &$($mutable)? $screens.cabinet,
            Place::Saves => &$($mutable)? $screens.saves,
            Place::Replay => &$($mutable)? $screens.replay,
            Place::Workshop => &$($mutable)? $screens.workshop,
        }
    };
}

/// The same, to play and draw.
macro_rules! playing {
    ($screens:ident) => {
        match $screens.place {
            Place::Replay => Playing::Replay(replay::WithLawn {
                screen: &mut $screens.replay,
                lawn: &mut $screens.siege.lawn,
            }),
            Place::Workshop => Playing::Workshop(workshop::WithPitch {
                screen: &mut $screens.workshop,
                lawn: $screens.kubb.party.party.lend_lawn(),
                stage: &mut $screens.kubb.stage,
            }),
            _ => Playing::Alone(showing!($screens, mut)),
        }
    };
}

impl Screens {
    pub(crate) const fn new() -> Self {
        Self {
            place: Place::Title,
            behind_options: Place::Title,
            latest_game: Place::Siege,
            save_step: None,
            is_undrawn: false,
            is_save_prepared: false,
            soundtrack: soundtrack::Soundtrack::START,
            redraw: Redraw::All,
            quiet_frames: 0,
            trophies_checked: 0,
            last_trophy: 0,
            controls: Controls::new(),
            peripherals: peripherals::Peripherals::new(),
            banner: banner::Banner::new(),
            overlay: overlay::Overlay::new(),
            cabinet: cabinet::Cabinet::new(),
            saves: saves::SavesScreen::new(),
            replay: replay::ReplayScreen::new(),
            workshop: workshop::Workshop::new(),
            meter: meter::Meter::new(),
            shared: Shared::new(),
            title: title::Title::new(),
            options: options::OptionsScreen::new(),
            waves: chess::Waves::new(Variant::Chess),
            siege: siege::Siege::new(),
            kubb: kubb::Kubb::new(),
        }
    }

    pub(crate) fn start(&mut self, system: System) {
        self.shared.system = system;
        self.shared.random = Random::new(system.seconds);
        self.shared.sway_random = crate::kubb::arm::sway_random(system.seconds);
        self.open_after_loading();
    }

    /// Opens the title, or first the offer of a spare save that the player has not seen.
    pub(crate) fn open_after_loading(&mut self) {
        let Shared { options, system, .. } = &mut self.shared;
        options.reduced_motion |= system.reduce_motion && !options.motion_is_chosen;
        self.title.point_at(self.latest_game);
        self.go_to(if self.saves.has_news() { Place::Saves } else { Place::Title });
    }

    /// Shows how long the device has slept, given its clock on waking.
    pub(crate) fn show_sleep(&mut self, seconds: u32) {
        let minutes = seconds.saturating_sub(self.shared.system.seconds) / 60;
        if minutes > 0 && self.is_still() && self.shared.allowed().motion {
            self.overlay.wake(minutes);
        }
    }

    pub(crate) fn resume(&mut self, system: System) {
        self.shared.system = system;
        self.controls = Controls::new();
        if HAS_POINTER {
            self.peripherals.let_go();
        }
        self.redraw.request_all();
        showing!(self, mut).resume();
    }

    /// Reads the pointer and the keyboard, and gives `input` with what they press and turn.
    pub(crate) fn read_peripherals(&mut self, mut input: Input, frame: &Frame) -> Input {
        let is_throwing = ["/aim", "/flight"].iter().any(|it| self.scene().ends_with(it));
        let is_scrolling = self.shared.crank_control == CrankControl::Wheel && !is_throwing;
        let gesture = self.peripherals.read(&mut input, frame, is_scrolling);
        self.controls.read_gesture(gesture);
        if gesture != Gesture::NONE {
            self.stop_resting();
        }
        input
    }

    /// Plays and draws the next frames, even if the screen was at rest.
    pub(crate) fn stop_resting(&mut self) {
        self.quiet_frames = 0;
    }

    pub(crate) fn narrate(&mut self, frame: &Frame, in_full: bool, say: &mut dyn FnMut(&str)) {
        self.peripherals.narrate(showing!(self), frame, in_full, say);
    }

    pub(crate) fn update(&mut self, input: &Input, canvas: &mut Canvas) {
        let touched = self.controls.read(input);
        self.save_step = None;
        self.is_undrawn = false;
        self.shared.cues.clear();
        self.shared.fired = Effects::NONE;
        self.shared.frames = self.shared.frames.wrapping_add(1);
        if self.shared.frames.is_multiple_of(FRAMES_PER_SECOND) {
            self.shared.system.seconds = self.shared.system.seconds.saturating_add(1);
        }
        if touched || self.redraw.is_due() || self.overlay.is_busy() || self.banner.is_showing() {
            self.quiet_frames = 0;
            self.trophies_checked = 0;
        } else if self.quiet_frames == FRAMES_PER_SECOND {
            return;
        }
        self.play(input, canvas);
        self.soundtrack = self.soundtrack.after(touched, &self.shared, || self.showing());
        let is_quiet = (self.shared.options.reduced_motion || !self.showing().has_idle_motion())
            && canvas.time_taken() == 0
            && self.shared.cues.as_slice().is_empty()
            && self.showing().is_at_rest();
        self.quiet_frames = if is_quiet { self.quiet_frames + 1 } else { 0 };
    }

    /// Gives this frame to the next step of a save, if the screen can spare it.
    #[inline(never)]
    fn plan_save_step(&mut self) {
        let screen = self.showing();
        let has_time = screen.has_time_to_save();
        if !self.redraw.is_due() && (has_time || screen.can_hold_picture()) {
            self.is_undrawn = !has_time;
            self.is_save_prepared = core::mem::take(&mut self.shared.has_committed);
            self.save_step = Some(match self.is_save_prepared {
                true => SaveStep::Prepare(self.place),
                false => SaveStep::Write,
            });
        }
    }

    fn play(&mut self, input: &Input, canvas: &mut Canvas) {
        let scene = (self.shared.has_committed || self.is_save_prepared).then(|| self.scene());
        match playing!(self).update(&self.controls, &mut self.shared) {
            Some(_) if self.place == Place::Options => {
                self.place = self.behind_options;
                self.resume(self.shared.system);
            }
            Some(place) if place == Place::Replay || self.place == Place::Replay => {
                self.pass_replay(place)
            }
            Some(Place::Siege) => {
                self.go_to(Place::Siege);
                self.siege.welcome(&mut self.shared);
            }
            Some(place) => self.go_to(place),
            None => {}
        }

        // A change of scene has used the frame's time.
        if scene.is_some_and(|before| before == self.scene()) {
            self.plan_save_step();
        }
        let trophies_checked = core::mem::take(&mut self.trophies_checked);
        if self.is_undrawn {
            return;
        }
        self.overlay.erase(canvas);
        if self.overlay.draw_idle(canvas, input, &mut self.shared) {
            return;
        }
        if HAS_POINTER && self.peripherals.prepare(self.scene()) {
            self.redraw.request_all();
        }
        let whole = self.redraw.take(false).is_all();
        let mut playing = playing!(self);
        let meter = if self.shared.options.timing { meter::WORK } else { 0 };
        let banner = if self.banner.is_showing() { banner::WORK } else { 0 };
        let saving = if self.save_step.is_some() { SAVING } else { 0 };
        canvas.reserve(self.overlay.work() + meter + banner + saving);
        let peripherals::Peripherals { map, substitutes, .. } = &self.peripherals;
        canvas.mapping(map, substitutes, |canvas| playing.draw(canvas, &self.shared, whole));
        canvas.reserve(saving);
        // An overlay covers text on purpose.
        #[cfg(proofread)]
        canvas.reread();
        if self.overlay.is_busy() {
            self.overlay.draw(canvas, playing.screen().has_side_panels(), &mut self.shared);
        }
        if self.shared.options.timing {
            self.meter.draw(canvas);
        }
        if self.banner.is_counting() {
            self.shared.fire(Effect::Fault);
        }
        if self.banner.draw(canvas) {
            self.redraw.request_all();
        }
        playing.work(canvas.time_taken());
        if !whole
            && !self.overlay.is_busy()
            && playing.screen().is_still()
            && self.place != Place::Replay
        {
            self.trophies_checked = trophies_checked;
            if trophies_checked < trophies::COUNT && canvas.time_taken() < TIME_FOR_A_TROPHY {
                self.trophies_checked += 1;
                self.check_next_trophy();
            }
        }
    }

    /// Checks one trophy a frame. It is called only on a still screen, since the records change
    /// before the picture shows why.
    #[inline(never)]
    fn check_next_trophy(&mut self) {
        self.last_trophy = (self.last_trophy + 1) % trophies::COUNT;
        let trophy = self.last_trophy;
        if self.cabinet.collection.judge(trophy, &deeds!(self)) {
            self.overlay.announce(trophy);
        }
    }

    pub(crate) fn tell(&mut self, trouble: Trouble) {
        self.banner.show(trouble);
    }

    pub(crate) fn clear_troubles(&mut self) {
        self.banner.clear();
    }

    /// How far the player has got.
    pub fn summary(&self) -> saves::Summary {
        let records = &self.waves.career.records;
        let club = &self.kubb.club;
        let runs = [&self.waves, &self.siege.waves].map(|waves| waves.unfinished());
        saves::Summary([
            (0..CHAPTERS.len() as u8).map(|it| u32::from(records.chapter_stars(it))).sum(),
            records.lessons().iter().filter(|&&done| done).count() as u32,
            self.cabinet.collection.count(),
            records.best_wave().into(),
            self.siege.waves.career.records.best_wave().into(),
            club.players.iter().map(|player| player.matches).sum(),
            self.workshop.shelf.0.len() as u32,
            (runs[0] + runs[1] + self.kubb.unfinished()) as u32,
        ])
    }

    /// Shows that a save has been written, unless the picture is to keep still.
    pub(crate) fn note_save(&mut self) {
        if self.shared.allowed().motion {
            self.overlay.show_saved();
        }
    }

    /// What this frame does towards a save.
    pub(crate) fn save_step(&self) -> Option<SaveStep> {
        self.save_step
    }

    pub(crate) fn is_at_the_title(&self) -> bool {
        self.place == Place::Title
    }

    pub(crate) fn is_still(&self) -> bool {
        self.showing().is_still()
    }

    pub(crate) fn menu(&self) -> Menu {
        let mut menu = self.showing().menu();
        if self.is_at_the_title() && self.saves.has_spares() {
            let _ = menu.push(MenuItem::Saves);
        }
        menu
    }

    pub(crate) fn choose(&mut self, item: MenuItem) {
        match item {
            MenuItem::Title => self.go_to(Place::Title),
            MenuItem::Options => self.go_to(Place::Options),
            MenuItem::Saves => self.go_to(Place::Saves),
            _ => showing!(self, mut).choose(item, &mut self.shared),
        }
        self.redraw.request_all();
    }

    pub(crate) fn scene(&self) -> &'static str {
        self.showing().scene()
    }

    /// The label of the row under the cursor, if a menu is showing.
    pub fn selected(&self) -> Option<Label> {
        self.showing().selected()
    }

    pub(crate) fn set_crank_control(&mut self, control: CrankControl) {
        if core::mem::replace(&mut self.shared.crank_control, control) != control {
            self.quiet_frames = 0;
        }
    }

    pub(crate) fn arm(&self) -> Option<ArmState> {
        let arm = self.stage().throwing.aiming.arm_state(self.shared.options.reverse_crank);
        arm.filter(|_| self.scene().ends_with("/aim"))
    }

    /// How the latest frame was shown, if a throw is playing at its own pace.
    pub fn throw_showing(&self) -> Option<Pacing> {
        match self.stage().pacing().filter(|_| self.scene().ends_with("/flight"))? {
            Pacing::Drawn if self.is_undrawn => Some(Pacing::Held),
            showing => Some(showing),
        }
    }

    /// Where throws are made: Siege's lawn in Siege and in a replay, and otherwise Kubb's pitch.
    pub fn stage(&self) -> &Stage {
        match self.place {
            Place::Siege | Place::Replay => &self.siege.lawn.stage,
            _ => &self.kubb.stage,
        }
    }

    /// The code of the run that is on the screen, if it is a run of that game.
    pub(crate) fn run_code(&self, mode: Variant) -> Option<RunCode> {
        match (mode, self.place) {
            (Variant::Chess, Place::Waves) => self.waves.run_code(),
            (Variant::Siege, Place::Siege) => self.siege.run_code(),
            _ => None,
        }
    }

    pub(crate) fn offer_run(&mut self, mode: Variant, code: RunCode) {
        self.go_to(if mode == Variant::Siege { Place::Siege } else { Place::Waves });
        let waves = if mode == Variant::Siege { &mut self.siege.waves } else { &mut self.waves };
        waves.offer(code);
    }

    /// Which of the chess games is on the screen, if either is.
    pub(crate) fn variant(&self) -> Option<Variant> {
        match self.place {
            Place::Waves => Some(Variant::Chess),
            Place::Siege => Some(Variant::Siege),
            _ => None,
        }
    }

    /// The chess screens of one game.
    pub fn waves_of(&self, variant: Variant) -> &chess::Waves {
        if variant == Variant::Siege { &self.siege.waves } else { &self.waves }
    }

    /// Goes to the replay that a page points at, or from it to `place`.
    #[inline(never)]
    fn pass_replay(&mut self, place: Place) {
        if place == Place::Replay {
            let kept = match self.place {
                Place::Siege => self.siege.chosen_replay(),
                _ => self.waves.chosen_replay(),
            };
            self.replay.open(kept, self.place);
            // A toast would leave no time to draw the lawn, so no trophy is judged here either.
            self.overlay.dismiss();
        } else if let Some(header) = self.replay.take_wanted() {
            return self.offer_run(header.variant(), header.code);
        } else if place == Place::Title {
            return self.go_to(place);
        }
        // The page underneath stays as it was.
        self.place = place;
        self.redraw.request_all();
    }

    /// Shows a replay from a link or a file, if it keeps to the rules.
    pub(crate) fn watch(&mut self, replay: Replay) -> Result<(), ReplayError> {
        // A yard of its own, so that a refusal disturbs no throw.
        let Outcome { wave, xp, .. } = verify(&replay, &mut Yard::new(), &mut |_| {})?;
        self.replay.watch(Kept { replay, wave, xp });
        self.go_to(Place::Replay);
        Ok(())
    }

    /// Shows a creation from a link or a file.
    pub(crate) fn receive(&mut self, creation: Creation) {
        self.go_to(Place::Workshop);
        self.workshop.offer(creation);
        // No button has been pressed, so nothing else would save it.
        self.shared.has_committed = true;
    }

    /// The creation whose page or code is on the screen.
    pub fn creation_on_show(&self) -> Option<&Creation> {
        self.workshop.on_show().filter(|_| self.place == Place::Workshop)
    }

    pub(crate) fn is_offering(&self) -> bool {
        match self.place_under_options() {
            Place::Waves => self.waves.is_offering(),
            Place::Siege => self.siege.waves.is_offering(),
            Place::Replay => self.replay.is_from_elsewhere(),
            Place::Workshop => self.workshop.is_offering(),
            _ => false,
        }
    }

    pub(crate) fn draw_menu_picture(&self, canvas: &mut Canvas) {
        let canvas = &mut pause::blank(canvas);
        let (waves, siege) = (self.waves.run(), self.siege.waves.run());
        let contest = &self.kubb.contest;
        match self.place_under_options() {
            Place::Waves if waves.is_live() => {
                pause::draw_run(canvas, waves, self.waves.daily_date())
            }
            Place::Siege if siege.is_live() => {
                pause::draw_run(canvas, siege, self.siege.waves.daily_date())
            }
            Place::Workshop if self.workshop.is_fighting() => {
                pause::draw_run(canvas, self.workshop.fight.run(), None)
            }
            Place::Kubb if contest.in_progress && !self.kubb.is_playing_no_match() => {
                pause::draw_match(canvas, &contest.game, contest.seats, &self.kubb.club);
            }
            _ => pause::draw_next_trophy(canvas, &self.cabinet.collection, &deeds!(self)),
        }
    }

    /// The place that is showing, or that the options were opened from.
    fn place_under_options(&self) -> Place {
        if self.place == Place::Options { self.behind_options } else { self.place }
    }

    /// Not inlined, since each copy would have tables of its own to load.
    #[inline(never)]
    fn showing(&self) -> &dyn Screen {
        showing!(self)
    }

    fn go_to(&mut self, place: Place) {
        self.behind_options = core::mem::replace(&mut self.place, place);
        self.redraw.request_all();
        if place.is_a_game() {
            self.latest_game = place;
        } else if place == Place::Trophies {
            self.overlay.dismiss();
            self.cabinet.refresh(&deeds!(self));
        } else if place == Place::Saves {
            self.saves.compare_with(self.summary());
        }
        showing!(self, mut).enter(&mut self.shared);
    }
}
