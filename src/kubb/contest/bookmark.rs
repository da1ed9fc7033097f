//! A match at a decision, as plain data to save and to go back to.

use super::{Chores, Match, Sheet, Stage, Terms};
use crate::kubb::lawn::Piece;
use crate::kubb::pitch::End;
use crate::kubb::referee::{KUBBS, Kubb, Opening, Referee, Role};
use crate::kubb::series::{Length, Series, Team, Toss};
use crate::kubb::throw::Throw;
use crate::math::{Fx, Random};
use crate::physics::{FARTHEST, Layout, MAX_BODIES};
use serde::{Deserialize, Serialize};

/// All that is needed to go on with a match. The world runs ahead during a throw, so a throw is
/// kept as the moment before it and what was thrown.
#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    /// What was agreed.
    pub terms: Terms,
    stage: Stage,
    /// The games so far.
    pub series: Series,
    /// The current game.
    pub referee: Referee,
    sheet: Sheet,
    toss: Option<[Toss; 2]>,
    random: Random,
    layout: Layout,
    pieces: [Piece; MAX_BODIES],
    /// The throw that has been made from here, if any.
    pub throw: Option<Throw>,
}

impl Bookmark {
    /// A bookmark in no match.
    pub const fn new() -> Self {
        Self {
            terms: Terms::USUAL,
            stage: Stage::Game,
            series: Series::new(Length::OneGame, Team::One),
            referee: Referee::new(End::South, Opening::Six),
            sheet: Sheet::new(),
            toss: None,
            random: Random::new(0),
            layout: Layout::new(),
            pieces: [Piece::Baton; MAX_BODIES],
            throw: None,
        }
    }

    /// Whether nothing has been thrown yet but for the king toss, so that nothing would be lost.
    pub fn is_untouched(&self) -> bool {
        let is_thrown = self.throw.is_some() && self.stage == Stage::Game;
        !is_thrown && self.series.game() == 1 && self.sheet.turns().next().is_none()
    }

    /// Whether play could have led here.
    pub fn is_sound(&self) -> bool {
        let is_fair = |toss: &Toss| match toss {
            Toss::Lies(far) => (Fx::ZERO..FARTHEST * 2).contains(far),
            Toss::Toppled => true,
        };
        self.layout.is_sound()
            && self.referee.is_sound()
            && self.series.is_sound(self.referee.is_won())
            && self.sheet.is_sound()
            && self.toss.iter().flatten().all(is_fair)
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
        let tossed = match self.stage {
            Stage::Toss(Some((baton, false))) => bodies.into_iter().any(|id| id == baton),
            _ => true,
        };
        tossed
            && count(Piece::King) == 1
            && (0..).zip(self.referee.kubbs()).all(has_kubb)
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
            (bookmark.terms, bookmark.stage, bookmark.series) =
                (self.terms, self.stage, self.series);
            (bookmark.toss, bookmark.random, bookmark.throw) = (self.toss, self.random, None);
            bookmark.referee.clone_from(&self.referee);
            bookmark.sheet.copy(&self.sheet);
            self.lawn.note_layout(&mut bookmark.layout, &mut bookmark.pieces);
        }
    }

    /// Goes back to a bookmark. Its throw, if it has one, is still to be made.
    pub fn return_to(&mut self, bookmark: &Bookmark) {
        (self.terms, self.stage, self.series) = (bookmark.terms, bookmark.stage, bookmark.series);
        (self.toss, self.random) = (bookmark.toss, bookmark.random);
        (self.unjudged, self.chores) = (None, Chores::NONE);
        self.referee.clone_from(&bookmark.referee);
        self.sheet.copy(&bookmark.sheet);
        self.lawn.lay_out(self.terms.ground, &bookmark.layout, &bookmark.pieces);
    }
}
