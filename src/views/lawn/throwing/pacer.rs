//! Sharing each frame of a throw between its picture and its simulation.

use super::playback::Playback;
use crate::kubb::lawn::{Lawn, Piece};
use crate::math::Fx;
use crate::physics::{MAX_BODIES, Work};

/// The time that the picture and the simulation share, in modelled microseconds.
/// The controls, the playback and the shell take some of the rest, and the remainder covers the
/// error in counting.
const FRAME: Work = 5100;
/// With more than so many bodies moving, the count errs less, and they share this much more.
const IN_A_HEAP: (usize, Work) = (3, 940);
/// What a throw at a Siege's wave has instead, without and with such a heap. The count errs more there.
const AT_A_WAVE: [Work; 2] = [4900, 5150];
/// Watching each piece for its fall comes out of that too.
const FOR_EACH_PIECE: Work = 8;
/// What it takes to find that little or nothing in a picture has changed.
pub const LEAST_PICTURE: Work = 1000;
/// Less than this is not worth loading the solver for.
const LEAST: Work = 900;
/// About what a frame of the simulation costs, for each body that is moving.
const FOR_EACH_BODY: Work = 1100;
/// A picture that leaves the simulation less than that is held one frame more for each of these
/// leads that it lacks. The most crowded throws then drop pictures and keep their speed.
const SAFE_LEADS: [i32; 8] = [4, 3, 3, 3, 3, 3, 3, 3];

/// How many pieces there are, what the latest picture cost, and for how many frames it has been held.
pub struct Pacer {
    pieces: Work,
    frame: Work,
    last_picture: Work,
    held: usize,
    /// Time that this frame has spent on anything else. Letting go takes all of its frame.
    spent: Work,
}

impl Pacer {
    pub const fn new() -> Self {
        Self { pieces: MAX_BODIES as Work, frame: FRAME, last_picture: 0, held: 0, spent: FRAME }
    }

    /// Begins a frame that shows the record at `clock`.
    pub fn begin(&mut self, lawn: &Lawn, clock: Fx) {
        self.pieces = lawn.world().bodies().len() as Work;
        let lead = Playback::last_frame(lawn) - clock;
        let lacks = SAFE_LEADS.get(self.held).is_some_and(|&safe| lead < safe);
        let is_a_wave = lawn
            .world()
            .bodies()
            .nth(1)
            .is_some_and(|id| matches!(lawn.piece(id), Piece::Figure(_)));
        let is_a_heap = lawn.world().awake().len() > IN_A_HEAP.0;
        self.frame = match is_a_wave {
            true => AT_A_WAVE[usize::from(is_a_heap)],
            false => FRAME + if is_a_heap { IN_A_HEAP.1 } else { 0 },
        };
        let needed = FOR_EACH_BODY * lawn.world().awake().len() as Work;
        let starved = !lawn.at_rest() && needed + self.last_picture > self.frame;
        self.held = if lacks && starved { self.held + 1 } else { 0 };
    }

    /// Whether this frame keeps the picture of the last.
    pub fn is_holding(&self) -> bool {
        self.held > 0
    }

    /// How much the simulation may have, now that the frame's `picture` has been drawn.
    /// That counts as no less than `least`.
    pub fn share(&mut self, mut picture: Work, least: Work) -> Option<Work> {
        if !self.is_holding() {
            picture = picture.max(least);
            self.last_picture = picture;
        }
        let spent = core::mem::take(&mut self.spent) + FOR_EACH_PIECE * self.pieces;
        self.frame.checked_sub(picture + spent).filter(|&left| left >= LEAST)
    }
}
