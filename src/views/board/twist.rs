//! What a champion's rule, a machine or a relic does in a turn, and the words for it.

use crate::chess::{
    Act, Grade, Play, Relic, Revival, Role, Rule, RuleEffect, SimulatedTurn, Upset,
};
use crate::gfx::Label;
use crate::label;

/// One thing that a rule does. A role is that of the piece that it happens to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Twist {
    Fortified(Role),
    Roused(Role),
    /// A pawn becomes a queen short of rank 1.
    Crowned,
    Converted(Role),
    /// A capture from beyond the piece's own reach.
    Shot(Role),
    Rebuilt,
    Sidestepped(Role),
    /// So many White pieces are blown up.
    Blasted(u8),
    Guarded(Role),
    /// With the role that it takes on.
    Transformed(Role),
    /// A ram pushes a White piece.
    Pushed(Role),
    /// A bomb takes only Black pieces with it.
    Burst,
    Relic(Relic),
}

impl Twist {
    /// What the rule makes of White's move in this turn.
    pub fn of_play(turn: &SimulatedTurn) -> Option<Self> {
        let play: &Play = turn.play.as_ref()?;
        let blow = play.blow?;
        match (play.relic, play.blasted.len(), play.felled.is_empty()) {
            (_, count @ 1.., _) => return Some(Self::Blasted(count as u8)),
            (Some(relic), ..) => return Some(Self::Relic(relic)),
            (None, _, false) => return Some(Self::Burst),
            _ => {}
        }
        match turn.before.rule? {
            Rule::Fightback => Some(Self::Roused(turn.middle.enemy_at(play.roused?)?.role)),
            Rule::Guard if blow.guarded => Some(Self::Guarded(blow.victim.role)),
            Rule::Rebuild if matches!(blow.victim.grade, Grade::Ordinary | Grade::Armoured) => {
                matches!(play.revival, Some(Revival::Reforged(_))).then_some(Self::Rebuilt)
            }
            _ => None,
        }
    }

    /// What a rule makes of one Black piece's turn.
    pub fn of_act(act: &Act, rule: Option<Rule>) -> Option<Self> {
        let Act { from, after, .. } = act;
        match act.upset {
            Some(Upset::Pushed(role)) => return Some(Self::Pushed(role)),
            Some(Upset::Parried(_)) => return Some(Self::Relic(Relic::Buckler)),
            Some(Upset::Felled) => return Some(Self::Relic(Relic::Brambles)),
            Some(Upset::Rested) | None => {}
        }
        Some(match (act.effect, rule?) {
            (Some(RuleEffect::Fortified), _) => Self::Fortified(after.role),
            (Some(RuleEffect::Converted), _) => Self::Converted(act.captured?),
            (Some(RuleEffect::Sidestepped), _) => Self::Sidestepped(after.role),
            (Some(RuleEffect::Transformed), _) => Self::Transformed(after.role),
            (None, Rule::Endgame)
                if act.enraged && after.role == Role::Queen && after.square.rank() > 0 =>
            {
                Self::Crowned
            }
            (None, Rule::Gun) if from.rank() - after.square.rank() > i32::from(after.range()) => {
                Self::Shot(after.role)
            }
            _ => return None,
        })
    }

    /// The first in a turn.
    pub fn first(turn: &SimulatedTurn) -> Option<Self> {
        Self::of_play(turn)
            .or_else(|| turn.acts.iter().find_map(|act| Self::of_act(act, turn.before.rule)))
    }

    /// One line for the preview.
    pub fn forecast(self) -> Label {
        match self {
            Self::Fortified(role) => label!("Arms a ", role.name()),
            Self::Roused(role) => label!("Rouses ", role.name()),
            Self::Crowned => label!("Pawn queens"),
            Self::Converted(role) => label!(role.name(), " defects"),
            Self::Shot(_) => label!("The gun fires"),
            Self::Rebuilt => label!("Rebuilt: a pawn"),
            Self::Sidestepped(role) => label!(role.name(), " dodges"),
            Self::Blasted(_) => label!("It blows up"),
            Self::Guarded(_) => label!("It is guarded"),
            Self::Transformed(role) => label!("Turns ", role.name()),
            Self::Pushed(role) => label!("Pushes ", role.name()),
            Self::Burst => label!("It bursts"),
            Self::Relic(Relic::Spur) => label!("Moves again"),
            Self::Relic(Relic::Buckler) => label!("Buckler blocks"),
            Self::Relic(relic) => label!(relic.name(), '!'),
        }
    }

    /// The word that is stamped when it happens, and the caption under it.
    pub fn words(self) -> (&'static str, Label) {
        match self {
            Self::Fortified(role) => ("HOLDS", label!("The ", role.name(), " gains armour.")),
            Self::Roused(role) => ("ROUSED", label!("The ", role.name(), " hunts your King.")),
            Self::Crowned => ("QUEEN", label!("A pawn reached rank 4.")),
            Self::Converted(role) => ("JOINS", label!("Your ", role.name(), " changes sides.")),
            Self::Shot(role) => ("SHOT", label!("The ", role.name(), " fires down its file.")),
            Self::Rebuilt => ("BUILT", label!("It comes back as a pawn.")),
            Self::Sidestepped(role) => ("DODGE", label!("The ", role.name(), " skips a beat.")),
            Self::Blasted(1) => ("BLAST", label!("It takes a piece of yours with it.")),
            Self::Blasted(count) => ("BLAST", label!("It takes ", count, " of yours with it.")),
            Self::Guarded(role) => ("GUARD", label!("The ", role.name(), " is left with 1 HP.")),
            Self::Transformed(role) => ("SHIFT", label!("It is now a ", role.name(), '.')),
            Self::Pushed(role) => ("PUSH", label!("The ram pushes your ", role.name(), '.')),
            Self::Burst => ("BANG", label!("It takes its neighbours with it.")),
            Self::Relic(Relic::Spur) => ("AGAIN", label!("The same piece moves again.")),
            Self::Relic(Relic::Buckler) => {
                ("BLOCK", label!("Your Buckler is spent for this wave."))
            }
            Self::Relic(relic) => ("RELIC", label!(relic.name())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Twist::*;
    use crate::chess::Role;
    use crate::gfx::{DISPLAY, TEXT};

    /// Play shows only some of the roles, so the proofreader does not see them all.
    #[test]
    fn the_words_fit_their_panels_with_every_role() {
        let of_a_piece =
            [Fortified, Roused, Converted, Shot, Sidestepped, Guarded, Transformed, Pushed];
        let all = of_a_piece.into_iter().flat_map(|twist| Role::ALL.map(twist));
        for twist in all
            .chain([Crowned, Rebuilt, Blasted(1), Blasted(8), Burst])
            .chain(crate::chess::Relic::ALL.map(Relic))
        {
            let (line, (word, caption)) = (twist.forecast(), twist.words());
            assert!(TEXT.width(&line) <= 94, "{line}");
            assert!(DISPLAY.width(word) <= 84, "{word}");
            assert!(TEXT.wrap(&caption, 94).count() <= 4, "{caption}");
        }
    }
}
