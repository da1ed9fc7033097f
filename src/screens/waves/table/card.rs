//! The right panel's card: all about the piece under the cursor, the reply, the dial or the shop.

use super::dial::{self, Dial};
use super::notice::power;
use super::timeline::Timeline;
use super::{Step, Table, grid};
use crate::chess::tuning::stats;
use crate::chess::{Blow, Element, Enemy, Grade, Move, Role, Square};
use crate::gfx::sprites::clockwork;
use crate::gfx::{Area, Canvas, Label, Paint, Pixel, Style, area, offset, pixel};
use crate::label;
use crate::screens::waves::art;

const PANEL: Area = area(296, 0, 104, 163);
const CARD: Area = area(298, 17, 100, 144);
const LEFT: i32 = 302;
const RIGHT: i32 = 394;
const MIDDLE: i32 = 348;
const LINE: i32 = 13;

/// What the card shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Card {
    /// A Black piece, and whether it is only previewed.
    Enemy(Enemy, bool),
    Friend(Role, Square),
    /// What the piece in hand would do to a Black one.
    Strike(Square, Blow),
    /// What the marks under a piece in hand mean.
    Marks,
    /// An empty square.
    Empty(grid::Cell),
    /// The turn, with this Black move next or under way.
    Reply(Option<usize>),
    Promotion(Role),
    Dial(Dial),
    /// With this row chosen.
    Shop(usize),
}

impl Table {
    /// What the card should show now.
    pub(super) fn card(&self) -> Card {
        let wound = self.time != Timeline::start(&self.turn);
        match self.step {
            Step::Propose(Move { from, to, promotion })
                if !wound && self.turn.before.promotes(from, to) =>
            {
                Card::Promotion(promotion)
            }
            Step::Propose(_) | Step::Fallen(_) => Card::Reply(self.time.current()),
            Step::Choose | Step::Pass if wound => Card::Reply(self.time.current()),
            Step::Camp => Card::Dial(self.dial),
            Step::Shop | Step::Place(_) => Card::Shop(self.list.cursor),
            Step::Playing => Card::Reply(None),
            _ => self.pointed_at(),
        }
    }

    fn pointed_at(&self) -> Card {
        let position = &self.turn.before;
        let Some(square) = grid::square(self.cursor) else {
            let home = grid::previewed(self.cursor);
            let waiting = self.run.preview().iter().find(|enemy| Some(enemy.square) == home);
            return waiting.map_or(Card::Empty(self.cursor), |enemy| Card::Enemy(*enemy, true));
        };
        let held = if let Step::Hold(from) = self.step { Some(from) } else { None };
        let strike = held.filter(|&from| position.destinations(from).has(square));
        if let Some((from, blow)) =
            strike.and_then(|from| Some((from, position.blow(from, square)?)))
        {
            Card::Strike(from, blow)
        } else if let Some(enemy) = position.enemy_at(square) {
            Card::Enemy(*enemy, false)
        } else if let Some(role) = position.army.at(square).filter(|_| held != Some(square)) {
            Card::Friend(role, square)
        } else if held.is_some() {
            Card::Marks
        } else {
            Card::Empty(self.cursor)
        }
    }

    pub(super) fn draw_card(&self, canvas: &mut Canvas, card: Card) {
        canvas.fill(PANEL, Paint::BLACK);
        canvas.rounded(CARD, 3, Paint::WHITE);
        let inside = &mut canvas.clipped(CARD);
        let heading = match card {
            Card::Enemy(enemy, waiting) => self.draw_enemy_card(inside, &enemy, waiting),
            Card::Friend(role, square) => self.draw_friend(inside, role, square),
            Card::Strike(from, blow) => self.draw_strike(inside, from, &blow),
            Card::Marks => draw_legend(inside),
            Card::Empty(cell) => draw_empty(inside, cell),
            Card::Reply(current) => self.draw_reply_list(inside, current),
            Card::Promotion(role) => draw_promotion(inside, role),
            Card::Dial(dial) => self.draw_dial(inside, &dial),
            Card::Shop(row) => self.draw_shop(inside, row),
        };
        canvas.text(&heading, pixel(MIDDLE, 4), Style::TEXT.white().centred());
    }

