//! What the rail says that the buttons do, at each moment of a throw.

use super::{Phase, Throwing};
use crate::kubb::throw::Missile;

impl Throwing {
    /// What the buttons do now.
    pub(crate) fn hint(&self) -> &'static str {
        let aiming = &self.aiming;
        let (kubb, wound) = (aiming.aim.missile != Missile::Baton, aiming.swing().is_some());
        match self.phase {
            Phase::Review if self.linger.is_none() && aiming.is_docked() => {
                "←→ Replay  ↑↓ Camera  Ⓐ Next"
            }
            Phase::Review if self.linger.is_none() => "↻ Replay  ↑↓ Camera  Ⓐ Next",
            _ if self.hurried => "Hurrying ▶▶",
            _ if aiming.is_performing() => "Ⓐ Hurry",
            Phase::Flight | Phase::Review => "",
            Phase::Aim if wound => match (aiming.has_the_distance(), aiming.is_docked()) {
                (true, true) => "✓ Distance  Ⓐ Throw when lined up",
                (true, false) => "✓ Distance  ↻ Flick when lined up",
                (false, true) => "Off the band  Ⓐ Throw  Ⓑ Cancel",
                (false, false) => "↻ Wind to the band  Ⓑ Cancel",
            },
            Phase::Aim if aiming.is_walking() && aiming.free_choice => "←→ Walk  ↑↓ Baton or kubb",
            Phase::Aim if aiming.is_walking() && kubb => "←→ Walk  ↑↓ Spin",
            Phase::Aim if aiming.is_walking() => "←→ Walk along the line",
            Phase::Aim if aiming.is_docked() && kubb => "✚ Aim  Hold Ⓑ Spin  Ⓐ Distance",
            Phase::Aim if aiming.is_docked() => "✚ Aim  Hold Ⓑ Walk  Ⓐ Distance",
            Phase::Aim if aiming.free_choice => "✚ Aim  Hold Ⓑ Walk, kubb  ↻ Swing",
            Phase::Aim if kubb => "✚ Aim  Hold Ⓑ Walk, spin  ↻ Swing",
            Phase::Aim => "✚ Aim, loft  Hold Ⓑ Walk  ↻ Swing",
        }
    }
}
