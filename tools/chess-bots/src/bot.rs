//! Four players of rising skill. All make only legal moves.

use crate::Action;
use crate::evaluate::{WHITE, evaluate};
use crate::search::{Beam, Goal, for_each_turn};
use kingfall::chess::{Element, Grade, Move, Phase, Role, Rule, Run, Square};
use kingfall::math::Random;

const LOOKAHEAD: Beam = Beam { width: 10, depth: 3, goal: Goal::Survive };
/// Relics and second beats widen the tree, so a campaign is searched further.
const CAMPAIGN_LOOKAHEAD: Beam = Beam { width: 20, depth: 4, goal: Goal::Survive };
/// How far the careful bot misjudges a position, where a pawn is 200.
const MISJUDGEMENT: i32 = 40;

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Any legal move.
    Random,
    /// The most valuable capture, else any legal move.
    Greedy,
    /// Sees Black's reply and no further, like a player who always winds the crank.
    Careful,
    /// Looks three turns ahead, or four in a campaign.
    Search,
}

impl Bot {
    /// What the bot does next, or `None` once the run is over.
    pub fn decide(self, run: &Run, random: &mut Random) -> Option<Action> {
        match run.phase() {
            Phase::Camp if run.wave() == 1 && !run.course().opens_in_camp() => Some(Action::Land),
            Phase::Camp => Some(in_camp(run)),
            Phase::Move => self.choose_move(run, random).map(Action::Play),
            Phase::Pass => Some(Action::Pass),
            Phase::Forfeit => {
                run.position().army.pieces().next().map(|(_, cheapest)| Action::Forfeit(cheapest))
            }
            Phase::Thinking | Phase::Over(_) => None,
        }
    }

    fn choose_move(self, run: &Run, random: &mut Random) -> Option<Move> {
        let position = run.position();
        if self == Self::Search {
            let beam = if run.course().is_campaign() { CAMPAIGN_LOOKAHEAD } else { LOOKAHEAD };
            return beam.search(run).map(|line| line.moves[0]);
        }
        if self == Self::Careful {
            let must_strike = position.rule == Some(Rule::Clock) && run.idle_left() == 1;
            let mut best = None;
            for_each_turn(position, |mv, after| {
                let forfeits = must_strike && !position.black().has(mv.to);
                let forfeit = if forfeits { WHITE[Role::Pawn as usize] } else { 0 };
                let score = evaluate(after) - forfeit + random.between(0, MISJUDGEMENT);
                if best.is_none_or(|(most, _)| score > most) {
                    best = Some((score, mv));
                }
            });
            return best.map(|(_, mv)| mv);
        }
        let mut moves = Vec::<Move>::new();
        for_each_turn(position, |mv, _| {
            if moves.last().is_none_or(|last| (last.from, last.to) != (mv.from, mv.to)) {
                moves.push(mv);
            }
        });
        if self == Self::Greedy {
            let prize = |mv: &Move| {
                position.blow(mv.from, mv.to).map(|blow| (blow.kills(), blow.victim.role))
            };
            let best = moves.iter().map(prize).max()?;
            moves.retain(|mv| prize(mv) == best);
        }
        random.pick(&moves).copied()
    }
}

/// Every bot camps alike: the element that beats the most armour, then the dearest piece on offer.
fn in_camp(run: &Run) -> Action {
    let merit = |element: Element| -> u32 {
        let prey = run.preview().iter().filter(|enemy| element.beats(enemy.element));
        prey.map(|enemy| if enemy.grade == Grade::Boss { 3 } else { 1 }).sum()
    };
    let best = Element::FIVE.into_iter().max_by_key(|&element| merit(element));
    if let Some(element) = best.filter(|&best| merit(best) > merit(run.position().element)) {
        return Action::Attune(element);
    }
    let role = [Role::Queen, Role::Rook, Role::Bishop]
        .into_iter()
        .find(|&role| run.can_recruit(role).is_ok());
    let square = run.recruit_squares().nearest(Square::from_index(3));
    role.zip(square).map_or(Action::Land, |(role, square)| Action::Recruit(role, square))
}
