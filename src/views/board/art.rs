//! Pieces, arrows and stars, as every page of Clockwork Waves draws them.

use crate::chess::{Army, Champion, Element, Enemy, Grade, Role};
use crate::gfx::sprites::{campaign, champions, chess, clockwork};
use crate::gfx::{
    Area, Canvas, Ink, Label, Offset, Paint, Pixel, Sprite, Style, area, offset, pixel,
};
use crate::label;

/// The side of a square, in pixels.
pub const SQUARE: i32 = 24;

/// A White piece in the square whose corner is `at`.
pub fn white(canvas: &mut Canvas, role: Role, at: Pixel) {
    canvas.sprite(&chess::WHITE[role as usize], at);
}

/// What a Black piece wears. At most two fit without covering its head, which identifies it.
#[derive(Clone, Copy)]
pub enum Badges {
    /// Nothing, since it is aimed at or only a picture.
    Bare,
    /// The marks of its Frenzy and its armour.
    State,
    /// The same, and a larger gear, which drives it.
    Moving,
    /// Its place in the order, from 0, and the more dangerous of those marks.
    Order(u8),
}

/// Where a badge goes, from the corner of a square.
pub const LEFT_FOOT: Offset = offset(0, 13);
pub const RIGHT_FOOT: Offset = offset(13, 12);

/// A Black piece with its gear turned so many steps.
///
/// A number takes the gear's place. Marks stand beside the body, where they leave its outline whole.
pub fn black(canvas: &mut Canvas, enemy: &Enemy, at: Pixel, gear: usize, badges: Badges) {
    let bolt = wears_bolt(enemy);
    let shield = enemy.grade == Grade::Armoured;
    let (number, bolt, shield) = match badges {
        Badges::Bare => (None, false, false),
        Badges::State | Badges::Moving => (None, bolt, shield),
        Badges::Order(order) => (clockwork::ORDER.get(usize::from(order)), bolt, shield && !bolt),
    };
    match enemy.grade {
        Grade::Boss => return boss(canvas, enemy, at, number, bolt),
        Grade::Aegis => canvas.sprite(&chess::HALOED_QUEEN, at),
        // A pawn is raised, or its number would hide its head.
        Grade::Ordinary if enemy.role == Role::Pawn && number.is_some() => {
            canvas.sprite(body(enemy), at - offset(0, 3));
        }
        _ => canvas.sprite(body(enemy), at),
    }
    if enemy.cooling && !matches!(badges, Badges::Bare) {
        canvas.sprite(&campaign::STUNNED, at);
    }
    let cracked = wears_crack(enemy);
    if cracked {
        canvas.sprite(&clockwork::CRACK, at + offset(5, 16));
    }
    // The bolt goes beside the head when the foot already has a mark. A rook's head is too wide.
    let flies = bolt && (shield || number.is_some()) && enemy.role != Role::Rook;
    match (number, badges) {
        (Some(number), _) => {
            let makes_room = shield || bolt && !flies;
            canvas.sprite(number, at + offset(if makes_room { 2 } else { 6 }, 12));
        }
        _ if cracked => {}
        (_, Badges::Moving) => canvas.sprite(&chess::GEAR[gear % 4], at + offset(7, 14)),
        (_, Badges::State) if !bolt && !shield && !enemy.grade.is_machine() => {
            canvas.sprite(&chess::IDLE_GEAR[gear % 2], at + offset(9, 17));
        }
        _ => {}
    }
    match (bolt, shield) {
        _ if flies => canvas.sprite(&clockwork::FRENZY, at + offset(14, 0)),
        (true, true) => canvas.sprite(&clockwork::SMALL_BOLT, at + offset(2, 12)),
        (true, false) => canvas.sprite(&clockwork::FRENZY, at + offset(14, 11)),
        (false, _) => {}
    }
    if shield {
        badge(canvas, enemy.element, at + RIGHT_FOOT);
    }
}

/// A Black piece with nothing on it.
pub fn body(enemy: &Enemy) -> &'static Sprite {
    match enemy.grade.machine() {
        Some(machine) => &campaign::MACHINE[machine],
        None => &chess::BLACK[enemy.role as usize],
    }
}

/// A boss wears its name plate, and at most one other mark above that.
fn boss(canvas: &mut Canvas, enemy: &Enemy, at: Pixel, number: Option<&Sprite>, bolt: bool) {
    canvas.sprite(&chess::BOSS[enemy.role as usize], at - offset(5, 7));
    if wears_crack(enemy) {
        canvas.sprite(&clockwork::CRACK, at + offset(6, 7));
    }
    canvas.sprite(&clockwork::BOSS_PLATE, at + offset(-2, 14));
    if let Some(mark) = number.or(bolt.then_some(&clockwork::SMALL_BOLT)) {
        canvas.sprite(mark, at + offset(6, 4));
    }
}

/// Whether a piece is marked as in Frenzy. A queen or king always is, so the mark would tell nothing.
pub fn wears_bolt(enemy: &Enemy) -> bool {
    enemy.frenzy && enemy.role < Role::Queen
}

/// Whether a piece is marked as damaged.
pub fn wears_crack(enemy: &Enemy) -> bool {
    enemy.hp < enemy.toughness().hp
}

/// A number in figures small enough to wear, 6 pixels apart.
pub fn small_number(canvas: &mut Canvas, number: u8, at: Pixel) {
    for (x, digit) in (0..).step_by(6).zip(label!(number).bytes()) {
        canvas.sprite(&clockwork::DIGIT[usize::from(digit - b'0')], at + offset(x, 0));
    }
}

/// The same in white.
pub fn white_number(canvas: &mut Canvas, number: i32, at: Pixel) {
    for (x, digit) in (0..).step_by(6).zip(label!(number).bytes()) {
        canvas.sprite_inverted(&clockwork::DIGIT[usize::from(digit - b'0')], at + offset(x, 0));
    }
}