    fn draw_enemy_card(&self, canvas: &mut Canvas, enemy: &Enemy, waiting: bool) -> Label {
        art::large_black(canvas, enemy.role, pixel(LEFT - 2, 19), 0);
        let order = self.turn.before.order_of(enemy.square).filter(|_| !waiting);
        let mut facts = Lines(pixel(MIDDLE + 1, 24));
        facts.add(
            canvas,
            &order.map_or(label!(enemy.xp(), " XP"), |order| label!("No. ", order + 1)),
        );
        facts.add(canvas, &label!("HP ", enemy.hp));
        facts.add(canvas, &label!("DEF ", enemy.toughness().defence));
        draw_pattern(canvas, enemy);

        let mut notes = Lines(pixel(LEFT, 100));
        if !waiting {
            let next = match self.turn.act_from(enemy.square) {
                None => label!("King falls first"),
                Some(act) if !act.moved() => label!("Stays put"),
                Some(act) => match act.captured {
                    Some(role) => label!("Takes ", role.name()),
                    None => label!("Next: ", name(act.after.square)),
                },
            };
            notes.add(canvas, &next);
        }
        match enemy.grade {
            Grade::Ordinary if waiting => {}
            Grade::Ordinary => notes.add(canvas, &label!("Worth ", enemy.xp(), " XP")),
            Grade::Aegis => notes.add(canvas, &label!("AEGIS: comes\nback on ", name(enemy.home))),
            Grade::Armoured | Grade::Boss => {
                art::badge(canvas, enemy.element, pixel(RIGHT - 11, notes.0.y - 1));
                notes.add(canvas, &label!(enemy.element.name(), " armour"));
                let weakness =
                    Element::FIVE.into_iter().find(|element| element.beats(enemy.element));
                notes.add(canvas, &label!("Fears ", weakness.unwrap_or_default().name()));
            }
        }
        enemy.boss().inspect(|boss| notes.add(canvas, &power(boss.power)));
        label!(enemy.boss().map_or(enemy.role.name(), |boss| boss.name))
    }

    fn draw_friend(&self, canvas: &mut Canvas, role: Role, square: Square) -> Label {
        art::large_white(canvas, role, pixel(MIDDLE - 23, 21));
        canvas.fill(area(LEFT, 72, RIGHT - LEFT, 2), Paint::BLACK);
        let (element, mut notes) = (self.turn.before.element, Lines(pixel(LEFT, 79)));
        notes.add(canvas, &label!("ATK ", stats(role).attack));
        art::badge(canvas, element, pixel(RIGHT - 11, notes.0.y - 1));
        notes.add(canvas, element.name());
        if matches!(self.step, Step::Choose | Step::Hold(_)) {
            let moves = self.run.moves().choices(square).legal.len();
            notes.add(canvas, &label!(moves, if moves == 1 { " move" } else { " moves" }));
        }
        let hunter =
            self.turn.acts.iter().find(|act| act.captured.is_some() && act.after.square == square);
        if let Some(act) = hunter {
            warn(canvas, &label!("In danger from\n", act.after.role.name(), ' ', name(act.from)));
        }
        label!("Your ", role.name())
    }

    fn draw_strike(&self, canvas: &mut Canvas, from: Square, blow: &Blow) -> Label {
        let victim = &blow.victim;
        art::large_black(canvas, victim.role, pixel(LEFT - 2, 19), 0);
        let reticle = if blow.kills() { &clockwork::SKULL } else { &clockwork::SHIELD };
        canvas.sprite(reticle, reticle.centred_on(pixel(371, 36)));
        canvas.text(
            if blow.kills() { "Kill" } else { "Block" },
            pixel(371, 50),
            Style::TEXT.centred(),
        );
        canvas.fill(area(LEFT, 72, RIGHT - LEFT, 2), Paint::BLACK);
        let mut notes = Lines(pixel(LEFT, 79));
        notes.add(canvas, &label!("Damage ", blow.damage));
        notes.add(canvas, &label!("HP ", victim.hp, " → ", blow.hp_left()));
        notes.add(
            canvas,
            &match victim.grade {
                _ if !blow.kills() => label!("You go home"),
                Grade::Boss if victim.lives > 1 => label!("It reforges"),
                _ => label!('+', victim.xp(), " XP"),
            },
        );
        let choices = self.run.moves().choices(from);
        if !choices.legal.has(victim.square) {
            warn(canvas, "Your King\nwould fall");
        } else if choices.doomed.has(victim.square) {
            warn(canvas, "Your piece\nis taken next");
        }
        label!(blow.tier().name())
    }

