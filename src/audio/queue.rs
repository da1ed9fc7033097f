//! Carries cues from the game to the mixer, which may interrupt it at any moment.

use super::{Cue, Sound};
use core::sync::atomic::{AtomicU8, AtomicU16, Ordering};

const SLOTS: usize = 16;

/// How loud effects and music are, from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    /// For effects and jingles.
    pub sound: u8,
    /// For music. At 0 it stops, and later starts from the top.
    pub music: u8,
}

/// A lock-free queue from one [`Game`](crate::Game) to one [`Mixer`](crate::Mixer).
#[derive(Default)]
pub struct SoundQueue {
    slots: [AtomicU16; SLOTS],
    /// Counts that wrap. Each side writes only its own.
    pushed: AtomicU8,
    popped: AtomicU8,
    volumes: AtomicU16,
}

impl SoundQueue {
    /// An empty queue.
    pub const fn new() -> Self {
        Self {
            slots: [const { AtomicU16::new(0) }; SLOTS],
            pushed: AtomicU8::new(0),
            popped: AtomicU8::new(0),
            volumes: AtomicU16::new(0),
        }
    }

    /// Sends the volumes and some cues. Cues that do not fit are dropped.
    #[doc(hidden)]
    pub fn send(&self, volumes: Volumes, cues: &[Cue]) {
        self.volumes.store(u16::from_le_bytes([volumes.sound, volumes.music]), Ordering::Relaxed);
        let mut pushed = self.pushed.load(Ordering::Relaxed);
        let waiting = pushed.wrapping_sub(self.popped.load(Ordering::Acquire));
        for cue in cues.iter().take(SLOTS.saturating_sub(waiting.into())) {
            let packed = u16::from_le_bytes([cue.sound as u8, cue.force]);
            self.slots[usize::from(pushed) % SLOTS].store(packed, Ordering::Relaxed);
            pushed = pushed.wrapping_add(1);
        }
        self.pushed.store(pushed, Ordering::Release);
    }

    pub(super) fn volumes(&self) -> Volumes {
        let [sound, music] = self.volumes.load(Ordering::Relaxed).to_le_bytes();
        Volumes { sound, music }
    }

    pub(super) fn pop(&self) -> Option<Cue> {
        let popped = self.popped.load(Ordering::Relaxed);
        if popped == self.pushed.load(Ordering::Acquire) {
            return None;
        }
        let slot = &self.slots[usize::from(popped) % SLOTS];
        let [sound, force] = slot.load(Ordering::Relaxed).to_le_bytes();
        self.popped.store(popped.wrapping_add(1), Ordering::Release);
        Some(Cue { sound: *Sound::ALL.get(usize::from(sound))?, force })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec::Vec;

    #[test]
    fn cues_arrive_in_order_and_a_full_queue_drops_the_newest() {
        let queue = SoundQueue::new();
        let cues: Vec<_> = (0..20).map(|force| Cue { sound: Sound::Knock, force }).collect();
        // Enough rounds for the counts to wrap.
        for sent in (0..=20).cycle().take(100) {
            queue.send(Volumes { sound: 1, music: 2 }, &cues[..sent]);
            let received: Vec<_> = core::iter::from_fn(|| queue.pop()).collect();
            assert_eq!(received, cues[..sent.min(SLOTS)]);
        }
    }
}
