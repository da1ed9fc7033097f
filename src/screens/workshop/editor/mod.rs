//! Setting out a design, and dialling its programs.

mod picture;
mod programming;
mod state;

pub use picture::draw;
pub use state::Editor;

use super::stale::Stale;
use crate::audio::{Cues, Sound};
use crate::chess::{Role, Square};
use crate::gfx::{HAS_POINTER, Offset};
use crate::ui::widgets::ListEvent;
use crate::ui::{Controls, Speech, Stroke};
use crate::views::board::{beats, grid};
use crate::workshop::{Design, Misfit, Token};
use crate::{Buttons, label};
use state::{Action, Phase, actions, rack};

/// The crank turns the rack a token for each of these.
const DEGREES_PER_TOKEN: i32 = 30;

/// What a frame of editing came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Changed,
    Left,
}

/// Plays one frame.
#[inline(never)]
pub fn update(
    editor: &mut Editor,
    design: &mut Design,
    controls: &Controls,
    cues: &mut Cues,
    stale: &mut Stale,
) -> Option<Edit> {
    let before = editor.outline();
    editor.is_crank_docked = controls.docked();
    let controls = &if HAS_POINTER { follow_pointer(editor, design, controls) } else { *controls };
    if controls.pressed(Buttons::A | Buttons::B) || controls.step() != Offset::zero() {
        editor.misfit = None;
    }
    let edit = match editor.phase {
        Phase::Point => point(editor, design, controls, cues),
        Phase::Pick => pick(editor, design, controls, cues),
        Phase::Piece(row) => choose_action(editor, design, row, controls, cues),
        Phase::Move(from) => carry(editor, design, from, controls, cues),
        Phase::Program { .. } => {
            programming::update(editor, design, controls, cues).then_some(Edit::Changed)
        }
    };
    let is_changed = edit == Some(Edit::Changed);
    if is_changed {
        editor.inspect(design, cues);
        stale.spend_frame();
    }
    if is_changed || editor.outline() != before {
        let has_new_trace = editor.retrace(design);
        picture::mark(editor, before, is_changed || has_new_trace, stale);
    }
    edit
}

/// Moves the cursor to the pointer. A tap presses A, and a drag carries a token.
fn follow_pointer(editor: &mut Editor, design: &Design, controls: &Controls) -> Controls {
    let Some(stroke) = controls.stroke() else { return *controls };
    let (Stroke::Hover(at) | Stroke::Down(at) | Stroke::Drag(at) | Stroke::Up(at)) = stroke;
    let Some(square) = grid::cell_at(at).and_then(grid::square) else { return *controls };
    match (editor.phase, stroke) {
        (Phase::Program { .. }, _) | (Phase::Pick | Phase::Piece(_), Stroke::Hover(_)) => {
            return *controls;
        }
        (Phase::Piece(_), Stroke::Down(_)) => editor.phase = Phase::Point,
        (Phase::Pick, _) if design.at(square).is_some() => editor.phase = Phase::Point,
        (Phase::Point, Stroke::Drag(_) | Stroke::Up(_))
            if square != editor.cursor && design.at(editor.cursor).is_some() =>
        {
            editor.phase = Phase::Move(editor.cursor);
        }
        (Phase::Piece(_), _) => return *controls,
        _ => {}
    }
    editor.cursor = square;
    controls.pressing(if matches!(stroke, Stroke::Up(_)) { Buttons::A } else { Buttons::NONE })
}

/// The d-pad moves the cursor a square, and wraps round.
fn steer(editor: &mut Editor, controls: &Controls, cues: &mut Cues) {
    let (step, at) = (controls.step(), editor.cursor);
    if step != Offset::zero() {
        editor.cursor =
            Square::new((at.file() + step.x) & 7, (at.rank() - step.y) & 7).unwrap_or(at);
        cues.play(Sound::Tick);
    }
}

fn point(
    editor: &mut Editor,
    design: &Design,
    controls: &Controls,
    cues: &mut Cues,
) -> Option<Edit> {
    steer(editor, controls, cues);
    if controls.pressed(Buttons::B) {
        cues.play(Sound::Back);
        return Some(Edit::Left);
    }
    let is_cranked = editor.ratchet.notches(controls, DEGREES_PER_TOKEN) != 0;
    editor.phase = match (design.at(editor.cursor), controls.pressed(Buttons::A), is_cranked) {
        (None, true, _) | (None, _, true) => Phase::Pick,
        (Some(Token::White(Role::King)), true, _) => Phase::Move(editor.cursor),
        (Some(_), true, _) => Phase::Piece(0),
        (Some(Token::Black(_, program)), _, true) => programming::begin(program),
        _ => return None,
    };
    cues.play(Sound::Confirm);
    None
}

