//! Dialling a Black piece's beats.

use super::state::{Editor, Phase};
use crate::Buttons;
use crate::audio::{Cues, Sound};
use crate::chess::{Enemy, Program, Squares, Stride};
use crate::ui::{Controls, Stroke};
use crate::views::board::grid;
use crate::workshop::{Design, Trace};

/// A beat has eight notches, so its arrow turns with the crank.
const DEGREES_PER_NOTCH: i32 = 45;

/// Starts on the first beat.
pub fn begin(before: Program) -> Phase {
    Phase::Program { beat: 0, before }
}

/// Plays one frame, and says whether the program has changed.
#[inline(never)]
pub fn update(
    editor: &mut Editor,
    design: &mut Design,
    controls: &Controls,
    cues: &mut Cues,
) -> bool {
    let (Phase::Program { beat, before }, Some(piece)) =
        (editor.phase, design.enemy_at(editor.cursor))
    else {
        return false;
    };
    let turned = controls.step().y + editor.ratchet.notches(controls, DEGREES_PER_NOTCH);
    let (mut program, mut wanted) = (piece.program, i32::from(beat));
    if controls.pressed(Buttons::A | Buttons::B) {
        let is_undone = controls.pressed(Buttons::B);
        cues.play(if is_undone { Sound::Back } else { Sound::Confirm });
        design.reprogram(editor.cursor, if is_undone { before } else { program });
        editor.phase = Phase::Point;
        return is_undone;
    } else if let Some(notch) = tapped_notch(&piece, beat, controls) {
        (program, wanted) = (with_beat(program, beat, Some(notch)), wanted + 1);
    } else if turned != 0 {
        program = dialled(program, beat, turned);
    } else {
        wanted = controls.pointed().map_or(wanted + controls.step().x, |beat| beat as i32);
    }
    // The cursor reaches the first empty place, and no further.
    let next = wanted.clamp(0, program.len().min(Program::MAX_BEATS - 1).into()) as u8;
    editor.phase = Phase::Program { beat: next, before };
    if program != piece.program {
        design.reprogram(editor.cursor, program);
        cues.play(Sound::Gear);
    } else if next != beat {
        cues.play(Sound::Tick);
    }
    program != piece.program
}

/// Only the last beat has a blank on its dial, so a program never has a gap.
fn dialled(program: Program, beat: u8, by: i32) -> Program {
    let notches = i32::from(Program::NOTCHES);
    let now = if beat < program.len() { program.notch(beat).into() } else { notches };
    let next = (now + by).rem_euclid(notches + i32::from(beat + 1 >= program.len()));
    with_beat(program, beat, (next < notches).then_some(next as u8))
}

fn with_beat(program: Program, beat: u8, notch: Option<u8>) -> Program {
    let (earlier, later) = (program.notches().take(beat.into()), program.notches());
    earlier.chain(notch).chain(later.skip(usize::from(beat) + 1)).collect()
}

/// The notch that would end this beat on a square that has just been tapped.
fn tapped_notch(piece: &Enemy, beat: u8, controls: &Controls) -> Option<u8> {
    let Stroke::Up(at) = controls.stroke()? else { return None };
    let to = grid::square(grid::cell_at(at)?)?;
    let from = match usize::from(beat).checked_sub(1) {
        Some(earlier) => *Trace::of(piece).stops.get(earlier)?,
        None => piece.square,
    };
    (0..Program::NOTCHES)
        .find(|&it| Stride::of(piece.role, it).from(from, Squares::ALL) == Some(to))
}
