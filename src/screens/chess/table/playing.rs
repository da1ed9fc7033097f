//! The phase that plays out a turn which the rules have already decided.

use super::context::{Context, Next};
use super::cursor::Stops;
use super::replay::Replay;
use super::watchdog::{self, Watchdog};
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{
    Act, Blow, Cue, Ending, Enemy, Grade, Move, Play, Relic, Revival, Role, Tier, Upset,
};
use crate::gfx::Pixel;
use crate::gfx::sprites::heroes;
use crate::options::{CutIns, Pace};
use crate::replay::Decision;
use crate::ui::effects::{CutIn, Effect, Manner};
use crate::views::board::grid::{self, ARRIVED};
use crate::views::board::news::News;
use crate::views::board::portrait::{self, Mood};
use crate::views::board::timeline::{BEAT, REBOUND};
use crate::views::board::twist::Twist;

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

pub struct Playing {
    /// The option as it was when the timeline was laid out. A change waits for the next turn.
    pace: Pace,
    /// The frames of hit-stop or rest that are left.
    pause: i32,
    pub cut_in: Option<CutIn>,
    watchdog: Watchdog,
}

impl Playing {
    /// Plays the simulated move, or a pass, in the run and begins to show it, unless the rules refuse.
    pub fn commit(mv: Option<Move>, cx: &mut Context) -> Option<Self> {
        let events = cx.board.log.restart();
        match mv {
            Some(mv) => cx.run.play(mv, events).ok()?,
            None => cx.run.pass(events).ok()?,
        }
        cx.note(mv.map_or(Decision::Pass, Decision::Play));
        let Replay { turn, standing, .. } = &cx.board.replay;
        let cut_in = turn.play.and_then(|play| cut_in(&play, cx.shared.options.cut_ins));
        if turn.clears() {
            cx.history.clear();
        } else {
            cx.history.push(&turn.before, *standing, mv);
        }
        let playing = Self { cut_in, ..Self::start(cx) };
        cut_in.inspect(|cut_in| cx.shared.fire(cut_in.effect()));
        Some(playing)
    }

