//! The key to the board's marks, shown while a piece is in hand.

use super::parts::{CARD, LEFT, name};
use crate::chess::{Element, Enemy, Grade, Square};
use crate::gfx::sprites::clockwork;
use crate::gfx::{Canvas, Label, Sprite, Style, pixel};
use crate::label;
use crate::views::board::art;
use crate::views::board::view::View;

/// A mark and its meaning.
type KeyEntry = (&'static Sprite, &'static str);

const MAX_ROWS: usize = 10;
const WIDEST_PITCH: i32 = 23;

static OF_A_MOVE: [KeyEntry; 5] = [
    (&clockwork::DOT, "Safe"),
    (&clockwork::CROSS, "You're taken"),
    (&clockwork::BARRED, "King falls"),
    (&clockwork::SMALL_SKULL, "Sure kill"),
    (&clockwork::SMALL_SHIELD, "Won't kill"),
];
/// In the order of [`Element`].
static ARMOURS: [&str; 6] =
    ["Armour", "Fire armour", "Grass armour", "Water armour", "Light armour", "Dark armour"];

/// The marks of a move, then those that Black is wearing, for as long as there is room.
pub fn draw_key(view: &View, canvas: &mut Canvas, cursor: Square) -> Label {
    let rows = || OF_A_MOVE.iter().copied().chain(marks_worn(view)).take(MAX_ROWS);
    let pitch = ((CARD.height() - 4) / rows().count() as i32).min(WIDEST_PITCH);
    for (row, (sprite, meaning)) in (0..).zip(rows()) {
        let middle = CARD.min.y + 2 + pitch * row + pitch / 2;
        canvas.sprite(sprite, sprite.centred_on(pixel(LEFT + 5, middle)));
        canvas.text(meaning, pixel(LEFT + 14, middle - 5), Style::TEXT);
    }
    label!("Cursor on ", name(cursor))
}

fn marks_worn(view: &View) -> impl Iterator<Item = KeyEntry> {
    let any = |wears: &dyn Fn(&Enemy) -> bool| {
        view.turn.before.enemies().iter().chain(view.run.preview()).any(wears)
    };
    let states = [
        any(&art::wears_bolt).then_some((&clockwork::FRENZY, "In Frenzy")),
        any(&|it| it.grade == Grade::Aegis).then_some((&clockwork::SMALL_HALO, "Two lives")),
        any(&art::wears_crack).then_some((&clockwork::SMALL_CRACK, "Damaged")),
    ];
    let armours = Element::FIVE
        .into_iter()
        .filter(move |&element| any(&|it| it.grade == Grade::Armoured && it.element == element))
        .map(|element| (&clockwork::BADGE[element as usize], ARMOURS[element as usize]));
    states.into_iter().flatten().chain(armours)
}
