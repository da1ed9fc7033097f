//! Playing out what the rules have already decided: the turn, its accounts, the scroll and the landing.

use super::cut_in::CutIn;
use super::grid::{self, ARRIVED};
use super::notice::News;
use super::timeline::{BEAT, REBOUND, Timeline};
use super::{GUARD_FRAMES, Step, Table};
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{
    Act, Blow, Course, Element, Ending, Enemy, Event, Grade, Move, Phase, Play, Revival, Role, Tier,
};
use crate::gfx::Pixel;
use crate::options::Pace;
use crate::screens::{Controls, Shared};

const WHITE_MOVE_FRAMES: i32 = 9;
/// At brisk pace a Black move lasts this long, and overlaps its neighbours.
const BRISK_SPAN: i32 = 5 * BEAT / 2;
const BRISK_MOVE_FRAMES: i32 = 14;
const BRISK_REPLY_FRAMES: i32 = 70;
/// At clockwork pace a gear step takes 100 ms, with half a second between pieces.
const GEAR_STEP_FRAMES: i32 = 5;
const CLOCKWORK_REST_FRAMES: i32 = 25;
/// A final blow plays at this percentage of the usual speed.
const SLOW_MOTION: i32 = 35;
/// Hundredths of a degree of crank that hurry the clockwork by a beat.
const HURRY_PER_BEAT: i32 = 4500;
/// How long a slide or a landing takes, and one piece's part in it.
pub const GLIDE_FRAMES: i32 = 30;
pub const HOP_FRAMES: i32 = 14;

impl Table {
    /// Plays a move, or a pass, in the run and begins to show it.
    pub(super) fn commit(&mut self, mv: Option<Move>, shared: &mut Shared) {
        self.forget_events();
        let played = match mv {
            Some(mv) => self.run.play(mv, &mut self.events),
            None => self.run.pass(&mut self.events),
        };
        if played.is_ok() {
            self.begin_turn(mv, shared);
            self.cut_in = self.turn.play.and_then(|play| CutIn::of(&play, &shared.options));
            self.cut_in.inspect(|cut_in| shared.cues.play(cut_in.sting()));
        }
    }

    /// Remembers and starts the turn that is rehearsed already.
    fn begin_turn(&mut self, mv: Option<Move>, shared: &Shared) {
        if self.history.is_full() {
            self.history.pop_front();
        }
        self.history.extend([(self.turn.before.clone(), mv)]);
        self.unwind();
        if shared.options.pace != Pace::Clockwork && !self.turn.fatal {
            self.time.span = BRISK_SPAN;
        }
        if self.turn.before.in_check() && !self.turn.fatal {
            self.effects.splint(grid::centre(self.turn.middle.army.king()));
        }
        if matches!(self.notice.news, News::Check(_) | News::MustPass) {
            self.notice.post(News::Nothing);
        }
        self.enter(Step::Playing);
    }

    pub(super) fn play_on(&mut self, controls: &Controls, shared: &mut Shared) {
        self.roam(controls, shared);
        let skip = controls.pressed(Buttons::A);
        self.cut_in = self.cut_in.and_then(CutIn::aged).filter(|_| !skip);
        self.frames = if skip || controls.crank() != 0 { 0 } else { (self.frames - 1).max(0) };
        let overdue = self.overdue(controls.crank() != 0, shared);
        if overdue.is_none() && (self.cut_in.is_some() || self.frames > 0) {
            return;
        }
        let (old, end) = (self.time, self.time.end(&self.turn));
        let hurry = controls.crank().abs() * BEAT / HURRY_PER_BEAT;
        let ahead = if skip { end } else { self.speed(shared.options.pace, end) + hurry };
        // Stopping on each contact keeps its picture, its sound and its hit-stop together.
        let contact =
            if self.turn.play.is_some_and(|play| play.bounced()) { REBOUND } else { BEAT };
        let stop = if old.now < contact && !skip { contact } else { end };
        self.time.now = (old.now + ahead).max(overdue.unwrap_or(0)).min(stop);
        if let Some(play) =
            self.turn.play.filter(|_| (old.now + 1..=self.time.now).contains(&contact))
        {
            self.white_arrives(&play, shared);
        }
        self.click(old, shared);
        for nth in 0..self.turn.acts.len() {
            if old.progress(nth) < ARRIVED && self.time.progress(nth) == ARRIVED {
                let act = self.turn.moves().nth(nth).map(|(_, act)| *act);
                act.inspect(|act| self.black_arrives(act, shared));
            }
        }
        if self.time.now == end {
            self.end_turn(shared);
        }
    }

