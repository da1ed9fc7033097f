//! Checks the file that the device writes for the viewers of pd-achievements.

use anyhow::{Context, Result, ensure};
use crankwork_app::App;
use crankwork_script::Files;
use serde_json::Value;

/// When each achievement was granted, as of the last check.
#[derive(Clone, Default)]
pub struct Grants(Vec<Option<u64>>);

impl Grants {
    /// Fails unless the file grants just what `game` has earned, at the times that it gave before.
    pub fn check(&mut self, shared: &Files, game: &impl App) -> Result<()> {
        let earned = (0..).map_while(|index| Some(game.achievement(index)?.is_earned));
        let earned: Vec<_> = earned.collect();
        if earned.is_empty() {
            return Ok(());
        }
        let file = shared.0.values().next().context("no achievements were written")?;
        let file: Value = serde_json::from_slice(file).context("the achievements")?;
        let listed = file["achievements"].as_array().into_iter().flatten();
        let times: Vec<_> = listed.map(|it| it["grantedAt"].as_u64()).collect();
        ensure!(times.iter().map(Option::is_some).eq(earned), "the achievements are out of date");
        let has_moved = |pair| matches!(pair, (&Some(old), &Some(new)) if old != new);
        ensure!(!self.0.iter().zip(&times).any(has_moved), "an achievement's time has changed");
        self.0 = times;
        Ok(())
    }
}
