//! Debris, rings, floating words and shake over the board. None of it touches the game.

use super::flash::{Flash, Kind};
use super::jolt::Jolt;
use super::scene::{Look, Scene};
use crate::chess::{Blow, Element, Tier};
use crate::gfx::sprites::{clockwork, feedback};
use crate::gfx::{Pixel, Sprite, offset, pixel};
use crate::math::Random;

const MAX_BITS: usize = 48;
const MAX_FLASHES: usize = 8;
/// Debris keeps its place in sixteenths of a pixel.
const FINE: i32 = 16;

/// How a tier of blow lands.
struct Impact {
    hit_stop: i32,
    shards: u8,
    shake: i32,
    ring: bool,
}

const fn impact(tier: Tier) -> Impact {
    let (hit_stop, shards, shake) = match tier {
        Tier::Bounce => (3, 4, 0),
        Tier::CleanCut => (0, 12, 2),
        Tier::Brutal => (3, 16, 5),
        Tier::Savage => (5, 24, 9),
        Tier::Annihilation => (7, 34, 14),
    };
    Impact { hit_stop, shards, shake, ring: shards > 12 }
}

/// How a kind of debris flies, in sixteenths of a pixel a frame.
#[derive(Clone, Copy)]
struct Spray {
    sprites: &'static [Sprite],
    speed: i32,
    lift: i32,
    gravity: i8,
    life: u8,
}

const IRON: Spray = Spray { sprites: &clockwork::IRON, speed: 56, lift: 30, gravity: 6, life: 20 };
const WOOD: Spray = Spray { sprites: &clockwork::WOOD, ..IRON };

/// An element's burst and how many bits it has: embers rise, drops fall, leaves fly wide.
fn burst(element: Element) -> (Spray, u8) {
    let (count, speed, lift, gravity, life) = match element {
        Element::Neutral => (4, 24, 0, 0, 8),
        Element::Fire => (12, 18, 10, -2, 19),
        Element::Grass => (8, 40, 8, 1, 21),
        Element::Water => (10, 26, 44, 8, 16),
        Element::Light => (8, 12, 32, 0, 20),
        Element::Dark => (6, 14, 4, 0, 25),
    };
    let sprites = core::slice::from_ref(&clockwork::MOTE[element as usize]);
    (Spray { sprites, speed, lift, gravity, life }, count)
}

#[derive(Clone, Copy)]
struct Bit {
    sprite: &'static Sprite,
    at: [i16; 2],
    velocity: [i16; 2],
    gravity: i8,
    life: u8,
}

/// Everything in the air.
pub struct Effects {
    bits: heapless::Vec<Bit, MAX_BITS>,
    flashes: heapless::Vec<Flash, MAX_FLASHES>,
    /// What is shaking the whole board.
    pub jolt: Jolt,
    random: Random,
}

impl Effects {
    pub const fn new() -> Self {
        Self {
            bits: heapless::Vec::new(),
            flashes: heapless::Vec::new(),
            jolt: Jolt::STILL,
            random: Random::new(1),
        }
    }

    pub fn clear(&mut self) {
        self.bits.clear();
        self.flashes.clear();
    }

    /// A White blow lands. Returns the frames for which play should freeze.
    pub fn strike(&mut self, at: Pixel, blow: &Blow, xp: u16) -> i32 {
        let Impact { hit_stop, shards, shake, ring } = impact(blow.tier());
        self.clear();
        let (spray, count) = burst(blow.element);
        self.spray(at, spray, count);
        self.spray(at, Spray { speed: 56 + i32::from(shards), ..IRON }, shards);
        match blow.element {
            Element::Fire => self.flash(Kind::Floor(&feedback::SCORCH, 33, 99), at),
            Element::Water => self.flash(Kind::Floor(&feedback::SHEEN, 10, 30), at),
            _ => {}
        }
        if blow.tier() >= Tier::Savage {
            let cracks = &clockwork::FISSURE[usize::from(blow.tier() == Tier::Annihilation)];
            self.flash(Kind::Floor(core::slice::from_ref(cracks), 50, 50), at);
        }
        if ring {
            self.flash(Kind::Shockwave, at);
        }
        self.flash(Kind::Star, at);
        if blow.element == Element::Neutral {
            self.flash(Kind::Slash, at);
        }
        self.flash(Kind::Score(*blow, xp), at);
        self.shake(at, shake);
        hit_stop
    }

