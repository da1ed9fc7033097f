//! Clockwork Waves: chess against a wind-up army. These are the rules; they know no screen.
//!
//! A [`Position`] decides moves and replies. A [`Run`] strings waves together, keeps the score and
//! reports each [`Event`].

mod army;
mod code;
mod combat;
mod course;
mod daily;
mod draw;
mod element;
mod enemy;
mod event;
mod forecast;
mod history;
mod legal;
mod notation;
mod play;
mod position;
mod records;
mod rehearsal;
mod reply;
mod role;
mod run;
mod score;
mod square;
mod squares;
mod story;
pub mod tuning;

pub use army::Army;
pub use code::RunCode;
pub use combat::{Blow, Tier};
pub use course::Course;
pub use daily::Daily;
pub use draw::{boss_of, draw_wave};
pub use element::Element;
pub use enemy::{Beat, Enemy, Grade};
pub use event::{Clear, Ending, Event, Events};
pub use forecast::{Forecast, Penalties, Standing, Verdict};
pub use history::{History, PastTurn, REMEMBERED_TURNS};
pub use legal::{Choices, LegalMoves};
pub use notation::NotationError;
pub use play::{Move, Play, Revival};
pub use position::{Position, Wave};
pub(crate) use records::Stop;
pub use records::{BestRun, MAX_BEST_RUNS, Records};
pub use rehearsal::Rehearsal;
pub use reply::{Act, Reply};
pub use role::Role;
pub(crate) use run::Withdrawal;
pub use run::{Camp, Havoc, Phase, Refusal, Run};
pub use score::Score;
pub use square::Square;
pub use squares::Squares;
pub use story::{CHAPTERS, Chapter, LESSONS, SetWave, TUTORIAL_LENGTH, WAVES_PER_CHAPTER};
