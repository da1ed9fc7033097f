//! Black's half of a turn.

use super::element::Element;
use super::enemy::{Enemy, Grade};
use super::position::{Position, neighbour_of};
use super::relic::Relic;
use super::role::Role;
use super::rule::{Rule, RuleEffect};
use super::square::Square;
use super::squares::Squares;
use super::tuning::{self, MAX_PIECES, MAX_SECOND_BEATS, Power};

/// What a machine or a relic made of a Black piece's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upset {
    /// It pushed a White piece of this role one square down.
    Pushed(Role),
    /// Its blow at this square was blocked, so it stayed.
    Parried(Square),
    /// It fell with the pawn that it took.
    Felled,
    /// It sat the reply out.
    Rested,
}

/// What one Black piece did in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    /// Its place in Black's order, from 0. A piece that a winder winds has two acts in a row.
    pub order: u8,
    /// Where it stood.
    pub from: Square,
    /// The piece afterwards.
    pub after: Enemy,
    /// The White piece that it took.
    pub captured: Option<Role>,
    /// Whether it has just entered Frenzy, which for a pawn means becoming a queen.
    pub enraged: bool,
    /// What the champion's rule did.
    pub effect: Option<RuleEffect>,
    /// What a machine or a relic did.
    pub upset: Option<Upset>,
}

impl Act {
    /// Whether the piece left its square.
    pub fn moved(&self) -> bool {
        self.from != self.after.square
    }

    /// Whether the piece moved, or had a reason not to. A reply with no such act is a stall.
    pub fn is_lively(&self) -> bool {
        self.moved() || self.upset.is_some()
    }

    /// Whether it took the King.
    pub fn takes_king(&self) -> bool {
        self.captured == Some(Role::King)
    }

    /// The piece that it took, as that now stands on Black's side.
    pub fn convert(&self) -> Option<Enemy> {
        let role = self.captured.filter(|_| self.effect == Some(RuleEffect::Converted))?;
        let mut convert = Enemy::new(role, self.from);
        convert.arrive(self.from);
        Some(convert)
    }
}

/// Black's whole turn, in order, ending early if the King falls.
pub type Reply = heapless::Vec<Act, { MAX_PIECES + MAX_SECOND_BEATS }>;

impl Position {
    /// Plays Black's turn, and says whether the King still stands.
    pub fn reply(&mut self) -> bool {
        self.reply_with(&mut |_| {})
    }

    /// Plays Black's turn and records it. Says whether the King still stands.
    pub fn reply_into(&mut self, acts: &mut Reply) -> bool {
        acts.clear();
        self.reply_with(&mut |act| acts.extend([*act]))
    }

    /// Whether Black would take the King were White to pass.
    pub fn in_check(&self) -> bool {
        !self.clone().reply()
    }

    pub(super) fn reply_with(&mut self, watch: &mut dyn FnMut(&Act)) -> bool {
        if core::mem::take(&mut self.kit.skips_reply) {
            return true;
        }
        let shunned = match self.rule {
            Some(Rule::Harmony) => self.army.lines_of_fire(),
            _ => Squares::NONE,
        };
        let has_winder = self.enemies.iter().any(|it| it.grade == Grade::Winder);
        let mut wound = if has_winder { self.wound() } else { 0 };
        // A piece that joins Black goes to the end of the list, beyond this count, and so waits.
        let (mut order, count) = (0, self.enemies.len());
        let mut stands = true;
        while stands && order < count {
            let mut act = self.act(order, shunned);
            stands = !act.takes_king();
            if let Some(rule) = self.rule.filter(|_| act.moved() && stands) {
                self.apply_rule(rule, order, &mut act);
            }
            watch(&act);
            if wound >> order & 1 == 1 && act.moved() && act.upset != Some(Upset::Felled) {
                wound &= !(1 << order);
            } else {
                order += 1;
            }
        }
        if self.kit.has(Relic::Brambles) {
            self.clear_fallen();
        }
        self.restore_order();
        stands
    }

    /// A bit for each place in the order whose piece has a second beat in this reply.
    #[inline(never)]
    fn wound(&self) -> u32 {
        let winders = self.enemies.iter().filter(|it| it.grade == Grade::Winder && !it.cooling);
        let neighbours = winders.filter_map(|winder| neighbour_of(winder, &self.enemies));
        neighbours.take(MAX_SECOND_BEATS).fold(0, |wound, order| wound | 1 << order)
    }

    #[inline(never)]
    fn clear_fallen(&mut self) {
        self.enemies.retain(|enemy| enemy.hp > 0);
    }

