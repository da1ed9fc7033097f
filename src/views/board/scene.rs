//! The board as a list of items to draw, so that only the squares whose contents changed are drawn.
//!
//! Each frame lists everything afresh, which is cheap. Each placed leaves its hash on the cells that
//! it touches, and a cell whose hash has changed is painted again.

use super::art::{self, Badges, SQUARE};
use super::flash::Flash;
use super::grid::{BOARD, FIELD, PREVIEW, RANKS};
use super::jolt::Jolt;
use super::patch::{Patch, patches};
use crate::chess::{Enemy, Grade, Role};
use crate::gfx::sprites::{clockwork, scenes};
use crate::gfx::{Area, Canvas, Ink, Offset, Paint, Pixel, Sprite, Style, area, offset, pixel};
use crate::ui::effects::stamp;

/// Three full sides, a queen's marks or a reply's arrows, and the debris. Any more is not drawn.
const MAX_ITEMS: usize = 112;
const MAX_WITH_DEBRIS: usize = 76;
/// The fixed cost of a patch: mostly loading the drawing code, which leaves the cache between them.
const COST_OF_A_PATCH: u32 = 8;
const COST_OF_A_JOLT: u32 = 40;

const RAIL: Area = area(PREVIEW.min.x + 1, PREVIEW.max.y - 3, 8 * SQUARE - 2, 3);

/// A hash of what each cell shows, top row first.
pub type Hashes = [[u32; 8]; RANKS as usize];

