//! The editor's page. The plan lies where the table has its board, between the same two panels.

use super::state::{Editor, Outline, Phase, actions, rack};
use crate::chess::tuning::MAX_PIECES;
use crate::chess::{Enemy, Program, Square};
use crate::gfx::sprites::{board, clockwork, workshop};
use crate::gfx::{Area, Canvas, Hotspot, Label, Paint, Style, Target, offset, pixel};
use crate::kubb::referee::KUBBS;
use crate::label;
use crate::screens::workshop::plan::{Plan, draw_token};
use crate::screens::workshop::stale::{BACKGROUND, Stale};
use crate::ui::{layout, widgets};
use crate::views::board::art::{self, SQUARE};
use crate::views::board::beats;
use crate::views::board::grid::{self, FIELD, GUTTER, LEFT_PANEL, PREVIEW, RAIL, RIGHT_PANEL};
use crate::workshop::{Design, Fault, Stack, Token, Trace};
use core::ops::Range;

/// The parts of the page.
const TOP: u8 = 1;
const RANKS: Range<u8> = 2..10;
const WATCHDOG: u8 = 10;
const CARD: u8 = 11;
const HINTS: u8 = 12;
const COUNTS: u8 = 13;

const STRIP: Area = layout::top(PREVIEW, 38);
const TALLY: Area = layout::top(LEFT_PANEL, 36);
const KENNEL: Area = layout::inset(layout::below(TALLY, 0, 204), 1, 1);
const PANEL: Area = layout::top(RIGHT_PANEL, 176);
const PAPER: Area = layout::bottom(layout::inset(PANEL, 2, 2), 156);
const HELP: Area = layout::bottom(RIGHT_PANEL, 64);

/// Marks what differs from `before`. The whole plan does if the design or the path `has_changed`.
pub fn mark(editor: &Editor, before: Outline, has_changed: bool, stale: &mut Stale) {
    let is_new_phase =
        core::mem::discriminant(&editor.phase) != core::mem::discriminant(&before.phase);
    if has_changed || is_new_phase {
        stale.mark_range(TOP..COUNTS + 1);
        return;
    }
    for rank in [before.cursor.rank(), editor.cursor.rank()] {
        let first = RANKS.start + 7 - rank as u8;
        stale.mark_range((first - 1).max(RANKS.start)..(first + 2).min(RANKS.end));
    }
    stale.mark_range(CARD..HINTS + 1);
    if matches!(editor.phase, Phase::Pick | Phase::Program { .. }) {
        stale.mark(TOP);
    }
    if editor.misfit != before.misfit {
        stale.mark(WATCHDOG);
    }
}

/// Draws one part of the page.
#[inline(never)]
pub fn draw(
    editor: &Editor,
    canvas: &mut Canvas,
    part: u8,
    design: &Design,
    name: &dyn Fn() -> Label,
) {
    match part {
        BACKGROUND => draw_background(canvas),
        TOP => {
            canvas.hotspot(FIELD, Target::Surface);
            canvas.fill(STRIP, Paint::BLACK);
            match (editor.phase, design.enemy_at(editor.cursor)) {
                (Phase::Pick, _) => draw_rack(canvas, rack(design), editor.kind),
                (Phase::Program { beat, .. }, Some(piece)) => draw_beats(canvas, &piece, beat),
                _ => {
                    let style = Style::TEXT.white().centred();
                    canvas.text(&name(), layout::top_centre(STRIP, 14), style);
                }
            }
        }
        WATCHDOG => draw_watchdog(canvas, editor),
        CARD => draw_card(canvas, editor, design),
        HINTS => draw_hints(canvas, editor, design),
        COUNTS => draw_counts(canvas, design),
        _ if RANKS.contains(&part) => {
            let plan = Plan {
                design,
                jammed: editor.watchdog.jammed,
                trace: editor.trace.as_ref(),
                cursor: Some(editor.cursor),
                held: held(editor, design),
            };
            plan.draw_rank(canvas, (RANKS.end - 1 - part).into());
        }
        _ => {}
    }
}

/// The token in hand, and the square that it has left.
fn held(editor: &Editor, design: &Design) -> Option<(Token, Option<Square>)> {
    match editor.phase {
        Phase::Pick => Some((rack(design)[editor.kind], None)),
        Phase::Move(from) => Some((design.at(from)?, Some(from))),
        _ => None,
    }
}

fn draw_background(canvas: &mut Canvas) {
    canvas.clear(Paint::BLACK);
    canvas.fill(FIELD, Paint::WHITE);
    canvas.rounded(KENNEL, 3, Paint::WHITE);
    canvas.sprite(&board::FILES, RAIL.min);
    for (row, digit) in (0..).zip(clockwork::DIGIT[1..=8].iter().rev()) {
        canvas.sprite_inverted(digit, pixel(GUTTER.min.x + 1, FIELD.min.y + row * SQUARE + 9));
    }
}

