//! Choosing one of three relics, and the one to give up if every slot is full.

use super::choice::Choice;
use super::parts::{Parts, RELIC_PITCH, draw_frame, draw_slots};
use crate::audio::Sound;
use crate::chess::{Relic, Run};
use crate::gfx::sprites::campaign;
use crate::gfx::{Area, Canvas, Label, Paint, Style, Target, area};
use crate::label;
use crate::screens::chess::Route;
use crate::siege::Campaign;
use crate::ui::widgets::{self, ListEvent, Page};
use crate::ui::{Controls, Shared, layout};

const WORDS: Area = area(6, 164, 388, 27);
const DECLINE: Area = area(300, 197, 92, 18);
const NO_RELIC: &str = "Take none";

const fn card(nth: usize) -> Area {
    area(6 + 132 * nth as i32, 36, 124, 120)
}

const fn slot(nth: usize) -> Area {
    area(8 + RELIC_PITCH * nth as i32, 194, 24, 24)
}

pub struct RelicChoice {
    offers: [Relic; 3],
    page: Page,
    /// The relic that has been chosen, while the cursor is among those that it could replace.
    taking: Option<usize>,
}

impl RelicChoice {
    /// The page, three cards, and the cursor with its words.
    pub const PARTS: u8 = 5;
    const CURSOR: u8 = 4;

    pub const fn new(offers: [Relic; 3]) -> Self {
        Self { offers, page: Page::new(), taking: None }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        parts: &mut Parts,
        campaign: &Campaign,
        run: &Run,
    ) -> Option<Choice> {
        let held = run.position().kit.relics;
        let count = if self.taking.is_some() { held.len() } else { self.offers.len() + 1 };
        let event = self.page.update(count, controls, &mut shared.cues)?;
        parts.request_from(Self::CURSOR);
        let (new, old) = match (event, self.taking) {
            (ListEvent::Moved, _) => return None,
            (ListEvent::Nudged(nth, by), _) => {
                self.page.select((nth as i32 + by).rem_euclid(count as i32) as usize);
                return None;
            }
            (ListEvent::Back, None) => return Some(Choice::Go(Route::Hub)),
            (ListEvent::Back, Some(offer)) => {
                self.taking = None;
                self.page.select(offer);
                return None;
            }
            (ListEvent::Chosen(nth), None) if nth == self.offers.len() => {
                return Some(Choice::NoRelic);
            }
            (ListEvent::Chosen(nth), None) if held.len() >= campaign.slots() => {
                self.taking = Some(nth);
                self.page.select(0);
                return None;
            }
            (ListEvent::Chosen(nth), None) => (nth, None),
            (ListEvent::Chosen(nth), Some(offer)) => (offer, held.iter().nth(nth)),
        };
        shared.cues.play(Sound::LevelUp);
        Some(Choice::Relic(self.offers[new], old))
    }

    fn relic_under_cursor(&self, run: &Run) -> Option<Relic> {
        match self.taking {
            Some(_) => run.position().kit.relics.iter().nth(self.page.cursor()),
            None => self.offers.get(self.page.cursor()).copied(),
        }
    }

    pub fn selected(&self, run: &Run) -> Label {
        label!(self.relic_under_cursor(run).map_or(NO_RELIC, Relic::name))
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, part: u8, campaign: &Campaign, run: &Run) {
        match part {
            0 => widgets::works(canvas, "Choose a relic", 0),
            Self::CURSOR => self.draw_cursor(canvas, campaign, run),
            _ => {
                let (card, relic) =
                    (card(usize::from(part - 1)), self.offers[usize::from(part - 1)]);
                canvas.rounded(card, 3, Paint::WHITE);
                canvas.sprite(&campaign::RELIC_LARGE[relic as usize], layout::at(card, 38, 2));
                canvas.fill(layout::within(card, 1, 51, card.width() - 2, 14), Paint::BLACK);
                canvas.text(
                    relic.name(),
                    layout::top_centre(card, 53),
                    Style::TEXT.white().centred(),
                );
                canvas.paragraph(
                    relic.line(),
                    layout::within(card, 3, 68, 118, 52),
                    Style::TEXT.centred(),
                );
            }
        }
    }

    /// The cards and the slots take turns to be chosen from.
    fn mark_for_pointing(&self, canvas: &mut Canvas, held: usize) {
        let target = |nth, is_live| {
            if is_live { Target::Choice(nth) } else { Target::Look(self.page.cursor()) }
        };
        let offers = (0..self.offers.len()).map(card).chain([DECLINE]);
        for (nth, part) in offers.enumerate() {
            canvas.hotspot(part, target(nth, self.taking.is_none()));
        }
        for nth in 0..held {
            // A finger cannot hover, so its first tap only shows what the relic does.
            let is_unread = self.taking.is_some() && nth != self.page.cursor();
            let target = target(nth, self.taking.is_some());
            canvas.hotspot(slot(nth), if is_unread { Target::Look(nth) } else { target });
        }
    }

    fn draw_cursor(&self, canvas: &mut Canvas, campaign: &Campaign, run: &Run) {
        let (held, cursor) = (run.position().kit.relics, self.page.cursor());
        for nth in 0..self.offers.len() {
            draw_frame(canvas, card(nth), nth == self.taking.unwrap_or(cursor));
        }
        self.mark_for_pointing(canvas, held.len());
        canvas.fill(area(0, WORDS.min.y, 400, 60), Paint::BLACK);
        draw_slots(canvas, held, campaign.slots(), slot(0).min);
        let is_full = held.len() >= campaign.slots();
        let relic = self.relic_under_cursor(run);
        let words = match (relic, relic.and_then(|it| it.pair_in(held))) {
            (Some(old), _) if self.taking.is_some() => {
                label!("Give up ", old.name(), "? ", old.line())
            }
            (_, Some((other, what))) => label!("★ With your ", other.name(), ", ", what, '.'),
            (Some(_), None) if is_full => label!("Your slots are full, so it replaces one."),
            (Some(_), None) => label!("It lasts for the rest of the campaign."),
            (None, _) => label!("Keep the relics that you have."),
        };
        canvas.paragraph(&words, WORDS, Style::TEXT.white().centred());
        if self.taking.is_some() {
            canvas.border(slot(cursor).inflate(3, 3), 2, Paint::WHITE);
            return widgets::hints(canvas, "Ⓑ Back", "←→ Choose   Ⓐ Give it up");
        }
        let style = if relic.is_none() { Style::TEXT } else { Style::TEXT.white() };
        canvas.border(DECLINE, if relic.is_none() { 9 } else { 1 }, Paint::WHITE);
        canvas.text(NO_RELIC, layout::top_centre(DECLINE, 4), style.centred());
        widgets::hints(
            canvas,
            "Ⓑ Menu",
            if relic.is_some() {
                "←→ Choose   Ⓐ Take it"
            } else {
                "←→ Choose   Ⓐ Go on"
            },
        );
    }
}
