//! The events of the latest action, which the records and the screen each read at their own pace.

use crate::chess::{Event, Events, Position};
use crate::replay::{Decision, Word};

pub struct EventLog {
    pub events: Events,
    /// The decisions that the replay has yet to be given.
    pub decided: Word,
    announced: usize,
    recorded: usize,
}

impl EventLog {
    pub const fn new() -> Self {
        Self { events: Events::new(), decided: Word::new(), announced: 0, recorded: 0 }
    }

    /// Empties the log, and returns it for the next action to fill.
    pub fn restart(&mut self) -> &mut Events {
        self.events.clear();
        self.announced = 0;
        self.recorded = 0;
        &mut self.events
    }

    /// Notes a decision that the rules have allowed. Only a move needs the position `before` it.
    pub fn note(&mut self, decision: Decision, before: &Position) {
        decision.write(before, &mut self.decided);
    }

    /// The next event to announce.
    pub fn next_to_announce(&mut self) -> Option<Event> {
        let event = *self.events.get(self.announced)?;
        self.announced += 1;
        Some(event)
    }

    /// The events since the last call.
    pub fn take_unrecorded(&mut self) -> &[Event] {
        let first = core::mem::replace(&mut self.recorded, self.events.len());
        &self.events[first..]
    }
}
