//! Spelling a name or a code on a row of letter drums.

use super::list::cycle;
use super::panels::plaque;
use crate::audio::{Cues, Sound};
use crate::gfx::{Area, Canvas, Paint, Pixel, Style, Target, area, pixel};
use crate::name::{MAX_NAME, Name};
use crate::ui::controls::{Controls, Ratchet};
use crate::ui::layout;
use crate::{BACKSPACE, Buttons, label};

const LETTERS: &[u8] = b" ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
/// What a typed character is taken for where the drums lack it.
const LOOKALIKES: [(&str, u8); 9] = [
    ("O", b'0'),
    ("IL", b'1'),
    ("ÀÁÂÃÄÅÆ", b'A'),
    ("Ç", b'C'),
    ("ÈÉÊË", b'E'),
    ("ÌÍÎÏ", b'I'),
    ("Ñ", b'N'),
    ("ÒÓÔÕÖØ", b'O'),
    ("ÙÚÛÜ", b'U'),
];
const DEGREES_PER_LETTER: i32 = 15;
const DRUM_WIDTH: i32 = 24;
const DRUM_HEIGHT: i32 = 62;

/// What the player did to the drums this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameEvent {
    /// A drum turned or the cursor moved.
    Changed,
    /// A, with something spelled.
    Done,
    /// B.
    Back,
}

/// Left and right pick a drum; up, down or the crank turn it. A keyboard types on them.
#[derive(Clone, Debug)]
pub struct NameEntry {
    alphabet: &'static [u8],
    letters: [u8; MAX_NAME],
    drums: usize,
    cursor: usize,
    ratchet: Ratchet,
    /// The drum that the next typed letter goes on, which may be past the last. Until the player
    /// has done anything there is none, and typing replaces the whole text.
    caret: Option<u8>,
}

impl NameEntry {
    /// Blank drums for a name.
    pub const fn new() -> Self {
        Self {
            alphabet: LETTERS,
            letters: [b' '; MAX_NAME],
            drums: MAX_NAME,
            cursor: 0,
            ratchet: Ratchet::new(),
            caret: None,
        }
    }

    /// Drums that begin at `name`.
    pub fn for_name(name: &str) -> Self {
        Self::for_code(name, LETTERS, MAX_NAME)
    }

    /// `drums` drums that each hold `alphabet`, and begin at `text`.
    pub fn for_code(text: &str, alphabet: &'static [u8], drums: usize) -> Self {
        let mut given = text.bytes().map(|letter| letter.to_ascii_uppercase());
        let letters = [(); MAX_NAME].map(|()| {
            given.next().filter(|letter| alphabet.contains(letter)).unwrap_or(alphabet[0])
        });
        Self { alphabet, letters, drums: drums.clamp(1, MAX_NAME), ..Self::new() }
    }

    /// What is spelled, in capitals, without spaces at its ends.
    pub fn code(&self) -> Name {
        self.letters[..self.drums].trim_ascii().iter().map(|letter| char::from(*letter)).collect()
    }

    /// What is spelled, with a capital only at the start of each word.
    pub fn name(&self) -> Name {
        let mut in_word = false;
        let cased = |letter: char| {
            let follows = core::mem::replace(&mut in_word, letter.is_ascii_alphabetic());
            if follows { letter.to_ascii_lowercase() } else { letter }
        };
        self.code().chars().map(cased).collect()
    }

    /// Follows the controls, with the usual sounds.
    pub fn update(&mut self, controls: &Controls, cues: &mut Cues) -> Option<NameEvent> {
        let typed = controls.typed().map(|letter| self.type_letter(letter)).reduce(|a, b| a && b);
        let turned = controls.step().y + self.ratchet.notches(controls, DEGREES_PER_LETTER);
        let (event, sound) = if controls.pressed(Buttons::A) {
            if self.code().is_empty() {
                (NameEvent::Changed, Sound::Refuse)
            } else {
                (NameEvent::Done, Sound::Confirm)
            }
        } else if controls.pressed(Buttons::B) {
            (NameEvent::Back, Sound::Back)
        } else if let Some(is_taken) = typed {
            cues.play(if is_taken { Sound::Gear } else { Sound::Refuse });
            return Some(NameEvent::Changed);
        } else if let Some(drum) = controls.pointed().filter(|&drum| drum < self.drums) {
            self.cursor = drum;
            (NameEvent::Changed, Sound::Tick)
        } else if turned != 0 {
            self.letters[self.cursor] = cycle(self.alphabet, self.letters[self.cursor], turned);
            (NameEvent::Changed, Sound::Gear)
        } else if controls.step().x != 0 {
            self.cursor =
                (self.cursor as i32 + controls.step().x).rem_euclid(self.drums as i32) as usize;
            (NameEvent::Changed, Sound::Tick)
        } else {
            return None;
        };
        self.caret = Some(self.cursor as u8);
        cues.play(sound);
        Some(event)
    }