    /// A White piece breaks.
    pub fn splinter(&mut self, at: Pixel, king: bool) {
        self.spray(at, WOOD, if king { 34 } else { 10 });
        self.flash(if king { Kind::Shockwave } else { Kind::Star }, at);
        self.shake(at, if king { 14 } else { 4 });
        self.jolt.flinch(at.y);
    }

    /// A piece is set down.
    pub fn dust(&mut self, at: Pixel, motes: u8) {
        self.spray(at + offset(0, 9), burst(Element::Neutral).0, motes);
    }

    /// A piece is made, or made into something else.
    pub fn weld(&mut self, at: Pixel) {
        self.spray(at, Spray { speed: 40, life: 12, ..burst(Element::Light).0 }, 8);
    }

    /// Shards fly together into a piece, under a pillar of light.
    pub fn reforge(&mut self, at: Pixel) {
        const FRAMES: u8 = 13;
        let first = self.bits.len();
        self.spray(at, Spray { lift: 0, gravity: 0, life: FRAMES, ..IRON }, 12);
        for bit in &mut self.bits[first..] {
            bit.at = [0, 1].map(|axis| bit.at[axis] - bit.velocity[axis] * i16::from(FRAMES));
            bit.life = FRAMES;
        }
        self.flash(Kind::Pillar, at);
    }

    /// The King is in check.
    pub fn alarm(&mut self, at: Pixel) {
        self.flash(Kind::Vignette, at);
        self.flash(Kind::Floor(&feedback::GLOW, 10, 60), at);
        self.flash(Kind::Alarm, at);
    }

    /// He is out of it again.
    pub fn splint(&mut self, at: Pixel) {
        self.flashes.clear();
        self.flash(Kind::Splint, at);
    }

    /// Armour has cracked.
    pub fn x_ray(&mut self, at: Pixel) {
        self.flash(Kind::Negative, at);
    }

    /// A boss lands.
    pub fn quake(&mut self, at: Pixel) {
        self.flash(Kind::Shockwave, at);
        self.dust(at, 10);
        self.shake(at, 9);
    }

    fn shake(&mut self, at: Pixel, pixels: i32) {
        self.jolt.hit(at, pixels, self.random.below(5) as usize);
    }

    fn flash(&mut self, kind: Kind, at: Pixel) {
        let _ = self.flashes.push(Flash::new(kind, at));
    }

    fn spray(&mut self, at: Pixel, spray: Spray, count: u8) {
        let Spray { sprites, speed, lift, gravity, life } = spray;
        for sprite in sprites.iter().cycle().take(count.into()) {
            let mut spread = || self.random.between(-speed, speed);
            let velocity = [spread() as i16, (spread() - lift) as i16];
            let at = [at.x, at.y].map(|axis| ((axis - 4) * FINE) as i16);
            let life = life - self.random.below(u32::from(life) / 3) as u8;
            let _ = self.bits.push(Bit { sprite, at, velocity, gravity, life });
        }
    }

    pub fn tick(&mut self) {
        self.jolt.tick();
        self.bits.retain_mut(|bit| {
            bit.velocity[1] += i16::from(bit.gravity);
            bit.at = [bit.at[0] + bit.velocity[0], bit.at[1] + bit.velocity[1]];
            bit.life -= 1;
            bit.life > 0
        });
        self.flashes.retain_mut(Flash::tick);
    }

    /// Adds what lies on the floor.
    pub fn stage_below<'a>(&'a self, scene: &mut Scene<'a>) {
        self.flashes.iter().for_each(|flash| flash.stage_below(scene));
    }

    /// Adds what is in the air, with words in front.
    pub fn stage<'a>(&'a self, scene: &mut Scene<'a>) {
        for flash in self.flashes.iter().filter(|flash| flash.is_midway()) {
            scene.add(Look::Flash(flash), flash.at);
        }
        for bit in &self.bits {
            scene.add(Look::Sprite(bit.sprite), pixel(bit.at[0].into(), bit.at[1].into()) / FINE);
        }
        for flash in self.flashes.iter().filter(|flash| matches!(flash.kind, Kind::Score(..))) {
            scene.add(Look::Flash(flash), flash.at);
        }
    }
}
