//! The phase that announces a turn's other events, then passes to what the run is waiting for.

use super::camp;
use super::context::{Context, Exit, Next};
use super::cursor::{self, Stops};
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{Course, Ending, Event, Phase, Winding};
use crate::ui::effects::Effect;
use crate::views::board::news::News;
use crate::views::board::{Slides, grid};

pub struct Settling {
    /// The frames left for reading the latest announcement.
    pause: i32,
    /// The slides announced so far, which are shown together afterwards.
    slides: Slides,
    /// Whether a clear has been announced, so that the board scrolls.
    scrolls: bool,
    pub camp: CampStop,
}

/// Whether the table stops in camp, if the run is there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CampStop {
    Always,
    /// If there is something to decide or to read.
    IfNeeded,
    Never,
}

impl Settling {
    pub const fn new(camp: CampStop) -> Self {
        Self { pause: 0, slides: Slides::new(), scrolls: false, camp }
    }

    /// Announces events until one needs time to be read.
    pub fn update(&mut self, cx: &mut Context) -> Option<Next> {
        cx.jump(Stops::pieces);
        if cx.pressed(Buttons::A) {
            self.pause = 0;
            cx.board.notice.catch_up().inspect(|&effect| cx.shared.fire(effect));
        } else if !cx.board.notice.is_behind() {
            self.pause = (self.pause - 1).max(0);
        }
        while self.pause == 0 {
            if let Some(event) = cx.board.log.next_to_announce() {
                self.announce(event, cx);
            } else if let Some(prize) = cx.board.prize.take_if(|_| cx.run.awaits_wave()) {
                cx.play(Sound::Coin);
                cx.tell(News::Prize(prize));
                self.pause = 50;
            } else {
                return self.finish(cx);
            }
        }
        None
    }

    fn announce(&mut self, event: Event, cx: &mut Context) {
        let (news, pause) = match event {
            Event::Cleared(clear) => {
                self.scrolls = true;
                if matches!(cx.run.course(), Course::Lesson(_)) && !cx.run.is_live() {
                    return;
                }
                (News::Cleared(clear), 60)
            }
            Event::LevelGained { level, points } => {
                // In mid-fight the card plays on beside the next move.
                (News::LevelGained(level, points), if self.scrolls { 50 } else { 0 })
            }
            Event::BatonEarned if cx.run.has_fight_baton() => {
                cx.play(Sound::Ping);
                (News::BatonEarned, 0)
            }
            Event::Wound(Winding { piece, to }) => {
                match to {
                    Some(square) => cx.board.effects.dust(grid::centre(square), 6),
                    None => cx.board.effects.scrap(grid::centre(piece.square)),
                }
                cx.play(if to.is_some() { Sound::IronStep } else { Sound::Smash });
                (News::Wound(piece.role, to.is_none()), 0)
            }
            Event::Drained(xp) => (News::Drained(xp), 0),
            Event::LevelLost(_) => (News::LevelLost, 10),
            Event::IdleTripped => (News::IdleTripped, 10),
            Event::Check(moves) => {
                cx.board.effects.alarm(grid::centre(cx.run.position().army.king()));
                cx.shared.fire(Effect::Check);
                // A lesson that opens in check explains it in its own words, which news would cover.
                if matches!(cx.run.course(), Course::Lesson(_)) && cx.run.turns() == 0 {
                    return;
                }
                (News::Check(moves), 0)
            }
            Event::Withdrew(from, to) => {
                self.slides.insert(to, from).ok();
                cx.shared.cues.play(Sound::WoodStep);
                (News::Withdrew, 0)
            }
            Event::Slid(from, to) => {
                let origin = self.slides.remove(&from).unwrap_or(from);
                self.slides.insert(to, origin).ok();
                return;
            }
            Event::Earned(_) => return cx.shared.fire(Effect::ChunkFill),
            Event::Forfeited(role, square) => {
                cx.board.effects.splinter(grid::centre(square), false);
                (News::Forfeited(role), 0)
            }
            Event::Recruited(role, square) => {
                let army = cx.run.position().army.squares().len();

                cx.board.effects.weld(grid::centre(square));
                (News::Recruited(role, army as u8), 0)
            }
            Event::Played(_)
            | Event::BatonEarned
            | Event::Passed
            | Event::Acted(_)
            | Event::Landed
            | Event::Ended(_) => return,
        };
        cx.tell(news);
        self.pause = pause;
    }

    fn finish(&mut self, cx: &mut Context) -> Option<Next> {
        let phase = cx.run.phase();
        self.scrolls &= phase == Phase::Camp;
        if self.scrolls || !self.slides.is_empty() {
            cx.show_position();
            return Some(Next::Slide { slides: self.slides.clone(), scrolls: self.scrolls });
        }
        cx.board.scoreboard.follow(cx.run);
        Some(match phase {
            Phase::Thinking => return None,
            Phase::Camp if cx.run.awaits_wave() => {
                cx.board.log.restart();
                Next::Leave(Exit::Between)
            }
            Phase::Camp if self.camp == CampStop::Never => return cx.land(),
            Phase::Camp if self.camp == CampStop::IfNeeded && !camp::is_needed(cx.run) => {
                return cx.land();
            }
            Phase::Camp => Next::OpenCamp,
            Phase::Move => {
                place_cursor(cx);
                Next::Choose
            }
            Phase::Pass => {
                place_cursor(cx);
                cx.tell(if cx.run.has_thrown() { News::Thrown } else { News::MustPass });
                Next::Pass
            }
            Phase::Forfeit => {
                if !matches!(cx.board.notice.news, News::LevelLost | News::IdleTripped) {
                    cx.tell(News::Owed);
                }
                // The King cannot be given up, so taps of A that were meant to skip choose nothing.
                cx.board.cursor = grid::cell(cx.run.position().army.king());
                Next::Forfeit
            }
            Phase::Over(Ending::Checkmate) => Next::Mate,
            Phase::Over(ending @ (Ending::NothingToForfeit | Ending::Toppled)) => {
                Next::Collapse(ending)
            }
            Phase::Over(Ending::Victory) => Next::Win,
        })
    }
}

/// Puts the cursor on a likely piece, unless the player has already moved it to one.
fn place_cursor(cx: &mut Context) {
    let is_on_a_piece = cx.square().is_some_and(|square| !cx.run.position().free().has(square));
    if !(cx.board.is_steered && is_on_a_piece) {
        let turn = &cx.board.replay.turn;
        let threatened = turn.middle.army.squares() & !turn.after.army.squares();
        cx.board.cursor = grid::cell(cursor::first_piece(cx.run, threatened, cx.board.cursor));
    }
}
