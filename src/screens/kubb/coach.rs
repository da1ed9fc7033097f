//! What the lesson says. It watches the player's hands and names the one next thing to do.

use super::throwing::Aiming;
use crate::fx;
use crate::kubb::throw::Verdict;
use crate::math::Fx;
use crate::screens::Shared;

/// How near the aim line must pass to a piece, in metres.
const LINED_UP: Fx = fx!(0.04);

/// The note at the king toss. Someone who has skipped the lesson is also told how to swing.
pub fn at_the_toss(is_new: bool, aiming: &Aiming, shared: &Shared) -> &'static str {
    match (is_new, aiming.is_docked(), shared.options.reverse_crank) {
        (false, ..) => "Who starts? Toss a baton as near the king as you dare. Do not topple him.",
        _ if aiming.swing().is_some() => advice(0, aiming, None, shared),
        (_, true, _) => {
            "Who starts? Toss a baton just short of the king. Press Ⓐ as the arm passes the band."
        }
        (.., true) => {
            "Who starts? Toss a baton just short of the king. Wind the crank forward slowly."
        }
        _ => "Who starts? Toss a baton just short of the king. Wind the crank back slowly.",
    }
}

/// How to swing, once the thrower is lined up. It serves a lesson that has its own words till then.
pub fn on_the_swing(aiming: &Aiming, shared: &Shared) -> Option<&'static str> {
    let is_ready = aiming.swing().is_some() || aiming.off_line().abs() < LINED_UP;
    is_ready.then(|| advice(1, aiming, None, shared))
}

/// The advice in a step of the lesson, given what was off in the last throw if it failed.
pub fn advice(step: u8, aiming: &Aiming, missed: Option<Verdict>, shared: &Shared) -> &'static str {
    let (docked, reversed) = (aiming.is_docked(), shared.options.reverse_crank);
    let lined_up = aiming.off_line().abs() < if step == 3 { fx!(0.15) } else { LINED_UP };
    if aiming.swing().is_some() {
        return match (step, aiming.is_in_band()) {
            (_, false) if docked => "That is outside the band. Ⓑ lets you try again.",
            (_, false) if aiming.needle() < aiming.aim.band() => {
                "Further, until the arm reaches the band on the gauge."
            }
            (_, false) => "Too far. Ease the arm down into the band.",
            (0, _) if docked => "Good. Press Ⓐ again to throw.",
            (0, _) => "Good. Now flick the crank briskly the other way, and follow through.",
            _ if docked => "The line sways as you hold. Press Ⓐ as it crosses the target.",
            _ => "The line sways as you hold. Flick as it crosses the target.",
        };
    }
    match (step, missed) {
        (2, _) if (aiming.aim.from.x - aiming.target.x).abs() > fx!(0.25) => {
            "Two at once: hold Ⓑ and walk with ← → until one hides the other."
        }
        _ if !lined_up && step == 3 => {
            "Felled kubbs are thrown back in. Aim the ring at the mark with ← →."
        }
        _ if !lined_up => {
            "Press ← → until the dashed line meets the kubb. The inset shows it close."
        }
        (_, Some(Verdict::Weak)) => "WEAK: flick briskly and evenly, as if throwing. Try again.",
        (_, Some(Verdict::Short | Verdict::Long)) => {
            "The distance was off. Rest the arm in the band before you throw."
        }
        (_, Some(Verdict::Left | Verdict::Right)) => {
            "That went wide. Throw just as the swaying line crosses."
        }
        (2, _) => "↓ lowers the loft. A low throw hits harder. Now swing.",
        (3, _) => "The ring shows where it will land. Ⓑ with ↑ ↓ sets its spin. Now swing.",
        _ if docked => "On line. Press Ⓐ as the arm passes through the band.",
        _ if reversed => "On line. The crank is your arm: wind it forward slowly.",
        _ => "On line. The crank is your arm: wind it back slowly.",
    }
}
