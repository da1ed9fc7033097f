//! Draws the ten ranks and the pieces on them.

use super::grid::{self, ARRIVED, BOARD, FIELD, PREVIEW, between, corner};
use super::playback::{GLIDE_FRAMES, HOP_FRAMES};
use super::timeline::{BEAT, REBOUND};
use super::{Step, Table};
use crate::chess::{Army, Enemy, Play, Role, Square, Squares};
use crate::gfx::{Canvas, Paint, Pixel, Style, area, offset};
use crate::label;
use crate::screens::waves::art::{self, SQUARE};

/// The frames in one breath. Each cell has a frame of its own to rise in, so one piece is redrawn at a time.
const BREATH: u32 = 80;
/// Shares no factor with [`BREATH`], and 29 × 69 leaves 1 when divided by it.
const SCATTER: u32 = 29;
const UNSCATTER: u32 = 69;

/// The two cells whose pieces rise or sink in this frame.
pub fn stirring(frame: u32) -> [grid::Cell; 2] {
    [0, BREATH / 2].map(|turn| {
        let index = ((BREATH + turn - frame % BREATH) * UNSCATTER % BREATH) as i32;
        grid::Cell::new(index % 8, index / 8)
    })
}

/// How pieces at rest look in one frame.
#[derive(Clone, Copy)]
pub struct Breath(pub Option<u32>);

impl Breath {
    /// Half breaths drawn so far by the piece with this cell index: each one turns its gear.
    fn count(self, index: usize) -> usize {
        self.0.map_or(0, |frame| frame.wrapping_add(index as u32 * SCATTER) / (BREATH / 2)) as usize
    }

    fn lift(self, index: usize, at: Pixel) -> Pixel {
        at - offset(0, (self.count(index) % 2) as i32)
    }
}

impl Table {
    pub(super) fn draw_board(&self, canvas: &mut Canvas, breath: Breath) {
        self.draw_floor(canvas);
        self.draw_preview(canvas, breath);
        self.draw_marks_below(canvas);
        match (self.step, &self.turn.play) {
            (Step::Sliding | Step::Landing, _) => self.draw_glide(canvas),
            (_, Some(play)) if self.time.now < BEAT => self.draw_white_move(canvas, play, breath),
            _ => self.draw_reply(canvas, breath),
        }
        self.draw_marks_above(canvas);
    }

    fn draw_floor(&self, canvas: &mut Canvas) {
        // The floor rolls two ranks, so that each square ends the colour it began.
        let rolling = self.step == Step::Sliding && self.scroll_due;
        let rolled = if rolling { SQUARE * self.frames / GLIDE_FRAMES * 2 } else { 0 };
        art::floor(&mut canvas.clipped(FIELD), BOARD.min + offset(0, rolled), grid::RANKS);
    }

    /// The next wave waits in the dark, behind a toothed rail.
    fn draw_preview(&self, canvas: &mut Canvas, breath: Breath) {
        if !canvas.shows(PREVIEW.inflate(0, 2)) {
            return;
        }
        const TEETH: &Paint = &Paint::opaque([0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xC3, 0x00, 0xFF]);
        canvas.fill(PREVIEW, Paint::BLACK);
        canvas.fill(area(PREVIEW.min.x, PREVIEW.max.y - 3, PREVIEW.width(), 3), TEETH);
        for x in [PREVIEW.min.x, PREVIEW.max.x - 1] {
            canvas.fill(area(x, 0, 1, PREVIEW.height() - 1), Paint::WHITE);
        }
        if self.run.preview().is_empty() {
            canvas.text(
                "No wave follows",
                PREVIEW.center() - offset(0, 6),
                Style::TEXT.white().centred(),
            );
        }
        let arriving = if self.step == Step::Landing { GLIDE_FRAMES - self.frames } else { 0 };
        for enemy in self.run.preview() {
            let index = enemy.square.index() + 16;
            let at = corner(enemy.square) - offset(0, 2 * SQUARE + 4 * arriving);
            if canvas.shows(area(at.x - 6, at.y - 6, 36, 36)) {
                art::black(canvas, enemy, at, breath.count(index), 2);
            }
        }
    }

    fn draw_army(&self, canvas: &mut Canvas, pieces: &Army, hidden: Squares, breath: Breath) {
        let shown = visible(canvas) & !hidden;
        for role in Role::ALL {
            for square in pieces.of(role) & shown {
                let held = self.step == Step::Hold(square);
                let at = if held {
                    corner(square) - offset(0, 3)
                } else {
                    breath.lift(square.index(), corner(square))
                };
                art::white(canvas, role, at);
            }
        }
    }

    fn draw_enemy(
        &self,
        canvas: &mut Canvas,
        enemy: &Enemy,
        at: Pixel,
        gear: usize,
        order: Option<usize>,
    ) {
        let order = order.filter(|_| self.shows_order());
        art::black(canvas, enemy, at, gear, 2 - usize::from(order.is_some()));
        if let Some(order) = order {
            let tag = area(at.x - 1, at.y + 11, if order < 9 { 10 } else { 17 }, 13);
            canvas.fill(tag, Paint::BLACK);
            canvas.fill(tag.inflate(-1, -1), Paint::WHITE);
            canvas.text(&label!(order + 1), tag.min + offset(2, 2), Style::TEXT);
        }
    }

