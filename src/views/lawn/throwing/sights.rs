//! What is drawn on the pitch while aiming, the inset that magnifies it, and the words beside that.

use super::aiming::Aiming;
use super::gauges::board;
use crate::fx;
use crate::gfx::{Area, Camera, Canvas, Ink, Paint, Style, area, offset, pixel, sprites};
use crate::kubb::pitch::{Spot, direction, within};
use crate::kubb::situation::{Goal, Hazard, Situation};
use crate::kubb::throw::{Missile, Throw};
use crate::label;
use crate::math::{Fx, Point, div};
use crate::ui::layout;
use crate::views::lawn::view::{self, LawnScene};

/// The inset, with its caption.
const INSET: Area = area(3, 3, 114, 78);
const LENS: Area = layout::top(layout::inset(INSET, 3, 3), 57);
/// How many pixels a metre covers in the inset, for pieces and for a place on the ground.
const MAGNIFIED: [Fx; 2] = [fx!(165), fx!(100)];
/// How much higher the sight floats over a group in the inset, in metres.
const OVER_A_GROUP: Fx = fx!(0.115);

/// The aim line, the landing ring and the sight.
#[derive(Clone, Copy)]
pub struct Marks {
    /// Where the throw would come down if it were let go now, or is meant to.
    landing: Spot,
    /// The height of what is aimed at.
    top: Fx,
    /// On a board, the aim line is unbroken and rimmed with white.
    on_a_board: bool,
}

impl Marks {
    pub fn of(aiming: &Aiming, scene: &LawnScene) -> Self {
        let mut throw = Throw { difficulty: aiming.difficulty, ..Throw::perfect(aiming.aim) };
        throw.swing = aiming.swing().unwrap_or(throw.swing);
        let landing = match throw.aim.missile {
            // A baton's ring ignores the wind, which the player is meant to judge.
            Missile::Baton => throw.landing(),
            Missile::Kubb(_) => throw.landing() + throw.drift(aiming.situation.wind),
        };
        Self { landing, top: top(aiming, scene), on_a_board: scene.decoration.is_some() }
    }

    /// Draws them, and returns the area that they take.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, aiming: &Aiming) -> Area {
        let aim = &aiming.aim;
        let swing = aiming.swing();
        let line = direction(aim.heading + swing.map_or(Fx::ZERO, |swing| swing.sway));
        let at = |range: Fx| (aim.from + line * range).extend(Fx::ZERO);
        let mut taken = Area::zero();
        // Far dashes are longer, or they would run together.
        let dash = |range: Fx| fx!(0.07) + range * fx!(0.025);
        let first = aim.reach - fx!(0.16);
        let mut last = None;
        let mut range = first;
        let weight = if swing.is_some() { 2 } else { 1 };
        while range > 0 && camera.faces(at(range - dash(range))) {
            let (far, near) = (camera.project(at(range)), camera.project(at(range - dash(range))));
            if !self.on_a_board {
                canvas.line(far, near, weight, Paint::BLACK);
            }
            taken = taken.union(&Area::new(far.min(near), far.max(near)).inflate(5, 5));
            range = range - dash(range) * 2;
            last = Some(near);
            if near.y > canvas.bounds().max.y {
                break;
            }
        }
        if let Some(near) = last.filter(|_| self.on_a_board) {
            let far = camera.project(at(first));
            canvas.line(far, near, weight + 5, Paint::WHITE);
            canvas.line(far, near, weight + 1, Paint::BLACK);
        }
        let at_pieces = aiming.situation.goal == Goal::Pieces;
        let is_at_a_piece = at_pieces && aim.missile == Missile::Baton;
        if !is_at_a_piece || swing.is_some() {
            let radius = if is_at_a_piece { fx!(0.09) } else { fx!(0.14) };
            let mut ring = |canvas: &mut Canvas, radius, weight, paint| {
                taken =
                    taken.union(&view::ring(canvas, camera, self.landing, radius, weight, paint));
            };
            if self.on_a_board {
                // With no rim on its far side, it seems to pass behind the black piece within it.
                let middle = camera.project(self.landing.extend(Fx::ZERO));
                let all = canvas.bounds();
                let near_side = Area::new(pixel(all.min.x, middle.y + 2), all.max);
                ring(&mut canvas.clipped(near_side), radius + fx!(0.012), 5, Paint::WHITE);
            }
            let weight = if is_at_a_piece && !self.on_a_board { 1 } else { 2 };
            ring(canvas, radius, weight, Paint::BLACK);
        }
        if at_pieces {
            let above = at(aim.reach).xy().extend(self.top + fx!(0.02));
            let sight = &sprites::kubb::SIGHT;
            let corner = camera.project(above) - offset(7, 11);
            if self.on_a_board {
                // A black piece may stand behind it.
                canvas.halo(sight, corner, Ink::White);
            }
            canvas.sprite(sight, corner);
            if aiming.is_lined_up() {
                canvas.sprite(&sprites::kubb::SIGHT_FILLING, corner + offset(4, 3));
            }
            taken = taken.union(&sight.area_at(corner).inflate(1, 1));
        }
        taken
    }

    /// Draws them over the inset.
    pub fn draw_in_inset(&self, canvas: &mut Canvas, aiming: &Aiming) {
        // Seen from above, a sight at the height of one kubb's head would hide the next.
        let lift =
            if is_group(aiming, self.top, self.on_a_board) { OVER_A_GROUP } else { Fx::ZERO };
        let camera = magnifier(aiming, self.top, self.on_a_board);
        Self { top: self.top + lift, ..*self }.draw(&mut canvas.clipped(LENS), &camera, aiming);
    }
}