/// Something on the board.
#[derive(Clone, Copy)]
pub enum Item<'a> {
    /// A square picked out in a frame.
    Tile,
    White(Role),
    /// With its gear's turn, and its marks.
    Black(&'a Enemy, u8, Badges),
    /// The same in the preview, on a white patch, since a black piece is hard to see on black.
    Waiting(&'a Enemy, u8),
    Sprite(&'static Sprite),
    Inverted(&'static Sprite),
    Digit(u8),
    /// The wheels behind an empty preview, and whether they carry a notice that says so.
    Wheels(bool),
    /// How it all ended, stamped over the preview so many frames ago.
    Verdict(bool, u8),
    /// To a point so far across and down.
    Arrow(i16, i16, Ink),
    /// A dark strip, so wide and so high.
    Shadow(i16, i16),
    /// The toothed rail under the preview, drifted so far.
    Rail(i8),
    Flash(&'a Flash),
}

struct Placed<'a> {
    item: Item<'a>,
    at: [i16; 2],
    cells: Patch,
    cost: u8,
}

/// One frame of the board, back to front.
pub struct Scene<'a> {
    items: heapless::Vec<Placed<'a>, MAX_ITEMS>,
    pub hashes: Hashes,
}

fn mix(hash: u32, word: u32) -> u32 {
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
    let state = [enemy.frenzy.into(), gear, worn, 0];
    let bounds = square.inflate(art::overhang(enemy), art::overhang(enemy));
    (bounds, mix(mix(8, u32::from_le_bytes(build)), u32::from_le_bytes(state)))
}

impl Item<'_> {
    /// The pixels that it may touch, and a number that differs whenever its picture does.
    fn measure(&self, at: Pixel) -> (Area, u32) {
        let square = area(at.x, at.y, SQUARE, SQUARE);
        let towards = |x: i16, y: i16| Area::from_points([at, at + offset(x.into(), y.into())]);
        let pair = |x: i16, y: i16| mix(x as u32, (y as u32) << 12);
        let address = |sprite: &Sprite| core::ptr::from_ref(sprite).addr() as u32;
        match *self {
            Self::Tile => (square, 1),
            Self::White(role) => (square, 2 + role as u32),
            Self::Black(enemy, gear, badges) => measure_black(enemy, gear, badges, square),
            Self::Waiting(enemy, gear) => {
                let (bounds, hash) = measure_black(enemy, gear, Badges::State, square);
                (bounds, !hash)
            }
            Self::Sprite(sprite) => (sprite.area_at(at), address(sprite)),
            Self::Inverted(sprite) => (sprite.area_at(at), !address(sprite)),
            Self::Digit(digit) => (area(at.x, at.y, 12, 7), 16 + u32::from(digit)),
            Self::Wheels(captioned) => (PREVIEW, 9 + u32::from(captioned)),
            Self::Verdict(won, age) => (PREVIEW, 80 + 2 * u32::from(age) + u32::from(won)),
            Self::Arrow(x, y, ink) => (towards(x, y).inflate(11, 11), pair(x, y) ^ ink as u32),
            Self::Shadow(x, y) => (towards(x, y), !pair(x, y)),
            Self::Rail(drift) => (RAIL, (64 + drift) as u32),
            Self::Flash(flash) => flash.measure(),
        }
    }

    /// Roughly what drawing it takes, where a White piece is 2.
    fn cost(&self) -> u8 {
        match self {
            Self::Verdict(..) => 30,
            Self::Arrow(..) | Self::Wheels(_) => 16,
            Self::Flash(_) => 10,
            Self::Waiting(..) => 4,
            Self::Black(..) => 3,
            Self::White(_) => 2,
            _ => 1,
        }
    }

    fn draw(&self, canvas: &mut Canvas, at: Pixel) {
        match *self {
            Self::Tile => {
                let square = area(at.x, at.y, SQUARE, SQUARE);
                canvas.fill(square, Paint::BLACK);
                canvas.fill(square.inflate(-1, -1), Paint::WHITE);
            }
            Self::White(role) => art::white(canvas, role, at),
            Self::Black(enemy, gear, badges) => art::black(canvas, enemy, at, gear.into(), badges),
            Self::Waiting(enemy, gear) => draw_waiting(canvas, enemy, at, gear),
            Self::Sprite(sprite) => canvas.sprite(sprite, at),
            Self::Inverted(sprite) => canvas.sprite_inverted(sprite, at),
            Self::Digit(digit) => art::small_number(canvas, digit, at),
            Self::Wheels(captioned) => {
                canvas.sprite(&scenes::WINGS, at + offset(1, 0));
                if captioned {
                    canvas.rounded(PREVIEW.inflate(-60, -15), 3, Paint::BLACK);
                    canvas.text("Last wave", at + offset(96, 19), Style::TEXT.white().centred());
                }
            }
            Self::Verdict(won, age) => {
                let word = if won { "VICTORY" } else { "KINGFALL" };
                stamp(&mut canvas.clipped(PREVIEW), word, at + offset(96, 22), age.into());
            }
            Self::Arrow(x, y, ink) => art::arrow(canvas, at, at + offset(x.into(), y.into()), ink),
            Self::Shadow(x, y) => canvas.fill(area(at.x, at.y, x.into(), y.into()), Paint::BLACK),
            Self::Rail(drift) => {
                const TEETH: &Paint =
                    &Paint::opaque([0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xC3, 0x00, 0xFF]);
                canvas.clipped(RAIL).shifted(offset(drift.into(), 0)).clear(TEETH);
            }
            Self::Flash(flash) => flash.draw(canvas),
        }
    }
}

impl<'a> Scene<'a> {
    pub const fn new() -> Self {
        Self { items: heapless::Vec::new(), hashes: [[0; 8]; RANKS as usize] }
    }

    /// Adds something in front of all that is there.
    pub fn add(&mut self, item: Item<'a>, at: Pixel) {
        let (bounds, hash) = item.measure(at);
        let cells = |low: i32, high: i32, count: i32| {
            (low.max(0) / SQUARE) as usize..((high + SQUARE - 1) / SQUARE).clamp(0, count) as usize
        };
        let columns = cells(bounds.min.x - BOARD.min.x, bounds.max.x - BOARD.min.x, 8);
        let rows = cells(bounds.min.y, bounds.max.y, RANKS);
        if columns.is_empty() || rows.is_empty() || self.items.is_full() {
            return;
        }
        let hash = mix(mix(1, hash), (at.x << 16 ^ at.y) as u32);
        for row in &mut self.hashes[rows.clone()] {
            for cell in &mut row[columns.clone()] {
                *cell = mix(*cell, hash);
            }
        }
        let [columns, rows] = [columns, rows].map(|span| (1 << span.end) - (1 << span.start));
        self.items.extend([Placed {
            item,
            at: [at.x as i16, at.y as i16],
            cells: Patch { columns, rows },
            cost: item.cost(),
        }]);
    }

    /// Adds a sprite round `centre`.
    pub fn mark(&mut self, sprite: &'static Sprite, centre: Pixel) {
        self.add(Item::Sprite(sprite), sprite.centred_on(centre));
    }

    /// Whether there is time to draw more debris. A crowded board gets less.
    pub fn has_room_for_debris(&self) -> bool {
        self.items.len() < MAX_WITH_DEBRIS
    }

    /// Adds an arrow.
    pub fn arrow(&mut self, from: Pixel, to: Pixel, ink: Ink) {
        self.add(Item::Arrow((to.x - from.x) as i16, (to.y - from.y) as i16, ink), from);
    }

    /// Paints the cells that differ from `drawn`, and returns the work done.
    ///
    /// With nothing `drawn`, all are painted, as a `jolt` and a floor that has `rolled` down require.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        drawn: Option<&Hashes>,
        jolt: &Jolt,
        rolled: i32,
    ) -> u32 {
        let shake = jolt.shake();
        let mut stale = [0xFF_u16; RANKS as usize];
        if let Some(drawn) = drawn {
            for (stale, (old, new)) in stale.iter_mut().zip(drawn.iter().zip(&self.hashes)) {
                *stale = (0..8).map(|column| u16::from(old[column] != new[column]) << column).sum();
            }
        }
        let Some(hull) = Patch::hull(&stale) else { return 0 };
        let canvas = &mut canvas.clipped(BOARD);
        if drawn.is_none() && shake != Offset::zero() {
            canvas.clear(Paint::BLACK);
        }
        let shaken = &mut canvas.shifted(shake);
        // An arrow is worked out again in every patch that it crosses, so one large patch may be cheaper.
        let apart = patches(stale).map(|patch| self.cost(patch)).sum();
        let together = self.cost(hull);
        if apart < together {
            patches(stale).for_each(|patch| self.paint_patch(shaken, patch, 0));
        } else {
            self.paint_patch(shaken, hull, rolled);
        }
        if jolt.disturbs() {
            jolt.distort(canvas);
            return together + COST_OF_A_JOLT;
        }
        together.min(apart)
    }

    fn within(&self, patch: Patch) -> impl Iterator<Item = &Placed<'a>> {
        self.items.iter().filter(move |placed| placed.cells.meets(patch))
    }

    fn cost(&self, patch: Patch) -> u32 {
        let floor = COST_OF_A_PATCH + patch.columns.count_ones() * patch.rows.count_ones() / 4;
        floor + self.within(patch).map(|placed| u32::from(placed.cost)).sum::<u32>()
    }

    fn paint_patch(&self, canvas: &mut Canvas, patch: Patch, rolled: i32) {
        let canvas = &mut canvas.clipped(patch.area());
        canvas.chequer(FIELD, FIELD.min + offset(0, rolled), SQUARE);
        if canvas.shows(PREVIEW) {
            draw_preview_floor(canvas);
        }
        for placed in self.within(patch) {
            placed.item.draw(canvas, pixel(placed.at[0].into(), placed.at[1].into()));
        }
    }
}

fn draw_waiting(canvas: &mut Canvas, enemy: &Enemy, at: Pixel, gear: u8) {
    let is_boss = enemy.grade == Grade::Boss;
    if is_boss {
        canvas.rounded(area(at.x - 5, at.y - 7, SQUARE + 9, SQUARE + 7), 3, Paint::WHITE);
    } else {
        canvas.sprite(&clockwork::NICHE, at);
    }
    art::black(canvas, enemy, at, gear.into(), Badges::State);
    // A line separates a full preview from the board.
    if !is_boss && enemy.square.rank() == 6 {
        canvas.fill(area(at.x, at.y + SQUARE - 2, SQUARE, 2), Paint::BLACK);
    }
}

/// The black background of the preview.
fn draw_preview_floor(canvas: &mut Canvas) {
    canvas.fill(PREVIEW, Paint::BLACK);
    for x in [PREVIEW.min.x, PREVIEW.max.x - 1] {
        canvas.fill(area(x, 0, 1, PREVIEW.height() - 1), Paint::WHITE);
    }
}
