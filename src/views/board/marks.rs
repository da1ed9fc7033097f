//! The marks on the board: destinations, reach, arrows, reticles and the cursor.

use super::art::{LEFT_FOOT, RIGHT_FOOT, SQUARE};
use super::grid::{self, FIELD, centre, corner};
use super::idle::IdleMotion;
use super::intent::Intent;
use super::item::Item;
use super::kit_strip::{self, BATON_CELL};
use super::scene::Scene;
use super::view::{Activity, MAX_ARROWS, View};
use crate::chess::{Act, Blow, Move, Rule, Square, Squares, Upset, tuning};
use crate::gfx::sprites::{board, clockwork};
use crate::gfx::{Ink, Pixel, Sprite, offset};
use crate::ui::layout;

/// The moves that are picked out with a bold arrow.
fn bold_moves<'a>(view: &'a View) -> impl Iterator<Item = &'a Act> {
    let foreseen = view.captures().take(if view.shows_captures() { MAX_ARROWS } else { 0 });
    foreseen.chain(view.threat()).chain(view.highlighted_move())
}

/// Calls `add` with the thin arrow of each other move that is shown ahead, and where it starts.
fn for_each_intent(view: &View, add: &mut dyn FnMut(Intent, Pixel)) {
    if !view.foretells() {
        return;
    }
    let bold: Squares = bold_moves(view).map(|act| act.from).collect();
    let occupied = !(view.turn.middle.free() & view.position_on_show().free());
    for act in view.intents().filter(|act| !bold.has(act.from)) {
        if let Some(intent) =
            Intent::new(act.from, act.after.square, occupied.has(act.after.square))
        {
            add(intent, centre(act.from));
        }
    }
}

/// Arrows lie on the floor, so that none hides a piece.
fn add_arrows(view: &View, scene: &mut Scene) {
    if let Some(enemy) = view.inspected() {
        let mut reach = view.turn.before.reach(enemy) & view.turn.before.free();
        if let Some(act) = view.highlighted_move() {
            // A mark under the arrow would blur its edges.
            reach = reach & !Squares::path(act.from, act.after.square);
            reach.remove(act.after.square);
        }
        scatter(scene, &clockwork::REACH, reach);
    }
    // White's is the widest, so it goes beneath any that shares its line.
    if let (Activity::Propose(mv), 0) = (view.activity, view.time.now) {
        point(scene, [mv.from, mv.to], !view.targets().is_empty(), Ink::White);
    }
    if let Activity::Wind { from, to, .. } = view.activity
        && from != to
    {
        point(scene, [from, to], false, Ink::White);
    }
    for_each_intent(view, &mut |intent, from| scene.add(Item::Intent(intent), from));
    for act in bold_moves(view) {
        point(scene, [act.from, act.after.square], act.captured.is_some(), Ink::Black);
    }
}

/// The squares on which a champion's rule works, outlined on the floor.
fn add_ground_of_rule(view: &View, scene: &mut Scene) {
    let ground = match view.turn.before.rule {
        _ if matches!(view.activity, Activity::Sliding { .. }) => return,
        Some(Rule::Centre) => FIELD.inflate(-3 * SQUARE, -3 * SQUARE),
        Some(Rule::Endgame) => layout::nth_row(FIELD, SQUARE, 7 - tuning::ENDGAME_RANK as usize),
        _ => return,
    };
    let (width, height) = (ground.width() as i16, ground.height() as i16);
    for y in [0, ground.height() - 2] {
        scene.add(Item::Shadow(width, 2), ground.min + offset(0, y));
    }
    for x in [0, ground.width() - 2] {
        scene.add(Item::Shadow(2, height), ground.min + offset(x, 0));
    }
}

pub fn add_marks_below(view: &View, scene: &mut Scene) {
    add_ground_of_rule(view, scene);
    let position = &view.turn.before;
    let king = Squares::of(position.army.king());
    let mut tiles = if view.threat().is_some() { king } else { Squares::NONE };
    match view.activity {
        Activity::Hold(from) => {
            tiles.insert(from);
            let choices = view.run.moves().choices(from);
            let free = position.free();
            scatter(scene, &clockwork::DOT, choices.legal & !choices.doomed & free);
            scatter(scene, &clockwork::CROSS, choices.doomed & free);
            scatter(scene, &clockwork::BARRED, position.destinations(from) & !choices.legal & free);
        }
        Activity::Shop(_) | Activity::Place(_) => {
            scatter(scene, &clockwork::PLUS, view.run.recruit_squares())
        }
        Activity::Pass if view.is_unwound() && !view.run.has_thrown() => {
            let steps = position.destinations(position.army.king());
            scatter(scene, &clockwork::BARRED, steps & position.free());
        }
        Activity::Forfeit(_) => tiles = view.spares(),
        Activity::Wind { to, .. } => tiles.insert(to),
        Activity::Choose if view.is_unwound() => tiles |= position.kit.encore.into_iter().collect(),
        _ => {}
    }
    for square in tiles {
        scene.add(Item::Tile, corner(square));
    }
    add_arrows(view, scene);
}

