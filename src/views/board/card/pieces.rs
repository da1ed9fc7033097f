//! Cards about one square: a Black piece, a White one, a move or a strike.

use super::parts::{CARD, LEFT, Lines, MIDDLE, RIGHT, end, name, warn, yours};
use crate::chess::{Blow, Element, Enemy, Grade, Role, Square, Upset};
use crate::gfx::sprites::{clockwork, heroes};
use crate::gfx::{Canvas, Label, Paint, Style, area, offset, pixel};
use crate::label;
use crate::ui::layout;
use crate::views::board::news::power;
use crate::views::board::twist::Twist;
use crate::views::board::view::View;
use crate::views::board::{art, beats};

/// The height of a card that holds only a hero's picture.
const UNDER_HERO: i32 = 92;

/// What each machine does on the board.
const MACHINES: [&str; 3] = [
    "Pushes what is in its way, and crushes what cannot give.",
    "Bursts when it falls, into the squares round it.",
    "The piece nearest to it moves twice.",
];

pub fn draw_enemy_card(view: &View, canvas: &mut Canvas, enemy: &Enemy, waiting: bool) -> Label {
    let is_armoured = matches!(enemy.grade, Grade::Armoured | Grade::Boss);
    let has_facts = is_armoured || view.scoreboard.keeps_score();
    art::large_enemy(canvas, enemy, layout::at(CARD, if has_facts { 2 } else { 27 }, 2));
    let mut facts = Lines(layout::at(CARD, 51, if is_armoured { 14 } else { 21 }));
    if view.scoreboard.keeps_score() {
        facts.add(canvas, &label!(enemy.xp(), " XP"));
    }
    if is_armoured {
        facts.add(canvas, &label!("HP ", enemy.hp));
    }
    let mut notes = Lines(layout::at(CARD, 4, 81));
    if let Some(machine) = enemy.grade.machine() {
        let words = layout::within(CARD, 4, 54, 94, 65);
        notes.0.y = canvas.paragraph(MACHINES[machine], words, Style::TEXT) + 3;
    } else {
        draw_pattern(canvas, enemy);
    }
    if view.inspected().is_some() {
        let act = view.turn.act_from(enemy.square);
        let next = match act {
            None => label!("King falls first"),
            Some(act) if act.upset == Some(Upset::Rested) => label!("Misses its beat"),
            Some(act) if !act.moved() => label!("Stays put"),
            Some(act) => match act.captured {
                Some(role) => label!("Takes ", role.name()),
                None => label!("Goes to ", name(act.after.square)),
            },
        };
        notes.add(canvas, &next);
        // There is room for one more line, and the rule comes before the key to the marks.
        if let Some(twist) = act.and_then(|act| Twist::of_act(act, view.turn.before.rule)) {
            notes.add(canvas, &twist.forecast());
        } else if act
            .is_some_and(|act| view.turn.acts.iter().filter(|it| it.order == act.order).count() > 1)
        {
            notes.add(canvas, "Then once more");
        } else if !enemy.grade.is_machine() {
            canvas.sprite(&clockwork::REACH, notes.0 - offset(2, 3));
            canvas.text("In its reach", notes.0 + offset(14, 0), Style::TEXT);
            notes.0.y += 14;
        }
    }
    if is_armoured {
        art::badge(canvas, enemy.element, pixel(RIGHT - 11, notes.0.y - 1));
        notes.add(canvas, &label!(enemy.element.name(), " armour"));
    } else if enemy.grade == Grade::Aegis {
        notes.add(canvas, &label!("AEGIS: comes\nback on ", name(enemy.home)));
    }
    enemy.boss().inspect(|boss| notes.add(canvas, &power(boss.power)));
    end(canvas, notes.0.y - CARD.min.y + 1);
    match enemy.boss() {
        Some(boss) => label!(boss.name),
        None if waiting => label!("Next: ", enemy.name()),
        None => label!(enemy.name(), ' ', name(enemy.square)),
    }
}

fn draw_hero(view: &View, canvas: &mut Canvas, role: Role) {
    canvas.sprite(&heroes::WHITE[role as usize], layout::at(CARD, 18, 1));
    draw_element(view, canvas);
}

/// The army's element, if any Black piece has one.
fn draw_element(view: &View, canvas: &mut Canvas) {
    let position = &view.turn.before;
    let matters = position.enemies().iter().any(|enemy| enemy.element != Element::Neutral);
    if matters && position.element != Element::Neutral {
        art::badge(canvas, position.element, layout::top_right(CARD, 15, 4));
    }
}

