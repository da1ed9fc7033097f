//! What the editor is doing, and what the watchdog has found.

use crate::audio::{Cues, Sound};
use crate::chess::{Program, Square};
use crate::gfx::Label;
use crate::label;
use crate::ui::Ratchet;
use crate::ui::widgets::List;
use crate::views::board::grid;
use crate::workshop::{Design, Fault, Misfit, Token, Trace, Watchdog};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The cursor roams.
    Point,
    /// Choosing a token for the empty square under the cursor.
    Pick,
    /// Choosing what to do with the token under the cursor, with this row selected.
    Piece(usize),
    /// Carrying the token from this square.
    Move(Square),
    /// Dialling a beat of the piece under the cursor.
    Program {
        beat: u8,
        /// What B restores.
        before: Program,
    },
}

/// What can be done with a token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Program,
    Move,
    Remove,
}

impl Action {
    pub fn label(self) -> &'static str {
        ["Program", "Move", "Remove"][self as usize]
    }
}

pub fn actions(token: Token) -> &'static [Action] {
    let all = &[Action::Program, Action::Move, Action::Remove];
    if matches!(token, Token::Black(..)) { all } else { &all[1..] }
}

/// The tokens that can be added. White's King is on the board already.
pub fn rack(design: &Design) -> &'static [Token] {
    let kinds = design.kinds();
    &kinds[..kinds.len() - usize::from(!design.is_trick())]
}

/// All that the player can change but the design, for telling what must be drawn again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Outline {
    pub phase: Phase,
    pub cursor: Square,
    pub misfit: Option<Misfit>,
    kind: usize,
    is_crank_docked: bool,
}

pub struct Editor {
    pub(super) phase: Phase,
    pub(super) cursor: Square,
    /// The place on the rack of the token that is added next.
    pub(super) kind: usize,
    /// Why the latest token was refused.
    pub(super) misfit: Option<Misfit>,
    pub(super) watchdog: Watchdog,
    /// The path on show: that of the piece under the cursor, or else of the first that jams.
    pub(super) trace: Option<Trace>,
    pub(super) is_crank_docked: bool,
    pub(super) ratchet: Ratchet,
    pub(super) list: List,
}

impl Editor {
    /// Opens with the cursor on a jam, if there is one.
    #[inline(never)]
    pub fn open(design: &Design, is_crank_docked: bool) -> Self {
        let watchdog = Watchdog::inspect(design);
        let cursor = match watchdog.fault {
            Some(Fault::Jam(square)) => square,
            _ => Square::from_index(if design.is_trick() { 27 } else { 51 }),
        };
        Self {
            phase: Phase::Point,
            cursor,
            kind: 0,
            misfit: None,
            watchdog,
            trace: watchdog.trace(design, cursor),
            is_crank_docked,
            ratchet: Ratchet::new(),
            list: List::new(),
        }
    }

    pub(super) fn outline(&self) -> Outline {
        let Self { phase, cursor, misfit, kind, is_crank_docked, .. } = *self;
        Outline { phase, cursor, misfit, kind, is_crank_docked }
    }

    /// Has the watchdog check a design that has changed. It sounds at a new jam.
    pub(super) fn inspect(&mut self, design: &Design, cues: &mut Cues) {
        let before = core::mem::replace(&mut self.watchdog, Watchdog::inspect(design));
        if !(self.watchdog.jammed & !before.jammed).is_empty() {
            cues.play_with(Sound::Clang, 110);
        }
    }

    /// Finds the path to show, and says whether it is another.
    #[inline(never)]
    pub(super) fn retrace(&mut self, design: &Design) -> bool {
        let trace = |square| self.watchdog.trace(design, square);
        let new = match self.phase {
            Phase::Move(_) => None,
            Phase::Program { .. } => trace(self.cursor),
            _ => trace(self.cursor).or_else(|| trace(self.watchdog.jammed.clone().next()?)),
        };
        core::mem::replace(&mut self.trace, new) != self.trace
    }

    /// The row or the square that the cursor is on.
    pub fn selected(&self, design: &Design) -> Option<Label> {
        match self.phase {
            Phase::Point | Phase::Move(_) => Some(grid::name(grid::cell(self.cursor))),
            Phase::Pick => {
                let [side, name] = rack(design)[self.kind].name();
                Some(label!(side, name))
            }
            Phase::Piece(row) => Some(label!(actions(design.at(self.cursor)?)[row].label())),
            Phase::Program { .. } => None,
        }
    }

    pub fn scene(&self) -> &'static str {
        match self.phase {
            Phase::Point => "workshop/edit",
            Phase::Pick => "workshop/pick",
            Phase::Piece(_) => "workshop/piece",
            Phase::Move(_) => "workshop/move",
            Phase::Program { .. } => "workshop/program",
        }
    }
}
