//! The instruments at the edges: the arm's gauge, the wind's flag and the map.

use super::aiming::Aiming;
use crate::fx;
use crate::gfx::sprites::throwers;
use crate::gfx::{
    Area, Canvas, Ink, Offset, Paint, Pixel, Sprite, Style, area, offset, pixel, sprites,
};
use crate::kubb::feel::FEEL;
use crate::kubb::ladder::LADDER;
use crate::kubb::lawn::Piece;
use crate::kubb::pitch::Spot;
use crate::kubb::throw::{Missile, Spin};
use crate::label;
use crate::math::{Fx, Vector, cos, degrees, length, sin, to_degrees};
use crate::ui::layout;
use crate::views::lawn::view::{LawnScene, VIEW};

/// The instruments stand in the corners of this.
const FRAME: Area = layout::inset(VIEW, 3, 3);
const GAUGE: Area = layout::right(layout::bottom(FRAME, 97), 92);
const SHOULDER: Pixel = layout::at(GAUGE, 55, 46);
/// The radius of the gauge's scale.
const SCALE: i32 = 42;
const FLAG: Area = layout::right(layout::top(FRAME, 66), 62);
const MAP: Area = layout::left(layout::bottom(FRAME, 70), 47);
/// The map's pixels to a metre.
const MAP_SCALE: i32 = 7;

/// The figure in the gauge for each opponent on the ladder.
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

/// A white board with a bold outline and a white rim. It is opaque to its corners, so it can be cached.
pub fn board(canvas: &mut Canvas, part: Area) {
    canvas.fill(part, Paint::WHITE);
    canvas.border(part.inflate(-1, -1), 2, Paint::BLACK);
}

/// The way that the arm points when it is wound back so many degrees, `length` pixels long.
fn arm(angle: Fx, length: i32) -> Offset {
    let angle = degrees(angle);
    offset((-sin(angle) * length).round().to_num(), (cos(angle) * length).round().to_num())
}

/// The thrower from the side: the scale fills as the arm winds back, and the band is where it should stop.
#[inline(never)]
pub fn gauge(canvas: &mut Canvas, aiming: &Aiming, opponent: Option<u8>, arrow: i32) -> Area {
    board(canvas, GAUGE);
    let taken = GAUGE.union(&spin(canvas, aiming.aim.missile));
    let canvas = &mut canvas.clipped(GAUGE.inflate(-3, -3));
    let at = |angle, radius| SHOULDER + arm(angle, radius);
    let needle = aiming.needle();
    let scale = SHOULDER - offset(47, 47);
    let bead = at(needle.clamp(FEEL.dead_zone, FEEL.full), SCALE);
    canvas.sprite(&sprites::kubb::SCALE, scale);
    let wound = Area::new(pixel(GAUGE.min.x, bead.y), GAUGE.max);
    canvas.clipped(wound).silhouette(&sprites::kubb::SCALE, scale, Ink::Black);

    let middle = aiming.aim.band();
    let half = aiming.difficulty.band();
    let (inner, outer) = (SCALE - 11, SCALE + 9);
    let (low, high) = (middle - half, middle + half);
    let band = [at(low, inner), at(low, outer), at(high, outer), at(high, inner)];
    canvas.polygon(&band, Paint::CHECKER);
    canvas.line(band[0], band[1], 2, Paint::BLACK);
    canvas.line(band[2], band[3], 2, Paint::BLACK);
    canvas.disc(bead, 4, Paint::BLACK);
    canvas.disc(bead, 2, Paint::WHITE);
    if aiming.is_in_band() {
        let tick = layout::left(layout::top(layout::inset(GAUGE, 3, 3), 15), 16);
        canvas.fill(tick, Paint::BLACK);
        canvas.text("✓", layout::top_centre(tick, 2), Style::TEXT.white().centred());
    }

    canvas.sprite(thrower(opponent), SHOULDER - offset(20, 29));
    let hand = at(needle, 19);
    canvas.line(SHOULDER + arm(needle, 3), hand, 6, Paint::WHITE);
    canvas.line(SHOULDER + arm(needle, 3), hand, 4, Paint::BLACK);
    if aiming.aim.missile == Missile::Baton {
        canvas.line(hand, at(needle, 31), 5, Paint::BLACK);
        canvas.line(at(needle, 21), at(needle, 31), 3, Paint::WHITE);
    } else {
        let held = area(hand.x - 4, hand.y - 4, 8, 8).translate(arm(needle, 4));
        canvas.fill(held, Paint::WHITE);
        canvas.border(held, 2, Paint::BLACK);
    }

    let loft = to_degrees(aiming.aim.loft);
    let tail = SHOULDER + offset(15, 3);
    let way = |turn, length| arm(turn - Fx::from_num(arrow + 90), length);
    let tip = tail + way(Fx::ZERO, 14);
    canvas.fill(area(tail.x - 1, tail.y + 1, 19, 1), Paint::BLACK);
    canvas.line(tail, tip, 2, Paint::BLACK);
    canvas.polygon(
        &[tip + way(Fx::ZERO, 3), tip + way(fx!(140), 5), tip + way(fx!(-140), 5)],
        Paint::BLACK,
    );
    let loft = label!(loft.round().to_num::<i32>(), '°');
    let name = if opponent.is_some() || aiming.is_performing() { "Loft" } else { "↑↓Loft" };
    canvas.text(name, layout::top_right(GAUGE, 5, 5), Style::TEXT.right());
    // With a minus sign and two digits the text overlaps the arc, so it gets a white rim.
    let style = Style { rimmed: loft.chars().count() > 3, ..Style::TEXT.right() };
    canvas.text(&loft, layout::top_right(GAUGE, 4, 17), style);
    taken
}

