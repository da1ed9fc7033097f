//! How to swing, in the words of each control that can do it.

use super::aiming::Aiming;
use crate::CrankControl;
use crate::ui::Shared;

/// Everything that the rail and the coach say which names a control.
pub struct Wording {
    /// The rail before the swing: with a baton, with a kubb, and with both to hand.
    pub aiming: [&'static str; 3],
    /// The rail while the arm is off the band.
    pub winding: &'static str,
    /// The rail once it is in the band.
    pub ready: &'static str,
    /// The coach at the king toss.
    pub at_the_toss: &'static str,
    /// The coach, once the aim is on line.
    pub start: &'static str,
    /// The coach, after the lesson's third step has been lined up.
    pub start_low: &'static str,
    /// The coach, after its fourth has.
    pub start_with_a_kubb: &'static str,
    /// The coach, after a swing that was too slow to let go.
    pub after_no_throw: &'static str,
    /// The coach, after a weak throw.
    pub after_weak: &'static str,
    /// The coach, after a short or a long one.
    pub after_distance: &'static str,
    /// The coach, after a wide one.
    pub after_wide: &'static str,
    /// The coach, while the arm is short of the band.
    pub further: &'static str,
    /// The coach, while it is beyond the band.
    pub too_far: &'static str,
    /// The coach, while it is in the band and steady.
    pub throw_now: &'static str,
    /// The coach, while it is in the band and swaying.
    pub throw_in_time: &'static str,
}

/// Makes a [`Wording`] from three phrases for the rail and four for the coach.
macro_rules! wording {
    (
        rail: $swing:expr, $winding:expr, $ready:expr;
        start: $start:expr; further: $further:expr; ease: $ease:expr; throw: $throw:expr
    ) => {
        &Wording {
            aiming: [
                concat!("✚ Aim, loft  Hold Ⓑ Walk  ", $swing),
                concat!("✚ Aim  Hold Ⓑ Walk, spin  ", $swing),
                concat!("✚ Aim  Hold Ⓑ Walk, kubb  ", $swing),
            ],
            winding: concat!($winding, "  Ⓑ Cancel"),
            ready: concat!("✓ Distance  ", $ready, " when lined up"),
            at_the_toss: concat!("Who starts? Toss a baton just short of the king. ", $start),
            start: concat!("Lined up. ", $start),
            start_low: concat!("↓ lowers the loft. A low throw hits harder. ", $start),
            start_with_a_kubb: concat!("It lands in the ring. Ⓑ with ↑ ↓ sets its spin. ", $start),
            after_no_throw: concat!("No throw: flick faster. ", $start),
            after_weak: concat!("WEAK: flick briskly and evenly, as if throwing. ", $start),
            after_distance: concat!("The distance was off: throw from the band. ", $start),
            after_wide: concat!("That went wide: throw as the line crosses. ", $start),
            further: $further,
            too_far: $ease,
            throw_now: concat!("Good. ", $throw, " to throw."),
            throw_in_time: concat!("The line sways. ", $throw, " as it crosses the target."),
        }
    };
}

/// The wording of a control that is turned `$back` to wind and `$forward` to flick, with the rail's
/// signs for those.
macro_rules! turned {
    ($name:literal, [$wind:literal, $flick:literal], $back:literal, $forward:literal) => {
        wording! {
            rail: concat!($wind, " Swing"), concat!($wind, " Wind to the band"), concat!($flick, " Flick");
            start: concat!("Wind the ", $name, " ", $back, " slowly.");
            further: "Further, to the middle of the grey band.";
            ease: "Too far. Ease the arm down into the band.";
            throw: concat!("Flick the ", $name, " briskly ", $forward)
        }
    };
}

macro_rules! keys {
    ($back:literal, $forward:literal) => {
        wording! {
            rail: "Hold Space", "Q W Wind to the band", "Tap Space";
            start: "Hold Space to wind the arm back.";
            further: concat!("Hold ", $back, " until the arm reaches the grey band.");
            ease: concat!("Too far. Press ", $forward, " to ease the arm into the band.");
            throw: "Tap Space"
        }
    };
}

/// The wording of a control that is moved down or up, and the words that throw with it.
macro_rules! moved {
    ($verb:literal, $back:literal, $forward:literal, $throw:literal) => {
        wording! {
            rail: concat!($verb, " ", $back), concat!($verb, " to the band"), $throw;
            start: concat!($verb, " ", $back, " to wind the arm back.");
            further: concat!($verb, " ", $back, " until the arm reaches the grey band.");
            ease: concat!("Too far. ", $verb, " ", $forward, " slowly, into the band.");
            throw: $throw
        }
    };
}

const HELD: &Wording = wording! {
    rail: "Keep holding", "Keep holding", "Let go";
    start: "Keep holding.";
    further: "Keep holding. The arm stops in the grey band.";
    ease: "That is outside the band. Ⓑ lets you try again.";
    throw: "Let go"
};

const TRIGGER: &Wording = wording! {
    rail: "Hold RT", "↻ Wind to the band", "Tap RT";
    start: "Hold the right trigger to wind the arm back.";
    further: "Roll the right stick until the arm reaches the grey band.";
    ease: "That is outside the band. Ⓑ lets you try again.";
    throw: "Tap the trigger"
};

const DOCKED: &Wording = wording! {
    rail: "Ⓐ Distance", "Off the band  Ⓐ Throw", "Ⓐ Throw";
    start: "Press Ⓐ as the arm passes the band.";
    further: "That is outside the band. Ⓑ lets you try again.";
    ease: "That is outside the band. Ⓑ lets you try again.";
    throw: "Press Ⓐ"
};

impl Wording {
    /// The words for the control in use, and for the way that the Flick option turns it.
    pub fn of(aiming: &Aiming, shared: &Shared) -> &'static Self {
        match (shared.crank_control, shared.options.reverse_crank) {
            _ if aiming.is_docked() => DOCKED,
            (CrankControl::Dial, false) => {
                turned!("dial", ["Dial:", "Dial:"], "anticlockwise", "clockwise")
            }
            (CrankControl::Dial, true) => {
                turned!("dial", ["Dial:", "Dial:"], "clockwise", "anticlockwise")
            }
            (CrankControl::Keys, false) => keys!("Q", "W"),
            (CrankControl::Keys, true) => keys!("W", "Q"),
            (CrankControl::Wheel, false) => moved!("Scroll", "down", "up", "Right-click"),
            (CrankControl::Wheel, true) => moved!("Scroll", "up", "down", "Right-click"),
            (CrankControl::Drag, false) => moved!("Drag", "down", "up", "Flick up"),
            (CrankControl::Drag, true) => moved!("Drag", "up", "down", "Flick down"),
            (CrankControl::Stick, false) => {
                turned!("stick", ["↺", "↻"], "anticlockwise", "clockwise")
            }
            (CrankControl::Stick, true) => {
                turned!("stick", ["↻", "↺"], "clockwise", "anticlockwise")
            }
            (CrankControl::Trigger, _) => TRIGGER,
            (CrankControl::Held, _) => HELD,
            (_, false) => turned!("crank", ["↺", "↻"], "back", "forward"),
            (_, true) => turned!("crank", ["↻", "↺"], "forward", "back"),
        }
    }
}
