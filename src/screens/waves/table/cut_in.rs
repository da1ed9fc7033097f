//! The banners that sweep the screen before a great blow.

use crate::audio::Sound;
use crate::chess::{Blow, Grade, Play, Role};
use crate::gfx::{Area, Canvas, Paint, Pixel, Style, area, offset, pixel};
use crate::options::{CutIns, Options};
use crate::screens::waves::art;

const FRAMES: i32 = 26;
const WIPE_FRAMES: i32 = 6;
/// What a banner covers, at most.
pub const BANNER: Area = area(0, 72, 400, 96);
const EMBLEM: Pixel = pixel(70, 120);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    /// A black banner with speed lines, for elites.
    Decree,
    /// A slanted halftone panel and a stamp, for the blow that clears a wave.
    Manga,
    /// Turning rays, for bosses.
    Ascension,
}

/// A banner part way through its sweep.
#[derive(Clone, Copy)]
pub struct CutIn {
    manner: Manner,
    attacker: Role,
    blow: Blow,
    age: i32,
}

impl CutIn {
    /// The banner that a move earns: only sure kills have one.
    pub fn of(play: &Play, options: &Options) -> Option<Self> {
        let blow = play.blow.filter(|blow| blow.kills() && options.cut_ins != CutIns::Off)?;
        let manner = match blow.victim.grade {
            Grade::Boss => Manner::Ascension,
            _ if play.clears => Manner::Manga,
            Grade::Ordinary if options.cut_ins != CutIns::All => return None,
            _ => Manner::Decree,
        };
        Some(Self { manner, attacker: play.role, blow, age: 0 })
    }

    /// The sound that starts with the banner.
    pub fn sting(&self) -> Sound {
        match self.manner {
            Manner::Decree => Sound::Decree,
            Manner::Manga => Sound::Manga,
            Manner::Ascension => Sound::Ascension,
        }
    }

    /// This banner a frame later, unless it is over.
    pub fn aged(self) -> Option<Self> {
        (self.age < FRAMES).then_some(Self { age: self.age + 1, ..self })
    }

    /// A banner only ever grows, so what lies under it need not be redrawn until it is gone.
    pub fn draw(&self, canvas: &mut Canvas) {
        let wiped = 400 * (self.age + 1).min(WIPE_FRAMES) / WIPE_FRAMES;
        let canvas = &mut canvas.clipped(area(0, BANNER.min.y, wiped, BANNER.height()));
        let words = pixel(204, 120);
        let title = Style::DISPLAY.white().centred();
        match self.manner {
            Manner::Decree => {
                self.band(canvas);
                for line in 0..6 {
                    let x = 400 - (self.age * 37 + line * 167) % 480;
                    canvas.fill(area(x, 84 + line * 5 + line / 3 * 44, 80, 2), Paint::WHITE);
                }
                let reach = 42 + (WIPE_FRAMES - self.age).max(0);
                let corners = [(0, -reach), (reach, 0), (0, reach), (-reach, 0)];
                canvas.polygon(&corners.map(|(x, y)| EMBLEM + offset(x, y)), Paint::WHITE);
                canvas.text(self.blow.tier().name(), words - offset(0, 7), title);
            }
            Manner::Manga => {
                const DOTS: &Paint = &Paint::opaque([0xC0, 0xC0, 0, 0, 0x0C, 0x0C, 0, 0]);
                for x in (0..400).step_by(32) {
                    let slice = area(x, 94 - x / 18, 32, 74);
                    canvas.fill(slice, Paint::BLACK);
                    canvas.fill(slice.inflate(0, -4), DOTS);
                }
                canvas.disc(EMBLEM + offset(0, 4), 30, Paint::WHITE);
                if let Ok(age) = u8::try_from(self.age - WIPE_FRAMES + 2) {
                    art::stamp(canvas, "LAST ONE!", words, age);
                }
            }
            Manner::Ascension => {
                self.band(canvas);
                let inside = &mut canvas.clipped(area(0, 80, 140, 80));
                for ray in 0..8 {
                    let edge = |degrees: i32| {
                        EMBLEM + crate::screens::widgets::gadgets::polar(degrees + self.age * 5, 68)
                    };
                    inside.polygon(&[EMBLEM, edge(ray * 45), edge(ray * 45 + 20)], Paint::WHITE);
                }
                let apart = 12 * (2 * WIPE_FRAMES - self.age).max(0);
                let last = self.blow.victim.lives == 1;
                let (upper, lower) = if last { ("FINAL", "BLOW") } else { ("ONE LIFE", "LESS") };
                canvas.text(upper, words + offset(10 - apart, -17), title);
                canvas.text(lower, words + offset(10 + apart, 3), title);
            }
        }
        self.duellists(canvas);
    }

    fn band(&self, canvas: &mut Canvas) {
        canvas.fill(BANNER, Paint::BLACK);
        for y in [BANNER.min.y + 2, BANNER.max.y - 4] {
            canvas.fill(area(0, y, 400, 2), Paint::WHITE);
        }
    }

    fn duellists(&self, canvas: &mut Canvas) {
        let (drop, slant) = match self.manner {
            Manner::Ascension => (5 * (2 * WIPE_FRAMES - self.age).max(0), 0),
            Manner::Manga => (0, 6),
            Manner::Decree => (0, 0),
        };
        art::large_white(canvas, self.attacker, EMBLEM - offset(23, 26 + drop - slant));
        let victim = pixel(338, 120 - slant);
        canvas.disc(victim, 31, Paint::WHITE);
        let tremble = offset(self.age % 2 * 2 - 24, -26);
        art::large_black(canvas, self.blow.victim.role, victim + tremble, self.age as usize);
    }
}
