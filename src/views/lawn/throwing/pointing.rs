//! Aiming with a mouse or a finger.

use super::aiming::Aiming;
use crate::gfx::{Camera, Pixel};
use crate::kubb::pitch::Spot;
use crate::math::{Fx, ratio};
use crate::ui::Controls;

/// A tap this near to the middle of a target, in pixels, is meant for it.
const SNAP: i32 = 16;

/// Turns the thrower to a tap, or along with a sideways drag. While the crank is docked a tap is A.
pub fn aim(aiming: &mut Aiming, controls: &Controls, camera: &Camera) {
    let metres = |pixels, y| ratio(pixels, camera.scale(y).of(Fx::ONE).max(1));
    if let Some(tap) = controls.tap().filter(|_| !controls.docked()) {
        let gap = |spot: &Spot| tap - middle(camera, *spot);
        let targets =
            aiming.situation.targets.iter().filter(|it| camera.faces(it.extend(Fx::ZERO)));
        let nearest = targets.min_by_key(|spot| gap(spot).abs().x + gap(spot).abs().y);
        let spot = nearest.copied().unwrap_or(aiming.target);
        let aside = Some(gap(&spot).x).filter(|pixels| pixels.abs() > SNAP).unwrap_or(0);
        aiming.turn_towards(Spot::new(spot.x + metres(aside, spot.y), spot.y));
    } else if controls.slide() != 0 {
        let end = aiming.aim.spot_at(aiming.aim.reach, Fx::ZERO);
        aiming.turn_towards(Spot::new(end.x + metres(controls.slide(), end.y), end.y));
    }
}

fn middle(camera: &Camera, spot: Spot) -> Pixel {
    camera.project(spot.extend(crate::fx!(0.08)))
}
