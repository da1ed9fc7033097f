//! The story's map: one road through twelve countries, with ten stops in each.

use super::route::Route;
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{
    CHAPTERS, Champion, LAST_CHAPTER, Records, Role, WAVES_PER_CHAPTER, par, tuning,
};
use crate::gfx::sprites::{champions, chess, clockwork, landmarks};
use crate::gfx::{Area, Canvas, Ink, Paint, Pixel, Sprite, Style, Target, area, offset, pixel};
use crate::label;
use crate::ui::effects::{Effect, typed};
use crate::ui::layout;
use crate::ui::{Controls, Ratchet, Redraw, Shared, widgets};
use crate::views::board::art;

const LAST_WAVE: u16 = WAVES_PER_CHAPTER as u16;
/// The champion, left of the land.
const SIDE: Area = layout::left(widgets::PAGE, 108);
const LAND: Area = layout::within(widgets::PAGE, 112, 4, 284, 164);
const CAPTION: Area = layout::right(layout::bottom(widgets::PAGE, 24), 290);
/// Where the stops lie. The road is painted between them in `champions::LAND`.
const STOPS: [Pixel; WAVES_PER_CHAPTER] = [
    pixel(136, 168),
    pixel(186, 174),
    pixel(238, 166),
    pixel(290, 173),
    pixel(342, 160),
    pixel(296, 122),
    pixel(244, 116),
    pixel(192, 120),
    pixel(214, 72),
    pixel(276, 68),
];
const DEGREES_PER_STOP: i32 = 40;
const HOP_FRAMES: i32 = 8;
/// The ring that spreads from a stop on arrival lasts this long.
const PING_FRAMES: i32 = 18;

pub struct Map {
    chapter: u8,
    wave: u16,
    /// The chapter and wave that are in progress.
    in_progress: Option<(u8, u16)>,
    /// The marker's hop: where it began, and how many frames ago.
    hop: (Pixel, i32),
    /// What the marker covered when it was last drawn.
    covered: Area,
    /// The champion and the caption, which change with the chapter.
    heading: Redraw,
    /// The whole land. The page is too much for one frame, so this follows the heading.
    land: Redraw,
    ratchet: Ratchet,
}

fn stop(wave: u16) -> Pixel {
    STOPS[usize::from(wave - 1) % WAVES_PER_CHAPTER]
}

const fn landmark(champion: Champion) -> &'static Sprite {
    match champion {
        Champion::Steinitz => &landmarks::STEINITZ,
        Champion::Lasker => &landmarks::LASKER,
        Champion::Capablanca => &landmarks::CAPABLANCA,
        Champion::Menchik => &landmarks::MENCHIK,
        Champion::Alekhine => &landmarks::ALEKHINE,
        Champion::Euwe => &landmarks::EUWE,
        Champion::Botvinnik => &landmarks::BOTVINNIK,
        Champion::Smyslov => &landmarks::SMYSLOV,
        Champion::Tal => &landmarks::TAL,
        Champion::Petrosian => &landmarks::PETROSIAN,
        Champion::Spassky => &landmarks::SPASSKY,
        Champion::Fischer => &landmarks::FISCHER,
    }
}

/// Footprints from the last stop won to the new one, laid one after another.
fn draw_route(canvas: &mut Canvas, wave: u16, age: i32) {
    const STRIDES: i32 = 8;
    let (from, to) = (stop(wave - 1), stop(wave));
    // The road doubles back twice.
    let bend = match wave {
        6 => offset(18, -9),
        9 => offset(-26, -8),
        _ => offset(0, 0),
    };
    for stride in (2..STRIDES - 1).take_while(|stride| 2 * stride <= age) {
        let at = from
            + (to - from) * stride / STRIDES
            + bend * (4 * stride * (STRIDES - stride)) / (STRIDES * STRIDES);
        canvas.disc(at, 3, Paint::WHITE);
        canvas.disc(at, 2, Paint::BLACK);
    }
}

impl Map {
    pub fn new(chapter: u8, wave: u16, in_progress: Option<(u8, u16)>) -> Self {
        let hop = (stop(wave) - offset(0, 12), 0);
        Self {
            chapter,
            wave,
            in_progress,
            hop,
            covered: Area::zero(),
            heading: Redraw::Changes,
            land: Redraw::NONE,
            ratchet: Ratchet::new(),
        }
    }

