//! What lasts from one phase of the table to the next.

use super::event_log::EventLog;
use super::replay::Replay;
use crate::Buttons;
use crate::chess::Run;
use crate::gfx::Offset;
use crate::replay::Decision;
use crate::siege::Prize;
use crate::ui::{Controls, Shared};
use crate::views::board::dial::Dial;
use crate::views::board::effects::Effects;
use crate::views::board::grid::{self, Cell};
use crate::views::board::news::News;
use crate::views::board::notice::Notice;
use crate::views::board::scoreboard::Scoreboard;
use crankwork_cost::Work;

/// Presses of A that follow an animation at no more than this many frames apart are taken for skipping.
const SKIPPING_FRAMES: u8 = 40;

pub struct Board {
    pub log: EventLog,
    pub replay: Replay,
    pub cursor: Cell,
    /// Whether the player has moved the cursor since the latest turn or wave began to be shown.
    pub is_steered: bool,
    /// The frames for which A is still taken for skipping.
    skipping: u8,
    /// The frames since the player's last touch or the last animation, up to 255.
    pub untouched: u8,
    pub scoreboard: Scoreboard,
    pub notice: Notice,
    pub dial: Dial,
    /// What clearing this wave of a campaign wins.
    pub prize: Option<Prize>,
    pub effects: Effects,
    /// How often the watchdog has had to step in.
    pub faults: u16,
    /// What the rules took of the latest frame.
    pub work: Work,
}

impl Board {
    pub const fn new() -> Self {
        Self {
            log: EventLog::new(),
            replay: Replay::new(),
            cursor: Cell::new(4, 1),
            is_steered: false,
            skipping: 0,
            untouched: 0,
            scoreboard: Scoreboard::EMPTY,
            notice: Notice::NONE,
            dial: Dial::new(),
            prize: None,
            effects: Effects::new(),
            faults: 0,
            work: 0,
        }
    }

    /// Shows another run.
    pub fn reset(&mut self, run: &Run) {
        self.log.restart();
        self.effects.clear();
        self.notice = Notice::NONE;
        self.prize = None;
        self.cursor = grid::cell(run.position().army.king());
        self.is_steered = false;
        self.skipping = SKIPPING_FRAMES;
        self.scoreboard = Scoreboard::of(run);
        self.dial.seat(run.position().element);
        self.replay.show(run);
    }

    /// Advances the panels' animations and the effects by a frame.
    pub fn tick(&mut self, shared: &mut Shared) {
        self.notice.tick().inspect(|&effect| shared.fire(effect));
        self.scoreboard.tick(shared);
        self.dial.tick();
        self.effects.tick(shared.allowed().flashes);
    }

    /// Notes what the player did in this frame, in which an animation may have been showing.
    pub fn note_input(&mut self, controls: &Controls, is_animated: bool) {
        let taps = controls.pressed(Buttons::A);
        let steers = controls.step() != Offset::zero()
            || controls.crank() != 0
            || controls.pressed(Buttons::B);
        self.skipping = match self.skipping {
            _ if taps && (is_animated || self.is_skipping()) => SKIPPING_FRAMES,
            _ if steers => 0,
            frames => frames.saturating_sub(1),
        };
        self.untouched =
            if taps || steers || is_animated { 0 } else { self.untouched.saturating_add(1) };
    }

    /// Whether a press of A now is one of a run that began during an animation.
    pub fn is_skipping(&self) -> bool {
        self.skipping > 0
    }

    /// Posts news, with its sound.
    pub fn tell(&mut self, news: News, shared: &mut Shared) {
        self.notice.post(news).inspect(|&effect| shared.fire(effect));
    }

    /// Lands the previewed wave, and says whether the rules allowed it.
    pub fn land(&mut self, run: &mut Run) -> bool {
        if run.land(self.log.restart()).is_err() {
            return false;
        }
        self.log.note(Decision::Land, run.position());
        self.notice.post(News::Nothing);
        self.scoreboard.follow(run);
        self.cursor = grid::cell(run.position().army.king());
        self.is_steered = false;
        self.replay.show(run);
        true
    }
}
