//! The end of a campaign, won or lost.

use super::choice::Choice;
use super::parts::{Parts, draw_slots};
use crate::chess::tuning::CAMPAIGN_WAVES;
use crate::chess::{self, Phase, Run};
use crate::gfx::sprites::campaign;
use crate::gfx::{Area, Canvas, Label, Paint, SCREEN, Style, area};
use crate::label;
use crate::screens::chess::{Job, Route, draw_defeat};
use crate::siege::{Handicap, SiegeRecords};
use crate::ui::effects::{STAMP_FRAMES, stamp};
use crate::ui::widgets::{self, ListEvent, ListLayout, Page};
use crate::ui::{Controls, Shared, layout};

const CHOICES: [&str; 3] = ["New campaign", "Replay", "Menu"];
const FOOT: Area = area(0, 170, 400, 53);
const MENU: Area = area(276, 154, 120, 64);
const LIST: ListLayout = ListLayout::new(layout::inset(MENU, 2, 2), 20);

pub struct Ending {
    page: Page,
    has_unlocked: bool,
}

impl Ending {
    /// The picture, its stamp, the account and the list.
    pub const PARTS: u8 = 4;

    pub const fn new(has_unlocked: bool) -> Self {
        Self { page: Page::new(), has_unlocked }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        parts: &mut Parts,
    ) -> Option<Choice> {
        match self.page.update(CHOICES.len(), controls, &mut shared.cues)? {
            ListEvent::Chosen(0) => return Some(Choice::Go(Route::Host(Job::Muster))),
            ListEvent::Chosen(1) => return Some(Choice::Go(Route::Replay)),
            ListEvent::Chosen(_) | ListEvent::Back => return Some(Choice::Go(Route::Hub)),
            ListEvent::Moved | ListEvent::Nudged(..) => parts.request_from(Self::PARTS - 1),
        }
        None
    }

    pub fn selected(&self) -> Label {
        label!(CHOICES[self.page.cursor()])
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, part: u8, records: &SiegeRecords, run: &Run) {
        let is_won = run.phase() == Phase::Over(chess::Ending::Victory);
        match part {
            0 if is_won => {
                canvas.sprite(&campaign::ENDING, SCREEN.min);
                canvas.fill(layout::bottom(SCREEN, 70), Paint::BLACK);
            }
            0 => {
                canvas.fill(layout::bottom(SCREEN, 102), Paint::BLACK);
                widgets::header(canvas, "The King has fallen");
                draw_defeat(canvas, run);
            }
            1 if is_won => stamp(canvas, "ALL RUN DOWN", layout::at(SCREEN, 96, 23), STAMP_FRAMES),
            1 => {
                let words = label!("Wave ", run.wave(), " of ", CAMPAIGN_WAVES);
                canvas.text(
                    &words,
                    layout::top_centre(SCREEN, 147),
                    Style::DISPLAY.white().centred(),
                );
            }
            2 => self.draw_account(canvas, records, run, is_won),
            _ => {
                canvas.rounded(MENU.inflate(2, 2), 4, Paint::BLACK);
                canvas.rounded(MENU, 3, Paint::WHITE);
                self.page.draw_labels(canvas, &LIST, &CHOICES);
                widgets::hints(canvas, "Ⓑ Menu", "Ⓐ Choose");
            }
        }
    }

    fn draw_account(&self, canvas: &mut Canvas, records: &SiegeRecords, run: &Run, is_won: bool) {
        let (handicap, style) = (records.campaign.handicap, Style::TEXT.white());
        let news = match records.collection.unlocked {
            next if self.has_unlocked => {
                label!("★ Handicap ", next as u8, " is open: ", next.name())
            }
            _ if is_won && handicap == Handicap::Horde => label!("★ No harder siege is left."),
            _ if is_won => label!("The last spring is still. It is midsummer."),
            _ if run.wave() == records.collection.best_wave => label!("Your furthest so far."),
            _ => label!("Your best is wave ", records.collection.best_wave, '.'),
        };
        canvas.text(&news, layout::at(FOOT, 6, 6), style);
        let relics = run.position().kit.relics;
        draw_slots(canvas, relics, records.campaign.slots(), layout::at(FOOT, 6, 23));
        canvas.text(&label!(run.score().xp, " XP"), layout::at(FOOT, 148, 24), style);
        canvas.text(&label!("Handicap ", handicap as u8), layout::at(FOOT, 148, 37), style);
    }
}
