//! The things that a scene is made of: what each covers, what it costs and how it is drawn.

use super::art::{self, Badges, SQUARE};
use super::flash::{Flash, FlashKind};
use super::grid::{self, PREVIEW, RAIL};
use super::intent::Intent;
use super::prize;
use crate::chess::{Enemy, Role, Squares};
use crate::gfx::sprites::{board, clockwork, scenes};
use crate::gfx::{Area, Canvas, Ink, Paint, Pixel, Sprite, Style, area, offset};
use crate::siege::Prize;
use crate::ui::effects::stamp;
use crankwork_cost::{Work, prices};

const FIRST_LANDING_SQUARE: u32 = Squares::LANDING.0.trailing_zeros();

/// Something on the board.
#[derive(Clone, Copy)]
pub enum Item<'a> {
    /// A square picked out in a frame.
    Tile,
    White(Role),
    /// With its gear's turn, and its marks.
    Black(&'a Enemy, u8, Badges),
    /// White patches behind the waiting pieces, which are hard to see on black. It has a bit for
    /// each square of ranks 7–8, and is placed at the preview's corner.
    Niches(u16),
    /// The larger patch behind a waiting boss.
    BossNiche,
    /// A Black piece in the preview.
    Waiting(&'a Enemy),
    Sprite(&'static Sprite),
    Inverted(&'static Sprite),
    Digit(u8),
    /// A sprite in the preview, which stays still when the floor moves.
    Fixed(&'static Sprite),
    /// The number of winding charges.
    Charges(u8),
    /// The line over a campaign's relics: its prize, unless the fight's baton is ready.
    KitCaption(Option<Prize>, bool),
    /// The wheels behind an empty preview, and whether they carry a notice that says so.
    Wheels(bool),
    /// How it all ended, stamped over the preview so many frames ago.
    Verdict(bool, u8),
    /// To a point so far across and down.
    Arrow(i16, i16, Ink),
    /// A dark strip, so wide and so high.
    Shadow(i16, i16),
    /// The shaft of a thin arrow.
    Intent(Intent),
    /// The files' letters.
    Rail,
    Flash(&'a Flash),
}

/// Folds a word into a hash.
pub fn mix(hash: u32, word: u32) -> u32 {
    let product = u64::from(hash ^ word) * 0x9E37_79B1;
    (product >> 32) as u32 ^ product as u32
}

fn measure_black(enemy: &Enemy, gear: u8, badges: Badges, square: Area) -> (Area, u32) {
    let worn = match badges {
        Badges::Bare => 0,
        Badges::State => 1,
        Badges::Moving => 2,
        Badges::Order(order) => 3 + order,
    };
    let build = [enemy.role as u8, enemy.grade as u8, enemy.element as u8, enemy.hp];
    let state = [enemy.frenzy.into(), gear, worn, enemy.cooling.into()];
    let bounds = square.inflate(art::overhang(enemy), art::overhang(enemy));
    (bounds, mix(mix(8, u32::from_le_bytes(build)), u32::from_le_bytes(state)))
}

impl Item<'_> {
    /// The niches of the pieces that will land on these squares.
    pub const fn niches(squares: Squares) -> Self {
        Self::Niches((squares.0 >> FIRST_LANDING_SQUARE) as u16)
    }

    /// The pixels that it may touch, and a number that differs whenever its picture does.
    pub fn measure(&self, at: Pixel) -> (Area, u32) {
        let square = area(at.x, at.y, SQUARE, SQUARE);
        let towards = |x: i16, y: i16| Area::from_points([at, at + offset(x.into(), y.into())]);
        let pair = |x: i16, y: i16| mix(x as u32, (y as u32) << 12);
        let address = |sprite: &Sprite| core::ptr::from_ref(sprite).addr() as u32;
        match *self {
            Self::Tile => (square, 1),
            Self::White(role) => (square, 2 + role as u32),
            Self::Black(enemy, gear, badges) => measure_black(enemy, gear, badges, square),
            Self::Waiting(enemy) => measure_black(enemy, 0, Badges::State, square),
            Self::Sprite(sprite) | Self::Fixed(sprite) => (sprite.area_at(at), address(sprite)),
            Self::Charges(charges) => (area(at.x, at.y, 6, 7), 40 + u32::from(charges)),
            // A prize changes only while another page covers the board.
            Self::KitCaption(prize, is_ready) => (
                area(at.x, at.y, PREVIEW.width(), 14),
                50 + 2 * u32::from(prize.is_some()) + u32::from(is_ready),
            ),
            Self::Inverted(sprite) => (sprite.area_at(at), !address(sprite)),
            Self::Digit(digit) => (area(at.x, at.y, 12, 7), 16 + u32::from(digit)),
            Self::Wheels(captioned) => (PREVIEW, 9 + u32::from(captioned)),
            Self::Verdict(won, age) => (PREVIEW, 80 + 2 * u32::from(age) + u32::from(won)),
            Self::Arrow(x, y, ink) => (towards(x, y).inflate(11, 11), pair(x, y) ^ ink as u32),
            Self::Shadow(x, y) => (towards(x, y), !pair(x, y)),
            Self::Niches(squares) => (PREVIEW.translate(at - PREVIEW.min), 66 + u32::from(squares)),
            Self::BossNiche => (boss_niche(at), 64),
            Self::Intent(intent) => intent.measure(at),
            Self::Rail => (RAIL, 65),
            Self::Flash(flash) => flash.measure(),
        }
    }

    /// Whether it belongs to the preview, which stays still when the floor moves.
    pub fn is_in_the_preview(&self) -> bool {
        matches!(
            self,
            Self::Niches(_)
                | Self::BossNiche
                | Self::Waiting(..)
                | Self::Wheels(_)
                | Self::Verdict(..)
                | Self::Rail
                | Self::Fixed(_)
                | Self::Charges(_)
                | Self::KitCaption(..)
        )
    }

    /// About what it costs to draw, given the pixels that it may touch.
    pub fn cost(&self, bounds: Area) -> Work {
        const PIECE: Work = prices::PLACE.again(1) + prices::CUT_OUT.again(SQUARE as usize);
        const STAMP: Work = prices::SPAN.of(1) + prices::GLYPHS.of(1) + 8 * prices::GLYPHS.again(3);
        const ROW: Work = prices::SPAN.again(2);
        match self {
            Self::Verdict(..) => STAMP + 60 * ROW,
            Self::KitCaption(..) => prices::GLYPHS.of(24),
            Self::Wheels(_) => prices::GLYPHS.of(9) + prices::TILE.again(7 * 48),
            // An arrow and a ring take a few spans to a row, and their code is seldom loaded.
            Self::Arrow(..)
            | Self::Flash(Flash { kind: FlashKind::Shockwave | FlashKind::Ripple, .. }) => {
                prices::SPAN.of(1) + 3 * ROW * bounds.height() as Work
            }
            Self::Flash(Flash { kind: FlashKind::Score(..), .. }) => prices::GLYPHS.of(14),
            Self::Flash(_) => 4 * PIECE,
            Self::Niches(squares) => squares.count_ones() * PIECE,
            Self::Intent(intent) => {
                prices::PLACE.again(1) + intent.segments().len() as Work * prices::CUT_OUT.again(14)
            }
            Self::Waiting(..) | Self::Black(..) => 2 * PIECE,
            _ if bounds.height() < SQUARE / 2 => PIECE * 2 / 3,
            _ => PIECE,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, at: Pixel) {
        match *self {
            Self::Tile => {
                let square = area(at.x, at.y, SQUARE, SQUARE);
                canvas.fill(square, Paint::BLACK);
                canvas.fill(square.inflate(-1, -1), Paint::WHITE);
            }
            Self::White(role) => art::white(canvas, role, at),
            Self::Black(enemy, gear, badges) => art::black(canvas, enemy, at, gear.into(), badges),
            Self::Niches(squares) => {
                for square in Squares(u64::from(squares) << FIRST_LANDING_SQUARE) {
                    let niche = grid::cell_area(grid::waiting_cell(square)).min;
                    canvas.sprite(&clockwork::NICHE, niche + (at - PREVIEW.min));
                }
            }
            Self::BossNiche => canvas.rounded(boss_niche(at), 3, Paint::WHITE),
            Self::Waiting(enemy) => art::black(canvas, enemy, at, 0, Badges::State),
            Self::Sprite(sprite) | Self::Fixed(sprite) => canvas.sprite(sprite, at),
            Self::Charges(charges) => art::white_number(canvas, charges.into(), at),
            Self::KitCaption(prize, is_ready) => prize::draw_caption(canvas, prize, is_ready),
            Self::Inverted(sprite) => canvas.sprite_inverted(sprite, at),
            Self::Digit(digit) => art::small_number(canvas, digit, at),
            Self::Wheels(captioned) => {
                canvas.sprite(&scenes::WINGS, at + offset(1, 0));
                if captioned {
                    canvas.rounded(
                        PREVIEW.inflate(-60, -15).translate(offset(0, -4)),
                        3,
                        Paint::BLACK,
                    );
                    canvas.text("Last wave", at + offset(96, 15), Style::TEXT.white().centred());
                }
            }
            Self::Verdict(won, age) => {
                let word = if won { "VICTORY" } else { "KINGFALL" };
                stamp(&mut canvas.clipped(PREVIEW), word, at + offset(96, 20), age.into());
            }
            Self::Arrow(x, y, ink) => art::arrow(canvas, at, at + offset(x.into(), y.into()), ink),
            Self::Shadow(x, y) => canvas.fill(area(at.x, at.y, x.into(), y.into()), Paint::BLACK),
            Self::Intent(intent) => intent.draw_shaft(canvas, at),
            Self::Rail => canvas.sprite(&board::FILES, RAIL.min),
            Self::Flash(flash) => flash.draw(canvas),
        }
    }
}

fn boss_niche(at: Pixel) -> Area {
    area(at.x - 5, at.y - 7, SQUARE + 9, SQUARE + 7)
}
