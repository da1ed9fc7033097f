//! The left panel's steady readouts: wave, level, XP, points, par and the idle clock.

use super::art;
use super::grid::LEFT_PANEL;
use super::titles;
use crate::chess::{Clear, Course, Phase, Run, Score, Standing, tuning};
use crate::gfx::sprites::clockwork;
use crate::gfx::{Area, Canvas, Paint, Style, TEXT, pixel};
use crate::label;
use crate::ui::Shared;
use crate::ui::effects::{Drum, Effect, Lamp, Needle};
use crate::ui::layout;

const PANEL: Area = layout::top(LEFT_PANEL, 95);
const CARD: Area = layout::bottom(layout::inset(PANEL, 2, 2), 72);
const LEFT: i32 = CARD.min.x + 4;
const RIGHT: i32 = CARD.max.x - 4;
/// The idle clock warns from this many turns left.
const LOW_ON_TIME: u8 = 2;
const GUTTER_FRAMES: u8 = 24;

/// The numbers shown. They lag behind the run while a turn plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scoreboard {
    pub wave: u16,
    course: Course,
    score: Score,
    /// The XP shown, which counts towards that of `score`.
    xp: u32,
    pub turns: u16,
    par: u16,
    losses: u8,
    idle_left: u8,
    is_lost: bool,
    turn_drum: Drum,
    point_drum: Drum,
    par_needle: Needle,
    /// Frames for which the idle clock's lamp has flickered since it last lost a turn.
    guttering: u8,
}

impl Scoreboard {
    pub const EMPTY: Self = Self {
        wave: 0,
        course: Course::Survival(0),
        score: Score::new(0, 0),
        xp: 0,
        turns: 0,
        par: 0,
        losses: 0,
        idle_left: 0,
        is_lost: false,
        turn_drum: Drum::at(0),
        point_drum: Drum::at(0),
        par_needle: Needle::at(0),
        guttering: 0,
    };

    pub fn of(run: &Run) -> Self {
        let mut scoreboard = Self { course: run.course(), xp: run.score().xp, ..Self::EMPTY };
        scoreboard.follow(run);
        scoreboard.turn_drum = Drum::at(scoreboard.turns);
        scoreboard.point_drum = Drum::at(scoreboard.score.points);
        scoreboard.par_needle = Needle::at(scoreboard.par as i16);
        scoreboard
    }

    /// Takes the run's counters after a turn, but keeps the wave number.
    pub fn count_turn(&mut self, run: &Run) {
        self.show(&run.standing());
        self.par = run.par();
    }

    /// Shows the counters as they stood at some turn of this wave.
    pub fn show(&mut self, standing: &Standing) {
        self.score = standing.score;
        self.turns = standing.turns;
        self.losses = standing.losses;
        self.idle_left = tuning::IDLE_TURNS - standing.idle;
    }

    /// The wave is lost, and earns no star.
    pub fn lose(&mut self) {
        self.is_lost = true;
    }

    /// Catches up with the run.
    pub fn follow(&mut self, run: &Run) {
        self.count_turn(run);
        self.wave = run.wave();
        if run.phase() == Phase::Camp {
            self.par = run.preview().len() as u16 + tuning::PAR_MARGIN;
            self.turns = 0;
            self.losses = 0;
            self.idle_left = tuning::IDLE_TURNS;
        }
    }

    /// The stars that this wave can still earn.
    pub fn stars(&self) -> u8 {
        let Self { wave, turns, par, losses, .. } = *self;
        if self.is_lost { 0 } else { Clear { wave, turns, par, losses }.stars() }
    }

    pub fn tick(&mut self, shared: &mut Shared) {
        let turned = self.turn_drum.follow(self.turns);
        let gutters = self.idle_left <= LOW_ON_TIME && self.turn_drum.rolling().is_none();
        self.guttering = if gutters { GUTTER_FRAMES.min(self.guttering + 1) } else { 0 };
        let begun = [
            (turned, Effect::DigitFlip),
            (self.point_drum.follow(self.score.points), Effect::Odometer),
            (self.par_needle.follow(self.par as i16), Effect::NeedleKick),
            (self.guttering == 1, Effect::Guttering),
        ];
        begun.into_iter().filter(|it| it.0).for_each(|(_, effect)| shared.fire(effect));
        let roll = self.xp.abs_diff(self.score.xp).div_ceil(4);
        self.xp = if self.xp < self.score.xp { self.xp + roll } else { self.xp - roll };
    }

