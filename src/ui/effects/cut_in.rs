//! The banners that sweep the screen before a great blow.

use super::effect::Effect;
use super::motion::{Allowed, polar};
use super::stamp::{STAMP_FRAMES, stamp};
use crate::gfx::{Area, Canvas, Paint, Pixel, Sprite, Style, area, offset};
use crate::ui::layout;

const BAND: Area = area(0, 62, 400, 108);
const EMBLEM: Pixel = layout::at(BAND, 68, 54);
const WORDS: Pixel = layout::at(BAND, 208, 54);
const FOE: Pixel = layout::at(BAND, 346, 54);
const TITLE: Style = Style::DISPLAY.white().centred();
/// The frame at which a banner has crossed the screen.
const ARRIVED: i32 = 9;
/// The frame at which its closing effect begins.
const HELD: i32 = 24;

/// How a banner looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// A black banner with speed lines, for elites.
    Decree,
    /// A slanted halftone panel and a stamp, for the blow that clears a wave.
    Manga,
    /// Turning rays, for bosses and kings.
    Ascension,
}

/// A banner part way through its sweep.
#[derive(Clone, Copy)]
pub struct CutIn {
    manner: Manner,
    /// Who strikes, and who falls.
    duel: [&'static Sprite; 2],
    /// Only an Ascension has room for the second line.
    words: [&'static str; 2],
    age: i32,
}

impl CutIn {
    /// A banner that is just beginning.
    pub fn new(manner: Manner, duel: [&'static Sprite; 2], words: [&'static str; 2]) -> Self {
        Self { manner, duel, words, age: 0 }
    }

    /// The effect to fire for its sound.
    pub fn effect(&self) -> Effect {
        [Effect::Decree, Effect::Manga, Effect::Ascension][self.manner as usize]
    }

    /// This banner a frame later, unless it is over.
    pub fn aged(self) -> Option<Self> {
        let flourish = if self.manner == Manner::Decree { 3 } else { 5 };
        (self.age + 1 < HELD + flourish).then_some(Self { age: self.age + 1, ..self })
    }

    /// A banner only ever grows, so what lies under it need not be redrawn until it is gone.
    pub fn draw(&self, canvas: &mut Canvas, allowed: Allowed) {
        let wiped = layout::left(BAND, BAND.width() * (self.age + 1).min(ARRIVED) / ARRIVED);
        match self.manner {
            Manner::Decree => self.decree(&mut canvas.clipped(wiped), allowed),
            Manner::Manga => self.manga(canvas, allowed),
            Manner::Ascension => self.ascension(&mut canvas.clipped(wiped), allowed),
        }
    }

    fn decree(&self, canvas: &mut Canvas, allowed: Allowed) {
        const JUDDERS_AT: i32 = 6;
        band(canvas);
        for line in 0..8 {
            let x = 400 - (self.age * 37 + line * 167) % 480;
            canvas.fill(area(x, 74 + line * 7 + line / 4 * 34, 80, 2), Paint::WHITE);
        }
        let judders = allowed.motion && (JUDDERS_AT..JUDDERS_AT + 3).contains(&self.age);
        let emblem = EMBLEM + offset(if judders { self.age % 2 * 8 - 4 } else { 0 }, 0);
        let reach = 58 + 9 * (JUDDERS_AT - self.age).max(0) / JUDDERS_AT;
        for y in -50..50_i32 {
            let half = reach - y.abs();
            canvas.span(emblem.y + y, emblem.x - half, emblem.x + half, Paint::WHITE);
        }
        canvas.cutting_text(self.age < ARRIVED).text(self.words[0], WORDS - offset(0, 7), TITLE);
        canvas.disc(FOE, 48, Paint::WHITE);
        self.duellists(canvas, [emblem, FOE], allowed);
        if self.age >= HELD && allowed.flashes {
            canvas.clear(Paint::INVERT);
        }
    }

    fn manga(&self, canvas: &mut Canvas, allowed: Allowed) {
        const DOTS: &Paint = &Paint::opaque([0xC0, 0xC0, 0, 0, 0x0C, 0x0C, 0, 0]);
        const RISEN: i32 = 7;
        const SLAMS_AT: i32 = 8;
        const HEIGHT: i32 = 104;
        // The panel climbs a pixel in every eight, which is 7°, so each row is one span of each paint.
        let sunk = HEIGHT * (RISEN - 1 - self.age).max(0) / RISEN;
        let foot = 192;
        let inked = 400 * (self.age + 1 - HELD).max(0) / 5;
        for y in foot - 50 - HEIGHT + sunk..foot {
            let (left, right) = ((foot - HEIGHT + sunk - y) * 8, (foot - y) * 8);
            canvas.span(y, left, left + 32, Paint::BLACK);
            canvas.span(y, left + 32, right - 32, DOTS);
            canvas.span(y, left.max(right - 32), right, Paint::BLACK);
        }
        if sunk == 0 {
            self.duellists(canvas, [EMBLEM + offset(0, 15), FOE - offset(0, 20)], allowed);
        }
        if self.age >= SLAMS_AT {
            stamp(canvas, self.words[0], WORDS, (3 * (self.age - SLAMS_AT) - 7).min(STAMP_FRAMES));
        }
        for y in (foot - 50 - HEIGHT..foot).filter(|_| inked > 0) {
            let edge = inked + y % 12 * 4;
            canvas.span(y, (foot - HEIGHT - y) * 8, edge.min((foot - y) * 8), Paint::BLACK);
        }
    }

    fn ascension(&self, canvas: &mut Canvas, allowed: Allowed) {
        const DESCENDED: i32 = 13;
        const FRAMES_PER_TURN: i32 = 70;
        band(canvas);
        let bursts = self.age >= HELD && allowed.flashes;
        let (width, reach, rays) = if bursts { (400, 400, 18) } else { (136, 100, 8) };
        let sky = &mut canvas.clipped(layout::left(layout::inset(BAND, 0, 6), width));
        let turned = if allowed.motion { 360 * self.age / FRAMES_PER_TURN } else { 0 };
        sky.clear(Paint::WHITE);
        for ray in 0..rays {
            let edge = |halves| EMBLEM + polar((2 * ray + halves) * 180 / rays + turned, reach);
            sky.polygon(&[EMBLEM, edge(0), edge(1)], Paint::BLACK);
        }
        canvas.disc(FOE, 48, Paint::WHITE);
        let left = (DESCENDED - self.age).max(0);
        for (words, side) in self.words.into_iter().zip([-1, 1]).filter(|_| !bursts) {
            canvas.cutting_text(left > 0).text(
                words,
                WORDS + offset(side * left * left / 3, side * 11 - 7),
                TITLE,
            );
        }
        self.duellists(canvas, [EMBLEM - offset(0, 60 * left / DESCENDED), FOE], allowed);
    }

    /// Draws the attacker, and the victim trembling.
    fn duellists(&self, canvas: &mut Canvas, [hero, foe]: [Pixel; 2], allowed: Allowed) {
        let tremble = offset(if allowed.motion { self.age / 2 % 2 * 2 } else { 0 }, 0);
        for (sprite, at) in self.duel.into_iter().zip([hero, foe + tremble]) {
            canvas.sprite(sprite, sprite.centred_on(at));
        }
    }
}

fn band(canvas: &mut Canvas) {
    canvas.fill(BAND, Paint::BLACK);
    let inside = layout::inset(BAND, 0, 2);
    for rule in [layout::top(inside, 2), layout::bottom(inside, 2)] {
        canvas.fill(rule, Paint::WHITE);
    }
}
