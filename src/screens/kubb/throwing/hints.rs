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
            Phase::Aim if wound && aiming.is_docked() => "Ⓐ Throw when on target  Ⓑ Cancel",
            Phase::Aim if wound => "↻ Flick when on target  Ⓑ Cancel",
            Phase::Aim if aiming.is_walking() && aiming.free_choice => "←→ Walk  ↑↓ Baton or kubb",
            Phase::Aim if aiming.is_walking() && kubb => "←→ Walk  ↑↓ Spin",
            Phase::Aim if aiming.is_walking() => "←→ Walk along the line",
            Phase::Aim if aiming.is_docked() && kubb => "✚ Aim  Ⓑ+✚ Spin  Ⓐ Distance",
            Phase::Aim if aiming.is_docked() => "✚ Aim  Ⓑ+✚ Walk  Ⓐ Distance",
            Phase::Aim if aiming.free_choice => "✚ Aim  Ⓑ+✚ Walk, kubb  ↻ Swing",
            Phase::Aim if kubb => "✚ Aim  Ⓑ+✚ Walk, spin  ↻ Swing",
            Phase::Aim => "✚ Aim, loft  Ⓑ+✚ Walk  ↻ Swing",
        }
    }
}