    /// Where the victim stands, while a boss's last hit or the capture of the King plays.
    pub(super) fn final_blow(&self) -> Option<Pixel> {
        let square = match self.time.current() {
            _ if self.step != Step::Playing => None,
            None => self.turn.play.filter(|play| play.blow.is_some_and(is_final)).map(|it| it.to),
            Some(nth) => {
                let act = self.turn.moves().nth(nth).filter(|(_, act)| act.takes_king());
                act.map(|(_, act)| act.after.square)
            }
        };
        square.map(grid::centre)
    }

    /// How far the timeline moves in a frame.
    fn speed(&self, pace: Pace, end: i32) -> i32 {
        let Some(nth) = self.time.current() else {
            let blow = self.turn.play.and_then(|play| play.blow);
            return match blow {
                // There and back again.
                Some(blow) if !blow.kills() => BEAT / (2 * WHITE_MOVE_FRAMES),
                Some(blow) if is_final(blow) => BEAT / WHITE_MOVE_FRAMES * SLOW_MOTION / 100,
                _ => BEAT / WHITE_MOVE_FRAMES,
            };
        };
        let act = self.turn.moves().nth(nth).map(|(_, act)| act);
        match (pace, act) {
            (_, Some(act)) if act.takes_king() => BEAT / BRISK_MOVE_FRAMES * SLOW_MOTION / 100,
            (Pace::Clockwork, Some(act)) => {
                BEAT / (GEAR_STEP_FRAMES * i32::from(act.after.role.gear_steps()))
            }
            (Pace::Instant, _) if !self.turn.fatal => end,
            _ => (BRISK_SPAN / BRISK_MOVE_FRAMES).max(end / BRISK_REPLY_FRAMES),
        }
    }

    /// Clicks if any gear has passed a step since `old`.
    pub(super) fn click(&self, old: Timeline, shared: &mut Shared) {
        let stepped = self.turn.moves().enumerate().any(|(nth, (_, act))| {
            let step = |time: Timeline| {
                time.progress(nth) * i32::from(act.after.role.gear_steps()) / ARRIVED
            };
            step(old) != step(self.time)
        });
        if stepped {
            shared.cues.play_with(Sound::Gear, 150);
        }
    }

    fn white_arrives(&mut self, play: &Play, shared: &mut Shared) {
        let at = grid::centre(play.to);
        match play.blow {
            None => {
                shared.cues.play(Sound::WoodStep);
                self.effects.dust(at, 6);
            }
            Some(blow) => {
                sound_blow(&blow, shared);
                self.frames = self.effects.strike(at, &blow, play.xp());
                let rages = |enemy: &Enemy| enemy.frenzy && enemy.role < Role::Queen;
                if !blow.kills() {
                    self.notice.post(News::Cracked(blow.victim.role, blow.hp_left()));
                    if !shared.system.reduce_flashing {
                        self.effects.x_ray(at);
                    }
                } else if rages(&blow.victim)
                    && !self.turn.middle.enemies().iter().any(|it| it.frenzy)
                {
                    self.notice.post(News::Calmed);
                }
            }
        }
        if let Some(role) = play.promoted {
            shared.cues.play(Sound::Reforge);
            self.effects.weld(at);
            self.notice.post(News::Promoted(role));
        }
        match play.revival {
            Some(Revival::Reforged(enemy)) => {
                shared.cues.play(Sound::Reforge);
                self.effects.reforge(grid::centre(enemy.square));
                self.notice.post(News::Reforged(
                    enemy.role,
                    (enemy.grade == Grade::Boss).then_some(enemy.lives),
                ));
                self.frames += 16;
            }
            Some(Revival::Shattered) => self.notice.post(News::Shattered),
            None => {}
        }
    }

