//! The table's state machine.

use super::camp::{self, CampMenu, Placing, Shop};
use super::context::{Context, Exit, Next};
use super::ending::{Fallen, Won};
use super::fight::{self, Forfeit, Hold};
use super::gliding::{Landing, Sliding};
use super::playing::Playing;
use super::settling::{CampStop, Settling};
use super::winding::Winding;
use crate::chess::Move;
use crate::ui::effects::CutIn;
use crate::views::board::{Activity, CLIMB_FRAMES};

/// What the table is doing, with the data that only that needs.
pub enum TablePhase {
    Choose,
    Hold(Hold),
    Propose(Move),
    Winding(Winding),
    Pass,
    Forfeit(Forfeit),
    Playing(Playing),
    Settling(Settling),
    Sliding(Sliding),
    Landing(Landing),
    Camp(CampMenu),
    Shop(Shop),
    Placing(Placing),
    Survey,
    Fallen(Fallen),
    Won(Won),
}

impl TablePhase {
    /// Plays one frame, and says if the player has left the table.
    pub fn update(&mut self, cx: &mut Context) -> Option<Exit> {
        let next = match self {
            Self::Choose => fight::choose(cx),
            Self::Hold(phase) => phase.update(cx),
            Self::Propose(mv) => fight::propose(*mv, cx),
            Self::Winding(phase) => phase.update(cx),
            Self::Pass => fight::pass(cx),
            Self::Forfeit(phase) => phase.update(cx),
            Self::Playing(phase) => phase.update(cx),
            Self::Settling(phase) => phase.update(cx),
            Self::Sliding(phase) => phase.update(cx),
            Self::Landing(phase) => phase.update(cx),
            Self::Camp(phase) => phase.update(cx),
            Self::Shop(phase) => phase.update(cx),
            Self::Placing(phase) => phase.update(cx),
            Self::Survey => camp::survey(cx),
            Self::Fallen(phase) => phase.update(cx),
            Self::Won(phase) => phase.update(cx),
        };
        self.start(next?, cx)
    }

    /// Begins the next phase, or says that the player has left the table.
    pub fn start(&mut self, next: Next, cx: &mut Context) -> Option<Exit> {
        *self = match next {
            Next::Choose => Self::Choose,
            Next::Hold(from) => Self::Hold(Hold::new(from)),
            Next::Propose(mv) => Self::Propose(mv),
            Next::Wind(square) => Self::Winding(Winding::start(square, cx)?),
            Next::Pass => Self::Pass,
            Next::Forfeit => Self::Forfeit(Forfeit { armed: None }),
            Next::Commit(mv) => Self::Playing(Playing::commit(mv, cx)?),
            Next::Mate => Self::Playing(Playing::start(cx)),
            Next::Collapse(ending) => {
                // This lays out the timeline and drops the last turn's news. No turn is played.
                Playing::start(cx);
                Self::Fallen(Fallen::start(ending, cx))
            }
            Next::Settle => Self::Settling(Settling::new(CampStop::IfNeeded)),
            Next::Slide { slides, scrolls } => Self::Sliding(Sliding {
                frames: if scrolls { -CLIMB_FRAMES } else { 0 },
                slides,
                scrolls,
            }),
            Next::Land => Self::Landing(Landing::start(cx)),
            Next::OpenCamp => Self::Camp(CampMenu::open(cx.run)),
            Next::ReturnToCamp => Self::Camp(CampMenu::REOPENED),
            Next::OpenShop => Self::Shop(Shop::open(cx.run)),
            Next::ReturnToShop(role) => Self::Shop(Shop::at(role)),
            Next::Place(role) => Self::Placing(Placing::new(role)),
            Next::Survey => Self::Survey,
            Next::Fall(ending) => Self::Fallen(Fallen::start(ending, cx)),
            Next::Win => Self::Won(Won::start(cx)),
            Next::Leave(exit) => return Some(exit),
        };
        cx.board.replay.revise();
        None
    }

    /// The part of it that is drawn.
    pub fn activity(&self) -> Activity {
        match self {
            Self::Choose => Activity::Choose,
            Self::Hold(hold) => Activity::Hold(hold.from),
            Self::Propose(mv) => Activity::Propose(*mv),
            Self::Winding(it) => {
                Activity::Wind { from: it.from, to: it.to, progress: it.progress() as i16 }
            }
            Self::Pass => Activity::Pass,
            Self::Forfeit(forfeit) => Activity::Forfeit(forfeit.armed),
            Self::Playing(_) => Activity::Playing,
            Self::Settling(_) => Activity::Settling,
            &Self::Sliding(Sliding { frames, scrolls, .. }) => {
                Activity::Sliding { frames, scrolls }
            }
            &Self::Landing(Landing { frames, .. }) => Activity::Landing { frames },
            Self::Camp(menu) => Activity::Camp(menu.row),
            Self::Shop(shop) => Activity::Shop(shop.list.cursor),
            Self::Placing(placing) => Activity::Place(placing.role),
            Self::Survey => Activity::Survey,
            Self::Fallen(fallen) => Activity::Fallen(fallen.ago),
            Self::Won(_) => Activity::Won,
        }
    }

    /// The banner that is over the board.
    pub fn cut_in(&self) -> Option<&CutIn> {
        match self {
            Self::Playing(playing) => playing.cut_in.as_ref(),
            Self::Landing(landing) => landing.arrival.as_ref().map(|(cut_in, _)| cut_in),
            _ => None,
        }
    }

    /// Whether it moves on by itself.
    pub fn is_animation(&self) -> bool {
        matches!(self, Self::Playing(_) | Self::Settling(_) | Self::Sliding(_) | Self::Landing(_))
    }

    /// Whether it would ignore A in the next frame.
    pub fn is_guarded(&self) -> bool {
        matches!(
            self,
            Self::Camp(CampMenu { guard: 2.., .. })
                | Self::Fallen(Fallen { guard: 2.., .. })
                | Self::Won(Won { guard: 2.. })
        )
    }
}
