//! Carries cues from the game to the mixer, which may interrupt it at any moment.

use crate::recipe::Recipe;
use crate::{Cue, SoundSet};
use core::sync::atomic::{AtomicU16, Ordering};
use once_cell::race::OnceRef;

const SLOTS: usize = 16;

/// How loud effects and music are, from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    /// For effects and jingles.
    pub sound: u8,
    /// For music. At 0 it stops, and later starts from the top.
    pub music: u8,
}

/// A queue from one game to one [`Mixer`](crate::Mixer). Neither ever waits for the other.
pub struct SoundQueue {
    cues: heapless::mpmc::Queue<(&'static Recipe, u8), SLOTS>,
    volumes: AtomicU16,
    music: OnceRef<'static, Recipe>,
}

impl SoundQueue {
    /// An empty queue.
    pub const fn new() -> Self {
        // heapless warns that a call may fail while another is interrupted. With one sender and
        // one receiver, that only leaves a cue for the mixer's next call.
        #[allow(deprecated)]
        let cues = heapless::mpmc::Queue::new();
        Self { cues, volumes: AtomicU16::new(0), music: OnceRef::new() }
    }

    /// Sends the volumes and some cues. Cues that do not fit are dropped.
    pub fn send<S: SoundSet>(&self, volumes: Volumes, cues: &[Cue<S>]) {
        if let Some(music) = S::MUSIC.filter(|_| volumes.music > 0) {
            self.music.get_or_init(|| music);
        }
        self.volumes.store(u16::from_le_bytes([volumes.sound, volumes.music]), Ordering::Relaxed);
        for cue in cues {
            let _ = self.cues.enqueue((cue.sound.recipe(), cue.force));
        }
    }

    pub(super) fn volumes(&self) -> Volumes {
        let [sound, music] = self.volumes.load(Ordering::Relaxed).to_le_bytes();
        Volumes { sound, music }
    }

    pub(super) fn music(&self) -> Option<&'static Recipe> {
        self.music.get()
    }

    /// The next cue's recipe and force.
    pub(super) fn pop(&self) -> Option<(&'static Recipe, u8)> {
        self.cues.dequeue()
    }
}

impl Default for SoundQueue {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec::Vec;

    impl SoundSet for () {
        fn recipe(self) -> &'static Recipe {
            &Recipe { notes: &[], varied: false, ticks: 0 }
        }
    }

    #[test]
    fn cues_arrive_in_order_and_a_full_queue_drops_the_newest() {
        let queue = SoundQueue::new();
        let cues: Vec<_> = (0..20).map(|force| Cue { sound: (), force }).collect();
        // Enough rounds for the counts to wrap.
        for sent in (0..=20).cycle().take(100) {
            queue.send(Volumes { sound: 1, music: 2 }, &cues[..sent]);
            let forces = core::iter::from_fn(|| queue.pop()).map(|(_, force)| usize::from(force));
            assert_eq!(Vec::from_iter(forces), Vec::from_iter(0..sent.min(SLOTS)));
        }
    }
}
