//! What the board tells beyond its pieces: destinations, reach, arrows, reticles and the cursor.

use super::board::IdleMotion;
use super::{Table, TablePhase};
use crate::chess::{Act, Blow, Enemy, Move, Square, Squares};
use crate::gfx::sprites::clockwork;
use crate::gfx::{Ink, Sprite, offset};
use crate::views::board::art::{LEFT_FOOT, RIGHT_FOOT};
use crate::views::board::grid::{self, centre, corner};
use crate::views::board::scene::{Item, Scene};
use crate::views::board::timeline::{BEAT, Timeline};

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
        matches!(self.step, TablePhase::Choose | TablePhase::Pass | TablePhase::Forfeit(_))
    }

    /// The Black piece in play that the player is pointing at, with no move in hand.
    pub(super) fn inspected(&self) -> Option<&Enemy> {
        let square = grid::square(self.cursor).filter(|_| self.browsing() && self.at_rest())?;
        self.turn.before.enemy_at(square)
    }

    /// Whether Black's pieces wear their numbers. One alone has no order to tell.
    pub(super) fn shows_order(&self) -> bool {
        let is_asked = matches!(self.step, TablePhase::Propose(_))
            || self.browsing() && (!self.at_rest() || self.inspected().is_some());
        is_asked && self.turn.middle.enemies().len() > 1
    }

    /// The act that would take the King, while White is in check and has proposed nothing.
    fn threat(&self) -> Option<&Act> {
        let waiting =
            matches!(self.step, TablePhase::Choose | TablePhase::Hold(_)) && self.at_rest();
        self.turn.acts.last().filter(|_| waiting && self.turn.fatal)
    }

    /// The Black pieces that are aimed at, and so wear a reticle in place of their own marks.
    pub(super) fn targets(&self) -> Squares {
        let aimed_at = match self.step {
            TablePhase::Hold(from) => self.turn.before.destinations(from),
            TablePhase::Propose(mv) if self.time.now == 0 => Squares::of(mv.to),
            _ => return Squares::NONE,
        };
        aimed_at & self.turn.before.black()
    }

    /// The pieces that a forfeit may take.
    fn spares(&self) -> Squares {
        let army = &self.turn.before.army;
        army.squares() & !Squares::of(army.king())
    }

    /// Whether a move is proposed, and its reply not yet wound. Every capture in it is then on show.
    fn foresees(&self) -> bool {
        matches!(self.step, TablePhase::Propose(_)) && self.time.now < BEAT
    }

    fn captures(&self) -> impl Iterator<Item = &Act> {
        self.turn.acts.iter().filter(|act| act.captured.is_some())
    }

    /// Whether the arrow of a capture leaves this square, and would be hidden by a number there.
    pub(super) fn has_arrow(&self, square: Square) -> bool {
        self.foresees() && self.captures().take(MAX_ARROWS).any(|act| act.from == square)
    }

    /// The one Black move on show: that of the piece under the cursor, or the next to be wound.
    fn featured(&self) -> Option<&Act> {
        if let Some(enemy) = self.inspected() {
            return self.turn.act_from(enemy.square).filter(|act| act.moved());
        }
        let winding = match self.step {
            TablePhase::Propose(_) => !self.foresees(),
            TablePhase::Fallen(_) => !self.ends_without_reply(),
            TablePhase::Choose | TablePhase::Pass => !self.at_rest(),
            _ => false,
        };
        let nth = self
            .time
            .current()
            .filter(|&nth| winding && self.time.progress(nth) < grid::ARRIVED / 3)?;
        self.turn.moves().nth(nth).map(|(_, act)| act)
    }

    /// Arrows lie on the floor, so that none hides a piece.
    fn add_arrows(&self, scene: &mut Scene) {
        if let Some(enemy) = self.inspected() {
            let mut reach = enemy.reach(self.turn.before.free()) & self.turn.before.free();
            if let Some(act) = self.featured() {
                // Under the arrow, a mark would only fray its edges.
                reach = reach & !Squares::path(act.from, act.after.square);
                reach.remove(act.after.square);
            }
            scatter(scene, &clockwork::REACH, reach);
        }
        let foreseen = self.captures().take(if self.foresees() { MAX_ARROWS } else { 0 });
        for act in foreseen.chain(self.threat()).chain(self.featured()) {
            point(scene, [act.from, act.after.square], act.captured.is_some(), Ink::Black);
        }
        if let (TablePhase::Propose(mv), 0) = (self.step, self.time.now) {
            point(scene, [mv.from, mv.to], !self.targets().is_empty(), Ink::White);
        }
    }

    pub(super) fn add_marks_below(&self, scene: &mut Scene) {
        let position = &self.turn.before;
        let king = Squares::of(position.army.king());
        let mut tiles = if self.threat().is_some() { king } else { Squares::NONE };
        match self.step {
            TablePhase::Hold(from) => {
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
            TablePhase::Shop | TablePhase::Place(_) => {
                scatter(scene, &clockwork::PLUS, self.run.recruit_squares())
            }
            TablePhase::Pass if self.at_rest() => {
                let steps = position.destinations(position.army.king());
                scatter(scene, &clockwork::BARRED, steps & position.free());
            }
            TablePhase::Forfeit(_) => tiles = self.spares(),
            _ => {}
        }
        for square in tiles {
            scene.add(Item::Tile, corner(square));
        }
        self.add_arrows(scene);
    }

    pub(super) fn add_marks_above(&self, scene: &mut Scene, idle: IdleMotion) {
        self.add_cursor(scene, idle);
        let cursor = grid::cell_area(self.cursor).min;
        match self.step {
            TablePhase::Hold(from) => self.add_targets(scene, from),
            TablePhase::Propose(mv) if self.foresees() => self.add_proposal(scene, mv),
            TablePhase::Forfeit(armed) => {
                for square in self.spares() {
                    if armed == Some(square) {
                        cross_out(scene, square);
                    } else {
                        scene.add(Item::Sprite(&clockwork::SPARE), corner(square) + offset(12, 13));
                    }
                }
            }
            TablePhase::Place(role) => scene.add(Item::White(role), cursor - offset(0, 3)),
            _ => {}
        }
        if let Some(act) = self.featured().filter(|act| act.captured.is_some()) {
            cross_out(scene, act.after.square);
        }
    }

    fn add_cursor(&self, scene: &mut Scene, idle: IdleMotion) {
        let pointing =
            matches!(self.step, TablePhase::Hold(_) | TablePhase::Place(_) | TablePhase::Survey);
        if pointing || self.browsing() && self.at_rest() {
            let under = grid::square(self.cursor).and_then(|it| self.turn.before.enemy_at(it));
            let on_boss = under.is_some_and(|enemy| enemy.boss().is_some());
            let (sprites, lift) =
                if on_boss { (&clockwork::WIDE_CURSOR, 2) } else { (&clockwork::CURSOR, 0) };
            let sprite = &sprites[idle.frame.map_or(0, |frame| frame / PULSE % 2) as usize];
            let item =
                if self.cursor.y < 8 { Item::Sprite(sprite) } else { Item::Inverted(sprite) };
            scene.add(
                item,
                sprite.centred_on(grid::cell_area(self.cursor).center() - offset(0, lift)),
            );
        }
    }

    /// A skull on each sure kill, a shield on each bounce, and a cross where the attacker would fall.
    fn add_targets(&self, scene: &mut Scene, from: Square) {
        let (position, choices) = (&self.turn.before, self.run.moves().choices(from));
        for to in self.targets() {
            match position.blow(from, to).filter(|_| choices.legal.has(to)) {
                Some(blow) => add_reticle(scene, &blow),
                None => scene.add(Item::Sprite(&clockwork::BARRED), corner(to) + offset(11, 11)),
            }
            if choices.doomed.has(to) {
                scene.add(Item::Sprite(&clockwork::SMALL_CROSS), corner(to) + LEFT_FOOT);
            }
        }
    }

    /// A cross on each piece that would be lost. The one that moves wears its own before it sets off.
    fn add_proposal(&self, scene: &mut Scene, mv: Move) {
        let waiting = self.time.now == 0;
        for square in self.captures().map(|act| act.after.square) {
            cross_out(scene, if waiting && square == mv.to { mv.from } else { square });
        }
        if let Some(blow) = self.turn.play.and_then(|play| play.blow).filter(|_| waiting) {
            add_reticle(scene, &blow);
        }
    }
}

