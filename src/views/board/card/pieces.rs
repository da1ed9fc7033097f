//! Cards about one square: a Black piece, a White one, a strike, or nothing.

use super::parts::{CARD, LEFT, Lines, MIDDLE, RIGHT, name, warn, yours};
use crate::chess::tuning::stats;
use crate::chess::{Blow, Element, Enemy, Grade, Role, Square};
use crate::gfx::sprites::{clockwork, heroes};
use crate::gfx::{Canvas, Label, Paint, Style, area, offset, pixel};
use crate::label;
use crate::ui::layout;
use crate::views::board::art;
use crate::views::board::grid;
use crate::views::board::news::power;
use crate::views::board::view::{Activity, View};

pub fn draw_enemy_card(view: &View, canvas: &mut Canvas, enemy: &Enemy, waiting: bool) -> Label {
    art::large_black(canvas, enemy.role, layout::at(CARD, 2, 2), 0);
    let order = view.turn.before.order_of(enemy.square).filter(|_| !waiting);
    let mut facts = Lines(layout::at(CARD, 51, 7));
    facts.add(canvas, &label!(enemy.xp(), " XP"));
    facts.add(canvas, &label!("HP ", enemy.hp));
    facts.add(canvas, &label!("DEF ", enemy.toughness().defence));
    draw_pattern(canvas, enemy);

    let mut notes = Lines(layout::at(CARD, 4, 80));
    if !waiting {
        let next = match view.turn.act_from(enemy.square) {
            None => label!("King falls first"),
            Some(act) if !act.moved() => label!("Stays put"),
            Some(act) => match act.captured {
                Some(role) => label!("Takes ", role.name()),
                None => {
                    label!("Goes ", ordinal(order.unwrap_or(0) + 1), ": ", name(act.after.square))
                }
            },
        };
        notes.add(canvas, &next);
    }
    match enemy.grade {
        Grade::Ordinary if enemy.frenzy => notes.add(canvas, "It hunts your\nKing."),
        Grade::Ordinary => notes.add(canvas, "It moves as the\narrows show."),
        Grade::Aegis => notes.add(canvas, &label!("AEGIS: comes\nback on ", name(enemy.home))),
        Grade::Armoured | Grade::Boss => {
            art::badge(canvas, enemy.element, pixel(RIGHT - 11, notes.0.y - 1));
            notes.add(canvas, &label!(enemy.element.name(), " armour"));
            let weakness = Element::FIVE.into_iter().find(|element| element.beats(enemy.element));
            notes.add(canvas, &label!("Fears ", weakness.unwrap_or_default().name()));
        }
    }
    enemy.boss().inspect(|boss| notes.add(canvas, &power(boss.power)));
    if view.inspected().is_some() {
        canvas.sprite(&clockwork::REACH, layout::at(CARD, 2, 130));
        canvas.text("In its reach", layout::at(CARD, 18, 133), Style::TEXT);
    }
    match enemy.boss() {
        Some(boss) => label!(boss.name),
        None if waiting => label!("Next: ", enemy.role.name()),
        None => label!(enemy.role.name(), ' ', name(enemy.square)),
    }
}

pub fn draw_friend(view: &View, canvas: &mut Canvas, role: Role, square: Square) -> Label {
    canvas.sprite(&heroes::WHITE[role as usize], layout::at(CARD, 18, 1));
    let element = view.turn.before.element;
    let mut notes = Lines(layout::at(CARD, 6, 93));
    let attack = label!("Attack ", stats(role).attack);
    notes.add(canvas, if role == Role::King { "Fells any piece" } else { &attack });
    if element != Element::Neutral {
        art::badge(canvas, element, layout::top_right(CARD, 15, 4));
    }
    let hunter = view.turn.taker_of(square);
    if hunter.is_none() && matches!(view.activity, Activity::Choose | Activity::Hold(_)) {
        let moves = view.run.moves().choices(square).legal.len();
        notes.add(canvas, &label!(moves, if moves == 1 { " legal move" } else { " legal moves" }));
    }
    if let Some(enemy) = hunter {
        warn(canvas, &label!("In danger from\n", enemy.role.name(), ' ', name(enemy.square)));
    }
    yours(role, square)
}

