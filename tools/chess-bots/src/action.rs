//! One decision in a run.

use kingfall::chess::{Camp, Course, Element, Events, Move, Refusal, Role, Run, Square};
use kingfall::replay::Decision;
use std::fmt;

/// Anything that a player can decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Choose the army's element. Written `fire`.
    Attune(Element),
    /// Buy a piece. Written `+Ra1`.
    Recruit(Role, Square),
    /// Let the wave land. Written `land`.
    Land,
    /// Move. Written `e2e4`.
    Play(Move),
    /// Pass. Written `pass`.
    Pass,
    /// Give up a piece. Written `-a2`.
    Forfeit(Square),
}

/// A run in camp.
pub fn start(course: Course, camp: &Camp) -> Run {
    let mut run = Run::new();
    run.start(course, camp);
    run
}

impl Action {
    /// Does this, and thinks until the run needs another decision.
    pub fn apply(self, run: &mut Run) -> Result<Events, Refusal> {
        let mut events = Events::new();
        match self {
            Self::Attune(element) => run.set_element(element),
            Self::Recruit(role, square) => run.recruit(role, square, &mut events),
            Self::Land => run.land(&mut events),
            Self::Play(mv) => run.play(mv, &mut events),
            Self::Pass => run.pass(&mut events),
            Self::Forfeit(square) => run.forfeit(square, &mut events),
        }?;
        run.think(u32::MAX, &mut events);
        Ok(events)
    }

    /// The action written as this word.
    pub fn parse(word: &str) -> Option<Self> {
        match word.split_at_checked(1)? {
            _ if word == "land" => Some(Self::Land),
            _ if word == "pass" => Some(Self::Pass),
            ("-", square) => Square::parse(square).map(Self::Forfeit),
            ("+", piece) => {
                let role = Role::from_letter(piece.chars().next()?)?;
                Some(Self::Recruit(role, Square::parse(&piece[1..])?))
            }
            _ => Element::parse(word).map(Self::Attune).or(Move::parse(word).map(Self::Play)),
        }
    }
}

impl From<Action> for Decision {
    fn from(action: Action) -> Self {
        match action {
            Action::Attune(element) => Self::Attune(element),
            Action::Recruit(role, square) => Self::Recruit(role, square),
            Action::Land => Self::Land,
            Action::Play(mv) => Self::Play(mv),
            Action::Pass => Self::Pass,
            Action::Forfeit(square) => Self::Forfeit(square),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Attune(element) => f.write_str(&element.name().to_lowercase()),
            Self::Recruit(role, square) => write!(f, "+{}{square}", role.letter()),
            Self::Land => f.write_str("land"),
            Self::Play(mv) => write!(f, "{mv}"),
            Self::Pass => f.write_str("pass"),
            Self::Forfeit(square) => write!(f, "-{square}"),
        }
    }
}