fn scatter(scene: &mut Scene, sprite: &'static Sprite, squares: Squares) {
    for square in squares {
        scene.mark(sprite, centre(square));
    }
}

/// An arrow that stops short, so that a piece at its end does not hide its head.
fn point(scene: &mut Scene, [from, to]: [Square; 2], occupied: bool, ink: Ink) {
    let (way, short) = (centre(to) - centre(from), if occupied { 9 } else { 3 });
    scene.arrow(centre(from), centre(to) - way * short / (way.x.abs() + way.y.abs()).max(1), ink);
}

/// A cross at the foot of a White piece that would be lost.
pub(super) fn cross_out(scene: &mut Scene, square: Square) {
    scene.add(Item::Sprite(&clockwork::LOST), corner(square) + offset(12, 13));
}

fn add_reticle(scene: &mut Scene, blow: &Blow) {
    let at = corner(blow.victim.square) + RIGHT_FOOT;
    if blow.kills() {
        scene.add(Item::Sprite(&clockwork::SMALL_SKULL), at + offset(0, 2));
    } else {
        // No blow that bounces does ten points of damage.
        scene.add(Item::Sprite(&clockwork::SMALL_SHIELD), at);
        scene.add(Item::Digit(blow.damage as u8), at + offset(3, 2));
    }
}
