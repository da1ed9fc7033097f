//! The title screen: the two kings, and a ribbon for each part of the game.

use crate::gfx::{
    Area, Canvas, Ink, Label, Paint, SCREEN, Style, Target, area, offset, pixel, sprites,
};
use crate::screens::screen::{Place, Screen};
use crate::ui::widgets::{self, ListEvent, Page};
use crate::ui::{Controls, Shared, layout};
use crate::{Menu, MenuItem, label};

/// Each ribbon's words, its face, where it leads and what is there.
const CHOICES: &[(&str, Style, Place, &str)] = &[
    ("Siege", Style::DISPLAY, Place::Siege, "Throw at a wind-up army, then fight the rest"),
    ("Kubb", Style::DISPLAY, Place::Kubb, "The lawn game: throw batons, topple the king"),
    ("Clockwork Waves", Style::DISPLAY, Place::Waves, "Survival chess against a wind-up army"),
    ("Trophies", Style::TEXT, Place::Trophies, "What you have won, and what is left to win"),
    ("Workshop", Style::TEXT, Place::Workshop, "Make waves and trick shots, and share them"),
    ("Options", Style::TEXT, Place::Options, "Sound, motion and controls"),
];

/// All that the ribbons cover.
const RIBBONS: Area = area(66, 72, 268, 148);
/// The ribbons and the caption under them.
const LIVE: Area = layout::bottom(SCREEN, 170);
/// The ribbons unfurl over this many frames, so the first frame is the launch image.
const UNFURLING: i32 = 10;
const MARGIN: i32 = 4;
const SPACING: i32 = 5;
/// Half the width of a ribbon with few words, and what the chosen one adds for its pointer.
const LEAST_HALF: i32 = 42;
const POINTER_ROOM: i32 = 9;

pub struct Title {
    page: Page,
    /// Frames since the ribbons began to unfurl.
    age: i32,
}

impl Title {
    pub const fn new() -> Self {
        Self { page: Page::new(), age: -1 }
    }

    pub fn point_at(&mut self, place: Place) {
        self.page.select(CHOICES.iter().position(|choice| choice.2 == place).unwrap_or(0));
    }

    fn draw_ribbons(&self, canvas: &mut Canvas) {
        let height = |style: &Style| style.font.cap_height + 2 * MARGIN;
        let total: i32 = CHOICES.iter().map(|(_, style, ..)| height(style) + SPACING).sum();
        let mut top = RIBBONS.center().y - total / 2;
        for (index, (words, style, ..)) in CHOICES.iter().enumerate() {
            let left = UNFURLING - self.age;
            let chosen = index == self.page.cursor();
            let whole = LEAST_HALF.max(style.font.width(words) / 2 + 7)
                + if chosen { POINTER_ROOM } else { 0 };
            let half = whole - whole * left * left / (UNFURLING * UNFURLING);
            let band = area(RIBBONS.center().x - half, top, 2 * half, height(style));
            let ink = if chosen { Ink::Black } else { Ink::White };
            ribbon(canvas, band, ink);
            canvas.hotspot(band.inflate(POINTER_ROOM + 12, SPACING / 2 + 1), Target::Choice(index));
            if chosen {
                canvas
                    .clipped(band)
                    .sprite(&sprites::ui::POINTER, pixel(band.min.x + 3, band.center().y - 5));
            }
            canvas.clipped(band).text(
                words,
                pixel(band.center().x, top + MARGIN),
                style.centred().ink(ink),
            );
            top += height(style) + SPACING;
        }
    }
}

/// A band for words in this `ink`. The chosen one is white, with swallow tails.
fn ribbon(canvas: &mut Canvas, band: Area, ink: Ink) {
    canvas.rounded(band.inflate(2, 2), 3, ink.paint());
    if ink == Ink::White {
        canvas.rounded(band.inflate(1, 1), 2, Paint::BLACK);
        return;
    }
    for (x, out) in [(band.min.x - 2, -1), (band.max.x + 2, 1)] {
        for (grow, paint) in [(2, Paint::BLACK), (0, Paint::WHITE)] {
            let (top, bottom) = (pixel(x, band.min.y + 3 - grow), pixel(x, band.max.y - 3 + grow));
            let tip = offset(out * (11 + 2 * grow), 0);
            let notch = pixel(x + out * (5 + grow), band.center().y);
            canvas.polygon(&[top, top + tip, notch, bottom + tip, bottom], paint);
        }
    }
    canvas.fill(band, Paint::WHITE);
}

impl Screen for Title {
    fn enter(&mut self, _shared: &mut Shared) {}

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        self.page.redraw.request_if(self.age < UNFURLING);
        self.age = (self.age + 1).min(UNFURLING);
        let event = self.page.update(CHOICES.len(), controls, &mut shared.cues)?;
        let ListEvent::Chosen(row) = event else { return None };
        self.age = UNFURLING;
        Some(CHOICES[row].2)
    }

    fn draw(&mut self, canvas: &mut Canvas, _shared: &Shared, whole: bool) {
        let redraw = self.page.redraw.take(whole);
        if redraw.is_due() {
            let part = if redraw.is_all() { canvas.bounds() } else { LIVE };
            let canvas = &mut canvas.clipped(part);
            canvas.sprite(&sprites::title::PICTURE, SCREEN.min);
            if self.age > 0 {
                let canvas = &mut canvas.cutting_text(self.age < UNFURLING);
                self.draw_ribbons(canvas);
                let rising = &mut canvas.shifted(offset(0, 2 * (UNFURLING - self.age)));
                widgets::hints(rising, CHOICES[self.page.cursor()].3, "Ⓐ Open");
            }
        }
    }

    fn menu(&self) -> Menu {
        Menu::from_array([MenuItem::Options])
    }

    fn selected(&self) -> Option<Label> {
        Some(label!(CHOICES[self.page.cursor()].0))
    }

    fn scene(&self) -> &'static str {
        "title"
    }
}
