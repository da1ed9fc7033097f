//! The watchdog: it runs each program before anyone plays, and says where one jams.

use super::design::Design;
use crate::chess::{Act, Enemy, Position, Reply, Square, Squares};
use crate::gfx::Label;
use crate::kubb::practice::Part;
use crate::label;

/// A program that does not loop gains a square each time round, so it leaves the board within eight.
const LONGEST_PATH: usize = 32;

/// How a program jams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A beat leaves the board.
    OffBoard,
    /// Its last beat brings it back to its start, so it would never reach rank 1.
    Loop,
    /// Other pieces block every beat of its first turn.
    Blocked,
}

/// Where a program jams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jam {
    /// How.
    pub cause: Cause,
    /// The square on which the piece then stands.
    pub square: Square,
    /// The beat, from 0.
    pub beat: u8,
}

impl Jam {
    /// The beat, the square and the cause, as a sentence.
    pub fn words(&self) -> Label {
        let (what, end) = match self.cause {
            Cause::OffBoard => (" leaves the board from ", "."),
            Cause::Loop => (" returns to ", ", so it loops for ever."),
            Cause::Blocked => (" is blocked on ", ", and no other fits."),
        };
        let [file, rank] = self.square.name();
        label!("Beat ", self.beat + 1, what, file, rank, end)
    }
}

/// The way that a programmed piece goes when nothing is in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// The piece, where it starts.
    pub piece: Enemy,
    /// Where each beat ends, in turn. The last is on rank 1, unless it jams.
    pub stops: heapless::Vec<Square, LONGEST_PATH, u8>,
    /// Where it jams, if it does.
    pub jam: Option<Jam>,
}

impl Trace {
    /// Runs a piece's program on an empty board.
    #[inline(never)]
    pub fn of(piece: &Enemy) -> Self {
        let mut trace = Self { piece: *piece, stops: heapless::Vec::new(), jam: None };
        let mut square = piece.square;
        while !piece.program.is_empty() {
            for (beat, stride) in (0..).zip(piece.program.strides(piece.role)) {
                let Some(to) = stride.from(square, Squares::ALL) else {
                    return Self {
                        jam: Some(Jam { cause: Cause::OffBoard, square, beat }),
                        ..trace
                    };
                };
                square = to;
                if trace.stops.push(to).is_err() || to.rank() == 0 {
                    return trace;
                }
            }
            if square == piece.square {
                let beat = piece.program.len() - 1;
                return Self { jam: Some(Jam { cause: Cause::Loop, square, beat }), ..trace };
            }
        }
        trace
    }

    /// Each beat that is played: its number from 0, and the squares that it leaves and reaches.
    pub fn beats(&self) -> impl Iterator<Item = (u8, Square, Square)> {
        let starts = [self.piece.square].into_iter().chain(self.stops.iter().copied());
        let numbers = (0..self.piece.program.len()).cycle();
        numbers.zip(starts).zip(&self.stops).map(|((beat, from), &to)| (beat, from, to))
    }
}

/// Why a design cannot be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A wave has no Black piece.
    NoBlack,
    /// A trick shot has nothing to fell.
    NoTarget,
    /// The program of the piece that starts on this square jams.
    Jam(Square),
}

/// What the watchdog has found in a design.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Watchdog {
    /// The first thing that is wrong.
    pub fault: Option<Fault>,
    /// The squares of the pieces whose programs jam.
    pub jammed: Squares,
}

impl Watchdog {
    /// Nothing is wrong.
    pub const CONTENT: Self = Self { fault: None, jammed: Squares::NONE };

    /// Checks a design.
    #[inline(never)]
    pub fn inspect(design: &Design) -> Self {
        let mut jammed = blocked(design);
        for piece in design.enemies() {
            if Trace::of(&piece).jam.is_some() {
                jammed.insert(piece.square);
            }
        }
        let mut props = design.tokens().flat_map(|(_, token)| token.props());
        let fault = match design.is_trick() {
            true => props.all(|prop| prop.part == Part::Spared).then_some(Fault::NoTarget),
            false if design.enemies().next().is_none() => Some(Fault::NoBlack),
            false => jammed.clone().next().map(Fault::Jam),
        };
        Self { fault, jammed }
    }

    /// The path of the piece on a square, with its jam, if it has a program.
    pub fn trace(&self, design: &Design, square: Square) -> Option<Trace> {
        let piece = design.enemy_at(square).filter(|piece| !piece.program.is_empty())?;
        let mut trace = Trace::of(&piece);
        if trace.jam.is_none() && self.jammed.has(square) {
            trace.stops.clear();
            trace.jam = Some(Jam { cause: Cause::Blocked, square, beat: 0 });
        }
        Some(trace)
    }
}

/// The programmed pieces that would not move if White began with a pass.
#[inline(never)]
fn blocked(design: &Design) -> Squares {
    if design.enemies().all(|piece| piece.program.is_empty()) {
        return Squares::NONE;
    }
    let (mut position, mut acts) = (Position::new(design.army()), Reply::new());
    design.enemies().for_each(|piece| _ = position.add(piece));
    position.reply_into(&mut acts);
    let is_stuck = |act: &&Act| !act.moved() && !act.after.program.is_empty();
    acts.iter().filter(is_stuck).map(|act| act.from).collect()
}