    fn black_arrives(&mut self, act: &Act, shared: &mut Shared) {
        let at = grid::centre(act.after.square);
        if let Some(role) = act.captured {
            shared.cues.play(Sound::Splinter);
            self.effects.splinter(at, role == Role::King);
        } else {
            shared.cues.play_with(Sound::IronStep, 170);
            self.effects.dust(at, 2);
        }
        if act.enraged {
            shared.cues.play(Sound::Frenzy);
            self.effects.weld(at);
            self.notice.post(News::Frenzy(act.after.role));
        }
        if shared.options.pace == Pace::Clockwork {
            self.frames = CLOCKWORK_REST_FRAMES;
        }
    }

    fn end_turn(&mut self, shared: &mut Shared) {
        if self.turn.fatal {
            return self.fall(Ending::Checkmate, shared);
        }
        // After a clear the run has scrolled already, and the picture must not until it is told.
        if self.turn.play.is_some_and(|play| play.clears) {
            self.turn.before.clone_from(&self.turn.middle);
            self.rehearse(None);
        } else {
            self.check_step(shared);
            self.show_position();
        }
        self.tally.count_turn(&self.run);
        self.enter(Step::Settling);
    }

    fn fall(&mut self, ending: Ending, shared: &mut Shared) {
        shared.cues.play(Sound::Loss);
        self.notice.post(News::Failed(ending));
        self.enter(Step::Fallen(0));
        self.frames = GUARD_FRAMES;
    }

    /// Announces events until one needs time to be read, then hands over to the player.
    pub(super) fn settle(&mut self, controls: &Controls, shared: &mut Shared) {
        self.roam(controls, shared);
        self.frames = if controls.pressed(Buttons::A) { 0 } else { (self.frames - 1).max(0) };
        while self.frames == 0 && self.step == Step::Settling {
            let Some(&event) = self.events.get(self.announced) else {
                return self.hand_over(shared);
            };
            self.announced += 1;
            self.announce(event, shared);
        }
    }

    fn announce(&mut self, event: Event, shared: &mut Shared) {
        let (news, sound, pause) = match event {
            Event::Cleared(clear) => {
                self.scroll_due = true;
                if matches!(self.run.course(), Course::Lesson(_)) && !self.run.is_live() {
                    return;
                }
                (News::Cleared(clear), Sound::Clear, 60)
            }
            Event::LevelGained { level, points } => {
                // In mid-fight the card plays on beside the next move.
                (
                    News::LevelGained(level, points),
                    Sound::LevelUp,
                    if self.scroll_due { 35 } else { 0 },
                )
            }
            Event::Drained(xp) => (News::Drained(xp), Sound::Refuse, 0),
            Event::LevelLost(_) => (News::LevelLost, Sound::Stamp, 10),
            Event::IdleTripped => (News::IdleTripped, Sound::Stamp, 10),
            Event::Check(moves) => {
                self.effects.alarm(grid::centre(self.run.position().army.king()));
                (News::Check(moves), Sound::Heartbeat, 0)
            }
            Event::Withdrew(from, to) => {
                self.slides.insert(to, from).ok();
                (News::Withdrew, Sound::WoodStep, 0)
            }
            Event::Slid(from, to) => {
                let origin = self.slides.remove(&from).unwrap_or(from);
                self.slides.insert(to, origin).ok();
                return;
            }
            Event::Earned(_) => return shared.cues.play(Sound::Coin),
            Event::Forfeited(role, square) => {
                self.notice.post(News::Forfeited(role));
                self.effects.splinter(grid::centre(square), false);
                return shared.cues.play(Sound::Splinter);
            }
            Event::Recruited(role, square) => {
                let army = self.run.position().army.squares().len();
                self.notice.post(News::Recruited(role, army as u8));
                self.effects.weld(grid::centre(square));
                return shared.cues.play(Sound::WoodStep);
            }
            Event::Played(_)
            | Event::Passed
            | Event::Acted(_)
            | Event::Landed
            | Event::Ended(_) => return,
        };
        shared.cues.play(sound);
        self.notice.post(news);
        self.frames = pause;
    }