    /// Begins to show the turn that is already simulated.
    pub fn start(cx: &mut Context) -> Self {
        let pace = cx.shared.options.pace;
        let replay = &mut cx.board.replay;
        replay.unwind();
        if pace != Pace::Clockwork && !replay.turn.fatal {
            replay.time.span = BRISK_SPAN;
        }
        if replay.turn.before.in_check() && !replay.turn.fatal {
            cx.shared.fire(Effect::Splint);
            cx.board.effects.splint(grid::centre(replay.turn.middle.army.king()));
        }
        cx.board.notice.move_on();
        cx.board.is_steered = false;
        Self { pace, pause: 0, cut_in: None, watchdog: Watchdog::new() }
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Next> {
        cx.jump(Stops::pieces);
        let skip = cx.pressed(Buttons::A);
        let crank = cx.controls.crank();
        self.cut_in = self.cut_in.and_then(CutIn::aged).filter(|_| !skip);
        self.pause = if skip || crank != 0 { 0 } else { (self.pause - 1).max(0) };
        if self.cut_in.is_some() || self.pause > 0 {
            return None;
        }
        let overdue = self.watchdog.overdue(cx);
        cx.board.effects.finish_forging();
        let replay = &mut cx.board.replay;
        let old = replay.time;
        let end = replay.end();
        let play = replay.turn.play;
        if let Some(play) = play.filter(|play| play.blow.is_some() && old.now == 0) {
            cx.board.effects.charge(grid::centre(play.from), grid::centre(play.to));
        }
        if final_blow(replay).is_some() && old.now % BEAT < self.speed(replay, 0) {
            cx.shared.fire(Effect::FinalBlow);
        }
        let hurry = crank.abs() * BEAT / HURRY_PER_BEAT;
        let ahead = if skip { end } else { self.speed(replay, end) + hurry };
        // Stopping on each contact keeps its picture, its sound and its hit-stop together.
        let contact = if play.is_some_and(|play| play.bounced()) { REBOUND } else { BEAT };
        let stop = if old.now < contact && !skip { contact } else { end };
        replay.time.now = (old.now + ahead).max(overdue.unwrap_or(0)).min(stop);
        let new = replay.time;
        if let Some(play) = play.filter(|_| (old.now + 1..=new.now).contains(&contact)) {
            self.white_arrives(&play, cx);
        }
        cx.board.replay.click(old, cx.shared);
        for nth in 0..cx.board.replay.turn.acts.len() {
            if old.progress(nth) < ARRIVED && new.progress(nth) == ARRIVED {
                let act = cx.board.replay.turn.moves().nth(nth).map(|(_, act)| *act);
                act.inspect(|act| self.black_arrives(act, cx));
            }
        }
        // With no Black move to follow it, White's blow must still have its pause.
        (new.now == end && (end > BEAT || self.pause == 0 || skip)).then(|| end_turn(cx))
    }

    /// How far the timeline moves in a frame.
    fn speed(&self, replay: &Replay, end: i32) -> i32 {
        let Some(nth) = replay.time.current() else {
            let blow = replay.turn.play.and_then(|play| play.blow);
            return match blow {
                Some(blow) if !blow.kills() => {
                    REBOUND / BOUNCE_FRAMES[usize::from(replay.time.now >= REBOUND)]
                }
                Some(blow) if is_final(blow) => BEAT / FINAL_BLOW_FRAMES,
                _ => BEAT / WHITE_MOVE_FRAMES,
            };
        };
        let act = replay.turn.moves().nth(nth).map(|(_, act)| act);
        match (self.pace, act) {
            (_, Some(act)) if act.takes_king() => BEAT / FINAL_BLOW_FRAMES,
            (Pace::Clockwork, Some(act)) => {
                BEAT / (GEAR_STEP_FRAMES * i32::from(act.after.role.gear_steps()))
            }
            (Pace::Instant, _) if !replay.turn.fatal => end,
            _ => (BRISK_SPAN / BRISK_MOVE_FRAMES).max(end / BRISK_REPLY_FRAMES),
        }
    }

    fn white_arrives(&mut self, play: &Play, cx: &mut Context) {
        let at = grid::centre(play.to);
        match play.blow {
            None => {
                cx.shared.cues.play(Sound::WoodStep);
                cx.board.effects.dust(at, 6);
            }
            Some(blow) => {
                let xp = if cx.board.scoreboard.keeps_score() { play.xp() } else { 0 };
                self.pause = cx.board.effects.strike(at, &blow, xp, cx.shared);
                let rages = |enemy: &Enemy| enemy.frenzy && enemy.role < Role::Queen;
                if !blow.kills() {
                    cx.tell(News::Cracked(blow.victim.role, blow.hp_left()));
                    if !cx.shared.system.reduce_flashing {
                        cx.board.effects.x_ray(at);
                    }
                } else if rages(&blow.victim)
                    && !cx.board.replay.turn.middle.enemies().iter().any(|it| it.frenzy)
                {
                    cx.tell(News::Calmed);
                }
            }
        }
        if let Some(role) = play.promoted {
            cx.board.effects.weld(at);
            cx.tell(News::Promoted(role));
        }
        match play.revival {
            Some(Revival::Reforged(enemy @ Enemy { champion: Some(champion), .. })) => {
                self.pause = cx.board.effects.reforge(&enemy);
                cx.tell(News::Says(champion, Cue::Phase(enemy.phase())));
            }
            Some(Revival::Reforged(enemy)) => {
                self.pause = cx.board.effects.reforge(&enemy);
                cx.tell(News::Reforged(
                    enemy.role,
                    (enemy.grade == Grade::Boss).then_some(enemy.lives),
                ));
            }
            Some(Revival::Shattered) => {
                cx.board.effects.puff(at);
                cx.tell(News::Shattered);
            }
            None => {}
        }
        show_rule_of_play(play, cx);
    }

    fn black_arrives(&mut self, act: &Act, cx: &mut Context) {
        let at = grid::centre(act.after.square);
        if let Some(role) = act.captured {
            cx.shared.fire(Effect::Flinch);
            cx.board.effects.splinter(at, role == Role::King);
        } else {
            cx.shared.cues.play_with(Sound::IronStep, 170);
            cx.board.effects.dust(at, if cx.board.replay.turn.acts.len() > 6 { 2 } else { 6 });
        }
        if act.enraged {
            cx.board.effects.weld(at);
            cx.tell(News::Frenzy(act.after.role));
        }
        show_rule_of_act(act, cx);
        if self.pace == Pace::Clockwork {
            self.pause = CLOCKWORK_REST_FRAMES;
        }
    }
}

/// Shows what a champion and their rule make of White's move. Their own words come before the rule's.
fn show_rule_of_play(play: &Play, cx: &mut Context) {
    let Some(Blow { victim, .. }) = play.blow else { return };
    for square in play.felled {
        cx.board.effects.scrap(grid::centre(square));
    }
    for square in play.blasted {
        cx.shared.fire(Effect::Flinch);
        cx.board.effects.splinter(grid::centre(square), false);
    }
    for square in play.summoned.chain(play.roused) {
        cx.board.effects.weld(grid::centre(square));
    }
    match (victim.champion.filter(|_| !play.bounced()), Twist::of_play(&cx.board.replay.turn)) {
        (Some(champion), _) if victim.lives == 1 => cx.tell(News::Says(champion, Cue::Fall)),
        (None, Some(twist @ Twist::Roused(role))) => cx.tell(News::Twist(twist, role)),
        (None, Some(twist @ Twist::Rebuilt)) => cx.tell(News::Twist(twist, Role::Pawn)),
        (None, Some(twist)) => cx.tell(News::Twist(twist, victim.role)),
        _ => {}
    }
}

/// The same for a Black piece that has just arrived.
fn show_rule_of_act(act: &Act, cx: &mut Context) {
    let position = &cx.board.replay.turn.middle;
    let champion = position.boss().and_then(|boss| boss.champion);
    let twist = Twist::of_act(act, position.rule);
    let (square, role) =
        act.convert().map_or((act.after.square, act.after.role), |it| (it.square, it.role));
    if act.upset == Some(Upset::Felled) {
        cx.board.effects.scrap(grid::centre(square));
    } else if twist.is_some() {
        cx.board.effects.weld(grid::centre(square));
    }
    let is_quiet = cx.board.notice.news == News::Nothing;
    match (champion.filter(|_| act.captured.is_some()), twist) {
        (Some(champion), _) => cx.tell(News::Says(champion, Cue::Gloat)),
        // These come in nearly every turn, and would keep the wave's idea or a champion's words hidden.
        (_, Some(Twist::Sidestepped(_) | Twist::Transformed(_)))
            if !is_quiet || cx.run.turns() > 1 => {}
        (_, Some(twist)) => cx.tell(News::Twist(twist, role)),
        _ => {}
    }
}

/// A blow that is blocked moves no piece, and so has no moment of its own.
fn show_parry(cx: &mut Context) {
    let parried =
        |act: &Act| if let Some(Upset::Parried(at)) = act.upset { Some(at) } else { None };
    if let Some(square) = cx.board.replay.turn.acts.iter().find_map(parried) {
        cx.play(Sound::Clang);
        cx.board.effects.weld(grid::centre(square));
        cx.tell(News::Twist(Twist::Relic(Relic::Buckler), Role::Pawn));
    }
}

fn end_turn(cx: &mut Context) -> Next {
    let replay = &mut cx.board.replay;
    if replay.turn.fatal {
        return Next::Fall(Ending::Checkmate);
    }
    // After a clear the run has already scrolled. The picture waits until the clear is announced.
    if replay.turn.clears() {
        replay.turn.before.clone_from(&replay.turn.after);
        replay.simulate(None);
    } else {
        show_parry(cx);
        watchdog::check_positions(cx);
        cx.show_position();
    }
    cx.board.scoreboard.count_turn(cx.run);
    Next::Settle
}

/// Where the victim stands, while a boss's last hit or the capture of the King plays.
pub fn final_blow(Replay { turn, time, .. }: &Replay) -> Option<Pixel> {
    let square = match time.current() {
        None => turn.play.filter(|play| play.blow.is_some_and(is_final))?.to,
        Some(nth) => turn.moves().nth(nth).filter(|(_, act)| act.takes_king())?.1.after.square,
    };
    Some(grid::centre(square))
}

fn is_final(blow: Blow) -> bool {
    blow.tier() == Tier::Downfall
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
    let piece = &heroes::BLACK[blow.victim.role as usize];
    let foe = blow.victim.champion.map_or(piece, |champion| portrait::face(champion, Mood::Hurt));
    let duel = [&heroes::WHITE[play.role as usize], foe];
    Some(CutIn::new(manner, duel, words))
}
