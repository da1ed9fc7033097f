//! Where every piece is in this frame.

use super::marks::cross_out;
use super::playback::{GLIDE_FRAMES, HOP_FRAMES};
use super::{Table, TablePhase};
use crate::chess::{Army, Enemy, Play, Role, Square, Squares};
use crate::gfx::sprites::feedback;
use crate::gfx::{Pixel, Sprite, offset};
use crate::ui::effects::{STAMP_FRAMES, hop};
use crate::views::board::art::{Badges, SQUARE};
use crate::views::board::gearing::{self, Drive};
use crate::views::board::grid::{ARRIVED, PREVIEW, between, centre, corner};
use crate::views::board::jolt::Jolt;
use crate::views::board::scene::{Item, Scene};
use crate::views::board::timeline::{BEAT, REBOUND};

/// A piece at rest rises or sinks a pixel, and its gear ticks, once in so many frames.
const HALF_BREATH: u32 = 38;
/// Neighbours are this many frames out of step.
const OUT_OF_STEP: u32 = 29;

/// What stirs the pieces at rest.
#[derive(Clone, Copy)]
pub struct IdleMotion<'a> {
    /// The frame that they breathe by, unless they keep still.
    pub frame: Option<u32>,
    pub jolt: &'a Jolt,
}

impl IdleMotion<'_> {
    /// How far the backdrop has drifted: 3 pixels each way, and back in eight seconds.
    pub fn drift(self) -> i8 {
        self.frame.map_or(0, |frame| ((frame / 33 % 12) as i8 - 6).abs() - 3)
    }

    /// The half breaths drawn so far on a square.
    fn count(self, square: Square) -> u8 {
        let lead = square.index() as u32 * OUT_OF_STEP;
        self.frame.map_or(0, |frame| frame.wrapping_add(lead) / HALF_BREATH) as u8
    }

    fn corner(self, square: Square) -> Pixel {
        corner(square) - offset(0, (self.count(square) % 2).into())
            + self.jolt.jostle(corner(square))
    }
}

impl Table {
    /// How far the floor has rolled. It goes two ranks, so that each square ends the colour it began.
    pub(super) fn rolled(&self) -> i32 {
        let rolling = self.step == TablePhase::Sliding && self.scroll_due;
        if rolling { SQUARE * self.frames / GLIDE_FRAMES * 2 } else { 0 }
    }

