//! A Black piece's beats, as small diagrams and in words.

use super::art;
use crate::chess::{Enemy, Role, Stride};
use crate::gfx::{Area, Canvas, Label, Offset, Paint, offset};
use crate::label;
use crate::ui::{Speech, layout};

/// An arrow in a frame, which is black if the beat is `due`.
pub fn draw(canvas: &mut Canvas, frame: Area, way: Offset, due: bool) {
    canvas.border(frame, if due { (frame.height() + 1) / 2 } else { 1 }, Paint::BLACK);
    let paint = if due { Paint::WHITE } else { Paint::BLACK };
    let half = way * (frame.height() / 3 - 1) / way.x.abs().max(way.y.abs());
    let (tail, tip) = (frame.center() - half, frame.center() + half);
    canvas.line(tail, tip, 2, paint);
    let aside = offset(-half.y, half.x) * 3 / 4;
    canvas.polygon(
        &[tip + half / 3, frame.center() + half / 4 + aside, frame.center() + half / 4 - aside],
        paint,
    );
}

/// A beat of a program. A slide has its length in a corner that the arrow leaves free.
#[inline(never)]
pub fn draw_stride(canvas: &mut Canvas, frame: Area, role: Role, stride: Stride, due: bool) {
    let way = offset(stride.way[0].into(), stride.way[1].into());
    draw(canvas, frame, way, due);
    let (left, right) = (layout::at(frame, 2, 2), layout::top_right(frame, 7, 2));
    let corner = if way.x * way.y > 0 { right } else { left };
    match (role, due) {
        (Role::Pawn | Role::Knight | Role::King, _) => {}
        (_, true) => art::white_number(canvas, stride.steps.into(), corner),
        (_, false) => art::small_number(canvas, stride.steps, corner),
    }
}

/// A beat of a program in words, such as `2 down 1 left`.
pub fn words(Stride { way: [right, down], steps }: Stride) -> Label {
    let part = |along: i8, [less, more]: [&str; 2]| match along {
        0 => Label::new(),
        _ => label!(along.unsigned_abs() * steps, if along < 0 { less } else { more }),
    };
    let joint = if right != 0 && down != 0 { " " } else { "" };
    label!(part(down, [" up", " down"]), joint, part(right, [" left", " right"]))
}

/// Words the program of a piece that is following one.
pub fn describe(enemy: &Enemy, speech: &mut Speech) {
    if enemy.frenzy || enemy.program.is_empty() {
        return;
    }
    for (beat, stride) in (0..).zip(enemy.program.strides(enemy.role)) {
        speech.add(if beat == 0 { " Its program: " } else { ", then " }).add(words(stride));
    }
    speech.add(". Beat ").add(enemy.beat + 1).add(" is next.");
}
