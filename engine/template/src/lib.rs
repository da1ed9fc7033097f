//! Starfall: crank the basket under the falling stars.

#![no_std]

mod save;

use crankwork_app::store::Store;
use crankwork_app::{App, Buttons, Input, Storage, System};
use crankwork_audio::{Cues, SoundQueue, Volumes};
use crankwork_gfx::{Canvas, Paint, Pixel, Style, area, label, pixel};
use crankwork_math::Random;

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
include!(concat!(env!("OUT_DIR"), "/sounds.rs"));

const BASKET_TOP: i32 = 216;
const BASKET_REACH: i32 = 24;

pub struct Game {
    /// The basket's middle, in hundredths of a pixel: a degree of the crank moves it one pixel.
    basket: i32,
    star: Pixel,
    score: u32,
    best: save::Best,
    random: Random,
    cues: Cues<Sound>,
    store: Store,
}

impl App for Game {
    const NAME: &str = "Starfall";
    const NEW: Self = Self {
        basket: 200 * 100,
        star: pixel(260, 0),
        score: 0,
        best: save::Best(0),
        random: Random::new(0),
        cues: Cues::new(),
        store: Store::new(&save::FORMAT),
    };
    type MenuItem = &'static str;

    fn start(&mut self, system: System) {
        self.random = Random::new(system.seconds);
    }

    fn update(&mut self, input: &Input, canvas: &mut Canvas) {
        self.cues.clear();
        self.play(input);
        self.draw(canvas);
    }

    fn send_sound(&self, queue: &SoundQueue) {
        queue.send(Volumes { sound: 255, music: 0 }, self.cues.as_slice());
    }

    fn load(&mut self, storage: &mut dyn Storage) {
        self.store.load(storage, &mut self.best);
    }

    fn save(&mut self, storage: &mut dyn Storage) {
        // The store writes only what is new, so a save that fails is tried again next time.
        let _ = self.store.save(storage, &mut self.best);
    }

    fn save_if_due(&mut self, storage: &mut dyn Storage) {
        if self.cues.as_slice().iter().any(|cue| cue.sound == Sound::Miss) {
            self.save(storage);
        }
    }
}

impl Game {
    fn play(&mut self, input: &Input) {
        let held = |button| i32::from(input.held.any(button));
        let turn = input.crank + 500 * (held(Buttons::RIGHT) - held(Buttons::LEFT));
        self.basket = (self.basket + turn).clamp(0, 400 * 100);
        self.star.y += 2 + self.score as i32 / 5;
        if self.star.y >= BASKET_TOP {
            let is_caught = (self.star.x - self.basket / 100).abs() <= BASKET_REACH;
            self.score = if is_caught { self.score + 1 } else { 0 };
            self.best.0 = self.best.0.max(self.score);
            self.cues.play(if is_caught { Sound::Catch } else { Sound::Miss });
            self.star = pixel(self.random.between(20, 380), 0);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Paint::WHITE);
        canvas.sprite(&art::STAR, art::STAR.centred_on(self.star));
        let basket = area(self.basket / 100 - BASKET_REACH, BASKET_TOP, 2 * BASKET_REACH, 18);
        canvas.fill(basket, Paint::HATCH);
        canvas.border(basket, 2, Paint::BLACK);
        let scores = label!("Score ", self.score, "   Best ", self.best.0);
        canvas.text(&scores, pixel(8, 8), Style::TEXT.rimmed());
    }
}
