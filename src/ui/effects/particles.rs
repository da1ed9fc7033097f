//! A pool of debris.

use super::motion::polar;
use crate::gfx::{Pixel, Sprite, offset, pixel};
use crate::math::Random;

/// The heaviest blow's shards and an element's burst.
const CAPACITY: usize = 48;
/// Debris keeps its place in sixteenths of a pixel.
const FINE: i32 = 16;
/// Debris begins this many frames along its way, so that it does not hide the blow.
const HEAD_START: i32 = 3;

/// The path that debris takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flight {
    /// Each its own way.
    Scatter,
    /// Outwards in a ring that lies on the ground.
    Ring,
    /// Outwards, turning as it goes.
    Spiral,
    /// Inwards, to meet as its life ends.
    Converge,
    /// As `Scatter`, going through its pictures as it ages.
    Billow,
}

/// A kind of debris. Speeds are in sixteenths of a pixel a frame.
pub struct Spray {
    /// Its pictures.
    pub sprites: &'static [Sprite],
    /// Its path.
    pub flight: Flight,
    /// How fast it leaves, at most.
    pub speed: i8,
    /// How fast it rises at first.
    pub lift: i8,
    /// What is added to its fall each frame.
    pub gravity: i8,
    /// The frames that the longest-lived piece lasts.
    pub life: u8,
}

#[derive(Clone, Copy)]
struct Particle {
    spray: &'static Spray,
    at: [i16; 2],
    velocity: [i16; 2],
    picture: u8,
    life: u8,
}

/// Everything in the air. When it is full, new debris takes the place of old.
pub struct Particles {
    all: heapless::Vec<Particle, CAPACITY>,
    /// The piece that the next takes the place of, if it is full.
    oldest: usize,
    random: Random,
}

impl Particles {
    /// An empty pool.
    pub const fn new() -> Self {
        Self { all: heapless::Vec::new(), oldest: 0, random: Random::new(1) }
    }

    /// Whether nothing is in the air.
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Empties it.
    pub fn clear(&mut self) {
        self.all.clear();
    }

    /// Throws `count` pieces from a point.
    pub fn spray(&mut self, from: Pixel, spray: &'static Spray, count: u8) {
        let speed = i32::from(spray.speed);
        let full_life = i32::from(spray.life);
        // On the stack, where writing is cheap.
        let (mut random, mut oldest) = (self.random, self.oldest);
        for nth in 0..count {
            let mut at = from * FINE;
            let mut life = spray.life;
            let mut way = match spray.flight {
                Flight::Scatter | Flight::Billow => {
                    life -= random.below(u32::from(life) / 3) as u8;
                    offset(random.between(-speed, speed), random.between(-speed, speed))
                }
                _ => polar(20 + 360 * i32::from(nth) / i32::from(count), speed),
            };
            match spray.flight {
                Flight::Ring => way.y /= 2,
                Flight::Converge => at -= way * (full_life + HEAD_START),
                _ => {}
            }
            at += way * HEAD_START;
            let velocity = [way.x as i16, way.y as i16 - i16::from(spray.lift)];
            let at = [at.x as i16, at.y as i16];
            let picture = nth % spray.sprites.len() as u8;
            if let Err(particle) = self.all.push(Particle { spray, at, velocity, picture, life }) {
                self.all[oldest] = particle;
                oldest = (oldest + 1) % CAPACITY;
            }
        }
        (self.random, self.oldest) = (random, oldest);
    }

    /// Moves everything on a frame.
    pub fn tick(&mut self) {
        self.all.retain_mut(|particle| {
            let [mut x, mut y] = particle.velocity;
            if particle.spray.flight == Flight::Spiral {
                (x, y) = (x - y / 8, y + x / 8);
            }
            y += i16::from(particle.spray.gravity);
            particle.velocity = [x, y];
            particle.at = [particle.at[0] + x, particle.at[1] + y];
            particle.life -= 1;
            particle.life > 0
        });
        if !self.all.is_full() {
            self.oldest = 0;
        }
    }

    /// Each piece's picture, and where its middle is.
    pub fn shown(&self) -> impl Iterator<Item = (&'static Sprite, Pixel)> {
        self.all.iter().map(|&Particle { spray, at, picture, life, .. }| {
            let picture = match spray.flight {
                Flight::Billow => {
                    usize::from(spray.life - life) * spray.sprites.len() / usize::from(spray.life)
                }
                _ => picture.into(),
            };
            (&spray.sprites[picture], pixel(at[0].into(), at[1].into()) / FINE)
        })
    }
}

impl Default for Particles {
    fn default() -> Self {
        Self::new()
    }
}