/// How far a Black piece reaches outside its square.
pub fn overhang(enemy: &Enemy) -> i32 {
    if enemy.grade == Grade::Boss { 7 } else { 0 }
}

/// A White piece at twice the size.
pub fn large_white(canvas: &mut Canvas, role: Role, at: Pixel) {
    canvas.sprite(&chess::WHITE_LARGE[role as usize], at);
}

/// A Black piece at twice the size.
pub fn large_black(canvas: &mut Canvas, role: Role, at: Pixel, gear: usize) {
    canvas.sprite(&chess::BLACK_LARGE[role as usize], at);
    let axle = offset(14, if role == Role::Bishop { 20 } else { 24 });
    canvas.sprite(&chess::GEAR_LARGE[gear % 4], at + axle);
}

/// A Black piece at twice the size, as the machine that it may be.
pub fn large_enemy(canvas: &mut Canvas, enemy: &Enemy, at: Pixel) {
    match enemy.grade.machine() {
        Some(machine) => canvas.sprite(&campaign::MACHINE_LARGE[machine], at),
        None => large_black(canvas, enemy.role, at, 0),
    }
}

/// An element's shield.
pub fn badge(canvas: &mut Canvas, element: Element, at: Pixel) {
    canvas.sprite(&clockwork::BADGE[element as usize], at);
}

/// Squares that fill `floor`, in a frame just outside it.
pub fn framed_floor(canvas: &mut Canvas, floor: Area) {
    canvas.fill(floor.inflate(2, 2), Paint::BLACK);
    canvas.chequer(floor, floor.min, SQUARE);
}

/// Ranks 1 and 2 with an army on them, framed, with their top left corner at `at`.
pub fn home_ranks(canvas: &mut Canvas, army: &Army, at: Pixel) {
    framed_floor(canvas, area(at.x, at.y, 8 * SQUARE, 2 * SQUARE));
    for (role, square) in army.pieces().filter(|(_, square)| square.rank() < 2) {
        white(canvas, role, at + offset(square.file(), 1 - square.rank()) * SQUARE);
    }
}

/// Three stars round `centre`, of which `earned` are filled.
pub fn stars(canvas: &mut Canvas, centre: Pixel, earned: u8) {
    for place in 0..3 {
        let star = &clockwork::STAR[usize::from(place < earned)];
        let lift = if place == 1 { -3 } else { 0 };
        canvas.sprite(star, star.centred_on(centre + offset((i32::from(place) - 1) * 26, lift)));
    }
}

/// Three stars as text.
pub fn star_text(earned: u8) -> Label {
    (0..3).map(|place| if place < earned { '★' } else { '☆' }).collect()
}

/// An arrow with a rim, from one point to just short of another.
pub fn arrow(canvas: &mut Canvas, from: Pixel, to: Pixel, ink: Ink) {
    let along = to - from;
    let length = (along.square_length() as u32).isqrt().max(1) as i32;
    let at =
        |back: i32, aside: i32| to + (offset(-along.y, along.x) * aside - along * back) / length;
    for (paint, grown) in [(ink.opposite().paint(), 1), (ink.paint(), 0)] {
        canvas.line(at(length - 9, 0), at(9, 0), 3 + 2 * grown, paint);
        let (tip, base, wing) = (-1 - 3 * grown, 10 + grown, 6 + 2 * grown);
        canvas.polygon(&[at(tip, 0), at(base, wing), at(base, -wing)], paint);
    }
}

/// A gauge filled `part` of `whole`.
pub fn gauge(canvas: &mut Canvas, frame: Area, part: u32, whole: u32) {
    canvas.border(frame, 1, Paint::BLACK);
    let inside = frame.inflate(-2, -2);
    let filled = (inside.width() as u32 * part.min(whole) / whole.max(1)) as i32;
    canvas.fill(Area::new(inside.min, pixel(inside.min.x + filled, inside.max.y)), Paint::BLACK);
}

/// A champion's portraits: calm, pleased, hurt and fallen.
pub fn faces(champion: Champion) -> &'static [Sprite; 4] {
    match champion {
        Champion::Steinitz => &champions::STEINITZ,
        Champion::Lasker => &champions::LASKER,
        Champion::Capablanca => &champions::CAPABLANCA,
        Champion::Menchik => &champions::MENCHIK,
        Champion::Alekhine => &champions::ALEKHINE,
        Champion::Euwe => &champions::EUWE,
        Champion::Botvinnik => &champions::BOTVINNIK,
        Champion::Smyslov => &champions::SMYSLOV,
        Champion::Tal => &champions::TAL,
        Champion::Petrosian => &champions::PETROSIAN,
        Champion::Spassky => &champions::SPASSKY,
        Champion::Fischer => &champions::FISCHER,
    }
}

/// A portrait in a frame, with the picture's top left corner at `at`.
pub fn portrait(canvas: &mut Canvas, picture: &Sprite, at: Pixel) {
    canvas.border(picture.area_at(at).inflate(2, 2), 2, Paint::BLACK);
    canvas.sprite(picture, at);
}

/// A code as a row of letter tiles round `centre`.
pub fn letter_tiles(canvas: &mut Canvas, code: &str, centre: Pixel) {
    const PITCH: i32 = 26;
    for (place, letter) in (0..).zip(code.chars()) {
        let middle = centre + offset((2 * place + 1 - code.len() as i32) * PITCH / 2, 0);
        canvas.rounded(area(middle.x - 12, middle.y - 14, 24, 28), 3, Paint::BLACK);
        canvas.text(&label!(letter), middle - offset(0, 7), Style::DISPLAY.white().centred());
    }
}
