//! What the board shows in one frame.

use super::dial::Dial;
use super::effects::Effects;
use super::grid::{self, Cell};
use super::notice::Notice;
use super::scoreboard::Scoreboard;
use super::timeline::{BEAT, Timeline};
use super::wheel::Wheel;
use crate::chess::{
    Act, Ending, Enemy, Event, Forecast, Move, Phase, Position, Role, Run, SimulatedTurn, Square,
    Squares,
};
use crate::gfx::Pixel;
use crate::siege::Prize;
use crate::ui::effects::CutIn;
use crankwork_cost::Work;

/// The length of a slide or a landing.
pub const GLIDE_FRAMES: i32 = 30;
/// The length of one piece's hop within it.
pub const HOP_FRAMES: i32 = 14;
/// Before the board scrolls, the climb rises for this long. A frame has no time to draw both.
pub const CLIMB_FRAMES: i32 = 12;
/// More bold arrows are hard to read, so later captures get thin ones.
pub const MAX_ARROWS: usize = 3;

/// Where each sliding piece came from, by its new square.
pub type Slides = heapless::LinearMap<Square, Square, 16>;

/// What is happening on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// The player is choosing a piece.
    Choose,
    /// The player is choosing where this piece goes.
    Hold(Square),
    /// A move is previewed, and the crank winds its reply.
    Propose(Move),
    /// A Black piece is being wound back.
    Wind {
        /// Where it stands.
        from: Square,
        /// Where it would go, which is the same square if it would break.
        to: Square,
        /// How far it has gone, up to [`grid::ARRIVED`].
        progress: i16,
    },
    /// White must pass.
    Pass,
    /// White must give up a piece; a second press on this one does it.
    Forfeit(Option<Square>),
    /// A committed turn is playing.
    Playing,
    /// The turn's other events are being announced.
    Settling,
    /// White's pieces are sliding.
    Sliding {
        /// Frames since they began. It is negative while the climb rises.
        frames: i32,
        /// Whether the board scrolls. Otherwise the King is stepping out of a mate.
        scrolls: bool,
    },
    /// A wave is landing.
    Landing {
        /// Frames since it began.
        frames: i32,
    },
    /// Between waves, with this row of the menu selected.
    Camp(usize),
    /// Choosing a recruit, with this row selected.
    Shop(usize),
    /// Placing this recruit.
    Place(Role),
    /// Looking over the board from camp.
    Survey,
    /// The run is lost, and the turn played so many ago is shown. At 0, the final position is.
    Fallen(usize),
    /// The chapter or lesson is won.
    Won,
}

/// All that drawing may read. It is built afresh for each frame, and changes nothing.
pub struct View<'a> {
    pub activity: Activity,
    pub run: &'a Run,
    /// The events of the latest action.
    pub events: &'a [Event],
    /// The turn being shown, which may be behind the run or only a preview.
    pub turn: &'a SimulatedTurn,
    pub time: Timeline,
    pub forecast: &'a Forecast,
    /// Changes whenever the turn, its forecast or the activity does.
    pub revision: u32,
    pub cursor: Cell,
    pub slides: Option<&'a Slides>,
    /// Where the victim stands, while a boss's last hit or the capture of the King plays.
    pub final_blow: Option<Pixel>,
    pub cut_in: Option<&'a CutIn>,
    pub effects: &'a Effects,
    pub notice: &'a Notice,
    pub scoreboard: &'a Scoreboard,
    pub dial: &'a Dial,
    /// What clearing this wave of a campaign wins.
    pub prize: Option<Prize>,
    /// The furthest wave that the player had reached on this course, or 0.
    pub best_wave: u16,
    /// The frames since the player's last touch or the last animation, up to 255.
    pub untouched: u8,
    /// Whether there are earlier turns to rewind through.
    pub has_history: bool,
    pub is_crank_docked: bool,
    /// The controls of a replay, if this is one.
    pub wheel: Option<Wheel>,
    /// What the rules have already taken of this frame.
    pub work: Work,
}

