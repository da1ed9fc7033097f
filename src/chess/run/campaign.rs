//! What Siege's campaign adds to a run: given waves, winding back, and a baton for the fight.

use super::{Phase, Refusal, Run, ThrowResult};
use crate::chess::tuning::{CAMPAIGN_WAVES, CAPTURES_FOR_A_BATON, MAX_CAMPAIGN_ARMY, MAX_CHARGES};
use crate::chess::{
    Champion, Ending, Enemy, Event, Events, Grade, Kit, Play, Relic, Role, Rule, Square, Squares,
};

/// With [`Relic::Boomerang`], a baton that puts out so many comes back.
const OUT_FOR_A_RETURN: u8 = 3;

impl Run {
    /// Whether it is in camp with no wave in view.
    pub fn awaits_wave(&self) -> bool {
        self.phase == Phase::Camp && self.preview.is_empty()
    }

    /// Puts a wave in view, to land under the rule of any champion in it.
    pub fn set_wave(&mut self, wave: &[Enemy]) -> Result<(), Refusal> {
        self.awaits_wave().then_some(()).ok_or(Refusal::NotNow)?;
        self.preview.extend(wave.iter().copied());
        self.position.rule = self.rule_of_preview();
        Ok(())
    }

    pub(super) fn rule_of_preview(&self) -> Option<Rule> {
        let champion = || self.preview.iter().find_map(|enemy| enemy.champion);
        self.course.rule().or_else(|| champion().map(Champion::rule))
    }

    /// White's relics and charges, to change between waves.
    pub fn kit_mut(&mut self) -> &mut Kit {
        &mut self.position.kit
    }

    /// Adds reinforcement points, or takes them away as far as there are any.
    pub fn give_points(&mut self, points: i16) {
        self.score.points = self.score.points.saturating_add_signed(points);
    }

    /// Whether a piece of this role would be enlisted. In a full army a pawn makes way for an
    /// officer, and any lesser piece for a queen.
    pub fn wants(&self, role: Role) -> bool {
        let least = self.position.army.pieces().next().map_or(Role::King, |it| it.0);
        !self.is_army_full() || least < role && (least == Role::Pawn || role == Role::Queen)
    }

    /// Adds a piece for nothing, on the free square of ranks 1–6 nearest to `near`, if it is wanted.
    pub fn enlist(&mut self, role: Role, near: Square, events: &mut Events) -> Option<Square> {
        let free = self.position.free() & !Squares::LANDING;
        let square = free.nearest(near).filter(|_| self.wants(role))?;
        if self.is_army_full() {
            self.lose_a_piece(events);
        }
        let role = self.position.promoted(role, square);
        self.position.army.put(role, square);
        events.extend([Event::Recruited(role, square)]);
        if self.phase == Phase::Thinking {
            self.moves.begin(&self.position);
        }
        Some(square)
    }

    /// Takes White's least valuable piece, if it has any but the King.
    pub fn lose_a_piece(&mut self, events: &mut Events) {
        let cheapest = self.position.army.pieces().next();
        if let Some((role, square)) = cheapest.filter(|&(role, _)| role != Role::King) {
            self.position.army.take(square);
            self.recruits.remove(square);
            events.extend([Event::Forfeited(role, square)]);
            if self.phase == Phase::Thinking {
                self.moves.begin(&self.position);
            }
        }
    }

    /// Spends a charge to wind a Black piece back. White is still to move.
    pub fn wind_back(&mut self, square: Square, events: &mut Events) -> Result<(), Refusal> {
        self.expect(Phase::Move)?;
        let winding = self.moves.windings().has(square).then(|| self.position.wind_back(square));
        events.extend([Event::Wound(winding.flatten().ok_or(Refusal::IllegalMove)?)]);
        self.go_on(events);
        Ok(())
    }

    /// The captures in a row so far.
    pub const fn streak(&self) -> u8 {
        self.streak
    }

    /// The captures in a row that earn a baton for the fight.
    pub const fn streak_needed(&self) -> u8 {
        CAPTURES_FOR_A_BATON - self.position.kit.has(Relic::Drum) as u8
    }

    /// Whether a baton has been earned for the fight.
    pub const fn has_fight_baton(&self) -> bool {
        self.streak >= self.streak_needed()
    }

