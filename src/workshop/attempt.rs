//! A fight against a made wave, kept as the decisions so far.

use super::design::Design;
use super::packing::Packed;
use crate::chess::{Camp, Course, Events, Run};
use crate::replay::Decision;

/// A strike or a forfeit is due every 15 turns, so no fight has 500, and a turn takes 3 bytes at most.
const MAX_BYTES: usize = 1536;

/// The wave that is being fought, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The wave.
    pub design: Packed,
    /// The decisions, as a replay writes them. With none, there is nothing to go on with.
    pub decisions: heapless::Vec<u8, MAX_BYTES>,
}

impl Attempt {
    /// No fight.
    pub const NONE: Self = Self { design: Packed::NONE, decisions: heapless::Vec::new() };

    /// Whether it is a fight against this wave, with a move in it.
    pub fn is_at(&self, design: &Packed) -> bool {
        !self.decisions.is_empty() && self.design == *design
    }

    /// Starts a run that is only this wave, and lands it.
    #[inline(never)]
    pub fn land(design: &Design, run: &mut Run, events: &mut Events) {
        run.start(Course::Workshop, &Camp::new(design.army()));
        run.preview.extend(design.enemies());
        let _ = run.land(events);
    }

    /// Plays the decisions in a run that has just [landed](Self::land), and says whether the rules
    /// allowed them all and the fight goes on.
    #[inline(never)]
    pub fn replay(&self, run: &mut Run, events: &mut Events) -> bool {
        // A King who lands in a mate steps aside, which changes what the first bytes mean.
        run.think(u32::MAX, events);
        let bytes = &mut &self.decisions[..];
        while !bytes.is_empty() {
            events.clear();
            let result = match Decision::read(bytes, run.position()) {
                Some(Decision::Play(mv)) => {
                    run.skip_thinking_for(mv);
                    run.play(mv, events)
                }
                Some(Decision::Pass) => {
                    run.think(u32::MAX, events);
                    run.pass(events)
                }
                Some(Decision::Forfeit(square)) => run.forfeit(square, events),
                _ => return false,
            };
            if result.is_err() {
                return false;
            }
        }
        run.is_live()
    }
}
