//! The pitch in three dimensions: the camera, the cached scenery and the pieces.

mod cast;
mod scenery;
pub mod shots;

pub use cast::{Cast, Solids, solid};
pub use scenery::{countryside, lines, panorama};

use crate::fx;
use crate::gfx::{Area, Camera, Canvas, Paint, Scenery, area};
use crate::kubb::pitch::HALF_WIDTH;
use crate::kubb::weather::Ground;
use crate::math::{Fx, Point, Spot};

/// The part of the screen above the rail.
pub const VIEW: Area = area(0, 0, 400, 220);
/// The share of the way to its goal that the camera glides in a frame.
const GLIDE: Fx = fx!(0.24);

/// The camera, and the scenery that it last saw.
pub struct View {
    camera: Camera,
    /// The camera of the last picture.
    shown: Option<Camera>,
    scenery: Scenery<(Camera, Ground)>,
    uncached: u32,
}

impl View {
    pub const fn new() -> Self {
        Self { camera: shots::WIDE, shown: None, scenery: Scenery::new(), uncached: 0 }
    }

    /// Where the camera is.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Puts the camera somewhere at once.
    pub fn cut_to(&mut self, goal: Camera) {
        self.camera = goal;
    }

    /// Moves the camera one frame towards `goal`, or all the way if motion is reduced.
    pub fn glide_to(&mut self, goal: Camera, reduced_motion: bool) {
        let near = (goal.eye - self.camera.eye).to_array().iter().all(|gap| gap.abs() < fx!(0.01));
        self.camera =
            if reduced_motion { goal } else { shots::between(&self.camera, &goal, GLIDE) };
        if near {
            self.camera.eye = goal.eye;
        }
    }

    /// Whether the camera has moved since the last picture.
    pub fn has_moved(&self) -> bool {
        self.shown != Some(self.camera)
    }

    /// How many times the scenery has been drawn rather than copied.
    pub fn scenery_draws(&self) -> u32 {
        self.scenery.builds() + self.uncached
    }

    /// Paints the scenery. A moving camera draws it directly: storing it would be wasted.
    pub fn backdrop(&mut self, canvas: &mut Canvas, cast: &Cast) {
        let (camera, ground) = (self.camera, cast.lawn.ground());
        if self.shown.replace(camera) == Some(camera) {
            let draw = |canvas: &mut Canvas| scenery::draw(canvas, &camera, ground);
            self.scenery.show(canvas, VIEW, (camera, ground), draw);
        } else {
            self.uncached += 1;
            scenery::draw(canvas, &camera, ground);
        }
        if let Some(line) = cast.advantage.filter(|&line| -line > camera.eye.y + fx!(1.5)) {
            let [left, right] =
                [-HALF_WIDTH, HALF_WIDTH].map(|x| camera.project(Point::new(x, -line, Fx::ZERO)));
            const DASHES: &Paint = &Paint::opaque([0xF8; 8]);
            canvas.fill(area(left.x, left.y - 1, right.x - left.x, 3), DASHES);
        }
    }

    /// Paints the pieces.
    pub fn pieces(&self, canvas: &mut Canvas, cast: &Cast) {
        pieces(canvas, &self.camera, cast);
    }
}

/// Paints the pieces as any camera sees them.
#[inline(never)]
pub fn pieces(canvas: &mut Canvas, camera: &Camera, cast: &Cast) {
    let mut solids = Solids::new();
    cast.gather(scenery::brow(camera), &mut solids);
    canvas.solids(camera, &solids);
}

/// Draws a ring on the ground.
pub fn ring(
    canvas: &mut Canvas,
    camera: &Camera,
    spot: Spot,
    radius: Fx,
    weight: i32,
    paint: &Paint,
) {
    let centre = spot.extend(Fx::ZERO);
    if camera.faces(centre) {
        let (scale, slope) = (camera.scale(spot.y), -camera.sight(centre).z);
        let down = scale.of(radius * slope).max(3);
        canvas.ellipse(camera.project(centre), scale.of(radius), down, weight, paint);
    }
}
