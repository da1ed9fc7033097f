//! Beam search. Black has no choices, so a game tree is just a tree of White's moves.

use crate::evaluate::evaluate;
use hashbrown::HashSet;
use kingfall::chess::{Move, Position, Role};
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

/// How hard to look.
#[derive(Clone, Copy)]
pub struct Beam {
    /// The positions kept after each turn.
    pub width: usize,
    /// The turns looked ahead.
    pub depth: usize,
    /// If given, only a line that clears the wave and loses at most so many pieces will do.
    pub spare: Option<usize>,
}

/// A line of play, and how good its end is.
pub struct Line {
    pub moves: Vec<Move>,
    pub clears: bool,
    score: i32,
}

struct Node {
    position: Position,
    moves: Vec<Move>,
    /// What the way here adds to the worth of the position.
    credit: i32,
}

impl Beam {
    /// The best line that clears the wave, unless the best that lasts the whole depth is better.
    /// If every line is mated, the one that lasts longest.
    pub fn search(self, root: &Position) -> Option<Line> {
        // The transposition table: many orders of moves reach one position, and the first is the quickest.
        let mut seen = HashSet::new();
        let mut beam = vec![Node { position: root.clone(), moves: Vec::new(), credit: 0 }];
        let start = evaluate(root);
        let (mut best_clear, mut best_open) = (None::<Line>, None);
        for turn in 1..=self.depth {
            let mut children = Vec::new();
            for (parent, node) in beam.iter().enumerate() {
                for_each_turn(&node.position, |mv, after| {
                    let losses = root.army.squares().len() - after.army.squares().len();
                    if self.spare.is_some_and(|spare| losses > spare) {
                        return;
                    }
                    let gain = evaluate(after) - start;
                    let stalled =
                        after.black() == node.position.black() && !after.black().has(mv.to);
                    let credit = node.credit - TURN - if stalled { DRAIN } else { 0 };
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
                        best_clear = Some(Line { moves, clears: true, score: score + CLEARED });
                    }
                });
            }
            children.sort_by_key(|&(score, ..)| Reverse(score));
            let grown = children.into_iter().map(|(score, parent, mv, credit)| {
                let mut position = beam[parent].position.clone();
                position.play(mv);
                position.reply();
                (score, Node { position, moves: [&beam[parent].moves[..], &[mv]].concat(), credit })
            });
            let fresh = grown.filter(|(_, node)| seen.insert(node.position.clone()));
            let kept: Vec<_> = fresh.take(self.width).collect();
            let Some((score, best)) = kept.first() else { break };
            best_open = Some(Line { moves: best.moves.clone(), clears: false, score: *score });
            beam = kept.into_iter().map(|(_, node)| node).collect();
            // Three turns after a clear, anything better is not worth the par it costs.
            if best_clear.as_ref().is_some_and(|clear| turn >= clear.moves.len() + 3) {
                return best_clear;
            }
        }

        best_open
            .filter(|_| self.spare.is_none())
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