/// A White piece, over its danger or else the champion's rule.
pub fn draw_friend(view: &View, canvas: &mut Canvas, role: Role, square: Square) -> Label {
    if let Some(enemy) = view.turn.taker_of(square).filter(|_| view.threatened().has(square)) {
        draw_hero(view, canvas, role);
        warn(
            canvas,
            UNDER_HERO,
            &label!("In danger from\n", enemy.name(), ' ', name(enemy.square)),
        );
    } else if view.resting() == Some(square) {
        draw_hero(view, canvas, role);
        warn(canvas, UNDER_HERO, "It must rest\nthis turn");
    } else if view.turn.before.kit.encore.is_some_and(|it| it != square) {
        draw_hero(view, canvas, role);
        warn(canvas, UNDER_HERO, "Only the captor\nmoves again");
    } else if let Some(rule) = view.turn.before.rule {
        art::large_white(canvas, role, layout::at(CARD, 27, 1));
        draw_element(view, canvas);
        canvas.fill(layout::within(CARD, 1, 50, CARD.width() - 2, 14), Paint::BLACK);
        canvas.text(
            &label!("♛ ", rule.name()),
            layout::top_centre(CARD, 52),
            Style::TEXT.white().centred(),
        );
        let foot = canvas.paragraph(rule.line(), layout::within(CARD, 3, 66, 94, 78), Style::TEXT);
        end(canvas, foot - CARD.min.y);
    } else {
        draw_hero(view, canvas, role);
        end(canvas, UNDER_HERO);
    }
    yours(role, square)
}

/// The piece in hand, and what the mark under the cursor means.
pub fn draw_move(view: &View, canvas: &mut Canvas, role: Role, [from, to]: [Square; 2]) -> Label {
    draw_hero(view, canvas, role);
    let choices = view.run.moves().choices(from);
    if !choices.legal.has(to) {
        warn(canvas, UNDER_HERO, "Your King\nwould fall");
    } else if choices.doomed.has(to) {
        warn(canvas, UNDER_HERO, "It would be\ntaken there");
    } else {
        canvas.sprite(&clockwork::DOT, layout::at(CARD, 13, UNDER_HERO));
        canvas.text("Safe there", layout::at(CARD, 28, UNDER_HERO + 2), Style::TEXT);
        end(canvas, UNDER_HERO + 17);
    }
    label!(role.name(), " → ", name(to))
}

pub fn draw_strike(view: &View, canvas: &mut Canvas, from: Square, blow: &Blow) -> Label {
    let victim = &blow.victim;
    art::large_enemy(canvas, victim, layout::at(CARD, 2, 2));
    let reticle = if blow.kills() { &clockwork::SKULL } else { &clockwork::SHIELD };
    canvas.sprite(reticle, reticle.centred_on(layout::at(CARD, 73, 19)));
    canvas.text(
        if blow.kills() { "Kill" } else { "Bounce" },
        layout::at(CARD, 73, 33),
        Style::TEXT.centred(),
    );
    let mut notes = Lines(layout::at(CARD, 4, 54));
    if blow.guarded {
        notes.add(canvas, &Twist::Guarded(victim.role).forecast());
    }
    match victim.grade {
        _ if !blow.kills() => {
            notes.add(canvas, &label!("HP ", victim.hp, " → ", blow.hp_left(), "\nYou hop back"))
        }
        Grade::Boss if victim.lives > 1 => notes.add(canvas, "It reforges"),
        _ if view.scoreboard.keeps_score() => notes.add(canvas, &label!('+', victim.xp(), " XP")),
        _ => {}
    }
    let height = notes.0.y - CARD.min.y;
    let choices = view.run.moves().choices(from);
    if !choices.legal.has(victim.square) {
        warn(canvas, height, "Your King\nwould fall");
    } else if choices.doomed.has(victim.square) {
        warn(canvas, height, "Your piece\nis taken next");
    } else {
        end(canvas, height);
    }
    label!("Strike ", name(victim.square))
}

/// Each beat as a small diagram, with the next one in black.
fn draw_pattern(canvas: &mut Canvas, enemy: &Enemy) {
    if enemy.frenzy {
        canvas.rounded(layout::within(CARD, 3, 54, RIGHT - LEFT + 2, 23), 2, Paint::BLACK);
        canvas.sprite(&clockwork::SMALL_BOLT, layout::at(CARD, 16, 59));
        canvas.text("Frenzy", layout::at(CARD, 58, 61), Style::TEXT.white().centred());
        return;
    }
    let frame =
        |index: usize, of: usize| area(MIDDLE + 24 * index as i32 - 12 * of as i32, 71, 23, 23);
    let (program, due) = (enemy.program, usize::from(enemy.beat));
    for (index, stride) in program.strides(enemy.role).enumerate() {
        let frame = frame(index, program.len().into());
        beats::draw_stride(canvas, frame, enemy.role, stride, index == due);
    }
    let pattern = if program.is_empty() { enemy.pattern() } else { &[] };
    for (index, beat) in pattern.iter().enumerate() {
        let way = offset((beat.inward * enemy.inward).into(), beat.down.into());
        beats::draw(canvas, frame(index, pattern.len()), way, index == due);
    }
}
