//! Why a replay is refused.

use crate::chess::Refusal;
use crate::gfx::Label;
use crate::label;
use crate::share::CodeError;
use core::fmt;

/// What is wrong with one decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// Its bytes name no decision, or a move that the position lacks.
    Unknown,
    /// No hand could make the throw.
    ImpossibleThrow,
    /// The run was already over.
    AfterTheEnd,
    /// The rules refuse it.
    Refused(Refusal),
}

/// Why some text is no replay of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// It is no code at all.
    Code(CodeError),
    /// The code holds something else.
    NotAReplay,
    /// It was played under this other version of the rules.
    OtherRules(u8),
    /// It does not say which run it is of.
    NoRun,
    /// A decision breaks the rules.
    Breach {
        /// Which, from 1.
        decision: u16,
        /// In which wave.
        wave: u16,
        /// How.
        cause: Breach,
    },
}

impl ReplayError {
    /// The cause, as a line for the player.
    pub fn words(self) -> Label {
        match self {
            Self::Code(error) => error.words(),
            Self::NotAReplay => label!("the code is not a replay"),
            Self::OtherRules(version) => {
                label!(
                    "the replay is from version ",
                    version,
                    " of the rules, which this game lacks"
                )
            }
            Self::NoRun => label!("the replay names no run that the game has"),
            Self::Breach { decision, wave, cause } => {
                let cause = match cause {
                    Breach::Unknown => "is no possible decision",
                    Breach::ImpossibleThrow => "is a throw that no hand can make",
                    Breach::AfterTheEnd => "comes after the run has ended",
                    Breach::Refused(Refusal::NotNow) => "is not allowed at that moment",
                    Breach::Refused(Refusal::IllegalMove) => "is an illegal move",
                    Breach::Refused(Refusal::TooDear) => "buys a piece without the points",
                    Breach::Refused(_) => "chooses what is not on offer",
                };
                label!("decision ", decision, ", in wave ", wave, ", ", cause)
            }
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words())
    }
}
