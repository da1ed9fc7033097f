//! Where every piece is in this frame.

use super::art::{Badges, SQUARE};
use super::gearing::{self, Drive};
use super::grid::{self, ARRIVED, PREVIEW, RAIL, between, centre, corner};
use super::idle::IdleMotion;
use super::item::Item;
use super::kit_strip;
use super::marks::cross_out;
use super::scene::Scene;
use super::timeline::{BEAT, REBOUND};
use super::view::{Activity, View};
use super::view::{GLIDE_FRAMES, HOP_FRAMES};
use crate::chess::{Army, Course, Enemy, Play, Role, Square, Squares, Upset};
use crate::gfx::sprites::{chess, feedback};
use crate::gfx::{Pixel, Sprite, offset};
use crate::ui::effects::{STAMP_FRAMES, hop};

/// How far the floor has rolled. It goes two ranks, so that each square ends the colour it began.
pub fn rolled(view: &View) -> i32 {
    match view.activity {
        Activity::Sliding { frames, scrolls: true } => SQUARE * frames.max(0) / GLIDE_FRAMES * 2,
        _ => 0,
    }
}

/// The next wave and the files' letters.
pub fn add_preview<'a>(view: &View<'a>, scene: &mut Scene<'a>) {
    let arriving = match view.activity {
        Activity::Landing { frames } => GLIDE_FRAMES - frames,
        _ => 0,
    };
    // Once the run is over, the verdict replaces the preview.
    let waiting = if view.has_ended() { &[] } else { view.run.preview().as_slice() };
    let place = |enemy: &Enemy| {
        // A boss in the back rank stands lower, to keep its head on the screen.
        let stoop = if enemy.boss().is_some() && enemy.square.rank() == 7 { 4 } else { 0 };
        grid::cell_area(grid::waiting_cell(enemy.square)).min - offset(0, 4 * arriving - stoop)
    };
    let squares = waiting.iter().map(|enemy| enemy.square).collect();
    scene.add(Item::niches(squares), PREVIEW.min - offset(0, 4 * arriving));
    if let Some(boss) = waiting.iter().find(|enemy| enemy.boss().is_some()) {
        scene.add(Item::BossNiche, place(boss));
    }
    for rank in [7, 6] {
        for enemy in waiting.iter().filter(|enemy| enemy.square.rank() == rank) {
            scene.add(Item::Waiting(enemy), place(enemy));
        }
    }
    if kit_strip::is_shown(view.run) && !view.has_ended() {
        kit_strip::add_to(view, scene);
    } else if waiting.is_empty() {
        let is_clear = !view.has_ended() && !view.effects.has_score_label();
        let is_last = view.scoreboard.keeps_score() && view.run.course() != Course::Workshop;
        scene.add(Item::Wheels(is_clear && is_last), PREVIEW.min);
    }
    scene.add(Item::Rail, RAIL.min);
}

pub fn add_pieces<'a>(view: &View<'a>, scene: &mut Scene<'a>, idle: IdleMotion) {
    if view.has_ended() {
        add_ending(view, scene);
    }
    match (view.activity, &view.turn.play) {
        (Activity::Sliding { frames, .. } | Activity::Landing { frames }, _) => {
            add_glide(view, scene, frames)
        }
        (_, Some(play)) if view.time.now < BEAT => add_white_move(view, scene, play, idle),
        _ => add_reply(view, scene, idle),
    }
}

/// The verdict, and a King who has lost, lying where he stood or was flung.
fn add_ending(view: &View, scene: &mut Scene) {
    if let Some(age) = view.notice.age_of_ending() {
        scene.add(
            Item::Verdict(view.activity == Activity::Won, age.min(STAMP_FRAMES) as u8),
            PREVIEW.min,
        );
    }
    if view.ends_without_reply() {
        let square = view.turn.middle.army.king();
        scene.add(Item::Tile, corner(square));
        scene.mark(&feedback::TOPPLED_KING, centre(square));
    } else if view.turn.fatal && view.time.now == view.time.end(view.turn) {
        let entered: Squares = view.turn.acts.iter().map(|act| act.after.square).collect();
        let free = view.turn.middle.free() & !entered;
        if let Some(square) = free.nearest(view.turn.middle.army.king()) {
            scene.mark(&feedback::TOPPLED_KING, centre(square));
        }
    }
}

