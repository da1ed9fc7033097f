//! The trophy cabinet: a shelf for each game, a spotlight, and a plaque on the drawer.

mod trophy_case;

pub use trophy_case::spotlight;

use crate::audio::Sound;
use crate::gfx::sprites::trophies as pictures;
use crate::gfx::{Canvas, Ink, Paint, Sprite, Style, Target, offset, pixel};
use crate::screens::screen::{Place, Screen};
use crate::trophies::{COUNT, Collection, Deeds, PER_SHELF, TROPHIES};
use crate::ui::effects::{Effect, hop};
use crate::ui::{Controls, Ratchet, Redraw, Shared, layout, widgets};
use crate::views::board::art;
use crate::{Buttons, Menu, MenuItem, label};
use trophy_case::{PLAQUE, niche};

const DEGREES_PER_TROPHY: i32 = 30;
/// An exhibit: the spotlight stutters on, the trophy bobs twice, and the plaque is etched.
const EXHIBIT_FRAMES: i32 = 44;
/// A bit for each of its first frames, set while the spotlight is out.
const STUTTER: u64 = 0b0011_0000_1110_0011;
const BOB_FRAMES: i32 = 14;
const ETCHED_PER_FRAME: i32 = 9;

/// A trophy's picture.
pub fn picture(trophy: usize) -> &'static Sprite {
    &[&pictures::WAVES, &pictures::KUBB, &pictures::SIEGE][trophy / PER_SHELF][trophy % PER_SHELF]
}

/// The cabinet, and the trophies in it.
pub struct Cabinet {
    /// What has been earned.
    pub collection: Collection,
    progress: [u32; COUNT],
    cursor: usize,
    ratchet: Ratchet,
    /// Frames since the exhibit began.
    age: i32,
    redraw: Redraw,
    /// The niche that has the spotlight on the screen, to put out when the cursor moves.
    lit: usize,
    /// How many shelves are drawn. The case takes one frame, and each shelf another.
    shelves_filled: usize,
}

impl Cabinet {
    pub(super) const fn new() -> Self {
        Self {
            collection: Collection::EMPTY,
            progress: [0; COUNT],
            cursor: 0,
            ratchet: Ratchet::new(),
            age: EXHIBIT_FRAMES,
            redraw: Redraw::All,
            lit: 0,
            shelves_filled: 0,
        }
    }

    /// Brings every trophy up to date, before the cabinet is shown.
    pub(super) fn refresh(&mut self, deeds: &Deeds) {
        for (index, trophy) in TROPHIES.iter().enumerate() {
            self.collection.judge(index, deeds);
            self.progress[index] = trophy.progress(deeds);
        }
    }

    fn point_at(&mut self, trophy: usize, shared: &mut Shared) {
        self.cursor = trophy;
        self.age = EXHIBIT_FRAMES;
        if self.collection.is_new(trophy) {
            self.exhibit(shared);
        }
    }

    fn exhibit(&mut self, shared: &mut Shared) {
        shared.fire(Effect::Exhibit);
        self.collection.admire(self.cursor);
        self.age = 0;
    }

    fn draw_niche(&self, canvas: &mut Canvas, trophy: usize, shared: &Shared) {
        let niche = niche(trophy);
        let picture = picture(trophy);
        let chosen = trophy == self.cursor;
        canvas.hotspot(niche, Target::Look(trophy));
        let canvas = &mut canvas.clipped(niche);
        let mut corner = pixel(niche.center().x - picture.width / 2, niche.max.y - picture.height);
        canvas.clear(Paint::BLACK);
        let lit = chosen && (shared.system.reduce_flashing || STUTTER >> self.age & 1 == 0);
        if lit {
            trophy_case::spotlight(canvas, niche);
        }
        if !self.collection.has(trophy) {
            if !lit {
                canvas.halo(picture, corner, Ink::White);
            }
            canvas.silhouette(picture, corner, Ink::Black);
            return;
        }
        let bob = self.age - (EXHIBIT_FRAMES - 2 * BOB_FRAMES);
        if chosen && bob > 0 && !shared.options.reduced_motion {
            corner.y -= hop(4, BOB_FRAMES, bob % BOB_FRAMES);
        }
        if lit {
            canvas.halo(picture, corner, Ink::Black);
        }
        canvas.sprite(picture, corner);
        if self.collection.is_new(trophy) {
            canvas.sprite(&pictures::GLINT, niche.min + offset(36, 1));
        }
    }

