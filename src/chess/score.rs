//! XP, levels and reinforcement points.

use super::event::{Event, Events};
use super::tuning::{self, level_start};

/// The limit for a valid save. Reaching it would take thousands of waves.
const HIGHEST_LEVEL: u16 = 2_000;

/// What a run has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    /// Experience.
    pub xp: u32,
    /// The level that the XP makes.
    pub level: u16,
    /// The highest level so far.
    pub best_level: u16,
    /// Reinforcement points in hand.
    pub points: u16,
}

impl Score {
    /// More XP than any run could earn.
    pub const MOST_XP: u32 = level_start(HIGHEST_LEVEL + 1);

    /// A score with this much XP, and these points in hand.
    pub const fn new(xp: u32, points: u16) -> Self {
        let mut level = 1;
        while xp >= level_start(level + 1) {
            level += 1;
        }
        Self { xp, level, best_level: level, points }
    }

    /// The XP earned within this level, and the XP that the level spans.
    pub const fn progress(&self) -> (u32, u32) {
        let start = level_start(self.level);
        (self.xp.saturating_sub(start), level_start(self.level + 1) - start)
    }

    pub(super) fn earn(&mut self, xp: u16, events: &mut Events) {
        if xp > 0 {
            self.xp = self.xp.saturating_add(xp.into());
            events.extend([Event::Earned(xp)]);
        }
    }

    pub(super) fn drain(&mut self, xp: u16, events: &mut Events) {
        self.xp -= u32::from(xp);
        events.extend([Event::Drained(xp)]);
    }

    /// Brings the level into line with the XP.
    pub(super) fn settle(&mut self, events: &mut Events) {
        if self.xp < level_start(self.level) {
            self.level -= 1;
            events.extend([Event::LevelLost(self.level)]);
            return;
        }
        let mut points = 0;
        while self.xp >= level_start(self.level + 1) {
            self.level += 1;
            let new = self.level > self.best_level;
            points += if new { tuning::NEW_LEVEL_POINTS } else { tuning::REGAINED_LEVEL_POINTS };
            self.best_level = self.best_level.max(self.level);
        }
        if points > 0 {
            self.points = self.points.saturating_add(points);
            events.extend([Event::LevelGained { level: self.level, points }]);
        }
    }

    /// Whether play could have led here.
    pub fn is_valid(&self) -> bool {
        (1..=self.best_level).contains(&self.level)
            && self.best_level <= HIGHEST_LEVEL
            && self.points <= 16 * HIGHEST_LEVEL
            && (level_start(self.level.max(2) - 1)..level_start(self.level + 1)).contains(&self.xp)
    }
}
