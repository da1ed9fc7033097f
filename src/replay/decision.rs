//! One thing that a player decided, and the few bytes that record it.

use crate::chess::{Element, Move, Position, Relic, Role, Square};
use crate::kubb::feel::Difficulty;
use crate::kubb::pitch::{HALF_LENGTH, Spot};
use crate::kubb::throw::{Aim, Missile, Spin, Swing, Throw};
use crate::math::Fx;

/// The bytes of one decision, or of the few that a frame can bring.
pub type Word = heapless::Vec<u8, 32, u8>;

// A first byte below these is a move's place among all that chess allows.
/// Two squares follow, with the promotion in the top bits of the second.
const SPELLED_MOVE: u8 = 0xD0;
const PASS: u8 = 0xD1;
const LAND: u8 = 0xD2;
const FORFEIT: u8 = 0xD3;
const DISMISS: u8 = 0xD4;
const THROW: u8 = 0xD5;
/// The element's or the role's place in its list is added to these.
const ATTUNE: u8 = 0xD6;
const RECRUIT: u8 = 0xDB;
const WIND_BACK: u8 = 0xE0;
const DECLINE: u8 = 0xE1;
/// A byte follows for the wave, two for the relics, and one for the spin.
const CHOOSE_WAVE: u8 = 0xE2;
const TAKE_RELIC: u8 = 0xE3;
const LOB: u8 = 0xE4;

/// The bytes that hold each of a throw's numbers.
const THROW_WIDTHS: [usize; 7] = [3, 3, 3, 4, 4, 3, 2];

/// Anything that a player can decide in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Make a move.
    Play(Move),
    /// Pass, having no move.
    Pass,
    /// Give up a piece.
    Forfeit(Square),
    /// Choose the army's element.
    Attune(Element),
    /// Buy a piece.
    Recruit(Role, Square),
    /// Send a recruit back.
    Dismiss(Square),
    /// Let the wave land.
    Land,
    /// Throw a baton, or lob a toppled piece.
    Throw(Throw),
    /// Spend a charge on the Black piece on a square.
    WindBack(Square),
    /// Face the lighter of two waves, which is 0, or the heavier.
    ChooseWave(u8),
    /// Take a relic, perhaps in place of another.
    TakeRelic(Relic, Option<Relic>),
    /// Leave the relics on offer, or the piece that could be lobbed.
    Decline,
}

impl Decision {
    /// Adds its bytes to a word. A move is counted in the position `before` it.
    #[inline(never)]
    pub fn write(&self, before: &Position, word: &mut Word) {
        let mut put = |bytes: &[u8]| _ = word.extend_from_slice(bytes);
        let index = |square: Square| square.index() as u8;
        match *self {
            Self::Play(mv) => match place_of(mv, before) {
                Some(place) => put(&[place]),
                None => {
                    let promotion = place_in(&Role::PROMOTIONS, mv.promotion);
                    put(&[SPELLED_MOVE, index(mv.from), index(mv.to) | promotion << 6]);
                }
            },
            Self::Pass => put(&[PASS]),
            Self::Forfeit(square) => put(&[FORFEIT, index(square)]),
            Self::Attune(element) => put(&[ATTUNE + place_in(&Element::FIVE, element)]),
            Self::Recruit(role, on) => put(&[RECRUIT + place_in(&Role::FOR_HIRE, role), index(on)]),
            Self::Dismiss(square) => put(&[DISMISS, index(square)]),
            Self::Land => put(&[LAND]),
            Self::WindBack(square) => put(&[WIND_BACK, index(square)]),
            Self::ChooseWave(nth) => put(&[CHOOSE_WAVE, nth]),
            Self::TakeRelic(new, old) => put(&[TAKE_RELIC, new as u8, old.unwrap_or(new) as u8]),
            Self::Decline => put(&[DECLINE]),
            Self::Throw(Throw { aim, swing, .. }) => {
                match aim.missile {
                    Missile::Baton => put(&[THROW]),
                    Missile::Kubb(spin) => put(&[LOB, place_in(&Spin::ALL, spin)]),
                }
                let tempo = Fx::from_bits(swing.tempo);
                let numbers = [
                    aim.from.x,
                    aim.heading,
                    aim.loft,
                    aim.reach,
                    swing.backswing,
                    swing.sway,
                    tempo,
                ];
                for (number, width) in numbers.into_iter().zip(THROW_WIDTHS) {
                    put(&number.to_le_bytes()[..width]);
                }
            }
        }
    }

