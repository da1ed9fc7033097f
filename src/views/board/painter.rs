//! Draws the parts of a view that differ from the last, within the time that a frame has.

use super::grid::{BOARD, Cell, FIELD, GUTTER, LEFT_PANEL, RIGHT_PANEL};
use super::idle::{self, IdleMotion};
use super::panels::{Overdue, Panels};
use super::scene::{Painted, Scene};
use super::timeline::Timeline;
use super::view::{Activity, View};
use super::{art, marks, pieces};
use crate::chess::Course;
use crate::gfx::sprites::clockwork;
use crate::gfx::{Area, Canvas, Paint, pixel};
use crate::ui::Shared;
use crankwork_cost::{Work, prices};

/// What is left of a frame's 4 ms, in modelled microseconds, once the shell and the table have run.
const FRAME: Work = 2830;
/// What the effects of a blow take to move, beyond their drawing.
const SHAKING: Work = 330;
/// What listing an arrow takes beyond its price. Only a made wave can show sixteen long ones.
const ARROW: Work = 20;
/// With less, there is no time to list the board and paint a row of it.
const LEAST_FOR_THE_BOARD: Work = prices::SCENE.of(60) + prices::PLACE.of(48);
/// Finding which panels have changed loads about half as much code as drawing one.
const CHECKING_PANELS: Work = prices::PANEL.of(1) / 2;
/// At this, the panels are given a frame of their own, however busy the board is.
const MOST_IMPATIENCE: u8 = 6;

/// All that the board's picture depends on, but for effects and idle motion.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Moment {
    revision: u32,
    activity: Activity,
    time: Timeline,
    cursor: Cell,
    age_of_ending: Option<i32>,
}

/// What is on the screen.
pub struct Painter {
    /// That of the board when it was last listed.
    moment: Option<Moment>,
    /// The cursor's beat then, unless an effect was playing.
    ornaments: Option<u8>,
    /// Whether the last frame looked for changes.
    was_busy: bool,
    is_up_to_date: bool,
    /// That of the view last drawn.
    revision: u32,
    /// Whether a cut-in covered the last frame.
    was_covered: bool,
    /// Whether the last frame put off a cut-in.
    has_waited: bool,
    /// Rises with each frame that leaves a panel out of date, and faster for words.
    impatience: u8,
    painted: Painted,
    panels: Panels,
}

impl Painter {
    pub const fn new() -> Self {
        Self {
            moment: None,
            ornaments: None,
            was_busy: false,
            is_up_to_date: false,
            revision: 0,
            was_covered: false,
            has_waited: false,
            impatience: 0,
            painted: Painted::NOTHING,
            panels: Panels::BLANK,
        }
    }

    /// Draws what changed, or starts on everything if `whole`.
    pub fn draw(&mut self, view: &View, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        // The frame that plays a move has no time to begin its cut-in as well.
        if view.cut_in.is_some()
            && !self.was_covered
            && view.work > 0
            && !whole
            && !core::mem::replace(&mut self.has_waited, true)
        {
            return;
        }
        self.has_waited = false;
        if whole || self.was_covered != view.cut_in.is_some() {
            self.start_afresh(canvas, whole);
            self.was_covered = view.cut_in.is_some();
        }
        if let Some(cut_in) = view.cut_in {
            return cut_in.draw(canvas, shared.allowed());
        }
        let moment = Moment {
            revision: view.revision,
            activity: view.activity,
            time: view.time,
            cursor: view.cursor,
            age_of_ending: view.notice.age_of_ending(),
        };
        let is_urgent = self.moment != Some(moment)
            || self.painted.is_behind()
            || self.ornaments.is_some_and(|beat| beat != idle::beat(view, shared))
            || view.activity == Activity::Playing && !view.effects.are_over();
        // What only ornaments the picture moves at half the frame rate.
        self.was_busy = is_urgent || self.impatience > 0 || !self.was_busy;
        if self.was_busy {
            self.refresh(view, canvas, shared, whole, is_urgent.then_some(moment));
        }
    }

    /// Notes that the view may have changed. A frame that saves is not drawn, so `draw` cannot.
    pub fn fall_behind(&mut self) {
        self.is_up_to_date = false;
    }

    /// Whether the latest frame left the board exactly as its view had it.
    pub fn is_up_to_date(&self) -> bool {
        self.is_up_to_date
    }

