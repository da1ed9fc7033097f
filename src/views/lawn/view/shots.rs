//! Where the camera stands. Every shot is in the thrower's view.

use crate::fx;
use crate::gfx::{Camera, Pixel, pixel};
use crate::math::{Fx, Point, Spot, vector};

/// This makes a far kubb 11 pixels tall from behind the baseline.
const FOCAL: i32 = 820;
/// Where a close shot puts its subject.
const CLOSE_UP: Pixel = pixel(206, 160);

/// The whole far half from behind the baseline, before anyone has aimed.
pub const WIDE: Camera = Camera {
    eye: Point::new(Fx::ZERO, fx!(-7), fx!(2.16)),
    focal: FOCAL,
    vanishing: pixel(200, -56),
};

/// The far half from behind a thrower at `from`, panned to keep `subject` clear of the gauges.
pub fn aim(from: Spot, subject: Spot) -> Camera {
    // It draws back to show a close advantage line, or a subject in the thrower's own half.
    let line = if from.y > fx!(-1.2) { from.y } else { Fx::ZERO };
    let back = (subject.y.clamp(fx!(-2), Fx::ZERO) * 2).min(line);
    let eye = Point::new(from.x / 2, WIDE.eye.y + back, WIDE.eye.z);
    let baseline = Point::new(Fx::ZERO, fx!(4), Fx::ZERO);
    let camera = Camera::framing(eye, FOCAL, baseline, WIDE.project(baseline));
    let seen = camera.project(subject.extend(Fx::ZERO));
    let kept = pixel(seen.x.clamp(110, 246), seen.y.min(200));
    Camera { vanishing: camera.vanishing + (kept - seen) / 2 * 2, ..camera }
}

/// Whether an aim shot will still do for a thrower at `from` and this subject.
pub fn serves(shot: &Camera, from: Spot, subject: Spot) -> bool {
    let seen = shot.project(subject.extend(Fx::ZERO));
    (70..280).contains(&seen.x) && seen.y < 210 && (shot.eye.x - from.x / 2).abs() < fx!(0.6)
}

/// High and to one side, so that the arc and its shadow both show against bare ground.
pub fn flight(from: &Camera, landing: Spot) -> Camera {
    let eye = Point::new(landing.x.max(from.eye.x) + fx!(2.4), fx!(-9), fx!(4.2));
    let subject = landing.extend(Fx::ZERO);
    let far_end =
        Camera::framing(eye, FOCAL, Point::new(landing.x, fx!(4), Fx::ZERO), pixel(0, 62));
    Camera::framing(eye, FOCAL, subject, pixel(250, far_end.project(subject).y.min(148)))
}

/// Close and low, from the right, where a throw comes down. A `final_blow` is seen 4% larger.
pub fn impact(subject: Spot, final_blow: bool) -> Camera {
    let subject = subject.extend(Fx::ZERO);
    let focal = if final_blow { FOCAL * 104 / 100 } else { FOCAL };
    Camera::framing(subject + vector(fx!(1.15), fx!(-3.4), fx!(0.82)), focal, subject, CLOSE_UP)
}

/// Close and high, to show how kubbs lie.
pub fn overhead(subject: Spot) -> Camera {
    let subject = subject.extend(Fx::ZERO);
    let eye = subject + vector(fx!(1.15), fx!(-3.4), fx!(1.7));
    Camera::framing(eye, FOCAL, subject, pixel(200, 136))
}

/// High enough to part kubbs that lie in file, with the baseline still in view.
pub fn raising(subject: Spot) -> Camera {
    let subject = subject.extend(Fx::ZERO);
    let eye = subject + vector(fx!(1.9), fx!(-3.4), fx!(1.15));
    Camera::framing(eye, FOCAL, subject, pixel(190, 186))
}

/// The camera a share of the way from one shot to another.
pub fn between(from: &Camera, to: &Camera, share: Fx) -> Camera {
    let part = |from: i32, to: i32| {
        let gap = to - from;
        from + ((gap.abs() * (share.to_bits() >> 10) + 1023) >> 10) * gap.signum()
    };
    let vanishing =
        pixel(part(from.vanishing.x, to.vanishing.x), part(from.vanishing.y, to.vanishing.y));
    Camera { eye: from.eye + (to.eye - from.eye) * share, focal: to.focal, vanishing }
}

/// Eases a share from 0 to 1 in and out.
pub fn ease(share: Fx) -> Fx {
    let share = share.clamp(Fx::ZERO, Fx::ONE);
    share * share * (fx!(3) - share * 2)
}