/// The height of a White piece's victory jump. The jumps cross the board three times.
fn leap(view: &View, square: Square, idle: IdleMotion) -> i32 {
    const EVERY: i32 = 30;
    let age = view.notice.age_of_ending().unwrap_or(0) - 2 * square.file();
    let leaps = view.activity == Activity::Won && idle.is_allowed && age < 3 * EVERY;
    if leaps { hop(8, 12, age % EVERY) } else { 0 }
}

fn add_army(view: &View, scene: &mut Scene, army: &Army, hidden: Squares, idle: IdleMotion) {
    for role in Role::ALL {
        for square in army.of(role) & !hidden {
            let held = view.activity == Activity::Hold(square);
            let at = if held { corner(square) - offset(0, 3) } else { idle.corner(square) };
            scene.add(Item::White(role), at - offset(0, leap(view, square, idle)));
        }
    }
}

fn add_white_move<'a>(view: &View<'a>, scene: &mut Scene<'a>, play: &Play, idle: IdleMotion) {
    let before = &view.turn.before;
    let now = view.time.now;
    let numbered = view.shows_order();
    add_army(view, scene, &before.army, Squares::of(play.from), idle);
    let targets = view.targets();
    for enemy in before.enemies() {
        let order = numbered.then(|| view.turn.middle.order_of(enemy.square)).flatten();
        let ringing = enemy.square == play.to && play.bounced() && now >= REBOUND;
        let give = if ringing { (now / 100 % 2 * 2 - 1) * (BEAT - now) / 128 } else { 0 };
        let badges = match order {
            _ if targets.has(enemy.square) => Badges::Bare,
            Some(order) if !view.has_arrow(enemy.square) => Badges::Order(order as u8),
            _ => Badges::State,
        };
        let item = Item::Black(enemy, idle.count(enemy.square), badges);
        scene.add(item, idle.corner(enemy.square) + offset(give, 0));
    }
    let ghost = &feedback::WHITE_GHOST[play.role as usize];
    add_ghosts(view, scene, ghost, idle, |ago| attacker(play, (now - ago * BEAT / 5).max(0)));
    scene.add(Item::White(play.role), attacker(play, now));
}

fn add_reply<'a>(view: &View<'a>, scene: &mut Scene<'a>, idle: IdleMotion) {
    let middle = &view.turn.middle;
    let numbered = view.shows_order();
    let targets = view.targets();
    let number = |order: usize| numbered.then_some(Badges::Order(order as u8));
    let at_rest = |scene: &mut Scene<'a>, enemy: &'a Enemy, order| {
        let badges = if targets.has(enemy.square) { Some(Badges::Bare) } else { number(order) };
        let item = Item::Black(enemy, idle.count(enemy.square), badges.unwrap_or(Badges::State));
        scene.add(item, idle.corner(enemy.square));
    };
    let started = || {
        let moves = view.turn.moves().enumerate();
        let moves = moves.map(|(nth, (order, act))| (view.time.progress(nth), order, act));
        moves.take_while(|(progress, ..)| *progress > 0)
    };
    let mut army = middle.army;
    let mut set_off = 0_u32;
    for (progress, order, act) in started() {
        set_off |= 1 << order;
        army.take(act.after.square);
        if let Some(Upset::Pushed(role)) = act.upset {
            add_pushed(scene, &mut army, role, act.after.square, progress);
        }
    }
    if view.ends_without_reply() {
        army.take(middle.army.king());
    }
    add_army(view, scene, &army, Squares::NONE, idle);
    let wound = add_wound(view, scene);
    for (order, enemy) in middle.enemies().iter().enumerate() {
        let is_hidden = view.effects.hides(enemy.square) || wound == Some(enemy.square);
        if set_off >> order & 1 == 0 && !is_hidden {
            at_rest(scene, enemy, order);
        }
    }
    let mut acts = started().peekable();
    // How far a piece with a second beat still is from the end of its first.
    let mut lag = offset(0, 0);
    while let Some((progress, order, act)) = acts.next() {
        let enemy = &middle.enemies()[order];
        let behind = core::mem::take(&mut lag);
        if let Some(role) = act.convert().map(|it| it.role).filter(|_| progress == ARRIVED) {
            scene.add(Item::Sprite(&chess::BLACK[role as usize]), corner(act.from));
        }
        if acts.peek().is_some_and(|next| next.1 == order) {
            let to = corner(act.after.square);
            lag = between(corner(act.from), to, progress, 0) - to;
            continue;
        }
        if progress == ARRIVED {
            if act.upset != Some(Upset::Felled) {
                at_rest(scene, &act.after, order);
            }
        } else {
            let hop = if enemy.role == Role::Knight { 14 } else { 0 };
            let drive =
                if view.activity == Activity::Playing { Drive::Clockwork } else { Drive::Crank };
            let stepped = |ago| gearing::stepped(enemy.role, progress - ago * ARRIVED / 7);
            let gear = gearing::gear(enemy.role, stepped(0), drive);
            let (from, to) = (corner(act.from), corner(act.after.square));
            let at = |ago| between(from, to, stepped(ago), hop) + behind;
            add_ghosts(view, scene, &feedback::BLACK_GHOST[enemy.role as usize], idle, at);
            scene.add(Item::Black(enemy, gear, number(order).unwrap_or(Badges::Moving)), at(0));
            // The victim stays whole, in front, until the blow lands.
            if let Some(role) = act.captured {
                scene.add(Item::White(role), idle.corner(act.after.square));
                if view.activity != Activity::Playing {
                    cross_out(scene, act.after.square);
                }
            }
        }
    }
}