    /// Whether that baton can be thrown now, in place of a move. It cannot in check.
    pub fn can_throw_in_fight(&self) -> bool {
        matches!(self.phase, Phase::Move | Phase::Pass)
            && self.has_fight_baton()
            && !(self.check || self.has_thrown || self.position.kit.encore.is_some())
    }

    /// Whether a baton has been this turn's move, so that White must pass.
    pub const fn has_thrown(&self) -> bool {
        self.has_thrown
    }

    /// Spends the fight's baton on the live board. Black then replies, unless that would take the
    /// King: in check, White has a move as well.
    pub fn apply_throw_in_fight(
        &mut self,
        result: &ThrowResult,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let army = result.army.filter(|_| self.can_throw_in_fight()).ok_or(Refusal::NotNow)?;
        self.streak = 0;
        if result.king_fell {
            self.end(Ending::Toppled, events);
            return Ok(());
        }
        let position = &mut self.position;
        let out = position.enemies().len().saturating_sub(result.survivors.len()) as u8;
        let lost = position.army.squares().len().saturating_sub(army.squares().len()) as u8;
        position.army = army;
        position.pass();
        position.clear_black();
        for &enemy in &result.survivors {
            position.add(enemy);
        }
        self.losses = self.losses.saturating_add(lost);
        self.has_thrown = true;
        self.wind_idle_clock();
        self.count_toppled(out, events);
        self.score.earn(result.xp, events);
        self.go_on(events);
        Ok(())
    }

    /// Carries on after a change to the board that was no turn.
    fn go_on(&mut self, events: &mut Events) {
        self.check = false;
        if self.position.enemies().is_empty() {
            self.has_thrown = false;
            self.clear(events);
        } else {
            self.score.settle(events);
            self.next_turn(events);
        }
    }

    /// Readies the relics that work once in a wave.
    pub(super) fn ready_kit(&mut self) {
        self.position.kit.has_parried = false;
        if self.position.kit.has(Relic::Bandolier) {
            self.streak = self.streak_needed();
        }
    }

    /// A capture lengthens the streak, and a move that strikes nothing ends it.
    #[inline(never)]
    pub(super) fn count_move(&mut self, play: &Play, events: &mut Events) {
        let Some(blow) = play.blow else { return self.break_streak() };
        if blow.kills() {
            self.lengthen_streak(1, events);
            let is_timber = matches!(blow.victim.role, Role::Rook | Role::Queen);
            if is_timber && self.position.kit.has(Relic::Lathe) {
                self.give_batons(1);
            }
        }
    }

    /// What the relics make of a baton that has put so many pieces out.
    pub(super) fn count_toppled(&mut self, out: u8, events: &mut Events) {
        let kit = self.position.kit;
        if kit.has(Relic::Flywheel) {
            self.position.kit.charge(out);
        }
        if kit.has(Relic::Notch) {
            self.lengthen_streak(out, events);
        }
        if kit.has(Relic::Boomerang) && out >= OUT_FOR_A_RETURN {
            self.give_batons(1);
        }
        if kit.has(Relic::Gong) && out > 0 {
            self.position.stun(Squares::ALL);
            self.preview.iter_mut().for_each(|it| it.cooling = it.grade != Grade::Boss);
        }
    }

    fn lengthen_streak(&mut self, captures: u8, events: &mut Events) {
        let had_baton = self.has_fight_baton();
        self.streak = self.streak_needed().min(self.streak + captures);
        if self.has_fight_baton() && !had_baton {
            events.extend([Event::BatonEarned]);
        }
    }

    /// A baton that has been earned is kept.
    pub(super) fn break_streak(&mut self) {
        if !self.has_fight_baton() {
            self.streak = 0;
        }
    }

    /// Whether play could have left a campaign's run so.
    pub(super) fn is_valid_campaign(&self) -> bool {
        let (kit, army) = (self.position.kit, self.position.army.squares());
        let in_camp = self.phase == Phase::Camp;
        self.wave <= CAMPAIGN_WAVES
            && army.len() <= MAX_CAMPAIGN_ARMY
            && (in_camp || self.preview.is_empty())
            && kit.charges <= MAX_CHARGES
            && kit.encore.is_none_or(|it| !in_camp && kit.has(Relic::Spur) && army.has(it))
            && self.streak <= CAPTURES_FOR_A_BATON
            && !(self.has_thrown && in_camp)
    }
}
