//! Entering a name, or the code of a run.

use super::route::Route;
use crate::chess::Career;

use crate::audio::Sound;
use crate::chess::{Mode, Role, RunCode};
use crate::gfx::sprites::heroes;
use crate::gfx::{Area, Canvas, Paint, Style, area, pixel};
use crate::ui::widgets::{self, NameEntry, NameEvent};
use crate::ui::{Controls, Shared};

const HELP: Area = area(70, 172, 260, 25);

pub struct TextEntry {
    drums: NameEntry,
    is_code: bool,
    rejected: bool,
    changed: bool,
}

impl TextEntry {
    pub fn name(name: &str) -> Self {
        Self { drums: NameEntry::for_name(name), is_code: false, rejected: false, changed: false }
    }

    pub fn code(text: &str) -> Self {
        let drums = NameEntry::for_code(text, RunCode::ALPHABET, RunCode::LENGTH);
        Self { drums, is_code: true, rejected: false, changed: false }
    }

    pub fn scene(&self) -> &'static str {
        if self.is_code { "waves/code" } else { "waves/name" }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        career: &mut Career,
    ) -> Option<Route> {
        let event = self.drums.update(controls, &mut shared.cues)?;
        (self.changed, self.rejected) = (true, false);
        match event {
            NameEvent::Changed => None,
            NameEvent::Back => Some(if self.is_code { Route::Hub } else { Route::BestRuns }),
            NameEvent::Done if self.is_code => {
                let code = RunCode::parse(&self.drums.code());
                self.rejected = code.is_none();
                if self.rejected {
                    shared.cues.play(Sound::Refuse);
                }
                code.map(|code| Route::Endless(Mode::Endless, code))
            }
            NameEvent::Done => {
                career.records.rename(self.drums.name(), career.latest_row);
                Some(Route::BestRuns)
            }
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, whole: bool) {
        if whole {
            widgets::works(
                canvas,
                if self.is_code { "Play a friend's run" } else { "Your name" },
                400,
            );
            widgets::hints(canvas, "Ⓑ Back", if self.is_code { "Ⓐ Play" } else { "Ⓐ Done" });
            canvas.fill(area(0, 64, 400, 100), Paint::BLACK);
            if self.is_code {
                let note = "An O is a zero. An I or L is a one.";
                canvas.text(note, pixel(200, 67), Style::TEXT.white().centred());
            }
            canvas.sprite(&heroes::WHITE[Role::King as usize], pixel(6, 70));
            canvas.sprite(&heroes::BLACK[Role::Knight as usize], pixel(328, 70));
        }
        if core::mem::take(&mut self.changed) || whole {
            self.drums.draw(canvas, pixel(200, 116));
            widgets::plaque(canvas, HELP);
            let help = match self.rejected {
                true => "No run has that code. Check each letter.",
                false => "←→ picks a letter. ↑↓ or ↻ changes it.",
            };
            canvas.text(help, pixel(200, 180), Style::TEXT.centred());
            if self.rejected {
                canvas.fill(HELP.inflate(-3, -3), Paint::INVERT);
            }
        }
    }
}
