//! The camera's one move between the board and the lawn.
//!
//! The camera cannot tilt. When its height equals its distance, squares look square and pieces
//! stand at full height, as on the flat board, so the move starts from there.

use crate::fx;
use crate::gfx::{Camera, Pixel, pixel};
use crate::math::{Fx, Point, div, vector};
use crate::siege::{SQUARE, spot_of};
use crate::views::lawn::view::{self, Field};

/// The move takes this many frames.
pub const FRAMES: i32 = 28;
/// On the way down, the board stays for this many more while the picture of the lawn is drawn.
pub const PAUSE: i32 = 9;
/// The skyline stands this far along, a little beyond the board.
const HORIZON: Fx = fx!(2.16);
/// The ground is mown this far to each side, and this far along.
pub const VERGE: [Fx; 2] = [fx!(0.66), fx!(1.9)];

/// On the lawn the camera is this far to the right, to see past the King.
const ASIDE: Fx = fx!(0.35);

/// How the wave's front row is seen.
struct Shot {
    distance: Fx,
    /// The camera's height, per metre of distance.
    slope: Fx,
    pixels_per_square: Fx,
    at: Pixel,
}

const ON_THE_BOARD: Shot =
    Shot { distance: fx!(24), slope: Fx::ONE, pixels_per_square: fx!(24), at: pixel(200, 38) };
const ON_THE_LAWN: Shot =
    Shot { distance: fx!(3.6), slope: fx!(0.6), pixels_per_square: fx!(30), at: pixel(272, 146) };

/// The camera a `share` of the way down, from 0 to 1.
pub fn camera(share: Fx) -> Camera {
    let (high, low) = (ON_THE_BOARD, ON_THE_LAWN);
    let part = |from: Fx, to: Fx| from + (to - from) * share;
    let pixels = |from: i32, to: i32| from + (share * (to - from)).to_num::<i32>();
    // Most of the distance goes early, while it makes no difference to see.
    let left = Fx::ONE - share;
    let distance = low.distance + (high.distance - low.distance) * left * left;
    let per_metre = div(part(high.pixels_per_square, low.pixels_per_square), SQUARE);
    let focal = (per_metre / 4 * distance).to_num::<i32>() * 4;
    let subject = Point::new(Fx::ZERO, spot_of(0, 6).y, Fx::ZERO);
    let eye = subject + vector(ASIDE * share, -distance, distance * part(high.slope, low.slope));
    Camera::framing(
        eye,
        focal,
        subject,
        pixel(pixels(high.at.x, low.at.x), pixels(high.at.y, low.at.y)),
    )
}

/// The ground that a camera of the move sees.
pub fn field(camera: &Camera) -> Field {
    Field::ending_at(camera, HORIZON, VERGE)
}

/// Where the move ends, and a baton is aimed from.
pub fn on_the_lawn() -> view::Shot {
    let camera = camera(Fx::ONE);
    view::Shot { camera, horizon: Some(field(&camera).horizon) }
}

/// Where a throw at the live board is aimed from. All eight ranks are in view.
pub fn on_the_board() -> view::Shot {
    let centre = Point::new(Fx::ZERO, spot_of(0, 4).y - SQUARE / 2, Fx::ZERO);
    let eye = centre + vector(ASIDE, fx!(-4), fx!(2.7));
    let camera = Camera::framing(eye, 700, centre, pixel(266, 140));
    view::Shot { camera, horizon: Some(field(&camera).horizon) }
}

/// The live board from high up, after a throw at it.
pub fn survey_of_the_board() -> Camera {
    let centre = Point::new(Fx::ZERO, spot_of(0, 4).y - SQUARE / 2, Fx::ZERO);
    Camera::framing(centre + vector(Fx::ZERO, fx!(-4), fx!(3.3)), 680, centre, pixel(200, 134))
}

/// The whole wave from high up, where no piece hides another and the fallen can be named.
pub fn survey() -> Camera {
    let front_row = Point::new(Fx::ZERO, spot_of(0, 6).y, Fx::ZERO);
    let eye = Point::new(Fx::ZERO, front_row.y - fx!(3.4), fx!(3.2));
    Camera::framing(eye, 900, front_row, pixel(200, 164))
}
