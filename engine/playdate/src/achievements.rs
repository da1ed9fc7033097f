//! Keeps the game's file in `/Shared/Achievements` up to date. Nothing depends on it, so a failure
//! is only tried again later.

use crate::disk::Disk;
use crankwork_app::achievements::{self, Json, MAX_ACHIEVEMENTS};
use crankwork_app::{App, Storage};

pub struct SharedAchievements {
    /// The text of the game's pdxinfo. With none, nothing is written.
    pdxinfo: &'static str,
    /// When each was first written as earned, in seconds since 2000 UTC. A save does not keep that.
    granted: [Option<u32>; MAX_ACHIEVEMENTS],
    /// Whether the file differs from `json`.
    is_stale: bool,
    json: Json,
}

impl SharedAchievements {
    pub const fn new() -> Self {
        Self { pdxinfo: "", granted: [None; _], is_stale: false, json: Json::new() }
    }

    /// Reads the times from the file, and writes it again if this game would put it otherwise.
    #[inline(never)]
    pub fn open(&mut self, pdxinfo: &'static str, game: &impl App, disk: &mut Disk, now: u32) {
        self.pdxinfo = pdxinfo;
        if pdxinfo.is_empty() {
            return;
        }
        let _ = self.json.resize(self.json.capacity(), 0);
        let length = disk.read(&self.path(), &mut self.json).ok().flatten();
        self.json.truncate(length.unwrap_or(0));
        for (achievement, granted) in all(game).zip(&mut self.granted) {
            *granted = achievements::granted_at(&self.json, achievement.id);
        }
        let old = crankwork_app::store::checksum(&self.json);
        self.note_changes(game, now);
        self.is_stale = self.compose(game) && crankwork_app::store::checksum(&self.json) != old;
        self.update(game, disk, now);
    }

    /// Writes the file if what has been earned has changed.
    #[inline(never)]
    pub fn update(&mut self, game: &impl App, disk: &mut Disk, now: u32) {
        if !self.pdxinfo.is_empty() && self.note_changes(game, now) {
            self.is_stale = self.compose(game);
        }
        if self.is_stale {
            let path = self.path();
            path.match_indices('/').skip(1).for_each(|(end, _)| disk.make_folder(&path[..end]));
            self.is_stale = disk.write(&path, &self.json).is_err();
        }
    }

    fn note_changes(&mut self, game: &impl App, now: u32) -> bool {
        let mut has_changed = false;
        for (achievement, granted) in all(game).zip(&mut self.granted) {
            if achievement.is_earned != granted.is_some() {
                *granted = achievement.is_earned.then_some(now);
                has_changed = true;
            }
        }
        has_changed
    }

    /// Says whether it fitted.
    fn compose(&mut self, game: &impl App) -> bool {
        achievements::write(
            &mut self.json,
            self.pdxinfo,
            all(game).zip(self.granted.iter().copied()),
        )
        .is_some()
    }

    fn path(&self) -> achievements::Path {
        achievements::path(self.pdxinfo)
    }
}

fn all(game: &impl App) -> impl Iterator<Item = achievements::Achievement> {
    (0..).map_while(|index| game.achievement(index))
}
