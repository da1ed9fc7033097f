//! What the rail says that the buttons do, at each moment of a throw.

use super::{Phase, Throwing, Wording};
use crate::kubb::throw::Missile;
use crate::screens::Shared;

impl Throwing {
    /// What the buttons do now.
    pub(crate) fn hint(&self, shared: &Shared) -> &'static str {
        let (aiming, wording) = (&self.aiming, Wording::of(&self.aiming, shared));
        let (kubb, wound) = (aiming.aim.missile != Missile::Baton, aiming.swing().is_some());
        match self.phase {
            Phase::Review if self.linger.is_none() && aiming.is_docked() => {
                "←→ Replay  ↑↓ Camera  Ⓐ Next"
            }
            Phase::Review if self.linger.is_none() => "↻ Replay  ↑↓ Camera  Ⓐ Next",
            _ if self.hurried => "Hurrying ▶▶",
            _ if aiming.is_performing() => "Ⓐ Hurry",
            Phase::Flight | Phase::Review => "",
            Phase::Aim if aiming.has_the_distance() => wording.ready,
            Phase::Aim if wound => wording.winding,
            Phase::Aim if aiming.is_walking() && aiming.free_choice => "←→ Walk  ↑↓ Baton or kubb",
            Phase::Aim if aiming.is_walking() && kubb => "←→ Walk  ↑↓ Spin",
            Phase::Aim if aiming.is_walking() => "←→ Walk along the line",
            Phase::Aim if aiming.free_choice => wording.aiming[2],
            Phase::Aim => wording.aiming[usize::from(kubb)],
        }
    }
}
