//! The six letters that name a Survival run.

use super::{Army, Camp, tuning};
use crate::math::Random;

const SEED_BITS: u32 = 23;
const ARMY_BITS: u32 = 2;
const LETTER_BITS: u32 = 5;
const _: () = assert!(tuning::ARMIES.len() == 1 << ARMY_BITS);

/// A seed and a starting army: all that two players need to face the same waves.
///
/// ```
/// # use kingfall::chess::RunCode;
/// let code = RunCode::new(1234, 2);
/// assert_eq!(RunCode::parse(&code.text()), Some(code));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunCode(pub(crate) u32);

impl RunCode {
    /// The letters in a code. The last is a check on the others.
    pub const LENGTH: usize = 6;
    /// The letters that codes use. I, L, O and U are too easily misread.
    pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    /// The code for the low bits of `seed` and one of [`tuning::ARMIES`].
    pub const fn new(seed: u32, army: usize) -> Self {
        Self((seed % (1 << SEED_BITS)) << ARMY_BITS | (army % tuning::ARMIES.len()) as u32)
    }

    /// The Daily run of a day, counted from the start of 2000.
    pub const fn daily(day: u16) -> Self {
        Self::new(Random::new(day as u32).bits(), 0)
    }

    /// Which of [`tuning::ARMIES`] it starts with.
    pub const fn army(self) -> usize {
        self.0 as usize % tuning::ARMIES.len()
    }

    /// The seed of its waves.
    pub const fn seed(self) -> u32 {
        self.0 >> ARMY_BITS
    }

    /// What it starts with.
    pub fn camp(self) -> Camp {
        Camp::new(Army::from_ranks(&tuning::ARMIES[self.army()].ranks))
    }

    /// The code's letters.
    pub fn text(self) -> heapless::String<{ Self::LENGTH }> {
        let digit = |place: u32| self.0 >> (LETTER_BITS * place) & 31;
        // Odd weights, so that any one wrong letter changes the sum.
        let check = (0..5).map(|place| digit(place) * (2 * place + 3)).sum::<u32>() + 7;
        let digits = (0..5).rev().map(digit).chain([check & 31]);
        digits.map(|digit| char::from(Self::ALPHABET[digit as usize])).collect()
    }

    /// The code with these letters, unless they fail the check.
    ///
    /// It is read as people copy it: in any case, with O for 0 and I or L for 1, and with spaces
    /// or hyphens anywhere.
    ///
    /// ```
    /// # use kingfall::chess::RunCode;
    /// assert_eq!(RunCode::parse(" oox 3Ol").unwrap().text(), "00X301");
    /// assert_eq!(RunCode::parse("00X302"), None);
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        let mut digits = heapless::Vec::<u8, { Self::LENGTH }>::new();
        for letter in text.chars().filter(|&letter| !letter.is_whitespace() && letter != '-') {
            digits.push(Self::digit(letter)?).ok()?;
        }
        let first = digits.iter().take(Self::LENGTH - 1);
        let code = Self(first.fold(0, |bits, &digit| bits << LETTER_BITS | u32::from(digit)));
        code.text().chars().filter_map(Self::digit).eq(digits).then_some(code)
    }

    /// A letter's place in the [`ALPHABET`](Self::ALPHABET), however it was copied.
    pub fn digit(letter: char) -> Option<u8> {
        let meant = match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        Self::ALPHABET.iter().position(|&known| char::from(known) == meant).map(|it| it as u8)
    }

    /// Whether six letters can spell it.
    pub const fn is_valid(self) -> bool {
        self.0 >> (SEED_BITS + ARMY_BITS) == 0
    }
}
