//! Judging a throw at rest.

use super::{
    KING_BALANCE, KUBB_BALANCE, Kubb, Reason, Referee, Report, Rest, Role, Ruling, Rulings, Step,
    Target,
};
use crate::fx;
use crate::kubb::pitch::within;
use crate::math::Fx;

/// A kubb that moves less than this has only been brushed.
const NUDGE: Fx = fx!(0.005);

impl Referee {
    /// Judges the throw that the game was waiting for. At any other step it does nothing.
    pub fn judge(&mut self, report: &Report) -> Rulings {
        let mut rulings = Rulings::new();
        let mut rule = |ruling| rulings.push(ruling).unwrap_or(());
        match self.step() {
            Step::Baton(target) => self.judge_baton(target, report, &mut rule),
            Step::ThrowIn(kubb) => self.judge_kubb(kubb, report, &mut rule),
            _ => {}
        }
        rulings
    }

    fn judge_baton(&mut self, target: Target, report: &Report, rule: &mut dyn FnMut(Ruling)) {
        self.batons -= 1;
        let far = self.thrower.other();
        let forfeit = self.is_forfeit(report, rule);
        let field_kubb_stands = self.kubbs.iter().zip(&report.kubbs).any(|(kubb, rest)| {
            kubb.half == far && kubb.role == Role::Field && !rest.is_down(KUBB_BALANCE)
        });
        for (index, (kubb, rest)) in (0..).zip(self.kubbs.iter_mut().zip(&report.kubbs)) {
            if !kubb.stands() {
                continue;
            }
            if !rest.is_down(KUBB_BALANCE) {
                follow(index, kubb, rest, rule);
            } else if forfeit {
                rule(Ruling::StoodUp(index, Reason::Forfeit));
            } else if kubb.half != far {
                rule(Ruling::StoodUp(index, Reason::NotATarget));
            } else if kubb.role == Role::Field {
                kubb.role = Role::Fallen;
                rule(Ruling::FieldKubbDown(index));
            } else if field_kubb_stands {
                rule(Ruling::StoodUp(index, Reason::FieldKubbsFirst));
            } else {
                kubb.role = Role::Fallen;
                rule(Ruling::BaseKubbDown(index));
            }
        }
        self.judge_king(&report.king, target == Target::King, forfeit, rule);
    }

    fn judge_kubb(&mut self, thrown: u8, report: &Report, rule: &mut dyn FnMut(Ruling)) {
        let far = self.thrower.other();
        let forfeit = self.is_forfeit(report, rule);
        for (index, (kubb, rest)) in (0..).zip(self.kubbs.iter_mut().zip(&report.kubbs)) {
            let down = rest.is_down(KUBB_BALANCE);
            let disturbed = down || !within(kubb.spot, rest.spot, NUDGE);
            let land = |kubb: &mut Kubb, tries, forfeit| {
                let inside = rest.footprints().iter().any(|&spot| far.holds(spot));
                (kubb.role, kubb.spot) = (Role::Landed { tries, inside, forfeit }, rest.spot);
            };
            match kubb.role {
                Role::InHand { tries } if index == thrown => land(kubb, tries - 1, forfeit),
                Role::Landed { tries, forfeit, .. } => land(kubb, tries, forfeit),
                Role::Field if kubb.half == far && disturbed => land(kubb, 2, false),
                Role::Field if disturbed => rule(Ruling::StoodUp(index, Reason::NotATarget)),
                Role::Base if down => rule(Ruling::StoodUp(index, Reason::NotATarget)),
                Role::Base => follow(index, kubb, rest, rule),
                _ => {}
            }
        }
        self.judge_king(&report.king, false, forfeit, rule);
        if matches!(self.step(), Step::Raise) {
            self.judge_round(rule);
        }
    }

    /// Calls each kubb in or out, once none is left in hand.
    fn judge_round(&mut self, rule: &mut dyn FnMut(Ruling)) {
        for (index, kubb) in (0..).zip(&mut self.kubbs) {
            match kubb.role {
                Role::Landed { inside: true, forfeit: false, .. } => {}
                Role::Landed { tries: 0, .. } => {
                    kubb.role = Role::Punished;
                    rule(Ruling::Punishment(index));
                }
                Role::Landed { tries, .. } => {
                    kubb.role = Role::InHand { tries };
                    rule(Ruling::Rethrow(index));
                }
                _ => {}
            }
        }
    }

    fn judge_king(&mut self, king: &Rest, due: bool, forfeit: bool, rule: &mut dyn FnMut(Ruling)) {
        if !king.is_down(KING_BALANCE) {
            self.king = king.spot;
        } else if due && forfeit {
            rule(Ruling::KingStoodUp);
        } else {
            let winner = if due { self.thrower } else { self.thrower.other() };
            self.winner = Some(winner);
            rule(Ruling::KingDown { winner });
        }
    }

    fn is_forfeit(&self, report: &Report, rule: &mut dyn FnMut(Ruling)) -> bool {
        let forfeit = self.kubbs.iter().zip(&report.kubbs).any(|(kubb, rest)| {
            kubb.half == self.thrower && kubb.role == Role::Field && rest.struck
        });
        if forfeit {
            rule(Ruling::Forfeit);
        }
        forfeit
    }
}

/// Keeps track of a kubb that is still standing, and brings it back if it has left its half.
fn follow(index: u8, kubb: &mut Kubb, rest: &Rest, rule: &mut dyn FnMut(Ruling)) {
    if within(kubb.spot, rest.spot, NUDGE) {
        return;
    }
    kubb.spot = kubb.half.last_in(kubb.spot, rest.spot);
    if kubb.spot != rest.spot {
        rule(Ruling::StoodUp(index, Reason::PushedOut));
    }
}
