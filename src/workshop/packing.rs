//! A design as a few bytes, for a code and for the save.
//!
//! Numbers are packed high bit first, with no padding but at the end.

use super::design::Design;
use super::token::Token;
use super::trick::Terms;
use crate::chess::{Program, Role, Square};
use crate::kubb::weather::Ground;

/// Sixteen White pieces of 10 bits, sixteen Black ones of 25, and 7 bits before them.
pub(super) const MAX_BYTES: usize = 71;

/// The bytes of a design. Each design has one spelling, so equal bytes mean equal designs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Packed(heapless::Vec<u8, MAX_BYTES, u8>);

impl Packed {
    /// The bytes of no design.
    pub const NONE: Self = Self(heapless::Vec::new());

    /// Packs a design.
    #[inline(never)]
    pub fn of(design: &Design) -> Self {
        let (mut packed, mut held, mut bits) = (Self::NONE, 0_u16, 0);
        let mut put = |value: u8, width: u8| {
            (held, bits) = (held << width | u16::from(value), bits + width);
            if bits >= 8 {
                bits -= 8;
                let _ = packed.0.push((held >> bits) as u8);
            }
        };
        put(design.is_trick().into(), 1);
        if let Some(Terms { metres, ground, wind }) = design.terms {
            put(metres, 4);
            put(ground as u8, 2);
            put((wind - Terms::WINDS.start()) as u8, 3);
        }
        put(design.tokens().count() as u8, 6);
        for (square, token) in design.tokens() {
            put(square.index() as u8, 6);
            put(design.kinds().iter().position(|&it| it == token.plain()).unwrap_or(0) as u8, 4);
            if let Token::Black(_, program) = token {
                put(program.len(), 3);
                program.notches().for_each(|notch| put(notch, 3));
            }
        }
        put(0, 7);
        packed
    }

    /// Takes bytes from a code or a save, if they are how some design is packed.
    #[inline(never)]
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Some(Self::of(&unpack(bytes)?)).filter(|packed| packed.0 == bytes)
    }

    /// The bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Whether it is a trick shot.
    pub fn is_trick(&self) -> bool {
        self.0.first().is_some_and(|first| first >> 7 == 1)
    }

    /// The design again.
    #[inline(never)]
    pub fn unpack(&self) -> Design {
        unpack(&self.0).unwrap_or(const { Design::new_wave() })
    }
}

#[inline(never)]
fn unpack(mut bytes: &[u8]) -> Option<Design> {
    let (mut held, mut bits) = (0_u16, 0);
    let mut take = |width: u8| {
        if bits < width {
            (held, bits) = (held << 8 | u16::from(*bytes.split_off_first()?), bits + 8);
        }
        bits -= width;
        Some((held >> bits) as u8 & ((1 << width) - 1))
    };
    let mut design = Design::empty(None);
    if take(1)? == 1 {
        let (metres, ground) = (take(4)?, *Ground::ALL.get(usize::from(take(2)?))?);
        let terms = Terms { metres, ground, wind: take(3)? as i8 + Terms::WINDS.start() };
        design.terms = Some(terms.are_valid().then_some(terms)?);
    }
    let mut counts = [0; 4];
    for _ in 0..take(6)? {
        let square = Square::from_index(take(6)?);
        let mut token = *design.kinds().get(usize::from(take(4)?))?;
        if let Token::Black(_, program) = &mut token {
            let beats = take(3).filter(|&beats| beats <= Program::MAX_BEATS)?;
            *program = (0..beats).map(|_| take(3)).collect::<Option<_>>()?;
        }
        design.put_counted(square, token, &mut counts).ok()?;
    }
    let has_a_king = design.tokens().any(|(_, token)| token == Token::White(Role::King));
    (design.is_trick() || has_a_king).then_some(design)
}
