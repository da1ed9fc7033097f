//! The ground and the wind.

use super::pitch::direction;
use crate::fx;
use crate::math::{Fx, Random, Vector};
use crate::physics::Surface;

/// What the pitch is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// A lawn.
    Grass,
    /// A beach, where things stop dead.
    Sand,
    /// Packed snow, where they slide.
    Snow,
}

impl Ground {
    /// Every ground.
    pub const ALL: [Self; 3] = [Self::Grass, Self::Sand, Self::Snow];

    /// How wood behaves on it.
    pub const fn surface(self) -> Surface {
        [Surface::GRASS, Surface::SAND, Surface::SNOW][self as usize]
    }
}

/// How hard the wind blows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wind {
    /// Not at all.
    Calm,
    /// From 1.5 to 3 m/s.
    Breeze,
    /// From 4 to 7 m/s.
    Strong,
}

impl Wind {
    /// Every wind, weakest first.
    pub const ALL: [Self; 3] = [Self::Calm, Self::Breeze, Self::Strong];

    /// Whether any wind blows so.
    pub fn could_blow(wind: Vector) -> bool {
        wind.z == 0 && [wind.x, wind.y].iter().all(|part| (fx!(-8)..fx!(8)).contains(part))
    }

    /// A wind of this strength, mostly across the pitch. It holds for a whole turn.
    pub fn blow(self, random: &mut Random) -> Vector {
        let (least, most) = [(0, 0), (3, 6), (8, 14)][self as usize];
        let speed = fx!(0.5) * random.between(least, most);
        let heading = Fx::FRAC_PI_2 + fx!(0.01) * random.between(-70, 70);
        let speed = if random.below(2) == 0 { speed } else { -speed };
        (direction(heading) * speed).extend(Fx::ZERO)
    }
}