pub fn add_marks_above(view: &View, scene: &mut Scene, idle: IdleMotion) {
    // Between two neighbours a head has no floor to lie on.
    for_each_intent(view, &mut |intent, from| {
        let (head, at) = intent.head(from);
        scene.mark(head, at);
    });
    add_cursor(view, scene, idle);
    if let Some(square) = view.resting() {
        scene.add(Item::Sprite(&board::RESTING), corner(square) + offset(0, 12));
    }
    for square in view.threatened() {
        scene.add(Item::Sprite(&board::DANGER), corner(square) + offset(12, 12));
    }
    let cursor = grid::cell_area(view.cursor).min;
    match view.activity {
        Activity::Hold(from) => add_targets(view, scene, from),
        Activity::Propose(mv) if view.shows_captures() => add_proposal(view, scene, mv),
        Activity::Wind { from, to, .. } if from == to => add_skull(scene, from),
        Activity::Forfeit(armed) => {
            for square in view.spares() {
                if armed == Some(square) {
                    cross_out(scene, square);
                } else {
                    scene.add(Item::Sprite(&clockwork::SPARE), corner(square) + offset(12, 13));
                }
            }
        }
        Activity::Place(role) if view.own_piece().is_none() => {
            scene.add(Item::White(role), cursor - offset(0, 3))
        }
        _ => {}
    }
    let is_unmarked =
        |act: &&Act| act.captured.is_some() && !view.threatened().has(act.after.square);
    if let Some(act) = view.highlighted_move().filter(is_unmarked) {
        cross_out(scene, act.after.square);
    }
}

fn add_cursor(view: &View, scene: &mut Scene, idle: IdleMotion) {
    let pointing =
        matches!(view.activity, Activity::Hold(_) | Activity::Place(_) | Activity::Survey);
    if pointing || view.is_browsing() && view.is_unwound() {
        let under = grid::square(view.cursor).and_then(|it| view.turn.before.enemy_at(it));
        let on_baton = view.cursor == BATON_CELL && kit_strip::is_shown(view.run);
        let on_boss = on_baton || under.is_some_and(|enemy| enemy.boss().is_some());
        let (sprites, lift) =
            if on_boss { (&clockwork::WIDE_CURSOR, 2) } else { (&clockwork::CURSOR, 0) };
        let sprite = &sprites[usize::from(idle.beat % 2)];
        let item = if view.cursor.y < 8 { Item::Sprite(sprite) } else { Item::Inverted(sprite) };
        scene.add(
            item,
            sprite.centred_on(
                grid::cell_area(view.cursor).center() - offset(9 * i32::from(on_baton), lift),
            ),
        );
    }
}

/// A skull on each sure kill, a shield on each bounce, and a cross where the attacker would fall.
fn add_targets(view: &View, scene: &mut Scene, from: Square) {
    let position = &view.turn.before;
    let choices = view.run.moves().choices(from);
    for to in view.targets() {
        match position.blow(from, to).filter(|_| choices.legal.has(to)) {
            Some(blow) => add_reticle(scene, &blow),
            None => scene.add(Item::Sprite(&clockwork::BARRED), corner(to) + offset(11, 11)),
        }
        if choices.doomed.has(to) {
            scene.add(Item::Sprite(&clockwork::SMALL_CROSS), corner(to) + LEFT_FOOT);
        }
    }
}

/// A cross on each piece that would be lost. Until the moving piece sets off, its cross is on its own square.
fn add_proposal(view: &View, scene: &mut Scene, mv: Move) {
    let waiting = view.time.now == 0;
    for (_, square) in view.turn.losses() {
        cross_out(scene, if waiting && square == mv.to { mv.from } else { square });
    }
    if let Some(blow) = view.turn.play.and_then(|play| play.blow).filter(|_| waiting) {
        add_reticle(scene, &blow);
    }
    let felled = view.turn.play.map_or(Squares::NONE, |play| play.felled);
    let thorned = view.turn.acts.iter().filter(|act| act.upset == Some(Upset::Felled));
    for square in felled.chain(thorned.map(|act| view.turn.actor(act).square)) {
        add_skull(scene, square);
    }
}

fn add_skull(scene: &mut Scene, square: Square) {
    scene.add(Item::Sprite(&clockwork::SMALL_SKULL), corner(square) + RIGHT_FOOT + offset(0, 2));
}

fn scatter(scene: &mut Scene, sprite: &'static Sprite, squares: Squares) {
    for square in squares {
        scene.mark(sprite, centre(square));
    }
}

/// An arrow that stops short, so that a piece at its end does not hide its head.
fn point(scene: &mut Scene, [from, to]: [Square; 2], occupied: bool, ink: Ink) {
    let way = centre(to) - centre(from);
    let short = if occupied { 9 } else { 3 };
    scene.arrow(centre(from), centre(to) - way * short / (way.x.abs() + way.y.abs()).max(1), ink);
}

/// A cross at the foot of a White piece that would be lost.
pub(super) fn cross_out(scene: &mut Scene, square: Square) {
    scene.add(Item::Sprite(&clockwork::LOST), corner(square) + offset(12, 13));
}

fn add_reticle(scene: &mut Scene, blow: &Blow) {
    let at = corner(blow.victim.square) + RIGHT_FOOT;
    if blow.kills() {
        add_skull(scene, blow.victim.square);
    } else {
        // No blow that bounces does ten points of damage.
        scene.add(Item::Sprite(&clockwork::SMALL_SHIELD), at);
        scene.add(Item::Digit(blow.damage as u8), at + offset(3, 2));
    }
}