fn top(aiming: &Aiming, scene: &LawnScene) -> Fx {
    let world = scene.lawn.world();
    let target = scene.end.view(aiming.target);
    let bodies = world.bodies().map(|id| world.body(id));
    let there = bodies.filter(|body| within(body.position().xy(), target, fx!(0.1)));
    there.map(|body| body.position().z + body.form().half.z).fold(fx!(0.15), Fx::max)
}

/// Whether the throw is at one of several field kubbs.
fn is_group(aiming: &Aiming, top: Fx, on_a_board: bool) -> bool {
    let is_field_kubb = !on_a_board && top < fx!(0.16) && aiming.target.y < fx!(3.9);
    let Situation { goal, targets, .. } = &aiming.situation;
    is_field_kubb && *goal == Goal::Pieces && targets.len() > 1
}

/// The inset's camera. It looks along the aim line, which keeps that upright, but at a group
/// from one side.
fn magnifier(aiming: &Aiming, top: Fx, on_a_board: bool) -> Camera {
    let is_group = is_group(aiming, top, on_a_board);
    let line = direction(aiming.aim.heading);
    let subject = aiming.aim.from + line * aiming.aim.reach;
    let (height, magnified, y) = match aiming.situation.goal {
        Goal::Pieces if is_group => (fx!(3), fx!(115), 44),
        Goal::Pieces => (fx!(0.9), div(fx!(38), top).min(MAGNIFIED[0]), 49),
        // A tossed baton lands well short of the king, who must show beyond it.
        Goal::Mark if aiming.aim.missile == Missile::Baton => (fx!(0.9), MAGNIFIED[1], 48),
        Goal::Mark | Goal::Group => (fx!(2.2), MAGNIFIED[1], 32),
    };
    // Kubbs thrown in from one place stand in file, and would look like a tower.
    let aside = if is_group { 3 } else { 0 };
    let back = subject - line * fx!(5) + Spot::new(Fx::from_num(aside), Fx::ZERO).to_vector();
    let eye = Point::new(back.x, back.y, height * line.y);
    let at = pixel(LENS.center().x - 3 * aside, LENS.min.y + y);
    Camera::framing(eye, (line.y * 5 * magnified).to_num(), subject.extend(Fx::ZERO), at)
}

/// The end of the aim line, magnified as the thrower sees it.
#[inline(never)]
pub fn inset(canvas: &mut Canvas, aiming: &Aiming, scene: &LawnScene, task: &str) -> Area {
    let camera = magnifier(aiming, top(aiming, scene), scene.decoration.is_some());
    board(canvas, INSET);
    let lens = &mut canvas.clipped(LENS);
    view::marks(lens, &camera, scene);
    LawnScene { shadows: false, ..*scene }.draw(lens, &camera);

    let strip = layout::below(LENS, 0, 15);
    canvas.fill(strip, Paint::BLACK);
    canvas.text(task, layout::at(strip, 3, 4), Style::TEXT.white());
    let tenths = (aiming.aim.reach * 10).round().to_num::<i32>();
    let distance = label!(tenths / 10, '.', tenths % 10, " m");
    canvas.text(&distance, layout::top_right(strip, 2, 4), Style::TEXT.white().right());
    INSET
}

/// A few words beside the inset, while play goes on.
pub fn note(canvas: &mut Canvas, words: &str) -> Area {
    const WIDTH: i32 = 197;
    let lines = Style::TEXT.font.wrap(words, WIDTH).count() as i32;
    let part = layout::top(
        layout::right_of(INSET, 3, WIDTH + 14),
        lines * Style::TEXT.font.line_height() + 11,
    );
    board(canvas, part);
    canvas.paragraph(words, part.inflate(-7, -7), Style::TEXT);
    part
}

/// The words for something on the aim line, which may be out of view.
pub fn warning_of(hazard: Hazard) -> &'static str {
    match hazard {
        Hazard::OwnKubb => "! Own kubb in line",
        Hazard::King => "♛ Mind the king",
    }
}

/// A warning, white on black. It hangs under the inset, so that it hides no note.
pub fn warning(canvas: &mut Canvas, words: &str) -> Area {
    let part = layout::below(INSET, 0, 19);
    canvas.fill(part, Paint::WHITE);
    canvas.fill(part.inflate(-1, -1), Paint::BLACK);
    canvas.text(words, layout::top_centre(part, 5), Style::TEXT.white().centred());
    part
}
