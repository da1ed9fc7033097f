//! Setting out on a campaign: its army and its handicap.

use super::choice::Choice;
use super::parts::Parts;
use crate::audio::Sound;
use crate::chess::RunCode;
use crate::chess::tuning::{ARMIES, CAMPAIGN_WAVES};
use crate::gfx::sprites::campaign;
use crate::gfx::{Area, Canvas, Label, Paint, Style, area};
use crate::label;
use crate::screens::chess::Route;
use crate::siege::{Collection, Handicap, STARTING_RELICS};
use crate::ui::widgets::{self, Item, ListEvent, ListLayout, Page, cycle};
use crate::ui::{Controls, Shared, layout};
use crate::views::board::art;

const ROWS: [&str; 3] = ["Begin", "Army", "Handicap"];
const ARMY: usize = 1;
const HANDICAP: usize = 2;
const MENU: Area = area(6, 36, 176, 74);
const LIST: ListLayout = ListLayout::new(layout::inset(MENU, 4, 4), 22);
const BURDEN: Area = area(6, 116, 176, 101);
const CAMP: Area = area(188, 36, 206, 181);

pub struct Muster {
    page: Page,
    army: usize,
    handicap: Handicap,
    unlocked: Handicap,
    /// The furthest wave of any Siege. A win counts as one beyond a campaign's last.
    furthest: u16,
}

impl Muster {
    /// The page, its rows, the army and the handicap.
    pub const PARTS: u8 = 4;

    pub fn new(collection: &Collection, endless_wave: u16) -> Self {
        let reached = if collection.wins > 0 { CAMPAIGN_WAVES + 1 } else { collection.best_wave };
        let (unlocked, furthest) = (collection.unlocked, reached.max(endless_wave));
        Self { page: Page::new(), army: 0, handicap: unlocked, unlocked, furthest }
    }

    fn is_locked(&self) -> bool {
        self.furthest < ARMIES[self.army].unlock_wave
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        parts: &mut Parts,
    ) -> Option<Choice> {
        match self.page.update(ROWS.len(), controls, &mut shared.cues)? {
            ListEvent::Back => return Some(Choice::Go(Route::Hub)),
            ListEvent::Chosen(_) if self.is_locked() => shared.cues.play(Sound::Refuse),
            ListEvent::Chosen(_) => {
                let code = RunCode::new(shared.random.bits(), self.army);
                return Some(Choice::Go(Route::Campaign(code, Some(self.handicap))));
            }
            ListEvent::Nudged(HANDICAP, by) => {
                self.handicap = cycle(&Handicap::ALL[..=self.unlocked as usize], self.handicap, by);
            }
            ListEvent::Nudged(ARMY, by) => self.army = cycle(&[0, 1, 2, 3], self.army, by),
            ListEvent::Nudged(..) | ListEvent::Moved => {}
        }
        parts.request_from(1);
        None
    }

    pub fn selected(&self) -> Label {
        label!(ROWS[self.page.cursor()])
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, part: u8) {
        match part {
            0 => widgets::works(canvas, "A new campaign", 0),
            1 => {
                canvas.rounded(MENU, 3, Paint::WHITE);
                self.page.draw_rows(canvas, &LIST, ROWS.len(), &|row| match row {
                    ARMY => Item::setting(ROWS[row], ARMIES[self.army].name),
                    HANDICAP => Item::setting(ROWS[row], &label!(self.handicap as u8)),
                    _ => Item::new(ROWS[row]),
                });
                widgets::hints(canvas, "Ⓑ Back", if self.is_locked() { "" } else { "Ⓐ Begin" });
            }
            2 => self.draw_army(canvas),
            _ => self.draw_handicap(canvas),
        }
    }

    fn draw_army(&self, canvas: &mut Canvas) {
        let (army, relic) = (&ARMIES[self.army], STARTING_RELICS[self.army]);
        canvas.rounded(CAMP, 3, Paint::WHITE);
        canvas.text(army.name, layout::top_centre(CAMP, 7), Style::DISPLAY.centred());
        art::home_ranks(canvas, &RunCode::new(0, self.army).camp().army, layout::at(CAMP, 7, 30));
        canvas.sprite(&campaign::RELIC_LARGE[relic as usize], layout::at(CAMP, 6, 94));
        canvas.text(relic.name(), layout::at(CAMP, 60, 88), Style::DISPLAY);
        canvas.paragraph(relic.line(), layout::within(CAMP, 60, 106, 142, 52), Style::TEXT);
        if self.is_locked() {
            let band = layout::bottom(layout::inset(CAMP, 2, 2), 19);
            let words = match army.unlock_wave {
                wave @ ..=CAMPAIGN_WAVES => label!("Locked. Reach wave ", wave, '.'),
                _ => label!("Locked. Win a campaign."),
            };
            canvas.rounded(band, 2, Paint::BLACK);
            canvas.text(&words, layout::top_centre(band, 5), Style::TEXT.white().centred());
        }
    }

    /// The picture of each handicap that is in force, over the words for the last.
    fn draw_handicap(&self, canvas: &mut Canvas) {
        canvas.rounded(BURDEN, 3, Paint::WHITE);
        for (nth, picture) in (0..).zip(&campaign::HANDICAP) {
            let at = layout::at(BURDEN, 31 + nth % 4 * 30, 3 + nth / 4 * 27);
            canvas.sprite(picture, at);
            if nth >= self.handicap as i32 {
                canvas.fill(picture.area_at(at), Paint::VEIL);
            }
        }
        let words = match self.handicap {
            Handicap::None if self.unlocked > Handicap::None => label!("No handicap."),
            handicap => label!(handicap.name(), ".\n", handicap.line()),
        };
        canvas.paragraph(&words, layout::within(BURDEN, 3, 60, 170, 40), Style::TEXT.centred());
    }
}
