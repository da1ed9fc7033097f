//! Debris, rings, floating words and shake over the board. None of it touches the game.

use super::grid::BOARD;
use super::scene::{Look, Scene};
use crate::chess::{Blow, Element, Tier};
use crate::gfx::sprites::clockwork;
use crate::gfx::{Area, Canvas, Offset, Paint, Pixel, Sprite, Style, TEXT, area, offset, pixel};
use crate::label;
use crate::math::Random;
use crate::screens::waves::art;

const MAX_BITS: usize = 48;
const MAX_FLASHES: usize = 4;
/// Debris keeps its place in sixteenths of a pixel.
const FINE: i32 = 16;
const WORD_FRAMES: u8 = 36;
/// Room for the longest name of a blow.
const STRIP_WIDTH: i32 = 92;

/// A sine wave sampled every 144°, which is 20 Hz at 50 frames a second, in sixteenths.
const JUDDER: [i32; 5] = [15, -15, 9, 0, -9];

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

#[derive(Clone, Copy)]
enum Kind {
    Star,
    Shockwave,
    Pillar,
    /// The damage, its element, and the XP paid.
    Score(Blow, u16),
}

/// Something that stands in one place for a few frames.
#[derive(Clone, Copy)]
pub struct Flash {
    kind: Kind,
    at: Pixel,
    age: u8,
}

/// Everything in the air.
pub struct Effects {
    bits: heapless::Vec<Bit, MAX_BITS>,
    flashes: heapless::Vec<Flash, MAX_FLASHES>,
    /// In sixteenths of a pixel.
    shake: i32,
    phase: usize,
    random: Random,
}

impl Effects {
    pub const fn new() -> Self {
        Self {
            bits: heapless::Vec::new(),
            flashes: heapless::Vec::new(),
            shake: 0,
            phase: 0,
            random: Random::new(1),
        }
    }

    pub fn clear(&mut self) {
        self.bits.clear();
        self.flashes.clear();
        self.shake = 0;
    }

    /// Whether anything is to be drawn.
    fn active(&self) -> bool {
        !self.bits.is_empty() || !self.flashes.is_empty() || self.shake > 0
    }

    /// A White blow lands. Returns the frames for which play should freeze.
    pub fn strike(&mut self, at: Pixel, blow: &Blow, xp: u16) -> i32 {
        let Impact { hit_stop, shards, shake, ring } = impact(blow.tier());
        self.clear();
        let (spray, count) = burst(blow.element);
        self.spray(at, spray, count);
        self.spray(at, Spray { speed: 56 + i32::from(shards), ..IRON }, shards);
        if ring {
            self.flash(Kind::Shockwave, at);
        }
        self.flash(Kind::Star, at);
        self.flash(Kind::Score(*blow, xp), at);
        self.jolt(shake);
        hit_stop
    }