    /// Types a letter or erases one, and says whether it could.
    fn type_letter(&mut self, typed: char) -> bool {
        let blank = self.alphabet[0];
        let caret = if typed == BACKSPACE {
            let end = self.letters[..self.drums].iter().rposition(|&it| it != blank);
            let caret = self.caret.map_or(end.unwrap_or(0), |it| usize::from(it).saturating_sub(1));
            self.letters.copy_within(caret + 1..self.drums, caret);
            self.letters[self.drums - 1] = blank;
            caret
        } else {
            let caret = usize::from(self.caret.unwrap_or(0));
            // A code may be typed with spaces or hyphens in it.
            let Some(letter) = self.letter_for(typed) else { return " -".contains(typed) };
            if caret == self.drums {
                return false;
            } else if self.caret.is_none() {
                self.letters.fill(blank);
            }
            self.letters[caret] = letter;
            caret + 1
        };
        (self.caret, self.cursor) = (Some(caret as u8), caret.min(self.drums - 1));
        true
    }

    fn letter_for(&self, typed: char) -> Option<u8> {
        let capital = typed.to_uppercase().next()?;
        let lookalike = LOOKALIKES.iter().find(|it| it.0.contains(capital)).map(|it| it.1);
        u8::try_from(capital).into_iter().chain(lookalike).find(|it| self.alphabet.contains(it))
    }

    /// Draws the drums round `centre`, and returns the area that they take.
    pub fn draw(&self, canvas: &mut Canvas, centre: Pixel) -> Area {
        let width = self.drums as i32 * DRUM_WIDTH;
        let drums = area(centre.x - width / 2, centre.y - DRUM_HEIGHT / 2, width, DRUM_HEIGHT);
        plaque(canvas, drums.inflate(5, 5));
        for (index, &letter) in self.letters[..self.drums].iter().enumerate() {
            let middle = drums.min.x + index as i32 * DRUM_WIDTH + DRUM_WIDTH / 2;
            let mut style = Style::DISPLAY.centred();
            let drum = layout::nth_column(drums, DRUM_WIDTH, index);
            canvas.hotspot(drum, Target::Letter(index));
            if index == self.cursor {
                canvas.hotspot(layout::top(drum, 19), Target::Button('↑'));
                canvas.hotspot(layout::bottom(drum, 19), Target::Button('↓'));
                canvas.set_spoken(false);
                canvas.rounded(area(middle - 11, drums.min.y, 22, DRUM_HEIGHT), 3, Paint::BLACK);
                for (by, y) in [(-1, centre.y - 26), (1, centre.y + 17)] {
                    let neighbour = char::from(cycle(self.alphabet, letter, by));
                    canvas.text(
                        &label!(neighbour),
                        pixel(middle, y),
                        Style::TEXT.white().centred(),
                    );
                }
                canvas.border(area(middle - 11, centre.y - 12, 22, 24), 1, Paint::WHITE);
                canvas.set_spoken(true);
                style = style.white();
            } else {
                canvas.fill(area(middle - 9, centre.y + 10, 18, 2), Paint::BLACK);
            }
            canvas.text(&label!(char::from(letter)), pixel(middle, centre.y - 7), style);
            if letter == b' ' && index == self.cursor {
                canvas.fill(area(middle - 6, centre.y + 5, 12, 2), Paint::WHITE);
            }
        }
        drums.inflate(8, 8)
    }
}

impl Default for NameEntry {
    fn default() -> Self {
        Self::new()
    }
}
