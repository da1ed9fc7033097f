//! Every constant that sets how the throw feels. None has been tuned on hardware yet.

use crate::fx;
use crate::math::Fx;

/// How forgiving the throw is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// A wide band and little sway.
    Easy,
    /// A steady hand hits about one base kubb in three.
    Normal,
    /// A narrow band and a restless arm.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Half the width of the gauge's band, in crank degrees.
    pub const fn band(self) -> Fx {
        FEEL.band[self as usize]
    }

    /// How far the aim sways at first, in radians.
    pub const fn sway(self) -> Fx {
        FEEL.sway[self as usize]
    }

    /// How far the aim sways after a long hold, in radians.
    pub fn widest_sway(self) -> Fx {
        self.sway() * 2
    }
}

/// The table's shape. Angles are crank degrees and tempos degrees a second, unless said otherwise.
pub struct Feel {
    /// Winding back less than this does nothing.
    pub dead_zone: Fx,
    /// The backswing that throws 4 m.
    pub four_metres: Fx,
    /// The backswing that throws 8 m.
    pub eight_metres: Fx,
    /// Winding back further than this adds nothing.
    pub full: Fx,
    /// Half the width of the band, by difficulty.
    pub band: [Fx; 3],
    /// How many metres short or long a throw from the edge of the band lands.
    pub band_slack: Fx,
    /// The first swing of the sway in radians, by difficulty.
    pub sway: [Fx; 3],
    /// The frames that the sway takes to go there and back.
    pub sway_period: i32,
    /// The frames over which it fades in.
    pub sway_onset: i32,
    /// The frames of holding that double it; it grows no further.
    pub sway_doubling: i32,
    /// The crank is still when two readings in a row are smaller than this.
    pub still: Fx,
    /// Coming forward by more than this is no rebound.
    pub rebound: Fx,
    /// The frames with no winding, in the dead zone, after which the crank's place becomes its rest.
    pub rest_frames: u16,
    /// A flick from an 8 m backswing is lazy below this tempo; shorter ones may be slower.
    pub lazy: i32,
    /// A flick is wild above this tempo.
    pub wild: i32,
    /// The tempo of a good flick, and of every docked throw.
    pub good: i32,
    /// Coming forward at this share of the lazy tempo is a flick, wherever it stops.
    pub brisk: Fx,
    /// However short the backswing, a flick that stops by the rest angle needs this tempo.
    pub least_brisk: i32,
    /// The share of its backswing that such a flick must cover. Less is a correction.
    pub least_travel: Fx,
    /// A slower swing throws only if it is still at this tempo when it has followed through.
    pub slowest: i32,
    /// How far past the rest angle that is. Easing home stops sooner.
    pub follow_through: Fx,
    /// The share of its distance that a throw loses for each 100 degrees a second too slow.
    pub lazy_cost: Fx,
    /// The same for too fast.
    pub wild_cost: Fx,
    /// How far the docked gauge moves in a frame.
    pub docked_step: Fx,
    /// How far it travels either side of the band's middle.
    pub docked_travel: Fx,
}

/// The table.
pub const FEEL: Feel = Feel {
    dead_zone: fx!(20),
    four_metres: fx!(90),
    eight_metres: fx!(120),
    full: fx!(160),
    band: [fx!(10), fx!(6), fx!(3.5)],
    band_slack: fx!(0.14),
    sway: [fx!(0.017), fx!(0.036), fx!(0.064)],
    sway_period: 70,
    sway_onset: 10,
    sway_doubling: 250,
    still: fx!(1.5),
    rebound: fx!(22),
    rest_frames: 75,
    lazy: 550,
    wild: 1750,
    good: 850,
    brisk: fx!(0.75),
    least_brisk: 320,
    least_travel: fx!(0.4),
    slowest: 260,
    follow_through: fx!(30),
    lazy_cost: fx!(0.07),
    wild_cost: fx!(0.015),
    docked_step: fx!(1.6),
    docked_travel: fx!(32),
};