    /// Black's turn as a numbered list, scrolled to the move under way. Captures are marked.
    fn draw_reply_list(&self, canvas: &mut Canvas, current: Option<usize>) -> Label {
        const ROWS: usize = 8;
        let turn = &self.turn;
        let current = current.and_then(|nth| turn.moves().nth(nth).or(turn.moves().last()));
        let current = current.map(|(order, _)| order);
        let first =
            current.unwrap_or(0).saturating_sub(ROWS / 2).min(turn.acts.len().saturating_sub(ROWS));
        for (row, (order, act)) in (0..).zip(turn.acts.iter().enumerate().skip(first).take(ROWS)) {
            let y = 21 + row * LINE;
            canvas.text(&label!(order + 1), pixel(LEFT + 12, y), Style::TEXT.right());
            canvas.text(turn.middle.enemies()[order].role.name(), pixel(LEFT + 17, y), Style::TEXT);
            let deed = match act.captured {
                _ if !act.moved() => label!('–'),
                Some(role) => label!('×', role.letter(), name(act.after.square)),
                None => name(act.after.square),
            };
            canvas.text(&deed, pixel(RIGHT + 1, y), Style::TEXT.right());
            if current == Some(order) {
                canvas.fill(area(CARD.min.x + 1, y - 2, CARD.width() - 2, LINE), Paint::INVERT);
            }
        }
        if let Some(play) = turn.play.filter(|play| play.clears) {
            art::large_white(canvas, play.promoted.unwrap_or(play.role), pixel(MIDDLE - 23, 48));
        }
        let mut losses = turn.acts.iter().filter_map(|act| act.captured);
        match (losses.next(), losses.count()) {
            _ if turn.fatal => {
                let slayer = turn.acts.last().map_or("", |act| act.after.role.name());
                warn(canvas, &label!("The ", slayer, "\ntakes your King"));
            }
            (Some(role), 0) => warn(canvas, &label!("You lose\na ", role.name())),
            (Some(_), more) => warn(canvas, &label!("You lose\n", more + 1, " pieces")),
            (None, _) => {
                canvas.fill(area(LEFT, 130, RIGHT - LEFT, 2), Paint::BLACK);
                let verdict = if turn.acts.is_empty() { "✓ Wave clear" } else { "✓ No losses" };
                canvas.text(verdict, pixel(MIDDLE, 141), Style::TEXT.centred());
            }
        }
        match (self.step, turn.play) {
            (Step::Fallen(0), _) => label!("The end"),
            (Step::Fallen(1), _) => label!("Last turn"),
            (Step::Fallen(ago), _) => label!(ago, " turns ago"),
            (_, Some(_)) if turn.fatal => label!("Not allowed"),
            (_, Some(play)) => label!(
                play.role.name(),
                if play.blow.is_some() { " × " } else { " → " },
                name(play.to)
            ),
            (Step::Playing, None) => label!("Black's turn"),
            (_, None) => label!("If you passed"),
        }
    }

    fn draw_dial(&self, canvas: &mut Canvas, dial: &Dial) -> Label {
        dial.draw(canvas, pixel(MIDDLE, 20 + dial::RADIUS));
        let element = self.turn.before.element;
        let preview = self.run.preview();
        let armoured = preview.iter().filter(|enemy| enemy.element != Element::Neutral).count();
        let beaten = preview.iter().filter(|enemy| element.beats(enemy.element)).count();
        let prey =
            element.prey().map_or(label!("No element"), |prey| label!("Beats ", prey.name()));
        let worth = match armoured {
            0 => label!("No armour in\nthis wave"),
            _ => label!("Strong on ", beaten, "\nof ", armoured, " armoured"),
        };
        canvas.paragraph(
            &label!(prey, '\n', worth),
            area(LEFT - 2, 119, 96, 0),
            Style::TEXT.centred(),
        );
        label!("◀ ", element.name(), " ▶")
    }

