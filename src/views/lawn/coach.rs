//! The lesson's advice: the one next thing to do, chosen from the state of the aim and the swing.

use super::throwing::{Aiming, Wording};
use crate::fx;
use crate::kubb::throw::Verdict;
use crate::math::Fx;
use crate::ui::Shared;

/// How near the aim line must pass to a piece, in metres.
const LINED_UP: Fx = fx!(0.04);

/// The note at the king toss. Someone who has skipped the lesson is also told how to swing.
pub fn at_the_toss(is_new: bool, aiming: &Aiming, shared: &Shared) -> &'static str {
    match aiming.swing() {
        _ if !is_new => "Who starts? Toss a baton as near the king as you dare. Do not topple him.",
        Some(_) => advice(0, aiming, None, shared),
        None if aiming.has_eased_home() => Wording::of(aiming, shared).after_no_throw,
        None => Wording::of(aiming, shared).at_the_toss,
    }
}

/// How to swing, once the thrower is lined up. Until then, the caller shows its own words.
pub fn on_the_swing(aiming: &Aiming, shared: &Shared) -> Option<&'static str> {
    let is_ready = aiming.swing().is_some() || aiming.off_line().abs() < LINED_UP;
    is_ready.then(|| advice(1, aiming, None, shared))
}

/// The advice in a step of the lesson, given what was off in the last throw if it failed.
pub fn advice(step: u8, aiming: &Aiming, missed: Option<Verdict>, shared: &Shared) -> &'static str {
    let wording = Wording::of(aiming, shared);
    let lined_up = aiming.off_line().abs() < if step == 3 { fx!(0.15) } else { LINED_UP };
    if aiming.swing().is_some() {
        // The flick takes the arm out of the band, which is no reason to wind further.
        return match (step, aiming.is_in_band() || aiming.has_the_distance()) {
            (_, false) if aiming.needle() < aiming.aim.band() => wording.further,
            (_, false) => wording.too_far,
            (0, _) => wording.throw_now,
            _ => wording.throw_in_time,
        };
    }
    match (step, missed) {
        (2, _) if (aiming.aim.from.x - aiming.target.x).abs() > fx!(0.25) => {
            "Two at once: hold Ⓑ and walk with ← → until one hides the other."
        }
        _ if !lined_up && step == 3 => {
            "Felled kubbs are thrown back in. Aim the ring at the mark with ← →."
        }
        _ if !lined_up => "Press ← → until the dashed line meets the kubb.",
        _ if aiming.has_eased_home() => wording.after_no_throw,
        (_, Some(Verdict::Weak)) => wording.after_weak,
        (_, Some(Verdict::Short | Verdict::Long)) => wording.after_distance,
        (_, Some(Verdict::Left | Verdict::Right)) => wording.after_wide,
        (2, _) => wording.start_low,
        (3, _) => wording.start_with_a_kubb,
        _ => wording.start,
    }
}
