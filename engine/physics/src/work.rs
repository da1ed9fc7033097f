//! What the parts of a step cost, where that takes more than one price.

pub use crankwork_cost::Work;
pub(super) use crankwork_cost::prices::*;

/// Hardly any stage costs more, so with this much left there is no need to ask.
pub(super) const DEAREST_STAGE: Work = 2400;

/// Spends a step of a lone body in the air, which is cheaper if the step `before` was one too.
pub(super) fn spend_flying(before: bool) -> Work {
    if before { FLIGHT.spend(1) } else { FIRST_FLIGHT.spend(1) }
}

/// The cost of visiting constraints, out of so many in all.
pub(super) fn sweeping(visits: usize, rows: usize) -> Work {
    VISITS.of(visits) + READ_ROWS.of(rereads(visits, rows))
}

/// As [`sweeping`], once the visits have been made.
pub(super) fn spend_sweeping(visits: usize, rows: usize) -> Work {
    VISITS.spend(visits) + READ_ROWS.spend(rereads(visits, rows))
}

/// Beyond what the data cache holds, constraints are read again.
#[inline(always)]
fn rereads(visits: usize, rows: usize) -> usize {
    const CACHED_ROWS: usize = 96;
    visits * rows.saturating_sub(CACHED_ROWS) / rows.max(1)
}
