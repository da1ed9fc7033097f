//! A match at a decision, as plain data to save and to go back to.

use super::{Chores, Match, Stage, State};
use crate::kubb::lawn::Piece;
use crate::kubb::referee::{KUBBS, Kubb, Role};
use crate::kubb::throw::Throw;
use crate::physics::{Layout, MAX_BODIES};
use serde::{Deserialize, Serialize};

/// All that is needed to go on with a match. The world runs ahead during a throw, so a throw is
/// kept as the moment before it and what was thrown.
#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    /// How the match stands.
    pub state: State,
    layout: Layout,
    pieces: [Piece; MAX_BODIES],
    /// The throw that has been made from here, if any.
    pub throw: Option<Throw>,
}

impl Bookmark {
    /// A bookmark in no match.
    pub const fn new() -> Self {
        Self {
            state: State::new(),
            layout: Layout::new(),
            pieces: [Piece::Baton; MAX_BODIES],
            throw: None,
        }
    }

    /// Whether nothing has been thrown yet but for the king toss, so that nothing would be lost.
    pub fn is_untouched(&self) -> bool {
        let is_thrown = self.throw.is_some() && self.state.stage == Stage::Game;
        !is_thrown && self.state.series.game() == 1 && self.state.sheet.turns().next().is_none()
    }

    /// Whether play could have led here.
    pub fn is_sound(&self) -> bool {
        self.layout.is_sound()
            && self.state.is_sound()
            && self.throw.as_ref().is_none_or(Throw::is_sound)
            && self.has_its_pieces()
    }

    fn has_its_pieces(&self) -> bool {
        let bodies = self.layout.bodies();
        let count = |piece| bodies.filter(|id| self.pieces[id.index()] == piece).count();
        let has_kubb = |(index, kubb): (u8, &Kubb)| match kubb.role {
            Role::InHand { .. } | Role::Punished => count(Piece::Kubb(index)) == 0,
            _ => count(Piece::Kubb(index)) == 1,
        };
        let tossed = match self.state.stage {
            Stage::Toss(Some((baton, false))) => bodies.into_iter().any(|id| id == baton),
            _ => true,
        };
        tossed
            && count(Piece::King) == 1
            && (0..).zip(self.state.referee.kubbs()).all(has_kubb)
            && self
                .pieces
                .iter()
                .all(|piece| !matches!(*piece, Piece::Kubb(it) if usize::from(it) >= KUBBS))
    }
}

impl Default for Bookmark {
    fn default() -> Self {
        Self::new()
    }
}

impl Match {
    /// Notes the match as it stands, unless a throw or the moving of pieces is under way.
    pub fn mark(&self, bookmark: &mut Bookmark) {
        if self.unjudged.is_none() && !self.chores.are_pending() {
            bookmark.state.copy(&self.state);
            bookmark.throw = None;
            self.lawn.note_layout(&mut bookmark.layout, &mut bookmark.pieces);
        }
    }

    /// Goes back to a bookmark. Its throw, if it has one, is still to be made.
    pub fn return_to(&mut self, bookmark: &Bookmark) {
        self.state.copy(&bookmark.state);
        (self.unjudged, self.chores) = (None, Chores::NONE);
        self.lawn.lay_out(self.state.terms.ground, &bookmark.layout, &bookmark.pieces);
    }
}