    fn draw_plaque(&self, canvas: &mut Canvas) {
        let trophy = &TROPHIES[self.cursor];
        let progress = self.progress[self.cursor];
        canvas.fill(PLAQUE, Paint::WHITE);
        let etched = PLAQUE.width().min(self.age * ETCHED_PER_FRAME);
        let glint = PLAQUE.min + offset(etched, 8);
        let plate = &mut canvas.clipped(layout::left(PLAQUE, etched));
        let plate = &mut plate.cutting_text(etched < PLAQUE.width());
        plate.text(trophy.name, PLAQUE.min + offset(2, 2), Style::DISPLAY);
        plate.text(trophy.condition, PLAQUE.min + offset(2, 20), Style::TEXT);
        let corner = layout::top_right(PLAQUE, 2, 4);
        if self.collection.has(self.cursor) {
            plate.text("★ Earned", corner, Style::TEXT.right());
        } else {
            plate.text(&label!(progress, " of ", trophy.goal), corner, Style::TEXT.right());
            art::gauge(
                plate,
                layout::right(layout::bottom(layout::inset(PLAQUE, 2, 3), 9), 54),
                progress,
                trophy.goal,
            );
        }
        if etched < PLAQUE.width() {
            canvas.clipped(PLAQUE).sprite_inverted(&pictures::GLINT, glint);
        }
    }
}

impl Screen for Cabinet {
    fn enter(&mut self, shared: &mut Shared) {
        let new = (0..COUNT).find(|&trophy| self.collection.is_new(trophy));
        self.point_at(new.unwrap_or(self.cursor), shared);
    }

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        let before = (self.cursor, self.age);
        let step = controls.step();
        let notches = self.ratchet.notches(controls, DEGREES_PER_TROPHY);
        let pointed = controls.pointed().map(|trophy| trophy as i32 - self.cursor as i32);
        let moved = pointed.unwrap_or(step.x + step.y * PER_SHELF as i32 + notches);
        self.age = EXHIBIT_FRAMES.min(self.age + 1);
        if controls.pressed(Buttons::B) {
            shared.cues.play(Sound::Back);
            return Some(Place::Title);
        } else if moved != 0 {
            shared.cues.play(Sound::Tick);
            self.point_at((self.cursor as i32 + moved).rem_euclid(COUNT as i32) as usize, shared);
        } else if controls.pressed(Buttons::A) {
            match self.age {
                ..EXHIBIT_FRAMES => self.age = EXHIBIT_FRAMES,
                _ if self.collection.has(self.cursor) => self.exhibit(shared),
                _ => shared.cues.play(Sound::Refuse),
            }
        }
        self.redraw.request_if(before != (self.cursor, self.age));
        None
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        let redraw = self.redraw.take(whole);
        let whole = redraw.is_all();
        let was_lit = core::mem::replace(&mut self.lit, self.cursor);
        let shelf = self.shelves_filled * PER_SHELF;
        if !whole && shelf < COUNT {
            (shelf..shelf + PER_SHELF).for_each(|trophy| self.draw_niche(canvas, trophy, shared));
            self.shelves_filled += 1;
        }
        if whole {
            self.shelves_filled = 0;
            trophy_case::draw(canvas, self.collection.count());
        } else if !redraw.is_due() {
            return;
        } else {
            if was_lit != self.cursor {
                self.draw_niche(canvas, was_lit, shared);
            }
            self.draw_niche(canvas, self.cursor, shared);
        }
        self.draw_plaque(canvas);
        if whole || was_lit != self.cursor {
            let hint = if self.collection.has(self.cursor) {
                "✚ ↻ Look   Ⓐ Show off"
            } else {
                "✚ ↻ Look"
            };
            widgets::hints(canvas, "Ⓑ Back", hint);
        }
    }

    fn menu(&self) -> Menu {
        Menu::from_array([MenuItem::Options, MenuItem::Title])
    }

    fn scene(&self) -> &'static str {
        "trophies"
    }
}
