//! The few opaque panels over the lawn while aiming, and the pennant and the line that go on the map.

use super::aiming::Aiming;
use super::places::{CAPTIONS, MAP, NOTE, PENNANT, WIND};
use super::throw_view::ThrowView;
use crate::fx;
use crate::gfx::sprites::throwers;
use crate::gfx::{Area, Canvas, Label, Paint, Pixel, Style, Tone, area, offset, pixel};
use crate::kubb::lawn::Piece;
use crate::kubb::pitch::Spot;
use crate::kubb::situation::{Goal, Hazard};
use crate::kubb::throw::{Aim, Missile, Spin};
use crate::label;
use crate::math::{Fx, Vector, ZERO, length, to_degrees};
use crate::ui::layout;
use crate::views::lawn::view::LawnScene;

/// The map's pixels to a metre.
const MAP_SCALE: i32 = 6;
/// The loft's figures, under its arrow.
const LOFT: Area = area(86, 180, 44, 15);

/// What a panel shows. It is drawn again when this changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Warning(Hazard),
    Note(&'static str),
    /// The piece aimed at, the tenths of a metre to it, what is thrown, and whether a warning needs room.
    Task(Option<Spot>, i32, Missile, bool),
    /// The loft in degrees, and whether the player can change it.
    Loft(i32, bool),
    Map,
}

/// How many there can be.
pub const PANELS: usize = 5;

impl Panel {
    /// The panels for an aim, the most urgent first.
    #[inline(never)]
    pub fn wanted(aiming: &Aiming, throw_view: &ThrowView) -> [Option<Self>; PANELS] {
        let aim = &aiming.aim;
        let hazard = aiming.situation.hazard(aim);
        let is_players = throw_view.opponent.is_none() && !aiming.is_performing();
        let piece = Some(aiming.target)
            .filter(|_| aiming.situation.goal == Goal::Pieces && !aiming.is_performing());
        let tenths = (aim.reach * 10).round().to_num();
        [
            hazard.map(Self::Warning),
            throw_view.note.map(Self::Note),
            Some(Self::Task(piece, tenths, aim.missile, hazard.is_some())),
            Some(Self::Loft(to_degrees(aim.loft).round().to_num(), is_players)),
            // A Siege's wave is all in the picture.
            throw_view.scene.decoration.is_none().then_some(Self::Map),
        ]
    }

    /// Draws it, and returns the area that it takes.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, aiming: &Aiming, throw_view: &ThrowView) -> Area {
        match *self {
            Self::Warning(hazard) => {
                let words = match hazard {
                    Hazard::OwnKubb => "! Own kubb in line",
                    Hazard::King => "♛ Mind the king",
                };
                tab(canvas, layout::left(CAPTIONS, Style::TEXT.font.width(words) + 10), words)
            }
            Self::Note(words) => note(canvas, words),
            Self::Task(_, tenths, missile, is_crowded) => {
                task(canvas, throw_view.task, tenths, missile, is_crowded)
            }
            Self::Loft(degrees, is_players) => {
                let words =
                    label!(if is_players && degrees > -10 { "↑↓" } else { "" }, degrees, '°');
                canvas.fill(LOFT, Paint::WHITE);
                canvas.text(&words, layout::top_centre(LOFT, 3), Style::TEXT.centred());
                LOFT
            }
            Self::Map => map(canvas, &throw_view.scene, aiming.situation.wind),
        }
    }
}

/// White words on black, with a white rim.
fn tab(canvas: &mut Canvas, part: Area, words: &str) -> Area {
    canvas.fill(part, Paint::WHITE);
    canvas.fill(part.inflate(-1, -1), Paint::BLACK);
    canvas.text(words, layout::top_centre(part, 4), Style::TEXT.white().centred());
    part
}

/// A white board with a bold outline.
fn board(canvas: &mut Canvas, part: Area) {
    canvas.fill(part, Paint::BLACK);
    canvas.fill(part.inflate(-2, -2), Paint::WHITE);
}

#[inline(never)]
fn task(canvas: &mut Canvas, task: &str, tenths: i32, missile: Missile, is_crowded: bool) -> Area {
    let distance = label!(tenths / 10, '.', tenths % 10, " m");
    let words: Label = match missile {
        Missile::Baton => label!(task, "  ", distance),
        Missile::Kubb(spin) if is_crowded || task.is_empty() => {
            label!(name_of(spin), "  ", distance)
        }
        Missile::Kubb(spin) => label!(task, " · ", name_of(spin), "  ", distance),
    };
    let part = layout::right(CAPTIONS, Style::TEXT.font.width(&words) + 12);
    board(canvas, part);
    canvas.text(&words, layout::at(part, 6, 4), Style::TEXT);
    part
}

