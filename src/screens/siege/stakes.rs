//! The words for what a throw could win, and for what it did.

use crate::chess::{Enemy, Grade, Relic, Role};
use crate::gfx::{Canvas, Label, Sprite, Style, area, offset, sprites};
use crate::label;
use crate::siege::{Fate, Purpose, Yard};
use crate::ui::widgets::plaque;
use crate::views::board::art;
use crate::views::lawn::throwing::Judgement;

/// More casualties than this do not fit in their row.
const MOST_SHOWN: usize = 16;

/// What the piece on the aim line is worth, in a word or two.
pub fn prize(enemy: &Enemy, yard: &Yard) -> Label {
    match enemy.grade {
        _ if yard.sheltered().has(enemy.square) => label!("Sheltered"),
        Grade::Aegis => label!("AEGIS"),
        Grade::Armoured | Grade::Boss => label!(enemy.hp, " HP"),
        _ => label!('+', enemy.xp() / 2, " XP"),
    }
}

/// Advice on throwing at a piece. For a plain piece, it explains the other pieces' marks instead.
pub fn advice(enemy: &Enemy, yard: &Yard) -> &'static str {
    let any_is = |grades: &[Grade]| yard.pieces().any(|(other, _)| grades.contains(&other.grade));
    let has = |relic| yard.terms().relics.has(relic);
    match enemy.grade {
        _ if yard.sheltered().has(enemy.square) => "Sheltered, unless the one in front falls too.",
        Grade::Ordinary if yard.purpose() == Purpose::Fight && !has(Relic::Sandbag) => {
            "Your pieces fall too. ↑ lobs over them."
        }
        Grade::Ordinary => match (any_is(&[Grade::Armoured, Grade::Boss]), any_is(&[Grade::Aegis]))
        {
            (true, true) => "A shield shows armour's HP. A halo is a second life.",
            (true, false) => "A shield shows armour's HP.",
            (false, true) => "A halo is a second life.",
            _ if !yard.sheltered().is_empty() => "A marked piece is sheltered by the one in front.",
            _ if has(Relic::Sandbag) => "Topple Black. Your King is sandbagged.",
            (false, false) => "Topple Black. Spare your King.",
        },
        Grade::Aegis => "Topple her to break her halo, the AEGIS.",
        Grade::Armoured if has(Relic::IronBaton) => "Your iron baton has only to topple it.",
        Grade::Armoured => "Armour wants force. ↓ throws low and hard.",
        Grade::Boss => "A boss stands again, but keeps the damage.",
        Grade::Ram => "A ram is heavy. ↓ throws low and hard.",
        Grade::Bomb => "A toppled bomb takes its neighbours with it.",
        Grade::Winder => "While it stands, it winds its neighbour up again.",
    }
}

/// Draws the pieces that the throw touched in a row, each over a word for what came of it.
#[inline(never)]
pub fn draw_casualties(canvas: &mut Canvas, yard: &Yard) {
    let struck = || yard.fates().filter(|&(_, fate)| fate != Fate::Stands);
    let count = (struck().count() + yard.losses().count()).min(MOST_SHOWN) as i32;
    let is_wordy = count <= 8 && struck().any(|(_, fate)| matches!(fate, Fate::Dented(_)));
    let pitch = 376 / count.max(if is_wordy { 8 } else { 12 });
    let board = area(4, 4, count * pitch + 10, 46);
    if count == 0 || !canvas.shows(board.inflate(3, 3)) {
        return;
    }
    plaque(canvas, board);
    let white = |role: Role| -> &Sprite { &sprites::chess::WHITE[role as usize] };
    let lost = yard.losses().map(|(role, _)| (white(role), false, Fate::Out(0)));
    let struck = struck().map(|(enemy, fate)| (art::body(enemy), enemy.grade == Grade::Boss, fate));
    for (place, (picture, is_boss, fate)) in (0..count).zip(lost.chain(struck)) {
        let middle = board.min + offset(5 + place * pitch + pitch / 2, 17);
        canvas.sprite(picture, middle - offset(12, 12));
        if is_boss {
            canvas.sprite(&sprites::clockwork::BOSS_PLATE, middle + offset(-14, 3));
        }
        let word = match fate {
            Fate::Dented(damage) if is_wordy => label!('–', damage, " HP"),
            Fate::Dented(damage) => label!('–', damage),
            Fate::Unveiled => label!("Hit"),
            Fate::Sheltered | Fate::Rewound => label!("Up"),
            Fate::Out(_) | Fate::Stands => label!("Out"),
        };
        canvas.text(&word, middle + offset(0, 15), Style::TEXT.centred());
    }
}

/// Whether the throw that has come to rest did any good.
pub fn judgement(yard: &Yard) -> Judgement {
    let is_harmed = |fate| matches!(fate, Fate::Out(_) | Fate::Dented(_) | Fate::Unveiled);
    match yard.purpose() {
        Purpose::Lob(_) if yard.lobbed_to().is_some() => Judgement::Scored,
        Purpose::Lob(_) => Judgement::Missed("OFF"),
        _ if yard.king_fell() => Judgement::Spoilt("OWN KING"),
        _ if yard.fates().any(|(_, fate)| is_harmed(fate)) => Judgement::Scored,
        _ if yard.losses().next().is_some() => Judgement::Spoilt("YOURS"),
        _ if yard.fates().any(|(_, fate)| fate != Fate::Stands) => Judgement::Spoilt("UP AGAIN"),
        _ => Judgement::Missed("NO FALL"),
    }
}

/// What the throw that has come to rest did.
pub fn result(yard: &Yard) -> Label {
    match yard.purpose() {
        Purpose::Lob(_) if yard.lobbed_to().is_some() => return label!("It is yours"),
        Purpose::Lob(_) => return label!("Off the board"),
        _ if yard.king_fell() => return label!("Your own King!"),
        _ => {}
    }
    let (mut out, mut xp, mut damage, mut unveiled, mut again) = (0_u8, 0, 0_u8, false, "");
    for (_, fate) in yard.fates() {
        match fate {
            Fate::Out(pay) => (out, xp) = (out + 1, xp + pay),
            Fate::Dented(dealt) => damage += dealt,
            Fate::Unveiled => unveiled = true,
            Fate::Sheltered => again = "Sheltered: it stands again",
            Fate::Rewound => again = "The winder winds it up",
            Fate::Stands => {}
        }
    }
    let lost = yard.losses().count();
    let parts = [
        (out > 0, label!(out, " out: +", xp, " XP")),
        (lost > 0, label!(lost, " of yours")),
        (damage > 0, label!(damage, " damage")),
        (unveiled && lost == 0, label!("AEGIS broken")),
    ];
    let told = parts.into_iter().filter_map(|(happened, words)| happened.then_some(words));
    let otherwise = if again.is_empty() { "All still stand" } else { again };
    told.reduce(|all, words| label!(all, ", ", words)).unwrap_or(label!(otherwise))
}