    fn act(&mut self, order: usize, shunned: Squares) -> Act {
        let (free, king) = (self.free(), self.army.king());
        let gun_reach = self.gun_reach(&self.enemies[order]);
        let enemy = &mut self.enemies[order];
        let from = enemy.square;
        let was_frenzied = enemy.frenzy;
        let (mut captured, mut effect, mut upset) = (None, None, Some(Upset::Rested));
        if !core::mem::take(&mut enemy.cooling) {
            if enemy.has_power(Power::Mending) {
                enemy.hp = enemy.toughness().hp.min(enemy.hp + tuning::MENDED_HP);
            }
            let reach = enemy.reach(free);
            let targets = (reach | gun_reach) & self.army.squares();
            let to = if !targets.is_empty() {
                let by_value = Role::ALL.into_iter().rev().map(|role| targets & self.army.of(role));
                let prey = by_value.into_iter().find(|prey| !prey.is_empty());
                prey.unwrap_or(Squares::NONE).nearest(king)
            } else if enemy.frenzy {
                (reach & free).nearest(king)
            } else {
                let mut beat = enemy.next_beat(free, Squares::ALL);
                if beat.is_some_and(|(to, _)| shunned.has(to))
                    && let Some(safer) = enemy.next_beat(free, !shunned)
                {
                    (beat, effect) = (Some(safer), Some(RuleEffect::Sidestepped));
                }
                beat.map(|(to, next)| {
                    enemy.beat = next;
                    to
                })
            };
            let is_unusual = enemy.grade == Grade::Ram || !self.kit.relics.is_empty();
            upset = to
                .filter(|_| is_unusual && !targets.is_empty())
                .and_then(|to| self.meet(order, to));
            if let Some(to) = to.filter(|_| !matches!(upset, Some(Upset::Parried(_)))) {
                captured = self.army.take(to);
                self.enemies[order].arrive(to);
                self.black.remove(from);
                if upset == Some(Upset::Felled) {
                    self.enemies[order].hp = 0;
                } else {
                    self.black.insert(to);
                }
            }
        }
        let after = self.enemies[order];
        let enraged = after.frenzy && !was_frenzied;
        Act { order: order as u8, from, after, captured, enraged, effect, upset }
    }

    /// What happens, if not a plain capture, when a Black piece reaches the White one on `square`.
    #[inline(never)]
    fn meet(&mut self, order: usize, square: Square) -> Option<Upset> {
        let (grade, role) = (self.enemies[order].grade, self.army.at(square)?);
        let beyond = square.offset(0, -1).filter(|&it| grade == Grade::Ram && self.free().has(it));
        if let Some(beyond) = beyond {
            self.army.shift(square, beyond);
            self.resting = self.resting.map(|it| if it == square { beyond } else { it });
            return Some(Upset::Pushed(role));
        }
        match role {
            Role::King => None,
            Role::Pawn => {
                (self.kit.has(Relic::Brambles) && grade != Grade::Boss).then_some(Upset::Felled)
            }
            _ if self.kit.has(Relic::Buckler) && !self.kit.has_parried => {
                self.kit.has_parried = true;
                Some(Upset::Parried(square))
            }
            _ => None,
        }
    }

    /// What a rule does after a piece has moved. It is kept out of line, so that a reply with no
    /// rule fits the device's code cache.
    #[inline(never)]
    fn apply_rule(&mut self, rule: Rule, order: usize, act: &mut Act) {
        let has_room = !self.enemies.is_full();
        let enemy = &mut self.enemies[order];
        match (rule, enemy.role) {
            _ if enemy.hp == 0 => {}
            (Rule::Centre, _)
                if enemy.grade == Grade::Ordinary && Squares::CENTRE.has(enemy.square) =>
            {
                let is_light = enemy.square.is_light();
                *enemy = enemy.armoured(if is_light { Element::Light } else { Element::Dark });
                act.effect = Some(RuleEffect::Fortified);
            }
            (Rule::Endgame, Role::Pawn) if enemy.square.rank() <= tuning::ENDGAME_RANK => {
                enemy.turn_into(Role::Queen);
                act.enraged = true;
            }
            (Rule::Club, _) if act.captured.is_some() && has_room => {
                act.effect = Some(RuleEffect::Converted);
            }
            (Rule::Universal, role @ (Role::Knight | Role::Bishop | Role::Rook))
                if !enemy.grade.is_machine() =>
            {
                enemy.turn_into(match role {
                    Role::Knight => Role::Bishop,
                    Role::Bishop => Role::Rook,
                    _ => Role::Knight,
                });
                act.effect = Some(RuleEffect::Transformed);
            }
            _ => {}
        }
        act.after = *enemy;
        if rule == Rule::Club
            && let Some(convert) = act.convert()
        {
            self.enemies.extend([convert]);
            self.black.insert(convert.square);
        }
    }
}
