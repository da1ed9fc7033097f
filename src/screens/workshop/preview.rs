//! The picture of a creation beside a menu, and the page that holds both.

use super::plan::Plan;
use crate::fx;
use crate::gfx::{Area, CHESSMEN, Camera, Canvas, Form, Label, Paint, Style, area, pixel};
use crate::kubb::lawn::Piece;
use crate::kubb::piece::KUBB;
use crate::kubb::pitch::{CENTRE, End};
use crate::kubb::practice::Part;
use crate::label;
use crate::math::{Fx, div, vector};
use crate::physics::{MAX_BODIES, Pose};
use crate::ui::layout;
use crate::ui::widgets;
use crate::views::board::grid::FIELD;
use crate::views::lawn::{homes, solid};
use crate::workshop::{Design, Terms};
use core::ops::Range;

/// Where the picture is, and the menu beside it.
pub const PICTURE: Area = area(204, 30, 192, 192);
pub const MENU: Area = area(3, 30, 197, 192);
/// The parts of a page that its picture takes.
pub const PARTS: Range<u8> = 8..16;

/// The height of the scenery behind a trick shot.
const HORIZON: i32 = 30;

/// A page with an empty menu and an empty picture.
pub fn draw_background(canvas: &mut Canvas, title: &str) {
    widgets::works(canvas, title, 0);
    canvas.rounded(MENU, 3, Paint::WHITE);
    canvas.fill(PICTURE, Paint::WHITE);
}

/// The part that needs a frame of its own, if any.
pub fn heavy_part(design: &Design) -> Option<u8> {
    design.is_trick().then_some(PARTS.start)
}

/// Draws one of the picture's [`PARTS`].
pub fn draw(canvas: &mut Canvas, design: &Design, part: u8) {
    match design.terms {
        None => {
            let canvas = &mut canvas.shifted(PICTURE.min - FIELD.min);
            Plan::of(design).draw_rank(canvas, (PARTS.end - 1 - part).into());
        }
        Some(terms) if part == PARTS.start => draw_trick(canvas, design, terms),
        Some(terms) if part == PARTS.start + 1 => {
            let foot = layout::bottom(PICTURE, 17);
            canvas.fill(foot, Paint::BLACK);
            let [distance, ground, wind] = words(terms);
            let line = label!(distance, " · ", ground, " · ", wind);
            canvas.text(&line, layout::top_centre(foot, 4), Style::TEXT.white().centred());
        }
        Some(_) => {}
    }
}

/// A trick shot's distance, ground and wind.
pub fn words(Terms { metres, ground, wind }: Terms) -> [Label; 3] {
    let winds = ["Strong left", "Breeze left", "Calm", "Breeze right", "Strong right"];
    [
        label!(metres, " m"),
        label!(["Grass", "Sand", "Snow"][ground as usize]),
        label!(winds[(wind - Terms::WINDS.start()) as usize]),
    ]
}

/// The pieces, from as near as shows them all.
#[inline(never)]
fn draw_trick(canvas: &mut Canvas, design: &Design, terms: Terms) {
    let window = layout::top(PICTURE, PICTURE.height() - 17);
    let canvas = &mut canvas.clipped(window);
    canvas.clear(Paint::WHITE);
    let view = homes::Look::of(terms.ground, None).skyline;
    canvas.sprite(view, pixel(window.min.x - 100, window.min.y + HORIZON - view.height));
    let spots = || design.tokens().map(|(square, _)| terms.spot(square));
    let low = spots().reduce(|a, b| a.min(b)).unwrap_or(CENTRE);
    let high = spots().reduce(|a, b| a.max(b)).unwrap_or(CENTRE);
    let span = (high.x - low.x + (high.y - low.y) / 3).max(fx!(0.55)) + fx!(0.3);
    let subject = low.lerp(high, fx!(0.5)).extend(Fx::ZERO);
    let eye = subject + vector(fx!(1.6), fx!(-5), fx!(1.8));
    let at = layout::top_centre(window, 136);
    let camera = Camera::framing(eye, div(fx!(1000), span).to_num(), subject, at);
    let solids = design.tokens().flat_map(|(square, token)| {
        token.props().iter().map(move |prop| {
            let piece = if prop.is_king { Piece::King } else { Piece::Kubb(0) };
            let mut pose = Pose::standing(piece.form(), terms.spot(square));
            pose.position.z += KUBB.half.z * 2 * i32::from(prop.storey);
            let mut solid = solid(piece, &pose, End::South);
            if !prop.is_king && prop.part != Part::Spared {
                solid.form = Form::Capped;
            }
            solid
        })
    });
    // Listed first, since this code and the flattening do not fit the cache together.
    let mut listed = heapless::Vec::<_, MAX_BODIES>::new();
    listed.extend(solids.take(MAX_BODIES));
    canvas.solids(&camera, &mut listed.iter().copied(), &CHESSMEN);
}
