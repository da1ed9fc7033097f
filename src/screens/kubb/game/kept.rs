//! The matches that are not over: the one on the screen, and those put aside for later.

use super::MatchScreen;
use crate::kubb::club::{Club, Seat};
use crate::kubb::contest::Bookmark;
use crate::save::{Impossible, Reader, Writer, require};
use crate::screens::Shared;
use serde::{Deserialize, Serialize};

/// The most matches that can wait to be finished.
pub const MAX_KEPT: usize = 6;

/// One unfinished match.
#[derive(Serialize, Deserialize)]
pub struct KeptMatch {
    /// Who plays for each team.
    pub seats: [Seat; 2],
    /// Whether it is for a rung of the ladder.
    pub for_ladder: bool,
    /// Where it has got to.
    pub bookmark: Bookmark,
}

/// A fixed slot for each match, since they are too large to move about.
pub struct Kept {
    slots: [KeptMatch; MAX_KEPT],
    /// The slots in use, the latest played first. A match in progress has the first.
    order: heapless::Vec<u8, MAX_KEPT, u8>,
}

impl Kept {
    pub(super) const fn new() -> Self {
        const EMPTY: KeptMatch =
            KeptMatch { seats: [Seat::Player(0); 2], for_ladder: false, bookmark: Bookmark::new() };
        Self { slots: [EMPTY; MAX_KEPT], order: heapless::Vec::new() }
    }

    /// The matches, the latest played first.
    pub fn matches(&self) -> impl ExactSizeIterator<Item = &KeptMatch> {
        self.order.iter().map(|&slot| &self.slots[usize::from(slot)])
    }

    /// Whether another match could begin without losing one.
    pub fn has_room(&self) -> bool {
        !self.order.is_full() || self.matches().any(|kept| kept.bookmark.is_untouched())
    }

    pub(super) fn first(&mut self) -> Option<&mut KeptMatch> {
        self.slots.get_mut(usize::from(*self.order.first()?))
    }

    /// Puts a new match first, dropping any that never got past the king toss.
    pub(super) fn add(&mut self, seats: [Seat; 2], for_ladder: bool) {
        self.order.retain(|&slot| !self.slots[usize::from(slot)].bookmark.is_untouched());
        if let Some(slot) = (0..MAX_KEPT as u8).find(|slot| !self.order.contains(slot)) {
            let kept = &mut self.slots[usize::from(slot)];
            (kept.seats, kept.for_ladder) = (seats, for_ladder);
            let _ = self.order.insert(0, slot);
        }
    }
}

impl MatchScreen {
    /// Goes on with the match at this place in the list.
    pub(in crate::screens::kubb) fn take_up(&mut self, place: usize, shared: &mut Shared) {
        if place > 0 || !self.in_progress {
            self.kept.order[..=place].rotate_right(1);
            let Some(kept) = self.kept.first() else { return };
            self.game.return_to(&kept.bookmark);
            (self.seats, self.for_ladder, self.in_progress) = (kept.seats, kept.for_ladder, true);
            self.owed_throw = kept.bookmark.throw;
        }
        self.carry_on(shared);
    }

    /// Forgets the match at this place in the list.
    pub(in crate::screens::kubb) fn discard(&mut self, place: usize) {
        self.kept.order.remove(place);
        self.in_progress &= place > 0;
    }

    /// Follows the removal of a player from the club: their matches are dropped, and others keep their seats.
    pub(in crate::screens::kubb) fn lose_player(&mut self, gone: u8) {
        let is_theirs = |kept: &KeptMatch| kept.seats.contains(&Seat::Player(gone));
        while let Some(place) = { self.kept.matches().position(is_theirs) } {
            self.discard(place);
        }
        let kept = self.kept.slots.iter_mut().flat_map(|kept| &mut kept.seats);
        for seat in kept.chain(&mut self.seats) {
            if let Seat::Player(player) = seat {
                *player -= u8::from(*player > gone);
            }
        }
    }

    /// Brings the bookmark up to date. One with a throw still owed is up to date already.
    #[inline(never)]
    pub(super) fn mark(&mut self) {
        if let Some(kept) =
            self.kept.first().filter(|_| self.in_progress && self.owed_throw.is_none())
        {
            self.game.mark(&mut kept.bookmark);
        }
    }

    pub(in crate::screens::kubb) fn write(&self, writer: &mut Writer) -> Result<(), Impossible> {
        writer.put(&(self.kept.order.len() as u8))?;
        self.kept.matches().try_for_each(|kept| writer.put(kept))
    }

    pub(in crate::screens::kubb) fn read(
        &mut self,
        reader: &mut Reader,
        club: &Club,
    ) -> Result<(), Impossible> {
        let mut count = 0_u8;
        reader.fill(&mut count)?;
        self.forget();
        for slot in 0..count {
            self.kept.order.push(slot).map_err(|_| Impossible)?;
            let kept = &mut self.kept.slots[usize::from(slot)];
            reader.fill(kept)?;
            require(kept.bookmark.is_sound() && kept.seats.iter().all(|&it| club.can_seat(it)))?;
            let is_open = matches!(kept.seats, [Seat::Player(_), Seat::Computer(rung)] if rung <= club.rungs_won);
            require(is_open || !kept.for_ladder)?;
        }
        Ok(())
    }

    pub(in crate::screens::kubb) fn forget(&mut self) {
        self.kept.order.clear();
        self.in_progress = false;
    }
}
