//! Sharing each frame of a throw between its picture and its simulation.

use super::playback::Playback;
use crate::kubb::lawn::Lawn;
use crate::math::Fx;
use crate::physics::Work;

/// The most that the two have between them, in modelled microseconds. The controls, the playback
/// and the shell take some of the rest, and the remainder covers the error in counting.
const FRAME: Work = 6500;
/// What they have while the simulation is far enough ahead.
const EASY_FRAME: Work = 2900;
/// So many frames of lead are enough, for each body that is moving.
const LEAD_FOR_EACH: i32 = 12;
/// With less, the simulation may have this much for each, which is more than keeping up takes.
const SHARE_FOR_EACH: Work = 1700;
/// Less than this is not worth loading the solver for.
const LEAST: Work = 700;
/// A picture that leaves the simulation less than its share is held one frame more for each of
/// these leads that it lacks. The most crowded throws then drop pictures and keep their speed.
const SAFE_LEADS: [i32; 3] = [6, 4, 3];

/// How a frame of a throw was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// At real speed, with a picture of its own.
    Drawn,
    /// At real speed, but with the picture of the frame before.
    Held,
    /// The playback had caught up with the simulation, and waited for it.
    Late,
}

/// How hard the simulation is pressed, and what the pictures cost.
pub struct Pacer {
    /// What the simulation asks of this frame, unless it is at rest.
    wanted: Option<Work>,
    last_picture: Work,
    /// For how many frames that picture has been held.
    held: usize,
}

impl Pacer {
    /// As a piece leaves the hand.
    pub const fn at_release() -> Self {
        Self { wanted: Some(SHARE_FOR_EACH), last_picture: 0, held: 0 }
    }

    /// Begins a frame that shows the record at `clock`. A player in a `hurry` waits for the simulation.
    pub fn begin(&mut self, lawn: &Lawn, clock: Fx, hurry: bool) {
        let lead: i32 = (Playback::last_frame(lawn) - clock).to_num();
        let moving = lawn.world().awake().len() as Work;
        let wanted = match lead < LEAD_FOR_EACH * moving as i32 {
            _ if hurry => FRAME,
            true => SHARE_FOR_EACH * moving,
            false => 0,
        };
        self.wanted = (!lawn.at_rest()).then_some(wanted);
        let lacks = SAFE_LEADS.get(self.held).is_some_and(|&safe| lead < safe);
        let starved = self.wanted.is_some() && !hurry && wanted + self.last_picture > FRAME;
        self.held = if lacks && starved { self.held + 1 } else { 0 };
    }

    /// Whether this frame keeps the picture of the last.
    pub fn is_holding(&self) -> bool {
        self.held > 0
    }

    /// How much the simulation may have, now that the frame's `picture` has been drawn.
    pub fn share(&mut self, picture: Work) -> Option<Work> {
        if !self.is_holding() {
            self.last_picture = picture;
        }
        let frame = (picture + self.wanted?).clamp(EASY_FRAME, FRAME);
        frame.checked_sub(picture).filter(|&left| left >= LEAST)
    }
}