    fn draw_shop(&self, canvas: &mut Canvas, chosen: usize) -> Label {
        for (row, role) in Role::FOR_HIRE.into_iter().enumerate() {
            let y = 19 + 28 * row as i32;
            let style = if row == chosen { Style::TEXT.white() } else { Style::TEXT };
            if row == chosen {
                canvas.rounded(area(CARD.min.x + 2, y, CARD.width() - 4, 28), 3, Paint::BLACK);
            }
            art::white(canvas, role, pixel(LEFT, y + 2));
            canvas.text(role.name(), pixel(LEFT + 27, y + 9), style);
            canvas.text(&label!(stats(role).price), pixel(RIGHT - 1, y + 9), style.right());
            if self.run.can_recruit(role).is_ok() {
                canvas.sprite(&clockwork::COIN, pixel(RIGHT - 21, y + 8));
            } else {
                canvas.silhouette(&clockwork::LOCK, pixel(RIGHT - 21, y + 6), style.ink);
            }
        }
        label!("Recruit")
    }
}

/// A column of text, and where its next line goes.
struct Lines(Pixel);

impl Lines {
    fn add(&mut self, canvas: &mut Canvas, text: &str) {
        for line in text.split('\n') {
            canvas.text(line, self.0, Style::TEXT);
            self.0.y += LINE;
        }
    }
}

fn name(square: Square) -> Label {
    let [file, rank] = square.name();
    label!(file, rank)
}

/// Two lines of bad news at the foot of the card.
fn warn(canvas: &mut Canvas, text: &str) {
    canvas.rounded(area(CARD.min.x + 1, 130, CARD.width() - 2, 30), 2, Paint::BLACK);
    canvas.paragraph(text, area(CARD.min.x, 134, CARD.width(), 0), Style::TEXT.white().centred());
}

/// Each beat as a small diagram, with the next one in black.
fn draw_pattern(canvas: &mut Canvas, enemy: &Enemy) {
    if enemy.frenzy {
        canvas.rounded(area(LEFT - 1, 71, RIGHT - LEFT + 2, 23), 2, Paint::BLACK);
        canvas.sprite_inverted(&clockwork::FRENZY, pixel(LEFT + 14, 76));
        canvas.text("Frenzy", pixel(MIDDLE + 8, 78), Style::TEXT.white().centred());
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

fn draw_legend(canvas: &mut Canvas) -> Label {
    let marks = [
        (&clockwork::DOT, "Safe"),
        (&clockwork::CROSS, "Taken here"),
        (&clockwork::BARRED, "King falls"),
        (&clockwork::SKULL, "Sure kill"),
        (&clockwork::SHIELD, "Bounces"),
    ];
    for (row, (sprite, meaning)) in (0..).zip(marks) {
        canvas.sprite(sprite, sprite.centred_on(pixel(LEFT + 8, 36 + 26 * row)));
        canvas.text(meaning, pixel(LEFT + 21, 31 + 26 * row), Style::TEXT);
    }
    label!("Where to?")
}

fn draw_empty(canvas: &mut Canvas, cell: grid::Cell) -> Label {
    canvas.text(
        &label!(char::from(b'a' + cell.x as u8), cell.y + 1),
        pixel(MIDDLE, 36),
        Style::DISPLAY.centred(),
    );
    canvas.fill(area(LEFT, 72, RIGHT - LEFT, 2), Paint::BLACK);
    let advice = match cell.y {
        0 => "Black goes into Frenzy on this rank.",
        7 => "Your pawns promote on this rank.",
        8.. => "The next wave waits up here.",
        _ => "Point at a Black piece to see its reach and its next move.",
    };
    canvas.paragraph(advice, area(LEFT, 79, RIGHT - LEFT, 0), Style::TEXT);
    label!("Empty")
}

fn draw_promotion(canvas: &mut Canvas, chosen: Role) -> Label {
    for (row, role) in (0..).zip(Role::PROMOTIONS) {
        let y = 21 + 34 * row;
        if role == chosen {
            canvas.rounded(area(CARD.min.x + 2, y, CARD.width() - 4, 32), 3, Paint::BLACK);
        }
        art::white(canvas, role, pixel(LEFT + 4, y + 4));
        let style = if role == chosen { Style::TEXT.white() } else { Style::TEXT };
        canvas.text(role.name(), pixel(LEFT + 35, y + 11), style);
    }
    label!("↑↓ Promote to")
}