/// A White piece that a ram is pushing off `square`. Once it has arrived, it is back in the `army`.
#[inline(never)]
fn add_pushed(scene: &mut Scene, army: &mut Army, role: Role, square: Square, progress: i32) {
    let beyond = square.offset(0, -1).unwrap_or(square);
    if progress == ARRIVED {
        army.put(role, beyond);
    } else {
        let stepped = gearing::stepped(Role::Rook, progress);
        scene.add(Item::White(role), between(corner(square), corner(beyond), stepped, 0));
    }
}

/// The piece that is being wound back, if any. Returns the square that it would end on.
fn add_wound<'a>(view: &View<'a>, scene: &mut Scene<'a>) -> Option<Square> {
    let Activity::Wind { from, to, progress } = view.activity else { return None };
    let (enemy, progress) = (view.run.position().enemy_at(from)?, i32::from(progress));
    // A piece that would break stays, and trembles.
    let tremble = if from == to { progress / 8 % 3 - 1 } else { 0 };
    let at = between(corner(from), corner(to), progress, 0) + offset(tremble, 0);
    scene.add(Item::Black(enemy, ((ARRIVED - progress) / 16) as u8, Badges::Moving), at);
    Some(to)
}

/// Three ghosts behind a moving piece. `at` gives its place so many steps of 40 ms ago.
fn add_ghosts(
    view: &View,
    scene: &mut Scene,
    ghost: &'static Sprite,
    idle: IdleMotion,
    at: impl Fn(i32) -> Pixel,
) {
    if view.activity == Activity::Playing && idle.is_allowed {
        // A ghost within 6 pixels of the piece would only blur its outline.
        let now = at(0);
        for trail in (1..=3).rev().map(&at).filter(|&it| (it - now).square_length() > 36) {
            scene.add(Item::Sprite(ghost), trail);
        }
    }
}

/// Pieces hop to their places in a ripple from the a-file.
fn add_glide<'a>(view: &View<'a>, scene: &mut Scene<'a>, frames: i32) {
    let ripple = |square: Square| (frames - 2 * square.file()) * ARRIVED / HOP_FRAMES;
    for (role, square) in view.turn.before.army.pieces() {
        let (from, hop) =
            view.slides.and_then(|it| it.get(&square)).map_or((square, 0), |&from| (from, 5));
        scene.add(Item::White(role), between(corner(from), corner(square), ripple(square), hop));
    }
    let drop =
        offset(0, if matches!(view.activity, Activity::Landing { .. }) { 2 * SQUARE } else { 0 });
    for enemy in view.turn.before.enemies() {
        let to = corner(enemy.square);
        let progress = ripple(enemy.square);
        let gear = (progress.clamp(0, ARRIVED) / 32) as u8;
        scene.add(Item::Black(enemy, gear, Badges::Moving), between(to - drop, to, progress, 0));
    }
}

/// Where White's moving piece is at a moment of its beat.
fn attacker(play: &Play, now: i32) -> Pixel {
    let (from, to) = (corner(play.from), corner(play.to));
    if play.bounced() {
        let contact = from + (to - from) * 4 / 5;
        let way = REBOUND - (now - REBOUND).abs();
        between(from, contact, way * ARRIVED / REBOUND, if now > REBOUND { 10 } else { 0 })
    } else {
        between(from, to, now * ARRIVED / BEAT, if play.role == Role::Knight { 14 } else { 4 })
    }
}
