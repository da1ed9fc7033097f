//! Choosing between two waves, each with its pieces and its prize.

use super::choice::Choice;
use super::parts::{Parts, draw_slots};
use crate::chess::tuning::CAMPAIGN_WAVES;
use crate::chess::{Grade, Run};
use crate::gfx::sprites::{campaign, ui};
use crate::gfx::{Area, Canvas, Label, Paint, SCREEN, Style, Target, area, offset};
use crate::label;
use crate::screens::chess::Route;
use crate::siege::{Campaign, Offer, WAVES_PER_ACT, act_of};
use crate::ui::widgets::{self, HINTS, ListEvent, Page};
use crate::ui::{Controls, Shared, layout};
use crate::views::board::art::{self, Badges, SQUARE};
use crate::views::board::prize;

const FRIEZE: Area = layout::top(SCREEN, 48);
const CARDS: [Area; 2] = [area(1, 52, 198, 108), area(201, 52, 198, 108)];
const WORDS: Area = area(6, 165, 388, 27);
const KIT: Area = area(0, 194, 400, 29);
const LABELS: [&str; 2] = ["Lighter wave", "Heavier wave"];
/// Each act's name, and how its ground takes a baton.
const ACTS: [(&str, &str); 3] = [
    ("The Lawn", "The heavier wave has the better prize."),
    ("The Beach", "A sea breeze carries the baton, and on sand it cartwheels on."),
    ("The Snow", "Even a baton that falls far short will skid into the wave."),
];
/// What each machine does, on the board and on the lawn.
const MACHINES: [&str; 3] = [
    "A ram pushes your pieces down the board. It is hard to topple.",
    "A bomb that is captured or toppled takes its neighbours.",
    "A winder's neighbour moves twice, and gets up again if toppled.",
];

pub struct WaveChoice {
    page: Page,
}

impl WaveChoice {
    /// The frieze, the two cards, the army, and the cursor with its words.
    pub const PARTS: u8 = 6;
    const CURSOR: u8 = 4;

    pub const fn new() -> Self {
        Self { page: Page::new() }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        parts: &mut Parts,
    ) -> Option<Choice> {
        match self.page.update(CARDS.len(), controls, &mut shared.cues)? {
            ListEvent::Chosen(nth) => return Some(Choice::Wave(nth)),
            ListEvent::Back => return Some(Choice::Go(Route::Hub)),
            ListEvent::Nudged(_, by) => self.page.select(usize::from(by > 0)),
            ListEvent::Moved => {}
        }
        parts.request_from(Self::CURSOR);
        None
    }

    pub fn selected(&self) -> Label {
        label!(LABELS[self.page.cursor()])
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, part: u8, campaign: &Campaign, run: &Run) {
        match part {
            0 => draw_frieze(canvas, run.wave()),
            1 | 2 => {
                let nth = usize::from(part - 1);
                canvas.hotspot(CARDS[nth], Target::Choice(nth));
                draw_card(canvas, CARDS[nth], &campaign.offer(run, nth));
            }
            3 => draw_kit(canvas, campaign, run),
            Self::CURSOR => {
                for (nth, card) in CARDS.into_iter().enumerate() {
                    draw_heading(
                        canvas,
                        card,
                        &campaign.offer(run, nth),
                        nth == self.page.cursor(),
                    );
                }
            }
            _ => draw_words(canvas, &campaign.offer(run, self.page.cursor()), run.wave()),
        }
    }
}

fn draw_frieze(canvas: &mut Canvas, wave: u16) {
    canvas.fill(layout::bottom(SCREEN, SCREEN.height() - FRIEZE.height()), Paint::BLACK);
    canvas.sprite(&campaign::ACT[act_of(wave)], FRIEZE.min);
    let plate = layout::centred(FRIEZE, 136, 38);
    widgets::plaque(canvas, plate);
    canvas.text(ACTS[act_of(wave)].0, layout::top_centre(plate, 6), Style::DISPLAY.centred());
    let count = label!("Wave ", wave, " of ", CAMPAIGN_WAVES);
    canvas.text(&count, layout::top_centre(plate, 24), Style::TEXT.centred());
}

fn draw_card(canvas: &mut Canvas, card: Area, offer: &Offer) {
    canvas.rounded(layout::bottom(card, card.height() - 20), 3, Paint::WHITE);
    let floor = layout::within(card, 3, 30, 8 * SQUARE, 2 * SQUARE);
    art::framed_floor(canvas, floor);
    for rank in [7, 6] {
        for enemy in offer.wave.iter().filter(|enemy| enemy.square.rank() == rank) {
            let at = floor.min + offset(enemy.square.file(), 7 - rank) * SQUARE;
            art::black(canvas, enemy, at, 0, Badges::State);
        }
    }
    let (picture, words) = prize::describe(offer.prize);
    let left = (card.width() - Style::TEXT.font.width(&words) - 29) / 2;
    canvas.sprite(picture, layout::at(card, left, 82));
    canvas.text(&words, layout::at(card, left + 29, 90), Style::TEXT);
}

/// The chosen card's name is on white, with a pointer.
fn draw_heading(canvas: &mut Canvas, card: Area, offer: &Offer, is_chosen: bool) {
    let heading = layout::top(card, 22);
    let champion = offer.wave.iter().find_map(|enemy| enemy.champion);
    let name = champion.map_or(offer.formation.name(), |it| it.name());
    canvas.fill(layout::top(heading, 20), Paint::BLACK);
    let style = if is_chosen { Style::DISPLAY } else { Style::DISPLAY.white() };
    if is_chosen {
        canvas.rounded(heading, 3, Paint::WHITE);
        canvas.sprite(&ui::POINTER, layout::at(heading, 6, 6));
    }
    canvas.text(name, layout::top_centre(heading, 4), style.centred());
}

fn draw_kit(canvas: &mut Canvas, campaign: &Campaign, run: &Run) {
    let position = run.position();
    draw_slots(canvas, position.kit.relics, campaign.slots(), layout::at(KIT, 6, 1));
    let count = position.army.squares().len() as i32;
    for (nth, (role, _)) in (0..).zip(position.army.pieces()) {
        art::white(canvas, role, layout::top_right(KIT, 8 + (count - nth) * 22, 1));
    }
    widgets::hints(canvas, "Ⓑ Menu", "←→ Choose   Ⓐ Face this wave");
    canvas.fill(layout::top(HINTS, 1), Paint::WHITE);
}

/// A champion's rule, or what is new: an act's ground, or a machine.
fn draw_words(canvas: &mut Canvas, offer: &Offer, wave: u16) {
    canvas.fill(WORDS, Paint::BLACK);
    let rule = offer.wave.iter().find_map(|enemy| enemy.champion).map(|it| it.rule());
    let has = |nth: &usize| offer.wave.iter().any(|it| it.grade == Grade::MACHINES[*nth]);
    // Each wave tells of another of its machines first.
    let machine = (0..3).map(|nth| (nth + usize::from(wave)) % 3).find(has);
    let words = match (rule, machine) {
        (Some(rule), _) => label!("♛ ", rule.name(), ": ", rule.line()),
        _ if wave % WAVES_PER_ACT == 1 => label!(ACTS[act_of(wave)].1),
        (None, Some(nth)) => label!(MACHINES[nth]),
        (None, None) => {
            label!("A baton cannot put out an officer while the piece in front of it stands.")
        }
    };
    canvas.paragraph(&words, WORDS, Style::TEXT.white().centred());
}
