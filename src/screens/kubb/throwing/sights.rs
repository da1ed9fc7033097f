//! What is drawn on the pitch while aiming, and the inset that magnifies it.

use super::Legend;
use super::aiming::Aiming;
use crate::fx;
use crate::gfx::{Area, Camera, Canvas, Paint, Style, area, offset, pixel, sprites};
use crate::kubb::pitch::{Spot, direction, within};
use crate::kubb::situation::{Goal, Hazard};
use crate::kubb::throw::{Missile, Throw};
use crate::label;
use crate::math::{Fx, Point, div};
use crate::screens::kubb::view::{self, Cast};
use crate::screens::widgets::plaque;

/// The inset, with its caption.
const INSET: Area = area(4, 4, 112, 76);
const LENS: Area = area(6, 6, 108, 57);
/// How many pixels a metre covers in the inset, for a baton and for a kubb.
const MAGNIFIED: [Fx; 2] = [fx!(165), fx!(100)];

/// Where the throw would come down if it were let go now, or is meant to.
pub fn landing(aiming: &Aiming) -> Spot {
    let mut throw = Throw { difficulty: aiming.difficulty, ..Throw::perfect(aiming.aim) };
    throw.swing = aiming.swing().unwrap_or(throw.swing);
    match throw.aim.missile {
        // Allowing for the wind is the thrower's skill.
        Missile::Baton => throw.landing(),
        Missile::Kubb(_) => throw.landing() + throw.drift(aiming.situation.wind),
    }
}

/// The height of what is aimed at.
pub fn top(aiming: &Aiming, cast: &Cast) -> Fx {
    let (world, target) = (cast.lawn.world(), cast.end.view(aiming.target));
    let there = world
        .bodies()
        .map(|id| world.body(id))
        .filter(|body| within(body.position().xy(), target, fx!(0.1)));
    there.map(|body| body.position().z + body.form().half.z).fold(fx!(0.15), Fx::max)
}

/// The aim line and the landing ring, to go under the pieces.
pub fn on_the_ground(canvas: &mut Canvas, camera: &Camera, aiming: &Aiming, landing: Spot) {
    let (aim, swing) = (&aiming.aim, aiming.swing());
    let line = direction(aim.heading + swing.map_or(Fx::ZERO, |swing| swing.sway));
    let at = |range: Fx| (aim.from + line * range).extend(Fx::ZERO);
    // Far dashes are longer, or they would run together.
    let dash = |range: Fx| fx!(0.07) + range * fx!(0.025);
    let mut range = aim.reach - fx!(0.16);
    while range > 0 && camera.faces(at(range - dash(range))) {
        let (far, near) = (camera.project(at(range)), camera.project(at(range - dash(range))));
        if far.y > canvas.bounds().max.y {
            break;
        }
        canvas.line(far, near, if swing.is_some() { 2 } else { 1 }, Paint::BLACK);
        range -= dash(range) * 2;
    }
    if aiming.situation.goal != Goal::Pieces || aim.missile != Missile::Baton {
        view::ring(canvas, camera, landing, fx!(0.14), 2, Paint::BLACK);
    } else if swing.is_some() {
        view::ring(canvas, camera, landing, fx!(0.09), 1, Paint::BLACK);
    }
}

/// The sight that hangs over the aim line's end, to go over the pieces.
pub fn in_the_air(canvas: &mut Canvas, camera: &Camera, aiming: &Aiming, top: Fx) {
    let sway = aiming.swing().map_or(Fx::ZERO, |swing| swing.sway);
    let above = aiming.aim.spot_at(aiming.aim.reach, sway).extend(top + fx!(0.02));
    if aiming.situation.goal == Goal::Pieces {
        canvas.sprite(&sprites::kubb::SIGHT, camera.project(above) - offset(5, 8));
    }
}

/// The end of the aim line, magnified as the thrower sees it.
#[inline(never)]
pub fn inset(
    canvas: &mut Canvas,
    aiming: &Aiming,
    cast: &Cast,
    (landing, top): (Spot, Fx),
    legend: &Legend,
) {
    let aim = &aiming.aim;
    let subject = aim.spot_at(aim.reach, Fx::ZERO);
    // Looking along the aim line keeps it upright in the inset.
    let line = direction(aim.heading);
    let back = subject - line * fx!(5);
    let for_pieces = aiming.situation.goal == Goal::Pieces;
    let height = if for_pieces { fx!(0.9) } else { fx!(2.2) };
    let eye = Point::new(back.x, back.y, height * line.y);
    let magnified = if for_pieces { div(fx!(38), top).min(MAGNIFIED[0]) } else { MAGNIFIED[1] };
    let focal = (line.y * 5 * magnified).to_num();
    let at = pixel(LENS.center().x, LENS.min.y + if for_pieces { 49 } else { 32 });
    let camera = Camera::framing(eye, focal, subject.extend(Fx::ZERO), at);

    plaque(canvas, INSET);
    let lens = &mut canvas.clipped(LENS);
    view::lines(lens, &camera);
    (legend.marks)(lens, &camera);
    on_the_ground(lens, &camera, aiming, landing);
    view::pieces(lens, &camera, cast);
    in_the_air(lens, &camera, aiming, top);

    let strip = area(INSET.min.x + 1, LENS.max.y, INSET.width() - 2, INSET.max.y - LENS.max.y - 1);
    let y = strip.min.y + 4;
    canvas.fill(strip, Paint::BLACK);
    canvas.text(legend.task, pixel(strip.min.x + 4, y), Style::TEXT.white());
    let tenths = (aim.reach * 10).round().to_num::<i32>();
    let distance = label!(tenths / 10, '.', tenths % 10, 'm');
    canvas.text(&distance, pixel(strip.max.x - 3, y), Style::TEXT.white().right());
}

/// A few words beside the inset, while play goes on.
pub fn note(canvas: &mut Canvas, words: &str) {
    const WIDTH: i32 = 194;
    let lines = Style::TEXT.font.wrap(words, WIDTH).count() as i32;
    let board = area(123, 4, WIDTH + 12, lines * Style::TEXT.font.line_height() + 9);
    plaque(canvas, board);
    canvas.paragraph(words, board.inflate(-6, -6), Style::TEXT);
}

/// A warning of what is on the aim line, which may be out of view.
pub fn hazard(canvas: &mut Canvas, aiming: &Aiming) {
    let words = match aiming.situation.hazard(&aiming.aim) {
        Some(Hazard::OwnKubb) => "! Your own kubb is in line",
        Some(Hazard::King) => "♛ Mind the king",
        None => return,
    };
    let width = Style::TEXT.font.width(words) + 14;
    let flag = area(214 - width / 2, 4, width, 19);
    canvas.rounded(flag.inflate(2, 2), 5, Paint::WHITE);
    canvas.rounded(flag, 4, Paint::BLACK);
    canvas.text(words, pixel(214, flag.min.y + 5), Style::TEXT.white().centred());
}
