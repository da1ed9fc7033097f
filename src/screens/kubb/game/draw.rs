//! Drawing whatever a match is showing.

use super::words::{in_hand, kubbs};
use super::{MatchScreen, Show, Sides, cards, finish, scales, sheet};
use crate::gfx::Canvas;
use crate::kubb::club::Club;
use crate::kubb::contest::Task;
use crate::kubb::ladder::LADDER;
use crate::kubb::lawn::Piece;
use crate::kubb::referee::Target;
use crate::kubb::series::Team;
use crate::label;
use crate::ui::Shared;
use crate::views::lawn::rail::Rail;
use crate::views::lawn::throwing::{Legend, Phase};
use crate::views::lawn::view::{Cast, Still, VIEW, shots};
use crate::views::lawn::{Stage, coach};

impl MatchScreen {
    /// Draws what changed, or everything if `whole`.
    pub(in crate::screens::kubb) fn draw(
        &mut self,
        canvas: &mut Canvas,
        shared: &Shared,
        stage: &mut Stage,
        club: &Club,
        whole: bool,
    ) {
        let stale = core::mem::take(&mut self.stale) || whole;
        // A page too heavy for one frame is drawn a part at a time.
        self.part = if stale { 0 } else { self.part.saturating_add(1) };
        let sides = Sides { club, seats: self.seats };
        if let Some((scrolled, _)) = self.sheet {
            let over = matches!(self.show, Show::Finish(_));
            let hint = if over {
                ["Ⓑ Back", ""]
            } else {
                ["Ⓑ Leave (the match is kept)", "Ⓐ Play on"]
            };
            if stale {
                sheet::draw(canvas, &self.game, &sides, scrolled, hint);
            } else if self.part == 1 {
                sheet::draw_figures(canvas, &self.game, &sides);
            }
            stage.rail = Rail::BLANK;
        } else if let Show::Finish(winner) = self.show {
            self.draw_finish(canvas, shared, &sides, winner);
            stage.rail = Rail::BLANK;
        } else {
            let builds = stage.view.builds();
            self.draw_pitch(canvas, shared, stage, &sides, stale);
            let has_time = whole || stage.view.builds() == builds;
            if let Some(rail) = self.rail(stage, &sides, shared, whole).filter(|_| has_time) {
                stage.rail.show(canvas, rail, whole);
            }
        }
    }

    fn draw_finish(&self, canvas: &mut Canvas, shared: &Shared, sides: &Sides, winner: Team) {
        if self.part == 0 {
            let next = match self.next_rung() {
                _ if self.in_progress => label!("Next game"),
                Some(rung) => label!("Climb the ladder: ", LADDER[usize::from(rung)].name),
                None => label!("Rematch"),
            };
            let choices = [&next, "Score sheet", "Leave"];
            finish::page(canvas, &self.game, sides, winner, (&choices, self.list.cursor));
            return;
        }
        let since = self.age - cards::SLIDE;
        match self.rung_won() {
            Some(rung) if self.part == 1 || (0..finish::REPUTATION_FRAMES).contains(&since) => {
                finish::reputation(canvas, rung, since);
            }
            None if self.part == 1 => finish::table(canvas, &self.game, sides),
            _ => {}
        }
        if self.part == 2 || self.part > 2 && shared.allowed().motion {
            let age = if shared.allowed().motion { self.age } else { 0 };
            if self.is_a_defeat(winner) {
                finish::rain(canvas, age)
            } else {
                finish::sunburst(canvas, age)
            }
            finish::parting_words(canvas, sides, winner);
        }
    }

    /// What moves on the hand-off card, once that has arrived.
    fn draw_follow_up(&self, canvas: &mut Canvas, shared: &Shared, sides: &Sides) {
        let (age, flashes) = (self.age - cards::SLIDE, shared.allowed().flashes);
        self.scales.draw(canvas, &self.game, sides, age, flashes);
        if cards::advantage(&self.game).is_some() {
            cards::advantage_lamp(canvas, self.is_computer(self.game.thrower()), age, flashes);
        }
    }