impl View<'_> {
    /// The pieces as they stand before White's move lands, or after.
    pub fn position_on_show(&self) -> &Position {
        self.time.position(self.turn)
    }

    /// Whether the final position of a run is shown, and it was not lost to checkmate.
    pub fn ends_without_reply(&self) -> bool {
        self.activity == Activity::Fallen(0) && self.run.phase() != Phase::Over(Ending::Checkmate)
    }

    /// Whether the run is over, and its final position is shown.
    pub fn has_ended(&self) -> bool {
        matches!(self.activity, Activity::Won | Activity::Fallen(0))
    }

    /// The White piece under the cursor.
    pub fn own_piece(&self) -> Option<Square> {
        grid::square(self.cursor).filter(|&square| self.turn.before.army.squares().has(square))
    }

    /// The same, if a forfeit may take it.
    pub fn spare_piece(&self) -> Option<Square> {
        self.own_piece().filter(|&square| self.spares().has(square))
    }

    /// Whether the turn on show is at its start.
    pub fn is_unwound(&self) -> bool {
        self.time == Timeline::start(self.turn)
    }

    pub fn is_browsing(&self) -> bool {
        matches!(self.activity, Activity::Choose | Activity::Pass | Activity::Forfeit(_))
    }

    /// The Black piece in play that the player is pointing at, with no move in hand.
    pub fn inspected(&self) -> Option<&Enemy> {
        let square =
            grid::square(self.cursor).filter(|_| self.is_browsing() && self.is_unwound())?;
        self.turn.before.enemy_at(square)
    }

    /// Whether the player is pointing at a Black piece that a charge can wind back now.
    pub fn can_wind(&self) -> bool {
        self.activity == Activity::Choose
            && self.inspected().is_some_and(|it| self.run.moves().windings().has(it.square))
    }

    /// Whether Black's pieces wear their numbers. A single piece needs none.
    pub fn shows_order(&self) -> bool {
        let is_asked = matches!(self.activity, Activity::Propose(_))
            || self.is_browsing() && (!self.is_unwound() || self.inspected().is_some());
        is_asked && self.turn.middle.enemies().len() > 1
    }

    /// The act that would take the King, while White is in check and has proposed nothing.
    pub fn threat(&self) -> Option<&Act> {
        let waiting =
            matches!(self.activity, Activity::Choose | Activity::Hold(_)) && self.is_unwound();
        self.turn.acts.last().filter(|_| waiting && self.turn.fatal)
    }

    /// The Black pieces that are aimed at, and so wear a reticle in place of their own marks.
    pub fn targets(&self) -> Squares {
        let aimed_at = match self.activity {
            Activity::Hold(from) => self.turn.before.destinations(from),
            Activity::Propose(mv) if self.time.now == 0 => Squares::of(mv.to),
            _ => return Squares::NONE,
        };
        aimed_at & self.turn.before.black()
    }

    /// The pieces that a forfeit may take.
    pub fn spares(&self) -> Squares {
        let army = &self.turn.before.army;
        army.squares() & !Squares::of(army.king())
    }

    /// Whether a move is proposed, and its reply not yet wound. Every capture in it is then on show.
    pub fn shows_captures(&self) -> bool {
        matches!(self.activity, Activity::Propose(_)) && self.time.now < BEAT
    }

    pub fn captures(&self) -> impl Iterator<Item = &Act> {
        self.turn.acts.iter().filter(|act| act.captured.is_some())
    }

    /// Whether the arrow of a capture leaves this square, and would be hidden by a number there.
    pub fn has_arrow(&self, square: Square) -> bool {
        self.shows_captures() && self.captures().take(MAX_ARROWS).any(|act| act.from == square)
    }

    /// Whether Black's moves are shown ahead. With a piece in hand they would not be true, since
    /// its move may change them.
    pub fn foretells(&self) -> bool {
        matches!(
            self.activity,
            Activity::Choose | Activity::Pass | Activity::Propose(_) | Activity::Wind { .. }
        )
    }

    /// The Black moves that are still to be wound.
    pub fn intents(&self) -> impl Iterator<Item = &Act> {
        let moves = self.turn.moves().enumerate();
        moves.filter(|&(nth, _)| self.time.progress(nth) == 0).map(|(_, (_, act))| act)
    }

    /// The White pieces that a pass would lose, while no move is in hand.
    pub fn threatened(&self) -> Squares {
        if self.foretells() && self.turn.play.is_none() && self.is_unwound() {
            self.turn.losses().map(|(_, square)| square).collect()
        } else {
            Squares::NONE
        }
    }

    /// The White piece that a champion's rule keeps still, while the player is choosing another.
    pub fn resting(&self) -> Option<Square> {
        self.turn
            .before
            .resting()
            .filter(|_| self.foretells() && self.turn.play.is_none() && self.is_unwound())
    }

    /// The one Black move on show: that of the piece under the cursor, or the next to be wound.
    pub fn highlighted_move(&self) -> Option<&Act> {
        if let Some(enemy) = self.inspected() {
            return self.turn.act_from(enemy.square).filter(|act| act.moved());
        }
        let winding = match self.activity {
            Activity::Propose(_) => !self.shows_captures(),
            Activity::Fallen(_) => !self.ends_without_reply(),
            Activity::Choose | Activity::Pass => !self.is_unwound(),
            _ => false,
        };
        let nth = self
            .time
            .current()
            .filter(|&nth| winding && self.time.progress(nth) < grid::ARRIVED / 3)?;
        self.turn.moves().nth(nth).map(|(_, act)| act)
    }
}
