//! Playing out what the rules have already decided: the turn, its accounts, the scroll and the landing.

use super::news::News;
use super::{GUARD_FRAMES, Table, TablePhase};
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{
    Act, Blow, Course, Ending, Enemy, Event, Grade, Move, Phase, Play, Revival, Role,
};
use crate::gfx::Pixel;
use crate::gfx::sprites::heroes;
use crate::options::{CutIns, Pace};
use crate::ui::effects::{CutIn, Effect, Manner};
use crate::ui::{Controls, Shared};
use crate::views::board::grid::{self, ARRIVED};
use crate::views::board::timeline::{BEAT, REBOUND, Timeline};

const WHITE_MOVE_FRAMES: i32 = 9;
/// At brisk pace a Black move lasts this long, and overlaps its neighbours.
const BRISK_SPAN: i32 = 5 * BEAT / 2;
const BRISK_MOVE_FRAMES: i32 = 14;
const BRISK_REPLY_FRAMES: i32 = 70;
/// At clockwork pace a gear step takes 100 ms, with half a second between pieces.
const GEAR_STEP_FRAMES: i32 = 5;
const CLOCKWORK_REST_FRAMES: i32 = 25;
/// A final blow takes 700 ms, which is about 0.35 of the usual speed.
const FINAL_BLOW_FRAMES: i32 = 35;
/// A blow that bounces goes out in the first of these, and hops home in the second.
const BOUNCE_FRAMES: [i32; 2] = [8, 10];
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
            if self.turn.play.is_some_and(|play| play.clears) {
                self.history.clear();
            } else {
                self.history.push(&self.turn.before, self.standing, mv);
            }
            self.begin_turn(shared);
            self.cut_in = self.turn.play.and_then(|play| cut_in(&play, shared.options.cut_ins));
            self.cut_in.inspect(|cut_in| shared.fire(cut_in.effect()));
        }
    }

    /// Starts the turn that is simulated already.
    fn begin_turn(&mut self, shared: &mut Shared) {
        self.unwind();
        self.pace = shared.options.pace;
        self.watchdog.begin_turn();
        if self.pace != Pace::Clockwork && !self.turn.fatal {
            self.time.span = BRISK_SPAN;
        }
        if self.turn.before.in_check() && !self.turn.fatal {
            shared.fire(Effect::Splint);
            self.effects.splint(grid::centre(self.turn.middle.army.king()));
        }
        self.notice.move_on();
        self.enter(TablePhase::Playing);
    }

    pub(super) fn play_on(&mut self, controls: &Controls, shared: &mut Shared) {
        self.roam(controls, shared);
        let skip = controls.pressed(Buttons::A);
        self.cut_in = self.cut_in.and_then(CutIn::aged).filter(|_| !skip);
        self.frames = if skip || controls.crank() != 0 { 0 } else { (self.frames - 1).max(0) };
        if self.cut_in.is_some() || self.frames > 0 {
            return;
        }
        let overdue = self.overdue(controls.crank() != 0, shared);
        self.effects.finish_forging();
        if let Some(play) = self.turn.play.filter(|play| play.blow.is_some() && self.time.now == 0)
        {
            self.effects.charge(grid::centre(play.from), grid::centre(play.to));
        }
        if self.final_blow().is_some() && self.time.now % BEAT < self.speed(0) {
            shared.fire(Effect::FinalBlow);
        }
        let (old, end) = (self.time, self.time.end(&self.turn));
        let hurry = controls.crank().abs() * BEAT / HURRY_PER_BEAT;
        let ahead = if skip { end } else { self.speed(end) + hurry };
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
            _ if self.step != TablePhase::Playing => None,
            None => self.turn.play.filter(|play| play.blow.is_some_and(is_final)).map(|it| it.to),
            Some(nth) => {
                let act = self.turn.moves().nth(nth).filter(|(_, act)| act.takes_king());
                act.map(|(_, act)| act.after.square)
            }
        };
        square.map(grid::centre)
    }

    /// How far the timeline moves in a frame.
    fn speed(&self, end: i32) -> i32 {
        let Some(nth) = self.time.current() else {
            let blow = self.turn.play.and_then(|play| play.blow);
            return match blow {
                Some(blow) if !blow.kills() => {
                    REBOUND / BOUNCE_FRAMES[usize::from(self.time.now >= REBOUND)]
                }
                Some(blow) if is_final(blow) => BEAT / FINAL_BLOW_FRAMES,
                _ => BEAT / WHITE_MOVE_FRAMES,
            };
        };
        let act = self.turn.moves().nth(nth).map(|(_, act)| act);
        match (self.pace, act) {
            (_, Some(act)) if act.takes_king() => BEAT / FINAL_BLOW_FRAMES,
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
                self.frames = self.effects.strike(at, &blow, play.xp(), shared);
                let rages = |enemy: &Enemy| enemy.frenzy && enemy.role < Role::Queen;
                if !blow.kills() {
                    self.tell(News::Cracked(blow.victim.role, blow.hp_left()), shared);
                    if !shared.system.reduce_flashing {
                        self.effects.x_ray(at);
                    }
                } else if rages(&blow.victim)
                    && !self.turn.middle.enemies().iter().any(|it| it.frenzy)
                {
                    self.tell(News::Calmed, shared);
                }
            }
        }
        if let Some(role) = play.promoted {
            self.effects.weld(at);
            self.tell(News::Promoted(role), shared);
        }
        match play.revival {
            Some(Revival::Reforged(enemy)) => {
                self.frames = self.effects.reforge(&enemy);
                self.tell(
                    News::Reforged(enemy.role, (enemy.grade == Grade::Boss).then_some(enemy.lives)),
                    shared,
                );
            }
            Some(Revival::Shattered) => {
                self.effects.puff(at);
                self.tell(News::Shattered, shared);
            }
            None => {}
        }
    }

    fn black_arrives(&mut self, act: &Act, shared: &mut Shared) {
        let at = grid::centre(act.after.square);
        if let Some(role) = act.captured {
            shared.fire(Effect::Flinch);
            self.effects.splinter(at, role == Role::King);
        } else {
            shared.cues.play_with(Sound::IronStep, 170);
            self.effects.dust(at, if self.turn.acts.len() > 6 { 2 } else { 6 });
        }
        if act.enraged {
            self.effects.weld(at);
            self.tell(News::Frenzy(act.after.role), shared);
        }
        if self.pace == Pace::Clockwork {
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
            self.simulate(None);
        } else {
            self.check_step(shared);
            self.show_position();
        }
        self.scoreboard.count_turn(&self.run);
        self.enter(TablePhase::Settling);
    }

    fn fall(&mut self, ending: Ending, shared: &mut Shared) {
        self.tell(News::Failed(ending), shared);
        self.scoreboard.lose();
        self.enter(TablePhase::Fallen(0));
        self.frames = GUARD_FRAMES;
    }

    /// Announces events until one needs time to be read, then hands over to the player.
    pub(super) fn settle(&mut self, controls: &Controls, shared: &mut Shared) {
        self.roam(controls, shared);
        if controls.pressed(Buttons::A) {
            self.frames = 0;
            self.notice.catch_up().inspect(|&effect| shared.fire(effect));
        } else if !self.notice.is_behind() {
            self.frames = (self.frames - 1).max(0);
        }
        while self.frames == 0 && self.step == TablePhase::Settling {
            let Some(&event) = self.events.get(self.announced) else {
                return self.hand_over(shared);
            };
            self.announced += 1;
            self.announce(event, shared);
        }
    }

    fn announce(&mut self, event: Event, shared: &mut Shared) {
        let (news, pause) = match event {
            Event::Cleared(clear) => {
                self.scroll_due = true;
                if matches!(self.run.course(), Course::Lesson(_)) && !self.run.is_live() {
                    return;
                }
                (News::Cleared(clear), 60)
            }
            Event::LevelGained { level, points } => {
                // In mid-fight the card plays on beside the next move.
                (News::LevelGained(level, points), if self.scroll_due { 35 } else { 0 })
            }
            Event::Drained(xp) => (News::Drained(xp), 0),
            Event::LevelLost(_) => (News::LevelLost, 10),
            Event::IdleTripped => (News::IdleTripped, 10),
            Event::Check(moves) => {
                self.effects.alarm(grid::centre(self.run.position().army.king()));
                shared.fire(Effect::Check);
                (News::Check(moves), 0)
            }
            Event::Withdrew(from, to) => {
                self.slides.insert(to, from).ok();
                shared.cues.play(Sound::WoodStep);
                (News::Withdrew, 0)
            }
            Event::Slid(from, to) => {
                let origin = self.slides.remove(&from).unwrap_or(from);
                self.slides.insert(to, origin).ok();
                return;
            }
            Event::Earned(_) => return shared.fire(Effect::ChunkFill),
            Event::Forfeited(role, square) => {
                self.effects.splinter(grid::centre(square), false);
                (News::Forfeited(role), 0)
            }
            Event::Recruited(role, square) => {
                let army = self.run.position().army.squares().len();

                self.effects.weld(grid::centre(square));
                (News::Recruited(role, army as u8), 0)
            }
            Event::Played(_)
            | Event::Passed
            | Event::Acted(_)
            | Event::Landed
            | Event::Ended(_) => return,
        };
        self.tell(news, shared);
        self.frames = pause;
    }

    fn hand_over(&mut self, shared: &mut Shared) {
        let phase = self.run.phase();
        self.scroll_due &= phase == Phase::Camp;
        if self.scroll_due || !self.slides.is_empty() {
            self.show_position();
            return self.enter(TablePhase::Sliding);
        }
        self.scoreboard.follow(&self.run);
        match phase {
            Phase::Thinking => {}
            Phase::Camp if core::mem::take(&mut self.landing_due) => self.land(),
            Phase::Camp => self.open_camp(),
            Phase::Move => self.enter(TablePhase::Choose),
            Phase::Pass => {
                self.tell(News::MustPass, shared);
                self.enter(TablePhase::Pass);
            }
            Phase::Forfeit => {
                if !matches!(self.notice.news, News::LevelLost | News::IdleTripped) {
                    self.tell(News::Owed, shared);
                }
                // The King cannot be given up, so taps of A that were meant to skip choose nothing.
                self.cursor = grid::cell(self.run.position().army.king());
                self.enter(TablePhase::Forfeit(None));
            }
            Phase::Over(Ending::Checkmate) => self.begin_turn(shared),
            Phase::Over(ending @ (Ending::NothingToForfeit | Ending::Toppled)) => {
                self.begin_turn(shared);
                self.fall(ending, shared);
            }
            Phase::Over(Ending::Victory) => {
                shared.cues.play(Sound::Win);
                self.effects.cheer();
                let is_lesson = matches!(self.run.course(), Course::Lesson(_));
                self.tell(
                    if is_lesson { News::Learnt } else { News::Won(self.scoreboard.stars()) },
                    shared,
                );
                self.enter(TablePhase::Won);
                self.frames = GUARD_FRAMES;
            }
        }
    }

    /// Runs a slide or a landing.
    pub(super) fn glide(&mut self, controls: &Controls, shared: &mut Shared) {
        let landing = self.step == TablePhase::Landing;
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
            self.tell(News::Boss(boss.role), shared);
        }
        if self.scroll_due && self.run.course().is_endless() {
            self.tell(News::Filed(self.run.wave(), self.run.preview().len() as u8), shared);
        }
        self.slides.clear();
        self.scroll_due = false;
        self.enter(TablePhase::Settling);
    }
}

fn is_final(blow: Blow) -> bool {
    blow.kills() && blow.victim.boss().is_some() && blow.victim.lives == 1
}

/// The banner that a move earns: only sure kills have one.
fn cut_in(play: &Play, wanted: CutIns) -> Option<CutIn> {
    let blow = play.blow.filter(|blow| blow.kills() && wanted != CutIns::Off)?;
    let (manner, words) = match blow.victim.grade {
        Grade::Boss if is_final(blow) => (Manner::Ascension, ["FINAL", "BLOW"]),
        Grade::Boss => (Manner::Ascension, ["ONE LIFE", "LESS"]),
        _ if play.clears => (Manner::Manga, ["LAST ONE!", ""]),
        Grade::Ordinary if wanted != CutIns::All => return None,
        _ => (Manner::Decree, [blow.tier().name(), ""]),
    };
    let duel = [&heroes::WHITE[play.role as usize], &heroes::BLACK[blow.victim.role as usize]];
    Some(CutIn::new(manner, duel, words))
}