    fn draw_at_rest(
        &self,
        canvas: &mut Canvas,
        enemy: &Enemy,
        order: Option<usize>,
        breath: Breath,
    ) {
        let index = enemy.square.index();
        self.draw_enemy(
            canvas,
            enemy,
            breath.lift(index, corner(enemy.square)),
            breath.count(index),
            order,
        );
    }

    fn draw_white_move(&self, canvas: &mut Canvas, play: &Play, breath: Breath) {
        let (before, now, shown) = (&self.turn.before, self.time.now, visible(canvas));
        self.draw_army(canvas, &before.army, Squares::of(play.from), breath);
        for enemy in before.enemies().iter().filter(|enemy| shown.has(enemy.square)) {
            let order = self.turn.middle.order_of(enemy.square);
            if enemy.square == play.to && play.bounced() && now >= REBOUND {
                let give = offset((now / 100 % 2 * 2 - 1) * (BEAT - now) / 128, 0);
                self.draw_enemy(canvas, enemy, corner(enemy.square) + give, 0, order);
            } else {
                self.draw_at_rest(canvas, enemy, order, breath);
            }
        }
        let (from, to) = (corner(play.from), corner(play.to));
        let hop = if play.role == Role::Knight { 14 } else { 4 };
        let place = |now: i32| match play.bounced() {
            false => between(from, to, now * ARRIVED / BEAT, hop),
            true => {
                let contact = from + (to - from) * 4 / 5;
                let way = REBOUND - (now - REBOUND).abs();
                between(from, contact, way * ARRIVED / REBOUND, if now > REBOUND { 10 } else { 0 })
            }
        };
        if self.step == Step::Playing && !play.bounced() {
            // Speed lines trail the piece.
            for aside in [offset(6, 18), offset(12, 10), offset(18, 18)] {
                canvas.line(place(now - BEAT / 3) + aside, place(now) + aside, 2, Paint::BLACK);
            }
        }
        art::white(canvas, play.role, place(now));
    }

    fn draw_reply(&self, canvas: &mut Canvas, breath: Breath) {
        let (middle, shown) = (&self.turn.middle, visible(canvas));
        let (mut taken, mut set_off) = (Squares::NONE, 0_u32);
        let started = || {
            let moves = self
                .turn
                .moves()
                .enumerate()
                .map(|(nth, (order, act))| (self.time.progress(nth), order, act));
            moves.take_while(|(progress, ..)| *progress > 0)
        };
        for (progress, order, act) in started() {
            set_off |= 1 << order;
            if progress == ARRIVED {
                taken.insert(act.after.square);
            }
        }
        self.draw_army(canvas, &middle.army, taken, breath);
        for (order, enemy) in middle.enemies().iter().enumerate() {
            if set_off >> order & 1 == 0 && shown.has(enemy.square) {
                self.draw_at_rest(canvas, enemy, Some(order), breath);
            }
        }
        for (progress, order, act) in started() {
            let enemy = &middle.enemies()[order];
            if progress < ARRIVED {
                let hop = if enemy.role == Role::Knight { 14 } else { 0 };
                let at = between(corner(act.from), corner(act.after.square), progress, hop);
                let gear = progress * i32::from(enemy.role.gear_steps()) * 2 / ARRIVED;
                self.draw_enemy(canvas, enemy, at, gear as usize, Some(order));
            } else if shown.has(act.after.square) {
                self.draw_at_rest(canvas, &act.after, Some(order), breath);
            }
        }
    }

    /// Pieces hop to their places in a ripple from the a-file.
    fn draw_glide(&self, canvas: &mut Canvas) {
        let ripple = |square: Square| (self.frames - 2 * square.file()) * ARRIVED / HOP_FRAMES;
        for (role, square) in self.turn.before.army.pieces() {
            let origin = self.slides.get(&square);
            let from = corner(origin.copied().unwrap_or(square));
            art::white(
                canvas,
                role,
                between(from, corner(square), ripple(square), 5 * i32::from(origin.is_some())),
            );
        }
        let drop = offset(0, if self.step == Step::Landing { 2 * SQUARE } else { 0 });
        for enemy in self.turn.before.enemies() {
            let (to, progress) = (corner(enemy.square), ripple(enemy.square));
            let gear = progress.clamp(0, ARRIVED) as usize / 32;
            art::black(canvas, enemy, between(to - drop, to, progress, 0), gear, 2);
        }
    }
}

/// The squares whose pieces and marks could touch what the canvas shows.
pub fn visible(canvas: &Canvas) -> Squares {
    let near = canvas.bounds().inflate(6, 6).translate(-FIELD.min.to_vector());
    let span = |low: i32, high: i32| {
        let (first, last) = ((low / SQUARE).clamp(0, 7), (high / SQUARE).clamp(0, 7));
        (first as u32, last as u32)
    };
    let ((left, right), (top, bottom)) =
        (span(near.min.x, near.max.x), span(near.min.y, near.max.y));
    let files = u64::from(0xFF_u8 << left & 0xFF >> (7 - right)) * 0x0101_0101_0101_0101;
    Squares(files & u64::MAX >> (8 * top) & u64::MAX << (8 * (7 - bottom)))
}
