//! What each part of a step costs.
//!
//! The simulation is budgeted by these counts and never by a clock, so it does
//! the same on every machine. They are fitted to the rig's profile.

/// An amount of work, in modelled microseconds on the device.
pub type Work = u32;

/// Hardly any stage costs more, so with this much left there is no need to ask.
pub(super) const DEAREST_STAGE: Work = 2400;

/// The cost of a pass: loading its code into the cache, and then each item.
pub(super) struct Cost {
    load: Work,
    per_ten: Work,
}

impl Cost {
    #[inline(always)]
    pub const fn of(self, items: usize) -> Work {
        if items == 0 { 0 } else { self.load + self.per_ten * items as Work / 10 }
    }
}

/// Choosing a step's length, and listing neighbours: by waking body.
pub(super) const CHOOSE: Cost = Cost { load: 45, per_ten: 10 };
pub(super) const LIST: Cost = Cost { load: 40, per_ten: 10 };
/// By pair: a glance at the spheres round two bodies, and a look for a plane between them.
pub(super) const GLANCE: Cost = Cost { load: 15, per_ten: 9 };
pub(super) const LOOK: Cost = Cost { load: 50, per_ten: 150 };
/// By pair tested.
pub(super) const RODS: Cost = Cost { load: 150, per_ten: 330 };
pub(super) const SEPARATE: Cost = Cost { load: 50, per_ten: 180 };
pub(super) const CLIP: Cost = Cost { load: 195, per_ten: 220 };
/// By waking body.
pub(super) const GROUND: Cost = Cost { load: 30, per_ten: 110 };
pub(super) const MOVE: Cost = Cost { load: 90, per_ten: 290 };
pub(super) const RECORD: Cost = Cost { load: 25, per_ten: 30 };
/// By row.
pub(super) const CONTACT_ROWS: Cost = Cost { load: 100, per_ten: 100 };
pub(super) const FRICTION_ROWS: Cost = Cost { load: 110, per_ten: 85 };
pub(super) const READ_ROWS: Cost = Cost { load: 25, per_ten: 15 };
pub(super) const BOUNCE: Cost = Cost { load: 55, per_ten: 15 };
pub(super) const REPORT: Cost = Cost { load: 140, per_ten: 2 };
/// Putting a half-solved step away, or taking it up again.
pub(super) const SHELVE: Cost = Cost { load: 85, per_ten: 1 };

/// The cost of a step of a lone body in the air, which is less if the step `before` was one too.
pub(super) fn flying(before: bool) -> Work {
    if before { 105 } else { 300 }
}

/// The cost of visiting rows, out of so many in all: beyond what the data cache holds, they are read again.
pub(super) fn sweeping(visits: usize, rows: usize) -> Work {
    const VISITS: Cost = Cost { load: 50, per_ten: 12 };
    const CACHED_ROWS: usize = 96;
    VISITS.of(visits) + READ_ROWS.of(visits * rows.saturating_sub(CACHED_ROWS) / rows.max(1))
}