fn pick(
    editor: &mut Editor,
    design: &mut Design,
    controls: &Controls,
    cues: &mut Cues,
) -> Option<Edit> {
    let (rack, step) = (rack(design), controls.step());
    let turned = step.x + step.y + editor.ratchet.notches(controls, DEGREES_PER_TOKEN);
    let dialled = (editor.kind as i32 + turned).rem_euclid(rack.len() as i32) as usize;
    let kind = controls.pointed().filter(|&kind| kind < rack.len()).unwrap_or(dialled);
    if core::mem::replace(&mut editor.kind, kind) != kind {
        editor.misfit = None;
        cues.play(Sound::Gear);
    }
    put_down(editor, controls, cues, |cursor| design.put(cursor, rack[kind]))
}

fn carry(
    editor: &mut Editor,
    design: &mut Design,
    from: Square,
    controls: &Controls,
    cues: &mut Cues,
) -> Option<Edit> {
    steer(editor, controls, cues);
    if controls.pressed(Buttons::B) {
        editor.cursor = from;
    }
    put_down(editor, controls, cues, |cursor| design.shift(from, cursor))
}

/// A sets down what is in hand, if it may go there. B gives up.
fn put_down(
    editor: &mut Editor,
    controls: &Controls,
    cues: &mut Cues,
    put: impl FnOnce(Square) -> Result<(), Misfit>,
) -> Option<Edit> {
    if controls.pressed(Buttons::B) {
        cues.play(Sound::Back);
        editor.phase = Phase::Point;
    } else if controls.pressed(Buttons::A) {
        editor.misfit = put(editor.cursor).err();
        cues.play(if editor.misfit.is_some() { Sound::Refuse } else { Sound::WoodStep });
        if editor.misfit.is_none() {
            editor.phase = Phase::Point;
            return Some(Edit::Changed);
        }
    }
    None
}

fn choose_action(
    editor: &mut Editor,
    design: &mut Design,
    row: usize,
    controls: &Controls,
    cues: &mut Cues,
) -> Option<Edit> {
    let token = design.at(editor.cursor)?;
    let list = &mut editor.list;
    list.cursor = row;
    editor.phase = match list.update(actions(token).len(), controls, cues)? {
        ListEvent::Moved | ListEvent::Nudged(..) => Phase::Piece(list.cursor),
        ListEvent::Back => Phase::Point,
        ListEvent::Chosen(row) => match (actions(token)[row], token) {
            (Action::Program, Token::Black(_, program)) => programming::begin(program),
            (Action::Remove, _) => {
                design.take(editor.cursor);
                editor.phase = Phase::Point;
                return Some(Edit::Changed);
            }
            _ => Phase::Move(editor.cursor),
        },
    };
    None
}

/// Words the square under the cursor, or the beat that is being dialled.
pub fn describe(editor: &Editor, design: &Design, in_full: bool, speech: &mut Speech) -> bool {
    let tell = |square, token: Option<Token>, speech: &mut Speech| {
        let [side, name] = token.map_or(["", "empty"], Token::name);
        speech.add(grid::name(grid::cell(square))).add(", ").add(side).add(name).add(". ");
    };
    if in_full {
        design.tokens().for_each(|(square, token)| tell(square, Some(token), speech));
    }
    match (editor.phase, design.enemy_at(editor.cursor)) {
        (Phase::Piece(_), _) => return false,
        (Phase::Pick, _) => tell(editor.cursor, Some(rack(design)[editor.kind]), speech),
        (Phase::Program { beat, .. }, Some(piece)) => {
            let stride = piece.program.strides(piece.role).nth(beat.into());
            let words = stride.map_or(label!("none"), beats::words);
            speech.add("Beat ").add(beat + 1).add(": ").add(words).add('.');
        }
        (_, piece) => {
            tell(editor.cursor, design.at(editor.cursor), speech);
            piece.inspect(|piece| beats::describe(piece, speech));
        }
    }
    true
}
