//! Cards about what a campaign carries: a relic, the winding charges and the fight's baton.

use super::parts::{CARD, end, name};
use crate::chess::{Relic, Square};
use crate::gfx::sprites::campaign;
use crate::gfx::{Canvas, Label, Style};
use crate::label;
use crate::ui::layout;
use crate::views::board::art;
use crate::views::board::kit_strip::KitPart;
use crate::views::board::view::View;

pub fn draw_part(view: &View, canvas: &mut Canvas, part: KitPart) -> Label {
    let (run, kit) = (view.run, view.turn.before.kit);
    let (picture, heading, words) = match part {
        KitPart::Relic(relic @ Relic::Buckler) if kit.has_parried => {
            (relic, label!(relic.name()), label!("Spent until the next wave."))
        }
        KitPart::Relic(relic) => (relic, label!(relic.name()), label!(relic.line())),
        KitPart::Charges => (
            Relic::SpareKey,
            label!("Charges: ", kit.charges),
            label!("Point at a Black piece to wind it back a beat. It costs no turn."),
        ),
        KitPart::Baton if run.can_throw_in_fight() => (
            Relic::Whirl,
            label!("Your baton"),
            label!("In place of a move, it spins flat into the board. Your pieces can fall too."),
        ),
        KitPart::Baton if run.has_fight_baton() => {
            let words = if run.in_check() {
                "It cannot be thrown in check."
            } else {
                "Finish this turn first."
            };
            (Relic::Whirl, label!("Your baton"), label!(words))
        }
        KitPart::Baton => (
            Relic::Whirl,
            label!("Captures: ", run.streak()),
            label!(run.streak_needed(), " in a row earn a baton to throw at the board."),
        ),
    };
    canvas.sprite(&campaign::RELIC_LARGE[picture as usize], layout::at(CARD, 26, 3));
    explain(canvas, &words);
    heading
}

pub fn draw_winding(view: &View, canvas: &mut Canvas, [from, to]: [Square; 2]) -> Label {
    let Some(enemy) = view.run.position().enemy_at(from) else { return Label::new() };
    art::large_enemy(canvas, enemy, layout::at(CARD, 27, 3));
    let fate = if from == to { label!("It breaks.") } else { label!("Back to ", name(to), '.') };
    explain(canvas, &label!(fate, "\nCosts a charge, and no turn."));
    label!("Wind ", enemy.name())
}

fn explain(canvas: &mut Canvas, words: &str) {
    let foot = canvas.paragraph(words, layout::within(CARD, 3, 55, 94, 88), Style::TEXT.centred());
    end(canvas, foot - CARD.min.y + 1);
}
