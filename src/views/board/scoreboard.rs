//! The left panel's three readouts: the wave, the level, and the turn or in camp the points.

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

const HEADING: Area = layout::top(LEFT_PANEL, 21);
const CARD: Area = layout::below(HEADING, 0, 43);
/// The idle clock takes the place of the level, or else of the heading, from this many turns left.
const IDLE_SHOWN_FROM: u8 = 5;
/// Its lamp gutters from this many.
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
    pub in_camp: bool,
    /// The captures in a row, in a campaign.
    pub streak: u8,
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
        in_camp: false,
        streak: 0,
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
        self.streak = run.streak();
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
        self.in_camp = run.phase() == Phase::Camp;
        if self.in_camp {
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

    /// Whether XP and par matter. In a lesson of one wave nothing comes of them.
    pub fn keeps_score(&self) -> bool {
        !matches!(self.course, Course::Lesson(_)) || self.course.set_wave(2).is_some()
    }

    /// The part of the screen that it takes.
    pub fn panel(&self) -> Area {
        layout::top(LEFT_PANEL, if self.keeps_score() { CARD.max.y + 2 } else { HEADING.max.y })
    }

    pub fn tick(&mut self, shared: &mut Shared) {
        let turned = self.turn_drum.follow(self.turns);
        let gutters = self.idle_left <= LOW_ON_TIME && self.turn_drum.rolling().is_none();
        self.guttering = if gutters { GUTTER_FRAMES.min(self.guttering + 1) } else { 0 };
        // A readout that is hidden waits to move until it is seen.
        let begun = [
            (turned && !self.in_camp && self.keeps_score(), Effect::DigitFlip),
            (self.in_camp && self.point_drum.follow(self.score.points), Effect::Odometer),
            (!self.in_camp && self.par_needle.follow(self.par as i16), Effect::NeedleKick),
            (self.guttering == 1, Effect::Guttering),
        ];
        begun.into_iter().filter(|it| it.0).for_each(|(_, effect)| shared.fire(effect));
        let roll = self.xp.abs_diff(self.score.xp).div_ceil(4);
        self.xp = if self.xp < self.score.xp { self.xp + roll } else { self.xp - roll };
    }

    pub fn draw(&self, canvas: &mut Canvas, flickers: bool) {
        canvas.fill(self.panel(), Paint::BLACK);
        let is_late = self.idle_left <= IDLE_SHOWN_FROM;
        if is_late && !self.keeps_score() {
            return self.draw_idle_clock(canvas, layout::inset(HEADING, 0, 2), flickers);
        }
        self.draw_heading(canvas);
        if self.keeps_score() {
            canvas.fill(CARD, Paint::WHITE);
            if is_late {
                self.draw_idle_clock(
                    canvas,
                    layout::within(CARD, 1, 3, CARD.width() - 2, 19),
                    flickers,
                );
            } else {
                self.draw_level(canvas);
            }
            if self.in_camp { self.draw_points(canvas) } else { self.draw_turn(canvas) }
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        let heading = match self.course {
            Course::Story(chapter) => label!(chapter + 1, '-', self.wave),
            Course::Lesson(lesson) => titles::step(lesson),
            Course::Workshop => label!("CUSTOM"),
            _ if self.wave < 100 => label!("WAVE ", self.wave),
            _ => label!('W', self.wave),
        };
        if let Course::Story(_) = self.course {
            let stars = art::star_text(self.stars());
            canvas.text(&stars, layout::top_right(HEADING, 1, 6), Style::TEXT.white().right());
            canvas.text(&heading, layout::at(HEADING, 2, 3), Style::DISPLAY.white());
        } else {
            canvas.text(&heading, layout::top_centre(HEADING, 3), Style::DISPLAY.white().centred());
        }
    }

    /// The turns that are left to strike in, on a tag that flickers as they run out.
    fn draw_idle_clock(&self, canvas: &mut Canvas, tag: Area, flickers: bool) {
        let is_lit =
            self.idle_left > LOW_ON_TIME || Lamp::Steadies.is_lit(self.guttering.into(), flickers);
        canvas.fill(tag, Paint::WHITE);
        canvas.border(tag, if is_lit { tag.height() / 2 + 1 } else { 1 }, Paint::BLACK);
        let style = if is_lit { Style::TEXT.white() } else { Style::TEXT };
        let top = (tag.height() - TEXT.cap_height) / 2;
        canvas.text(&label!("Strike in ", self.idle_left), layout::at(tag, 4, top), style);
        for tick in 0..IDLE_SHOWN_FROM {
            let height = if tick < self.idle_left { 9 } else { 1 };
            let mark = layout::within(tag, 68 + 5 * i32::from(tick), top + 9 - height, 3, height);
            canvas.fill(mark, style.ink.paint());
        }
    }

    fn draw_level(&self, canvas: &mut Canvas) {
        let rolling = Score::new(self.xp, 0);
        let (level, xp) = match self.xp {
            ..1000 => (label!("Level ", rolling.level), label!(self.xp, " XP")),
            1000..10_000 => (label!("Lv ", rolling.level), label!(self.xp, " XP")),
            _ => (label!("Lv ", rolling.level), label!(self.xp)),
        };
        canvas.text(&level, layout::at(CARD, 3, 3), Style::TEXT);
        canvas.text(&xp, layout::top_right(CARD, 3, 3), Style::TEXT.right());
        let (earned, span) = rolling.progress();
        let bar = layout::within(CARD, 3, 15, CARD.width() - 6, 8);
        if self.xp < self.score.xp {
            // What is still to roll in shows as a lighter chunk.
            art::gauge(canvas, bar, earned + self.score.xp - self.xp, span);
            canvas.fill(bar.inflate(-2, -2), Paint::VEIL);
        }
        art::gauge(canvas, bar, earned, span);
    }

    fn draw_turn(&self, canvas: &mut Canvas) {
        canvas.text("Turn", layout::at(CARD, 3, 29), Style::TEXT);
        self.turn_drum.draw(canvas, layout::at(CARD, 3 + TEXT.width("Turn "), 29), Style::TEXT);
        let kicked = layout::top_right(CARD, 3 + self.par_needle.bounce(8), 29);
        canvas.text(&label!("Par ", self.par), kicked, Style::TEXT.right());
    }

    fn draw_points(&self, canvas: &mut Canvas) {
        canvas.text("Points", layout::at(CARD, 3, 29), Style::TEXT);
        let edge =
            self.point_drum.draw(canvas, layout::top_right(CARD, 3, 29), Style::TEXT.right());
        let left = self.point_drum.rolling().map_or(0, |age| i32::from(Drum::FRAMES) - age);
        let coin = pixel(edge - 13 - 2 * left, CARD.min.y + 28 - left * (6 - left) / 2);
        canvas.sprite(&clockwork::COIN, coin);
    }
}