    pub fn draw(&self, canvas: &mut Canvas, flickers: bool) {
        canvas.fill(PANEL, Paint::BLACK);
        let heading = match self.course {
            Course::Story(chapter) => label!(chapter + 1, '-', self.wave),
            Course::Lesson(lesson) => titles::step(lesson),
            _ if self.wave < 100 => label!("WAVE ", self.wave),
            _ => label!('W', self.wave),
        };
        if let Course::Story(_) = self.course {
            let stars = art::star_text(self.stars());
            canvas.text(&stars, layout::top_right(PANEL, 5, 6), Style::TEXT.white().right());
            canvas.text(&heading, layout::at(PANEL, 5, 3), Style::DISPLAY.white());
        } else {
            canvas.text(&heading, layout::top_centre(PANEL, 3), Style::DISPLAY.white().centred());
        }
        canvas.rounded(CARD, 3, Paint::WHITE);

        let rolling = Score::new(self.xp, 0);
        canvas.text(&label!("Level ", rolling.level), layout::at(CARD, 4, 4), Style::TEXT);
        let points =
            self.point_drum.draw(canvas, layout::top_right(CARD, 4, 4), Style::TEXT.right());
        let left = self.point_drum.rolling().map_or(0, |age| i32::from(Drum::FRAMES) - age);
        canvas.sprite(
            &clockwork::COIN,
            pixel(points - 13 - 2 * left, CARD.min.y + 3 - left * (6 - left) / 2),
        );
        let (earned, span) = rolling.progress();
        let bar = layout::within(CARD, 4, 16, RIGHT - LEFT, 8);
        if self.xp < self.score.xp {
            // What is still to roll in shows as a lighter chunk.
            art::gauge(canvas, bar, earned + self.score.xp - self.xp, span);
            canvas.fill(bar.inflate(-2, -2), Paint::VEIL);
        }
        art::gauge(canvas, bar, earned, span);
        let next = tuning::level_start(rolling.level + 1);
        let xp = if next < 10_000 { label!(self.xp, '/', next) } else { label!(self.xp) };
        canvas.text("XP", layout::at(CARD, 4, 27), Style::TEXT);
        canvas.text(&xp, layout::top_right(CARD, 4, 27), Style::TEXT.right());

        canvas.fill(layout::within(CARD, 0, 39, CARD.width(), 2), Paint::BLACK);
        canvas.text("Turn", layout::at(CARD, 4, 44), Style::TEXT);
        let kicked = layout::top_right(CARD, 4 + self.par_needle.bounce(10), 44);
        canvas.text(&label!("Par ", self.par), kicked, Style::TEXT.right());
        self.turn_drum.draw(canvas, layout::at(CARD, 4 + TEXT.width("Turn "), 44), Style::TEXT);
        canvas.text(&label!("Idle ", self.idle_left), layout::at(CARD, 4, 58), Style::TEXT);
        for tick in 0..tuning::IDLE_TURNS {
            let height = if tick < self.idle_left { 9 } else { 1 };
            canvas.fill(
                layout::within(CARD, 52 + 3 * i32::from(tick), 67 - height, 2, height),
                Paint::BLACK,
            );
        }
        if self.idle_left <= LOW_ON_TIME {
            let lit = Lamp::Steadies.is_lit(self.guttering.into(), flickers);
            canvas.disc(layout::top_right(CARD, 9, 63), 6, Paint::WHITE);
            canvas.ring(layout::top_right(CARD, 9, 63), 5, if lit { 5 } else { 1 }, Paint::BLACK);
            canvas.fill(layout::bottom(layout::inset(CARD, 1, 2), 14), Paint::INVERT);
        }
    }
}