/// The tokens on a drum, with the chosen one in the middle.
#[inline(never)]
fn draw_rack(canvas: &mut Canvas, rack: &[Token], chosen: usize) {
    let row = layout::centred(STRIP, 7 * 27, 34);
    canvas.rounded(layout::inset(row, 0, 3), 3, Paint::WHITE);
    for nth in 0..7 {
        let (kind, tile) =
            ((chosen + rack.len() + nth - 3) % rack.len(), layout::nth_column(row, 27, nth));
        if kind == chosen {
            canvas.fill(tile.inflate(2, 0), Paint::BLACK);
            canvas.rounded(tile, 3, Paint::WHITE);
        }
        draw_token(canvas, rack[kind], layout::at(tile, 2, 5));
        canvas.add_hotspot(Hotspot { area: tile, target: Target::Choice(kind), scrolls: true });
    }
}

/// A program's four places, with the one that is being dialled in black.
#[inline(never)]
fn draw_beats(canvas: &mut Canvas, piece: &Enemy, chosen: u8) {
    let row = layout::centred(STRIP, 4 * 47, 36);
    canvas.rounded(row, 3, Paint::WHITE);
    let mut strides = piece.program.strides(piece.role);
    for beat in 0..Program::MAX_BEATS {
        let place = layout::nth_column(row, 47, beat.into());
        let frame = layout::within(place, 14, 2, 31, 32);
        canvas.sprite(&clockwork::ORDER[usize::from(beat)], layout::at(place, 2, 12));
        match strides.next() {
            Some(stride) => beats::draw_stride(canvas, frame, piece.role, stride, beat == chosen),
            None if beat == chosen => canvas.fill(frame, Paint::BLACK),
            None => canvas.border(frame, 1, Paint::CHECKER),
        }
        canvas.add_hotspot(Hotspot {
            area: place,
            target: Target::Look(beat.into()),
            scrolls: true,
        });
    }
}

fn draw_counts(canvas: &mut Canvas, design: &Design) {
    let [white, black, kubbs, kings] = design.counts();
    let lines = match design.is_trick() {
        true => [("Kubbs", kubbs, KUBBS), ("King", kings, 1)],
        false => [("Black", black, MAX_PIECES), ("White", white, MAX_PIECES)],
    };
    canvas.fill(TALLY, Paint::BLACK);
    for (y, (name, count, most)) in [5, 20].into_iter().zip(lines) {
        canvas.text(name, layout::at(TALLY, 4, y), Style::TEXT.white());
        let count = label!(count, '/', most);
        canvas.text(&count, layout::top_right(TALLY, 4, y), Style::TEXT.white().right());
    }
}

fn name(square: Square) -> Label {
    grid::name(grid::cell(square))
}

/// The watchdog's heading, if it barks, and its words.
fn verdict(editor: &Editor) -> (Option<Label>, Label) {
    match (editor.misfit, &editor.trace, editor.watchdog.fault) {
        (Some(misfit), ..) => (Some(label!("Not there")), label!(misfit.words())),
        (_, Some(Trace { piece, jam: Some(jam), .. }), _) => {
            (Some(label!("Jam: ", piece.name(), ' ', name(piece.square))), jam.words())
        }
        (_, Some(Trace { stops, .. }), _) => {
            let end = stops.last().map_or_else(Label::new, |&end| name(end));
            let beats = if stops.len() == 1 { " beat" } else { " beats" };
            (None, label!("With a clear road it reaches ", end, " in ", stops.len(), beats, '.'))
        }
        (.., Some(Fault::NoBlack)) => {
            (None, label!("Set out some Black pieces, and an army to beat them."))
        }
        (.., Some(Fault::NoTarget)) => {
            (None, label!("Set out something to fell. The thrower is below."))
        }
        (.., Some(Fault::Jam(square))) => (None, label!("The program on ", name(square), " jams.")),
        (.., None) => (None, label!("All is in order.\nGo back to the menu to play.")),
    }
}

#[inline(never)]
fn draw_watchdog(canvas: &mut Canvas, editor: &Editor) {
    let (alarm, words) = verdict(editor);
    canvas.fill(layout::inset(KENNEL, 0, 3), Paint::WHITE);
    let dog = &workshop::WATCHDOG[usize::from(alarm.is_some())];
    canvas.sprite(dog, dog.centred_on(layout::top_centre(KENNEL, 40)));
    let plate = layout::within(KENNEL, 0, 78, KENNEL.width(), 17);
    let style = Style::TEXT.centred();
    if let Some(alarm) = alarm {
        canvas.fill(plate, Paint::BLACK);
        canvas.text(&alarm, layout::top_centre(plate, 4), style.white());
    } else {
        canvas.text("Watchdog", layout::top_centre(plate, 2), style);
        canvas.fill(layout::inset(layout::bottom(plate, 2), 6, 0), Paint::BLACK);
    }
    canvas.paragraph(&words, layout::inset(layout::below(plate, 5, 96), 3, 0), style);
}