    /// `moment` is given if the board must be painted whether or not an ornament has moved.
    #[inline(never)]
    fn refresh(
        &mut self,
        view: &View,
        canvas: &mut Canvas,
        shared: &Shared,
        whole: bool,
        moment: Option<Moment>,
    ) {
        // The card quotes the turn and the activity, which its own value does not hold.
        if self.revision != view.revision {
            self.revision = view.revision;
            self.panels.card = None;
        }
        let jolt = &view.effects.jolt;
        self.painted.set_negative(canvas, jolt.flashes() && shared.allowed().flashes);
        let shaking = if jolt.is_felt() { SHAKING } else { 0 };
        // A whole picture begins in a frame that may just have set a wave up.
        let frame = if whole { 0 } else { FRAME };
        let is_made = view.run.course() == Course::Workshop && view.foretells();
        let arrows = if is_made { ARROW * view.turn.acts.len() as Work } else { 0 };
        let mut left = frame.saturating_sub(view.work + shaking + arrows + canvas.time_taken());
        let ornaments = view.effects.are_over().then_some(idle::beat(view, shared));
        let is_stale = moment.is_some() || ornaments.is_none() || ornaments != self.ornaments;
        let panels_go_first = self.impatience >= MOST_IMPATIENCE;
        let paints_board = is_stale && !panels_go_first && left >= LEAST_FOR_THE_BOARD;
        if paints_board {
            left = left.saturating_sub(self.paint_board(view, canvas, shared, left));
            self.moment = moment.or(self.moment);
            self.ornaments = ornaments;
        }
        self.is_up_to_date = (paints_board || !is_stale) && self.painted.is_complete();
        // A panel that is too large for any frame's share is drawn in one that has nothing else.
        let insists = !paints_board && !whole && view.work == 0;
        let overdue = match left.saturating_sub(CHECKING_PANELS) {
            0 if !insists => Overdue::Ornament,
            left => self.panels.draw(view, canvas, shared, (left, insists)),
        };
        let before = if panels_go_first { 0 } else { self.impatience };
        self.impatience = match overdue {
            Overdue::Nothing => 0,
            Overdue::Ornament => before + 1,
            Overdue::Words => before + 3,
        };
    }

    /// Blanks the panels, which may have to wait to be drawn, and which a cut-in leaves out of date.
    #[inline(never)]
    fn start_afresh(&mut self, canvas: &mut Canvas, whole: bool) {
        canvas.fill(LEFT_PANEL.union(&GUTTER), Paint::BLACK);
        for (row, digit) in (0..).zip(clockwork::DIGIT[1..=8].iter().rev()) {
            let at = pixel(GUTTER.min.x + 1, FIELD.min.y + row * art::SQUARE + 9);
            canvas.sprite_inverted(digit, at);
        }
        canvas.fill(RIGHT_PANEL, Paint::BLACK);
        if whole {
            // The pieces may be several frames away, and a plain board until then would be a flash.
            canvas.fill(Area::new(BOARD.min, pixel(BOARD.max.x, FIELD.min.y)), Paint::BLACK);
            canvas.chequer(FIELD, FIELD.min, art::SQUARE);
        }
        self.painted = Painted::NOTHING;
        self.panels = Panels::BLANK;
        self.impatience = 3;
    }

    /// Not inlined, so that the scene is off the stack again before the panels are drawn.
    #[inline(never)]
    fn paint_board(
        &mut self,
        view: &View,
        canvas: &mut Canvas,
        shared: &Shared,
        left: Work,
    ) -> Work {
        let jolt = view.effects.jolt.closing_on(view.final_blow).allowed(shared.allowed());
        let (is_allowed, beat) = (shared.allowed().motion, idle::beat(view, shared));
        let idle = IdleMotion { is_allowed, beat, cursor: view.cursor, jolt: &jolt };
        let rolled = pieces::rolled(view);
        let mut scene = Scene::new(left);
        if rolled != 0 || jolt.is_felt() {
            scene.move_floor(jolt.floor(rolled));
        }
        pieces::add_preview(view, &mut scene);
        view.effects.add_below(&mut scene);
        marks::add_marks_below(view, &mut scene);
        pieces::add_pieces(view, &mut scene, idle);
        marks::add_marks_above(view, &mut scene, idle);
        view.effects.add_to(&mut scene);
        let work = scene.paint(canvas, &mut self.painted, jolt.row().unwrap_or(0));
        if let Some(row) = jolt.tear {
            self.painted.tear(canvas, row);
        }
        work
    }
}
