//! The board in sentences, for a screen reader. The panels' own text is read as it stands.

use crate::chess::{Enemy, Play, Position, Revival, SimulatedTurn, Square, Upset};
use crate::gfx::Label;
use crate::label;
use crate::ui::Speech;
use crate::views::board::{Activity, View};
use crate::views::board::{beats, grid, kit_strip};

/// Words the square under the cursor or the turn on show, and says whether there was either.
pub fn describe(view: &View, in_full: bool, speech: &mut Speech) -> bool {
    let position = &view.turn.before;
    if in_full || matches!(view.activity, Activity::Landing { .. }) {
        describe_position(position, speech);
    }
    match view.activity {
        Activity::Camp(_) | Activity::Shop(_) => return in_full,
        Activity::Playing => describe_turn(view.turn, "Black's reply: ", speech),
        Activity::Propose(_) => {
            describe_turn(view.turn, "Black would reply: ", speech.add("Proposed: "));
        }
        Activity::Hold(from) => {
            let role = position.army.at(from).map_or("", |role| role.name());
            describe_cursor(view, speech.add(label!(role, ' ', name(from), " in hand. ")));
        }
        Activity::Choose
        | Activity::Pass
        | Activity::Forfeit(_)
        | Activity::Place(_)
        | Activity::Survey => describe_cursor(view, speech),
        _ => {}
    }
    true
}

fn name(square: Square) -> Label {
    grid::name(grid::cell(square))
}

fn piece(enemy: &Enemy) -> Label {
    label!(enemy.name(), ' ', name(enemy.square))
}

fn describe_position(position: &Position, speech: &mut Speech) {
    let own = |square| Some(label!(position.army.at(square)?.name(), ' ', name(square)));
    list("You have ", position.army.squares().filter_map(own), speech);
    list("Black has ", position.enemies().iter().map(piece), speech);
}

fn describe_cursor(view: &View, speech: &mut Speech) {
    let (position, square) = (&view.turn.before, grid::square(view.cursor));
    let home = grid::previewed(view.cursor);
    let waiting = view.run.preview().iter().find(|enemy| Some(enemy.square) == home);
    if kit_strip::part_at(view.cursor, view.run).is_some() {
        // Its card says what it is.
        return;
    }
    let what = match (square.and_then(|it| position.enemy_at(it)), waiting) {
        (Some(enemy), _) => label!("Black's ", enemy.name()),
        (_, Some(enemy)) => label!("the next wave's ", enemy.name()),
        _ => match square.and_then(|it| position.army.at(it)) {
            Some(role) => label!("your ", role.name()),
            None => label!("empty"),
        },
    };
    speech.add(grid::name(view.cursor)).add(", ").add(what).add('.');
    if let Some(enemy) = square.and_then(|it| position.enemy_at(it)) {
        beats::describe(enemy, speech);
    }
}

fn describe_turn(turn: &SimulatedTurn, heading: &str, speech: &mut Speech) {
    match &turn.play {
        Some(play) => describe_play(play, speech),
        None => _ = speech.add("You pass. "),
    }
    let acts =
        turn.acts.iter().map(|act| (label!(turn.actor(act).name(), ' ', name(act.from)), act));
    let mut deeds = acts.filter(|(_, act)| act.moved() || act.captured.is_some()).peekable();
    if deeds.peek().is_none() && !turn.acts.is_empty() {
        speech.add(heading).add("no piece moves.");
    }
    let deeds = deeds.map(|(enemy, act)| match (act.captured, act.upset) {
        (Some(role), _) => {
            label!(enemy, " takes your ", role.name(), " on ", name(act.after.square))
        }
        (_, Some(Upset::Pushed(role))) => label!(enemy, " pushes your ", role.name(), " down"),
        _ => label!(enemy, " to ", name(act.after.square)),
    });
    list(heading, deeds, speech);
}

fn describe_play(play: &Play, speech: &mut Speech) {
    speech.add(play.role.name()).add(' ').add(name(play.from));
    match play.blow {
        None => speech.add(" to ").add(name(play.to)),
        Some(blow) if blow.kills() => speech.add(" takes ").add(piece(&blow.victim)),
        Some(blow) => speech.add(" bounces off ").add(piece(&blow.victim)),
    };
    for square in play.felled {
        speech.add(", and the piece on ").add(name(square));
    }
    if let Some(role) = play.promoted {
        speech.add(", and becomes a ").add(role.name());
    }
    if let Some(Revival::Reforged(enemy)) = &play.revival {
        speech.add(", which comes back on ").add(name(enemy.square));
    }
    speech.add(". ");
}

fn list(heading: &str, items: impl Iterator<Item = Label>, speech: &mut Speech) {
    let mut items = items.enumerate().peekable();
    while let Some((index, item)) = items.next() {
        let end = if items.peek().is_some() { ", " } else { ". " };
        speech.add(if index == 0 { heading } else { "" }).add(item).add(end);
    }
}
