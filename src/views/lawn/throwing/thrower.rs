//! The figure who throws. The arm follows the crank along a scale, and the band is where it should stop.

use super::places::THROWER;
use crate::gfx::sprites::throwers;
use crate::gfx::{Area, Canvas, Offset, Pixel, Sprite, Tone, area, offset, pixel};
use crate::kubb::ladder::LADDER;
use crate::math::{cos, degrees, ratio, sin};
use crate::ui::layout;

const SHOULDER: Pixel = pixel(52, 155);
/// From the shoulder to the hand, to the middle of the scale, and to a baton's end.
const ARM: i32 = 27;
const SCALE: i32 = 39;
const BATON: i32 = 47;
/// The radii between which the band lies.
const BAND: [i32; 2] = [30, 47];
/// All that the scale, the band and the tick cover.
const GAUGE: Area = layout::left(THROWER, 58);
/// Where the loft's arrow turns, and all that it can cover.
const PIVOT: Pixel = pixel(98, 163);
const ARROW: Area = area(93, 134, 35, 46);

/// The figure of each opponent on the ladder.
static OPPONENTS: [&Sprite; LADDER.len()] = [
    &throwers::PELLE,
    &throwers::EBBA,
    &throwers::OTTO,
    &throwers::RUNA,
    &throwers::SIXTEN,
    &throwers::LINNEA,
    &throwers::ANSGAR,
    &throwers::TYRA,
];

/// The figure of the opponent on this rung, or else of a player.
pub fn thrower(opponent: Option<u8>) -> &'static Sprite {
    opponent.map_or(&throwers::PLAYER, |rung| OPPONENTS[usize::from(rung)])
}

/// What is in the hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Held {
    Baton,
    Kubb,
}

/// The scale behind the arm. Angles are in half degrees behind the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Gauge {
    /// The ends of the band.
    pub band: [i32; 2],
    /// Whether the arm is in it.
    pub is_in_band: bool,
    /// The loft's arrow, in degrees.
    pub arrow: i32,
}

/// How a thrower stands in one frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Figure {
    /// The opponent's rung, unless it is a player.
    pub opponent: Option<u8>,
    /// In half degrees behind the rest.
    pub arm: i32,
    pub held: Held,
    /// For how many frames it has been out of the hand.
    pub flown: i32,
    /// It shows while they are aiming.
    pub gauge: Option<Gauge>,
}

impl Figure {
    /// All that a figure covers, until it lets go.
    pub const AREA: Area = layout::left(THROWER, 128);

    /// Someone who is waiting to throw.
    pub const fn at_ease(opponent: Option<u8>, held: Held) -> Self {
        Self { opponent, arm: -30, held, flown: 0, gauge: None }
    }

    /// Tells `spoil` where it differs from how it was.
    #[inline(never)]
    pub fn compare(&self, was: &Self, spoil: &mut dyn FnMut(Area)) {
        if (self.arm, self.held, self.flown) != (was.arm, was.held, was.flown) {
            let mut arms = self.arm_area().union(&was.arm_area());
            if self.arm.max(was.arm) > 0 {
                // The scale fills up to the arm's row.
                arms.min.x = 0;
            }
            spoil(arms);
            spoil(self.held_area());
            spoil(was.held_area());
        }
        let parts =
            |it: &Self| it.gauge.map(|gauge| ((gauge.band, gauge.is_in_band), gauge.arrow)).unzip();
        let (now, then) = (parts(self), parts(was));
        for (differs, part) in [
            (now.0 != then.0, GAUGE),
            (now.1 != then.1, ARROW),
            (self.opponent != was.opponent, THROWER),
        ] {
            if differs {
                spoil(part);
            }
        }
    }

