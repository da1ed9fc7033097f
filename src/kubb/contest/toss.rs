//! The king toss, which settles who starts.

use super::{Match, Need, SQUARE, Stage};
use crate::kubb::lawn::Piece;
use crate::kubb::pitch::CENTRE;
use crate::kubb::referee::KING_BALANCE;
use crate::kubb::series::Toss;
use crate::physics::BodyId;

impl Match {
    /// The winner of the toss starts the first game, or has the other team start.
    pub fn choose_to_start(&mut self, start: bool) {
        if let Need::Choose(team) = self.need() {
            self.open(if start { team } else { team.other() });
        }
    }

    pub(super) fn judge_toss(&mut self, first: Option<(BodyId, bool)>) {
        let Some(baton) = self.lawn.thrown() else { return };
        let toppled = self.lawn.report().king.is_down(KING_BALANCE);
        let Some(first) = first else {
            self.state.stage = Stage::Toss(Some((baton, toppled)));
            if toppled {
                self.lawn.remove(self.lawn.batons());
                self.lawn.stand(Piece::King, CENTRE, SQUARE);
            }
            return;
        };
        let toss = [first, (baton, toppled)].map(|(baton, toppled)| {
            if toppled {
                Toss::Toppled
            } else {
                Toss::Lies(self.lawn.baton_distance(baton, CENTRE))
            }
        });
        self.state.toss = Some(toss);
        if let Some(winner) = Toss::winner(toss) {
            self.state.stage = Stage::Choice(winner);
        } else {
            self.begin_game();
            self.state.stage = Stage::Toss(None);
        }
    }
}
