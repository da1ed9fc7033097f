//! All of a match but the lawn, as plain data.

use super::sheet::Sheet;
use super::terms::Terms;
use crate::kubb::pitch::End;
use crate::kubb::referee::{Opening, Referee};
use crate::kubb::series::{Length, Series, Team, Toss};
use crate::math::{Fx, Random};
use crate::physics::{BodyId, FARTHEST};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MatchPart {
    /// The king toss, with the first team's baton and whether it toppled him, once it is thrown.
    Toss(Option<(BodyId, bool)>),
    Choice(Team),
    Game,
}

/// How a match stands.
pub struct State {
    /// What was agreed.
    pub terms: Terms,
    pub(crate) stage: MatchPart,
    /// The games so far.
    pub series: Series,
    /// The current game.
    pub referee: Referee,
    pub(crate) sheet: Sheet,
    pub(crate) toss: Option<[Toss; 2]>,
    pub(crate) random: Random,
}

impl State {
    pub(super) const fn new() -> Self {
        Self {
            terms: Terms::USUAL,
            stage: MatchPart::Game,
            series: Series::new(Length::OneGame, Team::One),
            referee: Referee::new(End::South, Opening::Six),
            sheet: Sheet::new(),
            toss: None,
            random: Random::new(0),
        }
    }

    /// Copies another in place, since the stack has no room for a temporary.
    pub(super) fn copy(&mut self, other: &Self) {
        let Self { terms, stage, series, ref referee, ref sheet, toss, random } = *other;
        self.terms = terms;
        self.stage = stage;
        self.series = series;
        self.toss = toss;
        self.random = random;
        self.referee.clone_from(referee);
        self.sheet.copy(sheet);
    }

    pub(super) fn is_valid(&self) -> bool {
        let is_fair = |toss: &Toss| match toss {
            Toss::Lies(far) => (Fx::ZERO..FARTHEST * 2).contains(far),
            Toss::Toppled => true,
        };
        let is_due = match self.stage {
            MatchPart::Game => true,
            _ if self.terms.opener.is_some() || self.sheet.turns().next().is_some() => false,
            MatchPart::Toss(_) => true,
            MatchPart::Choice(team) => self.toss.and_then(Toss::winner) == Some(team),
        };
        self.referee.is_valid(self.terms.opening)
            && self.series.is_valid(self.terms.length, self.referee.is_won())
            && self.sheet.is_valid()
            && self.toss.iter().flatten().all(is_fair)
            && is_due
    }
}
