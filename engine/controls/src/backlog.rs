//! Plays out what the hands did while the Playdate was held up.
//!
//! After a file write the system reports all of it at once. A steady turn would then look like a
//! flick, and of two presses a screen would act on one.

use crankwork_app::{Buttons, Input};

/// The most frames by which the game can be behind the hands. Beyond it, frames are joined.
const CAPACITY: usize = 8;
/// A frame that turns no further than this, in hundredths of a degree, is one of a resting crank.
const RESTING_TURN: u32 = 30;
/// The order of presses is not reported. People move a cursor first and choose afterwards.
const PRESS_ORDER: [Buttons; 6] =
    [Buttons::UP, Buttons::DOWN, Buttons::LEFT, Buttons::RIGHT, Buttons::B, Buttons::A];

/// Input that the game has yet to see. The game catches up as soon as the hands rest.
#[derive(Default)]
pub struct Backlog {
    frames: heapless::Deque<Input, CAPACITY>,
}

impl Backlog {
    /// An empty backlog.
    pub const fn new() -> Self {
        Self { frames: heapless::Deque::new() }
    }

    /// The next frame's input, given what was just read and how many frames that covers.
    #[inline]
    pub fn next(&mut self, read: Input, frames: u32) -> Input {
        if frames <= 1 && self.frames.is_empty() { read } else { self.delay(read, frames) }
    }

    #[cold]
    fn delay(&mut self, read: Input, frames: u32) -> Input {
        if frames <= 1 {
            self.push(read);
        } else {
            self.spread(read, frames);
        }
        let mut next = self.frames.pop_front().unwrap_or(read);
        while next.pressed == Buttons::NONE
            && next.crank.unsigned_abs() <= RESTING_TURN
            && let Some(later) = self.frames.pop_front()
        {
            next = joined(next, later);
        }
        next
    }

    /// Shares the turn evenly between the frames, and gives each press a frame of its own.
    fn spread(&mut self, read: Input, frames: u32) {
        // A button that is up again was most likely pressed before one that is still down.
        let by_age = [read.pressed.without(read.held), read.pressed];
        let (mut waiting, mut turn) = (read.pressed, read.crank);
        let frames = frames.min(CAPACITY as u32).max(waiting.bits().count_ones());
        for left in (1..=frames as i32).rev() {
            let mut order = by_age.iter().flat_map(|&set| PRESS_ORDER.map(|it| (set, it)));
            let first = order.find(|&(set, button)| set.any(button) && waiting.any(button));
            let (pressed, crank) = (first.map_or(Buttons::NONE, |(_, it)| it), turn / left);
            (waiting, turn) = (waiting.without(pressed), turn - crank);
            self.push(Input { held: read.held.without(waiting), pressed, crank, ..read });
        }
    }

    fn push(&mut self, input: Input) {
        if let Err(input) = self.frames.push_back(input)
            && let Some(last) = self.frames.back_mut()
        {
            *last = joined(*last, input);
        }
    }
}

fn joined(first: Input, second: Input) -> Input {
    Input { pressed: first.pressed | second.pressed, crank: first.crank + second.crank, ..second }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turn(crank: i32) -> Input {
        Input { crank, ..Input::default() }
    }

    #[test]
    fn a_steady_turn_keeps_its_speed_and_its_length() {
        let mut backlog = Backlog::new();
        let read = [(500, 1), (2_000, 4), (500, 1), (0, 1), (0, 1), (0, 1), (0, 1), (700, 1)];
        let played = read.map(|(crank, frames)| backlog.next(turn(crank), frames).crank);
        assert_eq!(played, [500, 500, 500, 500, 500, 500, 0, 700]);
    }

    #[test]
    fn each_press_has_a_frame_and_the_one_still_held_is_last() {
        let (mut backlog, held) = (Backlog::new(), Buttons::UP);
        let lump = Input { held, pressed: held | Buttons::A | Buttons::LEFT, ..turn(0) };
        let after = Input { held, ..turn(0) };
        let played = [(lump, 4), (after, 1), (after, 1), (after, 1)]
            .map(|(read, frames)| backlog.next(read, frames))
            .map(|input| (input.pressed, input.held));
        let none = Buttons::NONE;
        assert_eq!(played, [(Buttons::LEFT, none), (Buttons::A, none), (held, held), (none, held)]);
    }

    #[test]
    fn resting_hands_are_never_kept_waiting() {
        let (mut backlog, press) = (Backlog::new(), Input { pressed: Buttons::A, ..turn(0) });
        assert_eq!(backlog.next(turn(20), 4), turn(20));
        assert_eq!(backlog.next(press, 1), press);
    }

    #[test]
    fn no_turn_is_lost_when_every_frame_is_held_up() {
        let mut backlog = Backlog::new();
        let read = [(turn(1_001), 5); 10].into_iter().chain([(turn(0), 1); CAPACITY]);
        assert_eq!(read.map(|(it, frames)| backlog.next(it, frames).crank).sum::<i32>(), 10_010);
    }
}