    /// A White piece breaks.
    pub fn splinter(&mut self, at: Pixel, king: bool) {
        self.spray(at, WOOD, if king { 34 } else { 10 });
        self.flash(if king { Kind::Shockwave } else { Kind::Star }, at);
        self.jolt(if king { 14 } else { 4 });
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

    /// A boss lands.
    pub fn quake(&mut self, at: Pixel) {
        self.flash(Kind::Shockwave, at);
        self.dust(at, 10);
        self.jolt(9);
    }

    fn jolt(&mut self, pixels: i32) {
        self.shake = self.shake.max(pixels * FINE);
        self.phase = self.random.below(25) as usize;
    }

    fn flash(&mut self, kind: Kind, at: Pixel) {
        let _ = self.flashes.push(Flash { kind, at, age: 0 });
    }

    fn spray(&mut self, at: Pixel, spray: Spray, count: u8) {
        let Spray { sprites, speed, lift, gravity, life } = spray;
        for sprite in sprites.iter().cycle().take(count.into()) {
            let mut spread = || self.random.between(-speed, speed);
            let velocity = [spread() as i16, (spread() - lift) as i16];
            let at = [at.x, at.y].map(|axis| ((axis - 3) * FINE) as i16);
            let life = life - self.random.below(u32::from(life) / 3) as u8;
            let _ = self.bits.push(Bit { sprite, at, velocity, gravity, life });
        }
    }

    pub fn tick(&mut self) {
        if !self.active() {
            return;
        }
        self.bits.retain_mut(|bit| {
            bit.velocity[1] += i16::from(bit.gravity);
            bit.at = [bit.at[0] + bit.velocity[0], bit.at[1] + bit.velocity[1]];
            bit.life -= 1;
            bit.life > 0
        });
        self.flashes.retain_mut(|flash| {
            flash.age += 1;
            flash.age
                < match flash.kind {
                    Kind::Star => 6,
                    Kind::Shockwave => 8,
                    Kind::Pillar => 16,
                    Kind::Score(..) => WORD_FRAMES,
                }
        });
        // A fifth less each frame is a time constant of 90 ms.
        self.shake = if self.shake > FINE { self.shake * 4 / 5 } else { 0 };
        self.phase += 1;
    }

    /// How far the board is thrown, in even pixels so that its pattern does not flicker.
    pub fn shake(&self) -> Offset {
        let axis = |phase: usize| (self.shake * JUDDER[phase % 5] / (FINE * FINE) + 1) / 2 * 2;
        offset(axis(self.phase), axis(self.phase + 2))
    }

    pub fn stage<'a>(&'a self, scene: &mut Scene<'a>) {
        for flash in self.flashes.iter().filter(|flash| !matches!(flash.kind, Kind::Score(..))) {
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

impl Flash {
    /// The pixels that it covers, and a number that differs whenever its picture does.
    pub fn measure(&self) -> (Area, u32) {
        let (age, point) = (i32::from(self.age), Area::new(self.at, self.at));
        let (bounds, picture) = match self.kind {
            Kind::Star => (point.inflate(20, 20), age / 2),
            Kind::Shockwave => (point.inflate(16 + 3 * age, 16 + 3 * age), 100 + age),
            Kind::Pillar => {
                let half = 14 - age * 3 / 4;
                (area(self.at.x - half, 0, 2 * half, self.at.y + 12), 200 + half)
            }
            Kind::Score(blow, xp) => {
                let left =
                    (self.at.x - STRIP_WIDTH / 2).clamp(BOARD.min.x, BOARD.max.x - STRIP_WIDTH);
                let strip = area(left, self.at.y - 27 - age.min(16) / 2, STRIP_WIDTH, 17);
                let words = if self.pays() { i32::from(xp) } else { -i32::from(blow.damage) };
                (strip, words << 12 ^ (300 + strip.min.y))
            }
        };
        (bounds, picture as u32)
    }

    /// Whether a score has gone on from naming the blow to what it paid.
    fn pays(&self) -> bool {
        matches!(self.kind, Kind::Score(_, 1..)) && self.age > WORD_FRAMES / 2
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (bounds, age) = (self.measure().0, i32::from(self.age));
        match self.kind {
            Kind::Star => canvas.sprite(&clockwork::BURST[age as usize / 2], bounds.min),
            Kind::Shockwave => canvas.ring(self.at, bounds.width() / 2, 4 - age / 2, Paint::BLACK),
            Kind::Pillar => {
                canvas.fill(bounds, Paint::BLACK);
                canvas.fill(bounds.inflate(-2, 0), Paint::WHITE);
            }
            Kind::Score(blow, xp) => {
                let words = match blow.tier() {
                    Tier::Bounce => label!('-', blow.damage, " HP"),
                    _ if self.pays() => label!('+', xp, " XP"),
                    tier => label!(tier.name()),
                };
                let strip = bounds.inflate((TEXT.width(&words) + 20 - STRIP_WIDTH) / 2, -1);
                canvas.fill(strip.inflate(1, 1), Paint::WHITE);
                canvas.fill(strip, Paint::BLACK);
                art::badge(canvas, blow.element, strip.min + offset(2, 2));
                canvas.text(&words, strip.min + offset(16, 3), Style::TEXT.white());
            }
        }
    }
}
