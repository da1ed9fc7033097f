//! A design from above, a rank at a time, with a program's path on it.

use crate::chess::{Enemy, Square, Squares, Stride};
use crate::gfx::sprites::{board, clockwork, workshop};
use crate::gfx::{Canvas, Paint, Pixel, offset};
use crate::ui::layout;
use crate::views::board::art::{self, Badges, SQUARE};
use crate::views::board::grid::{FIELD, centre, corner};
use crate::views::board::intent::Intent;
use crate::workshop::{Cause, Design, Jam, Token, Trace};

/// What the plan shows.
pub struct Plan<'a> {
    pub design: &'a Design,
    /// The pieces whose programs jam.
    pub jammed: Squares,
    pub trace: Option<&'a Trace>,
    pub cursor: Option<Square>,
    /// The token in hand, which is drawn at the cursor, and the square that it has left.
    pub held: Option<(Token, Option<Square>)>,
}

/// A token in the square whose corner is `at`. A piece with a program has a larger gear.
pub fn draw_token(canvas: &mut Canvas, token: Token, at: Pixel) {
    match token {
        Token::White(role) => art::white(canvas, role, at),
        Token::Black(role, program) => {
            let badges = if program.is_empty() { Badges::State } else { Badges::Moving };
            art::black(canvas, &Enemy::new(role, Square::from_index(0)), at, 0, badges);
        }
        Token::Stack(stack) => canvas.sprite(&workshop::STACK[stack as usize], at),
    }
}

impl<'a> Plan<'a> {
    /// Only the tokens.
    pub fn of(design: &'a Design) -> Self {
        Self { design, jammed: Squares::NONE, trace: None, cursor: None, held: None }
    }

    /// Draws one rank, from 0, where the table has it.
    #[inline(never)]
    pub fn draw_rank(&self, canvas: &mut Canvas, rank: i32) {
        let strip = layout::nth_row(FIELD, SQUARE, 7 - rank as usize);
        let canvas = &mut canvas.clipped(strip);
        let is_near = |square: Square| (square.rank() - rank).abs() <= 1;
        if self.design.is_trick() {
            const TURF: &Paint = &Paint::opaque([0x88, 0, 0, 0, 0, 0, 0, 0]);
            canvas.fill(strip, Paint::WHITE);
            canvas.fill(layout::top(strip, 1), TURF);
            for file in 1..8 {
                let line = layout::within(strip, file * SQUARE, 0, 1, SQUARE);
                canvas.fill(line, const { &Paint::opaque([0xFF, 0, 0, 0, 0xFF, 0, 0, 0]) });
            }
        } else {
            canvas.chequer(strip, FIELD.min, SQUARE);
        }
        self.trace.inspect(|trace| draw_arrows(canvas, trace, rank));
        let left = self.held.and_then(|(_, from)| from);
        for square in Squares(0xFF << (8 * rank)).filter(|&square| Some(square) != left) {
            self.design.at(square).inspect(|&token| draw_token(canvas, token, corner(square)));
            if self.jammed.has(square) && self.trace.is_none_or(|it| it.piece.square != square) {
                canvas.sprite(&board::DANGER, corner(square) + offset(12, 0));
            }
        }
        self.trace.inspect(|trace| draw_stops(canvas, trace, rank));
        if let Some(cursor) = self.cursor.filter(|&cursor| is_near(cursor)) {
            self.held.inspect(|it| draw_token(canvas, it.0, corner(cursor) - offset(0, 3)));
            canvas.sprite(&clockwork::CURSOR[0], clockwork::CURSOR[0].centred_on(centre(cursor)));
        }
    }
}

#[inline(never)]
fn draw_arrows(canvas: &mut Canvas, trace: &Trace, rank: i32) {
    if let Some(jam) =
        trace.jam.filter(|it| it.square.rank() == rank && it.square != trace.piece.square)
    {
        canvas.fill(
            layout::within(FIELD, jam.square.file() * SQUARE, 0, SQUARE, FIELD.height()),
            Paint::HATCH,
        );
    }
    for (_, from, to) in trace.beats() {
        let crosses = (from.rank().min(to.rank())..=from.rank().max(to.rank())).contains(&rank);
        if crosses && let Some(arrow) = Intent::new(from, to, true) {
            arrow.draw_shaft(canvas, centre(from));
            let (head, at) = arrow.head(centre(from));
            canvas.sprite(head, head.centred_on(at));
        }
    }
}

/// Each beat's number where it ends, and a cross where one cannot.
#[inline(never)]
fn draw_stops(canvas: &mut Canvas, trace: &Trace, rank: i32) {
    let is_marked = |to: Square| to.rank() == rank && to != trace.piece.square;
    for (beat, _, to) in trace.beats().filter(|it| is_marked(it.2)) {
        let number = &clockwork::ORDER[usize::from(beat)];
        canvas.sprite(number, number.centred_on(centre(to)));
    }
    if let Some(Jam { square, beat, .. }) = trace.jam.filter(|jam| jam.cause != Cause::Loop) {
        let Stride { way: [x, y], .. } =
            Stride::of(trace.piece.role, trace.piece.program.notch(beat));
        let (way, room) = (offset(x.into(), y.into()), FIELD.inflate(-5, -5));
        let mut ahead = (1..=SQUARE).rev().map(|pixels| centre(square) + way * pixels);
        let end = ahead.find(|&at| room.contains(at)).unwrap_or(centre(square));
        if square.rank().abs_diff(rank) <= 2 {
            canvas.line(centre(square) + (end - centre(square)) / 4, end, 3, Paint::BLACK);
            canvas.sprite(&clockwork::LOST, clockwork::LOST.centred_on(end));
        }
    }
}