    #[inline(never)]
    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        records: &Records,
    ) -> Option<Route> {
        self.hop.1 = (self.hop.1 + 1).min(PING_FRAMES + 1);
        if self.hop.1 == 1 {
            shared.fire(Effect::Triangulate);
        }
        if self.hop.1 == HOP_FRAMES && self.is_new(records) {
            shared.fire(Effect::SurveyPing);
        }
        let open = records.camp(self.chapter, self.wave).is_some();
        if controls.pressed(Buttons::B) {
            shared.cues.play(Sound::Back);
            return Some(Route::Hub);
        } else if controls.pressed(Buttons::A) {
            shared.cues.play(if open { Sound::Confirm } else { Sound::Refuse });
            let go = if self.wave == 1 && !self.is_in_progress() {
                Route::Champion(self.chapter, false)
            } else {
                Route::Story(self.chapter, self.wave)
            };
            return open.then_some(go);
        }
        let step = controls.step();
        let each = i32::from(LAST_WAVE);
        let stops = i32::from(LAST_CHAPTER + 1) * i32::from(LAST_WAVE);
        let here = i32::from(self.chapter) * each + i32::from(self.wave) - 1;
        let there = match step.y {
            0 => here + step.x + self.ratchet.notches(controls, DEGREES_PER_STOP),
            by => (i32::from(self.chapter) + by).rem_euclid(stops / each) * each,
        };
        let there = controls.pointed().map_or(there, |stop| here / each * each + stop as i32);
        let there = there.clamp(0, stops - 1);
        if there != here {
            let chapter = (there / each) as u8;
            let wave = (there % each) as u16 + 1;
            if chapter == self.chapter {
                self.hop = (stop(self.wave), 0);
                self.wave = wave;
            } else {
                *self = Self::new(chapter, wave, self.in_progress);
            }
        }
        None
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, whole: bool, records: &Records) {
        if self.heading.take(whole).is_due() {
            if whole {
                canvas.fill(widgets::PAGE, Paint::WHITE);
            }
            self.draw_champion(canvas, records);
            self.draw_caption(canvas, records);
            self.land.request();
            return;
        }
        let whole = self.land.take(false).is_due();
        let (from, age) = self.hop;
        if age > PING_FRAMES && !whole {
            return;
        }
        if age == 0 {
            self.draw_caption(canvas, records);
        }
        // Each letter lands on those before it, so nothing need be cleared.
        let name = CHAPTERS[usize::from(self.chapter)].waves[usize::from(self.wave) - 1].name;
        canvas.text(typed(name, 2 * age), layout::at(CAPTION, 2, 8), Style::TEXT);
        let to = stop(self.wave);
        let part = age.min(HOP_FRAMES);
        let marker =
            from + (to - from) * part / HOP_FRAMES - offset(0, part * (HOP_FRAMES - part) * 3 / 4);
        let is_new = self.wave > 1 && self.is_new(records);
        let route = Area::from_points([if is_new { stop(self.wave - 1) } else { to }, to]);
        let covers = area(marker.x - 24, marker.y - 26, 48, 50).union(&route.inflate(28, 28));
        let stale = if whole { LAND } else { covers.union(&self.covered) };
        self.covered = covers;
        let canvas = &mut canvas.clipped(LAND.intersection_unchecked(&stale));
        self.draw_land(canvas, records);
        if is_new {
            draw_route(canvas, self.wave, age);
        }
        // Two bearings close on the stop.
        for side in [-1, 1].into_iter().filter(|_| age < HOP_FRAMES) {
            let far = to + offset(side * 26, 26);
            canvas.line(far, far + (to - far) * (age + 1) / HOP_FRAMES, 2, Paint::BLACK);
        }
        if (HOP_FRAMES..PING_FRAMES).contains(&age) {
            canvas.ring(to, 5 + age, 2, Paint::BLACK);
        }
        canvas.halo(&chess::WHITE[Role::King as usize], marker - offset(12, 20), Ink::White);
        art::white(canvas, Role::King, marker - offset(12, 20));
    }

    fn champion(&self) -> Champion {
        Champion::ALL[usize::from(self.chapter)]
    }

    fn is_in_progress(&self) -> bool {
        self.in_progress == Some((self.chapter, self.wave))
    }

    /// Whether the marker is on a stop that is open and not yet won.
    fn is_new(&self, records: &Records) -> bool {
        records.stars(self.chapter, self.wave) == 0
            && records.camp(self.chapter, self.wave).is_some()
    }

    fn draw_champion(&self, canvas: &mut Canvas, records: &Records) {
        let champion = self.champion();
        canvas.fill(layout::within(SIDE, 0, 120, 108, 70), Paint::WHITE);
        widgets::header(canvas, &label!(self.chapter + 1, ". ", champion.name()));
        art::portrait(canvas, &art::faces(champion)[0], layout::at(SIDE, 6, 4));
        canvas.border(LAND.inflate(2, 2), 2, Paint::BLACK);
        let facts = label!(
            champion.rule().name(),
            "\n★ ",
            records.chapter_stars(self.chapter),
            " of ",
            3 * LAST_WAVE
        );
        canvas.paragraph(&facts, layout::within(SIDE, 4, 128, 100, 32), Style::TEXT.centred());
        for chapter in 0..=LAST_CHAPTER {
            let seat = layout::within(SIDE, 7 + 8 * i32::from(chapter), 164, 6, 10);
            canvas.border(seat, if records.chapter_won(chapter) { 3 } else { 1 }, Paint::BLACK);
            if chapter == self.chapter {
                canvas.fill(area(seat.min.x - 1, seat.max.y + 2, 8, 3), Paint::BLACK);
            }
        }
    }

    fn draw_caption(&self, canvas: &mut Canvas, records: &Records) {
        let wave = &CHAPTERS[usize::from(self.chapter)].waves[usize::from(self.wave) - 1];
        canvas.fill(CAPTION.inflate(0, -1), Paint::WHITE);
        let open = records.camp(self.chapter, self.wave).is_some();
        let par = par(wave.enemies, Some(self.champion().rule()));
        let terms = label!("★ Par ", par, "  ★ Pieces lost: 0-", tuning::spare_pieces(par));
        canvas.text(
            if open { &terms } else { "Not reached yet" },
            layout::top_right(CAPTION, 4, 8),
            Style::TEXT.right(),
        );
        widgets::hints(
            canvas,
            "Ⓑ Back",
            if self.is_in_progress() {
                "←→ Wave   ↑↓ Chapter   Ⓐ Continue"
            } else if open {
                "←→ Wave   ↑↓ Chapter   Ⓐ Play"
            } else {
                "←→ Wave   ↑↓ Chapter"
            },
        );
    }

    fn draw_land(&self, canvas: &mut Canvas, records: &Records) {
        canvas.sprite(&champions::LAND, LAND.min);
        canvas.sprite(landmark(self.champion()), layout::at(LAND, 192, 4));
        for (wave, seat) in (1..).zip(STOPS) {
            if !canvas.shows(area(seat.x - 18, seat.y - 18, 36, 44)) {
                continue;
            }
            canvas.hotspot(
                area(seat.x - 22, seat.y - 22, 44, 44),
                Target::Choice(usize::from(wave) - 1),
            );
            let stars = records.stars(self.chapter, wave);
            let open = records.camp(self.chapter, wave).is_some();
            let enemies = CHAPTERS[usize::from(self.chapter)].waves[usize::from(wave) - 1].enemies;
            if let Some(boss) = enemies.iter().find(|enemy| enemy.boss().is_some()) {
                art::black(canvas, boss, seat - offset(11, 13), 0, art::Badges::Bare);
            } else if open {
                canvas.sprite(
                    &champions::STOP[usize::from(stars > 0)],
                    champions::STOP[0].centred_on(seat),
                );
                let style = if stars > 0 { Style::TEXT.white() } else { Style::TEXT };
                canvas.text(&label!(wave), seat - offset(0, 5), style.centred());
            } else {
                canvas.sprite(&champions::STOP[0], champions::STOP[0].centred_on(seat));
                canvas.sprite(&clockwork::LOCK, clockwork::LOCK.centred_on(seat));
            }
            if stars > 0 {
                canvas.fill(area(seat.x - 16, seat.y + 12, 32, 11), Paint::WHITE);
                canvas.text(&art::star_text(stars), seat + offset(0, 13), Style::TEXT.centred());
            }
        }
    }
}
