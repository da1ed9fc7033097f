//! What the board tells beyond its pieces: destinations, reach, arrows, reticles and the cursor.

use super::board::Breath;
use super::grid::{self, centre, corner};
use super::scene::{Look, Scene};
use super::timeline::{BEAT, Timeline};
use super::{Step, Table};
use crate::chess::{Act, Blow, Enemy, Move, Square, Squares};
use crate::gfx::sprites::clockwork;
use crate::gfx::{Ink, Sprite, offset};

/// The cursor swells and shrinks once in twice this many frames.
const PULSE: u32 = 16;
/// More arrows at once are a tangle, so later captures get only their crosses.
const MAX_ARROWS: usize = 3;

impl Table {
    /// Whether the turn on show is at its start.
    pub(super) fn at_rest(&self) -> bool {
        self.time == Timeline::start(&self.turn)
    }

    fn browsing(&self) -> bool {
        matches!(self.step, Step::Choose | Step::Pass | Step::Forfeit(_))
    }

    /// The Black piece in play that the player is pointing at, with no move in hand.
    fn inspected(&self) -> Option<&Enemy> {
        let square = grid::square(self.cursor).filter(|_| self.browsing() && self.at_rest())?;
        self.turn.before.enemy_at(square)
    }

    /// Whether Black's pieces wear their numbers.
    pub(super) fn shows_order(&self) -> bool {
        matches!(self.step, Step::Propose(_))
            || self.browsing() && (!self.at_rest() || self.inspected().is_some())
    }

    /// The act that would take the King, while White is in check and has proposed nothing.
    fn threat(&self) -> Option<&Act> {
        let waiting = matches!(self.step, Step::Choose | Step::Hold(_)) && self.at_rest();
        self.turn.acts.last().filter(|_| waiting && self.turn.fatal)
    }

    pub(super) fn stage_marks_below(&self, scene: &mut Scene) {
        let position = &self.turn.before;
        let king = Squares::of(position.army.king());
        let mut tiles = if self.threat().is_some() { king } else { Squares::NONE };
        match self.step {
            Step::Hold(from) => {
                tiles.insert(from);
                let (choices, free) = (self.run.moves().choices(from), position.free());
                scatter(scene, &clockwork::DOT, choices.legal & !choices.doomed & free);
                scatter(scene, &clockwork::CROSS, choices.doomed & free);
                scatter(
                    scene,
                    &clockwork::BARRED,
                    position.destinations(from) & !choices.legal & free,
                );
            }
            Step::Shop | Step::Place(_) => {
                scatter(scene, &clockwork::PLUS, self.run.recruit_squares())
            }
            Step::Forfeit(_) => tiles = position.army.squares() & !king,
            _ => {}
        }
        for square in tiles {
            scene.add(Look::Tile, corner(square));
        }
    }

    pub(super) fn stage_marks_above(&self, scene: &mut Scene, breath: Breath) {
        if let Some(act) = self.threat() {
            // There is no cross, since he can still be saved.
            point(scene, act.from, act.after.square, Ink::Black);
        }
        let cursor = grid::cell_area(self.cursor).min;
        match self.step {
            Step::Hold(from) => self.stage_targets(scene, from),
            Step::Propose(mv) => self.stage_proposal(scene, mv),
            Step::Fallen(_) if !self.ends_without_reply() => self.stage_next_act(scene),
            Step::Choose | Step::Pass if !self.at_rest() => self.stage_next_act(scene),
            Step::Forfeit(Some(square)) => cross_out(scene, square),
            Step::Place(role) => scene.add(Look::White(role), cursor - offset(0, 3)),
            _ => {}
        }
        if let Some(enemy) = self.inspected() {
            let position = &self.turn.before;
            scatter(scene, &clockwork::REACH, enemy.reach(position.free()) & !position.black());
            if let Some(act) = self.turn.act_from(enemy.square).filter(|act| act.moved()) {
                stage_act(scene, act);
            }
        }
        let pointing = matches!(self.step, Step::Hold(_) | Step::Place(_) | Step::Survey);
        if pointing || self.browsing() && self.at_rest() {
            let sprite =
                &clockwork::CURSOR[breath.frame.map_or(0, |frame| frame / PULSE % 2) as usize];
            let look =
                if self.cursor.y < 8 { Look::Sprite(sprite) } else { Look::Inverted(sprite) };
            scene.add(look, cursor - offset(4, 4));
        }
    }

    /// A skull on each sure kill, a shield on each bounce, and a cross where the attacker would fall.
    fn stage_targets(&self, scene: &mut Scene, from: Square) {
        let (position, choices) = (&self.turn.before, self.run.moves().choices(from));
        for to in position.destinations(from) & position.black() {
            match position.blow(from, to).filter(|_| choices.legal.has(to)) {
                Some(blow) => stage_reticle(scene, &blow),
                None => scene.add(Look::Sprite(&clockwork::BARRED), corner(to) + offset(11, 11)),
            }
            if choices.doomed.has(to) {
                cross_out(scene, to);
            }
        }
    }

    fn stage_proposal(&self, scene: &mut Scene, mv: Move) {
        if self.time.now >= BEAT {
            return self.stage_next_act(scene);
        }
        // Until the reply is wound, every capture in it is on show.
        let captures = self.turn.acts.iter().filter(|act| act.captured.is_some());
        for (nth, act) in captures.enumerate() {
            if nth < MAX_ARROWS {
                stage_act(scene, act)
            } else {
                cross_out(scene, act.after.square)
            }
        }
        if self.time.now == 0 {
            point(scene, mv.from, mv.to, Ink::White);
            if let Some(blow) = self.turn.play.and_then(|play| play.blow) {
                stage_reticle(scene, &blow);
            }
        }
    }

    fn stage_next_act(&self, scene: &mut Scene) {
        let next = self.time.current().filter(|&nth| self.time.progress(nth) < grid::ARRIVED / 3);
        if let Some((_, act)) = next.and_then(|nth| self.turn.moves().nth(nth)) {
            stage_act(scene, act);
        }
    }
}

fn scatter(scene: &mut Scene, sprite: &'static Sprite, squares: Squares) {
    for square in squares {
        scene.mark(sprite, centre(square));
    }
}

fn stage_act(scene: &mut Scene, act: &Act) {
    point(scene, act.from, act.after.square, Ink::Black);
    if act.captured.is_some() {
        cross_out(scene, act.after.square);
    }
}

/// An arrow that stops short, to leave in view whatever it points at.
fn point(scene: &mut Scene, from: Square, to: Square, ink: Ink) {
    const SHORT: i32 = 5;
    let way = centre(to) - centre(from);
    scene.arrow(centre(from), centre(to) - way * SHORT / way.x.abs().max(way.y.abs()).max(1), ink);
}

/// A cross at the foot of a square on which a White piece would be taken.
fn cross_out(scene: &mut Scene, square: Square) {
    scene.add(Look::Sprite(&clockwork::SMALL_CROSS), corner(square) + offset(-1, 14));
}

fn stage_reticle(scene: &mut Scene, blow: &Blow) {
    let at = corner(blow.victim.square) + offset(13, 12);
    if blow.kills() {
        scene.add(Look::Sprite(&clockwork::SMALL_SKULL), at + offset(0, 2));
    } else {
        // No blow that bounces does ten points of damage.
        scene.add(Look::Sprite(&clockwork::SMALL_SHIELD), at);
        scene.add(Look::Digit(blow.damage as u8), at + offset(3, 2));
    }
}
