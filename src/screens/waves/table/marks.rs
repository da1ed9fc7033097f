//! What the board tells beyond its pieces: destinations, reach, arrows, reticles and the cursor.

use super::board::visible;
use super::grid::{self, centre, corner};
use super::timeline::{BEAT, Timeline};
use super::{Step, Table};
use crate::chess::{Act, Blow, Enemy, Move, Square, Squares};
use crate::gfx::sprites::clockwork;
use crate::gfx::{Area, Canvas, Ink, Paint, Sprite, Style, offset};
use crate::label;
use crate::screens::waves::art;

impl Table {
    fn at_rest(&self) -> bool {
        self.time == Timeline::start(&self.turn)
    }

    /// The Black piece in play that the player is pointing at, with no move in hand.
    fn inspected(&self) -> Option<&Enemy> {
        let browsing = matches!(self.step, Step::Choose | Step::Pass | Step::Forfeit(_));
        self.turn.before.enemy_at(grid::square(self.cursor).filter(|_| browsing && self.at_rest())?)
    }

    /// Whether Black's pieces wear their numbers.
    pub(super) fn shows_order(&self) -> bool {
        match self.step {
            Step::Propose(_) => true,
            Step::Choose | Step::Pass | Step::Forfeit(_) => {
                !self.at_rest()
                    || grid::square(self.cursor).is_some_and(|at| self.turn.before.black().has(at))
            }
            _ => false,
        }
    }

    /// Whether the cursor is drawn.
    pub(super) fn shows_cursor(&self) -> bool {
        match self.step {
            Step::Choose | Step::Pass => self.at_rest(),
            Step::Hold(_) | Step::Forfeit(_) | Step::Place(_) | Step::Survey => true,
            _ => false,
        }
    }

    pub(super) fn draw_marks_below(&self, canvas: &mut Canvas) {
        let position = &self.turn.before;
        match self.step {
            Step::Hold(from) => {
                canvas.fill(grid::cell_area(grid::cell(from)), Paint::BLACK);
                let (choices, free) = (self.run.moves().choices(from), position.free());
                scatter(canvas, &clockwork::DOT, choices.legal & !choices.doomed & free);
                scatter(canvas, &clockwork::CROSS, choices.doomed & free);
                scatter(
                    canvas,
                    &clockwork::BARRED,
                    position.destinations(from) & !choices.legal & free,
                );
            }
            Step::Shop | Step::Place(_) => {
                scatter(canvas, &clockwork::PLUS, self.run.recruit_squares())
            }
            Step::Forfeit(_) => {
                for square in
                    position.army.squares().filter(|&square| square != position.army.king())
                {
                    canvas.fill(grid::cell_area(grid::cell(square)).inflate(-1, -1), Paint::BLACK);
                }
            }
            _ => {}
        }
        if self.threat().is_some() {
            canvas.fill(grid::cell_area(grid::cell(position.army.king())), Paint::BLACK);
        }
    }

    /// The act that would take the King, while White is in check and has proposed nothing.
    fn threat(&self) -> Option<&Act> {
        let waiting = matches!(self.step, Step::Choose | Step::Hold(_)) && self.at_rest();
        self.turn.acts.last().filter(|_| waiting && self.turn.fatal)
    }

    pub(super) fn draw_marks_above(&self, canvas: &mut Canvas) {
        if let Some(act) = self.threat() {
            draw_act(canvas, act);
        }
        match self.step {
            Step::Hold(from) => self.draw_targets(canvas, from),
            Step::Propose(mv) => self.draw_proposal(canvas, mv),
            Step::Choose | Step::Pass | Step::Fallen(_) if !self.at_rest() => {
                self.draw_next_act(canvas)
            }
            Step::Forfeit(Some(square)) => mark(canvas, &clockwork::CROSS, square),
            Step::Place(role) => {
                art::white(canvas, role, grid::cell_area(self.cursor).min - offset(0, 3))
            }
            _ => {}
        }
        if let Some(enemy) = self.inspected() {
            let position = &self.turn.before;
            let act = self.turn.act_from(enemy.square).filter(|act| act.moved());
            scatter(canvas, &clockwork::REACH, enemy.reach(position.free()) & !position.black());
            act.inspect(|act| draw_act(canvas, act));
        }
    }

    /// A skull on each sure kill, a shield on each bounce, and a cross where the attacker would fall.
    fn draw_targets(&self, canvas: &mut Canvas, from: Square) {
        let (position, choices) = (&self.turn.before, self.run.moves().choices(from));
        for to in position.destinations(from) & position.black() & visible(canvas) {
            match position.blow(from, to).filter(|_| choices.legal.has(to)) {
                Some(blow) => draw_reticle(canvas, &blow),
                None => mark(canvas, &clockwork::BARRED, to),
            }
            if choices.doomed.has(to) {
                canvas.sprite(&clockwork::CROSS, corner(to) + offset(-1, -1));
            }
        }
    }

    fn draw_proposal(&self, canvas: &mut Canvas, mv: Move) {
        if self.time.now < BEAT {
            // Before anything is wound, every capture in the reply is on show.
            for (_, act) in self.turn.moves().filter(|(_, act)| act.captured.is_some()) {
                draw_act(canvas, act);
            }
        }
        match self.turn.play.map(|play| play.blow) {
            _ if self.time.now > 0 => self.draw_next_act(canvas),
            Some(blow) => {
                art::arrow(canvas, centre(mv.from), centre(mv.to), Ink::White);
                blow.inspect(|blow| draw_reticle(canvas, blow));
            }
            None => {}
        }
    }

    fn draw_next_act(&self, canvas: &mut Canvas) {
        let next = self.time.current().filter(|&nth| self.time.progress(nth) < grid::ARRIVED / 3);
        if let Some((_, act)) = next.and_then(|nth| self.turn.moves().nth(nth)) {
            draw_act(canvas, act);
        }
    }
}

fn mark(canvas: &mut Canvas, sprite: &Sprite, square: Square) {
    canvas.sprite(sprite, sprite.centred_on(centre(square)));
}

fn scatter(canvas: &mut Canvas, sprite: &Sprite, squares: Squares) {
    for square in squares & visible(canvas) {
        mark(canvas, sprite, square);
    }
}

fn draw_act(canvas: &mut Canvas, act: &Act) {
    let (from, to) = (centre(act.from), centre(act.after.square));
    if canvas.shows(Area::from_points([from, to]).inflate(12, 12)) {
        art::arrow(canvas, from, to, Ink::Black);
        if act.captured.is_some() {
            mark(canvas, &clockwork::CROSS, act.after.square);
        }
    }
}

fn draw_reticle(canvas: &mut Canvas, blow: &Blow) {
    let at = corner(blow.victim.square) + offset(8, 8);
    if blow.kills() {
        canvas.sprite(&clockwork::SKULL, at + offset(1, 1));
    } else {
        canvas.sprite(&clockwork::SHIELD, at);
        canvas.text(&label!(blow.damage), at + offset(8, 3), Style::TEXT.centred());
    }
}