    pub(super) fn add_pieces<'a>(&'a self, scene: &mut Scene<'a>, idle: IdleMotion) {
        let arriving =
            if self.step == TablePhase::Landing { GLIDE_FRAMES - self.frames } else { 0 };
        let ended = matches!(self.step, TablePhase::Won | TablePhase::Fallen(0));
        // At the end no wave is coming, and the verdict takes its place.
        let waiting = if ended { &[] } else { self.run.preview().as_slice() };
        for enemy in waiting {
            // A boss stands lower, to keep its head on the screen.
            let stoop = if enemy.boss().is_some() { 4 } else { 0 };
            let at = corner(enemy.square) - offset(0, 2 * SQUARE + 4 * arriving - stoop);
            scene.add(Item::Waiting(enemy, idle.count(enemy.square)), at);
        }
        if waiting.is_empty() {
            scene.add(Item::Wheels(!ended && !self.effects.has_words()), PREVIEW.min);
        }
        if ended {
            self.add_ending(scene);
        }
        match (self.step, &self.turn.play) {
            (TablePhase::Sliding | TablePhase::Landing, _) => self.add_glide(scene),
            (_, Some(play)) if self.time.now < BEAT => self.add_white_move(scene, play, idle),
            _ => self.add_reply(scene, idle),
        }
    }

    /// The verdict, and a King who has lost, lying where he stood or was flung.
    fn add_ending(&self, scene: &mut Scene) {
        if let Some(age) = self.notice.age_of_ending() {
            scene.add(
                Item::Verdict(self.step == TablePhase::Won, age.min(STAMP_FRAMES) as u8),
                PREVIEW.min,
            );
        }
        if self.ends_without_reply() {
            let square = self.turn.middle.army.king();
            scene.add(Item::Tile, corner(square));
            scene.mark(&feedback::TOPPLED_KING, centre(square));
        } else if self.turn.fatal && self.time.now == self.time.end(&self.turn) {
            let entered: Squares = self.turn.acts.iter().map(|act| act.after.square).collect();
            let free = self.turn.middle.free() & !entered;
            if let Some(square) = free.nearest(self.turn.middle.army.king()) {
                scene.mark(&feedback::TOPPLED_KING, centre(square));
            }
        }
    }

    /// How high a White piece has leapt for joy. The leap runs across the board three times.
    fn leap(&self, square: Square, idle: IdleMotion) -> i32 {
        const EVERY: i32 = 30;
        let age = self.notice.age_of_ending().unwrap_or(0) - 2 * square.file();
        let leaps = self.step == TablePhase::Won && idle.frame.is_some() && age < 3 * EVERY;
        if leaps { hop(8, 12, age % EVERY) } else { 0 }
    }

    fn add_army(&self, scene: &mut Scene, army: &Army, hidden: Squares, idle: IdleMotion) {
        for role in Role::ALL {
            for square in army.of(role) & !hidden {
                let held = self.step == TablePhase::Hold(square);
                let at = if held { corner(square) - offset(0, 3) } else { idle.corner(square) };
                scene.add(Item::White(role), at - offset(0, self.leap(square, idle)));
            }
        }
    }

    fn add_white_move<'a>(&'a self, scene: &mut Scene<'a>, play: &Play, idle: IdleMotion) {
        let (before, now, numbered) = (&self.turn.before, self.time.now, self.shows_order());
        self.add_army(scene, &before.army, Squares::of(play.from), idle);
        let targets = self.targets();
        for enemy in before.enemies() {
            let order = numbered.then(|| self.turn.middle.order_of(enemy.square)).flatten();
            let ringing = enemy.square == play.to && play.bounced() && now >= REBOUND;
            let give = if ringing { (now / 100 % 2 * 2 - 1) * (BEAT - now) / 128 } else { 0 };
            let badges = match order {
                _ if targets.has(enemy.square) => Badges::Bare,
                Some(order) if !self.has_arrow(enemy.square) => Badges::Order(order as u8),
                _ => Badges::State,
            };
            let item = Item::Black(enemy, idle.count(enemy.square), badges);
            scene.add(item, idle.corner(enemy.square) + offset(give, 0));
        }
        let ghost = &feedback::WHITE_GHOST[play.role as usize];
        self.add_ghosts(scene, ghost, idle, |ago| attacker(play, (now - ago * BEAT / 5).max(0)));
        scene.add(Item::White(play.role), attacker(play, now));
    }

    fn add_reply<'a>(&'a self, scene: &mut Scene<'a>, idle: IdleMotion) {
        let (middle, numbered) = (&self.turn.middle, self.shows_order());
        let targets = self.targets();
        let number = |order: usize| numbered.then_some(Badges::Order(order as u8));
        let at_rest = |scene: &mut Scene<'a>, enemy: &'a Enemy, order| {
            let badges = if targets.has(enemy.square) { Some(Badges::Bare) } else { number(order) };
            let item =
                Item::Black(enemy, idle.count(enemy.square), badges.unwrap_or(Badges::State));
            scene.add(item, idle.corner(enemy.square));
        };
        let started = || {
            let moves = self.turn.moves().enumerate();
            let moves = moves.map(|(nth, (order, act))| (self.time.progress(nth), order, act));
            moves.take_while(|(progress, ..)| *progress > 0)
        };
        let (mut taken, mut set_off) = (Squares::NONE, 0_u32);
        for (progress, order, act) in started() {
            set_off |= 1 << order;
            if progress == ARRIVED || act.captured.is_some() {
                taken.insert(act.after.square);
            }
        }
        if self.ends_without_reply() {
            taken.insert(middle.army.king());
        }
        self.add_army(scene, &middle.army, taken, idle);
        for (order, enemy) in middle.enemies().iter().enumerate() {
            if set_off >> order & 1 == 0 && !self.effects.hides(enemy.square) {
                at_rest(scene, enemy, order);
            }
        }
        for (progress, order, act) in started() {
            let enemy = &middle.enemies()[order];
            if progress == ARRIVED {
                at_rest(scene, &act.after, order);
            } else {
                let hop = if enemy.role == Role::Knight { 14 } else { 0 };
                let drive =
                    if self.step == TablePhase::Playing { Drive::Clockwork } else { Drive::Crank };
                let stepped = |ago| gearing::stepped(enemy.role, progress - ago * ARRIVED / 7);
                let gear = gearing::gear(enemy.role, stepped(0), drive);
                let (from, to) = (corner(act.from), corner(act.after.square));
                let at = |ago| between(from, to, stepped(ago), hop);
                self.add_ghosts(scene, &feedback::BLACK_GHOST[enemy.role as usize], idle, at);
                scene.add(Item::Black(enemy, gear, number(order).unwrap_or(Badges::Moving)), at(0));
                // The victim stays whole, in front, until the blow lands.
                if let Some(role) = act.captured {
                    scene.add(Item::White(role), idle.corner(act.after.square));
                    if self.step != TablePhase::Playing {
                        cross_out(scene, act.after.square);
                    }
                }
            }
        }
    }

    /// Three ghosts behind a moving piece, which was `at` a place so many steps of 40 ms ago.
    fn add_ghosts(
        &self,
        scene: &mut Scene,
        ghost: &'static Sprite,
        idle: IdleMotion,
        at: impl Fn(i32) -> Pixel,
    ) {
        if self.step == TablePhase::Playing && idle.frame.is_some() {
            // One that has hardly left the piece would only fray its outline.
            let now = at(0);
            for trail in (1..=3).rev().map(&at).filter(|&it| (it - now).square_length() > 36) {
                scene.add(Item::Sprite(ghost), trail);
            }
        }
    }

    /// Pieces hop to their places in a ripple from the a-file.
    fn add_glide<'a>(&'a self, scene: &mut Scene<'a>) {
        let ripple = |square: Square| (self.frames - 2 * square.file()) * ARRIVED / HOP_FRAMES;
        for (role, square) in self.turn.before.army.pieces() {
            let (from, hop) = self.slides.get(&square).map_or((square, 0), |&from| (from, 5));
            scene
                .add(Item::White(role), between(corner(from), corner(square), ripple(square), hop));
        }
        let drop = offset(0, if self.step == TablePhase::Landing { 2 * SQUARE } else { 0 });
        for enemy in self.turn.before.enemies() {
            let (to, progress) = (corner(enemy.square), ripple(enemy.square));
            let gear = (progress.clamp(0, ARRIVED) / 32) as u8;
            scene
                .add(Item::Black(enemy, gear, Badges::Moving), between(to - drop, to, progress, 0));
        }
    }
}

/// Where White's moving piece is at a moment of its beat.
fn attacker(play: &Play, now: i32) -> Pixel {
    let (from, to) = (corner(play.from), corner(play.to));
    if play.bounced() {
        let (contact, way) = (from + (to - from) * 4 / 5, REBOUND - (now - REBOUND).abs());
        between(from, contact, way * ARRIVED / REBOUND, if now > REBOUND { 10 } else { 0 })
    } else {
        between(from, to, now * ARRIVED / BEAT, if play.role == Role::Knight { 14 } else { 4 })
    }
}
