//! The page that shows a code as a QR code, in parts if it must.

use crate::Buttons;
use crate::audio::{Cues, Sound};
use crate::gfx::{Area, Canvas, Paint, SCREEN, Style, area};
use crate::label;
use crate::share::{Code, QrCode};
use crate::ui::controls::{Controls, Ratchet};
use crate::ui::layout;
use crate::ui::redraw::Redraw;

/// A build that is told where the browser game is hosted shows links to it. Any other shows the bare code.
const LINK: [&str; 2] = match option_env!("KINGFALL_SITE") {
    Some(site) => [site, "#code="],
    None => ["", ""],
};
const _: () = assert!(LINK[0].len() <= 100, "KINGFALL_SITE is too long for a QR code");
const ROOM: usize = QrCode::room(LINK[0].len() + LINK[1].len());

const PAPER: Area = layout::left(SCREEN, 240);
const PANEL: Area = layout::right(SCREEN, 160);
const WORDS: Area = layout::inset(PANEL, 8, 0);
/// The white modules that a reader needs on each side.
const QUIET_ZONE: i32 = 4;
const DEGREES_PER_PART: i32 = 90;

/// A QR code beside a few words. It is printed over about half a second.
pub struct QrPage {
    qr: QrCode,
    part: usize,
    ratchet: Ratchet,
    redraw: Redraw,
}

impl QrPage {
    /// A page that is not yet drawn.
    pub const fn new() -> Self {
        Self { qr: QrCode::new(), part: 0, ratchet: Ratchet::new(), redraw: Redraw::All }
    }

    /// Starts again at the first part.
    pub fn open(&mut self) {
        (self.part, self.ratchet, self.redraw) = (0, Ratchet::new(), Redraw::All);
    }

    /// Follows the controls through the parts of `code`, and says whether the player has gone back.
    pub fn update(&mut self, code: &Code, controls: &Controls, cues: &mut Cues) -> bool {
        let turned = self.ratchet.notches(controls, DEGREES_PER_PART);
        let by = controls.step().x + turned + i32::from(controls.pressed(Buttons::A));
        let part = (self.part as i32 + by).rem_euclid(code.parts(ROOM) as i32) as usize;
        if controls.pressed(Buttons::B) {
            cues.play(Sound::Back);
            return true;
        } else if part != self.part {
            cues.play(Sound::Tick);
            self.part = part;
            self.redraw.request_all();
        }
        false
    }

    /// Whether the whole code is on the screen.
    pub fn is_printed(&self) -> bool {
        matches!(self.redraw, Redraw::After(4..)) && self.qr.is_done()
    }

    /// Draws this frame's share. `title` is a word or two of display capitals, and `subject` has
    /// up to three lines.
    #[inline(never)]
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        whole: bool,
        code: &Code,
        title: &str,
        subject: &str,
    ) {
        let (parts, white) = (code.parts(ROOM), Style::TEXT.white());
        match self.redraw.take(whole) {
            Redraw::All | Redraw::Changes => {
                canvas.fill(PAPER, Paint::WHITE);
                canvas.fill(PANEL, Paint::BLACK);
                canvas.text(title, layout::top_centre(PANEL, 10), Style::DISPLAY.white().centred());
                canvas.fill(layout::within(WORDS, 0, 30, WORDS.width(), 2), Paint::WHITE);
                canvas.paragraph(
                    subject,
                    layout::within(WORDS, 0, 40, WORDS.width(), 42),
                    white.centred(),
                );
            }
            Redraw::After(1) => {
                let advice = match (LINK[0].is_empty(), parts) {
                    (false, 1) => "Scan this with a phone to open it.",
                    (false, _) => "Scan each part with a phone. The last one opens it.",
                    (true, 1) => "Scan this, and paste its text under Boards in the browser game.",
                    (true, _) => "Scan each part, and paste them under Boards in the browser game.",
                };
                canvas.paragraph(
                    advice,
                    layout::within(WORDS, 0, 96, WORDS.width(), 56),
                    white.centred(),
                );
                if parts > 1 {
                    let plate = layout::within(WORDS, 16, 164, WORDS.width() - 32, 22);
                    canvas.rounded(plate, 3, Paint::WHITE);
                    let place = label!("Part ", self.part + 1, " of ", parts);
                    canvas.text(&place, layout::top_centre(plate, 7), Style::TEXT.centred());
                    canvas.text("Ⓐ Next part", layout::at(WORDS, 0, 209), white);
                }
                canvas.text("Ⓑ Back", layout::at(WORDS, 0, 225), white);
            }
            Redraw::After(2) => {
                let (length, mut text) = code.part(self.part, parts);
                self.qr.start(&LINK, length, &mut text);
            }
            Redraw::After(_) if self.qr.is_done() => {}
            Redraw::After(_) => {
                let size = self.qr.size();
                let scale = PAPER.width() / (size + 2 * QUIET_ZONE);
                let corner = layout::centred(PAPER, size * scale, size * scale).min;
                self.qr.step(&mut |x, y| {
                    let module = area(corner.x + x * scale, corner.y + y * scale, scale, scale);
                    canvas.fill(module, Paint::BLACK);
                });
            }
        }
    }
}

impl Default for QrPage {
    fn default() -> Self {
        Self::new()
    }
}