/// The spin that a kubb is thrown with, on a tab beside the gauge.
fn spin(canvas: &mut Canvas, missile: Missile) -> Area {
    let Missile::Kubb(spin) = missile else { return Area::zero() };
    let name = match spin {
        Spin::Back => "Roller",
        Spin::Left => "Drill left",
        Spin::Right => "Drill right",
        Spin::Flat => "Flat throw",
    };
    let tab = layout::above(GAUGE, -2, 17);
    canvas.fill(tab, Paint::WHITE);
    canvas.fill(tab.inflate(-1, 0), Paint::BLACK);
    canvas.text(name, layout::top_centre(tab, 4), Style::TEXT.white().centred());
    tab
}

/// A flag that streams with the wind, and the wind's speed. `beat` moves its folds on.
#[inline(never)]
pub fn flag(canvas: &mut Canvas, wind: Vector, beat: u32) -> Area {
    board(canvas, FLAG);
    let speed = length(wind).round().to_num::<i32>().max(1);
    let way = if wind.x < 0 { -1 } else { 1 };
    let pole = pixel(FLAG.center().x - way * 18, FLAG.min.y + 22);
    canvas.text("Wind", layout::top_centre(FLAG, 5), Style::TEXT.centred());
    canvas.fill(area(pole.x - 1, pole.y - 2, 2, 28), Paint::BLACK);
    // A light wind lets the cloth hang; a strong one holds it out.
    let reach = (20 + 3 * speed).min(38);
    let sag = (6 - speed).max(0) * 3;
    for column in 1..reach {
        let fold = sin(Fx::from_num(column - (beat % 5) as i32 * 4) * fx!(0.314)) * column / 12;
        let middle =
            pole.y + 7 + sag * column * column / (reach * reach) + fold.round().to_num::<i32>();
        let half = 7 * (reach - column) / reach + 1;
        canvas.fill(area(pole.x + way * column, middle - half, 1, 2 * half), Paint::BLACK);
    }
    canvas.text(
        &label!(speed, " m/s"),
        pixel(FLAG.center().x, FLAG.max.y - 16),
        Style::TEXT.centred(),
    );
    FLAG
}

/// The whole pitch from above, with the thrower and the aim line.
#[inline(never)]
pub fn map(canvas: &mut Canvas, aiming: &Aiming, scene: &LawnScene) -> Area {
    board(canvas, MAP);
    let canvas = &mut canvas.clipped(MAP.inflate(-3, -3));
    let at = |spot: Spot| {
        let scaled = |part: Fx| (part.clamp(fx!(-9), fx!(9)) * MAP_SCALE).round().to_num::<i32>();
        MAP.center() + offset(scaled(spot.x), -scaled(spot.y))
    };
    let pitch = layout::bottom(layout::inset(MAP, 5, 6), 57);
    let across = |y| area(pitch.min.x, y, pitch.width(), 1);
    const DOTS: &Paint = &Paint::opaque([0xAA; 8]);
    canvas.border(pitch, 1, Paint::CHECKER);
    canvas.fill(across(MAP.center().y), DOTS);
    if let Some(line) = scene.advantage {
        canvas.fill(across(at(Spot::new(Fx::ZERO, -line)).y), Paint::BLACK);
    }
    let aim = &aiming.aim;
    let thrower = at(aiming.aim.from);
    canvas.line(thrower, at(aim.spot_at(aim.reach, Fx::ZERO)), 1, Paint::BLACK);
    for id in scene.lawn.world().bodies().without(scene.fallen) {
        let dot = at(scene.end.view(scene.pose(id).position.xy()));
        match scene.lawn.piece(id) {
            Piece::Kubb(_) | Piece::Figure(_) => {
                canvas.fill(area(dot.x - 1, dot.y - 1, 3, 3), Paint::BLACK)
            }
            Piece::King => {
                canvas.fill(area(dot.x - 2, dot.y - 2, 5, 5), Paint::BLACK);
                canvas.fill(area(dot.x - 1, dot.y - 1, 3, 3), Paint::WHITE);
            }
            Piece::Baton => {}
        }
    }
    canvas.polygon(
        &[thrower - offset(0, 4), thrower + offset(5, 4), thrower + offset(-4, 4)],
        Paint::BLACK,
    );
    MAP
}
