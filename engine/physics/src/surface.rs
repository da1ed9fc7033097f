//! What happens where two things touch.

use crankwork_math::Fx;
use crankwork_math::fx;

/// How wood behaves on something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    /// The coefficient of friction.
    pub friction: Fx,
    /// The share of its closing speed that a blow gives back.
    pub bounce: Fx,
    /// The lever, in metres, by which a rod's load resists its rolling. A block has none:
    /// near its balance point this would outweigh gravity.
    pub rolling: Fx,
    /// Soft ground gives, and a corner ploughs it: the friction added per m/s of landing speed.
    pub plough: Fx,
    /// The dent holds the corner too: the lever against tumbling added per m/s of landing speed.
    pub dent: Fx,
}

impl Surface {
    /// Another piece of wood.
    pub const WOOD: Self = Self {
        friction: fx!(0.4),
        bounce: fx!(0.35),
        rolling: fx!(0.002),
        plough: Fx::ZERO,
        dent: Fx::ZERO,
    };
    /// A mown lawn.
    pub const GRASS: Self = Self {
        friction: fx!(0.7),
        bounce: fx!(0.15),
        rolling: fx!(0.010),
        plough: Fx::ZERO,
        dent: fx!(0.003),
    };
    /// A beach.
    pub const SAND: Self = Self {
        friction: fx!(0.9),
        bounce: fx!(0.03),
        rolling: fx!(0.030),
        plough: fx!(0.03),
        dent: fx!(0.014),
    };
    /// Packed snow.
    pub const SNOW: Self = Self {
        friction: fx!(0.25),
        bounce: fx!(0.02),
        rolling: fx!(0.004),
        plough: fx!(0.045),
        dent: fx!(0.004),
    };

    /// This surface, too hard to dent.
    pub const fn hard(self) -> Self {
        Self { plough: Fx::ZERO, dent: Fx::ZERO, ..self }
    }
}
