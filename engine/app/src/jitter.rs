//! Removes the jitter of a resting crank, which real units and resting hands both have.

use crate::Input;

/// A crank must move this far to start or to turn round, in hundredths of a degree.
const THRESHOLD: i32 = 100;
/// After this many frames with no progress, the crank is taken to be at rest again.
const RESTING_AFTER: u8 = 10;

/// Hysteresis on the crank's angle. A small movement is held back, never dropped, so the
/// filtered angle stays within a degree of the real one however slowly the crank turns.
#[derive(Clone, Debug, Default)]
pub struct JitterFilter {
    /// The real angle less the filtered one.
    held_back: i32,
    /// The sign of the turn in progress, or 0 at rest.
    direction: i32,
    still_frames: u8,
}

impl JitterFilter {
    /// A filter for a crank at rest.
    pub const fn new() -> Self {
        Self { held_back: 0, direction: 0, still_frames: 0 }
    }

    /// The next frame's input, with its jitter removed.
    pub fn filter(&mut self, input: &Input) -> Input {
        if input.docked {
            *self = Self::new();
            return Input { crank: 0, ..*input };
        }
        let turn = self.held_back.saturating_add(input.crank);
        let is_large = |angle: i32| angle.saturating_abs() >= THRESHOLD;
        if turn != 0 && (turn.signum() == self.direction || is_large(turn) || is_large(input.crank))
        {
            *self = Self { direction: turn.signum(), ..Self::new() };
            return Input { crank: turn, ..*input };
        }
        (self.held_back, self.still_frames) = (turn, self.still_frames.saturating_add(1));
        if self.still_frames >= RESTING_AFTER {
            self.direction = 0;
        }
        Input { crank: 0, ..*input }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crankwork_math::Random;
    use std::vec::Vec;

    fn filtered(readings: &[i32]) -> Vec<i32> {
        let mut filter = JitterFilter::new();
        readings
            .iter()
            .map(|&crank| filter.filter(&Input { crank, ..Input::default() }).crank)
            .collect()
    }

    #[test]
    fn noise_around_a_resting_angle_reads_as_nothing() {
        let mut random = Random::new(1);
        let angles: Vec<_> = (0..2000).map(|_| random.between(-45, 45)).collect();
        let readings: Vec<_> = angles.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert_eq!(filtered(&readings), [0; 1999]);
    }

    #[test]
    fn jitter_after_a_turn_dies_at_once() {
        assert_eq!(filtered(&[500, 20, -20, 20, -20, 20]), [500, 20, 0, 0, 0, 0]);
    }

    #[test]
    fn slow_winding_through_jitter_loses_nothing() {
        assert_eq!(filtered(&[-25, 15].repeat(500)).iter().sum::<i32>(), -5015);
        assert_eq!(filtered(&[-2; 500]).iter().sum::<i32>(), -1000);
    }

    #[test]
    fn a_tap_of_one_degree_counts_in_its_own_frame_either_way() {
        assert_eq!(
            filtered(&[100, 0, -100, 0, 20, 100, -20, 100]),
            [100, 0, -100, 0, 0, 120, 0, 80]
        );
    }
}
