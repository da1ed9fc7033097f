//! Dialling, typing or pasting a friend's code.

use super::letters::{self, HEADING_PART, MAX_LETTERS, SHEET};
use super::stale::{BACKGROUND, Stale};
use crate::audio::{Cues, Sound};
use crate::chess::RunCode;
use crate::gfx::{Area, Canvas, Label, Paint, Style, Target};
use crate::share::{self, Code, Kind};
use crate::ui::widgets;
use crate::ui::{Controls, Ratchet, Stroke, layout};
use crate::workshop::{CodeBytes, Creation, CreationError, KIND};
use crate::{BACKSPACE, Buttons, label};

const DEGREES_PER_LETTER: i32 = 15;
const BLANK: u8 = b' ';
/// The blank, and then the letters.
const NOTCHES: i32 = 1 + RunCode::ALPHABET.len() as i32;
/// What stands before a code's letters, with a `?` for the two characters of its kind.
const HEADING: &[u8; 12] = b"KINGFALL-??-";

const DRUM_PART: u8 = 8;
const MESSAGE_PART: u8 = 9;
const DRUM: Area = layout::centred(layout::below(SHEET, 6, 30), 11 * 26, 30);
const MESSAGE: Area = layout::below(SHEET, 42, 18);

/// What the player has done.
pub enum Entered {
    Back,
    Creation(Creation),
}

pub struct CodeEntry {
    letters: [u8; MAX_LETTERS],
    cursor: usize,
    kind: Kind,
    /// The characters that were typed last, to notice a heading among them.
    typed: [u8; HEADING.len()],
    /// The bytes of letters that have passed their checksum. A frame has no time to unpack them too.
    read: Option<CodeBytes>,
    refusal: Option<CreationError>,
    ratchet: Ratchet,
}

fn letter_at(notch: i32) -> u8 {
    let notch = notch.rem_euclid(NOTCHES) as usize;
    notch.checked_sub(1).map_or(BLANK, |nth| RunCode::ALPHABET[nth])
}

impl CodeEntry {
    pub const fn new() -> Self {
        Self {
            letters: [BLANK; _],
            cursor: 0,
            kind: KIND,
            typed: [0; _],
            read: None,
            refusal: None,
            ratchet: Ratchet::new(),
        }
    }

    /// How far the letter under the cursor is dialled.
    fn notch(&self) -> i32 {
        RunCode::digit(self.letters[self.cursor].into()).map_or(0, |digit| i32::from(digit) + 1)
    }

    fn filled(&self) -> usize {
        self.letters.iter().rposition(|&it| it != BLANK).map_or(0, |last| last + 1)
    }

    /// How many places are shown. A code's first three letters say how long it is.
    fn places(&self) -> usize {
        let mut digits = self.letters[..3].iter().map(|&it| RunCode::digit(it.into()));
        let bytes = digits.try_fold(0, |all, digit| Some(all << 5 | usize::from(digit?)));
        let expected = bytes.map(share::letters_for).filter(|&count| count <= MAX_LETTERS);
        expected.unwrap_or(3).max(self.filled()).max(self.cursor + 1)
    }

    #[inline(never)]
    pub fn update(
        &mut self,
        controls: &Controls,
        cues: &mut Cues,
        stale: &mut Stale,
    ) -> Option<Entered> {
        if let Some(bytes) = self.read.take() {
            let result = Creation::from_code(Code { kind: self.kind, bytes: &bytes });
            cues.play(if result.is_ok() { Sound::Confirm } else { Sound::Refuse });
            self.refuse(result.as_ref().err().copied(), stale);
            return result.ok().map(Entered::Creation);
        } else if controls.pressed(Buttons::B) {
            cues.play(Sound::Back);
            return Some(Entered::Back);
        }
        let before = (self.cursor, self.places());
        let is_typed = controls.typed().map(|letter| self.type_letter(letter)).count() > 0;
        let turned = controls.step().y + self.ratchet.notches(controls, DEGREES_PER_LETTER);
        let tapped = match controls.stroke() {
            Some(Stroke::Down(at)) => letters::place_at(at).filter(|&place| place < before.1),
            _ => None,
        };
        if controls.pressed(Buttons::A) {
            self.read_letters(cues, stale);
        } else if is_typed {
            cues.play(Sound::Gear);
        } else if turned != 0 || controls.pointed().is_some() {
            let notch = controls.pointed().map_or(self.notch() + turned, |notch| notch as i32);
            self.letters[self.cursor] = letter_at(notch);
            cues.play(Sound::Gear);
        } else if controls.step().x != 0 || tapped.is_some() {
            let next = self.cursor.saturating_add_signed(controls.step().x as isize);
            self.cursor = tapped.unwrap_or(next).min(self.filled().max(before.1 - 1));
            self.cursor = self.cursor.min(MAX_LETTERS - 1);
            cues.play(Sound::Tick);
        } else {
            return None;
        }
        if !controls.pressed(Buttons::A) && self.refusal.take().is_some() {
            stale.mark(MESSAGE_PART);
        }
        if is_typed || self.places() != before.1 {
            stale.mark_range(HEADING_PART..letters::PARTS.end);
        }
        for part in [letters::part_of(before.0), letters::part_of(self.cursor), DRUM_PART] {
            stale.mark(part);
        }
        None
    }

