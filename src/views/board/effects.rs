//! Debris, rings, floating words and shake over the board. None of it touches the game.

use super::flash::{Flash, FlashKind, VIGNETTE_FRAMES};
use super::forge::Forge;
use super::grid::{self, FIELD};
use super::item::Item;
use super::jolt::Jolt;
use super::scene::Scene;
use crate::audio::Sound;
use crate::chess::{Blow, Element, Enemy, Square, Tier};
use crate::gfx::sprites::{clockwork, feedback};
use crate::gfx::{Pixel, Sprite, offset};
use crate::ui::Shared;
use crate::ui::effects::{Effect, Flight, Particles, Spray};

const MAX_FLASHES: usize = 8;

const fn spray(
    sprites: &'static [Sprite],
    flight: Flight,
    [speed, lift, gravity]: [i8; 3],
    life: u8,
) -> Spray {
    Spray { sprites, flight, speed, lift, gravity, life }
}

const fn mote(element: Element) -> &'static [Sprite] {
    core::slice::from_ref(&clockwork::MOTE[element as usize])
}

static CHIPS: Spray = spray(&clockwork::IRON, Flight::Scatter, [56, 30, 6], 14);
static SHARDS: Spray = spray(&clockwork::IRON, Flight::Scatter, [80, 30, 6], 20);
static SPLINTERS: Spray = spray(&clockwork::WOOD, Flight::Scatter, [56, 30, 6], 20);
static SPARKS: Spray = spray(&feedback::SPARK, Flight::Ring, [26, 10, 0], 14);
static DUST: Spray = spray(mote(Element::Neutral), Flight::Ring, [22, 3, 0], 15);
static EMBER_RING: Spray = spray(mote(Element::Fire), Flight::Ring, [48, 0, 0], 11);
static WELD: Spray = spray(mote(Element::Light), Flight::Scatter, [40, 32, 0], 12);
static CONFETTI: Spray = spray(&feedback::SPARK, Flight::Scatter, [44, 96, 4], 48);
static EMBERS: Spray = spray(mote(Element::Fire), Flight::Scatter, [22, 10, -2], 19);
static LEAVES: Spray = spray(mote(Element::Grass), Flight::Spiral, [40, 0, 0], 21);
static DROPS: Spray = spray(mote(Element::Water), Flight::Scatter, [30, 50, 8], 16);
static MOTES: Spray = spray(mote(Element::Light), Flight::Scatter, [16, 36, 0], 20);
static SMOKE: Spray = spray(&feedback::SMOKE, Flight::Billow, [22, 6, 0], 25);
/// From a ring of a square and a half, in 260 ms.
static GATHERING: Spray = spray(&clockwork::IRON, Flight::Converge, [44, 0, 0], 13);

