//! Placing a punishment kubb, on a view of the defender's half from above.

use crate::Buttons;
use crate::audio::{Cues, Sound};
use crate::fx;
use crate::gfx::sprites::kubb::KUBBS;
use crate::gfx::{Area, Canvas, Ink, Paint, Pixel, Style, Target, area, offset, pixel};
use crate::kubb::contest::Match;
use crate::kubb::lawn::Piece;
use crate::kubb::pitch::{HALF_LENGTH, HALF_WIDTH, STAKES, Spot, Vec2, within};
use crate::kubb::referee::{KING_KEEP_OUT, Role, STAKE_KEEP_OUT};
use crate::math::{Fx, ratio};
use crate::ui::widgets::plaque;
use crate::ui::{Controls, Stroke, layout};
use crate::views::lawn::view::VIEW;

/// Pixels to a metre.
const SCALE: i32 = 46;
/// Where the king's spot is on the screen.
const ORIGIN: Pixel = pixel(134, 198);
const HALF: Area = layout::left(VIEW, 266);
const PANEL: Area = area(268, 8, 123, 202);

/// The kubb in the defender's hand. Its spot is as the thrower sees it.
pub struct Placer {
    spot: Spot,
    /// Where the computer is taking it.
    goal: Option<Spot>,
    held_for: i32,
}

impl Placer {
    /// A kubb for the player to place, or one that goes to `goal` in the world by itself.
    pub fn new(game: &Match, goal: Option<Spot>) -> Self {
        let goal = goal.map(|goal| game.referee().thrower().view(goal));
        Self { spot: Spot::new(fx!(0.5), fx!(2)), goal, held_for: 0 }
    }

    /// Whether it is waiting for the player.
    pub fn is_by_hand(&self) -> bool {
        self.goal.is_none()
    }

    /// Where the kubb is held, as the thrower sees it.
    pub fn spot(&self) -> Spot {
        self.spot
    }

    /// Plays one frame, and names the spot in the world once the kubb is put down.
    pub fn update(&mut self, game: &Match, controls: &Controls, cues: &mut Cues) -> Option<Spot> {
        let in_world = |spot| game.referee().thrower().view(spot);
        let placed = if let Some(goal) = self.goal {
            self.held_for += 1;
            self.spot = self.spot.lerp(goal, fx!(0.12));
            let there = within(self.spot, goal, fx!(0.01)) && self.held_for > 60;
            (there || controls.pressed(Buttons::A)).then_some(goal)
        } else {
            let lean = controls.lean();
            self.held_for = if lean == offset(0, 0) { 0 } else { (self.held_for + 1).min(30) };
            let step = fx!(0.02) + fx!(0.002) * self.held_for;
            let moved = match controls.stroke() {
                Some(Stroke::Hover(at) | Stroke::Down(at) | Stroke::Drag(at) | Stroke::Up(at)) => {
                    Spot::new(ratio(at.x - ORIGIN.x, SCALE), ratio(ORIGIN.y - at.y, SCALE))
                }
                None => self.spot + Vec2::new(step * lean.x, step * -lean.y),
            };
            self.spot =
                moved.clamp(Spot::new(-HALF_WIDTH, Fx::ZERO), Spot::new(HALF_WIDTH, HALF_LENGTH));
            let is_dropped = matches!(controls.stroke(), Some(Stroke::Up(at)) if HALF.contains(at));
            (is_dropped || controls.pressed(Buttons::A)).then_some(self.spot)
        };
        let spot = in_world(placed?);
        cues.play(if game.may_punish_at(spot) { Sound::WoodStep } else { Sound::Refuse });
        Some(spot)
    }

    /// Draws the half.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, game: &Match) {
        if self.is_by_hand() {
            canvas.hotspot(HALF, Target::Surface);
        }
        let canvas = &mut canvas.clipped(HALF);
        let referee = game.referee();
        let end = game.referee().thrower();
        let pixels = |length: Fx| (length * SCALE).round().to_num::<i32>();
        let at = |spot: Spot| ORIGIN + offset(pixels(spot.x), -pixels(spot.y));
        let half =
            Area::new(at(Spot::new(-HALF_WIDTH, HALF_LENGTH)), at(Spot::new(HALF_WIDTH, Fx::ZERO)));
        canvas.clear(Paint::WHITE);
        let king = end.view(referee.king());
        let keep_outs = STAKES[2..].iter().map(|&stake| (stake, STAKE_KEEP_OUT));
        for (spot, radius) in keep_outs.chain([(king, KING_KEEP_OUT)]) {
            canvas.disc(at(spot), pixels(radius), Paint::CHECKER);
            canvas.ring(at(spot), pixels(radius), 1, Paint::BLACK);
        }
        canvas.border(half.inflate(1, 1), 2, Paint::BLACK);
        STAKES[2..].iter().for_each(|&stake| canvas.disc(at(stake), 3, Paint::BLACK));
        canvas.disc(at(king), 9, Paint::WHITE);
        canvas.text("♛", at(king) - offset(0, 5), Style::TEXT.centred());
        for (index, kubb) in (0..).zip(referee.kubbs()) {
            if kubb.half != end && game.lawn().body_of(Piece::Kubb(index)).is_some() {
                draw_kubb(canvas, at(end.view(kubb.spot)), kubb.role == Role::Field);
            }
        }

        let here = at(self.spot);
        let allowed = game.may_punish_at(end.view(self.spot));
        canvas.ring(here, 13, 5, Paint::WHITE);
        canvas.ring(here, 12, 2, Paint::BLACK);
        if allowed {
            draw_kubb(canvas, here, true);
        } else {
            canvas.disc(here, 10, Paint::WHITE);
            for corner in [offset(6, 6), offset(6, -6)] {
                canvas.line(here - corner, here + corner, 3, Paint::BLACK);
            }
        }
    }

    /// Draws the panel beside it.
    #[inline(never)]
    pub fn draw_panel(canvas: &mut Canvas, defender: &str) {
        canvas.fill(layout::right(VIEW, VIEW.width() - HALF.width()), Paint::WHITE);
        plaque(canvas, PANEL);
        let words = PANEL.inflate(-8, -10);
        canvas.text("Out", words.min, Style::DISPLAY);
        canvas.text("twice", layout::at(words, 0, 18), Style::DISPLAY);
        let below = |y| Area::new(pixel(words.min.x, y), words.max);
        let y = canvas.paragraph(defender, below(words.min.y + 44), Style::TEXT);
        let rule = "may stand this kubb anywhere in the half, outside the grey circles.";
        let y = canvas.paragraph(rule, below(y), Style::TEXT);
        canvas.paragraph("Behind the king is hardest.", below(y + 8), Style::TEXT);
        for (name, is_field_kubb, y) in [("Base kubb", false, 160), ("Field kubb", true, 177)] {
            draw_kubb(canvas, layout::at(words, 5, y), is_field_kubb);
            canvas.text(name, layout::at(words, 16, y - 5), Style::TEXT);
        }
    }
}

/// A field kubb is drawn as only its cap, since whole sprites would overlap in a group.
fn draw_kubb(canvas: &mut Canvas, at: Pixel, is_field_kubb: bool) {
    let cap = area(at.x - 3, at.y - 3, 6, 6);
    if is_field_kubb {
        canvas.fill(cap.inflate(1, 1), Paint::WHITE);
        canvas.fill(cap, Paint::BLACK);
    } else {
        canvas.halo(&KUBBS, KUBBS.centred_on(at), Ink::White);
        canvas.sprite(&KUBBS, KUBBS.centred_on(at));
    }
}
