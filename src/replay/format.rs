//! A replay's bytes: which run it is of, then its decisions.

use super::decision::Word;
use super::error::ReplayError;
use crate::chess::{Course, RunCode, Variant};
use crate::share::{self, Bytes, Code, Kind};
use crate::siege::Handicap;

/// The version rises with any change to the rules or the physics that alters where a replay leads.
pub const KIND: Kind = Kind { letter: b'R', version: 1 };

/// The first byte of a campaign's replay is its handicap, added to this.
const CAMPAIGN: u8 = 4;

/// The ways to play that are recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    /// Survival, or an endless Siege.
    Endless(Variant),
    /// The Daily of a day, counted from the start of 2000.
    Daily(Variant, u16),
    /// Siege's campaign.
    Campaign(Handicap),
}

/// Which run a replay is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// The way that it was played.
    pub kind: RunKind,
    /// Its waves and its army. A Daily's follows from its day.
    pub code: RunCode,
}

impl Header {
    /// Which game it belongs to.
    pub const fn variant(&self) -> Variant {
        match self.kind {
            RunKind::Endless(variant) | RunKind::Daily(variant, _) => variant,
            RunKind::Campaign(_) => Variant::Siege,
        }
    }

    /// A campaign's handicap.
    pub const fn handicap(&self) -> Option<Handicap> {
        if let RunKind::Campaign(handicap) = self.kind { Some(handicap) } else { None }
    }

    /// Where its waves come from.
    pub const fn course(&self) -> Course {
        match (self.kind, self.variant()) {
            (RunKind::Campaign(_), _) => Course::Campaign(self.code.seed()),
            (_, Variant::Chess) => Course::Survival(self.code.seed()),
            (_, Variant::Siege) => Course::Siege(self.code.seed()),
        }
    }

    /// What other programs know its kind as.
    pub const fn mode(&self) -> &'static str {
        match self.kind {
            RunKind::Endless(Variant::Chess) => "survival",
            RunKind::Daily(Variant::Chess, _) => "daily",
            RunKind::Endless(Variant::Siege) => "siege",
            RunKind::Daily(Variant::Siege, _) => "siege-daily",
            RunKind::Campaign(_) => "campaign",
        }
    }

    /// Its bytes: one for the kind, and four for the code or the day.
    pub fn bytes(&self) -> Word {
        let (first, number) = match self.kind {
            RunKind::Endless(variant) => (2 * variant as u8, self.code.0),
            RunKind::Daily(variant, day) => (2 * variant as u8 + 1, day.into()),
            RunKind::Campaign(handicap) => (CAMPAIGN + handicap as u8, self.code.0),
        };
        [first].into_iter().chain(number.to_le_bytes()).collect()
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let (&[first, ref number @ ..], rest) = bytes.split_first_chunk::<5>()?;
        *bytes = rest;
        let number = u32::from_le_bytes(*number);
        let code = Some(RunCode(number)).filter(|code| code.is_valid());
        let variant = if first < 2 { Variant::Chess } else { Variant::Siege };
        if let Some(handicap) = first.checked_sub(CAMPAIGN) {
            let handicap = *Handicap::ALL.get(usize::from(handicap))?;
            Some(Self { kind: RunKind::Campaign(handicap), code: code? })
        } else if first % 2 == 0 {
            Some(Self { kind: RunKind::Endless(variant), code: code? })
        } else {
            let day = number.try_into().ok()?;
            Some(Self { kind: RunKind::Daily(variant, day), code: RunCode::daily(day) })
        }
    }
}

/// A recorded run. Only [`verify`](super::verify) says whether it keeps to the rules.
#[derive(Clone, Copy)]
pub struct Replay<'a> {
    /// Which run it is of.
    pub header: Header,
    /// The bytes of its decisions.
    pub decisions: &'a [u8],
    /// Those, with the header's before them.
    pub bytes: &'a [u8],
}

impl<'a> Replay<'a> {
    /// The replay in these bytes.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, ReplayError> {
        let mut decisions = bytes;
        let header = Header::read(&mut decisions).ok_or(ReplayError::NoRun)?;
        Ok(Self { header, decisions, bytes })
    }

    /// The replay that a code holds.
    pub fn from_code(Code { kind, bytes }: Code<'a>) -> Result<Self, ReplayError> {
        match kind {
            KIND => Self::from_bytes(bytes),
            Kind { letter, version } if letter == KIND.letter => {
                Err(ReplayError::OtherRules(version))
            }
            _ => Err(ReplayError::NotAReplay),
        }
    }

    /// The replay in some text, decoded into `bytes`.
    pub fn read(text: &str, bytes: &'a mut Bytes) -> Result<Self, ReplayError> {
        let kind = share::read(text, bytes).map_err(ReplayError::Code)?;
        Self::from_code(Code { kind, bytes })
    }

    /// Its text.
    pub const fn code(&self) -> Code<'a> {
        Code { kind: KIND, bytes: self.bytes }
    }
}