    /// Draws as much of it as the canvas shows.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas) {
        if !canvas.shows(Self::AREA) && self.flown == 0 {
            return;
        }
        canvas.sprite(&throwers::FOOTING, pixel(THROWER.min.x, THROWER.max.y - 15));
        if let Some(gauge) = self.gauge.filter(|_| canvas.shows(GAUGE)) {
            self.draw_scale(canvas, &gauge);
        }
        canvas.sprite(thrower(self.opponent), SHOULDER - offset(30, 47));
        if let Some(gauge) = self.gauge.filter(|_| canvas.shows(ARROW)) {
            draw_arrow(canvas, gauge.arrow);
        }
        self.draw_arm(canvas);
    }

    fn arm_area(&self) -> Area {
        around(SHOULDER, 8).union(&around(SHOULDER + Way::of(self.arm).by(BATON), 8))
    }

    fn held_area(&self) -> Area {
        let middle = SHOULDER + Way::of(self.arm).by(BATON - 10) + self.flight();
        around(middle, if self.flown > 0 { 19 } else { 12 })
    }

    /// How far what was held has flown.
    fn flight(&self) -> Offset {
        offset(22, -17) * self.flown
    }

    #[inline(never)]
    fn draw_scale(&self, canvas: &mut Canvas, gauge: &Gauge) {
        let [empty, full] = &throwers::SCALE;
        let corner = SHOULDER - offset(47, 47);
        let row =
            if self.arm > 0 { SHOULDER.y + Way::of(self.arm).by(SCALE).y } else { GAUGE.max.y };
        canvas.clipped(layout::top(GAUGE, row - GAUGE.min.y)).sprite(empty, corner);
        canvas.clipped(layout::bottom(GAUGE, GAUGE.max.y - row)).sprite(full, corner);
        let [low, high] = gauge.band.map(Way::of);
        let band = [low.by(BAND[0]), low.by(BAND[1]), high.by(BAND[1]), high.by(BAND[0])];
        let band = band.map(|corner| SHOULDER + corner);
        canvas.convex_in(&band, 1, Tone::BLACK);
        canvas.convex_in(&band, -1, Tone::GREY);
        if gauge.is_in_band {
            canvas.sprite(&throwers::TICK, THROWER.min);
        }
    }

    #[inline(never)]
    fn draw_arm(&self, canvas: &mut Canvas) {
        let way = Way::of(self.arm);
        let held = SHOULDER + self.flight();
        let held = match self.held {
            Held::Baton => way.bar(held, [ARM - 1, BATON], 2),
            Held::Kubb => way.bar(held, [ARM + 2, BATON - 4], 4),
        };
        canvas.convex_in(&held, 1, Tone::BLACK);
        canvas.convex_in(&held, -1, Tone::WHITE);
        let sleeve = way.bar(SHOULDER, [-1, ARM - 3], 3);
        canvas.convex_in(&sleeve, 2, Tone::WHITE);
        canvas.convex_in(&sleeve, 0, Tone::BLACK);
        canvas.sprite(&throwers::HAND, throwers::HAND.centred_on(SHOULDER + way.by(ARM)));
    }
}

fn around(at: Pixel, reach: i32) -> Area {
    Area::new(at, at).inflate(reach, reach)
}

/// An arrow that leaves a level line at the loft.
#[inline(never)]
fn draw_arrow(canvas: &mut Canvas, loft: i32) {
    let way = Way::of(-2 * (90 + loft.clamp(-30, 62)));
    let [left, _, _, right] = way.bar(PIVOT, [17, 17], 5);
    let head = [left, PIVOT + way.by(26), right];
    canvas.convex_in(&[PIVOT + offset(0, 1), PIVOT + offset(24, 1)], 0, Tone::BLACK);
    canvas.convex_in(&head, 1, Tone::WHITE);
    canvas.convex_in(&way.bar(PIVOT, [0, 18], 1), 0, Tone::BLACK);
    canvas.convex_in(&head, 0, Tone::BLACK);
}

/// The way that the arm points, in 256ths.
#[derive(Clone, Copy)]
struct Way(Offset);

impl Way {
    #[inline(never)]
    fn of(half_degrees: i32) -> Self {
        let angle = degrees(ratio(half_degrees, 2));
        Self(offset((-sin(angle) * 256).to_num(), (cos(angle) * 256).to_num()))
    }

    #[inline(never)]
    fn by(self, length: i32) -> Offset {
        self.0.map(|part| (part * length + 128) >> 8)
    }

    /// The corners of a bar that lies this way between two distances `from` a point.
    #[inline(never)]
    fn bar(self, from: Pixel, [near, far]: [i32; 2], half_width: i32) -> [Pixel; 4] {
        let aside = Self(offset(-self.0.y, self.0.x)).by(half_width);
        let (near, far) = (from + self.by(near), from + self.by(far));
        [near - aside, far - aside, far + aside, near + aside]
    }
}