    fn hand_over(&mut self, shared: &mut Shared) {
        let phase = self.run.phase();
        self.scroll_due &= phase == Phase::Camp;
        if self.scroll_due || !self.slides.is_empty() {
            self.show_position();
            return self.enter(Step::Sliding);
        }
        self.tally.follow(&self.run);
        match phase {
            Phase::Thinking => {}
            Phase::Camp if core::mem::take(&mut self.landing_due) => self.land(),
            Phase::Camp => self.open_camp(),
            Phase::Move => self.enter(Step::Choose),
            Phase::Pass => {
                self.notice.post(News::MustPass);
                self.enter(Step::Pass);
            }
            Phase::Forfeit => {
                if !matches!(self.notice.news, News::LevelLost | News::IdleTripped) {
                    self.notice.post(News::Owed);
                }
                self.enter(Step::Forfeit(None));
            }
            Phase::Over(Ending::Checkmate) => self.begin_turn(None, shared),
            Phase::Over(ending @ (Ending::NothingToForfeit | Ending::Toppled)) => {
                self.begin_turn(None, shared);
                self.fall(ending, shared);
            }
            Phase::Over(Ending::Victory) => {
                shared.cues.play(Sound::Win);
                self.notice.post(News::Won(self.tally.stars()));
                self.enter(Step::Won);
                self.frames = GUARD_FRAMES;
            }
        }
    }

    /// Runs a slide or a landing.
    pub(super) fn glide(&mut self, controls: &Controls, shared: &mut Shared) {
        let landing = self.step == Step::Landing;
        self.frames += 1 + controls.crank().abs() / 1000;
        if self.frames >= HOP_FRAMES && self.frames % 4 == 0 {
            shared.cues.play_with(if landing { Sound::IronStep } else { Sound::WoodStep }, 170);
        }
        if self.frames < GLIDE_FRAMES && !controls.pressed(Buttons::A) {
            return;
        }
        if let Some(boss) =
            self.turn.before.enemies().iter().find(|enemy| landing && enemy.boss().is_some())
        {
            shared.cues.play(Sound::Stamp);
            self.effects.quake(grid::centre(boss.square));
            self.notice.post(News::Boss(boss.role));
        }
        if self.scroll_due && self.run.course().is_endless() {
            self.notice.post(News::Filed(self.run.wave(), self.run.preview().len() as u8));
        }
        self.slides.clear();
        self.scroll_due = false;
        self.enter(Step::Settling);
    }
}

fn is_final(blow: Blow) -> bool {
    blow.kills() && blow.victim.boss().is_some() && blow.victim.lives == 1
}

fn sound_blow(blow: &Blow, shared: &mut Shared) {
    shared.cues.play(if blow.kills() { Sound::Smash } else { Sound::Clang });
    if blow.tier() == Tier::Annihilation {
        shared.cues.play(Sound::Annihilation);
    }
    shared.cues.play(match blow.element {
        Element::Neutral => return,
        Element::Fire => Sound::Fire,
        Element::Grass => Sound::Leaves,
        Element::Water => Sound::Water,
        Element::Light => Sound::Light,
        Element::Dark => Sound::Dark,
    });
}
