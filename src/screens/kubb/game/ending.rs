//! What follows a game: the record, and the choice of what to play next.

use super::{MatchScreen, Show};
use crate::audio::Sound;
use crate::kubb::club::{Club, Seat};
use crate::kubb::contest::Need;
use crate::kubb::ladder::LADDER;
use crate::kubb::series::Team;
use crate::ui::widgets::ListEvent;
use crate::ui::{Controls, Ratchet, Shared};

impl MatchScreen {
    pub(super) fn celebrate(&mut self, winner: Team, shared: &mut Shared) {
        shared.cues.play(if self.is_a_defeat(winner) { Sound::Loss } else { Sound::Win });
        self.set(Show::Finish(winner));
    }

    pub(super) fn record(&self, winner: Team, club: &mut Club) {
        for (team, seat) in Team::BOTH.into_iter().zip(self.seats) {
            match seat {
                Seat::Player(player) => {
                    if let Some(player) = club.players.get_mut(usize::from(player)) {
                        player.record(team == winner, self.game.sheet().tally(team));
                    }
                }
                Seat::Computer(rung) if self.for_ladder && team != winner => {
                    club.rungs_won = club.rungs_won.max(rung + 1);
                }
                Seat::Computer(_) => {}
            }
        }
    }

    /// Whether the computer has beaten a person.
    pub(super) fn is_a_defeat(&self, winner: Team) -> bool {
        self.is_computer(winner) && !self.is_computer(winner.other())
    }

    /// The rung that this match has won, if any.
    pub(super) fn rung_won(&self) -> Option<u8> {
        let Seat::Computer(rung) = self.seats[1] else { return None };
        (self.for_ladder && self.game.need() == Need::MatchOver(Team::One)).then_some(rung)
    }

    /// The rung that it has led to.
    pub(super) fn next_rung(&self) -> Option<u8> {
        self.rung_won().map(|rung| rung + 1).filter(|&next| usize::from(next) < LADDER.len())
    }

    pub(super) fn finish(&mut self, controls: &Controls, shared: &mut Shared, club: &Club) -> bool {
        let event = self.list.update(3, controls, &mut shared.cues);
        self.stale |= event.is_some();
        match (event, self.next_rung()) {
            (Some(ListEvent::Chosen(0)), _) if self.in_progress => {
                self.game.carry_on();
                self.last_stance = None;
                self.set(Show::HandOff);
            }
            (Some(ListEvent::Chosen(0)), Some(rung)) => self.challenge(rung, club, shared),
            (Some(ListEvent::Chosen(0)), None) => self.restart(shared),
            (Some(ListEvent::Chosen(1)), _) => self.sheet = Some((0, Ratchet::new())),
            (Some(ListEvent::Chosen(_) | ListEvent::Back), _) => return true,
            _ => {}
        }
        false
    }
}