/// What a token does.
fn about(token: Token) -> &'static str {
    match token {
        Token::White(_) => "The player's piece.",
        Token::Black(_, program) if !program.is_empty() => {
            "It takes what it can reach, or else plays a beat."
        }
        Token::Black(..) => "It has no program, so it moves as usual.",
        Token::Stack(Stack::Apple) => "The kubb must fall, and the king must stand.",
        Token::Stack(Stack::SparedKubb | Stack::SparedWall | Stack::SparedKing) => {
            "It must be left standing."
        }
        Token::Stack(Stack::TwoKubbs | Stack::ThreeKubbs) => "Each kubb must fall.",
        Token::Stack(Stack::Kubb | Stack::King) => "It must fall.",
    }
}

#[inline(never)]
fn draw_card(canvas: &mut Canvas, editor: &Editor, design: &Design) {
    let token = held(editor, design).map(|it| it.0).or(design.at(editor.cursor));
    canvas.fill(PANEL, Paint::BLACK);
    let [side, kind] = token.map_or(["", "Empty"], Token::name);
    canvas.text(&label!(side, kind), layout::top_centre(PANEL, 4), Style::TEXT.white().centred());
    let Some(token) = token else { return };
    canvas.rounded(PAPER, 3, Paint::WHITE);
    let at = layout::at(PAPER, 27, 4);
    match token {
        Token::White(role) => art::large_white(canvas, role, at),
        Token::Black(role, _) => art::large_black(canvas, role, at, 0),
        Token::Stack(stack) => {
            canvas.sprite(&workshop::STACK_LARGE[stack as usize], at - offset(1, 0))
        }
    }
    let rest = layout::within(PAPER, 2, 60, PAPER.width() - 4, 92);
    match (editor.phase, token) {
        (Phase::Piece(chosen), _) => {
            for (index, action) in actions(token).iter().enumerate() {
                let row = layout::nth_row(rest, 22, index);
                widgets::row(canvas, row, action.label(), Style::TEXT, index == chosen);
                canvas.hotspot(row, Target::Choice(index));
            }
        }
        (Phase::Program { beat, .. }, Token::Black(role, program)) => {
            let words = program.strides(role).nth(beat.into()).map(beats::words);
            let words = label!("Beat ", beat + 1, '\n', words.as_deref().unwrap_or("None"));
            canvas.paragraph(&words, rest, Style::TEXT.centred());
            if beat + 1 >= program.len() {
                let help = if beat < program.len() {
                    "Dial right round to take it off."
                } else {
                    "Dial to add it."
                };
                canvas.paragraph(help, layout::bottom(rest, 44), Style::TEXT.centred());
            }
        }
        _ => _ = canvas.paragraph(about(token), rest, Style::TEXT.centred()),
    }
}

fn draw_hints(canvas: &mut Canvas, editor: &Editor, design: &Design) {
    let either = |crank, pad| if editor.is_crank_docked { pad } else { crank };
    let lines = match (editor.phase, design.at(editor.cursor)) {
        (Phase::Point, None) => ["", "Ⓐ Add a piece", "✚ Point", "Ⓑ Back"],
        (Phase::Point, Some(Token::Black(..))) => {
            [either("↻ Program", ""), "Ⓐ Change", "✚ Point", "Ⓑ Back"]
        }
        (Phase::Point, Some(_)) => ["", "Ⓐ Change", "✚ Point", "Ⓑ Back"],
        (Phase::Pick, _) => ["", either("↻ Choose", "←→ Choose"), "Ⓐ Set it here", "Ⓑ Cancel"],
        (Phase::Piece(_), _) => ["", "↑↓ Point", "Ⓐ Choose", "Ⓑ Back"],
        (Phase::Move(_), _) => ["", "✚ Carry it", "Ⓐ Set it here", "Ⓑ Put it back"],
        (Phase::Program { .. }, _) => [either("↻ Dial", "↑↓ Dial"), "←→ Beat", "Ⓐ Done", "Ⓑ Undo"],
    };
    canvas.fill(HELP, Paint::BLACK);
    for (line, words) in (0..).zip(lines).filter(|it| !it.1.is_empty()) {
        canvas.text(words, layout::at(HELP, 5, 5 + 15 * line), Style::TEXT.white());
    }
}
