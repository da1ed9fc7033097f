//! The relics that have been found, and those that have won.

use super::choice::Choice;
use super::parts::Parts;
use crate::audio::Sound;
use crate::chess::Relic;
use crate::gfx::sprites::campaign;
use crate::gfx::{Area, Canvas, Ink, Label, Paint, Style, Target, area, offset, pixel};
use crate::screens::chess::Route;
use crate::siege::Collection;
use crate::ui::widgets;
use crate::ui::{Controls, Ratchet, Shared, layout};
use crate::{Buttons, label};

const COLUMNS: usize = 10;
const DEGREES_PER_RELIC: i32 = 24;
const CARD: Area = area(6, 144, 388, 74);

const fn cell(nth: usize) -> Area {
    area(17 + 38 * (nth % COLUMNS) as i32, 38 + 35 * (nth / COLUMNS) as i32, 24, 24)
}

pub struct CollectionPage {
    cursor: usize,
    ratchet: Ratchet,
    /// Whether there is a best campaign to watch.
    has_replay: bool,
}

impl CollectionPage {
    /// The page, the shelves, the cursor and its card.
    pub const PARTS: u8 = 4;
    const CURSOR: u8 = 2;

    pub const fn new(has_replay: bool) -> Self {
        Self { cursor: 0, ratchet: Ratchet::new(), has_replay }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        parts: &mut Parts,
    ) -> Option<Choice> {
        if controls.pressed(Buttons::B) {
            shared.cues.play(Sound::Back);
            return Some(Choice::Go(Route::Hub));
        } else if self.has_replay && controls.pressed(Buttons::A) {
            shared.cues.play(Sound::Confirm);
            return Some(Choice::Go(Route::Replay));
        }
        let step = controls.step();
        let by =
            step.x + COLUMNS as i32 * step.y + self.ratchet.notches(controls, DEGREES_PER_RELIC);
        let by = controls.pointed().map_or(by, |nth| nth as i32 - self.cursor as i32);
        if by != 0 {
            self.cursor = (self.cursor as i32 + by).rem_euclid(Relic::ALL.len() as i32) as usize;
            shared.cues.play(Sound::Tick);
            parts.request_from(Self::CURSOR);
        }
        None
    }

    pub fn selected(&self) -> Label {
        label!(Relic::ALL[self.cursor].name())
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, part: u8, collection: &Collection) {
        match part {
            0 => {
                widgets::works(canvas, "Relics", 0);
                let count = match (collection.found.len(), collection.won.len()) {
                    (found, 0) => label!(found, " of ", Relic::ALL.len(), " found"),
                    (found, won) => label!(found, " found   ★ Won with ", won),
                };
                let keys =
                    if self.has_replay { "Ⓑ Back   Ⓐ Best campaign" } else { "Ⓑ Back" };
                widgets::hints(canvas, keys, &count);
            }
            1 => {
                for (nth, relic) in Relic::ALL.into_iter().enumerate() {
                    canvas.hotspot(cell(nth).inflate(6, 5), Target::Look(nth));
                    let is_found = collection.found.has(relic);
                    canvas.sprite(
                        if is_found { &campaign::RELIC[nth] } else { &campaign::SLOT },
                        cell(nth).min,
                    );
                    if collection.won.has(relic) {
                        let corner = cell(nth).max - offset(5, 5);
                        canvas.fill(area(corner.x - 6, corner.y - 6, 12, 12), Paint::BLACK);
                        canvas.text("★", corner - offset(0, 5), Style::TEXT.white().centred());
                    }
                }
            }
            Self::CURSOR => {
                for nth in 0..Relic::ALL.len() {
                    let paint = if nth == self.cursor { Paint::WHITE } else { Paint::BLACK };
                    canvas.border(cell(nth).inflate(4, 4), 2, paint);
                }
            }
            _ => draw_card(canvas, Relic::ALL[self.cursor], collection),
        }
    }
}

fn draw_card(canvas: &mut Canvas, relic: Relic, collection: &Collection) {
    let (picture, at) = (&campaign::RELIC_LARGE[relic as usize], layout::at(CARD, 8, 13));
    let words = layout::within(CARD, 66, 23, 318, 51);
    canvas.rounded(CARD, 3, Paint::WHITE);
    if !collection.found.has(relic) {
        canvas.silhouette(picture, at, Ink::Black);
        canvas.text("Not found yet", layout::at(CARD, 66, 6), Style::DISPLAY);
        canvas.paragraph(
            "A campaign offers three relics after every second wave.",
            words,
            Style::TEXT,
        );
        return;
    }
    canvas.sprite(picture, at);
    canvas.text(relic.name(), layout::at(CARD, 66, 6), Style::DISPLAY);
    if collection.won.has(relic) {
        canvas.text("★ You won with it", layout::top_right(CARD, 8, 9), Style::TEXT.right());
    }
    let foot = canvas.paragraph(relic.line(), words, Style::TEXT);
    if let Some((other, what)) = relic.pair_in(collection.found) {
        let rest = Area::new(pixel(words.min.x, foot), words.max);
        canvas.paragraph(&label!("With ", other.name(), ", ", what, '.'), rest, Style::TEXT);
    }
}