pub fn draw_strike(view: &View, canvas: &mut Canvas, from: Square, blow: &Blow) -> Label {
    let victim = &blow.victim;
    art::large_black(canvas, victim.role, layout::at(CARD, 2, 2), 0);
    let reticle = if blow.kills() { &clockwork::SKULL } else { &clockwork::SHIELD };
    canvas.sprite(reticle, reticle.centred_on(layout::at(CARD, 73, 19)));
    canvas.text(
        if blow.kills() { "Kill" } else { "Bounce" },
        layout::at(CARD, 73, 33),
        Style::TEXT.centred(),
    );
    canvas.fill(layout::within(CARD, 4, 55, RIGHT - LEFT, 2), Paint::BLACK);
    let mut notes = Lines(layout::at(CARD, 4, 62));
    notes.add(canvas, &label!("Damage ", blow.damage));
    notes.add(canvas, &label!("HP ", victim.hp, " → ", blow.hp_left()));
    notes.add(
        canvas,
        &match victim.grade {
            _ if !blow.kills() => label!("You hop back"),
            Grade::Boss if victim.lives > 1 => label!("It reforges"),
            _ => label!('+', victim.xp(), " XP"),
        },
    );
    let choices = view.run.moves().choices(from);
    if !choices.legal.has(victim.square) {
        warn(canvas, "Your King\nwould fall");
    } else if choices.doomed.has(victim.square) {
        warn(canvas, "Your piece\nis taken next");
    }
    label!("Strike ", name(victim.square))
}

fn ordinal(place: usize) -> Label {
    label!(place, ["st", "nd", "rd"].get(place - 1).unwrap_or(&"th"))
}

/// Each beat as a small diagram, with the next one in black.
fn draw_pattern(canvas: &mut Canvas, enemy: &Enemy) {
    if enemy.frenzy {
        canvas.rounded(layout::within(CARD, 3, 54, RIGHT - LEFT + 2, 23), 2, Paint::BLACK);
        canvas.sprite(&clockwork::SMALL_BOLT, layout::at(CARD, 16, 59));
        canvas.text("Frenzy", layout::at(CARD, 58, 61), Style::TEXT.white().centred());
        return;
    }
    let beats = enemy.pattern();
    for (index, beat) in beats.iter().enumerate() {
        let frame = area(MIDDLE + 24 * index as i32 - 12 * beats.len() as i32, 71, 23, 23);
        let due = index == usize::from(enemy.beat);
        canvas.border(frame, if due { 12 } else { 1 }, Paint::BLACK);
        let paint = if due { Paint::WHITE } else { Paint::BLACK };
        let way = offset((beat.inward * enemy.inward).into(), beat.down.into());
        let half = way * 6 / way.x.abs().max(way.y);
        let (tail, tip) = (frame.center() - half, frame.center() + half);
        canvas.line(tail, tip, 2, paint);
        let aside = offset(-half.y, half.x) * 3 / 4;
        canvas.polygon(
            &[tip + half / 3, frame.center() + half / 4 + aside, frame.center() + half / 4 - aside],
            paint,
        );
    }
}

pub(super) fn draw_empty(canvas: &mut Canvas, cell: grid::Cell) -> Label {
    canvas.text(
        &label!(char::from(b'a' + cell.x as u8), cell.y + 1),
        layout::top_centre(CARD, 19),
        Style::DISPLAY.centred(),
    );
    canvas.fill(layout::within(CARD, 4, 55, RIGHT - LEFT, 2), Paint::BLACK);
    let advice = match cell.y {
        0 => "Black goes into Frenzy on this rank.",
        7 => "Your pawns promote on this rank.",
        8.. => "The next wave waits up here.",
        _ => "Point at a Black piece to see its reach and its next move.",
    };
    canvas.paragraph(advice, layout::within(CARD, 4, 62, RIGHT - LEFT, 78), Style::TEXT);
    label!("Empty")
}
