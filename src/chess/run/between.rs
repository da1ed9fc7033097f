//! Between waves: the scroll, recruiting and the landing.

use super::{Phase, Refusal, Run, Withdrawal};
use crate::chess::tuning::{CAMPAIGN_PAR_CUT, MAX_CAMPAIGN_ARMY, MAX_PIECES, stats};
use crate::chess::{Element, Event, Events, Role, Rule, Square, Squares, par};

impl Run {
    /// Scrolls the board, and clears ranks 7–8 for the next wave.
    pub(super) fn make_camp(&mut self, events: &mut Events) {
        let army = &mut self.position.army;
        for from in army.squares() {
            if let Some(to) = from.offset(0, -1).filter(|&to| !army.squares().has(to)) {
                army.shift(from, to);
                events.extend([Event::Slid(from, to)]);
            }
        }
        for from in army.squares() & Squares::LANDING {
            if let Some(to) = (!(army.squares() | Squares::LANDING)).nearest(from) {
                army.shift(from, to);
                events.extend([Event::Slid(from, to)]);
            }
        }
        self.wave = self.wave.saturating_add(1);
        self.phase = Phase::Camp;
        self.position.pass();
        self.position.rule = self.course.rule();
        self.earn_batons();
    }

    /// The squares on which a recruit may be placed.
    pub fn recruit_squares(&self) -> Squares {
        self.position.free() & Squares::HOME
    }

    /// Whether White has as many pieces as it may.
    pub fn is_army_full(&self) -> bool {
        let most = if self.course.is_campaign() { MAX_CAMPAIGN_ARMY } else { MAX_PIECES };
        self.position.army.squares().len() >= most
    }

    /// Whether a piece of this role can be bought now, and if not, why.
    pub fn can_recruit(&self, role: Role) -> Result<(), Refusal> {
        self.expect(Phase::Camp)?;
        if role == Role::King {
            Err(Refusal::NotThere)
        } else if self.is_army_full() {
            Err(Refusal::ArmyFull)
        } else if self.score.points < u16::from(stats(role).price) {
            Err(Refusal::TooDear)
        } else {
            Ok(())
        }
    }

    /// Buys a piece and places it on rank 1 or 2.
    pub fn recruit(&mut self, role: Role, on: Square, events: &mut Events) -> Result<(), Refusal> {
        self.can_recruit(role)?;
        if !self.recruit_squares().has(on) {
            return Err(Refusal::NotThere);
        }
        self.score.points -= u16::from(stats(role).price);
        self.position.army.put(role, on);
        self.recruits.insert(on);
        events.extend([Event::Recruited(role, on)]);
        Ok(())
    }

    /// The pieces bought in this camp, which can still be sent back.
    pub const fn recruits(&self) -> Squares {
        self.recruits
    }

    /// Sends back a piece bought in this camp, for its full price.
    pub fn dismiss(&mut self, square: Square) -> Result<Role, Refusal> {
        self.expect(Phase::Camp)?;
        let recruit = self.recruits.has(square).then(|| self.position.army.take(square));
        let role = recruit.flatten().ok_or(Refusal::NotThere)?;
        self.recruits.remove(square);
        self.score.points += u16::from(stats(role).price);
        Ok(role)
    }

    /// Whether the previewed wave has armour or can gain it, so that the element matters.
    pub fn meets_armour(&self) -> bool {
        self.position.rule == Some(Rule::Centre)
            || self.preview.iter().any(|enemy| enemy.element != Element::Neutral)
    }

    /// Whether this camp offers a piece to buy, an element that matters or a baton to throw.
    pub fn has_a_choice_in_camp(&self) -> bool {
        let can_buy = self.can_recruit(Role::Pawn).is_ok() && !self.recruit_squares().is_empty();
        can_buy || self.meets_armour() || self.can_throw()
    }

    /// Chooses the army's element for the coming wave.
    pub fn set_element(&mut self, element: Element) -> Result<(), Refusal> {
        self.expect(Phase::Camp)?;
        self.position.element = element;
        Ok(())
    }

    /// Lands the previewed wave, and previews the next.
    pub fn land(&mut self, events: &mut Events) -> Result<(), Refusal> {
        self.expect(Phase::Camp)?;
        if self.awaits_wave() {
            return Err(Refusal::NotNow);
        }
        for &enemy in &self.preview {
            self.position.add(enemy);
        }
        self.begin_wave();
        self.ready_kit();
        let from = self.position.army.king();
        let untried = self.position.free();
        self.withdrawal = Some(Withdrawal { from, untried });
        events.extend([Event::Landed]);
        self.next_turn(events);
        Ok(())
    }

    /// Sets the previewed wave's par and clocks, and previews the next.
    pub(super) fn begin_wave(&mut self) {
        self.par =
            par(&self.preview, self.position.rule) + u16::from(core::mem::take(&mut self.toppled));
        if self.course.is_campaign() {
            self.par -= CAMPAIGN_PAR_CUT;
        }
        self.turns = 0;
        self.losses = 0;
        self.wind_idle_clock();
        self.recruits = Squares::NONE;
        self.course.wave(self.wave.saturating_add(1), &mut self.preview);
    }

    /// Tries a King mated on landing on the next closest square. Says whether there was one.
    pub(super) fn withdraw(&mut self) -> bool {
        let Some(Withdrawal { from, untried }) = &mut self.withdrawal else { return false };
        let Some(to) = untried.nearest(*from) else { return false };
        untried.remove(to);
        self.position.army.shift(self.position.army.king(), to);
        self.moves.begin(&self.position);
        true
    }

    pub(super) fn finish_withdrawal(&mut self, mated: bool, events: &mut Events) {
        let king = self.position.army.king();
        match self.withdrawal.take() {
            Some(Withdrawal { from, .. }) if mated => self.position.army.shift(king, from),
            Some(Withdrawal { from, .. }) if from != king => {
                events.extend([Event::Withdrew(from, king)]);
            }
            _ => {}
        }
    }
}