    fn draw_pitch(
        &self,
        canvas: &mut Canvas,
        shared: &Shared,
        stage: &mut Stage,
        sides: &Sides,
        stale: bool,
    ) {
        let (game, Stage { view, throwing, .. }) = (&self.game, stage);
        let end = game.series().end(game.thrower());
        let mut cast = Cast {
            capped: self.capped,
            fallen: self.fallen,
            advantage: game.referee().advantage(end),
            ..Cast::of(game.lawn(), end)
        };
        let canvas = &mut canvas.clipped(VIEW);
        match &self.show {
            Show::Thinking | Show::Throwing(_) => {
                if !throwing.is_replaying(game.lawn()) {
                    cast.fallen |= self.felled;
                }
                let task = self.last_stance.map(|stance| stance.task);
                let note = match task.filter(|_| !self.is_computer(game.thrower())) {
                    Some(Task::Toss) => {
                        Some(coach::at_the_toss(sides.club.is_new(), &throwing.aiming, shared))
                    }
                    Some(Task::Baton(Target::Field | Target::Base)) if cast.advantage.is_some() => {
                        Some("You throw from the dashed advantage line.")
                    }
                    _ => None,
                };
                let opponent = self.seats[game.thrower().index()].rung();
                throwing.draw(
                    canvas,
                    view,
                    &Legend {
                        cast,
                        opponent,
                        task: &self.task,
                        note,
                        frames: shared.idle_frames(),
                    },
                    stale,
                );
            }
            Show::Placing(placer) if stale => {
                placer.draw(canvas, game, sides.name(game.thrower().other()))
            }
            Show::Raising(raiser) if stale || !view.is_settled(Still::Scenery) => {
                cast.held =
                    game.lawn().body_of(Piece::Kubb(raiser.raising.kubb)).zip(raiser.pose());
                view.backdrop(canvas, &cast, Still::Scenery, VIEW);
                raiser.footprints(canvas, view.camera());
                cast.draw(canvas, view.camera());
                raiser.suggestion(canvas, view.camera());
                raiser.explain(canvas);
            }
            Show::Toss | Show::HandOff if stale || self.age <= cards::SLIDE => {
                view.cut_to(shots::WIDE);
                if self.age == 0 {
                    view.rearrange();
                }
                // The card waits for the pitch to be cached.
                let settled = view.is_settled(Still::All);
                view.backdrop(canvas, &cast, Still::All, VIEW);
                let age = if shared.options.reduced_motion { cards::SLIDE } else { self.age };
                let canvas = &mut canvas.cutting_text(age < cards::SLIDE);
                match self.show {
                    _ if !settled => {}
                    Show::Toss => {
                        cards::toss(&mut cards::slid(canvas, age), game, sides, self.list.cursor)
                    }
                    _ => {
                        let canvas = &mut cards::slid(canvas, age);
                        cards::hand_off(canvas, game, sides);
                        self.draw_follow_up(canvas, shared, sides);
                    }
                }
            }
            Show::HandOff if self.age <= cards::SLIDE + scales::FRAMES => {
                self.draw_follow_up(canvas, shared, sides)
            }
            Show::Busy if stale => {
                view.rearrange();
                view.backdrop(canvas, &cast, Still::All, VIEW);
            }
            _ => {}
        }
    }

    /// What the rail should say, unless it may stay as it is.
    fn rail(&self, stage: &Stage, sides: &Sides, shared: &Shared, whole: bool) -> Option<Rail> {
        let (referee, thrower) = (self.game.referee(), self.game.thrower());
        let (team, hint) = match &self.show {
            Show::Busy if !whole => return None,
            Show::Throwing(_) => (thrower, stage.throwing.hint(shared)),
            Show::Thinking if stage.throwing.hurried => (thrower, "Hurrying ▶▶"),
            Show::Thinking => (thrower, "Ⓐ Hurry"),
            Show::Toss if self.is_computer(thrower) => (thrower, "Ⓐ Go on"),
            Show::Toss => (thrower, "Ⓐ Choose"),
            Show::HandOff => (thrower, "Ⓑ Score sheet   Ⓐ Ready"),
            Show::Raising(raiser) if raiser.is_by_hand() => {
                (thrower.other(), "↻ or ✚ Tip it up   Ⓐ Best end")
            }
            Show::Raising(_) => (thrower.other(), "Ⓐ Hurry"),
            Show::Placing(placer) if placer.is_by_hand() => {
                (thrower.other(), "✚ Move   Ⓐ Stand it here")
            }
            Show::Placing(_) => (thrower.other(), "Ⓐ Hurry"),
            Show::Busy | Show::Finish(_) => (thrower, ""),
        };
        let (name, is_aiming) = (sides.name(team), stage.throwing.phase() == Phase::Aim);
        let (left, batons) = match (&self.show, self.last_stance.map(|stance| stance.task)) {
            (Show::Thinking | Show::Throwing(_), Some(Task::Baton(_))) => (
                label!(name),
                (referee.batons_left() - u8::from(!is_aiming), referee.batons_in_turn()),
            ),
            (Show::Thinking | Show::Throwing(_), Some(Task::ThrowIn)) if is_aiming => {
                (label!(name, ": ", kubbs(in_hand(&self.game).count())), (0, 0))
            }
            _ => (label!(name), (0, 0)),
        };
        Some(Rail { left, score: None, batons, hint })
    }
}