    #[inline(never)]
    fn read_letters(&mut self, cues: &mut Cues, stale: &mut Stale) {
        let heading = label!("KINGFALL-", char::from(self.kind.letter), self.kind.version, '-');
        let mut text = heapless::String::<{ HEADING.len() + MAX_LETTERS }>::new();
        let letters = self.letters[..self.filled()].iter().map(|&letter| char::from(letter));
        let _ = heading.chars().chain(letters).try_for_each(|letter| text.push(letter));
        let mut bytes = CodeBytes::new();
        let result = share::read(&text, &mut bytes);
        if result.is_err() {
            cues.play(Sound::Refuse);
        }
        self.read = result.ok().map(|_| bytes);
        self.refuse(result.err().map(CreationError::Code), stale);
    }

    fn refuse(&mut self, refusal: Option<CreationError>, stale: &mut Stale) {
        self.refusal = refusal;
        stale.mark(MESSAGE_PART);
        stale.spend_frame();
    }

    /// A heading, even at the end of a link, starts the letters afresh.
    fn type_letter(&mut self, typed: char) {
        let capital = u8::try_from(typed).unwrap_or(0).to_ascii_uppercase();
        self.typed.rotate_left(1);
        self.typed[HEADING.len() - 1] = capital;
        let is_heading = HEADING.iter().zip(self.typed).all(|(&a, b)| a == b || a == b'?');
        if let [.., letter @ b'A'..=b'Z', version @ b'0'..=b'9', _] = self.typed
            && is_heading
        {
            *self = Self { kind: Kind { letter, version: version - b'0' }, ..Self::new() };
        } else if typed == BACKSPACE {
            self.cursor = self.cursor.saturating_sub(1);
            self.letters.copy_within(self.cursor + 1.., self.cursor);
            self.letters[MAX_LETTERS - 1] = BLANK;
        } else if capital.is_ascii_alphanumeric() {
            // A letter that no code has is kept, so that the refusal can point at it.
            let known = RunCode::digit(typed).map(|digit| RunCode::ALPHABET[usize::from(digit)]);
            self.letters[self.cursor] = known.unwrap_or(capital);
            self.cursor = (self.cursor + 1).min(MAX_LETTERS - 1);
        }
    }

    /// The place and the letter under the cursor, for a screen reader.
    pub fn focus(&self) -> Label {
        match self.letters[self.cursor] {
            BLANK => label!("Letter ", self.cursor + 1, ", blank."),
            letter => label!("Letter ", self.cursor + 1, ", ", char::from(letter), '.'),
        }
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, part: u8) {
        match part {
            BACKGROUND => {
                letters::draw_sheet(canvas, "Enter a code");
                widgets::hints(canvas, "Ⓑ Back", "←→ Move   Ⓐ Open");
                canvas.hotspot(SHEET, Target::Surface);
                self.mark_drum(canvas);
            }
            HEADING_PART => letters::draw_heading(canvas, self.kind),
            DRUM_PART => self.draw_drum(canvas),
            MESSAGE_PART => self.draw_message(canvas),
            _ if letters::PARTS.contains(&part) => {
                letters::draw_row(canvas, part, &self.letters[..self.places()], self.cursor);
            }
            _ => {}
        }
    }

    /// The notches that the drum shows, and where.
    fn drum(&self) -> impl Iterator<Item = (i32, Area)> {
        let first = self.notch() - 5;
        (0..11).map(move |nth| (first + nth, layout::nth_column(DRUM, 26, nth as usize)))
    }

    fn mark_drum(&self, canvas: &mut Canvas) {
        for (notch, tile) in self.drum() {
            canvas.hotspot(tile, Target::Letter(notch.rem_euclid(NOTCHES) as usize));
        }
    }

    fn draw_drum(&self, canvas: &mut Canvas) {
        canvas.fill(DRUM, Paint::BLACK);
        canvas.set_spoken(false);
        for (notch, tile) in self.drum() {
            let letter = label!(char::from(letter_at(notch)));
            if notch == self.notch() {
                canvas.rounded(tile, 3, Paint::WHITE);
                canvas.text(&letter, layout::top_centre(tile, 8), Style::DISPLAY.centred());
            } else {
                canvas.text(&letter, layout::top_centre(tile, 10), Style::TEXT.white().centred());
            }
        }
        canvas.set_spoken(true);
        self.mark_drum(canvas);
    }

    fn draw_message(&self, canvas: &mut Canvas) {
        canvas.fill(MESSAGE, Paint::BLACK);
        let at = layout::top_centre(MESSAGE, 4);
        let Some(refusal) = self.refusal else {
            let help = "Change a letter with ↻ or ↑↓. An O is a zero.";
            canvas.text(help, at, Style::TEXT.white().centred());
            return;
        };
        let mut words = refusal.words();
        words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        canvas.rounded(MESSAGE, 3, Paint::WHITE);
        canvas.text(&label!(words, '.'), at, Style::TEXT.centred());
    }
}