    /// Takes a decision off the front of `bytes`, unless they hold none that fits the position.
    #[inline(never)]
    pub fn read(bytes: &mut &[u8], before: &Position) -> Option<Self> {
        let byte = |bytes: &mut &[u8]| bytes.split_off_first().copied();
        let square = |bytes: &mut &[u8]| byte(bytes).filter(|&it| it < 64).map(Square::from_index);
        let relic = |bytes: &mut &[u8]| Relic::ALL.get(usize::from(byte(bytes)?)).copied();
        Some(match byte(bytes)? {
            place @ ..SPELLED_MOVE => Self::Play(move_at(place.into(), before)?),
            SPELLED_MOVE => {
                let (from, to) = (square(bytes)?, byte(bytes)?);
                let promotion = Role::PROMOTIONS[usize::from(to >> 6)];
                Self::Play(Move { from, to: Square::from_index(to), promotion })
            }
            PASS => Self::Pass,
            LAND => Self::Land,
            FORFEIT => Self::Forfeit(square(bytes)?),
            DISMISS => Self::Dismiss(square(bytes)?),
            THROW => Self::Throw(read_throw(bytes, Missile::Baton)?),
            LOB => {
                let spin = *Spin::ALL.get(usize::from(byte(bytes)?))?;
                Self::Throw(read_throw(bytes, Missile::Kubb(spin))?)
            }
            WIND_BACK => Self::WindBack(square(bytes)?),
            DECLINE => Self::Decline,
            CHOOSE_WAVE => Self::ChooseWave(byte(bytes)?),
            TAKE_RELIC => {
                let (new, old) = (relic(bytes)?, relic(bytes)?);
                Self::TakeRelic(new, (old != new).then_some(old))
            }
            first @ ATTUNE..RECRUIT => Self::Attune(Element::FIVE[usize::from(first - ATTUNE)]),
            first => {
                Self::Recruit(*Role::FOR_HIRE.get(usize::from(first - RECRUIT))?, square(bytes)?)
            }
        })
    }

    /// Whether a word only chooses an element.
    pub(super) fn is_attuning(word: &[u8]) -> bool {
        matches!(word, [ATTUNE..RECRUIT])
    }
}

fn place_in<T: PartialEq>(list: &[T], item: T) -> u8 {
    list.iter().position(|it| *it == item).unwrap_or(0) as u8
}

/// Moves are counted by the square that they leave, then by the one that they reach.
fn place_of(mv: Move, position: &Position) -> Option<u8> {
    let earlier = position.army.squares().take_while(|&from| from < mv.from);
    let before: usize = earlier.map(|from| position.destinations(from).len()).sum();
    let place = before + position.destinations(mv.from).position(|to| to == mv.to)?;
    (mv.promotion == Role::Queen && place < usize::from(SPELLED_MOVE)).then_some(place as u8)
}

fn move_at(place: usize, position: &Position) -> Option<Move> {
    let moves = |from| position.destinations(from).map(move |to| Move::new(from, to));
    position.army.squares().flat_map(moves).nth(place)
}

/// What the player cannot choose is not recorded, so no replay can throw from nearer.
fn read_throw(bytes: &mut &[u8], missile: Missile) -> Option<Throw> {
    let mut numbers = [Fx::ZERO; THROW_WIDTHS.len()];
    for (number, width) in numbers.iter_mut().zip(THROW_WIDTHS) {
        let mut high = [0; 4];
        high[4 - width..].copy_from_slice(bytes.split_off(..width)?);
        *number = Fx::from_bits(i32::from_le_bytes(high) >> (8 * (4 - width)));
    }
    let [x, heading, loft, reach, backswing, sway, tempo] = numbers;
    Some(Throw {
        aim: Aim { from: Spot::new(x, -HALF_LENGTH), heading, loft, reach, missile },
        swing: Swing { backswing, sway, tempo: tempo.to_bits() },
        difficulty: Difficulty::Normal,
    })
}
