//! What relics and bombs add to a White capture.

use super::enemy::{Enemy, Grade};
use super::play::Play;
use super::position::Position;
use super::relic::Relic;
use super::role::Role;
use super::square::Square;
use super::squares::Squares;
use super::tuning::{MAX_CAMPAIGN_ARMY, SIDE_DAMAGE};

impl Position {
    /// Everything that follows a capture before the victim can come back.
    #[inline(never)]
    pub(super) fn spread_capture(&mut self, victim: &Enemy, play: &mut Play) {
        self.reward_captor(victim, play);
        let mut struck = self.burst(victim, play) | self.follow_through(play);
        let mut spent = Squares::NONE;
        while let Some(square) = (struck & self.black & !spent).next() {
            spent.insert(square);
            if let Some(fallen) = self.strike_aside(square) {
                play.felled.insert(square);
                play.side_xp += fallen.xp();
                struck |= self.burst(&fallen, play);
            }
        }
        if self.kit.has(Relic::Bell) && self.stun((play.felled | Squares::of(play.to)).beside()) {
            play.credit(Relic::Bell);
        }
    }

    /// Lets a knight, or a King who has jumped, move again. Call it when all else is settled.
    #[inline(never)]
    pub(super) fn offer_encore(&mut self, play: &mut Play) {
        if Squares::of(play.from).jumps().has(play.to) && !play.clears && !self.in_check() {
            self.kit.encore = Some(play.to);
            self.kit.skips_reply = true;
            self.resting = None;
            play.moves_again = true;
            play.relic = Some(Relic::Spur);
        }
    }

    /// Has the Black pieces on some squares miss their next beat, but for a boss. Says whether any will.
    pub(crate) fn stun(&mut self, squares: Squares) -> bool {
        let within = self.enemies.iter_mut().filter(|it| squares.has(it.square));
        within.filter(|it| it.grade != Grade::Boss).map(|it| it.cooling = true).count() > 0
    }

    fn reward_captor(&mut self, victim: &Enemy, play: &mut Play) {
        if victim.role == Role::Knight && self.kit.has(Relic::SpareKey) {
            self.kit.charge(1);
        }
        let is_better = victim.role > play.role && victim.grade != Grade::Boss;
        match play.role {
            _ if is_better && play.promoted.is_none() && self.kit.has(Relic::Mask) => {
                self.army.take(play.to);
                self.army.put(victim.role, play.to);
                play.promoted = Some(victim.role);
                play.credit(Relic::Mask);
            }
            Role::Queen
                if self.kit.has(Relic::Acorn) && self.army.squares().len() < MAX_CAMPAIGN_ARMY =>
            {
                self.army.put(self.promoted(Role::Pawn, play.from), play.from);
                play.credit(Relic::Acorn);
            }
            _ => {}
        }
    }

    /// The Black pieces that the capturing piece strikes besides its victim.
    fn follow_through(&self, play: &mut Play) -> Squares {
        let Play { from, to, .. } = *play;
        let (relic, squares) = match play.role {
            Role::Bishop => {
                let way = [to.file() - from.file(), to.rank() - from.rank()].map(i32::signum);
                let step = |square: &Square| square.offset(way[0], way[1]);
                let mut beyond = core::iter::successors(step(&to), step);
                (Relic::Lance, [beyond.find(|&it| !self.free().has(it)), None])
            }
            Role::Rook => (Relic::Broadside, [to.offset(-1, 0), to.offset(1, 0)]),
            _ => return Squares::NONE,
        };
        let struck = squares.into_iter().flatten().collect::<Squares>() & self.black;
        if struck.is_empty() || !self.kit.has(relic) {
            return Squares::NONE;
        }
        play.relic = Some(relic);
        struck
    }

    /// Bursts a fallen piece if it is of a kind that does, and returns the squares that it strikes.
    fn burst(&mut self, fallen: &Enemy, play: &mut Play) -> Squares {
        let has_powder = self.kit.has(Relic::Powder);
        let is_primed = has_powder && fallen.role == Role::Pawn && fallen.grade == Grade::Ordinary;
        if fallen.grade != Grade::Bomb && !is_primed {
            return Squares::NONE;
        }
        let round = Squares::of(fallen.square).neighbours();
        if is_primed {
            let pawns = self.enemies.iter().filter(|it| it.role == Role::Pawn);
            let struck = round & pawns.map(|it| it.square).collect();
            if !struck.is_empty() {
                play.credit(Relic::Powder);
            }
            return struck;
        }
        if !has_powder {
            self.blast(round & !Squares::of(play.to), play);
        }
        round
    }

    /// Deals a blow from no piece to the Black one on a square, and returns it if it falls.
    fn strike_aside(&mut self, square: Square) -> Option<Enemy> {
        let order = self.order_of(square)?;
        let damage = if self.kit.has(Relic::Hammer) { u8::MAX } else { SIDE_DAMAGE };
        if self.enemies[order].withstands(damage) {
            return None;
        }
        self.black.remove(square);
        Some(self.enemies.remove(order))
    }
}
