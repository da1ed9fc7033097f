//! Beam search. Black has no choices, so a game tree is just a tree of White's moves.

use crate::evaluate::{WHITE, blows_left, evaluate};
use hashbrown::HashSet;
use kingfall::chess::{Move, Position, Role, Rule, Run, tuning};
use std::cmp::Reverse;

/// What one turn is worth, on the scale of [`evaluate`].
const TURN: i32 = 25;
/// A turn in which Black stands still drains XP, and in time costs a piece.
const DRAIN: i32 = 60;
/// A gain held for the whole depth counts this fraction extra. Without that, a gain on the
/// horizon is as good as one in hand, and the bot puts it off for ever.
const IMPATIENCE: i32 = 4;
/// A cleared board holds no surprises, which the guess for any other board may.
const CLEARED: i32 = 150;

/// In a race, a blow landed is worth more than any piece.
const BLOW: i32 = 1200;

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The best position, cleared or not.
    Survive,
    /// The best clear that loses at most so many pieces.
    Clear { spare: usize },
    /// The quickest clear, whatever it costs.
    Race,
}

/// How hard to look.
#[derive(Clone, Copy)]
pub struct Beam {
    /// The positions kept after each turn.
    pub width: usize,
    /// The turns looked ahead.
    pub depth: usize,
    /// What to look for.
    pub goal: Goal,
}

/// A line of play, and how good its end is.
pub struct Line {
    pub moves: Vec<Move>,
    score: i32,
}

struct Node {
    position: Position,
    moves: Vec<Move>,
    /// What the way here adds to the worth of the position.
    credit: i32,
    /// The turns since White struck.
    idle: u8,
}

impl Beam {
    /// The best line that clears the wave, unless the best that lasts the whole depth is better.
    /// If every line is mated, the one that lasts longest.
    pub fn search(self, run: &Run) -> Option<Line> {
        let root = run.position();
        let evaluate = |position: &Position| match self.goal {
            Goal::Race => evaluate(position) - BLOW * blows_left(position),
            _ => evaluate(position),
        };
        // The usual idle clock is too long to matter within a search.
        let is_timed = root.rule == Some(Rule::Clock);
        let idle = tuning::SHORT_IDLE_TURNS.saturating_sub(run.idle_left());
        // The transposition table: many orders of moves reach one position, and the first is the quickest.
        let mut seen = HashSet::new();
        let mut beam = vec![Node { position: root.clone(), moves: Vec::new(), credit: 0, idle }];
        let start = evaluate(root);
        let (mut best_clear, mut best_open) = (None::<Line>, None);
        for turn in 1..=self.depth {
            let mut children = Vec::new();
            for (parent, node) in beam.iter().enumerate() {
                for_each_turn(&node.position, |mv, after| {
                    let losses =
                        root.army.squares().len().saturating_sub(after.army.squares().len());
                    let strikes = node.position.black().has(mv.to);
                    let trips = is_timed && !strikes && node.idle + 1 >= tuning::SHORT_IDLE_TURNS;
                    if matches!(self.goal, Goal::Clear { spare } if losses > spare || trips) {
                        return;
                    }
                    let forfeit = if trips { WHITE[Role::Knight as usize] } else { 0 };
                    let gain = evaluate(after) - start;
                    let stalled =
                        after.black() == node.position.black() && !after.black().has(mv.to);
                    let credit = node.credit - TURN - forfeit - if stalled { DRAIN } else { 0 };
                    let score = gain + credit;
                    if !after.enemies().is_empty() {
                        children.push((
                            score,
                            parent,
                            mv,
                            credit + gain / (IMPATIENCE * self.depth as i32),
                        ));
                    } else if best_clear.as_ref().is_none_or(|best| score + CLEARED > best.score) {
                        let moves = [&node.moves[..], &[mv]].concat();
                        best_clear = Some(Line { moves, score: score + CLEARED });
                    }
                });
            }
            children.sort_by_key(|&(score, ..)| Reverse(score));
            let grown = children.into_iter().map(|(score, parent, mv, credit)| {
                let mut position = beam[parent].position.clone();
                let idle = match position.play(mv).blow {
                    Some(_) => 0,
                    None => (beam[parent].idle + 1) % tuning::SHORT_IDLE_TURNS,
                };
                position.reply();
                (
                    score,
                    Node {
                        position,
                        moves: [&beam[parent].moves[..], &[mv]].concat(),
                        credit,
                        idle,
                    },
                )
            });
            let fresh = grown.filter(|(_, node)| seen.insert(node.position.clone()));
            let kept: Vec<_> = fresh.take(self.width).collect();
            let Some((score, best)) = kept.first() else { break };
            best_open = Some(Line { moves: best.moves.clone(), score: *score });
            beam = kept.into_iter().map(|(_, node)| node).collect();
            // Three turns after a clear, anything better is not worth the par it costs.
            let patience = if self.goal == Goal::Race { 0 } else { 3 };
            if best_clear.as_ref().is_some_and(|clear| turn >= clear.moves.len() + patience) {
                return best_clear;
            }
        }

        best_open
            .filter(|_| self.goal == Goal::Survive)
            .into_iter()
            .chain(best_clear)
            .max_by_key(|line| line.score)
    }
}

/// Visits each legal move, with the position after Black's reply.
pub fn for_each_turn(position: &Position, mut visit: impl FnMut(Move, &Position)) {
    for from in position.army.squares() {
        for to in position.destinations(from) {
            let choices = if position.promotes(from, to) { Role::PROMOTIONS.len() } else { 1 };
            for &promotion in &Role::PROMOTIONS[..choices] {
                let (mv, mut after) = (Move { from, to, promotion }, position.clone());
                after.play(mv);
                if after.reply() {
                    visit(mv, &after);
                }
            }
        }
    }
}