/// Debris, and how many pieces of it.
type Debris = (&'static Spray, u8);

/// What a tier of blow or an element sets off.
struct Recipe {
    effect: Effect,
    debris: &'static [Debris],
    flashes: &'static [FlashKind],
}

/// For each tier: the frames of hit-stop, the pixels of shake, and the rest.
#[rustfmt::skip]
static TIERS: [(i32, i32, Recipe); 6] = [
    (0, 0, Recipe { effect: Effect::Block, debris: &[(&CHIPS, 4), (&SPARKS, 2)], flashes: &[FlashKind::Slash] }),
    (0, 2, Recipe { effect: Effect::CleanCut, debris: &[(&DUST, 8), (&SHARDS, 12)], flashes: &[FlashKind::Star] }),
    (3, 5, Recipe { effect: Effect::Brutal, debris: &[(&EMBER_RING, 8), (&SHARDS, 16)], flashes: &[FlashKind::Star] }),
    (5, 9, Recipe { effect: Effect::Savage, debris: &[(&SHARDS, 24)], flashes: &[FlashKind::Cracks(0), FlashKind::Shockwave, FlashKind::Star] }),
    (7, 14, Recipe { effect: Effect::Annihilation, debris: &[(&SHARDS, 34)], flashes: &[FlashKind::Cracks(1), FlashKind::Shockwave, FlashKind::Star] }),
    (20, 16, Recipe { effect: Effect::Downfall, debris: &[(&SHARDS, 26), (&CONFETTI, 10)], flashes: &[FlashKind::Cracks(1), FlashKind::Beacon, FlashKind::Shockwave, FlashKind::Star] }),
];

/// In the order of [`Element`].
#[rustfmt::skip]
static BURSTS: [Recipe; 6] = [
    Recipe { effect: Effect::Slashes, debris: &[], flashes: &[FlashKind::Slash] },
    Recipe { effect: Effect::Embers, debris: &[(&EMBERS, 12)], flashes: &[FlashKind::Floor(&feedback::SCORCH, 33, 99)] },
    Recipe { effect: Effect::Leaves, debris: &[(&LEAVES, 8)], flashes: &[] },
    Recipe { effect: Effect::Splash, debris: &[(&DROPS, 10)], flashes: &[FlashKind::Floor(&feedback::SHEEN, 10, 30), FlashKind::Ripple] },
    Recipe { effect: Effect::Ray, debris: &[(&MOTES, 8)], flashes: &[FlashKind::Ray] },
    Recipe { effect: Effect::Smoke, debris: &[(&SMOKE, 6)], flashes: &[] },
];

/// The effects in progress.
pub struct Effects {
    debris: Particles,
    flashes: heapless::Vec<Flash, MAX_FLASHES>,
    forge: Option<Forge>,
    /// What is shaking the whole board.
    pub jolt: Jolt,
}

impl Effects {
    pub const fn new() -> Self {
        Self {
            debris: Particles::new(),
            flashes: heapless::Vec::new(),
            forge: None,
            jolt: Jolt::STILL,
        }
    }

    /// Whether nothing is left that will show or go by itself.
    pub fn are_over(&self) -> bool {
        self.flashes.is_empty()
            && self.forge.is_none()
            && self.debris.is_empty()
            && !self.jolt.is_felt()
    }

    pub fn clear(&mut self) {
        self.debris.clear();
        self.flashes.clear();
        self.forge = None;
    }

    /// A White piece sets off to attack.
    pub fn charge(&mut self, from: Pixel, to: Pixel) {
        self.dust(from, 10);
        self.jolt.lean(to - from);
    }

    /// A White blow lands. Returns the frames for which play should freeze.
    pub fn strike(&mut self, at: Pixel, blow: &Blow, xp: u16, shared: &mut Shared) -> i32 {
        let (hit_stop, shake, tier) = &TIERS[blow.tier() as usize];
        self.flashes.clear();
        for recipe in [tier, &BURSTS[blow.element as usize]] {
            shared.fire(recipe.effect);
            recipe.debris.iter().for_each(|&(spray, count)| self.debris.spray(at, spray, count));
            recipe.flashes.iter().for_each(|&kind| self.flash(kind, at));
        }
        if blow.tier() >= Tier::Annihilation {
            shared.cues.play(Sound::Smash);
        }
        self.flash(FlashKind::Score(*blow, xp), at);
        self.jolt.hit(at, *shake);
        *hit_stop
    }

    /// A White piece breaks.
    pub fn splinter(&mut self, at: Pixel, king: bool) {
        self.debris.spray(at, &SPLINTERS, if king { 34 } else { 10 });
        self.flash(if king { FlashKind::Shockwave } else { FlashKind::Star }, at);
        self.jolt.hit(at, if king { 14 } else { 4 });
        self.jolt.flinch(at.y);
    }

    /// A Black piece falls to something other than a White piece's blow.
    pub fn scrap(&mut self, at: Pixel) {
        self.debris.spray(at, &SMOKE, 2);
        self.flash(FlashKind::Star, at);
    }

    /// A piece is set down.
    pub fn dust(&mut self, at: Pixel, motes: u8) {
        self.debris.spray(at + offset(0, 9), &DUST, motes);
    }

    /// A piece is made, or made into something else.
    pub fn weld(&mut self, at: Pixel) {
        self.debris.spray(at, &WELD, 8);
    }

    /// An AEGIS shatters.
    pub fn puff(&mut self, at: Pixel) {
        self.debris.spray(at, &SMOKE, 3);
    }

    /// The last wave is won.
    pub fn cheer(&mut self) {
        for x in [FIELD.min.x + 40, FIELD.max.x - 40] {
            self.debris.spray(Pixel::new(x, FIELD.center().y + 40), &CONFETTI, 8);
        }
    }

    /// A piece begins to come back. Returns the frames until it is whole.
    pub fn reforge(&mut self, enemy: &Enemy) -> i32 {
        self.forge = Some(Forge::new(enemy));
        Forge::WHOLE.into()
    }

    /// Play is going on, so a piece that is coming back must be whole now.
    pub fn finish_forging(&mut self) {
        if let Some(forge) = &mut self.forge {
            forge.finish();
        }
    }

    /// Whether the piece on this square is not yet whole.
    pub fn hides(&self, square: Square) -> bool {
        self.forge.is_some_and(|forge| forge.hides(square))
    }

    /// Whether a blow's words are floating over the board.
    pub fn has_score_label(&self) -> bool {
        self.flashes.iter().any(|flash| matches!(flash.kind, FlashKind::Score(..)))
    }

    /// The King is in check.
    pub fn alarm(&mut self, at: Pixel) {
        self.flash(FlashKind::Vignette, at);
        self.flash(FlashKind::Floor(&feedback::GLOW, 10, 60), at);
        self.flash(FlashKind::Alarm, at);
    }

    /// The King has left check.
    pub fn splint(&mut self, at: Pixel) {
        self.flashes.clear();
        self.flash(FlashKind::Splint, at);
    }

    /// Armour has cracked.
    pub fn x_ray(&mut self, at: Pixel) {
        self.flash(FlashKind::Negative, at);
    }

    /// A boss lands.
    pub fn quake(&mut self, at: Pixel) {
        self.flash(FlashKind::Shockwave, at);
        self.dust(at, 10);
        self.jolt.hit(at, 9);
    }

    fn flash(&mut self, kind: FlashKind, at: Pixel) {
        let _ = self.flashes.push(Flash::new(kind, at));
    }

    pub fn tick(&mut self, flashes: bool) {
        self.jolt.tick();
        self.debris.tick();
        self.flashes.retain_mut(Flash::tick);
        let Some(forge) = self.forge else { return };
        let at = grid::centre(forge.square);
        match forge.age {
            Forge::GATHERS => self.debris.spray(at, &GATHERING, 12),
            Forge::FLASHES if flashes => self.flash(FlashKind::Star, at),
            Forge::POPS => [FlashKind::Pillar, FlashKind::Shockwave]
                .into_iter()
                .for_each(|it| self.flash(it, at)),
            _ => {}
        }
        self.forge = forge.aged();
    }

    /// Adds what lies on the floor, or stands behind the pieces.
    pub fn add_below<'a>(&'a self, scene: &mut Scene<'a>) {
        self.flashes.iter().for_each(|flash| add_flash_below(flash, scene));
        self.forge.inspect(|forge| forge.add_to(scene));
        self.add_debris(scene, true);
    }

    /// Adds either the dust or the other debris. Dust goes behind the pieces, so as not to blur them.
    fn add_debris(&self, scene: &mut Scene, dust: bool) {
        for (sprite, at) in self.debris.shown() {
            if core::ptr::eq(sprite, &DUST.sprites[0]) == dust && scene.has_room_for_debris() {
                scene.mark(sprite, at);
            }
        }
    }

    /// Adds what is in front of the pieces.
    pub fn add_to<'a>(&'a self, scene: &mut Scene<'a>) {
        self.add_debris(scene, false);
        // Words go last, so that nothing covers them.
        for words in [false, true] {
            let is_due = |flash: &&Flash| matches!(flash.kind, FlashKind::Score(..)) == words;
            for flash in self.flashes.iter().filter(|flash| flash.is_in_front()).filter(is_due) {
                scene.add(Item::Flash(flash), flash.at);
            }
        }
    }
}

/// Adds a flash to a scene, if it belongs on the floor.
fn add_flash_below<'a>(flash: &'a Flash, scene: &mut Scene<'a>) {
    match flash.kind {
        FlashKind::Floor(pictures, each, _) => {
            scene.mark(&pictures[usize::from(flash.age / each) % pictures.len()], flash.at);
        }
        FlashKind::Cracks(many) => scene.mark(&clockwork::FISSURE[usize::from(many)], flash.at),
        FlashKind::Pillar
        | FlashKind::Beacon
        | FlashKind::Ripple
        | FlashKind::Splint
        | FlashKind::Alarm => scene.add(Item::Flash(flash), flash.at),
        FlashKind::Slash if flash.has_crossed() => scene.add(Item::Flash(flash), flash.at),
        FlashKind::Vignette => {
            let depth = 2 + 2 * i16::from(flash.age.min(VIGNETTE_FRAMES - flash.age) / 6);
            let side = FIELD.width() as i16;
            let far = FIELD.width() - i32::from(depth);
            for at in [0, far] {
                scene.add(Item::Shadow(side, depth), FIELD.min + offset(0, at));
                scene.add(Item::Shadow(depth, side), FIELD.min + offset(at, 0));
            }
        }
        _ => {}
    }
}