fn name_of(spin: Spin) -> &'static str {
    match spin {
        Spin::Back => "Roller",
        Spin::Left => "Drill left",
        Spin::Right => "Drill right",
        Spin::Flat => "No spin",
    }
}

/// A line or two across the sky, while play goes on.
#[inline(never)]
fn note(canvas: &mut Canvas, words: &str) -> Area {
    let (font, room) = (Style::TEXT.font, NOTE.inflate(-7, -6));
    let width = font.width(words);
    let part = match width <= room.width() && !words.contains('\n') {
        true => layout::left(layout::top(NOTE, NOTE.height() - font.line_height()), width + 14),
        false => NOTE,
    };
    board(canvas, part);
    canvas.paragraph(words, room, Style::TEXT);
    part
}

fn on_the_map(spot: Spot) -> Pixel {
    let scaled = |part: Fx| (part.clamp(fx!(-15), fx!(15)) * MAP_SCALE).round().to_num::<i32>();
    MAP.center() + offset(scaled(spot.x), -scaled(spot.y))
}

/// The whole pitch from above, under the wind's speed.
#[inline(never)]
fn map(canvas: &mut Canvas, scene: &LawnScene, wind: Vector) -> Area {
    const DOTS: &Paint = &Paint::opaque([0xAA; 8]);
    board(canvas, MAP);
    let pitch = MAP.inflate(-2, -2);
    let across = |y| area(pitch.min.x, on_the_map(Spot::new(Fx::ZERO, y)).y, pitch.width(), 1);
    canvas.fill(across(Fx::ZERO), DOTS);
    if let Some(line) = scene.advantage {
        canvas.fill(across(-line), Paint::BLACK);
    }
    for id in scene.bodies().without(scene.fallen) {
        let dot = on_the_map(scene.end.view(scene.pose(id).position.xy()));
        let square = |half: i32| area(dot.x - half, dot.y - half, 2 * half + 1, 2 * half + 1);
        match scene.lawn.piece(id) {
            _ if !pitch.contains_box(&square(1)) => {}
            Piece::Kubb(_) | Piece::Figure(_) => canvas.fill(square(1), Paint::BLACK),
            Piece::King => {
                canvas.fill(square(2), Paint::BLACK);
                canvas.fill(square(1), Paint::WHITE);
            }
            Piece::Baton => {}
        }
    }
    if wind == ZERO {
        return MAP;
    }
    canvas.fill(WIND, Paint::BLACK);
    let speed = label!(length(wind).round().to_num::<i32>().max(1), " m/s");
    canvas.text(&speed, layout::top_centre(WIND, 2), Style::TEXT.white().centred());
    MAP.union(&WIND)
}

/// The thrower and the end of the aim line, on the map.
pub fn line_on_the_map(aim: &Aim) -> [Pixel; 2] {
    [aim.from, aim.spot_at(aim.reach, Fx::ZERO)].map(on_the_map)
}

/// Draws those over the map.
#[inline(never)]
pub fn draw_line(canvas: &mut Canvas, [from, to]: [Pixel; 2]) {
    let canvas = &mut canvas.clipped(MAP);
    canvas.convex_in(&[from, to], 0, Tone::BLACK);
    canvas.convex_in(
        &[from - offset(0, 3), from + offset(3, 2), from + offset(-3, 2)],
        0,
        Tone::BLACK,
    );
}

/// A pennant that hangs in a light wind and streams in a strong one. `beat` moves its folds on.
#[inline(never)]
pub fn draw_pennant(canvas: &mut Canvas, wind: Vector, beat: u32) {
    let poses = match (wind.square_length() < 12, wind.x < 0) {
        (true, false) => &throwers::BREEZE_RIGHT,
        (true, true) => &throwers::BREEZE_LEFT,
        (false, false) => &throwers::GALE_RIGHT,
        (false, true) => &throwers::GALE_LEFT,
    };
    let pose = &poses[beat as usize % poses.len()];
    canvas.sprite(pose, pixel(PENNANT.min.x, PENNANT.max.y - pose.height));
}
